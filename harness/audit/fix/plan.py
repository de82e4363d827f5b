"""Gives the findings on pages their suggestions, and collects the edits that are verified."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from harness.audit.fix.installed import Installed
from harness.audit.fix.label_successors import LabelSuccessors
from harness.audit.fix.markup import NoRoom, adjustments
from harness.audit.fix.mend import Mend, leave_described, leave_merged, leave_tied
from harness.audit.fix.migrations import read_migrations
from harness.audit.fix.page_mends import Evidence, PageMends
from harness.audit.fix.page_text import Edit, PageText
from harness.audit.fix.patch import is_linked
from harness.audit.fix.renames import Renames
from harness.audit.fix.successors import Successors
from harness.audit.selection import Selection
from harness.audit.tree import Tree
from harness.docs.references import Reference
from harness.engine import Engine
from harness.errors import UserError
from harness.model.case import Case
from harness.model.observation import Missing
from harness.model.result import FINDINGS
from harness.oracles.verdict import judge
from harness.runner.worker import Worker

_TABLE_SIGN = re.compile(r"-table::|--\|| ?\| ?:?--|-\+|== +==")
_LINK_TARGET = re.compile(
    r"`([^`<>]{1,300})`_|ref[:}]`([^`<>]{1,300})`|<([^`<>]{1,300})>`|#([^\s()]+)\)"
)


class Plan:
    """The mends of a tree's pages. Make it before the audit, so that it sees the same text."""

    def __init__(self, tree: Tree, selection: Selection, renames: Renames) -> None:
        self.root, self.renames = tree.sources.root, renames
        self._tree, self._selection = tree, selection
        self.texts = dict(_read_texts(self.root, sorted(tree.sources.markup)))
        self.mends: dict[str, list[Mend]] = {}
        self.edits: dict[str, list[Edit]] = {}

    def suggest(self, engine: Engine, worker: Worker, cases: Sequence[Case]) -> None:
        """Set the suggestion of each dead reference among a target's cases, and plan its edits."""
        by_page: dict[str, list[tuple[int, Case]]] = {}
        for case in filter(_is_mendable, cases):
            path, _, line = (case.where or "").rpartition(":")
            if path in self.texts:
                by_page.setdefault(path, []).append((int(line), case))
        if not by_page and not self.renames.entries:
            return
        installed = Installed(engine, worker, self._tree.documented)
        evidence = self._evidence(installed)
        planners = {path: PageMends(self._page(path), evidence) for path in by_page}
        names = [case.api for found in by_page.values() for _, case in found]
        installed.fetch([*names, *(n for one in planners.values() for n in one.unreported_names())])
        for path, found in by_page.items():
            found.sort(key=lambda entry: installed.owns(entry[1].api))
            planner = planners[path]
            own = [
                planner.of_suggestion(line, case.finding.suggestion)
                if case.finding.suggestion
                else planner.of_finding(line, case.api)
                for line, case in found
            ]
            self._add(planner.page, planner.finish())
            for (_, case), mend in zip(found, own, strict=True):
                case.finding = replace(case.finding, suggestion=mend.suggestion)

    def _page(self, path: str) -> PageText:
        return PageText(path, self.texts[path], self._tree.sources.markup[path].languages)

    def _is_dead(self, page: str, label: str, needs_title: bool) -> bool:
        """Whether a label that some page defines is of no use on this one."""
        link = Reference("label", label, 0, needs_title)
        return self._tree.site_of(page).look_up(page, link) is not None

    def _evidence(self, installed: Installed) -> Evidence:
        package = installed.package
        migrations = [
            migration
            for path, text in self.texts.items()
            if f"{package}." in text and _TABLE_SIGN.search(text)
            for table in dict.fromkeys(self._page(path).tables.values())
            for migration in read_migrations(table, path, package)
        ]
        olds = [*(row.old for row in migrations), *filter(installed.owns, self.renames.entries)]
        namespaces = {".".join(old.split(".")[:2]) for old in olds if old.count(".") > 1}
        installed.fetch([*namespaces, *(new for row in migrations for new in row.successors)])
        dropped = {name.split(".")[1] for name in namespaces if installed.dead_prefix(name)}
        names = Successors(installed, migrations, self.renames)
        labels = LabelSuccessors(names, self._tree.labels)
        self._check_renames(installed, labels)
        return Evidence(names, labels, dropped, self._selection.covers, self._is_dead)

    def _check_renames(self, installed: Installed, labels: LabelSuccessors) -> None:
        """Refuse a map with a new name or label that does not exist."""
        entries = [(entry.where, entry.new) for entry in self.renames.entries.values() if entry.new]
        modules = {new: new.rpartition(".")[0] if "*" in new else new for _, new in entries}
        installed.fetch(modules.values())
        problems = []
        for where, new in entries:
            if installed.owns(new):
                exists = modules[new] == installed.package or bool(installed.api(modules[new]))
            elif "." in new and new.split(".")[0] in self._tree.packages():
                continue  # another target's
            else:
                exists = labels.starts_one(new[:-1]) if "*" in new else labels.exists(new)
            if not exists and not labels.exists(new):
                problems.append(
                    f"{where}: {new} is neither in the installed {installed.package} nor a label "
                    "of the pages; correct the entry or remove it"
                )
        if problems:
            raise UserError("\n".join(problems))

    def _add(self, page: PageText, mends: list[Mend]) -> None:
        """Keep a page's mends, less those that its markup or another mend stands against."""
        earlier = self.mends.get(page.path, [])
        known = {(mend.line, mend.old, mend.new) for mend in earlier}
        taken = {edit.span for mend in earlier for edit in mend.edits}
        fresh = [mend for mend in mends if (mend.line, mend.old, mend.new) not in known]
        is_link = is_linked(self.root, page.path)
        for mend in fresh:
            if is_link:
                mend.leave("the page is a symbolic link; mend the file that it leads to")
            if taken.intersection(edit.span for edit in mend.edits):
                mend.leave("another finding asks for another edit in the same place")
            taken.update(edit.span for edit in mend.edits)
        leave_merged(page, fresh)
        self.mends[page.path] = mends = sorted(earlier + fresh, key=lambda mend: mend.line)
        while (edits := self._fitted(page, mends)) is None:
            pass
        self.edits[page.path] = edits

    def _fitted(self, page: PageText, mends: list[Mend]) -> list[Edit] | None:
        """The edits with the markup adjusted to them, or None after leaving some that break it."""
        leave_tied(mends)
        leave_described(page, mends)
        leave_tied(mends)
        by_line: dict[int, list[Mend]] = {}
        for mend in mends:
            if mend.edits:
                by_line.setdefault(page.line_at(mend.edits[0].span.start), []).append(mend)
        edits: list[Edit] = []
        fits, titles = True, set(page.titles)
        for at, in_line in by_line.items():
            own = [edit for mend in in_line for edit in mend.edits]
            try:
                if at in titles and _slug(page.lines[at].text) in self._linked_titles:
                    raise NoRoom("it is in a title that a link leads to")
                edits += own + adjustments(page, at, own)
            except NoRoom as error:
                fits = False
                for mend in in_line:
                    mend.leave(str(error))
        return edits if fits else None

    @cached_property
    def _linked_titles(self) -> set[str]:
        found = (match for text in self.texts.values() for match in _LINK_TARGET.finditer(text))
        return {_slug(match[match.lastindex or 1].rpartition(":")[2]) for match in found}


def _slug(title: str) -> str:
    """A title without what its anchors and labels may leave out of it."""
    return re.sub(r"[\W_]", "", title.rpartition(":")[2].lower())


def _read_texts(root: Path, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        with contextlib.suppress(OSError, UnicodeDecodeError):
            yield path, (root / path).read_bytes().decode()


def _is_mendable(case: Case) -> bool:
    """Whether a case is a dead reference, or a finding for which its own check has a suggestion."""
    if case.finding.suggestion and case.known_outcome:
        return judge(case, case.known_outcome).verdict in FINDINGS
    return case.check == "reference" and isinstance(case.known_outcome, Missing)
