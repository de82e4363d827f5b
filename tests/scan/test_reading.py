import json
import textwrap

import pytest

from harness.conditions.facts import Kind
from harness.scan.files import parse_file
from harness.scan.statements import read_module

pytestmark = pytest.mark.quick


@pytest.fixture
def sites(tmp_path):
    def read(source, package="", name="model.py", complaints=None):
        path = tmp_path / name
        path.write_bytes(textwrap.dedent(source).encode() if isinstance(source, str) else source)
        complain = pytest.fail if complaints is None else complaints.append
        return read_module(parse_file(path, complain), "torch", package).sites

    return read


def names(sites):
    return ["." * bool(site.arguments.receiver) + site.name for site in sites]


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
        ("import numpy as torch; torch.sum(x)", []),
        ("import torch as t\nt.a()\nimport numpy as t\nt.b()", ["torch.a"]),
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
        ("import torch, numpy\nnumpy.ones(2).T.sum()", []),
        ("from torch import nn\ndef f(norm=nn.LayerNorm):\n    norm(4)", ["torch.nn.LayerNorm"]),
        ("import torch\nif f is None:\n    f = torch.relu\nf(x)", ["torch.relu"]),
        ("import torch, functools\nfunctools.partial(torch.sum, dim=0)(x)", ["torch.sum"]),
        ("import torch\nbuild(act=torch.relu)\nisinstance(m, torch.nn.ReLU)", ["torch.relu"]),
        ("from common import *\ntorch.f(x); F.g(x)", ["torch.f", "torch.nn.functional.g"]),
        ("from .common import torch, nn\ntorch.f(x); nn.G()", ["torch.f", "torch.nn.G"]),
        ("from flax import nn\nnn.G()", []),
        ("import torch\nclass A(torch.nn.G): ...\nA(3)", ["torch.nn.G"]),
        ("import torch\nfor op in (torch.f, torch.g):\n    op(x)", ["torch.f", "torch.g"]),
        ("import torch\nmatch x:\n    case _ if torch.f(x): ...", ["torch.f"]),
        ("a = b\nb = a\ndef f():\n    a.sum()", [".sum"]),
    ],
)
def test_names_resolve_as_python_would(sites, source, expected):
    assert names(sites(source)) == expected


def test_relative_imports_start_from_the_package(sites):
    source = "from .. import functional as F; F.relu(x)"
    assert names(sites(source, "torch.nn.modules")) == ["torch.nn.functional.relu"]
    assert names(sites("from .torch import sum; sum(x)")) == []


def test_a_layer_is_followed_through_an_attribute_and_a_base_class(sites):
    source = """
        from torch import nn
        class Net(nn.Embedding):
            def block(self):
                norm = self.norm
                return norm(8)
            def __init__(self, norm=None):
                super().__init__(10, 4)
                self.norm = norm or nn.BatchNorm2d
    """
    assert [(site.line, site.name) for site in sites(source)] == [
        (6, "torch.nn.BatchNorm2d"),
        (8, "torch.nn.Embedding"),
    ]


def test_operators_go_to_the_operand_that_is_a_tensor(sites):
    source = """
        import torch
        def f(x: torch.Tensor, y, n: int):
            x += y
            x[0] = n * 2
            return -(2 // x) @ x[1:].T > n
    """
    assert names(sites(source)) == [
        *(".__iadd__", ".__setitem__", ".__rfloordiv__", ".__neg__"),
        *(".__getitem__", ".T", ".__matmul__", ".__gt__"),
    ]


@pytest.mark.parametrize(
    ("steps", "is_shared"),
    [
        ("y = x", True),
        ("y = x[0]", True),
        ("z = x * 2; y = z.view(-1)", True),
        ("y = x * 2; kept = y", True),
        ("y = x * 2; kept.append(y)", True),
        ("for y in model.parameters(): pass", True),
        ("y = x * 2", False),
        ("y = x.clone()", False),
        ("y = x * 2; y = y.view(-1)", False),
        ("y = x[x > 0]", False),
    ],
)
def test_an_update_knows_whether_another_name_sees_it(sites, steps, is_shared):
    source = f"import torch\ndef f(x: torch.Tensor):\n    {steps}\n    y += 1\n    later = y"
    (update,) = (site for site in sites(source) if site.name == "__iadd__")
    assert update.is_shared is is_shared


