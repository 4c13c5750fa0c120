"""Events that draw, create, mark or move cards."""

from rulewright.duel.content import common, teams
from rulewright.duel.content.cards.adventures import adventure
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Effect, EndPhase, Scope, cost, do, its, the

_fill_to_four = do.draw((4 - the.hand.count).at_least(0))
pool.event(
    332020, "Friendship Eternal", cost(same=2), "Each player draws up to a hand of 4.", share=260
).does(do.as_both(_fill_to_four))

sunyata = pool.combat_status(303229, "Sunyata Flower", duration=1, usage=1)
sunyata.discounts(1, when=its.tagged("support"), spend=True)
pool.event(332029, sunyata.name, FREE, target=the.supports, share=332).does(
    do.discard(the.target), do.get_random(do.cards("location", "ally", "item"), 2), do.create(sunyata)
)

treasure_cooldown = pool.status(
    303231, "Undersea Treasure (on cooldown)", "That card does not heal it again this round.", duration=1
)
treasure = pool.event(
    303230,
    "Undersea Treasure",
    FREE,
    "Gain a die of a random element. Heal your active character by 1, once a round for each character.",
    token=True,
).does(do.gain_random_dice(), do.when(~its.has(treasure_cooldown), do.heal(1), do.create(treasure_cooldown)))
pool.event(332031, "Underwater Treasure Hunt", cost(same=2), share=360).does(do.bury(treasure, 6))

_show = (do.convert_dice("omni"), do.draw(4))
_next_show = pool.event(332035, "The Show Begins!", FREE, token=True).does(*_show)
for _dice in (1, 2):
    _countdown = pool.event(332035 - _dice, f"Countdown to the Show: {_dice}", cost(same=_dice), token=True)
    _next_show = _countdown.does(*_show).on_discarded(do.bury(_next_show, 1, "top"))
countdown = pool.event(332032, "Countdown to the Show: 3", cost(same=3), share=394)
countdown.does(*_show).on_discarded(do.bury(_next_show, 1, "top"))

tada = pool.combat_status(303237, "Tada!", usage=1).on(EndPhase, do.draw(), spend=True)
pool.event(332037, tada.name, FREE, share=406).does(do.damage("physical", 1, the.active), do.create(tada))

pool.event(
    332040,
    "Eremite Teatime",
    cost(same=2),
    "Select from 3 random cards: locations if two of your characters share an element, items if a weapon, "
    "and food if a nation or faction.",
    share=430,
).does(
    do.when(teams.share_element, do.select(do.cards("location"), offered=3)),
    do.when(teams.share_weapon, do.select(do.cards("item"), offered=3)),
    do.when(teams.share_faction, do.select(do.cards("food"), offered=3)),
)

pool.event(
    332044,
    "In the Name of the Extreme",
    cost(same=4),
    "Swap hands. Whoever then has fewer cards draws to match.",
    share=467,
).does(
    do.hand_over(the.hand + the.foe_hand),
    do.as_both(do.draw((the.foe_hand.count - the.hand.count).at_least(0))),
)

meditation = pool.combat_status(303239, "Art of Sleepy Meditation", usage=1).discounts(
    2, when=its.foreign, spend=True
)
pool.event(332045, meditation.name, cost(same=1), share=475).does(
    do.select(do.cards("technique"), offered=3), do.create(meditation)
)

squad = pool.event(
    332046,
    "Flying Squad, Attack!",
    cost(any=3),
    "Discard your 2 costliest cards, then draw up to a hand of 4. If this is discarded from your hand, draw "
    "1.",
    share=488,
)
squad.does(do.discard(the.hand.costliest(2)), _fill_to_four).on_discarded(do.draw(), when=its.from_hand)

harvest = pool.combat_status(303244, "Harvest Time", usage=1, points=1, stack={"points": 2})
harvest_card = pool.event(332049, harvest.name, cost(same=1), share=504)
harvest_card.does(do.select(do.cards("food"), offered=3), do.create(harvest))
harvest.on(EndPhase, do.bury(harvest_card, the.points), spend=True)

mist = pool.event(
    332059,
    '"An Adventure Through the Morning Mist"',
    FREE,
    also="Put your 2 cheapest cards under the pile, and draw as many.",
    share=554,
).on_discarded(adventure())


@mist
def _trade_cheapest(it: Effect) -> None:
    common.trade(it, the.hand.cheapest(2, ties="first")(it))


pool.event(332060, "Genius's Upgrade Technique", FREE, share=568).does(
    do.get_random(do.cards("item")),
    do.mark(common.empowerment, the.hand.where(common.unempowered).costliest(2, ties="first")),
)

pool.event(
    332061,
    "Clink Clank Legion",
    cost(same=1),
    "Get 3 random cards that cost 3. If this card has Empowerment, put that on your 3 costliest cards.",
    share=569,
).does(
    do.get_random(lambda it: [each for each in it.pool.common_cards if each.cost.dice == 3], 3),
    do.when(
        the.this.has(common.empowerment),
        do.mark(common.empowerment, the.hand.where(common.unempowered).costliest(3, ties="first")),
    ),
)


def _kinds_of_marks(it: Scope) -> int:
    return min(2, len({mark.id for card in it.me.cards() for mark in it.duel.marks_on(card)}))


pool.event(
    332062,
    "Cleaning Time",
    FREE,
    "Gain a die of a random element for each kind of mark in your hand, up to 2.",
    share=583,
).does(do.gain_random_dice(_kinds_of_marks))

pool.event(
    332065,
    "Witch's Homework",
    cost(same=1),
    "Draw a talent. If your deck began with 3 or more, put Cost Reduction on the costliest in your hand.",
    share=618,
).does(
    do.draw(the.pile.tagged("talent").random()),
    do.when(
        the.deck.tagged("talent").count >= 3,
        do.mark(common.cost_reduction, the.hand.tagged("talent").costliest(ties="first")),
    ),
)
