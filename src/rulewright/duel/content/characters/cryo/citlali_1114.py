"""Citlali."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    Damaged,
    NightsoulChanged,
    Selected,
    cost,
    do,
    its,
    nightsoul,
    the,
)

citlali = pool.character(1114, "Citlali", "cryo", "catalyst", share=477, tags=["natlan"])
blessing = nightsoul.status(pool, 111141, duration=2)
opal_shield = pool.combat_status(111142, "Opal Shield", shield=1, stack={"shield": None})
_her = the.own(citlali)
itzpapa = pool.combat_status(111143, "Itzpapa", duration=2)
itzpapa.on(Damaged, nightsoul.spend(1, _her), do.create(opal_shield), when=nightsoul.points.of(_her))
itzpapa.on(
    NightsoulChanged,
    do.damage("cryo", 1),
    when=nightsoul.gained & _her.includes(the.subject) & (nightsoul.points.of(_her) >= 2),
)

citlali.on(Selected, nightsoul.gain(), when=nightsoul.blessed, per_round=1)
citlali.on(Damaged, nightsoul.gain(), by="side", when=its.reaction() & nightsoul.blessed, per_round="same")

citlali.attack("Shadow-Stealing Spirit Vessel", ("cryo", 1))
darkstar = citlali.skill(11142, "Dawnfrost Darkstar", "elemental", cost(cryo=3), damage=("cryo", 1)).needs(
    ~nightsoul.blessed
)
darkstar.does(nightsoul.enter(blessing, 1), do.create(opal_shield), do.create(itzpapa))
citlali.skill(
    11143, "Edict of Entwined Splendor", "burst", cost(cryo=3, energy=2), damage=("cryo", 2), pierce=1
).does(nightsoul.gain(2))

rain = pool.combat_status(211142, "Mamaloaco's Frigid Rain (In Effect)", usage=2).boosts(
    1, when=its.of_type("hydro", "pyro"), spend=True
)
talent = pool.talent(211141, "Mamaloaco's Frigid Rain", citlali, cost=cost(cryo=2), share=480)
talent.on(
    Damaged, do.create(rain), nightsoul.gain(), of="foe", when=its.reaction("frozen", "melt"), per_round=1
)