@pytest.mark.parametrize(
    ("argument", "kind", "dtype"),
    [
        ("-3", Kind.INT, None),
        ("x.shape[-1] // 2", Kind.INT, None),
        ("[x.size(0), 2]", Kind.SEQUENCE, None),
        ("x.size()", Kind.SEQUENCE, None),
        ("torch.arange(3)", Kind.TENSOR, "int64"),
        ("torch.tensor([[1, 2.5]])", Kind.TENSOR, "float32"),
        ("x.to(torch.half).view(-1)", Kind.TENSOR, "float16"),
        ("x > 0", Kind.TENSOR, "bool"),
        ("config.sizes", None, None),
        ("1 if x else [1]", None, None),
    ],
)
def test_what_an_argument_is_seen_to_be(sites, argument, kind, dtype):
    source = f"import torch\ndef f(x: 'torch.Tensor | None', x2):\n    torch.f({argument})"
    (given,) = sites(source)[-1].arguments.positional
    assert (given.kind, given.dtype) == (kind, dtype)


@pytest.mark.parametrize(
    ("argument", "shape"),
    [
        ("torch.tensor([[1, -2]])", (1, 2)),
        ("torch.tensor([[1], [2, 3]])", None),
        ("torch.full((2, 3), 7)", (2, 3)),
        ("torch.zeros(2, n)", None),
        ("torch.zeros(2, 3).sum()", None),
    ],
)
def test_a_tensor_that_is_written_out_has_a_shape(sites, argument, shape):
    assert sites(f"import torch\ntorch.f({argument})")[-1].arguments.positional[0].shape == shape


@pytest.mark.parametrize(
    ("statement", "used"),
    [
        ("y, _ = torch.f(x)", {"[0]"}),
        ("y = torch.f(x); y[1]; y.values", {"[1]", "values"}),
        ("y = 2 * torch.f(x)", {"operator"}),
    ],
)
def test_a_call_knows_which_parts_of_its_result_are_used(sites, statement, used):
    assert sites(f"import torch\n{statement}")[0].fate.used == used


def test_unpacked_arguments_are_bound_where_they_can_be_seen(sites):
    known, unknown = sites("import torch\nd = {'eps': 1}\ntorch.f(*(2, 3), **d)\ntorch.f(1, **e)")
    assert [one.value for one in known.arguments.positional] == [2, 3]
    assert (list(known.arguments.keywords), known.is_open, unknown.is_open) == (
        ["eps"],
        False,
        True,
    )


def test_a_chain_gives_each_call_its_own_line(sites):
    found = sites("(x\n  .sum()\n  .mean())")
    assert [(site.line, site.name) for site in found] == [(2, "sum"), (3, "mean")]


def test_long_chains_need_no_deep_recursion(sites):
    branches = "".join(f"elif n == {n}:\n    y = {n}\n" for n in range(400))
    source = f"import torch\nif n:\n    pass\n{branches}torch.f({' + '.join(['1'] * 900)})"
    assert names(sites(source))[-1] == "torch.f"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_files_as_people_save_them(sites, encoding):
    declaration = "# coding: gbk" if encoding == "gbk" else "#"
    source = f"{declaration}\r\nimport torch  # 模型\r\n\r\ntorch.sum(x)\r\n".encode(encoding)
    assert [(site.line, site.name) for site in sites(source)] == [(4, "torch.sum")]


def test_a_notebook_is_read_cell_by_cell_around_magics_and_a_bad_cell(sites):
    cells = [
        ("markdown", "torch.no(x)"),
        ("code", ["%matplotlib inline\n", "!pip list\n", "import torch  # 模型"]),
        ("code", "def ("),
        ("code", "%%time\nfor x in y:\n    %time torch.sum(x)\ntorch.sum?"),
    ]
    text = json.dumps({"cells": [{"cell_type": kind, "source": code} for kind, code in cells]})
    complaints = []
    found = sites(text.encode("utf-8-sig"), name="a.IPYNB", complaints=complaints)
    assert [(site.cell, site.line, site.name) for site in found] == [(4, 3, "torch.sum")]
    assert [one.rpartition("/")[2] for one in complaints] == ["a.IPYNB:cell 3:1: invalid syntax"]
