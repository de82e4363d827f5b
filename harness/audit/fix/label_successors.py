"""Finds the label that a dead one stands for.

Many labels spell an API after a prefix, their family: `cn_api_` + `paddle_static_Program`. Such a
label follows its API to the successor, and keeps its family.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from harness.audit.fix.slips import is_restyled, is_slip
from harness.audit.fix.successors import NO_SUCCESSOR, Clues, Successor, Successors
from harness.docs.references import normal_label

_MAX_CANDIDATES = 5000


class LabelSuccessors:
    def __init__(self, successors: Successors, labels: Mapping[str, str]) -> None:
        self._successors, self._installed = successors, successors.installed
        self._package = self._installed.package
        self._labels = labels
        self._api_label = re.compile(rf"([A-Za-z]\w*?[_-]){re.escape(self._package)}_(\w+)")
        families = filter(None, map(self._api_label.fullmatch, labels))
        self._written_families = {match[1] for match in families}
        self._spelled = Counter(_flat(name).lower() for name in self._installed.documented)
        self._respellings: dict[str, Successor | None] = {}

    def of(self, label: str, clues: Callable[[str], Clues]) -> Successor:
        """`clues` gives what the page tells of the API that the label may spell."""
        if rename := self._successors.renames.apply(label):
            if rename.new is None:
                return Successor(None, f"{rename.where} says to leave it")
            if not self.exists(rename.new):
                return Successor(None, f"{rename.where} gives {rename.new}, which does not exist")
            return Successor(rename.new, f"{rename.where} says so", verified=True)
        if self.is_written(label) or "/" in label:
            return NO_SUCCESSOR
        readings = list(self._readings(label))
        for family, name in readings:
            if found := self._successors.stated(name, clues(name)):
                return self._as_label(family, name, found)
        if label not in self._respellings:
            self._respellings[label] = self._respelled(label)
        if found := self._respellings[label]:
            return found
        for family, name in readings:
            if self._installed.namesakes(name.rpartition(".")[2]) and (
                found := self._successors.moved(name, clues(name))
            ):
                return self._as_label(family, name, found)
        return NO_SUCCESSOR

    def is_written(self, label: str) -> bool:
        return normal_label(label) in self._labels

    def exists(self, label: str) -> bool:
        """Whether a page defines the label, or the build makes it for a documented API."""
        if self.is_written(label):
            return True
        match = self._api_label.fullmatch(label)
        if not match or match[1].lower() in self._written_families:
            return False
        return f"{self._package}_{match[2]}" in self._generated

    def starts_one(self, prefix: str) -> bool:
        """Whether some label may start with a prefix."""
        normal = normal_label(prefix)
        is_generated = "api_" in normal and not normal.startswith(tuple(self._written_families))
        return is_generated or any(label.startswith(normal) for label in self._labels)

    @cached_property
    def _generated(self) -> set[str]:
        installed = self._installed
        exported = {n for own in installed.own_names() for x in installed.namesakes(own) for n in x}
        documented = exported & installed.documented
        return set(map(_flat, documented if installed.documented else exported))

    def _as_label(self, family: str, old_api: str, found: Successor) -> Successor:
        if found.new is None:
            return found
        spellings = (family + _flat(found.new), family + found.new)
        label = next(filter(self.exists, spellings), None)
        if label is None:
            return Successor(None, f"{old_api} became {found.new}, which has no label")
        if self._spelled[_flat(found.new).lower()] > 1:
            why = "two APIs share that label, since Sphinx ignores case; give them one each"
            return Successor(label, why, api=found.new)
        return replace(found, new=label, api=found.new)

    def _readings(self, label: str) -> Iterator[tuple[str, str]]:
        """The families and dotted names that a label may consist of."""
        marker = re.search(rf"(?:^|_)api_|(?:^|[_-])(?={re.escape(self._package)}[_.])", label)
        if not marker:
            return
        family, rest = label[: marker.end()], label[marker.end() :]
        if self._installed.owns(rest):
            yield family, rest
            return
        flat = f"{self._package}_{rest.removeprefix(f'{self._package}_')}"
        if not re.fullmatch(r"\w+", flat, re.ASCII):
            return
        if known := self._old_names.get(flat):
            yield family, known
        # An underscore may join two parts or two words. Only a known namespace tells which.
        cuts = [found.start() for found in re.finditer("_(?=.)", flat)]
        cut = next(cut for cut in reversed(cuts) if flat[:cut] in self._namespaces)
        namespace, own = self._namespaces[flat[:cut]], flat[cut + 1 :]
        yield family, f"{namespace}.{own}"
        words = own.split("_")
        if len(words) > 1 and words[-1][:1].isupper() and all(map(str.isidentifier, words)):
            yield family, ".".join([namespace, *words])

    @cached_property
    def _old_names(self) -> dict[str, str]:
        mapped = (old.rstrip(".*") for old in self._successors.renames.entries)
        names = [*self._successors.migrations, *filter(self._installed.owns, mapped)]
        return {_flat(name): name for name in names}

    @cached_property
    def _namespaces(self) -> dict[str, str]:
        entries = self._successors.renames.entries
        olds = [*self._successors.migrations, *filter(self._installed.owns, entries)]
        olds += [f"{old}.*" for old in entries if self._installed.owns(old) and "*" not in old]
        known = {self._package, *self._installed.namespaces}
        for parts in (old.split(".") for old in olds):
            known.update(".".join(parts[:length]) for length in range(1, len(parts)))
        return {_flat(name): name for name in sorted(known)}

    def _respelled(self, label: str) -> Successor | None:
        family, marker, rest = label.partition("api_")
        repairs = {
            label.lstrip("_"): "a reference leaves out the underscore that defines a label",
            f"{family}{marker}{self._package}_{rest}": f"only `{self._package}_` is left out",
        }
        for new, why in repairs.items():
            if new != label and self.exists(new):
                return Successor(new, why, verified=True, respelled=True)
        normal = normal_label(label)
        groups = (self._by_ends.get(end, ()) for end in _ends(normal))
        close = {
            self._labels[other]
            for group in groups
            if len(group) <= _MAX_CANDIDATES
            for other in group
            if abs(len(other) - len(normal)) <= 2
            and (is_restyled(normal, other) or is_slip(normal, other))
        }
        if len(close) != 1:
            return None
        return Successor(close.pop(), "only the spelling differs", verified=True, respelled=True)

    @cached_property
    def _by_ends(self) -> dict[str, list[str]]:
        by_ends: dict[str, list[str]] = {}
        for label in self._labels:
            for end in _ends(label):
                by_ends.setdefault(end, []).append(label)
        return by_ends


def _ends(label: str) -> tuple[str, str]:
    """Keys for the two ends of a label, of which a slip leaves one intact."""
    letters = re.sub(r"[\W_]", "", label)
    size = min(3 if len(letters) < 14 else 6, len(letters))
    return f"{letters[:size]}*", f"*{letters[-size:]}"


def _flat(name: str) -> str:
    return name.replace(".", "_")
