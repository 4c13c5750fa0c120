"""Ineffa."""

from rulewright.duel.content import common, reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Marked, Reacted, cost, do, its, the

ineffa = pool.character(1417, "Ineffa", "electro", "polearm", share=556, tags=["nod_krai"])
ineffa.changes_reaction("electro_charged", reactions.lunar_charged)
ineffa.on(Marked, do.mark(common.untunable, the.card), of="foe", when=its.named(common.electric_shock))
birgitta = pool.summon(114171, "Birgitta", damage=("electro", 1), usage=2)

ineffa.attack("Cyclonic Duster")
ineffa.skill(14172, "Cleaning Mode: Carrier Frequency", "elemental", cost(electro=3), creates=birgitta).does(
    do.create(common.shield, shield=2)
)
ineffa.skill(
    14173,
    "Supreme Instruction: Cyclonic Exterminator",
    "burst",
    cost(electro=3, energy=2),
    damage=("electro", 4),
    creates=birgitta,
)

talent = pool.talent(214171, "Rectifying Processor", ineffa, cost=cost(electro=1), share=559)
talent.does(do.repeat(2, do.mark(common.electric_shock, the.foe_hand.random())))
talent.on(
    Reacted,
    do.mark(common.cost_increase, the.foe_hand.random()),
    by="side",
    when=its.reaction("lunar_electro_charged"),
)
