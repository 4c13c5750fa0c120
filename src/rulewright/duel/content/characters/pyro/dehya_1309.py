"""Dehya."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Damaged, EndPhase, cost, do, its, the

dehya = pool.character(1309, "Dehya", "pyro", "claymore", share=25, tags=["sumeru", "eremite"])

protection = pool.combat_status(
    113094,
    "Fiery Sanctum's Protection",
    "While Dehya is benched, a hit on your active character deals 1 less, and she takes 1 piercing if she "
    "has at least 7 hp.",
    usage=1,
)
protection.reduces(1, when=the.bench.named(dehya), spend=True)
dehya.on(
    Damaged,
    do.damage("piercing", 1, the.character),
    of="side",
    when=(the.hp >= 7) & its.altered_by(protection),
)
sanctum = pool.summon(113093, "Fiery Sanctum Field", damage=("pyro", 1), usage=3)
common.renews_each_round(sanctum, protection)
drive = dehya.skill(13095, "Incineration Drive", "burst", FREE, damage=("pyro", 3), prepared=True)
preparing = pool.preparation(113092, "Blazing Lioness: Incineration Drive", drive)

dehya.attack("Sandstorm Assault")
inferno = dehya.skill(13092, "Molten Inferno", "elemental", cost(pyro=3), creates=sanctum)
inferno.does(do.when(the.own(sanctum), do.damage("pyro", 1)))
dehya.skill(13093, "Leonine Bite", "burst", cost(pyro=4, energy=2), damage=("pyro", 3), creates=preparing)

talent = pool.talent(213091, "Stalwart and True", inferno, cost=cost(pyro=4), share=85)
talent.on(EndPhase, do.heal(2), when=the.hp <= 6)
