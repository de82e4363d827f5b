"""What the docs say about parameters: their names, order, aliases and defaults."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from harness.docs.model import ApiDoc, Entry

POSITIONAL = ("positional", "either")  # the kinds of parameter that have a position

_PLAIN_PUNCTUATION = str.maketrans("，（）‘’“”＝", ",()''\"\"=")
_PARAMETER = re.compile(r"(\*{0,2})([A-Za-z_]\w*)\s*(?::[^=]*)?(?:=(.*))?", re.DOTALL)
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_MAX_LITERAL_CHARS = 200
_SAYS_DEFAULT = re.compile(
    r"(?:\b[Dd]efaults?(?: value)?(?: ?:| is:?| to\b|(?= ``))|"
    r"默认值?(?:[为是] ?[:：]?| ?[:：]|(?= ?(?:[-\d`]|True|False|None))))\s*"
)
_DEFAULT_VALUE = re.compile(
    r"(?::(?:attr|code|obj):)?(``[^`]{1,80}``|`[^`]{1,80}`|'[^']{0,80}'|\"[^\"]{0,80}\""
    r"|\[[^\]]{0,80}\]|\([^)]{0,80}\)|[-+]?[\d.]{0,20}\d(?:[eE][-+]?\d+)?(?: ?/ ?[\d.]{0,9}\d)?"
    r"|[A-Za-z_]\w{0,40})"
    # Anything else after the value may qualify it: "0 for vectors", "1 - p".
    r"(?= ?(?:$|\.(?:\s|$)|[。;；)]|,(?! ?(?:\d|if\b|when\b|unless\b|for\b|or\b))))"
)
_ALIASES = (
    re.compile(r"``(\w+)`` can be used as an alias"),
    re.compile(r"(?:\b[Aa]lias|别名) ?[:：] ?`{1,2}(\w+)`"),
)
_WITHDRAWN = re.compile(
    r"\b(?:was|been|is|were) removed\b|no longer|已(?:被|经)?(?:移除|删除|废弃)"
)


@dataclass(frozen=True)
class Literal:
    """A value written in the docs. A bare word may be a string, or may be a description."""

    value: Any
    bare: bool = False


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str  # "positional", "either", "keyword", "*" or "**"
    default: str | None = None  # as written


def parse_signature(text: str) -> list[Parameter] | None:
    """The parameters of a documented signature.

    None for a signature in a notation other than Python's, such as `f([start,] stop)`.
    """
    pieces = _split_arguments(text.translate(_PLAIN_PUNCTUATION).replace("\\", ""))
    if pieces is None:
        return None
    parameters: list[Parameter] = []
    kind = "either"
    for piece in filter(None, pieces):
        if piece == "/":
            parameters = [Parameter(p.name, "positional", p.default) for p in parameters]
        elif piece == "*":
            kind = "keyword"
        elif match := _PARAMETER.fullmatch(piece):
            stars, name, default = match.groups()
            parameters.append(Parameter(name, stars or kind, default and default.strip()))
            kind = "keyword" if stars else kind
        else:
            return None
    return parameters


def _split_arguments(text: str) -> list[str] | None:
    if "(" not in text:
        return None
    start = text.index("(") + 1
    pieces, depth, quote = [], 0, ""
    for position in range(start, len(text)):
        char = text[position]
        if quote or char in "'\"":
            quote = "" if char == quote else quote or char
        elif depth == 0 and char in ",)":
            pieces.append(text[start:position].strip())
            start = position + 1
            if char == ")":
                return pieces
        else:
            depth += (char in "([{") - (char in ")]}")
    return None


def parse_literal(text: str) -> Literal | None:
    """A Python literal, arithmetic on numbers, or a bare word. Nothing is evaluated."""
    text = text.translate(_PLAIN_PUNCTUATION).strip("` ")
    if len(text) > _MAX_LITERAL_CHARS:
        return None
    if text.lower() in ("true", "false", "none"):
        text = text.capitalize()
    try:
        node = ast.parse(text, mode="eval").body
        if isinstance(node, ast.Name):
            return Literal(node.id, bare=True)
        value = _value(node)
    except (SyntaxError, ValueError, TypeError, ArithmeticError, RecursionError):
        return None
    return Literal(value) if _is_plain(value) else None


def _value(node: ast.expr) -> Any:
    if isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        return _ARITHMETIC[type(node.op)](float(_value(node.left)), float(_value(node.right)))
    return ast.literal_eval(node)


def _is_plain(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, bool | int | float | str)


def stated_default(entry: Entry) -> Literal | None:
    """The default that a parameter's description gives, if it gives just one and no condition."""
    text = f"{entry.type}. {entry.description}".translate(_PLAIN_PUNCTUATION)
    mentions = list(_SAYS_DEFAULT.finditer(text))
    if len(mentions) != 1 or len(entry.names) != 1:
        return None
    before = re.split(r"\. |[。;；]", text[: mentions[0].start()])[-1]
    if _is_condition(before):
        return None
    match = _DEFAULT_VALUE.match(text, mentions[0].end())
    literal = parse_literal(match[1].replace("`", "")) if match else None
    # A word given for a tensor is the default of its layout or dtype.
    of_tensor = literal and isinstance(literal.value, str) and entry.type.strip() == "Tensor"
    # A number or a word given for a dict is the default of one of its keys.
    of_key = literal and literal.value is not None and entry.type.strip().lower() == "dict"
    return None if of_tensor or of_key else literal


