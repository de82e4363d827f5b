"""The `distribution` expectation, and the comparison of random results."""

import json

import numpy as np
import pytest

from harness.divergence import are_unrelated_draws, divergence
from harness.formulas.laws import LAWS
from harness.history.baseline import Entry, Outcome
from harness.history.changes import change_of
from harness.history.diff import diff_targets
from harness.model.encoding import decode_value, encode_value
from harness.model.samples import sampled
from harness.model.values import Tensor
from harness.oracles.registry import decode_expectation, encode_expectation
from harness.oracles.verdict import mismatch
from harness.port.ported import ported_apis
from harness.report.summary import agreement
from tests.report.runs import expecting, result, returned, run_of, target, tensor

pytestmark = pytest.mark.quick

N = 100_000
# Each law with a sampler, which `k` takes a little off it.
DRAWS = {
    "uniform(-1, 3)": lambda r, k: r.uniform(-1, 3 * k, N),
    "uniform_below(0, 1)": lambda r, k: r.random(N) / k,
    "normal(1, 2)": lambda r, k: r.normal(1, 2 * k, N),
    "truncated_normal(0, 1, -1, 2)": lambda r, k: (x := r.normal(0, k, N))[(x > -1) & (x < 2)],
    "log_normal(1, 2)": lambda r, k: r.lognormal(1, 2 * k, N),
    "exponential(4)": lambda r, k: r.exponential(k / 4, N),
    "gamma(0.5, 2)": lambda r, k: r.gamma(0.5, k / 2, N),
    "beta(2, 5)": lambda r, k: r.beta(2 * k, 5, N),
    "cauchy(1, 2)": lambda r, k: 1 + 2 * k * r.standard_cauchy(N),
    "laplace(1, 2)": lambda r, k: r.laplace(1, 2 * k, N),
    "gumbel(1, 2)": lambda r, k: r.gumbel(1, 2 * k, N),
    "logistic(1, 2)": lambda r, k: r.logistic(1, 2 * k, N),
    "student_t(3, 1, 2)": lambda r, k: 1 + 2 * k * r.standard_t(3, N),
    "integers(-2, 100)": lambda r, k: r.integers(-2, int(100 * k), N),
    "binomial(10, 0.3)": lambda r, k: r.binomial(10, 0.3 * k, N),
    "poisson(40)": lambda r, k: r.poisson(40 * k, N),
    "geometric(0.2, 1)": lambda r, k: r.geometric(0.2 * k, N),
    "choice([0, 1 / 0.7], [3, 7])": lambda r, k: (r.random(N) > 0.3 * k) / 0.7,
    "categorical([1, 0, 3])": lambda r, k: 2 * (r.random(N) > 0.25 * k),
    "bernoulli(0.3)": lambda r, k: r.random(N) < 0.3 * k,
}


def sample(array, dtype=None):
    array = array.astype(dtype or ("float32" if array.dtype.kind == "f" else array.dtype))
    return sampled(Tensor(array.dtype.name, array))


def draw(law, seed=0, k=1):
    return sample(DRAWS[law](np.random.default_rng(seed), k))


def miss(law, value, **inputs):
    found = mismatch(expecting(distribution=law).resolve(inputs), returned(value), inputs)
    return found and found.reason


def test_every_law_is_tried():
    assert {text.partition("(")[0] for text in DRAWS} == set(LAWS)


@pytest.mark.parametrize("law", DRAWS)
def test_right_draws_pass_and_nearly_right_ones_fail(law):
    assert [miss(law, draw(law, seed)) for seed in range(5)] == [None] * 5
    assert "of the elements are" in miss(law, draw(law, k=1.2))


@pytest.mark.parametrize("law", ["normal(1, 2)", "uniform(-1, 3)", "choice([0, 1 / 0.7], [3, 7])"])
def test_rounding_to_a_narrow_dtype_is_allowed(law):
    assert miss(law, sample(DRAWS[law](np.random.default_rng(0), 1), "float16")) is None


