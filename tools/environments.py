"""Virtual environments under .nox that are built once and reused.

nox's own reuse cannot tell that pins changed or that an install was cut short. Here an environment
counts only if its stamp, which is written last, matches what is asked for.
"""

import fcntl
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BuildError(Exception):
    pass


def ensure_environment(
    name: str, requirements: Sequence[str], depends_on: object = None, home: Path = ROOT / ".nox"
) -> Path:
    """The `bin` folder of an environment that holds `requirements`, which are pip's arguments."""
    folder = home / name
    stamp = folder / "built-from.json"
    # The path counts because an environment does not survive being moved.
    wanted = json.dumps([list(requirements), depends_on, sys.version, str(folder)])
    folder.parent.mkdir(parents=True, exist_ok=True)
    with (folder.parent / f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        python = folder / "bin" / "python"
        if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
            print(f"Building {folder}: {' '.join(requirements)}", file=sys.stderr, flush=True)
            stamp.unlink(missing_ok=True)
            _run([sys.executable, "-m", "venv", "--clear", str(folder)], "install python3-venv")
            _run([str(python), "-m", "pip", "install", *requirements], "see pip's message above")
            stamp.write_text(wanted)
    return folder / "bin"


def _run(command: list[str], remedy: str) -> None:
    if subprocess.run(command, stdout=sys.stderr).returncode:
        raise BuildError(f"`{' '.join(command)}` failed; {remedy}, then run the same command again")
