import io

import pytest

from examples.bluff import bluff
from rulewright import Game, Move, Rules, Struct
from rulewright.cli.terminal import Terminal
from rulewright.frontend import Sitting


class Keyboard(io.StringIO):
    def isatty(self):
        return True


class Jar(Struct):
    sweets: int = 1


class Eat(Move): ...


def test_a_person_can_undo_out_of_a_position_that_the_rules_fail_to_show(monkeypatch, capsys):
    rules = Rules("jar", state=Jar, setup=lambda ctx: Jar())
    rules.move(Eat)(lambda jar, move, ctx: setattr(jar, "sweets", 0))
    rules.require(Eat)(lambda jar, move: 1 / jar.sweets)
    game = Game(rules)
    monkeypatch.delenv("RULEWRIGHT_TRACEBACK", raising=False)
    monkeypatch.setattr("sys.stdin", Keyboard("eat\neat\nundo\n"))
    Terminal().run(Sitting(game))
    assert capsys.readouterr().out.count("ZeroDivisionError") == 2
    assert game.state.sweets == 1


def test_the_next_seat_cannot_call_up_the_lines_that_the_last_one_typed(monkeypatch):
    readline = pytest.importorskip("readline")
    readline.add_history("lay ace jack")
    monkeypatch.setattr("sys.stdin", Keyboard("\n1\n\n\n"))
    Terminal().run(Sitting(Game(bluff, seed=1)))
    assert readline.get_current_history_length() == 0


def test_no_hand_is_shown_until_the_first_seat_is_ready(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", Keyboard(""))
    Terminal().run(Sitting(Game(bluff, seed=1)))
    assert capsys.readouterr().out == "Seat 0: press Enter when ready.\n> "


@pytest.mark.parametrize("typed", ["undo\n1\n", " Quit\n\n\n"])
@pytest.mark.parametrize("before", ["", "\n1\n", "\n1\n\n"])
def test_nothing_but_enter_shows_the_next_seats_hand(monkeypatch, capsys, before, typed):
    def shown(keys):
        monkeypatch.setattr("sys.stdin", Keyboard(keys))
        Terminal().run(Sitting(Game(bluff, seed=1)))
        return capsys.readouterr().out

    waiting = shown(before)
    again = waiting.splitlines()[-2].rpartition("> ")[2].removeprefix("\x1b[H\x1b[2J\x1b[3J")
    assert "Enter" in again
    assert shown(before + typed) == waiting + f"{again}\n> " * (0 if "Quit" in typed else 2)


def test_a_closed_input_is_the_end_of_the_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    Terminal().run(Sitting(Game(bluff, seed=1)))
    assert "Seat 0" in capsys.readouterr().out
