"""Reads a docstring in numpy's, torch's, Paddle's or MindSpore's layout."""

import re

from harness.docs.entries import parse_entries
from harness.docs.model import ApiDoc, Line, Signature, join_lines, split_lines
from harness.docs.sections import Section, split_sections

_CALL = re.compile(r"[A-Za-z_][\w.]{0,200}\(")
_MAX_SIGNATURE_LINES = 30
_BLANK = Line(0, 0, "")


def parse_docstring(text: str) -> ApiDoc:
    """Read a docstring's signatures and sections.

    Line numbers count from the first line of `text`, the raw `__doc__`.
    """
    lines = split_lines(text)
    # The first line follows the quotes, so it has lost its indentation.
    margin = min((line.indent for line in lines[1:] if line.text), default=0)
    lines[0] = lines[0]._replace(indent=margin)
    doc = ApiDoc()
    at = 0
    while at < len(lines):
        if not lines[at].text:
            at += 1
        elif found := read_signature(lines, at):
            doc.signatures.append(found[0])
            at = found[1]
        else:
            break
    read_body(doc, lines[at:])
    return doc


def read_signature(lines: list[Line], at: int) -> tuple[Signature, int] | None:
    """The signature that starts on a line, if one does, and the index of the line after it."""
    if not _CALL.match(lines[at].text):
        return None
    text = ""
    for end in range(at, min(at + _MAX_SIGNATURE_LINES, len(lines))):
        text = (text + " " + lines[end].text.removesuffix("\\")).strip()
        if text.count("(") <= text.count(")"):
            whole = "->" in text or text.endswith(")")
            return (Signature(" ".join(text.split()), lines[at].number), end + 1) if whole else None
    return None


def read_body(doc: ApiDoc, lines: list[Line]) -> None:
    """Fills `doc` from the text that follows its signature."""
    summary: list[Line] = []
    texts: dict[str, dict[str, None]] = {"returns": {}, "notes": {}}
    overload = 0
    doc.lines = lines
    for section in split_sections(lines):
        if section.kind == "summary":
            summary += section.lines
            continue
        summary.append(_BLANK)
        first = next((line.number for line in section.lines if line.text), doc.line)
        doc.section_lines.setdefault(section.kind, first)
        if section.kind == "overload":
            overload += 1
            text = " ".join(line.text for line in section.lines)
            doc.signatures.append(Signature(text, section.lines[0].number))
        elif section.kind in texts:
            texts[section.kind][join_lines(section.lines)] = None
        elif section.kind == "examples":
            doc.examples.append(section.lines)
        elif section.kind == "platforms":
            doc.platforms.append(join_lines(section.lines))
        elif section.kind != "links":
            _read_list(doc, section, overload)
    doc.summary = join_lines(summary)
    doc.returns = "\n\n".join(filter(None, texts["returns"]))
    doc.notes = "\n\n".join(filter(None, texts["notes"]))


def _read_list(doc: ApiDoc, section: Section, overload: int) -> None:
    entries, problems = parse_entries(
        section.lines,
        type_after_colon=section.underlined and section.kind != "raises",
        overload=overload,
        called=section.kind == "inputs",
    )
    (doc.raises if section.kind == "raises" else doc.args).extend(entries)
    doc.problems += problems
