"""`equals`: the result is exactly a value."""

from harness.compare.policies import EXACT
from harness.notation.schema_types import Wanted, described
from harness.oracles.base import LiteralOracle


class Equals(LiteralOracle):
    key = "equals"
    schema = described(Wanted, "Exact value, dtype and shape. {any: data} frees the dtype.")
    policy = EXACT
    wording = "{}"
