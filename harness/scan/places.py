"""Many places in many files, held in eight bytes each."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

_LINE_BITS, _CELL_BITS = 24, 16


class Place(NamedTuple):
    file: int  # its position among the files that were read
    cell: int
    line: int

    def within_file(self) -> str:
        return f"cell {self.cell}:{self.line}" if self.cell else str(self.line)


class Places:
    """Lines, in the order in which they are added. With `most`, the later ones are only counted."""

    def __init__(self, most: int | None = None) -> None:
        self._packed, self._most = array("Q"), most
        self._last = self.count = 0

    def add(self, place: Place) -> None:
        packed = (place.file << _CELL_BITS | place.cell) << _LINE_BITS | place.line
        if packed != self._last:
            self._last, self.count = packed, self.count + 1
            if self._most is None or self.count <= self._most:
                self._packed.append(packed)

    @property
    def kept(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[Place]:
        for packed in self._packed:
            rest, line = divmod(packed, 1 << _LINE_BITS)
            yield Place(*divmod(rest, 1 << _CELL_BITS), line)


def describe_places(places: Sequence[Place], files: Sequence[str], count: int) -> str:
    """Each file once, with its lines, and how many of `count` places are left out."""
    by_file = groupby(places, lambda place: place.file)
    words = [f"{files[at]}:{','.join(one.within_file() for one in own)}" for at, own in by_file]
    return " ".join([*words, *[f"and {count - len(places):,} more"] * (count > len(places))])
