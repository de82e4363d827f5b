"""Random ops in a worker: seeds, samples and repro scripts."""

import pytest

from harness.report.results_file import read_run
from tests.conftest import make_project, python_of
from tools.check_repros import problem_with

SPEC = """
    format: 2
    op: draw
    traits: [random]
    calls: {numpy: "numpy.random.normal(0, std, size)"}
    args: {std: 2, size: 3}
    claims:
      spread:
        says: Staged.
        cite: {numpy: summary}
        cases:
          right: {with: {size: 100000}, expect: {distribution: "normal(0, std)"}}
          wrong: {with: {size: 100000}, expect: {distribution: "normal(0, sqrt(std))"}}
    probes: {few: , again: }
"""
UNSEEDED = """
    import dataclasses
    from harness.worker.adapters.numpy import NumpyAdapter

    class Unseeded(NumpyAdapter):
        def dialect(self):
            return dataclasses.replace(super().dialect(), seed="")
"""


def run(path, target):
    project = make_project(path)
    project.write("specs/draw.yaml", SPEC)
    project.write("unseeded.py", UNSEEDED)
    project.run("run", "--target", target)
    results = read_run(path / "reports/latest").results
    return {result.id.rpartition("/")[2]: result for result in results}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return run(tmp_path_factory.mktemp("seeded"), "numpy")


def test_each_call_is_seeded(results):
    assert results["few"].observed == results["again"].observed
    assert not any(result.unstable for result in results.values())


def test_verdicts(results):
    seen = {name: (result.check, result.verdict) for name, result in results.items()}
    assert seen["right"] == ("distribution", "pass")
    assert seen["wrong"] == ("distribution", "violation")
    assert seen["few"] == ("spec", "undocumented")


def test_the_script_draws_the_same_sample(results):
    assert problem_with(results["wrong"], python_of("numpy")) is None


def test_an_adapter_need_not_seed(tmp_path):
    results = run(tmp_path, "mine:adapter=unseeded.py")
    assert (results["right"].verdict, results["right"].unstable) == ("pass", True)
    assert results["wrong"].verdict == "violation"
