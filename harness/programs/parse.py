"""A spec's call or reimplementation as a Program. Raises ValueError with a remedy."""

import ast
import dataclasses
import functools
from collections.abc import Collection
from importlib import resources

from harness.errors import suggest
from harness.model.program import Program
from harness.programs.build import build_program
from harness.programs.check import ProgramError, check_program
from harness.programs.flat import FlatCall
from harness.worker.adapters import BUILT_IN


def parse_program(
    text: str, framework: str, arguments: Collection[str], op: str = "", result: str | None = None
) -> Program:
    known = frozenset(arguments) - {framework}
    check_program(text, framework, known)
    try:
        return build_program(text, known, op, result)
    except ValueError as error:
        lines = text.strip().splitlines()
        remedy = f"end with one such as `{framework}.sum(x)`, `x.T`, `x + y` or `x[i] = v`"
        raise ProgramError(f"`{lines[-1].strip()}`: {error}; {remedy}", len(lines)) from None


def parse_reimplemented(text: str, framework: str, arguments: Collection[str]) -> Program:
    """The Program that calls one of our reimplementations.

    A bare name takes the arguments that are named like the function's parameters.
    """
    name = text.partition("(")[0].strip()
    functions = _reimplementations(framework) if framework in BUILT_IN else {}
    if name not in functions:
        raise ValueError(
            f"harness/worker/reimplemented/{framework}.py has no `{name}`; "
            f"{suggest(name, functions)}"
        )
    if name == text.strip():
        required, optional = functions[name]
        text = FlatCall(name, tuple(required), {k: k for k in optional if k in arguments}).text
    check_program(f"{framework}.{text.strip()}", framework, arguments)
    program = build_program(text, frozenset(arguments) - {name}, name)
    return dataclasses.replace(program, reimplemented=True)


@functools.cache
def _reimplementations(framework: str) -> dict[str, tuple[list[str], list[str]]]:
    """Required and optional parameters by function, read without importing the framework."""
    module = resources.files("harness.worker.reimplemented") / f"{framework}.py"
    functions = {}
    for node in ast.parse(module.read_text("utf-8")).body if module.is_file() else []:
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            names = [parameter.arg for parameter in node.args.args]
            required = len(names) - len(node.args.defaults)
            functions[node.name] = (names[:required], names[required:])
    return functions
