"""Each form of program, on the four frameworks: in a spec, and from its repro script."""

import json
import subprocess
from typing import NamedTuple

import pytest

from tests.conftest import FRAMEWORKS, ROOT, make_project, python_of

TENSOR = {name: f"{name}.Tensor" for name in FRAMEWORKS} | {"numpy": "numpy.ndarray"}
FUNCTIONS = {name: name for name in FRAMEWORKS} | {"mindspore": "mindspore.ops"}
ARGS = "{x: {float32: [[1, -2], [4, 8]]}, y: {float32: [2, 4]}, i: 1, v: 9.0, slope: 0.5}"


class Form(NamedTuple):
    """In `call` and `api`, F stands for the module of functions and T for the tensor class."""

    call: str
    api: str
    values: list
    shape: list
    x_after: list | None = None

    def call_in(self, framework):
        return self.call.replace("F.", f"{FUNCTIONS[framework]}.")

    def api_in(self, framework):
        owner, _, name = self.api.partition(".")
        return f"{(TENSOR if owner == 'T' else FUNCTIONS)[framework]}.{name}"


ASSIGNED = [[1.0, -2.0], [9.0, 9.0]]
FORMS = {
    "floor-division": Form("x // y", "T.__floordiv__", [[0.0, -1.0], [2.0, 2.0]], [2, 2]),
    "attribute": Form("x.T", "T.T", [[1.0, 4.0], [-2.0, 8.0]], [2, 2]),
    "indexing": Form("x[None, :, i]", "T.__getitem__", [[-2.0, 8.0]], [1, 2]),
    "assignment": Form("x[i] = v", "T.__setitem__", ASSIGNED, [2, 2], ASSIGNED),
    "augmented": Form("y += 1", "T.__iadd__", [3.0, 5.0], [2]),
    "reflected": Form("2 / x", "T.__rtruediv__", [[2.0, -1.0], [0.5, 0.25]], [2, 2]),
    "reflected-argument": Form("v - y", "T.__rsub__", [7.0, 5.0], [2]),
    "unary": Form("-y", "T.__neg__", [-2.0, -4.0], [2]),
    "matrix-product": Form("x @ x", "T.__matmul__", [[-7.0, -18.0], [36.0, 56.0]], [2, 2]),
    "builtin": Form("abs(x)", "T.__abs__", [[1.0, 2.0], [4.0, 8.0]], [2, 2]),
    "nested": Form("F.square(F.abs(x) - y)", "F.square", [[1.0, 4.0], [4.0, 16.0]], [2, 2]),
    "chained": Form("(x + 1).reshape([4])", "T.reshape", [2.0, -1.0, 5.0, 9.0], [4]),
    "statements": Form("a = x * y\nb = a[0]\nF.abs(b)", "F.abs", [2.0, 8.0], [2]),
    "semicolons": Form(
        "a = x + 1; a[i] = v; a", "T.__setitem__", [[2.0, -1.0], [9.0, 9.0]], [2, 2]
    ),
}

