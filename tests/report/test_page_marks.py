import pytest

from harness.model.text import describe_expectation, describe_observation
from harness.report.page.marks import marked_texts
from tests.report.runs import raised, result, returned, tensor

TENTH = 0.10000000149011612  # in float32
BIG = {"tensor": "int8", "shape": [99999]}


@pytest.mark.parametrize(
    ("expected", "got", "marks"),
    [
        ({"equals": tensor(1.0, 2.0, "nan")}, tensor(1.0, 3.0, "nan"), (["2.0"], ["3.0"])),
        ({"equals": tensor(0.1, 2, dtype="any")}, tensor(TENTH, 3.0), (["2"], ["3.0"])),
        ({"close": tensor(1.0, 2.0)}, tensor(1.000001, 2.1), (["2.0"], ["2.1"])),
        ({"equals": tensor(0.0), "signed_zeros": True}, tensor(-0.0), (["0.0"], ["-0.0"])),
        ({"equals": tensor(1.0)}, tensor(1, dtype="int8"), (["float32"], ["int8"])),
        ({"equals": tensor(1.0)}, tensor(2.0, shape=[]), (["[1]"], ["[]"])),
        ({"equals": tensor([1.0, 2.0])}, tensor([1.0, 0.0]), (["(1+2j)"], ["(1+0j)"])),
        ({"equals": {**BIG, "fill": 1}}, {**BIG, "fill": 2}, (["1"], ["2"])),
        ({"equals": {**BIG, "fill": 1}}, {**BIG, "digest": "aa"}, ([], [])),
        ({"equals": [tensor(1.0), 5]}, {"tuple": [tensor(1.0), 6]}, (["5"], ["6"])),
        ({"outputs": [{}, {"equals": tensor(1.0)}]}, [1, tensor(2.0)], (["1.0"], ["2.0"])),
        ({"like": "x"}, tensor(1, dtype="int8"), ([], ["int8"])),
        ({"shape": [2]}, tensor(1.0), ([], ["[1]"])),
        ({"forbidden": True}, tensor(1.0), ([], [])),
    ],
)
def test_marks_fall_on_what_differs_and_change_no_word(expected, got, marks):
    one = result(observed=returned(got), expected=expected, inputs={"x": tensor(1.0)})
    wanted, seen = marked_texts(one)
    assert (wanted[1::2], seen[1::2]) == marks
    assert "".join(wanted) == describe_expectation(expected)
    assert "".join(seen) == describe_observation(returned(got))


def test_an_input_after_the_call_is_marked():
    observed = returned(None, changed={"x": tensor(1.0, 9.0)})
    one = result(observed=observed, expected={"after": {"x": tensor(1.0, 2.0)}})
    assert [pieces[1::2] for pieces in marked_texts(one)] == [["2.0"], ["9.0"]]


def test_a_message_cannot_forge_a_mark():
    one = result(observed=raised(message="a\0b\0c"), expected={"equals": 1})
    assert marked_texts(one)[1] == ["raises ValueError: a\\x00b\\x00c"]
