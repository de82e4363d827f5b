"""Which APIs generated inputs pass `name` to."""

import pytest

from harness.catalog.apis import Api
from harness.claims.keywords import documents_name

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("summary", "is_passed"),
    [
        ("Picks.", True),
        ("Called as ``pick(Tensor x, str name = None)``.", True),
        ("Either ``pick(Tensor x, int dim)`` or ``pick(Tensor x, str name = None)``.", False),
    ],
)
def test_name_is_passed_only_if_every_overload_has_it(summary, is_passed):
    docstring = f"{summary}\n\nArgs:\n    x (Tensor): Data.\n    name (str): A label.\n"
    assert documents_name(Api("some.pick", docstring, "function", None)) is is_passed
