"""Data checked against types."""

import enum
from typing import Annotated, Any, Literal

import pytest
from msgspec import UNSET, Meta, Struct, UnsetType

from rulewright.content import ContentError, Document, read_bytes


class Time(enum.StrEnum):
    DAY = "day"
    NIGHT = "night"


class Give(Struct, tag="give"):
    item: str
    count: Annotated[int, Meta(ge=1)] = 1


class Wait(Struct, tag="wait", forbid_unknown_fields=True):
    until: Time


class Quest(Struct, rename="camel"):
    id: Annotated[str, Meta(min_length=1)]
    title: str | None = None
    auto_start: bool = False
    amount: int | float | str = 0
    version: Literal["1.0", "2.0"] | UnsetType = UNSET
    span: tuple[int, int] = (0, 0)
    effects: list[Give | Wait] = []
    steps: "list[Quest]" = []
    by_day: dict[int, str] = {}
    extra: dict[str, Any] = {}

    def __post_init__(self):
        if self.span[0] > self.span[1]:
            raise ValueError("the span runs backwards")


def read(text):
    return read_bytes(text.encode(), "q.yaml")


def said(shaped):
    return [str(problem) for problem in shaped.problems]


@pytest.mark.parametrize(
    "text", ["No", "on", "12:30", "1.50", "007", "true", "null", "1e3", "0x1F", "+1", "~"]
)
def test_a_scalar_stays_text_where_text_is_expected(text):
    shaped = read(f"id: {text}\neffects:\n- type: give\n  item: {text}").convert(Quest)
    assert shaped.data == {"id": text, "effects": [{"type": "give", "item": text}]}
    assert shaped.value == Quest(text, effects=[Give(text)])


def test_a_scalar_keeps_its_own_type_where_that_is_allowed():
    quest = read("id: a\ntitle: null\namount: 1.50\nversion: 1.0\nbyDay: {3: 4}\nextra: {n: 007}").load(Quest)
    assert quest == Quest("a", amount=1.5, version="1.0", by_day={3: "4"}, extra={"n": 7})


def test_a_key_with_nothing_under_it_is_an_empty_list_or_mapping():
    assert read("id: a\neffects:\n  # - later\nextra:").convert(Quest).data == {
        "id": "a",
        "effects": [],
        "extra": {},
    }


def test_every_problem_is_reported_at_once():
    text = """\
- id: ''
  autoStart: yes
  title: {name}
  effects:
    - {type: giv, item: key}
    - {type: give, itme: key, count: 0}
    - {type: wait, until: nigth, why: x}
    - {item: key}
- titel: Lost
  span: [1]
  byDay: {first: x}
- {id: c, span: [2, 1]}
"""
    shaped = read(text).convert(list[Quest])
    assert (shaped.ok, shaped.value) == (False, None)
    assert said(shaped) == [
        "q.yaml:1: [0].id: must not be empty",
        "q.yaml:2: [0].autoStart: expected true or false, found the text 'yes' (write true)",
        "q.yaml:3: [0].title: expected text, found a mapping"
        " (put quotes around text that starts with { or [, or that has a colon in it)",
        "q.yaml:5: [0].effects[0].type: unknown value 'giv' (did you mean 'give'?)",
        "q.yaml:6: [0].effects[1].count: must be at least 1",
        "q.yaml:6: [0].effects[1].itme: unknown key 'itme' (did you mean 'item'?)",
        "q.yaml:7: [0].effects[2].until: unknown value 'nigth' (did you mean 'night'?)",
        "q.yaml:7: [0].effects[2].why: unknown key 'why' (known: until, type)",
        "q.yaml:8: [0].effects[3]: 'type' is missing (expected give or wait)",
        "q.yaml:10: [1].span: expected a list of 2, found one of 1",
        "q.yaml:11: [1].byDay.first: the key must be a whole number",
        "q.yaml:9: [1].titel: unknown key 'titel' (did you mean 'title'?)",
        "q.yaml:9: [1]: 'id' is missing",
        "q.yaml:12: [2]: the span runs backwards",
    ]


def test_unknown_keys_are_kept_and_only_typos_are_warned_of_unless_asked():
    document = read("$schema: x\nid: a\nauto_start: true\nauthor: me")
    shaped = document.convert(Quest)
    assert (shaped.ok, shaped.data) == (True, document.data)
    assert [(p.severity, p.path) for p in shaped.problems] == [("warning", ("auto_start",))]
    assert [p.path for p in document.convert(Quest, unknown_keys="warning").problems] == [
        ("auto_start",),
        ("author",),
    ]
    with pytest.raises(ContentError, match="did you mean 'autoStart'"):
        document.load(Quest)


def test_one_entry_can_be_converted_beside_a_bad_one():
    document = read("quests:\n- id: 1\n- id: []\n- id: 3")
    entries = [document.convert(Quest, ("quests", index)) for index in range(3)]
    assert [shaped.value for shaped in entries] == [Quest("1"), None, Quest("3")]
    assert entries[1].problems[0].line == 3


def test_json_and_data_from_no_file_are_strictly_typed():
    assert said(read_bytes(b'{\n"id": 7}', "q.json").convert(Quest)) == [
        "q.json:2: id: expected text, found 7"
    ]
    assert said(Document({"id": 7, "autoStart": 1, "span": (True, "2"), "effects": None}).convert(Quest)) == [
        "id: expected text, found 7",
        "autoStart: expected true or false, found 1",
        "span[0]: expected a whole number, found true",
        "span[1]: expected a whole number, found the text '2'",
        "effects: expected a list, found null",
    ]


@pytest.mark.parametrize(
    "value",
    [float("nan"), {1: 2}, {"a"}, b"x", object(), "\ud800", {"\ud800": 1}],
    ids=lambda value: type(value).__name__,
)
def test_what_a_save_could_not_hold_is_an_error(value):
    assert not Document({"id": "a", "extra": {"x": value}}).convert(Quest).ok
    assert not Document({"id": "a", "other": value}).convert(Quest).ok


def test_the_checked_data_shares_nothing_with_its_source():
    source = {"id": Time.DAY, "extra": {"list": [1], "row": (1, 2)}}
    data = Document(source).convert(Quest).data
    source["extra"]["list"].append(2)
    assert data == {"id": "day", "extra": {"list": [1], "row": [1, 2]}}
    assert type(data["id"]) is str


def test_data_that_contains_itself_is_an_error():
    quest = {"id": "a"}
    quest["steps"] = [quest, quest]
    (problem,) = Document(quest).convert(Quest).problems
    assert "100 levels" in problem.message
