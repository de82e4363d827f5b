"""The rules of type promotion and casting, over the names of dtypes."""

import re

_KINDS = ("bool", "uint", "int", "float", "complex")


def _kind(dtype: str) -> int:
    return _KINDS.index(dtype.rstrip("0123456789"))


def _bits(dtype: str) -> int:
    """The width of a dtype, or of each part of a complex one."""
    width = int(re.sub(r"\D", "", dtype) or 8)
    return width // 2 if dtype.startswith("complex") else width


def _is_inexact(dtype: str) -> bool:
    return dtype.startswith(("float", "complex"))


def _bits_to_hold(dtype: str, other: str, keeps_values: bool) -> int:
    """The width that a dtype asks for where it meets another, which may be of a higher kind."""
    if dtype == "bool" or _is_inexact(dtype) or _kind(other) <= _kind(dtype):
        return _bits(dtype)
    if _is_inexact(other) and not keeps_values:
        return 0
    return min(2 * _bits(dtype), 64)


def common_size(a: str, b: str, keeps_values: bool) -> int:
    """The bytes of the common dtype. With `keeps_values`, an integer widens a float to hold it."""
    bits = max(_bits_to_hold(a, b, keeps_values), _bits_to_hold(b, a, keeps_values))
    return bits // 4 if "complex" in a + b else bits // 8


def keeps_the_kind(a: str, b: str) -> bool:
    """Whether b is at least of a's kind, with signed and unsigned integers as one kind."""
    return _kind(a.lstrip("u")) <= _kind(b.lstrip("u"))


def is_castable(a: str, b: str, casting: str) -> bool:
    """Whether one of numpy's five rules lets a be cast to b."""
    is_upward = _kind(a) <= _kind(b)
    is_safe = is_upward and _bits_to_hold(a, b, True) <= _bits(b)
    return {"safe": is_safe, "same_kind": is_upward, "unsafe": True}.get(casting, a == b)
