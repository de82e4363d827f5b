"""Turns a claim's scenarios into the cases of one target, in each spelling of the op."""

import dataclasses
import functools
from collections.abc import Iterator

from harness.claims.binding import bind, check_of
from harness.claims.calls import other_spellings, plain_spelling, spelling_for
from harness.claims.controls import Controls
from harness.claims.spec import GeneratedCase, Scenario, Spec, SpecClaim, Spelling
from harness.claims.worked import as_value, is_worked_out, outputs_for
from harness.model.case import Case
from harness.model.expectation import About, Expectation
from harness.model.observation import Missing, Observation, Returned, Skipped
from harness.model.program import Program
from harness.model.task import Call
from harness.oracles.overwrites import Overwrites
from harness.oracles.verdict import mismatch
from harness.runner.target import Profile
from harness.worker.adapters import BUILT_IN


def api_of(spec: Spec, program: Program, profile: Profile) -> str:
    """The API that a program runs on the spec's valid call."""
    return program.api(profile.tensor_class, spec.args)


class ClaimCases:
    """Makes the cases of one claim for one target. Raises ValueError for an adapter's bad call."""

    def __init__(self, spec: Spec, claim: SpecClaim, profile: Profile, controls: Controls) -> None:
        self._spec, self._claim, self._profile, self._controls = spec, claim, profile, controls
        self._usual = spelling_for(spec, claim, profile)
        self._others = other_spellings(spec, claim, profile)

    @property
    def programs(self) -> list[Program]:
        """The claim's programs that call the framework's own ops."""
        spellings = filter(None, [self._usual, *self._others])
        return [p for spelling in spellings for p in spelling.programs if not p.reimplemented]

    @property
    def borrowed(self) -> set[Program]:
        """The programs that were written for another framework."""
        spellings = filter(None, [self._usual, *self._others])
        return {program for one in spellings if one.lender for program in one.programs}

    @property
    def real_spellings(self) -> list[tuple[Spelling, Program]]:
        spellings = filter(None, [self._usual, *self._others]) if self._usual else ()
        return [(one, p) for one in spellings for p in one.programs if not p.reimplemented]

    def absent(self, case: GeneratedCase) -> Case:
        """A generated case on a target that has no op of its own to try."""
        return Case(case.id, "", None, check=self._claim.check, known_outcome=self._absence())

    def of(self, scenario: Scenario) -> Iterator[tuple[Program | None, Case]]:
        """A scenario's cases with their programs: one for each spelling and reimplementation.

        None of them is promised yet.
        """
        if self._usual is None:
            absent = Case(scenario.id, "", None, scenario.expect, known_outcome=self._absence())
            yield None, dataclasses.replace(absent, check=check_of(scenario))
            yield from ((None, case) for case in self._by_formula(scenario))
            return
        for spelling in (self._usual, *self._others):
            for program in spelling.programs:
                if spelling.name:
                    case = self._in_other_spelling(spelling, program, scenario, self._usual)
                else:
                    case = bind(self._spec, spelling, program, scenario, self._profile)
                case.controls = functools.partial(self._control_calls, spelling, program, scenario)
                yield program, case

    def _by_formula(self, scenario: Scenario) -> Iterator[Case]:
        """Where numpy lacks an op, the formula stands in for it on the written cases."""
        check = self._claim.formula
        is_plain = not scenario.expect.concerns(About.INPUTS) and not scenario.expect.concerns(
            About.MEMORY
        )
        if check and self._profile.framework == "numpy" and is_plain and is_worked_out(scenario):
            value = as_value(outputs_for(check, scenario.inputs), scenario.inputs)
            case = Case(scenario.id, f"reimplemented.{self._spec.op}", None, scenario.expect)
            case.implementation, case.known_outcome = "reimplemented", Returned(value)
            case.adaptations = (f"computed by the formula {check.formula.text}",)
            # A formula says nothing about dtypes.
            if not mismatch(scenario.expect, case.known_outcome, scenario.inputs):
                yield case

    def _absence(self) -> Observation:
        if self._profile.framework in BUILT_IN:
            return Missing(f"the spec names no such op in {self._profile.framework}")
        return Skipped("neither the spec nor the adapter gives a call")

    def _in_other_spelling(
        self, spelling: Spelling, program: Program, scenario: Scenario, usual: Spelling
    ) -> Case:
        """Bind a spelling, without what the claim says of an input that only it overwrites."""
        overwritten = self._overwritten(program)
        kept = (
            one for one in scenario.expect if overwritten.isdisjoint(Expectation((one,)).watched)
        )
        expect = Expectation(tuple(kept)) if overwritten else scenario.expect
        # Python lets `x += y` make a new object, and a call that returns x needs no check.
        claims_result = expect.concerns(About.RESULT) and not program.op.name.endswith("__")
        if claims_result and len(overwritten) == 1 and program.value not in overwritten:
            expect = Expectation.of(*expect, Overwrites(*overwritten))
        bound = dataclasses.replace(scenario, expect=expect)
        case = bind(self._spec, spelling, program, bound, self._profile)
        if scenario.expect and not expect:
            case.expect = scenario.expect
            case.known_outcome = Skipped(f"this spelling overwrites {min(overwritten)}")
        case.in_place = min(overwritten, default=None)
        passed = usual.takes(usual.programs[0]).intersection(scenario.inputs)
        case.ignores = tuple(sorted(passed - spelling.takes(program)))
        return case

    def _overwritten(self, program: Program) -> frozenset[str]:
        """The inputs that a program writes to, and the usual spelling does not."""
        assert self._usual
        return program.writes - self._usual.programs[0].writes

    def _control_calls(
        self, spelling: Spelling, program: Program, scenario: Scenario
    ) -> list[Call]:
        own = plain_spelling(self._spec, self._profile)
        plainest = own if own and own.programs[0].op.name == program.op.name else None
        if scenario.expect.expects_error:
            framework = spelling.lender or self._profile.framework
            controls = self._controls.with_rule_kept(self._claim, scenario, framework)
            if not controls and plainest and self._usual != plainest:
                # It is the claim's own call that breaks the rule.
                spelling, program = plainest, plainest.programs[0]
                controls = [Scenario(scenario.id, self._spec.args)]
        elif spelling.name and self._usual and self._overwritten(program):
            # The usual spelling tells whether the input can hold the result.
            spelling, program = self._usual, self._usual.programs[0]
            controls = [Scenario(scenario.id, scenario.inputs, recast=scenario.recast)]
        else:
            # The plainest call of the same API tells whether it has a kernel for these dtypes.
            if plainest:
                spelling, program = plainest, plainest.programs[0]
            controls = [self._controls.in_same_dtypes(scenario)]
        tasks = (bind(self._spec, spelling, program, one, self._profile).task for one in controls)
        return [task for task in tasks if isinstance(task, Call)]
