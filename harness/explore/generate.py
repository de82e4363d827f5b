"""The changes that apply to a valid call. They follow from its values, never from the API."""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from harness.explore import tensors
from harness.explore.change import Change
from harness.explore.tensors import Inputs, all_tensors, is_listed, tensors_in, with_items
from harness.model.dtypes import DTYPES, FLOATS, INTEGER_RANGES
from harness.model.values import (
    Value,
    items_of,
    number_of,
    numbers_of,
    scalar,
    tensor,
    to_element,
)

_AXIS = re.compile(r"(?i)ax[ei]s|dim|^perm|^source$|^destination$")
_INDEX = re.compile(r"(?i)ind(ex|ic)|idx|^inds?$|ids$|label|target|pivot|^perm|sorter")
_OPERAND = re.compile(
    r"(?i)[abxy]\d?|arg\d|other|\w*val(?:ue)?s?|fill|m(?:in|ax)|low|high|exponent|alpha|scalar"
    r"|divisor"
)
_COMMON = ("float16", "float64", "int32", "int64", "bool", "uint8", "int8", "complex64")
_ALL_DTYPES = (*_COMMON, *(dtype for dtype in DTYPES if dtype not in _COMMON))
_HUGE = {"float16": 6e4, "bfloat16": 1e30, "float32": 1e30, "float64": 1e200}
_SUBNORMAL = {"float16": 2.0**-20, "bfloat16": 2.0**-130, "float32": 2.0**-140, "float64": 1e-310}
# Too large for a length as well, which would be slow to fill and not refused.
_UNROUNDABLE = {"int32": 2 * 10**9 + 1, "int64": 2**53 + 1}
_FAR = 10**9
_INEXACT = 0.987654321  # times any short number, it needs all of a float64's digits


def _for_floats(number: float) -> dict[str, Any]:
    return dict.fromkeys(FLOATS, number)


# A kind, the words for a value, which elements take it, and the value in each dtype that has it.
_SPECIALS: list[tuple[str, str, slice, dict[str, Any]]] = [
    ("nan", "NaN last", slice(-1, None), _for_floats(math.nan)),
    ("nan", "NaN first", slice(1), _for_floats(math.nan)),
    ("nan", "only NaN", slice(None), _for_floats(math.nan)),
    ("infinity", "inf", slice(1), _for_floats(math.inf)),
    ("infinity", "-inf", slice(-1, None), _for_floats(-math.inf)),
    ("infinity", "only -inf", slice(None), _for_floats(-math.inf)),
    ("signed-zero", "-0.0", slice(1), _for_floats(-0.0)),
    ("zero", "only 0", slice(None), dict.fromkeys(DTYPES, 0)),
    ("negative", "only -1", slice(None), dict.fromkeys((*FLOATS, *DTYPES[1:5]), -1)),
    ("subnormal", "a subnormal", slice(1), _SUBNORMAL),
    ("huge", "a huge value", slice(1), _HUGE),
    ("huge", "a huge negative value", slice(-1, None), {d: -n for d, n in _HUGE.items()}),
    ("huge", "1000", slice(1), _for_floats(1000)),
    ("integer-limit", "its least value", slice(1), {d: r[0] for d, r in INTEGER_RANGES.items()}),
    ("integer-limit", "its top value", slice(1), {d: r[1] for d, r in INTEGER_RANGES.items()}),
    ("large-integer", "an integer that floats cannot hold", slice(1), _UNROUNDABLE),
]
_RESHAPES: list[tuple[str, str, Callable[[list[int]], list[int]]]] = [
    ("zero-size", "an empty first axis", lambda shape: [0, *shape[1:]]),
    ("zero-size", "an empty last axis", lambda shape: [*shape[:-1], 0]),
    ("zero-size", "an empty second axis", lambda s: [s[0], 0, *s[2:]] if s[2:] else s),
    ("rank", "rank 0", lambda _: []),
    ("rank", "an axis less", lambda shape: shape[1:]),
    ("rank", "an axis more", lambda shape: [2, *shape]),
    ("length", "one element", lambda shape: [1] * len(shape)),
    ("length", "a longer first axis", lambda shape: [n + 3 for n in shape[:1]] + shape[1:]),
    (
        "length",
        "a shorter last axis",
        lambda shape: shape[:-1] + [n - 1 if n > 1 else 2 for n in shape[-1:]],
    ),
]
_SCALARS: list[tuple[str, Any]] = [
    ("nan", math.nan),
    ("infinity", math.inf),
    ("infinity", -math.inf),
    ("zero", 0.0),
    ("signed-zero", -0.0),
    ("negative", -1.0),
    ("subnormal", 1e-310),
    ("scalar-range", 1e200),
    ("fraction", 0.1),
]
_EXTREME_INTEGERS = (2**63 - 1, 2**31 - 1, -(2**31), -(2**63))


