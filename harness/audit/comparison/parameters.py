"""Names, order and defaults of parameters. The real signature decides, or else a call."""

from collections.abc import Iterator

from harness.audit.comparison.overloads import split_overloads
from harness.audit.comparison.pair import Pair, Side
from harness.audit.defaults import stated_defaults
from harness.audit.omissions import check_omissions, is_trivial, only_signature, passed_parameters
from harness.docs.mentions import entry_names, has_entry, mentions
from harness.docs.model import ApiDoc
from harness.docs.signature import POSITIONAL, is_withdrawn, same_default
from harness.model.case import Case
from harness.oracles.takes_keyword import TakesKeyword

HIDDEN = "Python cannot see the real signature"


def compare_parameters(pair: Pair) -> Iterator[Case]:
    _take_sides(pair)
    if pair.is_overloaded:
        for one in (one for one in split_overloads(pair) if not one.is_overloaded):
            yield from check_omissions(one.audited)
            yield from (*_names_of_page_alone(one), *_untold_defaults(one), *_untold_order(one))
        return
    yield from _faults_of_docstring(pair)
    yield from _names_of_page_alone(pair)
    yield from _untold_defaults(pair)
    if not pair.of_page.fails("signature", "order"):
        yield from _untold_order(pair)
        yield from _order_of_entries(pair)


def _split(detail: str) -> tuple[str, str]:
    """`default[axis]` as its kind and its parameter."""
    kind, _, name = detail.removesuffix("]").partition("[")
    return kind, name


def _names(doc: ApiDoc) -> list[str]:
    return [*entry_names(doc), *(p.name for p in only_signature(doc) or ())]


def _as_listed(doc: ApiDoc) -> list[str]:
    names = (name for entry in doc.args for name in entry.names)
    return [f"*{name}" if name in ("args", "kwargs") else name for name in names]


def _defaults(doc: ApiDoc) -> dict[str, tuple[object, int]]:
    """The default of each parameter, with its line. A bare word may be a description."""
    written = [(doc.signatures[0].line, ps)] if (ps := only_signature(doc)) else []
    stated = [default for default in stated_defaults(doc, written) if not default.stated.bare]
    return {default.name: (default.stated.value, default.line) for default in stated}


def _take_sides(pair: Pair) -> None:
    for checked in (one for one in pair.of_page.of("signature") if one.failed):
        kind, name = _split(checked.detail)
        quoted = pair.docstring.part(f"args.{name}") or ""
        fails_too = pair.of_docstring.find("signature", checked.detail)
        if kind == "name":
            speaks = bool(_names(pair.docstring))
            shared = name in _names(pair.docstring) if speaks else None
            taken = checked.case.expect.find(TakesKeyword)
            is_added = pair.pages_are_newer and not (taken and taken.meant)
            pair.take_side(checked, shared, growth=is_added)
        elif kind == "default":
            ours, theirs = _defaults(pair.page).get(name), _defaults(pair.docstring).get(name)
            same = bool(ours and theirs and same_default(ours[0], theirs[0]))
            holds = theirs and not fails_too
            pair.take_side(checked, False if holds else (same and bool(fails_too)) or None, quoted)
        elif kind == "order":
            pair.take_side(checked, False if _docstring_has_order(pair) and not fails_too else None)


def _docstring_has_order(pair: Pair) -> bool:
    """Whether a reader of the docstring's list would get right what the page gets wrong."""
    real, listed = _real_order(pair), entry_names(pair.docstring)
    documented = [p.name for p in only_signature(pair.page) or () if p.kind in POSITIONAL]
    # A list does not show that a parameter can only be passed by name.
    shares_one = any(name in listed and name not in real for name in documented)
    wanted = [name for name in real if not is_trivial(name)]
    return bool(listed) and not shares_one and [n for n in listed if n in wanted] == wanted


def _faults_of_docstring(pair: Pair) -> Iterator[Case]:
    """What the docstring gets wrong, and the page has right."""
    page = pair.page
    if any(one.failed and one.detail == "order" for one in pair.of_page):
        return
    for checked in (one for one in pair.of_docstring.of("signature") if one.failed):
        kind, name = _split(checked.detail)
        if pair.of_page.find("signature", checked.detail):
            continue
        entry = next((entry for entry in page.args if name in entry.names), None)
        line, quoted = entry.line if entry else page.line, checked.case.finding.doc_text
        if kind == "name" and page.args and name in {*_names(pair.docstring)} - {*_names(page)}:
            what = f"the docstring has a parameter {name}, and the page does not"
            evidence = f"a call that passes {name} is refused"
        elif kind == "default" and name in _defaults(page) and name in _defaults(pair.docstring):
            (ours, line), (theirs, _) = _defaults(page)[name], _defaults(pair.docstring)[name]
            if same_default(ours, theirs):
                continue
            what = f"{name} defaults to {ours!r} on the page, and to {theirs!r} in the docstring"
            evidence = "by a call" if checked.case.task else "by the real signature"
        elif kind == "undocumented" and entry and pair.audited.api.parameters:
            what = f"the page has a parameter {name}, which the docstring's list leaves out"
            evidence, quoted = "by the real signature", None
        else:
            continue
        yield pair.difference(
            "signature",
            f"docstring-{checked.detail}",
            line,
            what,
            Side.PAGE,
            evidence,
            subject="its parameters",
            quoted=quoted,
            minor=checked.case.finding.minor,
            blames=kind != "undocumented",
        )


