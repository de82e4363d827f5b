"""What an installed API and its docs say about the form of a call."""

import re
from collections.abc import Collection
from dataclasses import replace

from harness.catalog.apis import Api
from harness.docs.clauses import lists_device
from harness.docs.model import ApiDoc
from harness.docs.signature import Parameter, parse_signature
from harness.model.case import ApiFacts
from harness.model.program import Operation
from harness.model.text import meant_by

_RECEIVERS = ("self", "input", "x", "a")
_TENSOR = re.compile(r"(?i)tensor|array")


def facts_about(
    api: Api | None,
    op: Operation,
    device: str,
    unloaded_errors: Collection[str],
    other_version: bool,
) -> ApiFacts:
    """Gather what an API and its docs say about a call's keywords, errors, device and result.

    `unloaded_errors` are expected exception classes that the framework does not define.
    """
    if api is None:
        return ApiFacts(exists=False, other_version=other_version)
    doc, known = api.doc, _parameter_names(api) if op.keywords else []
    returns = [doc.returns, *(signature.text.partition("->")[2] for signature in doc.signatures)]
    is_listed = lists_device(_called_overloads(doc, op), device)
    return ApiFacts(
        {name: meant_by(name, known) for name in sorted(op.keywords) if name not in known},
        frozenset(name for name in unloaded_errors if name not in api.docstring),
        _fits_a_signature(api, op),
        is_listed is True,
        any(map(_TENSOR.search, returns)) or not "".join(returns).strip(),
        other_version=other_version,
        omits_device=is_listed is False,
    )


def _called_overloads(doc: ApiDoc, op: Operation) -> ApiDoc:
    """The docs with the platforms of only those overloads that take the call's keywords."""
    if len(doc.platforms) < 2 or len(doc.platforms) != len(doc.signatures):
        return doc
    fitting = [
        platforms
        for platforms, signature in zip(doc.platforms, doc.signatures, strict=True)
        if op.keywords <= {one.name for one in parse_signature(signature.text) or ()}
    ]
    return replace(doc, platforms=fitting or doc.platforms)


def _fits_a_signature(api: Api, op: Operation) -> bool:
    """Whether the real or a documented signature takes that many arguments, or none can be read."""
    signatures = [parse_signature(signature.text) for signature in api.doc.signatures]
    signatures += [api.parameters] if api.parameters is not None else []
    readable = [parameters for parameters in signatures if parameters is not None]
    if op.positional is None or not readable or len(readable) < len(signatures):
        return True
    return any(
        _fits(parameters, op.positional + receivers, op.keywords)
        for parameters in readable
        # A method's signature may or may not show its receiver.
        for receivers in {0, not op.function and any(p.name in _RECEIVERS for p in parameters[:1])}
    )


def _fits(parameters: list[Parameter], count: int, keywords: Collection[str]) -> bool:
    places = [p for p in parameters if p.kind in ("positional", "either")]
    if count > len(places):
        return any(p.kind == "*" for p in parameters)
    # Keywords are only counted, since they may be aliases.
    return sum(p.default is None for p in places[count:]) <= len(keywords)


def _parameter_names(api: Api) -> list[str]:
    written = (parse_signature(signature.text) or [] for signature in api.doc.signatures)
    in_signatures = [parameter.name for parameters in written for parameter in parameters]
    return [*api.parameter_names, *in_signatures, *api.parameter_aliases]
