"""A condition on a call's arguments, as a Python expression that we interpret ourselves."""

import ast
import functools
import operator
import warnings
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.conditions.facts import Fact, Kind, left_out
from harness.conditions.questions import OF_ARGUMENTS, OF_VALUES, value
from harness.conditions.truth import Truth
from harness.errors import suggest

MAX_LENGTH = 500  # characters
# The questions about the code around a call.
USES, BY_POSITION, SPREAD = "uses", "by_position", "spread"
WRITTEN, KEPT, AS_SHOWN = "written", "kept", "as_shown"
_OPERATORS: dict[type, Callable[..., Any]] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul},
    **{ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod},
    **{ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le},
    **{ast.Gt: operator.gt, ast.GtE: operator.ge, ast.Is: operator.is_, ast.IsNot: operator.is_not},
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_ALLOWED = (
    *(ast.BoolOp, ast.boolop, ast.UnaryOp, ast.Not, ast.USub, ast.BinOp, ast.Compare, ast.Call),
    *(ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Subscript, ast.Slice, ast.Load, *_OPERATORS),
)


@dataclass(slots=True)
class Situation:
    """One call: its arguments, and what the code does with its result."""

    arguments: Mapping[str, Fact]
    used: Collection[str] = ()  # the attributes and methods that are asked of the result
    is_real: bool = True  # it ran, and was not only read
    is_written: bool = False  # the result is seen to be changed in place
    is_kept: bool = True  # the call is no statement of its own
    by_keyword: Collection[str] = ()


@dataclass(frozen=True)
class Condition:
    text: str
    tree: ast.expr

    def holds(self, situation: Situation) -> Truth:
        return _truth(self.tree, situation)

    def value(self, situation: Situation) -> Any:
        """What the expression gives on real inputs. None where it has no value."""
        try:
            found = _evaluate(self.tree, situation)
        except _NO_ANSWER:
            return None
        return found is Truth.YES if isinstance(found, Truth) else found

    @functools.cached_property
    def names(self) -> frozenset[str]:
        """The arguments that it asks about."""
        nodes = list(ast.walk(self.tree))
        called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
        return frozenset(n.id for n in nodes if isinstance(n, ast.Name) and id(n) not in called)

    def asks(self, question: str) -> bool:
        calls = (node for node in ast.walk(self.tree) if isinstance(node, ast.Call))
        return any(ast.unparse(call.func) == question for call in calls)


