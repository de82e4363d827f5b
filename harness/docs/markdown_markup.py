"""Finds the targets, links and listings of Markdown, with MyST's additions to it."""

import re
from collections import Counter
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from harness.docs.directives import Directive
from harness.docs.model import Line, split_lines
from harness.docs.references import Heading, Kind, Label, Markup, Reference, normal_label
from harness.docs.rst_markup import read_rst

_MAX_NESTING = 10
_MYST_LINE = re.compile(
    r"\((?P<target>.{1,300})\)=|\{(?P<attributes>(?:[#.]|\w+=)[^{}]{1,300})\}|%.*"
)
_ID = re.compile(r"(?:^|\s)#([^\s}]+)")
_DIRECTIVE = re.compile(r"\{([^{}\s]{1,80})\}\s*(.*)")
_INLINE = re.compile(
    r"\\."
    r"|(?:\{(?P<role>[\w:+-]{1,60})\})?(?<!`)(?P<ticks>`{1,20}+)"
    r"(?P<content>.{1,1000}?)(?<!`)(?P=ticks)(?!`)"
    r"|<!--.{0,2000}?-->"
    r"|\$\$[^$]{1,2000}\$\$(?:\s*\((?P<equation>[^()\s]{1,100})\))?"
    r"|\$[^$\n]{1,300}\$"
    r"|<(?P<automatic>(?:project|path):[^<>\s]{1,500})>"
    r"|(?P<open>!?\[)"
    r"|(?P<close>\])(?:\(\s*+(?:<(?P<quoted>[^<>\n]{0,500})>"
    r"|(?P<plain>(?:[^\s()]|\([^\s()]{0,200}\)){0,1000}+))"
    r"""(?:\s++["'][^\n]{0,300}?["'])?\s*+\))?"""
    r"|(?<=[\])`])\{(?P<attributes>[^{}\n]{1,200})\}(?!`)",
    re.DOTALL,
)


def _myst_line(state: StateBlock, at: int, _end: int, silent: bool) -> bool:
    """The block rule for a target, a line of attributes or a comment."""
    text = state.src[state.bMarks[at] + state.tShift[at] : state.eMarks[at]].rstrip()
    match = None if state.is_code_block(at) else _MYST_LINE.fullmatch(text)
    if match and not silent:
        token = state.push("myst_line", "", 0)
        token.map, token.meta, state.line = [at, at + 1], match.groupdict(), at + 1
    return bool(match)


# Inline tokens carry no line numbers, so only the blocks are left to the library.
_PARSER = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
_PARSER.block.ruler.before("hr", "myst_line", _myst_line, {"alt": ["paragraph", "reference"]})


def read_markdown(lines: list[Line]) -> Markup:
    texts = [" " * line.indent + line.text for line in lines]
    if texts[0] == "---" and "---" in texts[1:]:  # front matter
        end = texts.index("---", 1) + 1
        if re.match(r"[\w-]+:", texts[1]):
            texts[:end] = [""] * end
    text = "\n".join(texts)
    if re.search(r"::: ?\{", text):
        # A colon fence nests like any other, so it can be read as one of tildes.
        text = re.sub(r"(?m)^ *+:{3,}", lambda match: match[0].replace(":", "~"), text)
    reader = _Reader()
    reader.read(text, 1, 0)
    reader.mark(titled=True)
    return reader.markup


