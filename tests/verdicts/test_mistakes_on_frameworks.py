"""A mistake in a spec is never a finding or a pass, however each framework words its error."""

import json

import pytest

from tests.conftest import make_project
from tests.verdicts.rows import URL

FUNCTIONS = {"torch": "torch", "paddle": "paddle", "mindspore": "mindspore.ops"}
AXIS = {"torch": "dim", "paddle": "axis", "mindspore": "axis"}
WORKS, FAILS = "shape: [2]", "forbidden: true"
MISTAKES = {
    "function": ("{F}.log_2(x)", WORKS),
    "method": ("x.cum_sum(0)", WORKS),
    "keyword": ("{F}.cumsum(x, {slip}=0)", WORKS),
    "keyword-in-error-case": ("{F}.cumsum(x, {slip}=0)", FAILS),
    "optional-keyword": ("{F}.sum(x, 0, keepdin=True)", WORKS),
    "keyword-of-method": ("x.sum(0, keepdin=True)", WORKS),
    "keyword-of-layer": ("{package}.nn.Softmax({slip}=0)(x)", WORKS),
    "keyword-of-layer-call": ("{package}.nn.ReLU()(x, inplce=True)", WORKS),
    "too-few": ("{F}.matmul(x)", WORKS),
    "too-few-overloaded": ("{F}.add(x)", WORKS),
    "too-few-in-error-case": ("{F}.add(x)", FAILS),
    "too-few-for-method": ("x.matmul()", WORKS),
    "too-few-for-layer": ("{package}.nn.L1Loss()(x)", WORKS),
    "too-many": ("{F}.sin(x, x, x, x, x)", WORKS),
    "list-for-tensor": ("{F}.abs(x)", "close: [1, 2]"),
    "list-for-operator": ("x + 0", "close: [1, 2]"),
    "list-for-layer": ("{package}.nn.ReLU()(x)", "close: [1, 2]"),
    "like-on-tuple": ("{F}.topk(x, 2)", "like: x"),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("mistakes"))
    cite = ", ".join(f"{name}: {URL}" for name in FUNCTIONS)
    for op, (call, expect) in MISTAKES.items():
        calls = {
            name: call.format(F=functions, package=name, slip=AXIS[name] + AXIS[name][-1])
            for name, functions in FUNCTIONS.items()
        }
        project.write(
            f"specs/{op}.yaml",
            f"""
            format: 2
            op: {op}
            calls: {json.dumps(calls)}
            args: {{x: {{float32: [1, 2]}}}}
            claims:
              claim: {{says: S., cite: {{{cite}}}, cases: {{case: {{expect: {{{expect}}}}}}}}}
            """,
        )
    project.run("run", *(f"--target={name}" for name in FUNCTIONS), status=3)
    return {(r["target"], r["id"].partition("/")[0]): r for r in project.read()["results"]}


@pytest.mark.parametrize("framework", FUNCTIONS)
@pytest.mark.parametrize("op", MISTAKES)
def test_a_mistake_is_not_held_for_or_against_the_framework(results, op, framework):
    result = results[framework, op]
    assert result["verdict"] in ("error", "missing"), f"{result['verdict']}: {result['observed']}"


@pytest.mark.parametrize("framework", FUNCTIONS)
def test_a_misspelt_function_is_corrected(results, framework):
    assert f"did you mean {FUNCTIONS[framework]}.log2" in results[framework, "function"]["reason"]
