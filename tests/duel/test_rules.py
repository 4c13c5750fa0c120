"""Rules that the recorded games do not reach, or do not show through the public API."""

from itertools import combinations, combinations_with_replacement

import pytest

from rulewright import Answer, Game, Picks, Refused
from rulewright.duel import (
    FREE,
    Damaged,
    DeclareEnd,
    Fighter,
    Place,
    PlayCard,
    Pool,
    Reason,
    Switch,
    Switched,
    Team,
    Tune,
    UseSkill,
    cost,
)
from rulewright.duel.dice import payment
from rulewright.duel.starter import elements_suffered, frostflake_used, pool, supports_discarded
from rulewright.testing import check_rules
from tests.duel.playing import FOES, hp

FROSTFLAKE, FROSTGNAW, NIGHTRIDER, JEHT, SILVER = 11013, 11032, 14012, 322022, 322023


def names(entities):
    return [pool.name_of(each.id) for each in entities]


def test_the_duel_keeps_the_engines_promises():
    check_rules(pool.rules, games=2, moves=70)


def test_an_arranged_duel_is_saved_and_replayed():
    team = Team(
        ["Kaeya", Fighter("Jean", hp=2)], hand=["Toss-Up", "Jeht"], pile=["Liben"], in_play=["Icicle"]
    )
    game = pool.arrange(team, team, extensions={supports_discarded: [5, 1]})
    loaded = Game.load(pool.rules, game.export())
    assert supports_discarded.get(loaded) == [5, 1]
    assert loaded.replay().state == game.state


def test_a_fifth_summon_is_not_created():
    full = ["Burning Flame", "Cuilein-Anbar", "Dandelion Field", "Reflection"]
    game = pool.arrange(Team(["Fischl"], in_play=full), FOES)
    game.play(UseSkill(NIGHTRIDER))
    assert names(game.state.sides[0].summons) == full


def test_a_summon_is_renewed_even_when_there_are_four():
    game = pool.arrange(Team(["Fischl"], in_play=[("Oz", {"usage": 1}), 115, 117011, 115021]), FOES)
    game.play(UseSkill(NIGHTRIDER))
    assert game.state.sides[0].summons[0].vars == {"usage": 2}


def test_a_seventeenth_die_is_lost():
    game = pool.arrange(Team(["Ganyu"], dice=["geo"] * 16, hand=["Elemental Resonance: Woven Ice"]), FOES)
    game.play(PlayCard(331101))
    assert game.state.sides[0].dice == ["geo"] * 16


def test_both_sides_falling_at_once_is_a_draw():
    grim = Pool("grim", pool)
    blast = grim.event(1, "Blast", FREE, "")(
        lambda it: it.damage("piercing", 9, it.me.living + it.foe.living)
    )
    game = grim.arrange(Team([Fighter("Ganyu", hp=1)], hand=[blast]), Team([Fighter("Jean", hp=9)]))
    game.play(PlayCard(blast.id))
    assert (game.outcome.winners, game.state.phase) == ((), "over")


def test_a_reaction_by_the_side_that_did_not_use_the_skill_inspires_chang():
    attacker = Team([Fighter("Kaeya", aura=["pyro"])], in_play=["Chang the Ninth"])
    for waiting, inspiration in (([], 0), (["Icicle"], 1)):
        game = pool.arrange(attacker, Team([Fighter("Jean", hp=1), "Collei"], in_play=waiting))
        game.play(UseSkill(FROSTGNAW))
        game.play(Answer(1), seat=1)
        assert game.state.sides[0].supports[0].vars == {"inspiration": inspiration}


def test_both_seats_replace_their_fallen_at_once_and_unseen():
    grim = Pool("grim", pool)
    blast = grim.event(1, "Blast", FREE, "")(
        lambda it: it.damage("piercing", 12, [it.me.active, it.foe.active])
    )
    game = grim.arrange(Team(["Ganyu", "Kaeya", "Mona"], hand=[blast]), FOES)
    game.play(PlayCard(blast.id))
    before = game.view(0)
    assert game.play(Answer(2), seat=1) == []
    assert game.view(0) == before
    assert game.play(Answer(1), seat=0) == [Switched(0, 1, 0), Switched(1, 2, 0)]


