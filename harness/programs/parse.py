"""Parses a spec's call into a Form. Nothing is evaluated. Raises ValueError with a remedy."""

import ast
import dataclasses
import functools
import warnings
from collections.abc import Collection
from importlib import resources
from typing import Any

from harness.errors import suggest
from harness.model.task import Form, Term, names_in
from harness.model.values import scalar
from harness.worker.adapters import BUILT_IN

MAX_CALL_LENGTH = 500
# Frameworks leave these reachable as attributes, as in torch.os.system.
_ESCAPES = {"os", "sys", "subprocess", "builtins", "importlib", "shutil", "ctypes", "pickle"}
_SHAPE = "write one call, such as `torch.sum(x, dim=axis)`, `x.sum(axis)` or `x[index]`"


def parse_call(text: str, framework: str, arguments: Collection[str]) -> Form:
    if len(text) > MAX_CALL_LENGTH:
        raise ValueError(f"a call has at most {MAX_CALL_LENGTH} characters; move values to `args`")
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd escapes and literals
            form = _form(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, RecursionError, MemoryError, UnicodeError):
        raise ValueError(
            f"`{text}` is not a call; {_SHAPE}, with ASCII punctuation, in quotes if inside {{}}"
        ) from None
    if not form.receiver:
        root, _, rest = form.function.partition(".")
        if root in arguments and root != framework and rest.isidentifier():
            form = dataclasses.replace(form, function=rest, receiver=root)
        elif root != framework or not rest or _ESCAPES & set(rest.split(".")):
            raise ValueError(
                f"`{form.function}` leaves the package {framework}; call a function that starts "
                f"with `{framework}.`, or a method of an argument"
            )
    private = any(part.startswith("_") for part in f"{form.function}.{form.pick}".split("."))
    if private and form.function != "__getitem__":
        raise ValueError(f"`{form.text}` uses a private name; use the public API")
    _check_names(form, arguments)
    return form


def parse_reimplemented(text: str, framework: str, arguments: Collection[str]) -> Form:
    """A bare name takes the arguments that are named like the function's parameters."""
    name = text.partition("(")[0].strip()
    functions = _reimplementations(framework) if framework in BUILT_IN else {}
    if name not in functions:
        raise ValueError(
            f"harness/worker/reimplemented/{framework}.py has no `{name}`; "
            f"{suggest(name, functions)}"
        )
    if name != text.strip():
        form = parse_call(f"{framework}.{text.strip()}", framework, arguments)
        return dataclasses.replace(form, function=name, reimplemented=True)
    required, optional = functions[name]
    keywords = {key: {"ref": key} for key in optional if key in arguments}
    form = Form(name, [{"ref": key} for key in required], keywords, reimplemented=True)
    _check_names(form, arguments)
    return form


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


def _check_names(form: Form, arguments: Collection[str]) -> None:
    unknown = [name for name in form.names if name not in arguments]
    if unknown:
        known = sorted(arguments)
        raise ValueError(
            "; ".join(f"unknown argument `{name}`; {suggest(name, known)}" for name in unknown)
        )


def _form(node: ast.expr) -> Form:
    pick: int | str | None = None
    match node:
        case ast.Subscript(ast.Name(receiver), index):
            return Form("__getitem__", [_term(index)], receiver=receiver)
        case ast.Subscript(ast.Call() as call, index) if type(_term(index)) is int:
            pick = _term(index)
        case ast.Attribute(ast.Call() as call, attribute):
            pick = attribute
        case ast.Call() as call:
            pass
        case _:
            raise ValueError(f"`{ast.unparse(node)}` is not a call; {_SHAPE}")
    function = ast.unparse(call.func)
    keywords = {keyword.arg or "": _term(keyword.value) for keyword in call.keywords}
    if not all(part.isidentifier() for part in [*function.split("."), *keywords]):
        raise ValueError(f"`{ast.unparse(node)}` chains calls or unpacks a mapping; {_SHAPE}")
    if len(keywords) != len(call.keywords):
        raise ValueError(f"`{ast.unparse(node)}` repeats a keyword; remove one")
    return Form(function, [_term(argument) for argument in call.args], keywords, pick=pick)


def _term(node: ast.expr) -> Term:
    constant: Any
    match node:
        case ast.Name(name):
            return {"ref": name}
        case ast.Starred(ast.Name(name)):
            return {"star": name}
        case ast.List(items):
            return [_term(item) for item in items]
        case ast.Tuple(items):
            return {"tuple": [_term(item) for item in items]}
        case ast.Constant(None | str() as constant):
            return constant
        case ast.Constant(int() | float() | complex() as constant):
            return scalar(constant)
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as constant)):
            return scalar(-constant)
    raise ValueError(
        f"`{ast.unparse(node)}` is not an argument's name or a literal; put it in `args`"
    )


@functools.lru_cache(maxsize=4096)
def leave_out(form: Form, absent: frozenset[str]) -> Form:
    """The form without the arguments that mention an absent input, so that defaults apply."""

    def is_given(term: Term) -> bool:
        return absent.isdisjoint(names_in(term))

    positional = [term for term in form.positional if is_given(term)]
    if absent & {form.receiver, form.result} or positional != list(
        form.positional[: len(positional)]
    ):
        raise ValueError(
            f"`{form.text}` cannot leave out {', '.join(sorted(absent))}; give a value, or pass "
            "the arguments from there on by keyword"
        )
    keywords = {key: term for key, term in form.keywords.items() if is_given(term)}
    return dataclasses.replace(form, positional=positional, keywords=keywords)
