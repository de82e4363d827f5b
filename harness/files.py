"""Writes files so that a reader, a second run or a kill never meets half of one."""

import contextlib
import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from harness.errors import Exit, UserError


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make a folder, and keep other runs from writing to it meanwhile."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
    except OSError as error:
        raise UserError(
            f"cannot write to {folder}: {error.strerror}. Free some space or choose another "
            "folder.",
            Exit.BROKEN,
        ) from error


def check_writable(folder: Path) -> None:
    """Check that a folder can be written to, so as to fail before the work and not after it."""
    with locked(folder):
        probe = folder / ".probe.tmp"
        try:
            probe.write_text("probe")
        finally:
            probe.unlink(missing_ok=True)


def replace_files(folder: Path, contents: Mapping[str, Iterable[str]]) -> None:
    """Replace files by name from chunks of text. If one cannot be written, none is replaced."""
    with locked(folder):
        replace_in_locked(folder, contents)


def replace_in_locked(folder: Path, contents: Mapping[str, Iterable[str]]) -> None:
    """As `replace_files`, for a caller that holds the lock. A link is written through."""
    # Fixed names are safe under the lock, and the next run sweeps up what a kill left.
    paths = {name: Path(os.path.realpath(folder / name)) for name in contents}
    drafts = {name: path.with_name(f".{path.name}.tmp") for name, path in paths.items()}
    try:
        for name, chunks in contents.items():
            with drafts[name].open("w", encoding="utf-8", errors="backslashreplace") as file:
                file.writelines([chunks] if isinstance(chunks, str) else chunks)
            if paths[name].is_file():
                shutil.copymode(paths[name], drafts[name])
        for name, draft in drafts.items():
            draft.replace(paths[name])
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
