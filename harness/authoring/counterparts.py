"""Spells a draft's call for another API, in the argument names that the draft has so far."""

from collections.abc import Sequence

from harness.authoring.names import parameter_synonyms
from harness.authoring.starting_call import StartingCall, bare_call, guess
from harness.catalog.apis import Api
from harness.catalog.traits import asks_for_a_write

# Generated inputs pass these by themselves.
_PASSED_BY_THE_HARNESS = ("out", "name")


def pass_documented(call: StartingCall) -> None:
    """Add a keyword for each parameter that the docs describe."""
    is_ufunc = "ufunc" in (call.doc.part("args.kwargs") or "")
    for name in (name for entry in call.doc.args if not entry.called for name in entry.names):
        if name not in _PASSED_BY_THE_HARNESS and not (is_ufunc and name == "where"):
            call.passes(name)


def counterpart(name: str, api: Api, earlier: Sequence[StartingCall]) -> StartingCall:
    """Another framework's call. It may bring arguments that no earlier call has."""
    call = bare_call(name, api.doc, api)
    pass_documented(call)
    _match(call, earlier)
    for own in call.required:
        if own.name not in call.renamed:
            guess(call, own.name)
    return call


def other_spelling(name: str, api: Api, usual: StartingCall) -> StartingCall | None:
    """A call in the same framework with the same arguments. None if it needs others."""
    call = bare_call(name, api.doc, api)
    needed = call.names
    if not call.parameters and not api.doc.args and not call.is_class:
        # Its docs only point to the function's, so it takes the function's arguments.
        call.positional = usual.positional[bool(call.receiver) :]
        call.keywords = list(usual.keywords)
    for parameter in call.parameters:
        if not asks_for_a_write(parameter.name):
            call.passes(parameter.name)
    _match(call, [usual])
    call.keywords = [own for own in call.keywords if own in call.renamed]
    return call if all(own in call.renamed for own in needed) else None


def _match(call: StartingCall, earlier: Sequence[StartingCall]) -> None:
    """Pair the parameters with arguments: by name, then by synonym, then by position."""
    lead = earlier[0]
    taken = [(one, own) for one in earlier for own in one.names]
    left = list(dict.fromkeys(one.in_spec(own) for one, own in taken))
    # An optional parameter of the lead may be a required one here.
    for exact in (True, False):
        for own in (own for own in call.names if own not in call.renamed):
            alike = {own} if exact else parameter_synonyms(own)
            found = (one.in_spec(theirs) for one, theirs in taken if theirs in alike)
            if argument := next((argument for argument in found if argument in left), None):
                call.renamed[own] = argument
                left.remove(argument)
    by_position = [lead.in_spec(own) for own in lead.names if own not in lead.keywords]
    by_position = [argument for argument in by_position if argument in left]
    for own in call.names:
        if own not in call.renamed and own not in call.keywords and by_position:
            call.renamed[own] = by_position.pop(0)
    values = {one.in_spec(own): value for one in earlier for own, value in one.values.items()}
    call.values = {own: values[name] for own, name in call.renamed.items() if name in values}
