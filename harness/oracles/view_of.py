"""`view_of`: every output shares memory with an argument."""

from harness.model.observation import Sharing
from harness.notation.schema_types import Argument, described
from harness.oracles.memory import MemoryOracle


class ViewOf(MemoryOracle):
    key = "view_of"
    schema = described(Argument, "Every output shares memory with this argument.")
    sharing = Sharing.ALL
