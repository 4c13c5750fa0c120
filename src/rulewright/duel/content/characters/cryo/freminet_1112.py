"""Freminet."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    CardGained,
    Effect,
    Phrase,
    SkillUsed,
    Step,
    cost,
    do,
    its,
    the,
)

freminet = pool.character(
    1112, "Freminet", "cryo", "claymore", share=407, tags=["fontaine", "fatui", "arkhe_pneuma"]
)
timer = pool.status(
    111121,
    "Pers Timer",
    "Each card that you draw adds a point. With 2, Pressurized Floe costs a die less and ends this, "
    "dealing 3 physical more if it then has 4.",
    points=0,
    vars={"primed": 0},
)
shield = pool.status(111123, "Subnautical Shield", shield=1, stack={"shield": 2})
hunter = pool.status(111122, "Subnautical Hunter Mode", duration=2, points=0)
hunter.on(CardGained, do.add(), do.when(the.points >= 3, do.take(3), do.create(shield)), when=its.drawn)


def _cycle(it: Effect, about: object) -> None:
    common.trade(it, the.hand.costliest(2, ties="first")(it))


hunter.on(
    SkillUsed,
    Step(_cycle, Phrase("put your 2 costliest cards under the pile, and draw as many")),
    when=its.normal_attack | its.elemental_skill,
)

_primed = the.var("primed")
freminet.attack("Flowing Eddies")
floe = freminet.skill(11122, "Pressurized Floe", "elemental", cost(cryo=3), damage=("cryo", 2)).does(
    # The use that creates the timer never sets it off, however many cards it draws.
    do.unsaid(do.set(1, _primed, the.carried(timer))),
    do.when(~its.has(timer), do.create(timer)),
)
freminet.skill(
    11123, "Shadowhunter's Ambush", "burst", cost(cryo=3, energy=2), damage=("cryo", 4), creates=hunter
)

timer.on(CardGained, do.add(), when=its.drawn)
timer.discounts(1, when=its.named(floe) & (the.points >= 2))
timer.on(
    SkillUsed,
    do.when(the.points >= 4, do.damage("physical", 3)),
    when=its.named(floe) & (the.points >= 2) & (_primed >= 1),
    once=True,
)

pool.talent(211121, "Moment of Waking and Resolve", floe, share=410).on(SkillUsed, do.draw(), per_round=2)
