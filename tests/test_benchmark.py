"""The benchmark's workloads are right, so that it times passing cases. Nothing is timed here."""

import pytest

from benchmarks import workloads
from tests.conftest import FRAMEWORKS


@pytest.mark.parametrize("written", [workloads.FULL_LIKE, workloads.INDEX_FILL], ids=lambda w: w.op)
def test_the_written_cases_pass(project, written):
    spec = written.write_spec(project.path, 3)
    project.run("run", "--specs", spec, *(f"--target={name}" for name in written.calls))
    verdicts = [result["verdict"] for result in project.read()["results"]]
    assert verdicts == ["pass"] * 3 * len(written.calls)


def test_the_formulas_run_on_every_framework(project):
    for formula in workloads.FORMULAS:
        formula.write_spec(project.path)
    project.run("run", "--specs", project.path, *(f"--target={name}" for name in FRAMEWORKS))
    generated = [result for result in project.read()["results"] if result.get("tried")]
    assert len(generated) == len(workloads.FORMULAS) * len(FRAMEWORKS)
