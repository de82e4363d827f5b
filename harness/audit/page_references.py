"""Chooses the references of a tree that a target checks, and looks their names up."""

from collections.abc import Iterator

from harness.audit.audited import audit_case, page_key
from harness.audit.references import Answers, Labels, check_references
from harness.audit.selection import Selection
from harness.audit.tree import PageFile, Tree
from harness.catalog.apis import look_up
from harness.docs.references import Reference
from harness.engine import Engine
from harness.model.case import Case
from harness.model.observation import Skipped
from harness.runner.worker import Worker


def audit_references(
    engine: Engine,
    worker: Worker,
    tree: Tree,
    selection: Selection,
    with_labels: bool,
    described: Answers,
) -> list[Case]:
    """Check the pages' references. The names in `described` have been looked up already."""
    package = worker.profile.framework
    labels = Labels(tree, package)
    references = [list(_references(page, package, selection, with_labels)) for page in tree.pages]
    names = {name for found in references for r in found for name in labels.names_behind(r)}
    answers = {**look_up(engine, worker, names - described.keys(), details=False), **described}
    cases: list[Case] = []
    for page, found in zip(tree.pages, references, strict=True):
        cases += check_references(page, found, answers, labels)
        cases += _problems(page) if with_labels else ()
    return cases


def _references(
    page: PageFile, package: str, selection: Selection, with_labels: bool
) -> Iterator[Reference]:
    """The references on a page that this target checks.

    An API that the page documents counts once, at its directive, and not for each member.
    """
    documented = {doc.name: doc.line for doc in reversed(page.apis)}
    own = [Reference("name", name, line) for name, line in documented.items()]
    for reference in own[::-1] + [r for r in page.references if r.target not in documented]:
        mine = with_labels if reference.is_link else reference.target.split(".")[0] == package
        if mine and selection.covers(reference.target):
            yield reference


def _problems(page: PageFile) -> Iterator[Case]:
    for problem in page.problems:
        why, where = (
            Skipped(f"could not be parsed: {problem.message}"),
            f"{page.path}:{problem.line}",
        )
        yield audit_case(f"{page_key(page.path)}/reference/(unread)", "", "it parses", why, where)
