from math import nan

import pytest

from harness.model.describe import describe_observation
from harness.model.values import Digest, Tensor
from harness.report.page.marks import marked_texts
from tests.report.runs import expecting, raised, result, returned, tensor

pytestmark = pytest.mark.quick

TENTH = 0.10000000149011612  # in float32
ONES, TWOS = (Tensor.filled("int8", [99999], number) for number in (1, 2))


@pytest.mark.parametrize(
    ("expected", "got", "marks"),
    [
        ({"equals": tensor(1.0, 2.0, nan)}, tensor(1.0, 3.0, nan), (["2.0"], ["3.0"])),
        ({"equals": tensor(0.1, 2, dtype="any")}, tensor(TENTH, 3.0), (["2"], ["3.0"])),
        ({"close": tensor(1.0, 2.0)}, tensor(1.000001, 2.1), (["2.0"], ["2.1"])),
        ({"equals": tensor(0.0), "signed_zeros": True}, tensor(-0.0), (["0.0"], ["-0.0"])),
        ({"equals": tensor(1.0)}, tensor(1, dtype="int8"), (["float32"], ["int8"])),
        ({"equals": tensor(1.0)}, tensor(2.0, shape=[]), (["[1]"], ["[]"])),
        (
            {"equals": tensor(1 + 2j, dtype="complex64")},
            tensor(1 + 0j, dtype="complex64"),
            (["(1+2j)"], ["(1+0j)"]),
        ),
        ({"equals": ONES}, TWOS, (["1"], ["2"])),
        ({"equals": ONES}, Digest("int8", (99999,), "aa"), (["1"], [])),
        ({"equals": [tensor(1.0), 5]}, (tensor(1.0), 6), (["5"], ["6"])),
        ({"outputs": [{}, {"equals": tensor(1.0)}]}, [1, tensor(2.0)], (["1.0"], ["2.0"])),
        ({"like": "x"}, tensor(1, dtype="int8"), ([], ["int8"])),
        ({"shape": [2]}, tensor(1.0), ([], ["[1]"])),
        ({"forbidden": True}, tensor(1.0), ([], [])),
    ],
)
def test_marks_fall_on_what_differs_and_change_no_word(expected, got, marks):
    one = result(observed=returned(got), expected=expecting(**expected), inputs={"x": tensor(1.0)})
    wanted, seen = marked_texts(one)
    assert (wanted[1::2], seen[1::2]) == marks
    assert "".join(wanted) == one.expected.describe()
    assert "".join(seen) == describe_observation(returned(got))


def test_an_input_after_the_call_is_marked():
    observed = returned(None, changed={"x": tensor(1.0, 9.0)})
    expected = expecting(after={"x": tensor(1.0, 2.0)})
    one = result(observed=observed, expected=expected, inputs={"x": tensor(1.0, 0.0)})
    assert [pieces[1::2] for pieces in marked_texts(one)] == [["2.0"], ["9.0"]]


def test_a_message_cannot_forge_a_mark():
    one = result(observed=raised(message="a\0b\0c"), expected=expecting(equals=1))
    assert marked_texts(one)[1] == ["raises ValueError: a\\x00b\\x00c"]
