"""The other ways in which a target can make a call: in place, or under the same name elsewhere.

Each is a guess. The search keeps it only if it gives the right result for the valid call.
"""

import dataclasses
from collections.abc import Mapping, Sequence

from harness.audit.catalog import Api
from harness.explore.habits import habits_of, is_in_place, parameter_names, reaches_outside, stem_of
from harness.explore.subject import Member
from harness.model.task import Form, names_in
from harness.runner.worker import Worker
from harness.spec.spec import Spelling

Catalog = Mapping[str, Api]  # one target's APIs, under each of their names
_SYNONYMS = (("axis", "dim"), ("axes", "dims"), ("keepdim", "keepdims", "keep_dims"))


def in_place_form(member: Member, catalog: Catalog) -> Member | None:
    """`f_(x, ...)` or `x.f_(...)`, whichever exists."""
    form = member.form
    first = form.receiver or next(names_in(list(form.positional[:1])), None)
    if first is None or form.result or form.pick is not None or is_in_place(member.api):
        return None
    method = f"{stem_of(member.api)}_"
    if f"{member.api}_" in catalog:
        twin = dataclasses.replace(form, function=f"{form.function}_", result=first)
    elif f"{member.worker.profile.tensor_class}.{method}" in catalog and not form.receiver:
        twin = Form(method, form.positional[1:], form.keywords, receiver=first, result=first)
    else:
        return None
    habits = dataclasses.replace(member.habits, in_place=True)
    spelling = Spelling((twin,), member.spelling.cast)
    return Member(member.worker, spelling, habits, main=False, out_of_place=member, compared=False)


def namesakes(
    mains: Sequence[Member], known: Sequence[Member], worker: Worker, catalog: Catalog
) -> list[Member]:
    """The target's functions that are named like one of `mains`, other than those `known`."""
    models = {
        _plain_name(member.api): member
        # A target's own spelling is the likeliest to fit, and so goes in last.
        for member in sorted(mains, key=lambda member: member.worker is worker)
        if not member.form.receiver
    }
    taken = {catalog[member.api].name for member in known if member.api in catalog}
    found = []
    for name, api in catalog.items():
        model = models.get(_plain_name(name)) if api.kind == "function" else None
        if model and api.name not in taken and not reaches_outside(api):
            taken.add(api.name)
            keywords = {_keyword(api, key): term for key, term in model.form.keywords.items()}
            form = dataclasses.replace(model.form, function=name, keywords=keywords)
            spelling = Spelling((form,), model.spelling.cast if model.worker is worker else {})
            found.append(Member(worker, spelling, habits_of(name, api), main=False))
    return found


def _plain_name(api: str) -> str:
    return api.rpartition(".")[2].replace("_dim", "_axis")


def _keyword(api: Api, key: str) -> str:
    names = parameter_names(api)
    synonyms = next((words for words in _SYNONYMS if key in words), ())
    return next((word for word in synonyms if word in names), key)
