"""The type that the docs say an API returns, as far as its first words tell."""

import re

_KINDS = {
    "tensor": r"(?:Dense|Sparse(?:Coo|Csr)?|COO|CSR|Long|Bool|Int|Float)?Tensor|Variable|ndarray"
    r"|张量",
    "tuple": r"(?:named ?)?tuple|元组",
    "list": r"list|列表",
    "dict": r"(?:Ordered)?dict(?:ionary)?|字典",
    "bool": r"bool(?:ean)?|布尔值?",
    "int": r"int(?:eger)?|整数",
    "float": r"float|浮点数",
    "str": r"str(?:ing)?|字符串",
    "None": r"None|无",
}
_ANY_KIND = "|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items())
_WORD = re.compile(rf"(?<![A-Za-z_])(?:{_ANY_KIND})(?![A-Za-z_\d])", re.IGNORECASE)
_MARKUP = re.compile(r":[a-z]{2,8}:(?=`)|[`*~]|\b(?:[a-z]{2,12}\.){1,3}(?=Tensor|ndarray)")
_QUOTED = re.compile(r"""(['"])\w{1,20}\1""")  # a value, as in "if reduction is 'none'"
_EXAMPLE = re.compile(r"(?m)^\*{0,2}(?:Examples?|(?:代码)?示例)[ \d*:：]{0,8}$")
_LEAD = r"(?:- )?(?:\w{1,40} ?[(（] ?)??(?:an? |the |返回|一个|输出){0,2} ?(?:\w-D |多维 ?)?"
# The type stands alone, before punctuation. In "bool Tensor" or "Tensor列表" it is only a part.
_STATED = re.compile(
    rf"{_LEAD}(?:{_ANY_KIND})(?= ?(?:$|[,，.。:：;；()（）\[\n]|[-–] )| (?:of|with) )",
    re.IGNORECASE,
)
_SEVERAL = re.compile(
    r"(?i)\b(?:or|if|when|otherwise|union|optional|tuple|list|two|three|pair|tensors)\b|\|"
    r"|或|如果|若|否则|当|时|元组|列表|[^一每各这那整单\s] ?个|tuple|list"
)
_ENDS_IN_TENSOR = re.compile(
    r"(?i)[^，。,\n]{0,60}(?:Tensor|张量) ?(?:$|[，。,\n])"
    r"|(?:[\w-]{1,20} ){1,3}tensor(?:\.| (?:with|of|that|which|whose|has|containing)\b)"
)
_ALTERNATIVE = re.compile(r"(?i)\b(?:or|if|when|otherwise)\b|\||或|如果|若|否则|当[^前]|时")
_PART = re.compile(rf"(?i)- (?:{_ANY_KIND}) [A-Za-z_]\w{{0,40}} ?[,，:：]")
_CHOICE = re.compile(rf"(?i)(?:{_ANY_KIND})(?![A-Za-z_])(?: ?[(\[][^|\n]{{0,60}}?[)\]]+)?")
_OR = re.compile(r" ?(?:\||or |或者?) ?")
_OUTPUT = re.compile(r"(?m)^(?:- (?!If |如果|若)|\w{1,40} ?[(（:：])")


def stated_return(text: str) -> str | None:
    """One of "tensor", "tuple", "list", "dict", "bool", "int", "float", "str" and "None".

    There is no answer where the text names several outputs, or types that depend on an argument.
    """
    text = _plain(text)
    if match := _STATED.match(text):
        kind = match.lastgroup
    elif match := _ENDS_IN_TENSOR.match(text):
        kind = None if _SEVERAL.search(match[0]) or len(kinds_in(match[0])) > 1 else "tensor"
    else:
        return None
    rest = text[match.end() :]
    if kind in ("tuple", "list", "dict"):
        outer = re.sub(r"^ ?[(\[（][^\n]{0,200}?[)\]）]+", "", rest)
        is_one_of = re.match(r"(?: of \w+)?,? ?(?:or\b|\||或)", outer)
        return None if is_one_of or (text.startswith("- ") and _OUTPUT.search(rest)) else kind
    # A second paragraph or item that starts like a type or a name is a second output.
    later = [line for line in rest.split("\n")[1:] if line[:1].strip()]
    repeats = [line for line in later if _WORD.fullmatch(line) and kinds_in(line) == {kind}]
    if any(_OUTPUT.match(line) or _STATED.match(line) for line in later if line not in repeats):
        return None
    others = kinds_in(rest) - {kind}
    has_scalar = re.search(r"(?i)scalar|number|标量", rest)
    if re.match(r"[ ,，]{0,2}(?:[(（]s[)）]|\[]|(?:Tensor|Variable)[,，)）])", rest):
        return None  # "Tensor(s)", "Tensor[]", "(Tensor, Tensor)"
    if kind != "tensor" and re.match(r"[ ,，]{0,2}\[", rest):
        return None  # "int[2]"
    if (others & {"tuple", "list", "None"} or has_scalar) and _ALTERNATIVE.search(rest):
        return None
    return kind


def stated_choices(text: str) -> list[str | None]:
    """The types of a text that starts like "Tensor|list(Tensor)"; none if it starts otherwise."""
    text, kinds, at = _plain(text).removeprefix("- "), [], 0
    while match := _CHOICE.match(text, at):
        kinds.append(match.lastgroup)
        if not (more := _OR.match(text, match.end())):
            # In "Tensor或Tensor列表", the last word is only the start of a type.
            is_whole = re.match(r" ?(?:$|[,，.。:：;；\n])", text[match.end() :])
            return kinds if len(kinds) > 1 and is_whole else []
        at = more.end()
    return []


def stated_parts(text: str) -> list[str | None]:
    """The types of several outputs, where each is an item like "- Tensor U, ..."."""
    parts = [_PART.match(line) for line in _plain(text).split("\n") if line.startswith("- ")]
    return [part.lastgroup for part in parts if part] if len(parts) > 1 and all(parts) else []


def _plain(text: str) -> str:
    return _QUOTED.sub("''", _MARKUP.sub("", _EXAMPLE.split(text)[0])).strip()


def kinds_in(text: str) -> set[str | None]:
    """The types that a text names anywhere."""
    return {match.lastgroup for match in _WORD.finditer(text)}
