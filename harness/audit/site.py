"""Resolves the links of the pages that one Sphinx build makes into a site."""

import builtins
import difflib
import posixpath
import re
from dataclasses import dataclass
from urllib.parse import unquote

from harness.audit.site_index import LANGUAGE, PICTURES, SiteIndex, Sources
from harness.docs.references import Reference, normal_label
from harness.docs.sphinx_conf import Conf, glob_pattern
from harness.model.finding import Suggestion
from harness.model.observation import Skipped

_BUILT_IN = {"genindex", "modindex", "py-modindex", "search"}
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


class Site(SiteIndex):
    """Adds the rules by which Sphinx and MyST look a link up."""

    def __init__(self, sources: Sources, folder: str, conf: Conf) -> None:
        super().__init__(sources, folder, conf)
        # How each dead label was first spelled, so that all its uses share a cause.
        self._spellings: dict[str, str] = {}

    def look_up(self, page: str, link: Reference) -> Outcome:
        if "{{" in link.target:
            return Skipped("it is a template, which the build fills in")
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
            or any(map(self._docs.get, self.page_places(page, target)))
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
        has_suffix = suffix in self.suffixes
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
        places = self.page_places(page, name)
        if any(map(self._docs.get, places)):
            return None
        place = places[0]
        if place in self._docs:
            why = f"conf.py leaves the page {place} out of the build"
            return Dead(why, why)
        # It may be behind a symbolic link, or in a site that is larger than the audited folder.
        inside = [one for one in places if not (self._is_known and one.startswith("../"))]
        if any(self._sources.exists(one + end) for one in inside for end in self.suffixes):
            return None
        if self._may_be_generated(place):
            return _GENERATED
        why = f"there is no page {place}"
        return Dead(why, why, self._other_page(page, place, name, written))

    def _glob(self, page: str, glob: str) -> Outcome:
        places = self.page_places(page, glob)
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
        if place.lower().endswith(PICTURES) and self._lacks_pictures:
            return Skipped("this copy of the pages holds no pictures")
        why = f"there is no file {place}"
        return Dead(why, why, self._other_page(page, place, path, written))

    def _may_be_generated(self, place: str) -> bool:
        if place in self._sources.removed:
            return False
        stem = place.removesuffix(".rst").removesuffix(".md")
        plain = LANGUAGE.sub("", stem)
        return (
            self._conf.generates_pages
            or place.startswith(self._stub_folders)
            # API pages in one language are often written, and in the other made from docstrings.
            or (plain != stem and plain in self._api_pages)
        )

    def _other_page(self, page: str, place: str, name: str, written: str) -> Suggestion | None:
        """The one page of that name in another folder, or a page beside it of almost that name."""
        stem, suffix = posixpath.splitext(place)
        stem, suffix = (stem, suffix) if suffix in self.suffixes else (place, "")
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
            is_path = "/" in path or suffix in self.suffixes
            return self._file(page, path, link.target) if outcome and is_path else outcome
        if suffix in self.suffixes:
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


def split_link(target: str) -> tuple[str, str]:
    """The path and the fragment of a Markdown link's destination."""
    plain = re.sub(r"^(?:project|path):|\\(?=[^\w\s]|_)", "", target)
    path, _, fragment = plain.partition("#")
    return unquote(path.partition("?")[0]), unquote(fragment)
