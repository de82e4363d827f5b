"""The page and docstring of one API, what the checks made of each, and their differences."""

import enum
from dataclasses import dataclass, field, replace
from functools import cached_property

from harness.audit.audited import AuditedApi
from harness.audit.versions import add_remark
from harness.docs.model import ApiDoc, Entry
from harness.model.case import Case
from harness.model.finding import DOCSTRING, PAGE
from harness.model.observation import Inspected, Observation, Skipped
from harness.model.result import FINDINGS, Verdict
from harness.oracles.contradicted import Contradicted


class Side(enum.Enum):
    """What the installed framework agrees with."""

    PAGE = enum.auto()
    DOCSTRING = enum.auto()
    NEITHER = enum.auto()
    UNTOLD = enum.auto()


@dataclass(frozen=True)
class Checked:
    """A statement that one of the ordinary checks has tested."""

    case: Case
    verdict: Verdict
    observed: Observation

    @property
    def detail(self) -> str:
        return self.case.id.split("/", 2)[2].partition(":")[2]

    @property
    def line(self) -> int:
        return int((self.case.where or ":0").rpartition(":")[2])

    @property
    def failed(self) -> bool:
        return self.verdict in FINDINGS

    @property
    def why_untold(self) -> str:
        if isinstance(self.observed, Skipped):
            return self.observed.message.partition(":")[0]
        return "no such call could be made here" if self.verdict == "unsupported" else "no call did"


class Checks(list[Checked]):
    def of(self, check: str) -> list[Checked]:
        return [one for one in self if one.case.check == check]

    def find(self, check: str, detail: str) -> Checked | None:
        return next((one for one in self.of(check) if one.detail == detail), None)

    def fails(self, check: str, detail: str) -> bool:
        return any(one.failed for one in self.of(check) if one.detail == detail)


@dataclass
class Pair:
    overloads: list[AuditedApi]  # all that one page says under the API's name
    package: str  # the framework and its version
    device: str
    of_page: Checks = field(default_factory=Checks)
    of_docstring: Checks = field(default_factory=Checks)
    # The names in its class, for a method that hands its *args on to other methods there.
    within_reach: list[str] | None = None
    # By the line of a promise that had no valid call to start from, the error that came instead.
    raised_instead: dict[int, str] = field(default_factory=dict)

    @property
    def audited(self) -> AuditedApi:
        return self.overloads[0]

    @property
    def page(self) -> ApiDoc:
        return self.audited.doc

    @property
    def docstring(self) -> ApiDoc:
        return self.audited.api.doc

    @property
    def is_overloaded(self) -> bool:
        return (
            max(len(self.overloads), len(self.page.signatures), len(self.docstring.signatures)) > 1
        )

    @cached_property
    def shared_entries(self) -> dict[str, tuple[Entry, Entry]]:
        """The page's entry and the docstring's, for each parameter that has just one in both."""
        ours, theirs = _single_entries(self.page), _single_entries(self.docstring)
        return {name: (ours[name], theirs[name]) for name in ours if name in theirs}

    def docstring_as_audited(self) -> AuditedApi:
        """The docstring in the page's place, so that the ordinary checks can test it."""
        return replace(self.audited, doc=self.docstring, gap=None, overloaded=False)

    def difference(
        self,
        check: str,
        detail: str,
        line: int,
        what: str,
        side: Side,
        evidence: str,
        *,
        subject: str,
        quoted: str | None = None,
        page_text: str | None = None,
        minor: bool = False,
        growth: bool = False,
        blames: bool = True,
    ) -> Case:
        """A finding that page and docstring differ in `what`, with the `evidence` for a side.

        `subject` names what one edit would fix, and `quoted` is the docstring's text. The page's
        is that at `line`, unless `page_text` gives it. `growth` says that this is how two versions
        differ, so that a gap between them explains it. `blames` is false where the docstring only
        leaves something out, which it may do on purpose.
        """
        name = self.audited.api.name
        told, cause = {
            Side.PAGE: (
                f"{self.package} agrees with the page ({evidence})"
                + ", so the docstring is at fault" * blames,
                f"the docstring of {name} is {'wrong' if blames else 'silent'} about {subject}",
            ),
            Side.DOCSTRING: (
                f"{self.package} agrees with the docstring ({evidence})",
                f"the page of {name} is not right about {subject}",
            ),
            Side.NEITHER: (
                f"{self.package} agrees with neither ({evidence})",
                f"the page and the docstring of {name} are wrong about {subject}",
            ),
            Side.UNTOLD: (
                f"which is right could not be told ({evidence})",
                f"the page and the docstring of {name} differ about {subject}",
            ),
        }[side]
        oracle = Contradicted(f"page and docstring agree about {subject}", f"{what}; {told}")
        owner, _, member = name.rpartition(".")
        repro = f"import pkgutil\n\nprint(pkgutil.resolve_name({owner!r}).{member}.__doc__)\n"
        case = self.audited.case(
            check, detail, line, oracle, Inspected(what), repro=repro, cause=cause, minor=minor
        )
        texts = {PAGE: page_text or self._quote(line), DOCSTRING: quoted}
        doc_text = "\n\n".join(f"{source}:\n{text}" for source, text in texts.items() if text)
        signature = case.finding.signature if check == "signature" else None
        case.finding = replace(case.finding, doc_text=doc_text or None, signature=signature)
        # The docstring comes with the package, so no gap excuses it.
        if self.audited.gap and side is not Side.PAGE:
            self.audited.gap.state(case, growth, quoted or "")
        return case

    def contradiction(self, check: str, detail: str, line: int, what: str, subject: str) -> Case:
        """A finding that a call contradicts the page, where the docstring is of no help."""
        cause = f"the page of {self.audited.api.name} is not right about {subject}"
        oracle = Contradicted(f"the page is right about {subject}", what)
        case = self.audited.case(check, detail, line, oracle, Inspected(what), cause=cause)
        return self.audited.gap.state(case) if self.audited.gap else case

    def take_side(
        self, checked: Checked, shared: bool | None, quoted: str = "", growth: bool = False
    ) -> None:
        """Add to a finding of the page whether the docstring has the same fault.

        `shared` is None where the docstring is silent on the matter, or was not understood.
        """
        if shared:
            add_remark(checked.case, "the docstring says the same, so both are at fault")
            return
        agrees = f"{self.package} agrees with the docstring"
        silent = f"checked against {self.package} only"
        add_remark(checked.case, silent if shared is None else agrees)
        if self.audited.gap:
            self.audited.gap.state(checked.case, growth, quoted)

    @property
    def pages_are_older(self) -> bool:
        return bool(self.audited.gap and self.audited.gap.pages_are_older)

    @property
    def pages_are_newer(self) -> bool:
        return bool(self.audited.gap and not self.audited.gap.pages_are_older)

    def _quote(self, line: int) -> str | None:
        holder = [one.doc for one in self.overloads if one.doc.line <= line][-1:] or [self.page]
        return holder[0].quote(line)


def _single_entries(doc: ApiDoc) -> dict[str, Entry]:
    found: dict[str, list[Entry]] = {}
    for entry in doc.args:
        for name in entry.names:
            found.setdefault(name, []).append(entry)
    return {name: entries[0] for name, entries in found.items() if len(entries) == 1}
