"""Guardian of Apep's Oasis."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    BattleBegan,
    Entered,
    Phrase,
    SkillUsed,
    Step,
    cost,
    do,
    its,
    the,
)

TALENT = 227021

guardian = pool.character(
    2702, "Guardian of Apep's Oasis", "dendro", "other_weapon", share=371, tags=["monster"]
)
_bite = do.damage("dendro", 1, plus=1, when=the.own(TALENT), by=TALENT)
organisms = [
    pool.summon(127022 + number, "Proliferated Organism", then=_bite, usage=1) for number in range(4)
]


_AWAKEN = Step(
    lambda it, about: common.summon_another(it, organisms),
    Phrase("summon a {what} of its own", what=organisms[0]),
)
kindred = (
    pool.event(127021, "Awaken, My Kindred", cost(dendro=2), token=True).does(_AWAKEN).on_discarded(_AWAKEN)
)
nourishment = pool.combat_status(127026, "Oasis Nourishment", usage=1, stack={"usage": 3}).discounts(
    1, when=its.named(kindred), spend=True
)
_fed = the.own(nourishment)
reignited = pool.status(127027, "Reignited Heart of Oasis").boosts(3, when=its.skill)
reignited.on(SkillUsed, do.heal(the.usage.of(_fed)), do.discard(_fed), when=_fed)
aegis = pool.status(127028, "Oasis's Aegis", shield=1)
heart = pool.combat_status(
    127029,
    "Heart of Oasis",
    "Once you have summoned 4 Proliferated Organisms, the Guardian gets Reignited Heart of Oasis and a "
    "shield.",
    points=0,
)
_rekindle = do.create(reignited, the.own(guardian)), do.create(aegis, the.own(guardian)), do.discard()
heart.on(Entered, do.add(), do.when(the.points >= 4, *_rekindle), when=its.named(*organisms))
guardian.on(BattleBegan, do.bury(kindred, 5), do.create(heart))

guardian.attack("Strike of the Dispossessed")
_call = do.draw(the.pile.named(kindred).random())
guardian.skill(
    27022, "Life Stream", "elemental", cost(dendro=3), damage=("dendro", 2), creates=nourishment
).does(_call)
guardian.skill(27023, "The End Falls", "burst", cost(dendro=3, energy=2), damage=("dendro", 4)).does(
    _call, do.create(nourishment, usage=2)
)

pool.talent(
    TALENT,
    "A Thousand Young",
    guardian,
    also="Proliferated Organisms deal 1 more.",
    cost=cost(dendro=2),
    share=380,
).does(do.bury(kindred, 4))
