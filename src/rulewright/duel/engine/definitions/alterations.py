"""The usual ways to alter a change, such as a boost or a discount: what each does, and its words."""

from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from rulewright import CANCEL, Change
from rulewright.duel.changes import Defeat, Heal, Hit, Pierce, Price, Roll
from rulewright.duel.dice import Element, Face
from rulewright.duel.engine.definitions.hooks import HIT, SKILL, Whose
from rulewright.duel.engine.definitions.phrases import Phrase
from rulewright.duel.engine.definitions.terms import Function, Number, Reader, dice_words, reader, words_of

_ACTION = Phrase("an action")


class Alteration(NamedTuple):
    """At one `stage` of a kind of `change`, it has `alter` replace each change that it `concerns`.

    `form` and `usual` word it, as in `hooks.qualified`, and `of` is whom those words are about.
    """

    change: type[Change]
    stage: str
    concerns: Reader[object]
    alter: Reader[object]
    form: Phrase
    usual: object = None
    of: Whose = "own"
    only_lowers: bool = False


# Hits


def infusion(element: Element) -> Alteration:
    def concerns(it: Any, hit: Hit) -> object:
        return hit.type == "physical" and hit.skill and it.watches("own", hit.source.seat, hit.source.slot)

    form = Phrase("{whom} deals {element} in place of physical damage with {what}", element=element)
    return Alteration(Hit, "type", concerns, lambda it, hit: replace(hit, type=element), form, SKILL)


def boost(amount: Number, of: Whose, piercing: bool) -> Alteration:
    form = Phrase("{owner} deals {n} more damage with {what}", n=words_of(amount))
    change, stage, usual = (Pierce, "", Phrase("a piercing hit")) if piercing else (Hit, "add", HIT)
    return Alteration(change, stage, _dealt_by(of), _adds(amount), form, usual, of)


def exposure(amount: Number, of: Whose) -> Alteration:
    form = Phrase("{whom} takes {n} more damage from {what}", n=words_of(amount))
    return Alteration(Hit, "add", _happens_to(of), _adds(amount), form, HIT, of)


def multiplier(factor: float, of: Whose, taken: bool) -> Alteration:
    def alter(it: Any, hit: Hit) -> Hit:
        return replace(hit, factor=hit.factor * factor)

    form = Phrase(
        "{what} on {whom} is multiplied by {n}" if taken else "{what} by {owner} is multiplied by {n}",
        n=factor,
    )
    return Alteration(Hit, "multiply", _happens_to(of) if taken else _dealt_by(of), alter, form, HIT, of)


def reduction(amount: Number, form: Phrase, of: Whose = "own", first: bool = False) -> Alteration:
    def concerns(it: Any, hit: Hit) -> object:
        return hit.value and (it.is_hit(hit) if of == "own" else it.watches(of, hit.seat, hit.slot))

    return Alteration(Hit, "round" if first else "reduce", concerns, _takes(amount), form, HIT)


# Health


def lesser_heal(amount: Number) -> Alteration:
    form = Phrase("a heal of {whom} restores {n} less", n=words_of(amount))
    return Alteration(Heal, "reduce", _heals_holder, _takes(amount), form)


def no_heal() -> Alteration:
    def concerns(it: Any, heal: Heal) -> object:
        return heal.kind not in ("revive", "survive") and it.watches("own", heal.seat, heal.slot)

    form = Phrase("{whom} cannot be healed")
    return Alteration(Heal, "prevent", concerns, lambda it, heal: CANCEL, form)


def survival(hp: Number, of: Whose) -> Alteration:
    def concerns(it: Any, defeat: Defeat) -> object:
        return not defeat.value and it.watches(of, defeat.seat, defeat.slot)

    form = Phrase("in place of being defeated, {whom} is healed to {n} hp", n=words_of(hp))
    return Alteration(Defeat, "", concerns, _adds(hp), form, of=of)


# Prices


def discount(amount: Number, of: Element | Literal["any"] | None, whose: Whose, last: bool) -> Alteration:
    read = reader(amount, usual=1)

    def alter(it: Any, price: Price) -> Price | None:
        lowered = price.cost.lowered(read(it, price), of)
        return None if lowered == price.cost else replace(price, cost=lowered)

    stage = "last" if last else "general" if of is None else "any" if of == "any" else "element"
    form = Phrase("{owner} pays {dice} less for {what}", dice=dice_words(amount, of))
    return Alteration(Price, stage, _paid_by(whose), alter, form, _ACTION, whose, only_lowers=True)


def surcharge(amount: int, whose: Whose) -> Alteration:
    def alter(it: Any, price: Price) -> Price:
        return replace(price, cost=price.cost.raised(amount))

    form = Phrase("{owner} pays {dice} more for {what}", dice=dice_words(amount))
    return Alteration(Price, "raise", _paid_by(whose), alter, form, _ACTION, whose)


def haste() -> Alteration:
    def concerns(it: Any, price: Price) -> object:
        return price.seat == it.seat and not price.fast

    def alter(it: Any, price: Price) -> Price:
        return replace(price, fast=True)

    form = Phrase("{what} by {player} is fast")
    return Alteration(Price, "general", concerns, alter, form, _ACTION, "side", only_lowers=True)


# Rolls


def more_rerolls(times: int) -> Alteration:
    def alter(it: Any, roll: Roll) -> Roll:
        return replace(roll, rerolls=roll.rerolls + times)

    form = Phrase(
        "in the roll phase, you have {n} more rerolls"
        if times > 1
        else "in the roll phase, you have one more reroll",
        n=times,
    )
    return Alteration(Roll, "", _rolled_by_side, alter, form)


def fixed_dice(face: Face | Function, count: Number) -> Alteration:
    which, many = reader(face), reader(count)

    def alter(it: Any, roll: Roll) -> Roll:
        return replace(roll, fixed=roll.fixed + (which(it, roll),) * many(it, roll))

    form = Phrase("in the roll phase, {n} of your dice show {face}", n=words_of(count), face=words_of(face))
    return Alteration(Roll, "", _rolled_by_side, alter, form)


def _adds(amount: Number) -> Reader[object]:
    read = reader(amount, usual=1)
    return lambda it, change: replace(change, value=change.value + read(it, change))


def _takes(amount: Number) -> Reader[object]:
    read = reader(amount, usual=1)
    return lambda it, change: replace(change, value=max(0, change.value - read(it, change)))


def _dealt_by(of: Whose) -> Reader[object]:
    """What a side does to its own characters is never raised."""
    return lambda it, hit: it.watches(of, hit.source.seat, hit.source.slot) and hit.seat != hit.source.seat


def _happens_to(of: Whose) -> Reader[object]:
    return lambda it, hit: it.watches(of, hit.seat, hit.slot)


def _paid_by(whose: Whose) -> Reader[object]:
    if whose == "own":
        return lambda it, price: price.seat == it.seat and it.slot in (None, price.slot)
    return lambda it, price: it.watches(whose, price.seat, None)


def _heals_holder(it: Any, heal: Heal) -> object:
    return heal.kind in ("common", "max_hp") and it.watches("own", heal.seat, heal.slot)


def _rolled_by_side(it: Any, roll: Roll) -> object:
    return roll.seat == it.seat
