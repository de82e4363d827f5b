"""Goes through a file's statements in order, keeping track of what each name stands for.

A function's body is read after the code around it, as it would run. A loop is read once. After
branches, a name stands for what is true of it in all of them.
"""

import ast
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.conditions.facts import Kind
from harness.scan.calls import BASES
from harness.scan.expressions import Expressions
from harness.scan.files import Piece
from harness.scan.site import Site
from harness.scan.symbols import Scope, Symbol, item_of
from harness.scan.typing_rules import annotated

Function = ast.FunctionDef | ast.AsyncFunctionDef
_BASE_CLASSES = (".Module", ".Layer", ".Cell", ".Function")
_LAYER_METHODS = ("forward", "construct")


class Module(NamedTuple):
    sites: list[Site]
    imports: set[str]  # the packages


class _Deferred(NamedTuple):
    function: Function
    scope: Scope
    cell: int


def read_module(pieces: Sequence[Piece], framework: str, package: str = "") -> Module:
    """The sites in a file, in the order of their lines. `package` starts relative imports."""
    reader = _Statements(framework, package)
    for reader.values.cell, tree in pieces:
        reader.block(tree.body)
    while reader.deferred:
        function, reader.values.scope, reader.values.cell = reader.deferred.popleft()
        reader.block(function.body)
    sites = sorted(reader.values.sites, key=lambda site: (site.cell, site.line))
    return Module(sites, reader.imports)


