"""Cases of the whole pool that the reference games do not reach, each as other recordings show it."""

import pytest

from rulewright import Answer
from rulewright.duel import DeclareEnd, Fighter, Place, Switch, Team
from rulewright.duel.standard import pool
from tests.duel.playing import FOES, WAITING_FOES, attached, end_round, hits, hp, names, own, play, use


@pytest.mark.parametrize(
    ("attacker", "burst", "aura"),
    [("Ganyu", "Celestial Shower", "electro"), ("Chasca", "Soul Reaper's Fatal Round", "hydro")],
)
def test_pieces_hear_a_piercing_hit_and_another_of_the_same_effect_as_one(attacker, burst, aura):
    energy = pool.find(attacker, pool.characters, "character").energy
    foes = Team(
        [Fighter("Jean", aura=[aura]), Fighter("Kaeya", attached=["Veteran's Visage"])], pile=["Liben"]
    )
    game = pool.arrange(Team([Fighter(attacker, energy=energy)]), foes)
    use(game, burst)
    assert hp(game, 1)[1] == 8
    assert (len(game.state.sides[1].dice), game.state.sides[1].hand) == (9, [])


def test_a_defeat_is_heard_when_the_second_of_two_joined_hits_is_the_lethal_one():
    foes = Team([Fighter("Jean", aura=["electro"]), Fighter("Kaeya", hp=2, attached=["Veteran's Visage"])])
    game = pool.arrange(Team([Fighter("Ganyu", energy=3, attached=["Gambler's Earrings"])]), foes)
    use(game, "Celestial Shower")
    assert (len(game.state.sides[0].dice), game.state.sides[1].characters[1].attached) == (8 - 3 + 2, [])


def test_lutines_goodwill_acts_on_the_user_of_a_skill_that_has_switched_it_out():
    team = Team([Fighter("Jahoda", hp=5), Fighter("Kaeya", hp=5)], in_play=["Lutine's Goodwill"])
    game = pool.arrange(team, FOES)
    use(game, "Savvy Strategy: Splitting the Spoils")
    assert game.state.sides[0].active_slot == 1
    assert hp(game, 0) in ([3, 5], [7, 5])


def test_the_lord_of_the_turning_heavens_strikes_an_opponent_in_a_tie():
    team = Team(["Kaeya"], hand=["Guardian's Oath"], in_play=["Lord of the Turning Heavens"])
    game = pool.arrange(team, Team(["Fischl"]))
    play(game, "Guardian's Oath")
    assert hp(game, 0) + hp(game, 1) == [10, 7]


def test_xilonen_takes_her_samples_in_the_order_of_the_elements():
    cards = pool.decks["frost"].cards
    common = [card for card in cards if not pool.cards[card].talent_of]
    deck = pool.deck(["Yoimiya", "Diona", "Xilonen"], [*common, *["Timmie", "Tubby", "Rana"] * 2])
    game = pool.start(deck, deck, seed=0)
    while not game.state.round:
        game.play(game.legal(game.to_act[0])[0], game.to_act[0])
    samples = names(game.state.sides[0].characters[2].attached)
    assert samples == [f"Source Sample: {element}" for element in ("Cryo", "Pyro", "Geo")]


def test_ainos_talent_does_not_pass_over_a_card_that_has_empowerment():
    aino = Fighter("Aino", attached=[("The Burden of Creative Genius", {"per_round": 2})])
    foes = Team([Fighter("Jean", aura=["electro"]), Fighter("Noelle", aura=["electro"])])
    game = pool.arrange(Team([aino], hand=["Paimon", "Waverider"]), foes)
    use(game, "Musecatcher")
    game.play(Switch(1))
    use(game, "Musecatcher")
    side = game.state.sides[0]
    assert hp(game, 1) == [12 - 5 - 1, 12 - 1 - 6]
    assert [side.find(mark.card) for mark in side.marks] == [("hand", 1)]


def test_nothing_gives_the_fell_dragon_a_sixth_use():
    team = Team(["Kaeya"], hand=["Quick Knit"] * 2, in_play=[("Fell Dragon", {"usage": 4})])
    game = pool.arrange(team, FOES)
    for _ in range(2):
        play(game, "Quick Knit", Place(0, "summons", 0))
    assert game.state.sides[0].summons[0].vars["usage"] == 5


@pytest.mark.parametrize(("talent", "had", "has"), [([], 2, 3), (["Beastly Corrosion"], 4, 5), ([], 5, 3)])
def test_golden_corrosion_is_held_to_the_cap_of_the_moment(talent, had, has):
    foes = Team([Fighter("Jean", attached=[("Golden Corrosion", {"usage": had})])])
    game = pool.arrange(Team([Fighter("Golden Wolflord", attached=talent)]), foes)
    use(game, "Howling Riftcall")
    assert game.state.sides[1].active.attached[0].vars["usage"] == has


def test_a_discount_on_keqings_talents_reaches_her_stiletto():
    team = Team([Fighter("Keqing", attached=["Thunder Summoner's Crown"])], hand=["Lightning Stiletto"])
    game = pool.arrange(team, FOES)
    play(game, "Lightning Stiletto", own(0))
    assert len(game.state.sides[0].dice) == 8 - 2


def test_a_side_that_has_flames_of_war_gets_no_second():
    legend = "Pilgrimage of the Return of the Sacred Flame"
    game = pool.arrange(Team(["Kaeya"], hand=[legend], in_play=[("Flames of War", {"points": 4})]), FOES)
    play(game, legend)
    assert [[each.vars["points"] for each in side.supports] for side in game.state.sides] == [[5], [0]]


