"""Lynette."""

from rulewright.duel.content import common, history
from rulewright.duel.content.characters.anemo import swirls
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Damaged, EndPhase, cost, do, its, the

lynette = pool.character(
    1508, "Lynette", "anemo", "sword", share=282, tags=["fontaine", "fatui", "arkhe_ousia"]
)
assault = pool.status(115081, "Overawing Assault", duration=1).on(
    EndPhase, do.damage("piercing", 2, the.character), when=the.hp >= 6
)
taunt = pool.combat_status(115083, "Bogglecat Box's Taunt", usage=1).reduces(1, spend=True)
box = pool.summon(115082, "Bogglecat Box", damage=(swirls.taken_on, 1), usage=2, vars={"element": 0})
swirls.take_on(box, Damaged, its.of_type(*swirls.SWIRLED))
common.renews_each_round(box, taunt)

lynette.attack("Rapid Ritesword")
feint = lynette.skill(15082, "Enigmatic Feint", "elemental", cost(anemo=3))
lynette.skill(
    15083,
    "Magic Trick: Astonishing Shift",
    "burst",
    cost(anemo=3, energy=2),
    damage=("anemo", 2),
    creates=box,
)

talent = pool.talent(
    215081,
    "A Cold Blade Like a Shadow",
    feint,
    "The second Enigmatic Feint of a round deals 2 more, and makes the opponent's previous character active.",
    share=291,
)
_earlier = history.uses_this_round(feint)
_second = _earlier.equals(1) & its.has(talent)
feint.does(
    do.when(_earlier.equals(0) & (the.hp <= 8), do.heal(2), do.create(assault)),
    do.damage("anemo", 3, plus=2, when=_second, by=talent),
    do.when(_second, do.switch(the.foe_previous)),
)
