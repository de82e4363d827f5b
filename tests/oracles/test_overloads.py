import pytest

from harness.catalog.apis import Api
from harness.catalog.facts import facts_about
from harness.programs.parse import parse_program

pytestmark = pytest.mark.quick

DOCSTRING = """
total(dim=None) -> Tensor

Adds.

Supported Platforms:
    ``Ascend``

.. method:: Tensor.total(axis=None) -> Tensor
    :noindex:

Adds.

Supported Platforms:
    ``Ascend`` ``CPU``
"""


@pytest.mark.parametrize(
    ("call", "is_omitted"),
    [("x.total(dim=0)", True), ("x.total(axis=0)", False), ("x.total(0)", False)],
)
def test_platforms_are_those_of_the_overload_that_is_called(call, is_omitted):
    api = Api("mindspore.Tensor.total", DOCSTRING, "method", None)
    op = parse_program(call, "mindspore", ["x"]).op
    assert facts_about(api, op, "cpu", (), False).omits_device is is_omitted
