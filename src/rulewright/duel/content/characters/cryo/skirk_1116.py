"""Skirk."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    Amount,
    CardDiscarded,
    CardPlayed,
    Reacted,
    RoundBegan,
    Step,
    Switched,
    cost,
    do,
    its,
    the,
)

MOST_SUBTLETY = 7
subtlety = the.var("serpents_subtlety")

skirk = pool.character(
    1116,
    "Skirk",
    "cryo",
    "sword",
    energy=0,
    share=544,
    tags=["cosmic_calamity"],
    round_vars={"warps": 1},
)
flashing = pool.character(
    6605,
    "Skirk (Seven-Phase Flash)",
    "cryo",
    "sword",
    energy=0,
    tags=["cosmic_calamity"],
    round_vars={"warps": 1},
).form_of(skirk)
_her = the.own(skirk)


def _gain(amount: Amount | int) -> Step:
    return do.add(amount, subtlety, _her)


flash = pool.status(111162, "Seven-Phase Flash", duration=1, outlasts=True).infuses("cryo")
flash.on_entering(do.transform(the.character, flashing)).on_leaving(do.transform(the.character, skirk))
flash.discounts(
    subtlety.of(the.character).at_most(2),
    "any",
    when=its.normal_attack,
    then=do.take(the.difference, subtlety, the.character),
)

mentorship = pool.event(111161, "Mutual Weapons Mentorship", FREE, target=_her, token=True).does(
    do.create(flash)
)
mentorship.on((Switched, RoundBegan), do.discard(), _gain(1), where="hand")
_costing_three = the.hand.where(the.cost.equals(3))
rift = (
    pool.event(
        111163,
        "Void Rift",
        FREE,
        token=True,
        text="A combat action: discard a random card of your hand that costs 3, and Skirk gains 2 "
        "serpents subtlety.",
    )
    .slow()
    .needs(_costing_three)
)
rift.does(do.discard(_costing_three.random()), _gain(2))
for each in (skirk, flashing):
    each.gathers(subtlety.name, MOST_SUBTLETY)
    each.on(
        Reacted,
        do.give(rift),
        by="side",
        when=its.reaction("frozen", "swirl_cryo", "superconduct", "crystallize_cryo"),
        per_round=3,
    )

sunder = skirk.attack("Havoc: Sunder")
warp = skirk.skill(11162, "Havoc: Warp", "elemental", cost(cryo=2), gains_energy=False).needs(
    the.var("warps")
)
warp.does(_gain(2), do.give(mentorship), do.unsaid(do.take(1, the.var("warps"))))
ruin = skirk.skill(11163, "Havoc: Ruin", "burst", cost(cryo=3)).needs(subtlety >= 2)
ruin.does(
    do.when(
        subtlety >= MOST_SUBTLETY,
        do.damage("piercing", 3, the.foe_bench),
        otherwise=do.damage("piercing", 2, the.foe_bench),
    ),
    do.damage("cryo", subtlety),
    do.set(0, subtlety),
)
flashing.knows(sunder, warp)
_free_cards = the.hand.where(the.cost.equals(0))
extinction = flashing.skill(11165, "Havoc: Extinction", "burst", cost(cryo=1))
extinction.does(
    do.convert_dice("cryo", 2), _gain(_free_cards.count.at_most(2)), do.discard(_free_cards.random(2))
)

talent = pool.talent(211161, "Far to Fall", skirk, cost=cost(cryo=1), share=547)
talent.on((CardPlayed, CardDiscarded), do.damage("cryo", 1), when=its.named(rift), per_round=1)
