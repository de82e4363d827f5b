"""Reads what a claim cites from a target's installed docstrings."""

import dataclasses
import hashlib
from collections.abc import Mapping

from harness.catalog.apis import Api
from harness.claims.cases import api_of
from harness.claims.spec import Spec, SpecClaim
from harness.errors import suggest
from harness.model.result import Citation
from harness.runner.target import Profile


def citations_of(spec: Spec, claim: SpecClaim, profile: Profile) -> list[Citation]:
    """The framework's citations, each part with the API whose docstring holds it."""
    cited = claim.citations.get(profile.framework)
    if not cited:
        return []
    spelling = claim.spellings[profile.framework]
    default = spelling.docs or api_of(spec, spelling.programs[0], profile)
    if claim.check == "gradient" and profile.autodiff_docs:
        cited = [*cited, Citation("summary", profile.autodiff_docs)]
    return [c if c.url else dataclasses.replace(c, api=c.api or default) for c in cited]


def read_citation(citation: Citation, apis: Mapping[str, Api]) -> Citation:
    """The citation with its text and digest. Raises LookupError if it points nowhere."""
    if citation.api is None or citation.part is None:
        return citation
    api = apis.get(citation.api)
    if api is None or not api.docstring:
        cause = "does not exist" if api is None else "has no docstring"
        raise LookupError(f"{citation.api} {cause}; cite another API or a URL")
    documented = api.doc
    text = documented.part(citation.part)
    if not text:
        advice = suggest(citation.part, documented.part_names())
        raise LookupError(f"the docstring of {citation.api} has no `{citation.part}`; {advice}")
    # Rewrapping a paragraph changes no promise.
    digest = hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:10]
    return dataclasses.replace(citation, text=text, digest=digest)
