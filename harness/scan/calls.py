"""Notes the calls, methods and operators in source code that may be the framework's."""

import abc
import ast
import dataclasses
from collections.abc import Sequence

from harness.conditions.facts import NO_VALUE, Kind
from harness.port.binding import Arguments
from harness.programs.syntax import BUILTINS, is_in_place
from harness.scan import typing_rules
from harness.scan.site import Site
from harness.scan.symbols import Scope, Symbol

_NO_ARGUMENTS: Arguments[Symbol] = Arguments((), {})
_TENSOR_MEMBERS = {
    "device",
    "to",
    "view",
    "contiguous",
    "unsqueeze",
    "permute",
    "detach",
    "float",
    "grad",
}
_KEEPS = ("append", "insert", "add")  # a list's or a set's methods that hold on to their argument
BASES = "(bases)"  # the name under which a method's scope knows its class's bases


class Calls(abc.ABC):
    def __init__(self, framework: str) -> None:
        self.framework, self._prefix = framework, f"{framework}."
        self.sites: list[Site] = []
        self.scope = Scope(None)
        self.cell = 0
        self.starred: list[str] = []  # the modules of `from MODULE import *`

    @abc.abstractmethod
    def read(self, node: ast.expr) -> Symbol:
        """What any expression stands for."""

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

    def customary(self, name: str) -> str | None:
        """The module that a name such as `torch`, `nn` or `F` usually stands for."""
        modules = {self.framework: "", "nn": ".nn", "F": ".nn.functional"}
        is_known = name == self.framework or (name in modules and self.framework != "numpy")
        return f"{self.framework}{modules[name]}" if is_known else None

    def named(self, names: tuple[str, ...]) -> Symbol:
        """What an import or a module's attribute stands for."""
        library, _, rest = names[0].partition(".") if names else ("", "", "")
        if library == self.framework and (dtype := typing_rules.DTYPE_NAMES.get(rest)):
            return Symbol(Kind.DTYPE, dtype, dtype)
        if library in ("math", self.framework) and rest in ("inf", "pi", "e", "nan"):
            return Symbol(Kind.FLOAT)
        return Symbol(names=names)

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
        site = Site(self.cell, line_of(node.func), "", arguments, labels, is_open)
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
            site.is_call = bool(arguments.positional or arguments.keywords)  # not of a bare module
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
            if name in ("parameters", "buffers", "trainable_params"):
                return Symbol(Kind.SEQUENCE, element=Kind.TENSOR)
            if name in ("update", "pop", "setdefault") and receiver.kind is None:
                receiver.members = None
            return _result_of_unknown(receiver, site)
        if is_in_place(name):
            _mark_written(receiver)
        result = typing_rules.member_result(name, receiver, arguments)
        result.fate = site.fate
        return viewing(result, name, function.value)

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


def viewing(result: Symbol, name: str, receiver: ast.expr) -> Symbol:
    if typing_rules.is_view(name) and isinstance(receiver, ast.Name):
        result.views = receiver.id
    return result


def _mark_written(symbol: Symbol) -> None:
    if symbol.kind is Kind.TENSOR:
        symbol.value = NO_VALUE
    if symbol.fate:
        symbol.fate.is_written = True


def line_of(callee: ast.expr) -> int:
    """In a chain over several lines, that of the name itself."""
    return callee.end_lineno or callee.lineno
