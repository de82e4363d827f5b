"""What the suggestions ask of the installed framework. Each answer is fetched once."""

from collections.abc import Collection, Iterable
from functools import cached_property

from harness.catalog.apis import Absent, Api, Unsure, exported_names, list_members, look_up
from harness.engine import Engine
from harness.runner.worker import Worker


class Installed:
    def __init__(self, engine: Engine, worker: Worker, documented: Collection[str]) -> None:
        self._engine, self._worker = engine, worker
        self.package = worker.profile.framework
        self.tensor_class = worker.profile.tensor_class
        self.documented = {name for name in documented if self.owns(name)}
        self._answers: dict[str, Api | Absent | Unsure] = {}
        self._members: dict[str, list[str]] = {}

    def owns(self, name: str) -> bool:
        return name.startswith(f"{self.package}.")

    def fetch(self, names: Iterable[str]) -> None:
        """Ask about many names at once, which is much quicker than one by one."""
        new = {name for name in names if name not in self._answers and self.owns(name)}
        answers = look_up(self._engine, self._worker, new)
        self._answers.update(answers)
        owners = {a.prefix.rpartition(".")[0] for a in answers.values() if isinstance(a, Absent)}
        if owners := owners - self._members.keys():
            self._members.update(list_members(self._engine, self._worker, owners))

    def api(self, name: str) -> Api | None:
        self.fetch([name])
        answer = self._answers.get(name)
        return answer if isinstance(answer, Api) else None

    def dead_prefix(self, name: str) -> str | None:
        """The shortest start of a name that does not exist, if there is one."""
        self.fetch([name])
        answer = self._answers.get(name)
        return answer.prefix if isinstance(answer, Absent) else None

    def siblings(self, dead_prefix: str) -> list[str]:
        """What does exist beside the last part of a `dead_prefix`.

        A module that exports nothing is left out: `Xavier` is no slip for the file `xavier.py`.
        """
        owner = dead_prefix.rpartition(".")[0]
        modules = (name.rpartition(".") for name in self.namespaces)
        return [*self._members[owner], *sorted(own for above, _, own in modules if above == owner)]

    def namesakes(self, own_name: str) -> list[list[str]]:
        """The public objects of that own name. Each has a list of its names, the best first."""
        return self._by_own_name.get(own_name, [])

    def own_names(self) -> Iterable[str]:
        return self._by_own_name.keys()

    @cached_property
    def namespaces(self) -> set[str]:
        names = (name for found in self._by_own_name.values() for same in found for name in same)
        return {name.rpartition(".")[0] for name in names}

    @cached_property
    def _by_own_name(self) -> dict[str, list[list[str]]]:
        found: dict[str, list[list[str]]] = {}
        for names in exported_names(self._engine, self._worker, self.documented):
            names.sort(key=lambda name: (name not in self.documented, name.count("."), name))
            found.setdefault(own_name(names[0]), []).append(names)
        return found


def own_name(name: str) -> str:
    return name.rpartition(".")[2]
