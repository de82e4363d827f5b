"""Repro scripts, run in fresh interpreters that have nothing of ours."""

import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.model.describe import describe_value
from harness.model.encoding import decode_value
from harness.model.result import FINDINGS
from tests.conftest import FRAMEWORKS, python_of
from tests.doubles.staging import staged


def shown(data):
    return describe_value(decode_value(data))


def check_repro(result, folder):
    folder = Path(tempfile.mkdtemp(dir=folder))
    script = folder / "repro.py"
    script.write_text(result["repro"], encoding="utf-8")
    assert "harness" not in result["repro"]
    command = [python_of(result["target"]), "-I", script]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    observed, context = result["observed"], (result["id"], done.stdout, done.stderr[-500:])
    if observed.get("guarded"):
        assert done.returncode == -signal.SIGABRT and observed["message"] in done.stderr, context
    elif observed["status"] == "crash":
        assert done.returncode == -signal.Signals[observed["signal"]], context
    elif observed["status"] == "returned":
        assert shown(observed["value"]) in done.stdout.splitlines(), context
    elif observed["status"] == "raised":
        assert f"raises {observed['type']}: " in done.stdout, context
    else:
        assert f"raises {observed['message'].partition(':')[0]}: " in done.stdout, context
    for name, value in observed.get("changed", {}).items():
        assert f"{name} becomes {shown(value)}" in done.stdout.splitlines(), context


def check_all(results, folder):
    assert results
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda result: check_repro(result, folder), results))


def test_every_finding_of_the_fill_specs_shows_what_the_report_says(staged_run, tmp_path):
    findings = [r for r in staged_run.read()["results"] if r["verdict"] in FINDINGS]
    assert {"violation", "unenforced", "crash"} <= {r["verdict"] for r in findings}
    assert any(r["observed"].get("guarded") for r in findings)
    check_all(findings, tmp_path)


def test_other_results_have_working_scripts_too(fill_run, tmp_path):
    results = [r for r in fill_run.read()["results"] if r["verdict"] not in ("pass", "skipped")]
    # There is no call where the spec names no op, and no generated input for one that is absent.
    lacking = {("missing", "formula"), ("missing", "gradient")}
    results = [r for r in results if r["api"] and (r["verdict"], r.get("check")) not in lacking]
    assert all("repro" in result for result in results)
    ran = [r for r in results if "has no" not in r["observed"].get("message", "")]
    kinds = {(r["target"], r["implementation"], r["observed"]["status"]): r for r in ran}
    check_all([r for r in kinds.values() if r["verdict"] not in FINDINGS], tmp_path)


def lookalike(numpy):
    numpy.lookalike = type("Lookalike", (), {"shape": (0,), "dtype": "int32"})


def test_a_result_that_only_resembles_a_tensor_is_named(project):
    project.write(
        "specs/a.yaml", "format: 1\nop: a\ncalls:\n  numpy: numpy.lookalike()\nprobes: {it: }"
    )
    project.run("run", staged(project, "numpy", lookalike))
    (result,) = project.read()["results"]
    assert result["observed"]["value"] == {"object": "Lookalike"}
    check_repro(result, project.path)


@pytest.mark.parametrize("target", FRAMEWORKS)
def test_every_kind_of_value_is_rebuilt(project, target):
    project.write(
        "specs/values.yaml",
        """
        format: 1
        op: values
        calls:
          numpy: numpy.stack(xs)
          torch: torch.stack(xs)
          paddle: paddle.stack(xs)
          mindspore: mindspore.ops.stack(xs)
        probes:
          special: {with: {xs: {tuple: [{float32: [nan, -inf, -0.0, 0.1]}]}}}
          complex: {with: {xs: [{complex64: [1-2j]}]}}
          view:
            with:
              xs: [{view: {int32: {shape: [2, 4], start: 0}}, index: [":", "::2"], axes: [1, 0]}]
          long: {with: {xs: [{int64: {shape: [200], start: 9007199254740993}}]}}
        """,
    )
    project.run("run", f"--target={target}")
    results = project.results()
    assert results["values/probes/view"]["observed"]["value"]["data"] == [0, 4, 2, 6]
    check_all(list(results.values()), project.path)


def spoiler(torch):
    import os

    def spoil(x):
        x.numpy = x.tolist = lambda **_: os.abort()

    torch.spoil = spoil


def test_a_script_dies_where_the_call_leaves_an_input_unreadable(project):
    project.write(
        "specs/spoil.yaml",
        """
        format: 1
        op: spoil
        calls:
          torch: torch.spoil(x)
        args: {x: {float32: [1]}}
        probes: {it: }
        """,
    )
    project.run("run", staged(project, "torch", spoiler))
    (result,) = project.results().values()
    script = project.write("repro.py", result["repro"])
    done = subprocess.run([python_of("torch"), script], capture_output=True)
    assert (result["verdict"], done.returncode < 0) == ("crash", True)
