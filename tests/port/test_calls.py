import textwrap

import pytest

from harness.port.calls import find_calls

pytestmark = pytest.mark.quick


def called(source, package=""):
    calls = find_calls(textwrap.dedent(source).encode(), package)
    return [call.api or f".{call.method}" for call in calls]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import torch as t; t.sum(x)", ["torch.sum"]),
        ("import torch.nn.functional as F; F.relu(x)", ["torch.nn.functional.relu"]),
        ("import torch.nn; torch.sum(x)", ["torch.sum"]),
        ("from torch import nn; nn.functional.relu(x)", ["torch.nn.functional.relu"]),
        ("from torch import sum as total; total(x); sum(x)", ["torch.sum"]),
        ("import torch; F = torch.nn; G: object = F.functional; G.f()", ["torch.nn.functional.f"]),
        ("from torch import *; cumsum(x)", ["torch.cumsum"]),
        ("import numpy as torch; torch.sum(x)", ["numpy.sum"]),
        ("import torch as t\nt.a()\nimport numpy as t\nt.b()", ["torch.a", "numpy.b"]),
        ("def f():\n    t.sum(x)\nimport torch as t", ["torch.sum"]),
        ("try:\n    import torch\nexcept ImportError:\n    torch = None\ntorch.f()", ["torch.f"]),
        ("def a():\n    global t\n    import torch as t\ndef b():\n    t.f()", ["torch.f"]),
        ("def a():\n    import torch as t\ndef b():\n    t.f()", [".f"]),
        ("from torch import sum\ndef f(sum):\n    sum(x)", []),
        ("from torch import sum\ndef sum(x): ...\nsum(x)", []),
        ("from torch import sum\n[sum(x) for sum in sums]", []),
        ("sum(x)\nfrom torch import sum", []),
        ("from torch import sum\nclass A:\n    def sum(self):\n        sum(x)", ["torch.sum"]),
        ("import torch\n'torch.sum(x)'  # torch.sum(x)", []),
        ("import torch\ny = torch.ones(2)\ny.sum()", ["torch.ones", ".sum"]),
        ("self.sum(); super().sum(); 'a b'.split(); self.weight.mean()", [".mean"]),
        ("a = b\nb = a\ndef f():\n    a.sum()", [".sum"]),
    ],
)
def test_names_resolve_as_python_would(source, expected):
    assert called(source) == expected


def test_relative_imports_start_from_the_package():
    source = "from .. import functional as F; F.relu(x)"
    assert called(source, "torch.nn.modules") == ["torch.nn.functional.relu"]
    assert called("from .torch import sum; sum(x)") == [".torch.sum"]


def test_a_chain_gives_each_call_its_own_line():
    calls = find_calls(b"(x\n  .sum()\n  .mean())")
    assert [(call.line, call.method) for call in calls] == [(2, "sum"), (3, "mean")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_files_as_people_save_them(encoding):
    declaration = "# coding: gbk" if encoding == "gbk" else "#"
    source = f"{declaration}\r\nimport torch  # 模型\r\n\r\ntorch.sum(x)\r\n".encode(encoding)
    assert [(call.line, call.api) for call in find_calls(source)] == [(4, "torch.sum")]
