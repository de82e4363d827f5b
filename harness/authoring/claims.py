"""Drafts the claims that an API's lists of dtypes and errors make, in words of our own."""

import itertools
from collections.abc import Iterator, Sequence

from harness.authoring.drafted import DraftClaim, Source, todo
from harness.authoring.starting_call import StartingCall, sample_tensor
from harness.docs.clauses import ErrorClause, error_clauses, listed_dtypes
from harness.inputs.invalid import invalid_value
from harness.inputs.tensors import (
    all_ones,
    converted,
    map_tensors,
    resized,
    tensor_dtype,
)
from harness.model.dtypes import COMPLEX_PARTS, FLOATS
from harness.model.values import (
    DType,
    Value,
)
from harness.notation.parse import DRAFT_MARK, rewritten_as
from harness.notation.write import value_text

# By kind of clause: the claim's id after the parameter's name, and the condition.
_WORDS = {
    "type": ("type", "has a type other than {}"),
    "dtype-not-in": ("unlisted-dtype", "has a dtype other than {}"),
    "dtype-in": ("refused-dtype", "has the dtype {}"),
    "rank-not-in": ("rank", "is a tensor whose rank is not {}"),
    "equals": ("bad-value", "is {}"),
}


def listed_claims(start: StartingCall, is_random: bool) -> Iterator[DraftClaim]:
    yield from _dtype_claims(start, is_random)
    for clause in error_clauses(start.doc):
        yield _error_claim(clause, start)


def _either(words: Sequence[object]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def _dtype_claims(start: StartingCall, is_random: bool) -> Iterator[DraftClaim]:
    for entry in start.doc.args:
        dtypes = listed_dtypes(entry)
        for name in filter(start.passes, entry.names if dtypes else ()):
            keys = _takes(start, name, dtypes)
            if is_random:
                keys["expect"] = todo("say what holds for each dtype, as in {like: x}")
            cite = {start.framework: Source(f"args.{name}", entry.line)}
            yield DraftClaim(f"{start.in_spec(name)}-dtypes", cite, keys)


def _takes(start: StartingCall, name: str, dtypes: list[str]) -> dict[str, str | dict[str, str]]:
    value = start.values.get(name)
    own = tensor_dtype(value)
    if own is None:
        value = DType(dtypes[0]) if name == "dtype" else sample_tensor(start.entry(name))
    group = {name: value}
    # Operands that share a dtype mostly have to, unless one has a list of its own that differs.
    for other, operand in start.values.items():
        entry = start.entry(other)
        its_own = listed_dtypes(entry) if entry else []
        if own and tensor_dtype(operand) == own and set(its_own or dtypes) >= set(dtypes):
            group[other] = operand
    fitting = {key: _fit(operand, dtypes) for key, operand in group.items()}
    changed = {
        key: operand for key, operand in fitting.items() if operand is not start.values.get(key)
    }
    casts = ", ".join(f"{start.in_spec(key)}: {value_text([*dtypes])}" for key in group)
    keys: dict[str, str | dict[str, str]] = {"takes": f"{{{casts}}}"}
    return keys | ({"cases": {"listed": f"{{{_with(start, changed)}}}"}} if changed else {})


def _fit(value: Value, dtypes: Sequence[str]) -> Value:
    """The nearest numbers that every one of the dtypes holds."""
    for dtype in dtypes:
        try:
            rewritten_as(value, dtype)
        except ValueError:
            own, exact = str(tensor_dtype(value)), dtype not in (*FLOATS, *COMPLEX_PARTS)
            ones = not exact and own not in COMPLEX_PARTS  # too large or too small for a float
            value = all_ones(value, own) if ones else converted(converted(value, dtype), own)
    return value


def _with(start: StartingCall, changes: dict[str, Value]) -> str:
    pairs = (f"{start.in_spec(name)}: {value_text(value)}" for name, value in changes.items())
    return f"with: {{{', '.join(pairs)}}}"


def _error_claim(clause: ErrorClause, start: StartingCall) -> DraftClaim:
    passed = filter(start.passes, dict.fromkeys(clause.parameters))
    # In a condition that we cannot read, the later names are mostly there for comparison.
    names = list(passed if clause.kind in _WORDS else itertools.islice(passed, 1))
    subject = _either([start.in_spec(name) for name in names]) if names else "the input"
    if clause.kind in _WORDS and names:
        label, condition = _WORDS[clause.kind]
        says = f"Where {subject} {condition.format(_either(clause.values))}, the call raises "
        says += f"{clause.error}."
    else:
        label = clause.error.removesuffix("Error").lower() + "-error"
        says = todo(f"say in your own words what about {subject} raises {clause.error}")
    cases = {}
    for name in names:
        value = _wrong_value(clause, start, name)
        if value is None:
            value = f"{DRAFT_MARK} give a value that breaks this rule only"
        cases[f"bad-{start.in_spec(name)}"] = f"{{{_with(start, {name: value})}}}"
    return DraftClaim(
        "-".join([*map(start.in_spec, names), label]),
        {start.framework: Source(f"raises.{clause.entry.names[0]}", clause.entry.line)},
        {
            "says": says,
            "expect": f"{{raises: {clause.error}}}",
            "cases": cases
            or {"refused": f"{{with: {todo('change the call to break this rule only')}}}"},
        },
    )


def _wrong_value(clause: ErrorClause, start: StartingCall, name: str) -> Value:
    if clause.kind not in _WORDS:
        return None
    entry, valid = start.entry(name), start.values.get(name)
    if clause.kind == "rank-not-in" and not tensor_dtype(valid):
        valid = map_tensors(sample_tensor(entry), lambda tensor: resized(tensor, ()))
    elif clause.kind.startswith("dtype") and not tensor_dtype(valid):
        valid = sample_tensor(entry)
    declared, dtypes = (entry.type, listed_dtypes(entry)) if entry else ("", [])
    return invalid_value(clause, valid, declared, dtypes)
