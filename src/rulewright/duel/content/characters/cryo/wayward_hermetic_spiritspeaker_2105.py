"""Wayward Hermetic Spiritspeaker."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Amount, BattleBegan, Card, CardPlayed, cost, do, its, the

spiritspeaker = pool.character(
    2105,
    "Wayward Hermetic Spiritspeaker",
    "cryo",
    "other_weapon",
    share=597,
    tags=["monster"],
    vars={"enhancements": 4},
)
hues = pool.event(
    121051, "Radiant Hues", cost(cryo=2), "It does what its enhancements give it.", token=True
).slow()
phantom = pool.summon(121052, "Radiant Phantom", damage=("cryo", the.points), usage=1, points=1)


def _enhancement(number: int, name: str, text: str, counter: str = "points") -> tuple[Card, Amount]:
    """A card to select, and how many times it has been."""
    title = f"Radiant Hues: {name}"
    status = pool.combat_status(221052 + number, title, text, vars={counter: 1}, stack={counter: None})
    return pool.event(121054 + number, title, FREE, token=True).does(do.create(status)), the.var(counter).of(
        the.own(status)
    )


_icicle, icicles = _enhancement(0, "Icicle", "Radiant Hues deals 1 cryo for each point.")
_multiple, multiples = _enhancement(
    1, "Multiple", "Radiant Hues summons a Radiant Phantom with these points."
)
_image, images = _enhancement(2, "True Image", "Radiant Hues draws a card for each point.")
_pillar, pillars = _enhancement(3, "Pillar", "Radiant Hues gives one more point of Shield for each point.")
_ice, ices = _enhancement(
    4,
    "Solid Ice",
    "Radiant Hues gives your active character a use of Battle Plan for each layer.",
    "layer",
)
_shadow, shadows = _enhancement(
    5, "Swift Shadow", "Radiant Hues puts Cost Reduction on one of your costliest cards for each point."
)
hues.does(
    do.when(icicles, do.damage("cryo", 0, plus=icicles, by=_icicle)),
    do.when(multiples, do.create(phantom, points=multiples)),
    do.draw(images),
    do.create(common.shield, shield=pillars + 2),
    do.when(ices, do.create(common.battle_plan, usage=ices)),
    do.when(shadows, do.mark(common.cost_reduction, the.hand.costliest(shadows, ties="first"))),
)
spiritspeaker.on(BattleBegan, do.bury(hues, 3, "spread"))

spiritspeaker.attack("Spiritspeaking: Frost Star", ("cryo", 1))
_left, _choice = (
    the.var("enhancements"),
    do.select([_icicle, _multiple, _image, _pillar, _ice, _shadow], offered=3, play=True),
)
spiritspeaker.skill(21052, "Radiance in Flux", "elemental", cost(cryo=3), damage=("cryo", 1)).does(
    do.bury(hues, at=2), do.when(_left, do.take(1, _left), _choice)
)
spiritspeaker.skill(21053, "Chilling Illustration", "burst", cost(cryo=3, energy=2), damage=("cryo", 4)).does(
    do.give(hues)
)

talent = pool.talent(221051, "Flow of Forms", spiritspeaker, cost=cost(cryo=1), share=600).does(do.give(hues))
talent.on(CardPlayed, do.create(common.shield, shield=2), when=its.named(hues), per_round=1)
