"""Plans, and runs of many games from Python."""

import pytest
from msgspec.structs import replace

from examples.tictactoe import tictactoe
from rulewright import Move, Outcome, Pick, Question, Rules, Struct, everything_public
from rulewright.bots import Plan, RandomBot, results, seating, simulate
from rulewright.duel import starter
from rulewright.frontend import Playable, Screen, UsageError
from rulewright.testing import check_rules, playtest
from tests.commands import EXAMPLES


class Race(Struct):
    goal: int = 3
    at: int = 0


class Step(Move): ...


def race(rule):
    rules = Rules("race", state=Race, options=Race, setup=lambda ctx: ctx.options, view=everything_public)
    rules.move(Step)(rule)
    return rules


def step(state, move, ctx):
    state.at += 1
    if state.at == state.goal:
        ctx.end(Outcome((0,)))


def named(seat_name):
    screen = type("Named", (Screen,), {"seat": lambda self, seat: seat_name(self.game, seat)})
    return Playable(rules=tictactoe, screen=screen)


def test_a_report_names_seats_as_the_screen_does():
    playable = named(lambda game, seat: ("Crosses", "Noughts")[seat])
    report = simulate(Plan(game=playable), 30)
    assert [share.name for share in report.seats] == ["Crosses", "Noughts"]
    assert "Three in a row. (Noughts wins)" in [share.name for share in report.endings]
    assert "Three in a row. (Noughts wins)" in [each.name for each in playtest(playable, moves=300).endings]


def test_seats_whose_names_change_with_the_seed_are_numbered():
    playable = named(lambda game, seat: ("Hero", "Villain")[(seat + int(game.seed)) % 2])
    assert [share.name for share in simulate(Plan(game=playable), 2).seats] == ["seat 0", "seat 1"]


def test_options_reach_rules_that_are_given_as_an_object():
    assert simulate(Plan(game=race(step), options={"goal": 7}), 1).lengths.most == 7


def test_a_game_given_by_name_takes_the_commands_options_everywhere():
    plan = Plan(game="clocktower", options={"players": 7})
    assert plan.playable.options == Plan(game="clocktower", options={"players": "7"}).playable.options
    with pytest.raises(UsageError, match="did you mean 'grove'"):
        check_rules("duel", options={"deck": "grov"})


def test_a_file_edited_between_runs_is_read_again(tmp_path):
    deck = tmp_path / "deck.yaml"
    for name, card in (("frost", "Paimon"), ("grove", "Quick Knit")):
        written = starter.pool.decks[name]
        deck.write_text(f"characters: {[*written.characters]}\ncards: {[*written.cards]}")
        report = simulate(Plan(game="duel", options={"deck": deck, "opponent": deck}, most_moves=1), 1)
        assert card in [use.id for use in report.content["cards"]]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"bots": ("serch",)}, "did you mean 'search'"),
        ({"bots": "search"}, "a tuple of names"),
        ({"bots": ("random",) * 3}, "3 bots do not fit"),
        ({"seats": 5}, "5 seats do not fit"),
    ],
)
def test_a_bad_plan_is_refused_before_any_game(settings, words):
    with pytest.raises(UsageError, match=words):
        simulate(Plan(game=tictactoe, **settings), 1)


def ask_until_six(state, move, ctx):
    while (face := ctx.ask(0, Question("face", Pick(range(1, 7))))) != 6:
        state.at += 1 // (face - 1)
    ctx.end(Outcome((0,)))


@pytest.mark.parametrize(
    ("game", "games", "most"),
    [
        ("duel", 2, 10_000),
        ("clocktower", 2, 300),
        (str(EXAMPLES / "bluff.py"), 5, 10_000),
        (race(ask_until_six), 30, 4),
    ],
    ids=["duel", "clocktower", "bluff", "crashes and endless questions"],
)
def test_answering_on_the_spot_changes_no_result(game, games, most, monkeypatch):
    def played():
        # A move that crashes after an answer has used its content only if it had to wait for that answer.
        found = results(Plan(game=game, most_moves=most), games)
        return [replace(each, used={}, unused=[]) if each.error else each for each in found]

    on_the_spot = played()
    monkeypatch.setitem(seating.BOTS, "random", type("Asked", (RandomBot,), {}))
    assert on_the_spot == played()