def changes_for(inputs: Inputs) -> list[Change]:
    """Every single change, in a fixed order. Some apply only after a change of dtype."""
    changes = list(_to_all_tensors(inputs))
    for name, value in inputs.items():
        if any(tensors_in(value)):
            changes += _to_tensor(name, inputs)
        if items_of(value) is not None:
            changes += _to_sequence(name, value)
        if isinstance(value, bool):
            changes.append(_setting(name, "option", not value))
        elif _holds_integers(value) or (value is None and _AXIS.search(name)):
            changes += _to_integer(name, inputs)
        elif number_of(value) is not None:
            changes += [_setting(name, kind, scalar(number)) for kind, number in _SCALARS]
        elif isinstance(value, dict) and "dtype" in value:
            changes += [_setting(name, "dtype", {"dtype": d}, d) for d in _ALL_DTYPES]
        changes += _to_type(name, value)
    return changes


def is_index(name: str, value: Value) -> bool:
    first = next(tensors_in(value), None)
    integral = first and all(found["tensor"] in INTEGER_RANGES for found in tensors_in(value))
    return bool(integral and _INDEX.search(name))


def is_operand(name: str, value: Value) -> bool:
    """Whether an argument may be a number to compute with, and not a position or a count."""
    if isinstance(value, bool) or _AXIS.search(name) or is_index(name, value):
        return False
    if type(value) is int:
        return bool(_OPERAND.fullmatch(name))
    return is_listed(value) or number_of(value) is not None


def _holds_integers(value: Value) -> bool:
    return all(type(item) is int for item in items_of(value) or [value])


def _setting(name: str, kind: str, value: Value, words: str | None = None) -> Change:
    number = number_of(value)
    label = f"{name} is {words or (value if number is None else number)}"
    return Change(name, kind, label, lambda _: {name: value})


def _on_tensor(
    name: str, kind: str, words: str, rebuild: Callable[[Value, Inputs], Value | None]
) -> Change:
    """A change to a tensor, or to the last of a list of them."""

    def update(inputs: Inputs) -> Inputs | None:
        items = items_of(inputs[name])
        old = items[-1] if items else inputs[name]
        new = rebuild(old, inputs) if is_listed(old) else None
        return new and {name: with_items(inputs[name], [*items[:-1], new]) if items else new}

    return Change(name, kind, f"{name} {words}", update)


def _on_data(names: list[str], kind: str, words: str, rebuild: Callable[[Value], Value]) -> Change:
    label = f"{' and '.join(names)} {words}"
    return Change(
        names[0], kind, label, lambda old: {n: tensors.map_tensors(old[n], rebuild) for n in names}
    )


def _data_names(inputs: Inputs) -> list[str]:
    """The tensor arguments that have the dtype of the first, which must often stay alike."""
    firsts = {n: t for n, v in inputs.items() if (t := next(tensors_in(v), None))}
    dtypes = {n: t["tensor"] for n, t in firsts.items() if not is_index(n, inputs[n])}
    return [name for name, dtype in dtypes.items() if dtype == next(iter(dtypes.values()))]


def recasts_of(inputs: Inputs) -> dict[str, Change]:
    """By dtype, the change that gives it to all the tensors that hold the data."""
    names = _data_names(inputs)
    return {
        dtype: _on_data(names, "dtype", f"as {dtype}", partial(tensors.converted, dtype=dtype))
        for dtype in (_ALL_DTYPES if names else ())
    }


