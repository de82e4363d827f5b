"""Runs many procedures in step, so that their few cases a round share a process."""

import contextlib
import dataclasses
import time
from collections import Counter, defaultdict
from collections.abc import Generator, Sequence

from harness.engine import Engine
from harness.explore.seed_call import Trial
from harness.model.case import Case
from harness.model.observation import (
    Unsupported,
)
from harness.model.result import Result
from harness.rounds import run_rounds
from harness.runner.worker import Worker

BATCH_SIZE = 400  # a crash reruns part of its batch

# Yields the trials of a round, and is sent their results.
TrialRounds = Generator[list[Trial], list[Result], None]


@dataclasses.dataclass
class Tally:
    executions: Counter[str] = dataclasses.field(default_factory=Counter)  # by target
    abandoned: int = 0  # procedures that were stopped early

    def add(self, other: "Tally") -> None:
        self.executions += other.executions
        self.abandoned += other.abandoned


class _Overdue(Exception):
    pass


class TrialRunner:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.closed = False  # set to end every procedure at its next round

    def is_overdue(self, deadline: float) -> bool:
        return self.closed or time.monotonic() > deadline

    def run_rounds(self, procedures: Sequence[TrialRounds], deadline: float) -> Tally:
        """Advance the procedures. Those that the deadline overtakes stop between two rounds."""
        tally = Tally(abandoned=len(procedures))

        def to_the_end(procedure: TrialRounds) -> Generator[list[Trial], list[Result], list[None]]:
            yield from procedure
            tally.abandoned -= 1
            return []

        def run_round(trials: list[Trial]) -> list[Result]:
            if self.is_overdue(deadline):
                raise _Overdue
            results = self.run(trials, screening=True)
            tally.executions.update(r.target for r in results if reached_the_op(r))
            return results

        with contextlib.suppress(_Overdue):
            run_rounds(map(to_the_end, procedures), run_round)
        return tally

    def run(self, trials: Sequence[Trial], screening: bool) -> list[Result]:
        """Run trials and return their results in order. Each case gets its position for an id."""
        cases = defaultdict[Worker, list[Case]](list)
        for position, (worker, case) in enumerate(trials):
            case.id = f"#{position}"
            cases[worker].append(case)
        batches = [
            batch
            for worker, own in cases.items()
            for batch in self.engine.submit(worker, own, BATCH_SIZE, screening)
        ]
        results = {result.id: result for batch in batches for result in batch.result()}
        return [results[trial.case.id] for trial in trials]


def reached_the_op(result: Result) -> bool:
    if isinstance(result.observed, Unsupported):
        return result.observed.error is not None
    return result.verdict not in ("missing", "skipped", "error")