@pytest.mark.parametrize(
    ("law", "stray"),
    [
        ("uniform_below(0, 1)", 1),
        ("uniform(-1, 3)", -1.001),
        ("normal(1, 2)", np.nan),
        ("normal(1, 2)", np.inf),
        ("integers(-2, 100)", 100),
        ("categorical([1, 0, 3])", 1),
        ("binomial(10, 0.3)", 2.5),
    ],
)
def test_one_impossible_element_fails(law, stray):
    array = np.append(DRAWS[law](np.random.default_rng(0), 1), stray)
    assert "cannot be drawn" in miss(law, sample(array))


def test_a_few_elements_settle_nothing():
    assert "1,000" in miss("normal(0, 1)", tensor(0.0, 1.0))


def test_parameters_come_from_the_case():
    x = Tensor.filled("float32", [4, N], 1.0)
    assert miss("normal(x, sqrt(x.shape[0]))", draw("normal(1, 2)"), x=x) is None


@pytest.mark.parametrize(
    ("law", "message"),
    [
        ("norml(0, 1)", "did you mean `normal`"),
        ("normal(0)", r"normal\(mean, std\)"),
        ("normal", "in order"),
        ("normal(0, std)", "unknown name `std`"),
        ("normal(0, -1)", "std > 0"),
        ("normal(x, 1)", "pick one number"),
    ],
)
def test_mistakes(law, message):
    with pytest.raises(ValueError, match=message):
        expecting(distribution=law).resolve({"x": tensor(1.0, 2.0)})


@pytest.mark.parametrize("law", ["normal(1, 2)", "choice([0, 1 / 0.7], [3, 7])"])
def test_a_stored_sample_is_small_and_can_be_judged_again(law):
    text = json.dumps(encode_value(draw(law, k=1.2)))
    expect = expecting(distribution=law).resolve({})
    stored = decode_expectation(json.loads(json.dumps(encode_expectation(expect))))
    assert len(text) < 1500
    assert stored == expect
    assert mismatch(stored, returned(decode_value(json.loads(text))), {})


def pair(first, second, verdict="differs"):
    return [
        result(on=name, verdict=verdict, observed=returned(value), random=True)
        for name, value in (("torch", first), ("paddle", second))
    ]


@pytest.mark.parametrize("law", sorted(DRAWS.keys() - {"truncated_normal(0, 1, -1, 2)"}))
def test_two_samples_are_compared_by_distribution(law):
    same = pair(draw(law), draw(law, seed=1))
    assert divergence(*same) is None
    assert not are_unrelated_draws(*same)
    other = pair(draw(law), draw(law, seed=1, k=2))
    assert divergence(*other).kind == divergence(*other[::-1]).kind == "silent"


@pytest.mark.parametrize(("second", "alike"), [(tensor(0.25), 1), (tensor(0.75), 0)])
def test_draws_are_not_alike_by_dtype_and_shape(second, alike):
    run = run_of(*pair(tensor(0.25), second, "pass"))
    (op,) = ported_apis(run, *run.targets)
    diff = diff_targets(run, run.targets[0], run, run.targets[1])
    assert (op.differences, op.alike, op.uncompared) == ([], alike, 1 - alike)
    assert (diff.changed, diff.unchanged, diff.uncompared) == (False, alike, 1 - alike)
    assert sum(found.compared for found in agreement(run).values()) == 2 * alike


def change(before, verdict, value):
    now = result(verdict=verdict, observed=returned(value), random=True, check="distribution")
    return change_of(now, target("torch"), Entry({"": before}))


def test_the_baseline_ignores_another_draw_and_notices_another_distribution():
    law = "normal(1, 2)"
    accepted = Outcome("differs", returned(draw(law)), unstable=True)
    assert change(accepted, "differs", draw(law, seed=1)) is None
    assert change(accepted, "differs", draw(law, k=2)).kind == "changed"
    assert change(Outcome("pass", unstable=True), "violation", draw(law)).kind == "new"
