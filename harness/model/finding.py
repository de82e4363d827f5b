"""What the audit knows of a finding besides its verdict: its cause, its remedy and its evidence."""

from __future__ import annotations

from dataclasses import dataclass

# In a `doc_text` that compares two texts: the heading of each, and what stands for a lost list.
PAGE, DOCSTRING = "Page", "Docstring"
NO_ERRORS = "(no list of errors)"


@dataclass(frozen=True)
class Suggestion:
    """Text that could take the place of other text in the docs."""

    old: str
    new: str
    verified: bool = False  # the new name exists and is the same op, so `--fix` may write it
    why: str = ""  # the evidence for it, or the reason that it is only a suggestion


@dataclass(frozen=True)
class Finding:
    cause: str | None = None  # in words; findings that one kind of edit would fix share it
    suggestion: Suggestion | None = None
    minor: bool = False  # true but trivial
    doc_text: str | None = None  # the lines of the docs that make the statement
    signature: str | None = None  # that of the installed API


NO_FINDING = Finding()
