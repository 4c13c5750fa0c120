"""Hydro Tulpa."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    Condition,
    DeclaredEnd,
    Discarded,
    Effect,
    Phrase,
    React,
    Scope,
    SkillUsed,
    Step,
    cost,
    do,
    its,
    the,
)

tulpa = pool.character(2206, "Hydro Tulpa", "hydro", "other_weapon", energy=3, share=523, tags=["monster"])
halves = [pool.summon(122061 + number, "Half-Tulpa", damage=("hydro", 1), usage=2) for number in range(4)]
for each in halves:
    each.on_leaving(do.heal(2, the.own(tulpa)))


def _split(it: Effect, about: object) -> None:
    it.damage("piercing", 2, it.character)
    common.summon_another(it, halves)


split = Step(_split, Phrase("{who} takes 2 piercing, and summons a {what} of its own", what=halves[0]))
_other_summon = its.tagged("summon") & Condition(
    lambda it, gone: it.pool.pieces[gone.id] not in halves, Phrase("it is not {what}", what=halves[0])
)
tulpa.on(Discarded, split, of="side", when=_other_summon & (the.hp >= 3), per_round=1)

tulpa.attack("Savage Swell", ("hydro", 1))
tulpa.skill(22062, "Storm Surge", "elemental", cost(hydro=3), damage=("hydro", 2)).does(
    do.when(the.hp >= 2, do.damage("piercing", 1, the.character))
)
tulpa.on(SkillUsed, do.set_off(the.summons.random()), when=its.named(22062))
tulpa.skill(22063, "Thundering Tide", "burst", cost(hydro=3, energy=3), damage=("hydro", 4))
tulpa.on(SkillUsed, do.set_off(the.summons), when=its.named(22063))

lifeform = pool.status(
    222062,
    "Elemental Lifeform: Hydro",
    "The holder always has an aura of hydro, and takes no hydro damage.",
    duration=2,
)
lifeform.on_entering(do.apply("hydro"), do.unsaid(do.apply("hydro")), when=~its.renewed)
lifeform.reduces(the.value, when=its.of_type("hydro"))
talent = pool.talent(222061, "Flow Convergence", tulpa, cost=cost(hydro=2), share=526).does(
    do.create(lifeform)
)
talent.on(DeclaredEnd, split, when=(the.hp >= 3) & (the.summons.count < 4))


@lifeform.intercepts(React, then=do.apply("hydro"))
def _keep_aura(it: Scope, react: React) -> React | None:
    return react if it.watches("own", react.seat, react.slot) and react.source.id != lifeform.id else None
