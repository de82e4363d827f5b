"""The faults that tools/page_recall.py plants in API pages.

Nothing here uses the audit's parsers, or it would plant only where the audit can read. A fault is
an edit of raw text. The installed docstring and signature, also raw, serve only to make sure that
the edit makes the page wrong.
"""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")

_DIRECTIVE = re.compile(r"(?m)^( *)\.\. py:(function|class|method):: *([\w.]+) ?(?:\((.*)\))?.*$")
_METHOD_TITLE = re.compile(r"(?m)^(\w+)\((.*)\) *\n'{3,} *$")
_ENTRY = re.compile(r"(?m)^( *)- *\*\*(\w+)\*\*.*\n?(?:\1 +\S.*\n?|\n(?=\1 +\S))*")
_NAMES = r"b?float16|float32|float64|u?int(?:8|16|32|64)|complex(?:64|128)|bool"
_DTYPE = re.compile(rf"(?<![A-Za-z0-9])(?:{_NAMES})(?![A-Za-z0-9])")
_QUOTED_DTYPE = rf"[`']*(?:\w+\.)?(?:{_NAMES})_?[`']*"
_DTYPE_LIST = re.compile(rf"{_QUOTED_DTYPE}(?: *(?:[、，,]|或者?|和)+ *{_QUOTED_DTYPE})+", re.ASCII)
_RETURN_TYPE = re.compile(
    r"(?m)^ *(?:\*\*)?(?:返回|输出)(?:\*\*)?(?:：| *$)\s*(?::{3,}\s*)?(?:- )?[`*]*"
    r"(Tensor|tuple|list|bool|int|float)\b"
)
_VALUE = r"True|False|-?\d+(?:\.\d+)?(?:e-?\d+)?"
_ERRORS = ("TypeError", "ValueError", "RuntimeError")


@dataclass(frozen=True)
class Installed:
    docstring: str
    parameters: list[str]  # empty where Python cannot see them

    def has(self, name: str) -> bool:
        return name in self.parameters or (not self.parameters and f"{name} (" in self.docstring)


@dataclass(frozen=True)
class Block:
    """The part of a page from one API's signature to the next."""

    page: str
    start: int
    text: str
    kind: str
    api: str
    arguments: str


@dataclass(frozen=True)
class Planted:
    text: str  # in place of the block's
    check: str  # that should report it
    word: str  # that the finding's id or message must hold


@dataclass
class Site:
    block: Block
    installed: Installed
    draw: random.Random
    pieces: list[str] = field(init=False)  # of the signature

    def __post_init__(self) -> None:
        commas = r",\s*(?![^()\[\]]*[)\]])"
        self.pieces = [piece for piece in re.split(commas, self.block.arguments) if piece]

    @property
    def text(self) -> str:
        return self.block.text

    def names(self) -> list[str]:
        return [re.split(r"[=:]", piece)[0].strip() for piece in self.pieces]

    def entries(self) -> list[re.Match[str]]:
        """The entries of those parameters that the signature and the installed API both have."""
        found: dict[str, re.Match[str]] = {}
        for entry in _ENTRY.finditer(self.text):
            if entry[2] in self.names() and self.installed.has(entry[2]):
                found.setdefault(entry[2], entry)
        return self.shuffled(list(found.values()))

    def errors(self) -> list[re.Match[str]]:
        entries = _ENTRY.finditer(self.text)
        return [e for e in entries if e[2].endswith("Error") and e[2] in self.installed.docstring]

    def shuffled(self, items: list[T]) -> list[T]:
        return self.draw.sample(items, len(items))

    def signed(self, pieces: list[str], text: str | None = None) -> str:
        old = f"({self.block.arguments})"
        return (text or self.text).replace(old, f"({', '.join(pieces)})", 1)

    def spliced(self, start: int, end: int, new: str = "") -> str:
        return self.text[:start] + new + self.text[end:]

    def with_section(self, title: str, body: str) -> str:
        """The text with another section, in the page's own layout."""
        if ruled := re.search(r"(?m)^代码示例.*\n:{3,}", self.text):
            return self.spliced(ruled.start(), ruled.start(), f"{title}\n:::::::::\n{body}\n\n")
        return f"{self.text.rstrip()}\n\n    {title}：\n        {body}\n\n"


