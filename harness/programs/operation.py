"""Finds the step of a program that is its op, and names the API behind it.

The op is the first of these that the program has:

1. a step whose name is the one that the spec gives, as its `api` or else as its `op`;
2. a layer: an object that is built and then called or read, with every call on it;
3. the outermost step of the last statement, looking through the pick of one output.
"""

import ast
import dataclasses
from collections.abc import Collection, Sequence

from harness.model.dtypes import precision_of
from harness.model.program import Operand, Operation
from harness.programs.syntax import BUILTINS, dotted_name, names_in, root_of

_ARITHMETIC = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.MatMult: "matmul", ast.Pow: "pow"},
    **{ast.Div: "truediv", ast.FloorDiv: "floordiv", ast.Mod: "mod", ast.BitAnd: "and"},
    **{ast.BitOr: "or", ast.BitXor: "xor", ast.LShift: "lshift", ast.RShift: "rshift"},
}
_UNARY = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}
_COMPARISONS = {  # each with its reflection
    **{ast.Eq: ("eq", "eq"), ast.NotEq: ("ne", "ne"), ast.Lt: ("lt", "gt")},
    **{ast.LtE: ("le", "ge"), ast.Gt: ("gt", "lt"), ast.GtE: ("ge", "le")},
}
OPERATOR_METHODS = (
    *(f"__{form}{name}__" for name in _ARITHMETIC.values() for form in ("", "r", "i")),
    *(f"__{name}__" for name in (*_UNARY.values(), "contains", "getitem", "setitem")),
    *(f"__{name}__" for name, _ in _COMPARISONS.values()),
)
_TENSOR_MAKERS = ("Tensor", "Parameter")  # classes, yet no layers

Step = ast.expr | ast.AugAssign


def operator_call(node: ast.AST) -> list[tuple[str, ast.expr, tuple[ast.expr, ...]]]:
    """The methods that a piece of syntax may call, each with its receiver and its operands.

    The first is the one that runs if its receiver is a tensor.
    """
    match node:
        case ast.BinOp(left, operator, right):
            name = _ARITHMETIC[type(operator)]
            return [(f"__{name}__", left, (right,)), (f"__r{name}__", right, (left,))]
        case ast.AugAssign(target, operator, value):
            name = _ARITHMETIC[type(operator)]
            return [(f"__i{name}__", target, (value,)), (f"__r{name}__", value, (target,))]
        case ast.UnaryOp(operator, operand) if type(operator) in _UNARY:
            return [(f"__{_UNARY[type(operator)]}__", operand, ())]
        case ast.Compare(left, [ast.In()], [right]):
            return [("__contains__", right, (left,))]
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
            name, reflected = _COMPARISONS[type(comparison)]
            return [(f"__{name}__", left, (right,)), (f"__{reflected}__", right, (left,))]
        case ast.Assign([ast.Subscript(value, index)], assigned):
            return [("__setitem__", value, (index, assigned))]
        case ast.Subscript(value, index, context):
            return [
                ("__getitem__" if type(context) is ast.Load else "__setitem__", value, (index,))
            ]
        case ast.Call(ast.Name(name), [first, *rest]) if name in BUILTINS:
            return [(BUILTINS[name], first, tuple(rest))]
    return []


