from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.claims.spec import Spec
from harness.explore.anomalies import Anomaly, Side
from harness.explore.groups import group_hits
from harness.explore.seed_call import Hit, SeedCall
from harness.inputs.mutation import Mutation

pytestmark = pytest.mark.quick


def hit(target="torch", op="tril", symptom="crash", kinds=("nan",), api=None, sides=(), known=None):
    mutations = tuple(Mutation("x", kind, kind, lambda _, k=kind: {"x": k}) for kind in kinds)
    seed_call = SeedCall(op, Spec(Path(), op, "", {}, frozenset(), {}, []), {"x": 0}, [])
    variant = SimpleNamespace(target=target, api=api or f"{target}.{op}", main=api is None)
    others = tuple(name for side in sides for name in side if target not in side)
    anomaly = Anomaly(symptom, None, others, tuple(Side(names, "") for names in sides))
    result = SimpleNamespace(verdict="undocumented")
    return Hit(seed_call, variant, {"x": 0}, mutations, anomaly, result, known=known)


def rows(*hits):
    return [group.key.row for group in group_hits(hits)]


@pytest.mark.parametrize(
    ("other", "row"),
    [
        ({"target": "paddle"}, "tril/paddle-crash-non-finite"),
        ({"op": "triu"}, "triu/torch-crash-non-finite"),
        ({"symptom": "unstable"}, "tril/torch-unstable-non-finite"),
        ({"kinds": ["huge"]}, "tril/torch-crash-extreme-value"),
    ],
)
def test_each_part_of_the_key_keeps_hits_apart(other, row):
    assert set(rows(hit(), hit(**other))) == {"tril/torch-crash-non-finite", row}


def test_a_row_holds_the_plainest_hit_for_each_api_and_kind():
    plain, method, infinite = hit(), hit(api="torch.Tensor.tril_"), hit(kinds=["infinity"])
    (group,) = group_hits([hit(kinds=["dtype", "nan"]), method, plain, infinite])
    assert group.hits == [plain, infinite, method]


def test_a_symptom_that_any_input_shows_has_no_cause():
    hits = (hit(symptom="changes-input", kinds=[kind]) for kind in ("nan", "zero"))
    assert rows(*hits) == ["tril/torch-changes-input"]


def test_a_dispute_is_one_case_and_names_no_target():
    sides = [("numpy", "torch"), ("paddle", "mindspore")]
    (group,) = group_hits(hit(name, symptom="value", sides=sides) for name in sides[1])
    assert (group.key.row, len(group.hits)) == ("tril/disputed-value-non-finite", 1)


def test_news_comes_first_and_then_the_worst():
    assert rows(hit(op="a", known="a/claim"), hit(op="b", symptom="hang"), hit(op="c")) == [
        "c/torch-crash-non-finite",
        "b/torch-hang-non-finite",
        "a/torch-crash-non-finite",
    ]
