"""`docconform port --markdown`, which fits into a comment on a pull request."""

from collections.abc import Iterator

from harness.port.difference import GROUP_TITLES, Group
from harness.report import port_wording as words
from harness.report.markup import escape, fenced, size_of, within
from harness.report.port_findings import Finding, Porting
from harness.report.port_text import MAX_NAMES, MAX_PLACES
from harness.report.wording import brief

MAX_SIZE = 60_000  # bytes; GitHub takes 65,536 characters


def port_markdown(porting: Porting) -> str:
    head, tail = f"## Porting\n\n{escape(porting.headline)}\n\n", "".join(_gaps(porting))
    parts = list(_findings(porting))
    kept = within(MAX_SIZE - size_of(head + tail), parts)
    cut = f"... and {len(parts) - len(kept):,} more, which `--json` lists.\n\n"
    return "".join([head, *kept, cut * (len(kept) < len(parts)), tail]).rstrip()


def _findings(porting: Porting) -> Iterator[str]:
    for group in Group if porting.shows_all else (Group.SILENT, Group.LOUD):
        for at, finding in enumerate(porting.findings(group)):
            yield f"### {GROUP_TITLES[group]}\n\n" * (not at) + "".join(_finding(porting, finding))


def _finding(porting: Porting, finding: Finding) -> Iterator[str]:
    difference = finding.differences[0]
    says = words.summary_of(difference) + porting.proviso(finding)
    yield f"#### {escape(difference.op)}: {escape(says)}\n\n"
    if porting.scan:
        yield f"- At {escape(porting.describe(finding.places, MAX_PLACES))}\n"
    for result in (difference.before, difference.after):
        call = words.on_one_line(words.call_of(result))
        outcome = words.outcome_of(result, result is difference.before)
        yield f"- On {escape(f'{result.target}: {call} → {brief(outcome, 120)}')}\n"
    if finding.is_remedied and (recipe := difference.remedy):
        conditions = "; ".join(words.conditions_of(recipe))
        yield f"\nWrite ({escape(conditions)}):\n\n" if conditions else "\nWrite:\n\n"
        yield fenced(words.recipe_text(recipe))
    else:
        yield f"- There is {escape(words.why_no_recipe(difference))}\n\n"


def _gaps(porting: Porting) -> Iterator[str]:
    if not porting.shows_all and porting.findings(Group.EXOTIC):
        yield f"{escape(porting.exotic_note)}\n\n"
    yield from ["### Not judged, so not cleared\n\n"] * bool(porting.gaps)
    for title, items in porting.gaps.items():
        names = list(dict.fromkeys(brief(name, 120) for name, _ in items))
        more = f" and {len(names) - MAX_NAMES:,} more" * (len(names) > MAX_NAMES)
        yield f"- {title}: {escape(', '.join(names[:MAX_NAMES]))}{more}\n"
