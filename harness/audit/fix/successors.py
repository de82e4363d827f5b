"""Finds the API that a dead dotted name stands for, and says how sure that is.

The evidence is tried from the strongest down: the user's map, the tree's migration tables, a
respelling, and last an API of the same own name. The own name alone is never evidence, because
frameworks reuse names: `mul` was a matrix product in Paddle 1.8, and is elementwise today.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from harness.audit.fix.calls import PageCall, misfit
from harness.audit.fix.installed import Installed, own_name
from harness.audit.fix.migrations import Migration
from harness.audit.fix.renames import Renames
from harness.audit.fix.slips import is_one_letter_off, is_restyled, is_slip

_MIN_TELLING_PARAMETERS = 2


@dataclass(frozen=True)
class Successor:
    new: str | None  # None where `why` says why there is none
    why: str
    verified: bool = False
    respelled: bool = False  # so the old spelling was never an API
    same_arguments: bool = True  # as far as is known
    api: str | None = None  # the one that a label stands for


NO_SUCCESSOR = Successor(None, "no successor is known")


@dataclass(frozen=True)
class Clues:
    """What a page tells of a name."""

    calls: Collection[PageCall] = ()  # that the page makes of it
    literals: frozenset[str] = frozenset()  # the words that the page sets as inline code
    nearby: str = ""  # its paragraph or listing
    link: str = ""  # the target of the link that it is the text of


class Successors:
    def __init__(
        self, installed: Installed, migrations: Iterable[Migration], renames: Renames
    ) -> None:
        self.installed, self.renames = installed, renames
        self.migrations: dict[str, list[Migration]] = {}
        self._respellings_of: dict[str, list[str]] = {}
        for row in migrations:
            self.migrations.setdefault(row.old, []).append(row)

    def of(self, name: str, clues: Clues) -> Successor:
        return (
            self.stated(name, clues)
            or self._respelled(name, clues)
            or self.moved(name, clues)
            or NO_SUCCESSOR
        )

    def stated(self, name: str, clues: Clues) -> Successor | None:
        """The successor that the user's map or a migration table gives."""
        if rename := self.renames.apply(name):
            if rename.new is None:
                return Successor(None, f"{rename.where} says to leave it")
            if not self.installed.api(rename.new):
                return Successor(None, f"{rename.where} gives {rename.new}, which does not exist")
            return Successor(rename.new, f"{rename.where} says so", verified=True)
        return self._from_table(name, clues) if name in self.migrations else None

    def _from_table(self, name: str, clues: Clues) -> Successor:
        rows, own = self.migrations[name], own_name(name)
        table = f"the table at {rows[0].where}"
        listed = list(dict.fromkeys(new for row in rows for new in row.successors))
        alive = [new for new in listed if self.installed.api(new)]
        if not alive:
            return Successor(None, f"{table} gives {listed[0]}, which does not exist either")
        choices = [new for new in alive if own_name(new) == own] or listed
        new = choices[0] if len(choices) == 1 else self._told_by_parameters(choices, clues)
        if new is None:
            return Successor(None, f"{table} gives several successors: {', '.join(choices)}")
        doubt = None
        if own_name(new) != own:
            documented = self.installed.documented
            rivals = [n[0] for n in self.installed.namesakes(own) if n[0] in documented]
            if all(row.differs for row in rows):
                doubt = "marks it as no drop-in replacement"
            elif own[0].isupper() != own_name(new)[0].isupper():
                doubt = "one is a function and the other a class"
            elif rivals and _has_several_words(own):
                doubt = f"{rivals[0]} may be meant as well"
        why = f"{table} gives it, but {doubt}" if doubt else f"{table} says so"
        return Successor(new, why, not doubt, same_arguments=not any(row.differs for row in rows))

    def _told_by_parameters(self, choices: Sequence[str], clues: Clues) -> str | None:
        """The only choice that has the page's keywords, or the parameters that it speaks of."""
        apis = filter(None, map(self.installed.api, choices))
        parameters = {api.name: set(api.parameter_names) for api in apis}
        if keywords := {keyword for call in clues.calls for keyword in call.keywords}:
            fitting = [name for name, known in parameters.items() if keywords <= known]
            return fitting[0] if len(fitting) == 1 else None
        telling = {
            name: (known & clues.literals).difference(
                *(theirs for other, theirs in parameters.items() if other != name)
            )
            for name, known in parameters.items()
        }
        told = [name for name, words in telling.items() if words]
        is_clear = len(told) == 1 and len(telling[told[0]]) >= _MIN_TELLING_PARAMETERS
        return told[0] if is_clear else None

    def _respellings(self, name: str) -> list[str]:
        """The APIs whose names differ from a dead one by a slip in its first wrong part."""
        dead = self.installed.dead_prefix(name)
        if dead is None:
            return []
        owner, _, written = dead.rpartition(".")
        # The tree has a page for it, so it was an API once and is no slip.
        was_real = name in self.installed.documented
        found = {
            f"{owner}.{real}{name[len(dead) :]}"
            for real in self.installed.siblings(dead)
            if is_restyled(written, real)
            or (not was_real and is_slip(written, real))
            or (is_one_letter_off(written, real) and f"{owner}.{real}" in self.installed.namespaces)
        }
        return [new for new in found if self.installed.api(new)]

    def _respelled(self, name: str, clues: Clues) -> Successor | None:
        if name not in self._respellings_of:
            self._respellings_of[name] = self._respellings(name)
        if len(self._respellings_of[name]) != 1:
            return None
        (new,) = self._respellings_of[name]
        # `nn.linear` may be a slip for `nn.Linear`, or short for `nn.functional.linear`.
        is_last_part = self.installed.dead_prefix(name) == name
        namesakes = self.installed.namesakes(own_name(name)) if is_last_part else []
        rivals = [names[0] for names in namesakes]
        if rivals and not _is_spelled_out(new, clues):
            if any(_is_spelled_out(rival, clues) for rival in rivals):
                return None
            return Successor(new, f"it is spelled nearly alike, but {rivals[0]} may be meant")
        return Successor(new, "only the spelling differs", verified=True, respelled=True)

    def moved(self, name: str, clues: Clues) -> Successor | None:
        """An API of the same own name, where something else speaks for it too."""
        parts, own = name.split("."), own_name(name)
        objects = self.installed.namesakes(own)
        linked = [new for names in objects for new in names if links_to(clues.link, new)]
        if len(linked) == 1:
            return Successor(linked[0], "the link leads to its page", verified=True)
        if new := self._told_by_keywords(own, clues):
            return Successor(new, "it has the same name and takes the call's keywords", True)
        is_namespace_gone = self.installed.dead_prefix(name) not in (name, None)
        if is_namespace_gone and len(parts) > 3:
            alike = [
                names for names in objects if any(n.split(".")[-2] == parts[-2] for n in names)
            ]
            if len(alike) == 1:
                return Successor(alike[0][0], f"`{parts[-2]}.{own}` has moved there", True)
        method = f"{self.installed.tensor_class}.{own}"
        if not objects and len(parts) == 2 and self.installed.api(method):
            return Successor(method, "a method has that name, and is called in another way")
        if len(objects) != 1:
            return None
        if any(_leaves_out_parts(name, new) for new in objects[0]):
            return Successor(objects[0][0], "a namespace may be left out; check that it is meant")
        if is_namespace_gone and _has_several_words(own):
            why = "only this API has that name of several words; check that it is the same op"
            return Successor(objects[0][0], why)
        return None

    def _told_by_keywords(self, own: str, clues: Clues) -> str | None:
        """The only API of that name that takes the page's calls, if they have telling keywords.

        A longer name is a rival: what was `range` may be `arange` today, with the same keywords.
        """
        keywords = {keyword for call in clues.calls for keyword in call.keywords}
        telling = {word for word in keywords if len(word) > 1} - {"name", "input", "dtype", "axis"}
        if len(telling) < _MIN_TELLING_PARAMETERS:
            return None
        similar = (other for other in self.installed.own_names() if other.endswith(own))
        names = [names[0] for other in similar for names in self.installed.namesakes(other)]
        self.installed.fetch(names)
        fitting = [
            api.name
            for api in filter(None, map(self.installed.api, names))
            if not any(misfit(call, api) for call in clues.calls)
        ]
        return fitting[0] if len(fitting) == 1 and own_name(fitting[0]) == own else None


def links_to(target: str, name: str) -> bool:
    """Whether a label or an address spells a dotted name: `.../kit/io/Loader_cn.html`."""
    path = "[./_]".join(map(re.escape, name.split(".")))
    return bool(
        re.search(rf"(?<![A-Za-z0-9]){path}(?:_[a-z]{{2}}(?=\.))?(?:$|\.[a-z]+\b|#)", target)
    )


def _is_spelled_out(name: str, clues: Clues) -> bool:
    """Whether the text nearby, or the link, has the name's last two parts as they are."""
    end = re.escape(".".join(name.split(".")[-2:]))
    return links_to(clues.link, name) or bool(re.search(rf"\b{end}\b", clues.nearby, re.ASCII))


def _has_several_words(own: str) -> bool:
    """Such a name is seldom used again for another op."""
    return bool(re.search("[a-z0-9](?:_[a-z]|[A-Z])", own))


def _leaves_out_parts(short: str, full: str) -> bool:
    remaining = iter(full.split("."))
    return all(part in remaining for part in short.split("."))
