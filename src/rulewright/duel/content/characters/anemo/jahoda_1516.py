"""Jahoda."""

from rulewright.duel.content import common
from rulewright.duel.content.characters.anemo import swirls
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    BattleBegan,
    Card,
    Element,
    EndPhase,
    Reacted,
    Step,
    Switched,
    cost,
    do,
    its,
    the,
)

jahoda = pool.character(1516, "Jahoda", "anemo", "bow", share=609, tags=["nod_krai"])


def _flask(id: int, element: Element) -> Card:
    name = "Purr-loined Treasure Flask" + ("" if element == "anemo" else f": {element.title()}")
    card = pool.event(id, name, cost(same=4), token=True, tags=["treasure_flask"]).slow()
    first, second = do.damage(element, 2), do.damage(element, 1)
    # Whether a character at 0 hp survives is settled before the second hit picks its target.
    follow = do.when(the.hp.of(the.foe_active), second, otherwise=do.later(second))
    return card.does(first, Step(follow.read, do.later(second).words))


flask = _flask(115161, "anemo")
_ELEMENTS: tuple[Element, ...] = ("pyro", "hydro", "electro", "cryo")
for number, element in enumerate(_ELEMENTS):
    flask.on(
        Switched,
        do.transform(the.this, _flask(115162 + number, element)),
        where="hand",
        when=the.own(jahoda).includes(the.subject) & its.aura(element).of(the.foe_active),
    )
_flasks = the.hand.tagged("treasure_flask")
_cheapen = do.mark(common.cost_reduction, _flasks)
jahoda.on(BattleBegan, do.give(flask))
jahoda.on(Reacted, _cheapen, by="side", when=its.reaction("swirl", "lunar"), per_round=2)

robots = pool.combat_status(115166, "Purrsonal Coordinated Assistance Robots", usage=2)
_shot = do.when(
    its.character(*swirls.SWIRLED).of(the.active), do.damage(the.element, 1), otherwise=do.damage("anemo", 1)
)
robots.on(EndPhase, _shot, do.heal(2, the.most_hurt), spend=True)

jahoda.attack("Strike While the Arrow's Hot")
strategy = jahoda.skill(
    15162, "Savvy Strategy: Splitting the Spoils", "elemental", cost(anemo=3), damage=("anemo", 2)
).does(
    do.create(common.agile_switch),
    do.switch(the.next_character),
    do.when(_flasks, _cheapen, otherwise=do.give(flask)),
)
jahoda.skill(
    15163,
    "Hidden Aces: Seven Tools of the Hunter",
    "burst",
    cost(anemo=3, energy=2),
    damage=("anemo", 3),
    creates=robots,
)

talent = pool.talent(215161, "Backstreet Guile", strategy, share=612)
talent.on(Switched, do.copy(the.foe_hand.random(2)), when=the.foe_hand.count >= the.hand.count, per_round=1)
