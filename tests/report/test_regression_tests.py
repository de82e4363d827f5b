"""`show --test`: the test fails on a faulty op, and passes on the sound one."""

import inspect
import os
import subprocess
import sys

import pytest

from harness.model.result import FINDINGS
from harness.oracles.registry import kinds
from harness.report.results_file import read_run
from tests.conftest import make_project, python_of
from tests.doubles.staging import staged
from tools.check_regressions import Ending, problem_with, run_scripts


def faults(numpy):
    """Each op is sound once the environment says that it is fixed."""
    import ctypes
    import functools
    import os

    def plant(name, faulty):
        real = getattr(numpy, name)
        if not os.environ.get("FIXED"):
            setattr(numpy, name, functools.wraps(real)(lambda *given: faulty(real, *given)))

    def clobber(real, x):
        result = real(x)
        x[...] = 7
        return result

    def refuse(real, *given):
        raise KeyError("no")

    def lenient(real, x, n):
        return real(x, abs(n))

    plant("cumsum", lambda real, x: real(x) + (real(x) > 2) * x.dtype.type(1e-3 + (x.dtype == int)))
    plant("flipud", lambda real, x: real(x).copy())
    plant("sort_complex", lambda real, x: x)
    plant("argsort", lambda real, x: real(x).astype("int32")[:1])
    plant("nonzero", lambda real, x: real(x) * 2)
    plant("cumprod", clobber)
    plant("fliplr", refuse)
    plant("repeat", lenient)
    plant("diff", refuse)
    plant("tile", lambda real, x, n: ctypes.string_at(8))
    plant("roll", lambda real, x, n: os._exit(0))
    plant("fill_diagonal", lambda real, x, value: None)
    plant("real_if_close", lambda real, x: real(x) + 0.0)
    plant("ndim", lambda real, x: float(real(x)))
    plant("sinc", lambda real, x: real(x) * 1.01)
    plant("broadcast_to", lambda real, x, shape: real(x, shape) * 0.5)


X = "{float32: [1, 2, 3]}"
# By name: the call, its arguments, and what the sound op does.
CASES = {
    "equals": ("cumsum(x)", "x: {int64: [1, 2]}", "equals: {int64: [1, 3]}"),
    "close": ("cumsum(x)", "x: {float32: [0.1, 2]}", "close: {float32: [0.1, 2.1]}"),
    "any": ("cumsum(x)", "x: {float32: [0.1, 4]}", "equals: {any: [0.1, 4.1]}"),
    "not_finite": ("cumsum(x)", "x: {float32: [3, .inf, .nan]}", "close: {any: [3, .inf, .nan]}"),
    "unordered": ("cumsum(x)", "x: {int64: [5, -4]}", "unordered: {int64: [1, 5]}"),
    "sums_to": ("cumsum(x)", "x: {int64: [1, 2]}", "sums_to: 4"),
    "one_of": ("cumsum(x)", "x: {int64: [3]}", "one_of: [{shape: []}, {equals: {any: [3]}}]"),
    "view_of": ("flipud(x)", f"x: {X}", "view_of: x"),
    "copy_of": ("sort_complex(x)", f"x: {X}", "copy_of: x"),
    "dtype": ("argsort(x)", f"x: {X}", "dtype: int64"),
    "shape": ("argsort(x)", f"x: {X}", "shape: [3]"),
    "like": ("argsort(x)", "x: {int64: [1]}", "like: x"),
    "outputs": ("nonzero(x)", f"x: {X}", "outputs: [{equals: {int64: [0, 1, 2]}}]"),
    "unchanged": ("cumprod(x)", f"x: {X}", "unchanged: x"),
    "error": ("fliplr(x)", "x: {float32: [[1, 2]]}", "equals: {float32: [[2, 1]]}"),
    "forbidden": ("repeat(x, n)", f"x: {X}, n: -1", "forbidden: true"),
    "raises": ("diff(x, n)", f"x: {X}, n: -1", "raises: ValueError"),
    "crash": ("tile(x, n)", f"x: {X}, n: 2", "shape: [6]"),
    "exit": ("roll(x, n)", f"x: {X}, n: 1", "like: x"),
    "after": ("fill_diagonal(x, n)", "x: {int8: [[1]]}, n: 2", "after: {x: {int8: [[2]]}}"),
    "after_close": (
        "fill_diagonal(x, n)",
        "x: {float32: [[1]]}, n: 0.1",
        "after_close: {x: {float32: [[0.1]]}}",
    ),
    "signed_zeros": (
        "real_if_close(x)",
        "x: {float32: [-0.0]}",
        "equals: {float32: [-0.0]}, signed_zeros: true",
    ),
    "number": ("ndim(x)", f"x: {X}", "equals: 1"),
    "distribution": (
        "broadcast_to(numpy.linspace(x, 1, 4000), shape)",
        "x: 0, shape: [4000]",
        "distribution: 'uniform(0, 1)'",
    ),
}
SPEC = """
    format: 2
    op: {name}
    calls: {{numpy: "numpy.{call}"}}
    args: {{{args}}}
    claims:
      holds:
        says: It does as the case says.
        cite: {{numpy: summary}}
        cases:
          one: {{expect: {{{expect}}}}}
"""
FORMULA = """
    format: 2
    op: formula
    calls: {numpy: numpy.sinc(x)}
    args: {x: {float32: [0.5]}}
    claims:
      holds:
        says: It is the normalised sine.
        cite: {numpy: summary}
        formula: sin(pi * x) / (pi * x)
        inputs: {x: "floats(0.1, 0.9)"}
        cases:
          one: {expect: {close: {float32: [0.63661977]}}}
"""


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("regressions"))
    for name, (call, args, expect) in CASES.items():
        project.write(
            f"specs/{name}.yaml", SPEC.format(name=name, call=call, args=args, expect=expect)
        )
    project.write("specs/formula.yaml", FORMULA)
    project.run("run", staged(project, "numpy", faults))
    return project