@functools.lru_cache(maxsize=4096)
def parse_condition(text: str) -> Condition:
    """Raises ValueError with a remedy."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a condition has at most {MAX_LENGTH} characters; split the recipe")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(text.split()), mode="eval").body
        shown = ast.unparse(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        example = "`passed(axis) and is_int(parts)`"
        raise ValueError(f"`{text}` is no condition; write Python such as {example}") from None
    for node in ast.walk(tree):
        if not isinstance(node, _ALLOWED):
            raise ValueError(
                f"`{shown}` may hold only arguments, constants, comparisons, arithmetic, `and`, "
                "`or`, `not` and questions such as `shape(x)`; rewrite it with those"
            )
        if isinstance(node, ast.Call):
            _check_call(node)
    return Condition(shown, tree)


def _check_call(call: ast.Call) -> None:
    name = ast.unparse(call.func)
    known = [*OF_ARGUMENTS, *OF_VALUES, USES, BY_POSITION, SPREAD, WRITTEN, KEPT, AS_SHOWN]
    if name not in known:
        raise ValueError(f"unknown question `{name}`; {suggest(name, known)}")
    if name == USES:
        if not call.args or not all(type(getattr(a, "value", 0)) is str for a in call.args):
            raise ValueError(f"`{name}` takes names in quotes; write {name}('eval')")
    elif name in (WRITTEN, KEPT, AS_SHOWN):
        if call.args:
            raise ValueError(f"`{name}` takes nothing; write {name}()")
    elif len(call.args) != 1 or (name not in OF_VALUES and not isinstance(call.args[0], ast.Name)):
        raise ValueError(f"`{name}` takes one argument's name; write {name}(x)")


_NO_ANSWER = (TypeError, ValueError, LookupError, ArithmeticError)


def _truth(node: ast.expr, situation: Situation) -> Truth:
    """A comparison that makes no sense for these arguments, as of text with a number, is false."""
    try:
        found = _evaluate(node, situation)
        return found if isinstance(found, Truth) else Truth.of(found)
    except _NO_ANSWER:
        return Truth.NO


def _evaluate(node: ast.expr, situation: Situation) -> Any:
    match node:
        case ast.BoolOp(kind, parts):
            truths = (_truth(part, situation) for part in parts)
            return min(truths) if isinstance(kind, ast.And) else max(truths)
        case ast.UnaryOp(ast.Not(), operand):
            return _truth(operand, situation).negated()
        case ast.Compare(left, tests, others):
            pairs = zip([left, *others], tests, others, strict=False)
            return min(_compare(*pair, situation) for pair in pairs)
        case ast.BinOp(left, kind, right):
            return _apply(functools.partial(_arithmetic, kind), (left, right), situation)
        case ast.UnaryOp(_, operand):
            return _apply(operator.neg, [operand], situation)
        case ast.Tuple(items) | ast.List(items):
            return _apply(lambda *held: held, items, situation)
        case ast.Subscript(items, index):
            return _apply(operator.getitem, (items, index), situation)
        case ast.Slice(start, stop, step):
            parts = [part or ast.Constant(None) for part in (start, stop, step)]
            return _apply(slice, parts, situation)
        case ast.Call(ast.Name(name), arguments):
            return _ask(name, arguments, situation)
        case ast.Name(name):
            return value(_fact(name, situation))
    assert isinstance(node, ast.Constant)
    return node.value


def _compare(left: ast.expr, test: ast.cmpop, right: ast.expr, situation: Situation) -> Truth:
    one, other = (_plain(_evaluate(side, situation)) for side in (left, right))
    unknown = [side for side in (one, other) if isinstance(side, Truth)]
    if not unknown:
        with np.errstate(all="ignore"):
            return Truth.of(_OPERATORS[type(test)](one, other))
    is_ordering = isinstance(test, ast.Lt | ast.LtE | ast.Gt | ast.GtE)
    if is_ordering and (one is None or other is None):
        return Truth.NO
    kind = _fact(left.id, situation).kind if isinstance(left, ast.Name) else None
    if kind and not is_ordering and not isinstance(other, Truth) and _rules_out(kind, other):
        return Truth.of(isinstance(test, ast.NotEq | ast.NotIn | ast.IsNot))
    # That a variable is one certain number, or compares so with another, is too rare to flag.
    is_exact = isinstance(test, ast.Eq) and type(other) in (int, float)
    return Truth.UNSEEN if is_exact or len(unknown) == 2 else min(unknown)


def _rules_out(kind: Kind, compared: Any) -> bool:
    """Whether an argument of this kind is none of some constants, whatever its value."""
    is_text = kind in (Kind.TEXT, Kind.DTYPE)
    constants = compared if isinstance(compared, tuple) else [compared]
    return all(one is None or (isinstance(one, str) and not is_text) for one in constants)


def _plain(found: Any) -> Any:
    """A value, with a settled Truth as a bool. Any Truth that is left stands for an unknown."""
    return found is Truth.YES if found is Truth.YES or found is Truth.NO else found


def _ask(question: str, arguments: list[ast.expr], situation: Situation) -> Any:
    if question == USES:
        return any(ast.literal_eval(one) in situation.used for one in arguments)
    if question == KEPT:
        return situation.is_kept
    if question in (WRITTEN, AS_SHOWN):
        is_seen = situation.is_real or (question == WRITTEN and situation.is_written)
        return Truth.YES if is_seen else Truth.UNSEEN
    if question in OF_VALUES:
        return _apply(OF_VALUES[question], arguments, situation)
    assert isinstance(arguments[0], ast.Name)
    name = arguments[0].id
    if question == SPREAD:
        return situation.is_real or _fact(name, situation).is_spread
    if question == BY_POSITION:
        return name not in situation.by_keyword and _ask("passed", arguments, situation)
    return OF_ARGUMENTS[question](_fact(name, situation))


def _apply(function: Callable[..., Any], nodes: Collection[ast.expr], situation: Situation) -> Any:
    """A function of some expressions, which is as unknown as the least known of them."""
    operands = [_plain(_evaluate(node, situation)) for node in nodes]
    if unknown := [one for one in operands if isinstance(one, Truth)]:
        return min(unknown)
    with np.errstate(all="ignore"):
        return function(*operands)


def _arithmetic(kind: ast.operator, left: Any, right: Any) -> Any:
    if isinstance(left, str | bytes | tuple) or isinstance(right, str | bytes | tuple):
        raise TypeError("repeating a sequence could take any amount of memory")
    return _OPERATORS[type(kind)](left, right)


def _fact(name: str, situation: Situation) -> Fact:
    return situation.arguments.get(name) or left_out()
