"""Adds findings to their specs as probes. The text is spliced, so comments and layout stay."""

import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from harness.explore.findings import Finding
from harness.explore.tensors import Inputs
from harness.files import replace_files
from harness.model.result import PROBES
from harness.model.values import Value, from_element, nested, number_of
from harness.spec.load import check_specs
from harness.spec.spec import Spec


def save_probes(findings: Sequence[Finding]) -> Iterator[str]:
    """Says what it did to each file. A probe makes the spec's own calls, so others are left out."""
    by_path: dict[Path, list[Finding]] = defaultdict(list)
    for finding in findings:
        if not finding.group.known and _inputs_to_save(finding) is not None:
            by_path[finding.group.lead.subject.spec.path].append(finding)
    for path, own in by_path.items():
        yield _save(path, own)
    if unsaved := sum(not f.group.known and _inputs_to_save(f) is None for f in findings):
        yield f"Not saved: {unsaved} on calls that no spec's `calls` make. See `docconform new`."


def _inputs_to_save(finding: Finding) -> Inputs | None:
    spec = finding.group.lead.subject.spec
    forms = [form for spelling in spec.spellings.values() for form in spelling.forms]
    hits = [h for h in finding.group.hits if h.subject.spec is spec and h.member.main]
    own = (hit for hit in hits if any(hit.member.api.endswith(form.function) for form in forms))
    return next((hit.inputs for hit in own), None)


def _save(path: Path, findings: list[Finding]) -> str:
    # Read again: the file may have been edited during the search.
    specs, _ = check_specs([path])
    if not specs or _:
        return f"{path}: not saved, because the file no longer passes `docconform lint`"
    probes = _new_probes(specs[0], findings)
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
    real = path.resolve()
    mode = real.stat().st_mode
    replace_files(real.parent, {real.name: text})
    real.chmod(mode)
    return f"{path}: added {', '.join(probes)}"


def _new_probes(spec: Spec, findings: list[Finding]) -> dict[str, str]:
    scenarios = [scenario for claim in spec.claims for scenario in claim.scenarios]
    written = {_mark(scenario.inputs) for scenario in scenarios}
    taken = {s.id.rpartition("/")[2].partition("[")[0] for s in scenarios if not s.expect}
    probes: dict[str, str] = {}
    for finding in findings:
        inputs = _inputs_to_save(finding) or {}
        if _mark(inputs) not in written:
            written.add(_mark(inputs))
            stem = finding.id.rpartition("/")[2]
            names = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(taken) + 2))
            taken.add(name := next(name for name in names if name not in taken))
            probes[name] = _case(inputs, spec.args)
    return probes


def _mark(inputs: Inputs) -> str:
    return str(sorted((name, notation(value)) for name, value in inputs.items()))


def _case(inputs: Inputs, args: Inputs) -> str:
    changes = [
        f"{name}: {notation(value)}"
        for name, value in inputs.items()
        if name not in args or notation(value) != notation(args[name])
    ]
    parts = [f"with: {{{', '.join(changes)}}}"] if changes else []
    if absent := [name for name in args if name not in inputs]:
        parts.append(f"without: [{', '.join(absent)}]")
    return f"{{{', '.join(parts)}}}"


def notation(value: Value) -> str:
    """A value as a spec writes it."""
    if isinstance(value, list):
        return f"[{', '.join(map(notation, value))}]"
    if value is None or isinstance(value, bool | str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, complex):
        return f"{value.real!r}{value.imag:+}j"
    if not isinstance(value, dict):
        return repr(value)
    if "tensor" in value:
        return f"{{{value['tensor']}: {_contents(value)}}}"
    if "view" in value:
        index = [item if isinstance(item, int) else _slice(item) for item in value["index"]]
        base = notation(value["view"])
        return f"{{view: {base}, index: {notation(index)}, axes: {value['axes']}}}"
    if "slice" in value:
        return f"{{slice: {notation(_slice(value))}}}"
    ((tag, content),) = value.items()
    if tag in ("float", "complex"):
        return notation(number_of(value))
    return f"{{{tag}: {content if tag == 'dtype' else notation(content)}}}"


def _contents(tensor: Value) -> str:
    if "fill" in tensor:
        return f"{{shape: {tensor['shape']}, fill: {notation(from_element(tensor['fill']))}}}"
    if not tensor["data"]:
        return f"{{shape: {tensor['shape']}}}"
    return notation(nested([from_element(element) for element in tensor["data"]], tensor["shape"]))


def _slice(value: Value) -> str:
    return ":".join("" if end is None else str(end) for end in value["slice"])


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
    if isinstance(old, yaml.MappingNode):
        lines, indent = [], old.value[0][0].start_mark.column
    else:
        lines, indent = ["", f"{' ' * margin}{PROBES}:"], margin + _indent_of(root)
    lines += [f"{' ' * indent}{entry}" for entry in entries]
    at = _after_last_entry(text, (old or root).end_mark.index, margin)
    opening = "" if text[:at].endswith("\n") else newline
    return f"{mark}{text[:at]}{opening}{newline.join(lines)}{newline}{text[at:]}"


def _indent_of(root: yaml.MappingNode) -> int:
    blocks = (v for _, v in root.value if isinstance(v, yaml.MappingNode) and not v.flow_style)
    columns = (block.value[0][0].start_mark.column - root.start_mark.column for block in blocks)
    return next(columns, 2)


def _after_last_entry(text: str, end: int, margin: int) -> int:
    """A block ends where the next begins. Blank lines and outer comments belong to that one."""
    lines = text[:end].splitlines(keepends=True)
    while lines and re.fullmatch(rf"\s*| {{0,{margin}}}#.*\s*", lines[-1]):
        lines.pop()
    return sum(map(len, lines))
