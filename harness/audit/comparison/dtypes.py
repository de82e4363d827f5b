"""Lists of dtypes. A call in the dtype decides."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from harness.audit.comparison.pair import Checks, Pair, Side
from harness.docs.clauses import dtype_lists, dtype_names, listed_dtypes
from harness.docs.model import ApiDoc, Entry
from harness.docs.shapes import shape_entries
from harness.model.case import Case

_OPEN_LIST = re.compile(
    r"(?i)(?:(?:float|int|complex)\d{1,3}|bool)[`', ，、]{0,6}(?:etc\b|and so on|\.\.\.|等)"
    r"|(?:such as|e\.g\.|for example|例如|比如)[^.。]{0,20}(?:float|int|complex)\d"
)
_ABOUT_DTYPES = re.compile(r"(?i)type|support|类型|支持")
# A release adds narrow, complex and unsigned dtypes, or a whole family, and not one of these
# beside its partner.
_PARTNERS = {"float32": "float64", "float64": "float32", "int32": "int64", "int64": "int32"}
# Other ways to write a dtype, or its whole family. Paddle's code calls bfloat16 uint16.
_ALSO_WRITTEN = {
    "float16": "fp16|half",
    "bfloat16": "bf16|uint16",
    "uint16": "bfloat16",
    "float32": "fp32",
    "float64": "fp64|double",
    "bool": "boolean|binary|布尔",
}
_FAMILIES = {
    "float": r"float(?:ing)?(?! ?\d)|浮点",
    "int": r"int(?:egers?|egral)?(?! ?\d)|整[数型]",
    "complex": r"complex(?! ?\d)|复数",
}


class _Difference(NamedTuple):
    name: str
    ours: Entry
    theirs: Entry
    only_ours: list[str]
    only_theirs: list[str]
    in_one_list: bool = False  # the entry that lacks the dtype has it in another place


def dtypes_differ(pair: Pair) -> bool:
    return any(_differences(pair))


def compare_dtypes(pair: Pair) -> Iterator[Case]:
    _take_sides(pair)
    for name, entry, their_entry, only_ours, only_theirs, in_one_list in _differences(pair):
        if in_one_list:
            (dtype,) = only_ours + only_theirs
            has, lacks = ("page", "docstring") if only_ours else ("docstring", "page")
            yield pair.difference(
                "dtype",
                f"{name}[{has}-only:{dtype}]",
                entry.line,
                f"one of the {has}'s lists for {name} has {dtype}, and the {lacks}'s list in its "
                "place does not",
                Side.UNTOLD,
                f"both name {dtype} in another place",
                subject="its dtypes",
                quoted=their_entry.text,
                minor=True,
            )
            continue
        for (side, evidence), dtypes in _by_side(pair.of_docstring, name, only_theirs, False):
            yield pair.difference(
                "dtype",
                f"{name}[docstring-only:{dtypes[0]}]",
                entry.line,
                f"the docstring lists {', '.join(dtypes)} for {name}, and the page does not",
                side,
                evidence,
                subject="its dtypes",
                quoted=their_entry.text,
                minor=side is not Side.PAGE and (side is Side.UNTOLD or pair.pages_are_older),
                growth=pair.pages_are_older and _looks_added(only_theirs, dtypes, entry),
            )
        for (side, evidence), dtypes in _by_side(pair.of_page, name, only_ours, True):
            if side is not Side.DOCSTRING:  # which the `dtype` check has reported
                yield pair.difference(
                    "dtype",
                    f"{name}[page-only:{dtypes[0]}]",
                    entry.line,
                    f"the page lists {', '.join(dtypes)} for {name}, and the docstring does not",
                    side,
                    evidence,
                    subject="its dtypes",
                    quoted=their_entry.text,
                    minor=True,
                    growth=pair.pages_are_newer,
                )


def _looks_added(lacking: list[str], dtypes: list[str], entry: Entry) -> bool:
    """Whether some dtypes that a page lacks look new. A release adds several; a slip loses one."""
    listed = dtype_names(entry.description)
    return len(lacking) > 1 and not any(_PARTNERS.get(dtype) in listed for dtype in dtypes)


def _differences(pair: Pair) -> Iterator[_Difference]:
    """For each parameter with a list on both sides, the first entry of the page that differs."""
    for name, (our_entries, their_entries) in () if pair.is_overloaded else _shared(pair):
        found = (_difference(pair, name, ours, their_entries) for ours in our_entries)
        yield from itertools.islice(filter(None, found), 1)


def _shared(pair: Pair) -> Iterator[tuple[str, tuple[list[Entry], list[Entry]]]]:
    ours, theirs = _by_name(pair.page), _by_name(pair.docstring)
    return ((name, (ours[name], theirs[name])) for name in ours if name in theirs)


def _by_name(doc: ApiDoc) -> dict[str, list[Entry]]:
    """The entries of each name. A tensor may have one under "Shape" too, or only there."""
    counts = Counter(name for entry in doc.args for name in entry.names)
    found: dict[str, list[Entry]] = {}
    for entry in [*doc.args, *shape_entries(doc)]:
        for name in entry.names:
            if counts[name] <= 1:  # two in the lists of parameters are two things
                written = name if counts[name] else name.lower()
                found.setdefault(written.lstrip("*"), []).append(entry)
    return found


def _difference(
    pair: Pair, name: str, ours: Entry, their_entries: list[Entry]
) -> _Difference | None:
    """How an entry of the page differs, unless one of the docstring's entries bears it out."""
    found, notes = [], (pair.page.notes, pair.docstring.notes)
    for theirs in their_entries:
        lists = [(listed_dtypes(ours, pair.device), listed_dtypes(theirs, pair.device))]
        if name != "dtype":  # which may give only a default
            lists.append(_one_apart(ours, theirs))
        differences = [
            _Difference(
                name,
                ours,
                theirs,
                [dtype for dtype in our_list if not _may_cover(theirs, dtype, *notes[::-1])],
                [dtype for dtype in their_list if not _may_cover(ours, dtype, *notes)],
            )
            for our_list, their_list in lists
            if our_list and their_list
        ]
        real = [one for one in differences if one.only_ours or one.only_theirs]
        real = real or _in_one_list(name, ours, theirs)
        if differences and not real:
            return None
        found += real
    return next(iter(found), None)


