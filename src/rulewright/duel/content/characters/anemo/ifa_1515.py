"""Ifa."""

from rulewright.duel.content.characters.anemo import swirls
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Reacted, cost, do, its, nightsoul, the

ifa = pool.character(1515, "Ifa", "anemo", "catalyst", share=522, tags=["natlan"])
blessing = nightsoul.status(pool, 115151)
cacucu = nightsoul.gear(pool.technique(115152, "Cacucu", FREE, token=True))
support = cacucu.technique(1151521, "Supporting Fire", cost(any=2))
support.does(
    nightsoul.spend(),
    do.damage("anemo", 1, the.foe_previous.or_else(the.foe_active)),
    do.heal(2, the.most_hurt),
)
marks = swirls.delayed_hits(115153, "Sedation Mark", 2)

ifa.attack("Rite of Dispelling Winds", ("anemo", 1))
ifa.skill(15152, "Airborne Disease Prevention", "elemental", cost(anemo=3), damage=("anemo", 2)).needs(
    ~nightsoul.blessed
).does(nightsoul.enter(blessing, 2), do.create(cacucu))
ifa.skill(15153, "Compound Sedation Field", "burst", cost(anemo=3, energy=2), damage=("anemo", 2)).does(
    swirls.by_swirl(marks, the.foe_active), do.heal(2, the.most_hurt)
)

talent = pool.talent(215151, "Tactical Warm Compress Bandaging", ifa, cost=cost(anemo=1), share=525).does(
    do.heal(1, the.most_hurt)
)
_treated = its.reaction("swirl", "electro_charged", "lunar_electro_charged")
talent.on(Reacted, do.heal(1, the.most_hurt), by="side", when=_treated, per_round=2)
