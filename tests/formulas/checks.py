"""Formula claims without a file, and a kernel's answers judged without a worker."""

import textwrap

import numpy as np

from harness.formulas.expression import Reader
from harness.formulas.formula import Formula, operand
from harness.formulas.reference import Reference
from harness.model.values import Tensor
from harness.spec.load import check_specs


def spec_text(claim, args="x: {float32: [1, 2]}", call="numpy.f(x)", traits=""):
    head = f"format: 2\nop: f\ntraits: [{traits}]\ncalls: {{numpy: '{call}'}}\nargs: {{{args}}}\n"
    body = textwrap.indent(textwrap.dedent(claim).strip(), "    ")
    return f"{head}claims:\n  c:\n    says: S.\n    cite: {{numpy: summary}}\n{body}\n"


def checked(folder, claim, **parts):
    """The claim's FormulaCheck, or None, and the mistakes in words."""
    (folder / "f.yaml").write_text(spec_text(claim, **parts), encoding="utf-8")
    specs, problems = check_specs([folder / "f.yaml"])
    return specs[0].claims[0].formula if specs else None, list(map(str, problems))


def tensor(array):
    array = np.asarray(array)
    return Tensor(array.dtype.name, array)


def formula_of(text, names, elementwise=False):
    return Formula(Reader(None, ()).read(text, names), elementwise)


def symptom(text, got, elementwise=False, extreme=False, **inputs):
    """The words of the symptom that an answer has, or None if it passes."""
    formula = formula_of(text, inputs, elementwise)
    operands = {name: operand(tensor(array)) for name, array in inputs.items()}
    dtype = np.asarray(next(iter(inputs.values()))).dtype
    precision = dtype.name if dtype.kind == "f" else "float32"
    binds_nan = formula.is_arithmetic(operands)
    reference = Reference(formula, operands, dtype.name, precision, elementwise, binds_nan, extreme)
    fault = reference.compare(tensor(got)).fault
    return fault and fault.symptom.value
