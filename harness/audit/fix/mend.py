"""What becomes of one dead name or label, and how that depends on the others on its page."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from harness.audit.fix.page_text import Edit, PageText
from harness.model.finding import Suggestion


@dataclass(eq=False)
class Mend:
    line: int
    old: str  # as written
    new: str | None
    why: str  # the evidence for `new`, or the reason that it is left
    verified: bool = False
    edits: list[Edit] = field(default_factory=list)
    # Mends that share a tie are made together or not at all: those of a listing, or of a link.
    ties: set[Hashable] = field(default_factory=set)

    def leave(self, why: str) -> None:
        if self.verified:
            self.verified, self.why, self.edits = False, why, []

    @property
    def suggestion(self) -> Suggestion | None:
        if self.new is None or self.new == self.old:
            return None
        return Suggestion(self.old, self.new, self.verified, self.why)


def leave_tied(mends: Sequence[Mend]) -> None:
    """Leave each mend that is tied to one that is left."""
    tied: dict[Hashable, list[Mend]] = {}
    for mend in mends:
        for tie in mend.ties:
            tied.setdefault(tie, []).append(mend)
    pending = [(mend, mend) for mend in reversed(mends) if not mend.verified]
    while pending:
        mend, cause = pending.pop()
        for other in (other for tie in mend.ties for other in tied.pop(tie, ())):
            if other.verified:
                other.leave(f"it would stay broken while {cause.old} on line {cause.line} is left")
                pending.append((other, cause))


def leave_merged(page: PageText, mends: Sequence[Mend]) -> None:
    """Leave two old names in one paragraph that have one successor: "A or B" is not "C or C"."""
    groups: dict[tuple[range, str | None], list[Mend]] = {}
    for mend in mends:
        if mend.edits and mend.line - 1 not in page.listings:
            groups.setdefault((page.paragraph(mend.line - 1), mend.new), []).append(mend)
    for group in groups.values():
        shortest = min((mend.old.lower() for mend in group), key=len)
        if not all(mend.old.lower().endswith(shortest) for mend in group):
            for mend in group:
                mend.leave("its paragraph tells it from another name with the same successor")


def leave_described(page: PageText, mends: Sequence[Mend]) -> None:
    """Leave a name in prose while a listing in its section keeps it, so that the two agree."""

    def key(mend: Mend) -> tuple[int, str]:
        return bisect_right(page.titles, mend.line - 1), ".".join(mend.old.split(".")[-2:])

    kept = {key(m): m.line for m in mends if not m.verified and m.line - 1 in page.listings}
    for mend in mends:
        if mend.line - 1 not in page.listings and key(mend) in kept:
            mend.leave(
                f"the listing that it describes keeps the old name, on line {kept[key(mend)]}"
            )
