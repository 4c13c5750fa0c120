"""Yelan."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import EndPhase, SkillUsed, cost, do, its, the

yelan = pool.character(1209, "Yelan", "hydro", "bow", hp=11, energy=3, share=280, tags=["liyue"])
breakthrough = pool.status(112091, "Breakthrough", points=1, most={"points": 3}).on(EndPhase, do.add())
breakthrough.infuses("hydro", when=its.normal_attack & (the.points >= 2), then=[do.take(2), do.draw()])
throw = pool.combat_status(112092, "Exquisite Throw", duration=2).on(
    SkillUsed, do.damage("hydro", 1), when=its.normal_attack
)
yelan.starts_with(do.create(breakthrough))

yelan.attack("Stealthy Bowshot")
lifeline = yelan.skill(12092, "Lingering Lifeline", "elemental", cost(hydro=3), damage=("hydro", 3)).does(
    do.add(2, the.points, the.carried(breakthrough))
)
yelan.skill(12093, "Depth-Clarion Dice", "burst", cost(hydro=3, energy=3), damage=("hydro", 3), creates=throw)

pool.talent(212091, "Turn Control", lifeline, share=289).fixes_dice("omni", the.elements)
