"""Finds the bundled specs that `--docconform-bundled` names, wherever docconform is installed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pytest

from harness.config import BUNDLED_SPECS
from harness.errors import suggest


def bundled_paths(names: Sequence[str]) -> Iterator[Path]:
    """The folder of each family and the file of each op.

    A name that is both means the family, and `family/op` always means the op.
    """
    files = [file for file in BUNDLED_SPECS.glob("*/*.yaml") if file.stem != "shared"]
    known = {file.stem: file for file in files} | {file.parent.name: file.parent for file in files}
    known |= {f"{file.parent.name}/{file.stem}": file for file in files}
    known["all"] = BUNDLED_SPECS
    for name in names:
        if name.lower() not in known:
            raise pytest.UsageError(
                f"--docconform-bundled takes `all`, a family or an op, and there is no `{name}`; "
                f"{suggest(name, known)}"
            )
        yield known[name.lower()]
