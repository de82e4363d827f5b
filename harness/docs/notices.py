"""What the docs say about versions: changes to come, and when something was added or changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.docs.model import ApiDoc, Line, join_lines

Version = tuple[int, ...]

_NUMBER = r"(?<![\d.])(?P<version>\d{1,4}\.\d{1,4}(?:\.\d{1,4})?)(?!\.?\d)"
_PRODUCT = r"(?P<product>[A-Za-z]{2,20})"
# A number counts only where a word marks it as a version, or names the product that it is of.
_ENGLISH = rf"(?:the )?(?:{_PRODUCT} ?)??(?P<marker>(?:versions?|release) v?|v)?`{{0,2}}{_NUMBER}"
_ENGLISH += r"`{0,2}(?P<suffix> (?:version|release))?"
_CHINESE = rf"(?:{_PRODUCT} ?)??(?P<marker>版本 ?v?|v)?{_NUMBER} ?(?P<suffix>版本?)?"
_CHANGES = (
    r"(?:will|is going to|are going to|scheduled to|planned to) (?:\w+ ){0,2}?"
    r"(?:removed?|deleted?|dropped|renamed?|changed?|deprecated|replaced|added|adjusted|reshaped"
    r"|moved?|swapped|aligned|become|undergo|no longer|supported|default|have default|raise)\b"
)
# Text that holds no other date, and so leaves the verb to this version.
_BETWEEN = r"(?:(?!\. |\bfuture\b|\bsince\b|\b(?:was|is|been|are) deprecated|\d\.\d+\.\d).)"
_WILL = r"(?:将(?!来)|会|计划)"
_CHANGES_ZH = (
    r"(?:移除|删除|废弃|弃用|更名|改名|重命名|变更|更改|修改|调整|改为|变为|改变"
    r"|不再|新增|替换|变化)"
)
_BETWEEN_ZH = r"(?:(?!未来|将来|后续|以后的|之后的|已|[。；]|\d\.\d+ ?版).)"
_AFTER_ZH = r"(?P<after>之后|以后|后)?"
_NOTICES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_CHANGES}{_BETWEEN}{{0,60}}? (?:(?P<after>after)|in|from|as of|with) {_ENGLISH}",
        rf"\b(?:(?P<after>after)|starting (?:from|in|with)|(?:^|(?<=[.:-] ))in) {_ENGLISH}"
        rf"{_BETWEEN}{{0,200}}?{_CHANGES}",
        rf"\b(?:change|removal)s? (?P<after>after) {_ENGLISH}",
        rf"{_WILL}[在于从自]? ?{_CHINESE}{_AFTER_ZH}{_BETWEEN_ZH}{{0,30}}?{_CHANGES_ZH}",
        rf"{_CHINESE}{_AFTER_ZH}(?:(?!废弃|弃用){_BETWEEN_ZH}){{0,80}}?{_WILL}"
        rf"{_BETWEEN_ZH}{{0,30}}?{_CHANGES_ZH}",
    )
]
_HAS_NUMBER = re.compile(_NUMBER)
_ALREADY = re.compile(r"(?i)(?:deprecated|added|changed|removed|introduced) $")
_REMOVES_API = re.compile(
    r"(?i)(?:\b(?:this|the) (?:interface|api|function|class|method|operator)|^\W*`[\w.]+\.\w+`)"
    r" (?:is deprecated[^,]{0,40} and )?will be (?:deprecated and )?removed"
    r"|[该此本个](?:接口| ?API ?|函数|类|方法|算子)[将会计][^，。]{0,30}(?:移除|删除)"
)
_SINCE = re.compile(
    r"(?i)(?:version(?:added|changed):: ?|\b(?:new|added|changed) in (?:version |v)?"
    rf"|\b(?:available|supported) since (?:version |v)?){_NUMBER}"
)


@dataclass(frozen=True)
class Notice:
    """An announcement of a change that is to come in a version, or after it."""

    version: str
    after: bool
    removes_api: bool
    line: int
    text: str

    def is_due(self, version: Version) -> bool:
        """Whether a version should have the change. A patch release is not "after" its minor."""
        named = parse_version(self.version)
        return version[:2] > named[:2] if self.after else (*version, 0)[:3] >= named


def parse_version(text: str) -> Version:
    """The leading numbers of a version, such as (2, 13, 0) of `2.13.0+cpu`."""
    numbers = re.match(r"\d{1,9}(?:\.\d{1,9}){0,2}", text)
    return tuple(map(int, numbers[0].split("."))) if numbers else ()


def find_notices(doc: ApiDoc, framework: str) -> Iterator[Notice]:
    """The notices outside the examples, one for each paragraph that has any."""
    for lines in _paragraphs(doc):
        text = " ".join(line.text for line in lines)
        if not _HAS_NUMBER.search(text):
            continue
        for match in (match for rule in _NOTICES for match in rule.finditer(text)):
            if _is_of(match, framework) and not _ALREADY.search(text[: match.start()][-20:]):
                at = next(n for n, line in enumerate(lines) if match["version"] in line.text)
                quoted = join_lines(lines[max(at - 2, 0) : at + 4])
                removes = bool(_REMOVES_API.search(text))
                yield Notice(
                    match["version"], bool(match["after"]), removes, lines[at].number, quoted
                )
                break


def _is_of(match: re.Match[str], framework: str) -> bool:
    """Whether the number is a version of the framework, and not of Python or CUDA."""
    if match["product"]:
        return framework.lower() in match["product"].lower()
    product = re.search(r"(?:[A-Za-z]\w*|驱动|协议) ?的? ?$", match.string[: match.start()][-30:])
    foreign = product and not match[0][:1].isalpha() and framework not in product[0].lower()
    return bool(match["marker"] or match["suffix"]) and not foreign


def _paragraphs(doc: ApiDoc) -> Iterator[list[Line]]:
    """The paragraphs and list items outside the examples. A directive's line starts one."""
    code = {line.number for section in doc.examples for line in section}
    starts = {entry.line for entry in (*doc.args, *doc.raises)}
    lines: list[Line] = []
    for line in doc.lines:
        if lines and (not line.text or line.number in starts or line.text[:2] in ("- ", "..")):
            yield lines
            lines = []
        if line.text and line.number not in code:
            lines.append(line)
    yield lines


def last_changed(text: str) -> str | None:
    """The latest version that a note such as `versionadded` names in the text."""
    return max(
        (match["version"] for match in _SINCE.finditer(text)), key=parse_version, default=None
    )
