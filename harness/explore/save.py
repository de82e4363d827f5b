"""Adds findings to their specs as probes. The text is spliced, so comments and layout stay."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import yaml

from harness.claims.calls import plain_spelling
from harness.claims.spec import Spec
from harness.explore.findings import Finding
from harness.explore.seed_call import Hit
from harness.files import replace_files
from harness.model.result import PROBES
from harness.model.values import (
    Inputs,
)
from harness.notation.write import value_text
from harness.yamlfile import Problem

# Loads spec files, and lists the mistakes in them.
CheckSpecs = Callable[[list[Path]], tuple[list[Spec], list[Problem]]]


def save_probes(findings: Sequence[Finding], check_specs: CheckSpecs) -> Iterator[str]:
    """Save new findings as probes in their specs, and say what was done to each file.

    A probe makes the spec's own calls, so findings on other calls are left out.
    """
    by_path: dict[Path, dict[str, Inputs]] = defaultdict(dict)
    unsaved = 0
    for finding in (finding for finding in findings if not finding.group.known):
        hits = [hit for hit in finding.group.hits if _is_the_specs_call(hit)]
        unsaved += not hits
        for hit in hits:
            by_path[hit.seed_call.spec.path].setdefault(finding.id.rpartition("/")[2], hit.inputs)
    for path, wanted in by_path.items():
        yield _save(path, wanted, check_specs)
    if unsaved:
        yield f"Not saved: {unsaved} on calls that no spec's `calls` make. See `docconform new`."


def _is_the_specs_call(hit: Hit) -> bool:
    if hit.seed_call.is_backward:
        return False
    spelling = plain_spelling(hit.seed_call.spec, hit.variant.worker.profile)
    return bool(
        spelling and any(p.op.name == hit.variant.program.op.name for p in spelling.programs)
    )


def _save(path: Path, wanted: dict[str, Inputs], check_specs: CheckSpecs) -> str:
    # Read again: the file may have been edited during the search.
    specs, problems = check_specs([path])
    if problems:
        return f"{path}: not saved, because the file no longer passes `docconform lint`"
    probes = _new_probes(specs[0], wanted)
    if not probes:
        return f"{path}: has these inputs already"
    text = with_probes(path.read_bytes().decode(), probes)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / path.name
        draft.write_bytes(text.encode())
        _, problems = check_specs([draft])
    if problems:
        lines = "".join(f"\n  {name}: {case}" for name, case in probes.items())
        return f"{path}: left as it was ({problems[0].message}). Add under `probes`:{lines}"
    replace_files(path.parent, {path.name: text})
    return f"{path}: added {', '.join(probes)}"


def _new_probes(spec: Spec, wanted: dict[str, Inputs]) -> dict[str, str]:
    scenarios = [scenario for claim in spec.claims for scenario in claim.scenarios]
    written = {_mark(scenario.inputs) for scenario in scenarios}
    taken = {s.id.rpartition("/")[2].partition("[")[0] for s in scenarios if not s.expect}
    probes: dict[str, str] = {}
    for stem, inputs in wanted.items():
        if _mark(inputs) not in written:
            written.add(_mark(inputs))
            names = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(taken) + 2))
            taken.add(name := next(name for name in names if name not in taken))
            probes[name] = _case(inputs, spec.args)
    return probes


def _mark(inputs: Inputs) -> str:
    return str(sorted((name, value_text(value)) for name, value in inputs.items()))


def _case(inputs: Inputs, args: Inputs) -> str:
    changes = [
        f"{name}: {value_text(value)}"
        for name, value in inputs.items()
        if name not in args or value_text(value) != value_text(args[name])
    ]
    parts = [f"with: {{{', '.join(changes)}}}"] if changes else []
    if absent := [name for name in args if name not in inputs]:
        parts.append(f"without: [{', '.join(absent)}]")
    return f"{{{', '.join(parts)}}}"


def with_probes(text: str, probes: dict[str, str]) -> str:
    """The spec's text with more probes, after those that it has."""
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    text = text.removeprefix(mark)
    newline = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, yaml.SafeLoader)
    assert isinstance(root, yaml.MappingNode)
    old = next((node for key, node in root.value if key.value == PROBES), None)
    entries = [f"{name}: {case}" for name, case in probes.items()]
    if isinstance(old, yaml.MappingNode) and old.flow_style:
        at = text.index("{", old.start_mark.index) + 1
        return f"{mark}{text[:at]}{', '.join(entries)}{', ' * bool(old.value)}{text[at:]}"
    margin = root.start_mark.column
    indent = margin + _indent_of(root)
    if isinstance(old, yaml.MappingNode):
        indent = old.value[0][0].start_mark.column
    lines = [] if old else ["", f"{' ' * margin}{PROBES}:"]
    lines += [f"{' ' * indent}{entry}" for entry in entries]
    end = (old or root).end_mark.index
    if isinstance(old, yaml.ScalarNode):  # the key, with nothing after it
        end += len(text[end:].partition("\n")[0]) + 1
    at = _after_last_entry(text, end, margin)
    opening = "" if text[:at].endswith("\n") else newline
    return f"{mark}{text[:at]}{opening}{newline.join(lines)}{newline}{text[at:]}"


def _indent_of(root: yaml.MappingNode) -> int:
    blocks = (v for _, v in root.value if isinstance(v, yaml.MappingNode) and not v.flow_style)
    columns = (block.value[0][0].start_mark.column - root.start_mark.column for block in blocks)
    return next(columns, 2)


def _after_last_entry(text: str, end: int, margin: int) -> int:
    """The offset just after the last entry of a YAML block.

    A block ends where the next begins. Blank lines and outer comments belong to that one.
    """
    lines = text[:end].splitlines(keepends=True)
    while lines and re.fullmatch(rf"\s*| {{0,{margin}}}#.*\s*", lines[-1]):
        lines.pop()
    return sum(map(len, lines))
