import pytest

from harness.authoring.names import op_of
from harness.authoring.uncovered import ranked
from harness.catalog.apis import Api


def apis(*names):
    return [Api(name, "", "function", None) for name in names]


def test_ops_are_ranked_by_the_frameworks_that_have_them():
    uncovered = {
        "numpy": apis("numpy.arcsinh", "numpy.ptp"),
        "torch": apis(
            "torch.Tensor.asinh_", "torch.asinh", "torch.nn.GRUCell", "torch.Tensor.abs_"
        ),
        "paddle": apis("paddle.asinh", "paddle.nn.GRUCell"),
    }
    assert list(ranked(uncovered, ["numpy.absolute"]).items()) == [
        (("numpy", "torch", "paddle"), ["arcsinh"]),
        (("torch", "paddle"), ["gru_cell"]),
        (("numpy",), ["ptp"]),
    ]


@pytest.mark.parametrize(
    ("name", "op"),
    [
        ("LeakyReLU", "leaky_relu"),
        ("BatchNorm2D", "batch_norm2d"),
        ("StepLR", "step_lr"),
        ("RMSNorm", "rms_norm"),
        ("RMSprop", "rmsprop"),
        ("AdamW", "adamw"),
    ],
)
def test_a_class_gives_its_spec_a_plain_name(name, op):
    assert op_of(f"torch.nn.{name}") == op


def test_coverage_leaves_out_what_is_no_tensor_op(project):
    project.write("specs/abs.yaml", SPEC)
    left = set(project.run("coverage", "--target", "torch").replace(",", " ").split())
    assert {"cdist", "Conv2d", "AdamW", "StepLR", "isclose", "gradient"} <= left
    assert left.isdisjoint(
        {"set_num_threads", "manual_seed", "save", "compile", "register_hook", "data_ptr", "Module"}
    )


SPEC = """
format: 2
op: abs
calls: {torch: torch.abs(x)}
args: {x: {float32: [-1]}}
claims:
  size: {says: The size., cite: {torch: summary}, cases: {one: {expect: {equals: {any: [1]}}}}}
"""