def test_tideseal_stone_spends_no_use_on_an_empty_hand():
    game = pool.arrange(Team(["Kaeya"], in_play=["Tideseal Stone"]), FOES)
    end_round(game)
    assert game.state.sides[0].supports[0].vars["usage"] == 2


def test_liben_takes_the_commonest_elements_whoever_is_in_the_team():
    team = Team(["Kaeya"], dice=["cryo", "geo", "geo"], in_play=[("Liben", {"collected": 2}), "Vanarana"])
    game = pool.arrange(team, WAITING_FOES)
    game.play(DeclareEnd())
    assert game.state.sides[0].supports[1].vars == {"cryo": 1, "geo": 1}


@pytest.mark.parametrize(
    ("boost", "damage"), [("Resentment", 3), ("Royal Masque (In Effect)", 3), ("Sharpened Blade", 2)]
)
def test_some_boosts_to_a_characters_damage_reach_its_technique(boost, damage):
    game = pool.arrange(Team([Fighter("Kaeya", attached=[boost, "Xenochromatic Hunter's Ray"])]), FOES)
    assert hits(use(game, "Fontemer Water Blades")) == [("Xenochromatic Hunter's Ray", 0, damage)]


@pytest.mark.parametrize(
    ("guard", "counts"),
    [
        ("Lotus Flower Crisp", True),
        ("The Dockhand's Assistant", True),
        ("All Reprisals and Arrears, Mine to Bear", False),
        ("Elemental Lifeform: Hydro", False),
    ],
)
def test_which_damage_reductions_give_might_of_stone(guard, counts):
    foes = Team(["Arlecchino", Fighter("Kaeya", attached=[guard])])
    game = pool.arrange(Team(["Black Serpent Knight: Rockbreaker Ax"]), foes)
    use(game, "Axe and Aegis")
    assert attached(game, 0, 0) == ["Might of Stone"] * counts


def test_azhdaha_is_revived_with_his_passive_in_any_form():
    game = pool.arrange(Team(["Kaeya", Fighter("Azhdaha (Cryo)", hp=0)], hand=["Teyvat Fried Egg"]), FOES)
    play(game, "Teyvat Fried Egg", own(1))
    assert "Stone Facets: Elemental Absorption" in attached(game, 0, 1)


def test_azhdaha_keeps_the_elements_that_he_has_absorbed_through_a_defeat():
    azhdaha = Fighter("Azhdaha", hp=1, energy=1, attached=["Stone Facets: Elemental Absorption"])
    team = Team(
        [azhdaha, "Kaeya"], hand=["Teyvat Fried Egg", *["Tada!", "Starsigns"] * 2], dice=["omni"] * 16
    )
    game = pool.arrange(team, Team([Fighter("Jean", aura=["hydro"])], ended=True))
    use(game, "Aura of Majesty")
    play(game, "Tada!")
    play(game, "Tada!")
    game.play(Answer(1))
    play(game, "Teyvat Fried Egg", own(0))
    game.play(Switch(0))
    play(game, "Starsigns")
    play(game, "Starsigns")
    assert hits(use(game, "Decimating Rockfall")) == [("Azhdaha (Hydro)", 0, 4 + 1)]


def test_a_fell_dragon_that_is_summoned_again_counts_its_points_afresh():
    team = Team(["Kaeya"], hand=["Fell Dragon's Awakening"], in_play=[("Fell Dragon", {"points": 3})])
    game = pool.arrange(team, FOES, extensions={"332051": [2, 0]})
    play(game, "Fell Dragon's Awakening")
    assert game.state.sides[0].summons[0].vars["points"] == 1 + 2


def test_topyass_goodwill_always_draws_for_an_empty_hand():
    for seed in range(8):
        game = pool.arrange(
            Team(["Kaeya"], hand=["Timmie"], pile=["Liben"], in_play=["Topyas's Goodwill"]), FOES, seed=seed
        )
        play(game, "Timmie")
        assert names(game.state.sides[0].hand) == ["Liben"]


def test_a_cost_reduction_that_only_undoes_a_cost_increase_is_not_counted():
    legend = "The Other Side of the Frostmoon"
    team = Team(["Kaeya"], hand=["Paimon", legend], in_play=["Silvermoon Hall"])
    game = pool.arrange(team, Team(["Jean"], hand=["Nightmare Omen"]), turn=1)
    play(game, "Nightmare Omen")
    game.play(DeclareEnd())
    play(game, legend)
    side = game.state.sides[0]
    assert (side.marks, side.supports[0].vars["points"]) == ([], 0)


def test_who_cannot_be_healed_gains_nothing_when_hp_is_shared_out():
    game = pool.arrange(Team([Fighter("Arlecchino", hp=4), "Kaeya"], hand=["Water and Justice"]), FOES)
    play(game, "Water and Justice")
    assert hp(game, 0) == [4, 7 + 1]


@pytest.mark.parametrize(
    ("before", "kept"), [([], {"hydro": 1, "dendro": 1}), ([("Liben", {"collected": 1})], {"anemo": 1})]
)
def test_anemo_is_the_last_of_the_elements_to_be_taken_in_a_tie(before, kept):
    team = Team(["Kaeya"], dice=["hydro", "anemo", "dendro"], in_play=[*before, "Vanarana"])
    game = pool.arrange(team, WAITING_FOES)
    game.play(DeclareEnd())
    assert game.state.sides[0].supports[-1].vars == kept


def test_a_prevented_heal_of_nothing_gives_no_bond_of_life():
    game = pool.arrange(
        Team([Fighter("Clorinde", attached=["Night Vigil"])], hand=["Hot Spring O'Clock"]), FOES
    )
    play(game, "Hot Spring O'Clock", own(0))
    assert attached(game, 0, 0) == ["Night Vigil", "Satiated"]
