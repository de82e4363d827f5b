"""The import rules of docs/architecture.md."""

import ast
import graphlib
import sys

from tests.conftest import FRAMEWORKS, ROOT

MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in (ROOT / "harness").rglob("*.py")
}


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


IMPORTS = {module: set(imports_of(file)) for module, file in MODULES.items()}


def outside(package, allowed):
    """What a package imports beyond the standard library and `allowed`."""
    names = {name for m, imported in IMPORTS.items() if m.startswith(package) for name in imported}
    assert names
    foreign = {name for name in names if name.split(".")[0] not in sys.stdlib_module_names}
    return {name for name in foreign if not name.startswith(allowed)}


def part_of(module):
    return ".".join(module.split(".")[:2])


def test_no_cycle_among_modules_or_among_packages():
    graphlib.TopologicalSorter(IMPORTS).prepare()
    parts = {}
    for module, imported in IMPORTS.items():
        parts.setdefault(part_of(module), set()).update(
            {*map(part_of, imported)} - {part_of(module)}
        )
    graphlib.TopologicalSorter(parts).prepare()


def test_the_model_and_the_worker_stand_alone():
    assert outside("harness.model", ("harness.model",)) == set()
    assert outside("harness.worker", ("harness.model", "harness.worker", *FRAMEWORKS)) == set()


def test_only_workers_import_a_framework():
    importers = {
        m for m, names in IMPORTS.items() if {n.split(".")[0] for n in names} & {*FRAMEWORKS}
    }
    assert {part_of(module) for module in importers} == {"harness.worker"}
