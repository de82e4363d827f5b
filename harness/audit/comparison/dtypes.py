"""Lists of dtypes. A call in the dtype decides."""

import re
from collections.abc import Iterator

from harness.audit.comparison.pair import Checks, Pair, Side
from harness.docs.clauses import dtype_names, listed_dtypes
from harness.docs.model import ApiDoc, Entry
from harness.model.case import Case

_OPEN_LIST = re.compile(
    r"(?i)(?:\d|bool)[`', ，、]{0,6}(?:etc\b|and so on|\.\.\.|等)"
    r"|(?:such as|e\.g\.|for example|例如|比如)[^.。]{0,20}(?:float|int|complex)\d"
)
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
    "bool": "boolean|布尔",
}
_FAMILIES = {
    "float": r"float(?:ing)?(?! ?\d)|浮点",
    "int": r"int(?:egers?|egral)?(?! ?\d)|整[数型]",
    "complex": r"complex(?! ?\d)|复数",
}


def dtypes_differ(pair: Pair) -> bool:
    return any(ours or theirs for _, ours, theirs in _differences(pair))


def compare_dtypes(pair: Pair) -> Iterator[Case]:
    _take_sides(pair)
    for name, only_ours, only_theirs in _differences(pair):
        entry, their_entry = pair.shared_entries[name]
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


def _differences(pair: Pair) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each parameter with a list on both sides: its name, and what only one or the other lists."""
    for name, (ours, theirs) in () if pair.is_overloaded else pair.shared_entries.items():
        our_list, their_list = listed_dtypes(ours, pair.device), listed_dtypes(theirs, pair.device)
        if not (our_list and their_list) and name != "dtype":  # which may give only a default
            our_list, their_list = _one_apart(ours, theirs)
        if our_list and their_list:
            yield (
                name,
                [dtype for dtype in our_list if not _may_cover(pair.docstring, theirs, dtype)],
                [dtype for dtype in their_list if not _may_cover(pair.page, ours, dtype)],
            )


def _one_apart(ours: Entry, theirs: Entry) -> tuple[list[str], list[str]]:
    """The dtypes that two entries name, if they are the same but for one.

    That is a difference even where the wording is too involved to tell what a list holds for.
    """
    these, those = dtype_names(ours.description), dtype_names(theirs.description)
    return (these, those) if len(set(these) ^ set(those)) == 1 else ([], [])


def _may_cover(doc: ApiDoc, entry: Entry, dtype: str) -> bool:
    """Whether a dtype that a list lacks is allowed in other words, or in a note."""
    family = re.sub(r"^[bu](?=float|int)|\d+$", "", dtype)
    spelt = "|".join(filter(None, [dtype, _ALSO_WRITTEN.get(dtype)]))
    in_words = "|".join(filter(None, [spelt, _FAMILIES.get(family)]))
    return bool(
        re.search(rf"(?i)(?<![bu])(?:{spelt})", f"{entry.text} {doc.notes}")
        or re.search(rf"(?i)(?<![a-z])(?:{in_words})(?![a-z])", entry.description)
        or _OPEN_LIST.search(entry.description)
    )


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
        is_left_out = entry and listed and not _may_cover(pair.docstring, entry, dtype)
        shared = True if dtype in listed else False if is_left_out else None
        pair.take_side(checked, shared, entry.text if entry else "", pair.pages_are_newer)
