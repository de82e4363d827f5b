"""The short-time Fourier transform and its inverse, as the sums that define them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_QUARTER_TURN = np.arctan2(np.longdouble(1), np.longdouble(0))


def _waves(n: int) -> Array:
    """exp(-2 pi i j k / n) in row j and column k, which is exact at each quarter turn."""
    steps = np.arange(n)
    quarters, rest = np.divmod(4 * steps, n)
    roots = np.exp(1j * (_QUARTER_TURN * rest / n)) * np.array([1, 1j, -1, -1j])[quarters]
    return np.asarray(roots[-steps[:, None] * steps % n])


def _centred(window: Array | None, win_length: int | None, n_fft: int) -> Array:
    """The window, by default of ones, between zeros. No docs say where an odd zero goes."""
    length = win_length or n_fft
    margin, odd = divmod(n_fft - length, 2)
    if odd:
        raise ValueError("the window cannot be centred")
    return np.pad(np.ones(length, np.longdouble) if window is None else window, margin)


def stft(
    x: Array,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Array | None = None,
    center: bool = True,
    pad_mode: str = "reflect",
    normalized: bool = False,
    onesided: bool | None = None,
) -> Array:
    """The transform of each windowed frame, with frequencies before frames."""
    if center:
        widths = [(0, 0)] * (x.ndim - 1) + [(n_fft // 2, n_fft // 2)]
        x = np.pad(x, widths, "reflect") if pad_mode == "reflect" else np.pad(x, widths)
    starts = np.arange(0, x.shape[-1] - n_fft + 1, hop_length or n_fft // 4)
    frames = x[..., np.arange(n_fft)[:, None] + starts]
    result = _waves(n_fft) @ (frames * _centred(window, win_length, n_fft)[:, None])
    if not np.iscomplexobj(x) if onesided is None else onesided:
        result = result[..., : n_fft // 2 + 1, :]
    return np.asarray(result / np.sqrt(np.longdouble(n_fft)) if normalized else result)


def istft(
    x: Array,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Array | None = None,
    center: bool = True,
    normalized: bool = False,
    length: int | None = None,
) -> Array:
    """The real signal whose windowed frames are nearest to those of a one-sided transform."""
    hop, weights = hop_length or n_fft // 4, _centred(window, win_length, n_fft)
    mirrored = x[..., 1 : (n_fft + 1) // 2, :][..., ::-1, :].conj()
    frames = (_waves(n_fft).conj() @ np.concatenate([x, mirrored], -2)).real
    frames = frames / np.longdouble(n_fft) ** (0.5 if normalized else 1)
    starts = hop * np.arange(x.shape[-1])
    total = np.zeros((*x.shape[:-2], starts[-1] + n_fft), np.longdouble)
    envelope = np.zeros(total.shape[-1], np.longdouble)
    for k, weight in enumerate(weights):
        total[..., starts + k] += weight * frames[..., k, :]
        envelope[starts + k] += weight**2
    margin = n_fft // 2 if center else 0
    kept = slice(margin, margin + length if length else len(envelope) - margin)
    if kept.stop > len(envelope) or not envelope[kept].all():
        raise ValueError("the windows do not cover the signal")
    return np.asarray(total[..., kept] / envelope[kept])
