"""The error that reaches the user as a message, and the exit statuses."""

import difflib
from collections.abc import Iterable
from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    CHANGED = 1
    USAGE = 2
    BROKEN = 3
    INTERRUPTED = 130


class UserError(Exception):
    """Bad input or a bad environment. The message names the cause and the remedy."""

    def __init__(self, message: str, status: Exit = Exit.USAGE) -> None:
        super().__init__(message)
        self.status = status


def suggest(word: str, choices: Iterable[str]) -> str:
    """The likeliest choice for a word that is none of them, or else all of them."""
    by_lowercase = {choice.lower(): choice for choice in choices}
    if close := difflib.get_close_matches(word.lower()[:100], by_lowercase, n=1):
        return f"did you mean `{by_lowercase[close[0]]}`?"
    return f"choose from {', '.join(list(by_lowercase.values())[:30]) or 'nothing'}"