def blocks_of(page: str, text: str) -> Iterator[Block]:
    starts = sorted([*_DIRECTIVE.finditer(text), *_METHOD_TITLE.finditer(text)], key=re.Match.start)
    owner = ""
    for match, end in zip(starts, [*(m.start() for m in starts[1:]), len(text)], strict=False):
        kind, name, arguments = (
            match.groups()[1:] if match.re is _DIRECTIVE else ("method", *match.groups())
        )
        owner = name if kind == "class" else owner
        api = name if "." in name else f"{owner}.{name}"
        yield Block(page, match.start(), text[match.start() : end], kind, api, arguments or "")


def lost_entry(site: Site) -> Iterator[Planted]:
    for entry in site.entries():
        yield Planted(site.spliced(*entry.span()), "signature", entry[2])


def lost_from_signature(site: Site) -> Iterator[Planted]:
    for entry in site.entries():
        kept = [p for p, name in zip(site.pieces, site.names(), strict=True) if name != entry[2]]
        yield Planted(site.signed(kept), "signature", entry[2])


def lost_parameter(site: Site) -> Iterator[Planted]:
    for entry in site.entries():
        kept = [p for p, name in zip(site.pieces, site.names(), strict=True) if name != entry[2]]
        yield Planted(site.signed(kept, site.spliced(*entry.span())), "signature", entry[2])


def extra_parameter(site: Site) -> Iterator[Planted]:
    name = site.draw.choice(["use_cudnn", "force_cpu", "act", "stable_sort", "inplace_ok"])
    for entry in site.entries() if name not in site.installed.docstring else ():
        added = f"{entry[0].rstrip()}\n{entry[1]}- **{name}** (bool，可选) - 是否启用。\n"
        at = sum(not piece.startswith("**") for piece in site.pieces)
        pieces = [*site.pieces[:at], f"{name}=False", *site.pieces[at:]]
        yield Planted(site.signed(pieces, site.spliced(*entry.span(), added)), "signature", name)


def wrong_name(site: Site) -> Iterator[Planted]:
    for entry in site.entries():
        old = entry[2]
        new = site.draw.choice([f"{old}s", f"in_{old}", f"{old}_value", "operand"])
        if not re.search(rf"\b{new}\b", site.installed.docstring):
            text = site.spliced(*entry.span(2), new)
            pieces = [re.sub(rf"^{old}\b", new, piece) for piece in site.pieces]
            yield Planted(site.signed(pieces, text), "signature", new)


def wrong_order(site: Site) -> Iterator[Planted]:
    names = site.names()
    positional = next((at for at, name in enumerate(names) if name[:1] == "*"), len(names))
    for at in site.shuffled(list(range(positional - 1))):
        if site.installed.has(names[at]) and site.installed.has(names[at + 1]):
            pieces = list(site.pieces)
            pieces[at : at + 2] = pieces[at + 1], pieces[at]
            yield Planted(site.signed(pieces), "signature", names[at])


def _another(value: str) -> str:
    flipped = {"True": "False", "False": "True"}
    return flipped.get(value) or str(float(value) * 2 + 1).removesuffix(".0").replace("-1", "3")


def wrong_default_in_signature(site: Site) -> Iterator[Planted]:
    for at, piece in site.shuffled(list(enumerate(site.pieces))):
        match = re.fullmatch(rf"(\w+) ?= ?({_VALUE})", piece)
        if match and site.installed.has(match[1]):
            pieces = [*site.pieces[:at], f"{match[1]}={_another(match[2])}", *site.pieces[at + 1 :]]
            yield Planted(site.signed(pieces), "signature", f"default[{match[1]}]")


