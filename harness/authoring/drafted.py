"""A claim of a draft spec, and the mark on what a person still has to decide."""

from dataclasses import dataclass, field
from typing import NamedTuple

from harness.notation.parse import DRAFT_MARK
from harness.notation.write import quoted


class Source(NamedTuple):
    part: str  # of the docs
    line: int


@dataclass
class DraftClaim:
    name: str
    cite: dict[str, Source]  # by framework
    keys: dict[str, str | dict[str, str]] = field(default_factory=dict)  # YAML, or a block of it


def todo(advice: str) -> str:
    text = f"{DRAFT_MARK} {advice}"
    return quoted(text) if any(mark in text for mark in ":#,[]{}") else text
