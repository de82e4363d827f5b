"""Two small models, ported with nothing but what `port --scan` prints, train as in torch."""

import ast
import functools
import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.conftest import python_of

MODELS = Path(__file__).with_name("models")
DESTINATIONS = ("paddle", "mindspore")


@functools.cache
def trained(framework):
    command = [python_of(framework), "-B", MODELS / "train.py", framework]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def mismatches(wanted, got):
    """The outputs, gradients and parameters that differ by more than rounding."""

    def is_close(key):
        one, other = np.array(wanted[key]), np.array(got.get(key, ()))
        return one.shape == other.shape and abs(one - other).max() <= 2e-5 * max(1, abs(one).max())

    return [key for key in wanted if not is_close(key)]


@pytest.mark.parametrize("framework", DESTINATIONS)
@pytest.mark.parametrize("model", ["ConvNet", "Transformer"])
def test_a_port_matches_with_its_recipes_and_not_without_any_one(framework, model):
    wanted, ports = trained("torch")[model]["nothing"], dict(trained(framework)[model])
    assert {"output at step 0", "gradient of head.weight at step 2", "norm.bias at step 3"} < {
        *wanted
    }
    assert mismatches(wanted, ports.pop("nothing")) == []
    assert len(ports) > 3
    assert [left_out for left_out, got in ports.items() if not mismatches(wanted, got)] == []


@pytest.mark.parametrize("framework", DESTINATIONS)
def test_a_port_calls_only_what_the_scan_prints(common_ops, framework):
    printed = common_ops.run("port", "torch", framework, "--scan", MODELS / "in_torch.py", "--all")
    tree = ast.parse((MODELS / f"in_{framework}.py").read_text())
    own = {"__init__", *(node.attr for node in ast.walk(tree) if _is_set_on_self(node))}
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    calls = [c for c in calls if isinstance(c.func, ast.Attribute) and c.func.attr not in own]
    assert len(calls) > 20
    for call in calls:
        name = ast.unparse(call.func)
        name = name if name.startswith(f"{framework}.") else f".{call.func.attr}"
        lines = re.findall(rf"{re.escape(name)}\(.*", printed)
        keywords = [f"{one.arg}=" for one in call.keywords]
        assert any(all(one in line for one in keywords) for line in lines), ast.unparse(call)


def _is_set_on_self(node):
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
