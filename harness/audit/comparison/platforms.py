"""Lists of platforms. A call decides about this device, and nothing about the others."""

from collections.abc import Iterator

from harness.audit.comparison.pair import Pair, Side
from harness.catalog.examples import ExampleRuns, steps_of
from harness.docs.clauses import platform_names
from harness.docs.mentions import prose_of
from harness.docs.model import ApiDoc
from harness.model.case import Case

_SPELLINGS = {"ascend": "Ascend"}


def _listed(*docs: ApiDoc) -> set[str]:
    return platform_names(" ".join(text for doc in docs for text in doc.platforms))


def _lists(pair: Pair) -> tuple[set[str], set[str]]:
    return _listed(*(one.doc for one in pair.overloads)), _listed(pair.docstring)


def platforms_differ(pair: Pair) -> bool:
    """A page with no list is no difference: MindSpore's docs build adds the docstring's."""
    ours, theirs = _lists(pair)
    return bool(ours) and ours != theirs


def _example_ran(examples: ExampleRuns) -> bool:
    """Whether an example called the API and raised nothing, be its arguments ones that we lack."""
    runs = (steps_of(run) for _, run in examples.runs)
    return any(run and run.calls and not any(step.error for step in run.steps) for run in runs)


def compare_platforms(pair: Pair) -> Iterator[Case]:
    ours, theirs = _lists(pair)
    here = platform_names(pair.device)
    for failed in (one for one in pair.of_page.of("platform") if one.failed):
        pair.take_side(failed, bool(here & theirs) if theirs else None, growth=pair.pages_are_newer)
    if not platforms_differ(pair):
        return
    api, examples = pair.audited.api, pair.audited.examples
    runs_here = bool(examples.valid) and (api.kind != "class" or bool(api.operands))
    if not theirs:
        runs_here = runs_here or (api.kind != "class" and _example_ran(examples))
        is_limited = bool(platform_names(prose_of(pair.docstring)))
        theirs = ours | here if runs_here or not is_limited else ours
    for platform in sorted(ours ^ theirs):
        on_page = platform in ours
        checked = (pair.of_page if on_page else pair.of_docstring).find("platform", pair.device)
        if platform not in here:
            side, evidence = Side.UNTOLD, f"this run is on {pair.device}"
        elif checked and checked.failed:
            side, evidence = Side.PAGE, "it has no kernel there"
        elif runs_here or (checked and checked.verdict == "pass"):
            side, evidence = Side.PAGE if on_page else Side.DOCSTRING, "its example runs there"
        else:
            side, evidence = Side.UNTOLD, checked.why_untold if checked else "no example runs"
        if on_page and platform in here and checked and checked.failed:
            continue  # the `platform` check has reported it
        name = _SPELLINGS.get(platform, platform.upper())
        what = f"the {'page' if on_page else 'docstring'} lists {name} as a platform, and the "
        what += f"{'docstring' if on_page else 'page'} does not"
        if not _listed(pair.docstring):
            what = f"the page's platforms leave out {name}, and the docstring has no list"
        yield pair.difference(
            "platform",
            f"{'page' if on_page else 'docstring'}-only[{platform}]",
            next(one.doc.section_lines["platforms"] for one in pair.overloads if one.doc.platforms),
            what,
            side,
            evidence,
            subject="its platforms",
            minor=side is Side.UNTOLD and not _listed(pair.docstring),
            quoted=" ".join(dict.fromkeys(pair.docstring.platforms)),
        )
