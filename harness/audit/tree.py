"""Reads a folder of documentation pages."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from harness.docs.model import ApiDoc, Line, Problem
from harness.docs.pages import PageError, parse_page, read_lines
from harness.docs.references import Reference, defined_labels, find_references, normal_label, titles

SUFFIXES = (".rst", ".md")
_VERSION = r"v?(\d{1,4}\.\d{1,4}(?:\.\d{1,4})?)"
# Where a tree states its version, best first: a file's name, and a line in it.
_VERSION_SOURCES = (
    (r"conf\.py", re.compile(rf"(?:release|version) ?= ?['\"]{_VERSION}")),
    (r"version(?:\.txt)?", re.compile(_VERSION)),
    (
        r"release.{0,20}\.(?:md|rst)",
        re.compile(rf"#{{0,3}} ?(?:[A-Za-z]{{1,20}} ){{0,3}}{_VERSION}"),
    ),
)


@dataclass
class PageFile:
    path: str  # below the root, with forward slashes
    apis: list[ApiDoc] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


@dataclass
class Tree:
    pages: list[PageFile] = field(default_factory=list)  # those to check
    labels: dict[str, str] = field(default_factory=dict)  # of every page: normal form to spelling
    titles: set[str] = field(default_factory=set)
    documented: set[str] = field(default_factory=set)  # the APIs of every page
    borrows_labels: bool = False  # from other projects, through intersphinx
    version: tuple[str, str] | None = None  # the version, and the file that states it
    excluded: int = 0

    def packages(self) -> set[str]:
        """The packages that the pages are about. Paddle's pages also mention torch."""
        used = (r for page in self.pages for r in page.references if r.kind != "label")
        return {name.split(".")[0] for name in self.documented or [r.target for r in used]}


def is_excluded(name: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern covers a path or a dotted name. It covers everything below it too."""
    return any(
        fnmatchcase(name, f"{above}{pattern.removeprefix('./').rstrip('/')}{below}")
        for pattern in patterns
        for above in ("", "*/")
        for below in ("", "/*", ".*")
    )


def read_tree(
    root: Path,
    packages: Collection[str],
    only: Collection[str] | None = None,
    exclude: Sequence[str] = (),
) -> Tree:
    """Read the pages under a folder, with their labels and the version that the tree states.

    Labels come from every page, so that checking `only` some gives the same verdicts.
    """
    tree = Tree()
    versions = []
    for path in _files(root):
        name = path.relative_to(root).as_posix()
        is_page = path.suffix.lower() in SUFFIXES
        sources = [s for s in _VERSION_SOURCES if re.fullmatch(s[0], path.name.lower())]
        if not is_page and not sources:
            continue
        page = PageFile(name)
        wanted = is_page and (only is None or name in only)
        excluded = wanted and is_excluded(name, exclude)
        tree.excluded += excluded
        if wanted and not excluded:
            tree.pages.append(page)
        try:
            lines = read_lines(path)
            if is_page:
                _read_page(tree, page, lines, packages, wanted and not excluded)
        except PageError as error:
            page.problems.append(Problem(error.line, str(error)))
            continue
        for source in sources:
            stated = next(filter(None, (source[1].match(line.text) for line in lines)), None)
            if stated:
                versions.append((_VERSION_SOURCES.index(source), name.count("/"), name, stated[1]))
        if path.name == "conf.py":
            tree.borrows_labels |= any(s.text.startswith("intersphinx_mapping") for s in lines)
    if versions:
        *_, name, version = min(versions)
        tree.version = version, name
    return tree


def _read_page(
    tree: Tree, page: PageFile, lines: list[Line], packages: Collection[str], wanted: bool
) -> None:
    markdown = page.path.lower().endswith(".md")
    tree.labels.update((normal_label(label), label) for label in defined_labels(lines))
    tree.titles.update(map(normal_label, titles(lines)))
    if wanted:
        page.references = find_references(lines, packages, markdown)
    if not markdown:
        parsed = parse_page(lines)
        page.apis, page.problems = parsed.apis, parsed.problems
        tree.documented |= {api.name for api in page.apis if api.name.split(".")[0] in packages}


def _files(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "_build")))
        yield from filter(Path.is_file, (Path(folder, name) for name in sorted(names)))
