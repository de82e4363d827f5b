"""Expands one written case into scenarios. Raises ValueError with a remedy."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from harness.judge.expectations import expects_error
from harness.model.case import Expectation
from harness.model.values import Value, is_tensor, seen_through
from harness.spec.spec import Scenario
from harness.spec.values import dtype_of, parse_dtype, recast

_ABOUT_INPUTS = {"raises", "forbidden", "unchanged", "after"}


def expand(
    case_id: str, case: Mapping[str, Any], args: dict[str, Value], shared: Expectation
) -> Iterator[Scenario]:
    changes, casts = case.get("with", {}), case.get("cast", {})
    inputs = {**args, **changes}
    for name in case.get("without", ()):
        if name in changes:
            raise ValueError(f"`{name}` is in both `with` and `without`; remove one")
        inputs.pop(name, None)
    expect = {**shared, **case["expect"]} if "expect" in case else shared
    if expects_error(expect) and (extra := expect.keys() - _ABOUT_INPUTS):
        raise ValueError(
            f"a call that fails has no result to check with `{min(extra)}`; remove one"
        )
    about, fixed = _names((*changes, *casts)), _names(tuple(casts))
    for suffix, dtypes in _variants(casts):
        cast = {name: recast(_given(inputs, name), dtype) for name, dtype in dtypes.items()}
        variant = {**inputs, **cast} if cast else inputs
        yield Scenario(case_id + suffix, variant, about, fixed, _resolve(expect, variant))


@functools.lru_cache(maxsize=1024)
def _names(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(names)


def _variants(casts: dict[str, Any]) -> list[tuple[str, dict[str, str]]]:
    """An id suffix and the dtypes for each case. Several lists advance together."""
    lists = {name: dtypes for name, dtypes in casts.items() if isinstance(dtypes, list)}
    if not lists:
        return [("", casts)]
    if len({len(dtypes) for dtypes in lists.values()}) > 1:
        raise ValueError("the lists in `cast` advance together; make them the same length")
    rows = list(zip(*lists.values(), strict=True))
    if len(set(rows)) < len(rows):
        raise ValueError("a dtype is listed twice, which makes a duplicate id; remove one")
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


def _tensor(inputs: dict[str, Value], name: str) -> Value:
    tensor = seen_through(_given(inputs, name))
    if not is_tensor(tensor):
        raise ValueError(f"`{name}` is not a tensor in this case; expect something else of it")
    return tensor


def _resolve(expect: Expectation, inputs: dict[str, Value]) -> Expectation:
    """Check the arguments that an expectation names, and spell out a dtype or shape of one."""
    resolved = {}
    for key, wanted in expect.items():
        if key in ("like", "view_of", "copy_of"):
            _tensor(inputs, wanted)
        elif key == "dtype" and wanted in inputs:
            resolved[key] = dtype_of(inputs[wanted]) or _tensor(inputs, wanted)
        elif key == "dtype":
            parse_dtype(wanted)
        elif key == "shape" and isinstance(wanted, str):
            resolved[key] = _tensor(inputs, wanted)["shape"]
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
