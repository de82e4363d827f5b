"""Finds spec files and loads them, collecting every mistake in one pass."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from harness.errors import UserError
from harness.model.values import MAX_LISTED
from harness.spec.assemble import Assembler
from harness.spec.remainder import valid_remainder
from harness.spec.schema import FORMAT, keys_at, spec_file_type
from harness.spec.spec import Spec
from harness.spec.values import MAX_RANK
from harness.validation import explain, format_problem
from harness.yamlfile import Document, Location, Problem, read_yaml

MAX_CASES = 200_000  # a file, after `cast` lists are expanded
MAX_BY_SHAPE = 10_000_000  # elements that a file's tensors by shape may spell out
DRAFT_MARK = "TODO"


def find_spec_files(paths: Iterable[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist; give a spec file or a folder of them")
        found = [path] if path.is_file() else sorted(filter(is_spec_file, path.rglob("*")))
        if not found:
            raise UserError(f"{path} holds no .yaml or .yml file; give a folder of specs")
        files.update((file.resolve(), file) for file in found)
    return list(files.values())


def is_spec_file(path: Path) -> bool:
    # Editors and macOS leave hidden siblings such as `.#sum.yaml` and `._sum.yaml`.
    return path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "." and not path.is_dir()


def load_specs(paths: Iterable[Path]) -> list[Spec]:
    """The specs in files and folders. Raises UserError listing every mistake in them."""
    specs, problems = check_specs(find_spec_files(paths))
    if problems:
        count = f"{len(problems)} mistake{'s' * (len(problems) > 1)} in the specs"
        raise UserError("\n".join([f"{count}:", *map(str, problems)]))
    return specs


def check_specs(files: Iterable[Path]) -> tuple[list[Spec], list[Problem]]:
    by_op: dict[str, Spec] = {}
    problems = set()
    for file in files:
        document = read_yaml(file)
        spec = _check(document) if document.readable else None
        if spec and by_op.setdefault(spec.op, spec) is not spec:
            other = by_op[spec.op].path
            document.complain(["op"], f"duplicate id: {other} also has op `{spec.op}`; rename one")
        problems.update(document.problems)
    return list(by_op.values()), sorted(problems)


def _check(document: Document) -> Spec | None:
    raw = document.data
    if raw is None:
        document.complain([], "the file is empty; write a spec in it or delete it")
        return None
    if problem := format_problem(raw, FORMAT) or _size_problem(document):
        document.complain(["format"], problem)
        return None
    if DRAFT_MARK in document.text:
        for location, text in _walk(raw, ()):
            if isinstance(text, str) and text.startswith(DRAFT_MARK):
                document.complain(location, f"unfinished draft: {text}")
    _check_expectations(document)
    cases = [case for _, case, _ in _written_cases(raw)]
    given = [raw.get("args"), *(case.get("with") for case in cases)]
    arguments = frozenset(name for names in given for name in _mapping(names))
    try:
        data: Any = spec_file_type().validate_python(raw, context=arguments)
    except ValidationError as failure:
        for error in failure.errors():
            if not (isinstance(error["input"], str) and error["input"].startswith(DRAFT_MARK)):
                document.complain(error["loc"], explain(error, keys_at(error["loc"])))
        data = valid_remainder(raw, arguments)
    return Assembler(document, data, arguments).spec()


def _mapping(raw: Any) -> dict[str, Any]:
    return raw if isinstance(raw, dict) else {}


def _written_cases(raw: Any) -> Iterator[tuple[Location, dict[str, Any], Any]]:
    """Each case's location, its data and its claim, however malformed the file."""
    for name, claim in _mapping(raw.get("claims")).items():
        for key, case in _mapping(_mapping(claim).get("cases")).items():
            yield ("claims", name, "cases", key), _mapping(case), claim
    for key, case in _mapping(raw.get("probes")).items():
        yield ("probes", key), _mapping(case), None


def _check_expectations(document: Document) -> None:
    if not document.data.get("claims") and not document.data.get("probes"):
        document.complain([], "the spec has no `claims` and no `probes`; add one")
    for location, case, claim in _written_cases(document.data):
        if claim is not None and not claim.get("expect") and not case.get("expect"):
            message = "the case has no expectation; add `expect` to it or its claim"
            document.complain(location, f"{message}, or move it to `probes`")


def _size_problem(document: Document) -> str | None:
    """Refuse a small file that stands for a huge one, before anything is built from it."""
    cases, widest = 0, 1
    for _, case, _ in _written_cases(document.data):
        casts = _mapping(case.get("cast")).values()
        variants = max((len(dtypes) for dtypes in casts if isinstance(dtypes, list)), default=1)
        cases, widest = cases + variants, max(widest, variants)
    if cases > MAX_CASES:
        return f"the spec has {cases} cases, and the limit is {MAX_CASES}; split it"
    nodes = _walk(document.data, ()) if "shape" in document.text else ()
    if widest * sum(_listed_elements(node) for _, node in nodes) > MAX_BY_SHAPE:
        return f"tensors by shape add up to more than {MAX_BY_SHAPE} elements; make them smaller"
    return None


def _listed_elements(node: Any) -> int:
    shape = _mapping(node).get("shape")
    if (
        not isinstance(shape, list)
        or len(shape) > MAX_RANK
        or any(type(n) is not int for n in shape)
    ):
        return 0
    size: int = math.prod(shape)
    return size if 0 < size <= MAX_LISTED else 0


def _walk(node: Any, location: Location) -> Iterator[tuple[Location, Any]]:
    yield location, node
    if isinstance(node, dict):
        for key, child in node.items():
            yield from _walk(child, (*location, key))
    elif isinstance(node, list) and node and isinstance(node[0], dict | str):
        for position, child in enumerate(node):
            yield from _walk(child, (*location, position))
