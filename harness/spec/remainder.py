"""The valid parts of an invalid spec, so that its other mistakes are found in the same pass."""

import functools
from typing import Any

from pydantic import TypeAdapter, ValidationError

from harness.spec import schema


def valid_remainder(raw: dict[str, Any], arguments: frozenset[str]) -> dict[str, Any]:
    def valid(kind: str, data: Any, otherwise: Any) -> Any:
        try:
            return _types()[kind].validate_python(data, context=arguments)
        except ValidationError:
            return otherwise

    def each(kind: str, entries: Any) -> dict[str, Any]:
        pairs = entries.items() if isinstance(entries, dict) else ()
        return {k: v for key, item in pairs for k, v in valid(kind, {key: item}, {}).items()}

    def calls(entries: Any) -> dict[str, Any]:
        """A spelling with a bad key keeps its call; one that has none is marked as reported."""
        kept = {}
        for framework, written in entries.items() if isinstance(entries, dict) else ():
            call = written.get("call") if isinstance(written, dict) else None
            fallback = {"call": call} if isinstance(call, str) else {"reported": True}
            kept[framework.lower()] = valid("calls", {"_": written}, {"_": fallback})["_"]
        return kept

    args = each("args", raw.get("args"))
    # Cases built on a broken argument would only repeat its mistake.
    usable = isinstance(raw.get("args", {}), dict) and len(args) == len(raw.get("args", {}))
    claims = raw.get("claims")
    return {
        "op": str(raw.get("op", id(raw))),
        "calls": calls(raw.get("calls")),
        "args": args,
        "claims": {
            name: {
                "cite": each("cite", claim.get("cite")),
                "calls": calls(claim.get("calls")),
                "expect": valid("expect", claim.get("expect"), {}),
                "cases": each("cases", claim.get("cases")) if usable else {},
            }
            for name, claim in (claims.items() if isinstance(claims, dict) else ())
            if isinstance(claim, dict)
        },
        "probes": each("probes", raw.get("probes")) if usable else {},
    }


@functools.cache
def _types() -> dict[str, TypeAdapter[Any]]:
    return {
        "args": TypeAdapter(schema.Args),
        "calls": TypeAdapter(schema.Calls),
        "cite": TypeAdapter(schema.Cite),
        "expect": TypeAdapter(schema.Expect),
        "cases": TypeAdapter(schema.Cases),
        "probes": TypeAdapter(schema.Probes),
    }
