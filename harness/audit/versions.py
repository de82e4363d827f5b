"""The gap between the version that pages are for and the one that is installed."""

import dataclasses
from dataclasses import dataclass

from harness.docs.notices import Version, last_changed, parse_version
from harness.model.case import Case
from harness.model.expectation import Expectation
from harness.oracles.documented import Documented


@dataclass(frozen=True)
class Gap:
    pages: str
    installed: str

    @classmethod
    def between(cls, pages: str | None, installed: str) -> "Gap | None":
        """None unless both versions are known, and differ in their major or minor number."""
        ours, theirs = parse_version(pages or "")[:2], parse_version(installed)[:2]
        return cls(pages, installed) if pages and ours and theirs and ours != theirs else None

    @property
    def version(self) -> Version:
        return parse_version(self.pages)

    @property
    def pages_are_older(self) -> bool:
        return self.version < parse_version(self.installed)

    def state(self, case: Case, explained: bool = False, docstring: str = "") -> Case:
        """Add the gap to a page's finding. One that the gap explains becomes `differs`.

        `docstring` is its text on the same subject. A note there such as `versionadded` overrules
        `explained`, in either direction.
        """
        versions = f"the pages are for version {self.pages}, not {self.installed}"
        since = last_changed(docstring) if self.pages_are_older else None
        if since:
            explained = parse_version(since)[:2] > self.version[:2]
            versions += f", and the docstring dates this to {since}"
        if explained:
            case.promised = False
            remark = (
                f"{versions}: this is taken for a change between the two, and no fault of theirs"
            )
        else:
            remark = versions if since else f"{versions}, so this may be a change between the two"
        return add_remark(case, remark)


def add_remark(case: Case, remark: str) -> Case:
    """Add a clause to the message that a case gives if it fails."""
    statement = case.expect.find(Documented)
    assert statement
    remark = f"{statement.remark}; {remark}" if statement.remark else remark
    case.expect = Expectation.of(*case.expect, dataclasses.replace(statement, remark=remark))
    return case
