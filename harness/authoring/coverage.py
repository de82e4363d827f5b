"""Which of a target's public ops the specs call, and which parts of their docs they cite."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from harness.authoring.uncovered import is_tensor_op
from harness.catalog.apis import Api, list_apis, look_up
from harness.claims.calls import other_spellings, spelling_for
from harness.claims.cases import api_of
from harness.claims.citations import citations_of
from harness.claims.promise import Promise
from harness.claims.spec import Spec
from harness.engine import Engine
from harness.runner.target import Profile
from harness.runner.worker import StartError, Worker


@dataclass
class Covered:
    api: Api
    ops: list[str]  # of the specs that call it; empty where none does
    cited: set[str]

    def documented(self, section: str) -> list[str]:
        """The parts that a claim could cite under `args` or `raises`."""
        return [part for part in self.api.doc.part_names() if part.startswith(f"{section}.")]

    def uncited(self, section: str) -> list[str]:
        return [part for part in self.documented(section) if part not in self.cited]


def measure(engine: Engine, worker: Worker, specs: Sequence[Spec]) -> list[Covered]:
    """What the specs cover of each public tensor op, once however many names it has."""
    called = _called(specs, worker.profile)
    claims = [(spec, claim) for spec in specs for claim in spec.claims]
    written = {one.api for pair in claims for one in citations_of(*pair, worker.profile) if one.api}
    found = look_up(engine, worker, written.union(called))
    known = {name: api for name, api in found.items() if isinstance(api, Api)}
    cited: dict[str | None, set[str]] = defaultdict(set)
    for spec, claim in claims:
        for citation in Promise(spec, claim, worker.profile, known).citations:
            cited[citation.api].add(citation.part or "")
    apis = [
        api
        for api in list_apis(engine, worker, classes=True)
        if is_tensor_op(api) or not called.keys().isdisjoint((api.name, *api.aliases))
    ]
    listed = {name for api in apis for name in (api.name, *api.aliases)}
    # A spec may reach past the main namespaces, as with mindspore.numpy.
    apis += [known[name] for name in called.keys() - listed if name in known]
    return [
        Covered(
            api,
            sorted({op for name in (api.name, *api.aliases) for op in called.get(name, ())}),
            {part for name in (api.name, *api.aliases) for part in cited.get(name, ())},
        )
        for api in sorted(apis, key=lambda api: api.name)
    ]


def _called(specs: Sequence[Spec], profile: Profile) -> dict[str, set[str]]:
    """By API, the ops of the specs that call it."""
    called: dict[str, set[str]] = defaultdict(set)
    for spec, claim in ((one, claim) for one in specs for claim in one.claims):
        try:
            spelling = spelling_for(spec, claim, profile)
        except ValueError as error:
            raise StartError(f"its adapter's call for {spec.op} is wrong: {error}") from None
        spellings = [spelling, *other_spellings(spec, claim, profile)] if spelling else []
        for program in (program for one in spellings for program in one.programs):
            if not program.reimplemented and not program.op.name.startswith("_"):
                called[api_of(spec, program, profile)].add(spec.op)
    return called
