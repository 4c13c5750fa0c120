"""The checks find a `resample` that keeps a secret, pass one that does not, and say when they cannot look."""

from typing import Annotated

import pytest

from rulewright import (
    UNSEEN,
    Coverage,
    DefinitionError,
    Extension,
    Game,
    Hidden,
    Move,
    Outcome,
    Pick,
    Public,
    Question,
    Rules,
    RulewrightError,
    Struct,
    everything_public,
)
from rulewright.testing import CheckFailed, CheckSkipped, check_rules, playtest
from tests.commands import rulewright

HERE_ONLY = ["other-process"]


class Table(Struct):
    hands: list[list[int]]
    stock: list[int]
    bets: list[int]
    turn: int = 0
    moves_made: int = 0
    asking: bool = False


class Bet(Move):
    amount: int


class Draw(Move): ...


class Ask(Move): ...


def deal(ctx):
    deck = ctx.random.sample(range(16), 16)
    return Table([sorted(deck[:3]), sorted(deck[3:6])], deck[6:], [0, 0])


def own_view(table, seat):
    own = None if seat is None else [table.hands[seat], table.bets[seat]]
    return {"own": own, "held": [len(hand) for hand in table.hands]}


def redeal(table, seat, chance, *, order=sorted, kept_in_hand=0, kept_in_stock=0, bets=True):
    hand, stock = table.hands[1 - seat], table.stock
    unseen = order(hand[kept_in_hand:] + stock[kept_in_stock:])
    chance.shuffle(unseen)
    hand[kept_in_hand:] = [unseen.pop() for _ in hand[kept_in_hand:]]
    hand.sort()
    stock[kept_in_stock:] = unseen
    if bets:
        table.bets[1 - seat] = chance.randint(0, 3)


def cards(resample=redeal, view=own_view, setup=deal):
    """Each seat has a hand and a secret bet. `moves_made` is in no view, and is no secret."""
    rules = Rules(
        "cards", state=Table, seats=2, setup=setup, to_act=lambda t: [t.turn], view=view, resample=resample
    )

    @rules.move(Bet, inputs={"amount": Pick(range(4))})
    def bet(table, move, ctx):
        table.bets[ctx.seat], table.turn = move.amount, 1 - ctx.seat
        table.moves_made += 1

    @rules.move(Draw)
    def draw(table, move, ctx):
        table.hands[ctx.seat] = sorted([*table.hands[ctx.seat], table.stock.pop()])
        table.turn = 1 - ctx.seat
        table.moves_made += 1
        if len(table.stock) < 4:
            ctx.end(Outcome())

    @rules.move(Ask)
    def ask(table, move, ctx):
        table.asking = True
        ctx.ask(1 - ctx.seat, Question("ready", Pick(["yes"])))
        table.asking = False

    return rules


def redealing(**how):
    return lambda table, seat, chance: redeal(table, seat, chance, **how)


def only_reorders(table, seat, chance):
    chance.shuffle(table.stock)
    chance.shuffle(table.hands[1 - seat])
    table.bets[1 - seat] = 0


def problem(rules, folder):
    with pytest.raises(CheckFailed) as caught:
        check_rules(rules, keep=folder, skip=HERE_ONLY)
    return caught.value.problem


@pytest.mark.parametrize("resample", [redeal, redealing(order=list)], ids=["sorted first", "only shuffled"])
def test_a_resample_that_replaces_every_secret_passes(resample):
    check_rules(cards(resample), games=2, moves=20, skip=HERE_ONLY)


KEEPERS = {
    "everything": (lambda table, seat, chance: None, "state."),
    "the bet": (redealing(bets=False), "state.bets["),
    "one card of the hand": (redealing(kept_in_hand=1), "state.hands["),
    "the bottom card": (redealing(kept_in_stock=1), "state.stock[0]"),
    "which cards are where": (only_reorders, " holds "),
    "one seat's secrets": (lambda table, seat, chance: seat and redeal(table, seat, chance), "seat 0"),
    "secrets late in the game": (
        lambda t, seat, chance: len(t.stock) > 6 and redeal(t, seat, chance),
        "state.",
    ),
    "the truth, mostly": (lambda t, seat, chance: chance.happens(0.3) and redeal(t, seat, chance), "state."),
}


