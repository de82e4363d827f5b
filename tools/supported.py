"""Says what to do on a machine that cannot run the sessions. Old Pythons must parse this file."""

import sys


def unsupported(needs_mindspore: bool = False) -> str:
    """The cause and the remedy, or an empty string."""
    if sys.platform != "linux":
        return (
            "docconform runs on Linux only: it isolates cases with fork and /proc. "
            "Use WSL on Windows, or a Linux container on macOS."
        )
    version = tuple(sys.version_info[:2])
    if version < (3, 11) or (needs_mindspore and version > (3, 12)):
        return (
            f"This is Python {version[0]}.{version[1]}. docconform needs 3.11 or newer, and "
            "MindSpore has no build for 3.13 or newer. Install Python 3.11 and run "
            "`python3.11 ./nox` with the same arguments."
        )
    return ""
