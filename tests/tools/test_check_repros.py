"""The check behind `nox -s repros` tells a script that shows a fault from one that merely runs."""

import dataclasses

import pytest

from harness.report.results_file import read_run
from tests.conftest import ROOT, make_project, python_of
from tools.check_repros import problem_with

# The claims are false on purpose, so that a sound numpy gives findings.
SPEC = """
    format: 2
    op: negative
    calls: {numpy: numpy.negative(x)}
    args: {x: {float32: [1, 2]}}
    claims:
      untrue:
        says: Things that it does not do.
        cite: {numpy: summary}
        cases:
          value: {expect: {equals: {float32: [-1, 2]}}}
          in-place: {expect: {after: {x: {float32: [-1, -2]}}}}
          view: {expect: {view_of: x}}
          accepted: {with: {x: {int8: [1]}}, expect: {forbidden: true}}
          raised: {with: {x: {bool: [true]}}, expect: {like: x}}
          long:
            with: {x: &long {float32: {shape: [200]}}}
            expect: {equals: {float32: {shape: [200], fill: 1}}}
          long-shape: {with: {x: *long}, expect: {shape: [199]}}
          long-tail:
            with: {x: {float32: {shape: [200], start: 0}}}
            expect: {equals: {float32: TAIL}}
""".replace("TAIL", str([*range(0, -199, -1), 5]))


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("repros"))
    project.write("specs/negative.yaml", SPEC)
    project.run("run", "--target=numpy")
    return {r.id.rpartition("/")[2]: r for r in read_run(project.path / "reports/latest").results}


@pytest.mark.parametrize(
    "name", ["value", "in-place", "view", "accepted", "raised", "long", "long-shape"]
)
def test_a_script_shows_its_fault(findings, name):
    assert problem_with(findings[name], python_of("numpy")) is None


def test_a_fault_in_the_part_that_a_script_leaves_out_is_not_shown(findings):
    assert "only the start" in problem_with(findings["long-tail"], python_of("numpy"))


def test_a_script_imports_a_module_that_the_package_does_not(project):
    spec = ROOT / "specs/linalg/solve_triangular.yaml"
    project.run("run", "--target=mindspore", f"--specs={spec}", "-k", "unknown-trans/three")
    (result,) = read_run(project.path / "reports/latest").results
    assert problem_with(result, python_of("mindspore")) is None


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("value", "[1.0, 2.0], 'float32'", "[1.0, -2.0], 'float32'", "meets the expectation"),
        ("value", "[1.0, 2.0], 'float32'", "[1.0, 2.0], 'int32'", "another fault"),
        ("value", "print(show(result)", "print(''", "cannot be read"),
        ("in-place", 'print("x stays", show(x))', "", "does not show x"),
        ("view", 'print("shares memory with x:"', "(0", "another fault"),
        ("accepted", "import numpy\n", "import no_such_module\n", "the script fails"),
    ],
)
def test_a_script_that_does_not_is_named(findings, name, old, new, problem):
    assert old in findings[name].repro
    altered = dataclasses.replace(findings[name], repro=findings[name].repro.replace(old, new))
    assert problem in problem_with(altered, python_of("numpy"))
