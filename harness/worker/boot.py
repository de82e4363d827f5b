"""A worker's entry point, run as a script: `python boot.py SETTINGS`.

The first process is a keeper. It imports no framework, so it cannot hang or crash with one, and
it outlives the harness long enough to end the workers and delete their scratch folder, even when
the harness dies by SIGKILL.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import resource
import shutil
import signal
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any


def import_harness() -> None:
    """Import our package alone: the folder around it may hold another numpy."""
    package = Path(__file__).resolve().parent.parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != package / "worker"]
    spec = importlib.util.spec_from_file_location("harness", package / "__init__.py")
    assert spec and spec.loader
    sys.modules["harness"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["harness"])


def serve_from(scratch: str, settings: dict[str, Any]) -> None:
    os.setpgid(0, 0)
    os.close(settings["lifeline"])
    os.chdir(scratch)
    os.environ["TMPDIR"] = tempfile.tempdir = scratch
    # One byte is too small for a core file and, unlike zero, also stops a piped core handler.
    core_limit = int(resource.getrlimit(resource.RLIMIT_CORE)[1] != 0)
    resource.setrlimit(resource.RLIMIT_CORE, (core_limit, core_limit))
    import_harness()
    from harness.worker.server import serve

    serve(settings)


def main() -> None:
    if sys.version_info < (3, 9):  # noqa: UP036 - the target's interpreter can be any version
        sys.exit("a target needs Python 3.9 or newer")
    settings = json.loads(sys.argv[1])
    scratch = tempfile.mkdtemp(prefix="docconform-")
    server = os.fork()
    if not server:
        try:
            serve_from(scratch, settings)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.setpgid(server, server)
    os.close(settings["control"])
    os.read(settings["lifeline"], 1)  # returns when the harness closes it or dies
    with contextlib.suppress(ProcessLookupError):
        os.killpg(server, signal.SIGKILL)
    os.waitpid(server, 0)
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main()
