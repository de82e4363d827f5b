"""Programs in Paddle's static mode and under MindSpore's jit."""

import subprocess

import pytest

from tests.conftest import make_project, python_of

MODES = {"paddle": "static", "mindspore": "jit"}
SPEC = """\
format: 2
op: graph
calls:
  paddle: a = x * scale; paddle.abs(a)[i] // 2
  mindspore: a = x * scale; mindspore.ops.abs(a)[i] // 2
args: {x: {int32: [[1, 2], [-3, 4]]}, scale: 3, i: 1}
claims:
  steps:
    says: The steps run in order.
    cite: &cite {paddle: &url {url: "https://example.invalid/"}, mindspore: *url}
    cases: {valid: {expect: {equals: {any: [4, 6]}}}}
  layer:
    says: A layer is built and called.
    cite: *cite
    calls: {paddle: paddle.nn.ReLU()(x), mindspore: mindspore.nn.ReLU()(x)}
    cases: {valid: {cast: {x: float32}, expect: {equals: {float32: [[1, 2], [0, 4]]}}}}
  assigns:
    says: An assignment writes to x.
    cite: *cite
    calls: {paddle: "x[i] = 0", mindspore: "x[i] = 0"}
    cases: {valid: {expect: {equals: {int32: [[1, 2], [0, 0]]}}}}
  other-step:
    says: The op refuses, and not the step before it.
    cite: *cite
    calls:
      paddle: paddle.abs(x.reshape(shape))
      mindspore: mindspore.ops.abs(x.reshape(shape))
    cases:
      valid: {with: {shape: [4]}, expect: {shape: [4]}}
      invalid: {with: {shape: [3]}, control: {with: {shape: [4]}}, expect: {forbidden: true}}
probes: {valid: }
"""


@pytest.fixture(scope="module", params=MODES)
def framework(request):
    return request.param


@pytest.fixture(scope="module")
def results(framework, tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("graph"))
    project.write("specs/graph.yaml", SPEC)
    project.run("run", "--target", f"graph:framework={framework},mode={MODES[framework]}")
    return project.results()


@pytest.mark.parametrize("claim", ["steps", "layer", "other-step"])
def test_a_program_is_compiled_whole(results, claim):
    result = results[f"graph/{claim}/valid"]
    assert result["verdict"] == "pass", result


def test_a_program_that_writes_to_an_input_is_skipped(results, framework):
    result = results["graph/assigns/valid"]
    assert result["verdict"] == "skipped"
    assert f"{MODES[framework]} mode" in result["observed"]["message"]


def test_another_steps_error_is_no_pass(results):
    assert results["graph/other-step/invalid"]["verdict"] == "skipped"


def test_the_script_compiles_the_same_program(results, framework, tmp_path):
    script = tmp_path / "repro.py"
    script.write_text(results["graph/probes/valid"]["repro"])
    command = [python_of(framework), "-I", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "[2] [4, 6]" in done.stdout, done.stdout + done.stderr
