"""Yun Jin."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    CardDiscarded,
    Tuned,
    cost,
    do,
    its,
    the,
)

TALENT = 216071

yun_jin = pool.character(
    1607, "Yun Jin", "geo", "polearm", share=366, tags=["liyue"], round_vars={"points": 0}
)
yun_jin.on((CardDiscarded, Tuned), do.unsaid(do.set(1)))
formation = pool.combat_status(
    116073,
    "Flying Cloud Flag Formation",
    "With at most 1 card in your hand, a normal attack costs a die less, for a use. It stacks up to 4.",
    usage=1,
    stack={"usage": 4},
)

_few_cards = its.normal_attack & (the.hand.count <= 1)
formation.discounts(1, when=_few_cards)
formation.boosts(2, when=_few_cards & ~the.hand.exists & the.own(TALENT)).boosts(
    0, when=_few_cards, spend=True
)
clouds = common.stance_shield(116071, "Shield of Swirling Clouds")
flourish = yun_jin.skill(
    16074,
    "Spear Flourish",
    "elemental",
    FREE,
    "Deal 2 geo, or 3 if you have discarded or tuned away a card this round.",
    prepared=True,
)
flourish.does(do.discard(the.carried(clouds)), do.damage("geo", 2, plus=the.points, by=yun_jin))

yun_jin.attack("Cloud-Grazing Strike")
yun_jin.skill(16072, "Opening Flourish", "elemental", cost(geo=3)).does(
    do.create(formation), do.create(pool.preparation(116072, "Spear Flourish", flourish)), do.create(clouds)
)
banner = yun_jin.skill(
    16073, "Cliffbreaker's Banner", "burst", cost(geo=3, energy=2), damage=("geo", 3)
).does(do.create(formation, usage=3))

pool.talent(
    TALENT,
    "Decorous Harmony",
    banner,
    "With no card in your hand, an attack that Flying Cloud Flag Formation helps deals 2 more.",
    share=375,
)
