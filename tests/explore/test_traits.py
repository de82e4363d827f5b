import numpy as np
import pytest

from harness.catalog.apis import Api
from harness.catalog.traits import Traits, guess_traits, reaches_outside
from harness.docs.signature import Parameter

pytestmark = pytest.mark.quick


def real(name):
    return Api(f"numpy.{name}", getattr(np, name).__doc__, "function", None)


@pytest.mark.parametrize("name", ["sum", "mean", "sort", "convolve", "add", "gradient", "ravel"])
def test_remarks_in_a_docstring_give_no_traits(name):
    assert guess_traits(f"numpy.{name}", real(name)) == Traits()


@pytest.mark.parametrize(
    ("name", "docstring", "trait"),
    [
        ("numpy.fill_diagonal", np.fill_diagonal.__doc__, "in_place"),
        ("numpy.empty", np.empty.__doc__, "random"),
        ("numpy.ndarray.sort", np.ndarray.sort.__doc__, "updates"),
        ("numpy.isfortran", np.isfortran.__doc__, "sees_layout"),
        ("ops.scatter_mul", "It is deprecated.\n\nPerform an update on `x`.", "in_place"),
        ("torch.poisson", "Returns a tensor with each element sampled from a Poisson.", "random"),
    ],
    ids=lambda value: value[:20],
)
def test_what_an_op_says_it_is_gives_a_trait(name, docstring, trait):
    assert getattr(guess_traits(name, Api(name, docstring, "function", None)), trait)


@pytest.mark.parametrize(
    ("parameter", "docstring", "is_outside"),
    [
        ("f", np.gradient.__doc__, False),
        ("f", "Saves an object.\n\nArgs:\n    f: a file-like object", True),
        ("profile", "Sets options.", False),
        ("ckpt_file_name", "", True),
    ],
    ids=["gradient", "save", "profile", "checkpoint"],
)
def test_which_parameters_are_files(parameter, docstring, is_outside):
    api = Api("op", docstring, "function", [Parameter(parameter, "either")])
    assert bool(reaches_outside(api)) is is_outside
