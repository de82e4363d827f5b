"""Resolves the links of the pages that one Sphinx build makes into a site."""

import builtins
import difflib
import os
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from harness.docs.anchors import Anchors
from harness.docs.references import Markup, Reference, normal_label
from harness.docs.sphinx_conf import COMPUTED, Conf, glob_pattern
from harness.model.finding import Suggestion
from harness.model.observation import Skipped

_BUILT_IN = {"genindex", "modindex", "py-modindex", "search"}
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_LANGUAGE = re.compile(r"[_.-](?:en|cn|zh|zh_cn|zh_CN|ja)$")
_MANY_PICTURES = 10
_MAX_CANDIDATES = 500
_ELSEWHERE = Skipped("no page defines it, but intersphinx may find it in another project")
_GENERATED = Skipped("it is not in the tree, but the build may generate it")


@dataclass(frozen=True)
class Dead:
    """A link that leads nowhere."""

    message: str
    cause: str
    suggestion: Suggestion | None = None
    minor: bool = False
    undefined: bool = False  # a label that no page has, which the build may yet generate


Outcome = Dead | Skipped | None  # None for a link that resolves


@dataclass
class Sources:
    """The files of a tree. Paths start from its root, with forward slashes."""

    root: Path
    files: set[str] = field(default_factory=set)
    markup: dict[str, Markup] = field(default_factory=dict)  # of pages and of included files
    includers: dict[str, set[str]] = field(default_factory=dict)  # the pages that hold a file
    # The normal labels and the paths that a change took away. No build brings those back.
    removed: set[str] = field(default_factory=set)

    def exists(self, path: str) -> bool:
        return path in self.files or os.path.exists(self.root / path)  # noqa: PTH110 (never raises)


