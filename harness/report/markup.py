"""GitHub Markdown that keeps foreign text as text and stays within a size."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from harness.model.text import one_line, printable

# Besides markup: mentions, issue references, emoji codes and addresses that would become links.
_ACTIVE = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|[<>&@#]")
_REPLACEMENTS = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "@": "@&#8203;", "#": "#&#8203;"}


def escape(text: str) -> str:
    """Escape text for Markdown, for use after the start of a line or in a table cell."""
    return _ACTIVE.sub(lambda match: _REPLACEMENTS.get(match[0], f"\\{match[0]}"), one_line(text))


def fenced(text: str, language: str = "python") -> str:
    """A block of code that nothing in the text can end."""
    fence = _backticks(text, least=3)
    return f"{fence}{language}\n{printable(text).rstrip()}\n{fence}\n\n"


def code(text: str) -> str:
    """A span of code that nothing in the text can end."""
    ticks = _backticks(text, least=1)
    padding = " " * (len(ticks) > 1)
    return f"{ticks}{padding}{one_line(text)}{padding}{ticks}"


def _backticks(text: str, least: int) -> str:
    """A run that is longer than any in the text."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def folded(title: str, body: str) -> str:
    return f"<details><summary>{html.escape(one_line(title))}</summary>\n\n{body}</details>\n\n"


def size_of(text: str) -> int:
    return len(text.encode(errors="backslashreplace"))


def row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def table_head(titles: Sequence[str]) -> str:
    return row(titles) + row(["---"] * len(titles))


def within(size: int, lines: Iterable[str]) -> list[str]:
    """The leading lines that fit in so many bytes."""
    kept = []
    for line in lines:
        size -= size_of(line)
        if size < 0:
            break
        kept.append(line)
    return kept


def table(
    titles: Sequence[str], rows: Iterable[Iterable[str]], total: int, size: int, rest: str
) -> Iterator[str]:
    """A table of as many rows as fit, then a note that says where the `rest` is."""
    kept = within(size, map(row, rows))
    yield table_head(titles)
    yield from kept
    yield f"\n... and {total - len(kept):,} more {rest}.\n\n" if len(kept) < total else "\n"
