"""numpy with one fault planted in each of several ops."""

import os
import signal
import time

import numpy as np

from harness.worker.adapters.numpy import NumpyAdapter

real = {name: getattr(np, name) for name in dir(np)}


def take(x, index, axis):
    if np.any(np.asarray(index) >= x.shape[axis]):
        os.kill(os.getpid(), signal.SIGSEGV)
    return real["take"](x, index, axis)


def roll(x, shift):
    if type(shift) is int and shift == -(2**31):
        time.sleep(3600)
    return real["roll"](x, shift)


def tile(x, count):
    if type(count) is int and count == -1:
        os.kill(os.getpid(), signal.SIGSEGV)
    if isinstance(x, np.ndarray) and (x != x).any():
        return np.float32(time.time_ns() % 10**6)
    return real["tile"](x, count)


def amax(x):
    """Returns the largest element."""
    return real["fmax"].reduce(x, None) if isinstance(x, np.ndarray) else real["amax"](x)


def median(x):
    x.sort()
    return real["median"](x)


def cbrt(x):
    exact = real["cbrt"](x)
    return exact.astype("float32").astype("float64") if exact.dtype == "float64" else exact


def mean(x):
    return np.float32(time.time_ns() % 10**6) if x.size == 0 else real["mean"](x)


def negative_(x):
    """Negates x in place."""
    whole = x.base if not x.flags.contiguous and x.ndim == 1 else x
    whole *= -1
    return x


def square_(x):
    """Squares x in place."""
    x[...] = (
        np.nan_to_num(real["square"](x), nan=0, posinf=np.inf) if x.dtype.kind == "f" else x * x
    )
    return x


def cumsum(x):
    return real["cumsum"](x.ravel("K"))


def flip(x, axis):
    try:
        return real["flip"](x, axis)
    except ValueError as error:
        raise RuntimeError("another class for the same refusal") from error


def rint(x):
    return real["floor"](x + 0.5) if x.dtype.kind == "f" else real["rint"](x)


class Planted(NumpyAdapter):
    def __init__(self, device, mode):
        super().__init__(device, mode)
        in_place = (negative_, square_)
        for op in (take, roll, tile, amax, median, cbrt, mean, cumsum, flip, rint, *in_place):
            op.__doc__ = op.__doc__ or "An op."
            setattr(np, op.__name__, op)
        np.__all__ = [*np.__all__, "negative_", "square_"]