def _to_all_tensors(inputs: Inputs) -> Iterator[Change]:
    names = _data_names(inputs)
    if not names:
        return

    def reshape(kind: str, words: str, shaped: Callable[[list[int]], list[int]]) -> Change:
        return _on_data(
            names, kind, f"with {words}", lambda t: tensors.resized(t, shaped(t["shape"]))
        )

    yield from recasts_of(inputs).values()
    yield Change(names[0], "fraction", "float64 values that need every digit", _inexact)
    if len(all_tensors({name: inputs[name] for name in names})) > 1:
        yield from (reshape(*row) for row in _RESHAPES)


def _inexact(inputs: Inputs) -> Inputs:
    data = _data_names(inputs)

    def widen(value: Value) -> Value:
        return tensor("float64", value["shape"], [n.real * _INEXACT for n in numbers_of(value)])

    update = {}
    for name, value in inputs.items():
        if name in data or any(t["tensor"] in FLOATS for t in tensors_in(value)):
            update[name] = tensors.map_tensors(value, widen)
        elif isinstance(value, float) and not value.is_integer():
            update[name] = value * _INEXACT
    return update


def _to_tensor(name: str, inputs: Inputs) -> Iterator[Change]:
    def reshape(kind: str, words: str, shaped: Callable[[list[int]], list[int]]) -> Change:
        return _on_tensor(
            name, kind, f"has {words}", lambda t, _: tensors.resized(t, shaped(t["shape"]))
        )

    def recast(dtype: str) -> Change:
        return _on_tensor(name, "dtype", f"as {dtype}", lambda t, _: tensors.converted(t, dtype))

    def view(words: str, rank: int, build: Callable[[Value], Value]) -> Change:
        return _on_tensor(
            name,
            "view",
            f"is a {words} view",
            lambda t, now: (
                build(t) if len(t["shape"]) >= rank and t["data"] and t is now[name] else None
            ),
        )

    if is_index(name, inputs[name]):
        yield from _to_index(name)
    else:
        yield from (_special(name, *row) for row in _SPECIALS)
    yield from (reshape(*row) for row in _RESHAPES)
    if _data_names(inputs) != [name] or len(list(tensors_in(inputs[name]))) > 1:
        yield from map(recast, ("float32", *_COMMON[:6]))
    yield view("strided", 1, tensors.strided)
    yield view("transposed", 2, tensors.transposed)


def _replaced(value: Value, where: slice, number: Any) -> Value:
    data = list(value["data"])
    data[where] = [to_element(tensors.fitted(number, value["tensor"]))] * len(data[where])
    return {**value, "data": data}


def _special(name: str, kind: str, words: str, where: slice, numbers: dict[str, Any]) -> Change:
    def rebuild(value: Value, _: Inputs) -> Value | None:
        number = numbers.get(value["tensor"])
        return None if number is None else _replaced(value, where, number)

    return _on_tensor(name, kind, f"holds {words}", rebuild)


def _indexed_length(name: str, inputs: Inputs) -> int:
    """Of the axis that an index most likely runs along; else the first length surely too long."""
    others = all_tensors({key: value for key, value in inputs.items() if key != name})
    shape = (others[0]["shape"] if others else []) or [1]
    for key, axis in inputs.items():
        if _AXIS.search(key) and type(axis) is int and -len(shape) <= axis < len(shape):
            return int(shape[axis])
    return int(max(shape))


def points_outside(inputs: Inputs) -> bool:
    """Whether an index seems to lie outside its axis."""
    return any(
        not -length <= position < length
        for name, value in inputs.items()
        if is_index(name, value)
        for length in [_indexed_length(name, inputs)]
        for index in tensors_in(value)
        for position in index["data"]
    )


def _to_index(name: str) -> Iterator[Change]:
    def last(kind: str, words: str, number: Callable[[int], int]) -> Change:
        return _on_tensor(
            name,
            kind,
            f"holds {words}",
            lambda t, now: _replaced(t, slice(-1, None), number(_indexed_length(name, now))),
        )

    yield last("index-outside", "one past the end", lambda length: length)
    yield last("index-outside", "one before the start", lambda length: -length - 1)
    yield last("index-outside", str(_FAR), lambda _: _FAR)
    yield last("index-outside", str(-_FAR), lambda _: -_FAR)
    yield last("negative-index", "-1", lambda _: -1)
    yield _on_tensor(
        name,
        "repeated",
        "repeats one index",
        lambda t, _: {**t, "data": t["data"][:1] * len(t["data"])},
    )


