"""Runs scripts in a target's Python, each in a fork, so that the framework is imported only once.

Usage: fork_scripts.py FRAMEWORK FOLDER. Beside each script it leaves its output and its status.
"""

import importlib
import os
import runpy
import signal
import sys
import traceback
from pathlib import Path

DEADLINE = 300  # seconds


def run(script: Path) -> int:
    signal.alarm(DEADLINE)
    output = os.open(script.with_suffix(".output"), os.O_WRONLY | os.O_CREAT)
    os.dup2(output, 1)
    os.dup2(output, 2)
    sys.argv = [str(script)]
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else 1
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1].filename
        print(f"\n{type(error).__name__} in {'the script' if place == str(script) else place}")
        print(error)
        return 1
    return 0


def main() -> None:
    framework, folder = sys.argv[1:]
    importlib.import_module(framework)
    for script in sorted(Path(folder).glob("*.py")):
        if not (child := os.fork()):
            status = run(script)
            sys.stdout.flush()
            os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        script.with_suffix(".status").write_text(str(status))


if __name__ == "__main__":
    main()
