"""Calls that kill or hang the pinned releases."""

import platform

import pytest

from tests.conftest import make_project

SMALLEST = "{x: {int64: [-9223372036854775808]}, y: {int64: [-1]}}"
OVERFLOW = "crash" if platform.machine() == "x86_64" else "undocumented"
CALLS = {
    "svd": (
        "numpy",
        "numpy.linalg.svd(x)",
        "{x: {float64: [[inf, 1, 1], [1, 1, 1], [1, 1, 1]]}}",
        "timeout",
    ),
    "div": ("torch", "torch.div(x, y, rounding_mode='trunc')", SMALLEST, OVERFLOW),
    "eigvals": (
        "torch",
        "torch.linalg.eigvals(x)",
        "{x: {float32: {shape: [3, 3], fill: nan}}}",
        "crash",
    ),
    "index_fill": (
        "paddle",
        "paddle.index_fill(x, i, 0, 1.0)",
        "{x: {float64: [[1, 1]]}, i: {int64: [1000000000]}}",
        "crash",
    ),
    "getitem": ("paddle", "x[i]", "{x: {float64: [1, 1]}, i: {int64: [1000000000]}}", "crash"),
    "index_put": (
        "paddle",
        "paddle.index_put(x, (i,), v)",
        "{x: {float64: [1, 1]}, i: {int64: {shape: [100], start: 0}}, v: {float64: [1]}}",
        "crash",
    ),
    "power": (
        "paddle",
        "paddle.linalg.matrix_power(x, -2147483648)",
        "{x: {float64: [[1, 0], [0, 1]]}}",
        "timeout",
    ),
    "index_fill_": (
        "paddle",
        "paddle.index_fill_(x, i, 1, -1.0)",
        "{x: {float64: [[1, 1]]}, i: {int32: {shape: [2, 4, 5], start: 30}}}",
        "crash",
    ),
    "truncate_div": ("mindspore", "mindspore.ops.truncate_div(x, y)", SMALLEST, OVERFLOW),
}


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("crashes"))
    for op, (framework, call, args, _) in CALLS.items():
        text = f"format: 1\nop: {op}\ncalls:\n  {framework}: {call}\nargs: {args}\nprobes: {{it: }}"
        project.write(f"specs/{op}.yaml", text)
    project.run("run", "--timeout=2")
    return {
        (result["id"], result["target"]): result["verdict"] for result in project.read()["results"]
    }


@pytest.mark.parametrize("op", CALLS)
def test_it_costs_one_verdict(verdicts, op):
    framework, _, _, verdict = CALLS[op]
    assert verdicts[f"{op}/probes/it", framework] == verdict
