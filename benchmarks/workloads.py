"""The same checks written as a spec, as a pytest module and as a bare loop."""

from dataclasses import dataclass
from pathlib import Path

# By framework: the imports, a tensor from an ndarray, and the ndarray of a result.
_BASICS = {
    "numpy": ("import numpy", "{}", "np.asarray({})"),
    "torch": ("import torch", "torch.tensor({})", "{}.numpy()"),
    "paddle": ("import paddle", "paddle.to_tensor({})", "{}.numpy()"),
    "mindspore": (
        "import mindspore\nmindspore.runtime.launch_blocking()",
        "mindspore.Tensor({})",
        "{}.asnumpy()",
    ),
}
FRAMEWORKS = tuple(_BASICS)
# torch documents this function only as a method.
_CITED = {("torch", "index_fill"): "{api: torch.Tensor.index_fill, part: summary}"}


def _spec_head(op: str, calls: dict[str, str], args: str, traits: str = "") -> str:
    spelt = "".join(f"  {name}: {call}\n" for name, call in calls.items())
    cite = ", ".join(f"{name}: {_CITED.get((name, op), 'summary')}" for name in calls)
    return (
        f"format: 2\nop: {op}\ntraits: [{traits}]\ncalls:\n{spelt}args: {{{args}}}\n"
        f"claims:\n  holds:\n    says: It is right.\n    cite: {{{cite}}}\n"
    )


@dataclass(frozen=True)
class Written:
    """Case `n` builds its tensors, fills both elements of x with `n`, and checks the result."""

    op: str
    calls: dict[str, str]
    tensors: dict[str, tuple[str, list[int]]]  # each one's dtype and elements

    def write_spec(self, folder: Path, count: int) -> Path:
        args = "".join(
            f"{name}: {{{dtype}: {data}}}, " for name, (dtype, data) in self.tensors.items()
        )
        cases = "".join(
            f"      n{n}: {{with: {{value: {n}}}, expect: {{equals: {{float32: [{n}, {n}]}}}}}}\n"
            for n in range(count)
        )
        file = folder / f"{self.op}_{count}.yaml"
        file.write_text(f"{_spec_head(self.op, self.calls, args + 'value: 0')}    cases:\n{cases}")
        return file

    def _check(self, framework: str, decorator: str = "") -> str:
        imports, tensor, read = _BASICS[framework]
        built = "".join(
            f"    {name} = {tensor.format(f'np.array({data}, {dtype!r})')}\n"
            for name, (dtype, data) in self.tensors.items()
        )
        return (
            f"import numpy as np\n{imports}\n\n{decorator}def test_fills(value):\n{built}"
            f"    result = {read.format(self.calls[framework])}\n"
            "    assert result.dtype == 'float32' and result.tolist() == [value, value]\n"
        )

    def write_pytest_module(self, folder: Path, framework: str, count: int) -> Path:
        file = folder / f"test_{self.op}_{framework}_{count}.py"
        decorator = f"@pytest.mark.parametrize('value', range({count}))\n"
        file.write_text(f"import pytest\n{self._check(framework, decorator)}")
        return file

    def write_loop(self, folder: Path, framework: str, count: int) -> Path:
        file = folder / f"loop_{self.op}_{framework}_{count}.py"
        file.write_text(f"{self._check(framework)}\nfor n in range({count}):\n    test_fills(n)\n")
        return file


FULL_LIKE = Written(
    "full_like",
    {name: f"{name}{'.ops' * (name == 'mindspore')}.full_like(x, value)" for name in FRAMEWORKS},
    {"x": ("float32", [1, 2])},
)
# Paddle builds it in Python, from several kernels.
INDEX_FILL = Written(
    "index_fill",
    {
        "torch": "torch.index_fill(x, 0, index, value)",
        "paddle": "paddle.index_fill(x, index, 0, value)",
    },
    {"x": ("float32", [1, 2]), "index": ("int64", [0, 1])},
)


@dataclass(frozen=True)
class Generated:
    """Each input is a float32 tensor of up to two axes of up to 8 elements, between -4 and 4.

    The result is compared with the formula in long double, and the input must stay as it was.
    """

    op: str
    traits: str
    reference: str  # the formula for Hypothesis, in numpy
    scale: str  # what its tolerance is relative to
    at_zero: int

    def _call(self, framework: str) -> str:
        return f"{framework}{'.ops' * (framework == 'mindspore')}.{self.op}(x)"

    def write_spec(self, folder: Path) -> Path:
        calls = {name: self._call(name) for name in FRAMEWORKS}
        file = folder / f"{self.op}_formula.yaml"
        file.write_text(
            f"{_spec_head(self.op, calls, 'x: {float32: 0}', self.traits)}"
            f"    formula: {self.op}(x)\n    inputs: {{x: floats}}\n    dtypes: float32\n"
            f"    cases: {{zero: {{expect: {{equals: {{any: {self.at_zero}}}}}}}}}\n"
        )
        return file

    def write_pytest_module(self, folder: Path, framework: str, count: int) -> Path:
        imports, tensor, read = _BASICS[framework]
        file = folder / f"test_{self.op}_{framework}_{count}.py"
        file.write_text(
            f"import numpy as np\n{imports}\n"
            "from hypothesis import HealthCheck, given, settings, strategies\n"
            "from hypothesis.extra.numpy import array_shapes, arrays\n\n"
            "shapes = array_shapes(min_dims=0, max_dims=2, max_side=8)\n"
            "elements = strategies.floats(-4, 4, width=32, allow_subnormal=False)\n\n"
            f"@settings(max_examples={count}, deadline=None, database=None, derandomize=True,\n"
            "          suppress_health_check=list(HealthCheck))\n"
            "@given(arrays('float32', shapes, elements=elements))\n"
            f"def test_formula(array):\n    x = {tensor.format('array.copy()')}\n"
            f"    result = {read.format(self._call(framework))}\n"
            f"    wide = array.astype(np.longdouble)\n    wanted = {self.reference}\n"
            "    assert result.shape == np.shape(wanted)\n"
            f"    assert (abs(result - wanted) <= 1e-5 * {self.scale} + 1e-37).all()\n"
            f"    assert ({read.format('x')} == array).all()\n"
        )
        return file


FORMULAS = (
    Generated("exp", "elementwise", "np.exp(wide)", "wanted", 1),
    Generated("sum", "reduction", "wide.sum()", "abs(wide).sum()", 0),
)
