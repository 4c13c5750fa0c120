"""Jadeplume Terrorshroom."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Damaged, EndPhase, cost, do, its, the

TALENT = 227011

terrorshroom = pool.character(
    2701, "Jadeplume Terrorshroom", "dendro", "other_weapon", hp=12, share=60, tags=["monster"]
)
_most = the.carried(TALENT).count + 3
vitality = pool.status(
    127011,
    "Radical Vitality",
    "It gains a point, up to 3, when its holder deals or takes elemental damage. If it is full in the end "
    "phase, it is emptied, and so is the holder's energy.",
    points=0,
    most={"points": _most},
)
vitality.on(Damaged, do.add(), when=its.elemental).on(Damaged, do.add(), by="own", when=its.elemental)
vitality.on(EndPhase, do.set(0), do.lose_energy(the.energy), when=the.points >= _most)
terrorshroom.starts_with(do.create(vitality))

terrorshroom.attack("Majestic Dance")
spores = terrorshroom.skill(27012, "Volatile Spore Cloud", "elemental", cost(dendro=3), damage=("dendro", 3))
_stacks = the.carried(vitality)
terrorshroom.skill(27013, "Feather Spreading", "burst", cost(dendro=3, energy=2)).does(
    do.damage("dendro", 4, plus=the.points.of(_stacks), by=vitality), do.set(0, the.points, _stacks)
)

pool.talent(TALENT, "Proliferating Spores", spores, "Radical Vitality holds a point more.", share=120)
