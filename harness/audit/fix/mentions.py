"""Finds where exactly a page writes dotted names, and which imports its listings have."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from harness.audit.fix.page_text import PageText, Span

_PART = r"[A-Za-z_](?:\w|\\_)*+"
_CHAIN = re.compile(rf"(?<![\w./@$-])(?<!\w\\){_PART}(?:\.{_PART})*+", re.ASCII)
_IMPORT = re.compile(r"\s*(?:(?:>>>|\.\.\.) +)?((?:from +([\w.]+) +)?import +([\w., ()]*[\w)]))")
_ITEM = re.compile(r"([\w.]+)(?: +as +(\w+))?")
_STRING_OR_COMMENT = re.compile(r"""'[^']{0,500}'|"[^"]{0,500}"|#.*""")
_ASSIGNED = re.compile(r" *=(?!=)")


@dataclass(eq=False)
class Import:
    """One item of an import statement."""

    at: int
    target: str  # the full name of what it imports
    local: str  # the name that it binds
    name: Span  # as written after `import`
    module: Span | None  # as written after `from`
    statement: Span
    has_alias: bool
    is_alone: bool  # in a statement that has no other item and fills its line
    uses: list["Mention"] = field(default_factory=list)


@dataclass(eq=False)
class Mention:
    at: int
    span: Span
    written: str
    name: str  # in full
    is_code: bool
    through: Import | None = None  # the import that binds its first part


def find_mentions(
    page: PageText, package: str, dropped: Collection[str]
) -> tuple[list[Mention], list[Import]]:
    """The names of a package on a page, and all the imports.

    A name may also start at one of the `dropped` namespaces, as in `fluid.layers.fc`.
    """
    mentions: list[Mention] = []
    imports: list[Import] = []
    bound: dict[str, Import] = {}
    for at, line in enumerate(page.spans):
        text, is_listing = page[line], page.is_python(at)
        if is_listing and (items := _imports(at, text, line.start)):
            imports += items
            bound.update((item.local, item) for item in items)
            continue
        quoted = list(_STRING_OR_COMMENT.finditer(text)) if is_listing else []
        for match in _CHAIN.finditer(text):
            written = match[0].replace("\\", "")
            root, dot, rest = written.partition(".")
            through = bound.get(root) if is_listing and root != package else None
            if not through and not (dot and (root == package or root in dropped)):
                continue
            aside = next((q[0] for q in quoted if q.start() <= match.start() < q.end()), "")
            if aside[:1] in ("'", '"') or (aside and not dot):
                continue
            if not dot and _ASSIGNED.match(text, match.end()):
                if not text[: match.start()].strip(" \t>."):
                    del bound[root]
                continue
            full = written if root == package else f"{package}.{written}"
            name = through.target + dot + rest if through else full
            if name.split(".")[0] == package and (is_listing or at not in page.listings):
                span = Span(line.start + match.start(), line.start + match.end())
                mentions.append(Mention(at, span, written, name, is_listing and not aside, through))
                if through:
                    through.uses.append(mentions[-1])
    return mentions, imports


def _imports(at: int, text: str, offset: int) -> list[Import]:
    statement = _IMPORT.match(text)
    if not statement:
        return []

    def span(match: re.Match[str], group: int) -> Span:
        return Span(offset + match.start(group), offset + match.end(group))

    items = list(_ITEM.finditer(text, statement.start(3), statement.end(3)))
    module = statement[2]
    return [
        Import(
            at,
            f"{module}.{item[1]}" if module else item[1],
            item[2] or item[1].split(".")[0],
            span(item, 1),
            span(statement, 2) if module else None,
            span(statement, 1),
            has_alias=bool(item[2]),
            is_alone=len(items) == 1
            and "(" not in statement[3]
            and text[statement.end() :].strip()[:1] in ("", "#"),
        )
        for item in items
    ]
