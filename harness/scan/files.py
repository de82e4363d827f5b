"""Finds Python files and notebooks, and parses them."""

import ast
import json
import os
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from harness.errors import UserError

MAX_FILE_BYTES = 2 * 2**20  # of Python
MAX_NOTEBOOK_BYTES = 64 * 2**20  # which is mostly outputs
MAX_CELLS = 2**16 - 1
_NOTEBOOK = ".ipynb"
_NOT_SOURCE = {"__pycache__", "node_modules", "site-packages"}
# A line for the shell or a magic. The magics that time or capture a statement go before it.
_WRAPPER = re.compile(r"^([ \t]*)%(?:time|timeit) +(?=\w)", re.MULTILINE)
_NOT_PYTHON = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?[%!?].*|[\w.]+\?+\s*)$", re.MULTILINE)

Complain = Callable[[str], None]


class Piece(NamedTuple):
    """A file's code, or one cell's."""

    cell: int  # from 1, or 0 in a Python file
    tree: ast.Module


def source_files(paths: Sequence[Path], complain: Complain) -> list[Path]:
    """Each file once. A folder that cannot be listed gets a complaint."""
    files = {file.resolve(): file for given in paths for file in _files(given, complain)}
    return list(files.values())


def _files(path: Path, complain: Complain) -> Iterator[Path]:
    if not path.exists():
        raise UserError(f"{path} does not exist; give --scan a Python file, a notebook or a folder")
    if not path.is_dir():
        yield path
        return

    def note(error: OSError) -> None:
        complain(f"{error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(path, onerror=note):
        folders[:] = sorted(name for name in folders if _holds_source(Path(parent, name)))
        own = (name for name in sorted(names) if name.lower().endswith((".py", _NOTEBOOK)))
        yield from (file for name in own if (file := Path(parent, name)).is_file())


def _holds_source(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110 (Path.exists can raise)
    return not (folder.name.startswith(".") or folder.name in _NOT_SOURCE or is_environment)


def package_of(file: Path) -> str:
    packages = takewhile(lambda folder: (folder / "__init__.py").is_file(), file.resolve().parents)
    return ".".join(folder.name for folder in reversed(list(packages)))


def parse_file(path: Path, complain: Complain) -> list[Piece]:
    """Raises OSError, ValueError and what `ast.parse` raises. A bad cell gets only a complaint."""
    is_notebook = path.suffix.lower() == _NOTEBOOK
    _check_size(path.stat().st_size, MAX_NOTEBOOK_BYTES if is_notebook else MAX_FILE_BYTES)
    if not is_notebook:
        return [Piece(0, _parse(path.read_bytes()))]
    cells = _code_cells(path)
    _check_size(sum(map(len, cells.values())), MAX_FILE_BYTES)
    pieces = []
    for number, text in cells.items():
        try:
            pieces.append(Piece(number, _parse_cell(text)))
        except SyntaxError as error:
            complain(f"{path}:cell {number}:{error.lineno or 1}: {error.msg}")
    return pieces


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ValueError(f"larger than {limit // 2**20} MiB")


def _code_cells(path: Path) -> dict[int, str]:
    try:
        cells = json.loads(path.read_text(encoding="utf-8-sig"))["cells"]
        numbered = enumerate(cells, 1)
        code = {at: "".join(one["source"]) for at, one in numbered if one["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError):
        raise ValueError("no notebook of format 4; save it again in Jupyter") from None
    if len(cells) > MAX_CELLS:
        raise ValueError(f"more than {MAX_CELLS:,} cells")
    return code


def _parse_cell(text: str) -> ast.Module:
    try:
        return _parse(text)
    except SyntaxError:
        return _parse(_NOT_PYTHON.sub(r"\1pass", _WRAPPER.sub(r"\1", text)))


def _parse(source: str | bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)
