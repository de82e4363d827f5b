"""The valid calls to start from for APIs with no spec: those in their examples."""

import ast
import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.catalog.apis import Api
from harness.catalog.examples import ExampleRuns, run_examples_of
from harness.catalog.traits import guess_traits, reaches_outside
from harness.claims.spec import Spec, Spelling
from harness.engine import Engine
from harness.explore.made_up import made_up_calls
from harness.explore.seed_call import SeedCall, Variant
from harness.explore.skips import MAX_ELEMENTS, Skip, Why, why_no_valid_call
from harness.explore.variants import Catalog, in_place_form
from harness.inputs.tensors import all_tensors, cropped, listed, map_tensors, size_of
from harness.model.observation import Observation, Returned
from harness.model.task import Call, Routine
from harness.model.values import Inputs, Tensor, fingerprint, leaves, number_of
from harness.notation.parse import parse_value
from harness.programs.flat import with_input
from harness.rounds import observe, observe_alone
from harness.runner.worker import Worker

_CROPS = (4, 8)


def seed_calls_of_examples(
    engine: Engine, worker: Worker, apis: Sequence[Api], catalog: Catalog, make_up: bool
) -> tuple[list[SeedCall], list[Skip]]:
    """A seed call for each API that computes a tensor or with one, and a reason for each other.

    With `make_up`, an API whose examples give no call is tried on made-up arguments.
    """
    target = worker.target.name
    barred = {api.name: why for api in apis if (why := _why_barred(api))}
    apis = [api for api in apis if api.name not in barred]
    examples = run_examples_of(engine, worker, apis)
    options = [(api, call) for api in apis for call in _options(api, examples[api.name].valid)]
    calls: dict[str, Call] = {}
    observations = observe(engine, worker, [call for _, call in options])
    for (api, call), observed in zip(options, observations, strict=True):
        if _computes(call, observed):
            calls.setdefault(api.name, call)
    for api in apis if make_up else ():
        if api.name not in calls and (made := _made_up_call(engine, worker, api)):
            calls[api.name] = made
    barred |= {api.name: _why_not(api, examples[api.name]) for api in apis if api.name not in calls}
    return (
        [_seed_call(worker, api, calls[api.name], catalog) for api in apis if api.name in calls],
        [Skip(target, name, *why) for name, why in barred.items()],
    )


def _why_barred(api: Api) -> tuple[Why, str] | None:
    if sign := reaches_outside(api):
        return Why.OUTSIDE, sign
    return None if api.callable else (Why.NOT_CALLABLE, "")


def _why_not(api: Api, examples: ExampleRuns) -> tuple[Why, str]:
    if not examples.valid:
        return why_no_valid_call(api, examples)
    computes = any(_computes(call, observed) for call, observed in examples.replays)
    is_large = any(size_of(call.inputs) > MAX_ELEMENTS for call in examples.valid)
    if is_large and computes:
        return Why.TOO_LARGE, "and it fails when cut down"
    return (Why.NO_RETURN, "when it is made again") if computes else (Why.NO_TENSORS, "")


def _made_up_call(engine: Engine, worker: Worker, api: Api) -> Call | None:
    """The first made-up call that computes. No example vouches for it, so it is sandboxed."""
    for call in made_up_calls(api):
        routine = Routine("harness.worker.catalog.example:call_isolated", {"call": call})
        (observed,) = observe_alone(engine, worker, [routine])
        if _computes(call, observed):
            return call
    return None


def _seed_call(worker: Worker, api: Api, call: Call, catalog: Catalog) -> SeedCall:
    variant = Variant(worker, Spelling((call.program,)), api.name, guess_traits(api.name, api))
    spec = Spec(Path(), api.name, "", call.inputs, frozenset(call.inputs), {}, [])
    twin = in_place_form(variant, catalog)
    variants = [variant, twin] if twin else [variant]
    return SeedCall(api.name, spec, call.inputs, variants, from_spec=False)


def _options(api: Api, calls: list[Call]) -> Iterator[Call]:
    """Forms of an example's call, best first: small, and with as many arguments as there are."""
    calls = [_with_arrays(api, call) for call in calls]
    calls.sort(key=lambda call: (not all_tensors(call.inputs), -len(call.inputs)))
    for call in calls[:2]:
        smaller = [_at_most(call.inputs, length) for length in _CROPS]
        for inputs in {fingerprint(inputs): inputs for inputs in [*smaller, call.inputs]}.values():
            if size_of(inputs) <= MAX_ELEMENTS:
                fuller = _with_defaults(api, Call(call.program, inputs))
                yield from [fuller] if len(fuller.inputs) > len(inputs) else []
                yield Call(call.program, inputs)


def _at_most(inputs: Inputs, length: int) -> Inputs:
    def crop(value: Tensor) -> Tensor:
        for axis, own in enumerate(value.shape):
            value = cropped(value, axis, range(length)) if own > length else value
        return value

    return {name: map_tensors(value, crop) for name, value in inputs.items()}


def _with_arrays(api: Api, call: Call) -> Call:
    """The call with tensors for the lists and numbers that it passes for documented arrays."""
    inputs = dict(call.inputs)
    for name in {name for e in api.doc.args if "array" in e.type for name in e.names} & set(inputs):
        numbers = list(leaves(inputs[name]))
        if all(type(number) in (int, float) for number in numbers):
            dtype = "int64" if all(type(number) is int for number in numbers) else "float64"
            with contextlib.suppress(ValueError):  # ragged
                inputs[name] = parse_value({dtype: inputs[name]})
    return Call(call.program, inputs)


def _with_defaults(api: Api, call: Call) -> Call:
    """The call with its numeric defaults passed too, so that they get mutated like the rest."""
    for parameter in api.parameters or ():
        if parameter.name not in call.inputs and parameter.kind in ("either", "keyword"):
            with contextlib.suppress(ValueError, SyntaxError):
                if type(default := ast.literal_eval(parameter.default or "")) in (int, float):
                    call = with_input(call, parameter.name, default)
    return call


def _computes(call: Call, observed: Observation) -> bool:
    """Whether a call computes with tensors, unlike one that reads or sets global state."""
    if not isinstance(observed, Returned):
        return False
    results = list(leaves(observed.value))
    if any(map(listed, results)) or observed.changed:
        return True
    return bool(all_tensors(call.inputs)) and any(number_of(leaf) is not None for leaf in results)