def wrong_default_in_text(site: Site) -> Iterator[Planted]:
    for entry in site.entries():
        if match := re.search(rf"默认值?[为是：: `]*({_VALUE})(?![\w/])", entry[0]):
            start, end = (entry.start() + offset for offset in match.span(1))
            text = site.spliced(start, end, _another(match[1]))
            yield Planted(text, "signature", f"default[{entry[2]}]")


def _dtype_lists(site: Site) -> Iterator[tuple[int, int, list[str]]]:
    """The place and the dtypes of each list whose dtypes the docstring also names."""
    inputs = list(_ENTRY.finditer(re.split(r"(?m)^ *(?:返回|输出|异常)", site.text)[0]))
    for entry in site.shuffled(inputs):
        if "Tensor" in entry[0] and (match := _DTYPE_LIST.search(entry[0])):
            dtypes = _DTYPE.findall(match[0])
            if set(dtypes) <= set(_DTYPE.findall(site.installed.docstring)):
                yield entry.start() + match.start(), entry.start() + match.end(), dtypes


def lost_dtype(site: Site) -> Iterator[Planted]:
    for start, end, dtypes in _dtype_lists(site):
        lost = site.draw.choice(dtypes)
        kept = "、".join(dtype for dtype in dtypes if dtype != lost)
        yield Planted(site.spliced(start, end, kept), "dtype", lost)


def extra_dtype(site: Site) -> Iterator[Planted]:
    for start, end, dtypes in _dtype_lists(site):
        for extra in site.shuffled(["int8", "uint8", "complex64", "int64", "float64"]):
            if extra not in site.installed.docstring:
                yield Planted(site.spliced(start, end, "、".join([*dtypes, extra])), "dtype", extra)


def lost_errors_section(site: Site) -> Iterator[Planted]:
    section = re.search(r"(?m)^( *)异常：\n(?:\1 +\S.*\n?|\n)+", site.text)
    if section and site.errors():
        yield Planted(site.spliced(*section.span()), "raises", "Error")


def lost_error_class(site: Site) -> Iterator[Planted]:
    classes = sorted({entry[2] for entry in site.errors()})
    for lost in site.shuffled(classes) if len(classes) > 1 else ():
        text = _ENTRY.sub(lambda entry: "" if entry[2] == lost else entry[0], site.text)  # noqa: B023
        yield Planted(text, "raises", lost)


def changed_error_class(site: Site) -> Iterator[Planted]:
    for entry in site.shuffled(site.errors()):
        new = site.draw.choice([error for error in _ERRORS if error != entry[2]])
        yield Planted(site.spliced(*entry.span(2), new), "raises", "Error")


def invented_error(site: Site) -> Iterator[Planted]:
    if "异常" not in site.text and "KeyError" not in site.installed.docstring:
        for entry in site.entries():
            if re.match(r"[^(（]*[(（]Tensor[)）]", entry[0]):
                title = "抛出异常" if "代码示例" in site.text else "异常"
                promise = f"- **KeyError** - 如果 `{entry[2]}` 不是Tensor。"
                yield Planted(site.with_section(title, promise), "raises", "KeyError")


def wrong_return_type(site: Site) -> Iterator[Planted]:
    match = _RETURN_TYPE.search(site.text)
    if match and re.search("Returns?:|Outputs:", site.installed.docstring):
        others = ["tuple", "list", "bool", "int", "float"] if match[1] == "Tensor" else ["Tensor"]
        yield Planted(site.spliced(*match.span(1), site.draw.choice(others)), "returns", "returns")


def wrong_platforms(site: Site) -> Iterator[Planted]:
    """Neither framework's pages have the section, so this adds one that is wrong by one device."""
    docstring = site.installed.docstring
    if listed := re.search(r"Supported Platforms:\s*(.*)", docstring):
        platforms = set(re.findall("Ascend|GPU|CPU", listed[1]))
        wrong = site.draw.choice(["Ascend", "GPU", "CPU"])
    else:
        platforms, wrong = set() if re.search("GPU|CUDA", docstring) else {"GPU", "CPU"}, "CPU"
    if platforms and platforms ^ {wrong} and site.entries() and ">>>" in docstring:
        body = " ".join(f"``{platform}``" for platform in sorted(platforms ^ {wrong}))
        yield Planted(site.with_section("支持平台", body), "platform", wrong)


