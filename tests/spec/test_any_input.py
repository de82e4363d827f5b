"""However a spec is damaged, loading gives messages or usable cases, and never an exception."""

import json
import random
from dataclasses import replace

import pytest

from harness.claims.cases import ClaimCases
from harness.claims.controls import Controls
from harness.model.describe import describe_value
from harness.model.observation import Returned
from harness.model.values import Tensor
from harness.oracles.verdict import judge
from harness.runner.target import Profile
from harness.spec.load import check_specs
from harness.worker.adapters.numpy import NumpyAdapter
from harness.yamlfile import read_yaml
from tests.spec.samples import RICH

pytestmark = pytest.mark.quick

ODD_VALUES = [
    *(None, True, 0, -1, 2**64, 10**240, 1.5, float("nan"), "", "x", "x.base", "TODO", "int8"),
    *("x.f()", "x[*x]", "torch.f(*x, a=-1)[0]", "\0", "::0", [], [[]], [None], ["x", "x"], {}),
    *([[1], 2], {"": None}, {"int8": None}, {"any": [[]]}, {"tuple": []}, {"view": 1}),
    *({"dtype": []}, {"slice": {}}, {"ndarray": {"int8": []}}, {"int8": {"shape": [-1]}}),
    *({"int8": {"shape": [2], "fill": []}}, {"view": {"int8": 1}, "index": [0], "axes": 1}),
]
ADAPTER = NumpyAdapter("cpu", "eager")
NUMPY = Profile(**ADAPTER.profile() | {"dialect": ADAPTER.dialect()})
ANSWER = Returned(Tensor.of("int8", [], [1]), shares={})


def check(path):
    """Whether the file is valid."""
    specs, problems = check_specs([path])
    length = path.read_bytes().count(b"\n") + 2
    assert all(1 <= problem.line <= length and problem.message for problem in problems)
    if problems:
        return False
    (spec,) = specs
    controls = Controls(spec)
    for claim in spec.claims:
        profiles = (replace(NUMPY, framework=framework) for framework in claim.spellings)
        makers = [ClaimCases(spec, claim, profile, controls) for profile in profiles]
        for scenario in claim.scenarios:
            assert scenario.expect.describe()
            assert describe_value(list(scenario.inputs.values()))
            for maker in makers:
                for _, case in maker.of(scenario):
                    assert judge(case, case.known_outcome or ANSWER).verdict != "error"
    return True


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def test_damaged_data(write, seed=1):
    clean = json.dumps(read_yaml(write(RICH.replace("1+2j", "1"))).data)
    chance, valid = random.Random(seed), []
    for _ in range(500):
        data = json.loads(clean)
        places = list(slots(data))
        (node, key), (other, other_key) = chance.sample(places, 2)
        borrowed = json.loads(json.dumps(other[other_key]))
        match chance.randrange(4):
            case 0:
                del node[key]
            case 1:
                node[other_key if type(other_key) is type(key) is str else key] = borrowed
            case _:
                node[key] = chance.choice(ODD_VALUES)
        valid.append(check(write(json.dumps(data, ensure_ascii=False, indent=1))))
    assert 50 < sum(valid) < 450


def test_damaged_text(write, seed=1):
    chance, valid = random.Random(seed), []
    for _ in range(300):
        text = RICH
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            typed = chance.choice([*"[]{}:,-#*&'\"\n\t 9e.(", "", "：", "&cited ", "<<: *cited"])
            text = text[:at] + typed + text[at + chance.choice([0, 1, 8]) :]
        valid.append(check(write(text.encode())))
    assert 3 < sum(valid) < 250
