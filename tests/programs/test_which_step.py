"""Which step of a program is its op, and what a call becomes when arguments are left out."""

import pytest

from harness.claims.spec import Spelling
from harness.programs.build import leave_out
from harness.programs.parse import parse_program

pytestmark = pytest.mark.quick

ARGUMENTS = ("x", "y", "i", "axis", "keep", "rate")


def parse(text, op="op"):
    return parse_program(text, "torch", ARGUMENTS, op)


@pytest.mark.parametrize(
    ("text", "op", "name"),
    [
        ("torch.abs(torch.sum(x))", "op", "torch.abs"),
        ("torch.abs(torch.sum(x))", "sum", "torch.sum"),
        (
            "torch.exp(torch.nn.functional.log_softmax(x))",
            "log_softmax",
            "torch.nn.functional.log_softmax",
        ),
        ("torch.exp(torch.nn.LogSoftmax(0)(x))", "log_softmax", "torch.nn.LogSoftmax"),
        ("torch.sort(x).values", "op", "torch.sort"),
        ("torch.sort(x)[0]", "op", "torch.sort"),
        ("torch.sort(x)[-1]", "op", "torch.sort"),
        ("torch.sort(x)[i]", "op", "__getitem__"),
        ("a, b = torch.sort(x); b", "op", "torch.sort"),
        ("a = torch.sum(x); a", "op", "torch.sum"),
        ("a = torch.sum(x); b = y + 1; a", "op", "torch.sum"),
        ("a = x.clone(); a.add_(y); a", "op", "add_"),
        ("a = x.clone(); a[i] = 0; a", "op", "__setitem__"),
        ("a = x.clone(); a += y; a", "op", "__iadd__"),
        ("a = x + y; y[i] = 0; a", "op", "__add__"),
        ("x.clone().add_(y).sum()", "add", "add_"),
        ("(x + y).sum()", "add", "__add__"),
        ("torch.nn.Dropout(rate).eval()(x)", "op", "torch.nn.Dropout"),
        ("m = torch.nn.Dropout(rate); m.eval(); m(x).sum()", "op", "torch.nn.Dropout"),
        ("s = torch.optim.SGD([x], lr=rate); s.step(); x", "op", "torch.optim.SGD"),
        ("torch.Tensor([1]).sum()", "op", "sum"),
        ("len(x)", "op", "__len__"),
        ("y in x", "op", "__contains__"),
    ],
)
def test_the_op_of_a_program(text, op, name):
    assert parse(text, op).op.name == name


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("x + y", set()),
        ("x = x + y", set()),
        ("x += y", {"x"}),
        ("x[i] = y", {"x"}),
        ("x[i] += y", {"x"}),
        ("x.add_(y)", {"x"}),
        ("x.clone().add_(y)", set()),
        ("torch.relu_(x)", {"x"}),
        ("torch.nn.functional.relu(x, inplace=True)", {"x"}),
        ("torch.nn.ReLU(inplace=True)(x)", {"x"}),
        ("torch.add(x, y, out=x)", {"x"}),
        ("x = x.clone(); x += y", set()),
    ],
)
def test_the_inputs_that_a_program_means_to_overwrite(text, written):
    assert parse(text).writes == written


@pytest.mark.parametrize(
    ("text", "absent", "shorter"),
    [
        ("torch.sum(x, dim=axis, keepdim=keep)", "axis", "torch.sum(x, keepdim=keep)"),
        ("torch.sum(x, axis, keep)", "keep", "torch.sum(x, axis)"),
        ("torch.sum(x, axis, keep)", "axis keep", "torch.sum(x)"),
        ("torch.sum(x, dim=[axis])", "axis", "torch.sum(x)"),
        ("torch.sum(x, dim=axis - 1)", "axis", "torch.sum(x)"),
        ("torch.abs(x.sum(axis))", "axis", "torch.abs(x.sum())"),
        ("torch.add(x, y, alpha=float(rate))", "rate", "torch.add(x, y)"),
        ("torch.nn.Softmax(dim=axis)(x)", "axis", "torch.nn.Softmax()(x)"),
        ("torch.abs(torch.nn.Softmax(axis)(x))", "axis", "torch.abs(torch.nn.Softmax()(x))"),
        ("a = x.sum(axis)\na.squeeze(dim=axis)", "axis", "a = x.sum()\na.squeeze()"),
        ("a = x + 1\ntorch.abs(a.sum(axis))", "axis", "a = x + 1\ntorch.abs(a.sum())"),
        ("x.reshape(*axis)", "axis", "x.reshape()"),
    ],
)
def test_an_absent_argument_is_dropped_from_its_call(text, absent, shorter):
    assert leave_out(parse(text), frozenset(absent.split())).text == shorter


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("x[i]", "i"),
        ("x + y", "y"),
        ("x[i] = y", "y"),
        ("x.sum()", "x"),
        ("torch.sum(x, axis, keep)", "axis"),
        ("torch.sum(x * rate)", "rate"),
        ("torch.add(x, y[i])", "i"),
    ],
)
def test_an_argument_that_has_no_default_cannot_be_left_out(text, absent):
    with pytest.raises(ValueError, match=f"cannot leave out {absent}; give a value"):
        leave_out(parse(text), frozenset([absent]))


def test_a_layer_with_state_copies_what_it_is_built_from():
    program = parse("layer = torch.nn.Softplus(rate, x.shape[0])\nlayer(x)")
    spelling = Spelling((program,), state={"weight": "y"})
    assert [name for name in ("x", "y", "rate") if spelling.copies(name)] == ["y", "rate"]
    assert not Spelling((program,)).copies("rate")
