"""What an audit is asked to cover, and what it gives back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.audit.tree import is_excluded
from harness.model.case import Case


@dataclass(frozen=True)
class Selection:
    apis: Sequence[str] = ()  # functions, classes or namespaces; empty for all
    exclude: Sequence[str] = ()
    run_examples: bool = False  # those on pages; a docstring's examples always run

    def covers(self, name: str) -> bool:
        chosen = not self.apis or any(f"{name}.".startswith(f"{api}.") for api in self.apis)
        return chosen and not is_excluded(name, self.exclude)


@dataclass
class Audit:
    cases: list[Case]
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Number the cases that share an id.

        A page may repeat a fault. Counting repeats keeps ids free of line numbers.
        """
        seen: Counter[str] = Counter()
        for case in self.cases:
            seen[case.id] += 1
            if seen[case.id] > 1:
                case.id += f"#{seen[case.id]}"
