"""What a baseline already knows of a run's cases, so that they need only be rechecked."""

from collections.abc import Mapping

from harness.history.baseline import Baseline, Outcome
from harness.history.changes import change_of
from harness.model.result import Result, TargetInfo, op_of


class Precedents:
    """The outcomes that a full search found with this very version and these very specs.

    `digests` gives that of each op's spec as it is now.
    """

    def __init__(
        self, baseline: Baseline | None, target: TargetInfo, digests: Mapping[str, str]
    ) -> None:
        self._target = target
        setup = target.version, target.device, target.mode
        if baseline is None or (baseline.version, baseline.device, baseline.mode) != setup:
            baseline = Baseline()
        self._entries = baseline.entries
        self._searched = {op for op, _ in baseline.searched.items() & digests.items()}

    def of(self, label: str) -> Outcome | None:
        entry = self._entries.get(label) if op_of(label) in self._searched else None
        return entry.on(self._target.machine) if entry else None

    def confirm(self, result: Result) -> bool:
        """Whether a result repeats the record. If so it takes the mark that one run cannot earn."""
        outcome = self.of(result.label)
        if outcome is None or outcome.verdict != result.verdict:
            return False
        if change_of(result, self._target, self._entries[result.label]):
            return False
        result.unstable |= outcome.unstable
        return True
