"""Keeps the markup that depends on a line's width whole when an edit changes that width."""

import re
import unicodedata
from itertools import pairwise

from harness.audit.fix.page_text import Edit, PageText, Span, edited
from harness.docs.sections import is_underlined


class NoRoom(Exception):
    """The edits would break the markup. The message says how."""


def adjustments(page: PageText, at: int, edits: list[Edit]) -> list[Edit]:
    """The further edits that those in a line call for. Raises NoRoom."""
    table = page.tables.get(at)
    if table and table.kind in ("grid", "simple"):
        if "\t" in page[page.spans[at]]:
            raise NoRoom("its table is aligned with tabs")
        if table.kind == "grid":
            return _pad_grid(page, at, edits)
        return _pad_simple(page, at, edits, page[page.spans[table.span.start]])
    if not page.markdown and at not in page.listings and is_underlined(page.lines, at):
        return _lengthen_rules(page, at, edits)
    return []


def _width(text: str) -> int:
    """The columns that text takes, as docutils counts them."""
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
    )


def _growth(page: PageText, edit: Edit) -> int:
    return _width(edit.text) - _width(page[edit.span])


def _lengthen_rules(page: PageText, at: int, edits: list[Edit]) -> list[Edit]:
    line, rule = page.spans[at], page.lines[at + 1].text
    lacking = _width(edited(page[line], edits, line.start).strip()) - len(rule)
    rules = [n for n in (at - 1, at + 1) if n >= 0 and page.lines[n].text == rule]
    ends = (page.spans[n].start + len(page[page.spans[n]].rstrip()) for n in rules)
    return [Edit(Span(end, end), rule[0] * lacking) for end in ends if lacking > 0]


def _pad_grid(page: PageText, at: int, edits: list[Edit]) -> list[Edit]:
    growth: dict[int, int] = {}
    for edit in edits:
        border = page.text.find("|", edit.span.end, page.spans[at].end)
        if border < 0:
            raise NoRoom("its table cell has no right border")
        growth[border] = growth.get(border, 0) + _growth(page, edit)
    return [_pad(page, at, border, grown, keep=0) for border, grown in growth.items() if grown]


def _pad_simple(page: PageText, at: int, edits: list[Edit], rule: str) -> list[Edit]:
    """Pad the cells of a table whose columns a rule of `=` marks. The last may be of any width."""
    line = page.spans[at]
    columns = [found.span() for found in re.finditer("=+", rule)]
    widths = [0]
    for char in page[line]:
        widths.append(widths[-1] + _width(char))
    padding = []
    for (start, end), (following, _) in pairwise(columns):
        inside = [e for e in edits if start <= widths[e.span.start - line.start] < following]
        grown = sum(_growth(page, edit) for edit in inside)
        if grown and _width(page[line].rstrip()) > following:
            border = line.start + next(n for n, width in enumerate(widths) if width >= following)
            padding.append(_pad(page, at, border, grown, keep=following - end))
        elif grown and _width(page[line].rstrip()) + grown > end:
            raise NoRoom("its table's column is too narrow for the new name")
    return padding


def _pad(page: PageText, at: int, border: int, grown: int, keep: int) -> Edit:
    """Take from the spaces before a cell's border, or add to them, so that it stays in place."""
    before = page.text[page.spans[at].start : border]
    if len(before) - len(before.rstrip(" ")) - grown < keep:
        raise NoRoom("its table's column is too narrow for the new name")
    return Edit(Span(border - max(grown, 0), border), " " * -grown)
