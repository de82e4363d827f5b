"""`copy_of`: no output shares memory with an argument."""

from harness.model.observation import Sharing
from harness.notation.schema_types import Argument, described
from harness.oracles.memory import MemoryOracle


class CopyOf(MemoryOracle):
    key = "copy_of"
    schema = described(Argument, "No output shares memory with this argument.")
    sharing = Sharing.NONE
