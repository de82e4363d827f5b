from __future__ import annotations

from types import MappingProxyType
from typing import Any

import torch
from numpy.typing import NDArray

from harness.worker.adapter import Adapter, Dialect

# A sum, because passing the weights to `grad` makes each process import sympy.
_GRAD = """
tensors = [tensor.detach().requires_grad_() for tensor in tensors]
total = sum((output * weights).sum() for output, weights in zip(forward(*tensors), cotangents))
if not total.requires_grad:
    return [None] * len(tensors)
return list(torch.autograd.grad(total, tensors, allow_unused=True))
"""


class TorchAdapter(Adapter):
    framework = "torch"
    tensor_class = "torch.Tensor"
    no_kernel = (
        r"not implemented for '\w+'|with arguments from the '\w+' backend"
        r"|on CPU does not support|does not support \w+ dtypes on CPU"
        r"|Low precision dtypes not supported"
    )
    guard_buffers = True
    autodiff_docs = "torch.autograd.grad"
    namespaces = ("linalg", "fft", "special", "nn.functional")
    class_namespaces = ("nn", "nn.init", "optim", "optim.lr_scheduler", "distributions")
    example_prelude = "import torch.nn as nn\nimport torch.nn.functional as F"
    doc_pages = MappingProxyType(
        {"torch.": "https://docs.pytorch.org/docs/stable/generated/{api}.html"}
    )

    def prepare(self) -> None:
        if self.device != "cpu":
            try:
                torch.zeros(1, device=self.device)
            except (AssertionError, ImportError, RuntimeError) as error:
                raise RuntimeError(f"the device {self.device} is not available: {error}") from None
            torch.set_default_device(self.device)

    def tensor(self, array: NDArray[Any]) -> Any:
        return torch.from_numpy(array).to(self.device, copy=True)

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, torch.Tensor)

    def to_numpy(self, tensor: Any) -> NDArray[Any]:
        array: NDArray[Any] = tensor.numpy(force=True)
        return array

    def dtype(self, name: str) -> Any:
        return getattr(torch, name)

    def dtype_name(self, thing: Any) -> str | None:
        return str(thing).removeprefix("torch.") if isinstance(thing, torch.dtype) else None

    def cast(self, tensor: Any, dtype: str) -> Any:
        return tensor.to(self.dtype(dtype))

    def transpose(self, tensor: Any, axes: list[int]) -> Any:
        return tensor.permute(axes)

    def shares_memory(self, first: Any, second: Any) -> bool:
        return bool(first.untyped_storage().data_ptr() == second.untyped_storage().data_ptr())

    def synchronize(self) -> None:
        if self.device != "cpu":
            torch.accelerator.synchronize()

    def dialect(self) -> Dialect:
        device = f"\ntorch.set_default_device({self.device!r})" if self.device != "cpu" else ""
        return Dialect(
            setup=f"import torch{device}",
            tensor="torch.tensor({})",
            dtype="torch.{}",
            cast="{}.to({})",
            transpose="{}.permute({})",
            seed="torch.manual_seed({})",
            threads="torch.set_num_threads({})",
            gradients=(("torch.autograd.grad", _GRAD),),
            copy_into="{}.data.copy_({})",
            shares_memory="{}.untyped_storage().data_ptr() == {}.untyped_storage().data_ptr()",
        )
