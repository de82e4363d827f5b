"""The valid calls that doc examples make, as calls whose inputs bear their parameters' names.

That of a layer builds it and calls it, as in `torch.nn.Softmax(dim=dim)(input)`.
"""

import keyword
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.catalog.apis import Api, look_up
from harness.catalog.script import Script, scripts_of
from harness.docs.signature import Parameter, parse_signature
from harness.engine import Engine
from harness.model.example_run import ExampleRun, RecordedCall
from harness.model.observation import (
    Crashed,
    Inspected,
    Observation,
    Returned,
)
from harness.model.task import Call
from harness.model.values import (
    Inputs,
    Tensor,
)
from harness.programs.flat import FlatCall, without_input
from harness.rounds import observe, observe_alone
from harness.runner.worker import Worker


@dataclass
class ExampleRuns:
    """An API's examples, run once, and what came of the calls that they made to it."""

    runs: list[tuple[Script, Observation | None]] = field(default_factory=list)
    replays: list[tuple[Call, Observation]] = field(default_factory=list)

    @property
    def valid(self) -> list[Call]:
        return [call for call, observed in self.replays if isinstance(observed, Returned)]


def steps_of(run: Observation | None) -> ExampleRun | None:
    """What an example did, where its process lived to tell."""
    return run.data if isinstance(run, Inspected) else None


def valid_calls(engine: Engine, worker: Worker, apis: Sequence[Api]) -> dict[str, list[Call]]:
    """By API, the calls from its examples that also return when made alone. May be empty."""
    return {name: found.valid for name, found in run_examples_of(engine, worker, apis).items()}


def run_examples_of(
    engine: Engine, worker: Worker, apis: Sequence[Api], classes: bool = False
) -> dict[str, ExampleRuns]:
    """Run the APIs' examples, and replay their calls: with `classes`, those of constructors too."""
    example_runs = {api.name: ExampleRuns() for api in apis}
    device = worker.target.device
    scripts = [(api, script) for api in apis for script in scripts_of(api.name, api.doc, device)]
    with_examples = {api.name for api, _ in scripts}
    scripts += _borrowed(engine, worker, [api for api in apis if api.name not in with_examples])
    runs = run_scripts(engine, worker, [script for _, script in scripts])
    calls: list[tuple[str, Call]] = []
    for (api, script), run in zip(scripts, runs, strict=True):
        if script.api == api.name:
            example_runs[api.name].runs.append((script, run))
        finished = steps_of(run)
        made = finished.calls if finished and (classes or api.kind != "class") else []
        wanted = [call for call in made if call.own] or made
        own = [call for one in wanted if (call := _call(api, one, worker.profile.tensor_class))]
        if own and api.kind == "class" and (plain := _without_options(api, own[0])):
            own.insert(0, plain)
        calls += [(api.name, call) for call in own]
    replays = observe(engine, worker, [call for _, call in calls])
    for (name, call), observed in zip(calls, replays, strict=True):
        example_runs[name].replays.append((call, observed))
    return example_runs


def _borrowed(engine: Engine, worker: Worker, apis: Sequence[Api]) -> list[tuple[Api, Script]]:
    """The examples that methods borrow, each with its method.

    A method with no example takes those of the function that its docs refer the reader to.
    """
    lenders = {}
    for api in apis:
        owner, _, method = api.name.rpartition(".")
        name = f"{worker.profile.framework}.{method}"
        is_of_tensors = api.kind == "method" and owner == worker.profile.tensor_class
        if is_of_tensors and re.search(rf"{re.escape(name)}\b", api.docstring):
            lenders[name] = api
    return [
        (lenders[name], script)
        for name, lender in look_up(engine, worker, lenders).items()
        if isinstance(lender, Api)
        for script in scripts_of(name, lender.doc, worker.target.device)
    ]


