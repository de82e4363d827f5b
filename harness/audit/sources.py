"""The two things that can be audited on a target: its docstrings, and a tree of pages."""

import difflib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from harness.audit.audited import AuditedApi, audit_case, page_key
from harness.audit.checks import check_examples, check_page_examples, check_statements
from harness.audit.defaults import needs_valid_call
from harness.audit.references import Labels, check_references
from harness.audit.tree import PageFile, Tree, is_excluded
from harness.catalog.apis import Absent, Api, list_apis, look_up
from harness.catalog.examples import run_examples_of
from harness.docs.clauses import listed_dtypes
from harness.docs.references import Reference
from harness.engine import Engine
from harness.errors import UserError
from harness.model.case import Case
from harness.model.observation import (
    Skipped,
)
from harness.runner.worker import Worker


@dataclass(frozen=True)
class Selection:
    apis: Sequence[str] = ()  # functions, classes or namespaces; empty for all
    exclude: Sequence[str] = ()
    run_examples: bool = False  # those on pages; a docstring's examples always run

    def covers(self, name: str) -> bool:
        chosen = not self.apis or any(f"{name}.".startswith(f"{api}.") for api in self.apis)
        return chosen and not is_excluded(name, self.exclude)


@dataclass
class Audit:
    cases: list[Case]
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Number the cases that share an id.

        A page may repeat a fault. Counting repeats keeps ids free of line numbers.
        """
        seen: Counter[str] = Counter()
        for case in self.cases:
            seen[case.id] += 1
            if seen[case.id] > 1:
                case.id += f"#{seen[case.id]}"


def audit_docstrings(engine: Engine, worker: Worker, selection: Selection) -> Audit:
    apis = _select(engine, worker, selection)
    example_runs = run_examples_of(engine, worker, apis)
    audited_apis = [AuditedApi(api, api.doc, None, example_runs[api.name]) for api in apis]
    cases = check_examples(engine, worker, [(s, s.examples.runs) for s in audited_apis])
    cases += check_statements(engine, worker, audited_apis)
    covered = {case.api for case in cases}
    why = Skipped("its docstring has no example, signature or list of parameters")
    cases += [
        audit_case(f"{api.name}/signature/parameters", api.name, "it is documented", why)
        for api in apis
        if api.name not in covered
    ]
    examples = [s for s in audited_apis if s.examples.runs]
    ran = [s for s in examples if any(run and not one.elsewhere for one, run in s.examples.runs)]
    note = (
        f"{len(apis)} APIs read; {len(examples)} have examples, of which {len(ran)} ran here "
        f"and {sum(bool(s.examples.valid) for s in ran)} gave a valid call"
    )
    return Audit(cases, [note])


def _select(engine: Engine, worker: Worker, selection: Selection) -> list[Api]:
    listed = list_apis(engine, worker)
    if not selection.apis:
        return [api for api in listed if selection.covers(api.name)]
    own = [name for name in selection.apis if name.split(".")[0] == worker.profile.framework]
    chosen: dict[str, Api] = {}
    for name, answer in look_up(engine, worker, own).items():
        if isinstance(answer, Absent):
            close = [answer.replacement] if answer.replacement else []
            close += difflib.get_close_matches(name, [api.name for api in listed], 1)
            hint = f" Did you mean {close[0]}?" if close else ""
            raise UserError(f"{worker.target.name} {worker.profile.version} has no {name}.{hint}")
        below = [a for a in listed if any(n.startswith(f"{name}.") for n in (a.name, *a.aliases))]
        if not below and isinstance(answer, Api) and answer.callable:
            below = [answer]
        if not below:
            raise UserError(
                f"{name} is not a function, a class or an audited namespace. Name its functions."
            )
        chosen.update((api.name, api) for api in below)
    return [api for api in chosen.values() if not is_excluded(api.name, selection.exclude)]


def audit_pages(
    engine: Engine, worker: Worker, tree: Tree, selection: Selection, with_labels: bool
) -> Audit:
    """Audit a tree of pages against one target.

    Labels and unreadable pages belong to no framework, so only the target `with_labels` reports
    them.
    """
    package = worker.profile.framework
    labels = Labels(tree, package)
    docs = [
        (page, doc)
        for page in tree.pages
        for doc in page.apis
        if doc.name.split(".")[0] == package and selection.covers(doc.name)
    ]
    described = look_up(engine, worker, (doc.name for _, doc in docs))
    references = [list(_references(page, package, selection, with_labels)) for page in tree.pages]
    names = {
        name
        for found in references
        for r in found
        for name in (labels.spellings(r.target) if r.kind == "label" else [r.target])
    }
    answers = {**look_up(engine, worker, names - described.keys(), details=False), **described}
    cases: list[Case] = []
    for page, found in zip(tree.pages, references, strict=True):
        cases += check_references(page, found, answers, labels)
        cases += _problems(page) if with_labels else ()
    audited_apis = [
        AuditedApi(api, doc, page.path)
        for page, doc in docs
        if isinstance(api := described[doc.name], Api)
    ]
    _borrow_valid_calls(engine, worker, audited_apis)
    cases += check_page_examples(engine, worker, audited_apis, selection.run_examples)
    cases += check_statements(engine, worker, audited_apis)
    excluded = f" ({tree.excluded} more excluded)" if tree.excluded else ""
    notes = [f"{len(tree.pages)} pages read{excluded}, which document {len(docs)} APIs"]
    notes += _version_note(tree, worker)
    if with_labels:
        notes += [f"{p.path}:{q.line}: {q.message}" for p in tree.pages for q in p.problems]
    return Audit(cases, notes)


def _references(
    page: PageFile, package: str, selection: Selection, with_labels: bool
) -> Iterator[Reference]:
    """The references on a page that this target checks.

    An API that the page documents counts once, at its directive, and not for each member.
    """
    documented = {doc.name: doc.line for doc in reversed(page.apis)}
    own = [Reference("name", name, line) for name, line in documented.items()]
    for reference in own[::-1] + [r for r in page.references if r.target not in documented]:
        label = reference.kind == "label"
        mine = with_labels if label else reference.target.split(".")[0] == package
        if mine and selection.covers(reference.target):
            yield reference


def _problems(page: PageFile) -> Iterator[Case]:
    for problem in page.problems:
        why, where = (
            Skipped(f"could not be parsed: {problem.message}"),
            f"{page.path}:{problem.line}",
        )
        yield audit_case(f"{page_key(page.path)}/reference/(unread)", "", "it parses", why, where)


def _borrow_valid_calls(engine: Engine, worker: Worker, audited_apis: Sequence[AuditedApi]) -> None:
    """Give the pages' APIs the valid calls from their installed docstrings.

    The examples run only where a check of the page will use the calls.
    """
    needed = {
        audited.api.name: audited.api
        for audited in audited_apis
        if audited.api.kind != "class"
        and (
            audited.doc.raises
            or audited.doc.platforms
            or any(listed_dtypes(entry, worker.target.device) for entry in audited.doc.args)
            or needs_valid_call(audited)
        )
    }
    example_runs = run_examples_of(engine, worker, list(needed.values()))
    for audited in audited_apis:
        audited.examples = example_runs.get(audited.api.name, audited.examples)


def _version_note(tree: Tree, worker: Worker) -> list[str]:
    installed = f"{worker.profile.framework} {worker.profile.version}"
    if tree.version is None:
        return [f"the pages state no version; they were checked against {installed}"]
    version, source = tree.version
    if version.split(".")[:2] == worker.profile.version.split(".")[:2]:
        return []
    return [
        f"the pages are for version {version} (says {source}), but {installed} is installed: "
        "some findings may be changes between the two"
    ]