class _Statements:
    def __init__(self, framework: str, package: str) -> None:
        self.values, self._package = Expressions(framework), package
        self._top = self.values.scope
        self._globals: set[str] = set()
        self.deferred: deque[_Deferred] = deque()
        self.imports: set[str] = set()

    def block(self, statements: Sequence[ast.stmt]) -> None:
        for statement in statements:
            self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        values = self.values
        match node:
            case ast.Assign(targets, source):
                value = self._assigned(source)
                for target in targets:
                    values.assign(target, value)
            case ast.AnnAssign(target, annotation, source) if source:
                value, stated = self._assigned(source), annotated(annotation, values.framework)
                value.kind = value.kind or stated.kind
                values.assign(target, value)
            case ast.AugAssign():
                self._update(node)
            case ast.Expr(source):
                fate = values.read(source).fate
                if fate and isinstance(source, ast.Call):
                    fate.is_kept = False
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node, values.scope)
            case ast.ClassDef():
                self._class(node)
            case ast.Global(names):
                self._globals.update(names)
            case _:
                self._control(node)

    def _control(self, node: ast.stmt) -> None:
        values = self.values
        match node:
            case ast.If() | ast.For() | ast.AsyncFor() | ast.While() | ast.Match():
                self._branches(self._alternatives(node))
            case ast.Try(body, handlers, otherwise, last) | ast.TryStar(
                body, handlers, otherwise, last
            ):
                self._branches(iter([[*body, *otherwise], *(one.body for one in handlers)]))
                self.block(last)
            case ast.With(items, body) | ast.AsyncWith(items, body):
                for item in items:
                    values.read(item.context_expr)
                    if item.optional_vars:
                        values.assign(item.optional_vars, Symbol())
                self.block(body)
            case ast.Return() | ast.Raise() | ast.Assert():
                for child in ast.iter_child_nodes(node):
                    values.read(child)  # type: ignore[arg-type]  # they hold only expressions

    def _assigned(self, source: ast.expr) -> Symbol:
        """Read a value that is being given a name. What already has one is then shared."""
        value = self.values.read(source)
        parts = getattr(source, "elts", [source])
        for part in parts:
            if isinstance(part, ast.Name):
                self.values.read(part).is_shared = True
        return value

    def _update(self, node: ast.AugAssign) -> None:
        values, target = self.values, node.target
        before = values.read(target)
        is_collected = isinstance(node.value, ast.Tuple | ast.List)
        operand = self._assigned(node.value) if is_collected else values.read(node.value)
        if not isinstance(target, ast.Name):
            # The result is stored back, so an item is sure to change, and an attribute likely.
            shared = None if isinstance(target, ast.Attribute) else False
            before = Symbol(
                before.kind,
                dtype=before.dtype,
                is_shared=shared,
                is_tensor_like=before.is_tensor_like,
            )
        before.is_tensor_like |= before.kind is None and operand.kind is Kind.TENSOR
        result = values.operator(node, [before, operand])
        if before.is_tensor:
            result.dtype, result.is_shared = before.dtype, before.is_shared
        if not isinstance(target, ast.Attribute):
            values.assign(target, result)

    def _alternatives(self, node: ast.stmt) -> Iterator[Sequence[ast.stmt]]:
        """Each block that may run. What a block starts from is read just before it."""
        while isinstance(node, ast.If):  # a long run of `elif` nests deeply
            self.values.read(node.test)
            yield node.body
            if len(node.orelse) != 1 or not isinstance(node.orelse[0], ast.If):
                yield node.orelse
                return
            node = node.orelse[0]
        match node:
            case ast.For(target, items, body, otherwise) | ast.AsyncFor(
                target, items, body, otherwise
            ):
                self.values.assign(target, item_of(self.values.read(items)))
                yield from (body, otherwise)
            case ast.While(test, body, otherwise):
                self.values.read(test)
                yield from (body, otherwise)
            case ast.Match(subject, cases):
                for tested in filter(None, (subject, *(case.guard for case in cases))):
                    self.values.read(tested)
                yield from (*(case.body for case in cases), [])

    def _branches(self, blocks: Iterator[Sequence[ast.stmt]]) -> None:
        outer, ended = self.values.scope, []
        for block in blocks:
            self.values.scope = branch = Scope(outer)
            self.block(block)
            self.values.scope = outer
            if not (block and isinstance(block[-1], ast.Return | ast.Raise)):
                ended.append(branch)
        outer.join(ended)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        values = self.values
        origin = self._absolute(node) if isinstance(node, ast.ImportFrom) else ""
        passes_on = any(alias.name == values.framework for alias in node.names)
        for alias in node.names:
            full = f"{origin}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            self.imports.add(root := full.partition(".")[0])
            name = alias.asname or alias.name.partition(".")[0]
            if alias.name == "*":
                values.starred.append(origin)
                continue
            if origin and passes_on and (meant := values.customary(alias.name)):
                full = meant
                self.imports.add(values.framework)
            scope = self._top if name in self._globals else values.scope
            scope.names[name] = values.named((full if alias.asname or origin else root,))

    def _absolute(self, node: ast.ImportFrom) -> str:
        """A relative import that leaves the known packages keeps a leading dot."""
        parts = self._package.split(".") if self._package else []
        if not node.level:
            return node.module or ""
        start = parts[: len(parts) - node.level + 1] if node.level <= len(parts) else ["", ""]
        return ".".join([*start, *([node.module] if node.module else [])])

    def _function(self, node: Function, outer: Scope, instance: Symbol | None = None) -> None:
        values, given = self.values, node.args
        for decorator in node.decorator_list:
            values.read(decorator)
        positional = [*given.posonlyargs, *given.args]
        defaults = [*[None] * (len(positional) - len(given.defaults)), *given.defaults]
        scope = Scope(outer)
        pairs = zip([*positional, *given.kwonlyargs], [*defaults, *given.kw_defaults], strict=True)
        for parameter, default in pairs:
            scope.names[parameter.arg] = symbol = annotated(parameter.annotation, values.framework)
            usual = values.read(default) if default else Symbol()
            symbol.names = usual.names
            if not parameter.annotation and usual.kind is not Kind.NONE:
                symbol.kind = usual.kind
        for rest, kind in ((given.vararg, Kind.SEQUENCE), (given.kwarg, Kind.OTHER)):
            if rest:
                scope.names[rest.arg] = Symbol(kind)
        if instance and positional and positional[0].arg in ("self", "cls"):
            scope.names[positional[0].arg] = instance
            if node.name in _LAYER_METHODS and positional[1:]:
                scope.names[positional[1].arg].is_tensor_like = True
        values.scope.names[node.name] = Symbol()
        self.deferred.append(_Deferred(node, scope, values.cell))

    def _class(self, node: ast.ClassDef) -> None:
        values, outer = self.values, self.values.scope
        bases = tuple(name for base in node.bases for name in values.read(base).names)
        around = Scope(outer)  # a method does not see the names of its class
        around.names[BASES] = Symbol(names=bases)
        values.scope = Scope(outer)
        instance = Symbol(Kind.OTHER, members={})
        self.block([one for one in node.body if not isinstance(one, Function)])
        methods = [one for one in node.body if isinstance(one, Function)]
        # What `__init__` assigns is then known in the other methods.
        for method in sorted(methods, key=lambda one: one.name != "__init__"):
            self._function(method, around, instance)
        values.scope = outer
        # With no `__init__` of its own, a layer is built like its base.
        is_like_base = all(one.name != "__init__" for one in methods)
        layers = tuple(name for name in bases if not name.endswith(_BASE_CLASSES))
        outer.names[node.name] = Symbol(names=layers * is_like_base)
