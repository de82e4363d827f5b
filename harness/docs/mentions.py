"""Whether the docs speak of something at all. The audit asks before it calls a thing missing."""

import itertools
import re

from harness.docs.model import ApiDoc, Entry
from harness.docs.sections import directive

_REFERS = re.compile(
    r"(?i)(?:参考|参见|详见|参阅|别名|等价|等同|版本|\b(?:see|refer|alias|same as|version of)\b)"
    r".{0,40}?(?::[a-z]{3,5}:`|`[\w.]+\.\w+)|:[a-z]{3,5}:`[^`]{1,200}`.{0,20}?(?:别名|版本)"
)


def mentions(text: str, word: str) -> bool:
    # Not \b: Chinese text sets no space around a Latin word.
    pattern = rf"(?<![A-Za-z0-9_]){re.escape(word)}(?![A-Za-z0-9_])"
    return bool(re.search(pattern, text.replace("\\_", "_")))


def prose_of(doc: ApiDoc) -> str:
    """All that follows the signature, but for the examples."""
    code = {line.number for section in doc.examples for line in section}
    return "\n".join(line.text for line in doc.lines if line.number not in code)


def entry_names(doc: ApiDoc) -> list[str]:
    """The names in the list of parameters, without stars, and without a layer's inputs."""
    entries = [entry for entry in doc.args if not entry.called] or doc.args
    return [name.lstrip("*") for entry in entries for name in entry.names]


def has_entry(doc: ApiDoc, name: str) -> bool:
    """Whether a parameter has an entry, be it one that is misplaced or written in another way."""
    if any(name == written.lstrip("*") for entry in doc.args for written in entry.names):
        return True
    word = re.escape(name).replace("_", "[_-]")
    others = r"(?:\w{1,40}[`*]{0,2}(?: ?[,，、/] ?| and | or )[`*]{0,2}){0,8}"
    head = rf"(?:[-*+] ?)?[`*]{{0,4}} ?{others}{word}"
    written = re.compile(
        rf"(?m)^(?:{head} ?[`*]{{0,2}} ?(?:[(（:：]|[-–] |, ?\w+(?:,| ?:))|:param (?:\w+ )?{word}:)"
        rf"|\*\* ?{word} ?\*\* ?[(（]|[.。] ?{word} ?[(（][^()]{{1,60}}[)）] ?[:：]"
    )
    returned = {line.strip() for line in doc.returns.split("\n")}
    lines = (line for line in prose_of(doc).split("\n") if line not in returned)
    return bool(written.search("\n".join(lines).replace("\\_", "_")))


def refers_elsewhere(doc: ApiDoc) -> bool:
    """Whether the docs have no parameters of their own, and send the reader to another API."""
    return not doc.args and refers_to_api(prose_of(doc))


def refers_to_api(text: str) -> bool:
    return bool(_REFERS.search(" ".join(text.split())))


def includes_entries(doc: ApiDoc, entries: list[Entry]) -> bool:
    """Whether another file, which the audit does not read, may add to a list, or hold all of it."""
    starts = {entry.line for entry in entries}
    margin = next((line.indent for line in doc.lines if line.number in starts), None)
    filled = [line for line in doc.lines if line.text]
    # With no list, only an include among the sections counts, and not one inside a note.
    level = min((line.indent for line in filled), default=0) if margin is None else margin
    for _, block in itertools.groupby(filled, lambda line: line.indent >= level):
        lines = list(block)
        includes = [line for line in lines if (directive(line) or ("",))[0] == "include"]
        is_the_list = margin is None or any(line.number in starts for line in lines)
        if is_the_list and any(line.indent == level for line in includes):
            return True
    return False
