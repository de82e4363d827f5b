import shutil

import pytest

from tests.conftest import ROOT, make_project

OPS = """
    adamw add amax avg_pool2d batch_norm conv2d cross_entropy dropout embedding flatten gelu
    layer_norm linear matmul max max_pool2d maximum multiply randperm relu reshape sgd
    smooth_l1_loss softmax split transpose
"""


@pytest.fixture(scope="session")
def common_ops(tmp_path_factory):
    """A project in which the bundled specs of some common ops have run. Do not alter them."""
    project = make_project(tmp_path_factory.mktemp("common"))
    wanted = {f"{name}.yaml" for name in (*OPS.split(), "shared")}

    def others(folder, names):
        return [name for name in names if name.endswith(".yaml") and name not in wanted]

    shutil.copytree(ROOT / "specs", project.path / "some", ignore=others)
    targets = (f"--target={name}" for name in ("torch", "paddle", "mindspore"))
    project.run("run", "--specs", "some", "--baseline", ROOT / "reports/baseline", *targets)
    return project
