from harness.spec.load import load_specs
from harness.spec.preselect import may_match
from harness.spec.sharing import SharedClaims
from harness.yamlfile import read_yaml
from tests.conftest import ROOT


def test_every_id_of_the_corpus_keeps_its_spec():
    shared = SharedClaims()
    for spec in load_specs([ROOT / "specs"]):
        raw = shared.added_to(read_yaml(spec.path)).data
        ids = {one for row in spec.rows for case in row.cases for one in row.case_ids(case)}
        assert may_match(" ".join(ids).upper(), raw), spec.op


def test_a_keyword_builds_few_specs():
    ops = [spec.op for spec in load_specs([ROOT / "specs"], "LGAMMA/log-of")]
    assert "lgamma" in ops
    assert len(ops) < 5


def test_a_digit_does_not_split_a_word():
    assert "conv1d" not in [spec.op for spec in load_specs([ROOT / "specs"], "conv2d/")]
