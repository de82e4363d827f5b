"""Expected and observed in their usual words, with the parts that differ marked."""

from harness.model.describe import MARK, describe_observation
from harness.model.observation import Returned
from harness.model.result import Result
from harness.model.text import printable
from harness.oracles.formula import FollowsFormula
from harness.oracles.verdict import mismatch


def marked_texts(result: Result) -> tuple[list[str], list[str]]:
    """Expected and observed, each in pieces of which every second one is marked."""
    expect, observed = result.expected, result.observed
    plain = expect.describe(), describe_observation(observed)
    if (
        MARK in plain[0]
        or MARK in plain[1]
        or not isinstance(observed, Returned)
        or result.mismatch
    ):
        return [printable(plain[0])], [printable(plain[1])]
    if formula := expect.find(FollowsFormula):
        marked = formula.differences
    else:
        found = mismatch(expect, observed, result.inputs)
        marked = found.differences if found else ()
    texts = expect.describe(marked), describe_observation(observed, marked)
    return [*map(printable, texts[0].split(MARK))], [*map(printable, texts[1].split(MARK))]
