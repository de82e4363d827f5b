"""Turns a spec's scenarios into the cases of one target."""

from collections.abc import Iterator

from harness.claims.spec import Scenario, Spec, SpecClaim, Spelling
from harness.model.case import Case
from harness.model.observation import not_run
from harness.model.task import Call, Form
from harness.model.values import Value
from harness.notation.parse import dtype_of, recast
from harness.oracles.expectations import watched_inputs
from harness.programs.parse import leave_out, parse_call
from harness.runner.target import Profile
from harness.worker.adapters import BUILT_IN


def spelling_for(spec: Spec, claim: SpecClaim, profile: Profile) -> Spelling | None:
    """The spec's own call for a framework, or else the one that its adapter offers."""
    spelling = claim.spellings.get(profile.framework)
    if spelling is None and spec.op in profile.calls and claim.spellings == spec.spellings:
        return Spelling((parse_call(profile.calls[spec.op], profile.framework, spec.arguments),))
    return spelling


def api_of(form: Form, profile: Profile) -> str:
    if form.reimplemented:
        return f"reimplemented.{form.function}"
    return f"{profile.tensor_class}.{form.function}" if form.receiver else form.function


def cases_for(
    spec: Spec, spelling: Spelling | None, scenario: Scenario, profile: Profile, mode: str
) -> Iterator[Case]:
    """One case for the real op, and one for a reimplementation. None of them is promised yet."""
    if spelling is None:
        if profile.framework in BUILT_IN:
            known_outcome = not_run("missing", f"the spec names no such op in {profile.framework}")
        else:
            known_outcome = not_run("skipped", "neither the spec nor the adapter gives a call")
        yield Case(scenario.id, "", None, scenario.expect, known_outcome=known_outcome)
        return
    for form in spelling.forms:
        case = Case(scenario.id, api_of(form, profile), None, scenario.expect)
        if form.reimplemented:
            case.implementation = "reimplemented"
        try:
            _check_expressible(form, scenario, mode)
            case.task, case.adaptations = _bind(spec, spelling, form, scenario)
        except ValueError as reason:
            case.known_outcome = not_run("skipped", str(reason))
        yield case


def _check_expressible(form: Form, scenario: Scenario, mode: str) -> None:
    watched = watched_inputs(scenario.expect)
    if unused := scenario.about.union(watched).difference(form.names):
        raise ValueError(f"`{form.text}` takes no {', '.join(sorted(unused))}")
    in_place = form.result or (form.function.endswith("_") and not form.function.endswith("__"))
    if mode != "eager" and (watched or in_place):
        raise ValueError(f"what a call does to its inputs cannot be seen in {mode} mode")
    if mode != "eager" and form.reimplemented:
        raise ValueError("reimplementations run only in eager mode")


def _bind(
    spec: Spec, spelling: Spelling, form: Form, scenario: Scenario
) -> tuple[Call, tuple[str, ...]]:
    given = scenario.inputs
    if absent := [name for name in form.names if name not in given]:
        form = leave_out(form, frozenset(absent))
    inputs = {name: given[name] for name in form.names}
    adaptations = [f"the result is {form.result} after the call"] if form.result else []
    for name, dtype in spelling.cast.items():
        if name in inputs and _is_adaptable(spec, scenario, name, inputs[name], dtype):
            inputs[name] = recast(inputs[name], dtype)
            adaptations.append(f"{name} cast to {dtype}")
    watch_memory = "view_of" in scenario.expect or "copy_of" in scenario.expect
    return Call(form, inputs, watch_memory), tuple(adaptations)


def _is_adaptable(spec: Spec, scenario: Scenario, name: str, value: Value, dtype: str) -> bool:
    """A case about an argument's dtype keeps it: adapting would hide the difference."""
    own = dtype_of(value)
    usual = dtype_of(spec.args[name]) if name in spec.args else own
    return name not in scenario.recast and own == usual and own not in (None, dtype)
