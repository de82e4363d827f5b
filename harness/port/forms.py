"""A call that ran, taken apart so that a call in a user's code can be held against it."""

import ast
import contextlib
import functools
import re
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from harness.conditions.facts import Fact, constant, fact_of, sequence
from harness.model.values import Inputs
from harness.port.binding import Arguments, Signature, guessed_signature, read_signature
from harness.programs.operation import operator_call

_GRADIENT = re.compile(r"the gradient of (.*) with respect to ", re.DOTALL)
_RESULT = "result = "
Terms = Mapping[str, ast.expr | tuple[ast.expr, ...]]  # by parameter


@dataclass(frozen=True, eq=False)
class Form:
    api: str
    arguments: Arguments[ast.expr]
    names: frozenset[str]  # the inputs that it passes as they are
    context: frozenset[str]  # what else its program uses, such as attributes


def plain_call(call: str) -> str:
    """The call as a spec writes it: not its gradient, and without the steps for a layer's state."""
    lines = (match[1] if (match := _GRADIENT.match(call)) else call).split("\n")
    at = next((at for at, line in enumerate(lines) if line.startswith(_RESULT)), 0)
    if at and lines[-1] == "result":
        # As many lines load the state as read it back. See `with_state`.
        steps = lines[len(lines) - at - 1 : at]
        lines = [lines[0], *steps, lines[at].removeprefix(_RESULT)]
    return "\n".join(lines)


@functools.lru_cache(maxsize=16_384)
def form_of(api: str, call: str) -> Form | None:
    """None where the text has no step that calls the API."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(plain_call(call))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    name = api.rpartition(".")[2]
    nodes = list(ast.walk(tree))
    found = (one for node in nodes if (one := _arguments(node, api, name)))
    if (arguments := next(found, None)) is None:
        return None
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    terms = (*arguments.positional, *arguments.keywords.values())
    # An index that is written out, such as `[..., i]`, is no argument that a case varies.
    indices = {ast.unparse(t) for t in terms if "item__" in name and not isinstance(t, ast.Name)}
    passed = (
        term.value if isinstance(term, ast.Starred) else term
        for term in (*terms, arguments.receiver)
    )
    names = frozenset(term.id for term in passed if isinstance(term, ast.Name))
    return Form(api, arguments, names, frozenset(attributes.difference(api.split(".")) | indices))


def _arguments(node: ast.AST, api: str, name: str) -> Arguments[ast.expr] | None:
    match node:
        case ast.Call(ast.Attribute(owner, called) as callee, positional, named) if called == name:
            keywords = {one.arg: one.value for one in named if one.arg}
            receiver = None if ast.unparse(callee) == api else owner
            return Arguments(tuple(positional), keywords, receiver)
        case ast.Attribute(owner, attribute) if attribute == name and ast.unparse(node) != api:
            return Arguments((), {}, owner)
    for method, receiver, operands in operator_call(node):
        if method == name:
            return Arguments(operands, {}, receiver)
    return None


def signatures_for(recorded: Sequence[Sequence[str]], forms: Sequence[Form]) -> list[Signature]:
    """The API's signatures and, if some call that ran fits none of them, a guessed one."""
    signatures = [read_signature(tuple(words)) for words in recorded]
    unfit = [f.arguments for f in forms if not any(one.fits(f.arguments) for one in signatures)]
    return [*signatures, guessed_signature(unfit)] if unfit else signatures


def terms_of(form: Form, signatures: Sequence[Signature]) -> Terms:
    return next(one for one in signatures if one.fits(form.arguments)).bind(form.arguments)


def facts_of(form: Form, inputs: Inputs) -> Arguments[Fact]:
    """What a call that ran passed, as far as its text and inputs tell."""
    positional, keywords, receiver = form.arguments
    return Arguments(
        tuple(_fact(term, inputs) for term in positional),
        {name: _fact(term, inputs) for name, term in keywords.items()},
        _fact(receiver, inputs) if receiver else None,
    )


def _fact(term: ast.expr, inputs: Inputs) -> Fact:
    match term:
        case ast.Name(name) | ast.Starred(ast.Name(name)) if name in inputs:
            return fact_of(inputs[name])
        case ast.Tuple(items) | ast.List(items):
            return sequence([_fact(item, inputs) for item in items])
    with contextlib.suppress(ValueError, TypeError):
        return constant(ast.literal_eval(term))
    return Fact()
