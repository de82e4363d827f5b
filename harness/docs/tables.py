"""Reads the tables of a page: Markdown's, and reStructuredText's four kinds."""

import csv
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from harness.docs.model import Line
from harness.docs.sections import block_end, directive

_GRID_RULE = re.compile(r"\+[-=+]+\+")
_PIPE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+")
_SIMPLE_RULE = re.compile(r"==++(?: ++=++)++")


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True, eq=False)
class Table:
    kind: Literal["pipe", "grid", "simple", "directive"]
    span: range  # of the indexes of its lines
    rows: list[Row]  # the first is the header


def find_tables(lines: list[Line]) -> Iterator[Table]:
    # A simple table ends at a rule of `=` that has a blank line below it.
    closing_rules = [
        at
        for at, line in enumerate(lines)
        if _SIMPLE_RULE.fullmatch(line.text) and (at + 1 == len(lines) or not lines[at + 1].text)
    ]
    at = 0
    while at < len(lines):
        table = _table_at(lines, at, closing_rules) if lines[at].text else None
        if table and table.rows:
            yield table
        at = table.span.stop if table else at + 1


def _table_at(lines: list[Line], at: int, closing_rules: list[int]) -> Table | None:
    text = lines[at].text
    name = (directive(lines[at]) or ("",))[0]
    if name in ("csv-table", "list-table"):
        span = range(at, block_end(lines, at))
        read = _csv_rows if name == "csv-table" else _list_rows
        return Table("directive", span, list(read(lines[at + 1 : span.stop])))
    if _SIMPLE_RULE.fullmatch(text) and closing_rules and at < closing_rules[-1]:
        last = closing_rules[bisect_right(closing_rules, at)]
        return _simple_table(lines, range(at, last + 1))
    is_grid = bool(_GRID_RULE.fullmatch(text))
    if is_grid or (
        "|" in text and at + 1 < len(lines) and _PIPE_RULE.fullmatch(lines[at + 1].text)
    ):
        end = at + 1
        while end < len(lines) and ("|" in lines[end].text or lines[end].text.startswith("+")):
            end += 1
        rows = [
            Row(line.number, line.text.strip("|").split("|"))
            for line in lines[at:end]
            if line.text.strip("-=+:| ")
        ]
        return Table("grid" if is_grid else "pipe", range(at, end), rows)
    return None


def _simple_table(lines: list[Line], span: range) -> Table:
    body = (line for line in lines[span.start : span.stop] if line.text.strip("= "))
    return Table("simple", span, [Row(line.number, re.split("  +", line.text)) for line in body])


def _csv_rows(lines: list[Line]) -> Iterator[Row]:
    for line in lines:
        text = line.text.removeprefix(":header:").strip()
        if text and not re.match(r":[\w-]+:( |$)", text):
            try:
                yield Row(line.number, next(csv.reader([text], skipinitialspace=True)))
            except csv.Error:
                continue


def _list_rows(lines: list[Line]) -> Iterator[Row]:
    rows: list[Row] = []
    for line in lines:
        if start := re.match(r"\* +-(?: |$)", line.text):
            rows.append(Row(line.number, [line.text[start.end() :]]))
        elif rows and re.match("-(?: |$)", line.text):
            rows[-1].cells.append(line.text[2:])
        elif rows:
            rows[-1].cells[-1] += f" {line.text}"
    return iter(rows)
