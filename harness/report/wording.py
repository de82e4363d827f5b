"""Small pieces of wording that several reports share."""

from harness.model.text import one_line

MAX_BRIEF = 300  # characters


def brief(text: str) -> str:
    """One line, for a list."""
    line = one_line(text[: 4 * MAX_BRIEF])
    return line if len(line) <= MAX_BRIEF else f"{line[:MAX_BRIEF]} ..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