def _is_condition(before: str) -> bool:
    """Whether the start of a sentence limits the default that follows it."""
    if before.isascii():
        return bool(re.search(r"\b(?:[Ii]f|[Ww]hen|[Ff]or|[Ii]n)\b", before))
    # Chinese joins whole statements with commas, so only the last two clauses bear on it.
    *_, previous, own = ["", *before.split(",")]
    leads_in = (
        re.search(r"如果|如未|若|^ ?(?:当|对于?|否则)|[时下中] ?$", previous)
        and "则" not in previous
    )
    return bool(leads_in or re.search(r"[时下中则]|如果|若", own))


def same_default(documented: Any, real: Any) -> bool:
    """Whether a reader would take them for one value: 'True' and True, (1, 1) and [1, 1]."""
    if isinstance(documented, list | tuple) and isinstance(real, list | tuple):
        return len(documented) == len(real) and all(map(same_default, documented, real))
    if isinstance(documented, list | tuple) != isinstance(real, list | tuple):
        # A scalar often stands for the same size on every axis.
        many, one = (
            (documented, real) if isinstance(documented, list | tuple) else (real, documented)
        )
        return bool(many) and all(same_default(item, one) for item in many)
    if isinstance(documented, int | float) and isinstance(real, int | float):
        # 1.33 may stand for 4 / 3.
        return documented in (real, *(float(f"{real:.{digits}g}") for digits in range(3, 9)))
    return str(documented).lower() == str(real).lower()


def stated_aliases(doc: ApiDoc) -> dict[str, int]:
    """Other names that the prose gives to parameters, each with its line."""
    texts = [(doc.notes, doc.line), *((entry.description, entry.line) for entry in doc.args)]
    return {name: line for text, line in texts for rule in _ALIASES for name in rule.findall(text)}


def is_withdrawn(entry: Entry) -> bool:
    """Whether the entry is there only to say that the parameter is gone."""
    return bool(_WITHDRAWN.search(entry.description))


def write_signature(name: str, parameters: Sequence[Parameter]) -> str:
    """A signature as Python writes it, without annotations."""
    pieces = []
    previous = ""
    for parameter in parameters:
        kind = parameter.kind
        if previous == "positional" != kind:
            pieces.append("/")
        if kind == "keyword" and previous not in ("keyword", "*"):
            pieces.append("*")
        stars = kind if kind in ("*", "**") else ""
        default = "" if parameter.default is None else f"={parameter.default}"
        pieces.append(f"{stars}{parameter.name}{default}")
        previous = kind
    if previous == "positional":
        pieces.append("/")
    return f"{name}({', '.join(pieces)})"
