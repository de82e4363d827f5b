"""A spec's formulas as the explorer's source of right answers."""

from collections.abc import Iterator
from typing import NamedTuple

from harness.claims.spec import FormulaCheck, Spec, SpecClaim
from harness.compare.precision import COARSEST_FIRST
from harness.explore.membership import sample_of
from harness.explore.seed_call import Variant
from harness.formulas.formula import FormulaError, Undefined
from harness.formulas.reference import Reference
from harness.model.dtypes import ITEM_SIZES, precision_of
from harness.model.expectation import Oracle
from harness.model.observation import value_of
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.model.values import DType, Inputs
from harness.oracles.formula import FollowsFormula
from harness.sampling.draw import Sample


class Binding(NamedTuple):
    """A claim's formula on an input that lies in its domains."""

    check: FormulaCheck
    sample: Sample
    reference: Reference


class Formulas:
    """What a spec's formulas say of one input. Each is evaluated at most once."""

    def __init__(self, spec: Spec, inputs: Inputs) -> None:
        self._spec, self._inputs = spec, inputs
        self._bindings: dict[str, Binding | None] = {}

    def binding(self, variant: Variant) -> Iterator[Binding]:
        """The formulas that the variant's own docs promise for this input."""
        framework = variant.worker.profile.framework
        for claim in self._spec.claims:
            if claim.formula and _is_about(claim, variant, self._inputs):
                if claim.id not in self._bindings:
                    self._bindings[claim.id] = _bind(claim.formula, self._inputs)
                found = self._bindings[claim.id]
                if found and not _is_excluded(found.sample, framework):
                    yield found

    def __call__(self, variant: Variant, result: Result) -> Oracle | None:
        """The formula that a result plainly misses, if any. Lost digits are left to `run`."""
        for check, sample, reference in self.binding(variant):
            if variant.program.writes and not precision_of(sample.dtype):
                continue  # in place, whole numbers cannot be promoted
            fault = reference.compare(value_of(result.observed)).fault
            if fault and fault.symptom is Symptom.WRONG_VALUE:
                text = f"the formula {check.formula.text}"
                return FollowsFormula(text, reference.shown(), fault.symptom, fault.miss, fault)
        return None


def _is_about(claim: SpecClaim, variant: Variant, inputs: Inputs) -> bool:
    """Whether the claim cites the variant's framework, and its call passes all of the inputs.

    A mere namesake has docs of its own.
    """
    framework = variant.worker.profile.framework
    if framework not in claim.citations or framework not in claim.spellings:
        return False
    spellings = [claim.spellings[framework], *claim.also.get(framework, ())]
    texts = {program.text for spelling in spellings for program in spelling.programs}
    is_its_call = (variant.out_of_place or variant).program.text in texts
    return is_its_call and inputs.keys() <= variant.spelling.takes(variant.program)


def _bind(check: FormulaCheck, inputs: Inputs) -> Binding | None:
    if (sample := sample_of(check, inputs)) is None:
        return None
    formula = check.formula
    operands = {n: one for n, one in sample.operands.items() if n in formula.expression.names}
    asked = (value.name for value in inputs.values() if isinstance(value, DType))
    floats = filter(None, map(precision_of, [sample.dtype, *asked]))
    otherwise = "float16" if ITEM_SIZES[sample.dtype] == 1 else "float32"
    try:
        reference = Reference(
            formula,
            dict(sorted(operands.items())),
            sample.dtype,
            min(floats, key=COARSEST_FIRST.index, default=otherwise),
            formula.is_elementwise,
            sample.promises_nan or formula.is_arithmetic(operands),
            is_extreme=True,
            may_saturate=formula.may_saturate,
        )
    except (Undefined, FormulaError):
        return None
    return Binding(check, sample, reference)


def _is_excluded(sample: Sample, framework: str) -> bool:
    try:
        return sample.is_excluded(framework)
    except FormulaError:
        return True
