"""Collects specs as pytest items.

pytest loads this module in every run, so it imports the rest only once it meets a spec.
"""

import re
from pathlib import Path

import pytest

_HEAD_BYTES = 65_536
_OWN_KEYS = re.compile(rb"^(?:\xef\xbb\xbf)?(format|op|calls):", re.MULTILINE)
_SPECS_FOLDER = pytest.StashKey[Path | None]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("docconform")
    group.addoption(
        "--docconform-target",
        action="append",
        metavar="NAME[:KEY=VALUE,...]",
        help="run specs on this target only; repeatable",
    )
    group.addoption(
        "--docconform-bundled",
        action="append",
        metavar="NAME",
        help="also collect the specs that come with docconform: all, a family or an op; repeatable",
    )


def pytest_configure(config: pytest.Config) -> None:
    if names := config.getoption("--docconform-bundled"):
        from harness.pytest_plugin.bundled import bundled_paths

        config.args += map(str, bundled_paths(names))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or file_path.name.startswith("."):
        return None
    # In the folder of specs even an empty or broken file counts, so that it fails.
    folder = _specs_folder(parent.config)
    if not (folder and file_path.is_relative_to(folder)) and not _looks_like_a_spec(file_path):
        return None
    from harness.pytest_plugin.items import SpecFile

    return SpecFile.from_parent(parent, path=file_path)


def _specs_folder(config: pytest.Config) -> Path | None:
    if _SPECS_FOLDER not in config.stash:
        from harness.config import load_config
        from harness.errors import UserError

        try:
            config.stash[_SPECS_FOLDER] = load_config().specs.resolve()
        except UserError:  # reported if a spec turns up
            config.stash[_SPECS_FOLDER] = None
    return config.stash[_SPECS_FOLDER]


def _looks_like_a_spec(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return len(set(_OWN_KEYS.findall(file.read(_HEAD_BYTES)))) == 3
    except OSError:
        return False
