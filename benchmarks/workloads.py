"""The same calls written three ways: as a spec, as a pytest module and as a bare loop.

Call `n` makes a float32 tensor, fills one like it with `n`, and checks dtype, shape and values.
"""

from pathlib import Path

# By framework: the imports, a tensor from an ndarray, the call, and the ndarray of its result.
_SPELLINGS = {
    "numpy": ("import numpy", "{}", "numpy.full_like", "{}"),
    "torch": ("import torch", "torch.tensor({})", "torch.full_like", "{}.numpy()"),
    "paddle": ("import paddle", "paddle.to_tensor({})", "paddle.full_like", "{}.numpy()"),
    "mindspore": (
        "import mindspore\nmindspore.runtime.launch_blocking()",
        "mindspore.Tensor({})",
        "mindspore.ops.full_like",
        "{}.asnumpy()",
    ),
}
FRAMEWORKS = tuple(_SPELLINGS)


def write_spec(folder: Path, count: int) -> Path:
    calls = "".join(f"  {name}: {spelt[2]}(x, value)\n" for name, spelt in _SPELLINGS.items())
    cases = "".join(
        f"      n{n}: {{with: {{value: {n}}}, expect: {{equals: {{float32: [{n}, {n}]}}}}}}\n"
        for n in range(count)
    )
    file = folder / f"spec_{count}.yaml"
    file.write_text(
        f"format: 1\nop: full_like\ncalls:\n{calls}args:\n  x: {{float32: [1, 2]}}\n  value: 0\n"
        "claims:\n  fills:\n    says: Every element is value.\n"
        f"    cite: {{{', '.join(f'{name}: summary' for name in FRAMEWORKS)}}}\n    cases:\n{cases}"
    )
    return file


def _check(framework: str, decorator: str = "") -> str:
    imports, tensor, function, read = _SPELLINGS[framework]
    x = tensor.format("np.array([1, 2], 'float32')")
    return (
        f"import numpy as np\n{imports}\n\n{decorator}def test_fills(n):\n"
        f"    result = {read.format(f'{function}({x}, n)')}\n"
        "    assert result.dtype == 'float32' and result.tolist() == [n, n]\n"
    )


def write_pytest_module(folder: Path, framework: str, count: int) -> Path:
    file = folder / f"test_{framework}_{count}.py"
    decorator = f"@pytest.mark.parametrize('n', range({count}))\n"
    file.write_text(f"import pytest\n{_check(framework, decorator)}")
    return file


def write_loop(folder: Path, framework: str, count: int) -> Path:
    file = folder / f"loop_{framework}_{count}.py"
    file.write_text(f"{_check(framework)}\nfor n in range({count}):\n    test_fills(n)\n")
    return file
