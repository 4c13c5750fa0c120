"""When things happen, and in what order, where the cards' texts leave that open."""

from rulewright.duel import Damaged, Discarded, Entered, Fighter, Healed, Switch, Team
from rulewright.duel.standard import pool
from tests.duel.playing import FOES, WAITING_FOES, attached, end_round, hits, hp, names, own, play, use


def test_a_defeated_characters_limits_for_the_round_are_not_renewed():
    spent = {"per_round": 0}
    team = Team(["Kaeya", Fighter("Mona", hp=0, vars=spent), Fighter("Mika", vars=spent)])
    game = pool.arrange(team, FOES)
    end_round(game)
    assert [each.vars["per_round"] for each in game.state.sides[0].characters[1:]] == [0, 2]


def test_a_slow_card_that_uses_no_skill_does_not_end_a_plunge():
    team = Team(["Kaeya", Fighter("Xiao", attached=["Yaksha's Mask"])], hand=["Overcharged Ball"])
    game = pool.arrange(team, WAITING_FOES)
    game.play(Switch(1))
    play(game, "Overcharged Ball")
    assert hits(use(game, "Whirlwind Thrust"))[0] == ("Xiao", 0, 2 + 1 + 2)


def test_the_struck_characters_seed_of_skandha_acts_first_and_the_others_before_anything_answers():
    seed = "Seed of Skandha"
    foes = [
        Fighter("Jean", attached=[seed]),
        Fighter("Collei", aura=["pyro"], attached=[seed, "Rainbow Macarons"]),
    ]
    game = pool.arrange(Team([Fighter("Sucrose")]), Team(foes, active=1))
    happened = use(game, "Astable Anemohypostasis Creation - 6308")
    acts = [
        (pool.name_of(each.source.id), each.slot) for each in happened if isinstance(each, Damaged | Healed)
    ]
    assert acts[2:5] == [(seed, 1), (seed, 0), ("Rainbow Macarons", 1)]


def test_a_replaced_piece_leaves_after_the_effect_that_replaces_it():
    diona = Fighter("Diona", attached=["Shaken, Not Purred"])
    game = pool.arrange(Team([diona], in_play=["Cat-Claw Shield"]), FOES)
    happened = use(game, "Icy Paws")
    assert [type(each) for each in happened if isinstance(each, Entered | Discarded)] == [Entered, Discarded]
    assert names(game.state.sides[0].combat) == ["Cat-Claw Shield (talent)"]


def test_cards_put_under_the_pile_lie_with_the_first_of_them_lowest():
    freminet = Fighter("Freminet", attached=["Subnautical Hunter Mode"])
    game = pool.arrange(Team([freminet], hand=["Paimon", "Waverider"], pile=["Liben", "Timmie"]), FOES)
    use(game, "Flowing Eddies")
    assert names(game.state.sides[0].pile) == ["Paimon", "Waverider"]


def test_what_answers_a_lethal_reaction_aims_at_the_next_character():
    foes = Team([Fighter("Fischl", hp=1, aura=["dendro"]), "Collei", "Jean"])
    game = pool.arrange(Team([Fighter("Diluc", attached=["Crownless Crown"])]), foes)
    use(game, "Searing Onslaught")
    assert attached(game, 1, 1) == ["Crownless Crown (In Effect)"]


def test_the_second_hit_of_a_treasure_flask_waits_to_see_who_survives_the_first():
    foes = Team([Fighter("Electro Hypostasis", hp=2, attached=["Electro Crystal Core"]), "Jean"])
    game = pool.arrange(Team(["Jahoda"], hand=["Purr-loined Treasure Flask"]), foes)
    assert [slot for _, slot, _ in hits(play(game, "Purr-loined Treasure Flask"))] == [0, 0]


def test_a_card_that_acts_on_reaching_a_hand_does_so_when_it_is_copied():
    team = Team([Fighter("Kaeya", hp=5)], hand=["Seymour"])
    game = pool.arrange(team, Team(["Sigewinne"], pile=["Large Bolstering Bubblebalm"]))
    play(game, "Seymour")
    assert (hp(game, 0), game.state.sides[0].hand) == ([8], [])


def test_a_summon_that_has_taken_on_an_element_starts_over_when_it_is_summoned_again():
    team = Team([Fighter("Lynette", energy=2)], in_play=[("Bogglecat Box", {"element": 3})])
    game = pool.arrange(team, FOES)
    use(game, "Magic Trick: Astonishing Shift")
    assert game.state.sides[0].summons[0].vars["element"] == 0


def test_a_talisman_spends_no_use_on_a_character_that_has_fallen_to_its_own_skill():
    team = Team(
        [Fighter("Kaeya", hp=2), "Qiqi"], in_play=["Sparks 'n' Splash", "Fortune-Preserving Talisman"]
    )
    game = pool.arrange(team, FOES)
    use(game, "Frostgnaw")
    end_round(game)
    assert game.state.sides[0].combat[-1].vars == {"usage": 3}


def test_keqing_uses_no_skill_for_a_stiletto_that_could_not_switch_her_in():
    steady = Fighter("Diluc", attached=["Edict of Absolution (In Effect)"])
    game = pool.arrange(Team([steady, "Keqing"], hand=["Lightning Stiletto"]), FOES)
    assert hits(play(game, "Lightning Stiletto", own(1))) == []
