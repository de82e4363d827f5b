"""Where each framework keeps its public functions, and what its examples take for granted."""

from __future__ import annotations

from typing import NamedTuple


class Conventions(NamedTuple):
    modules: tuple[str, ...]  # below the package; the package and its tensor class are implied
    assumed: str = ""  # source that defines the names which examples use without an import
    seed: str = ""  # source that seeds the framework's generators with `{}`
    classes: tuple[str, ...] = ()  # modules of layers, optimizers, distributions and initializers


_KNOWN = {
    "numpy": Conventions(("linalg", "fft")),
    "torch": Conventions(
        ("linalg", "fft", "special", "nn.functional"),
        "import torch.nn as nn\nimport torch.nn.functional as F",
        "torch.manual_seed({})",
        ("nn", "nn.init", "optim", "optim.lr_scheduler", "distributions"),
    ),
    "paddle": Conventions(
        ("linalg", "fft", "signal", "nn.functional"),
        seed="paddle.seed({})",
        classes=("nn", "nn.initializer", "optimizer", "optimizer.lr", "distribution"),
    ),
    "mindspore": Conventions(
        ("ops", "mint", "mint.linalg", "mint.special", "mint.nn.functional"),
        "import mindspore as ms\nfrom mindspore import Tensor, mint, nn, ops",
        "mindspore.set_seed({0})\nmindspore.manual_seed({0})",
        ("nn", "mint.nn", "mint.optim"),
    ),
}


def conventions_of(framework: str) -> Conventions:
    return _KNOWN.get(framework, Conventions(("linalg", "fft", "numpy")))


def preamble(framework: str, seed: int) -> str:
    """The source that runs before every example."""
    conventions = conventions_of(framework)
    lines = [
        "import math, random, numpy",
        "import numpy as np",
        f"import {framework}",
        conventions.assumed,
        f"random.seed({seed})",
        f"np.random.seed({seed})",
        conventions.seed.format(seed),
    ]
    return "\n".join(filter(None, lines))
