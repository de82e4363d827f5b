"""The inputs that an op's recipes are tried on: its written cases, and generated ones."""

import contextlib
import itertools
from collections.abc import Iterator

from harness.claims.binding import scenario_of
from harness.claims.spec import FormulaCheck, Scenario, Spec, SpecClaim
from harness.formulas.formula import FormulaError, Undefined
from harness.sampling.blueprint import Blueprint
from harness.sampling.draw import draw
from harness.sampling.plan import Plan


def written_inputs(spec: Spec) -> list[Scenario]:
    """The spec's valid call, then every case."""
    return [Scenario(f"{spec.op}/args", spec.args), *(s for c in spec.claims for s in c.scenarios)]


def generated_inputs(spec: Spec, source: str, thorough: bool) -> list[Scenario]:
    """Inputs from the domains of the formulas that the source framework promises."""
    claims = [claim for claim in spec.claims if claim.formula]
    promised = [claim for claim in claims if source in claim.citations]
    return [one for claim in promised or claims for one in _drawn(claim, source, thorough)]


def _drawn(claim: SpecClaim, source: str, thorough: bool) -> Iterator[Scenario]:
    check = claim.formula
    assert check
    for blueprint in _blueprints(check, thorough):
        # The formula's own results report a mistake in its domains.
        with contextlib.suppress(Undefined, FormulaError):
            sample = draw(check.space, blueprint, check.main_dtype)
            if not sample.is_excluded(source):
                yield scenario_of(sample, f"{claim.id}/generated {blueprint.name}")


def _blueprints(check: FormulaCheck, thorough: bool) -> Iterator[Blueprint]:
    plan, dtype = Plan(check.space), check.main_dtype
    if thorough:
        rest = (one for one in plan.forward(dtype, True) if not one.is_threaded)
        return itertools.chain(plan.first(), rest)
    return itertools.chain(plan.first(), plan.each_option(), plan.few(dtype))


def differentiated(spec: Spec) -> set[str]:
    """The arguments whose gradients the spec's formulas check."""
    return {name for claim in spec.claims if claim.formula for name in claim.formula.differentiated}
