"""Holds one site against what a run shows of its API."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

import numpy as np

from harness.conditions.condition import Situation
from harness.conditions.facts import NO_VALUE, Fact, Kind
from harness.conditions.truth import Truth
from harness.port.binding import RECEIVER, Arguments, bind_facts
from harness.port.difference import Difference
from harness.port.ported import PortedApi
from harness.programs.styles import Style, style_of, tensor_class_of
from harness.scan.site import Site

_AXIS = re.compile(r"(?i)dim|axis|axes|^[dijk]$")
_BUILTIN_METHODS = {name for kind in (str, list, dict, set) for name in dir(kind)}
_ARRAY_METHODS = set(dir(np.ndarray))
_NAMESPACES = ("", "nn.functional.", "ops.", "special.")  # in which one name is one op
_MAX_REMEMBERED = 20_000  # assessments


@dataclass
class Assessment:
    """What a run says of one call. `apis` is empty for a call with no spec."""

    apis: list[PortedApi] = field(default_factory=list)
    applying: list[tuple[Difference, bool]] = field(default_factory=list)  # and if it is remedied
    doubtful: list[Difference] = field(default_factory=list)  # of those, by an option's value
    unseen: list[Difference] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)  # that the destination names otherwise
    gaps: list[str] = field(default_factory=list)  # what it passes that no compared call did


class Assessor:
    def __init__(self, framework: str, apis: Sequence[PortedApi]) -> None:
        self._framework = framework
        self._by_api: dict[str, list[PortedApi]] = defaultdict(list)
        for one in apis:
            self._by_api[one.api].append(one)
        self.tensor_class = tensor_class_of(framework)
        self._remembered: dict[Hashable, Assessment] = {}

    def api_of(self, site: Site) -> str:
        return site.name if site.arguments.receiver is None else f"{self.tensor_class}.{site.name}"

    def has_spec(self, site: Site) -> bool:
        return self._spelled(self.api_of(site)) is not None

    def takes_for_tensor(self, site: Site, imports: set[str]) -> bool:
        """Whether a receiver is a tensor, or a method can hardly be that of anything else."""
        positional, keywords, receiver = site.arguments
        if receiver is None or receiver.is_tensor:
            return True
        if self._framework not in imports or site.name.startswith("__"):
            return False
        if self._framework == "torch" and keywords.keys() & {"dim", "keepdim"}:
            return True
        if site.name in _BUILTIN_METHODS:
            return bool(positional) and positional[0].kind in (Kind.INT, Kind.SEQUENCE)
        if "pandas" in imports:
            return False
        is_ambiguous = "numpy" in imports and self._framework != "numpy"
        return not (is_ambiguous and site.name in _ARRAY_METHODS)

    def assess(self, site: Site) -> Assessment:
        positional, keywords, receiver = site.arguments
        key = (
            *(site.name, site.is_open, site.is_call, site.is_shared, receiver and _key(receiver)),
            *(tuple(map(_key, positional)), tuple((k, _key(v)) for k, v in keywords.items())),
            tuple(bool(_AXIS.search(label)) for label in site.labels),
            *(frozenset(site.fate.used), site.fate.is_written, site.fate.is_kept),
        )
        if key not in self._remembered:
            if len(self._remembered) >= _MAX_REMEMBERED:
                self._remembered.clear()
            self._remembered[key] = self._assess(site)
        return self._remembered[key]

    def _spelled(self, api: str) -> str | None:
        """The API itself if it ran, or else a function or method of the same name that did."""
        if api in self._by_api:
            return api
        name = api.rpartition(".")[2]
        aliases = [f"{self._framework}.{space}{name}" for space in _NAMESPACES]
        aliases.append(f"{self.tensor_class}.{name}")
        is_plain = api in aliases and style_of(api) in (Style.FUNCTION, Style.METHOD)
        return next((one for one in aliases if is_plain and one in self._by_api), None)

    def _assess(self, site: Site) -> Assessment:
        assessment = Assessment()
        if (api := self._spelled(self.api_of(site))) is None:
            return assessment
        assessment.apis = self._by_api[api]
        tried: set[str] = set()
        passed: set[str] = set()
        for ported in assessment.apis:
            arguments = _as_called(site, api.startswith(f"{self.tensor_class}."))
            facts = bind_facts(arguments, ported.signatures, site.is_open)
            if facts is None:
                passed.add("these arguments")
                continue
            tried |= ported.tried.keys()
            passed |= {n for n, one in facts.items() if one.is_given and one.kind is not Kind.NONE}
            call = Situation(
                _refined(facts, ported, site, arguments),
                site.fate.used,
                is_real=False,
                is_written=site.fate.is_written,
                is_kept=site.fate.is_kept,
                by_keyword=arguments.keywords.keys(),
            )
            renamed = ported.renamed_keywords.items()
            assessment.keywords += (
                f"{ours}= of {api.partition('.')[2]} is {theirs}="
                for ours, theirs in renamed
                if ours in arguments.keywords
            )
            is_passed_on = site.is_open and not site.is_call
            for difference in ported.differences:
                truth = difference.applies(call)
                if truth is Truth.YES or (truth is Truth.MAYBE and not is_passed_on):
                    assessment.applying.append((difference, difference.is_remedied(call)))
                    assessment.doubtful += [difference] * (truth is Truth.MAYBE)
                elif truth is not Truth.NO:
                    assessment.unseen.append(difference)
        if not tried and not any(one.alike or one.differences for one in assessment.apis):
            assessment.gaps = ["any call"]
        elif not any(one.is_lacking for one in assessment.apis):
            assessment.gaps = (
                sorted(passed - tried - {RECEIVER}) + ["unseen arguments"] * site.is_open
            )
        picks = [one.lone_pick for one in assessment.apis]
        is_whole = all(pick and pick not in site.fate.used for pick in picks)
        if is_whole and site.fate.is_kept and not assessment.applying:
            assessment.gaps.append("its whole result")
        return assessment


def _key(fact: Fact) -> Hashable:
    items = None if fact.items is None else tuple(_key(item) for item in fact.items)
    value = None if items or fact.value is NO_VALUE else (fact.value,)
    return fact.kind, value, fact.dtype, fact.shape, items, getattr(fact, "is_tensor", False)


def _as_called(site: Site, as_method: bool) -> Arguments[Fact]:
    """A site's arguments for a method or for a function, with the tensor as it was then."""
    positional, keywords, receiver = site.arguments
    operands: list[Fact] = [receiver, *positional] if receiver else list(positional)
    if operands:
        first = operands[0]
        kind = Kind.TENSOR if receiver else first.kind
        operands[0] = dataclasses.replace(first, kind=kind, is_shared=site.is_shared)
    if as_method and operands:
        return Arguments(tuple(operands[1:]), keywords, operands[0])
    return Arguments(tuple(operands), keywords)


def _refined(
    facts: dict[str, Fact], ported: PortedApi, site: Site, arguments: Arguments[Fact]
) -> dict[str, Fact]:
    """Give a kind to what is passed where the API usually has a tensor, or has an overload.

    `max(x, y)` is taken for that of two tensors, and `max(x, dim)` for a reduction.
    """
    labels = dict(zip(map(id, site.arguments.positional), site.labels, strict=False))
    refined = dict(facts)
    for name, fact in facts.items():
        if fact.kind is not None or not fact.is_given:
            continue
        is_tensor = getattr(fact, "is_tensor", False) or ported.usually_takes_tensor(name)
        if _AXIS.search(name) and Kind.TENSOR in ported.tried.get(name, ()):
            is_axis = name in arguments.keywords or _AXIS.search(labels.get(id(fact), ""))
            refined[name] = Fact(Kind.INT if is_axis else Kind.TENSOR)
        elif is_tensor and Kind.TENSOR in ported.tried.get(name, ()):
            refined[name] = Fact(Kind.TENSOR, dtype=fact.dtype, is_shared=fact.is_shared)
    return refined
