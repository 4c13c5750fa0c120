"""Files as writers save them."""

import json
from typing import Any

import pytest

from rulewright.content import ContentError, read_bytes, read_file
from rulewright.content.reading import MAX_BYTES

GAME = """\
title: 庄园
places:
  hall:
    exits:
      - cellar
      - garden
"""
DATA = {"title": "庄园", "places": {"hall": {"exits": ["cellar", "garden"]}}}


def read(text, name="game.yaml"):
    return read_bytes(text.encode(), name)


def refusal(text, name="game.yaml"):
    with pytest.raises(ContentError) as caught:
        read(text, name)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [("game.yaml", GAME, [1, 3, 6, 3]), ("GAME.JSON", json.dumps(DATA, indent="\t"), [2, 4, 7, 4])],
)
def test_every_path_has_a_line_however_the_file_was_saved(tmp_path, save, name, text, lines):
    (tmp_path / name).write_bytes(save(text).encode())
    document = read_file(tmp_path / name)
    paths = [("title",), ("places", "hall"), ("places", "hall", "exits", 1), ("places", "hall", "absent", 3)]
    assert (document.data, document.problems) == (DATA, [])
    assert [document.line(path) for path in paths] == lines


def test_bare_scalars_follow_yaml_1_2():
    document = read("[No, on, 12:30, 2001-01-01, 1_000, .inf, '1', 007, 0x1F, 0o17, 1e3, -.5, true, ~]")
    text = ["No", "on", "12:30", "2001-01-01", "1_000", ".inf", "1"]
    assert json.dumps(document.data) == json.dumps([*text, 7, 31, 15, 1000.0, -0.5, True, None])


def test_keys_are_always_text():
    assert list(read("on: 1\n007: 2\ntrue: 3\nnull: 4").data) == ["on", "007", "true", "null"]


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.yaml", "x:\n  a: 1\n  b: 2\n  a: 3"), ("a.json", '{"x": {\n"a": 1,\n"b": 2,\n"\\u0061": 3}}')],
)
def test_a_repeated_key_is_reported_with_both_lines(name, text):
    document = read(text, name)
    assert list(map(str, document.problems)) == [f"{name}:4: x.a: the key 'a' is repeated (first on line 2)"]
    with pytest.raises(ContentError, match="repeated"):
        document.load(Any)


def test_anchors_and_merges_keep_lines_and_spellings():
    document = read("base: &base\n  id: 007\n  hp: 1\norc:\n  <<: *base\n  hp: 2\ncopy: *base")
    assert document.problems == []
    loaded = document.load(dict[str, dict[str, str]])
    assert (loaded["orc"], loaded["copy"]) == ({"id": "007", "hp": "2"}, {"id": "007", "hp": "1"})
    assert [document.line(("orc", key)) for key in ("id", "hp")] == [2, 6]


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("\tb: 2", "not tabs"),
        ("text: {name} comes in", "starts with {"),
        ("text: [whispers] hello", "starts with {"),
        ("text: {{name}}", "starts with {"),
        ("text: He said: run", "has a colon"),
        ("when: a ? b : c", "has a colon"),
        ('text: "Run," he said', "other kind of quotes"),
        ("text: 'It's late'", "other kind of quotes"),
        ('text: "never closed', "never closed"),
        ('text: "C:\\games"', "backslash"),
        ("text: *sigh*", "starts with"),
        ("text: *sigh", "starts with *"),
        ("when: !flags.a && flags.b || x", None),
        ("when: !flags.a", None),
        ("text: [a, b", "bracket"),
        ("text：你好", "half-width"),
        ("text:\xa0hello", "ordinary space"),
        ("```", "remove the ```"),
        ("text:hello", "space after the colon"),
        ("text: a\x1b", "control character"),
        ("say: {text: Hello, world}", None),
        ("\xa0\xa0b: 2", None),
    ],
)
def test_a_slip_of_syntax_is_named_with_its_line(line, mend):
    text = f"a: 1\n{line}\nz: 2\n"
    if mend is None:  # valid YAML, but not what was meant
        try:
            (problem,) = read(text).problems
        except ContentError as error:
            (problem,) = error.problems
        assert "quotes" in problem.message or "ordinary spaces" in problem.message
    else:
        problem = refusal(text)
        assert mend in problem.message
    assert (problem.severity, problem.line) == ("error", 2)


def test_a_no_break_space_does_not_turn_an_entry_into_text():
    (problem,) = read("- a\n- id:\xa0b").problems
    assert (problem.line, "ordinary space" in problem.message) == (2, True)


def test_text_cut_short_by_a_hash_gets_a_warning_and_a_comment_does_not():
    (problem,) = read("a: 1 # one\nb: '#2'\n名: 房间 #5").problems
    assert (problem.severity, problem.path, problem.line) == ("warning", ("名",), 3)


def test_a_second_document_is_refused_unless_it_is_empty():
    assert read("---\na: 1\n---\n# the end\n").data == {"a": 1}
    assert refusal("a: 1\n---\nb: 2").line == 3


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ('{\n"a": 1,\n}', "remove the comma"),
        ('{\n// note\n"a": 1}', "no comments"),
        ("{\n'a': 1}", "double quotes"),
        ('{\n"a": "b\nc"}', "not closed"),
        ('{\n"a": NaN}', "finite"),
        ('{\n"a": 1e999}', "finite"),
        ('{\n"a": "\\ud83d"}', "half of a character"),
        ('{\n"a": [', "ends too early"),
    ],
)
def test_a_slip_in_json_is_named_with_its_line(text, mend):
    problem = refusal(text, "game.json")
    assert mend in problem.message
    assert problem.line == 2


def test_another_encoding_is_refused_and_not_guessed():
    with pytest.raises(ContentError, match=r"a\.yaml:2: this is not UTF-8"):
        read_bytes("a: 1\nb: café".encode("cp1252"), "a.yaml")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(ContentError, match=r"gone\.yaml: cannot be read"):
        read_file(tmp_path / "gone.yaml")
    with pytest.raises(ContentError, match="it is a folder"):
        read_file(tmp_path)


def test_an_alias_bomb_is_refused():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))
    assert "aliases repeat" in refusal(bomb).message
    assert "aliases repeat" in refusal(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]").message
    assert "no &a is complete" in refusal("&a [*a]").message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "[" * 10_000 + "]" * 10_000),
        ("a.yaml", "- " * 10_000),
        ("a.yaml", "{a: " * 100_000),
        ("a.yaml", "a0: &a0 []\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(200))),
        ("a.json", "[" * 10_000 + "]" * 10_000),
        ("a.json", "[" * 101 + "]" * 101),
    ],
    ids=["flow", "block", "unclosed", "aliases", "json", "json-just-over"],
)
def test_deep_nesting_is_refused(name, text):
    assert "100 levels" in refusal(text, name).message


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_nesting_up_to_the_limit_loads(name):
    assert read("[" * 100 + "]" * 100, name).load(Any)


def test_an_oversized_file_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_bytes(b"#" * (MAX_BYTES + 1))
    with pytest.raises(ContentError, match="larger than 16 MB"):
        read_file(tmp_path / "big.yaml")


def test_escape_codes_in_a_key_do_not_reach_the_terminal():
    (problem,) = read('"\\e[2J": 1\n"\\e[2J": 2').problems
    assert "\x1b" not in str(problem)
