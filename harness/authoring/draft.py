"""Lays out a draft spec. Whatever a person still has to decide starts with TODO."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from harness.authoring.claims import draft_claims, todo
from harness.authoring.counterparts import likely_call, similar_names
from harness.authoring.starting_call import StartingCall
from harness.catalog.apis import Api
from harness.claims.spec import FORMAT
from harness.docs.model import ApiDoc
from harness.model.text import one_line
from harness.notation.write import value_text


def op_of(api: str) -> str:
    return api.rpartition(".")[2]


def draft_text(
    doc: ApiDoc, start: StartingCall, page: str | None, others: Mapping[str, Sequence[Api] | None]
) -> str:
    """The YAML text of a draft spec for one API.

    `others` holds the other frameworks' APIs, or None for one that could not be asked.
    """
    framework = start.api.partition(".")[0]
    claims = list(draft_claims(doc, start))
    unused = [p.name for p in start.parameters if p.name not in start.names and p.kind != "**"]
    lines = [
        f"# Drafted from {one_line(page) if page else f'the docstring of {start.api}'}.",
        f"format: {FORMAT}",
        f"op: {value_text(op_of(start.api))}",
        f"summary: {todo('say in one line of your own what the op does')}",
        "",
        "calls:",
        f"  {framework}: {start.own_text()}",
        *(f"  {name}: {_counterpart(start, apis)}" for name, apis in others.items()),
        *([f"  # Not passed yet: {', '.join(unused)}"] if unused else []),
        "",
        *_args(start),
        "claims:",
    ]
    seen: Counter[str] = Counter()
    for position, claim in enumerate(claims):
        seen[claim.name] += 1
        suffix = f"-{seen[claim.name]}" if seen[claim.name] > 1 else ""
        source = claim.part
        if page:
            address = todo("give the address where the page is published")
            source = "*page" if position else f"&page {{url: {address}}}"
        lines += [
            f"  {claim.name}{suffix}:" + (f"  # {claim.part}, line {claim.line}" if page else ""),
            f"    says: {claim.says}",
            f"    cite: {{{framework}: {source}}}",
            f"    expect: {claim.expect}",
            "    cases:",
            *(f"      {name}: {case}" for name, case in claim.cases.items()),
        ]
    return "\n".join([*lines, ""])


def _counterpart(start: StartingCall, apis: Sequence[Api] | None) -> str:
    if apis and (call := likely_call(start, apis)):
        return todo(f"check: {call}")
    similar = similar_names(start.api, apis or ())
    hint = f"; see {', '.join(similar)}" if similar else ""
    return todo(f"give its call or null if it has no such op{hint}")


def _args(start: StartingCall) -> Iterator[str]:
    lines = []
    for name in start.names:
        text = value_text(start.values.get(name))
        if name in start.guessed:
            text = todo(f"check: {text}" if name in start.values else "give a valid value")
        if name in start.guessed or name in start.values:
            lines.append(f"  {start.in_spec(name)}: {text}")
    yield from ["args:", *lines, ""] if lines else []
