"""What `docconform port` has to say, whatever form it then takes."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice

from harness.model.result import TargetInfo
from harness.port.difference import Difference, Group
from harness.port.ported import PortedApi, rank_of
from harness.programs.operation import bare_name
from harness.programs.styles import Style, style_of
from harness.report.matrix import describe_target
from harness.report.port_wording import by_cause, summary_of
from harness.report.wording import counted
from harness.scan.places import Place, Places, describe_places
from harness.scan.scan import Scan


@dataclass
class Finding:
    """Differences with one cause and one recipe, and the lines that they apply to."""

    differences: list[Difference]
    places: list[Places]
    is_remedied: bool


@dataclass
class Porting:
    UNREAD = "Not read"

    source: TargetInfo
    destination: TargetInfo
    every_api: Sequence[PortedApi]
    scan: Scan | None = None
    shows_all: bool = False

    @cached_property
    def apis(self) -> list[PortedApi]:
        return [one for one in self.every_api if self.scan is None or one in self.scan.called]

    @cached_property
    def listed(self) -> list[tuple[Difference, bool, Places]]:
        """Each difference that applies, whether its recipe holds, and where. The worst first."""
        if self.scan:
            found = [(*key, places) for key, places in self.scan.places.items()]
        else:
            found = [(d, bool(d.remedy), Places()) for one in self.apis for d in one.differences]
        return sorted(found, key=lambda one: rank_of(one[0])[0])

    def findings(self, group: Group) -> list[Finding]:
        """In the order of their first lines."""
        alike: dict[Hashable, dict[Difference, Places]] = defaultdict(dict)
        for difference, is_remedied, places in self.listed:
            if difference.group is group:
                remedy = difference.remedy if is_remedied else None
                alike[remedy and remedy.write][difference] = places
        found = [
            Finding(cause, [placed[one] for one in cause], remedy is not None)
            for remedy, placed in alike.items()
            for cause in by_cause(placed)
        ]
        return sorted(found, key=lambda one: list(islice(_merged(one.places), 1)))

    def proviso(self, finding: Finding) -> str:
        """A remark, where some line passes a variable that may or may not meet the condition."""
        is_doubtful = self.scan is not None and not self.scan.doubtful.isdisjoint(
            finding.differences
        )
        return " Where an option is a variable, its value decides." * is_doubtful

    @property
    def has_silent(self) -> bool:
        return any(difference.group is Group.SILENT for difference, _, _ in self.listed)

    @property
    def headline(self) -> str:
        pair = f"{describe_target(self.source)} -> {describe_target(self.destination)}"
        silent, loud = (self.findings(group) for group in (Group.SILENT, Group.LOUD))
        if self.scan:
            scope = f"{counted(self.scan.calls, 'call')} in {counted(len(self.scan.files), 'file')}"
        else:
            scope = counted(len({one.op for one in self.apis}), "op")
        remedied = f" ({sum(one.is_remedied for one in silent):,} with a recipe)" * bool(silent)
        found = f"{counted(len(silent), 'silent difference')}{remedied}, {len(loud):,} loud"
        return f"{pair}: {scope}; {found}{'; some code was not judged' * bool(self.gaps)}"

    @property
    def exotic_note(self) -> str:
        needs = Counter(one.differences[0].oddity for one in self.findings(Group.EXOTIC))
        counts = ", ".join(f"{oddity} ({count:,})" for oddity, count in needs.most_common())
        return f"Only on unusual input, and shown by --all: {counts}."

    @cached_property
    def gaps(self) -> dict[str, list[tuple[str, str]]]:
        """What a scan could not judge: under each title, the things with their places."""
        if not (scan := self.scan):
            return {}
        unseen = [
            (
                cause[0].op + f": {summary_of(cause[0])}" * self.shows_all,
                [scan.unseen[d] for d in cause],
            )
            for cause in by_cause(sorted(scan.unseen, key=rank_of))
        ]
        gaps = {
            "Calls with no spec": self._by_count(scan.without_spec),
            "Never compared": self._by_count(scan.not_compared),
            "Receivers of unknown type": self._by_count(scan.unknown_receivers),
            "May differ for some dtypes, shapes or values": [
                (name, self.describe(places)) for name, places in unseen
            ],
            "Nothing found": [(f"no call of {self.source.framework}", "")] * (not scan.calls),
            self.UNREAD: [(problem, "") for problem in scan.unread],
        }
        return {title: items for title, items in gaps.items() if items}

    @property
    def renamed(self) -> list[str]:
        """The APIs and keywords that have another name, other than by package or letter case."""
        likes: dict[str, set[str]] = defaultdict(set)
        for before, after in (pair for one in self.apis for pair in one.spellings[:1]):
            if after and after.call and after.implementation == "real":
                likes[before.api].add(after.api)
        names = sorted(
            f"{api.partition('.')[2]} is {min(others)}"
            for api, others in likes.items()
            if style_of(api) is not Style.OPERATOR and bare_name(api) not in map(bare_name, others)
        )
        return [*names, *sorted(self.scan.keywords if self.scan else ())]

    def describe(self, places: Sequence[Places], most: int | None = None) -> str:
        assert self.scan
        merged = list(_merged(places))
        left_out = sum(one.count - one.kept for one in places)
        return describe_places(merged[:most], self.scan.files, len(merged) + left_out)

    def _by_count(self, named: Mapping[str, Places]) -> list[tuple[str, str]]:
        ordered = sorted(named.items(), key=lambda one: (-one[1].count, one[0]))
        return [(name, self.describe([places])) for name, places in ordered]


def _merged(places: Iterable[Places]) -> Iterable[Place]:
    return (place for place, _ in groupby(heapq.merge(*places)))
