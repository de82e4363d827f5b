from __future__ import annotations

from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harness.worker.adapter import NUMPY_DTYPE_NAMES, Adapter, Dialect

# Only the OpenBLAS in numpy's wheels uses threads. numpy's own module is linked against it.
_THREADS = """\
import ctypes
blas = ctypes.CDLL(np.linalg._umath_linalg.__file__)
for name in ("scipy_openblas_set_num_threads64_", "openblas_set_num_threads64_"):
    getattr(blas, name, int)({})"""


class NumpyAdapter(Adapter):
    framework = "numpy"
    tensor_class = "numpy.ndarray"
    lacks_dtypes = ("bfloat16",)
    no_kernel = (
        r"not supported for the input types|did not contain a loop with signature"
        r"|is unsupported in linalg"
    )
    relative_cost = 1
    namespaces = ("linalg", "fft")
    doc_pages = MappingProxyType(
        {"numpy.": "https://numpy.org/doc/stable/reference/generated/{api}.html"}
    )

    def tensor(self, array: NDArray[Any]) -> Any:
        return array

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, np.ndarray)

    def to_numpy(self, tensor: Any) -> NDArray[Any]:
        return np.asarray(tensor)

    def dtype(self, name: str) -> Any:
        return np.dtype(name).type

    def dtype_name(self, thing: Any) -> str | None:
        if isinstance(thing, type) and issubclass(thing, np.generic):
            thing = np.dtype(thing)
        return NUMPY_DTYPE_NAMES.get(thing, thing.str) if isinstance(thing, np.dtype) else None

    def dialect(self) -> Dialect:
        return Dialect(
            setup="import numpy",
            dtype="np.dtype('{}').type",
            seed="np.random.seed({})",
            threads=_THREADS,
        )
