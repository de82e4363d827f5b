"""The type of the result. What the docstring's examples return decides."""

from collections.abc import Iterator

from harness.audit.comparison.pair import Pair, Side
from harness.audit.dtypes import NO_CALL
from harness.docs.returns import kinds_in, stated_choices, stated_parts, stated_return
from harness.model.case import Case
from harness.model.observation import Inspected, Returned, value_of
from harness.model.values import Digest, NdArray, Tensor, Value, dtype_of

_SEQUENCES = {"tuple", "list"}
_NUMBERS = {"bool", "int", "float"}


def _stated(pair: Pair) -> tuple[str | None, str | None]:
    if pair.is_overloaded:
        return None, None
    ours, theirs = stated_return(pair.page.returns), stated_return(pair.docstring.returns)
    # For a class, "returns None" is about the constructor, and any other type about a call.
    if pair.audited.api.kind == "class" and "None" in (ours, theirs):
        return None, None
    return ours, theirs


def returns_differ(pair: Pair) -> bool:
    ours, theirs = _stated(pair)
    has_odd_part = set(stated_parts(pair.page.returns)) - {"tensor"}
    return (ours is not None and ours != theirs) or bool(has_odd_part or _other_choice(pair))


def _other_choice(pair: Pair) -> tuple[str | None, str | None] | None:
    """The one place where two rows of alternative types differ: the page's and the docstring's."""
    ours, theirs = (stated_choices(doc.returns) for doc in (pair.page, pair.docstring))
    if pair.is_overloaded or len(ours) != len(theirs) or set(theirs) <= set(ours):
        return None
    places = [(our, their) for our, their in zip(ours, theirs, strict=True) if our != their]
    return places[0] if len(places) == 1 and not set(places[0]) <= _SEQUENCES else None


def _compare_choices(pair: Pair) -> Iterator[Case]:
    if not (differing := _other_choice(pair)):
        return
    ours, theirs = map(str, differing)
    seen = _returned(pair)
    side = Side.DOCSTRING if theirs in seen else Side.UNTOLD
    yield pair.difference(
        "returns",
        "type",
        pair.page.section_lines["returns"],
        f"the page says that it may return {_named(ours)} where the docstring has {_named(theirs)}",
        side,
        f"its example returns {_named(theirs)}" if theirs in seen else "no example shows it",
        subject="its result",
        quoted="\n".join(pair.docstring.returns.split("\n")[:4]),
    )


def _compare_parts(pair: Pair) -> Iterator[Case]:
    """Outputs that the page gives another type, though every example returns tensors."""
    parts = [] if pair.is_overloaded else stated_parts(pair.page.returns)
    values = [seen.value for _, seen in pair.audited.examples.replays if isinstance(seen, Returned)]
    rows = [v for v in values if isinstance(v, tuple | list) and len(v) == len(parts)]
    for at, stated in enumerate(map(str, parts) if rows else ()):
        if stated != "tensor" and all(
            _kind(row[at]) == "tensor" and not _is_number_like(row[at], stated) for row in rows
        ):
            what = f"the page says that output {at + 1} is {_named(stated)}, but it is a tensor"
            line = pair.page.section_lines["returns"]
            yield pair.contradiction("returns", f"type[{at + 1}]", line, what, "its result")


def compare_returns(pair: Pair) -> Iterator[Case]:
    ours, theirs = _stated(pair)
    if ours is None:
        yield from (*_compare_choices(pair), *_compare_parts(pair))
        return
    line, seen = pair.page.section_lines["returns"], _returned(pair)
    if ours in seen and theirs in (None, *seen):
        says = f"it returns {_named(ours)}"
        yield pair.audited.case("returns", "type", line, says, Inspected("as documented"))
        return
    # A layer's docs may describe the layer itself.
    is_loose = not seen or pair.audited.api.kind == "class" or _passes_for_number(pair, ours)
    if is_loose and theirs in (None, ours):
        return
    # The first word of a text may be a slip that the rest of it puts right.
    our_words, their_words = kinds_in(pair.page.returns), kinds_in(pair.docstring.returns)
    if not seen and ours in their_words & _SEQUENCES and theirs not in _SEQUENCES:
        return
    is_put_right = bool(seen & _SEQUENCES & (their_words if ours in seen else our_words))
    side = Side.PAGE if ours in seen else Side.DOCSTRING if theirs in seen else Side.NEITHER
    what = f"the page says that it returns {_named(ours)}"
    if theirs:
        what += (
            ", and so does the docstring"
            if theirs == ours
            else f", and the docstring {_named(theirs)}"
        )
    evidence = f"its example returns {' or '.join(sorted(map(_named, seen)))}"
    if theirs is None:
        yield pair.contradiction("returns", "type", line, f"{what}, but {evidence}", "its result")
        return
    yield pair.difference(
        "returns",
        "type",
        line,
        what,
        side if seen else Side.UNTOLD,
        evidence if seen else NO_CALL,
        subject="its result",
        quoted="\n".join(pair.docstring.returns.split("\n")[:4]),
        minor=is_put_right or {ours, theirs, *seen} <= _SEQUENCES,
    )


def _returned(pair: Pair) -> set[str]:
    """The types that the valid calls returned; none if any of them is of an unknown type."""
    api = pair.audited.api
    if api.kind == "class" and not api.operands:
        return set()
    replays = pair.audited.examples.replays
    kinds = {_kind(seen.value) for _, seen in replays if isinstance(seen, Returned)}
    return set() if "" in kinds else kinds


def _passes_for_number(pair: Pair, stated: str) -> bool:
    """Whether a writer could call a result by a number's type, as with a mask or a loss."""
    values = [value_of(seen) for _, seen in pair.audited.examples.replays]
    return stated in _NUMBERS and any(
        _kind(value) in _NUMBERS or _is_number_like(value, stated) for value in values
    )


def _is_number_like(value: Value, stated: str) -> bool:
    is_single = isinstance(value, Tensor) and value.size == 1
    return stated in (dtype_of(value) or "") and (is_single or stated == "bool")


def _kind(value: Value) -> str:
    if isinstance(value, Tensor | Digest | NdArray):
        return "tensor"
    if value is None:
        return "None"
    return type(value).__name__ if isinstance(value, tuple | list | int | float | str) else ""


def _named(kind: str) -> str:
    return kind if kind == "None" else f"{'an' if kind == 'int' else 'a'} {kind}"
