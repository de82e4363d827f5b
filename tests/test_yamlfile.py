import json
import math
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.yamlfile import MAX_BYTES, MAX_DEPTH, Problem, Quoted, plain_scalar, read_yaml

pytestmark = pytest.mark.quick

seeded = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path)

    return read


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1e-3", 0.001),
        ("1E5", 100000.0),
        (".5", 0.5),
        ("5.", 5.0),
        ("-0.0", -0.0),
        ("0e999", 0.0),
        ("5e-324", 5e-324),
        ("010", 10),
        ("1_000", 1000),
        ("0xFF", 255),
        ("9007199254740993", 2**53 + 1),
        ("nan", math.nan),
        (".NaN", math.nan),
        ("-.inf", -math.inf),
        ("Inf", math.inf),
        ("1-2j", 1 - 2j),
        ("nan+infj", complex(math.nan, math.inf)),
        ("TRUE", True),
        ("~", None),
        ("None", None),
        *((word, word) for word in ("none", "no", "on", "1:30", "2024-01-02", "１", "1.2.3")),
        *((number, number) for number in ("1e999", "1e-999", "1e999j", "9" * 5000)),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_plain_scalars(text, value):
    assert repr(plain_scalar(text)) == repr(value)


def test_quotes_and_blocks_make_text(read):
    data = read("a: 'nan'\nb: >-\n  12\n1: true\n").data
    assert data == {"a": "nan", "b": "12", "1": True}
    assert isinstance(data["a"], Quoted)


@pytest.mark.parametrize("bom", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_line_endings_and_bom_change_neither_data_nor_lines(read, bom, newline):
    document = read(
        bom + "---\n# 注释\n\na: 求和  \nb:\n  - 1\n  - 2".encode().replace(b"\n", newline)
    )
    assert document.data == {"a": "求和", "b": [1, 2]}
    assert document.line_of(["b", 1]) == 7


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a: 1\nb: 和".encode("gbk"), 2, "save it as UTF-8"),
        ("a: 1".encode("utf-16"), 1, "save it as UTF-8"),
        ("a: 和\nb: \x01", 2, "control character"),
        ("a:\n\tb: 1", 2, "not tabs"),
        ("a: 1\nb：2\nc: 3", 3, "full-width"),
        ("a: 1\nb: one: two", 2, "quote text"),
        ("a: [1, 2\nb: 3\n", 2, "from line 1"),
        ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other\n", 3, "merge conflict"),
        ("```yaml\na: 1\n```\n", 1, "Markdown fence"),
        ("a: 1\n---\nb: 2", 2, "one document"),
        ("a: 1\nb: !!python/object/apply:os.getcwd []", 2, "remove the tag"),
        ("a: 1\nb: *c", 2, "define &c"),
        ("a: &a [*a]", 1, "define &a"),
        ("a: {{b: 1}}", 1, "plain name"),
        ("a: 1\nb: {<<: 3}", 2, "alias of a mapping"),
    ],
)
def test_unreadable_files_name_the_line_and_the_remedy(read, content, line, words):
    document = read(content)
    (problem,) = document.problems
    assert not document.readable
    assert problem.line == line
    assert words in problem.message


def test_every_duplicate_key_is_reported(read):
    document = read("a: 1\nb: {c: 1,\n    c: 2}\na: 2\n")
    assert [(p.line, p.message[:17]) for p in document.problems] == [
        (3, "duplicate key `c`"),
        (4, "duplicate key `a`"),
    ]


def test_own_keys_win_a_merge_and_then_the_earlier_source(read):
    data = read("a: &a {x: 1, y: 1}\nb: &b {x: 2, y: 2, z: 2}\nc: {y: 3, <<: [*a, *b]}").data
    assert data["c"] == {"x": 1, "y": 3, "z": 2}


def test_an_alias_leads_to_the_latest_anchor_of_its_name(read):
    document = read("a: &n {x: 1}\nb: &n\n  x: 2\nc: *n\n")
    assert document.data["c"] == {"x": 2}
    assert document.line_of(["c", "x", "deeper"]) == 3


def test_nesting_is_limited(read):
    assert read("[" * MAX_DEPTH + "]" * MAX_DEPTH).readable
    for depth in (MAX_DEPTH + 1, 1_000_000):
        assert "nested deeper" in read("[" * depth + "]" * depth).problems[0].message


def test_aliases_cannot_nest_past_the_limit(read):
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))
    assert "nested deeper" in read(f"a0: &a0 []\n{chain}").problems[0].message


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20)),
        "a0: &a0 {x: 1}\n"
        + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n},' * 9}]}}\n" for n in range(12)),
        f"a: &a {'x' * 1_000_000}\nb: [{'*a,' * 50_000}]",
    ],
    ids=["lists", "merges", "long-text"],
)
def test_alias_expansion_is_limited(read, text):
    assert "aliases expand past the limit" in read(text).problems[0].message


def test_ordinary_use_of_aliases_is_far_from_the_limit(read):
    assert len(read("- &a {x: [1, 2, 3]}\n" + "- {with: *a}\n" * 30_000).data) == 30_001


def test_a_file_past_the_size_limit_is_not_read(tmp_path):
    path = tmp_path / "big.yaml"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "larger than 32 MiB" in read_yaml(path).problems[0].message


def test_a_pipe_and_a_dead_link_are_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    (tmp_path / "link.yaml").symlink_to("nowhere")
    assert "not a regular file" in read_yaml(tmp_path / "pipe.yaml").problems[0].message
    assert "cannot read" in read_yaml(tmp_path / "link.yaml").problems[0].message


def test_a_problem_prints_as_one_short_line():
    text = str(Problem("f.yaml", 3, "`" + "x\n" * 10_000 + "` is wrong; mend it"))
    assert text.startswith("f.yaml:3: `x")
    assert text.endswith("mend it")
    assert len(text) < 500
    assert "\n" not in text


_text = st.text(st.characters(categories=["L", "N", "P", "S"]))
_data = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | _text,
    lambda inner: st.lists(inner) | st.dictionaries(_text.filter(lambda k: k != "<<"), inner),
    max_leaves=15,
)


@seeded
@given(data=_data)
def test_json_reads_as_itself(read, data):
    assert repr(read(json.dumps(data, ensure_ascii=False)).data) == repr(data)


_TOKENS = [*"[]{}:,-?#|>'\"!%\t\n ", ": ", "- ", "\n  ", "&a ", "*a", "<<", "---", "a", "1", "："]


@settings(seeded, max_examples=300)
@given(content=st.lists(st.sampled_from(_TOKENS), max_size=25).map("".join) | st.binary())
def test_any_content_gives_data_or_a_problem(read, content):
    document = read(content)
    assert document.readable or document.problems
    if document.readable:
        assert document.line_of(["a", 0]) >= 1
