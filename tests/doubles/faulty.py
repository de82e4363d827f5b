"""numpy with a `full_like` that goes wrong in the way that its `fault` argument names."""

import ctypes
import os
import signal
import time
from pathlib import Path

import numpy as np

from harness.worker.adapters.numpy import NumpyAdapter

honest = np.full_like
state = {"damage": 0, "spoilt": False}


def first_time(name):
    """True once in a run, whichever process asks."""
    mark = Path(os.environ["FAULT_MARKS"]) / name
    fresh = not mark.exists()
    mark.touch()
    return fresh


def spin(seconds):
    stop = time.process_time() + seconds
    while time.process_time() < stop:
        pass


def announce_and_sleep():
    first_time("sleeping")
    time.sleep(600)


def litter():
    print("noise")
    os.write(1, b"native noise\n")
    Path("litter.txt").write_text("litter")


def ignore_signals_and_spin():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    spin(600)


SIDE_EFFECTS = {
    "segfault": lambda: ctypes.string_at(8),
    "abort": os.abort,
    "exit": lambda: os._exit(0),
    "sleep": announce_and_sleep,
    "spin": ignore_signals_and_spin,
    "slow": lambda: spin(0.4),
    "nap": lambda: time.sleep(0.5),
    "greedy": lambda: np.ones(2**30, "uint8"),
    "litter": litter,
    "kill-server": lambda: os.kill(os.getppid(), signal.SIGKILL) or time.sleep(0.2),
    "corrupt": lambda: state.update(damage=4),
    "spoil": lambda: state.update(spoilt=True),
    "die-once": lambda: first_time("died") and os.abort(),
}


def full_like(x, value, fault=None):
    if fault != "corrupt":
        trip_over_damage()
    SIDE_EFFECTS.get(fault, lambda: None)()
    if fault == "swallow":
        return x.copy()
    if fault == "wrong-error":
        raise KeyError("<b>&]]>\x1b[31m\nimport os")
    if fault == "mutate-and-refuse":
        x[...] = 0
        raise ValueError("too late")
    if fault == "no-kernel":
        raise ValueError("ufunc 'fill' not supported for the input types")
    if fault == "uninitialised":
        return np.empty_like(x)
    result = honest(x, value) + (fault == "wrong-value" or state["spoilt"])
    if fault == "mutate":
        x[...] = 0
    return result.astype("float64") if fault == "wrong-dtype" else result


def trip_over_damage():
    """Like a damaged heap, this kills a later, innocent operation."""
    if state["damage"] == 1:
        os.abort()
    state["damage"] = max(state["damage"] - 1, 0)


full_like.__doc__ = os.environ.get("FAULT_DOCSTRING", "Fills.")
np.full_like = full_like


class ForeignText(str):
    """The harness cannot import this module, so it cannot unpickle one."""


class Faulty(NumpyAdapter):
    def dtype_name(self, thing):
        name = super().dtype_name(thing)
        return ForeignText(name) if name == "uint16" else name

    def exercise(self):
        trip_over_damage()

    def tensor(self, array):
        if array.dtype == "int8":
            raise ValueError("cannot build")
        if array.dtype == "uint8":
            os.abort()
        return array.astype("int32") if array.dtype == "int16" else array

    def to_numpy(self, tensor):
        if tensor.dtype == "float16":
            raise ValueError("cannot read")
        return tensor
