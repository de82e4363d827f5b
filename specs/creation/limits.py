"""The limits of each dtype, from the widths of its fields."""

import numpy as np

# The bits of the exponent and of the stored fraction.
_FIELDS = {"float16": (5, 10), "bfloat16": (8, 7), "float32": (8, 23), "float64": (11, 52)}


def of_floats(dtype: str) -> tuple[np.longdouble, ...]:
    """The width, the gap above 1, the greatest and least numbers, and the least normal one."""
    exponent, fraction = _FIELDS[dtype]
    two, bias = np.longdouble(2), 2 ** (exponent - 1) - 1
    greatest = (2 - two**-fraction) * two**bias
    return (
        np.longdouble(1 + exponent + fraction),
        two**-fraction,
        greatest,
        -greatest,
        two ** (1 - bias),
    )


def of_integers(dtype: str) -> tuple[np.longdouble, ...]:
    """The width, and the least and greatest numbers."""
    bits = np.longdouble(dtype.partition("int")[2])
    least = np.longdouble(0) if dtype.startswith("u") else -(2 ** (bits - 1))
    return bits, least, least + (2**bits - 1)
