"""Finds the calls in Python source, and what their names stand for. Nothing is run."""

import ast
import warnings
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NO_TENSORS = (ast.Constant, ast.JoinedStr, ast.List, ast.Tuple, ast.Dict, ast.Set)
_MAX_ALIASES = 20  # in a chain such as `a = torch; b = a; c = b`


class Called(NamedTuple):
    """One call in the source.

    `api` is a dotted name where the imports tell it; else `method` is that of some object.
    """

    line: int
    api: str | None = None
    method: str | None = None
    starred: str | None = None  # the bare name, where it may come from a `from MODULE import *`


class _Binding(NamedTuple):
    position: tuple[int, int]  # where it takes effect
    meaning: str | ast.expr | None  # a dotted name, an expression, or unknown
    fallback: bool  # in an `except`, or a None that stands in for a failed import


@dataclass
class _Scope:
    parent: "_Scope | None"
    is_class: bool = False
    names: dict[str, list[_Binding]] = field(default_factory=lambda: defaultdict(list))
    outer: set[str] = field(default_factory=set)  # declared global or nonlocal


def find_calls(source: bytes, package: str = "") -> list[Called]:
    """The calls in Python source, in the order of their lines.

    `package` is what relative imports start from. Raises what `ast.parse` raises.
    """
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    module = _Module(package)
    calls = module.read(tree)
    return sorted(
        (found for call, scope in calls for found in module.identify(call.func, scope)),
        key=lambda called: called.line,
    )


class _Module:
    def __init__(self, package: str) -> None:
        self._package = package
        self._top = _Scope(None)
        self._starred: list[str] = []

    def read(self, tree: ast.AST) -> list[tuple[ast.Call, _Scope]]:
        """Note every binding, and return every call. A loop, since code can nest deeply."""
        calls, scopes = [], [self._top]
        pending = [(tree, self._top, False)]
        while pending:
            node, scope, fallback = pending.pop()
            fallback |= isinstance(node, ast.ExceptHandler)
            if isinstance(node, ast.Call):
                calls.append((node, scope))
            elif isinstance(node, ast.Global | ast.Nonlocal):
                scope.outer.update(node.names)
            for name, meaning in self._bindings(node):
                position = (getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0))
                if isinstance(node, ast.Name | ast.arg):
                    position = (node.lineno, node.col_offset)
                is_none = isinstance(meaning, ast.Constant) and meaning.value is None
                owner = self._top if name in scope.outer else scope
                owner.names[name].append(_Binding(position, meaning, fallback or is_none))
            inner = scope
            if isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
                inner = _Scope(scope, isinstance(node, ast.ClassDef))
                scopes.append(inner)
            children = [node.value] if _plain_assignment(node) else ast.iter_child_nodes(node)  # type: ignore[attr-defined]
            pending += [(child, inner, fallback) for child in reversed(list(children))]
        for scope in scopes:
            for name, bindings in scope.names.items():
                firm = [binding for binding in bindings if not binding.fallback]
                scope.names[name] = sorted(firm or bindings, key=_position)
        return calls

    def _bindings(self, node: ast.AST) -> Iterator[tuple[str, str | ast.expr | None]]:
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    root = alias.name.partition(".")[0]
                    yield (alias.asname, alias.name) if alias.asname else (root, root)
            case ast.ImportFrom(module, aliases, level):
                origin = self._absolute(module, level)
                for alias in aliases:
                    if alias.name == "*":
                        self._starred.append(origin)
                    else:
                        yield alias.asname or alias.name, f"{origin}.{alias.name}"
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name, None
            case ast.Name(name, ast.Store()) | ast.arg(name):
                yield name, None
            case ast.Assign(value=value) | ast.AnnAssign(value=value):
                yield from ((name, value) for name in _plain_assignment(node))

    def _absolute(self, module: str | None, level: int) -> str:
        """The absolute name of an imported module.

        A relative import that leaves the known packages keeps a leading dot.
        """
        parts = self._package.split(".") if self._package else []
        if not level:
            return module or ""
        start = parts[: len(parts) - level + 1] if level <= len(parts) else [""]
        return ".".join([*start, *([module] if module else [])])

    def identify(self, callee: ast.expr, scope: _Scope) -> Iterator[Called]:
        line = callee.end_lineno or callee.lineno  # in a chain over several lines, the name's own
        if api := self._resolve(callee, scope):
            yield Called(line, api)
            return
        root, path = _split(callee)
        if isinstance(root, ast.Name) and self._lookup(root, scope) is None:
            for module in self._starred:
                yield Called(line, ".".join([module, root.id, *path]), starred=root.id)
        if isinstance(callee, ast.Attribute) and _may_be_tensor(callee.value):
            yield Called(line, method=callee.attr)

    def _resolve(self, node: ast.expr, scope: _Scope) -> str | None:
        path: list[str] = []
        for _ in range(_MAX_ALIASES):
            root, attributes = _split(node)
            path[:0] = attributes
            found = self._lookup(root, scope) if isinstance(root, ast.Name) else None
            meaning, scope = found or (None, scope)
            if meaning is None or isinstance(meaning, str):
                return meaning and ".".join([meaning, *path])
            node = meaning
        return None

    def _lookup(self, name: ast.Name, start: _Scope) -> tuple[str | ast.expr | None, _Scope] | None:
        """The latest binding above the use, or else the last one in the nearest scope."""
        scope: _Scope | None = start
        while scope:
            bindings = scope.names.get(name.id) if scope is start or not scope.is_class else None
            if bindings:
                above = bisect_right(bindings, (name.lineno, name.col_offset), key=_position)
                if scope is not start:
                    return bindings[-1].meaning, scope
                # In a function, a name that is bound anywhere is local everywhere.
                if above or (scope.parent and not scope.is_class):
                    return bindings[above - 1].meaning, scope
            scope = scope.parent
        return None


def _position(binding: _Binding) -> tuple[int, int]:
    return binding.position


def _plain_assignment(node: ast.AST) -> list[str]:
    """The names that `a = b = VALUE` binds; none for any other statement."""
    match node:
        case ast.Assign(targets) if all(isinstance(target, ast.Name) for target in targets):
            return [ast.unparse(target) for target in targets]
        case ast.AnnAssign(ast.Name(name), _, ast.expr()):
            return [name]
    return []


def _split(node: ast.expr) -> tuple[ast.expr, list[str]]:
    """`a` and [`b`, `c`], of `a.b.c`."""
    path = []
    while isinstance(node, ast.Attribute):
        path.append(node.attr)
        node = node.value
    return node, path[::-1]


def _may_be_tensor(receiver: ast.expr) -> bool:
    match receiver:
        case ast.Name("self" | "cls") | ast.Call(ast.Name("super")):
            return False
    return not isinstance(receiver, _NO_TENSORS)
