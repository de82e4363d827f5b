"""Measures the recall of `docconform audit --pages`: plants faults in a copy of a tree of pages.

    python -m tools.page_recall PAGES --target paddle

A page gets at most one fault. The fault is found if the audit gives that page a finding which it
did not give before, from the right check, and whose id or message names what was planted.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.config import load_config
from harness.errors import UserError
from harness.model.result import FINDINGS
from tools.page_faults import FAULTS, Block, Installed, Planted, Site, blocks_of

Results = dict[str, list[dict[str, Any]]]  # by page

# Runs in the target's interpreter, with nothing of ours.
_DESCRIBE = """
import importlib, inspect, json, pkgutil, sys
package, names = json.load(sys.stdin)
version = importlib.import_module(package).__version__
found = {}
for name in names:
    try:
        owner, _, member = name.rpartition(".")
        thing = getattr(pkgutil.resolve_name(owner), member)
    except Exception:
        continue
    try:
        parameters = inspect.signature(thing).parameters.values()
        named = [p.name for p in parameters if "VAR" not in p.kind.name and p.name != "self"]
    except (TypeError, ValueError):
        named = []
    if callable(thing):
        found[name] = [thing.__doc__ if isinstance(thing.__doc__, str) else "", named]
print("\\n" + json.dumps([version, found]))
"""


@dataclass(frozen=True)
class Fault:
    kind: str
    block: Block
    planted: Planted

    def is_among(self, results: list[dict[str, Any]]) -> bool:
        return any(
            result["check"] == self.planted.check
            and self.planted.word.lower() in f"{_detail(result)} {result.get('reason')}".lower()
            for result in results
        )


def _detail(result: dict[str, Any]) -> str:
    return str(result["id"]).split("/", 2)[2]


def read_blocks(root: Path, package: str) -> list[Block]:
    blocks: list[Block] = []
    for path in sorted(root.rglob("*.rst")):
        text = path.read_text(encoding="utf-8", errors="replace")
        blocks += blocks_of(path.relative_to(root).as_posix(), text)
    return [block for block in blocks if block.api.startswith(f"{package}.")]


def describe(python: str, package: str, blocks: list[Block]) -> tuple[str, dict[str, Installed]]:
    """The package's version, and the APIs that it has."""
    request = json.dumps([package, sorted({block.api for block in blocks})])
    answer = subprocess.run(
        [python, "-I", "-c", _DESCRIBE], input=request, capture_output=True, text=True
    )
    if answer.returncode:
        raise UserError(f"{python} cannot import {package}: {answer.stderr.strip()[-200:]}")
    version, found = json.loads(answer.stdout.splitlines()[-1])
    return version, {name: Installed(*fields) for name, fields in found.items()}


def choose(
    blocks: list[Block], installed: dict[str, Installed], kinds: list[str], count: int, seed: int
) -> list[Fault]:
    """Up to `count` faults of each kind, each on a page of its own."""
    faults: dict[str, Fault] = {}
    # Few pages have methods, so that kind chooses first.
    for kind in sorted(kinds, key=lambda kind: kind != "method"):
        plant, homes = FAULTS[kind]
        draw, wanted = random.Random(f"{seed} {kind}"), len(faults) + count
        for block in draw.sample(blocks, len(blocks)):
            is_free = block.kind in homes and block.api in installed and block.page not in faults
            if is_free and len(faults) < wanted:
                edits = plant(Site(block, installed[block.api], draw))
                if planted := next((edit for edit in edits if edit.text != block.text), None):
                    faults[block.page] = Fault(kind, block, planted)
    return list(faults.values())


def plant(root: Path, fault: Fault) -> None:
    path, block = root / fault.block.page, fault.block
    text = path.read_text(encoding="utf-8", errors="replace")
    rest = text[block.start + len(block.text) :]
    path.write_text(text[: block.start] + fault.planted.text + rest, encoding="utf-8")


