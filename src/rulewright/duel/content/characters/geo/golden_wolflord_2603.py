"""Golden Wolflord."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import EndPhase, cost, do, its, the

TALENT = 226031

wolflord = pool.character(2603, "Golden Wolflord", "geo", "other_weapon", share=434, tags=["monster"])
_rifted = the.foes(TALENT)
corrosion = pool.status(
    126031,
    "Golden Corrosion",
    "In the end phase, a benched holder takes 1 piercing for each use, and this loses one. It stacks up "
    "to 3.",
    usage=1,
    stack={"usage": None},
    most={"usage": _rifted.count * 2 + 3},
)
corrosion.on(
    EndPhase, do.damage("piercing", the.usage, the.character), when=~its.active | _rifted, spend=True
)


skull = pool.summon(
    126032, "Rifthound Skull", damage=("geo", 1), then=do.create(corrosion, the.foe_active), usage=2
)

wolflord.attack("Wolflord's Strike")
riftcall = wolflord.skill(
    26032, "Howling Riftcall", "elemental", cost(geo=3), damage=("geo", 2), creates=skull
).does(do.create(corrosion, the.struck, usage=2))
wolflord.skill(26033, "Golden Cankerbind", "burst", cost(geo=3, energy=2), damage=("geo", 3)).does(
    do.damage("piercing", 1, the.foe_bench), do.create(corrosion, the.foe_team)
)

pool.talent(
    TALENT,
    "Beastly Corrosion",
    riftcall,
    "The opponent's Golden Corrosion stacks up to 5, and also hurts the active character.",
    share=437,
)
