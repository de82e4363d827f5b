"""The part of an adapter that the harness needs too. Public through `harness.worker.adapter`."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Dialect:
    """How a script spells a framework's basics. Each `{}` takes Python source."""

    setup: str = ""  # imports and settings; numpy is already imported as np
    tensor: str = "{}"  # from an ndarray
    dtype: str = "np.{}"  # from a dtype's name
    cast: str = "{}.astype({})"
    transpose: str = "{}.transpose({})"
    shares_memory: str = "np.shares_memory({}, {})"
    invoke: str = ""  # in modes other than eager, defines invoke(function, *tensors)
    copy_into: str = ""  # gives the first tensor or parameter the second's values, for layer state
    threads: str = ""  # lets the framework use that many threads
    # The ways to ask for a gradient, each as a name and the body of a function. It gets `forward`,
    # which maps `*tensors` to a list of outputs, and `cotangents`, a tensor for each output. It
    # returns a list with the gradient of each tensor, or None where none reaches it.
    gradients: tuple[tuple[str, str], ...] = ()
    seed: str = ""  # seeds the framework's generators with a whole number, before a random op
    lazy_modules: tuple[str, ...] = ()  # that the package leaves to an import of their own
