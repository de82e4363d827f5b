"""Tries "if `x` is not a Tensor" on a page's function for which no example gives a valid call."""

from collections.abc import Iterator

from harness.audit.comparison.pair import Pair
from harness.audit.signatures import isolated
from harness.docs.clauses import ErrorClause, error_clauses
from harness.docs.signature import POSITIONAL
from harness.inputs.edits import WRONG_TEXT
from harness.model.observation import Raised, Returned
from harness.model.task import Call, Task
from harness.model.values import Inputs, Tensor
from harness.programs.flat import FlatCall
from harness.rounds import Rounds


def try_wrong_types(pair: Pair) -> Rounds[Task]:
    """Fill `pair.raised_instead`, for the classes that only the page promises.

    The other arguments are guesses. So an error counts only if it is of no promised class, and a
    tensor in the same place makes it go away.
    """
    api = pair.audited.api
    if api.kind != "function" or pair.audited.examples.valid or pair.is_overloaded:
        return []
    clauses = error_clauses(pair.page, api.parameter_names) if pair.page.raises else []
    promised = {clause.error for clause in clauses}
    for clause in (clause for clause in clauses if clause.error not in api.docstring):
        for trial, control in _calls(pair, clause):
            refused, other = yield isolated([trial, control])
            if not isinstance(refused, Raised) or not isinstance(other, Raised | Returned):
                continue
            classes = {name.rpartition(".")[2] for name in (refused.type, *refused.bases)}
            is_of_type = isinstance(other, Returned) or other.message != refused.message
            if is_of_type and not classes & promised:
                pair.raised_instead[clause.entry.line] = refused.type
    return []


def _calls(pair: Pair, clause: ErrorClause) -> Iterator[tuple[Call, Call]]:
    """The call that meets the clause, and the same with a tensor in that place."""
    api = pair.audited.api
    required = [p.name for p in api.parameters or () if p.kind in POSITIONAL and p.default is None]
    tensors = {name for entry in pair.page.args if "Tensor" in entry.type for name in entry.names}
    tensor = Tensor.filled("float32", (2, 2), 1)
    guessed: Inputs = {name: tensor if name in tensors else None for name in required}
    if (clause.kind, clause.values) == ("type", ("tensor",)):
        program = FlatCall(api.name, tuple(required)).program()
        for name in (name for name in clause.parameters if name in required and name in tensors):
            yield Call(program, {**guessed, name: WRONG_TEXT}), Call(program, guessed)
