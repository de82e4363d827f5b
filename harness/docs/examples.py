"""Splits a doc example into statements, each with the output shown for it and its remarks.

The standard doctest parser refuses what the frameworks write: `>>>` before a continuation line,
no prompt at all on one, and blank lines inside an array.
"""

import ast
import re
import textwrap
import warnings
from dataclasses import dataclass, field, replace

from harness.docs.model import ApiDoc, Line, Problem
from harness.docs.sections import block_end, directive

_DIRECTIVE = re.compile(r"#\s*x?doctest:\s*([-+])(SKIP|REQUIRES|IGNORE_WANT)\b(?:\((.*)\))?")
_STRING_OR_COMMENT = re.compile(r"""'[^'\n]{0,500}'|"[^"\n]{0,500}"|(#.*)""")
_PYTHON = {"python", "python3", "py", "pycon", "ipython3", "ipython"}


@dataclass(frozen=True)
class Statement:
    source: str
    line: int
    shown: str = ""  # the output printed under it, which may be that of earlier statements too
    remarks: str = ""  # its own comments, and the comments and prose that introduce it
    directives: tuple[tuple[str, str], ...] = ()  # in force here, e.g. ("SKIP", "'slow'")


@dataclass
class Example:
    section: int = 0  # which of the doc's "Examples" sections holds it
    statements: list[Statement] = field(default_factory=list)
    problem: Problem | None = None  # where it stops being Python; `statements` end there


def is_python(language: str) -> bool:
    return language.lower() in _PYTHON


def parse_examples(doc: ApiDoc) -> list[Example]:
    """One example for each "Examples" section, and for each listing there that starts afresh."""
    examples = [
        _Reader(section).read(_with_prompts(listing))
        for section, lines in enumerate(doc.examples)
        for listing in _split_listings(lines)
    ]
    return [example for example in examples if example.statements or example.problem]


def _split_listings(lines: list[Line]) -> list[list[Line]]:
    """Split a section of examples before each listing that begins with an import.

    Such a listing does not build on the one before it.
    """
    starts, opened = [0], None
    for at, line in enumerate(lines):
        code = line.text.removeprefix(">>>").strip()
        if directive(line):
            opened = at
        elif opened is not None and code and code[0] not in "#:":
            starts += [opened] if code.startswith(("import ", "from ")) else []
            opened = None
    return [lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _with_prompts(lines: list[Line]) -> list[Line]:
    """Gives prompts to the listings of a section that has none."""
    if any(line.text.startswith(">>>") for line in lines):
        return lines
    prompted: list[Line] = []
    at = 0
    while at < len(lines):
        name, language = directive(lines[at]) or ("", "")
        end = at + 1
        if name in ("code-block", "code") and is_python(language):
            end = block_end(lines, at)
            code = [line for line in lines[at + 1 : end] if line.text and line.text[0] != ":"]
            for line in code:
                text = ">>> " + " " * (line.indent - code[0].indent) + line.text
                prompted.append(line._replace(text=text))
            prompted.append(Line(0, 0, ""))
        at = end
    return prompted


def _open_brackets(text: str) -> int:
    code = _STRING_OR_COMMENT.sub("", text)
    return sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))


def _comment(text: str) -> str:
    return "".join(_STRING_OR_COMMENT.findall(text))


class _Reader:
    def __init__(self, section: int) -> None:
        self.example = Example(section)
        self.directives: dict[str, str] = {}
        self.remarks: list[str] = []
        self.remarks_used = False

    def read(self, lines: list[Line]) -> Example:
        at = 0
        while at < len(lines) and not self.example.problem:
            if lines[at].text.startswith(">>>"):
                source, at = _take_source(lines, at)
                shown, at = _take_output(lines, at)
                self._add(source, shown)
                continue
            if directive(lines[at]):
                self.directives.clear()  # a new listing
            elif lines[at].text:
                self._remark(lines[at].text)
            at += 1
        return self.example

    def _remark(self, text: str) -> None:
        if self.remarks_used:
            self.remarks, self.remarks_used = [], False
        self.remarks = [*self.remarks[-9:], text]

    def _add(self, source: list[Line], shown: str) -> None:
        code = textwrap.dedent("\n".join(line.text for line in source)).split("\n")
        try:
            with warnings.catch_warnings(action="ignore"):
                body = ast.parse("\n".join(code)).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            at = min(getattr(error, "lineno", None) or 1, len(source)) - 1
            reason = getattr(error, "msg", "nested too deeply")
            self.example.problem = Problem(source[at].number, f"not valid Python: {reason}")
            return
        statements = self.example.statements
        done = 0
        for node in body:
            first = min(n.lineno for n in [node, *getattr(node, "decorator_list", [])]) - 1
            end = node.end_lineno or node.lineno
            if end <= done:
                continue  # after a semicolon, so already taken
            first = max(first, done)
            self._read_comments(code[done:first])
            own = " ".join(filter(None, map(_comment, code[first:end])))
            inline = {name: why for sign, name, why in _DIRECTIVE.findall(own) if sign == "+"}
            statements.append(
                Statement(
                    "\n".join(code[first:end]),
                    source[first].number,
                    remarks=" ".join([*self.remarks, own]).strip(),
                    directives=tuple({**self.directives, **inline}.items()),
                )
            )
            self.remarks_used, done = True, end
        self._read_comments(code[done:])
        if shown and statements and not statements[-1].shown:
            last = statements[-1]
            # A directive between a statement and its output is about that output.
            directives = tuple({**dict(last.directives), **self.directives}.items())
            statements[-1] = replace(last, shown=shown, directives=directives)

    def _read_comments(self, code: list[str]) -> None:
        for text in filter(str.strip, code):
            if not (found := _DIRECTIVE.search(text)):
                self._remark(text.strip())
            elif found[1] == "+":
                self.directives[found[2]] = found[3] or ""
            else:
                self.directives.pop(found[2], None)


def _take_source(lines: list[Line], at: int) -> tuple[list[Line], int]:
    source: list[Line] = []
    depth = 0
    while at < len(lines):
        line = lines[at]
        if line.text.startswith((">>>", "... ")) or (line.text == "..." and source):
            text = line.text[3:].removeprefix(" ")
        elif depth > 0 and line.text:
            text = line.text
        else:
            break
        source.append(line._replace(text=text))
        depth += _open_brackets(text)
        at += 1
    return source, at


def _take_output(lines: list[Line], at: int) -> tuple[str, int]:
    shown: list[str] = []
    depth = 0
    while at < len(lines) and not lines[at].text.startswith(">>>") and not directive(lines[at]):
        text = lines[at].text
        if not text and depth <= 0:
            break
        shown.append("" if text == "<BLANKLINE>" else text)
        depth += _open_brackets(text)
        at += 1
    return "\n".join(shown).strip(), at
