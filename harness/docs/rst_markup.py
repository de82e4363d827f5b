"""Finds the targets, links and listings of reStructuredText.

docutils knows none of Sphinx's directives, and needs minutes for a large tree. This reads just the
structure that decides whether a line is markup, in one pass.
"""

import re

from harness.docs.directives import Directive
from harness.docs.model import Line
from harness.docs.references import Heading, Label, Markup

_MARKER = re.compile(r"(?:[-*+•]|\(?(?:\d{1,4}|#)[.)])(?: +|$)")
_FIELD = re.compile(r":[^:`\s][^:`]{0,100}:(?: |$)")
_RULE = re.compile(r"([!-/:-@\[-`{-~])\1*+")
_BORDER = re.compile(r"\+[-=+]{3,}\+|=+(?: +=+)+")
_TARGET = re.compile(r"\.\. +_(?:`([^`]{1,300})`|((?:\\.|[^\\]){1,300}?)) ?:(?: +(.*))?")
_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|]{1,200}\| +)?(\w[\w:+.-]{0,80}?) ?::(?: +(.*))?")
_ROLE = r"[A-Za-z][A-Za-z0-9:+_.-]{0,60}"
_INLINE = re.compile(
    r"\\."
    r"|``(?=\S).{1,1000}?(?<=\S)``"
    rf"|:(?P<role>{_ROLE}):`(?P<content>[^`]{{1,500}})`"
    r"|(?<!\w)_`(?P<target>[^`]{1,300})`"
    rf"|(?<![\w`])`(?P<text>[^`\s][^`]{{0,500}})(?<=\S)`(?::(?P<suffix>{_ROLE}):(?!`))?",
    re.DOTALL,
)


def read_rst(lines: list[Line], markup: Markup | None = None) -> Markup:
    """Read some lines, into `markup` where they are a part of a Markdown page."""
    reader = _Reader(lines, markup or Markup())
    at = 0
    while at < len(lines):
        at = reader.block(at) if lines[at].text else at + 1
    reader.mark(titled=True)  # what follows is in the page that includes this one
    return reader.markup


