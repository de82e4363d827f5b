"""Looks at a spec's data before it is validated, however malformed it is."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.notation.parse import DRAFT_MARK
from harness.yamlfile import Location


class WrittenCase(NamedTuple):
    location: Location
    data: dict[str, Any]


def mapping(raw: Any) -> dict[str, Any]:
    return raw if isinstance(raw, dict) else {}


def written_cases(raw: dict[str, Any]) -> list[WrittenCase]:
    cases = [
        WrittenCase(("claims", name, "cases", key), mapping(case))
        for name, claim in mapping(raw.get("claims")).items()
        for key, case in mapping(mapping(claim).get("cases")).items()
    ]
    cases += [
        WrittenCase((*location, "cases", key), mapping(case))
        for location, recipe in written_recipes(raw)
        for key, case in mapping(recipe.get("cases")).items()
    ]
    probes = mapping(raw.get("probes")).items()
    return cases + [WrittenCase(("probes", key), mapping(case)) for key, case in probes]


def written_recipes(raw: dict[str, Any]) -> list[WrittenCase]:
    return [
        WrittenCase(("recipes", pair, name), mapping(recipe))
        for pair, recipes in mapping(raw.get("recipes")).items()
        for name, recipe in mapping(recipes).items()
    ]


def argument_names(raw: dict[str, Any], cases: list[WrittenCase]) -> frozenset[str]:
    """The names in `args`, and those that only some cases, formulas or recipes give."""
    controls = [mapping(case.data["control"]) for case in cases if "control" in case.data]
    given = (
        mapping(changes.get("with")) for changes in [*(case.data for case in cases), *controls]
    )
    drawn = (mapping(mapping(claim).get("inputs")) for claim in mapping(raw.get("claims")).values())
    derived = (mapping(recipe.data.get("derive")) for recipe in written_recipes(raw))
    return frozenset(mapping(raw.get("args"))).union(*given, *drawn, *derived)


def draft_marks(node: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    if isinstance(node, str) and node.startswith(DRAFT_MARK):
        yield location, node
    elif isinstance(node, dict):
        for key, child in node.items():
            yield from draft_marks(key, (*location, key))
            yield from draft_marks(child, (*location, key))
    elif isinstance(node, list):
        for position, child in enumerate(node):
            if not isinstance(child, int | float):
                yield from draft_marks(child, (*location, position))


def missing_expectations(raw: dict[str, Any]) -> Iterator[tuple[Location, str]]:
    if not raw.get("claims") and not raw.get("probes"):
        yield [], "the spec has no `claims` and no `probes`; add one"
    for name, claim in mapping(raw.get("claims")).items():
        if not isinstance(claim, dict) or claim.get("expect") or claim.get("computed"):
            continue
        cases = mapping(claim.get("cases"))
        bare = [key for key, case in cases.items() if not mapping(case).get("expect")]
        if len(bare) == len(cases):
            remedy = "add `expect` to it or to each case, or move the cases to `probes`"
            yield ("claims", name), f"claim `{name}` has no expectation; {remedy}"
            continue
        for key in bare:
            remedy = "add `expect` to it or its claim, or move it to `probes`"
            yield ("claims", name, "cases", key), f"case `{key}` has no expectation; {remedy}"
