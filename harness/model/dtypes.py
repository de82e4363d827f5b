"""The element types that a case can use, and what each can hold."""

from __future__ import annotations

import math
import struct

INTEGER_RANGES = {
    **{f"int{bits}": (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": (0, 2**bits - 1) for bits in (8, 16, 32, 64)},
}
FLOATS = ("float16", "bfloat16", "float32", "float64")
COMPLEX_PARTS = {"complex64": "float32", "complex128": "float64"}
DTYPES = ("bool", *INTEGER_RANGES, *FLOATS, *COMPLEX_PARTS)
ITEM_SIZES = {name: int("".join(filter(str.isdigit, name)) or 8) // 8 for name in DTYPES}

_NARROW_FORMATS = {"float16": struct.Struct("<e"), "float32": struct.Struct("<f")}


def round_to(dtype: str, number: float) -> float:
    """The value of a float dtype nearest to `number`; infinite where it overflows."""
    if dtype == "float64" or not math.isfinite(number):
        return number
    if dtype == "bfloat16":
        # Rounded from float32, ties to even, which is how the frameworks build one.
        (bits,) = struct.unpack("<I", struct.pack("<f", round_to("float32", number)))
        bits = (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000
        return float(struct.unpack("<f", struct.pack("<I", bits))[0])
    layout = _NARROW_FORMATS[dtype]
    try:
        return float(layout.unpack(layout.pack(number))[0])
    except OverflowError:
        return math.copysign(math.inf, number)
