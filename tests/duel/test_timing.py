"""When things happen, and in what order, where the cards' texts leave that open."""

from rulewright.duel import (
    Damaged,
    DeclareEnd,
    Discarded,
    Drew,
    Entered,
    Fighter,
    GainedDice,
    Healed,
    Switch,
    Team,
)
from rulewright.duel.standard import pool
from rulewright.duel.starter import supports_discarded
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


def test_a_defeated_characters_pieces_leave_before_the_attackers_hear_of_it():
    foes = Team([Fighter("Jean", hp=1, attached=["Skyward Blade"]), "Collei"], in_play=["The Boar Princess"])
    game = pool.arrange(Team([Fighter("Kaeya", attached=["Gambler's Earrings"])]), foes)
    assert [each.seat for each in use(game, "Frostgnaw") if isinstance(each, GainedDice)] == [1, 0]


def test_a_piece_that_would_replace_one_of_four_summons_finds_no_room():
    summons = ["Oz", "Guoba", "Stone Stele", "Toy Guard"]
    game = pool.arrange(Team([Fighter("Fischl", attached=["Stellar Predator"])], in_play=summons), FOES)
    use(game, "Nightrider")
    assert names(game.state.sides[0].summons) == summons


def test_a_tie_for_the_costliest_card_goes_to_the_first_unless_it_is_to_be_discarded():
    for seed in range(8):
        foes = Team(["Jean"], hand=["Liben", "Paimon", "Sacrificial Sword"])
        game = pool.arrange(Team([Fighter("Kaeya", attached=["Yumkasaurus"])]), foes, seed=seed)
        use(game, "Artful Grapple")
        assert names(game.state.sides[0].hand) == ["Paimon"]


def test_a_whole_hand_is_discarded_from_its_costliest_card_down():
    game = pool.arrange(Team([Fighter("Xinyan", energy=2)], hand=["Liben", "Paimon", "Strategize"]), FOES)
    use(game, "Riff Revolution")
    assert names(game.state.sides[0].discarded) == ["Paimon", "Strategize", "Liben"]


def test_the_rogue_gains_energy_for_a_character_that_his_slash_both_freezes_and_defeats():
    game = pool.arrange(
        Team(["Hydro Hilichurl Rogue"]), Team([Fighter("Jean", hp=1, aura=["cryo"]), "Collei"])
    )
    use(game, "Slash of Surging Tides")
    assert game.state.sides[0].active.energy == 2


def test_kachinas_talent_draws_before_the_strike_is_heard():
    talent = "Night Realm's Gift: Heart of Unity"
    team = Team([Fighter("Kachina", attached=[talent])], in_play=["Turbo Twirly: Let It Rip"], pile=["Liben"])
    foes = Team([Fighter("Jean", attached=["Rainbow Macarons"])], ended=True)
    happened = pool.arrange(team, foes).play(DeclareEnd())
    assert [type(each) for each in happened if isinstance(each, Drew | Healed)] == [Drew, Healed]


def test_lightless_feeding_heals_once_the_discard_has_been_heard():
    team = [Fighter("All-Devouring Narwhal", hp=1, attached=["Lightless Feeding"]), "Kaeya"]
    game = pool.arrange(
        Team(team, hand=["Paimon"], in_play=[("Central Laboratory Ruins", {"points": 2})]), FOES
    )
    happened = use(game, "Starfall Shower")
    assert [type(each) for each in happened if isinstance(each, GainedDice | Healed)] == [GainedDice, Healed]
    assert hp(game, 0)[0] == 1 + 3


def test_grieving_echo_draws_as_the_rod_is_used_up_and_before_the_hit_is_heard():
    team = Team([Fighter("Thunder Manifestation", attached=["Grieving Echo"])], pile=["Liben"])
    foes = Team([Fighter("Baizhu", attached=["Lightning Rod"])], in_play=["Seamless Shield"])
    happened = use(pool.arrange(team, foes), "Strifeful Lightning")
    assert [type(each) for each in happened if isinstance(each, Drew | Healed)] == [Drew, Healed]


def test_poetics_of_fuubutsu_comes_after_what_the_swirling_hit_has_broken():
    foes = Team([Fighter("Baizhu", aura=["pyro"])], in_play=["Seamless Shield"])
    game = pool.arrange(Team([Fighter("Kaedehara Kazuha", attached=["Poetics of Fuubutsu"])]), foes)
    happened = [each for each in use(game, "Chihayaburu") if isinstance(each, Entered | Healed)]
    assert [type(each) for each in happened] == [Entered, Healed, Entered]


