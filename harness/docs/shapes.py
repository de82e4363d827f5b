"""The tensors that a layer is called with, where they are listed under a title such as "Shape"."""

import re

from harness.docs.entries import parse_entries
from harness.docs.model import ApiDoc, Entry, Line
from harness.docs.sections import block_end, is_underlined

_TITLE = re.compile(r"(?i)\*{0,2}(?:shapes?|call parameters|形状|调用参数)[*:： ]{0,4}")
_ANY_TITLE = re.compile(r"\*{0,2}[^\W\da-z][\w ]{0,24}[*:： ]{1,4}")


def shape_entries(doc: ApiDoc) -> list[Entry]:
    """They are no parameters of the documented signature, so `doc.args` does not have them."""
    entries: list[Entry] = []
    at, listed = 0, {entry.line for entry in doc.args}
    while at < len(doc.lines):
        if not _TITLE.fullmatch(doc.lines[at].text):
            at += 1
            continue
        start = at + 1 + is_underlined(doc.lines, at)
        at = max(start, _end(doc.lines, at, start))
        body = doc.lines[start:at]
        entries += parse_entries(body, type_after_colon=False, overload=0, called=True)[0]
    return [entry for entry in entries if entry.line not in listed]


def _end(lines: list[Line], title: int, start: int) -> int:
    end = block_end(lines, title)
    if any(line.text for line in lines[start:end]):
        return end
    for end in range(start, len(lines)):
        is_title = is_underlined(lines, end) or _ANY_TITLE.fullmatch(lines[end].text)
        if is_title and lines[end].indent <= lines[title].indent:
            return end
    return len(lines)
