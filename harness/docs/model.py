"""One documented API, whatever the layout and language of its source."""

import bisect
import itertools
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

MAX_QUOTED_LINES = 8


class Line(NamedTuple):
    """A line of a docstring or page, without its indentation."""

    number: int
    indent: int
    text: str


def split_lines(text: str) -> list[Line]:
    lines = []
    # Not splitlines(): a form feed from an unescaped "\frac" does not start a line.
    for number, raw in enumerate(text.replace("\r\n", "\n").expandtabs().split("\n"), 1):
        stripped = raw.strip()
        lines.append(Line(number, len(raw) - len(raw.lstrip()) if stripped else 0, stripped))
    return lines


def join_lines(lines: list[Line]) -> str:
    """The text of some lines, less their common indentation and repeated blank lines."""
    margin = min((line.indent for line in lines if line.text), default=0)
    kept: list[str] = []
    for line in lines:
        if line.text:
            kept.append(" " * (line.indent - margin) + line.text)
        elif kept and kept[-1]:
            kept.append("")
    return "\n".join(kept).rstrip()


@dataclass(frozen=True)
class Signature:
    text: str
    line: int


@dataclass(frozen=True)
class Entry:
    """An item of a parameter list or of a list of errors."""

    names: tuple[str, ...]  # as written, so "*args" keeps its star
    type: str
    description: str  # on one line
    text: str  # the whole item, as written
    line: int
    overload: int = 0
    called: bool = False  # under "Inputs": for a class, given to its instances and not to it


def outline(entries: list[Entry]) -> str:
    """The start of each entry, to show what a list holds."""
    heads = [entry.text.partition("\n")[0] for entry in entries]
    return "\n".join(head if len(head) <= 60 else f"{head[:56]} ..." for head in heads[:20])


@dataclass(frozen=True)
class Problem:
    """Something that could not be read."""

    line: int
    message: str


@dataclass
class ApiDoc:
    name: str = ""  # set for pages only: a docstring does not say whose it is
    line: int = 1
    signatures: list[Signature] = field(default_factory=list)
    summary: str = ""
    args: list[Entry] = field(default_factory=list)
    returns: str = ""
    raises: list[Entry] = field(default_factory=list)
    notes: str = ""
    platforms: list[str] = field(default_factory=list)  # one text for each overload that has one
    examples: list[list[Line]] = field(default_factory=list)  # one list for each section
    problems: list[Problem] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list, compare=False)  # the text after the signature
    section_lines: dict[str, int] = field(default_factory=dict)  # where a kind's text first starts

    def quote(self, line: int) -> str | None:
        """The signature or list item that starts on a line, or else the paragraph from there on."""
        if line in self._items:
            return self._items[line]
        at = bisect.bisect_left(self.lines, line, key=lambda one: one.number)
        following = self.lines[at : at + MAX_QUOTED_LINES]
        return join_lines(list(itertools.takewhile(lambda one: one.text, following))) or None

    @cached_property
    def _items(self) -> dict[int, str]:
        items: list[Signature | Entry] = [*self.signatures, *self.args, *self.raises]
        return {item.line: "\n".join(item.text.split("\n")[:MAX_QUOTED_LINES]) for item in items}

    def part(self, name: str) -> str | None:
        """The text that a citation such as `args.x` names, or None when there is none."""
        return self._parts.get(name)

    def part_names(self) -> list[str]:
        return list(self._parts)

    @cached_property
    def _parts(self) -> dict[str, str]:
        parts = {
            "summary": self.summary,
            "signature": "\n".join(signature.text for signature in self.signatures),
            **_by_name("args", self.args),
            "returns": self.returns,
            **_by_name("raises", self.raises),
            "notes": self.notes,
            "examples": "\n\n".join(filter(None, map(join_lines, self.examples))),
        }
        return {name: text for name, text in parts.items() if text}


def _by_name(prefix: str, entries: list[Entry]) -> dict[str, str]:
    texts: dict[str, dict[str, None]] = {}
    for entry in entries:
        for name in entry.names:
            if name != "...":
                texts.setdefault(f"{prefix}.{name.lstrip('*')}", {})[entry.text] = None
    return {name: "\n".join(unique) for name, unique in texts.items()}
