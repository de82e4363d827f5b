"""The labels that a page defines, and the labels and dotted names that it uses."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from harness.docs.examples import is_python
from harness.docs.model import Line
from harness.docs.sections import block_end, directive, is_underlined

_LABEL = re.compile(r"\.\. +_`?([^`:]{1,300})`?:|\(([^()\s]{1,300})\)=|:name: +(\S.{0,300})")
_REF = re.compile(r"(?::ref:|\{ref\})`([^`]{1,500})`")
_COPY_FROM = re.compile(r"COPY-FROM: *([\w.]+)")
_FENCE = re.compile(r"(```++|~~~++)\s*+\{?([\w+-]*+)[^`]*")
_URL = re.compile(r"(?:https?://|www\.)[!-~]*|\]\([^()\s]{0,500}\)")
_DOTTED = re.compile(r"(?<![A-Za-z0-9_./\\@$-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+", re.ASCII)
_IMPORT = re.compile(r"(?:(?:>>>|\.\.\.) +)?(?:from +([\w.]+) +)?import +([\w., ()]+)", re.ASCII)
_BINDING = re.compile(r"(?:>>> )?(?:(\w+) *=(?!=)|def \w+\((.*))")
_STRING = re.compile(r"""'[^']{0,500}'|"[^"]{0,500}\"""")
_FILE_SUFFIXES = {
    *("py", "pyi", "so", "h", "cc", "cu", "cpp", "md", "rst", "txt", "html", "png", "jpg", "gif"),
    *("svg", "json", "yaml", "yml", "sh", "whl", "tgz", "zip", "tar", "dll", "lib", "org", "com"),
    *("cn", "git", "cmake", "pdf", "ipynb", "egg", "sln", "exe", "dylib", "ini", "toml"),
}
_PLACEHOLDER = re.compile(r"(?i)xx|(?:^|\.)(?:foo|bar|my_\w+|your_\w+|some_\w+|api(?:_?name)?)\b")
_ON_PURPOSE = re.compile(
    r"(?i)deprecated|removed|no longer|renamed|replaced|obsolete|has no attribute|no module named"
    r"|废弃|弃用|移除|不再|已删除|更名|改名|旧版"
)
_COUNTER_EXAMPLE = re.compile(
    r"(?i)(?:>>> )?# *(?:do not|don't|avoid|never|bad|wrong|incorrect)\b"
    r"|(?:>>> )?# *(?:不使用|不要|不应|不推荐|不建议|避免|错误|反例)"
)


@dataclass(frozen=True)
class Reference:
    kind: str  # "label", "import", "name", or "aliased" for a name spelled through an import
    target: str
    line: int


def normal_label(label: str) -> str:
    """A label in lower case with single spaces, since Sphinx ignores case and spacing."""
    return " ".join(label.lower().split())


def defined_labels(lines: list[Line]) -> Iterator[str]:
    for line in lines:
        if match := _LABEL.fullmatch(line.text):
            yield match[match.lastindex or 1]


def titles(lines: list[Line]) -> Iterator[str]:
    """Section titles, which Sphinx's autosectionlabel makes labels."""
    for at, line in enumerate(lines):
        if is_underlined(lines, at) or re.match(r"#{1,6} ", line.text):
            yield line.text.lstrip("# ").replace("\\", "")


def find_references(
    lines: list[Line], packages: Collection[str], markdown: bool
) -> list[Reference]:
    """Every use of a label, and of a name inside one of `packages`."""
    found: list[Reference] = []
    aliases: dict[str, str] = {}
    languages = _markdown_languages(lines) if markdown else _rst_languages(lines)
    for at, line in enumerate(lines):
        language = languages.get(at)
        if language is None:
            found += _labels(lines, at, markdown)
        elif language == "eval_rst":
            found += _labels(lines, at, markdown=False)
        elif language and not is_python(language):
            continue  # logs, shell, C++ and comments
        code = language not in (None, "eval_rst")
        warned_against = code and at - 1 in languages and _COUNTER_EXAMPLE.match(lines[at - 1].text)
        if not warned_against and not _ON_PURPOSE.search(line.text):
            found += _names(line, aliases, code)
    return [
        reference
        for reference in dict.fromkeys(found)
        if reference.kind == "label" or _is_api_name(reference.target, packages)
    ]


