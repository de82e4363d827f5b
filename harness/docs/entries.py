"""Splits a list of parameters or errors into its items."""

import re

from harness.docs.model import Entry, Line, Problem, join_lines

_NAME = r"(?:\*{0,2}[A-Za-z_][\w.]{0,80}|\.\.\.)"
_NAMES = rf"{_NAME}(?:\s?[,，、]\s?{_NAME}){{0,20}}"
_BOLD = re.compile(rf"(?:[-*+]\s*)?\*\*\s?(?P<names>{_NAMES})\s?\*\*")
_PLAIN = re.compile(rf"(?:[-*+]\s+)?`{{0,2}}(?P<names>{_NAMES})`{{0,2}}")
_ROLE = re.compile(r"^:(?:class|exc|attr):`~?([\w.]+)`")
_RULE = re.compile(r"([-=:~^])\1{3,}")
_SEPARATORS = ":：-–—"
_NOTHING = {"none", "none.", "无", "无。"}


def parse_entries(
    lines: list[Line], *, type_after_colon: bool, overload: int, called: bool
) -> tuple[list[Entry], list[Problem]]:
    """Split a list into its entries, and report what could not be read.

    `type_after_colon` selects numpy's `name : type`, with the description on later lines.
    """
    filled = [line for line in lines if line.text]
    if filled and _RULE.fullmatch(filled[0].text):  # the title's underline, written twice
        lines, filled = lines[lines.index(filled[0]) + 1 :], filled[1:]
    if not filled or filled[0].text.lower() in _NOTHING:
        return [], []
    items: list[tuple[tuple[str, ...], str, list[Line]]] = []
    problems: list[Problem] = []
    margin = filled[0].indent
    for line in lines:
        # Authors miss the margin by a column.
        near = line.indent <= margin + 1 or not items
        # In a list without bullets, a bullet is part of a description.
        aside = items and line.text[:2] == "- " and filled[0].text[:1] != "-"
        # In one with bullets, a bare "where:" leads to more about the items above.
        aside = aside or (items and line.text == "where:" and items[-1][2][0].text[0] in "-*")
        head = _head(line.text) if line.text and near and not aside else None
        if head:
            items.append((*head, [line]))
            margin = line.indent
        elif items:
            items[-1][2].append(line)
        elif line.text and not problems:
            problems.append(Problem(line.number, "this list does not start with a name"))
    entries = [
        Entry(
            names,
            *_describe(rest, item, type_after_colon),
            join_lines(item),
            item[0].number,
            overload,
            called,
        )
        for names, rest, item in items
    ]
    return entries, problems


def _head(text: str) -> tuple[tuple[str, ...], str] | None:
    """The names that start an item, and the rest of that line."""
    text = _ROLE.sub(r"\1", text.replace("\\*", "*").replace("\\_", "_"))
    bold = _BOLD.match(text)
    match = bold or _PLAIN.match(text)
    if not match:
        return None
    rest = text[match.end() :].lstrip()
    if not bold and rest and rest[0] not in "(（:：" and rest[:2] not in ("- ", "– "):
        return None
    if not bold and rest[:1] in ("(", "（") and re.match(r"[^()]{0,200}\)[.,]", rest[1:]):
        return None  # a wrapped sentence: "is (N, C). The ..."
    names = tuple(re.split(r"\s?[,，、]\s?", match["names"]))
    if not bold and not rest and names[-1].endswith(".") and names[-1] != "...":
        return None  # the last word of a sentence
    return names, rest


def _describe(rest: str, lines: list[Line], type_after_colon: bool) -> tuple[str, str]:
    """The type and the description of an item."""
    later = " ".join(line.text for line in lines[1:] if line.text)
    if type_after_colon and rest[:1] == ":":
        return rest[1:].strip(), later
    return _split_type(f"{rest} {later}".strip() if rest else f": {later}")


def _split_type(text: str) -> tuple[str, str]:
    kind = ""
    if text[:1] in ("(", "（"):
        depth = 0
        for position, char in enumerate(text):
            depth += (char in "(（") - (char in ")）")
            if depth == 0:
                kind, text = text[1:position].strip(), text[position + 1 :].lstrip()
                break
    return kind, (text[1:] if text[:1] in _SEPARATORS else text).strip()