def spells_out_spread(pair: Pair) -> bool:
    """Whether the page names what the docstring leaves to *args or **kwargs."""
    is_starred = any(p.kind in ("*", "**") for p in only_signature(pair.page) or ())
    return not is_starred and any(name[0] == "*" for name in _as_listed(pair.docstring))


def _names_of_page_alone(pair: Pair) -> Iterator[Case]:
    """Names that only the page has, where no call has shown that they are refused."""
    api = pair.audited.api
    if not pair.docstring.args:
        return
    known = {*(p.name for p in api.parameters or ()), *api.operands, "self"}
    lines = {
        p.name: pair.page.line
        for p in only_signature(pair.page) or ()
        if p.kind in ("either", "keyword")
    }
    entries = [entry for entry in pair.page.args if not entry.called and not is_withdrawn(entry)]
    lines |= {name: entry.line for entry in entries for name in entry.names if name.isidentifier()}
    starred = {p.name for p in only_signature(pair.page) or () if p.kind in ("*", "**")}
    why = HIDDEN if api.parameters is None else "the signature lacks it, but may not show all"
    if spells_out_spread(pair):
        if pair.within_reach is None:
            return
        known |= set(pair.within_reach)
        why = "the method hands its other arguments on, but none in its class has this parameter"
    for name, line in lines.items():
        is_known = name in known or mentions(api.docstring, name) or any(name in s for s in starred)
        if not is_known and not pair.of_page.fails("signature", f"name[{name}]"):
            yield pair.difference(
                "signature",
                f"extra[{name}]",
                line,
                f"the page has a parameter {name}, and the docstring does not",
                Side.UNTOLD,
                why,
                subject="its parameters",
                minor=is_trivial(name),
                growth=pair.pages_are_newer,
            )


def _untold_defaults(pair: Pair) -> Iterator[Case]:
    theirs = _defaults(pair.docstring)
    written = [(pair.page.line, only_signature(pair.page) or [])]
    for default in stated_defaults(pair.page, written):
        name, value = default.name, default.stated.value
        # None often stands for the value that the other text gives.
        if name not in theirs or default.stated.bare or None in (value, theirs[name][0]):
            continue
        detail = f"default[{name}]"
        decided = any(one.fails("signature", detail) for one in (pair.of_page, pair.of_docstring))
        if not decided and not same_default(value, theirs[name][0]):
            real = [p for p in pair.audited.api.parameters or () if p.name == name]
            if real and not pair.of_page.find("signature", detail):
                continue  # both are ways to write the real default
            yield pair.difference(
                "signature",
                f"other-{detail}",
                default.line,
                f"{name} defaults to {value!r} on the page, and to {theirs[name][0]!r} in the "
                "docstring",
                Side.UNTOLD,
                "neither the signature nor a call shows it",
                subject=f"the default of {name}",
                quoted=pair.docstring.quote(theirs[name][1]),
            )


def _untold_order(pair: Pair) -> Iterator[Case]:
    api = pair.audited.api
    ours, theirs = (
        [p.name for p in only_signature(doc) or () if p.kind in POSITIONAL]
        for doc in (pair.page, pair.docstring)
    )
    if api.parameters is not None and not api.native:
        return
    source = "signature" if theirs else "list"
    # A list may be in any order, so the docstring's counts only where the page's list bears it out.
    if not theirs and entry_names(pair.page) == entry_names(pair.docstring):
        theirs = entry_names(pair.docstring)
    ours, theirs = [n for n in ours if n in theirs], [n for n in theirs if n in ours]
    if list(dict.fromkeys(ours)) != list(dict.fromkeys(theirs)):
        yield pair.difference(
            "signature",
            "other-order",
            pair.page.line,
            f"the page's signature has the order ({', '.join(ours)}), and the docstring's {source} "
            f"({', '.join(theirs)})",
            Side.UNTOLD,
            HIDDEN,
            subject="the order of its parameters",
            quoted=pair.docstring.part("signature"),
        )


def _real_order(pair: Pair) -> list[str]:
    api = pair.audited.api
    parameters = only_signature(pair.docstring) or []
    parameters = passed_parameters(api, api.parameters) if api.parameters else parameters
    return [p.name for p in parameters if p.kind in POSITIONAL]


def _listed_order(pair: Pair, doc: ApiDoc) -> tuple[list[str], list[str]]:
    """The positional parameters that have an entry: as listed, and in their real order."""
    real = [name for name in _real_order(pair) if not is_trivial(name)]
    listed = [name for name in dict.fromkeys(entry_names(doc)) if name in real]
    return listed, [name for name in real if name in listed]


def _is_in_order(pair: Pair, doc: ApiDoc) -> bool:
    listed, real = _listed_order(pair, doc)
    return listed == real


def _order_of_entries(pair: Pair) -> Iterator[Case]:
    listed, real = _listed_order(pair, pair.page)
    if listed == real or not all(has_entry(pair.docstring, name) for name in listed):
        return
    first = next(name for name, due in zip(listed, real, strict=True) if name != due)
    is_shared = not _is_in_order(pair, pair.docstring)
    yield pair.difference(
        "signature",
        "order-of-list",
        next(e.line for e in pair.page.args if first in [name.lstrip("*") for name in e.names]),
        f"the page lists the parameters in the order ({', '.join(listed)})"
        + ", and the docstring's list is out of order too" * is_shared,
        Side.NEITHER if is_shared else Side.DOCSTRING,
        f"the signature has ({', '.join(real)})",
        subject="the order of its list of parameters",
        minor=True,  # a caller takes the order from the signature
    )
