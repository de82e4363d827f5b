"""What the real frameworks give when an API is named."""

import subprocess

import pytest

from tests.conftest import make_project, python_of
from tests.doubles.staging import staged

SPEC = "format: 2\nop: {op}\n{traits}calls: {calls}\nargs: {args}\nprobes: {{valid: }}\n"
VECTOR = "{x: {float32: [3, 1, 2]}}"


def write_spec(project, op, calls, args=VECTOR, traits=None):
    listed = "" if traits is None else f"traits: [{traits}]\n"
    project.write(f"specs/{op}.yaml", SPEC.format(op=op, traits=listed, calls=calls, args=args))


@pytest.fixture(scope="module")
def explored(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("named"))
    calls = ", ".join(
        f"{name}: '{name}{'.ops' * (name == 'mindspore')}.floor_divide(x, y)'"
        for name in ("torch", "paddle", "mindspore")
    )
    write_spec(project, "floor_divide", f"{{{calls}}}", "{x: {int32: [7]}, y: {int32: [2]}}")
    words = (
        *("floor_divide", "paddle.sinc", "paddle.sqrt", "torch.sinh", "torch.cumsum"),
        *("torch.nn.functional.scaled_dot_product_attention", "mindspore.ops.max_pool2d"),
        *("torch.nn.ReLU", "torch.nn.MSELoss", "torch.optim.SGD", "numpy.gradient"),
    )
    output = project.run("explore", *words, "--specs", "specs")
    return project, project.read("reports/explore")["results"], output


def results_of(explored, row):
    return [result for result in explored[1] if result["id"].startswith(f"{row}/")]


def numbers(result):
    return result["observed"]["value"]["data"]


def test_the_one_right_quotient_is_not_blamed(explored):
    results = results_of(explored, "floor_divide/disputed-value-extreme-value")
    sides = {r["target"]: r for r in results if r["inputs"]["y"] == 4294967297}
    assert {name: numbers(r) for name, r in sides.items()} == {
        "torch": [7],
        "mindspore": [7],
        "paddle": [0],
    }
    assert len({(r["verdict"], r["reason"], str(r["expected"])) for r in sides.values()}) == 1
    assert not [r for r in explored[1] if "/paddle-value" in r["id"]]


def test_neither_form_of_sinc_is_the_reference(explored):
    results = results_of(explored, "paddle.sinc/paddle-in-place-non-finite")
    forms = {r["api"]: r for r in results if r["id"].endswith("[nan]")}
    assert {api: numbers(r) for api, r in forms.items()} == {
        "paddle.sinc": [1.0],
        "paddle.sinc_": ["nan"],
    }
    assert [list(r["expected"]) for r in forms.values()] == [["undisputed"]] * 2


def test_the_root_of_infinity_depends_on_the_length(explored):
    (result,) = results_of(explored, "paddle.sqrt/paddle-length-non-finite")
    assert (result["inputs"]["x"]["data"][0], numbers(result)[0]) == ("inf", "nan")
    assert "alone gives inf" in result["reason"]
    script = explored[0].write("repro.py", result["repro"])
    done = subprocess.run([python_of("paddle"), script], capture_output=True, text=True)
    assert "nan" in done.stdout


def test_sinh_overflows_early_in_a_long_tensor(explored):
    (result,) = results_of(explored, "torch.sinh/torch-length-extreme-value")
    assert numbers(result)[0] == "inf"
    assert "alone gives 2.7418" in result["reason"]


def test_a_scan_is_not_taken_for_elementwise(explored):
    assert not [r for r in explored[1] if r["id"].startswith("torch.cumsum/torch-length")]


def test_functions_and_layers_without_a_usable_example_are_explored(explored):
    (skipped,) = [line for line in explored[2].splitlines() if "not explored" in line]
    assert "torch.optim.SGD was not explored: it is a class" in skipped


def test_each_skip_has_its_own_reason_and_nothing_to_explore_is_an_error(project):
    write_spec(project, "failing", "{numpy: 'numpy.reshape(x, 7)'}")
    write_spec(project, "filed", "{numpy: numpy.sin(x)}", traits="uses-files")
    write_spec(project, "foreign", "{torch: torch.sin(x)}")
    reasons = {
        "numpy.load": "it may use files, the network or other processes (it has the parameter",
        "numpy.dtype": "it is a class",
        "numpy.pi": "it cannot be called",
        "numpy.apply_along_axis": "its example's call cannot be made again from data (it passes a",
        "numpy.base_repr": "it does not compute with tensors",
        "filed": "it may use files, the network or other processes (its spec says so)",
        "foreign": "its spec has no call",
    }
    words = (*reasons, "failing", "--specs", "specs", "--target", "numpy")
    output = project.run("explore", *words, status=2)
    reasons["numpy.reshape"] = "its valid call does not return (raises ValueError"
    for name, reason in reasons.items():
        assert f"{name} was not explored: {reason}" in output


def misleading_docs(numpy):
    def negate(x):
        """Negates random values in place."""
        x *= -1

    numpy.negate = negate


@pytest.mark.parametrize(("traits", "is_found"), [("", True), ("in-place", False), (None, False)])
def test_declared_traits_win_over_the_docs(project, traits, is_found):
    write_spec(project, "negate", "{numpy: numpy.negate(x)}", traits=traits)
    project.run("explore", "--specs", "specs", staged(project, "numpy", misleading_docs))
    rows = project.read("reports/explore")["claims"]
    assert ("negate/numpy-changes-input" in rows) is is_found


def losing_nan_in_the_remainder(numpy):
    real = numpy.amax

    def amax(x):
        whole = x.shape[-1] // 8 * 8 if isinstance(x, numpy.ndarray) and x.ndim == 1 else 0
        return real([*x[:whole], *(n for n in x[whole:] if n == n)] if whole else x)

    numpy.amax = amax


def test_a_reduction_meets_nan_in_the_remainder(project):
    write_spec(project, "amax", "{numpy: numpy.amax(x)}")
    other = staged(project, "numpy", losing_nan_in_the_remainder, "other")
    output = project.run("explore", "--specs", "specs", "--target=numpy", other)
    assert "a last axis of 9, x holds nan in the remainder" in output
