"""Blessings: a card that enters play by itself, and that a reaction turns into one of two stronger ones."""

from collections.abc import Iterator

from rulewright import Event
from rulewright.duel.content import common, reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    Card,
    CardPlayed,
    Choosing,
    Condition,
    Cost,
    Damaged,
    Effect,
    Element,
    EndPhase,
    Healed,
    Phrase,
    Reacted,
    SkillUsed,
    Step,
    cost,
    do,
    its,
    the,
)


def blessing(
    id: int,
    name: str,
    share: int,
    elements: tuple[Element, Element],
    moment: type[Event],
    when: Condition,
    *gifts: tuple[int, str, Cost],
) -> Iterator[Card]:
    """Defines a blessing, and gives the two supports to choose from once its condition has been met."""
    card = pool.support(
        id,
        f"Elemental Transfiguration: {name} Blessing",
        cost(same=2),
        kind="elemental_transfiguration",
        share=share,
    )
    card.copies = 1
    card.deck_needs(
        lambda team: {each.element for each in team} >= {*elements},
        Phrase("{one} and {other} characters", one=elements[0], other=elements[1]),
    )
    converts = [do.convert_dice(element, 2) for element in elements]
    enters = do.unsaid(do.draw(the.this), do.discard(), do.create(card))
    card.on(
        ActionPhase,
        Step(enters.read, Phrase("it enters play")),
        *converts,
        where="held",
        when=the.round.equals(1),
    )
    made = [
        pool.support(gift, f"{name} Blessing: {title}", dice, kind="support", token=True)
        for gift, title, dice in gifts
    ]
    for each in (card, *made):
        each.fixes_dice(elements[0], 2).fixes_dice(elements[1], 2)
    if moment is Reacted:
        card.on(Reacted, do.select(made), by="side", when=when, once=True)
    else:
        card.on(moment, do.select(made), when=when, once=True)
    return iter(made)


deep_freeze, electric_surge = blessing(
    331004,
    "Superconduct",
    566,
    ("cryo", "electro"),
    Reacted,
    its.reaction("superconduct"),
    (303041, "Deep Freeze", cost(cryo=1)),
    (303042, "Electric Surge", cost(electro=1)),
)


def _freeze(it: Effect, about: object) -> None:
    cards = the.foe_hand.random()(it)
    it.mark(common.untunable, cards)
    it.mark(common.cost_increase, cards)


_frozen_card = Phrase(
    "put {mark} on {what}", mark=[common.untunable, common.cost_increase], what=the.foe_hand.random().words
)
deep_freeze.on(
    Damaged, Step(_freeze, _frozen_card), of="foe", when=its.of_type("cryo", "physical"), per_round=2
)
_strongest = the.foe_team.highest(the.hp)
electric_surge.on(
    Reacted, do.damage("piercing", 1, _strongest), by="side", when=its.reaction("superconduct"), per_round=3
)

wild_waves, searing_burn = blessing(
    331005,
    "Vaporize",
    567,
    ("hydro", "pyro"),
    Reacted,
    its.reaction("vaporize"),
    (303051, "Wild Waves", cost(hydro=2)),
    (303052, "Searing Burn", cost(pyro=2)),
)
waves = pool.status(303053, "Vaporize Blessing: Wild Waves (In Effect)", usage=1).boosts(
    1, when=its.skill, spend=True
)
wild_waves.on(
    Reacted,
    do.for_each(the.team.lowest(the.hp), do.heal(1), do.create(waves)),
    by="side",
    when=its.reaction("vaporize"),
    per_round=2,
)
searing_burn.discounts(1, when=its.elemental_skill & its.character("pyro"), per_round=2)

amrita, overgrow = blessing(
    331006,
    "Bloom",
    579,
    ("hydro", "dendro"),
    Reacted,
    its.reaction("bloom", "lunar_bloom"),
    (303061, "Amrita", cost(hydro=2)),
    (303062, "Overgrow", cost(dendro=2)),
)
amrita.vars["points"] = amrita.round_vars["points"] = 0
amrita.on(
    CardPlayed,
    do.add(),
    do.when(the.points.equals(2), do.raise_max_hp(2, the.most_hurt)),
    when=~its.named(amrita),
)
overgrow.on(Reacted, do.damage("hydro", 1), by="side", per_round=1)

turnfire, remelting = blessing(
    331007,
    "Lava",
    580,
    ("pyro", "geo"),
    Reacted,
    its.reaction("crystallize_pyro"),
    (303071, "Turnfire", cost(pyro=2)),
    (303072, "Remelting", cost(geo=3)),
)
_guarded = (the.team.attached + the.statuses).tagged("shield").exists
turnfire.text = (
    "Two of your dice roll pyro, and two geo. While you have a shield, your pyro and geo hits deal 1 "
    "more, 3 times a round."
)
turnfire.boosts(1, when=its.of_type("pyro", "geo") & _guarded, per_round=3)
remelting.on(
    Damaged, do.create(common.shield, shield=2), of="foe", when=its.of_type("pyro", "geo"), per_round=1
)

thorn_frost, cold_vine = blessing(
    331008,
    "Rimegrass",
    592,
    ("cryo", "dendro"),
    Choosing,
    (its.aura("cryo") & its.aura("dendro")).of(the.foe_team),
    (303081, "Thorn Frost", FREE),
    (303082, "Cold Vine", cost(dendro=1)),
)
_chilled = the.foe_lineup.where(its.aura("cryo"))
thorn_frost.on(EndPhase, do.damage("piercing", 2, _chilled), do.cleanse("cryo", _chilled))
cold_vine.on(
    SkillUsed,
    do.draw(),
    do.heal(1, the.most_hurt),
    do.cleanse("dendro", the.foe_active),
    when=its.aura("dendro").of(the.foe_active),
    per_round=2,
)

swift_bolt, wind_force = blessing(
    331009,
    "Stormgale",
    593,
    ("electro", "anemo"),
    Reacted,
    its.reaction("swirl_electro"),
    (303091, "Swift Bolt", cost(electro=1)),
    (303092, "Wind Force", cost(anemo=2)),
)
swift_bolt.text = (
    "Two of your dice roll electro, and two anemo. End phase: for each opposing character with an electro "
    "aura, your first character that lacks energy gains 1."
)
swift_bolt.on(
    EndPhase,
    do.repeat(
        the.foe_team.where(its.aura("electro")).count,
        do.gain_energy(1, the.first_uncharged),
    ),
)
wind_force.on(Reacted, do.damage("anemo", 2), by="side", when=its.reaction("swirl"), per_round=1)

waterburst, vortex = blessing(
    331010,
    "Aquabreeze",
    603,
    ("hydro", "anemo"),
    Reacted,
    its.reaction("swirl_hydro"),
    (303101, "Waterburst", cost(hydro=2)),
    (303102, "Vortex", cost(anemo=2)),
)
waterburst.on(Healed, do.damage("anemo", 2), per_round=1)
vortex.boosts(1, when=its.reaction("swirl"), then=do.heal(1, the.most_hurt), per_round=2)

shatterbolt, nexus = blessing(
    331011,
    "Thunderbloom",
    604,
    ("electro", "dendro"),
    Reacted,
    its.reaction("quicken"),
    (303111, "Shatterbolt", cost(electro=1)),
    (3003112, "Nexus", cost(dendro=2)),
)
shatterbolt.discounts(2, when=its.burst & the.own(reactions.catalyzing_field), per_round=1)
nexus.discounts(1, when=its.elemental_skill & the.own(reactions.catalyzing_field), per_round=2)
