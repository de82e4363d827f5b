"""Finds the sections of an API's text, in any of the layouts that the frameworks use."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.docs.model import Line

_TITLES = {
    "args": "args|arg|arguments|parameters|other parameters|keyword args|keyword arguments"
    "|参数|关键字参数|其他参数",
    "inputs": "inputs|输入",
    "returns": "returns|return|outputs|yields|返回|返回值|返回类型|输出",
    "raises": "raises|异常|抛出异常",
    "notes": "note|notes|warning|warnings|注意|注解|警告|说明",
    "examples": "example|examples|code example|code examples|代码示例|示例代码|样例|示例",
    "platforms": "supported platforms|支持平台",
    "links": "see also|references|tutorial examples|教程样例",
}
_KINDS = {title: kind for kind, titles in _TITLES.items() for title in titles.split("|")}
_COLON_TITLE = re.compile(
    r"(?:\*\*)?([^\W\d][\w ]{0,24}?)(?:\*\*)? ?(?:::?(?![a-z:]{1,12}`)|：)(?:\*\*)? *(.*)"
)
_MAIN_TITLES = {"Returns:", "Raises:", "Examples:"}
_BOLD_TITLE = re.compile(r"\*\*([\w ]{1,24})\*\*")
_OTHER_TITLE = re.compile(r"\*\*[^*a-z]{1,24}\*\*[:：]?|[^\x00-\x7f]{1,12}[:：]")
_NUMBERING = re.compile(r" ?\d{1,2}$")
_UNDERLINE = re.compile(r"([-=:'\"~^+*#`.>])\1{2,}")
_DIRECTIVE = re.compile(r"\.\. +([\w:-]+?) ?::(?: +(.*))?")
_NOTE_DIRECTIVES = {"note", "warning", "attention", "caution", "important"}
_OVERLOAD_DIRECTIVES = {"function", "method", "py:function", "py:method"}


class Section(NamedTuple):
    kind: str  # a key of _TITLES, "summary" or "overload"
    lines: list[Line]
    underlined: bool = False


class _Title(NamedTuple):
    kind: str
    rest: str  # text on the title's own line
    style: str  # "colon", "bold", "underline" or "directive"


def is_underlined(lines: list[Line], at: int) -> bool:
    """Whether the line is a title with a rule below it."""
    if at + 1 >= len(lines) or not lines[at].text:
        return False
    title, rule = lines[at], lines[at + 1]
    return (
        rule.indent == title.indent
        and rule.text not in ("...", ">>>", '"""', "'''", "```")
        and bool(_UNDERLINE.fullmatch(rule.text))
        and not _UNDERLINE.fullmatch(title.text)
    )


def directive(line: Line) -> tuple[str, str] | None:
    """The name and argument of a `.. name:: argument` line."""
    match = _DIRECTIVE.fullmatch(line.text) if line.text.startswith("..") else None
    return (match[1].lower(), match[2] or "") if match else None


def block_end(lines: list[Line], at: int) -> int:
    """The end of what is indented under the line."""
    end = at + 1
    while end < len(lines) and (not lines[end].text or lines[end].indent > lines[at].indent):
        end += 1
    return end


def split_sections(lines: list[Line]) -> Iterator[Section]:
    at = 0
    while at < len(lines):
        title = _title(lines, at)
        if title is None:
            # A formula or a listing may hold lines that look like titles.
            end = block_end(lines, at) if directive(lines[at]) else at + 1
            yield Section("summary", lines[at:end])
        elif title.kind == "overload":
            end = at + 1
            while end < len(lines) and lines[end].text and lines[end].indent > lines[at].indent:
                end += 1
            more = [line for line in lines[at + 1 : end] if not line.text.startswith(":")]
            yield Section("overload", [lines[at]._replace(text=title.rest), *more])
        else:
            start = at + (2 if title.style == "underline" else 1)
            end = _section_end(lines, at, start, title)
            body = lines[start:end]
            if title.rest:
                indent = next((line.indent for line in body if line.text), lines[at].indent)
                body = [Line(lines[at].number, indent, title.rest), *body]
            if title.kind == "summary":
                body = [lines[at], *body]
            yield Section(title.kind, body, title.style == "underline")
        at = end


def _kind(title: str) -> str | None:
    return _KINDS.get(_NUMBERING.sub("", title.strip().lower()))


def _title(lines: list[Line], at: int) -> _Title | None:
    text = lines[at].text
    if found := directive(lines[at]):
        name, argument = found
        if name in _OVERLOAD_DIRECTIVES:
            return _Title("overload", argument, "directive")
        if name == "seealso":
            return _Title("links", argument, "directive")
        return _Title("notes", argument, "directive") if name in _NOTE_DIRECTIVES else None
    if is_underlined(lines, at):
        return _Title(_kind(text.strip("*:：")) or "summary", "", "underline")
    if (match := _BOLD_TITLE.fullmatch(text)) and (kind := _kind(match[1])):
        return _Title(kind, "", "bold")
    # In lower case, "return:" is the end of a sentence or a parameter's name.
    if not text[:1].islower() and (match := _COLON_TITLE.fullmatch(text)):
        kind = _kind(match[1])
        return _Title(kind, match[2] or "", "colon") if kind else None
    return None


def _section_end(lines: list[Line], at: int, start: int, title: _Title) -> int:
    if title.style == "underline":
        return start if title.kind == "summary" else _next_title(lines, at, start, title)
    end = block_end(lines, at)
    if first := next((line for line in lines[start:end] if line.text), None):
        if title.kind != "args":
            return end
        # Authors indent the sections that follow as if they were parameters.
        level = (n for n in range(start, end) if lines[n].indent <= first.indent)
        return next((n for n in level if lines[n].text in _MAIN_TITLES), end)
    # The author did not indent the body.
    if title.rest or title.kind in ("notes", "links", "platforms"):
        end = start
        while end < len(lines) and lines[end].text and not _title(lines, end):
            end += 1
        return end
    return _next_title(lines, at, start, title)


def _next_title(lines: list[Line], at: int, start: int, title: _Title) -> int:
    for end in range(start, len(lines)):
        if lines[end].indent > lines[at].indent:
            continue
        if title.kind == "args" and _OTHER_TITLE.fullmatch(lines[end].text):
            return end
        if not (other := _title(lines, end)):
            continue
        # Under a ruled title, "Note: ..." or "Example: ..." is part of the running text.
        if title.style == "underline" and other.style == "colon" and title.kind != "args":
            continue
        aside = other.kind in ("notes", "examples") and other.style != "underline"
        if title.kind == "examples" and aside:
            continue
        return end
    return len(lines)
