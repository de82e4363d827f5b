"""What a method that takes `*args` may do with them, as far as its class tells."""

from __future__ import annotations

import ast
import contextlib
import inspect
import re
import textwrap
from typing import Any

from harness.model.observation import Inspected, Observation
from harness.worker.adapter import Adapter
from harness.worker.catalog.sandbox import isolate
from harness.worker.lookup import find


def names_within_reach(adapter: Adapter, methods: list[str]) -> Observation:
    """For each method that only hands its `*args` on to its own object, the names in its class.

    These are the parameters of all the class's methods, and the words of its docstring.
    """
    isolate()
    found = {}
    for name in methods:
        owner, _, member = name.rpartition(".")
        with contextlib.suppress(Exception):  # no source, so nothing is known
            home = find(adapter, owner)
            if inspect.isclass(home) and _forwards_to_self(getattr(home, member)):
                found[name] = sorted(_names_in(home))
    return Inspected(data=found)


def _forwards_to_self(method: Any) -> bool:
    function = ast.parse(textwrap.dedent(inspect.getsource(method))).body[0]
    assert isinstance(function, ast.FunctionDef)
    spreads = {arg.arg for arg in (function.args.vararg, function.args.kwarg) if arg}
    nodes = list(ast.walk(function))
    forwarded = {
        argument.value
        for call in nodes
        if isinstance(call, ast.Call) and re.fullmatch(r"self\.\w+", ast.unparse(call.func))
        for argument in [*call.args, *call.keywords]
        if isinstance(argument, ast.Starred) or getattr(argument, "arg", "") is None
        if isinstance(argument, (ast.Starred, ast.keyword))
    }
    uses = {node for node in nodes if isinstance(node, ast.Name) and node.id in spreads}
    return bool(uses) and uses <= forwarded


def _names_in(home: type) -> set[str]:
    names = set(re.findall(r"\w+", home.__doc__ or ""))
    for base in home.__mro__:
        for member in vars(base).values():
            function = getattr(member, "__func__", member)
            if inspect.isfunction(function):
                names.update(inspect.signature(function).parameters)
    return names
