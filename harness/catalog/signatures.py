"""An API's signatures in a form that a result file can hold, for binding calls without it."""

from harness.catalog.apis import Api
from harness.docs.signature import Parameter, parse_signature

_MAX_DEFAULT = 60  # characters


def signatures_of(api: Api) -> list[list[str]]:
    """Each signature as its parameters, such as `dim=None`, `*sizes` and `*`.

    A method's receiver is left out.
    """
    documented = [parse_signature(signature.text) for signature in api.doc.signatures]
    found = [one for one in documented if one is not None]
    if api.parameters is not None and not (api.native and found):
        found = [api.parameters[api.kind == "method" and not api.native :]]
    return [_written([p for p in one if p.name != "self"]) for one in found]


def _written(parameters: list[Parameter]) -> list[str]:
    words: list[str] = []
    for parameter in parameters:
        if parameter.kind == "keyword" and not any(word.startswith("*") for word in words):
            words.append("*")
        stars = parameter.kind if parameter.kind in ("*", "**") else ""
        default = f"={parameter.default.strip()[:_MAX_DEFAULT]}" if parameter.default else ""
        words.append(f"{stars}{parameter.name}{default}")
    return words
