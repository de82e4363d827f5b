"""One way in which two values differ."""

from __future__ import annotations

import dataclasses
import enum
from collections.abc import Iterable
from dataclasses import dataclass


class Aspect(enum.Enum):
    COUNT = "count"  # of outputs
    TYPE = "type"  # such as a tensor for a list
    DTYPE = "dtype"
    SHAPE = "shape"
    ELEMENTS = "elements"


@dataclass(frozen=True)
class Difference:
    aspect: Aspect
    what: str  # in words
    positions: tuple[int, ...] = ()  # of the first differing elements, in row-major order
    # The way to the value: positions among outputs, after an input's name where it is about one.
    place: tuple[int | str, ...] = ()

    def __str__(self) -> str:
        steps = (f"output {s}: " if isinstance(s, int) else f"{s} afterwards: " for s in self.place)
        return "".join(steps) + self.what

    def below(self, step: int | str) -> Difference:
        return dataclasses.replace(self, place=(step, *self.place))


def inside(differences: Iterable[Difference], step: int | str) -> list[Difference]:
    """The differences that lie in one output or input, placed from there."""
    return [
        dataclasses.replace(d, place=d.place[1:]) for d in differences if d.place[:1] == (step,)
    ]
