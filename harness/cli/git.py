"""Asks git what has changed in a working tree."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness.errors import UserError

_MAIN_BRANCHES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")


@dataclass(frozen=True)
class Repository:
    top: Path

    @classmethod
    def around(cls, folder: Path) -> "Repository":
        return cls(Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel")).rstrip("\n")))

    def fork_point(self, ref: str) -> str:
        """The commit at which the current branch left `ref`."""
        try:
            return _git(self.top, "merge-base", "--end-of-options", ref, "HEAD").decode().strip()
        except UserError as error:
            raise UserError(
                f"git finds no commit that `{ref}` and HEAD share ({error}). Correct the name, or "
                "fetch the history: on GitHub, give actions/checkout `fetch-depth: 0`"
            ) from None

    def likely_bases(self) -> list[str]:
        """The commits that a change may have started from, where nobody has said which."""
        bases = []
        for ref in ("HEAD", "HEAD^", *_MAIN_BRANCHES):
            try:
                bases.append(self.fork_point(ref))
            except UserError:
                continue
        return list(dict.fromkeys(bases))

    def changes(self, commit: str) -> list[tuple[Path, Path]]:
        """The old and the new path of each file that differs from a commit, or is untracked."""
        listed = _git(self.top, "diff", "--name-status", "-z", "--find-renames", commit, "--")
        fields = iter(os.fsdecode(listed).split("\0")[:-1])
        pairs = []
        for status in fields:
            old = self.top / next(fields)
            pairs.append((old, self.top / next(fields) if status[0] in "RC" else old))
        untracked = os.fsdecode(_git(self.top, "ls-files", "-z", "--others", "--exclude-standard"))
        return pairs + [(self.top / name, self.top / name) for name in untracked.split("\0")[:-1]]

    def text(self, commit: str, path: Path) -> str:
        """What a file held at a commit. It is empty if there was no such file."""
        try:
            blob = _git(self.top, "cat-file", "blob", f"{commit}:{path.relative_to(self.top)}")
        except UserError:
            return ""
        return blob.decode("utf-8-sig", "replace")


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError as error:
        raise UserError(f"git cannot be run: {error.strerror}") from None
    if done.returncode:
        raise UserError(
            done.stderr.decode(errors="replace").strip() or "the history may be shallow"
        )
    return done.stdout
