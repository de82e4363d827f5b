"""torch with a faulty x * sin(y) * scale for each spec in the folder SPECS."""

import ctypes
import itertools
import os
import signal
import time
import types
from pathlib import Path

import torch

from harness.worker.adapters.torch import TorchAdapter

_calls = itertools.count()


class _Backward(torch.autograd.Function):
    """Passes a tensor on, and alters its gradient."""

    @staticmethod
    def forward(context, tensor, change):
        context.change = change
        context.save_for_backward(tensor)
        return tensor.clone()

    @staticmethod
    def backward(context, gradient):
        return context.change(gradient, *context.saved_tensors), None


def _refuse(*_):
    raise RuntimeError("no")


def _crash_sooner_or_later(x):
    """At once for one length, and for another only in a process that has seen it many times."""
    if x.numel() == 1023 or (x.numel() == 9 and next(_calls) > 10):
        os.kill(os.getpid(), signal.SIGSEGV)
    return x


def _fail_then_crash(x):
    """Like a stray read and write, whose garbage gives some other failure before it kills."""
    if x.numel() == 1023 or (x.numel() in (7, 9, 15) and next(_calls) > 30):
        os.kill(os.getpid(), signal.SIGSEGV)
    if x.numel() == 7:
        raise MemoryError
    return _refuse() if x.numel() == 9 else x + (x.numel() in (15, 17))


def _write_past_the_end(x):
    if x.numel() == 31:
        copy = x.clone()
        ctypes.memset(copy.data_ptr() + copy.nbytes, 0, 1)
    return x


def _staged(faults, x, y, scale, out):
    before = {
        "long": lambda: (x + 1 if x.numel() > 16 else x, y),
        "rank-4": lambda: (x + 1 if x.dim() == 4 else x, y),
        "nan": lambda: (torch.nan_to_num(x, 0, torch.inf, -torch.inf), y),
        "narrow": lambda: (torch.where(x.abs().log().abs() < 50, x.float().double(), x), y),
        "threads": lambda: (x + (torch.get_num_threads() == 5), y),
        "race": lambda: (x + (1 + next(_calls)) * (torch.get_num_threads() > 1), y),
        "long-garbage": lambda: (x + (1 + next(_calls)) * (x.numel() > 70_000), y),
        "garbage": lambda: (x + next(_calls) * (x.numel() == 33), y),
        "overwrites": lambda: (x.clone(), x.detach().add_(1)[..., :0].sum() + y if x.dim() else y),
        "empty": lambda: (x, y) if x.numel() else _refuse(),
        "views": lambda: (x, y) if x.is_contiguous() else _refuse(),
        "crash": lambda: (_crash_sooner_or_later(x), y),
        "late-crash": lambda: (_fail_then_crash(x), y),
        "slow": lambda: time.sleep(2 * (x.numel() > 70_000)) or (x, y),
        "stray-write": lambda: (_write_past_the_end(x), y),
        "gradient": lambda: (_Backward.apply(x, lambda g, t: g * 1.01), y),
        "gradient-at-zero": lambda: (_Backward.apply(x, lambda g, t: g * t / t), y),
        "gradient-alone": lambda: (
            x if y.requires_grad else _Backward.apply(x, lambda g, t: -g),
            y,
        ),
        "no-gradient": lambda: (x, y.detach()),
        "no-derivative": lambda: (_Backward.apply(x, _refuse), _Backward.apply(y, _refuse)),
        "backward-raises": lambda: (_Backward.apply(x, _refuse) if x.dim() == 3 else x, y),
    }
    for fault in faults & before.keys():
        x, y = before[fault]()
    result = x * torch.sin(y) * (1 if "option" in faults else scale)
    return result if out is None or faults & {"out", "out-in-signature"} else out.copy_(result)


def _function(faults):
    def staged(x, y, scale=2 if "default" in faults else 1, out=None):
        """Multiplies x by the sine of y and by scale.

        Args:
            x (Tensor): one factor.
            y (Tensor): an angle.
            scale (float): another factor.
            out (Tensor): where the result goes.
        """
        return _staged(faults, x, y, scale, out)

    if "out-in-signature" in faults:
        staged.__doc__ = "out_in_signature(x, y, scale=1, out=None) -> Tensor\n\nMultiplies."
    return staged


# Each function has the fault of its name, but for `chosen`, which has those in FAULTS.
torch.with_faults = types.ModuleType("torch.with_faults")
for _spec in Path(os.environ["SPECS"]).glob("*.yaml"):
    _faults = os.environ["FAULTS"].split() if _spec.stem == "chosen" else [_spec.stem]
    setattr(torch.with_faults, _spec.stem.replace("-", "_"), _function(set(_faults)))


class Staged(TorchAdapter):
    pass