def test_the_game_is_drawn_after_round_fourteen():
    game = pool.arrange(Team(["Ganyu"]), Team(["Jean"], ended=True), round=14)
    game.play(DeclareEnd())
    assert game.over
    assert game.outcome.winners == ()


def test_a_mulligan_passes_over_copies_of_the_returned_cards():
    game = pool.start("frost", "grove", seed=1)
    returned = game.state.sides[0].hand
    game.play(Answer([0, 1, 2, 3, 4]), 0)
    game.play(Answer([]), 1)
    side = game.state.sides[0]
    assert not set(side.hand) & set(returned)
    assert sorted(side.hand + side.pile) == sorted(pool.decks["frost"].cards)


def test_a_hit_says_why_it_did_its_damage():
    attacker = Team(
        [Fighter("Yoimiya", attached=["Niwabi Enshou", "Raven Bow"])], in_play=["Illusory Bubble"]
    )
    game = pool.arrange(attacker, Team([Fighter("Jean", aura=["cryo"])], in_play=["Crystallize"]))
    (hit,) = [event for event in game.play(UseSkill(13051)) if isinstance(event, Damaged)]
    assert (hit.printed, hit.value) == (2, 11)
    assert hit.reasons == (
        Reason(113051, turned="pyro"),
        Reason("melt", 2),
        Reason(113051, 1),
        Reason(311201, 1),
        Reason(112032, factor=2),
        Reason(111, -1),
    )


# Extensions


@pytest.mark.parametrize(("used", "bench"), [(False, [9, 10]), (True, [8, 9])])
def test_undivided_heart_knows_of_an_earlier_frostflake_arrow(used, bench):
    game = pool.arrange(
        Team(["Ganyu"], hand=["Undivided Heart"]), FOES, extensions={frostflake_used: [used, False]}
    )
    game.play(PlayCard(211011, Place(0, "characters", 0)))
    assert hp(game, 1)[1:] == bench
    assert frostflake_used.get(game) == [True, False]


def test_jeht_counts_supports_that_left_before_she_came():
    game = pool.arrange(Team(["Ganyu"], hand=["Jeht"]), FOES, extensions={supports_discarded: [9, 2]})
    game.play(PlayCard(JEHT))
    assert game.state.sides[0].supports[0].vars == {"experience": 6}


@pytest.mark.parametrize(
    ("experience", "skill", "leaves"),
    [(6, 11033, True), (5, 11033, False), (6, FROSTGNAW, False)],
)
def test_an_experienced_jeht_leaves_sand_and_dreams_after_a_burst(experience, skill, leaves):
    team = Team([Fighter("Kaeya", energy=2)], in_play=[("Jeht", {"experience": experience})])
    game = pool.arrange(team, FOES)
    game.play(UseSkill(skill))
    side = game.state.sides[0]
    assert (names(side.active.attached), names(side.supports)) == (
        (["Sand and Dreams"], []) if leaves else ([], ["Jeht"])
    )


def test_each_element_is_counted_once_and_neither_healing_nor_physical_damage_is():
    foes = Team([Fighter("Jean", hp=11), "Collei"], ended=True)
    game = pool.arrange(Team([Fighter("Kaeya", hp=5)], dice=["omni"] * 9, hand=["Sweet Madame"]), foes)
    for move in (PlayCard(333005, Place(0, "characters", 0)), *map(UseSkill, (11031, FROSTGNAW, FROSTGNAW))):
        game.play(move)
    assert elements_suffered.get(game) == [[], ["cryo"]]


def test_frostflake_arrow_is_forgotten_when_ganyu_falls():
    foes = Team([Fighter("Ganyu", hp=1), "Jean"])
    game = pool.arrange(Team(["Kaeya"]), foes, extensions={frostflake_used: [True, True]})
    game.play(UseSkill(FROSTGNAW))
    game.play(Answer(1), seat=1)
    assert frostflake_used.get(game) == [True, False]


