"""Splits a condition into words. A word may have several readings, and the grammar picks one."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from harness.docs.raises.vocabulary import MEANINGS, PLAIN
from harness.model.dtypes import DTYPES

VALUED = {*MEANINGS, "NAME", "SYMBOL", "STRING"}
_QUOTES = str.maketrans("‘’“”【】", "''\"\"[]")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r":(?:py:)?(?:math|attr|class|obj|code):(?=`)|\\(?=[ _`])|(?<=`)~", ""),
        (r"(?a)\b(?:[a-z]{2,12}\.){1,3}(?=(?:b?float|u?int|complex)\d|bool|Number|Tensor|nda)", ""),
        (r"\((?:if given|如果给定|如果指定|[\w -]{1,12} case)\)", ""),
        (r"\bcan't\b", "cannot"),
        (r"n't\b", " not"),
        (r"\bnon(?=bool|neg|pos)", "non "),
        (r"\b(is|than) \1\b", r"\1"),
        # Each "If" of a list that has lost its bullets starts a sentence.
        (r"(?<=[^.;\s])\s(?:\* )?(?=If )", ". "),
    )
]
_UNIT = re.compile(
    r"""`(?P<code>[A-Za-z_]\w{0,60})`
      | (?P<owns>'s\b(?!'))
      | ['"](?P<string>[\w.-]{1,40})['"]
      | (?P<number>\d{1,9}(?:\.\d{1,9})?(?:e-?\d{1,2})?)
      | (?P<word>[A-Za-z_]\w*)
      | (?P<mark>[<>=!]=|[^\s`"])""",
    re.VERBOSE | re.ASCII,
)
_ARTICLES = ("the", "a", "an")


class Word(NamedTuple):
    kind: str
    value: object
    end: int  # the position after it


class _Unit(NamedTuple):
    kind: str  # a group of _UNIT
    text: str


def _units(text: str) -> Iterator[_Unit]:
    for match in _UNIT.finditer(text):
        kind = str(match.lastgroup)
        if kind != "word" or match[kind].lower() not in _ARTICLES:
            yield _Unit(kind, match[kind])


@functools.cache
def _phrases() -> dict[str, list[tuple[list[str], str, object]]]:
    """By its first unit, each phrase's units, kind and value."""
    plain: dict[str, dict[object, str]] = {kind: {None: text} for kind, text in PLAIN.items()}
    found = defaultdict(list)
    for kind, values in (plain | MEANINGS).items():
        for value, phrases in values.items():
            for phrase in phrases.split("|"):
                units = [unit.text for unit in _units(phrase)]
                found[units[0]].append((units, kind, value))
    return dict(found)


def read_words(text: str, parameters: Collection[str]) -> list[list[Word]]:
    """For each position in a text, the words that can start there, the longest first."""
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).replace("``", "`")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    units = list(_units(text.strip(" .。;*")))
    spelled = [unit.text.lower() for unit in units]
    words = []
    for at, unit in enumerate(units):
        here = list(_own_readings(unit, at + 1, parameters))
        for phrase, kind, value in _phrases().get(spelled[at], ()):
            if spelled[at : at + len(phrase)] == phrase and _may_be(unit, kind, parameters):
                here.append(Word(kind, value, at + len(phrase)))
        words.append(sorted(here, key=lambda word: -word.end))
    return words


def _own_readings(unit: _Unit, end: int, parameters: Collection[str]) -> Iterator[Word]:
    if unit.kind == "string":
        yield Word("STRING", unit.text, end)
    elif unit.kind == "number":
        yield Word("NUMBER", int(unit.text) if unit.text.isdecimal() else float(unit.text), end)
    elif unit.kind in ("code", "word"):
        is_marked = unit.kind == "code" and not _is_literal(unit.text)
        if unit.text in parameters or unit.text == "self" or is_marked:
            yield Word("NAME", unit.text, end)
        if unit.text not in parameters:
            yield Word("SYMBOL", unit.text, end)


def _is_literal(text: str) -> bool:
    readings = _phrases().get(text.lower(), ())
    return any(kind in ("TYPE", "TRUTH") and len(units) == 1 for units, kind, _ in readings)


def _may_be(unit: _Unit, kind: str, parameters: Collection[str]) -> bool:
    """Whether a unit can be a word of the vocabulary: `size` in backticks is only a name."""
    if unit.kind == "code":
        return unit.text not in parameters and kind in ("TYPE", "TRUTH", "NUMBER", "PLATFORM")
    return unit.kind != "string" or (kind == "TYPE" and unit.text in DTYPES)
