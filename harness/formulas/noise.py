"""Random numbers that are the same on every run, machine and numpy version."""

import functools
import zlib

import numpy as np

from harness.model.dtypes import Array

_POOL_SIZE = 2**19


@functools.cache
def _pool() -> Array:
    # numpy keeps a bit generator's raw stream fixed, and makes no such promise for distributions.
    pool = (np.random.PCG64(0).random_raw(_POOL_SIZE) >> np.uint64(11)) * 2.0**-53
    pool.flags.writeable = False
    return np.asarray(pool)


def uniform(seed: str, count: int) -> Array:
    """Numbers from 0 up to 1. A longer draw starts with a shorter one of the same seed."""
    start = zlib.crc32(seed.encode()) % _POOL_SIZE
    if start + count <= _POOL_SIZE:
        return _pool()[start : start + count]
    return _pool().take(np.arange(start, start + count), mode="wrap")


def below(seed: str, limit: int) -> int:
    """One whole number from 0 up to a limit."""
    return int(uniform(seed, 1)[0] * limit)
