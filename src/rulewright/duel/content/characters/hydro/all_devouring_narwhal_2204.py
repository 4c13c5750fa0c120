"""All-Devouring Narwhal."""

from rulewright.duel.content.common import Cued
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    BattleBegan,
    CardDiscarded,
    Damaged,
    Effect,
    EndPhase,
    Tuned,
    cost,
    do,
    its,
    the,
)

narwhal = pool.character(
    2204,
    "All-Devouring Narwhal",
    "hydro",
    "other_weapon",
    hp=6,
    share=368,
    tags=["monster", "cosmic_calamity"],
)
anatomy = pool.status(
    122042,
    "Anomalous Anatomy",
    "Each point is one of the maximum hp that the Narwhal has gained.",
    points=1,
    stack={"points": None},
)
domain = pool.combat_status(
    122041,
    "Deep Devourer's Domain",
    "It devours the cards that you discard from your hand or tune away. In the end phase, each three give "
    "the Narwhal 1 maximum hp, 2 if two of them cost the same, and 3 if all do.",
    vars={
        "devoured": 0,
        "first_cost": 0,
        "second_cost": 0,
        "highest_cost": 0,
        "at_highest_cost": 0,
        "growth": 0,
    },
)
_it, _growth = the.own(narwhal), the.var("growth")


def _devour(it: Effect, card: CardDiscarded | Tuned) -> None:
    noted, dice = it.vars, card.cost
    if noted["devoured"] < 2:
        noted["second_cost" if noted["devoured"] else "first_cost"] = dice
    else:
        noted["growth"] += 4 - len({noted["first_cost"], noted["second_cost"], dice})
    noted["devoured"] = (noted["devoured"] + 1) % 3
    if dice > noted["highest_cost"]:
        noted["highest_cost"], noted["at_highest_cost"] = dice, 0
    noted["at_highest_cost"] += dice == noted["highest_cost"]


domain.on(Tuned, _devour).on(CardDiscarded, _devour, when=its.from_hand)
domain.on(
    EndPhase,
    do.create(anatomy, _it, points=_growth),
    do.raise_max_hp(_growth, _it),
    do.set(0, _growth),
    when=_growth,
)
narwhal.on(BattleBegan, do.create(domain))

shadow = pool.summon(
    122043,
    "Dark Shadow",
    "Its points are the highest cost among the devoured cards, and it has a use for each of that cost. "
    "End phase: deal its points as electro, for a use. A hit on your active character deals 1 less, for 2 "
    "uses or all that are left.",
    damage=("electro", the.points),
    usage=0,
    points=0,
    vars={"guarded": 0},
)
_guarded = the.var("guarded")
shadow.reduces(1, when=~(_guarded > 0), then=do.set(1, _guarded)).on(
    Damaged, do.set(0, _guarded), do.spend(2), when=_guarded
)

narwhal.attack("Shattering Waves")
starfall = narwhal.skill(
    22042,
    "Starfall Shower",
    "elemental",
    cost(hydro=3),
    "Deal 1 hydro, and 1 more for every 3 points of Anomalous Anatomy, up to 3 more. Discard your "
    "costliest card.",
)
_highest, _many = (the.var(name).of(the.own(domain)) for name in ("highest_cost", "at_highest_cost"))
narwhal.skill(
    22043,
    "Ravaging Devourer",
    "burst",
    cost(hydro=3, energy=2),
    "Summon Dark Shadow, if any card has been devoured.",
    damage=("hydro", 1),
    pierce=1,
).does(do.when(_many, do.create(shadow)))
shadow.on_entering(do.set(_many, the.usage), do.set(_highest))

talent = pool.talent(
    222041,
    "Lightless Feeding",
    starfall,
    "Once a round, heal the Narwhal by the cost of the card that this skill discards.",
    cost=cost(hydro=4),
    share=377,
)
talent.on(Cued, do.heal(the.value), when=its.named(talent), per_round=1)
starfall.does(do.damage("hydro", 1, plus=(the.points.of(the.carried(anatomy)) // 3).at_most(3), by=anatomy))


@starfall
def _feed(it: Effect) -> None:
    for card in the.hand.costliest()(it):
        dice = it.cost_of(card).dice
        it.discard(card)
        it.announce(Cued(it.seat, talent.id, dice))
