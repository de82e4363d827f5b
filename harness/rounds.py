"""The audit's exploratory runs on one target. Their observations decide which cases it reports."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, TypeVar

from harness.engine import Engine
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Routine, Task
from harness.runner.worker import Worker

# Small enough that both cores have work, and that a crash reruns little.
BATCH_SIZE = 150

T = TypeVar("T")
A = TypeVar("A")
R = TypeVar("R")
# Yields tasks, is sent their observations, and in the end returns the cases to report.
Rounds = Generator[list[T], list[Observation], list[Case]]


def observe_alone(engine: Engine, worker: Worker, routines: Sequence[Routine]) -> list[Observation]:
    """Each routine once, in a process of its own."""
    return [future.result() for future in [engine.observe(worker, one) for one in routines]]


def observe(engine: Engine, worker: Worker, tasks: Sequence[Task]) -> list[Observation]:
    """Tasks that can share a process. One whose outcome changes between runs has `varies`."""
    cases = [Case(str(position), "", task, {}) for position, task in enumerate(tasks)]
    batches = engine.submit(worker, cases, BATCH_SIZE, screening=True)
    results = {result.id: result for batch in batches for result in batch.result()}
    return [
        {**result.observed, "varies": True} if result.unstable else result.observed
        for result in (results[case.id] for case in cases)
    ]


def run_rounds(
    procedures: Iterable[Generator[list[T], list[A], list[R]]], run: Callable[[list[T]], list[A]]
) -> list[R]:
    """Advances all procedures in step, so that each round of their tasks runs as one batch."""
    outcomes: list[R] = []
    waiting: list[tuple[Generator[list[T], list[A], list[R]], Any]]
    waiting = [(procedure, None) for procedure in procedures]
    while waiting:
        asked = []
        for procedure, answers in waiting:
            try:
                asked.append((procedure, procedure.send(answers)))
            except StopIteration as end:
                outcomes += end.value
        answered = iter(run([task for _, tasks in asked for task in tasks]))
        waiting = [(procedure, [next(answered) for _ in tasks]) for procedure, tasks in asked]
    return outcomes
