"""An adapter for numpy with extra functions, each of which has one fault or quirk."""

import itertools

import numpy as np

from harness.worker.adapters.numpy import NumpyAdapter

NO_KERNEL = "ufunc 'staged' not supported for the input types"
_calls = itertools.count()


def staged(function):
    setattr(np, function.__name__, function)
    return function


@staged
def wavering(x):
    """Right the first time only, as uninitialised memory may be."""
    return x + np.array(next(_calls), x.dtype)


@staged
def wavering_pair(x):
    return x.copy(), wavering(x)


@staged
def wavering_in_place(x):
    x += np.array(next(_calls), x.dtype)


@staged
def wavering_in_length(x):
    return np.zeros(len(x) + next(_calls), x.dtype)


@staged
def idle_negative_(x):
    """Named as in place, yet leaves x alone."""
    return -x


@staged
def narrowed(x):
    return x.astype("float32")


@staged
def through_float32(x):
    return x.astype("float32").astype(x.dtype)


@staged
def view_and_copy(x):
    return x[:], x.copy()


@staged
def lacks_clip_mode(x, i, mode="raise"):
    if mode == "clip":
        raise ValueError("unknown mode")
    return x[i]


@staged
def never_works(x, n):
    raise ValueError("always")


@staged
def keeps_first_length(x, n, lengths=[]):  # noqa: B006
    """Works only on the length that its process saw first, as a badly cached kernel does."""
    if n < 0:
        raise ValueError("n is negative")
    lengths.append(len(x))
    if len(x) != lengths[0]:
        raise RuntimeError("another length")
    return x


@staged
def checks_then_lacks_kernel(x, n):
    if n < 0:
        raise ValueError("n is negative")
    raise RuntimeError(NO_KERNEL)


@staged
def integers_only(x):
    """Takes int32 or float16 or float64."""
    if x.dtype.kind != "i":
        raise TypeError(NO_KERNEL)
    return x


@staged
def fails_on_0d(x):
    """Returns its input.

    Supported Platforms:
        ``Ascend`` ``GPU`` ``CPU``
    """
    if x.ndim == 0 or x.dtype == "float16":
        raise RuntimeError(NO_KERNEL)
    return x


@staged
def for_the_gpu(x):
    """Returns its input.

    Supported Platforms:
        ``GPU``
    """
    return fails_on_0d(x)


class Staged(NumpyAdapter):
    pass
