"""Tells which spellings of an op are of one style, so that like is compared with like."""

import enum
import functools
import re
from collections.abc import Sequence

from harness.programs.operation import OPERATOR_METHODS, bare_name
from harness.programs.syntax import is_in_place

_UPDATES = {f"__i{name[2:]}" for name in OPERATOR_METHODS}.intersection(OPERATOR_METHODS)


class Style(enum.Enum):
    FUNCTION = enum.auto()
    METHOD = enum.auto()
    OPERATOR = enum.auto()
    CLASS = enum.auto()


@functools.lru_cache(maxsize=16_384)
def style_of(api: str) -> Style:
    *_, owner, name = ["", *api.split(".")]
    if name.startswith("__"):
        return Style.OPERATOR
    if owner in ("Tensor", "ndarray", "Array"):
        return Style.METHOD
    return Style.CLASS if name[:1].isupper() else Style.FUNCTION


def tensor_class_of(framework: str) -> str:
    """Its customary name, for code that has no adapter to ask."""
    return f"{framework}.{'ndarray' if framework == 'numpy' else 'Tensor'}"


def overwrites(api: str, call: str) -> bool:
    """Whether a call is written so as to leave its result in one of its operands."""
    name = api.rpartition(".")[2]
    return is_in_place(name) or name in _UPDATES or bool(re.search(r"inplace=True|\bout=", call))


@functools.lru_cache(maxsize=65_536)
def counterpart(spelling: tuple[str, str], others: Sequence[tuple[str, str]]) -> int | None:
    """The position of the other framework's spelling that a port would use, if any will do.

    Each spelling is an API with its call. Operators, layers and in-place calls pair only with their
    like.
    """
    api, style = spelling[0], style_of(spelling[0])
    fitting = [
        at
        for at, other in enumerate(others)
        if overwrites(*other) == overwrites(*spelling)
        if (style is Style.OPERATOR) == (style_of(other[0]) is Style.OPERATOR)
        if style is not Style.CLASS or style_of(other[0]) is style
    ]

    def likeness(at: int) -> tuple[bool, bool, bool]:
        other, call = others[at]
        is_in_style = style_of(other) is style
        return (
            is_in_style,
            bare_name(other) == bare_name(api),
            ("*" in call) == ("*" in spelling[1]),
        )

    return max(fitting, key=likeness, default=None)
