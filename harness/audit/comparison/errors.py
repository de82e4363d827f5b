"""Lists of errors. An input that meets an entry's condition decides, where one can be built."""

import builtins
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from harness.audit.comparison.pair import Checked, Checks, Pair, Side
from harness.audit.versions import add_remark
from harness.docs.mentions import includes_entries, mentions, prose_of, refers_elsewhere
from harness.docs.model import ApiDoc, Entry, outline
from harness.model.case import Case
from harness.model.finding import NO_ERRORS
from harness.model.observation import Raised, Returned

UNTRIED = "no input could be built that meets the condition"
_CLASS = re.compile(r"(?i)\w*(?:error|exception|warning)")
_BUILT_IN = {name.lower(): name for name in vars(builtins)}


@dataclass(frozen=True)
class _Promise:
    error: str
    about: frozenset[str]  # the parameters that its condition names
    entry: Entry


@dataclass
class _Differences:
    changed: list[tuple[_Promise, _Promise]]  # the page's, and the docstring's
    only_ours: list[_Promise]
    only_theirs: list[_Promise]


def errors_differ(pair: Pair) -> bool:
    return any(vars(_differences(pair)).values())


def compare_errors(pair: Pair) -> Iterator[Case]:
    found = _differences(pair)
    _take_sides(pair, found)
    for ours, theirs in found.changed:
        if not any(one.failed for one in _tests_of(pair.of_page, ours)):
            yield _changed(pair, ours, theirs)
    for error in dict.fromkeys(promise.error for promise in found.only_theirs):
        yield _unshared(pair, [p for p in found.only_theirs if p.error == error], on_page=False)
    for error in dict.fromkeys(promise.error for promise in found.only_ours):
        promises = [p for p in found.only_ours if p.error == error]
        if not any(one.failed for p in promises for one in _tests_of(pair.of_page, p)):
            yield _unshared(pair, promises, on_page=True)


def _promises(pair: Pair, *docs: ApiDoc) -> list[_Promise]:
    api = pair.audited.api
    names = {*api.parameter_names, *api.operands, *(n for e in pair.page.args for n in e.names)}
    promises = []
    for entry in (entry for doc in docs for entry in doc.raises):
        error = entry.names[0].rpartition(".")[2]
        if _CLASS.fullmatch(error):
            about = names.intersection(re.findall(r"`([A-Za-z_]\w*)`", entry.description))
            promises.append(_Promise(_BUILT_IN.get(error.lower(), error), frozenset(about), entry))
    return promises


def _differences(pair: Pair) -> _Differences:
    """Match the entries by class and by the parameters that they name, which no translation alters.

    Translators split and join entries, so one is left over only where its class has more entries
    on its side than on the other.
    """
    pages = [one.doc for one in pair.overloads]
    ours, theirs = _promises(pair, *pages), _promises(pair, pair.docstring)
    surplus = Counter(promise.error for promise in ours)
    surplus.subtract(promise.error for promise in theirs)
    our_rest = [p for p in _unmatched(ours, theirs) if surplus[p.error] > 0]
    their_rest = [p for p in _unmatched(theirs, ours) if surplus[p.error] < 0]
    changed = []
    in_step = [(a, b) for a, b in zip(ours, theirs, strict=False) if a.error != b.error]
    if len(ours) == len(theirs) and len(in_step) == 1 and _may_be_one(*in_step[0]):
        return _Differences(in_step, [], [])
    for promise in list(our_rest):
        twin = next((p for p in their_rest if p.about == promise.about and p.about), None)
        if twin:
            changed.append((promise, twin))
            our_rest.remove(promise)
            their_rest.remove(twin)
    return _Differences(
        changed,
        [p for p in our_rest if _lacks([pair.docstring], theirs, p)],
        [p for p in their_rest if _lacks(pages, ours, p)],
    )


def _may_be_one(ours: _Promise, theirs: _Promise) -> bool:
    return not ours.about or not theirs.about or bool(ours.about & theirs.about)


def _unmatched(these: list[_Promise], those: list[_Promise]) -> Iterator[_Promise]:
    left = Counter((promise.error, promise.about) for promise in those)
    for promise in these:
        left[promise.error, promise.about] -= 1
        if left[promise.error, promise.about] < 0:
            yield promise


def _lacks(docs: list[ApiDoc], promises: list[_Promise], other: _Promise) -> bool:
    """Whether docs that are complete in themselves have nothing like the other side's entry."""
    if any(includes_entries(doc, doc.raises) or doc.problems for doc in docs):
        return False
    if not promises and all(refers_elsewhere(d) or not (d.args or d.returns) for d in docs):
        return False
    alike = [promise for promise in promises if promise.error == other.error]
    if not alike:
        return not any(other.error.lower() in prose_of(doc).lower() for doc in docs)
    # An entry that names no parameter may be about any.
    said = " ".join(promise.entry.text for promise in alike)
    is_about_others = bool(other.about) and not any(mentions(said, name) for name in other.about)
    return is_about_others and all(promise.about for promise in alike)


