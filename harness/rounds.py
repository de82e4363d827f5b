"""Runs procedures whose next tasks depend on the last answers, many of them in step.

A procedure is a generator. It yields the tasks of one round and is sent their answers. Advancing
all procedures together lets the few tasks of each share a worker process.
"""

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
# A procedure that is sent observations, and in the end returns the cases to report.
Rounds = Generator[list[T], list[Observation], list[Case]]


def observe_alone(engine: Engine, worker: Worker, routines: Sequence[Routine]) -> list[Observation]:
    """Run each routine once, in a process of its own."""
    return [future.result() for future in [engine.observe(worker, one) for one in routines]]


def observe(engine: Engine, worker: Worker, tasks: Sequence[Task]) -> list[Observation]:
    """Run tasks that can share a process, and keep them out of the run's results."""
    cases = [Case(str(position), "", task) for position, task in enumerate(tasks)]
    batches = engine.submit(worker, cases, BATCH_SIZE, screening=True)
    results = {result.id: result for batch in batches for result in batch.result()}
    return [results[case.id].with_variation for case in cases]


def run_rounds(
    procedures: Iterable[Generator[list[T], list[A], list[R]]], run: Callable[[list[T]], list[A]]
) -> list[R]:
    """Advance all procedures to their end, and join what they return."""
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
