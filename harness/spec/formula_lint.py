"""Tries a claim's formula with no framework: on the written cases, and on plain inputs."""

from collections.abc import Iterator

import numpy as np

from harness.claims import worked
from harness.claims.spec import GENERATED, FormulaCheck, SpecClaim
from harness.formulas.derivative import Slot
from harness.formulas.formula import FormulaError, Undefined
from harness.sampling.draw import Sample, draw
from harness.sampling.plan import Plan

Complaint = tuple[tuple[str, ...], str]  # a place below the claim, and what is wrong there


def formula_mistakes(row: SpecClaim, check: FormulaCheck) -> Iterator[Complaint]:
    for scenario in row.scenarios:
        name = scenario.name
        if name == GENERATED:
            yield ("cases", name), f"the formula's own results are named `{name}`; rename the case"
        if not worked.is_worked_out(scenario):
            continue
        try:
            value = worked.as_value(worked.outputs_for(check, scenario.inputs), scenario.inputs)
            missed = next(worked.disagreements(scenario.expect, value, scenario.inputs), None)
        except (Undefined, FormulaError) as error:
            yield ("formula",), f"the formula fails on case `{name}` ({error}); correct it"
        except ValueError as error:
            yield ("cases", name), str(error)
        else:
            if missed:
                remedy = "reread the docs, and correct the one that is wrong"
                yield ("cases", name), f"the formula misses this case: its {missed}; {remedy}"
    if not any(map(worked.is_worked_out, row.scenarios)):
        remedy = "add one that expects `close` or `equals`, worked out by hand"
        yield ("formula",), f"no written case checks the formula; {remedy}"
    yield from _on_plain_inputs(check)


def _on_plain_inputs(check: FormulaCheck) -> Iterator[Complaint]:
    reasons = []
    for blueprint in Plan(check.space).first():
        place = "inputs"
        try:
            sample = draw(check.space, blueprint, check.main_dtype)
            for framework in check.space.excludes:
                sample.is_excluded(framework)
            place = "formula"
            with np.errstate(all="ignore"):
                check.formula(sample.operands)
                if check.formula.is_elementwise and not _acts_by_element(check, sample):
                    yield (place,), "the formula mixes elements; remove `elementwise` from `traits`"
        except FormulaError as error:
            yield (place,), f"it fails on a plain input ({error}); correct it"
            return
        except Undefined as error:
            reasons.append((place, error))
    if len(reasons) > 1:
        place, reason = reasons[0]
        yield (place,), f"there is no value for a plain input ({reason}); correct the domains"


def _acts_by_element(check: FormulaCheck, sample: Sample) -> bool:
    """Whether an input's first element reaches only the first element of each output."""
    before = check.formula(sample.operands).arrays
    for slot in map(Slot, check.space.data):
        array = slot.of(sample.operands)
        if (
            not isinstance(array, np.ndarray)
            or array.shape != sample.blueprint.free
            or not array.size
        ):
            continue
        moved = np.array(array)
        moved.flat[0] = moved.flat[-1]
        after = check.formula(slot.replaced(sample.operands, moved)).arrays
        for one, other in zip(before, after, strict=False):
            if one is None or other is None:
                continue
            if one.shape != array.shape or not np.array_equal(
                one.flat[1:], other.flat[1:], equal_nan=True
            ):
                return False
    return True
