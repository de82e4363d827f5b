"""Lets a page that was renamed or moved keep what the baseline has accepted of it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from harness.history.baseline import Baseline
from harness.model.result import Notice, Run, TargetInfo

_MAX_NOTICES = 10
_MAX_HOLDERS = 20  # a case that more pages have says little about which one moved


def follow_moves(run: Run, target: TargetInfo, baseline: Baseline) -> list[Notice]:
    """File the entries of each page that is gone under the new page that has its cases."""
    is_whole = not run.partial and all(one.target != target.name for one in run.failures)
    if run.scope.source != "pages" or not is_whole:
        return []
    now = _by_page(result.label for result in run.results if result.target == target.name)
    before = _by_page(baseline.entries)
    covered = before.keys() if run.scope.prefixes is None else {p[:-1] for p in run.scope.prefixes}
    gone = {page: cases for page, cases in before.items() if page in covered and page not in now}
    moves = dict(_pairs(gone, {page: cases for page, cases in now.items() if page not in before}))
    for old, new in moves.items():
        for case in before[old]:
            baseline.entries[f"{new}/{case}"] = baseline.entries.pop(f"{old}/{case}")
    messages = [f"{old} is taken as moved to {new}".replace(":", "/") for old, new in moves.items()]
    if len(messages) > _MAX_NOTICES:
        messages = [f"{len(messages)} pages are taken as moved"]
    return [
        Notice(target.name, f"{one}. That is no change; `accept` records it.") for one in messages
    ]


def _by_page(labels: Iterable[str]) -> dict[str, frozenset[str]]:
    cases: dict[str, set[str]] = {}
    for label in sorted(labels):
        page, _, case = label.partition("/")
        cases.setdefault(page, set()).add(case)
    return {page: frozenset(own) for page, own in cases.items()}


def _pairs(
    gone: dict[str, frozenset[str]], new: dict[str, frozenset[str]]
) -> Iterator[tuple[str, str]]:
    """Pair the pages with equal cases, and then those that were also edited.

    Among equals, a page goes to its namesake. Both arguments lose the pages that are paired.
    """
    for by_name in (True, False):
        alike: dict[tuple[str, frozenset[str]], list[str]] = {}
        for page, cases in reversed(new.items()):
            alike.setdefault((_file_name(page) if by_name else "", cases), []).append(page)
        for old, cases in list(gone.items()):
            if pages := alike.get((_file_name(old) if by_name else "", cases)):
                page = pages.pop()
                del gone[old], new[page]
                yield old, page
    holders: dict[str, list[str]] = {}
    for page, cases in new.items():
        for mark in _marks(page, cases):
            holders.setdefault(mark, []).append(page)
    for old, cases in gone.items():
        groups = (holders.get(mark, []) for mark in _marks(old, cases))
        shared = Counter(page for one in groups if len(one) <= _MAX_HOLDERS for page in one)
        for page, _ in shared.most_common():
            if page in new and 2 * len(cases & new[page]) >= len(cases):
                del new[page]
                yield old, page
                break


def _marks(page: str, cases: frozenset[str]) -> list[str]:
    """What tells a page from others. Nearly all have a case for their other references."""
    return [_file_name(page), *sorted(case for case in cases if not case.endswith("/(others)"))]


def _file_name(page: str) -> str:
    return page.rpartition(":")[2]
