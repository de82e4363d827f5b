"""Which results are compared, and which calls a difference is said to apply to."""

import pytest

from harness.model.recipe import RecipeResult
from harness.model.result import CheckedRecipe
from harness.port.ported import ported_apis
from tests.report.runs import generated, kink, raised, result, returned, run_of, tensor

pytestmark = pytest.mark.quick

X = tensor(1.0, 2.0)
ONE, TWO = returned(tensor(1.0)), returned(tensor(2.0))


def pair(case, after=ONE, call="f(x)", before=ONE, **inputs):
    sides = (("torch", before), ("paddle", after))
    return [
        result(f"f/c/{case}", on, observed=seen, call=f"{on}.{call}", inputs={"x": X, **inputs})
        for on, seen in sides
    ]


def apis(*results):
    run = run_of(*results)
    by_name = {target.name: target for target in run.targets}
    return ported_apis(run, by_name["torch"], by_name["paddle"])


def differences(*results):
    return [one for api in apis(*results) for one in api.differences]


@pytest.mark.parametrize(
    ("differing", "alike", "when"),
    [
        ({}, [{"k": 0}, {"k": 1}], "not passed(k)"),
        ({"k": 0.5}, [{}, {}], "passed(k)"),
        ({"k": 2}, [{"k": [1, 1]}, {"k": [2]}], "is_int(k)"),
        ({"k": 2}, [{"k": 3}, {"k": [2]}], "is_int(k)"),
        ({"k": "same"}, [{"k": "valid"}, {}], "k == 'same'"),
        ({"k": None}, [{"k": 0.5}, {"k": 0.25}], "k is None"),
        ({"x": tensor(1, dtype="int64")}, [{}, {}], "dtype(arg1) == 'int64'"),
        ({"x": tensor(0.5)}, [{}, {}], ""),
        ({"x": tensor(0.5)}, [{}] * 9, "as_shown()"),
    ],
)
def test_a_condition_is_worked_out_from_the_inputs_that_are_alike(differing, alike, when):
    def both(case, after, inputs):
        return pair(case, after, "f(x, k=k)" if "k" in inputs else "f(x)", **inputs)

    others = (one for at, inputs in enumerate(alike) for one in both(at, ONE, inputs))
    (found,) = differences(*both("differs", TWO, differing), *others)
    assert (found.kind, found.group, found.when) == ("silent", "silent", when)


@pytest.mark.parametrize(
    ("x", "needs"),
    [
        (tensor(1.0, -250.0), ""),
        (tensor(float("nan")), "NaN or infinity"),
        (tensor(1e30), "extreme values"),
        (tensor(-0.0), "extreme values"),
        (tensor(2**60, dtype="int64"), "extreme values"),
        (tensor(), "empty input"),
        (tensor(1.0, dtype="float16"), "other dtypes"),
    ],
)
def test_only_everyday_values_make_an_ordinary_difference(x, needs):
    (found,) = differences(*pair("a"), *pair("b"), *pair("differs", TWO, x=x))
    assert found.oddity == needs


def test_an_input_that_the_source_rejects_is_unusual_and_a_refusal_is_loud():
    found = differences(*pair("a", before=raised()), *pair("b", raised()), *pair("c", TWO))
    assert [(one.kind, one.group) for one in found] == [
        ("silent", "silent"),
        ("refused", "loud"),
        ("accepted", "exotic"),
    ]


@pytest.mark.parametrize(("small", "differs"), [(0.0100021, False), (0.0102, True)])
def test_what_is_left_of_a_long_sum_may_round_otherwise(small, differs):
    before, after = returned(tensor(3.0, -2.0, 0.01)), returned(tensor(3.0, -2.0, small))
    assert bool(differences(*pair("sum", after, before=before))) is differs


def test_a_spelling_meets_its_like_and_no_other():
    def spelled(on, name, observed, call):
        return result(f"f/c/a@{name}", on, observed=observed, api=f"{on}.{name}", call=call)

    found = {
        one.api: one
        for one in apis(
            *pair("a"),
            spelled("torch", "Tensor.f", ONE, "x.f()"),
            spelled("torch", "Tensor.f_", returned(X, changed={"x": X}), "x.f_()"),
            spelled("torch", "Tensor.__neg__", TWO, "-x"),
            spelled("paddle", "Tensor.g", TWO, "x.g()"),
        )
    }
    (difference,) = found["torch.Tensor.f"].differences
    assert (difference.before.call, difference.after.call) == ("x.f()", "x.g()")
    for api in ("torch.Tensor.f_", "torch.Tensor.__neg__"):
        assert (found[api].differences, found[api].alike, found[api].uncompared) == ([], 0, 1)


def test_the_explorer_s_in_place_call_is_not_held_against_a_plain_one():
    changing = returned(X, changed={"x": X})
    (api,) = apis(
        result("f/e/a", observed=changing, api="torch.Tensor.f_", call="x.f_()", check="explore"),
        result("f/e/a", "paddle", call="paddle.f(x)", check="explore"),
    )
    assert (api.differences, api.alike, api.uncompared) == ([], 0, 1)


def test_a_claim_that_leaves_a_framework_out_does_not_make_the_op_missing():
    absent = result("f/d/a", "paddle", "missing", api="")
    assert differences(*pair("a"), result("f/d/a", call="torch.f(x)"), absent) == []
    (lacking,) = differences(result("f/d/a", call="torch.f(x)"), absent)
    assert (lacking.kind, lacking.group, lacking.when) == ("lacking", "loud", "")


@pytest.mark.parametrize(
    ("kind", "kinds"), [("silent", ["silent"]), ("refused", ["silent", "refused"])]
)
def test_a_recipe_for_an_error_does_not_hide_a_silent_difference(kind, kinds):
    before, after = pair("a", TWO)
    about = ("f/recipes/r", "torch", "paddle", before.api, before.call, after.call, "It differs.")
    recipe = RecipeResult(*about, "passes", kind=kind, explains=[before.id])
    run = run_of(before, after, recipes=[CheckedRecipe(recipe, before, after)])
    (api,) = ported_apis(run, *run.targets)
    assert [one.kind for one in api.differences] == kinds


def test_a_formula_that_only_the_source_follows_is_a_difference():
    wrong = {"wrong value": ["plain/defaults"]}
    found = differences(
        generated(failures=wrong, got=5.0, call="torch.op(x)"),
        generated(on="paddle", failures=wrong, got=6.0, call="paddle.op(x)"),
        generated("op/c:gradient", call="torch.op(x)"),
        generated("op/c:gradient", on="paddle", failures=wrong, call="paddle.op(x)"),
        kink(),
        kink("paddle", 1.0),
    )
    assert [(one.before.id, one.oddity) for one in found] == [
        ("op/c:gradient/generated[float32]", ""),
        ("op/c:kinks/ties", "exact ties"),
    ]
