"""Lisa."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import EndPhase, Switched, cost, do, its, the

lisa = pool.character(1409, "Lisa", "electro", "catalyst", share=34, tags=["mondstadt"])
rose = pool.summon(114092, "Lightning Rose", damage=("electro", 2), usage=2)
conductive = pool.status(
    114091,
    "Conductive",
    "It starts with 2 points, and gains 1 in each end phase or when attached again, up to 4. A hit by "
    "Violet Arc or Lightning Rose uses it up, and deals 1 more for each point.",
    points=2,
    most={"points": 4},
).on(EndPhase, do.add())
charge = do.when(
    the.foe_active.has(conductive),
    do.add(1, to=the.foe_active.attached.named(conductive)),
    otherwise=do.create(conductive, the.foe_active),
)

lisa.skill(
    14091,
    "Lightning Touch",
    "normal",
    cost(electro=1, any=2),
    "Attach Conductive to the opposing active character.",
    damage=("electro", 1),
).does(charge)
violet_arc = lisa.skill(
    14092,
    "Violet Arc",
    "elemental",
    cost(electro=3),
    "Deal 2 electro, and attach Conductive to the target unless it had that.",
)
violet_arc.does(
    do.when(
        the.foe_active.has(conductive), do.damage("electro", 2), otherwise=[do.damage("electro", 2), charge]
    )
)
conductive.exposes(the.points, when=its.named(violet_arc) | its.caused_by(rose), once=True)
lisa.skill(
    14093,
    "Lightning Rose",
    "burst",
    cost(electro=3, energy=2),
    "Attach Conductive to the opposing active character.",
    damage=("electro", 2),
    creates=rose,
).does(charge)

pool.talent(
    214091,
    "Pulsating Witch",
    lisa,
    "Once a round, after Lisa becomes active, attach Conductive to the opposing active character.",
    cost=cost(electro=1),
    share=94,
).on(Switched, charge, per_round=1)
