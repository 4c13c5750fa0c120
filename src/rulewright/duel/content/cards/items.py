"""Items."""

from functools import partial

from rulewright.duel.content import common, history
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    ELEMENTS,
    FREE,
    ActionPhase,
    CardPlayed,
    Damaged,
    Effect,
    SkillUsed,
    Switched,
    cost,
    do,
    its,
    the,
)

item = partial(pool.support, kind="item")

_draw_food = do.draw(the.pile.tagged("food").random())
nre = item(323002, "NRE", cost(same=1), share=215).does(_draw_food)
nre.on(CardPlayed, _draw_food, when=its.tagged("food"), per_round=1)

transformer = item(
    323001,
    "Parametric Transformer",
    cost(any=2),
    "Counts either side's skills that bring elemental damage. At 3: gain 3 different elemental dice.",
    share=214,
    points=0,
)
transformer.on(
    SkillUsed,
    do.add(1),
    do.when(the.points >= 3, do.gain_random_dice(3), do.discard()),
    of="any",
    when=lambda it: any(hit.type in ELEMENTS for hit in it.so_far(Damaged)),
)

fan = item(323003, "Red Feather Fan", cost(same=2), share=216)
fan.on(Switched, do.create(common.efficient_switch), do.create(common.agile_switch), per_round=1)

seelie = item(323004, "Treasure-Seeking Seelie", cost(same=1), share=217, points=0)
seelie.on(SkillUsed, do.add(1), do.when(the.points >= 3, do.discard(), do.draw(3)))

dispensary = item(323005, "Seed Dispensary", FREE, share=312, usage=2)
dispensary.discounts(1, when=its.tagged("support") & (the.cost >= 2), spend=True, per_round=1)

lens = item(
    323006,
    "Memento Lens",
    cost(same=1),
    "Once a round a weapon, artifact, location or ally that you have played before costs 2 less. It works "
    "twice.",
    share=313,
    points=2,
)
lens.discounts(
    2,
    when=its.tagged("weapon", "artifact", "location", "ally") & history.card_played_before,
    per_round=1,
    then=[do.take(1), do.when(the.points <= 0, do.discard())],
)

lumenstone = item(
    323007,
    "Lumenstone Adjuvant",
    cost(any=3),
    "Once a round, after your third card with this in play: draw 1 and gain 1 omni.",
    share=345,
    usage=3,
    round_vars={"points": 0},
)
lumenstone.on(CardPlayed, do.add(1), when=~its.just_entered)
lumenstone.on(CardPlayed, do.draw(), do.gain_dice("omni"), when=the.points >= 3, spend=True, per_round=1)

kusava = item(
    323008,
    "Kusava",
    cost(same=1),
    also="Action phase: it discards your costliest cards for a point each, until it has 2.",
    share=391,
    points=0,
)


@kusava.on(ActionPhase)
def _forget_cards(it: Effect, event: ActionPhase) -> None:
    for card in the.hand.costliest(2 - it.vars["points"])(it):
        it.discard(card)
        it.vars["points"] += 1


kusava.discounts(1, when=its.skill & (history.cards_this_round <= 0) & the.points, then=do.take(1))
