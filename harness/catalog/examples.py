"""The valid calls that doc examples make, as calls whose inputs bear their parameters' names."""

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
    DEATHS,
    Inspected,
    Observation,
    Returned,
)
from harness.model.task import Call
from harness.model.values import (
    Inputs,
    Tensor,
)
from harness.programs.flat import FlatCall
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


def run_examples_of(engine: Engine, worker: Worker, apis: Sequence[Api]) -> dict[str, ExampleRuns]:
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
        made = finished.calls if (finished := steps_of(run)) else []
        for recorded in [call for call in made if call.own] or made:
            if api.kind != "class" and (call := _call(api, recorded, worker.profile.tensor_class)):
                calls.append((api.name, call))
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
        name = f"{worker.profile.framework}.{api.name.rpartition('.')[2]}"
        if api.kind == "method" and re.search(rf"{re.escape(name)}\b", api.docstring):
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
    # Recording arguments can itself kill the process, so a death must recur without recording.
    died = [at for at, run in enumerate(runs) if isinstance(run, DEATHS)]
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
    names = _positional_names(api, len(values), keywords)
    if not all(name.isidentifier() and not keyword.iskeyword(name) for name in [*names, *keywords]):
        return None
    if len({*names, *keywords}) < len(names) + len(keywords) or api.name.partition(".")[0] in names:
        return None
    flat = FlatCall(
        method if is_method else api.name,
        tuple(names[is_method:]),
        {name: name for name in keywords},
        receiver=names[0] if is_method else None,
    )
    return Call(flat.program(), {**dict(zip(names, values, strict=True)), **keywords})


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
