"""Works out what expressions stand for, and notes the framework's calls among them."""

import ast
import builtins
import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from harness.conditions.facts import Kind
from harness.port.binding import Arguments
from harness.programs.operation import operator_call
from harness.programs.syntax import BUILTINS, is_in_place
from harness.scan import typing_rules
from harness.scan.site import Site
from harness.scan.symbols import Scope, Symbol, either, item_of, listing, literal

_NO_ARGUMENTS: Arguments[Symbol] = Arguments((), {})
_TENSOR_MEMBERS = {"device", "to", "view", "contiguous", "unsqueeze", "permute", "detach", "float"}
_KEEPS = ("append", "insert", "add")  # a list's or a set's methods that hold on to their argument
BASES = "(bases)"  # the name under which a method's scope knows its class's bases


class Expressions:
    def __init__(self, framework: str) -> None:
        self.framework, self._prefix = framework, f"{framework}."
        self.sites: list[Site] = []
        self.scope = Scope(None)
        self.cell = 0
        self.starred: list[str] = []  # the modules of `from MODULE import *`

    def read(self, node: ast.expr) -> Symbol:
        if reader := _READERS.get(type(node)):
            return reader(self, node)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.read(child)
        return Symbol(Kind.TEXT if isinstance(node, ast.JoinedStr) else None)

    def assign(self, target: ast.expr, value: Symbol) -> None:
        match target:
            case ast.Name(name):
                if value.views not in (None, name):
                    value.is_shared = True
                self.scope.names[name] = value
            case ast.Tuple(parts) | ast.List(parts):
                items = value.items if len(value.items or ()) == len(parts) else None
                for at, part in enumerate(parts):
                    self.assign(part, items[at] if items else _unpacked(value))  # type: ignore[arg-type]
            case ast.Starred(inner):
                self.assign(inner, Symbol(Kind.SEQUENCE))
            case ast.Attribute(owner, name):
                if (members := self.read(owner).members) is not None:
                    earlier = members.get(name)
                    members[name] = either([earlier, value]) if earlier else value
            case ast.Subscript(owner, index):
                receiver = self.read(owner)
                self.operate(target, "__setitem__", receiver, (self.read(index), value))
                receiver.members = None

    def operate(
        self, node: ast.AST, name: str, receiver: Symbol, operands: Sequence[Symbol]
    ) -> Site:
        """Note an operator, unless its receiver is known to be no tensor."""
        if name == "__setitem__" or isinstance(node, ast.AugAssign):
            _mark_written(receiver)
        site = Site(self.cell, node.lineno, name, Arguments(tuple(operands), {}, receiver))  # type: ignore[attr-defined]
        site.is_shared = receiver.is_shared
        if _may_be_tensor(receiver):
            self.sites.append(site)
        return site

    def operator(self, node: ast.AST, operands: Sequence[Symbol]) -> Symbol:
        """Note an operator on its first operand that is a tensor, and give its result."""
        at = int(not operands[0].is_tensor and (operands[-1].is_tensor or bool(operands[0].kind)))
        methods = operator_call(node)
        if len(methods) == len(operands) and at < len(methods):
            self.operate(node, methods[at][0], operands[at], [*operands[:at], *operands[at + 1 :]])
        return typing_rules.operator_result(node, operands)

    def _constant(self, node: ast.Constant) -> Symbol:
        return literal(node.value)

    def _name(self, node: ast.Name) -> Symbol:
        if found := self.scope.look_up(node.id):
            return found
        if hasattr(builtins, node.id):
            return Symbol(names=(node.id,))
        return self.named(tuple(f"{module}.{node.id}" for module in self.starred))

    def named(self, names: tuple[str, ...]) -> Symbol:
        """What an import or a module's attribute stands for."""
        library, _, rest = names[0].partition(".") if names else ("", "", "")
        if library == self.framework and (dtype := typing_rules.DTYPE_NAMES.get(rest)):
            return Symbol(Kind.DTYPE, dtype, dtype)
        if library in ("math", self.framework) and rest in ("inf", "pi", "e", "nan"):
            return Symbol(Kind.FLOAT)
        return Symbol(names=names)

    def _attribute(self, node: ast.Attribute) -> Symbol:
        owner = self.read(node.value)
        found = self._member(owner, node.attr)
        if found is None and owner.is_tensor:
            site = Site(
                self.cell, _line_of(node), node.attr, Arguments((), {}, owner), is_call=False
            )
            self.sites.append(site)
            return _viewing(typing_rules.member_result(node.attr, owner), node.attr, node.value)
        if found is None and node.attr in ("weight", "bias") and not owner.is_foreign:
            return Symbol(is_tensor_like=True)
        if found is None and node.attr in ("shape", "ndim"):
            return typing_rules.member_result(node.attr, owner)
        return found or Symbol(
            Kind.OTHER if owner.is_foreign else None, is_foreign=owner.is_foreign
        )

    def _member(self, owner: Symbol, name: str) -> Symbol | None:
        """An attribute of a module or of `self`. Also notes what the use says of its owner."""
        if owner.fate:
            owner.fate.used.add(name)
        if owner.names:
            return self.named(tuple(f"{one}.{name}" for one in owner.names))
        if owner.members is not None and owner.kind is Kind.OTHER and name in owner.members:
            return owner.members[name]
        if owner.kind is None and name in _TENSOR_MEMBERS and not owner.is_foreign:
            owner.is_tensor_like = True
        return None

    def _call(self, node: ast.Call) -> Symbol:
        function, receiver = node.func, None
        if isinstance(function, ast.Attribute):
            receiver = self.read(function.value)
            callee = self._member(receiver, function.attr)
        else:
            callee = self.read(function)
        names = callee.names if callee else ()
        is_test = names in (("isinstance",), ("issubclass",))
        is_partial = names == ("functools.partial",) and bool(node.args)
        if is_partial:
            names = self.read(node.args[0]).names
        site = self._site(node, node.args[is_partial:], is_test)
        if own := [name for name in names if name.startswith(self._prefix)]:
            result = self._framework_call(own, site)
            return Symbol() if is_partial else result
        if callee is None and receiver and isinstance(function, ast.Attribute):
            return self._method_call(function, receiver, site)
        return self._other_call(node, callee or Symbol(), site)

    def _site(self, node: ast.Call, positional: Sequence[ast.expr], is_test: bool) -> Site:
        read = self.read if is_test else self._passed_on
        given: list[Symbol] = []
        keywords: dict[str, Symbol] = {}
        is_open = False
        for one in positional:
            symbol = read(one.value if isinstance(one, ast.Starred) else one)
            is_open |= isinstance(one, ast.Starred) and symbol.items is None
            if not is_open:
                given += (symbol.items or ()) if isinstance(one, ast.Starred) else [symbol]  # type: ignore[arg-type]
        for keyword in node.keywords:
            symbol = read(keyword.value)
            is_open |= keyword.arg is None and symbol.members is None
            keywords |= {keyword.arg: symbol} if keyword.arg else symbol.members or {}
        labels = tuple(getattr(one, "id", None) or getattr(one, "attr", "") for one in positional)
        arguments = Arguments(tuple(given), keywords)
        site = Site(self.cell, _line_of(node.func), "", arguments, labels, is_open)
        site.is_shared = given[0].is_shared if given else None
        return site

    def _passed_on(self, node: ast.expr) -> Symbol:
        """Read an argument or an item, which may be a function that is called somewhere else."""
        symbol = self.read(node)
        if isinstance(node, ast.Attribute) and symbol.names:
            self.sites += (
                Site(self.cell, node.lineno, name, _NO_ARGUMENTS, is_open=True, is_call=False)
                for name in symbol.names
                if name.startswith(self._prefix)
            )
        return symbol

    def _framework_call(self, names: Sequence[str], site: Site) -> Symbol:
        self.sites += (dataclasses.replace(site, name=name) for name in names)
        if site.arguments.positional and is_in_place(names[0]):
            _mark_written(site.arguments.positional[0])
        result = typing_rules.function_result(names[0], site.arguments)
        result.fate = site.fate
        return result

    def _method_call(self, function: ast.Attribute, receiver: Symbol, site: Site) -> Symbol:
        name, arguments = function.attr, site.arguments
        if name == "__init__" and (bases := self._bases_of(function.value)):
            return self._framework_call(bases, site)
        if name in _KEEPS and not receiver.is_tensor:
            for kept in arguments.positional:
                kept.is_shared = True
        if _may_be_tensor(receiver):
            site.name, site.is_shared = name, receiver.is_shared
            site.arguments = arguments._replace(receiver=receiver)
            self.sites.append(site)
        if not receiver.is_tensor:
            if name in ("eval", "train", "to") and receiver.kind is Kind.OTHER:
                return receiver
            if name in ("update", "pop", "setdefault") and receiver.kind is None:
                receiver.members = None
            return _result_of_unknown(receiver, site)
        if is_in_place(name):
            _mark_written(receiver)
        result = typing_rules.member_result(name, receiver, arguments)
        result.fate = site.fate
        return _viewing(result, name, function.value)

    def _bases_of(self, node: ast.expr) -> list[str]:
        """The framework's classes that a `super()` stands for."""
        is_super = isinstance(node, ast.Call) and getattr(node.func, "id", None) == "super"
        bases = self.scope.look_up(BASES) if is_super else None
        return [name for name in (bases.names if bases else ()) if name.startswith(self._prefix)]

    def _other_call(self, node: ast.Call, callee: Symbol, site: Site) -> Symbol:
        positional, keywords, _ = site.arguments
        name = callee.names[0] if callee.names else ""
        if name in BUILTINS and positional and positional[0].is_tensor:
            self.operate(node, BUILTINS[name], positional[0], positional[1:])
        if name == "dict" and not positional and not site.is_open:
            return Symbol(members=dict(keywords), is_foreign=True)
        if name == "slice" or name == "super":
            return Symbol(Kind.SLICE if name == "slice" else Kind.OTHER)
        if name and "." not in name:
            return typing_rules.builtin_result(name, positional)
        if name.partition(".")[0] in (*typing_rules.ARRAY_LIBRARIES, "math", "os", "re"):
            return Symbol(None if name.startswith("math") else Kind.OTHER, is_foreign=True)
        if callee.kind is Kind.OTHER and callee.is_tensor_like:  # one of the framework's layers
            return Symbol(Kind.TENSOR, is_shared=False)
        return _result_of_unknown(callee, site)

    def _subscript(self, node: ast.Subscript) -> Symbol:
        owner, index = self.read(node.value), self.read(node.slice)
        if owner.names:
            return Symbol()  # a generic type
        site = (
            self.operate(node, "__getitem__", owner, [index]) if index.kind != Kind.TEXT else None
        )
        if owner.is_tensor and site:
            result = Symbol(owner.kind, dtype=owner.dtype, is_tensor_like=True, fate=site.fate)
            parts = index.items or [index]
            is_view = all(part.kind not in (Kind.TENSOR, Kind.SEQUENCE) for part in parts)
            result.is_shared = is_view and owner.is_shared
            result.views = getattr(node.value, "id", owner.views) if is_view else None
            return result
        if index.kind is Kind.SLICE and owner.kind in (Kind.SEQUENCE, Kind.TEXT):
            return Symbol(owner.kind, element=item_of(owner).kind)
        return item_of(owner)

    def _slice(self, node: ast.Slice) -> Symbol:
        for part in filter(None, (node.lower, node.upper, node.step)):
            self.read(part)
        return Symbol(Kind.SLICE)

    def _binary(self, node: ast.BinOp) -> Symbol:
        chain = [node]  # a long sum nests deeply on its left
        while isinstance(chain[-1].left, ast.BinOp):
            chain.append(chain[-1].left)
        result = self.read(chain[-1].left)
        for link in reversed(chain):
            result = self.operator(link, [result, self.read(link.right)])
        return result

    def _unary(self, node: ast.UnaryOp) -> Symbol:
        operand = self.read(node.operand)
        return Symbol(Kind.BOOL) if isinstance(node.op, ast.Not) else self.operator(node, [operand])

    def _compare(self, node: ast.Compare) -> Symbol:
        operands = [self.read(one) for one in (node.left, *node.comparators)]
        is_plain = {one.kind for one in operands} & {Kind.NONE, Kind.TEXT, Kind.DTYPE}
        if is_plain or len(operator_call(node)) != 2:
            return Symbol(Kind.BOOL)
        return self.operator(node, operands)

    def _either(self, node: ast.IfExp | ast.BoolOp) -> Symbol:
        if isinstance(node, ast.BoolOp):
            return either([self.read(one) for one in node.values])
        self.read(node.test)
        return either([self.read(node.body), self.read(node.orelse)])

    def _sequence(self, node: ast.List | ast.Tuple) -> Symbol:
        items = [self.read(one) for one in node.elts]
        is_known = not any(isinstance(one, ast.Starred) for one in node.elts)
        return listing(items) if is_known else Symbol(Kind.SEQUENCE)

    def _dict(self, node: ast.Dict) -> Symbol:
        keys = [self.read(key).value if key else None for key in node.keys]
        entries = dict(zip(keys, map(self._passed_on, node.values), strict=True))
        is_known = all(isinstance(key, str) for key in entries)
        return Symbol(members=entries if is_known else None, is_foreign=True)  # type: ignore[arg-type]

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> Symbol:
        outer = self.scope
        self.scope = Scope(outer)
        for loop in node.generators:
            self.assign(loop.target, item_of(self.read(loop.iter)))
            for test in loop.ifs:
                self.read(test)
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        made = [self.read(part) for part in parts]
        self.scope = outer
        return Symbol(Kind.SEQUENCE if len(made) == 1 else Kind.OTHER, element=made[-1].kind)

    def _lambda(self, node: ast.Lambda) -> Symbol:
        outer = self.scope
        self.scope = Scope(outer)
        names = (one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg))
        self.scope.names = {name: Symbol(is_shared=True) for name in names}
        self.read(node.body)
        self.scope = outer
        return Symbol(Kind.OTHER)

    def _walrus(self, node: ast.NamedExpr) -> Symbol:
        self.assign(node.target, value := self.read(node.value))
        return value


