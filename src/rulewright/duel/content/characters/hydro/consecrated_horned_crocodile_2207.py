"""Consecrated Horned Crocodile."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import CardDiscarded, CardPlayed, Effect, cost, do, its, the

_BLOCK = its.named(common.energy_block)

crocodile = pool.character(
    2207,
    "Consecrated Horned Crocodile",
    "hydro",
    "other_weapon",
    hp=11,
    share=546,
    tags=["monster", "consecrated_beast"],
)
crocodile.on((CardPlayed, CardDiscarded), do.heal(1, the.most_hurt), when=_BLOCK)

crocodile.attack("Fang Bite")
crocodile.skill(22072, "Saw-Toothed Surge", "elemental", cost(hydro=3), damage=("hydro", 3)).does(
    do.put_back(the.hand.costliest(ties="first")), do.give(common.energy_block)
)
_blocks = the.hand.named(common.energy_block).first(3)


@crocodile.skill(
    22073,
    "Reptilian Rage",
    "burst",
    cost(hydro=3, energy=2),
    "Deal 4 hydro, and discard up to 3 Bonecruncher's Energy Blocks. For each, your most hurt character "
    "heals 1 and gains 1 maximum hp.",
    damage=("hydro", 4),
)
def rage(it: Effect) -> None:
    count = len(_blocks(it))
    do.discard(_blocks)(it)
    do.for_each(the.most_hurt, do.heal(count), do.raise_max_hp(count))(it)


talent = pool.talent(222071, "Deathly Overflow", crocodile, cost=cost(hydro=1), share=549).does(
    do.give(common.energy_block)
)
talent.on(CardPlayed, do.heal(1, the.most_hurt), when=_BLOCK)
