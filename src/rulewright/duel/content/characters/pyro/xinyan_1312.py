"""Xinyan."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import DeclaredEnd, Step, cost, do, its, the

xinyan = pool.character(1312, "Xinyan", "pyro", "claymore", share=365, tags=["liyue"])
passion = pool.combat_status(113121, "Shield of Passion", shield=2)
fires = pool.combat_status(113123, "Festive Fires", usage=2)
fires.on(DeclaredEnd, do.damage("pyro", 1), when=the.hand.count <= 1, spend=True)

_all_by_cost = the.hand.costliest(the.hand.count, ties="first")

dance = xinyan.attack("Dance on Fire")
xinyan.skill(13122, "Sweeping Fervor", "elemental", cost(pyro=3), damage=("pyro", 2), creates=passion).does(
    do.discard(the.hand.costliest())
)
xinyan.skill(
    13123, "Riff Revolution", "burst", cost(pyro=3, energy=2), pierce=2, damage=("physical", 3), creates=fires
).does(Step(do.discard(_all_by_cost).read, do.discard(the.hand).words))

talent = pool.talent(213121, "Rockin' in a Flaming World", dance, share=374)
talent.boosts(2, when=its.skill & (the.hand.count <= 1), per_round=1)
