"""The statuses and marks that many cards and characters create."""

from collections.abc import Sequence

from rulewright import Event
from rulewright.duel.content import history
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    Condition,
    Cost,
    Effect,
    EndPhase,
    Held,
    Phrase,
    Piece,
    Step,
    Switched,
    do,
    its,
    the,
)

# Statuses

bond_of_life = pool.status(122, "Bond of Life", usage=1, stack={"usage": None})
bond_of_life.reduces_heals(the.usage, then=do.spend(the.difference))
ONSLAUGHT_STANCE = 121042


def _suffer_onslaught(it: Effect, about: object) -> None:
    """The stance strikes in the bond's place in the order, not in its own."""
    for stance in the.foe_team.attached.named(ONSLAUGHT_STANCE)(it):
        it.acting_as(stance).damage("piercing", 1, it.character)


bond_of_life.on(EndPhase, do.unsaid(_suffer_onslaught))

efficient_switch = pool.combat_status(169, "Efficient Switch", usage=1, stack={"usage": None})
efficient_switch.discounts(1, when=its.switch, spend=True)

agile_switch = pool.combat_status(170, "Agile Switch", usage=1, stack={"usage": None})
agile_switch.hastens(when=its.switch, spend=True)

battle_plan = pool.status(172, "Battle Plan", usage=1, stack={"usage": None})
battle_plan.discounts(1, when=its.skill, spend=True)

shield = pool.combat_status(203, "Shield", shield=1, stack={"shield": None})

sharpened_blade = pool.status(209, "Sharpened Blade", usage=1, stack={"usage": None})
sharpened_blade.boosts(1, when=its.skill, spend=True)

resistance = pool.status(210, "RES", usage=1, stack={"usage": None}).reduces(1, spend=True)

satiated = pool.status(303300, "Satiated", "Cannot eat again this round.", duration=1)

# Marks

cost_increase = pool.mark(
    201,
    "Cost Increase",
    "The card costs a die more for each layer.",
    reprice=Cost.raised,
    vars={"layer": 1},
    stack={"layer": None},
)
cost_reduction = pool.mark(
    202,
    "Cost Reduction",
    "The card costs a die less for each layer. A layer of this and one of Cost Increase undo each other.",
    reprice=Cost.lowered,
    cancels=cost_increase,
    vars={"layer": 1},
    stack={"layer": None},
)
electric_shock = pool.mark(204, "Electric Shock", vars={"layer": 1}, stack={"layer": None})
electric_shock.on(EndPhase, do.damage("piercing", the.layers, the.team.highest(the.hp)))
empowerment = pool.mark(
    206,
    "Empowerment",
    "Any dice pay for the card, and tuning it away gives an omni die.",
    reprice=lambda cost, layers: Cost(any=cost.dice, energy=cost.energy, legend=cost.legend),
    tunes_to="omni",
)
unempowered = ~its.has(empowerment)
"""Most effects that give Empowerment pass over the cards that have it."""
untunable = pool.mark(207, "Untunable", "The card cannot be tuned away.", locks=True)
invalidation = pool.mark(208, "Invalidation", "The card has no effect when it is played.", voids=True)


def cooldown(id: int, name: str) -> Piece:
    """A status that shows that a card has been played this round."""
    return pool.combat_status(id, name, "That card is blocked this round.", duration=1)


# The card that the Consecrated Beasts share

block_cooldown = cooldown(124053, "Bonecruncher's Energy Block (on cooldown)")
energy_block = pool.event(124051, "Bonecruncher's Energy Block", FREE, token=True)
energy_block.needs(~the.own(block_cooldown).exists)
FANGED_BEAST = 2705
_SPARED = Condition(
    lambda it, about: (
        the.own(FANGED_BEAST)(it) and energy_block.id not in history.this_round.get(it)[it.seat].cards
    ),
    "",
)
_block_others = Step(
    do.when(~_SPARED, do.create(block_cooldown)).read, Phrase("create {what}", what=block_cooldown)
)
energy_block.does(do.discard(the.hand.costliest()), do.gain_dice(the.element), _block_others)

KEEN_RAIN_SWORD, ALL_REPRISALS, HYDRO_LIFEFORM = 112023, 213141, 222062
guarding = its.tagged("shield", "barrier") & ~its.named(KEEN_RAIN_SWORD, ALL_REPRISALS, HYDRO_LIFEFORM)
"""A piece that counts as a shield or a damage reduction. These three reduce damage, but do not count."""

# Shapes that several cards share

cheapen = do.mark(cost_reduction, the.hand.where(the.cost).random())
steal_costliest = do.hand_over(the.foe_hand.costliest(ties="first")), do.as_foe(do.draw())
by_melee = its.character("sword", "claymore", "polearm").of(the.source)


def stance_shield(id: int, name: str) -> Piece:
    """The shield of a character that prepares a skill. Like that skill, it is lost on a switch."""
    return pool.status(id, name, shield=2).on(Switched, do.discard(), of="side", when=its.switch_out)


def renews_each_round(summon: Piece, status: Piece) -> None:
    """Has a summon create a status as it enters and in each action phase, and take it along as it leaves."""
    summon.on_entering(do.create(status)).on(ActionPhase, do.create(status))
    summon.on_leaving(do.discard(the.own(status)))


def summon_another(it: Effect, copies: Sequence[Piece]) -> None:
    """Summons the first that is not in play of some summons that are alike, and so renews none."""
    if free := [each for each in copies if not it.me.has(each)]:
        it.create(free[0])


def trade(it: Effect, cards: Sequence[Held], more: int = 0) -> None:
    """Puts cards of the hand under the pile, and draws as many and `more`."""
    it.put_back(cards)
    it.draw(len(cards) + more)


class Cued(Event):
    """The signal for the piece `id` to act just after the present effect, before its hits are heard."""

    seat: int
    id: int
    value: int = 0
