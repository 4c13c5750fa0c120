"""Giving dice to a side, taking them away and turning them."""

from collections.abc import Iterable

from rulewright import Context
from rulewright.duel.dice import Face, face_order, given_up_first
from rulewright.duel.events import ChangedDice, GainedDice, Rolled
from rulewright.duel.state import MOST_DICE, Side


def gain(ctx: Context, side: Side, face: Face, count: int, secret: bool) -> None:
    if (count := min(count, MOST_DICE - len(side.dice))) > 0:
        side.dice += [face] * count
        side.dice.sort(key=face_order)
        ctx.record(GainedDice(side.seat, None if secret else face, count))
        if secret:
            ctx.record(Rolled(side.seat, (face,) * count), to=side.seat)


def take(ctx: Context, side: Side, dice: int | Iterable[Face]) -> list[Face]:
    in_order = sorted(side.dice, key=lambda face: (face == "omni", -side.dice.count(face), face == "anemo"))
    taken = in_order[: max(0, dice)] if isinstance(dice, int) else [*dice]
    for die in taken:
        side.dice.remove(die)
    if taken:
        ctx.record(ChangedDice(side.seat, None, len(taken)))
    return taken


def convert(ctx: Context, side: Side, face: Face, count: int) -> None:
    dice = side.dice
    expendable = given_up_first(dice, [each.element for each in side.living])
    for die in [each for each in expendable if each not in (face, "omni")][:count]:
        dice[dice.index(die)] = face
    dice.sort(key=face_order)
    ctx.record(ChangedDice(side.seat, face, min(count, len(dice))))
