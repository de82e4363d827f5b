"""Reads a project one file at a time, and gathers where each difference applies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.errors import UserError
from harness.port.difference import Difference, Group
from harness.port.ported import PortedApi
from harness.programs.styles import overwrites
from harness.scan.assess import Assessor
from harness.scan.files import package_of, parse_file, source_files
from harness.scan.places import Place, Places
from harness.scan.statements import Module, read_module

SAMPLE = 20  # the places that are kept of each thing that could not be judged
UPDATES = "+= and the like, on a value that has another name"
OPERATORS, OTHER_METHODS = "operators and indexing", "methods with no spec"


def _sampled() -> dict[Any, Places]:
    return defaultdict(lambda: Places(SAMPLE))


@dataclass
class Scan:
    files: list[str] = field(default_factory=list)  # those that were read
    calls: int = 0  # of the framework, with or without a spec
    # By difference, and by whether its recipe holds there.
    places: dict[tuple[Difference, bool], Places] = field(
        default_factory=lambda: defaultdict(Places)
    )
    doubtful: set[Difference] = field(default_factory=set)  # at some place, a variable decides
    keywords: set[str] = field(default_factory=set)  # that the destination names otherwise
    called: set[PortedApi] = field(default_factory=set)
    unseen: dict[Difference, Places] = field(default_factory=_sampled)
    without_spec: dict[str, Places] = field(default_factory=_sampled)
    not_compared: dict[str, Places] = field(default_factory=_sampled)
    unknown_receivers: dict[str, Places] = field(default_factory=_sampled)
    unread: list[str] = field(default_factory=list)


def scan(paths: Sequence[Path], framework: str, apis: Sequence[PortedApi]) -> Scan:
    assessor, found = Assessor(framework, apis), Scan()
    for path in source_files(paths, found.unread.append):
        try:
            pieces = parse_file(path, found.unread.append)
            module = read_module(pieces, framework, package_of(path))
        except SyntaxError as error:
            found.unread.append(f"{path}:{error.lineno or 1}: {error.msg}")
        except OSError as error:
            found.unread.append(f"{path}: {error.strerror}")
        except ValueError as error:
            found.unread.append(f"{path}: {error}")
        except (RecursionError, MemoryError):
            found.unread.append(f"{path}: nested too deeply")
        else:
            _record(module, assessor, found)
            found.files.append(str(path))
    if not found.files:
        where = ", ".join(map(str, paths))
        causes = found.unread or [f"there is no .py file or notebook in {where}"]
        raise UserError("\n".join([*causes, "Give --scan a Python file, or a folder with some."]))
    return found


def _record(module: Module, assessor: Assessor, found: Scan) -> None:
    for site in module.sites:
        place = Place(len(found.files), site.cell, site.line)
        receiver = site.arguments.receiver
        if not assessor.has_spec(site):
            if site.is_call and (receiver is None or receiver.kind is not None):
                found.calls += 1
                found.without_spec[assessor.api_of(site)].add(place)
            elif site.is_call and not site.name.startswith("__"):
                found.unknown_receivers[OTHER_METHODS].add(place)
            continue
        if not assessor.takes_for_tensor(site, module.imports):
            name = OPERATORS if site.name.startswith("__") else f".{site.name}()"
            if site.is_shared and site.name.startswith("__") and overwrites(site.name, ""):
                name = UPDATES
            found.unknown_receivers[name].add(place)
            continue
        assessment = assessor.assess(site)
        found.calls += 1
        found.called.update(assessment.apis)
        found.keywords.update(assessment.keywords)
        found.doubtful.update(assessment.doubtful)
        for applying in assessment.applying:
            found.places[applying].add(place)
        for difference in assessment.unseen:
            if difference.group is not Group.EXOTIC:
                found.unseen[difference].add(place)
        for gap in assessment.gaps:
            found.not_compared[f"{assessor.api_of(site)} ({gap})"].add(place)
