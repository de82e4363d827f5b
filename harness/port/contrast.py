"""How one result differs from another by more than the rounding of two sound kernels."""

import dataclasses

import numpy as np

from harness.compare.policies import EXACT, PORTS, Policy
from harness.divergence import Divergence, answer_difference, divergence, values_vary
from harness.model.observation import Returned
from harness.model.result import Result
from harness.model.values import Tensor, Value, leaves, seen_through


def contrast(before: Result, after: Result) -> Divergence | None:
    """Like `divergence`, but blind to the rounding of long sums."""
    if before.random:  # uninitialised memory may look steady on one side, and not on the other
        after = dataclasses.replace(after, unstable=before.unstable)
    found, one, other = divergence(before, after), before.observed, after.observed
    are_answers = isinstance(one, Returned) and isinstance(other, Returned)
    if found is None or found.kind != "silent" or not are_answers or values_vary(before, after):
        return found
    assert isinstance(one, Returned) and isinstance(other, Returned)
    policy, unshared = policy_for(before), before.inputs.keys() ^ after.inputs.keys()
    # Rounding alone may decide whether an input counts as changed.
    touched = (one.changed.keys() | other.changed.keys()) & before.inputs.keys()
    held = {name: seen_through(before.inputs[name]) for name in touched}
    ours, theirs = (dataclasses.replace(s, changed={**held, **s.changed}) for s in (one, other))
    if answer_difference(ours, theirs, policy, unshared):
        return Divergence("silent", answer_difference(one, other, policy, unshared) or "")
    # With equal values, the claim told them apart by something else, such as a zero's sign.
    return None if answer_difference(one, other, EXACT, unshared) else found


def policy_for(before: Result) -> Policy:
    """The policy for a port's result, whose small elements are what is left of larger terms."""
    assert isinstance(before.observed, Returned)
    made, given = _sizes(before.observed.value), _sizes(list(before.inputs.values()))
    typical = float(np.median(made)) if made.size else 0
    return dataclasses.replace(PORTS, floor=max(typical, min(1, given.max()) if given.size else 0))


def _sizes(value: Value) -> np.ndarray:
    """The magnitudes of some of the floats in a value, other than zero, NaN and infinity."""
    tensors = (one for one in leaves(value) if isinstance(one, Tensor))
    floats = [abs(one.elements.flat[:4096]) for one in tensors if one.elements.dtype.kind in "fc"]
    sizes = np.concatenate([np.zeros(0), *floats])
    return np.asarray(sizes[np.isfinite(sizes) & (sizes > 0)])
