"""Candace."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, SkillUsed, Switched, cost, do, its, the

candace = pool.character(1207, "Candace", "hydro", "polearm", hp=11, share=15, tags=["sumeru"])
heron_shield = common.stance_shield(112071, "Heron Shield")
heron_strike = candace.skill(12074, "Heron Strike", "elemental", FREE, prepared=True)
heron_strike.does(do.discard(the.carried(heron_shield)), do.damage("hydro", 3))
preparing = pool.preparation(112074, "Heron Strike", heron_strike)

prayer = pool.combat_status(112072, "Prayer of the Crimson Crown", duration=2)
overflowing_prayer = pool.combat_status(
    112073, "Prayer of the Crimson Crown (talent)", duration=2, replaces=prayer
)
for each in (prayer, overflowing_prayer):
    each.boosts(1, when=its.normal_attack)
    each.infuses("hydro", when=common.by_melee)
    each.on(Switched, do.damage("hydro", 1), per_round=1)
overflowing_prayer.on(SkillUsed, do.damage("hydro", 1), when=its.normal_attack, per_round=1)

candace.attack("Gleaming Spear - Guardian Stance")
candace.skill(12072, "Sacred Rite: Heron's Sanctum", "elemental", cost(hydro=3)).does(
    do.create(heron_shield), do.create(preparing)
)
wagtails_tide = candace.skill(
    12073,
    "Sacred Rite: Wagtail's Tide",
    "burst",
    cost(hydro=3, energy=2),
    damage=("hydro", 2),
    creates=prayer,
    with_talent=overflowing_prayer,
)

pool.talent(212071, "The Overflow", wagtails_tide, share=75)
