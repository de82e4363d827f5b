"""A page's exact text, with the places of its links, titles, tables and listings."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from harness.docs.examples import is_python
from harness.docs.model import split_lines
from harness.docs.sections import is_underlined
from harness.docs.tables import Table, find_tables

BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n|\r|\n")
_LINKS = (
    r"(?:(?P<role>:[\w:]{1,30}:|\{[\w:]{1,30}\})|(?<!`))`(?P<text>[^`<>]{0,300})"
    r"<(?P<target>[^`<>]{1,500})>`(?(role)|_)",
    r"(?:(?:ref|any)[:}])`(?P<text>)(?P<target>[^`<>]{1,500})`",
    r"\[(?P<text>[^\[\]]{0,300})\]\((?P<target>[^()\s]{1,500})[^()]{0,200}\)",
    r"<a [^<>]{0,99}?href=[\"'](?P<target>[^<>\"']{1,500})[^<>]{0,99}>(?P<text>[^<>]{0,300})</a>",
)
_ITEM = re.compile(r"(?:[-*+|]|\d+[.)、]|#{1,6})\s|\"")
_MAX_PARAGRAPH_LINES = 30
_MAX_NEAR_CHARS = 2000


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True, order=True)
class Edit:
    """New text for a span within one line of a page."""

    span: Span
    text: str


class Link(NamedTuple):
    text: Span
    target: Span


class PageText:
    def __init__(self, path: str, text: str, languages: Mapping[int, str]) -> None:
        """`languages` is that of the page's `Markup`."""
        self._languages = {number - 1: name for number, name in languages.items()}
        self.path, self.text = path, text
        self.markdown = path.lower().endswith(".md")
        self.lines = split_lines(_LINE_END.sub("\n", text.removeprefix(BOM)))

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    @cached_property
    def spans(self) -> list[Span]:
        """Where each line is, without its line end."""
        ends = list(_LINE_END.finditer(self.text))
        starts = [int(self.text.startswith(BOM)), *(end.end() for end in ends)]
        return list(map(Span, starts, [*(end.start() for end in ends), len(self.text)]))

    def line_at(self, offset: int) -> int:
        """The index of the line that holds an offset."""
        return bisect_right(self.spans, offset, key=lambda span: span.start) - 1

    @cached_property
    def tables(self) -> dict[int, Table]:
        """The table that each line is in."""
        found = (t for t in find_tables(self.lines) if t.span.start not in self._languages)
        return {at: table for table in found for at in table.span}

    @cached_property
    def listings(self) -> dict[int, range]:
        """The listing or comment that each line is in."""
        runs: list[list[int]] = []
        for at in sorted(self._languages):
            if runs and runs[-1][1] == at:
                runs[-1][1] += 1
            else:
                runs.append([at, at + 1])
        return {at: lines for lines in (range(*run) for run in runs) for at in lines}

    def is_python(self, at: int) -> bool:
        language = self._languages.get(at)
        return language is not None and (not language or is_python(language))

    @cached_property
    def titles(self) -> list[int]:
        return [
            at
            for at, line in enumerate(self.lines)
            if at not in self.listings
            and at not in self.tables
            and (is_underlined(self.lines, at) or (self.markdown and re.match("#+ ", line.text)))
        ]

    @cached_property
    def links(self) -> dict[int, list[Link]]:
        """The links that touch each line."""
        links: dict[int, list[Link]] = {}
        for match in (m for pattern in _LINKS for m in re.finditer(pattern, self.text)):
            link = Link(self._stripped(match.span("text")), self._stripped(match.span("target")))
            for at in range(self.line_at(match.start()), self.line_at(match.end() - 1) + 1):
                links.setdefault(at, []).append(link)
        return links

    def _stripped(self, span: tuple[int, int]) -> Span:
        text = self[Span(*span)]
        start = span[0] + len(text) - len(text.lstrip())
        return Span(start, start + len(text.strip()))

    @cached_property
    def literals(self) -> frozenset[str]:
        """The words that are set as inline code or in bold."""
        return frozenset(re.findall(r"(?:`|\*\*)(\w+)(?=`|\*\*)", self.text, re.ASCII))

    def paragraph(self, at: int) -> range:
        """The lines of the paragraph, list item, table row or title around a line of prose."""
        start, end = at, at + 1
        while at - start < _MAX_PARAGRAPH_LINES and self._continues(start):
            start -= 1
        while end - at < _MAX_PARAGRAPH_LINES and self._continues(end):
            end += 1
        return range(start, end)

    def _continues(self, at: int) -> bool:
        return (
            0 < at < len(self.lines)
            and all(self.lines[n].text and n not in self.listings for n in (at - 1, at))
            and at not in self.tables
            and not _ITEM.match(self.lines[at].text)
        )

    def block(self, at: int) -> range:
        return self.listings.get(at) or self.paragraph(at)

    def near(self, lines: range, span: Span) -> tuple[str, str]:
        """The text of some lines before a span and after it, as far as a reader connects them."""
        start = max(self.spans[lines[0]].start, span.start - _MAX_NEAR_CHARS)
        end = min(self.spans[lines[-1]].end, span.end + _MAX_NEAR_CHARS)
        return self.text[start : span.start], self.text[span.end : end]

    def lines_above(self, at: int, limit: int) -> Iterator[int]:
        """The nearest lines above that are not blank, upwards, within some distance."""
        return (n for n in range(at - 1, max(at - 1 - limit, -1), -1) if self.lines[n].text)


def edited(text: str, edits: list[Edit], start: int = 0) -> str:
    """Text with edits made in it. `start` is its own offset in the page."""
    pieces: list[str] = []
    done = 0
    for edit in sorted(edits):
        pieces += text[done : edit.span.start - start], edit.text
        done = edit.span.end - start
    return "".join(pieces) + text[done:]
