"""How a target spells each op, as far as a run shows."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from harness.model.result import WRITTEN_CHECKS, Run


@dataclass
class Usage:
    """The calls that a target made for an op, the usual one first."""

    calls: list[str]
    apis: list[str]  # the framework's own
    adaptations: list[str]


def find_usage(run: Run) -> dict[str, dict[str, Usage]]:
    """How a run's spec cases spell each op: by op, then by target."""
    uses = Counter(
        (r.id.partition("/")[0], r.target, r.api, r.implementation, r.call, r.adaptations)
        for r in run.results
        if r.check in WRITTEN_CHECKS and r.api
    )
    spellings: dict[str, dict[str, Usage]] = defaultdict(dict)
    # The framework's own op comes before ours.
    for use in sorted(uses, key=lambda use: (use[3] != "real", -uses[use])):
        op, target, api, implementation, call, adaptations = use
        spelling = spellings[op].setdefault(target, Usage([], [], []))
        real = implementation == "real"
        if real and api not in spelling.apis:
            spelling.apis.append(api)
        _add_call(
            spelling.calls, (call or api).replace("\n", "; ") + ("" if real else " (reimplemented)")
        )
        spelling.adaptations = sorted({*spelling.adaptations, *adaptations})
    return dict(spellings)


def _add_call(calls: list[str], call: str) -> None:
    """Add a call to a list, in place of those that only leave out some of its arguments.

    A call that only leaves out some of another's arguments adds nothing.
    """
    parts = _parts(call)
    if not any(parts <= _parts(other) for other in calls):
        longer = (call if _parts(other) <= parts else other for other in calls)
        calls[:] = dict.fromkeys([*longer, call])


def _parts(call: str) -> set[str]:
    return set(re.split(r"[(,)] ?", call))
