"""Formulas and gradients as the explorer's references, through the real command."""

import subprocess

from tests.conftest import python_of
from tests.doubles.staging import staged

SQUARE = """
    format: 2
    op: square
    traits: [elementwise, differentiable]
    calls: {torch: torch.square(x)}
    args: {x: {float32: [3, 1, 2]}}
    claims:
      squares:
        says: Each element times itself.
        cite: {torch: summary}
        formula: x * x
        inputs: {x: "floats(0, inf)"}
        cases:
          plain: {expect: {close: {any: [9, 1, 4]}}}
"""


def square_faults(torch):
    """`square` is wrong for infinity and below zero, and has a wrong gradient in the middle."""
    real = torch.square

    def square(x):
        if not x.is_floating_point():
            return real(x)
        if x.requires_grad:
            x = x.view_as(x)
            x.register_hook(lambda gradient: gradient * torch.tensor([1, 2, 1]))
        return torch.where(x == float("inf"), 5, torch.where(x < 0, 7, real(x)))

    square.__doc__ = real.__doc__
    torch.square = square


def gradient_faults(torch):
    """`sinh` has a NaN gradient at 0, and `atan2` none for its second input."""
    sinh, atan2 = torch.sinh, torch.atan2
    torch.sinh = lambda input: sinh(input) + 0 * input.abs().sqrt()
    torch.atan2 = lambda input, other: atan2(input, other.detach())
    torch.sinh.__doc__, torch.atan2.__doc__ = sinh.__doc__, atan2.__doc__


def rows(project):
    results = project.read("reports/explore")["results"]
    return {result["id"].rpartition("/")[0]: result for result in results}


def test_a_formula_blames_a_lone_target_but_only_inside_its_domain(project):
    project.write("specs/square.yaml", SQUARE)
    project.run("explore", "--specs", "specs", staged(project, "torch", square_faults))
    found = rows(project)
    wrong = {row: result for row, result in found.items() if "torch-value" in row}
    assert list(wrong) == ["square/torch-value-non-finite"]
    assert wrong["square/torch-value-non-finite"]["verdict"] == "differs"
    gradient = found["square/torch-gradient-ordinary"]
    assert "the derivative of x * x" in gradient["expected"]["formula"]["text"]


def test_gradients_need_no_spec_and_right_ones_raise_no_alarm(project):
    project.write("specs/square.yaml", SQUARE)
    # A jump, a kink, a symmetric input, factors that are not unique, no derivative, randomness,
    # and three gradients that are not the derivative by design.
    right = ("fmod", "abs", "linalg.cholesky", "linalg.svd", "nextafter", "normal")
    right += ("fake_quantize_per_tensor_affine", "nn.functional.embedding", "linalg.lstsq")
    apis = (f"torch.{name}" for name in ("sinh", "atan2", *right))
    project.run("explore", *apis, "--specs", "specs", staged(project, "torch", gradient_faults))
    found = {row: result for row, result in rows(project).items() if "gradient" in row}
    assert found.keys() == {
        "torch.sinh/torch-gradient-zero-or-tiny",
        "torch.atan2/torch-no-gradient-ordinary",
    }
    script = project.write("repro.py", found["torch.sinh/torch-gradient-zero-or-tiny"]["repro"])
    printed = subprocess.run([python_of("torch"), script], capture_output=True, text=True)
    assert "nan" in printed.stdout, printed.stderr
