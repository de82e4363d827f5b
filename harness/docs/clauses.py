"""The checkable promises in a documented API: dtypes, errors and platforms.

Each reader takes only what it understands in full. A sentence with a condition or an exception
that it cannot follow gives nothing, or a clause of kind "unread".
"""

import functools
import re
from dataclasses import dataclass

from harness.docs.model import ApiDoc, Entry

_DTYPE = re.compile(
    r"(?<![A-Za-z0-9_])(b?float16|float32|float64|u?int(?:8|16|32|64)|complex(?:64|128)|bool)_?"
    r"(?![A-Za-z0-9_])",
    re.IGNORECASE,
)
_MODULE = re.compile(r"\b[a-z]{2,12}\.(?=(?:b?float|u?int|complex)\d|bool)")
_PLATFORM = re.compile(r"(?<![A-Za-z])(Ascend|Atlas|[CGXN]PU|CUDA)(?![A-Za-z])", re.IGNORECASE)
_SENTENCE_END = re.compile(r"\.\s|[。;；]|\s-\s(?=[A-Z`])")
_HEDGE = re.compile(
    r"\b(?:not|except|unless|cannot|converted|cast|casted|promoted|default|defaults|otherwise"
    r"|output|result|returns?)\b|不支持|不能|不可|除|转换|默认|输出|返回",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:if|when|while|for|in case)\b|如果|若|当|时", re.IGNORECASE)
_LIST_GLUE = re.compile(r"(?:[\s,，、/|`'\"]|\b(?:or|and|nor)\b|或者?|和|以?及|与)*")


def dtype_names(text: str) -> list[str]:
    return list(dict.fromkeys(name.lower() for name in _DTYPE.findall(text)))


def platform_names(text: str) -> set[str]:
    same = {"cuda": "gpu", "atlas": "ascend"}
    return {same.get(name.lower(), name.lower()) for name in _PLATFORM.findall(text)}


def lists_device(doc: ApiDoc, device: str, section: int | None = None) -> bool | None:
    """Whether "Supported Platforms" names the device; None where the docs have no such list.

    Each overload has its own list, which holds for its own `section` of examples.
    """
    texts = doc.platforms
    if section is not None and len(texts) == len(doc.examples):
        texts = [texts[section]]
    lists = [names for text in texts if (names := platform_names(text))]
    return any(platform_names(device) & names for names in lists) if lists else None


@functools.lru_cache(maxsize=4096)
def listed_dtypes(entry: Entry, device: str = "cpu") -> list[str]:
    """The dtypes that a tensor parameter, or a `dtype` parameter, is said to take on a device."""
    names_a_dtype = entry.names == ("dtype",)
    if not names_a_dtype and entry.type and not re.search(r"Tensor|array", entry.type, re.I):
        return []
    found: list[str] = []
    for sentence in _SENTENCE_END.split(_MODULE.sub("", entry.description)):
        matches = list(_DTYPE.finditer(sentence))
        platforms = platform_names(sentence)
        if not matches or (platforms and not platforms & platform_names(device)):
            continue
        # Several of Paddle's lists start with "type if", a slip for "type is".
        lead = re.sub(r"\btype if\s+$", "type is ", sentence[: matches[0].start()])
        if names_a_dtype:
            lead = re.sub(r"(?i)output|result|returns?|输出|返回", "", lead)
        if _HEDGE.search(lead) or _CONDITION.search(lead) or len(platforms) > 1 + (":" in lead):
            continue
        run = _leading_run(sentence, matches)
        tail = sentence[run[-1].end() :]
        if re.match(r"[\s`'\"]*(?:[(（]|(?:is|are) not|if\b|when\b|only\b|for\b|时|不)", tail):
            continue
        # One dtype alone is as often a remark as a list.
        if len(run) > 1 or re.search(r"(?i)type|类型", lead[-40:]):
            found += [match[1].lower() for match in run]
    return list(dict.fromkeys(found))


def _leading_run(sentence: str, matches: list[re.Match[str]]) -> list[re.Match[str]]:
    run = matches[:1]
    for match in matches[1:]:
        if not _LIST_GLUE.fullmatch(sentence, run[-1].end(), match.start()):
            break
        run.append(match)
    return run


@dataclass(frozen=True)
class ErrorClause:
    """One condition under which the docs promise an error.

    kind            the parameters...
    "type"          are none of the Python types in `values` ("tensor", "int", "str", ...)
    "dtype-not-in"  have none of the dtypes in `values`
    "dtype-in"      have one of the dtypes in `values`
    "rank-not-in"   have none of the ranks in `values`
    "equals"        equal the number in `values`, or lie past a bound of which it is an instance
    "unread"        meet a condition that only a person can turn into a case
    """

    error: str
    kind: str
    parameters: tuple[str, ...]
    values: tuple[str | int, ...]
    entry: Entry


