"""Cases in, results out: the one place that joins the runner and the judge."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from typing import Any, Self

from harness.model.case import Case
from harness.model.observation import Observation, not_run
from harness.model.result import FINDINGS, Notice, Result, Run, TargetInfo
from harness.model.task import Call, Job, Routine
from harness.model.text import describe_observation
from harness.model.values import Value, is_tensor
from harness.oracles.verdict import judge
from harness.report.repro import repro_script
from harness.runner.blame import Attribution, Recheck
from harness.runner.target import Limits, Target
from harness.runner.worker import StartError, Worker, WorkerGone

BATCH_SIZE = 500


def available_cores() -> int:
    return len(os.sched_getaffinity(0))


class Engine:
    """Entering it starts every target's import, so the caller can prepare cases meanwhile.

    `on_progress(target, added, finished)` hears of cases as they are submitted and as they end.
    """

    def __init__(
        self,
        targets: Sequence[Target],
        limits: Limits,
        jobs: int,
        on_progress: Callable[[str, int, int], None] = lambda *_: None,
    ) -> None:
        self._targets, self._limits, self._on_progress = targets, limits, on_progress
        self._pool = ThreadPoolExecutor(jobs)
        self._starters = ThreadPoolExecutor(len(targets) or 1)
        self._starts: dict[Future[None], Worker] = {}
        self._stopping = False
        self._kept: list[Future[list[Result]]] = []
        self.started: dict[str, TargetInfo] = {}
        self.failures: list[Notice] = []
        self.notices: list[Notice] = []

    def __enter__(self) -> Self:
        for target in self._targets:
            worker = Worker(target, self._limits)
            self._starts[self._starters.submit(worker.await_start)] = worker
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        for worker in self._starts.values():
            worker.stop()
        self._pool.shutdown(cancel_futures=True)
        self._starters.shutdown()
        for worker in self._starts.values():
            worker.close()

    def workers(self) -> Iterator[Worker]:
        """Each worker as soon as it is ready. One that fails to start is noted and passed over."""
        for start in as_completed(self._starts):
            worker = self._starts[start]
            target = worker.target
            try:
                start.result()
            except (StartError, WorkerGone) as error:
                if target.optional and isinstance(error, StartError) and error.absent:
                    self.notices.append(Notice(target.name, f"not run: {error}"))
                else:
                    self.failures.append(Notice(target.name, f"did not start: {error}"))
                worker.stop()
                continue
            profile = worker.profile
            self.started[target.name] = TargetInfo(
                target.name,
                profile.framework,
                profile.version,
                profile.python,
                profile.numpy,
                target.device,
                target.mode,
                profile.machine,
                doc_pages=profile.doc_pages,
            )
            yield worker

    def ask(self, worker: Worker, routine: Routine) -> Any:
        """The value of a routine that is no case, such as reading docstrings."""
        observed = _observe_once(worker, routine)
        if observed["status"] != "returned":
            raise StartError(f"{routine.function} failed: {describe_observation(observed)}")
        return observed["value"]

    def observe(self, worker: Worker, routine: Routine) -> Future[Observation]:
        """Queue a routine that must run once, in a process of its own, such as a doc example."""
        self._on_progress(worker.target.name, 1, 0)
        future = self._pool.submit(_observe_once, worker, routine)
        future.add_done_callback(lambda _: self._on_progress(worker.target.name, 0, 1))
        return future

    def submit(
        self,
        worker: Worker,
        cases: Sequence[Case],
        batch_size: int = BATCH_SIZE,
        screening: bool = False,
    ) -> list[Future[list[Result]]]:
        """Queue cases, and return a future for each batch.

        Screening suits a search that submits its hits again. Its results stay out of the run,
        carry no repro script, and are rechecked only where they crash, hang, vary or are findings.
        """
        self._on_progress(worker.target.name, len(cases), 0)
        futures = [
            self._pool.submit(self._run_batch, worker, cases[start : start + batch_size], screening)
            for start in range(0, len(cases), batch_size)
        ]
        if not screening:
            self._kept += futures
        return futures

    def wait(self) -> None:
        for future in self._kept:
            future.result()

    def to_run(self) -> Run:
        """What has finished. Call it after leaving the engine."""
        done = [future for future in self._kept if not future.cancelled()]
        return Run(
            targets=[self.started[t.name] for t in self._targets if t.name in self.started],
            results=[result for future in done for result in future.result()],
            failures=self.failures,
            notices=self.notices,
        )

    def _run_batch(self, worker: Worker, cases: Sequence[Case], screening: bool) -> list[Result]:
        runnable = [case for case in cases if case.known_outcome is None and case.task is not None]

        def recheck(position: int, observed: Observation) -> Recheck:
            return _recheck(runnable[position], observed, screening)

        tasks = [case.task for case in runnable if case.task is not None]
        batch = Attribution(worker, tasks, recheck, screening)
        try:
            batch.run()
        except WorkerGone as gone:
            for position in range(0 if self._stopping else len(runnable)):
                batch.final.setdefault(position, not_run("error", str(gone)))
        for death, position in batch.unattributed:
            message = (
                f"unattributed: a worker failed ({describe_observation(death)}) on reaching "
                f"{runnable[position].id}. No case does that alone, so none is blamed."
            )
            self.notices.append(Notice(worker.target.name, message))
        observed = [(case, case.known_outcome) for case in cases if case.known_outcome is not None]
        observed += [(runnable[position], seen) for position, seen in sorted(batch.final.items())]
        self._on_progress(worker.target.name, 0, len(observed))
        return [_result(worker, case, seen, screening) for case, seen in observed]


def _recheck(case: Case, observed: Observation, screening: bool) -> Recheck:
    verdict, _ = judge(case, observed)
    if verdict in FINDINGS:
        return Recheck.FINDING
    if verdict in ("differs", "undocumented", "error"):
        return Recheck.NONE if screening else Recheck.SOME
    exact = verdict != "pass" or not case.expect.keys().isdisjoint(("equals", "close", "raises"))
    value: Value = observed.get("value")
    blank = is_tensor(value) and not any(value.get("data", ()))  # as fresh memory is
    return Recheck.EXACT if exact and not blank else Recheck.NONE


def _observe_once(worker: Worker, routine: Routine) -> Observation:
    outcome = worker.run(Job([routine]))
    return outcome.death or outcome.answered[0]


def _result(worker: Worker, case: Case, observed: Observation, screening: bool) -> Result:
    verdict, reason = judge(case, observed)
    repro = None
    if verdict != "pass" and not screening:
        repro = case.repro or repro_script(case, observed, worker.target, worker.profile)
    unstable = observed.pop("varies", False)
    result = Result(
        case.id,
        worker.target.name,
        case.api,
        case.check,
        case.implementation,
        verdict,
        observed,
        case.expect or None,
        case.promised,
        unstable,
        reason,
        adaptations=case.adaptations,
        where=case.where,
        repro=repro,
    )
    if isinstance(case.task, Call):
        result.call, result.inputs = case.task.form.text, case.task.inputs
    return result
