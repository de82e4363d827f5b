"""Binds one scenario to one program, on one target."""

from harness.claims.spec import Scenario, Spec, Spelling
from harness.model.case import Case
from harness.model.expectation import About
from harness.model.observation import Skipped
from harness.model.program import Program
from harness.model.task import Call
from harness.model.traits import Trait
from harness.model.values import Tensor, Value, dtype_of, items_of, seen_through
from harness.notation.parse import rewritten_as
from harness.oracles.distribution import expects_sample
from harness.programs.build import leave_out, with_state
from harness.programs.syntax import is_in_place
from harness.runner.target import Profile
from harness.sampling.draw import Sample

SEED = 20_240_607  # not 0, which some frameworks take for no seed


def bind(
    spec: Spec, spelling: Spelling, program: Program, scenario: Scenario, profile: Profile
) -> Case:
    """Make the case that runs a scenario through a program. Nobody promises it yet.

    It is skipped if the program cannot express the scenario.
    """
    api = program.api(profile.tensor_class, scenario.inputs)
    case = Case(spelling.case_id(scenario.id), api, None, scenario.expect)
    case.check, case.random = check_of(scenario), is_random(spec, scenario)
    if program.reimplemented:
        case.implementation = "reimplemented"
    try:
        _check_expressible(spelling, program, scenario, profile)
        case.task, case.adaptations = _call(spec, spelling, program, scenario, profile)
    except ValueError as reason:
        case.known_outcome = Skipped(str(reason))
    case.leaves_out = not scenario.inputs.keys() >= set(program.names)
    return case


def scenario_of(sample: Sample, name: str = "") -> Scenario:
    """A generated input, which is about all that was drawn for it and keeps its dtypes."""
    about = frozenset(sample.inputs.keys() - sample.space.fixed.keys())
    return Scenario(name, sample.inputs, about, frozenset(sample.space.data))


def check_of(scenario: Scenario) -> str:
    return "distribution" if expects_sample(scenario.expect) else "spec"


def is_random(spec: Spec, scenario: Scenario) -> bool:
    """Whether the op is random, or this case of it is, as a layer's initial weights are."""
    return Trait.RANDOM in (spec.traits or ()) or expects_sample(scenario.expect)


def _check_expressible(
    spelling: Spelling, program: Program, scenario: Scenario, profile: Profile
) -> None:
    watched = scenario.expect.watched
    if unused := scenario.about.union(watched) - spelling.takes(program):
        raise ValueError(f"`{program.text}` takes no {', '.join(sorted(unused))}")
    if not program.op.function and not program.op.member(scenario.inputs):
        raise ValueError(f"`{program.text}` has no tensor to act on in this case")
    if profile.mode == "eager":
        return
    if watched or program.writes or spelling.state or is_in_place(program.op.name):
        raise ValueError(f"what a call does to its inputs cannot be seen in {profile.mode} mode")
    if program.reimplemented:
        raise ValueError("reimplementations run only in eager mode")


def _call(
    spec: Spec, spelling: Spelling, program: Program, scenario: Scenario, profile: Profile
) -> tuple[Call, tuple[str, ...]]:
    given, expect = scenario.inputs, scenario.expect
    if absent := [name for name in program.names if name not in given]:
        program = leave_out(program, frozenset(absent))
    state = (
        {} if program.reimplemented else _state_to_load(spec, spelling, program, scenario, profile)
    )
    if state:
        if not profile.dialect.copy_into:
            raise ValueError(
                "the adapter cannot load a layer's state: its dialect has no copy_into"
            )
        program = with_state(program, tuple(state.items()), profile.dialect.copy_into)
    inputs = {name: given[name] for name in program.names}
    # Loading is no part of the op, so it is spared the views.
    inputs |= {name: seen_through(given[name]) for name in state.values()}
    adaptations = [f"the result is {program.result} after the call"] if program.result else []
    for name, dtype in spelling.cast.items():
        if name in inputs and _is_adaptable(spec, scenario, name, inputs[name], dtype):
            inputs[name] = rewritten_as(inputs[name], dtype)
            adaptations.append(f"{name} cast to {dtype}")
    whole = any(_is_long(value) for oracle in expect.nested() for value in oracle.values)
    call = Call(program, inputs, expect.concerns(About.MEMORY), whole)
    if is_random(spec, scenario):
        call = call._replace(seed=SEED, sampled=expects_sample(expect))
    return call, tuple(adaptations)


def _state_to_load(
    spec: Spec, spelling: Spelling, program: Program, scenario: Scenario, profile: Profile
) -> dict[str, str]:
    """Attributes with their inputs. Raises ValueError where the layer would hold other values."""
    state, first = {}, spec.spellings.get(spelling.lender or profile.framework)
    for attribute, name in spelling.state.items():
        value = scenario.inputs.get(name)
        if value is None:
            if spelling.name and not (first and name in first.state.values()):
                raise ValueError(f"without {name}, the layer keeps its initial {attribute}")
            continue
        usual = dtype_of(spec.args.get(name)) or "float32"
        if dtype_of(value) != usual and "dtype" not in program.statements[0]:
            raise ValueError(f"the layer is not built in {dtype_of(value)}, the dtype of {name}")
        state[attribute] = name
    return state


def _is_long(value: Value) -> bool:
    return value.is_long if isinstance(value, Tensor) else any(map(_is_long, items_of(value) or ()))


def _is_adaptable(spec: Spec, scenario: Scenario, name: str, value: Value, dtype: str) -> bool:
    """Whether an argument is to be cast to the dtype that a spelling asks for.

    A case about an argument's dtype keeps it, or the cast would hide that.
    """
    own = dtype_of(value)
    usual = dtype_of(spec.args[name]) if name in spec.args else own
    return name not in scenario.recast and own == usual and own not in (None, dtype)
