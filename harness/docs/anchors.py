"""The places in a page that the `#fragment` of a link can name."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from harness.docs.references import Markup, normal_label

_MAX_CANDIDATES = 500


class Anchors:
    def __init__(self, parts: Sequence[Markup]) -> None:
        """`parts` are a page and the files that it includes."""
        labels = [label.spelling for part in parts for label in part.labels]
        self._explicit = {*map(normal_label, labels), *map(_docutils_id, labels)}
        self._explicit |= {normal_label(anchor) for part in parts for anchor in part.anchors}
        self._levels: dict[str, int] = {}  # by slug
        self._ids: set[str] = set()
        repeats: Counter[str] = Counter()
        for heading in (heading for part in parts for heading in part.headings):
            text = _plain(heading.text)
            slug = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            self._levels[f"{slug}-{repeats[slug]}" if repeats[slug] else slug] = heading.level or 6
            repeats[slug] += 1
            self._ids |= {_docutils_id(text), normal_label(text)}
        self._letters = set(map(_letters, [*self._levels, *self._ids, *self._explicit]))
        self._objects = {word for part in parts for word in part.objects}
        self._is_ascii = all(slug.isascii() for slug in self._levels)

    def is_explicit(self, fragment: str) -> bool:
        """Whether a label, raw HTML or the description of an object makes the anchor."""
        is_object = "." in fragment and fragment.rpartition(".")[2] in self._objects
        return is_object or normal_label(fragment) in self._explicit

    def has_slug(self, fragment: str, depth: int) -> bool:
        """Whether GitHub and MyST give that anchor to a heading of at most that level."""
        return self._levels.get(fragment, depth + 1) <= depth

    def has_id(self, fragment: str) -> bool:
        """Whether docutils gives a section that id or name."""
        return fragment in self._ids

    def resembles(self, fragment: str) -> bool:
        """Whether it is an anchor but for case and punctuation, on which builders differ."""
        return _letters(fragment) in self._letters or fragment.lower() == "top"

    def may_be_transliterated(self, fragment: str) -> bool:
        """Whether it could be a heading's pinyin, or the number that docutils gives a section."""
        is_number = re.fullmatch(r"(?:id|_|section-|L)\d+(?:-L\d+)?", fragment)
        return bool(is_number) or (fragment.isascii() and not self._is_ascii)

    def nearest(self, fragment: str) -> str | None:
        slugs = list(self._levels)[:_MAX_CANDIDATES]
        return next(iter(difflib.get_close_matches(fragment.lower(), slugs, 1, 0.8)), None)


def _plain(heading: str) -> str:
    """A heading's text without its markup."""
    markup = r"(`[^`]{0,500}`)|</?[A-Za-z][^<>]{0,300}>|(?<=\])\([^()]{0,500}\)|\{[\w:]+\}(?=`)"
    text = re.sub(markup, lambda match: match[1] or "", heading)
    return re.sub(r"(?<![\w`])(__?)([^_`]{1,200})\1(?![\w`])", r"\2", text).strip()


def _docutils_id(text: str) -> str:
    ascii_only = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", ascii_only).lstrip("-0123456789").rstrip("-")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