@pytest.mark.parametrize("kept", KEEPERS)
def test_a_resample_that_keeps_a_secret_fails(kept, tmp_path):
    resample, named = KEEPERS[kept]
    found = problem(cards(resample), tmp_path)
    assert "leaves a secret in place" in found and named in found


def test_a_die_that_cannot_fall_otherwise_is_no_secret():
    def loaded(ctx):
        table = deal(ctx)
        table.moves_made = ctx.random.choice([0, 5], weights=[1, 0])
        return table

    check_rules(cards(setup=loaded), games=1, moves=5, skip=HERE_ONLY)


def test_a_view_that_tells_a_secret_only_during_a_question_is_a_leak(tmp_path):
    rules = cards(view=lambda table, seat: [own_view(table, seat), table.stock if table.asking else None])
    assert "a leak" in problem(rules, tmp_path)


class Lists(Struct):
    decks: Annotated[list[list[int]], Hidden(owner=True)]
    target: int = 3


class Duel(Struct):
    piles: list[list[int]]
    target: int
    turn: int = 0


def duels(guess_pile, options=Lists):
    """Each seat brings a deck list. No view has the target, nor a seat's own list, which it knows."""

    def setup(ctx):
        return Duel([ctx.random.sample(deck, len(deck)) for deck in ctx.options.decks], ctx.options.target)

    def resample(duel, seat, chance):
        own, other = duel.piles[seat], duel.piles[1 - seat]
        own[:] = chance.sample(sorted(own), len(own))
        other[:] = guess_pile(other, chance)

    def view(duel, seat):
        return [len(pile) for pile in duel.piles]

    rules = Rules("duels", state=Duel, seats=2, setup=setup, options=options, view=view, resample=resample)
    rules.move(Draw)(lambda duel, move, ctx: None)
    return rules


def shuffled(pile, chance):
    return chance.sample(sorted(pile), len(pile))


def made_up(pile, chance):
    return chance.choices(range(9), len(pile))


DECKS = {"decks": [[1, 2, 3, 4], [5, 6, 7, 8]]}


def test_a_resample_that_keeps_a_hidden_deck_list_fails(tmp_path):
    with pytest.raises(CheckFailed, match=r"leaves a secret in place.*piles"):
        check_rules(duels(shuffled), options=DECKS, moves=4, keep=tmp_path, skip=HERE_ONLY)


def test_a_guess_may_keep_the_seats_own_list_and_any_option_that_is_not_hidden():
    class OpenLists(Struct):
        decks: list[list[int]]
        target: int = 3

    check_rules(duels(made_up), options=DECKS, moves=4, skip=HERE_ONLY)
    check_rules(duels(shuffled, OpenLists), options=DECKS, moves=4, skip=HERE_ONLY)


def test_a_hidden_option_with_no_other_value_to_try_is_not_passed(tmp_path):
    class Ranged(Struct):
        decks: Annotated[list[list[int]], Hidden(owner=True, among=range(9))]
        target: int = 3

    alike = {"decks": [[1, 1], [1, 1]]}
    with pytest.warns(CheckSkipped, match=r"option Lists\.decks.*among="):
        check_rules(duels(made_up), options=alike, moves=4, skip=HERE_ONLY)
    with pytest.raises(CheckFailed, match="leaves a secret in place"):
        check_rules(duels(shuffled, Ranged), options=alike, moves=4, keep=tmp_path, skip=HERE_ONLY)


def test_only_the_setup_reads_a_hidden_option():
    rules, read = duels(made_up), []
    rules.move(Ask)(lambda duel, move, ctx: read.append(ctx.options))
    game = Game(rules, options=DECKS)
    game.play(Ask(), 0)
    assert sorted(game.state.piles[1]) == [5, 6, 7, 8]
    assert read == [Lists([[UNSEEN] * 4] * 2, 3)]


