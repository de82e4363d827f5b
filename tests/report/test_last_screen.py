from dataclasses import replace

import pytest

from harness.model.observation import Returned
from harness.model.result import Change, Result, Run, TargetInfo
from harness.report.terminal import print_run

pytestmark = pytest.mark.quick
TARGETS = [TargetInfo(name, name, "1", "3", "2", "cpu") for name in "abcd"]


def finding(number, target):
    result = Result(
        f"op{number}/claim/case", target, "api", "spec", "real", "violation", Returned()
    )
    return replace(result, known=f"Reason {number}. " + "It goes on. " * 15, minor=number == 0)


@pytest.mark.parametrize("changes", [0, 3, 500])
def test_a_large_run_ends_with_one_screen(capsys, changes):
    results = [finding(number, target.name) for number in range(500) for target in TARGETS]
    changed = [
        Change("b", f"op{499 - n}/claim/case", "new", None, "violation") for n in range(changes)
    ]
    print_run(Run(TARGETS, results, changes=changed))
    lines = capsys.readouterr().out.splitlines()
    screen = lines[lines.index("a: 499 violation, 1 minor") :]
    assert len(screen) <= 16 and max(map(len, screen)) <= 80
    worst = [line for line in screen if "Reason" in line]
    assert len(worst) == 4 and not any("op0/" in line for line in worst)
    assert all(line.startswith("  b ") for line in worst[:changes])
    assert any(f"baseline ({changes})" in line for line in screen) == bool(changes)
