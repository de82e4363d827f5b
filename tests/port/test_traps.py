"""Known porting traps are reported on a line that has them, and not on one that avoids them."""

import functools
import json

import pytest

HEAD = """\
import torch
import torch.nn.functional as F
from torch import nn
def f(x: torch.Tensor, w, labels):
"""
# The destination, words of the difference, a line that has it, and one that does not.
TRAPS = [
    ("paddle", "weights the old", "nn.BatchNorm2d(4, momentum=0.1)", "nn.BatchNorm2d(4)"),
    ("mindspore", "uses its running", "nn.BatchNorm2d(4)", "nn.BatchNorm2d(4).eval()"),
    ("paddle", "divisor", "F.avg_pool2d(x, 3, 1, 1)", "F.avg_pool2d(x, 3, stride=1)"),
    ("paddle", "divisor", "nn.AvgPool2d(3, padding=w)", "nn.AvgPool2d(3, padding=0)"),
    ("mindspore", "pad_mode is 'same'", "nn.Conv2d(1, 1, 3)", "nn.Conv2d(1, 1, 1)"),
    ("mindspore", "has no bias", "nn.Conv2d(1, 1, 3)", "nn.Conv2d(1, 1, 3, bias=False)"),
    ("paddle", "[in, out]", "F.linear(x, w)", "x @ w"),
    ("paddle", "unit normal", "nn.Embedding(1000, 64)", "F.embedding(labels, w)"),
    ("mindspore", "share that is kept", "nn.Dropout(0.1)", "nn.Dropout(p=0.1)"),
    ("paddle", "ignore_index", "nn.CrossEntropyLoss()", "nn.CrossEntropyLoss(reduction='sum')"),
    ("paddle", "number of pieces", "torch.split(x, 2)", "torch.split(x, [2, 4])"),
    ("paddle", "only the values", "x.max(1)[0]", "x.max()"),
    ("paddle", "second tensor", "torch.max(x, w)", "torch.maximum(x, w)"),
    ("paddle", "At a tie", "torch.max(x, 1)", "torch.max(x, w)"),
    ("mindspore", "bias correction", "torch.optim.AdamW(w, lr=0.1)", "torch.optim.SGD(w, lr=0.1)"),
    ("paddle", "+= makes", "y = x; y += 1", "y = x * 2; y += 1"),
    ("paddle", "Huber", "F.smooth_l1_loss(x, w, beta=2.0)", "F.smooth_l1_loss(x, w)"),
    ("mindspore", "same permutation", "torch.randperm(20)", "torch.arange(20)"),
]
HARMLESS = "F.softmax(x, dim=-1); y = F.relu(x @ w + x * 2).reshape(2, -1).permute(1, 0)"


@pytest.fixture(scope="module")
def differences(common_ops):
    lines = [*(line for trap in TRAPS for line in trap[2:]), HARMLESS]
    common_ops.write("traps.py", HEAD + "".join(f"    {line}\n" for line in lines))

    @functools.cache
    def scanned(destination):
        printed = common_ops.run("port", "torch", destination, "--scan", "traps.py", "--json")
        return [one for one in json.loads(printed)["differences"] if one["ordinary"]]

    return scanned


def at(differences, position):
    place = f"traps.py:{HEAD.count(chr(10)) + 1 + position}"
    return [one for one in differences if place in one["where"]]


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: f"{trap[0]}: {trap[2]}")
def test_a_trap_is_reported_with_a_recipe_only_where_it_is(differences, trap):
    destination, words, *_ = trap
    has_it, avoids_it = (at(differences(destination), 2 * TRAPS.index(trap) + n) for n in (0, 1))
    assert [one for one in has_it if words in one["says"] and one["recipe"]], has_it
    assert not [one for one in avoids_it if words in one["says"]]


@pytest.mark.parametrize("destination", ["paddle", "mindspore"])
def test_a_harmless_line_is_not_flagged(differences, destination):
    assert at(differences(destination), 2 * len(TRAPS)) == []