class Steps:
    """The statements of a program's function, of which the last is its `return`."""

    def __init__(self, body: Sequence[ast.stmt], inputs: Collection[str]) -> None:
        self._body, self._inputs = body, inputs
        nodes = [node for statement in body for node in ast.walk(statement)]
        self._locals = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
        self._bound = {
            statement.targets[0].id: statement.value
            for statement in reversed(body)
            if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name)
        }
        self._calls = [node for node in nodes if isinstance(node, ast.Call)]
        self._uses = [call.func for call in self._calls]
        self._uses += [node for node in nodes if isinstance(node, ast.Attribute)]
        parts = {id(call.func) for call in self._calls if not isinstance(call.func, ast.Call)}
        parts |= {
            id(statement.target) for statement in body if isinstance(statement, ast.AugAssign)
        }
        self._steps = [n for n in nodes if isinstance(n, Step) and id(n) not in parts]
        owners = {id(node.value) for node in nodes if isinstance(node, ast.Attribute)}
        paths = (
            self._function(n) for n in nodes if isinstance(n, ast.Attribute) and id(n) not in owners
        )
        self.lookups = tuple(dict.fromkeys(filter(None, paths)))

    def operation(self, wanted: str) -> tuple[Operation, list[Step]]:
        """The op and its steps, the main one first. Raises ValueError if there is none."""
        described = [(step, op) for step in self._steps if (op := self._describe(step))]
        layers = [call for call in self._calls if self._is_layer(call)]
        principal = self._principal()
        named = [step for step, op in described if op.is_named(wanted)]
        named = named or [step for step, op in described if bare_name(op.name) == bare_name(wanted)]
        chosen = principal if principal in named else next(iter([*named, *layers]), principal)
        found = next((op for step, op in described if step is chosen), None)
        if chosen is None or found is None:
            raise ValueError("this is not a call, and does nothing to a tensor")
        own: list[Step] = [chosen]
        own += [step for step, op in described if op.name == found.name and step is not chosen]
        if chosen in layers:
            own += [call for call in self._calls if self._builder(call.func) is chosen]
        spans = frozenset((s.lineno, s.col_offset, s.end_col_offset or 0) for s in own)
        others = (step for step, _ in described if step not in own)
        is_alone = all(getattr(step, "value", None) in own for step in others)
        return dataclasses.replace(
            found, spans=spans, is_layer=chosen in layers, is_alone=is_alone
        ), own

    def _function(self, node: ast.expr) -> str | None:
        """The dotted name that an expression is, unless it starts from one of the program's own."""
        dotted = dotted_name(node)
        root = (dotted or "").partition(".")[0]
        return None if root in self._inputs or root in self._locals else dotted

    def _builder(self, node: ast.expr) -> ast.Call | None:
        """The call that built the object which `node` is, or of which it is a method."""
        for _ in range(len(self._bound) + len(self._calls) + 1):
            if isinstance(node, ast.Attribute):
                node = node.value
            if isinstance(node, ast.Name) and node.id in self._bound:
                node = self._bound[node.id]
            elif isinstance(node, ast.Call) and self._function(node.func):
                return node
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                node = node.func  # such as layer.eval(), which returns the layer
            else:
                break
        return None

    def _is_layer(self, built: ast.Call) -> bool:
        name = (self._function(built.func) or "").rpartition(".")[2]
        is_class = name[:1].isupper() and name not in _TENSOR_MAKERS
        uses = (use for use in self._uses if self._builder(use) is built)
        return any(is_class or not isinstance(use, ast.Attribute) for use in uses)

    def _principal(self) -> Step | None:
        *earlier, last = self._body
        assert isinstance(last, ast.Return)
        node: Step | None = last.value
        while True:
            match node:
                case ast.Tuple([first, *_]) | ast.List([first, *_]):
                    node = first
                case ast.Attribute(ast.Call() as call):
                    node = call
                case ast.Subscript(ast.Call() as call, index, ast.Load()) if _is_position(index):
                    node = call
                case ast.Name(name) if earlier:
                    effects = ((at, _effect_on(name, one)) for at, one in enumerate(earlier))
                    found = [(at, step) for at, step in effects if step]
                    at, node = found[-1] if found else (0, _last_effect(earlier))
                    del earlier[at:]
                case _:
                    return node

    def _operand(self, node: ast.expr) -> Operand:
        names = names_in(node)
        return frozenset(names) if all(name in self._inputs for name in names) else None

    def _on(self, *members: tuple[ast.expr, str]) -> Operation | None:
        operands = tuple((self._operand(node), member) for node, member in members)
        possible = any(operand is None or operand for operand, _ in operands)
        return Operation(members=operands) if possible else None

    def _describe(self, step: Step) -> Operation | None:
        match step:
            case ast.Call():
                return self._describe_call(step)
            case ast.Attribute(value, name) if not self._function(step):
                return self._on((value, name))
        return self._on(*((receiver, method) for method, receiver, _ in operator_call(step)))

    def _dtype(self, node: ast.expr) -> str | None:
        """The float dtype that an expression such as `torch.float32` or `'float32'` names."""
        name = node.value if isinstance(node, ast.Constant) else self._function(node)
        last = name.rpartition(".")[2] if isinstance(name, str) else None
        return last if precision_of(last) else None

    def _describe_call(self, call: ast.Call) -> Operation | None:
        keywords = frozenset(keyword.arg for keyword in call.keywords if keyword.arg)
        count = None if any(isinstance(one, ast.Starred) for one in call.args) else len(call.args)
        arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
        dtypes = frozenset(filter(None, map(self._dtype, arguments)))
        function = self._function(call.func)
        if function in BUILTINS:
            return self._on(*((argument, BUILTINS[function]) for argument in call.args[:1]))
        if function:
            return Operation(function, (), keywords, count, dtypes)
        if not isinstance(call.func, ast.Attribute):
            return None
        owner = call.func.value
        receiver = owner.id if isinstance(owner, ast.Name) and owner.id in self._inputs else None
        return Operation(
            None, ((self._operand(owner), call.func.attr),), keywords, count, dtypes, receiver
        )


def bare_name(name: str) -> str:
    """What `log_softmax`, `LogSoftmax` and `log_softmax_` have in common."""
    return name.rpartition(".")[2].replace("_", "").lower()


def _is_position(index: ast.expr) -> bool:
    number = index.operand if isinstance(index, ast.UnaryOp) else index
    return isinstance(number, ast.Constant) and type(number.value) is int


def _effect_on(name: str, statement: ast.stmt) -> Step | None:
    """The step with which a statement may give a name its value."""
    match statement:
        case ast.Assign([ast.Subscript() | ast.Attribute() as target]):
            return target if root_of(target) == name else None
        case ast.Assign([target], value):
            return value if name in names_in(target) else None
        case ast.AugAssign(target):
            return statement if root_of(target) == name else None
        case ast.Expr(value):
            return value if name in names_in(value) else None
    return None


def _last_effect(statements: Sequence[ast.stmt]) -> Step | None:
    """The step that the last statement performs, if any.

    This is for a result that was changed through another name, as a base is through its view.
    """
    match statements[-1:]:
        case [ast.Assign([ast.Name()], step) | ast.Assign([step]) | ast.Expr(step)]:
            return step
        case [ast.AugAssign() as update]:
            return update
    return None
