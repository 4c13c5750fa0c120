"""Elemental resonances, and the cards of the nations."""

from rulewright.duel.content import common, reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    Card,
    CardPlayed,
    Cost,
    Effect,
    Element,
    Reacted,
    Reason,
    Selection,
    SkillUsed,
    cost,
    do,
    its,
    the,
)


def resonance(id: int, name: str, element: Element, dice: Cost, share: int) -> Card:
    card = pool.event(id, f"Elemental Resonance: {name}", dice, share=share, tags=["elemental_resonance"])
    return card.deck_needs_two(element)


resonance(331101, "Woven Ice", "cryo", FREE, 223).does(do.gain_dice("cryo"))
resonance(331201, "Woven Waters", "hydro", FREE, 225).does(do.gain_dice("hydro"))
resonance(331301, "Woven Flames", "pyro", FREE, 227).does(do.gain_dice("pyro"))
resonance(331401, "Woven Thunder", "electro", FREE, 229).does(do.gain_dice("electro"))
resonance(331501, "Woven Winds", "anemo", FREE, 231).does(do.gain_dice("anemo"))
resonance(331601, "Woven Stone", "geo", FREE, 233).does(do.gain_dice("geo"))
resonance(331701, "Woven Weeds", "dendro", FREE, 235).does(do.gain_dice("dendro"))

shattering = pool.status(303112, "Shattering Ice", duration=1, usage=1).boosts(2, when=its.skill, spend=True)
resonance(331102, shattering.name, "cryo", cost(cryo=1), 224).does(do.create(shattering))

soothing = resonance(331202, "Soothing Water", "hydro", cost(hydro=1), 226).needs(its.hurt.of(the.team))
soothing.does(do.heal(2), do.heal(1, the.bench))

fervent = pool.status(303132, "Fervent Flames", duration=1, usage=1)
fervent.boosts(3, when=its.skill & its.reaction_with("pyro"), spend=True)
resonance(331302, fervent.name, "pyro", cost(pyro=1), 228).does(do.create(fervent))

voltage = resonance(331402, "High Voltage", "electro", cost(electro=1), 230).needs(
    the.missing_energy.of(the.team)
)
voltage.text = "Your active character, and the next that lacks energy, gain 1 energy each."
voltage.does(do.gain_energy(), do.gain_energy(1, the.bench.where(the.missing_energy).first()))

cheap_wind = pool.combat_status(303133, "Impetuous Winds (discount)", usage=1)
cheap_wind.discounts(1, when=its.switch, spend=True)
fast_wind = pool.combat_status(303136, "Impetuous Winds (speed)", usage=1).hastens(
    when=its.switch, spend=True
)
strong_wind = pool.combat_status(
    303134, "Impetuous Winds (swirl)", "Your next swirl deals 1 more to each character that it spreads to."
)
strong_wind.boosts(1, when=lambda it, hit: (hit.spread or "").startswith("swirl"))
strong_wind.on(Reacted, do.discard(), by="side", when=its.reaction("swirl"))
resonance(331502, "Impetuous Winds", "anemo", cost(anemo=1), 232).does(
    do.create(cheap_wind), do.create(strong_wind), do.create(fast_wind)
)

enduring = pool.combat_status(303162, "Enduring Rock", shield=3)
resonance(331602, enduring.name, "geo", cost(geo=1), 234).does(do.create(enduring))

_SPROUTS: list[tuple[int, Element, Selection]] = [
    (303173, "hydro", reactions.cores),
    (303174, "electro", the.own(reactions.catalyzing_field)),
    (303175, "pyro", the.own(reactions.burning_flame)),
]
greenery = resonance(331702, "Sprawling Greenery", "dendro", cost(dendro=1), 236)
greenery.text = (
    "Deal 1 hydro if you have a Dendro Core or Bountiful Core, 1 electro if a Catalyzing Field, and "
    "1 pyro if a Burning Flame."
)
greenery.needs(_SPROUTS[0][2] + _SPROUTS[1][2] + _SPROUTS[2][2])
for _id, _element, _grown in _SPROUTS:
    _sprout = pool.combat_status(_id, "Sprawling Greenery", "It deals 1 for that card.", usage=1)
    greenery.does(do.create(_sprout.on(CardPlayed, do.when(_grown, do.damage(_element, 1)), spend=True)))

moonsign = pool.event(
    331721,
    "Moonsign: Ascendant Gleam",
    FREE,
    "Put Cost Reduction on a random card in your hand and on the top one of your pile, passing over those "
    "that are free.",
    share=581,
    tags=["elemental_resonance"],
)
moonsign.deck_needs_two("nod_krai").does(
    do.mark(common.cost_reduction, the.hand.where(the.cost).random() + the.pile.where(the.cost).first())
)

# The nations

freedom = pool.combat_status(303181, "Wind and Freedom", duration=1).on(
    SkillUsed, do.switch(the.next_character)
)
pool.event(331801, freedom.name, FREE, share=237).deck_needs_two("mondstadt").needs(the.bench).does(
    do.create(freedom)
)

contracts = pool.combat_status(303182, "Stone and Contracts", usage=1)
contracts.on(ActionPhase, do.gain_dice("omni", 3), do.draw(), spend=True)
pool.event(331802, contracts.name, cost(any=3), share=238).deck_needs_two("liyue").does(do.create(contracts))

pool.event(331803, "Thunder and Eternity", FREE, share=239).deck_needs_two("inazuma").does(
    do.convert_dice("omni")
)

pool.event(331804, "Nature and Wisdom", cost(same=1), share=240).deck_needs_two("sumeru").does(
    do.draw(), do.exchange()
)

justice = (
    pool.event(
        331805,
        "Water and Justice",
        cost(any=2),
        "Share out the hp of your characters evenly, then heal each by 1.",
        share=393,
    )
    .deck_needs_two("fontaine")
    .needs(the.team.where(its.hurt))
)


@justice
def _share_out(it: Effect) -> None:
    team = it.me.living
    share, extra = divmod(sum(each.hp for each in team), len(team))
    for index, character in enumerate(team):
        gain = share + (index < extra) - character.hp
        if gain > 0:
            it.heal(gain, character, kind="share")
        elif gain < 0:
            it.damage("piercing", 0, character, bonus=Reason(justice.id, -gain))
    it.heal(1, team)


ode = pool.status(
    303240,
    "Ode of Resurrection",
    "If the holder would fall, pay a die for each point to leave it at 1 hp. This then gains a point.",
    duration=1,
    points=1,
)
ode.saves(1, when=the.dice >= the.points, then=[do.take_dice(the.points), do.add(1)])
pool.event(331806, "Fire and War", cost(same=1), target=the.team, share=489).deck_needs_two("natlan").does(
    do.create(ode)
)

keepsake = pool.combat_status(
    303184, "Moon and Homeland (keepsake)", "Action phase: get a copy of the card that you played.", usage=1
)
keepsake.on(ActionPhase, lambda it: it.give(it.pool.cards[it.vars["card"]]), spend=True)
homeland = pool.combat_status(
    303183,
    "Moon and Homeland",
    "You get a copy of the next card that you play this round, in the next.",
    duration=1,
    usage=1,
)
homeland.on(
    CardPlayed, lambda it, played: it.create(keepsake, card=played.card), when=~its.just_entered, spend=True
)
pool.event(331807, homeland.name, FREE, share=582).deck_needs_two("nod_krai").does(do.create(homeland))
