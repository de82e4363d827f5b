"""The valid parts of an invalid spec, so that its other mistakes are found in the same pass."""

import functools
from typing import Any

from pydantic import TypeAdapter, ValidationError

from harness.model.values import Tensor, View
from harness.spec import schema
from harness.spec.written import mapping

# Takes the place of a value whose mistake is reported. Every check accepts it.
_STAND_IN = View(Tensor.of("int64", (), [0]))


def valid_remainder(raw: dict[str, Any], arguments: frozenset[str]) -> dict[str, Any]:
    def valid(kind: str, data: Any, otherwise: Any) -> Any:
        try:
            return _types()[kind].validate_python(data, context=arguments)
        except ValidationError:
            return otherwise

    def each(kind: str, entries: Any) -> dict[str, Any]:
        pairs = mapping(entries).items()
        return {k: v for key, item in pairs for k, v in valid(kind, {key: item}, {}).items()}

    def values(entries: Any) -> dict[str, Any]:
        return dict.fromkeys(mapping(entries), _STAND_IN) | each("args", entries)

    def calls(entries: Any) -> dict[str, Any]:
        """The valid part of each framework's spelling.

        A spelling with a bad key keeps its call; one that has none is marked as reported.
        """
        kept = {}
        for framework, written in mapping(entries).items():
            call = mapping(written).get("call")
            is_whole = isinstance(call, str) and "layer" not in written
            fallback = {"call": call} if is_whole else {"reported": True}
            kept[framework.lower()] = valid("calls", {"_": written}, {"_": fallback})["_"]
        return kept

    def cases(entries: Any) -> dict[str, Any]:
        """The valid part of each case.

        Those whose arguments are in doubt are left out, since they would only echo a mistake.
        """
        return {
            name: each("case", case) | {"with": values(case.get("with"))}
            for name, case in mapping(entries if knows_args else None).items()
            if isinstance(case, dict)
            and isinstance(case.get("with", {}), dict)
            and case.keys() <= schema.CaseFields.__annotations__.keys()
        }

    # With no `args`, an unknown key may be a misspelling of it.
    all_known = raw.keys() <= schema.SpecFile.__annotations__.keys()
    knows_args = isinstance(raw.get("args", {} if all_known else None), dict)
    return {
        "op": str(raw.get("op", id(raw))),
        "calls": calls(raw.get("calls")),
        "also": each("also", raw.get("also")),
        "args": values(raw.get("args")),
        "claims": {
            name: {
                "cite": each("cite", claim.get("cite")) if mapping(raw.get("calls")) else {},
                "calls": calls(claim.get("calls")),
                "expect": valid("expect", claim.get("expect"), {}),
                "cases": cases(claim.get("cases")),
            }
            for name, claim in mapping(raw.get("claims")).items()
            if isinstance(claim, dict)
        },
        "probes": cases(raw.get("probes")),
    }


@functools.cache
def _types() -> dict[str, TypeAdapter[Any]]:
    return {
        "args": TypeAdapter(schema.Args),
        "calls": TypeAdapter(schema.Calls),
        "also": TypeAdapter(schema.Also),
        "cite": TypeAdapter(schema.Cite),
        "expect": TypeAdapter(schema.Expect),
        "case": TypeAdapter(schema.CaseFields),
    }
