"""Which ops probably share code, so that failing alike is one fault and not two."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher

from harness.engine import Engine
from harness.explore.seed_call import Hit
from harness.model.observation import (
    Inspected,
)
from harness.model.task import Routine
from harness.rounds import observe
from harness.runner.worker import Worker

# A callee that a larger share of the ops go through is plumbing, such as a check of arguments.
RARE = 0.04
SHARED_ROUTE = 0.45  # of all that either op calls
SIMILAR = 0.72  # as `tril` is to `triu`


class SharedCode:
    def __init__(self, engine: Engine, hits: Iterable[Hit]) -> None:
        """Traces the valid call behind each hit."""
        self._callees: dict[Hit, set[str]] = defaultdict(set)
        self._rare: dict[Worker, set[str]] = {}
        asked: dict[Worker, dict[Hit, Routine]] = defaultdict(dict)
        for hit in hits:
            if trial := hit.seed_call.trial(hit.variant, hit.seed_call.inputs, frozenset()):
                routine = Routine("harness.worker.route:route", {"call": trial.case.task})
                asked[trial.worker][hit] = routine
        for worker, routines in asked.items():
            observations = observe(engine, worker, list(routines.values()))
            for hit, observed in zip(routines, observations, strict=True):
                self._callees[hit] = set(
                    map(_plain, observed.data if isinstance(observed, Inspected) else ())
                )
            uses = {(name, hit.stem) for hit in routines for name in self._callees[hit]}
            most = RARE * len({hit.stem for hit in routines})
            users = Counter(name for name, _ in uses)
            self._rare[worker] = {name for name, count in users.items() if count <= most}

    def share_code(self, first: Hit, second: Hit) -> bool:
        """Whether the ops of two hits probably share code.

        They do if their names are alike, one calls the other, or their routes overlap much and have
        a rare callee in common.
        """
        ones, others = self._callees[first], self._callees[second]
        rare = self._rare.get(first.variant.worker, set())
        return (
            _are_alike(first.stem, second.stem)
            or _plain(first.stem) in others
            or _plain(second.stem) in ones
            or (bool(ones & others & rare) and overlap(ones, others) >= SHARED_ROUTE)
        )


def overlap(first: set[str], second: set[str]) -> float:
    return len(first & second) / len(first | second)


def _plain(name: str) -> str:
    """A name in lower case without underscores.

    A kernel may be `LogSoftmax` where its function is `log_softmax`.
    """
    return name.replace("_", "").lower()


def _are_alike(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    if (len(short) > 2 and long.startswith(short)) or (len(short) > 3 and long.endswith(short)):
        return True
    return SequenceMatcher(None, short, long).ratio() >= SIMILAR
