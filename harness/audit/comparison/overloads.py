"""Matches the overloads on a page with those of the docstring, to compare their parameters."""

from collections.abc import Iterator
from dataclasses import replace

from harness.audit.comparison.pair import Pair
from harness.audit.omissions import only_signature
from harness.docs.mentions import entry_names
from harness.docs.model import ApiDoc


def split_overloads(pair: Pair) -> Iterator[Pair]:
    """A pair for each overload that is plainly one of the docstring's.

    Python sees no signature for an overloaded function, so the docstring's stands in for it.
    """
    api = pair.audited.api
    theirs = list(_overloads(pair.docstring))
    if api.parameters is not None or len(theirs) != len(pair.overloads):
        return
    for audited, in_place in zip(pair.overloads, theirs, strict=True):
        likeness = _likeness(audited.doc, in_place)
        if likeness and likeness == max(_likeness(audited.doc, doc) for doc in theirs):
            one = replace(api)
            one.doc = in_place
            yield replace(pair, overloads=[replace(audited, api=one, overloaded=False)])


def _overloads(doc: ApiDoc) -> Iterator[ApiDoc]:
    ends = [signature.line for signature in doc.signatures[1:]]
    for signature, end in zip(doc.signatures, [*ends, float("inf")], strict=False):
        args = [entry for entry in doc.args if signature.line < entry.line < end]
        yield replace(doc, signatures=[signature], args=args)


def _likeness(ours: ApiDoc, theirs: ApiDoc) -> float:
    """The share of their parameters' names that both have."""
    these, those = (
        {*entry_names(doc), *(p.name for p in only_signature(doc) or ())} for doc in (ours, theirs)
    )
    return len(these & those) / max(len(these | those), 1)
