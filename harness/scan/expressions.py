"""Works out what expressions stand for, and what assignments bind."""

import ast
import builtins
from collections.abc import Callable, Sequence
from typing import Any

from harness.conditions.facts import Kind
from harness.port.binding import Arguments
from harness.programs.operation import operator_call
from harness.scan import typing_rules
from harness.scan.calls import Calls, line_of, viewing
from harness.scan.site import Site
from harness.scan.symbols import Scope, Symbol, either, item_of, listing, literal


class Expressions(Calls):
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
                    if value.fate and getattr(part, "id", None) != "_":
                        value.fate.used.add(f"[{at}]")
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

    def operator(self, node: ast.AST, operands: Sequence[Symbol]) -> Symbol:
        """Note an operator on its first operand that is a tensor, and give its result."""
        at = int(not operands[0].is_tensor and (operands[-1].is_tensor or bool(operands[0].kind)))
        for fate in filter(None, (one.fate for one in operands)):
            fate.used.add("operator")
        methods = operator_call(node)
        if len(methods) == len(operands) and at < len(methods):
            self.operate(node, methods[at][0], operands[at], [*operands[:at], *operands[at + 1 :]])
        return typing_rules.operator_result(node, operands)

    def _constant(self, node: ast.Constant) -> Symbol:
        return literal(node.value)

    def _name(self, node: ast.Name) -> Symbol:
        if found := self.scope.look_up(node.id):
            return found
        if node.id in ("self", "cls"):
            return Symbol(Kind.OTHER)
        if hasattr(builtins, node.id):
            return Symbol(names=(node.id,))
        if meant := self.customary(node.id):  # it may come through a module of the project
            return self.named((meant,))
        return self.named(tuple(f"{module}.{node.id}" for module in self.starred))

    def _attribute(self, node: ast.Attribute) -> Symbol:
        owner = self.read(node.value)
        found = self._member(owner, node.attr)
        if found is None and owner.is_tensor:
            site = Site(
                self.cell, line_of(node), node.attr, Arguments((), {}, owner), is_call=False
            )
            self.sites.append(site)
            return viewing(typing_rules.member_result(node.attr, owner), node.attr, node.value)
        if found is None and node.attr in ("weight", "bias") and not owner.is_foreign:
            return Symbol(is_tensor_like=True)
        if found is None and node.attr in ("shape", "ndim"):
            return typing_rules.member_result(node.attr, owner)
        return found or Symbol(
            Kind.OTHER if owner.is_foreign else None, is_foreign=owner.is_foreign
        )

    def _subscript(self, node: ast.Subscript) -> Symbol:
        owner, index = self.read(node.value), self.read(node.slice)
        if owner.names:
            return Symbol()  # a generic type
        if owner.fate and index.value in (0, 1):
            owner.fate.used.add(f"[{index.value}]")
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


def _unpacked(value: Symbol) -> Symbol:
    part = item_of(value)
    part.is_shared = value.is_shared
    return part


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