def _tests_of(checks: Checks, promise: _Promise) -> list[Checked]:
    return [one for one in checks.of("raises") if one.line == promise.entry.line]


def _raised(checked: Checked) -> set[str]:
    seen = checked.observed
    names = [seen.type, *seen.bases] if isinstance(seen, Raised) else []
    return {name.rpartition(".")[2] for name in names}


def _outcome(checked: Checked) -> str:
    seen = checked.observed
    return f"such a call raises {seen.type}" if isinstance(seen, Raised) else "such a call returns"


def _answered(tests: list[Checked]) -> list[Checked]:
    decided = (one for one in tests if one.verdict != "skipped")
    return [one for one in decided if isinstance(one.observed, Raised | Returned)]


def _for(promises: list[_Promise]) -> str:
    names = sorted({name for promise in promises for name in promise.about})
    return f" for {', '.join(names)}" if names else ""


def _changed(pair: Pair, ours: _Promise, theirs: _Promise) -> Case:
    side, evidence = Side.UNTOLD, UNTRIED
    for test in _answered(_tests_of(pair.of_docstring, theirs) + _tests_of(pair.of_page, ours))[:1]:
        side, evidence = Side.NEITHER, _outcome(test)
        side = Side.DOCSTRING if theirs.error in _raised(test) else side
        side = Side.PAGE if ours.error in _raised(test) and side is Side.NEITHER else side
    return pair.difference(
        "raises",
        f"{ours.error}[docstring:{theirs.error}]",
        ours.entry.line,
        f"the page promises {ours.error}{_for([ours])} where the docstring promises {theirs.error}",
        side,
        evidence,
        subject="its errors",
        quoted=theirs.entry.text,
    )


def _unshared(pair: Pair, promises: list[_Promise], on_page: bool) -> Case:
    """A finding for the entries of one class that only one side has."""
    error = promises[0].error
    lister, other = (Side.PAGE, Side.DOCSTRING) if on_page else (Side.DOCSTRING, Side.PAGE)
    checks = pair.of_page if on_page else pair.of_docstring
    tests = _answered([one for promise in promises for one in _tests_of(checks, promise)])
    kept = [one for one in tests if error in _raised(one)]
    side = lister if kept else other if len({t.line for t in tests}) == len(promises) else None
    evidence = _outcome((kept or tests)[0]) if side else UNTRIED
    instead = [pair.raised_instead.get(promise.entry.line) for promise in promises]
    if is_refuted := on_page and side is None and all(instead):
        side, evidence = other, f"a call that passes text there raises {instead[0]}"
    pages = [one.doc for one in pair.overloads]
    has_section = bool(pair.docstring.raises) if on_page else any(doc.raises for doc in pages)
    has, lacks = ("page", "docstring") if on_page else ("docstring", "page")
    what = f"the {has} promises {error}{_for(promises)}, and the {lacks} "
    what += "does not" if has_section else "lists no errors"
    our_errors = [entry for doc in pages for entry in doc.raises]
    names = {name for doc in pages for entry in doc.args for name in entry.names}
    of_new_parameter = all(promise.about - names - {"self"} for promise in promises)
    return pair.difference(
        "raises",
        f"{error}[{has}-only]",
        promises[0].entry.line if on_page else our_errors[0].line if our_errors else pair.page.line,
        what,
        side or Side.UNTOLD,
        evidence,
        subject="its errors",
        quoted=None if on_page else "\n".join(promise.entry.text for promise in promises[:4]),
        page_text=None if on_page else outline(our_errors) or NO_ERRORS,
        minor=side is None or is_refuted or (side is Side.PAGE if on_page else not has_section),
        # Nothing speaks against a page that says more than the docstring of another version.
        growth=not is_refuted and (on_page or (pair.pages_are_older and of_new_parameter)),
    )


def _take_sides(pair: Pair, found: _Differences) -> None:
    changed = {ours.entry.line: theirs for ours, theirs in found.changed}
    unshared = {promise.entry.line for promise in found.only_ours}
    theirs = {(promise.error, promise.about) for promise in _promises(pair, pair.docstring)}
    ours = {p.entry.line: p for p in _promises(pair, *(one.doc for one in pair.overloads))}
    for checked in (one for one in pair.of_page.of("raises") if one.failed):
        promise, other = ours.get(checked.line), changed.get(checked.line)
        if other and other.error in _raised(checked):
            pair.take_side(checked, False, other.entry.text)
        elif other or checked.line in unshared:
            pair.take_side(checked, None)
        elif promise and (promise.error, promise.about) in theirs:
            add_remark(checked.case, f"the docstring promises {promise.error}{_for([promise])} too")
        elif pair.audited.gap:
            pair.audited.gap.state(checked.case)
