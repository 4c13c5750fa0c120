"""Kachina."""

from rulewright.duel.content.common import Cued
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Step, Switched, cost, do, its, nightsoul, the

TALENT = 216101

kachina = pool.character(1610, "Kachina", "geo", "polearm", energy=3, share=461, tags=["natlan"])
blessing = nightsoul.status(pool, 116104)
drill_field = pool.combat_status(
    116101, "Turbo Drill Field", "Turbo Twirly deals 1 more geo and 1 more piercing.", usage=3
)


def drill(value: int) -> list[Step]:
    deep = the.own(drill_field)
    return [
        do.damage("geo", value, plus=1, when=deep, by=drill_field),
        do.damage("piercing", 1, the.foe_next, plus=1, when=deep, by=drill_field),
        do.spend(1, deep),
        do.unsaid(lambda it, about: it.announce(Cued(it.seat, TALENT))),
    ]


let_it_rip = pool.summon(116103, "Turbo Twirly: Let It Rip", then=drill(1), usage=1)
twirly = nightsoul.gear(pool.technique(116102, "Turbo Twirly", FREE, token=True))
twirly.technique(1161021, "Twirly Twirly Bam Bam", cost(geo=1)).does(nightsoul.spend(1), *drill(2))
twirly.on(Switched, nightsoul.spend(1), do.create(let_it_rip), of="side", when=its.switch_out)

kachina.attack("Cragbiter")
go_go = kachina.skill(16102, "Go, Go Turbo Twirly!", "elemental", cost(geo=2)).needs(~nightsoul.blessed)
go_go.does(do.create(twirly), nightsoul.enter(blessing, 2))
kachina.skill(
    16103, "Time to Get Serious!", "burst", cost(geo=3, energy=3), damage=("geo", 3), creates=drill_field
)

talent = pool.talent(
    TALENT,
    "Night Realm's Gift: Heart of Unity",
    kachina,
    "Once a round, after Turbo Twirly strikes, as a technique or as a summon, draw a card.",
    cost=cost(geo=1),
    share=463,
)
talent.on(Cued, do.draw(), when=its.named(talent), per_round=1)
