"""Mirror Maiden."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import cost, do, its, the

maiden = pool.character(2202, "Mirror Maiden", "hydro", "other_weapon", share=54, tags=["fatui"])
refraction = pool.status(122021, "Refraction", duration=2)
cage = pool.status(122022, "Refraction (talent)", duration=3, replaces=refraction).exposes(
    1, when=its.of_type("hydro")
)
for each in (refraction, cage):
    each.surcharges(1, whose="side", when=its.switch_out)
    each.on_entering(do.unsaid(do.discard((the.team - the.character).attached.named(refraction, cage))))

maiden.attack("Water Ball", ("hydro", 1))
blast = maiden.skill(
    22022,
    "Influx Blast",
    "elemental",
    cost(hydro=3),
    damage=("hydro", 3),
    text="The target gets Refraction, and the other opposing characters lose theirs.",
)
maiden.skill(22023, "Rippled Reflection", "burst", cost(hydro=3, energy=2), damage=("hydro", 5))

talent = pool.talent(
    222021,
    "Mirror Cage",
    blast,
    "Refraction lasts a round longer, and its holder takes 1 more hydro damage.",
    share=114,
)
blast.does(do.when(its.has(talent), do.create(cage, the.struck), otherwise=do.create(refraction, the.struck)))
