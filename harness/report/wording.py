"""Small pieces of wording that several reports share."""

from harness.model.text import one_line

MAX_BRIEF = 300  # characters


def brief(text: str, most: int = MAX_BRIEF) -> str:
    """One line, for a list."""
    line = one_line(text[: 4 * most])
    return line if len(line) <= most else f"{line[:most]} ..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
