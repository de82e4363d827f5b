"""How a target spells each op, as far as a run shows."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from harness.model.result import Run


@dataclass
class Spelling:
    """The calls, the usual one first; one for each alias or method form that the spec uses."""

    calls: list[str]
    apis: list[str]  # the framework's own
    adaptations: list[str]


def find_spellings(run: Run) -> dict[str, dict[str, Spelling]]:
    """By op, then by target."""
    uses = Counter(
        (r.id.partition("/")[0], r.target, r.api, r.implementation, r.call, r.adaptations)
        for r in run.results
        if r.check == "spec" and r.api
    )
    spellings: dict[str, dict[str, Spelling]] = defaultdict(dict)
    calls: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    # The framework's own op comes before ours.
    for use in sorted(uses, key=lambda use: (use[3] != "real", -uses[use])):
        op, target, api, implementation, call, adaptations = use
        spelling = spellings[op].setdefault(target, Spelling([], [], []))
        real = implementation == "real"
        if real and api not in spelling.apis:
            spelling.apis.append(api)
        text = (call or api) + ("" if real else " (reimplemented)")
        # A case that leaves arguments out shortens the call.
        by_api = calls[op, target]
        by_api[api] = max(by_api.get(api, text), text, key=lambda text: text.count(","))
        spelling.calls = list(by_api.values())
        spelling.adaptations = sorted({*spelling.adaptations, *adaptations})
    return dict(spellings)
