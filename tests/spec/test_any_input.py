"""However a spec is damaged, loading gives messages or usable cases, and never an exception."""

import json
import random
from types import SimpleNamespace

from harness.claims.cases import cases_for
from harness.model.text import describe_expectation, describe_value
from harness.oracles.verdict import judge
from harness.spec.load import check_specs
from harness.yamlfile import read_yaml
from tests.spec.samples import RICH

ODD_VALUES = [
    *(None, True, 0, -1, 2**64, 10**240, 1.5, float("nan"), "", "x", "x.base", "TODO", "int8"),
    *("x.f()", "x[*x]", "torch.f(*x, a=-1)[0]", "\0", "::0", [], [[]], [None], ["x", "x"], {}),
    *([[1], 2], {"": None}, {"int8": None}, {"any": [[]]}, {"tuple": []}, {"view": 1}),
    *({"dtype": []}, {"slice": {}}, {"ndarray": {"int8": []}}, {"int8": {"shape": [-1]}}),
    *({"int8": {"shape": [2], "fill": []}}, {"view": {"int8": 1}, "index": [0], "axes": 1}),
]
NUMPY = SimpleNamespace(framework="numpy", tensor_class="numpy.ndarray")
ANSWER = {"status": "returned", "value": {"tensor": "int8", "shape": [], "data": [1]}, "shares": []}


def check(path):
    """Whether the file is valid."""
    specs, problems = check_specs([path])
    length = path.read_bytes().count(b"\n") + 2
    assert all(1 <= problem.line <= length and problem.message for problem in problems)
    if problems:
        return False
    for claim in specs[0].claims:
        for scenario in claim.scenarios:
            assert describe_expectation(scenario.expect)
            assert describe_value(list(scenario.inputs.values()))
            for spelling in claim.spellings.values():
                for case in cases_for(specs[0], spelling, scenario, NUMPY, "eager"):
                    assert judge(case, case.known_outcome or ANSWER)[0] != "error"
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
