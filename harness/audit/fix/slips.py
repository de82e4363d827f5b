"""Tells a typing slip from another word.

One letter often makes another op: `pinv`, `arccosh`, `add_`, `conv3d`, `asfarray`. So only the
changes count that no API's author makes on purpose.
"""

import re

_MIN_WORD = 5
_WORD = re.compile(r"[A-Z]?[a-z]+")


def is_restyled(written: str, real: str) -> bool:
    """Whether two names differ only in case and inner separators."""
    return written != real and _plain(written) == _plain(real)


def _plain(name: str) -> str:
    return re.sub(r"(?<=[^\W_])[-_. ]+(?=[^\W_])", "", name.lower())


def _shared_start(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def is_slip(written: str, real: str) -> bool:
    """Whether two letters were swapped, one was doubled or dropped, or a vowel crept in."""
    at = _shared_start(written, real)
    word = next((w for w in _WORD.finditer(real) if w.start() < at <= w.end()), None)
    if word is None or len(word[0]) < _MIN_WORD:
        return False
    inside = at < word.end()
    if len(written) == len(real):
        swapped = real[at : at + 2][::-1] + real[at + 2 :]
        return at + 1 < word.end() and written[at:] == swapped
    if written[at + 1 :] == real[at:]:
        return written[at] == written[at - 1] or (inside and written[at] in "aeiou")
    if written[at:] == real[at + 1 :]:
        return inside and (at + 1 < word.end() or real[at] == real[at - 1])
    return False


def is_one_letter_off(written: str, real: str) -> bool:
    """A looser test, for the name of a module: any one letter added, dropped or changed."""
    at = _shared_start(written, real)
    if min(len(written), len(real)) < _MIN_WORD or at == 0 or written == real:
        return False
    return any(
        written[at + ours :] == real[at + theirs :]
        and (written[at : at + ours] + real[at : at + theirs]).isalpha()
        for ours, theirs in ((1, 0), (0, 1), (1, 1))
    )
