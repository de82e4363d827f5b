"""What annotations, tensor members and a framework's functions are taken to give.

These are the customs that array libraries share, and they only decide what a scan can see.
"""

import ast
import contextlib
import re
from collections.abc import Sequence

from harness.conditions.facts import NO_VALUE, NUMBERS, Fact, Kind
from harness.model.dtypes import DTYPES
from harness.port.binding import Arguments
from harness.scan.symbols import Symbol, literal, tensor

ARRAY_LIBRARIES = ("numpy", "torch", "paddle", "mindspore", "jax", "tensorflow", "PIL", "pandas")
DTYPE_NAMES = {
    **{name: name for name in DTYPES},
    **{"long": "int64", "int": "int32", "short": "int16"},
    **{"float": "float32", "double": "float64", "half": "float16"},
}
_BUILTIN_KINDS = {
    **{"int": Kind.INT, "len": Kind.INT, "float": Kind.FLOAT, "bool": Kind.BOOL, "str": Kind.TEXT},
    **dict.fromkeys(("list", "tuple", "sorted", "range", "sequence"), Kind.SEQUENCE),
    **dict.fromkeys(("dict", "set", "zip", "enumerate"), Kind.OTHER),
}
_MEMBER_KINDS = {
    **dict.fromkeys(("dim", "ndim", "numel"), Kind.INT),
    **dict.fromkeys(("shape", "stride", "tolist"), Kind.SEQUENCE),
    **dict.fromkeys(("device", "requires_grad", "is_cuda", "data_ptr"), Kind.OTHER),
}
_SPLITS = {"split", "chunk", "unbind", "meshgrid", "tensor_split", "broadcast_tensors"}
_VIEWS = {
    *("view", "view_as", "reshape", "transpose", "permute", "flatten", "squeeze", "unsqueeze"),
    *("expand", "expand_as", "narrow", "select", "detach", "contiguous", "data", "T", "t", "mT"),
}
_KEEP_DTYPE = {*_VIEWS, "clone", "repeat", "cpu", "cuda", "flip", "abs", "zeros_like", "ones_like"}
_FIXED_DTYPES = {
    **dict.fromkeys(("zeros", "ones", "empty", "rand", "randn", "linspace", "eye"), "float32"),
    **dict.fromkeys(("argmax", "argmin", "argsort", "randint", "randperm", "nonzero"), "int64"),
    **dict.fromkeys(("eq", "ne", "lt", "le", "gt", "ge", "isnan", "isinf", "any", "all"), "bool"),
    **{name: DTYPE_NAMES[name] for name in ("long", "int", "float", "double", "half", "bool")},
}
_FROM_DATA = ("tensor", "as_tensor", "to_tensor")
_FROM_SHAPE = ("zeros", "ones", "empty", "full", "rand", "randn")
_NUMBER_DTYPES = {Kind.FLOAT: "float32", Kind.INT: "int64", Kind.BOOL: "bool"}
_NOT_TENSORS = re.compile(r"is_|get_|set_|[fi]info$|device$|.*_grad$|manual_seed$")


def annotated(annotation: ast.expr | None, framework: str) -> Symbol:
    """What a parameter is, going by its annotation."""
    kinds = set(_alternatives(annotation, framework)) - {Kind.NONE} if annotation else set()
    symbol = Symbol(kinds.pop() if len(kinds) == 1 else None, is_shared=True)
    text = (
        ast.unparse(annotation) if annotation and symbol.kind in (Kind.SEQUENCE, Kind.OTHER) else ""
    )
    symbol.is_foreign = symbol.kind is Kind.OTHER and "ndarray" in text
    symbol.element = Kind.TENSOR if "Tensor" in text else Kind.INT if "[int" in text else None
    return symbol


def _alternatives(node: ast.expr, framework: str) -> list[Kind | None]:
    match node:
        case ast.BinOp(left, _, right):
            return [*_alternatives(left, framework), *_alternatives(right, framework)]
        case ast.Tuple(items):
            return [kind for item in items for kind in _alternatives(item, framework)]
        case ast.Subscript(outer, inner) if ast.unparse(outer).endswith(("Optional", "Union")):
            return _alternatives(inner, framework)
        case ast.Subscript(outer):
            return _alternatives(outer, framework)
        case ast.Constant(None):
            return [Kind.NONE]
        case ast.Constant(str(text)):
            with contextlib.suppress(SyntaxError, ValueError):
                return _alternatives(ast.parse(text, mode="eval").body, framework)
        case ast.Name(name) | ast.Attribute(attr=name):
            if name.lower().endswith("ndarray"):
                return [Kind.TENSOR if framework == "numpy" else Kind.OTHER]
            if name.endswith(("Tensor", "Parameter")):
                return [Kind.OTHER if framework == "numpy" else Kind.TENSOR]
            return [_BUILTIN_KINDS.get(name.lower())]
    return [None]


def builtin_result(name: str, arguments: Sequence[Symbol]) -> Symbol:
    if name in ("min", "max", "abs", "round") and arguments:
        kinds = {one.kind for one in arguments}
        return Symbol(kinds.pop() if len(kinds) == 1 and Kind.SEQUENCE not in kinds else None)
    return Symbol(_BUILTIN_KINDS.get(name), element=Kind.INT if name == "range" else None)


