"""Which specs and which APIs the words on the command line ask for."""

from collections.abc import Mapping, Sequence

from harness.catalog.apis import Api, list_apis, look_up
from harness.catalog.traits import stem_of
from harness.claims.calls import other_spellings, plain_spelling, spelling_for
from harness.claims.cases import api_of
from harness.claims.spec import Spec
from harness.engine import Engine
from harness.errors import UserError, suggest
from harness.explore.variants import Catalog
from harness.runner.worker import StartError, Worker


def apis_called(spec: Spec, worker: Worker) -> set[str]:
    profile = worker.profile
    try:
        own = [plain_spelling(spec, profile)]
        for claim in spec.claims:
            own += [spelling_for(spec, claim, profile), *other_spellings(spec, claim, profile)]
    except ValueError as error:
        raise StartError(f"its adapter's call for {spec.op} is wrong: {error}") from None
    programs = (program for one in own if one for program in one.programs)
    return {api_of(spec, program, profile) for program in programs if not program.reimplemented}


def read_catalog(engine: Engine, worker: Worker, more: set[str]) -> dict[str, Api]:
    """A target's APIs by name: the main namespaces, and `more` from anywhere in the framework."""
    catalog = {name: api for api in list_apis(engine, worker) for name in (api.name, *api.aliases)}
    own = {name for name in more if name.startswith(f"{worker.profile.framework}.")}
    found = look_up(engine, worker, own - catalog.keys())
    return catalog | {name: api for name, api in found.items() if isinstance(api, Api)}


def select(
    words: Sequence[str], specs: Sequence[Spec], catalogs: Mapping[Worker, Catalog], examples: bool
) -> tuple[list[Spec], dict[Worker, list[Api]]]:
    """The specs, and each target's APIs, that the words ask for.

    With no words, that is every spec and, if `examples`, every API that no spec calls.
    """
    called = {w: [apis_called(spec, w) for spec in specs] for w in catalogs}
    if not words:
        return list(specs), {
            worker: _without_spec(worker, catalog, set[str]().union(*called[worker]))
            for worker, catalog in catalogs.items()
            if examples
        }
    chosen: dict[str, Spec] = {}
    apis: dict[Worker, list[Api]] = {worker: [] for worker in catalogs}
    for word in words:
        found = [spec for spec in specs if spec.op.casefold() == word.casefold()] or [
            spec
            for own in called.values()
            for spec, names in zip(specs, own, strict=True)
            if any(_is_named(name, word) for name in names)
        ]
        chosen |= {spec.op: spec for spec in found}
        named = {
            worker: [api for name, api in catalog.items() if not found and _is_named(name, word)]
            for worker, catalog in catalogs.items()
        }
        if not found and not any(named.values()):
            known = [spec.op for spec in specs] + [n for c in catalogs.values() for n in c]
            raise UserError(f"`{word}` is no spec's op and no target's API; {suggest(word, known)}")
        apis = {worker: _unique(apis[worker] + named[worker]) for worker in catalogs}
    return list(chosen.values()), apis


def _without_spec(worker: Worker, catalog: Catalog, called: set[str]) -> list[Api]:
    """The APIs that no spec calls.

    A method is left to the function of its name, whose kernel it shares.
    """
    methods = f"{worker.profile.tensor_class}."
    functions = {stem_of(name) for name in catalog if not name.startswith(methods)}
    return [
        api
        for api in _unique(list(catalog.values()))
        if called.isdisjoint((api.name, *api.aliases))
        and not (api.name.startswith(methods) and api.name.removeprefix(methods) in functions)
    ]


def _is_named(api: str, word: str) -> bool:
    return word.casefold() in (api.casefold(), api.rpartition(".")[2].casefold())


def _unique(apis: list[Api]) -> list[Api]:
    return list({api.name: api for api in apis}.values())