def _labels(lines: list[Line], at: int, markdown: bool) -> Iterator[Reference]:
    line = lines[at]
    if "ref" not in line.text:
        return
    # A role may wrap onto the next line.
    text = " ".join(part.text for part in lines[at : at + 2])
    for match in _REF.finditer(text):
        quoted = text.endswith("`", 0, match.start()) or (markdown and match[0][0] == ":")
        if match.start() < len(line.text) and not quoted:
            target = match[1].strip()
            if target.endswith(">") and "<" in target:
                target = target[target.rindex("<") + 1 : -1].strip()
            yield Reference("label", target, line.number)


def _names(line: Line, aliases: dict[str, str], code: bool) -> Iterator[Reference]:
    if copied := _COPY_FROM.match(line.text):
        yield Reference("name", copied[1], line.number)
        return
    if code and (statement := _IMPORT.match(line.text)):
        for item in statement[2].replace("(", "").replace(")", "").split(","):
            if words := item.split():
                name = f"{statement[1]}.{words[0]}" if statement[1] else words[0]
                if statement[1] or len(words) == 3:
                    aliases[words[-1]] = name
                yield Reference("import", name, line.number)
        return
    text = _STRING.sub("", line.text) if code else _URL.sub(" ", line.text).replace("\\_", "_")
    for match in _DOTTED.finditer(text):
        # A pattern, a path or the start of a longer word.
        if re.match(r"\*(?!\*)|<(?!/)|[{/@-]|\.[{<\[\d]", text[match.end() : match.end() + 2]):
            continue
        root, _, rest = match[0].partition(".")
        name = f"{aliases.get(root, root)}.{rest}" if code else match[0]
        yield Reference("name" if name == match[0] else "aliased", name, line.number)
    if code and (bound := _BINDING.match(line.text)):
        for name in re.findall(r"(?:^|, ?)(\w+)", bound[1] or bound[2]):
            aliases.pop(name, None)


def _is_api_name(name: str, packages: Collection[str]) -> bool:
    root, *rest = name.split(".")
    return (
        root in packages
        and bool(rest)
        and all(part and not part.startswith("_") for part in rest)
        and rest[-1] not in _FILE_SUFFIXES
        and not _PLACEHOLDER.search(name)
    )


def _markdown_languages(lines: list[Line]) -> dict[int, str]:
    """The language of each line that is inside a listing, by index."""
    languages: dict[int, str] = {}
    fence = language = ""
    for at, line in enumerate(lines):
        match = _FENCE.fullmatch(line.text)
        if match and not fence:
            fence, language = match[1], match[2].lower().replace("-", "_")
        elif match and line.text.startswith(fence) and not match[2]:
            fence = ""
        elif fence:
            languages[at] = language
    return languages


def _rst_languages(lines: list[Line]) -> dict[int, str]:
    languages: dict[int, str] = {}
    at = 0
    while at < len(lines):
        text = lines[at].text
        name, argument = directive(lines[at]) or ("", "")
        language = None
        if name in ("code-block", "code", "sourcecode"):
            language = argument
        elif not name and (text == ".." or text.startswith(".. ")) and text[3:4] not in "_[|":
            language = languages[at] = "comment"
        elif not name and text.endswith("::") and text.strip(":"):
            language = ""
        elif text.startswith((">>>", "... ")):
            languages[at] = "python"
        end = at + 1 if language is None else block_end(lines, at)
        languages.update(dict.fromkeys(range(at + 1, end), language or ""))
        at = end
    return languages