def function_result(api: str, arguments: Arguments[Symbol]) -> Symbol:
    """What one of the framework's functions or classes gives."""
    name = api.rpartition(".")[2]
    is_tensor_class = name.endswith(("Tensor", "Parameter"))
    if (name[:1].isupper() and not is_tensor_class) or _NOT_TENSORS.match(name):
        return Symbol(Kind.OTHER, is_tensor_like=name[:1].isupper())
    given = arguments.positional
    result = member_result(name, next(iter(given), Symbol()), arguments)
    if name in (*_FROM_DATA, "arange", "full") and not _dtype_in(arguments):
        result.dtype = _dtype_of_numbers(given[name == "full" :])
    if given and name in _FROM_DATA and (shape := _shape_of(given[0])) is not None:
        result.value, result.shape = given[0].value, shape
    elif given and (name in _FROM_SHAPE or (name == "arange" and len(given) == 1)):
        lengths = given[0].items or given[: 1 if name == "full" else None]
        if all(type(one.value) is int for one in lengths):
            result.shape = tuple(one.value for one in lengths)
    return result


def _shape_of(data: Fact) -> tuple[int, ...] | None:
    """That of numbers written out in nested lists."""
    if data.kind in NUMBERS:
        return None if data.value is NO_VALUE else ()
    inner = {_shape_of(item) for item in data.items or ()}
    shape = inner.pop() if len(inner) == 1 else None
    return None if shape is None else (len(data.items or ()), *shape)


def member_result(
    name: str, receiver: Symbol, arguments: Arguments[Symbol] | None = None
) -> Symbol:
    """What a tensor's method gives or, with no `arguments`, its attribute."""
    if name == "dtype":
        return Symbol(Kind.DTYPE, dtype=receiver.dtype)
    if name == "size":
        is_one = arguments is None or bool(arguments.positional or arguments.keywords)
        return Symbol(Kind.INT if is_one else Kind.SEQUENCE, element=Kind.INT)
    if name in _MEMBER_KINDS:
        return Symbol(_MEMBER_KINDS[name], element=None if name == "tolist" else Kind.INT)
    if name in ("item", "numpy", "asnumpy"):
        return Symbol(Kind.OTHER, is_foreign=True) if name != "item" else Symbol(is_foreign=True)
    if name in _SPLITS:
        return Symbol(Kind.SEQUENCE, element=Kind.TENSOR)
    kept = receiver.dtype if name in _KEEP_DTYPE else _FIXED_DTYPES.get(name)
    asked = _dtype_in(arguments) if arguments else None
    result = tensor(asked.dtype if asked else kept)
    if name in _VIEWS or (name.endswith("_") and not name.endswith("__")):
        result.is_shared, result.views = receiver.is_shared, receiver.views
    return result


def is_view(name: str) -> bool:
    return name in _VIEWS


def _dtype_in(arguments: Arguments[Symbol]) -> Symbol | None:
    """The argument that asks for a dtype, though it may not say which."""
    positional = (one for one in arguments.positional if one.kind is Kind.DTYPE)
    return arguments.keywords.get("dtype") or next(positional, None)


def _dtype_of_numbers(given: Sequence[Fact]) -> str | None:
    kinds = set()
    pending = list(given)
    while pending:
        one = pending.pop()
        pending += one.items or ()
        kinds |= set() if one.items else {one.kind}
    if not kinds <= set(NUMBERS):
        return "float32" if Kind.FLOAT in kinds else None
    return next((dtype for kind, dtype in _NUMBER_DTYPES.items() if kind in kinds), None)


def operator_result(node: ast.AST, operands: Sequence[Symbol]) -> Symbol:
    """What an operator gives."""
    is_comparison = isinstance(node, ast.Compare)
    kinds = {one.kind for one in operands}
    is_division = isinstance(getattr(node, "op", None), ast.Div)
    if any(one.is_tensor for one in operands):
        dtypes = {one.dtype if one.is_tensor else _NUMBER_DTYPES.get(one.kind) for one in operands}  # type: ignore[arg-type]
        is_kept = len(dtypes) == 1 and not is_division
        result = tensor("bool" if is_comparison else dtypes.pop() if is_kept else None)
        result.kind, result.is_tensor_like = Kind.TENSOR if Kind.TENSOR in kinds else None, True
        return result
    if any(one.is_foreign for one in operands):
        return Symbol(Kind.OTHER if Kind.OTHER in kinds else None, is_foreign=True)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        is_literal = isinstance(operands[0].value, int | float)
        return literal(-operands[0].value) if is_literal else Symbol(operands[0].kind)
    if kinds <= set(NUMBERS):
        is_float = is_division or Kind.FLOAT in kinds
        return Symbol(Kind.BOOL if is_comparison else Kind.FLOAT if is_float else Kind.INT)
    joined = (kind for kind in (Kind.TEXT, Kind.SEQUENCE) if kind in kinds and not is_comparison)
    # Halving and the like are seldom done to anything but a length.
    is_length = isinstance(getattr(node, "op", None), ast.FloorDiv) and Kind.INT in kinds
    return Symbol(next(joined, Kind.INT if is_length else None), is_shared=False)
