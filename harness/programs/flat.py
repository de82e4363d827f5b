"""A program that is one call, in parts, for the code that adds, drops and renames arguments."""

import ast
import dataclasses
import functools
import keyword
from collections.abc import Mapping
from dataclasses import dataclass, field

from harness.model.program import Program
from harness.model.task import Call
from harness.model.values import Value
from harness.programs.build import build_program, rebuilt
from harness.programs.syntax import is_plain, names_in


@dataclass(frozen=True)
class FlatCall:
    """One call in parts. Each argument is Python source, made of inputs' names and literals."""

    function: str  # a dotted name or, with `receiver`, a method
    positional: tuple[str, ...] = ()
    keywords: Mapping[str, str] = field(default_factory=dict)
    receiver: str | None = None
    pick: str = ""  # of one output, such as `[0]` or `.values`
    result: str | None = None  # the input that holds the result, where the op returns nothing
    operands: tuple[str, ...] = ()  # what the layer that the call builds is then called with

    @property
    def terms(self) -> list[str]:
        return [*self.positional, *self.keywords.values()]

    @property
    def text(self) -> str:
        # A reserved word, such as `from`, can only be passed in a mapping.
        keywords = (
            f"**{{{key!r}: {term}}}" if keyword.iskeyword(key) else f"{key}={term}"
            for key, term in self.keywords.items()
        )
        arguments = [*self.positional, *keywords]
        callee = f"{self.receiver}.{self.function}" if self.receiver else self.function
        applied = f"({', '.join(self.operands)})" if self.operands else ""
        return f"{callee}({', '.join(arguments)}){applied}{self.pick}"

    def program(self) -> Program:
        names = [name for term in [*self.terms, *self.operands] for name in inputs_in(term)]
        arguments = frozenset(filter(None, [self.receiver, *names]))
        return build_program(self.text, arguments, self.function, self.result)


@functools.lru_cache(maxsize=4096)
def inputs_in(term: str) -> frozenset[str]:
    return frozenset(names_in(ast.parse(f"[{term}]")))


@functools.lru_cache(maxsize=4096)
def flat_call(program: Program) -> FlatCall | None:
    """A program in parts. None if it is anything more than one call and the pick of an output."""
    match ast.parse(program.text).body:
        case [ast.Expr(ast.Attribute(ast.Call() as call) | ast.Subscript(ast.Call() as call))]:
            pick = program.text.removeprefix(ast.unparse(call))
        case [ast.Expr(ast.Call() as call)]:
            pick = ""
        case _:
            return None
    callee = ast.unparse(call.func)
    is_the_op = callee in (program.op.function, f"{program.op.receiver}.{program.op.name}")
    if not is_the_op or not all(map(is_plain, [*call.args, *(k.value for k in call.keywords)])):
        return None
    positional = tuple(map(ast.unparse, call.args))
    keywords = {str(one.arg): ast.unparse(one.value) for one in call.keywords}
    return FlatCall(
        program.op.name, positional, keywords, program.op.receiver, pick, program.result
    )


def fits_format_1(program: Program) -> bool:
    match ast.parse(program.text).body:
        case [ast.Expr(ast.Subscript(ast.Name(), index))]:
            return is_plain(index)
    return flat_call(program) is not None


def parts_of(call: Call) -> FlatCall:
    """The parts of a call that an example made: a flat one, or that of a layer built by one."""
    flat = flat_call(call.program) or _layer_call(call.program)
    assert flat
    return flat


def _layer_call(program: Program) -> FlatCall | None:
    match ast.parse(program.text).body:
        case [ast.Expr(ast.Call(ast.Call() as built, operands, []))]:
            flat = flat_call(rebuilt(program, ast.unparse(built)))
            return flat and dataclasses.replace(flat, operands=tuple(map(ast.unparse, operands)))
    return None


def with_input(call: Call, name: str, value: Value) -> Call:
    """A flat call with one input replaced, or added as a keyword."""
    program = call.program
    if name not in call.inputs:
        flat = parts_of(call)
        program = dataclasses.replace(flat, keywords={**flat.keywords, name: name}).program()
    return Call(program, {**call.inputs, name: value})


def without_input(call: Call, name: str) -> Call | None:
    """A flat call with one input left out. None where positional arguments follow it."""
    flat = parts_of(call)
    if name == flat.receiver or name in (*flat.positional[:-1], *flat.operands):
        return None
    positional = tuple(term for term in flat.positional if term != name)
    keywords = {key: term for key, term in flat.keywords.items() if term != name}
    shorter = dataclasses.replace(flat, positional=positional, keywords=keywords)
    return Call(shorter.program(), {k: value for k, value in call.inputs.items() if k != name})