def _in_one_list(name: str, ours: Entry, theirs: Entry) -> list[_Difference]:
    """A difference of one dtype in one list, where two entries have the same lists otherwise.

    An entry has several where they hold for different devices or modes.
    """
    these, those = (Counter(map(frozenset, dtype_lists(e.description))) for e in (ours, theirs))
    our_rest, their_rest = list((these - those).elements()), list((those - these).elements())
    if len(our_rest) != 1 or len(their_rest) != 1 or len(our_rest[0] ^ their_rest[0]) != 1:
        return []
    (dtype,) = our_rest[0] ^ their_rest[0]
    is_ours = dtype in our_rest[0]
    if dtype not in dtype_names((theirs if is_ours else ours).description):
        return []  # then it is missing altogether, or allowed in other words
    return [_Difference(name, ours, theirs, [dtype] * is_ours, [dtype] * (not is_ours), True)]


def _one_apart(ours: Entry, theirs: Entry) -> tuple[list[str], list[str]]:
    """The dtypes that two entries name, if they are the same but for one.

    That is a difference even where the wording is too involved to tell what a list holds for.
    """
    these, those = dtype_names(ours.description), dtype_names(theirs.description)
    return (these, those) if len(set(these) ^ set(those)) == 1 else ([], [])


def _may_cover(entry: Entry, dtype: str, notes: str, other_notes: str = "") -> bool:
    """Whether a dtype that a list lacks is allowed in other words, or in a note.

    A note that the other text has too, beside its longer list, does not stand in for the list.
    """
    notes = "" if dtype in dtype_names(other_notes) else notes
    family = _family(dtype)
    spelt = "|".join(filter(None, [dtype, _ALSO_WRITTEN.get(dtype)]))
    in_words = "|".join(filter(None, [spelt, _FAMILIES.get(family)]))
    # Beside a list that names some of a family, "a positive integer" is about the values.
    sentences = re.split(r"\.\s|。", entry.description)
    if family in map(_family, dtype_names(entry.description)):
        sentences = [one for one in sentences if dtype_names(one) or _ABOUT_DTYPES.search(one)]
    return bool(
        re.search(rf"(?i)(?<![bu])(?:{spelt})", f"{entry.text} {notes}")
        or re.search(rf"(?i)(?<![a-z])(?:{in_words})(?![a-z])", " ".join(sentences))
        or _OPEN_LIST.search(entry.description)
    )


def _family(dtype: str) -> str:
    return re.sub(r"^[bu](?=float|int)|\d+$", "", dtype)


def _by_side(
    checks: Checks, name: str, dtypes: list[str], of_page: bool
) -> list[tuple[tuple[Side, str], list[str]]]:
    """The dtypes that one side lists, grouped by what their calls showed."""
    lister, other = (Side.PAGE, Side.DOCSTRING) if of_page else (Side.DOCSTRING, Side.PAGE)
    groups: dict[tuple[Side, str], list[str]] = {}
    for dtype in dtypes:
        checked = checks.find("dtype", f"{name}[{dtype}]") or checks.find("dtype", name)
        if checked is None:
            told = Side.UNTOLD, "it is not plainly listed for this device"
        elif checked.verdict == "pass":
            told = lister, "such a call returns"
        elif checked.failed:
            told = other, "such a call fails"
        else:
            told = Side.UNTOLD, checked.why_untold
        groups.setdefault(told, []).append(dtype)
    return list(groups.items())


def _take_sides(pair: Pair) -> None:
    for checked in (one for one in pair.of_page.of("dtype") if one.failed):
        name, _, dtype = checked.detail.removesuffix("]").partition("[")
        entry = pair.shared_entries[name][1] if name in pair.shared_entries else None
        listed = listed_dtypes(entry, pair.device) if entry else []
        is_left_out = entry and listed and not _may_cover(entry, dtype, pair.docstring.notes)
        shared = True if dtype in listed else False if is_left_out else None
        pair.take_side(checked, shared, entry.text if entry else "", pair.pages_are_newer)
