"""What a page offers as the target of a link, and what it refers to, in either markup."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Kind = Literal[
    "name",  # a dotted name
    "import",
    "aliased",  # a dotted name that is spelled through an import
    "label",
    "doc",  # a page, without its suffix
    "toctree",  # a page, with or without its suffix
    "glob",  # a pattern in a toctree
    "include",  # a file whose markup becomes part of the page
    "file",  # one to download or to list
    "image",
    "link",  # the destination of a Markdown link
    "any",
    "object",  # the target of a role of the Python domain
    "term",
    "equation",
]

_ROLES: dict[str, Kind] = {
    **dict.fromkeys(("ref", "numref", "keyword"), "label"),
    **dict.fromkeys(("func", "class", "meth", "mod", "attr", "exc", "data", "const"), "object"),
    "obj": "object",
    "doc": "doc",
    "download": "file",
    "any": "any",
    "term": "term",
    **dict.fromkeys(("eq", "math:numref"), "equation"),
}
_TITLED = re.compile(r"(.+?)(?<!\\)<(.*)>", re.DOTALL)


@dataclass(frozen=True)
class Reference:
    kind: Kind
    target: str
    line: int
    needs_title: bool = False  # it has no text of its own, and shows that of its target
    is_aside: bool = False  # in a comment or in generated code, which no reader is meant to run

    @property
    def is_link(self) -> bool:
        """Whether the pages decide if it resolves. For a name, the framework does."""
        return self.kind not in ("name", "import", "aliased")


class Label(NamedTuple):
    spelling: str
    titled: bool  # False only where it certainly marks something with no title or caption


class Heading(NamedTuple):
    text: str
    level: int = 0  # in Markdown only


@dataclass
class Markup:
    labels: list[Label] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)  # the ids and names in raw HTML
    terms: set[str] = field(default_factory=set)  # of glossaries, in normal form
    equations: set[str] = field(default_factory=set)
    objects: set[str] = field(default_factory=set)  # the words that its directives may describe
    has_autodoc: bool = False  # so it describes more objects than it names
    stub_folders: set[str] = field(default_factory=set)  # where autosummary writes pages
    links: list[Reference] = field(default_factory=list)
    languages: dict[int, str] = field(default_factory=dict)  # of listings, by line number

    def add_role(self, role: str, content: str, line: int) -> None:
        """Note the link that a role such as `ref` makes, if it makes one."""
        name = re.sub(r"^(?:std|py):", "", role.lower())
        content = content.strip()
        if name in _ROLES and content and not content.startswith("!"):
            title, target = split_title(content)
            needs_title = name in ("numref", "keyword") or not title
            self.links.append(Reference(_ROLES[name], target, line, needs_title))

    def add_html(self, html: str) -> None:
        self.anchors.update(re.findall(r"""\s(?:id|name) ?= ?["']?([^"'<>\s]{1,300})""", html))
        self.anchors.update(re.findall(r"""\s(?:id|name) ?= ?["']([^"'<>]{1,300})""", html))


def split_title(content: str) -> tuple[str, str]:
    """The two parts of `title <target>`. The title is empty where there is only a target."""
    match = _TITLED.fullmatch(content) if content.endswith(">") else None
    title, target = match.groups() if match else ("", content)
    return title.strip(), " ".join(target.split())


def normal_label(label: str) -> str:
    """A label in lower case with single spaces and no escapes, as Sphinx compares them."""
    return " ".join(re.sub(r"\\(.)", r"\1", label).lower().split())
