"""What an installed API and its docs say about the form of a call."""

import re
from collections.abc import Collection

from harness.catalog.apis import Api
from harness.docs.clauses import lists_device
from harness.docs.signature import parse_signature, stated_aliases
from harness.model.case import ApiFacts
from harness.model.text import meant_by

_TENSOR = re.compile(r"(?i)tensor|array")


def facts_about(
    api: Api | None,
    keywords: Collection[str],
    device: str,
    unloaded_errors: Collection[str],
    other_version: bool,
) -> ApiFacts:
    """Gather what an API and its docs say about a call's keywords, errors, device and result.

    `unloaded_errors` are expected exception classes that the framework does not define.
    """
    if api is None:
        return ApiFacts(other_version=other_version)
    doc, known = api.doc, _parameter_names(api) if keywords else []
    returns = [doc.returns, *(signature.text.partition("->")[2] for signature in doc.signatures)]
    return ApiFacts(
        {name: meant_by(name, known) for name in sorted(keywords) if name not in known},
        frozenset(name for name in unloaded_errors if name not in api.docstring),
        lists_device(doc, device) is True,
        any(map(_TENSOR.search, returns)),
        other_version,
    )


def _parameter_names(api: Api) -> list[str]:
    written = (parse_signature(signature.text) or [] for signature in api.doc.signatures)
    in_signatures = [parameter.name for parameters in written for parameter in parameters]
    return [*api.parameter_names, *in_signatures, *stated_aliases(api.doc)]
