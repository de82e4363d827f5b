"""What the pages of one Sphinx build hold, indexed for the links that lead to it."""

import os
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from harness.docs.anchors import Anchors
from harness.docs.references import Markup, normal_label
from harness.docs.sphinx_conf import COMPUTED, Conf

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
LANGUAGE = re.compile(r"[_.-](?:en|cn|zh|zh_cn|zh_CN|ja)$")
_MANY_PICTURES = 10


@dataclass
class Sources:
    """The files of a tree. Paths start from its root, with forward slashes."""

    root: Path
    files: set[str] = field(default_factory=set)
    markup: dict[str, Markup] = field(default_factory=dict)  # of pages and of included files
    targets_only: dict[str, Markup] = field(default_factory=dict)  # of notebooks and the like
    includers: dict[str, set[str]] = field(default_factory=dict)  # the pages that hold a file
    # The normal labels and the paths that a change took away. No build brings those back.
    removed: set[str] = field(default_factory=set)

    def exists(self, path: str) -> bool:
        return path in self.files or os.path.exists(self.root / path)  # noqa: PTH110 (never raises)


class SiteIndex:
    """The pages below one conf.py, or all pages where the build is unknown."""

    def __init__(self, sources: Sources, folder: str, conf: Conf) -> None:
        self._sources, self.folder, self._conf = sources, folder, conf
        self.suffixes = conf.suffixes
        self._is_known = conf.settings is not None
        self._above = f"{folder}/" if folder else ""
        self._anchors: dict[str, Anchors] = {}

    def builds(self, path: str) -> bool:
        """Whether the text of a file is in the site."""
        holders = (path, *self._sources.includers.get(path, ()))
        return any(self._docs.get(posixpath.splitext(one)[0]) for one in holders)

    def places(self, page: str, target: str) -> list[str]:
        """The paths that a target on a page may mean, the likeliest first."""
        if not target.startswith("/"):
            holders = [*sorted(self._sources.includers.get(page, ())), page]
            folders = [posixpath.dirname(holder) for holder in holders]
        elif self._is_known:
            folders = [self.folder]
        else:
            parts = page.split("/")
            folders = [*("/".join(parts[:end]) for end in range(len(parts))), "..", "../.."]
        return [posixpath.normpath(posixpath.join(one, target.lstrip("/"))) for one in folders]

    def page_places(self, page: str, target: str) -> list[str]:
        """Like `places`, for the name of a page, in which `..` stops at the top of the site."""
        inside = posixpath.join("/", posixpath.dirname(page.removeprefix(self._above)), target)
        stopped = self._above + posixpath.normpath(inside).lstrip("/")
        return list(dict.fromkeys([*self.places(page, target), stopped]))

    def _anchors_of(self, page: str) -> Anchors:
        if page not in self._anchors:
            parts = (self._sources.markup.get(one) for one in (page, *self._parts.get(page, ())))
            self._anchors[page] = Anchors([part for part in parts if part])
        return self._anchors[page]

    @cached_property
    def _docs(self) -> dict[str, bool]:
        """For each page's path without its suffix, whether it is built."""
        docs: dict[str, bool] = {}
        for path in sorted(self._sources.files):
            stem, suffix = posixpath.splitext(path)
            if path.startswith(self._above) and suffix.lower() in self.suffixes:
                is_built = not self._conf.excludes(path.removeprefix(self._above))
                docs[stem] = docs.get(stem, False) or is_built
        return docs

    @cached_property
    def _built(self) -> dict[str, Markup]:
        markup = self._sources.targets_only | self._sources.markup
        return {path: one for path, one in markup.items() if self.builds(path)}

    @cached_property
    def _parts(self) -> dict[str, list[str]]:
        """The files that each page includes."""
        includers = self._sources.includers
        return _grouped((page, part) for part in sorted(includers) for page in includers[part])

    @cached_property
    def _labels(self) -> dict[str, bool]:
        """For each normal label, whether it has a title."""
        labels = [label for markup in self._built.values() for label in markup.labels]
        labels.sort(key=lambda label: label.titled)
        return {normal_label(label.spelling): label.titled for label in labels}

    @cached_property
    def _section_labels(self) -> set[str]:
        if not self._conf.may_load("sphinx.ext.autosectionlabel"):
            return set()
        prefixed = self._conf.get("autosectionlabel_prefix_document", False)
        labels = set()
        for path, markup in self._built.items():
            prefixes = [] if prefixed and prefixed is not COMPUTED else [""]
            for holder in (path, *self._sources.includers.get(path, ())) if prefixed else ():
                parts = posixpath.splitext(holder.removeprefix(self._above))[0].split("/")
                starts = range(1 if self._is_known else len(parts))
                prefixes += ["/".join(parts[start:]) + ":" for start in starts]
            for heading in markup.headings:
                titles = {heading.text, re.sub(r"[`*]", "", heading.text)}
                labels |= {normal_label(prefix + title) for prefix in prefixes for title in titles}
        return labels

    @cached_property
    def _links_to_titles(self) -> bool:
        """Whether conf.py, or else a link that needs it, shows that autosectionlabel is on."""
        links = (link for markup in self._built.values() for link in markup.links)
        used = {normal_label(link.target) for link in links if link.kind == "label"}
        needs_it = (used & self._section_labels) - self._labels.keys() - self._sources.removed
        return bool(needs_it) or self._conf.names_extension("sphinx.ext.autosectionlabel")

    @cached_property
    def _terms(self) -> set[str]:
        return {term for markup in self._built.values() for term in markup.terms}

    @cached_property
    def _equations(self) -> set[str]:
        return {label for markup in self._built.values() for label in markup.equations}

    @cached_property
    def _objects(self) -> set[str]:
        return {word for markup in self._built.values() for word in markup.objects}

    @cached_property
    def _has_autodoc(self) -> bool:
        return self._conf.generates_pages or any(one.has_autodoc for one in self._built.values())

    @cached_property
    def _stub_folders(self) -> tuple[str, ...]:
        """Those that autosummary fills. Where it fills the top folder, any page may be a stub."""
        folders = (
            self.places(path, folder)[0]
            for path, markup in self._built.items()
            for folder in markup.stub_folders
        )
        return tuple("" if folder == "." else f"{folder}/" for folder in folders)

    @cached_property
    def _api_pages(self) -> set[str]:
        """The pages that describe an object, without their language and suffix."""
        stems = (posixpath.splitext(path)[0] for path, one in self._built.items() if one.objects)
        return {LANGUAGE.sub("", stem) for stem in stems}

    @cached_property
    def _stems(self) -> set[str]:
        return {posixpath.splitext(path)[0] for path in self._sources.files}

    @cached_property
    def _lacks_pictures(self) -> bool:
        """Whether many pictures are shown and none is here, as in a sparse checkout."""
        links = (link for markup in self._built.values() for link in markup.links)
        is_held = any(path.lower().endswith(PICTURES) for path in self._sources.files)
        return not is_held and sum(link.kind == "image" for link in links) > _MANY_PICTURES

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return _grouped((posixpath.basename(doc), doc) for doc, on in self._docs.items() if on)

    @cached_property
    def _by_folder(self) -> dict[str, list[str]]:
        return _grouped(posixpath.split(doc) for doc, on in self._docs.items() if on)


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
