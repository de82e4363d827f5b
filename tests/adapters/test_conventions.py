"""An adapter's namespaces, prelude and seed, and the defaults that earlier adapters rely on."""

import json
import subprocess

from tests.conftest import ROOT, python_of

SCRIPT = """
import json
from harness.worker.adapter import Adapter, Dialect
from harness.worker.adapters.torch import TorchAdapter
from harness.worker.catalog.conventions import conventions_of, preamble

class OwnDialect(TorchAdapter):
    def dialect(self):
        return Dialect("import torch")

class FromScratch(Adapter):
    framework = "torch"
    dialect = OwnDialect.dialect

class Fork(OwnDialect):
    framework = "fork"

class Stated(Fork):
    namespaces, class_namespaces, example_prelude = ("ops",), ("layers",), "names = {}"

    def dialect(self):
        return Dialect(seed="fork.seed({})")

adapters = [kind("cpu", "eager") for kind in (TorchAdapter, OwnDialect, FromScratch, Fork, Stated)]
print(json.dumps([[*conventions_of(one), preamble(one, 3).splitlines()[2:]] for one in adapters]))
"""


def test_an_adapter_states_its_conventions_or_gets_those_of_its_framework():
    printed = subprocess.check_output([python_of("torch"), "-c", SCRIPT], cwd=ROOT)
    built_in, own_dialect, from_scratch, fork, stated = json.loads(printed)
    seeds = ["random.seed(3)", "np.random.seed(3)"]
    assert "nn.functional" in built_in[0] and "optim" in built_in[1]
    assert built_in[2][-4:] == ["import torch.nn.functional as F", *seeds, "torch.manual_seed(3)"]
    assert own_dialect == from_scratch == built_in
    assert fork == [["linalg", "fft", "numpy"], [], ["import fork", *seeds]]
    assert stated == [["ops"], ["layers"], ["import fork", "names = {}", *seeds, "fork.seed(3)"]]
