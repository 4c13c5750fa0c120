"""What forms, findings and past questions offer to the screens and bots that use them."""

import dataclasses

import pytest

from rulewright import (
    REFEREE,
    Answer,
    DefinitionError,
    Drop,
    Game,
    Move,
    Number,
    Pick,
    Picks,
    Question,
    Refused,
    Replace,
    Rules,
    Series,
    Settle,
    Struct,
    Text,
    explain,
    refusal,
    unknown,
)
from tests.kernel.games import Auction, Earned, new_game


class Shelf(Struct):
    jars: int = 3


class Take(Move):
    jar: int
    times: int


def shelf(**settings):
    rules = Rules("shelf", state=Shelf, setup=lambda ctx: Shelf())
    inputs = {"jar": lambda state, seat: Pick(range(state.jars)), "times": Number(1, 2, suggested=2)}

    @rules.move(Take, inputs=inputs, **settings)
    def take(state, move, ctx):
        state.jars -= ctx.judge("broken", lambda: move.times if state.jars > 2 else 0)

    rules.require(Take)(lambda state, move: move.jar < 9 or refusal("far", "Jar {n} is far.", n=move.jar))
    return Game(rules)


@pytest.mark.parametrize(
    ("input", "default"),
    [
        (Pick("abc"), "a"),
        (Pick("abc", suggested="c"), "c"),
        (Pick([]), None),
        (Picks("abc", 2, 3), ("a", "b")),
        (Picks("a", 2), None),
        (Number(5, 10**9), 5),
        (Text(), ""),
        (
            Series(lambda so_far: None if len(so_far) == 2 else Number(1, 9, suggested=len(so_far) + 4)),
            (4, 5),
        ),
    ],
)
def test_an_input_defaults_to_its_suggestion_or_its_first_value(input, default):
    assert input.default() == default


def test_a_form_gives_its_default_move_and_all_its_moves():
    game = shelf()
    form = game.form(Take)
    assert form.default() == Take(0, 2)
    assert list(form.moves()) == game.legal()
    assert list(form.fill(2).moves()) == [Take(2, 1), Take(2, 2)]


def test_a_move_can_ask_to_be_a_form_however_few_its_combinations():
    assert len(shelf().choices()) == 6
    [choice] = shelf(as_form=True).choices()
    assert choice.form.kind is Take
    emptied = shelf(as_form=True)
    emptied.edit(lambda state: setattr(state, "jars", 0))
    assert emptied.choices() == []


def test_advisory_inputs_offer_values_and_leave_refusing_to_the_requirements():
    game = shelf(by="referee", advisory=True)
    assert Take(7, 1) not in game.legal(REFEREE)
    assert game.check(Take(7, 1)) and game.form(Take).fill(7).fill(1).verdict
    assert game.check(Take(9, 1)).code == "far"
    assert shelf(by="referee").check(Take(7, 1)).code == "input"
    with pytest.raises(DefinitionError, match="only the inputs of the referee"):
        shelf(advisory=True)


def amended():
    game = shelf()
    for move in (Take(0, 1), Take(1, 1), Take(0, 1)):
        game.play(move)
    game.amend(Replace(1, Take(0, 2))).commit()
    return game


def test_a_finding_keeps_its_reason_in_the_form_that_can_be_translated():
    [finding] = amended().audit().findings
    assert finding.reason == "1 is not one of the choices."
    assert finding.verdict.template == "{value} is not one of the choices."


def test_findings_are_kept_or_accepted():
    game = amended()
    game.amend(*Settle.keeping(game.audit().findings)).commit()
    assert game.audit().clean and game.moves == 3

    game = amended()
    assert Settle.accepting(game.audit().findings) == [Drop(2)]
    game.amend(Drop(1)).commit()
    corrections = Settle.accepting(game.audit().findings)
    assert [each.rejudge for each in corrections] == [["broken"], ["broken"]]
    assert game.amend(corrections[0]).after.state.jars == 2


