"""An adapter for numpy whose `answer` and its docs are set from outside, as an upgrade would."""

import itertools
import os
import signal

import numpy as np

from harness.worker.adapters.numpy import NumpyAdapter

_calls = itertools.count()


def fail(kind, message="no"):
    raise kind(message)


def answer(x, name):
    """Evaluate the variable ANSWER_<name>. Without it, return x."""
    names = {
        "np": np,
        "x": x,
        "fail": fail,
        "garbage": lambda: x + next(_calls),
        "no_kernel": lambda: fail(TypeError, "not supported for the input types"),
        "die": lambda name: os.kill(os.getpid(), signal.Signals[name]),
    }
    return eval(os.environ.get(f"ANSWER_{name}", "x"), names)


answer.__doc__ = os.environ.get("ANSWER_DOC", "Returns its input.")
np.answer = answer


class Drifting(NumpyAdapter):
    pass
