"""A framework with torch's kernels under other names, and an adapter for it. It is not torch."""

PACKAGE = '''
import torch as _torch
from torch import Tensor, cumsum, float32

__version__ = "1.0"


def negative(input):
    """Flips the sign, but for large numbers."""
    return _torch.where(input > 100, input, -input)


def neg(input):
    """Flips the sign, and has a wrong gradient."""
    return input - 2 * input.detach()


def cumprod(input, dim):
    """Takes no dtype."""
    return _torch.cumprod(input, dim)


class layers:
    PReLU = _torch.nn.PReLU
'''

ADAPTER = """
import dataclasses
import sys
from pathlib import Path

from harness.worker.adapters.torch import TorchAdapter

sys.path.append(str(Path(__file__).parent))


class StandIn(TorchAdapter):
    framework, tensor_class = "standin", "standin.Tensor"
    spelled_like = {"torch": "standin", "torch.nn": "standin.layers"}
    calls = {"cumprod": "standin.cumprod(x, axis)"}

    def dialect(self):
        return dataclasses.replace(
            super().dialect(),
            setup="import standin, torch",
            seed="",
            threads="",
            gradients=[(way, "import torch" + body) for way, body in super().dialect().gradients],
        )
"""
