"""`docconform port` in the terminal: a scan's findings, or every op."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from harness.model.text import one_line
from harness.port.difference import GROUP_TITLES, Difference, Group
from harness.port.ported import PortedApi, rank_of
from harness.report import port_wording as words
from harness.report.port_findings import Finding, Porting
from harness.report.wording import brief, counted

WIDTH = 100
MAX_PLACES = 12  # of one finding, unless all is asked for
MAX_NAMES = 8  # in one line of what was not judged


def scan_lines(porting: Porting) -> Iterator[str]:
    yield porting.headline
    for group in Group:
        findings = porting.findings(group)
        if group is Group.EXOTIC and not porting.shows_all:
            yield from [f"\n{porting.exotic_note}"] * bool(findings)
        elif findings:
            yield f"\n{GROUP_TITLES[group]} ({len(findings)}):"
            for finding in findings:
                yield from _finding(porting, finding)
    yield from _not_judged(porting)
    yield from _spellings(porting)


def _finding(porting: Porting, finding: Finding) -> Iterator[str]:
    difference = finding.differences[0]
    places = porting.describe(finding.places, None if porting.shows_all else MAX_PLACES)
    yield one_line(
        f"{places} {difference.op}: {words.summary_of(difference)}{porting.proviso(finding)}"
    )
    yield from _details(porting, difference, finding.is_remedied, porting.shows_all)


def _details(
    porting: Porting, difference: Difference, is_remedied: bool, in_full: bool
) -> Iterator[str]:
    labels = (f"{porting.source.name}:", f"{porting.destination.name}:", "write:")
    width = max(map(len, labels))

    def line(label: str, text: str) -> str:
        return f"  {label:<{width}} {text}"

    calls = [
        one_line(words.on_one_line(words.call_of(r))) for r in (difference.before, difference.after)
    ]
    if in_full:
        details = {
            "when:": difference.when,
            "needs:": difference.oddity,
            "case:": brief(f"{difference.before.id}: {words.effect_of(difference)}"),
            "with:": brief(words.inputs_of(difference)),
        }
        yield from (line(label, text) for label, text in details.items() if text)
        yield line(labels[0], f"{calls[0]} -> {brief(words.outcome_of(difference.before, True))}")
        yield line(labels[1], f"{calls[1]} -> {brief(words.outcome_of(difference.after))}")
    else:
        yield line(labels[0], calls[0])
        yield line(labels[1], f"{calls[1]} -> {brief(words.effect_of(difference), WIDTH)}")
    if is_remedied and (recipe := difference.remedy):
        lines = recipe.write.split("\n")
        if len(lines) == 2:  # mostly a layer and its call
            lines = ["; ".join(lines)]
        if notes := [*words.conditions_of(recipe), *filter(None, [words.state_of(recipe)])]:
            lines.append(f"# {'; '.join(notes)}")
        yield from (line(labels[2] * (not at), part) for at, part in enumerate(lines))
    elif difference.group is not Group.EXOTIC:
        yield line(labels[2], one_line(words.why_no_recipe(difference)))


def _not_judged(porting: Porting) -> Iterator[str]:
    gaps = porting.gaps
    yield from ["\nNot judged, so not cleared:"] * bool(gaps)
    for title, items in gaps.items():
        if porting.shows_all or title == porting.UNREAD:
            yield f"  {title} ({len(items)}):"
            shown = items if porting.shows_all else items[:MAX_NAMES]
            yield from (f"    {one_line(f'{name}  {places}')}" for name, places in shown)
            yield from [f"    and {len(items) - len(shown):,} more"] * (len(shown) < len(items))
        else:
            names = list(dict.fromkeys(name for name, _ in items))
            more = f" and {len(names) - MAX_NAMES:,} more" * (len(names) > MAX_NAMES)
            yield f"  {title}: {one_line(', '.join(names[:MAX_NAMES]))}{more}"


def _spellings(porting: Porting) -> Iterator[str]:
    if porting.shows_all:
        yield "\nSpellings that ran:"
        yield from _spelling_lines(porting.apis)
        return
    if renamed := porting.renamed:
        most = 2 * MAX_NAMES
        more = f" and {len(renamed) - most} more" * (len(renamed) > most)
        yield textwrap.fill(
            one_line(f"Under another name: {', '.join(renamed[:most])}{more}"), 2 * WIDTH
        )
    yield "--all adds each call's spelling, the inputs that ran, and every place."


def _spelling_lines(apis: Sequence[PortedApi]) -> Iterator[str]:
    for before, after, adapted in dict.fromkeys(words.spellings_of(apis)):
        note = f"  # adapted: {adapted}" * bool(adapted)
        yield "  " + one_line(words.on_one_line(f"{before} -> {after}") + note)


def op_lines(porting: Porting) -> Iterator[str]:
    """With no scan: each op's spellings and differences, those with silent ones first."""
    yield porting.headline
    ops = [(op, list(apis)) for op, apis in groupby(porting.apis, lambda one: one.op)]
    differing = {
        op: sorted((d for a in apis for d in a.differences), key=rank_of) for op, apis in ops
    }
    for op, apis in sorted(
        ops, key=lambda one: [*map(rank_of, differing[one[0]][:1]), (len(Group),)]
    ):
        yield f"\n{op}"
        yield from _spelling_lines(apis)
        for group, members in groupby(words.by_cause(differing[op]), lambda one: one[0].group):
            yield f"  {GROUP_TITLES[group]}:"
            for cause in members:
                yield from (f"    {line}" for line in _cause(porting, cause))
        uncompared = sum(one.uncompared for one in apis)
        alike = counted(sum(one.alike for one in apis), "input")
        yield f"  {alike} alike{f', {uncompared:,} not compared' * bool(uncompared)}"


def _cause(porting: Porting, differences: Sequence[Difference]) -> Iterator[str]:
    first = differences[0]
    if first.group is Group.EXOTIC and not porting.shows_all:
        calls = " and ".join(one.api or "no op" for one in (first.before, first.after))
        yield one_line(
            f"{first.before.id}: {brief(words.effect_of(first), WIDTH)} ({calls}; {first.oddity})"
        )
        return
    yield one_line(
        f"{', '.join(dict.fromkeys(one.api for one in differences))}: {words.summary_of(first)}"
    )
    yield from _details(porting, first, True, in_full=True)
