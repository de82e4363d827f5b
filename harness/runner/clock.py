"""Measures a process's own time, so that a loaded machine cannot cause a timeout."""

import os
import time
from pathlib import Path

_TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")


class OwnClock:
    """Counts time spent computing or asleep, not time spent waiting for a core or the disk."""

    def __init__(self, pid: int) -> None:
        self._process = Path(f"/proc/{pid}")
        self._sampled_at = time.monotonic()
        self._computed: float | None = None
        self.seconds = 0.0

    def advance(self, longest_sleep: float) -> None:
        """Take a sample. `longest_sleep` bounds what one sample can vouch for."""
        now = time.monotonic()
        elapsed, self._sampled_at = now - self._sampled_at, now
        try:
            fields = _stat(self._process)
            states = {_stat(thread)[0] for thread in (self._process / "task").iterdir()}
        except (OSError, IndexError):  # it, or one of its threads, has just ended
            return
        computed = (int(fields[11]) + int(fields[12])) / _TICKS_A_SECOND
        spent = 0.0 if self._computed is None else computed - self._computed
        self._computed = computed
        asleep = not states & {b"R", b"D"}
        self.seconds += max(spent, min(elapsed, longest_sleep) if asleep else 0.0)


def _stat(folder: Path) -> list[bytes]:
    return (folder / "stat").read_bytes().rpartition(b")")[2].split()
