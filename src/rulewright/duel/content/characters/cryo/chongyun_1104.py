"""Chongyun."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import cost, its

chongyun = pool.character(1104, "Chongyun", "cryo", "claymore", energy=3, share=4, tags=["liyue"])
field = pool.combat_status(111041, "Chonghua Frost Field", duration=2).infuses("cryo", when=common.by_melee)
steady_field = pool.combat_status(111042, "Chonghua Frost Field (talent)", duration=2, replaces=field)
steady_field.infuses("cryo", when=common.by_melee).boosts(1, when=its.normal_attack & common.by_melee)

chongyun.attack("Demonbane")
layered_frost = chongyun.skill(
    11042,
    "Chonghua's Layered Frost",
    "elemental",
    cost(cryo=3),
    damage=("cryo", 3),
    creates=field,
    with_talent=steady_field,
)
chongyun.skill(11043, "Cloud-Parting Star", "burst", cost(cryo=3, energy=3), damage=("cryo", 7))

pool.talent(
    211041,
    "Steady Breathing",
    layered_frost,
    "Chonghua Frost Field also adds 1 to the normal attacks that it infuses.",
    share=64,
)
