"""The parts of matrix.md about formulas: those with findings, and the worst errors."""

import re
from collections import defaultdict
from collections.abc import Iterator

from harness.divergence import is_generated
from harness.model.result import FINDINGS, Result, Run
from harness.report import accuracy
from harness.report.generated import describe_tried, failure_lines
from harness.report.markup import escape, fenced, folded, row, table, table_head, within
from harness.report.wording import brief, counted

_FORMULAS_SIZE = 200_000  # bytes
_ACCURACY_SIZE = 150_000
_MAX_CITED = 600  # characters
_MAX_NAMED = 3  # inputs of one symptom


def formulas_with_findings(run: Run) -> Iterator[str]:
    by_claim: dict[str, list[Result]] = defaultdict(list)
    for result in run.results:
        if result.verdict in FINDINGS and is_generated(result):
            by_claim[result.claim].append(result)
    if not by_claim:
        return
    kept = within(_FORMULAS_SIZE, (_claim(run, *pair) for pair in by_claim.items()))
    if left := len(by_claim) - len(kept):
        kept.append(f"... and {left:,} more in index.html.\n\n")
    yield "## Formulas with findings\n\n"
    yield folded(f"{counted(len(by_claim), 'claim')}, each beside the cited text", "".join(kept))


def _claim(run: Run, claim: str, findings: list[Result]) -> str:
    targets = [one for one in run.targets if any(r.target == one.name for r in findings)]
    cited = (
        f"- Docs of {escape(target.name)} ({escape(one.url or f'{one.api}, {one.part}')}): "
        f"{escape(brief(one.text or '', _MAX_CITED))}\n"
        for target in targets
        for one in target.docs.get(claim, [])
    )
    rows = (
        row(
            [
                *map(escape, (one.target, one.id.removeprefix(f"{claim}/"))),
                describe_tried(one) if one.tried else "",
                escape("; ".join(failure_lines(one, _MAX_NAMED)) or brief(one.reason or "")),
            ]
        )
        for one in findings
    )
    formula = fenced(run.claims[claim].formula) if claim in run.claims else ""
    head = table_head(("Target", "Case", "Tried", "Failing inputs"))
    return "".join([f"### {escape(claim)}\n\n", formula, *cited, "\n", head, *rows, "\n"])


def worst_errors(run: Run) -> Iterator[str]:
    """One row an op, with all its dtypes in each cell."""
    by_op: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for (op, dtype), cells in accuracy.worst_errors(run).items():
        for target, worst in cells.items():
            by_op[op][target].append(f"{_abbreviated(dtype)} {worst.text}")
    if not by_op:
        return
    names = [target.name for target in run.targets]
    rows = (map(escape, (op, *(", ".join(own[n]) for n in names))) for op, own in by_op.items())
    body = table(["Op", *map(escape, names)], rows, len(by_op), _ACCURACY_SIZE, "in index.html")
    yield f"## {accuracy.TITLE}\n\n{accuracy.METHOD} f32 is float32, and so on.\n\n"
    yield folded(counted(len(by_op), "op"), "".join(body))


def _abbreviated(dtype: str) -> str:
    return re.sub(r"(bf|[fciu])[a-z]+(?=\d)", r"\1", dtype)
