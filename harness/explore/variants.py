"""The other ways in which a target can make a call: in place, or under the same name elsewhere.

Each is a guess. The search keeps it only if it gives the right result for the valid call.
"""

import dataclasses
from collections.abc import Mapping, Sequence

from harness.catalog.apis import Api
from harness.catalog.traits import reaches_outside, stem_of, traits_of
from harness.claims.spec import Spec, Spelling
from harness.explore.seed_call import Variant
from harness.programs.flat import (
    FlatCall,
    inputs_in,
)
from harness.programs.syntax import is_in_place
from harness.runner.worker import Worker

Catalog = Mapping[str, Api]  # one target's APIs, under each of their names
_SYNONYMS = (("axis", "dim"), ("axes", "dims"), ("keepdim", "keepdims", "keep_dims"))


def in_place_form(variant: Variant, catalog: Catalog) -> Variant | None:
    """The in-place form of a variant: `f_(x, ...)` or `x.f_(...)`, whichever exists."""
    flat = variant.flat
    if flat is None or flat.result or flat.pick or is_in_place(variant.api):
        return None
    first = flat.receiver or next(
        (
            n
            for n in variant.program.names
            if flat.positional and n in inputs_in(flat.positional[0])
        ),
        None,
    )
    method = f"{stem_of(variant.api)}_"
    api = f"{variant.worker.profile.tensor_class}.{method}"
    if first and f"{variant.api}_" in catalog:
        api, twin = (
            f"{variant.api}_",
            dataclasses.replace(flat, function=f"{flat.function}_", result=first),
        )
    elif first and api in catalog and not flat.receiver:
        twin = FlatCall(method, flat.positional[1:], flat.keywords, receiver=first, result=first)
    else:
        return None
    traits = dataclasses.replace(variant.traits, in_place=True)
    spelling = Spelling((twin.program(),), variant.spelling.cast)
    return Variant(
        variant.worker, spelling, api, traits, main=False, out_of_place=variant, compared=False
    )


def namesakes(
    spec: Spec, mains: Sequence[Variant], known: Sequence[Variant], worker: Worker, catalog: Catalog
) -> list[Variant]:
    """The target's functions that are named like one of `mains`, other than those `known`."""
    models = {
        _plain_name(variant.api): (variant, flat)
        # A target's own spelling is the likeliest to fit, and so goes in last.
        for variant in sorted(mains, key=lambda variant: variant.worker is worker)
        if (flat := variant.flat) and not flat.receiver
    }
    taken = {catalog[variant.api].name for variant in known if variant.api in catalog}
    found = []
    for name, api in catalog.items():
        like = models.get(_plain_name(name)) if api.kind == "function" else None
        if like and api.name not in taken and not reaches_outside(api):
            model, flat = like
            taken.add(api.name)
            keywords = {_keyword(api, key): term for key, term in flat.keywords.items()}
            program = dataclasses.replace(flat, function=name, keywords=keywords).program()
            spelling = Spelling((program,), model.spelling.cast if model.worker is worker else {})
            traits = traits_of(name, api, spec.traits)
            found.append(Variant(worker, spelling, name, traits, main=False))
    return found


def _plain_name(api: str) -> str:
    return api.rpartition(".")[2].replace("_dim", "_axis")


def _keyword(api: Api, key: str) -> str:
    names = api.parameter_names
    synonyms = next((words for words in _SYNONYMS if key in words), ())
    return next((word for word in synonyms if word in names), key)
