"""What a claim's `inputs` declare: for each argument, the values that it can take."""

import ast
import functools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import cast

from harness.formulas.expression import Expression, Reader, names_in, parse
from harness.formulas.library import LIBRARY
from harness.model.dtypes import COMPLEX_PARTS, DTYPES, FLOATS, INTEGER_RANGES
from harness.model.values import Inputs, Value

_USUAL_INTEGERS = ("int8", "uint8", "int16", "int32", "int64")
DTYPE_GROUPS = {
    "floats": FLOATS,
    "integers": _USUAL_INTEGERS,
    "numbers": (*FLOATS, *_USUAL_INTEGERS),
    "complex": tuple(COMPLEX_PARTS),
}
# Each domain of data: the dtypes that it follows the claim into, and the one it has otherwise.
DATA = {
    "floats": ((*FLOATS, *COMPLEX_PARTS), "float32"),
    "integers": (tuple(INTEGER_RANGES), "int64"),
    "numbers": (DTYPES, "float32"),
}
TENSORS = (*DATA, "bools", "positions")
# How many variants each has. `one_of` has one for each of its arguments.
CHOICES = {"any_axis": 4, "any_axes": 7, "between": 3, "number": 2, "one_of": 0}
OTHER_NAMES = ("each_dtype", "any_shape", "shuffled", "DTYPE")
DOMAIN_NAMES = (*TENSORS, *CHOICES, *OTHER_NAMES)
MAX_SIZE = 2**17


@dataclass(frozen=True)
class Domain:
    """One entry of `inputs`: a list of values, or an expression."""

    name: str
    values: Sequence[Value] = ()
    expression: Expression | None = None

    @property
    def names(self) -> frozenset[str]:
        return self.expression.names if self.expression else frozenset()

    @functools.cached_property
    def data(self) -> str | None:
        """The domain of data that it draws from, if any."""
        return next((name for name in DATA if name in self.names), None)

    @functools.cached_property
    def variants(self) -> int:
        if self.expression is None:
            return len(self.values)
        calls = (node for node in ast.walk(self.expression.tree) if isinstance(node, ast.Call))
        named = ((ast.unparse(call.func), call) for call in calls)
        return max(
            (CHOICES[name] or len(call.args) for name, call in named if name in CHOICES), default=1
        )

    @functools.cached_property
    def has_free_axes(self) -> bool:
        nodes = ast.walk(self.expression.tree) if self.expression else ()
        return "any_shape" in self.names or any(
            isinstance(n, ast.Constant) and n.value is ... for n in nodes
        )


@dataclass(frozen=True)
class InputSpace:
    """All the inputs that one claim's formula is tried on."""

    domains: Sequence[Domain]
    sizes: Mapping[str, tuple[int, int]]  # each named length's least and greatest value
    fixed: Inputs  # the arguments that stay as `args` has them
    defaults: Inputs  # as documented, for the arguments that are also left out
    passed: frozenset[str]  # the arguments that some call passes
    shared: frozenset[str]  # those that every framework's call passes
    broadcasts: bool = False
    is_elementwise: bool = False
    excludes: Mapping[str, Expression] = field(default_factory=dict)  # by framework

    @functools.cached_property
    def has_free_axes(self) -> bool:
        return any(domain.has_free_axes for domain in self.domains)

    @functools.cached_property
    def options(self) -> list[Domain]:
        """The entries that a blueprint makes a choice for."""
        return [one for one in self.domains if one.variants > 1 or one.name in self.defaults]

    @functools.cached_property
    def data(self) -> list[str]:
        return [domain.name for domain in self.domains if domain.data]

    @property
    def usual_dtypes(self) -> Sequence[str]:
        for domain in self.domains:
            if domain.data:
                return DTYPE_GROUPS[domain.data]
        names = {name for domain in self.domains for name in domain.names}
        if "each_dtype" in names:
            return DTYPE_GROUPS["numbers"]
        return ["bool" if "bools" in names else "int64" if "positions" in names else "float32"]


def read_size(text: str) -> tuple[int, int] | None:
    """The limits in `size(least, greatest)`. None for any other text."""
    match parse(text).body:
        case ast.Call(ast.Name("size"), arguments, keywords):
            limits = [one.value for one in arguments if isinstance(one, ast.Constant)]
            whole = [limit for limit in limits if type(limit) is int]
            least, greatest = [*whole, MAX_SIZE, MAX_SIZE][:2]
            if (
                keywords
                or len(whole) != len(arguments)
                or len(whole) not in (1, 2)
                or not least <= greatest <= MAX_SIZE
            ):
                raise ValueError(f"write size(LEAST) or size(LEAST, GREATEST), up to {MAX_SIZE:,}")
            return least, greatest
    return None


def read_domain(reader: Reader, text: str, known: Collection[str]) -> tuple[Expression, list[str]]:
    """An entry's expression, and the lengths that it names for the first time.

    Any unknown name of one letter between a tensor's brackets is such a length.
    """
    rewriter = _Rewriter(known)
    tree = ast.Expression(cast(ast.expr, rewriter.visit(parse(text).body)))
    fresh = [
        name
        for name in dict.fromkeys(rewriter.lengths)
        if len(name) == 1 and name not in (*known, *LIBRARY)
    ]
    return reader.read(text, [*known, *fresh, *DOMAIN_NAMES], tree), fresh


class _Rewriter(ast.NodeTransformer):
    """Turns `floats`, `floats(0, 1)` and `floats(0, 1)[m, n]` into calls with a `shape`."""

    def __init__(self, known: Collection[str]) -> None:
        self._domains = [name for name in TENSORS if name not in known]
        self.lengths: list[str] = []

    def visit(self, node: ast.AST) -> ast.AST:
        head, shape = (
            (node.value, node.slice)
            if isinstance(node, ast.Subscript)
            else (node, ast.Constant(...))
        )
        call = head if isinstance(head, ast.Call) else ast.Call(head, [], [])  # type: ignore[arg-type]
        if not isinstance(call.func, ast.Name) or call.func.id not in self._domains:
            return self.generic_visit(node)
        self.lengths += sorted(names_in(shape), key=ast.unparse(shape).find)
        return ast.Call(call.func, call.args, [*call.keywords, ast.keyword("shape", shape)])
