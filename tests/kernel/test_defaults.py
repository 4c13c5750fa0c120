"""What an input or a form comes to when nobody chooses."""

from rulewright import Answer, Game, Move, Number, Pick, Question, Rules, Series, Struct


class Empty(Struct): ...


class Ask(Move): ...


def test_a_series_with_a_step_that_allows_nothing_has_no_default():
    steps = [lambda: Pick([]), lambda first: Number(0, first + 1), lambda first, second: None]
    assert Series(lambda chosen: steps[len(chosen)](*chosen)).default() is None


def test_a_form_starts_with_what_a_series_suggests():
    pair = Series(lambda chosen: Number(1, 9) if len(chosen) < 2 else None, suggested=(4, 7))
    rules = Rules("pair", state=Empty, setup=lambda ctx: Empty())
    rules.move(Ask)(lambda state, move, ctx: ctx.ask(0, Question("pair", pair)))
    game = Game(rules)
    game.play(Ask())
    assert game.form(Answer).default() == Answer(pair.default()) == Answer((4, 7))
    assert game.form(Answer).fill(5).default() == Answer((5, 1))
