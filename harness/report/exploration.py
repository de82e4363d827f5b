"""An exploration in a terminal: the worst findings, then how many there are of each symptom."""

import shlex
from collections import Counter
from collections.abc import Sequence

from harness.explore.anomalies import SYMPTOMS
from harness.explore.findings import Finding
from harness.explore.groups import DISPUTED
from harness.explore.seed_call import Hit
from harness.explore.skips import Skip
from harness.model.describe import describe_observation, describe_value
from harness.model.result import Run
from harness.model.text import one_line
from harness.report.terminal import say

MAX_SHOWN = 40
MAX_WIDTH = 200


def print_findings(run: Run, findings: Sequence[Finding], skips: Sequence[Skip], out: str) -> None:
    news = [finding for finding in findings if not finding.group.known]
    for number, finding in enumerate(news[:MAX_SHOWN], 1):
        say(f"{number}. {one_line(finding.id)}: {one_line(finding.claim.says)}")
        say("\n".join(f"     {_clipped(line)}" for line in _details(finding.group.lead)))
        lead = finding.group.lead.variant.api
        others = sorted({hit.variant.api for hit in finding.group.hits} - {lead})
        if others and finding.group.key.target != DISPUTED:
            say(f"     {_clipped('also in ' + ', '.join(others))}")
    if len(news) > MAX_SHOWN:
        say(f"... and {len(news) - MAX_SHOWN} more in the reports")
    say(f"\n{len(news)} finding{'s' * (len(news) != 1)}.")
    if known := len(findings) - len(news):
        say(f"{known} more that the specs' claims show already are marked as known in the reports.")
    counts = Counter((f.group.key.target, f.group.key.symptom) for f in news)
    for name in [*(target.name for target in run.targets), DISPUTED]:
        if tally := [f"{n} {symptom}" for symptom in SYMPTOMS if (n := counts[name, symptom])]:
            say(f"{name}: {', '.join(tally)}")
    _print_notices(run, skips)
    for failure in run.failures:
        say(f"error: {failure.target} {failure.message}", error=True)
    if news:
        row, results = shlex.quote(news[0].id), shlex.quote(out)
        say(f"\nFor a finding's cases and repro scripts: docconform show {row} --results {results}")


def _print_notices(run: Run, skips: Sequence[Skip]) -> None:
    """The notices. Where many APIs were left out, only their number for each reason."""
    counted = skips if len(skips) > MAX_SHOWN else ()
    unlisted = {(skip.target, str(skip)) for skip in counted}
    for notice in run.notices:
        if (notice.target, notice.message) not in unlisted:
            say(f"{notice.target}: {notice.message}")
    if counted:
        say("Not explored, by reason; the notices in results.json name each one:")
    for why, count in Counter(skip.why for skip in counted).most_common():
        say(f"{count:6}  {why.value}")


def _details(hit: Hit) -> list[str]:
    result = hit.result
    inputs = (f"{name} = {describe_value(value)}" for name, value in result.inputs.items())
    call = hit.seed_call.spec.op if hit.anomaly.is_between_targets else result.call
    lines = [f"{call} with {'; '.join(inputs)}"]
    if hit.anomaly.sides:
        return [*lines, *map(str, hit.anomaly.sides)]
    lines += [f"expected: {result.expected.describe()}"] if result.expected else []
    return [*lines, f"observed: {describe_observation(result.observed)}"]


def _clipped(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= MAX_WIDTH else f"{text[:MAX_WIDTH]} ..."