class _Reader:
    """Each method that takes `at` reads the block at that index, and returns the next index."""

    def __init__(self, lines: list[Line], markup: Markup) -> None:
        self.lines = list(lines)
        self.markup = markup
        self._waiting: list[str] = []  # labels for the next block
        self._rows_end = 0  # of a table in which each line stands alone

    def mark(self, titled: bool) -> None:
        self.markup.labels += [Label(label, titled) for label in self._waiting]
        self._waiting = []

    def block(self, at: int) -> int:
        line = self.lines[at]
        if at < self._rows_end:
            self._row(line)
            return at + 1
        if end := self._title(at):
            return end
        if marker := _MARKER.match(line.text):
            self.mark(titled=False)
            while following := _MARKER.match(line.text, marker.end()):
                marker = following
            self.lines[at] = Line(
                line.number, line.indent + marker.end(), line.text[marker.end() :]
            )
            return at
        if line.text == ".." or line.text.startswith(".. "):
            return self._explicit(at)
        if _BORDER.fullmatch(line.text):
            self.mark(titled=False)
            self._rows_end = self._paragraph_end(at, aligned=False)
            return at + 1
        if line.text.startswith(">>>"):
            self.mark(titled=False)
            return self._listing(at, self._paragraph_end(at, aligned=False), "python")
        return self._paragraph(at)

    def _title(self, at: int) -> int | None:
        texts = [line.text for line in self.lines[at : at + 3]] + ["", ""]
        overlined = bool(_RULE.fullmatch(texts[0]))
        title, rule = texts[1:3] if overlined else texts[:2]
        if not title or not _RULE.fullmatch(rule) or len(rule) < min(4, len(title)):
            return None
        if texts[0] != rule if overlined else title.startswith(".. "):
            return None
        self.mark(titled=True)
        self.markup.headings.append(Heading(title))
        self._inline([self.lines[at + overlined]])
        return at + 2 + overlined

    def _explicit(self, at: int) -> int:
        line = self.lines[at]
        if match := _DIRECTIVE.fullmatch(line.text):
            return self._directive(at, Directive(match[1].lower(), match[2] or "", line.number))
        if match := _TARGET.fullmatch(line.text):
            below = self.lines[at + 1 : at + 2]
            wrapped = [one.text for one in below if one.indent > line.indent]
            destination = match[3] or "".join(wrapped)
            if not destination:
                self._waiting.append(match[1] or match[2])
            elif destination.endswith("_"):  # another name for a target; a URL makes no label
                self.markup.labels.append(Label(match[1] or match[2], True))
            return at + 1
        if line.text[2:].lstrip().startswith("["):  # a footnote or a citation
            self.mark(titled=True)
            self.markup.objects.add(line.text.partition("[")[2].partition("]")[0])
            self._inline([line])
            return at + 1
        self.mark(titled=False)
        is_empty = line.text == ".." and not any(one.text for one in self.lines[at + 1 : at + 2])
        return self._listing(at, at + 1 if is_empty else self._end(at, line.indent), "comment")

    def _directive(self, at: int, directive: Directive) -> int:
        line = self.lines[at]
        end = self._end(at, line.indent)
        body = at + 1
        if not directive.argument and directive.name in ("image", "figure", "include"):
            directive.argument = "".join(one.text for one in self.lines[body : min(end, body + 1)])
            body = min(end, body + 1)
        directive.content = self.lines[body:end]
        directive.take_options()
        directive.add_to(self.markup)
        self.mark(directive.is_titled)
        start, language = end - len(directive.content), directive.language
        for option in directive.options.values():
            self._inline([option])
        if language == "autosummary":
            return end  # its entries are names
        if language is not None:
            return self._listing(start, end, language)
        if directive.name == "csv-table":
            self._rows_end = end
        if start > at + 1 or not directive.argument:
            self._inline([line._replace(text=directive.argument)])
            return start
        # An admonition's first paragraph may start on the directive's line.
        indent = min((one.indent for one in directive.content if one.text), default=line.indent + 1)
        self.lines[at] = Line(line.number, indent, directive.argument)
        return self._paragraph(at)

    def _paragraph(self, at: int) -> int:
        line, end = self.lines[at], self._paragraph_end(at, aligned=True)
        is_field = bool(_FIELD.match(line.text))
        is_term = end == at + 1 < len(self.lines) and self.lines[end].indent > line.indent
        self.mark(titled=is_field or is_term or bool(_RULE.fullmatch(line.text)))
        self._inline(self.lines[at:end])
        if not self.lines[end - 1].text.endswith("::") or (is_term and end == at + 1):
            return end
        return self._listing(end, self._end(end - 1, line.indent), "")

    def _row(self, line: Line) -> None:
        """Read a line of a table. A role that wraps inside its cell is not seen."""
        for cell in re.split(r"(?:^| )\|(?: |$)| {3,}", line.text):
            if match := _TARGET.fullmatch(cell.strip()):
                self.markup.labels.append(Label(match[1] or match[2], True))
            self._inline([line._replace(text=cell)])

    def _listing(self, start: int, end: int, language: str) -> int:
        self.markup.languages.update((line.number, language) for line in self.lines[start:end])
        return end

    def _inline(self, lines: list[Line]) -> None:
        text = "\n".join(line.text for line in lines)
        if "`" not in text:
            return
        number, counted = lines[0].number, 0
        for match in _INLINE.finditer(text):
            number += text.count("\n", counted, match.start())
            counted = match.start()
            if match["target"]:
                self.markup.labels.append(Label(match["target"], False))
            elif role := match["role"] or match["suffix"]:
                self.markup.add_role(role, match["content"] or match["text"], number)

    def _paragraph_end(self, at: int, aligned: bool) -> int:
        indent, end = self.lines[at].indent, at + 1
        while end < len(self.lines) and self.lines[end].text:
            if self.lines[end].indent < indent or (aligned and self.lines[end].indent > indent):
                break
            end += 1
        return end

    def _end(self, at: int, indent: int) -> int:
        """The end of what follows a line and is indented further than `indent`."""
        end = at + 1
        while end < len(self.lines) and (
            not self.lines[end].text or self.lines[end].indent > indent
        ):
            end += 1
        return end
