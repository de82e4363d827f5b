import random

import pytest

from harness.conditions.condition import Situation, parse_condition
from harness.conditions.facts import Fact, Kind, constant, fact_of, left_out
from harness.conditions.truth import Truth
from tests.report.runs import tensor

pytestmark = pytest.mark.quick

NO, UNSEEN, MAYBE, YES = Truth


@pytest.mark.parametrize(
    ("text", "fact", "truth"),
    [
        ("not passed(a)", left_out(constant(1e-5)), YES),
        ("not passed(a)", constant(1e-5), NO),
        ("passed(a)", constant(None), NO),
        ("passed(a)", Fact(is_given=None), MAYBE),
        ("a is None", left_out(constant(0.1)), NO),
        ("max(a) > 0", constant([0, 1]), YES),
        ("max(a) > 0", constant("same"), NO),
        ("max(a) > 0", Fact(), MAYBE),
        ("a == 'same'", Fact(Kind.INT), NO),
        ("a not in ('sum', 'mean')", Fact(Kind.TEXT), MAYBE),
        ("is_int(a)", constant(True), NO),
        ("is_int(a) and a != 1", Fact(Kind.INT), MAYBE),
        ("a == 1", Fact(Kind.INT), UNSEEN),
        ("has_integers(a)", Fact(Kind.TENSOR), UNSEEN),
        ("has_integers(a)", Fact(Kind.TENSOR, dtype="float32"), NO),
        ("min(a) < 0 or passed(a)", Fact(Kind.TENSOR), YES),
        ("min(a) < 0 and passed(a)", Fact(Kind.TENSOR), UNSEEN),
        ("min(a) < 0 and shape(a)[-1] == 2", fact_of(tensor(1, -2)), YES),
        ("has_ties(a)", fact_of(tensor(1, 2)), NO),
        ("kinds(a) == ('int', 'slice')", constant((1, slice(None))), YES),
        ("a * 1000000000000 == 1", constant((1,)), NO),
        ("written() or as_shown()", Fact(), UNSEEN),
    ],
)
def test_what_a_fact_settles(text, fact, truth):
    assert parse_condition(text).holds(Situation({"a": fact}, is_real=False)) is truth


def test_knowing_less_never_turns_the_answer_round():
    chance = random.Random(13)
    atoms = (
        "passed({0})",
        "is_int({0})",
        "{0} == 'same'",
        "max({0}) > 1",
        "{0} is None",
        "ndim({0})",
    )
    values = [0, 2, 1.5, "same", None, (0, 3), True, tensor(0, 3), tensor(1, shape=[])]

    def condition(depth):
        if not depth:
            return chance.choice(atoms).format(chance.choice("ab"))
        joined = chance.choice([" and ", " or "]).join(condition(depth - 1) for _ in "ab")
        return f"{chance.choice(['', 'not '])}({joined})"

    settled = 0
    for _ in range(1500):
        asked = parse_condition(condition(chance.randrange(3)))
        real = {name: fact_of(chance.choice(values)) for name in "ab"}
        seen = {
            name: chance.choice([one, Fact(one.kind), Fact(is_given=None)])
            for name, one in real.items()
        }
        whole, partial = (asked.holds(Situation(facts)) for facts in (real, seen))
        assert whole in (NO, YES)
        assert partial in (whole, UNSEEN, MAYBE), asked.text
        settled += partial is whole
    assert settled > 500


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a.shape", "may hold only"),
        ("2 ** a", "may hold only"),
        ("pased(a)", "did you mean `passed`"),
        ("passed(1)", "one argument's name"),
        ("uses(a)", "in quotes"),
        ("a ==", "is no condition"),
        ("(" * 400, "is no condition"),
        ("a" * 501, "at most 500"),
    ],
)
def test_a_bad_condition_gets_a_remedy(text, message):
    with pytest.raises(ValueError, match=message):
        parse_condition(text)