def _may_be_tensor(symbol: Symbol) -> bool:
    is_unknown = symbol.kind is None and not (symbol.is_foreign or symbol.names)
    return symbol.kind is Kind.TENSOR or is_unknown


def _result_of_unknown(callee: Symbol, site: Site) -> Symbol:
    """A function that is given a tensor is taken to give one."""
    if callee.is_foreign and callee.kind is Kind.OTHER:
        return Symbol(Kind.OTHER, is_foreign=True)
    given = (*site.arguments.positional, *site.arguments.keywords.values())
    return Symbol(
        is_shared=False, is_tensor_like=any(one.is_tensor for one in given), fate=site.fate
    )


def _unpacked(value: Symbol) -> Symbol:
    part = item_of(value)
    part.is_shared = value.is_shared
    return part


def _viewing(result: Symbol, name: str, receiver: ast.expr) -> Symbol:
    if typing_rules.is_view(name) and isinstance(receiver, ast.Name):
        result.views = receiver.id
    return result


def _mark_written(symbol: Symbol) -> None:
    if symbol.fate:
        symbol.fate.is_written = True


def _line_of(callee: ast.expr) -> int:
    """In a chain over several lines, that of the name itself."""
    return callee.end_lineno or callee.lineno


_READERS: dict[type, Callable[[Expressions, Any], Symbol]] = {
    **{ast.Constant: Expressions._constant, ast.Name: Expressions._name},
    **{ast.Attribute: Expressions._attribute, ast.Call: Expressions._call},
    **{ast.Subscript: Expressions._subscript, ast.Slice: Expressions._slice},
    **{ast.BinOp: Expressions._binary, ast.UnaryOp: Expressions._unary},
    **{ast.Compare: Expressions._compare, ast.Dict: Expressions._dict},
    **{ast.Lambda: Expressions._lambda, ast.NamedExpr: Expressions._walrus},
    **dict.fromkeys((ast.IfExp, ast.BoolOp), Expressions._either),
    **dict.fromkeys((ast.List, ast.Tuple), Expressions._sequence),
    **dict.fromkeys(
        (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp), Expressions._comprehension
    ),
}
