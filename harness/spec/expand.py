"""Expands one written case into scenarios. Raises ValueError with a remedy."""

import functools
from collections.abc import Mapping
from typing import Any

from harness.claims.spec import Scenario
from harness.model.case import Expectation
from harness.model.values import Value, is_tensor
from harness.notation.parse import dtype_of, parse_dtype, recast, shape_of
from harness.oracles.expectations import expects_error
from harness.spec.limits import MAX_PARTS
from harness.validation import Mistake

_ABOUT_INPUTS = {"raises", "forbidden", "unchanged", "after"}
_SELF_CONTAINED = {"equals", "close", "raises", "forbidden", "sums_to"}
_NO_NAMES: frozenset[str] = frozenset()


class Expander:
    """For the cases of one spec, which share its arguments and their casts."""

    def __init__(self, args: dict[str, Value]) -> None:
        self._args = args
        # By the identity of a value, which the spec keeps alive. Text says why a cast fails.
        self._casts: dict[tuple[int, str], Value | str] = {}

    def expand(self, case_id: str, case: Mapping[str, Any], shared: Expectation) -> list[Scenario]:
        changes, casts = case.get("with", {}), case.get("cast")
        inputs = {**self._args, **changes}
        for name in case.get("without", ()):
            if name in changes:
                raise Mistake(f"`{name}` is in both `with` and `without`; remove one", "without")
            inputs.pop(name, None)
        expect = {**shared, **case["expect"]} if "expect" in case else shared
        if expects_error(expect) and (extra := expect.keys() - _ABOUT_INPUTS):
            message = f"a call that fails has no result to check with `{min(extra)}`; remove one"
            raise Mistake(message, "expect")
        if not casts:
            about = _names(tuple(changes))
            return [Scenario(case_id, inputs, about, _NO_NAMES, _resolved(expect, inputs))]
        about, fixed = _names((*changes, *casts)), _names(tuple(casts))
        scenarios = []
        for suffix, dtypes in _variants(casts):
            variant = inputs | {name: self._cast(inputs, name, to) for name, to in dtypes.items()}
            resolved = _resolved(expect, variant)
            scenarios.append(Scenario(case_id + suffix, variant, about, fixed, resolved))
        return scenarios

    def _cast(self, inputs: dict[str, Value], name: str, dtype: str) -> Value:
        key = (id(_given(inputs, name)), dtype)
        if key not in self._casts:
            try:
                self._casts[key] = recast(inputs[name], dtype)
            except ValueError as error:
                self._casts[key] = str(error)
        if isinstance(self._casts[key], str):
            raise Mistake(f"cannot cast `{name}`: {self._casts[key]}", "cast", name)
        return self._casts[key]


@functools.lru_cache(maxsize=1024)
def _names(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(names)


def _variants(casts: dict[str, Any]) -> list[tuple[str, dict[str, str]]]:
    """An id suffix and the dtypes for each case. Several lists advance together."""
    lists = {name: dtypes for name, dtypes in casts.items() if isinstance(dtypes, list)}
    if not lists:
        return [("", casts)]
    if len({len(dtypes) for dtypes in lists.values()}) > 1:
        raise Mistake("the lists in `cast` advance together; make them the same length", "cast")
    rows = list(zip(*lists.values(), strict=True))
    if len(set(rows)) < len(rows):
        raise Mistake("a dtype is listed twice, which makes a duplicate id; remove one", "cast")
    return [
        (
            f"[{row[0] if len(set(row)) == 1 else '-'.join(row)}]",
            casts | dict(zip(lists, row, strict=True)),
        )
        for row in rows
    ]


def _given(inputs: dict[str, Value], name: str) -> Value:
    if name not in inputs:
        raise ValueError(f"this case gives `{name}` no value; add it to `with`")
    return inputs[name]


def _shape(inputs: dict[str, Value], name: str) -> list[int]:
    shape = shape_of(_given(inputs, name))
    if shape is None:
        raise ValueError(f"`{name}` is not a tensor in this case; expect something else of it")
    return shape


def _resolved(expect: Expectation, inputs: dict[str, Value]) -> Expectation:
    if expect.keys() <= _SELF_CONTAINED:
        return expect
    try:
        _spend(expect, MAX_PARTS)
        return _resolve(expect, inputs)
    except ValueError as error:
        raise Mistake(error, "expect") from None


def _spend(expect: Expectation, allowance: int) -> int:
    """What is left of an allowance of parts. A claim's expectation is resolved for every case."""
    for key in ("outputs", "one_of", "unchanged"):
        allowance -= len(expect.get(key, ()))
        if allowance < 0:
            raise ValueError(f"an expectation has at most {MAX_PARTS} parts; split it")
        for part in expect.get(key, ()) if key != "unchanged" else ():
            allowance = _spend(part, allowance)
    return allowance


def _resolve(expect: Expectation, inputs: dict[str, Value]) -> Expectation:
    """Check the arguments that an expectation names, and spell out a dtype or shape of one."""
    resolved: Expectation = {}
    for key, wanted in expect.items():
        if key in ("like", "view_of", "copy_of"):
            _shape(inputs, wanted)
        elif key == "dtype" and wanted in inputs:
            resolved[key] = dtype_of(inputs[wanted])
            if resolved[key] is None:
                raise ValueError(f"`{wanted}` has no dtype in this case; name a dtype instead")
        elif key == "dtype":
            parse_dtype(wanted)
        elif key == "shape" and isinstance(wanted, str):
            resolved[key] = _shape(inputs, wanted)
        elif key in ("outputs", "one_of"):
            resolved[key] = [_resolve(part, inputs) for part in wanted]
            if key == "one_of" and not all(wanted):
                raise ValueError("an empty choice in `one_of` allows anything; fill it in")
        elif key in ("unchanged", "after"):
            _check_watched(wanted, inputs)
        elif key == "unordered" and not is_tensor(wanted):
            raise ValueError("`unordered` takes a tensor, such as {int64: [0, 1]}")
        elif key == "signed_zeros" and not expect.keys() & {"equals", "close"}:
            raise ValueError("`signed_zeros` needs `equals` or `close` beside it")
    return expect | resolved if resolved else expect


def _check_watched(names: Any, inputs: dict[str, Value]) -> None:
    if not names:
        raise ValueError("`after` is empty; give an argument's value")
    for name in names:
        value = _given(inputs, name.removesuffix(".base"))
        if name.endswith(".base") and not (isinstance(value, dict) and "view" in value):
            raise ValueError(f"only a view has a base; remove `.base` from `{name}`")
        if not isinstance(value, dict | list):
            raise ValueError(f"no call can alter the plain value `{name}`; name a tensor")
