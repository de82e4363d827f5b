"""Lays out a draft spec. Whatever a person still has to decide starts with TODO."""

from collections import Counter
from collections.abc import Iterator

from harness.authoring.claims import listed_claims
from harness.authoring.drafted import DraftClaim, todo
from harness.authoring.names import op_of
from harness.authoring.outline import Outline
from harness.authoring.result_claim import result_claims
from harness.authoring.starting_call import StartingCall
from harness.claims.spec import FORMAT
from harness.model.text import one_line
from harness.notation.write import value_text


def draft_text(outline: Outline, page: str | None, is_random: bool) -> str:
    """The YAML text of a draft spec. `page` is the file that the lead's docs came from."""
    lead = outline.lead
    claims = [*result_claims(outline, is_random), *_merged(outline, is_random)]
    traits = "[random]" if is_random else "[differentiable]"
    lines = [
        f"# Drafted from {one_line(page) if page else f'the docstring of {lead.api}'}.",
        f"format: {FORMAT}",
        f"op: {value_text(op_of(lead.api))}",
        f"summary: {todo('say in one line of your own what the op does')}",
        f"traits: {todo(f'check: {traits}')}",
        "",
        *_calls(outline),
        *_also(outline),
        "",
        *_args(outline),
        "claims:",
    ]
    seen: Counter[str] = Counter()
    for position, claim in enumerate(claims):
        seen[claim.name] += 1
        name = claim.name + (f"-{seen[claim.name]}" if seen[claim.name] > 1 else "")
        cite = {framework: source.part for framework, source in claim.cite.items()}
        where = ""
        if page and (source := claim.cite.get(lead.framework)):
            address = todo("give the address where the page is published")
            cite[lead.framework] = "*page" if position else f"&page {{url: {address}}}"
            where = f"  # {source.part}, line {source.line}"
        lines += _claim(name, claim, _flow(cite), where)
    return "\n".join([*lines, ""])


def _merged(outline: Outline, is_random: bool) -> list[DraftClaim]:
    """Each framework's lists as claims. One that several make is written once."""
    claims: list[DraftClaim] = []
    for call in outline.calls:
        for claim in listed_claims(call, is_random):
            alike = (one for one in claims if one.keys == claim.keys)
            if same := next((one for one in alike if call.framework not in one.cite), None):
                same.cite |= claim.cite
                continue
            if call is not outline.lead:
                claim.name = f"{call.framework}-{claim.name}"
            claims.append(claim)
    return claims


def _flow(pairs: dict[str, str]) -> str:
    return f"{{{', '.join(f'{key}: {value}' for key, value in pairs.items())}}}"


def _claim(name: str, claim: DraftClaim, cite: str, comment: str) -> Iterator[str]:
    (first, opening), *rest = claim.keys.items()
    if not rest and not comment:
        yield f"  {name}: {{{first}: {opening}, cite: {cite}}}"
        return
    yield f"  {name}:{comment}"
    for key, value in [(first, opening), ("cite", cite), *rest]:
        if isinstance(value, str):
            yield f"    {key}: {value}"
        elif value:
            yield f"    {key}:"
            yield from (f"      {inner}: {text}" for inner, text in value.items())


def _checked(outline: Outline, call: StartingCall, text: str) -> str:
    is_sure = call is outline.lead or call.api in outline.confirmed
    return text if is_sure else todo(f"check: {text}")


def _calls(outline: Outline) -> Iterator[str]:
    yield "calls:"
    for call in outline.calls:
        if call.state:
            yield f"  {call.framework}:"
            yield f"    layer: {_checked(outline, call, call.built())}"
            yield f"    state: {_flow(call.state)}"
            yield f"    call: {call.called('layer')}"
        elif call.is_class and not call.operands:
            yield f"  {call.framework}: {todo(f'build {call.built()} and go on to use it')}"
        else:
            yield f"  {call.framework}: {_checked(outline, call, call.text())}"
    for framework, similar in outline.lacking.items():
        hint = f"; see {', '.join(similar)}" if similar else ""
        advice = todo(f"give its call or null if it has no such op{hint}")
        yield f"  {framework}: {'null' if similar is None else advice}"


def _also(outline: Outline) -> Iterator[str]:
    yield from ["also:"] if outline.also else []
    for framework in dict.fromkeys(call.framework for call in outline.also):
        yield f"  {framework}:"
        for call in (call for call in outline.also if call.framework == framework):
            yield f"    - {_checked(outline, call, call.text())}"


def _args(outline: Outline) -> Iterator[str]:
    texts: dict[str, str] = {}
    for call in outline.calls:
        for name in (name for name in call.names if name in call.guessed or name in call.values):
            text = value_text(call.values.get(name))
            if name in call.guessed and call.api not in outline.confirmed:
                text = todo(f"check: {text}" if name in call.values else "give a valid value")
            texts.setdefault(call.in_spec(name), text)
    texts |= {name: value_text(value) for name, value in outline.state.items()}
    yield from (
        ["args:", *(f"  {name}: {text}" for name, text in texts.items()), ""] if texts else []
    )
