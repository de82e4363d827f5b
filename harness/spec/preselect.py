"""Tells from a spec's raw data that `-k` cannot select any of its ids, so it need not be built."""

import re
from collections.abc import Iterator
from typing import Any

from harness.claims.spec import GENERATED
from harness.model.dtypes import DTYPES
from harness.model.result import PROBES
from harness.programs.operation import OPERATOR_METHODS
from harness.spec.dtype_lists import CASE
from harness.spec.written import mapping, written_recipes

# The words of ids that no spec has to write.
_IMPLIED = (GENERATED, PROBES, CASE, "gradient", "kinks", "ties", "tensor", *DTYPES)
_OPERATOR = re.compile(r"[-+*/%@&|^~<>\[]|[=!]=|\bin\b")


def may_match(keyword: str, raw: Any) -> bool:
    """False only if some word of the keyword is in none of the spec's ids."""
    if not isinstance(mapping(raw).get("op"), str):
        return True  # its mistakes should be heard
    names = " ".join([*_IMPLIED, *map(str, _names(raw))]).casefold()
    return all(word in names for word in re.findall(r"[^\W\d_][^\W_]*", keyword.casefold()))


def _names(raw: dict[str, Any]) -> Iterator[Any]:
    yield from (raw["op"], *mapping(raw.get("probes")))
    for name, claim in mapping(raw.get("claims")).items():
        yield from (name, *mapping(mapping(claim).get("cases")))
    for location, _ in written_recipes(raw):
        yield from (location[0], location[-1])
    for text in _texts(raw.get("also")):
        yield text
        yield from OPERATOR_METHODS if _OPERATOR.search(text) else ()


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)
    elif node is not None:
        yield str(node)