def test_settlements_of_one_move_add_up_but_other_corrections_do_not():
    game = amended()
    amendment = game.amend(Settle(2, keep=["input"]), Settle(2, rulings={"broken": 1}))
    assert amendment.after.state.jars == 0
    assert "illegal" not in {each.kind for each in amendment.findings if each.number == 2}
    with pytest.raises(Refused, match="corrected twice"):
        game.amend(Settle(2), Drop(2))


def test_each_answer_comes_with_its_question_and_its_place_among_the_events():
    game = new_game()
    game.play(Auction())
    game.play(Answer([2]), 1)
    assert [(each.seat, each.answer) for each in game.answers(1)] == [(1, Answer((2,)))]
    assert list(game.answers(1, 0)) == []
    game.play(Answer([1]), 0)
    [mine] = Game.load(game.rules, game.export()).answers(1, 0)
    assert (mine.answer, mine.position.questions[0].name, mine.after) == (Answer((1,)), "bid", 1)
    assert [type(fact.event) for fact in next(game.history(0, start=1)).facts] == [Earned, Earned]


def test_an_answer_that_leads_to_another_question_is_given_in_order():
    rules = Rules("shelf", state=Shelf, setup=lambda ctx: Shelf())

    @rules.move(Auction)
    def count(state, move, ctx):
        for _ in range(2):
            state.jars += ctx.ask(0, Question("more", Number(1, 9)))

    game = Game(rules)
    for move in (Auction(), Answer(4), Answer(5)):
        game.play(move)
    assert [(each.position.state.jars, each.answer.value) for each in game.answers(1)] == [(3, 4), (7, 5)]


def test_slots_are_kept_apart_from_the_other_snapshots():
    game = shelf()
    game.snapshots.slots.take("mine")
    game.play(Take(0, 1))
    game.snapshots.take("mine")
    game.snapshots.take()
    assert [(each.name, each.moves) for each in game.snapshots.slots] == [("mine", 0)]
    assert [(each.name, each.moves) for each in game.snapshots] == [("mine", 1), (None, 1)]
    game.snapshots.clear(named=True)
    game = Game.load(game.rules, game.export())
    game.snapshots.slots.restore("mine")
    assert game.state.jars == 3 and not len(game.snapshots)
    assert game.snapshots.slots.delete("mine") and "mine" not in game.snapshots.slots


def test_an_unknown_name_gets_the_closest_or_a_short_list():
    assert unknown("stat", "sanety", ["sanity", "luck"]) == "unknown stat 'sanety' (did you mean 'sanity'?)"
    assert unknown("stat", "x", ["sanity", "luck"]) == "unknown stat 'x' (known: luck, sanity)"
    assert len(unknown("stat", "x" * 10**6, range(100))) < 250


def test_equal_options_of_a_pick_count_once():
    assert Pick(["waltz", "duel", "waltz"]).options == ["waltz", "duel"]
    assert [type(each) for each in Pick([1, True, 1]).options] == [int, bool]
    assert Pick([[1], [2]]).accept([2]) == [2]


@pytest.mark.parametrize("ask", [Game.legal, Game.choices, lambda game: game.play(Take(0, 1))])
def test_options_that_are_not_wrapped_in_an_input_are_named(ask):
    rules = Rules("shelf", state=Shelf, setup=lambda ctx: Shelf())
    rules.move(Take, inputs={"jar": lambda state, seat: [0, 1], "times": Number(1, 2)})(print)
    with pytest.raises(DefinitionError, match=r"the input for 'jar' is \[0, 1\], not an Input; wrap"):
        ask(Game(rules))


def test_an_error_inside_the_standard_library_is_placed_at_the_authors_line():
    with pytest.raises(TypeError) as raised:
        dataclasses.replace(3)
    assert explain(raised.value).startswith(f"{__file__}:")
