"""Ororon."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    ActionPhase,
    Condition,
    Damaged,
    Phrase,
    Pierce,
    React,
    Reacted,
    Scope,
    Source,
    cost,
    do,
    its,
    nightsoul,
    the,
)

ororon = pool.character(1416, "Ororon", "electro", "bow", share=545, tags=["natlan"])
blessing = nightsoul.status(pool, 114163, ends_empty=True)
electro_charged = its.reaction("electro_charged", "lunar_electro_charged")
ororon.on(
    Reacted,
    nightsoul.spend(2),
    do.damage("electro", 1),
    by="side",
    when=electro_charged & (nightsoul.points >= 2),
)
own_passive = Condition(
    lambda it, hit: hit.skill == "passive" and hit.source.id == ororon.id,
    Phrase("it comes from this passive skill"),
    Phrase("it does not come from this passive skill"),
)
ororon.on(
    Damaged,
    nightsoul.enter(blessing, 1),
    by="side",
    when=its.of_type("hydro", "electro") & ~own_passive,
    per_round=1,
)
orb = pool.combat_status(114162, "Spirit Orb", usage=1).on(ActionPhase, do.damage("electro", 1), spend=True)
oculus = pool.summon(114161, "Supersonic Oculus", damage=("electro", 1), usage=3)
oculus.reduces(1, spend=True, per_round=1)

ororon.attack("Spiritvessel Snapshot")
ororon.skill(14162, "Night's Sling", "elemental", cost(electro=3), damage=("electro", 2), creates=orb)
ororon.skill(
    14163, "Dark Voices Echo", "burst", cost(electro=3, energy=2), damage=("electro", 2), creates=oculus
)

talent = pool.talent(
    214161,
    "Trails Amidst the Forest Fog",
    ororon,
    "The first electro-charged reaction that you cause in a round pierces for 1 more.",
    cost=cost(electro=1),
    share=548,
    per_round=1,
    points=0,
)


@talent.intercepts(Pierce)
def pierce_deeper(it: Scope, hit: Pierce) -> Pierce | None:
    if hit.spread != "electro_charged" or hit.source.seat != it.seat or not the.points(it):
        return None
    return Pierce(hit.seat, hit.slot, hit.value + 1, Source(talent.id, it.seat, it.slot), hit.via, hit.spread)


_left = the.var("per_round")


# The use is taken as the reaction happens, since one swirl may cause two before either is heard.
@talent.intercepts(React, then=[do.set(_left), do.set(0, _left)])
def _take_use(it: Scope, react: React) -> React | None:
    return react if react.reaction == "electro_charged" and react.source.seat == it.seat else None
