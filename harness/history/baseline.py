"""The accepted verdicts of one target, and their file."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, TypeAdapter, ValidationError, with_config

from harness.errors import UserError
from harness.model.result import Citation, Verdict
from harness.validation import explain, format_problem
from harness.yamlfile import plain_scalar, read_yaml

FORMAT = 1
_HEADER = "# Written by `docconform accept`, which keeps reasons but not comments.\n"
_closed = with_config(ConfigDict(extra="forbid", coerce_numbers_to_str=True))


@_closed
@dataclass(slots=True)
class Entry:
    verdict: Verdict | dict[str, Verdict]  # by processor, where it depends on that
    unstable: bool = False
    reason: str | None = None

    def on(self, machine: str) -> Verdict | None:
        return self.verdict if isinstance(self.verdict, str) else self.verdict.get(machine)


def _expand_entry(raw: Any) -> Any:
    return {"verdict": raw.lower()} if isinstance(raw, str) else raw


@_closed
@dataclass
class Baseline:
    format: int = FORMAT
    version: str = ""  # of the framework
    device: str = "cpu"
    mode: str = "eager"
    machine: str = ""
    origin: str | None = None  # the folder whose cases it records
    docs: dict[str, str] = field(default_factory=dict)  # by claim, a digest of the cited text
    verdicts: dict[str, Annotated[Entry, BeforeValidator(_expand_entry)]] = field(
        default_factory=dict
    )


def check_variant(baseline: Baseline, name: str, device: str, mode: str) -> None:
    """Keep one device's or mode's verdicts from being taken for another's."""
    if baseline.verdicts and (baseline.device, baseline.mode) != (device, mode):
        raise UserError(
            f"the baseline of {name} is for {baseline.device} in {baseline.mode} mode. Name this "
            f"target anew, as in --target {name}-new:framework={name},device={device},mode={mode}"
            ", or run with --no-baseline."
        )


def digest_of(citations: Sequence[Citation]) -> str | None:
    return "+".join(citation.digest for citation in citations if citation.digest) or None


def baseline_name(target: str) -> str:
    return f"{target}.yaml"


def read_baseline(folder: Path, target: str) -> Baseline | None:
    path = folder / baseline_name(target)
    if not path.exists():
        return None
    document = read_yaml(path)
    if document.readable and (problem := format_problem(document.data, FORMAT)):
        document.complain(["format"], problem)
    if not document.problems:
        try:
            return TypeAdapter(Baseline).validate_python(document.data)
        except ValidationError as failure:
            error = failure.errors()[0]
            location = tuple(step for step in error["loc"] if not str(step).startswith("literal["))
            document.complain(location, explain({**error, "loc": location}))
    remedy = "Repair the baseline (look for merge conflicts), or restore it from version control."
    raise UserError("\n".join([*map(str, document.problems), remedy]))


def baseline_text(baseline: Baseline) -> Iterator[str]:
    """Sorted, one entry a line, so that a pull request's diff shows just what changed."""
    yield f"{_HEADER}format: {FORMAT}\n"
    for key in ("version", "device", "mode", "machine", "origin"):
        if value := getattr(baseline, key):
            yield f"{key}: {_scalar(value)}\n"
    yield "\nverdicts:\n" if baseline.verdicts else ""
    for label, entry in sorted(baseline.verdicts.items()):
        yield f"  {_scalar(label)}:{_entry_text(entry)}\n"
    yield "\ndocs:\n" if baseline.docs else ""
    for claim, digest in sorted(baseline.docs.items()):
        yield f"  {_scalar(claim)}: {_scalar(digest)}\n"


def _entry_text(entry: Entry) -> str:
    if isinstance(entry.verdict, str):
        verdict: str = entry.verdict
        if not entry.unstable and not entry.reason:
            return f" {verdict}"
    else:
        pairs = sorted(entry.verdict.items())
        verdict = f"{{{', '.join(f'{_scalar(machine)}: {one}' for machine, one in pairs)}}}"
    lines = [f"verdict: {verdict}"]
    lines += ["unstable: true"] if entry.unstable else []
    lines += [f"reason: {_scalar(entry.reason)}"] if entry.reason else []
    return "".join(f"\n    {line}" for line in lines)


def _scalar(text: str) -> str:
    if re.fullmatch(r"\w[\w /.,;'()\[\]+=*^<>-]*(?<! )", text) and plain_scalar(text) == text:
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
