"""Recipes on the real frameworks: a pass must be hard to earn."""

import json

import pytest

from harness.history.baseline import Baseline
from harness.history.changes import recipe_changes
from harness.model.recipe import RecipeResult
from harness.model.result import CheckedRecipe
from harness.spec.load import check_specs, load_specs
from tests.conftest import make_project
from tests.report.runs import run_of, target

SPEC = """\
format: 2
op: linear
traits: [differentiable]
calls:
  torch: torch.nn.functional.linear(x, weight)
  paddle: paddle.nn.functional.linear(x, weight)
args:
  x: {float32: [[1, 0], [0.5, -2]]}
  weight: {float32: [[1, 2], [3, 4]]}
claims:
  product:
    says: x times the transposed weight.
    cite: {torch: summary}
    formula: x @ weight.T
    inputs: {x: "floats[2, k]", weight: "floats[n, k]"}
    dtypes: [float32]
    cases:
      square: {expect: {equals: {any: [[1, 3], [-3.5, -6.5]]}}}
probes:
  nan: {with: {x: {float32: [[nan, 1]]}}}
"""
RIGHT = "paddle.nn.functional.linear(x, weight.T)"
FOR_SQUARES = "paddle.nn.functional.linear(x, weight.T.reshape(weight.shape))"
RECIPES = {
    "right": f'write: "{RIGHT}"',
    "wrong-value": f'write: "{RIGHT} * 1.001"',
    "wrong-dtype": f'write: "{RIGHT}.double()"',
    "wrong-gradient": "write: 'paddle.nn.functional.linear(x, weight.T.detach())'",
    "forward-only": "write: 'paddle.nn.functional.linear(x, weight.T.detach())', gradient: false",
    "changes-an-input": f'write: "y = {RIGHT}; x.zero_(); y", gradient: false',
    "only-written-inputs": f'write: "{FOR_SQUARES}"',
    "narrowed": f'write: "{FOR_SQUARES}", holds: "shape(weight)[0] == shape(weight)[1]"',
    "never-tried": f'write: "{RIGHT}", holds: "ndim(x) == 9"',
    "hides-nan": "write: 'paddle.nn.functional.linear(x.nan_to_num(), weight.T)'",
    "unneeded": f'write: "{RIGHT}", plain: "{RIGHT}"',
    "has-none": "none: Nothing will do.",
}
TARGETS = ("--target", "torch", "--target", "paddle")


def with_recipes(**recipes):
    lines = (
        f"    {name}: {{says: It differs., from: torch.nn.functional.linear, {rest}}}\n"
        for name, rest in recipes.items()
    )
    return f"{SPEC}\nrecipes:\n  torch to paddle:\n{''.join(lines)}"


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("recipes"))
    project.write("specs/layer/linear.yaml", with_recipes(**RECIPES))
    project.output = project.run("run", *TARGETS)
    stored = (one["recipe"] for one in project.read()["recipes"])
    project.recipes = {one["id"].rpartition("/")[2]: one for one in stored}
    return project


def test_only_a_recipe_that_matches_everywhere_passes(checked):
    statuses = {name: one["status"] for name, one in checked.recipes.items()}
    assert statuses == {
        **dict.fromkeys(RECIPES, "fails"),
        **dict.fromkeys(("right", "forward-only", "narrowed", "hides-nan"), "passes"),
        **{"unneeded": "unneeded", "has-none": "none"},
    }
    assert checked.recipes["wrong-gradient"]["note"].startswith("the gradient on")
    assert "/generated " in checked.recipes["only-written-inputs"]["note"]
    assert checked.recipes["right"]["gradients"] > 0
    assert "Recipes not offered (7)" in checked.output


def test_port_offers_those_that_pass_with_their_conditions(checked):
    found = json.loads(checked.run("port", "torch", "paddle", "--json"))["differences"]
    offered = sorted(one["conditions"] for one in found if one["recipe"])
    assert offered == [
        [],
        ["its gradient does not match"],
        ["not for NaN or infinity"],
        ["only if shape(weight)[0] == shape(weight)[1]"],
    ]
    assert "no recipe: Nothing will do." in [one["why_no_recipe"] for one in found]


def test_recipes_count_in_no_score(checked, project):
    project.write("specs/layer/linear.yaml", SPEC)
    project.run("run", *TARGETS)
    for name in ("matrix.md", "junit.xml"):
        ours, theirs = (one.path / "reports/latest" / name for one in (checked, project))
        assert ours.read_text() == theirs.read_text()


def test_a_withdrawn_recipe_fails_the_gate_until_it_is_accepted(project):
    def run(recipe, status):
        project.write("specs/layer/linear.yaml", with_recipes(layout=RECIPES[recipe]))
        return project.run("run", *TARGETS, status=status)

    run("right", 0)
    project.run("accept")
    assert "the plain spelling differs on no input" in run("unneeded", 0)
    assert "linear: withdrawn" in run("wrong-value", 1)
    project.run("accept")
    assert "Rechecked" in run("wrong-value", 0)
    assert "withdrawn -> offered" in run("right", 1)


@pytest.mark.quick
@pytest.mark.parametrize(("vectors", "changes"), [("avx2", 1), ("avx512f", 0)])
def test_a_failure_on_other_vector_instructions_is_no_change(vectors, changes):
    recipe = RecipeResult("f/recipes/r", "torch", "paddle", "torch.f", "", "", "", "fails")
    run = run_of(targets=[target("paddle", vectors=vectors)], recipes=[CheckedRecipe(recipe)])
    assert len(recipe_changes(run, run.targets[0], Baseline("1.0", vectors={"avx2"}))) == changes


def test_shards_split_the_recipes_and_merge_joins_them(checked):
    for index in (1, 2):
        checked.run("run", *TARGETS, "-k", "recipes/", "--shard", f"{index}/2", "--out", index)
    checked.run("merge", "1", "2", "--out", "both")
    assert 0 < len(checked.read("1")["recipes"]) < len(RECIPES)
    assert checked.read("both")["recipes"] == checked.read()["recipes"]


@pytest.mark.quick
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_closing_recipes_leave_the_digest_of_a_spec_alone(tmp_path, newline):
    def digest(text):
        (tmp_path / "linear.yaml").write_bytes(text.replace("\n", newline).encode())
        return load_specs([tmp_path])[0].digest

    text = with_recipes(a=RECIPES["right"])
    assert digest(text) == digest(SPEC)
    assert digest(text + "summary: One.\n") != digest(text + "summary: Another.\n")


@pytest.mark.quick
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("write:", "wirte:", "did you mean `write`"),
        ("write:", "none: No., write:", "either `write`, or `none`"),
        ("write:", "when: passed(wieght), write:", "did you mean `weight`"),
        ("write:", "holds: x.ndim, write:", "may hold only"),
        ("write:", "covers: produkt, write:", "did you mean `product`"),
        ("weight.T", "torch.t(weight)", "leaves the package paddle"),
        ("from: torch.nn.functional.linear", "from: torch.linear", "no call of the spec"),
        ("write:", "plain: [x + x, x - x], write:", "one for each of the 1"),
        ("torch to paddle", "torch-paddle", "like `torch to paddle`"),
        ("torch to paddle", "torch to padle", "did you mean `paddle`"),
    ],
)
def test_a_mistake_gets_its_line_and_a_remedy(tmp_path, old, new, message):
    text = new.join(with_recipes(a=RECIPES["right"]).rsplit(old, 1))
    (tmp_path / "linear.yaml").write_text(text)
    (problem,) = check_specs([tmp_path / "linear.yaml"])[1]
    assert message in problem.message
    assert new in text.split("\n")[problem.line - 1]