def test_the_top_cards_of_a_pile_are_discarded_from_the_lowest_up():
    team = Team([Fighter("Lord of Eroded Primal Fire", energy=2)], pile=["Liben", "Paimon", "Timmie", "Rana"])
    game = pool.arrange(team, FOES)
    use(game, "Severing Primal Fire")
    assert names(game.state.sides[0].discarded) == ["Timmie", "Paimon", "Liben"]


def test_varesa_spends_her_nightsoul_before_her_skill_switches_her_out():
    varesa = Fighter("Varesa", attached=[(114151, {"nightsoul": 1}), "Scroll of the Hero of Cinder City"])
    game = pool.arrange(Team([varesa, "Kaeya"]), FOES)
    use(game, "Riding the Night-Rainbow")
    assert [each.energy for each in game.state.sides[0].characters] == [3, 0]


def test_the_iktomisaurus_heal_is_heard_before_its_selection():
    game = pool.arrange(Team([Fighter("Kaeya", attached=["Iktomisaurus", "Veteran's Visage"])]), FOES)
    use(game, "Spiritual Support")
    assert (game.questions[0].name, game.view(0).sides[0].dice_count) == ("select", 8 - 1 + 1)


def test_geo_takes_its_second_use_of_stonehide_when_the_hit_is_heard():
    foes = Team([Fighter("Stonehide Lawachurl", attached=[("Stonehide", {"usage": 2})])])
    game = pool.arrange(Team(["Noelle"]), foes)
    happened = use(game, "Breastplate")
    assert [type(each) for each in happened if isinstance(each, Entered | Discarded)] == [Entered, Discarded]


def test_a_spent_scarlet_seal_leaves_only_after_the_attack():
    team = Team([Fighter("Yanfei", attached=["Scarlet Seal"])])
    goes_on, ends = pool.arrange(team, FOES), pool.arrange(team, Team([Fighter("Jean", hp=3)]))
    for game in (goes_on, ends):
        use(game, "Seal of Approval")
    assert (attached(goes_on, 0, 0), attached(ends, 0, 0)) == ([], ["Scarlet Seal"])


def test_damage_goes_to_the_next_character_until_a_defeated_one_is_replaced():
    team = Team(["Jahoda", "Kuki Shinobu"], in_play=["Grass Ring of Sanctification"])
    game = pool.arrange(team, Team([Fighter("Fischl", hp=1), "Collei", "Jean"]))
    happened = use(game, "Savvy Strategy: Splitting the Spoils")
    assert hits(happened) == [("Jahoda", 0, 2), ("Grass Ring of Sanctification", 1, 1)]


def test_arlecchinos_talent_reduces_a_hit_before_any_shield_does():
    carried = [("Lithic Guard", {"shield": 2}), "All Reprisals and Arrears, Mine to Bear", "Bond of Life"]
    game = pool.arrange(Team(["Kaeya"]), Team([Fighter("Arlecchino", attached=carried)]))
    use(game, "Ceremonial Bladework")
    assert game.state.sides[1].active.attached[0].vars == {"shield": 1}


def test_a_refraction_that_falls_with_its_holder_leaves_the_older_one_in_place():
    foes = Team([Fighter("Fischl", hp=1), Fighter("Collei", attached=["Refraction"]), "Jean"])
    game = pool.arrange(Team(["Mirror Maiden"]), foes)
    use(game, "Influx Blast")
    assert attached(game, 1, 1) == ["Refraction"]


def test_a_limit_of_one_reaction_holds_when_a_swirl_causes_two():
    team = Team(["Sucrose", Fighter("Ororon", attached=["Trails Amidst the Forest Fog"])])
    foes = [
        Fighter(name, aura=[aura])
        for name, aura in [("Jean", "hydro"), ("Mona", "electro"), ("Lisa", "electro")]
    ]
    happened = use(pool.arrange(team, Team(foes)), "Wind Spirit Creation")
    pierced = [each.value for each in happened if isinstance(each, Damaged) and each.type == "piercing"]
    assert pierced == [2, 2, 1, 1]


def test_a_support_that_leaves_to_draw_is_counted_before_a_drawn_card_acts():
    team = Team(["Kaeya"], in_play=[("Silver and Melus", {"count": 3})], pile=["Yumemi Style Special Snacks"])
    game = pool.arrange(team, Team([Fighter("Jean", hp=1)], ended=True))
    game.play(DeclareEnd())
    assert game.over and supports_discarded.get(game) == [1, 0]
