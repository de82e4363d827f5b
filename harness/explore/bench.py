"""Runs many inquiries in step, so that their few cases a round share a process."""

import dataclasses
import re
import time
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from typing import Any

from harness.engine import Engine
from harness.explore.subject import Trial
from harness.model.result import Result
from harness.runner.worker import Worker, WorkerGone

BATCH_SIZE = 250  # a crash reruns part of its batch
_NO_SUCH_DTYPE = re.compile(r"\w+ has no \w+")

# Yields the trials of a round, and is sent their results.
Inquiry = Generator[list[Trial], list[Result], None]


class Bench:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.closed = False  # set to end every inquiry at its next round
        self.lost: set[str] = set()  # targets whose worker has ended

    def conduct(self, inquiries: Iterable[Inquiry], deadline: float) -> "Tally":
        """Inquiries that the deadline overtakes are abandoned between two rounds."""
        tally = Tally()
        waiting: list[tuple[Inquiry, Any]] = [(inquiry, None) for inquiry in inquiries]
        while waiting:
            asked = []
            for inquiry, results in waiting:
                try:
                    asked.append((inquiry, inquiry.send(results)))
                except StopIteration:
                    continue
            if self.closed or time.monotonic() > deadline:
                tally.abandoned = len(asked)
                break
            answers = self.run([trial for _, trials in asked for trial in trials], screening=True)
            tally.count(answers)
            in_order = iter(answers)
            waiting = [(inquiry, [next(in_order) for _ in trials]) for inquiry, trials in asked]
        return tally

    def run(self, trials: Sequence[Trial], screening: bool) -> list[Result]:
        """Results in the order of the trials, whose cases get their position for an id."""
        cases = defaultdict[Worker, list[Any]](list)
        for position, (worker, case) in enumerate(trials):
            case.id = f"#{position}"
            cases[worker].append(case)
        batches = [
            batch
            for worker, own in cases.items()
            for batch in self._engine.submit(worker, own, BATCH_SIZE, screening)
        ]
        results = {result.id: result for batch in batches for result in batch.result()}
        gone = str(WorkerGone())
        self.lost |= {r.target for r in results.values() if r.observed.get("message") == gone}
        return [results[trial.case.id] for trial in trials]


@dataclasses.dataclass
class Tally:
    executions: Counter[str] = dataclasses.field(default_factory=Counter)  # by target
    abandoned: int = 0  # inquiries

    def count(self, results: Iterable[Result]) -> None:
        self.executions.update(result.target for result in results if _reached_the_op(result))

    def add(self, other: "Tally") -> None:
        self.executions += other.executions
        self.abandoned += other.abandoned


def _reached_the_op(result: Result) -> bool:
    if result.verdict == "unsupported":
        return not _NO_SUCH_DTYPE.fullmatch(result.observed["message"])
    return result.verdict not in ("missing", "skipped", "error")
