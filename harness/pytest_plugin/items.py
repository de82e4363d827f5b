"""A spec as a pytest file, and each of its cases on each target as an item."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from harness.errors import UserError
from harness.model.describe import describe_observation
from harness.model.result import FINDINGS, Result, Run
from harness.model.text import one_line, printable
from harness.pytest_plugin.session import SpecSession
from harness.report.details import describe_docs, describe_result
from harness.report.matrix import describe_change
from harness.spec.load import load_specs

_SESSION = pytest.StashKey[SpecSession]()
_NOT_RUN = ("unsupported", "missing", "skipped")


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            specs = self._specs_session()
            loaded = load_specs([self.path])
        except UserError as error:
            raise self.CollectError(printable(str(error))) from None
        if not loaded:  # a family's shared claims
            return
        (spec,) = loaded
        if (other := specs.specs.setdefault(spec.op, spec).path) != spec.path:
            raise self.CollectError(f"duplicate id: {other} also has op `{spec.op}`; rename one")
        ids = [scenario.id for claim in spec.rows for scenario in claim.cases]
        for case_id in ids:
            for target in specs.targets:
                yield CaseItem.from_parent(self, case_id=case_id, target=target.name)
        spelled = {one for c in spec.rows for scenario in c.cases for one in c.case_ids(scenario)}
        for target in specs.targets:
            for case_id in sorted(specs.recorded_ids(target.name, spec.op) - spelled):
                yield VanishedItem.from_parent(self, case_id=case_id, target=target.name)

    def _specs_session(self) -> SpecSession:
        if _SESSION not in self.config.stash:
            try:
                self.config.stash[_SESSION] = SpecSession(
                    self.config.getoption("--docconform-target"),
                    bool(self.config.getoption("--docconform-bundled")),
                )
            except UserError:
                self.session.shouldstop = "every spec would fail alike"
                raise
        return self.config.stash[_SESSION]


class _Item(pytest.Item):
    def __init__(self, *, case_id: str, target: str, **keywords: Any) -> None:
        super().__init__(name=f"{case_id}[{target}]", **keywords)
        self.case_id, self.target = case_id, target

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def fail(self, *lines: str) -> None:
        pytest.fail(printable("\n".join(lines)), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # Rendering our own frames for each known deviation would cost more than its run.
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)


class VanishedItem(_Item):
    def runtest(self) -> None:
        self.fail("vanished: the baseline has this case, and the spec does not", _advice(self))


class CaseItem(_Item):
    def setup(self) -> None:
        specs = self.config.stash[_SESSION]
        if specs.run is None:
            chosen = [item for item in self.session.items if isinstance(item, CaseItem)]
            try:
                specs.run = specs.execute([(item.target, item.case_id) for item in chosen])
            except UserError as error:
                pytest.exit(printable(str(error)), pytest.ExitCode.USAGE_ERROR)

    def runtest(self) -> None:
        specs = self.config.stash[_SESSION]
        assert specs.run
        results = specs.results[self.target, self.case_id]
        if not results:
            self._report_absence(specs.run)
        for result in results:
            if why := _why_it_fails(specs, specs.run, result):
                docs = describe_docs(specs.run, result)
                advice = "" if result.verdict == "error" else _advice(self)
                self.fail(why, *docs, *describe_result(result), "", result.repro or "", advice)
        for result in results:
            if result.verdict in FINDINGS or result.verdict == "differs":
                pytest.xfail(_summary(result))
        if results[0].verdict in _NOT_RUN:  # a reimplementation does not pass for the real op
            pytest.skip(_summary(results[0]))

    def _report_absence(self, run: Run) -> None:
        for failure in run.failures:
            if failure.target == self.target:
                self.fail(f"{self.target} {failure.message}")
        notices = [notice.message for notice in run.notices if notice.target == self.target]
        # A kink is probed only where the formula has one and the target has gradients.
        pytest.skip(one_line(f"{self.target}: {'; '.join(notices) or 'nothing to run'}"))


def _why_it_fails(specs: SpecSession, run: Run, result: Result) -> str | None:
    for label in (result.label, result.claim):
        if change := specs.changes.get((result.target, label)):
            return f"{change.kind}: {describe_change(change)}"
    compared = any(target.compared for target in run.targets if target.name == result.target)
    if result.verdict == "error" or (result.verdict in FINDINGS and not compared):
        return _summary(result)
    return None


def _summary(result: Result) -> str:
    ours = "" if result.implementation == "real" else " (reimplemented)"
    why = result.known or result.reason or describe_observation(result.observed)
    return one_line(f"{result.verdict}{ours}: {why}")


def _advice(item: _Item) -> str:
    run = shlex.join(["docconform", "run", "-k", item.case_id, "--target", item.target])
    return f"If this is right, record it: {run}; docconform accept"
