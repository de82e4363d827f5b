"""All the page's data that is not about a single case."""

from collections import defaultdict
from typing import Any

from harness.divergence import KINDS
from harness.model.result import FINDINGS, Citation, Result, Run, TargetInfo
from harness.model.text import printable
from harness.report import accuracy, lacking
from harness.report.causes import SEVERITIES, FindingGroup, find_causes
from harness.report.details import describe_suggestion
from harness.report.doc_links import link_of, title_of
from harness.report.matrix import (
    BACKWARD,
    FORWARD,
    LEGEND,
    WORST_FIRST,
    describe_change,
    describe_target,
)
from harness.report.page.port import ROWS
from harness.report.summary import AGREEMENT_METHOD, SCORE_METHOD, SOURCES, agreement, scores
from harness.report.wording import brief

_UNUSED = ("docs", "dialect", "signatures")  # of a target
_MEANINGS = {
    "crash": "The case killed the process, or wrote outside a buffer",
    "timeout": "The case hung the process",
    "violation": "Breaks its own documentation",
    "unenforced": "Accepts an input that its own documentation forbids",
    "error": "The harness or the environment failed; no framework is blamed",
    "differs": "Does not meet a contract that it never promised",
    "unsupported": "No kernel for this device or dtype",
    "missing": "This framework or version has no such op",
    "skipped": "Not run",
    "undocumented": "The docs are silent; what happened is recorded",
    "pass": "Meets the expectation",
}


def overview(run: Run) -> dict[str, Any]:
    return {
        "verdicts": [
            {"name": verdict, "meaning": _MEANINGS[verdict], "finding": verdict in FINDINGS}
            for verdict in WORST_FIRST
        ],
        "kinds": list(KINDS.items()),
        "portRows": list(ROWS.items()),
        "sources": SOURCES,
        "severities": SEVERITIES,
        "wording": {
            "legend": LEGEND,
            "score": SCORE_METHOD,
            "agreement": AGREEMENT_METHOD,
            "directions": (FORWARD, BACKWARD),
            "accuracy": (accuracy.TITLE, accuracy.METHOD),
        },
        "targets": [
            {**vars(target), **dict.fromkeys(_UNUSED), "label": describe_target(target)}
            for target in run.targets
        ],
        "partial": run.partial,
        "failures": run.failures,
        "notices": run.notices,
        "changes": [{**vars(change), "text": describe_change(change)} for change in run.changes],
        "scores": [{**vars(score), "text": score.text} for score in scores(run)],
        "agreement": [
            {"pair": pair, "text": found.text, **vars(found)}
            for pair, found in agreement(run).items()
        ],
        "causes": [_cause(cause) for cause in find_causes(run)],
        "lacking": {
            "title": lacking.TITLE,
            "note": lacking.NOTE.replace("`", ""),
            "apis": [one._asdict() for one in lacking.lacking_dtypes(run)],
        },
        # As pairs, because a JavaScript object gives names such as `constructor` a meaning.
        "claims": [
            (name, claim.says, claim.family, claim.summary, claim.file)
            for name, claim in run.claims.items()
        ],
        "keywords": _keywords(run),
        "minor": [(result.id, result.target) for result in run.results if result.minor],
    }


def _cause(cause: FindingGroup) -> dict[str, Any]:
    """A cause as the page's data.

    Each case comes with the baseline's reason or a suggestion, where that says more than the cause.
    """
    notes = (brief(result.known or _advice(result)) for result in cause.results)
    cases = [
        (r.id, note * (note != cause.text)) for r, note in zip(cause.results, notes, strict=True)
    ]
    return {**vars(cause), "results": cases, "ops": cause.ops, "versions": cause.versions}


def _advice(result: Result) -> str:
    return describe_suggestion(result.suggestion) if result.suggestion else ""


def _keywords(run: Run) -> list[tuple[str, str]]:
    """By op, the API names that a search should find it by."""
    apis: dict[str, list[str]] = defaultdict(list)
    for op, api in dict.fromkeys((r.id.partition("/")[0], r.api) for r in run.results):
        apis[op] += [api] if api != op else []
    return [(op, " ".join(names)) for op, names in apis.items() if names]


def cited_docs(run: Run) -> dict[str, Any]:
    """Each cited part of the docs once, and their positions by target, then by claim."""
    parts: dict[tuple[tuple[str, Any], ...], int] = {}

    def position(target: TargetInfo, citation: Citation) -> int:
        data = citation_data(citation, link_of(citation, target))
        return parts.setdefault(tuple(data.items()), len(parts))

    cited = [
        [(claim, [position(target, one) for one in own]) for claim, own in target.docs.items()]
        for target in run.targets
    ]
    return {"parts": [*map(dict, parts)], "cited": cited}


def formulas(run: Run) -> list[tuple[str, list[str]]]:
    """Each formula once, with the claims that state it."""
    claims: dict[str, list[str]] = defaultdict(list)
    for name, claim in run.claims.items():
        claims[claim.formula].append(name)
    return [(printable(formula), names) for formula, names in claims.items() if formula]


def worst_errors(run: Run) -> list[list[Any]]:
    """Rows of op, dtype and each target's cell, which names a case by its position in the page."""
    position = {name: at for at, name in enumerate(sorted({result.id for result in run.results}))}

    def cell(worst: accuracy.Worst | None) -> tuple[int, str, int] | None:
        return (position[worst.result.id], worst.text, int(worst.fails)) if worst else None

    return [
        [op, dtype, *(cell(cells.get(target.name)) for target in run.targets)]
        for (op, dtype), cells in accuracy.worst_errors(run).items()
    ]


def citation_data(citation: Citation, link: str | None) -> dict[str, Any]:
    return {
        "title": printable(title_of(citation)),
        "url": link,
        "text": printable(citation.text or ""),
    }
