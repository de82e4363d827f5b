"""`after_close`: some inputs have these values after the call, up to rounding."""

from harness.compare.policies import CLOSE
from harness.notation.schema_types import ArgumentOrBase, Wanted, described
from harness.oracles.after import After


class AfterClose(After):
    key = "after_close"
    schema = described(dict[ArgumentOrBase, Wanted], "Like after, within the tolerance of close.")
    since = 2
    policy = CLOSE
    wording = "{} becomes close to {}"
