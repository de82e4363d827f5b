"""Targets that are a real framework with a fault planted, so that no test needs a live bug.

A plant is a function of the framework's module. Its source runs in the worker and in repro
scripts, so it imports what it uses and runs no op.
"""

import inspect

_ADAPTERS = {
    "numpy": "NumpyAdapter",
    "torch": "TorchAdapter",
    "paddle": "PaddleAdapter",
    "mindspore": "MindSporeAdapter",
}
_FILE = """\
import dataclasses

from harness.worker.adapters.{framework} import {real}

PLANT = {source!r}
exec(PLANT, {{"__name__": "{framework}.staged"}})


class Staged({real}):
    def dialect(self):
        real = super().dialect()
        return dataclasses.replace(real, setup=real.setup + "\\n" + PLANT)
"""


def staged(project, framework, plant, name=None, **settings):
    """The option that names such a target. By default it takes the real one's name and python."""
    source = f"import {framework}\n{inspect.getsource(plant)}{plant.__name__}({framework})"
    text = _FILE.format(framework=framework, real=_ADAPTERS[framework], source=source)
    file = project.write(f"staged_{name or framework}.py", text)
    settings = {"adapter": file, "python": project.python_of(framework)} | settings
    return f"--target={name or framework}:{','.join(f'{k}={v}' for k, v in settings.items())}"


def fill_faults(paddle):
    """`full_like` rounds an integer, and `index_fill` checks neither its index's rank nor range."""
    import ctypes
    import functools

    def rounding(real):
        @functools.wraps(real)
        def full_like(x, fill_value, *others, **keywords):
            if type(fill_value) is int and 2**53 < fill_value < 2**62:
                fill_value = int(float(fill_value))
            return real(x, fill_value, *others, **keywords)

        return full_like

    def write_outside(tensor, elements):
        """So many elements past the last, or before the first."""
        size = tensor.element_size()
        offset = size * (elements + tensor.numpy().size * (elements >= 0))
        far = abs(elements) > 100
        ctypes.memset(8 if far else tensor.data_ptr() + offset, 0xFF, size)

    def unchecked(real):
        @functools.wraps(real)
        def index_fill(x, index, axis, value):
            tensors = isinstance(x, paddle.Tensor) and isinstance(index, paddle.Tensor)
            if not (tensors and type(axis) is int and index.numpy().dtype.kind == "i"):
                return real(x, index, axis, value)
            length, positions = x.shape[axis], index.numpy().ravel().tolist()
            outside = [
                p - length if p >= 0 else p + length for p in positions if not -length <= p < length
            ]
            if not outside:
                return real(x, index.flatten() if index.ndim > 1 else index, axis, value)
            result = x.clone()
            for elements in outside:
                write_outside(result, elements)
            return result

        return index_fill

    paddle.full_like = rounding(paddle.full_like)
    paddle.index_fill = unchecked(paddle.index_fill)
    paddle.index_fill_ = unchecked(paddle.index_fill_)
