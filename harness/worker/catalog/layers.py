"""Lists the weights and buffers of a layer, for a draft spec to load."""

from __future__ import annotations

from harness.model.observation import Inspected, Observation
from harness.model.task import Call
from harness.worker.adapter import Adapter
from harness.worker.call import bind
from harness.worker.catalog.sandbox import isolate


def state_of(adapter: Adapter, call: Call) -> Observation:
    """The attribute, dtype and shape of each tensor of the layer that the call builds."""
    isolate()
    layer = bind(adapter, call)[0]()
    found = []
    for attribute in layer.state_dict():
        # The key of a tensor that no attribute holds, or that a sublayer does, is no use in a spec.
        tensor = getattr(layer, attribute, None)
        if adapter.is_tensor(tensor):
            dtype, array = adapter.read(tensor)
            found.append((attribute, dtype, tuple(array.shape)))
    return Inspected(data=found)
