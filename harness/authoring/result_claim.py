"""Drafts the claim about what an op computes, and accounts for each parameter and default."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.authoring.drafted import DraftClaim, Source, todo
from harness.authoring.outline import Outline
from harness.authoring.starting_call import StartingCall
from harness.catalog.traits import asks_for_a_write
from harness.docs.signature import parse_literal, stated_default
from harness.inputs.tensors import tensor_dtype
from harness.model.dtypes import FLOATS
from harness.notation.write import value_text

# These decide where a result lives or how a layer starts, which no formula states.
_NOT_OF_VALUES = re.compile(
    "device|requires_grad|stop_gradient|layout|pin_memory|memory_format|generator|seed|dtype"
    r"|subok|like|\w+_(attr|init)"
)
_WORK_IT_OUT = todo("work the result out from the docs, as in {close: {any: [1, 2]}}")


class _Use(NamedTuple):
    """One framework's parameter for an argument of the spec."""

    call: StartingCall
    name: str

    @property
    def source(self) -> Source | None:
        entry = self.call.entry(self.name)
        return Source(f"args.{self.name}", entry.line) if entry else None

    @property
    def default(self) -> str | None:
        """As YAML. The description's comes first, since the docs are what is checked."""
        if self.name not in self.call.keywords:
            return None
        entry = self.call.entry(self.name)
        written = next((p.default for p in self.call.parameters if p.name == self.name), None)
        literal = (entry and stated_default(entry)) or (written and parse_literal(written))
        return value_text(literal.value) if literal and literal.value is not ... else None


def result_claims(outline: Outline, is_random: bool) -> Iterator[DraftClaim]:
    uses: dict[str, list[_Use]] = defaultdict(list)
    for call in outline.calls:
        for name in call.names:
            uses[call.in_spec(name)].append(_Use(call, name))
    apart = [n for n in uses if is_random or asks_for_a_write(n) or _NOT_OF_VALUES.fullmatch(n)]
    varied = {name: theirs for name, theirs in uses.items() if name not in apart}
    cite = {
        call.framework: Source("summary" if call.doc.summary else "returns", call.doc.line)
        for call in outline.calls
        if call.doc.summary or call.doc.returns or call is outline.lead
    }
    claim = DraftClaim("result", cite, {"says": todo("say in your own words what the result is")})
    if not is_random:
        claim.keys |= _formula_keys(outline, varied)
    claim.keys |= {"expect": _WORK_IT_OUT, "cases": {"basic": "{}"}}
    yield claim
    for name in apart:
        yield from _parameter_claim(name, uses[name])
    for name, theirs in varied.items():
        yield from (_default_claim(name, use) for use in _dissenters(theirs))


def _formula_keys(
    outline: Outline, varied: dict[str, list[_Use]]
) -> dict[str, str | dict[str, str]]:
    inputs = {name: _domain(uses) for name, uses in varied.items()}
    inputs |= {
        name: f"floats[{', '.join(map(str, getattr(tensor, 'shape', ())))}]"
        for name, tensor in outline.state.items()
    }
    omitted = defaultdict(list)
    for name, uses in varied.items():
        for use in _dissenters(uses):
            omitted[use.call.framework].append(f'omitted("{name}")')
    return {
        "formula": todo("write what the docs say it computes, as an expression in the arguments"),
        "inputs": inputs,
        "defaults": {name: one for name, uses in varied.items() if (one := _default(uses))},
        "excludes": {framework: " or ".join(tests) for framework, tests in omitted.items()},
    }


def _domain(uses: Sequence[_Use]) -> str:
    call, name = uses[0]
    if tensor_dtype(call.values.get(name)) in FLOATS:
        shape = getattr(call.values[name], "shape", ())
        # A layer is built for certain lengths.
        return todo(f"check: floats{list(shape)}") if call.operands else "floats"
    if _default(uses) in ("true", "false"):
        return "[false, true]"
    return todo("give a domain, or list the values that behave differently")


def _default(uses: Sequence[_Use]) -> str | None:
    return next(filter(None, (use.default for use in uses)), None)


def _dissenters(uses: Sequence[_Use]) -> list[_Use]:
    return [use for use in uses if use.default not in (None, _default(uses))]


def _default_claim(name: str, use: _Use) -> DraftClaim:
    framework = use.call.framework
    return DraftClaim(
        f"{framework}-{name}-default",
        {framework: use.source or Source("signature", use.call.doc.line)},
        {
            "says": value_text(f"Left out, {name} is {use.default}."),
            "expect": _WORK_IT_OUT,
            "cases": {
                "left-out": f"{{without: [{name}]}}" if use.name in use.call.values else "{}"
            },
        },
    )


def _parameter_claim(name: str, uses: Sequence[_Use]) -> Iterator[DraftClaim]:
    if cite := {use.call.framework: source for use in uses if (source := use.source)}:
        defaults = ", ".join(
            f"{use.default} in {use.call.framework}" for use in uses if use.default
        )
        hint = f"; its default is {defaults}" if defaults else ""
        yield DraftClaim(
            f"{name}-given",
            cite,
            {
                "says": todo(f"say in your own words what {name} does{hint}"),
                "expect": todo("say what holds then"),
                "cases": {"given": f"{{with: {{{name}: {todo('give a value')}}}}}"},
            },
        )
