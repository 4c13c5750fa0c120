"""Bots in a researcher's own file, with the mistakes that are made in them."""

import csv
import json
import random
import sys

import pytest

from rulewright import Game
from rulewright.bots import Environment, Plan, PolicyBot, SoloEnvironment, results, seat_bot, tournament
from rulewright.frontend import UsageError
from tests.commands import rulewright

GAME = """
from rulewright import Move, Outcome, Pick, Rules, Struct, everything_public

class Heap(Struct):
    sticks: list[int]
    turn: int = 0

class Take(Move):
    count: int

rules = Rules(
    "heap", state=Heap, seats=2, setup=lambda ctx: Heap([1] * 10), to_act=lambda heap: [heap.turn],
    view=everything_public,
)

@rules.move(Take, inputs={"count": lambda heap, seat: Pick(range(1, min(len(heap.sticks), 3) + 1))})
def take(heap, move, ctx):
    del heap.sticks[: move.count]
    heap.turn = 1 - heap.turn
    if not heap.sticks:
        ctx.end(Outcome(winners=(ctx.seat,)))
"""
BOTS = """
import functools, json, random, sys, time
import numpy as np
from heap_game import Take

print("loading")
def one(view, choices): return Take(1)
def capped(view, choices, most): return Take(min(most, len(view.sticks)))
def raises(view, choices): return json.loads("{")
def exits(view, choices): sys.exit(3)
def illegal(view, choices): return Take(9)
def unopened(view, choices): return choices[0]
def hangs(view, choices): time.sleep(600)
def lucky(view, choices): return random.choice(choices[: np.random.randint(1, 4)]).move
def talks(view, choices): return print("thinking") or Take(1)
def spoils(view, choices): return view.sticks.clear() or Take(1)
def blind(choices): pass
async def waits(view, choices): pass

class Capped:
    def __init__(self, most, seed): self.most, self.chance = most, np.random.default_rng(seed)
    def choose(self, view, choices): return capped(view, choices, self.most)

class Blind:
    def choose(self, choices): pass

class Unloaded(Blind):
    def __init__(self): open("weights.pt", "rb")

def make(seed, most=1): return Capped(most, seed)
ready = functools.partial(Capped, 1)
"""


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    (tmp_path / "heap_game.py").write_text(GAME, encoding="utf-8")
    (tmp_path / "mine.py").write_text(BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def plan(*names, **settings):
    return Plan(game="heap_game.py", bots=tuple(f"mine.py:{name}" for name in names), **settings)


def test_a_bot_may_import_its_moves_from_the_games_file():
    assert [(each.error, each.moves) for each in results(plan("one", "one"), 1)] == [("", 10)]


@pytest.mark.parametrize(
    ("name", "moves"),
    [("capped(most=2)", 5), ("Capped(most=3)", 4), ("make", 10), ("make(most=2)", 5), ("ready", 10)],
)
def test_a_bot_is_given_the_arguments_in_its_name(name, moves):
    assert [(each.error, each.moves) for each in results(plan(name, name), 1)] == [("", moves)]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Capped", "missing a required argument: 'most'"),
        ("Capped(3)", "give each argument a name"),
        ("capped(most=len('a'))", "a plain value"),
        ("capped(mots=3)", "do not fit capped(view, choices, most)"),
        ("blind", "this takes (choices)"),
        ("Blind", "this takes (choices)"),
        ("waits", "is async"),
        ("Unloaded", "FileNotFoundError"),
    ],
)
def test_a_bot_that_cannot_play_is_refused_by_name_before_any_game(name, words):
    ran = rulewright("tournament", "heap_game.py", "--bot", f"mine.py:{name}", "--bot", "random")
    assert (ran.code > 0, ran.out) == (True, "")
    assert f"mine.py:{name}" in ran.err
    assert words in ran.err


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("raises", "mine.py:9: JSONDecodeError"),
        ("exits", "mine.py:10: SystemExit: 3"),
        ("illegal", "Take(count=9)"),
        ("unopened", "chose a Choice"),
        pytest.param(
            "hangs", "took more than 0.5 s", marks=pytest.mark.skipif(sys.platform == "win32", reason="POSIX")
        ),
    ],
)
def test_a_bot_that_fails_loses_the_game(name, words):
    standings = tournament(plan(name, "one", move_seconds=0.5), 2)
    assert [(each.bot, each.points, each.forfeits) for each in standings.ratings] == [
        ("mine.py:one", 1, 0),
        (f"mine.py:{name}", 0, 2),
    ]
    assert f"the bot mine.py:{name}, " in standings.errors[0]
    assert words in standings.errors[0]


def test_no_bot_loses_for_a_crash_of_the_rules(tmp_path):
    (tmp_path / "heap_game.py").write_text(GAME.replace("1 - heap.turn", "1 // 0"), encoding="utf-8")
    standings = tournament(plan("one", "talks"), 2)
    assert standings.crashed == 2
    assert [(each.games, each.forfeits) for each in standings.ratings] == [(0, 0), (0, 0)]


def test_a_bot_cannot_change_the_game_through_its_view():
    assert [(each.error, each.moves) for each in results(plan("spoils", "one"), 1)] == [("", 10)]


def test_a_bot_that_draws_from_the_global_generators_repeats_its_moves():
    before = random.getstate()
    assert [*results(plan("lucky", "lucky"), 20)] == [*results(plan("lucky", "lucky"), 20)]
    assert random.getstate() == before


@pytest.mark.parametrize("command", ["tournament", "simulate"])
def test_what_a_bot_prints_stays_out_of_the_report(command, tmp_path):
    bots = ("--bot", "mine.py:talks", "--bot", "random")
    ran = rulewright(command, "heap_game.py", *bots, "--games", 4, "--jobs", 1, "--json", "--csv", "a.csv")
    assert (json.loads(ran.out)["games"], "thinking" in ran.err) == (4, True)
    rows = csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines())
    assert [row["seat_0"] for row in rows] == ["mine.py:talks", "random"] * 2


@pytest.mark.parametrize("game", ["heap_game.py", "duel"])
def test_a_policy_bot_is_shown_what_the_policy_was_trained_on_and_makes_the_same_moves(game):
    env, shown = Environment(game), []

    def policy(seen):
        shown.append({name: each.tolist() for name, each in seen.items()})
        return seen["action_mask"].nonzero()[0][-1]

    env.reset(seed=1)
    bot = PolicyBot(SoloEnvironment(game), policy)
    for _ in range(20):
        if env.game.over:
            break
        seat, copy = int(env.agent_selection[-1]), env.game.fork()
        move, as_bot = seat_bot(env.game, seat, bot)(), [*shown]
        shown.clear()
        for _ in as_bot:
            env.step(policy(env.last()[0]))
        assert shown == as_bot
        assert copy.check(move, seat)
        shown.clear()


def test_a_policy_plays_only_the_game_of_its_environment():
    with pytest.raises(UsageError, match="is of duel, so it cannot play heap"):
        seat_bot(Game(Environment("heap_game.py").rules), 0, PolicyBot(Environment("duel"), min))
