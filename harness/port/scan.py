"""Matches the calls in a project's source with the ops of a run."""

import builtins
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from harness.errors import UserError
from harness.port.calls import Called, find_calls
from harness.port.ops import PortedOp

MAX_FILE_BYTES = 2 * 2**20
_NOT_SOURCE = {"__pycache__", "node_modules", "site-packages"}


class Site(NamedTuple):
    path: Path
    line: int
    name: str
    by_name: bool = False  # a method: nothing says that its object is a tensor

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass
class Scan:
    files: int = 0
    sites: dict[str, list[Site]] = field(default_factory=lambda: defaultdict(list))  # by op
    without_spec: dict[str, list[Site]] = field(default_factory=lambda: defaultdict(list))
    other_methods: set[str] = field(default_factory=set)
    unread: list[str] = field(default_factory=list)


def scan(paths: Sequence[Path], framework: str, ops: Sequence[PortedOp]) -> Scan:
    matcher, found = _Matcher(framework, ops), Scan()
    files = {file.resolve(): file for given in paths for file in _files(given, found)}
    for path in files.values():
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise ValueError(f"larger than {MAX_FILE_BYTES // 2**20} MiB")
            calls = find_calls(path.read_bytes(), _package_of(path))
        except SyntaxError as error:
            found.unread.append(f"{path}:{error.lineno or 1}: {error.msg}")
        except OSError as error:
            found.unread.append(f"{path}: {error.strerror}")
        except ValueError as error:
            found.unread.append(f"{path}: {error}")
        except (RecursionError, MemoryError):
            found.unread.append(f"{path}: nested too deeply")
        else:
            found.files += 1
            for called in dict.fromkeys(calls):
                matcher.record(called, path, found)
    if not found.files:
        causes = found.unread or [f"there is no .py file in {', '.join(map(str, paths))}"]
        raise UserError("\n".join([*causes, "Give --scan a Python file, or a folder with some."]))
    return found


def _files(path: Path, found: Scan) -> Iterator[Path]:
    if not path.exists():
        raise UserError(f"{path} does not exist; give --scan a Python file or a folder")
    if path.suffix == ".ipynb":
        raise UserError(f"{path} is a notebook; scan what `jupyter nbconvert --to script` makes")
    if not path.is_dir():
        yield path
        return

    def note(error: OSError) -> None:
        found.unread.append(f"{error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(path, onerror=note):
        folders[:] = sorted(name for name in folders if _holds_source(Path(parent, name)))
        files = (Path(parent, name) for name in sorted(names) if name.lower().endswith(".py"))
        yield from (file for file in files if file.is_file())


def _holds_source(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110 (Path.exists can raise)
    return not (folder.name.startswith(".") or folder.name in _NOT_SOURCE or is_environment)


def _package_of(file: Path) -> str:
    packages = takewhile(lambda folder: (folder / "__init__.py").is_file(), file.resolve().parents)
    return ".".join(folder.name for folder in reversed(list(packages)))


class _Matcher:
    def __init__(self, framework: str, ops: Sequence[PortedOp]) -> None:
        self._prefix = f"{framework}."
        self._by_api: dict[str, list[str]] = defaultdict(list)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for op in ops:
            for api in op.before.apis:
                self._by_api[api].append(op.name)
            for name in {api.rpartition(".")[2] for api in op.before.apis}:
                self._by_name[name].append(op.name)

    def record(self, called: Called, path: Path, found: Scan) -> None:
        if called.method:
            for op in self._by_name.get(called.method, ()):
                found.sites[op].append(Site(path, called.line, f".{called.method}()", by_name=True))
            if called.method not in self._by_name:
                found.other_methods.add(called.method)
        elif called.api and called.api.startswith(self._prefix):
            site = Site(path, called.line, called.api)
            for op in self._by_api.get(called.api, ()):
                found.sites[op].append(site)
            is_builtin = called.starred and hasattr(builtins, called.starred)
            if called.api not in self._by_api and not is_builtin:
                found.without_spec[called.api].append(site)