def run_scripts(
    engine: Engine, worker: Worker, scripts: Sequence[Script]
) -> list[Observation | None]:
    """Run each example in a process of its own, and return what was observed.

    The observation is None for a script that does not run here.
    """
    running = [script for script in scripts if not script.not_run]
    runs = observe_alone(engine, worker, [script.routine(record=True) for script in running])
    # Recording arguments can itself kill the process, so a crash must recur without recording.
    died = [at for at, run in enumerate(runs) if isinstance(run, Crashed)]
    again = observe_alone(engine, worker, [running[at].routine() for at in died])
    for at, run in zip(died, again, strict=True):
        runs[at] = run
    in_order = iter(runs)
    return [None if script.not_run else next(in_order) for script in scripts]


def _call(api: Api, recorded: RecordedCall, tensor_class: str) -> Call | None:
    if recorded.positional is None:
        return None
    values, keywords = recorded.positional, recorded.keywords
    owner, _, method = api.name.rpartition(".")
    is_method = api.kind == "method"
    if is_method and (owner != tensor_class or not values or not isinstance(values[0], Tensor)):
        return None
    operands = _operands(api, recorded.applied)
    if operands is None:
        return None
    names = _positional_names(api, len(values), keywords)
    used = [*names, *keywords, *operands]
    if not all(name.isidentifier() and not keyword.iskeyword(name) for name in used):
        return None
    if len(set(used)) < len(used) or api.name.partition(".")[0] in names:
        return None
    flat = FlatCall(
        method if is_method else api.name,
        tuple(names[is_method:]),
        {name: name for name in keywords},
        receiver=names[0] if is_method else None,
        operands=tuple(operands),
    )
    return Call(flat.program(), {**dict(zip(names, values, strict=True)), **keywords, **operands})


def _without_options(api: Api, call: Call) -> Call | None:
    """A constructor's call with its optional arguments left out, if it has any.

    One option often overrides another, so this is the call on which to try a single one.
    """
    plain = call
    for parameter in reversed(api.parameters or []):
        if parameter.default is not None and parameter.name in plain.inputs:
            plain = without_input(plain, parameter.name) or plain
    return None if plain is call else plain


def _operands(api: Api, applied: RecordedCall | None) -> Inputs | None:
    """What an example called its layer with, by name. None if the layer needs what is not known.

    A layer may check its settings only when it is called, so building one is no valid call.
    """
    if api.kind != "class" or not (applied or api.operands):
        return {}
    if not applied or not applied.positional or applied.keywords:
        return None
    count = len(applied.positional)
    documented = [name for entry in api.doc.args if entry.called for name in entry.names]
    names = documented if len(documented) >= count else list(api.operands)
    names += [f"operand{position}" for position in range(len(names), count)]
    operands = dict(zip(names, applied.positional, strict=False))
    return operands if len(operands) == count else None


def _positional_names(api: Api, count: int, keywords: Inputs) -> list[str]:
    """The parameter names for a call's positional arguments.

    They come from the real signature or else the documented one, and are `argN` where neither
    tells.
    """
    receiver = [Parameter("self", "positional")] if api.kind == "method" else []
    documented = [parse_signature(signature.text) for signature in api.doc.signatures]
    candidates = [api.parameters] if api.parameters else []
    candidates += [
        parameters if parameters[:1] and parameters[0].name == "self" else receiver + parameters
        for parameters in documented
        if parameters is not None and not api.parameters
    ]
    fits = []
    for parameters in candidates:
        names = [p.name for p in parameters if p.kind in ("positional", "either")][:count]
        spread = any(p.kind == "*" for p in parameters)
        required = {p.name for p in parameters if p.default is None and p.kind == "either"}
        complete = api.parameters or required <= {*names, *keywords}
        if (len(names) == count or spread) and complete and not keywords.keys() & set(names):
            fits.append(names)
    # Overloads that both fit are told apart by types, which we do not read.
    agreed = [names[0] if len(set(names)) == 1 else None for names in zip(*fits, strict=False)]
    agreed += [None] * (count - len(agreed))
    return [name or f"arg{position}" for position, name in enumerate(agreed)]
