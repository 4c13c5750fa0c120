"""Shikanoin Heizou."""

from rulewright.duel.content.characters.anemo import swirls
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Reacted, SkillUsed, cost, do, its, the

TALENT = 215131

heizou = pool.character(
    1513, "Shikanoin Heizou", "anemo", "catalyst", share=493, tags=["inazuma"], vars={"charged": 0}
)
declension = pool.status(
    115132,
    "Declension",
    "With 2 points, Heartstopper Strike takes them, is fast, and its charge deals 1 more.",
    points=1,
    stack={"points": None},
)
heizou.on(Reacted, do.create(declension), by="side", when=swirls.SWIRL)
irises = swirls.delayed_hits(115133, "Windmuster Iris", 1)

_bonus = the.var("charged")
charge = heizou.skill(
    15135,
    "Heartstopper Strike: Charge",
    "elemental",
    FREE,
    "Deal 4 anemo, and what Declension has added.",
    prepared=True,
)
charge.does(do.damage("anemo", 4, plus=_bonus, by=declension), do.set(0, _bonus))

heizou.attack("Fudou Style Martial Arts", ("anemo", 1))
strike = heizou.skill(
    15132,
    "Heartstopper Strike",
    "elemental",
    cost(anemo=3),
    creates=pool.preparation(115131, "Pre-Existing Guilt", charge),
)
heizou.skill(15133, "Windmuster Kick", "burst", cost(anemo=3, energy=2), damage=("anemo", 4)).does(
    swirls.by_swirl(irises, the.foe_active)
)

_note = do.when(its.has(TALENT), do.set(2, _bonus, the.character), otherwise=do.set(1, _bonus, the.character))
declension.on(
    SkillUsed,
    _note,
    do.act_again(),
    do.take(2),
    do.when(the.points <= 0, do.discard()),
    when=its.named(strike) & (the.points >= 2),
)

pool.talent(TALENT, "Curious Casefiles", strike, "Declension adds 1 more.", share=496)