def audit(root: Path, target: str, pages: list[str], out: Path) -> Results:
    command = [sys.executable, "-m", "harness", "audit", "--pages", str(root), "--target", target]
    command += ["--no-baseline", "--out", str(out), "--files", *(str(root / p) for p in pages)]
    finished = subprocess.run(command, capture_output=True, text=True)
    if not (out / "results.json").exists():
        raise UserError(f"the audit failed: {finished.stderr.strip()[-500:]}")
    results: Results = defaultdict(list)
    for result in json.loads((out / "results.json").read_text(encoding="utf-8"))["results"]:
        results[result.get("where", "").rpartition(":")[0]].append(result)
    return results


def outcome(fault: Fault, before: Results, after: Results) -> str:
    """`found`, `differs` where the audit puts it down to the gap between versions, or `missed`."""

    def key(result: dict[str, Any]) -> tuple[str, str, str | None]:
        return result["id"], result["verdict"], result.get("reason")

    known = set(map(key, before[fault.block.page]))
    new = [result for result in after[fault.block.page] if key(result) not in known]
    if fault.is_among([result for result in new if result["verdict"] in FINDINGS]):
        return "found"
    return "differs" if fault.is_among([r for r in new if r["verdict"] == "differs"]) else "missed"


def print_table(kinds: list[str], outcomes: list[tuple[Fault, str]]) -> None:
    for fault, result in outcomes:
        if result != "found":
            block = fault.block
            print(f"{result}: {fault.kind} ({fault.planted.word}) in {block.page}, {block.api}")
    print(f"\n{'kind':<28}{'found':>6}{'planted':>9}{'differs':>9}")
    for kind in [*kinds, "all"]:
        own = [result for fault, result in outcomes if kind in (fault.kind, "all")]
        print(f"{kind:<28}{own.count('found'):>6}{len(own):>9}{own.count('differs'):>9}")


def measure(options: argparse.Namespace, folder: Path) -> None:
    (target,) = load_config().choose_targets([options.target])
    package = Path(target.adapter).stem.removesuffix("_adapter")
    blocks = read_blocks(options.pages, package)
    if not blocks:
        raise UserError(f"no .rst page under {options.pages} documents an API of {package}")
    version, installed = describe(target.python, package, blocks)
    kinds = options.kind or list(FAULTS)
    faults = choose(blocks, installed, kinds, options.count, options.seed)
    root = folder / "pages"
    shutil.copytree(options.pages, root, ignore=_all_but_text)
    if options.same_version:
        (root / "conf.py").write_text(f"release = {version!r}\n", encoding="utf-8")
    pages = [fault.block.page for fault in faults]
    before = audit(root, options.target, pages, folder / "before")
    for fault in faults:
        plant(root, fault)
    after = audit(root, options.target, pages, folder / "after")
    print_table(kinds, [(fault, outcome(fault, before, after)) for fault in faults])


def _all_but_text(folder: str, names: list[str]) -> list[str]:
    kept = (".rst", ".md", ".py", ".txt")
    return [n for n in names if n[0] == "." or not (n.endswith(kept) or Path(folder, n).is_dir())]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    add = parser.add_argument
    add("pages", type=Path, help="a tree of pages, which is not changed")
    add("--target", required=True)
    add("--kind", action="append", choices=FAULTS, help="repeatable; default: all")
    add("--count", type=int, default=20, help="faults of each kind; default: 20")
    add("--seed", type=int, default=1)
    add("--same-version", action="store_true", help="say that the pages are for what is installed")
    add("--keep", type=Path, metavar="DIR", help="a new folder for the copy and both audits")
    options = parser.parse_args(arguments)
    try:
        if options.keep and options.keep.exists():
            raise UserError(f"{options.keep} exists; give --keep a new folder")
        with tempfile.TemporaryDirectory() as folder:
            measure(options, options.keep or Path(folder))
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
