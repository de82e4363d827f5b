"""Parameters that an API has and its docs leave out. They are part of the `signature` check."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from harness.audit.audited import AuditedApi
from harness.audit.refusals import inspection
from harness.catalog.apis import Api
from harness.docs.mentions import (
    entry_names,
    has_entry,
    includes_entries,
    mentions,
    prose_of,
    refers_elsewhere,
    refers_to_api,
)
from harness.docs.model import ApiDoc, outline
from harness.docs.signature import POSITIONAL, Parameter, parse_signature
from harness.model.case import Case
from harness.model.observation import Inspected
from harness.oracles.contradicted import Contradicted

# They mean the same wherever a framework has them, so their absence from one list misleads nobody.
_CONVENTIONAL = {"name", "out", "device", "dtype", "validate_args"}
_KEYWORD = re.compile(r"(?i)\b(?:kwargs?|keyword arguments?|deprecated)\b(?!:)")
_OF_ENUM_TYPE = {"value", "names", "qualname"}  # Python shows these for every enumeration


def is_trivial(name: str) -> bool:
    """Whether a parameter is private, or only labels the op in a graph."""
    return name == "name" or name.startswith("_")


def only_signature(doc: ApiDoc) -> list[Parameter] | None:
    """The documented parameters, where the docs give just one signature and it can be read."""
    return parse_signature(doc.signatures[0].text) if len(doc.signatures) == 1 else None


def passed_parameters(api: Api, parameters: list[Parameter]) -> list[Parameter]:
    """The named parameters of a real signature, without the receiver of a method."""
    has_receiver = api.kind == "method" and parameters[:1] and parameters[0].kind in POSITIONAL
    return [p for p in parameters[bool(has_receiver) :] if p.kind not in ("*", "**")]


def numbered_families(real: list[Parameter]) -> dict[str, list[str]]:
    """By the name of one entry, such as `stride`, the `stride1` and `stride2` that it describes."""
    families: dict[str, list[str]] = defaultdict(list)
    for parameter in real:
        families[re.sub(r"\d", "", parameter.name)].append(parameter.name)
    return {stem: names for stem, names in families.items() if len(names) > 1 and stem not in names}


def check_omissions(audited: AuditedApi) -> Iterator[Case]:
    doc, api = audited.doc, audited.api
    if len(doc.signatures) > 1 or len(api.doc.signatures) > 1 or audited.overloaded:
        return
    if api.parameters is None:
        real = _from_docstring(api) if audited.page else []
    else:
        real = passed_parameters(api, api.parameters)
    if {p.name for p in real} >= _OF_ENUM_TYPE:
        return
    written = only_signature(doc)
    unsigned = _left_out_of_signature(audited, real, written or []) if written is not None else []
    unlisted = _left_out_of_list(audited, real)
    for parameter in real:
        places = ["signature"] * (parameter in unsigned)
        places += ["list of parameters"] * (parameter in unlisted)
        if places:
            yield _omission(audited, parameter, places, may_be_new(parameter, real, doc))


def _from_docstring(api: Api) -> list[Parameter]:
    """What stands in for a real signature that is hidden."""
    listed = [Parameter(name, "either", "...") for name in entry_names(api.doc)]
    starred = {name.lstrip("*") for e in api.doc.args for name in e.names if name[0] in "*."}
    parameters = only_signature(api.doc) or [p for p in listed if p.name not in starred]
    first = api.doc.args[0] if api.doc.args else None
    # A method may share its docstring with a function, whose first parameter is then the receiver.
    shared = api.kind == "method" and first and "Tensor" in first.type and not api.doc.signatures
    named = [p for p in parameters if p.kind not in ("*", "**") and p.name != "self"]
    return [] if shared else [p for p in named if p.name not in ("args", "kwargs")]


def _left_out_of_signature(
    audited: AuditedApi, real: list[Parameter], written: list[Parameter]
) -> list[Parameter]:
    # A docstring's own signature is often short for its list, and help() shows the real one.
    if not audited.page:
        return []
    # A * or ** that the real signature lacks stands for the rest of the parameters.
    spreads = {p.kind for p in written} & {"*", "**"}
    if spreads - {p.kind for p in audited.api.parameters or only_signature(audited.api.doc) or ()}:
        return []
    return _not_among(audited, real, [p.name for p in written])


def _left_out_of_list(audited: AuditedApi, real: list[Parameter]) -> list[Parameter]:
    doc, names = audited.doc, entry_names(audited.doc)
    # A page's summary may have a formula under "输入：", which is no part of the list below it.
    start = doc.section_lines.get("args", 0) if audited.page else 0
    is_unread = any(problem.line >= start for problem in doc.problems)
    if is_unread or includes_entries(doc, doc.args) or "..." in names:
        return []
    # A method's entry is often no more than its signature and its result.
    stands_alone = doc.returns and not refers_elsewhere(doc) and audited.api.kind != "method"
    is_full = "args" in doc.section_lines or stands_alone
    lost_whole_list = audited.page and is_full and audited.api.doc.args
    if not names and not lost_whole_list:
        return []
    if not names:
        real = [p for p in real if has_entry(audited.api.doc, p.name)]
    spread = {name.lstrip("*") for entry in doc.args for name in entry.names if name[0] == "*"}
    if spread & {"kwargs", "kw", "kwds"}:
        signed = [p.name for p in only_signature(doc) or ()] if audited.page else []
        real = [p for p in real if p.default is None or p.name in signed]
    families = numbered_families(real)
    names += [member for name in names for member in families.get(name, ())]
    names = [name for name in names if name not in families]
    missing = [p for p in _not_among(audited, real, names) if not has_entry(doc, p.name)]
    return [p for p in missing if audited.page or not _is_in_a_note(doc, p.name)]


def _is_in_a_note(doc: ApiDoc, name: str) -> bool:
    """Whether a paragraph documents it as a keyword, as is usual for a rare or a deprecated one."""
    return any(mentions(one, name) and _KEYWORD.search(one) for one in prose_of(doc).split("\n\n"))


def _not_among(audited: AuditedApi, real: list[Parameter], names: list[str]) -> list[Parameter]:
    """The parameters that the names leave out, but for those that go by another name there.

    That name is an alias, or a finding of its own, which the same edit would fix.
    """
    api = audited.api
    everything = api.parameters or real
    known = {p.name for p in everything} | {"self", "args", "kwargs", *api.operands}
    strangers = [name for name in dict.fromkeys(names) if name not in known]
    missing = [p for p in real if p.name not in names]
    takes_more = any(p.kind in ("*", "**") for p in everything)
    for stranger in strangers:
        close = difflib.get_close_matches(stranger, [p.name for p in missing], 1, 0.5)
        if close or not takes_more:
            meant = [p for p in missing if p.name in close] or missing
            missing = [p for p in missing if p not in meant[:1]]
    return missing


def may_be_new(parameter: Parameter, real: list[Parameter], doc: ApiDoc) -> bool:
    """Whether a release could have added the parameter without breaking a documented call."""
    documented = {*entry_names(doc), *(p.name for p in only_signature(doc) or ())}
    # Releases put a new parameter before `name`, and text that cites one is not older than it.
    is_old = parameter.name in ("name", *documented) or _cites(doc, parameter.name)
    if parameter.default is None or is_old:
        return False
    later = real[real.index(parameter) + 1 :]
    return parameter.kind == "keyword" or not any(
        p.name in documented and p.kind in POSITIONAL and not is_trivial(p.name) for p in later
    )


def _cites(doc: ApiDoc, name: str) -> bool:
    """Whether the text or an example speaks of a parameter, and does not just use the word."""
    prose = prose_of(doc)
    if f"`{name}`" in prose:
        return True
    # A Latin word amid Chinese text is a name, though `out` or `dtype` may be that of the result.
    amid_chinese = rf"[\u4e00-\u9fff] ?{re.escape(name)} ?[\u4e00-\u9fff=]"
    if name not in _CONVENTIONAL and re.search(amid_chinese, prose):
        return True
    code = " ".join(line.text for section in doc.examples for line in section)
    own = re.escape(doc.name.rpartition(".")[2])
    return bool(own and re.search(rf"\b{own}\([^()]{{0,400}}\b{re.escape(name)} ?=(?!=)", code))


def _omission(
    audited: AuditedApi, parameter: Parameter, places: list[str], is_addition: bool
) -> Case:
    api, doc, name = audited.api, audited.doc, parameter.name
    lacks = (
        f"is missing from the {'page' if audited.page else 'docstring'}'s {' and '.join(places)}"
    )
    if not doc.args and "args" not in doc.section_lines and "signature" not in places:
        lacks = "is not described, since the page has no list of parameters"
    finding = f"the parameter {name} {lacks}"
    if audited.page and api.parameters is None:
        finding = (
            f"the docstring's parameter {name} {lacks}; which is right could not be told "
            "(Python cannot see the real signature)"
        )
    elif audited.page and has_entry(api.doc, name):
        finding += "; the real signature agrees with the docstring, which has it"
    elif audited.page:
        finding += "; the real signature has it, and the docstring does not list it either"
    only_unlisted = "signature" not in places and doc.args
    is_common = is_trivial(name) or (name in _CONVENTIONAL and parameter.default is not None)
    # Docs may explain a parameter elsewhere in their text, and a docstring leave it to another API.
    explained = has_entry(doc, name) or mentions(prose_of(doc), name)
    explained = explained or (not audited.page and refers_to_api(doc.summary))
    # A docstring is apt to leave out the options that a whole family of functions takes.
    is_common |= not audited.page and parameter.kind == "keyword" and parameter.default is not None
    case = audited.case(
        "signature",
        f"undocumented[{name}]",
        doc.args[-1].line if only_unlisted else doc.line,
        Contradicted("every parameter is documented", finding),
        Inspected(f"it has a parameter {name}"),
        repro=inspection(audited) if api.parameters else None,
        cause=f"the parameter {name} is not documented"
        if is_common
        else f"the {'page' if audited.page else 'docstring'} of {api.name} leaves out parameters",
        minor=is_common or explained,
    )
    texts = [doc.part("signature") if audited.page else None, outline(doc.args)]
    case.finding = replace(case.finding, doc_text="\n".join(filter(None, texts)))
    # A page that has the parameter in one place is of a version that had it.
    is_signed = name in [p.name for p in only_signature(doc) or ()]
    if audited.gap and not is_signed and name not in entry_names(doc):
        # Newer pages may leave out what their version has dropped.
        changed = is_addition or not audited.gap.pages_are_older
        audited.gap.state(case, changed, api.doc.part(f"args.{name}") or "")
    return case
