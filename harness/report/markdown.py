"""matrix.md."""

import re
from collections.abc import Iterator

from harness.model.result import Run
from harness.model.text import one_line
from harness.report.matrix import LEGEND, build_matrix, describe_target


def escape(text: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>|&~#!$@]", r"\\\g<0>", one_line(text))


def matrix_markdown(run: Run) -> Iterator[str]:
    yield f"# Compatibility matrix\n\n{escape(LEGEND)}\n\n"
    yield f"| claim | {' | '.join(escape(describe_target(t)) for t in run.targets)} |\n"
    yield f"| --- |{' --- |' * len(run.targets)}\n"
    for claim, cells in build_matrix(run).items():
        yield f"| {escape(claim)} | {' | '.join(escape(cells[t.name].text) for t in run.targets)} |\n"