def test_a_support_that_leaves_play_counts_for_jeht_and_a_tuned_one_does_not():
    team = Team(["Ganyu"], dice=["geo"] * 8, hand=["Paimon", "Liben"], in_play=["Jeht", *["Liben"] * 3])
    game = pool.arrange(team, FOES)
    game.play(Tune(322001))
    assert supports_discarded.get(game) == [0, 0]
    game.play(PlayCard(322008, Place(0, "supports", 1)))
    assert supports_discarded.get(game) == [1, 0]
    assert game.state.sides[0].supports[0].vars == {"experience": 1}


def test_nothing_hears_the_blow_that_ends_the_game():
    game = pool.arrange(Team(["Kaeya"]), Team([Fighter("Jean", hp=1)]))
    game.play(UseSkill(FROSTGNAW))
    assert game.over and elements_suffered.get(game) == [[], []]


def test_a_description_shows_the_live_value_for_its_owner():
    game = pool.arrange(Team(["Kaeya"]), FOES, extensions={elements_suffered: [[], ["geo"]]})
    game.play(UseSkill(FROSTGNAW))
    assert "(now 2)" in pool.describe(SILVER, game.view(0)).text
    assert "(now 0)" in pool.describe(SILVER, game.view(0), seat=1).text


# Paying


def test_the_suggested_payment_keeps_the_most_useful_dice():
    dice = ["omni", "cryo", "cryo", "hydro", "geo", "dendro"]
    game = pool.arrange(Team(["Ganyu", "Mona"], dice=dice), FOES)
    assert game.form(UseSkill).fill(11011).input.suggested == ("cryo", "geo", "dendro")
    game.play(UseSkill(11011))
    assert game.state.sides[0].dice == ["cryo", "hydro", "omni"]


def test_a_player_may_pay_otherwise_but_not_wrongly():
    game = pool.arrange(Team(["Ganyu"], dice=["omni", "cryo", "hydro", "geo", "geo"]), FOES)
    assert game.check(UseSkill(11011, ("hydro", "geo", "geo"))).code == "payment"
    assert not game.check(UseSkill(11011, ("cryo", "geo")))
    assert not game.check(UseSkill(11011, ("cryo", "cryo", "geo")))
    game.play(UseSkill(11011, ("omni", "cryo", "geo")))
    assert game.state.sides[0].dice == ["hydro", "geo"]


@pytest.mark.parametrize("price", [cost(same=3), cost(same=2, any=1), cost(cryo=2, any=1), cost(any=2)])
def test_every_affordable_cost_gets_a_valid_payment(price):
    for dice in combinations_with_replacement(["geo", "hydro", "cryo", "omni"], 4):
        possible = [picked for picked in combinations(dice, price.dice) if price.within(picked)]
        assert price.within(dice) == bool(possible)
        if possible:
            assert sorted(payment(price, list(dice))) in map(sorted, possible)


@pytest.mark.parametrize(("least", "most"), [(0, 5), (2, None), (1, 3), (5, None), (6, None)])
def test_each_different_handful_of_dice_is_listed_once(least, most):
    dice = Picks(["geo", "omni", "geo", "cryo", "geo"], least, most)
    expected = {dice.accept(picked) for size in dice.sizes for picked in combinations(dice.options, size)}
    assert sorted(dice.values()) == sorted(expected)


def test_tuning_takes_the_least_useful_die_unless_told():
    team = Team(["Ganyu", "Mona"], dice=["cryo", "hydro", "geo", "omni"], hand=["Paimon", "Liben"])
    game = pool.arrange(team, FOES)
    game.play(Tune(322001))
    assert game.state.sides[0].dice == ["cryo", "cryo", "hydro", "omni"]
    with pytest.raises(Refused):
        game.play(Tune(322008, "omni"))


def test_a_locked_action_says_why():
    frozen = Fighter("Ganyu", attached=["Frozen"])
    game = pool.arrange(Team([frozen, "Mona"], dice=[], hand=["Send Off", "Toss-Up"]), FOES)
    assert game.legal() == [DeclareEnd()]
    reasons = [
        game.check(move).reason for move in (UseSkill(11011), PlayCard(332013), PlayCard(332003), Switch(1))
    ]
    assert reasons == [
        "Your active character cannot use skills now.",
        "There is nothing to play it on.",
        "You have no dice.",
        "Your dice cannot pay for it.",
    ]
