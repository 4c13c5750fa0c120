"""What expressions mean on a game's state, and what is said of a wrong one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

import pytest

from rulewright.expressions import At, CompileError, Environment, EvaluationError, object_of, record
from tests.expressions.world import ENV, Player, State, new_state

VALUES = {
    "stats.sanity / 2": 7.5,
    "stats.sanity / 3": 5,
    "stats.sanity / 2.0 > 1.5 && stats.hp * 2 == 5": True,
    "stats.hp % 2": 0.5,
    "[day / 2, -7 / 2, -7 % 2]": [1, -3, -1],
    "speed * 2": 4.0,
    "stats.sanity / extra.n": 7.5,
    "[round(2.5), round(-2.5), round(0.49), floor(stats.hp), ceil(stats.hp), abs(-day)]": [3, -3, 0, 2, 3, 3],
    "[min(day, 9), max(hand.held), sum(hand.held), sum([])]": [3, 6, 11, 0],
    "[int('-12'), int(stats.hp), int(-2.9)]": [-12, 2, -2],
    "[string(2.0), string(stats.hp), string(true), string(global.team)]": ["2", "2.5", "true", "evil"],
    "double('1e3') == 1000 && bool('true')": True,
    "flags.door_open": False,
    "flags['ritual_day_' + string(day)]": True,
    "[items.key, items.rope, items[name]]": [1, 0, 0],
    "[has(flags.door_open), has(items.key), has(global.master), has(global.master.seat)]": [
        False,
        True,
        False,
        False,
    ],
    "players[1].master.seat": 1,
    "players.filter(p, p.master != null && p.master.team == 'evil').map(p, p.seat)": [2],
    "players.exists(p, p.master.seat == 1)": True,
    "players.map(p, p.alive, p.seat * 2)": [2, 4],
    "players.filter(p, p != global).size()": 2,
    "global in living && players != living": True,
    "players == players.filter(p, true)": True,
    "players.all(day, day.seat > 0) && day == 3": True,
    "players.map(p, players.filter(p, p.alive).size() + p.seat)": [3, 4, 5],
    "global.marks.join('/') + global.marks[0]": "drunk/red/safedrunk",
    "'safe' in global.marks && time in ['night']": True,
    "events.filter(e, e.type == 'voted' && e.votes > 3).map(e, e.seat)": [2],
    "events.map(e, has(e.cause))": [True, False],
    "limit == null ? 0 : limit + 1": 0,
    "limit > 1 || day == 3": True,
    "extra.n + 1 == 3 && extra.yes && extra.list[1] == 'a' && extra.who.seat == 1": True,
    "extra.yes == 1 || true in [extra.n - 1] || extra.yes in {1: 2}": False,
    "at_seat(1).marked() && !at_seat(stats.sanity / 5).marked('safe') && holds('key')": True,
    "[].map(x, min(x))": [],
    "day // today\n + 1": 4,
}


@pytest.mark.parametrize(("source", "value"), VALUES.items(), ids=range(len(VALUES)))
def test_an_expression_has_its_value(source, value):
    assert repr(ENV.compile(source)(new_state())) == repr(value)


@pytest.mark.parametrize(
    ("source", "column", "reason"),
    [
        ("stats.sanety > 1", 7, "unknown stat 'sanety' (did you mean 'sanity'?)"),
        ("stats['sanety'] > 1", 7, "did you mean 'sanity'"),
        ("'sanety' in stats", 1, "did you mean 'sanity'"),
        ("sanity > 1", 1, "did you mean 'stats.sanity'"),
        ("dya > 1", 1, "did you mean 'day'"),
        ("flags.a == True", 12, "did you mean 'true'"),
        ("state.day > 1", 1, "unknown name 'state'"),
        ("players.all(p, p.alve)", 18, "did you mean 'alive'"),
        ("time == 'nigth'", 9, "did you mean 'night'"),
        ("global.team in ['good', 'evl']", 25, "unknown Team 'evl' (did you mean 'evil'?)"),
        ("events.exists(e, e.type == 'dide')", 28, "did you mean 'died'"),
        ("holds(day > 1 ? 'key' : 'lantrn')", 25, "unknown item 'lantrn' (did you mean 'lantern'?)"),
        ("hold('key')", 1, "did you mean 'holds'"),
        ("marked(global)", 1, "written as x.marked(...)"),
        ("at_seat()", 1, "takes 1 argument, not 0"),
        ("at_seat(name).alive", 9, "expected int, but name is string"),
        ("events[0].marked()", 8, "expected Player"),
        ("hand.held[0] == 'a'", 14, "cannot compare int with string"),
        ("day == null", 5, "cannot compare int with null"),
        ("'day ' + day == name", 8, "string(...)"),
        ("1 < day < 5", 9, "write a < b && b < c"),
        ("players.length > 1", 9, "size(...)"),
        ("players.contains(global)", 9, "item in items"),
        ("items.key", 7, "expected bool, but items.key is int"),
        ("day > 1 and flags.a", 9, "write && for 'and'"),
        ("not flags.a", 5, "write ! for 'not'"),
        ("day = 1", 5, "write == to compare"),
        ("name == “Ada”", 9, "straight quotes"),
        ("name == 'Ada", 9, "never closed"),
        ("name == 'a\\q'", 11, "unknown escape"),
        ("(day > 1", 9, "expected ')', found the end"),
        ("", 1, "expected a value"),
        ("day < 9223372036854775808", 7, "64 bits"),
        ("name.matches('(a+)+$')", 6, "regular expressions are not supported"),
    ],
)
def test_a_mistake_is_found_with_its_column_before_anything_runs(source, column, reason):
    with pytest.raises(CompileError) as caught:
        ENV.compile(source, bool)
    assert reason in caught.value.reason
    assert (caught.value.column, caught.value.source) == (column, source)


@pytest.mark.parametrize(
    ("source", "expect", "reason"),
    [
        ("global.master.seat", int, "global.master is null"),
        ("limit", int, "limit is null"),
        ("players[-1].seat", int, "a list of 3 has no item -1"),
        ("stats[name]", float, "no key 'Ada'"),
        ("stats.hp", int, "stats.hp is 2.5, not a whole number"),
        ("stats.hp / 0", float, "division by zero"),
        ("1.0 / 0.0", float, "not a finite number"),
        ("stats.sanity * 9223372036854775807", float, "overflow"),
        ("int('1_0')", int, "not a whole number"),
        ("events[0].votes", int, "events[0] is a Died, which has no 'votes'"),
        ("extra.n", bool, "extra.n is int, not bool"),
        ("extra.list", list[int], "an item of extra.list is string"),
        ("name", Literal["day", "night"], "unknown value 'Ada'"),
        ("at_seat(9)", Player, "nobody sits at 9"),
        ("limit > 1 && day == 3", bool, "limit is null"),
        ("min(hand.held.filter(n, n > 9))", int, "empty list"),
    ],
)
def test_an_expression_without_a_value_says_why(source, expect, reason):
    expression = ENV.compile(source, expect)
    with pytest.raises(EvaluationError) as caught:
        expression(new_state())
    assert reason in caught.value.reason
    assert caught.value.source == source


def test_a_derived_environment_leaves_its_parent_alone():
    before = object_of("the state before", sanity=At("stats", record({"sanity": int})), day=int)
    derived = ENV.with_roots({"candidate": Player, "original": before})
    state = new_state()
    assert (
        derived.compile("candidate.seat + original.sanity.sanity + original.day")(state, Player(2), state)
        == 20
    )
    with pytest.raises(CompileError, match="unknown name 'candidate'"):
        ENV.compile("candidate")


def test_an_expression_tells_what_it_reads():
    env = ENV.with_roots({"original": State, "unused": int})
    expression = env.compile(
        "flags.a && 'b' in flags && has(flags.c) && flags[name] && original.flags['d'] && holds('key')"
        " && players.all(flags, flags.alive)"
    )
    assert expression.keys("flags") == {"a", "b", "c"}
    assert expression.keys("original", "flags") == {"d"}
    assert expression.keys("holds()") == {"key"}
    assert expression.roots == {"state", "original"}
    assert ("flags",) in expression.reads
    assert env.compile("flags.a").reads == {("flags", "a")}


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("day == 3", []),
        ("stats.sanity >= 20", ["stats.sanity >= 20, but it is 15"]),
        (
            "flags.open && day > 0 && (time == 'day' && true)",
            ["flags.open, but it is false", "time == 'day', but it is 'night'"],
        ),
        ("!flags.ritual_day_3", ["!flags.ritual_day_3, but flags.ritual_day_3 is true"]),
        ("(day + 1) * 2 > 9", ["(day + 1) * 2 > 9, but it is 8"]),
        ("day > 5 || items.key > day", ["day > 5 || items.key > day, but day is 3 and items.key is 1"]),
        ("7 in hand.held", ["7 in hand.held, but hand.held is [5, 6]"]),
        ("limit != null && limit > 1", ["limit != null, but it is null"]),
        ("false", ["false"]),
    ],
)
def test_a_failed_condition_explains_itself(source, said):
    assert [str(unmet) for unmet in ENV.compile(source, bool).explain(new_state())] == said


def test_an_explanation_comes_in_parts_to_word_in_another_language():
    (unmet,) = ENV.compile("stats.sanity >= 20", bool).explain(new_state())
    assert (unmet.condition, unmet.values, unmet.plain) == (
        "stats.sanity >= 20",
        {"stats.sanity": "15"},
        True,
    )


def test_dataclasses_named_tuples_typed_dicts_and_any_script_can_be_read():
    class Point(NamedTuple):
        x: int

    class Purse(TypedDict):
        金币: int

    @dataclass
    class Hero:
        at: Point
        purse: Purse

    env = Environment({"英雄": Hero})
    assert env.compile("英雄.at.x + 英雄.purse.金币", int)(Hero(Point(1), {"金币": 2})) == 3