def _to_integer(name: str, inputs: Inputs) -> Iterator[Change]:
    """An integer argument, or the last item of a list of integers."""

    def becomes(kind: str, words: str, number: Callable[[list[int]], int]) -> Change:
        def update(now: Inputs) -> Inputs:
            first, items = next(iter(all_tensors(now)), None), items_of(now[name])
            new = number(first["shape"] if first else [])
            return {name: new if items is None else with_items(now[name], [*items[:-1], new])}

        verb = "is" if items_of(inputs[name]) is None else "ends in"
        return Change(name, kind, f"{name} {verb} {words}", update)

    def constant(kind: str, number: int) -> Change:
        return becomes(kind, str(number), lambda _: number)

    if _AXIS.search(name):
        yield becomes("attribute", "one past the last axis", lambda shape: max(len(shape), 1))
        yield becomes("attribute", "one before the first axis", lambda s: -max(len(s), 1) - 1)
        yield from (constant("negative-index", -1), constant("option", 0))
        if items_of(inputs[name]) is None:
            yield _setting(name, "empty-list", {"tuple": []}, "an empty tuple")
            yield _setting(name, "repeated", {"tuple": [0, 0]}, "(0, 0)")
    else:
        yield from (constant("attribute", 0), constant("attribute", -1), constant("option", 1))
        yield becomes("attribute", "past the longest axis", lambda s: max(s, default=1) + 1)
        yield becomes("attribute", "below minus the longest axis", lambda s: -max(s, default=1) - 1)
        if type(inputs[name]) is int:
            yield _setting(name, "fraction", 0.1)
    yield from (constant("extreme-attribute", number) for number in _EXTREME_INTEGERS)


def _to_sequence(name: str, value: Value) -> Iterator[Change]:
    def relisted(kind: str, words: str, items: Callable[[list[Value]], list[Value]]) -> Change:
        def update(now: Inputs) -> Inputs | None:
            old = items_of(now[name])
            return {name: with_items(now[name], items(old))} if old else None

        return Change(name, kind, f"{name} {words}", update)

    def repeat_all(now: Inputs) -> Inputs:
        """Lists of one length often run side by side, and must stay so."""
        length = len(items_of(now[name]) or ())
        lists = {key: items for key in now if (items := items_of(now[key]))}
        return {
            key: with_items(now[key], items[-1:] * max(length, 2))
            for key, items in lists.items()
            if len(items) == length
        }

    yield relisted("empty-list", "is empty", lambda _: [])
    yield relisted("length", "lacks an item", lambda items: items[:-1])
    yield relisted("length", "has five items more", lambda items: items + items[-1:] * 5)
    if _holds_integers(value) and _AXIS.search(name):
        yield Change(name, "repeated", f"{name} repeats an axis", repeat_all)


def _to_type(name: str, value: Value) -> Iterator[Change]:
    yield _setting(name, "wrong-type", None)
    yield _setting(name, "wrong-type", "?", "an unknown text")
    if is_listed(value):
        yield _setting(name, "wrong-type", 2, "a plain number")
        yield _setting(name, "wrong-type", [], "an empty list")
    elif not isinstance(value, bool | str):
        yield _setting(name, "wrong-type", tensor("int64", [0], []), "an empty tensor")
        yield _setting(name, "wrong-type", tensor("float32", [2], [1.0, 2.0]), "a float tensor")


def scalar_misfits(name: str) -> Iterator[tuple[str, Change]]:
    """Plain numbers for an operand, each with a dtype of the other tensors that it does not fit."""
    for dtype, number in (
        ("uint8", 300),
        ("uint8", -1),
        ("int8", 200),
        ("int32", 2**32 + 1),
        ("int64", 2**53 + 1),
        ("int32", 0.5),
        ("float16", 1e5),
    ):
        yield dtype, _setting(name, "scalar-range", number)


def divisors(name: str) -> Iterator[Change]:
    """0 and -1 for a tensor or a plain number."""

    def divisor(kind: str, number: int) -> Change:
        def update(now: Inputs) -> Inputs:
            old = now[name]
            return {name: _replaced(old, slice(None), number) if is_listed(old) else number}

        return Change(name, kind, f"{name} is {number} throughout", update)

    yield from (divisor("zero", 0), divisor("negative", -1))
