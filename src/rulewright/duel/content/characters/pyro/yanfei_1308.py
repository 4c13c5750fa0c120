"""Yanfei."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Damaged, Effect, EndPhase, SkillUsed, cost, do, its, the

yanfei = pool.character(1308, "Yanfei", "pyro", "catalyst", share=24, tags=["liyue"])
seal = pool.status(
    113081,
    "Scarlet Seal",
    "The holder's charged attack deals 2 more, for a use. It stacks up to 2.",
    usage=1,
    stack={"usage": 2},
    stays=True,
)
seal.boosts(2, when=its.charged, spend=True)
brilliance = pool.status(113082, "Brilliance", duration=2).discounts(1, "pyro", when=its.charged, per_round=1)
brilliance.on(EndPhase, do.create(seal))

approval = yanfei.attack("Seal of Approval", ("pyro", 1))
yanfei.skill(13082, "Signed Edict", "elemental", cost(pyro=3), damage=("pyro", 3), creates=seal)
yanfei.skill(13083, "Done Deal", "burst", cost(pyro=3, energy=2), damage=("pyro", 4)).does(
    do.create(seal), do.create(brilliance)
)


def used_a_seal(it: Effect) -> bool:
    return any(its.altered_by(seal)(it, hit) for hit in it.so_far(Damaged) if hit.source.seat == it.seat)


talent = pool.talent(
    213081,
    "Right of Final Interpretation",
    approval,
    "Its holder's charged attacks deal 1 more to a character with 6 hp or less. After one that uses a "
    "Scarlet Seal, draw a card.",
    share=84,
)
talent.boosts(1, when=its.charged & (the.hp.of(the.subject) <= 6))
# A seal without uses is there until the attack is over.
seal.on(
    SkillUsed,
    do.when(its.has(talent), do.draw()),
    do.when(the.usage <= 0, do.discard()),
    when=its.charged & used_a_seal,
)