class Site:
    """The pages below one conf.py, or all pages where the build is unknown."""

    def __init__(self, sources: Sources, folder: str, conf: Conf) -> None:
        self._sources, self.folder, self._conf = sources, folder, conf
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

    def look_up(self, page: str, link: Reference) -> Outcome:
        match link.kind:
            case "label":
                return self._label(link.target, link.needs_title)
            case "doc" | "toctree":
                return self._doc(page, link)
            case "glob":
                return self._glob(page, link.target)
            case "include" | "file" | "image":
                return self._file(page, link.target, link.target)
            case "link":
                return self._markdown_link(page, link)
            case "any":
                return self._anything(page, link.target, link.needs_title)
            case "object":
                return self._object(link.target)
            case _:
                return self._term_or_equation(link)

    # Labels and objects

    def _label(self, label: str, needs_title: bool) -> Outcome:
        normal = normal_label(label)
        if self._labels.get(normal) or normal in _BUILT_IN:
            return None
        is_removed = normal in self._sources.removed
        if normal in self._section_labels and (not is_removed or self._links_to_titles):
            return None
        if normal in self._labels:
            why = f"the label {label} is not before a title or caption"
            return Dead(f"{why}, so the link has none to show", why) if needs_title else None
        why = f"no page defines the label {label}"
        cause = f"no page defines the label {self._spellings.setdefault(normal, label)}"
        if is_removed:
            return Dead(why, cause)
        if self._conf.borrows("std:label", label):
            return _ELSEWHERE
        if self._conf.generates_pages:
            return _GENERATED
        return Dead(why, cause, undefined=True)

    def _anything(self, page: str, target: str, needs_title: bool) -> Outcome:
        label = self._label(target, needs_title)
        if (
            label is None
            or any(map(self._docs.get, self.places(page, target)))
            or normal_label(target) in self._terms
            or target in self._equations
            or self._describes(target)
        ):
            return None
        if not isinstance(label, Dead) or not label.undefined:
            return label
        if self._has_autodoc and re.fullmatch(r"[~.]?[\w.:]+(?:\(\))?", target, re.ASCII):
            return Skipped("no page defines it, but autodoc may describe it")
        why = f"no label, page or object is called {target}"
        return Dead(why, why, undefined=True)

    def _object(self, target: str) -> Outcome:
        """Sphinx shows an unknown object as plain code, and objects only if it is `nitpicky`."""
        name = target.lstrip("~.").removesuffix("()")
        if self._conf.get("nitpicky", False) is not True or self._describes(name):
            return None
        if hasattr(builtins, name) or name.startswith("typing.") or name in self._conf.strings:
            return None
        if self._conf.borrows("py:obj", name):
            return _ELSEWHERE
        if self._has_autodoc or self._conf.get("nitpick_ignore_regex", None):
            return Skipped("no page describes it, but autodoc may, or conf.py may excuse it")
        why = f"no page describes the object {name}"
        return Dead(why, why)

    def _describes(self, target: str) -> bool:
        words = re.findall(r"[\w-]+", target)
        return bool(words) and "/" not in target and all(word in self._objects for word in words)

    def _term_or_equation(self, link: Reference) -> Outcome:
        is_term = link.kind == "term"
        if normal_label(link.target) in self._terms if is_term else link.target in self._equations:
            return None
        if is_term and self._conf.borrows("std:term", link.target):
            return _ELSEWHERE
        why = f"no page defines the {link.kind} {link.target}"
        return _GENERATED if self._conf.generates_pages else Dead(why, why)

    # Pages and files

    def _doc(self, page: str, link: Reference) -> Outcome:
        name, suffix = posixpath.splitext(link.target)
        has_suffix = suffix in self._conf.suffixes
        if link.kind == "toctree" and has_suffix:
            return self._page(page, name, link.target)
        if link.kind == "toctree" and name.lstrip("/") in _BUILT_IN:
            return None
        outcome = self._page(page, link.target, link.target)
        if outcome and link.kind == "doc" and self._conf.borrows("std:doc", link.target):
            return _ELSEWHERE
        if outcome and has_suffix and self._page(page, name, name) is None:
            why = f"the page {name} is named with its suffix"
            return Dead(f"{why}, which :doc: does not take", why, Suggestion(link.target, name))
        return outcome

    def _page(self, page: str, name: str, written: str) -> Outcome:
        places = self.places(page, name)
        if any(map(self._docs.get, places)):
            return None
        place = places[0]
        if place in self._docs:
            why = f"conf.py leaves the page {place} out of the build"
            return Dead(why, why)
        # It may be behind a symbolic link, or in a site that is larger than the audited folder.
        inside = [one for one in places if not (self._is_known and one.startswith("../"))]
        if any(self._sources.exists(one + end) for one in inside for end in self._conf.suffixes):
            return None
        if self._may_be_generated(place):
            return _GENERATED
        why = f"there is no page {place}"
        return Dead(why, why, self._other_page(page, place, name, written))

    def _glob(self, page: str, glob: str) -> Outcome:
        places = self.places(page, glob)
        own = posixpath.splitext(page)[0]
        for pattern in map(glob_pattern, places):
            if any(pattern.fullmatch(doc) for doc, on in self._docs.items() if on and doc != own):
                return None
        why = f"no page matches {places[0]}"
        return _GENERATED if self._may_be_generated(places[0]) else Dead(why, why)

    def _file(self, page: str, path: str, written: str) -> Outcome:
        plain = unquote(re.split("[?#]", path)[0])
        places = self.places(page, path) + self.places(page, plain)
        if "://" in path or any(map(self._sources.exists, places)):
            return None
        place = places[0]
        if place.endswith(".*") and place[:-2] in self._stems:  # Sphinx picks a format
            return None
        if self._may_be_generated(place):
            return _GENERATED
        if place.lower().endswith(_PICTURES) and self._lacks_pictures:
            return Skipped("this copy of the pages holds no pictures")
        why = f"there is no file {place}"
        return Dead(why, why, self._other_page(page, place, path, written))

    def _may_be_generated(self, place: str) -> bool:
        if place in self._sources.removed:
            return False
        stem = place.removesuffix(".rst").removesuffix(".md")
        plain = _LANGUAGE.sub("", stem)
        return (
            self._conf.generates_pages
            or place.startswith(self._stub_folders)
            # API pages in one language are often written, and in the other made from docstrings.
            or (plain != stem and plain in self._api_pages)
        )

    def _other_page(self, page: str, place: str, name: str, written: str) -> Suggestion | None:
        """The one page of that name in another folder, or a page beside it of almost that name."""
        stem, suffix = posixpath.splitext(place)
        stem, suffix = (stem, suffix) if suffix in self._conf.suffixes else (place, "")
        folder, own = posixpath.split(stem)
        namesakes, beside = self._by_name.get(own, []), self._by_folder.get(folder, [])
        if len(namesakes) == 1 and namesakes != [stem]:
            other, why = namesakes[0], "the only page of that name"
        elif close := difflib.get_close_matches(own, beside[:_MAX_CANDIDATES], 1, 0.9):
            other, why = posixpath.join(folder, close[0]), "a page of almost that name"
        else:
            return None
        new = posixpath.relpath(f"/{other}{suffix}", f"/{posixpath.dirname(page)}")
        return (
            Suggestion(written, written.replace(name, new, 1), why=why) if other != stem else None
        )

    # Markdown links

    def _markdown_link(self, page: str, link: Reference) -> Outcome:
        if self._conf.get("myst_all_links_external", False) is True:
            return None
        path, fragment = split_link(link.target)
        stem, suffix = posixpath.splitext(path)
        if not path:
            return self._local_anchor(page, fragment, link)
        for place in self.places(page, path):
            if place in self._sources.markup and self._conf.is_myst and not self.builds(place):
                return self._page(page, stem, link.target)
            if self._sources.exists(place):
                return self._anchor(place, fragment, link) if fragment else None
        if suffix in (".html", ".htm"):  # an address in the built site
            return self._page(page, stem, stem) and Skipped("it is an address in the built site")
        if self._conf.is_myst:
            outcome = self._anything(page, unquote(link.target), link.needs_title)
            is_path = "/" in path or suffix in self._conf.suffixes
            return self._file(page, path, link.target) if outcome and is_path else outcome
        if suffix in self._conf.suffixes:
            # recommonmark drops the suffix, and a build may turn notebooks into Markdown.
            return self._page(page, stem, link.target)
        if suffix and path.startswith(("./", "../")):
            return self._file(page, path, link.target)
        return self._page(page, path, path) and Skipped("what it means depends on the build")

    def _local_anchor(self, page: str, fragment: str, link: Reference) -> Outcome:
        holders = (page, *self._sources.includers.get(page, ()))
        if any(self._anchors_of(holder).has_id(fragment) for holder in holders):
            return None
        outcome = self._anchor(page, fragment, link)
        anything = outcome and self._anything(page, fragment, link.needs_title)
        is_undefined = isinstance(anything, Dead) and anything.undefined
        return outcome if is_undefined else anything

    def _anchor(self, place: str, fragment: str, link: Reference) -> Outcome:
        if place not in self._sources.markup:
            return None
        anchors = self._anchors_of(place)
        depth = self._conf.get("myst_heading_anchors", 0) or 0
        is_exact = (
            self._conf.is_myst
            and isinstance(depth, int)
            and not self._conf.get("myst_heading_slug_func", None)
        )
        if anchors.is_explicit(fragment) or anchors.has_slug(fragment, depth if is_exact else 6):
            return None
        if is_exact and (anchors.has_slug(fragment, 6) or anchors.has_id(fragment)):
            why = "conf.py's myst_heading_anchors gives the heading no anchor"
            return Dead(f"{why}: {link.target}", why, minor=anchors.has_id(fragment))
        if not is_exact and anchors.resembles(fragment):
            return None
        if self._sources.markup[place].has_autodoc:
            return Skipped("the page's anchors are not all known")
        if not is_exact and anchors.may_be_transliterated(fragment):
            return Skipped("the build may spell a heading that way")
        why = f"{place} has no heading or anchor #{fragment}"
        close = anchors.nearest(fragment)
        new = f"{link.target.partition('#')[0]}#{close}"
        return Dead(why, why, Suggestion(link.target, new, why="a like heading") if close else None)

    def _anchors_of(self, page: str) -> Anchors:
        if page not in self._anchors:
            parts = (self._sources.markup.get(one) for one in (page, *self._parts.get(page, ())))
            self._anchors[page] = Anchors([part for part in parts if part])
        return self._anchors[page]

    # Indexes, each made on first use

    @cached_property
    def _docs(self) -> dict[str, bool]:
        """For each page's path without its suffix, whether it is built."""
        docs: dict[str, bool] = {}
        for path in sorted(self._sources.files):
            stem, suffix = posixpath.splitext(path)
            if path.startswith(self._above) and suffix.lower() in self._conf.suffixes:
                is_built = not self._conf.excludes(path.removeprefix(self._above))
                docs[stem] = docs.get(stem, False) or is_built
        return docs

    @cached_property
    def _built(self) -> dict[str, Markup]:
        return {path: one for path, one in self._sources.markup.items() if self.builds(path)}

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
    def _spellings(self) -> dict[str, str]:
        """How each dead label was first spelled, so that its uses share a cause."""
        return {}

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
        return {_LANGUAGE.sub("", stem) for stem in stems}

    @cached_property
    def _stems(self) -> set[str]:
        return {posixpath.splitext(path)[0] for path in self._sources.files}

    @cached_property
    def _lacks_pictures(self) -> bool:
        """Whether many pictures are shown and none is here, as in a sparse checkout."""
        links = (link for markup in self._built.values() for link in markup.links)
        is_held = any(path.lower().endswith(_PICTURES) for path in self._sources.files)
        return not is_held and sum(link.kind == "image" for link in links) > _MANY_PICTURES

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return _grouped((posixpath.basename(doc), doc) for doc, on in self._docs.items() if on)

    @cached_property
    def _by_folder(self) -> dict[str, list[str]]:
        return _grouped(posixpath.split(doc) for doc, on in self._docs.items() if on)


def split_link(target: str) -> tuple[str, str]:
    """The path and the fragment of a Markdown link's destination."""
    plain = re.sub(r"^(?:project|path):|\\(?=[^\w\s]|_)", "", target)
    path, _, fragment = plain.partition("#")
    return unquote(path.partition("?")[0]), unquote(fragment)


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
