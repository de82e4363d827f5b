"""The calls that a page makes, and whether another API would take them."""

import ast
import re
import warnings
from dataclasses import dataclass

from harness.catalog.apis import Api

_MAX_CALL_CHARS = 3000
_PROMPT = re.compile(r"(?m)^[ \t]*(?:>>>|\.\.\.)(?= )")
_BRACKET = re.compile(r"""'[^'\n]*'|"[^"\n]*"|#.*|[()]""")


@dataclass(frozen=True)
class PageCall:
    positional: int = 0
    keywords: tuple[str, ...] = ()
    complete: bool = True  # it has no `...`, `*args` or `**kwargs`
    readable: bool = True


def call_at(text: str, offset: int) -> PageCall | None:
    """The call whose opening bracket is at an offset, if there is one."""
    if not text.startswith("(", offset):
        return None
    source, depth = _PROMPT.sub("", text[offset : offset + _MAX_CALL_CHARS]), 0
    for token in _BRACKET.finditer(source):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth == 0:
            return _parse(f"f{source[: token.end()]}")
    return PageCall(readable=False)


def _parse(source: str) -> PageCall:
    try:
        with warnings.catch_warnings(action="ignore"):
            call = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return PageCall(readable=False)
    if not isinstance(call, ast.Call):
        return PageCall(readable=False)
    plain = [a for a in call.args if not isinstance(a, ast.Starred) and ast.unparse(a) != "..."]
    keywords = tuple(keyword.arg for keyword in call.keywords if keyword.arg)
    complete = len(plain) + len(keywords) == len(call.args) + len(call.keywords)
    return PageCall(len(plain), keywords, complete)


def misfit(call: PageCall, api: Api, strict: bool = True) -> str | None:
    """Why an API would not take a call. If `strict`, what cannot be told counts against it."""
    if not api.callable:
        return f"{api.name} cannot be called"
    if not call.readable:
        return "the call's arguments cannot be read" if strict else None
    known = {*api.parameter_names, *api.parameter_aliases}
    is_open = api.parameters is None or any(p.kind == "**" for p in api.parameters)
    if (unknown := [k for k in call.keywords if k not in known]) and (strict or not is_open):
        return f"{api.name} has no parameter `{unknown[0]}`"
    if api.parameters is None:
        return None
    by_position = [p.name for p in api.parameters if p.kind in ("positional", "either")]
    if call.positional > len(by_position) and all(p.kind != "*" for p in api.parameters):
        return f"{api.name} takes fewer arguments"
    filled = by_position[: call.positional]
    if twice := [name for name in filled if name in call.keywords]:
        return f"{api.name} would get `{twice[0]}` twice"
    required = [p.name for p in api.parameters if p.default is None and p.kind not in ("*", "**")]
    missing = [name for name in required if name not in (*filled, *call.keywords)]
    by_alias = set(call.keywords) - {p.name for p in api.parameters}
    if call.complete and len(missing) > len(by_alias):
        return f"{api.name} also needs `{missing[0]}`"
    return None
