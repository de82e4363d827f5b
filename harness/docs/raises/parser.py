"""A parser for ambiguous words. Of the readings of a stretch of text, the first one found wins.

It remembers each symbol's readings at each position, so no text makes it backtrack for long.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from harness.docs.raises.words import VALUED, Word

Action = TypeVar("Action", bound=Callable[..., Any])
Readings = dict[int, Any]  # by the position at which each ends


class Grammar:
    """Rules such as `rule("range", "[ sum , sum ]|)")`, which are tried in their order.

    A lowercase symbol is another rule, and any other is a kind of word. `a|b` is either, `a?` is
    optional and `a...` is any number. An action gets the value of each rule and of each word that
    has one, and returns None to reject the reading. A rule named `_like_this` has no value. No rule
    may start with itself.
    """

    def __init__(self, *bases: "Grammar") -> None:
        self.rules: dict[str, list[tuple[list[str], Callable[..., Any]]]] = defaultdict(list)
        for base in bases:
            self.rules.update(base.rules)

    def rule(self, name: str, *patterns: str) -> Callable[[Action], Action]:
        def register(action: Action) -> Action:
            self.rules[name] += [(pattern.split(), action) for pattern in patterns]
            return action

        return register

    def same(self, name: str, *patterns: str) -> None:
        """Add rules whose value is that of their first symbol that has one, or else True."""
        self.rule(name, *patterns)(lambda *values: values[0] if values else True)


class Parser:
    def __init__(self, grammar: Grammar, words: list[list[Word]]) -> None:
        self._rules, self._words = grammar.rules, words
        self._known: dict[tuple[str, int], Readings] = {}

    def read(self, symbol: str, at: int) -> Readings:
        if (symbol, at) not in self._known:
            self._known[symbol, at] = _first_of_each(self._readings(symbol, at))
        return self._known[symbol, at]

    def _readings(self, symbol: str, at: int) -> Iterable[tuple[int, Any]]:
        if symbol.endswith("..."):
            yield at, ()
            for middle, first in self.read(symbol[:-3], at).items():
                for end, others in self.read(symbol, middle).items():
                    yield end, (first, *others)
        elif symbol.endswith("?"):
            yield from self.read(symbol[:-1], at).items()
            yield at, None
        elif "|" in symbol:
            for option in symbol.split("|"):
                yield from self.read(option, at).items()
        elif symbol in self._rules:
            for pattern, action in self._rules[symbol]:
                for end, values in self._sequence(pattern, at):
                    if (value := action(*values)) is not None:
                        yield end, value
        else:
            for word in self._words[at] if at < len(self._words) else ():
                if word.kind == symbol:
                    yield word.end, word.value
                elif word.kind == "FILLER":
                    yield from self.read(symbol, word.end).items()

    def _sequence(self, pattern: list[str], at: int) -> list[tuple[int, tuple[Any, ...]]]:
        reached: list[tuple[int, tuple[Any, ...]]] = [(at, ())]
        for symbol in pattern:
            first = symbol.partition("|")[0].removesuffix("...").removesuffix("?")
            has_value = first in VALUED or (first in self._rules and not first.startswith("_"))
            reached = [
                (end, (*values, value) if has_value else values)
                for middle, values in _first_of_each(reached).items()
                for end, value in self.read(symbol, middle).items()
            ]
            if not reached:
                break
        return reached


def _first_of_each(readings: Iterable[tuple[int, Any]]) -> Readings:
    found: Readings = {}
    for end, value in readings:
        found.setdefault(end, value)
    return found
