"""`close`: the result is a value, up to rounding."""

from harness.compare.policies import CLOSE
from harness.notation.schema_types import Wanted, described
from harness.oracles.base import LiteralOracle


class Close(LiteralOracle):
    key = "close"
    schema = described(Wanted, "Like equals, within the tolerance of the precision.")
    policy = CLOSE
    wording = "close to {}"