class _Reader:
    def __init__(self) -> None:
        self.markup = Markup()
        self._waiting: list[str] = []  # labels for the next block
        self._has_glossary = False  # a definition list with that class, somewhere above

    def mark(self, titled: bool) -> None:
        self.markup.labels += [Label(label, titled) for label in self._waiting]
        self._waiting = []

    def read(self, text: str, first: int, depth: int) -> None:
        """Read some text that starts at line `first`, inside `depth` directives."""
        found: dict[str, Any] = {}
        tokens = _PARSER.parse(text, found)
        for at, token in enumerate(tokens):
            if token.map:
                self._token(token, tokens[at + 1 : at + 2], first, depth)
        if definitions := found.get("references"):
            uses = Counter(name.upper() for name in re.findall(r"\[([^\[\]]{1,300})\]", text))
            for name, definition in definitions.items():
                if uses[name] > 1 and not name.startswith("^"):
                    target = _PARSER.normalizeLinkText(definition["href"])
                    self._link("link", target, first + definition["map"][0])

    def _token(self, token: Token, following: list[Token], first: int, depth: int) -> None:
        assert token.map
        line, end = first + token.map[0], first + token.map[1]
        if token.type == "myst_line":
            target, attributes = token.meta["target"], token.meta["attributes"]
            self._waiting += [target] if target else _ID.findall(attributes or "")
            self._has_glossary |= ".glossary" in (attributes or "")
            if not target and not attributes:
                self.mark(titled=False)
                self.markup.languages[line] = "comment"
        elif token.type == "heading_open":
            self.mark(titled=True)
            self.markup.headings.append(Heading(following[0].content, int(token.tag[1])))
        elif token.type == "paragraph_open":
            # A definition list or a field list lends its first term as a title.
            self.mark(titled=bool(re.search(r"(?m)^[:~]", following[0].content)))
        elif token.type == "inline":
            self._inline(token.content, line)
            if self._has_glossary:
                terms = (term.strip("`*") for term in token.content.split("\n"))
                self.markup.terms.update(map(normal_label, terms))
        elif token.type == "fence":
            self._fence(token, line, depth)
        else:
            self.mark(titled=token.type in ("html_block", "hr"))
            if token.type == "html_block":
                self.markup.add_html(token.content)
                if token.content.startswith("<!--") and token.content.rstrip().endswith("-->"):
                    self.markup.languages.update(dict.fromkeys(range(line, end), "comment"))

    def _fence(self, token: Token, line: int, depth: int) -> None:
        content = [
            one._replace(number=line + one.number) for one in split_lines(token.content)[:-1]
        ]
        match = _DIRECTIVE.fullmatch(token.info.strip())
        name = match[1].lower() if match else re.split(r"[^\w+-]", token.info.strip().lower())[0]
        language: str | None = name
        if name in ("eval-rst", "eval_rst"):
            self.mark(titled=True)
            read_rst(content, self.markup)
            return
        if match:
            directive = Directive(name, match[2], line, content=content)
            _take_yaml_options(directive)
            directive.take_options()
            directive.add_to(self.markup)
            self.mark(directive.is_titled)
            self._inline(directive.argument, line)
            content, language = directive.content, directive.language
        self.mark(titled=False)
        if language is not None:
            self.markup.languages.update((one.number, language) for one in content)
        elif content and depth < _MAX_NESTING:
            text = "\n".join(" " * one.indent + one.text for one in content)
            self.read(text, content[0].number, depth + 1)

    def _inline(self, text: str, line: int) -> None:
        if "<" in text:
            self.markup.add_html(text)
        opened: list[re.Match[str]] = []
        counted = 0
        for match in _INLINE.finditer(text):
            line += text.count("\n", counted, match.start())
            counted = match.start()
            if match["role"]:
                self.markup.add_role(match["role"], match["content"], line)
            elif match["equation"]:
                self.markup.equations.add(match["equation"])
            elif match["automatic"]:
                self._link("link", match["automatic"], line, needs_title=True)
            elif match["attributes"]:
                self.markup.labels += [Label(one, True) for one in _ID.findall(match["attributes"])]
            elif match["open"]:
                opened.append(match)
            elif match["close"] and opened:
                start = opened.pop()
                kind: Kind = "image" if start[0] == "![" else "link"
                target = match["quoted"] or match["plain"] or ""
                if not text.startswith("{.external", match.end()):
                    self._link(kind, target, line, needs_title=start.end() == match.start())

    def _link(self, kind: Kind, target: str, line: int, needs_title: bool = False) -> None:
        is_external = re.match(r"(?!project:|path:)[A-Za-z][\w+.-]*:|//", target)
        if target.strip("#") and not is_external:
            self.markup.links.append(Reference(kind, target, line, needs_title))


def _take_yaml_options(directive: Directive) -> None:
    """Move a block of options between two `---` lines out of a directive's content."""
    texts = [line.text for line in directive.content]
    if texts[:1] == ["---"] and "---" in texts[1:]:
        end = texts.index("---", 1)
        for line in directive.content[1:end]:
            key, _, value = line.text.partition(":")
            directive.options[key] = line._replace(text=value.strip().strip("\"'"))
        directive.content = directive.content[end + 1 :]
