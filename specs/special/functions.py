"""Special functions from scipy, which works in float64, and the domains that they need."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

Array = NDArray[Any]


def _scipy(name: str, *arguments: Any) -> Array:
    """One of scipy's functions, from and to long double."""
    narrowed = [np.asarray(one, np.float64) for one in arguments]
    return np.asarray(getattr(special, name)(*narrowed), np.longdouble)


# Formulas


def bessel(name: str, x: Array) -> Array:
    """The Bessel function that scipy knows by that name, such as j0 or k1e."""
    return _scipy(name, x)


def unscaled(name: str, x: Array) -> Array:
    """i0 or i1, by way of its scaled form, which does not overflow before the result does."""
    at_infinity = abs(x) if name == "i0" else x
    return np.where(np.isinf(x), at_infinity, _scipy(f"{name}e", x) * np.exp(abs(x)))


def polygamma(n: int, x: Array) -> Array:
    """The nth derivative of digamma, which from the first on is a multiple of Hurwitz's zeta."""
    if n == 0:
        return _scipy("digamma", x)
    return np.asarray(-((-1) ** n) * math.factorial(n) * zeta(n + 1, x))


def zeta(x: Any, q: Any) -> Array:
    """The sum of (k + q) to the power -x over all k from 0."""
    return _scipy("zeta", x, q)


def multigammaln(x: Array, p: int) -> Array:
    """The logarithm of the multivariate gamma function of dimension p."""
    terms = sum(_scipy("gammaln", x - i / 2) for i in range(p))
    return np.asarray(terms + math.log(math.pi) * p * (p - 1) / 4)


def gammainc(a: Array, x: Array) -> Array:
    """The share of the integral for gamma(a) that lies below x."""
    return _scipy("gammainc", a, x)


def gammaincc(a: Array, x: Array) -> Array:
    """The share of the integral for gamma(a) that lies above x."""
    return _scipy("gammaincc", a, x)


# Parts of domains


def off_the_axes(z: Array) -> Array:
    """Complex numbers that lie on no branch cut, where the frameworks' docs choose no side."""
    if (z.real == 0).any() or (z.imag == 0).any():
        raise ValueError("an element may lie on a branch cut")
    return z
