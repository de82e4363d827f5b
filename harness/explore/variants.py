"""The other ways in which a target can make a call: in place, or under the same name elsewhere.

Each is a guess. The search keeps it only if it gives the right result for the valid call.
"""

import dataclasses
from collections.abc import Mapping, Sequence

from harness.catalog.apis import Api
from harness.catalog.traits import (
    guess_traits,
    is_in_place,
    parameter_names,
    reaches_outside,
    stem_of,
)
from harness.claims.spec import Spelling
from harness.explore.seed_call import Variant
from harness.model.task import Form, names_in
from harness.runner.worker import Worker

Catalog = Mapping[str, Api]  # one target's APIs, under each of their names
_SYNONYMS = (("axis", "dim"), ("axes", "dims"), ("keepdim", "keepdims", "keep_dims"))


def in_place_form(variant: Variant, catalog: Catalog) -> Variant | None:
    """`f_(x, ...)` or `x.f_(...)`, whichever exists."""
    form = variant.form
    first = form.receiver or next(names_in(list(form.positional[:1])), None)
    if first is None or form.result or form.pick is not None or is_in_place(variant.api):
        return None
    method = f"{stem_of(variant.api)}_"
    if f"{variant.api}_" in catalog:
        twin = dataclasses.replace(form, function=f"{form.function}_", result=first)
    elif f"{variant.worker.profile.tensor_class}.{method}" in catalog and not form.receiver:
        twin = Form(method, form.positional[1:], form.keywords, receiver=first, result=first)
    else:
        return None
    traits = dataclasses.replace(variant.traits, in_place=True)
    spelling = Spelling((twin,), variant.spelling.cast)
    return Variant(
        variant.worker, spelling, traits, main=False, out_of_place=variant, compared=False
    )


def namesakes(
    mains: Sequence[Variant], known: Sequence[Variant], worker: Worker, catalog: Catalog
) -> list[Variant]:
    """The target's functions that are named like one of `mains`, other than those `known`."""
    models = {
        _plain_name(variant.api): variant
        # A target's own spelling is the likeliest to fit, and so goes in last.
        for variant in sorted(mains, key=lambda variant: variant.worker is worker)
        if not variant.form.receiver
    }
    taken = {catalog[variant.api].name for variant in known if variant.api in catalog}
    found = []
    for name, api in catalog.items():
        model = models.get(_plain_name(name)) if api.kind == "function" else None
        if model and api.name not in taken and not reaches_outside(api):
            taken.add(api.name)
            keywords = {_keyword(api, key): term for key, term in model.form.keywords.items()}
            form = dataclasses.replace(model.form, function=name, keywords=keywords)
            spelling = Spelling((form,), model.spelling.cast if model.worker is worker else {})
            found.append(Variant(worker, spelling, guess_traits(name, api), main=False))
    return found


def _plain_name(api: str) -> str:
    return api.rpartition(".")[2].replace("_dim", "_axis")


def _keyword(api: Api, key: str) -> str:
    names = parameter_names(api)
    synonyms = next((words for words in _SYNONYMS if key in words), ())
    return next((word for word in synonyms if word in names), key)
