"""Flins."""

from rulewright.duel.content import common, history, reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Marked, Reacted, cost, do, its, the

flins = pool.character(1418, "Flins", "electro", "polearm", energy=4, share=584, tags=["nod_krai"])
flins.changes_reaction("electro_charged", reactions.lunar_charged)
flins.on(
    Marked,
    do.damage("piercing", 1, the.foe_team.highest(the.hp)),
    of="foe",
    when=its.named(common.electric_shock),
)
flame = pool.status(114181, "Manifest Flame", duration=1).infuses("electro", when=its.normal_attack)
flame.boosts(1, when=its.normal_attack)
symphony = flins.skill(14185, "Thunderous Symphony", "burst", FREE, prepared=True)
symphony.does(
    do.damage("electro", 2, plus=2, when=the.own(reactions.thundercloud), by=reactions.thundercloud)
)
preparing = pool.preparation(114182, symphony.name, symphony)

flins.attack("Pocztowy Demonspear")
arcane_light = flins.skill(
    14182,
    "Ancient Rite: Arcane Light",
    "elemental",
    cost(electro=2),
    "On its first use in a round, deal 1 electro and attach Manifest Flame. On a later one, spend 2 "
    "energy to prepare Thunderous Symphony.",
)
first_use = history.uses_this_round(arcane_light) <= 0
arcane_light.needs(first_use | (the.energy >= 1))
# The energy is spent once the skill has given its own.
arcane_light.does(
    do.when(
        first_use,
        do.damage("electro", 1),
        do.create(flame),
        otherwise=do.later(do.lose_energy(2), do.create(preparing)),
    )
)
flins.skill(
    14183,
    "Ancient Ritual: Cometh the Night",
    "burst",
    cost(electro=4, energy=4),
    pierce=2,
    damage=("electro", 6),
)

talent = pool.talent(214181, "Part the Veil of Snow", flins, cost=cost(electro=1), share=587).does(
    do.gain_energy()
)
talent.on(Reacted, do.gain_energy(), by="side", when=its.reaction("lunar_electro_charged"), per_round=1)
