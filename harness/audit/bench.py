"""The audit's exploratory runs on one target. Their observations decide which cases it reports."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from harness.engine import Engine, available_cores
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Job, Routine, Task
from harness.runner.worker import Worker

# Small enough that both cores have work, and that a crash reruns little.
BATCH_SIZE = 150


def observe_alone(engine: Engine, worker: Worker, routines: Sequence[Routine]) -> list[Observation]:
    """Each routine once, in a process of its own."""

    def run(routine: Routine) -> Observation:
        outcome = worker.run(Job([routine]))
        return outcome.death or outcome.answered[0]

    with ThreadPoolExecutor(available_cores()) as pool:
        return list(pool.map(run, routines))


def observe(engine: Engine, worker: Worker, tasks: Sequence[Task]) -> list[Observation]:
    """Tasks that can share a process. One whose outcome changes between runs has `varies`."""
    cases = [Case(str(position), "", task, {}) for position, task in enumerate(tasks)]
    batches = engine.submit(worker, cases, BATCH_SIZE, screening=True)
    results = {result.id: result for batch in batches for result in batch.result()}
    return [
        {**result.observed, "varies": True} if result.unstable else result.observed
        for result in (results[case.id] for case in cases)
    ]
