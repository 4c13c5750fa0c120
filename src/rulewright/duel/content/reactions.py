"""The elemental reactions, and what they create."""

from collections.abc import Callable

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Character, Effect, Element, Piece, Reaction, UsesAdded, do, its, the
from rulewright.translation import translatable

GOLDEN_CHALICE, BOUNTIFUL_CORE = 112081, 112082
"""Nilou's status, and the summon that bloom gives in place of Dendro Core while that is there."""
_ON_FOES_ACTIVE = its.on_foe & its.on_active

frozen = pool.status(106, "Frozen", duration=1, stuns=True)
frozen.exposes(2, when=its.of_type("physical", "pyro"), once=True)

crystallize = pool.combat_status(111, "Crystallize", shield=1, stack={"shield": 2})

burning_flame = pool.summon(115, "Burning Flame", damage=("pyro", 1), usage=1, stack={"usage": 2})

dendro_core = pool.combat_status(116, "Dendro Core", usage=1)
dendro_core.boosts(2, when=its.of_type("pyro", "electro") & _ON_FOES_ACTIVE, spend=True)

cores = the.own(dendro_core, BOUNTIFUL_CORE)

catalyzing_field = pool.combat_status(117, "Catalyzing Field", usage=2)
catalyzing_field.boosts(1, when=its.of_type("electro", "dendro") & _ON_FOES_ACTIVE, spend=True)

thundercloud = pool.summon(205, "Thundercloud", damage=("electro", 2), usage=1, stack={"usage": None})
_shock = do.mark(common.electric_shock, the.foe_hand.random())
thundercloud.on_entering(_shock).on(UsesAdded, _shock, when=its.named(thundercloud))


def _overload(it: Effect, target: Character) -> None:
    side = it.duel.sides[target.seat]
    if target is side.active:
        it.switch_to_next(side)


def _pierce(it: Effect, others: list[Character]) -> None:
    it.damage("piercing", 1, others)


def _swirl(element: Element) -> Callable[[Effect, list[Character]], None]:
    return lambda it, others: it.damage(element, 1, others, direct=False)


def _gives_opponent(piece: Piece) -> Callable[[Effect, Character], object]:
    return lambda it, target: it.create(piece, it.duel.sides[1 - target.seat])


def _bloom(it: Effect, target: Character) -> None:
    side = it.duel.sides[1 - target.seat]
    bountiful = any(each.id == GOLDEN_CHALICE for each in side.combat)
    it.create(it.pool.pieces[BOUNTIFUL_CORE] if bountiful else dendro_core, side)


def _either_order(
    name: str,
    one: Element,
    other: Element,
    bonus: int,
    text: str = "",
    effect: Callable[[Effect, Character], object] | None = None,
    spread: Callable[[Effect, list[Character]], None] | None = None,
) -> None:
    pool.reactions[one, other] = Reaction(name, one, bonus, effect, spread, text)
    pool.reactions[other, one] = Reaction(name, other, bonus, effect, spread, text)


_FORCES_OUT = translatable("an active character is switched out")
_PIERCES = translatable("the others of that side take 1 piercing")
_FREEZES = translatable("the character is Frozen, and uses no skill this round")
_BURNS = translatable("the attacker gets a Burning Flame")
_BLOOMS = translatable("the attacker gets a Dendro Core")
_QUICKENS = translatable("the attacker gets a Catalyzing Field")
_SHIELDS = translatable("the attacker gets 1 shield")
_SWIRLS = translatable("the others of that side take 1 damage of the swirled element")
_GATHERS = translatable("the attacker gets a Thundercloud")
_CHEAPENS = translatable("a random card in the attacker's hand costs a die less")

_either_order("melt", "cryo", "pyro", 2)
_either_order("vaporize", "hydro", "pyro", 2)
_either_order("overloaded", "pyro", "electro", 2, _FORCES_OUT, _overload)
_either_order("superconduct", "cryo", "electro", 1, _PIERCES, spread=_pierce)
_either_order("electro_charged", "hydro", "electro", 1, _PIERCES, spread=_pierce)
_either_order("frozen", "cryo", "hydro", 1, _FREEZES, lambda it, target: it.create(frozen, target))
_either_order("burning", "dendro", "pyro", 1, _BURNS, _gives_opponent(burning_flame))
_either_order("bloom", "dendro", "hydro", 1, _BLOOMS, _bloom)
_either_order("quicken", "dendro", "electro", 1, _QUICKENS, _gives_opponent(catalyzing_field))

_AURAS: tuple[Element, ...] = ("cryo", "hydro", "pyro", "electro")
for _aura in _AURAS:
    pool.reactions[_aura, "geo"] = Reaction(
        f"crystallize_{_aura}", _aura, 1, _gives_opponent(crystallize), text=_SHIELDS
    )
    pool.reactions[_aura, "anemo"] = Reaction(f"swirl_{_aura}", _aura, 0, spread=_swirl(_aura), text=_SWIRLS)


def _cheapen_a_card(it: Effect, target: Character) -> None:
    common.cheapen(it.acting_for(it.duel.sides[1 - target.seat]))


# What some characters turn electro-charged and bloom into, with `changes_reaction`.
lunar_charged = Reaction("lunar_electro_charged", "hydro", 0, _gives_opponent(thundercloud), text=_GATHERS)
lunar_bloom = Reaction("lunar_bloom", "hydro", 1, _cheapen_a_card, text=_CHEAPENS)