def test_options_with_a_hidden_part_must_be_a_struct():
    with pytest.raises(DefinitionError, match="must be a Struct"):
        duels(made_up, dict[str, Annotated[int, Hidden()]])


class Count(Struct):
    number: int = 7


def counting(view, resample=None):
    rules = Rules("count", state=Count, seats=2, setup=lambda ctx: Count(), view=view, resample=resample)
    rules.move(Draw)(lambda state, move, ctx: None)
    return rules


def test_a_resample_that_does_nothing_passes_only_if_nothing_is_private():
    def nothing(state, seat, chance): ...

    check_rules(counting(lambda state, seat: f"{seat} sees {state.number}", nothing), moves=3, skip=HERE_ONLY)
    with pytest.warns(CheckSkipped, match="never changed anything, though only some seats see state.number"):
        check_rules(
            counting(lambda state, seat: seat == 0 and state.number, nothing), moves=3, skip=HERE_ONLY
        )


def test_a_hidden_extension_that_cannot_be_guessed_is_not_passed():
    rules = counting(everything_public)
    rules.extend(Extension("codes", list[int], [1, 2], seen_by=lambda codes, seat: codes[seat or 0]))
    with pytest.warns(CheckSkipped, match="not checked for leaks"):
        check_rules(rules, games=1, moves=3, skip=HERE_ONLY)


unguessable = counting(lambda state, seat: None)


def test_playtest_does_not_pass_unchecked_secrets_unless_told_to_skip_them():
    command = ("playtest", f"{__file__}:unguessable", "--moves", 20)
    ran = rulewright(*command)
    assert ran.code == 1 and "No failures" not in ran.out
    assert "no resample=" in ran.out and "--skip secrets" in ran.out
    ran = rulewright(*command, "--skip", "secrets")
    assert ran.code == 0 and "No failures" in ran.out and "skips the secrets check" in ran.out


def test_a_leak_that_random_play_never_reaches_is_found_on_the_way_to_an_ending(tmp_path):
    class Climb(Struct):
        prize: int
        height: int = 0

    rules = Rules(
        "climb",
        state=Climb,
        setup=lambda ctx: Climb(ctx.random.randint(0, 3)),
        view=lambda state, seat: [state.height, state.prize if state.height == 6 else None],
        resample=lambda state, seat, chance: setattr(state, "prize", chance.randint(0, 3)),
        outcome=lambda state: Outcome((0,)) if state.height == 7 else None,
        coverage=Coverage(
            lambda state: {"rungs": "1234567"}, lambda state, *_: [("rungs", str(state.height))]
        ),
    )

    @rules.move(Bet, inputs={"amount": Pick(range(6))})
    def climb(state, move, ctx):
        state.height = state.height + 1 if move.amount == 3 else 0

    check_rules(rules, skip=HERE_ONLY)
    (failure,) = playtest(rules, moves=4000, keep=tmp_path).failures
    assert "a leak" in failure.message and len(failure.route) == 6


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"games": 0}, "nothing can be checked"),
        ({"moves": 0}, "at least 1"),
        ({"skip": ["secret"]}, "did you mean"),
    ],
)
def test_a_run_that_would_check_nothing_is_refused(settings, words):
    with pytest.raises(RulewrightError, match=words):
        check_rules(unguessable, **settings)


class Lamp(Struct):
    flicks: Public[int] = 0
    lit: bool = False


class Flick(Move): ...


class Read(Move): ...


def test_a_leak_names_the_field_whose_mark_was_forgotten():
    rules = Rules("lamp", state=Lamp, seats=2, setup=lambda ctx: Lamp())
    rules.move(Flick)(lambda lamp, move, ctx: setattr(lamp, "lit", True))
    rules.move(Read)(lambda lamp, move, ctx: None)
    rules.require(Read, reason="It is dark.")(lambda lamp, move: lamp.lit)
    with pytest.raises(CheckFailed, match=r"mark Lamp\.lit as Public"):
        check_rules(rules, skip=HERE_ONLY)
