import pytest

from harness.port.ops import port_ops
from harness.port.scan import MAX_FILE_BYTES
from tests.report.runs import raised, result, returned, run_of, save, tensor

MODEL = """\
    import pathlib

    import numpy as np
    import torch as t

    pathlib.Path("it-ran").touch()
    t.sum(x)
    x.clip(0, 1)
    t.fft.rfft(x)
    np.abs(x)
    x.frobnicate()
"""


def pair(case_id, after, call=None):
    return result(case_id, call=call), result(case_id, "paddle", observed=after)


@pytest.fixture
def run():
    return run_of(
        *pair("abs/c/same", returned(tensor(1.0))),
        *pair("clip/c/loud", raised()),
        *pair("sum/c/a-loud", raised(), "torch.sum(x)"),
        *pair("sum/c/b-quiet", returned(tensor(2.0)), "torch.sum(x, dim=axis)"),
        *pair("sum/c/c-same", returned(tensor(1.0)), "torch.sum(x, keepdim=keep)"),
        result("theirs/c/only", verdict="missing", api=""),
        result("theirs/c/only", "paddle"),
    )


@pytest.mark.quick
def test_silent_differences_come_first(run):
    ops = port_ops(run, "torch", "paddle")
    assert [op.name for op in ops] == ["sum", "clip", "abs"]
    assert [found.divergence.kind for found in ops[0].differences] == ["silent", "refused"]
    assert ops[0].before.calls == ["torch.sum(x, dim=axis)", "torch.sum(x, keepdim=keep)"]
    assert ops[0].alike == 1


def test_scan_keeps_to_what_the_code_calls_and_runs_nothing(project, run):
    save(project, "reports/latest/results.json", run)
    project.write("src/model.py", MODEL)
    project.write("src/broken.py", "x = 1\ndef (")
    project.write("src/huge.py", "#" * (MAX_FILE_BYTES + 1))
    project.write("src/deep.py", "x" + ".a()" * 50_000)
    project.write("src/env/pyvenv.cfg", "")
    project.write("src/env/lib.py", "import torch; torch.abs(x)")
    output = project.run("port", "torch", "paddle", "--scan", "src")
    assert "at src/model.py:7  torch.sum\n" in output
    assert "at src/model.py:8  .clip() (matched by name alone)" in output
    assert "no spec in this run (1):\n  torch.fft.rfft  src/model.py:9" in output
    assert "frobnicate" in output
    assert "\nabs\n" not in output
    for unread in ("src/broken.py:2: invalid syntax", "huge.py: larger than", "deep.py: nested"):
        assert unread in output
    assert not (project.path / "it-ran").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["torch", "padle"], "did you mean `paddle`"),
        (["torch", "Torch"], "name two targets"),
        (["torch", "paddle", "--scan", "nowhere"], "nowhere does not exist"),
        (["torch", "paddle", "--scan", "reports"], "no .py file"),
    ],
)
def test_bad_usage(project, run, arguments, message):
    save(project, "reports/latest/results.json", run)
    assert message in project.run("port", *arguments, status=2)


def test_the_real_frameworks(staged_run):
    output = staged_run.run("port", "torch", "paddle")
    assert "torch.index_fill(x, axis, index, value)" in output
    assert "paddle.index_fill(x, index, axis, value)" in output
    assert "int64-beyond-float64: element 0 is 9007199254740992, not 9007199254740993" in output
    assert "adapted: index cast to int32" in staged_run.run("port", "torch", "mindspore")
    assert "(reimplemented)" in staged_run.run("port", "torch", "numpy")