@pytest.fixture(scope="module")
def findings(faulty):
    found = [r for r in read_run(faulty.path / "reports/latest").results if r.verdict in FINDINGS]
    assert {r.id.partition("/")[0] for r in found} == {*CASES, "formula"}
    assert any(r.check == "formula" for r in found)
    return found


def endings(scripts):
    return run_scripts(scripts, python_of("numpy"), "numpy")


def test_every_kind_of_expectation_is_tried(findings):
    tried = {oracle.key for result in findings for oracle in result.expected}
    assert tried >= {key for key, kind in kinds().items() if kind.schema}


def test_each_test_fails_on_its_fault(findings):
    ended = endings([result.test for result in findings])
    problems = {r.id: problem_with(r, ending) for r, ending in zip(findings, ended, strict=True)}
    assert problems == dict.fromkeys(problems)


def test_each_test_passes_on_the_sound_op(findings, monkeypatch):
    monkeypatch.setenv("FIXED", "1")
    ended = dict(zip((r.id for r in findings), endings([r.test for r in findings]), strict=True))
    assert {name: ending for name, ending in ended.items() if ending.status} == {}


def test_each_short_script_shows_what_was_observed(findings):
    ended = endings([result.short_repro for result in findings])
    shown = {r.id.partition("/")[0]: ending for r, ending in zip(findings, ended, strict=True)}
    assert shown["equals"] == (0, "int64 (2,) [1, 4]\n")
    assert "x afterwards: float32 (3,) [7.0, 7.0, 7.0]" in shown["unchanged"].output
    assert "shares memory with x: False" in shown["view_of"].output
    assert {name: one.status for name, one in shown.items() if one.status} == {
        "crash": -11,
        "error": 1,
        "raises": 1,
    }


@pytest.mark.parametrize("name", ["equals", "crash"])
def test_the_printed_test_serves_pytest_and_bisect(faulty, tmp_path, name):
    (tmp_path / "test_it.py").write_text(faulty.run("show", f"{name}/holds/one", "--test"))

    def status(*command, **environment):
        options = {"cwd": tmp_path, "env": os.environ | environment, "capture_output": True}
        return subprocess.run([sys.executable, *command], **options).returncode

    assert (status("test_it.py"), status("test_it.py", FIXED="1")) == (1, 0)
    under_pytest = ("-m", "pytest", "-p", "no:docconform", "-p", "no:hypothesispytest")
    assert (status(*under_pytest), status(*under_pytest, FIXED="1")) == (1, 0)
    (tmp_path / "numpy.py").write_text("raise ImportError('a broken build')")
    assert status("test_it.py") == 125


def test_a_version_without_the_op_does_not_pass_by_raising(findings):
    (test,) = (r.test for r in findings if r.id.startswith("forbidden/"))
    assert endings([test.replace("numpy.repeat", "numpy.no_such_op")])[0].status == 125


def test_a_test_that_fails_by_its_own_fault_is_named(findings):
    ending = Ending(1, "\nNameError in the script\n")
    assert all("another way" in problem_with(result, ending) for result in findings)


def misdocumented(numpy):
    def scaled(x):
        """Scales.

        Args:
            x (Tensor): Of type float32.
            factor (int): By how much.

        Supported Platforms:
            ``CPU``

        Examples:
            >>> y = np.scaled(np.ones(2, "float32"))
        """
        raise NotImplementedError("no kernel")

    numpy.scaled = scaled


def test_a_docstring_s_finding_has_a_test_that_fails(project):
    project.run("audit", "numpy.scaled", staged(project, "numpy", misdocumented))
    found = [r for r in read_run(project.path / "reports/audit").results if r.verdict in FINDINGS]
    plant = f"import numpy\n{inspect.getsource(misdocumented)}misdocumented(numpy)\n"
    assert len(found) == 2
    assert [one.status for one in endings([plant + r.test for r in found])] == [1, 1]
