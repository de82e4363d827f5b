"""The one cast, and values on their way to a worker, a result file and a repro script's output."""

import json
import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from harness.compare import policies
from harness.compare.walk import first_difference
from harness.model.describe import describe_value
from harness.model.dtypes import DTYPES, STORAGE, cast
from harness.model.encoding import decode_value, encode_value
from harness.model.values import Tensor, fingerprint, same_value
from harness.worker.adapters.numpy import NumpyAdapter
from harness.worker.convert import read
from tools.script_output import read_value

pytestmark = pytest.mark.quick
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)

SHAPES = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=3)
TENSORS = st.sampled_from(DTYPES).flatmap(
    lambda dtype: arrays.arrays(STORAGE[dtype], SHAPES).map(lambda a: Tensor(dtype, cast(a, dtype)))
)
PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.complex_numbers()
VALUES = st.recursive(
    TENSORS | PLAIN, lambda items: st.lists(items, max_size=2) | st.tuples(items), max_leaves=3
)


@seeded
@given(VALUES)
def test_a_value_survives_a_pipe_a_result_file_and_a_scripts_output(value):
    assert fingerprint(pickle.loads(pickle.dumps(value))) == fingerprint(value)
    assert same_value(
        decode_value(json.loads(json.dumps(encode_value(value), allow_nan=False))), value
    )
    assert same_value(read_value(describe_value(value)), value)


@seeded
@given(VALUES, VALUES)
def test_a_value_equals_itself_and_two_targets_compare_alike_both_ways(first, second):
    assert first_difference(first, pickle.loads(pickle.dumps(first)), policies.EXACT) is None
    forwards, backwards = (
        first_difference(*pair, policies.PEERS) for pair in ((first, second), (second, first))
    )
    assert (forwards is None) == (backwards is None)


@pytest.mark.parametrize(
    ("number", "dtype", "nearest"),
    [
        (2.5, "int8", 2),
        (-2.6, "int8", -3),
        (300, "int8", 127),
        (-3, "uint8", 3),
        (math.nan, "int32", 0),
        (1e30, "int64", 2**63 - 1),
        (2**63 - 1, "uint64", 2**63 - 1),
        (1e5, "float16", math.inf),
        (1 + 2**-8, "bfloat16", 1),
        (1 + 3 * 2**-8, "bfloat16", 1 + 2**-6),
        (3.4e38, "bfloat16", math.inf),
        (1 + 2j, "float32", 1),
        (2j, "bool", True),
    ],
)
def test_a_cast_gives_the_nearest_value(number, dtype, nearest):
    assert cast(np.array(number), dtype).item() == nearest


def test_a_filled_tensor_travels_as_one_element():
    tensor = Tensor.filled("float32", (2**12, 2**12), 0.1)
    assert len(data := pickle.dumps(tensor)) < 300
    assert pickle.loads(data) == tensor
    assert encode_value(tensor) == {"tensor": "float32", "shape": [4096, 4096], "fill": 0.1}


def test_a_bool_is_read_as_its_truth_whatever_its_byte():
    garbage = np.array([0, 1, 165], np.uint8).view(bool)
    value = read(NumpyAdapter("cpu", "eager"), garbage)
    assert fingerprint(value) == fingerprint(Tensor.of("bool", [3], [False, True, True]))


@pytest.mark.filterwarnings("error")
def test_a_signalling_nan_is_no_zero_and_gives_no_warning():
    assert not Tensor("float32", np.array([0, 0x7F800001], np.uint32).view(np.float32)).is_all_zero
    assert Tensor.of("float32", [2], [0.0, -0.0]).is_all_zero