LAYERS = """\
format: 2
op: layer
calls:
  numpy: numpy.poly1d([slope, 0])(x)
  torch: torch.nn.LeakyReLU(slope)(x)
  paddle: paddle.nn.LeakyReLU(slope)(x)
  mindspore: mindspore.nn.LeakyReLU(slope)(x)
args: {x: {float32: [-2, -6]}, slope: 0.5}
claims:
  holds:
    says: A negative input is scaled.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    cases: {valid: {expect: {equals: {any: [-1, -3]}}}}
probes: {valid: }
"""
# The batch's means are 2 and 6, and half of each joins half of the loaded mean.
STATE = """\
format: 2
op: state
calls:
  numpy:
    layer: numpy.polynomial.Polynomial([0.0, 0.0])
    state: {coef: mean}
    call: layer(x)
  torch:
    layer: torch.nn.BatchNorm1d(2, momentum=0.5)
    state: {running_mean: mean}
    call: layer(x)
  paddle:
    layer: paddle.nn.BatchNorm1D(2, momentum=0.5)
    state: {_mean: mean}
    call: layer(x)
  mindspore:
    layer: mindspore.nn.BatchNorm1d(2, momentum=0.5)
    state: {moving_mean: mean}
    call: layer.set_train()(x)
args: {x: {float32: [[1, 4], [3, 8]]}, mean: {float32: [10, 20]}}
claims:
  holds:
    says: The running mean moves towards the batch's.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    expect: {shape: [2, 2], unchanged: [x]}
    cases:
      valid: {expect: {after_close: {mean: {float32: [6, 13]}}}}
      left-out: {without: mean}
probes: {valid: }
"""
LOADED = """\
format: 2
op: loaded
traits: [differentiable]
calls: {torch: "torch.nn.functional.linear(x, weight, bias=bias)"}
also:
  torch: [{layer: "torch.nn.Linear(2, 1)", state: {weight: weight, bias: bias}, call: layer(x)}]
args: {x: {float32: [1, 2]}, weight: {float32: [[3, 4]]}, bias: {float32: [5]}}
claims:
  holds:
    says: It is affine.
    cite: {torch: summary}
    formula: x @ weight.T + bias
    inputs: {x: "floats[n, 2]", weight: "floats[1, 2]", bias: "floats[1]"}
    defaults: {bias: 0}
    dtypes: [float32]
    expect: {equals: {any: [16]}}
    cases:
      no-bias: {without: bias, expect: {equals: {any: [11]}}}
      wider: {cast: {x: float64, weight: float64, bias: float64}}
"""
UNLOADED = """\
format: 2
op: unloaded
calls:
  torch: {layer: "torch.nn.PReLU(1)", state: {weight: slope}, call: layer(x)}
also:
  torch: [{layer: "torch.nn.PReLU()", state: {weight: slope}, call: layer.eval()(x)}]
args: {x: {float32: [-4]}}
claims:
  holds:
    says: The slope starts as a quarter.
    cite: {torch: summary}
    cases:
      initial: {expect: {equals: {float32: [-1]}}}
      loaded: {with: {slope: {float32: [0.5]}}, expect: {equals: {float32: [-2]}}}
"""
LAYER_APIS = {
    "numpy": ("numpy.poly1d", "numpy.polynomial.Polynomial"),
    "torch": ("torch.nn.LeakyReLU", "torch.nn.BatchNorm1d"),
    "paddle": ("paddle.nn.LeakyReLU", "paddle.nn.BatchNorm1D"),
    "mindspore": ("mindspore.nn.LeakyReLU", "mindspore.nn.BatchNorm1d"),
}
RUN_SCRIPTS = """\
import contextlib, io, json, pathlib, runpy
printed = {}
for script in pathlib.Path().glob("*.py"):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        runpy.run_path(str(script), run_name="__main__")
    printed[script.stem] = output.getvalue().splitlines()
pathlib.Path("printed.json").write_text(json.dumps(printed))
"""


def spec_of(op, form):
    calls = {framework: form.call_in(framework) for framework in FRAMEWORKS}
    after = f", after: {{x: {{float32: {form.x_after}}}}}" if form.x_after else ""
    return f"""\
        format: 2
        op: {op}
        calls: {json.dumps(calls)}
        args: {ARGS}
        claims:
          holds:
            says: The form computes what Python's syntax says.
            cite: {{numpy: {{url: "https://example.invalid/"}}}}
            cases: {{valid: {{expect: {{equals: {{float32: {form.values}}}{after}}}}}}}
        probes: {{valid: }}
        """


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("forms"))
    for op, form in FORMS.items():
        project.write(f"specs/{op}.yaml", spec_of(op, form))
    project.write("specs/layer.yaml", LAYERS)
    project.write("specs/state.yaml", STATE)
    project.write("specs/loaded.yaml", LOADED)
    project.write("specs/unloaded.yaml", UNLOADED)
    project.run("run")
    return {(result["target"], result["id"]): result for result in project.read()["results"]}


