"""Reads a tree's own migration tables: which API took the place of which."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.docs.tables import Table

_OLD = re.compile(r"(?i)\b(?:old|before|former|previous|deprecated|removed|legacy)|旧|原|废弃|弃用")
_NEW = re.compile(r"(?i)\b(?:new|now|after|current|replace|successor|instead)|新|现|替代|替换")
_VERSION = re.compile(r"(?<![\d.])(\d{1,3})\.(\d{1,3}|[xX])")
_LINK_TARGET = re.compile(r"<[^<>]{0,500}>|\]\([^()]{0,500}\)")
_DIFFERS = re.compile(
    r"(?i)^\W*(?:false|no|否)\W*$|[✗✘❌]|differ|not the same|incompatible|不同|不一致|差异|不兼容"
)


@dataclass(frozen=True)
class Migration:
    old: str
    successors: tuple[str, ...]
    where: str
    differs: bool  # the row says that the successor is no drop-in replacement


def migration_columns(table: Table) -> tuple[int, int] | None:
    """The columns of the old and the new API, told by the header's versions or its words."""
    header = table.rows[0].cells
    versions = sorted(
        (int(found[1]), int(found[2]) if found[2].isdigit() else 0, column)
        for column, cell in enumerate(header)
        if (found := _VERSION.search(cell))
    )
    if versions and versions[0][:2] != versions[-1][:2]:
        return versions[0][2], versions[-1][2]
    new = [column for column, cell in enumerate(header) if _NEW.search(cell)]
    if not new:
        return None
    old = [column for column, cell in enumerate(header) if _OLD.search(cell) and column != new[0]]
    if old:
        return old[0], new[0]
    return (new[0] - 1, new[0]) if new[0] else None


def read_migrations(table: Table, page: str, package: str) -> Iterator[Migration]:
    columns = migration_columns(table)
    if columns is None:
        return
    name = re.compile(rf"(?<![\w.]){re.escape(package)}(?:\.[A-Za-z_]\w*)+", re.ASCII)
    for row in table.rows[1:]:
        if len(row.cells) <= max(columns):
            continue
        cells = [_LINK_TARGET.sub(" ", cell).replace("\\_", "_").strip() for cell in row.cells]
        old, new = (tuple(dict.fromkeys(name.findall(cells[column]))) for column in columns)
        if not new or (len(old) > 1 and len(new) > 1):
            continue
        # A successor with arguments, or inside an expression, is a recipe and not a new name.
        rest = re.sub(r":\w+:`|\{\w+\}`", "", name.sub("", cells[columns[1]]))
        differs = bool(re.search(r"[A-Za-z0-9=+]", rest)) or any(map(_DIFFERS.search, cells))
        for one in old:
            yield Migration(one, new, f"{page}:{row.line}", differs)
