"""The user's rename map, which `--renames` names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from harness.errors import UserError
from harness.yamlfile import Document, read_yaml

FORMAT = 1
_TARGET = re.compile(r"[^\s`<>*](?:[^\n\r\t`<>*]*[^\s`<>*])?\*?")


@dataclass(frozen=True)
class Rename:
    old: str  # a name, a label, or a prefix with `*` after it
    new: str | None  # None where the old one is to be left alone
    where: str


class Renames:
    def __init__(self, entries: Iterable[Rename] = ()) -> None:
        self.entries = {entry.old: entry for entry in entries}
        self.used: set[str] = set()

    def apply(self, old: str) -> Rename | None:
        """What the most specific entry makes of a name or label.

        The entry for a module or a class also covers its members.
        """
        for length in range(len(old) if self.entries else 0, 0, -1):
            start, rest = old[:length], old[length:]
            whole = self.entries.get(start) if rest[:1] in ("", ".") else None
            if entry := whole or self.entries.get(f"{start}*"):
                self.used.add(entry.old)
                return Rename(old, entry.new and entry.new.removesuffix("*") + rest, entry.where)
        return None


def read_renames(path: Path) -> Renames:
    document = read_yaml(path)
    entries = list(_entries(document)) if document.readable else []
    if document.problems:
        raise UserError("\n".join(map(str, sorted(document.problems))))
    return Renames(entries)


def _entries(document: Document) -> Iterable[Rename]:
    data = {} if document.data is None else document.data
    if not isinstance(data, dict):
        document.complain([], "write one `old: new` pair a line")
        return
    number = data.get("format", FORMAT)
    if type(number) is not int or number != FORMAT:
        newer = type(number) is int and number > FORMAT
        remedy = "upgrade docconform" if newer else f"write `format: {FORMAT}`, or leave it out"
        document.complain(
            ["format"], f"this release reads rename maps of format {FORMAT}; {remedy}"
        )
        return
    for old, new in data.items():
        if old == "format":
            continue
        if not _TARGET.fullmatch(old):
            problem = f"`{old}` is no name, label or prefix; `*` may only end a prefix"
        elif isinstance(new, dict):
            problem = f"remove `{old}:`, and write its `old: new` pairs without indentation"
        elif new is not None and not (isinstance(new, str) and _TARGET.fullmatch(new)):
            problem = f"give `{old}` one new name or label, or `null` to leave it alone"
        elif new is not None and old.endswith("*") != new.endswith("*"):
            problem = "a prefix maps to a prefix; end both sides with `*`, or neither"
        else:
            yield Rename(old, new, f"{document.path}:{document.line_of([old])}")
            continue
        document.complain([old], problem)