@pytest.fixture(scope="module", params=FRAMEWORKS)
def framework(request):
    return request.param


@pytest.fixture(scope="module")
def printed(results, framework, tmp_path_factory):
    """The lines that each probe's script prints, in an interpreter that has nothing of ours."""
    folder = tmp_path_factory.mktemp("scripts")
    for op in (*FORMS, "layer", "state"):
        (folder / f"{op}.py").write_text(results[framework, f"{op}/probes/valid"].get("repro", ""))
    command = [python_of(framework), "-I", "-c", RUN_SCRIPTS]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads((folder / "printed.json").read_text())


@pytest.mark.parametrize("op", FORMS)
def test_a_form_runs_in_a_spec(results, framework, op):
    result = results[framework, f"{op}/holds/valid"]
    assert (result["verdict"], result["api"]) == ("pass", FORMS[op].api_in(framework)), result


@pytest.mark.parametrize("op", FORMS)
def test_a_form_runs_from_its_script(printed, op):
    form = FORMS[op]
    assert printed[op][0] == f"float32{form.shape} {form.values}"
    if form.x_after:
        assert printed[op][1:] == [f"x becomes float32[2, 2] {form.x_after}"]


def test_a_script_holds_the_text_that_ran(results, framework):
    script = results[framework, "statements/probes/valid"]["repro"]
    assert f"    a = x * y\n    b = a[0]\n    return {FUNCTIONS[framework]}.abs(b)\n" in script


def test_a_layer_is_built_and_called(results, printed, framework):
    result = results[framework, "layer/holds/valid"]
    assert (result["verdict"], result["api"]) == ("pass", LAYER_APIS[framework][0]), result
    assert printed["layer"][0].endswith("[2] [-1.0, -3.0]")


def test_a_layers_state_is_loaded_and_read_back(results, printed, framework):
    result = results[framework, "state/holds/valid"]
    assert result["api"] == LAYER_APIS[framework][1]
    if framework == "numpy":  # which has no layers, so its adapter cannot load state
        assert result["verdict"] == "skipped"
    else:
        assert result["verdict"] == "pass", result
        assert printed["state"][1:] == ["mean becomes float32[2] [6.0, 13.0]"]


def test_state_that_is_left_out_keeps_the_layers_default(results, framework):
    assert results[framework, "state/holds/left-out"]["verdict"] == "pass"


@pytest.mark.parametrize(
    ("case", "verdict"),
    [
        ("holds/generated[float32]", "pass"),
        ("holds:gradient/generated[float32]", "pass"),
        ("holds/no-bias", "skipped"),
        ("holds/wider", "skipped"),
    ],
)
def test_a_layer_answers_only_for_the_state_that_it_holds(results, case, verdict):
    assert results["torch", f"loaded/{case}@nn.Linear"]["verdict"] == verdict


def test_a_layer_keeps_the_initial_state_that_the_specs_own_call_keeps(results):
    assert results["torch", "unloaded/holds/initial@nn.PReLU"]["verdict"] == "pass"


def test_an_error_under_mindspores_grad_does_not_spoil_later_calls():
    script = """
import textwrap
import mindspore
from harness.worker.adapters.mindspore import _GRAD

exec("def gradients(forward, tensors, cotangents):" + textwrap.indent(_GRAD, "    "))
x = mindspore.Tensor([[1.0, 2.0]])
try:
    gradients(lambda x: [x[0] * int("no number")], [x], [x[0]])
except ValueError:
    print(gradients(lambda x: [x[0] * 3], [x], [x[0]])[0].tolist(), x[0].tolist())
"""
    command = [python_of("mindspore"), "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[[3.0, 6.0]] [1.0, 2.0]"
