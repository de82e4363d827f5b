"""`docconform port --json`. docs/porting.md gives the keys."""

import json
from collections.abc import Iterator
from typing import Any

from harness.model.result import Result
from harness.port.difference import Difference
from harness.report import port_wording as words
from harness.report.port_findings import Porting
from harness.scan.places import Places


def port_json(porting: Porting) -> Iterator[str]:
    """The lines of one JSON object. Places are spelled out a difference at a time."""
    yield '{"differences": ['
    for at, listed in enumerate(porting.listed, 1):
        yield json.dumps(_difference(porting, *listed)) + "," * (at < len(porting.listed))
    scan = porting.scan
    rest = {
        "source": porting.source.name,
        "destination": porting.destination.name,
        "spellings": [
            {"op": one.op, "api": one.api, "source": before, "destination": after, "adapted": how}
            for one in porting.apis
            for before, after, how in words.spellings_of([one])
        ],
    }
    if scan:
        named = {
            "no_spec": scan.without_spec,
            "never_compared": scan.not_compared,
            "unknown_receivers": scan.unknown_receivers,
        }
        gaps: dict[str, Any] = {
            key: [_gap(porting, places, what=name) for name, places in sorted(own.items())]
            for key, own in named.items()
        }
        gaps["may_differ"] = [
            _gap(porting, places, op=one.op, what=words.summary_of(one), when=one.when)
            for one, places in scan.unseen.items()
        ]
        rest |= {"files": len(scan.files), "not_judged": {**gaps, "not_read": scan.unread}}  # type: ignore[dict-item]
    yield f"], {json.dumps(rest)[1:]}"


def _difference(
    porting: Porting, difference: Difference, is_remedied: bool, places: Places
) -> dict[str, Any]:
    recipe = difference.remedy if is_remedied else None
    return {
        "op": difference.op,
        "kind": difference.kind,
        "ordinary": not difference.oddity,
        "where": _where(porting, places),
        "recipe": recipe.write if recipe else None,
        "conditions": words.conditions_of(recipe) if recipe else [],
        "state": recipe.state if recipe else {},
        "why_no_recipe": None if recipe else words.why_no_recipe(difference),
        "says": words.summary_of(difference),
        "when": difference.when or None,
        "needs": difference.oddity or None,
        "how": words.effect_of(difference),
        "case": difference.before.id,
        "inputs": words.inputs_of(difference),
        "source": _side(difference.before, True),
        "destination": _side(difference.after, False),
    }


def _side(result: Result, is_source: bool) -> dict[str, str]:
    call, outcome = words.call_of(result), words.outcome_of(result, is_source)
    return {"api": result.api, "call": call, "result": outcome}


def _gap(porting: Porting, places: Places, **about: str) -> dict[str, Any]:
    return {**about, "lines": places.count, "where": _where(porting, places)}


def _where(porting: Porting, places: Places) -> list[str]:
    files = porting.scan.files if porting.scan else []
    return [f"{files[place.file]}:{place.within_file()}" for place in places]
