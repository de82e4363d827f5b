"""Reads the YAML that people write, with limits and line numbers.

libyaml parses. The tree is built here because PyYAML's own builder is several times slower,
accepts duplicate keys, has no limits, and follows YAML 1.1, where `1e-3` is text and `no` is false.
"""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

MAX_BYTES = 32 * 2**20
MAX_DEPTH = 32
ALIAS_ALLOWANCE = 100_000  # nodes that aliases may add, beyond...
ALIAS_FACTOR = 20  # ...this many for each node written out

Location = Sequence[str | int]

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_DECIMAL = r"(?:\d[\d_]*+\.?\d*+|\.\d++)(?:e[-+]?\d++)?"
_INTEGER = re.compile(r"[-+]?\d{1,200}+(?:_\d{1,20}){0,20}", re.ASCII)
_HEXADECIMAL = re.compile(r"[-+]?0x[0-9a-f]{1,200}")
_FLOAT = re.compile(rf"[-+]?{_DECIMAL}", re.ASCII)
_NON_FINITE = re.compile(r"[-+]?\.?(?:nan|inf|infinity)")
_COMPLEX = re.compile(rf"[-+]?(?:{_DECIMAL}[-+])?{_DECIMAL}j", re.ASCII)


class Quoted(str):
    """A string that was written in quotes, and so is surely meant as text."""


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Document:
    path: Path
    text: str = ""
    data: Any = None
    problems: list[Problem] = field(default_factory=list)
    readable: bool = True

    def complain(self, location: Location, message: str) -> None:
        """Record a problem at the deepest part of `location` that the file has."""
        line, children = self._outline
        for step in location:
            if step in children:
                line, children = children[step]
        self.problems.append(Problem(str(self.path), line, message))

    @functools.cached_property
    def _outline(self) -> tuple[int, dict[Any, Any]]:
        """Lines are looked up only once something is wrong, which keeps loading quick."""
        root = yaml.compose(self.text, yaml.CSafeLoader)
        return (1, {}) if root is None else (root.start_mark.line + 1, _children(root))


def _children(node: yaml.Node) -> dict[Any, Any]:
    if isinstance(node, yaml.MappingNode):
        return {key.value: (key.start_mark.line + 1, _children(item)) for key, item in node.value}
    items = node.value if isinstance(node, yaml.SequenceNode) else []
    return {n: (item.start_mark.line + 1, _children(item)) for n, item in enumerate(items)}


def read_yaml(path: Path) -> Document:
    document = Document(path)
    try:
        document.text = _read_text(path)
        document.data = _Builder(document).build()
    except Unreadable as error:
        document.problems.append(Problem(str(path), error.line, str(error)))
        document.readable = False
    return document


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Unreadable(1, f"the file is larger than {MAX_BYTES // 2**20} MiB; split it")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Unreadable(1, f"cannot read the file: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "the file is not UTF-8; save it as UTF-8") from None


@functools.lru_cache(maxsize=4096)
def plain_scalar(text: str) -> Any:
    """An unquoted scalar as in YAML 1.2, plus Python's `None`, `nan`, `inf` and `1+2j`."""
    lowered = text.lower()
    if lowered in _CONSTANTS or text == "None":
        return _CONSTANTS.get(lowered)
    if _INTEGER.fullmatch(text):
        return int(text)
    if _HEXADECIMAL.fullmatch(lowered):
        return int(text, 16)
    if _FLOAT.fullmatch(lowered):
        return float(lowered.replace("_", ""))
    if _NON_FINITE.fullmatch(lowered):
        return float(lowered.replace(".", ""))
    return complex(lowered.replace("_", "")) if _COMPLEX.fullmatch(lowered) else text


class _Builder:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._next = yaml.CSafeLoader(document.text).get_event
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, nodes, height
        self._written = self._aliased = self._deepest = 0

    def build(self) -> Any:
        try:
            self._next()
            if type(self._next()) is yaml.StreamEndEvent:
                return None
            data = self._node(self._next(), 0)
            self._next()
            if type(event := self._next()) is not yaml.StreamEndEvent:
                raise Unreadable(_line(event), "a file holds one document; remove this `---`")
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self._document.text.encode().count(b"\n", 0, error.position) + 1
            raise Unreadable(line, "remove the control character, or save as UTF-8") from None
        return data

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> Unreadable:
        mark = error.problem_mark
        last = mark.line if mark else 0
        first = error.context_mark.line if error.context_mark else last
        lines = self._document.text.split("\n")
        nearby = "\n".join([*lines[first : first + 1], *lines[max(last - 1, 0) : last + 1]])
        if re.search(r"^ *\t", nearby, re.MULTILINE):
            remedy = "indent with spaces, not tabs"
        elif wide := re.search("[：，\u3000\xa0]", nearby):
            remedy = f"replace the full-width or special {wide[0]!r} with its ASCII form"
        else:
            remedy = "check the indentation and brackets, and quote text that holds `: ` or `#`"
        started = f" ({error.context}, from line {first + 1})" if first != last else ""
        return Unreadable(last + 1, f"not valid YAML: {error.problem}{started}; {remedy}")

    def _node(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag is not None:
            raise Unreadable(_line(event), f"remove the tag {event.tag}; tags are not supported")
        if event.anchor is not None:
            return self._anchored(event, depth)
        self._written += 1
        if kind is yaml.ScalarEvent:
            return Quoted(event.value) if event.style else plain_scalar(event.value)
        if depth >= self._deepest:
            self._reach(depth + 1, event)
        if kind is yaml.MappingStartEvent:
            return self._mapping(depth + 1)
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        key: Any
        while type(key := self._next()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise Unreadable(_line(key), "a key must be a plain name; check the brackets")
            if key.value in mapping:
                message = f"duplicate key `{key.value}`; rename or remove one of them"
                self._document.problems.append(
                    Problem(str(self._document.path), _line(key), message)
                )
            mapping[key.value] = self._node(self._next(), depth)
        if "<<" in mapping:
            merged = mapping.pop("<<")
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    raise Unreadable(_line(key), "`<<` takes the alias of a mapping")
                mapping = {**source, **mapping}
        return mapping

    def _anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        nodes, deepest, self._deepest = self._written + self._aliased, self._deepest, depth
        value = self._node(event, depth)
        self._anchors[name] = (value, self._written + self._aliased - nodes, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise Unreadable(_line(event), f"define &{event.anchor} above its alias, or quote it")
        value, nodes, height = self._anchors[event.anchor]
        self._aliased += nodes
        if self._aliased > ALIAS_ALLOWANCE + ALIAS_FACTOR * self._written:
            raise Unreadable(_line(event), "aliases expand past the limit; use fewer of them")
        self._reach(depth + height, event)
        return value

    def _reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise Unreadable(_line(event), f"nested deeper than {MAX_DEPTH} levels; flatten it")
        self._deepest = max(self._deepest, depth)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
