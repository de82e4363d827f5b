"""matrix.md: what changed, the scores, the findings and the matrix, sized for a job summary."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator
from urllib.parse import quote

from harness.model.result import FINDINGS, Change, Run
from harness.report import lacking
from harness.report.causes import SEVERITIES, find_causes
from harness.report.details import describe_cause
from harness.report.markdown_formulas import formulas_with_findings, worst_errors
from harness.report.markup import escape, folded, row, size_of, table, table_head, within
from harness.report.matrix import (
    BACKWARD,
    FORWARD,
    LEGEND,
    WORST_FIRST,
    build_matrix,
    describe_change,
    describe_target,
)
from harness.report.summary import AGREEMENT_METHOD, SCORE_METHOD, SOURCES, agreement, scores
from harness.report.wording import brief, counted

# In bytes. The matrix gets what the other parts leave of the 1 MiB of a GitHub job summary.
_WHOLE_SIZE = 1_000_000
_PROBLEMS_SIZE = 20_000
_CHANGES_SIZE = 120_000
_CAUSES_SIZE = 30_000  # for each severity
_REST = "in index.html"
_CHANGE_ORDER = ("new", "changed", "stale", "vanished", "fixed")


def matrix_markdown(run: Run) -> Iterator[str]:
    yield "# Compatibility matrix\n\n"
    if run.partial:
        yield "**Partial:** the run was interrupted, and this is only what finished.\n\n"
    before, after = (
        "".join(text for section in sections for text in section(run))
        for sections in (
            (_changes, _problems, _scores, _agreement, _findings, formulas_with_findings, _lacking),
            (worst_errors, _notes),
        )
    )
    yield before
    yield from _matrix(run, _WHOLE_SIZE - size_of(before + after))
    yield after


def _changes(run: Run) -> Iterator[str]:
    yield "## What changed\n\n"
    if run.changes:
        kinds = Counter[str](change.kind for change in run.changes)
        tally = ", ".join(f"{kinds[kind]:,} {kind}" for kind in _CHANGE_ORDER if kind in kinds)
        yield f"**{counted(len(run.changes), 'change')} from the baseline:** {tally}.\n\n"
        rows = (
            map(escape, (c.kind, c.target, c.label, describe_change(c)))
            for c in sorted(run.changes, key=_urgency)
        )
        titles = ("Change", "Target", "Case", "How")
        yield from table(titles, rows, len(run.changes), _CHANGES_SIZE, _REST)
    elif any(target.compared for target in run.targets):
        yield "No change from the baseline.\n\n"
    if alone := [target.name for target in run.targets if not target.compared]:
        yield f"Not compared with a baseline: {escape(', '.join(alone))}.\n\n"


def _urgency(change: Change) -> tuple[int, bool]:
    return _CHANGE_ORDER.index(change.kind), change.after not in FINDINGS


def _problems(run: Run) -> Iterator[str]:
    problems = [(notice.target, notice.message) for notice in run.failures]
    problems += dict.fromkeys(
        (result.target, f"error in {result.claim}: {describe_cause(result)}")
        for result in run.results
        if result.verdict == "error"
    )
    if problems:
        yield "## Problems with the run\n\n"
        rows = ((escape(target), escape(brief(message))) for target, message in problems)
        yield from table(("Target", "Problem"), rows, len(problems), _PROBLEMS_SIZE, _REST)


def _notes(run: Run) -> Iterator[str]:
    if run.notices:
        yield "## Notes on the run\n\n"
        rows = ((escape(notice.target), escape(brief(notice.message))) for notice in run.notices)
        yield from table(("Target", "Note"), rows, len(run.notices), _PROBLEMS_SIZE, _REST)


def _scores(run: Run) -> Iterator[str]:
    names = {target.name: escape(describe_target(target)) for target in run.targets}
    yield f"## Scores\n\n{SCORE_METHOD}\n\n"
    yield table_head(("Target", "Source", "Score", "Promised cases kept", "All results"))
    for score in scores(run):
        counts = [f"{n:,} {v}" for v in WORST_FIRST[::-1] if (n := score.verdicts[v])]
        counts += [f"{score.minor:,} minor"] if score.minor else []
        counts += [f"{score.reimplemented:,} reimplemented"] if score.reimplemented else []
        kept = f"{score.kept:,} of {score.tested:,}" if score.tested else ""
        yield row((names[score.target], SOURCES[score.source], score.text, kept, ", ".join(counts)))
    yield "\n"


def _agreement(run: Run) -> Iterator[str]:
    if not (pairs := agreement(run)):
        return
    names = [target.name for target in run.targets]
    yield f"## Agreement\n\n{AGREEMENT_METHOD}\n\n{table_head(['', *map(escape, names)])}"
    for name in names:
        found = (pairs.get((name, other)) for other in names)
        yield row([escape(name), *(f"{p.text} of {p.compared:,}" if p else "" for p in found)])
    yield "\n"


def _findings(run: Run) -> Iterator[str]:
    causes = find_causes(run)
    yield "## Findings\n\n" if causes else "## Findings\n\nNone.\n\n"
    for severity, title in SEVERITIES.items():
        if own := [cause for cause in causes if cause.severity == severity]:
            yield f"### {title}\n\n"
            rows = (
                (
                    escape(cause.target),
                    "**new** " * bool(cause.new)
                    + escape(cause.text + f" ({cause.versions})" * bool(cause.versions))
                    + _link(cause.upstream),
                    str(len(cause.results)),
                    escape(cause.results[0].where or cause.results[0].id),
                )
                for cause in own
            )
            titles = ("Target", "Cause", "Cases", "First case")
            yield from table(titles, rows, len(own), _CAUSES_SIZE, _REST)


def _link(address: str | None) -> str:
    is_web = address and address.startswith(("https://", "http://"))
    return f" ([upstream]({quote(address, safe=':/?#=%+')}))" if address and is_web else ""


def _lacking(run: Run) -> Iterator[str]:
    if found := lacking.lacking_dtypes(run):
        yield f"## {lacking.TITLE}\n\n{lacking.NOTE}\n\n"
        rows = (map(escape, (one.target, one.api, ", ".join(one.dtypes))) for one in found)
        yield from table(("Target", "API", "Dtypes"), rows, len(found), _PROBLEMS_SIZE, _REST)


def _matrix(run: Run, size: int) -> Iterator[str]:
    matrix = build_matrix(run)
    head = table_head(["Claim", *(escape(describe_target(target)) for target in run.targets)])
    show = functools.cache(_cell_markdown)
    backward = {result.claim for result in run.results if result.check == "gradient"}

    def place_of(claim: str) -> tuple[bool, str]:
        """Whether it is about gradients, and its family."""
        return claim in backward, run.claims[claim].family if claim in run.claims else ""

    def line(claim: str) -> str:
        cells = (matrix[claim].get(target.name) for target in run.targets)
        return row([escape(claim), *(show(c.text, c.has_finding) if c else "" for c in cells)])

    def entries(claims: list[str]) -> Iterator[str]:
        """Each claim's share of the file, which for a family's first includes the heading."""
        seen = set()
        for claim in claims:
            lines[claim], place = line(claim), place_of(claim)
            yield lines[claim] if place in seen else _family(place[1], [lines[claim]], head)
            seen.add(place)

    # Where not all rows fit, those with findings do.
    lines: dict[str, str] = {}
    claims = sorted(
        matrix, key=lambda claim: not any(c.has_finding for c in matrix[claim].values())
    )
    shown = claims[: len(within(size, entries(claims)))]
    families = defaultdict(list)
    for claim in sorted(shown):
        families[place_of(claim)].append(lines[claim])
    yield f"## Matrix\n\nLegend: {escape(LEGEND)}\n\n"
    if len(shown) < len(claims):
        yield (
            f"{len(shown):,} of {len(claims):,} rows fit here, those with findings first. "
            f"The rest are {_REST}.\n\n"
        )
    for is_backward, title in enumerate((FORWARD, BACKWARD)):
        own = {name: rows for (side, name), rows in sorted(families.items()) if side == is_backward}
        if own and backward:
            yield f"### {title}\n\n"
        yield from (_family(name, rows, head, len(own) > 1) for name, rows in own.items())


def _cell_markdown(text: str, finding: bool) -> str:
    return f"**{escape(text)}**" if finding else escape(text)


def _family(name: str, rows: list[str], head: str, is_folded: bool = True) -> str:
    body = f"{head}{''.join(rows)}\n"
    title = f"{name.strip() or 'other'} ({counted(len(rows), 'claim')})"
    return folded(title, body) if is_folded else body
