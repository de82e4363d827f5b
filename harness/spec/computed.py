"""Gives the cases of a `computed` claim the values of the op's formula. Raises ValueError."""

from collections.abc import Iterable

from harness.claims import worked
from harness.claims.spec import FormulaCheck, Scenario, SpecClaim
from harness.formulas.formula import FormulaError, Undefined
from harness.model.dtypes import precision_of
from harness.model.expectation import NO_EXPECTATION, Expectation
from harness.model.values import Value, dtype_of, items_of, map_leaves
from harness.oracles.close import Close
from harness.oracles.distribution import expects_sample
from harness.oracles.outputs import Outputs


def formula_for(claim: SpecClaim, claims: Iterable[SpecClaim]) -> FormulaCheck:
    """The formula of the same calls, by preference one that the claim's frameworks all promise.

    Where the docs give different formulas, a dtype list must not be held to another framework's.
    """
    candidates = [
        (not other.citations.keys() >= claim.citations.keys(), other.formula)
        for other in [claim, *claims]
        if other.formula
        if all(_is_same_call(claim, other, framework) for framework in claim.citations)
    ]
    if not candidates:
        remedy = "write the result out under `expect`, or add `computed: false`"
        raise ValueError(f"no claim with these calls has a formula to give the values; {remedy}")
    return min(candidates, key=lambda candidate: candidate[0])[1]


def _is_same_call(claim: SpecClaim, other: SpecClaim, framework: str) -> bool:
    ours, theirs = (one.spellings.get(framework) for one in (claim, other))
    return bool(ours and theirs and ours.programs[0].op.name == theirs.programs[0].op.name)


def lacks_values(scenario: Scenario) -> bool:
    expect = scenario.expect
    return not (worked.is_worked_out(scenario) or expect.expects_error or expects_sample(expect))


def add_values(scenario: Scenario, check: FormulaCheck) -> None:
    # Of several float dtypes, any may be the result's, so the values are rounded to none of them.
    precisions = {precision_of(dtype_of(one)) for one in scenario.inputs.values()} - {None}
    rounded_like = scenario.inputs if len(precisions) < 2 else {}
    try:
        value = worked.as_value(worked.outputs_for(check, scenario.inputs), rounded_like)
    except (Undefined, FormulaError) as error:
        raise ValueError(f"the formula fails on this case ({error}); change the inputs") from None
    value = map_leaves(value, worked.in_any_dtype)
    outputs = items_of(value)
    if outputs is None or all(one is not None for one in outputs):
        scenario.expect = Expectation.of(*scenario.expect, Close(value))
    else:
        written = scenario.expect.find(Outputs)
        parts = written.parts if written else [NO_EXPECTATION] * len(outputs)
        each = tuple(_with_value(*pair) for pair in zip(parts, outputs, strict=True))
        scenario.expect = Expectation.of(*scenario.expect, Outputs(each))


def _with_value(expect: Expectation, value: Value) -> Expectation:
    return expect if value is None else Expectation.of(*expect, Close(value))