_JOINER = r"(?: ?,? or | ?,? and | ?, ?| ?[、，或和] ?| ?或者 ?)"
_SUBJECTS = rf"(?P<subjects>`\w+`(?:{_JOINER}(?:the )?`\w+`){{0,8}})"
_LEAD = r"(?:if |when |如果 ?|若 ?|当 ?)?(?:the )?(?:(?:input|argument|parameter) |输入 ?|参数 ?)?"
_IS_NOT = r"(?: (?:is|are) (?:not|neither)| ?(?:既不是|不是|不为|非))"
_DTYPE_OF = r"(?:dtypes?|data ?types?) of (?:the )?(?:input )?"
_TYPE_OF = r"(?:(?:data ?|d|type/d)?type of (?:the )?)"
_TYPES = {
    **dict.fromkeys(("tensor", "tensors", "张量"), "tensor"),
    **dict.fromkeys(("int", "integer", "整数", "整型"), "int"),
    **dict.fromkeys(("float", "浮点数"), "float"),
    **dict.fromkeys(("bool", "boolean", "布尔值", "bool值"), "bool"),
    **dict.fromkeys(("str", "string", "字符串"), "str"),
    **dict.fromkeys(("number", "scalar"), "number"),
    **{name: name for name in ("tuple", "list", "none")},
}
_FILLER = re.compile(
    r"[,，、/:：\[\]()`]|也不是|或者?|和|类型|之一"
    r"|\b(?:an?|or|nor|one|of|in|the|followings?|d?types?|union)\b"
)
_RULES = [
    (kind, re.compile(f"{_LEAD}{pattern}", re.IGNORECASE))
    for kind, pattern in (
        ("dtype-not-in", f"{_DTYPE_OF}{_SUBJECTS}{_IS_NOT}(?P<rest>.+)"),
        ("dtype-not-in", f"{_SUBJECTS}(?:'s)? ?的? ?(?:dtype|数据类型){_IS_NOT}(?P<rest>.+)"),
        ("dtype-not-in", f"{_SUBJECTS}{_IS_NOT}(?: (?:a )?tensor (?:of|with))?(?P<rest>.+)"),
        ("dtype-in", f"{_DTYPE_OF}{_SUBJECTS} is (?P<rest>.+)"),
        ("dtype-in", f"{_SUBJECTS} ?的? ?(?:d?type is |数据类型[是为])(?P<rest>.+)"),
        ("type", f"{_TYPE_OF}?{_SUBJECTS}(?: type| ?的类型)?{_IS_NOT}(?P<rest>.+)"),
        ("rank-not-in", rf"{_SUBJECTS}{_IS_NOT} ?(?:an? )?(?P<rest>\d(?:-?D| ?维).*?) ?tensor"),
        ("rank-not-in", rf"{_SUBJECTS} ?是非 ?(?P<rest>\d ?维) ?tensor"),
        (
            "rank-not-in",
            f"(?:rank|dimension|length of shape) of {_SUBJECTS}{_IS_NOT}(?: equal to)?(?P<rest>.+)",
        ),
        ("below", rf"{_SUBJECTS}(?: is less than | ?小于 ?)(?P<rest>-?\d{{1,6}})"),
        ("equals", rf"{_SUBJECTS}(?: is equal to | is | ?等于 ?)(?P<rest>-?\d{{1,6}})"),
    )
]
_MAX_CLAUSE_CHARS = 400


def error_clauses(doc: ApiDoc) -> list[ErrorClause]:
    """One clause for each item under "Raises"."""
    return [_clause(doc, entry) for entry in doc.raises]


def _clause(doc: ApiDoc, entry: Entry) -> ErrorClause:
    error = entry.names[0].rpartition(".")[2]
    text = _MODULE.sub("", entry.description).replace("``", "`").replace(":attr:", "")
    text = text.replace(" (if given)", "").replace("number.Number", "number").rstrip(" .。")
    for kind, rule in _RULES if len(text) <= _MAX_CLAUSE_CHARS else ():
        if (match := rule.fullmatch(text)) and (values := _values(kind, match["rest"])):
            subjects = tuple(re.findall(r"`(\w+)`", match["subjects"]))
            if values == ("bool",) and kind == "dtype-not-in" and not _is_tensor(doc, subjects[0]):
                continue  # Python's bool
            if len(subjects) > 1 and re.search(" and |和", match["subjects"]):
                break  # "a and b are not": each, or both at once?
            return ErrorClause(
                error, "equals" if kind == "below" else kind, subjects, values, entry
            )
    return ErrorClause(error, "unread", tuple(re.findall(r"`(\w+)`", text)), (), entry)


def _is_tensor(doc: ApiDoc, name: str) -> bool:
    return name == "self" or any(name in e.names and "Tensor" in e.type for e in doc.args)


def _values(kind: str, rest: str) -> tuple[str | int, ...]:
    """What the end of a clause lists; empty if it says anything more."""
    if kind in ("below", "equals"):
        return (int(rest) - (kind == "below"),)
    if kind == "rank-not-in":
        rest = re.sub(r"(?<=\d)(?:-?[Dd]| ?维)", " ", rest)
    words = _FILLER.sub(" ", rest.lower()).split()
    if kind == "rank-not-in":
        return tuple(map(int, words)) if all(word.isdecimal() for word in words) else ()
    if kind == "type":
        return tuple(_TYPES[word] for word in words) if set(words) <= _TYPES.keys() else ()
    return tuple(dtype_names(rest)) if all(map(_DTYPE.fullmatch, words)) else ()
