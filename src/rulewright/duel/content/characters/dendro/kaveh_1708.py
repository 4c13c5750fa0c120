"""Kaveh."""

from rulewright.duel.content import reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    CardDiscarded,
    Choosing,
    Effect,
    Reason,
    SkillUsed,
    cost,
    do,
    its,
    the,
)

kaveh = pool.character(1708, "Kaveh", "dendro", "claymore", hp=12, share=367, tags=["sumeru"])
scan = pool.combat_status(
    117082,
    "Burst Scan",
    "Before either side's action, if you have a Dendro Core or Bountiful Core: it loses a use, and you "
    "discard the top of your pile to deal its cost as dendro. That takes a use. It stacks up to 3.",
    usage=1,
    points=0,
    stack={"usage": 3},
)
assistance = (
    pool.status(117081, "Mehrak's Assistance", duration=2).boosts(1, when=its.normal_attack).infuses("dendro")
)
assistance.on(SkillUsed, do.create(scan), when=its.normal_attack)
budgeting = pool.combat_status(117083, "The Art of Budgeting (In Effect)", duration=1, usage=1).discounts(
    2, when=its.tagged("location"), spend=True
)

kaveh.attack("Schematic Setup")
ingenuity = kaveh.skill(
    17082, "Artistic Ingenuity", "elemental", cost(dendro=3), damage=("dendro", 2), creates=scan
)
kaveh.skill(17083, "Painted Dome", "burst", cost(dendro=3, energy=2), damage=("dendro", 3)).does(
    do.create(assistance), do.create(scan, usage=2)
)

talent = pool.talent(
    217081,
    "The Art of Budgeting",
    ingenuity,
    "Once a round, you get a copy of the card that Burst Scan discards. If it is a location, your next "
    "one that round costs 2 less.",
    share=376,
    round_vars={"points": 1},
)


@scan.on(Choosing, of="any", when=reactions.cores.exists & the.pile)
def _discard_top(it: Effect, choosing: Choosing) -> None:
    it.vars["points"] = 1
    it.discard(it.me.cards("pile")[0])


@scan.on(CardDiscarded, when=the.points, spend=True)
def _burst(it: Effect, discarded: CardDiscarded) -> None:
    card, it.vars["points"] = it.pool.cards[discarded.card], 0
    for core in reactions.cores.first()(it):
        it.spend(1, core)
    it.damage("dendro", 0, bonus=Reason(card.id, discarded.cost))
    for ready in the.own(talent).where(the.points)(it):
        ready.vars["points"] = 0
        it.give(card)
        if "location" in card.tags:
            it.create(budgeting)
