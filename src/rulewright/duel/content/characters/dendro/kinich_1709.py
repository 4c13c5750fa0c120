"""Kinich."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    Choosing,
    Damaged,
    NightsoulChanged,
    Phrase,
    SkillStarted,
    Step,
    Switched,
    cost,
    do,
    its,
    nightsoul,
    the,
)

kinich = pool.character(1709, "Kinich", "dendro", "claymore", share=455, tags=["natlan"])
blessing = nightsoul.status(pool, 117092)
prepared = pool.status(117094, "Grapple Prepare", usage=1).on(
    Choosing, do.damage("dendro", 3, the.foe_nearest), when=its.active, spend=True
)
link = pool.status(117091, "Grapple Link", duration=2).on_leaving(nightsoul.leave(), when=its.alive)
link.on(Damaged, nightsoul.gain(), of="foe", when=its.reaction("burning"))
link.on(SkillStarted, nightsoul.gain(), of="side", when=its.technique & ~the.character.includes(the.subject))
link.on(NightsoulChanged, do.create(prepared), nightsoul.spend(2), when=nightsoul.points >= 2)
ajaw = pool.summon(
    117093,
    "Almighty Dragonlord, Ajaw",
    damage=("dendro", 1),
    then=do.damage("dendro", 1, the.foe_next),
    usage=2,
)

kinich.attack("Nightsun Style")
riding_high = kinich.skill(
    17092, "Canopy Hunter: Riding High", "elemental", cost(dendro=3), target=the.team
).does(do.create(link), nightsoul.enter(blessing), do.damage("dendro", 1))
riding_high.does(
    Step(lambda it, about: it.swap_places(it.target), Phrase("{who} changes places with the target"))
)
kinich.skill(
    17093,
    "Hail to the Almighty Dragonlord",
    "burst",
    cost(dendro=3, energy=2),
    damage=("dendro", 1),
    creates=ajaw,
)

talent = pool.talent(
    217091,
    "Night Realm's Gift: Repaid in Full",
    kinich,
    cost=cost(dendro=1),
    also="Canopy Hunter: Riding High does the same, within that limit.",
    share=457,
)
_fewer = (the.hand.count <= the.foe_hand.count) & the.foe_hand
talent.on(Switched, *common.steal_costliest, when=_fewer, per_round=1)
_unused = the.carried(talent).where(the.var("per_round"))
riding_high.does(
    do.unsaid(do.when(_fewer & _unused, do.take(1, the.var("per_round"), _unused), *common.steal_costliest))
)
