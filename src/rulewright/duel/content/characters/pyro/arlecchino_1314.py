"""Arlecchino."""

from rulewright.duel.content.common import bond_of_life
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Damaged, Effect, Reason, cost, do, its, the

arlecchino = pool.character(1314, "Arlecchino", "pyro", "polearm", energy=3, share=454, tags=["fatui"])
arlecchino.prevents_heals(when=~its.caused_by(arlecchino)).infuses("pyro", when=its.has(bond_of_life))
directive = pool.combat_status(113141, "Blood-Debt Directive", usage=3)
directive.on(Damaged, do.create(bond_of_life, the.subject + the.foes(arlecchino), usage=2), spend=True)
own_bond = the.carried(bond_of_life)


@arlecchino.skill(
    13141,
    "Invitation to a Beheading",
    "normal",
    cost(pyro=1, any=2),
    "Take up to 3 uses from the target's Bond of Life, and deal 2 physical and 1 more for each.",
)
def invitation(it: Effect) -> None:
    owed = the.usage.of(the.foe_active.attached.named(bond_of_life))(it)
    it.damage("physical", 2, bonus=Reason(bond_of_life.id, min(3, owed)))


def _collect(it: Effect, hit: Damaged) -> None:
    if hit.skill and hit.via == invitation.id:
        do.spend(3, the.subject.attached.named(bond_of_life))(it, hit)


arlecchino.on(Damaged, do.unsaid(_collect), by="own")
arlecchino.skill(13142, "All Is Ash", "elemental", cost(pyro=3)).does(
    do.as_foe(do.create(directive)), do.damage("pyro", 2)
)


@arlecchino.skill(
    13143,
    "Balemoon Rising",
    "burst",
    cost(pyro=3, energy=3),
    "Then she loses her Bond of Life, and heals by 1 for each of its uses.",
    damage=("pyro", 4),
)
def balemoon_rising(it: Effect) -> None:
    owed = the.usage.of(own_bond)(it)
    do.discard(own_bond)(it)
    it.heal(owed)


talent = pool.talent(
    213141,
    "All Reprisals and Arrears, Mine to Bear",
    arlecchino,
    "Attach Bond of Life with 3 uses. While she has any, each hit on her takes one of them and deals 1 less.",
    cost=cost(pyro=1),
    share=456,
)
talent.while_active().slow().does(do.create(bond_of_life, usage=3))
talent.reduces(1, first=True, when=its.has(bond_of_life), then=do.spend(1, own_bond))