def _with_paragraph(site: Site, paragraph: str) -> str:
    head, _, rest = site.text.partition("\n\n")
    margin = " " * (len(rest.lstrip("\n")) - len(rest.lstrip()))
    indented = "".join(f"{margin}{line}\n" for line in paragraph.split("\n"))
    return f"{head}\n\n{indented}\n{rest}"


def expired_notice(site: Site) -> Iterator[Planted]:
    version = site.draw.choice(["1.8", "2.0", "2.1.0", "2.4"])
    notice = site.draw.choice(
        [
            "该接口将在 {} 版本中移除。",
            "此接口将于{}版本之后废弃，请勿在新代码中使用。",
            "{} 版本之后，第一个参数的名称将会变更。",
            "从 {} 版本开始，该参数将不再支持列表。",
            "默认行为计划在v{}中改变。",
            "This API will be removed in version {}.",
            "After version {}, the first parameter will be renamed.",
            "The default will change in release {}.",
        ]
    )
    if "\n\n" in site.text:
        text = _with_paragraph(site, f".. warning::\n    {notice.format(version)}")
        yield Planted(text, "notice", version)


def dead_label(site: Site) -> Iterator[Planted]:
    if match := re.search(r":ref:`(?:[^`<]*<)?([\w.]+)>?`", site.text):
        yield Planted(site.spliced(*match.span(1), f"{match[1]}_v1"), "reference", "_v1")
    elif "\n\n" in site.text:
        yield Planted(_with_paragraph(site, "另见 :ref:`old_guide_v1` 。"), "reference", "_v1")


def dead_name(site: Site) -> Iterator[Planted]:
    package, body = site.block.api.split(".")[0], site.text.find("\n")
    if match := re.compile(rf"`({package}\.[\w.]*\w)`").search(site.text, body):
        yield Planted(site.spliced(*match.span(1), f"{match[1]}_v1"), "reference", "_v1")
    elif "\n\n" in site.text:
        yield Planted(_with_paragraph(site, f"另见 ``{site.block.api}_v1`` 。"), "reference", "_v1")


def any_parameter_fault(site: Site) -> Iterator[Planted]:
    faults = [lost_entry, lost_from_signature, extra_parameter, wrong_name, wrong_order]
    yield from site.draw.choice([*faults, wrong_default_in_signature, wrong_default_in_text])(site)


# Each kind, with the kinds of block that it is planted in.
FAULTS: dict[str, tuple[Callable[[Site], Iterator[Planted]], tuple[str, ...]]] = {
    "lost-entry": (lost_entry, ("function",)),
    "lost-from-signature": (lost_from_signature, ("function",)),
    "lost-parameter": (lost_parameter, ("function",)),
    "extra-parameter": (extra_parameter, ("function",)),
    "wrong-name": (wrong_name, ("function",)),
    "wrong-order": (wrong_order, ("function",)),
    "wrong-default-in-signature": (wrong_default_in_signature, ("function",)),
    "wrong-default-in-text": (wrong_default_in_text, ("function",)),
    "constructor": (any_parameter_fault, ("class",)),
    "method": (any_parameter_fault, ("method",)),
    "lost-dtype": (lost_dtype, ("function", "class")),
    "extra-dtype": (extra_dtype, ("function", "class")),
    "lost-errors-section": (lost_errors_section, ("function", "class")),
    "lost-error-class": (lost_error_class, ("function", "class")),
    "changed-error-class": (changed_error_class, ("function", "class")),
    "invented-error": (invented_error, ("function",)),
    "wrong-return-type": (wrong_return_type, ("function",)),
    "wrong-platforms": (wrong_platforms, ("function",)),
    "expired-notice": (expired_notice, ("function", "class")),
    "dead-label": (dead_label, ("function", "class")),
    "dead-name": (dead_name, ("function", "class")),
}
