"""The matrix and the progress bars in a terminal."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from harness.model.result import FINDINGS, Run
from harness.model.text import one_line, printable
from harness.report.details import describe_cause
from harness.report.lacking import lacking_dtypes
from harness.report.last_screen import MAX_CHANGES, change_lines, last_screen
from harness.report.matrix import (
    LEGEND,
    Cell,
    build_matrix,
    describe_target,
)
from harness.report.wording import brief, counted

MAX_ROWS = 120  # a longer matrix shows only its rows with findings, unless those are too many
MAX_LISTED = 40
_STYLES = {
    "pass": "green",
    "differs": "yellow",
    "error": "bold magenta",
    **dict.fromkeys(FINDINGS, "bold red"),
}


def say(text: str, error: bool = False) -> None:
    """Print text that may hold anything."""
    print(printable(text), file=sys.stderr if error else sys.stdout, flush=True)


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """An Engine's `on_progress`: bars on a terminal, an occasional line in a log."""
    totals: dict[str, list[int]] = {}

    def count(target: str, added: int, finished: int) -> list[int]:
        tally = totals.setdefault(target, [0, 0])
        tally[:] = tally[0] + finished, tally[1] + added
        return tally

    if not sys.stderr.isatty():
        next_line = time.monotonic()

        def log(target: str, added: int, finished: int) -> None:
            nonlocal next_line
            count(target, added, finished)
            if finished and time.monotonic() >= next_line:
                next_line = time.monotonic() + 5
                parts = (f"{name} {done}/{total}" for name, (done, total) in totals.copy().items())
                say(f"running: {', '.join(parts)}", error=True)

        yield log
        return

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        starting = bars.add_task("starting", total=None)
        tasks = {}

        def draw(target: str, added: int, finished: int) -> None:
            if target not in tasks:
                tasks[target] = bars.add_task(target)
                bars.update(starting, visible=False)
            done, total = count(target, added, finished)
            bars.update(tasks[target], completed=done, total=total)

        yield draw


def print_run(run: Run) -> None:
    if run.results:
        _print_matrix(run)
    for name, count in Counter(one.target for one in lacking_dtypes(run)).items():
        say(f"{name}: no kernel for documented dtypes of {counted(count, 'API')}; see matrix.md")
    for notice in run.notices:
        say(f"{notice.target}: {notice.message}")
    errors = (r for r in run.results if r.verdict == "error")
    by_cause = {(r.target, r.claim, describe_cause(r)): r for r in errors}
    print_list("Errors", [f"{r.target} {r.label}: {cause}" for (*_, cause), r in by_cause.items()])
    withdrawn = (one.recipe for one in run.recipes if one.recipe.is_withdrawn)
    print_list("Recipes not offered", [f"{r.target} {r.label}: {brief(r.note)}" for r in withdrawn])
    if len(run.changes) > MAX_CHANGES:
        print_list("Changes from the baseline", change_lines(run))
    if lines := last_screen(run):
        say("\n" + "\n".join(lines).lstrip("\n"))
    for failure in run.failures:
        say(f"error: {failure.target} {failure.message}", error=True)


def print_list(title: str, lines: list[str], most: int | None = MAX_LISTED) -> None:
    if lines:
        say(f"\n{title} ({len(lines)}):")
        say("\n".join(f"  {line.replace(chr(10), ' ')}" for line in lines[:most]))
        if most and len(lines) > most:
            say(f"  ... and {len(lines) - most} more in the reports")


def _print_matrix(run: Run) -> None:
    matrix = build_matrix(run)
    shown = list(matrix)
    if len(shown) > MAX_ROWS:
        shown = [c for c in shown if any(cell.worst in FINDINGS for cell in matrix[c].values())]
    if len(shown) > MAX_ROWS:
        say(f"{len(shown)} of {len(matrix)} rows have findings. index.html has all the rows.")
        return
    header = [("claim", "bold"), *((one_line(describe_target(t)), "bold") for t in run.targets)]
    rows = [header] + [
        [(one_line(claim), ""), *(_cell(matrix[claim][t.name]) for t in run.targets)]
        for claim in shown
    ]
    widths = [max(cell_len(text) for text, _ in column) for column in zip(*rows, strict=True)]
    table = Text()
    for row in rows:
        for (text, style), width in zip(row, widths, strict=True):
            table.append(text, style).append(" " * (width - cell_len(text) + 2))
        table.rstrip()
        table.append("\n")
    Console().print(table, soft_wrap=True, end="")
    if len(shown) < len(matrix):
        say(f"Only rows with findings: {len(shown)} of {len(matrix)}. index.html has them all.")
    say(LEGEND)


def _cell(cell: Cell) -> tuple[str, str]:
    if cell.minor and not cell.has_finding:
        return cell.text, _STYLES["differs"]
    return cell.text, _STYLES.get(cell.worst or "", "dim")
