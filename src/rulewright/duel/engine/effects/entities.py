"""Putting entities into play, renewing them, moving them and taking them out."""

from collections.abc import Callable, Mapping
from typing import Any

from rulewright import Context
from rulewright.duel.engine.definitions.cards import CharacterCard, MarkKind
from rulewright.duel.engine.definitions.catalogue import Catalogue
from rulewright.duel.engine.definitions.pieces import Piece
from rulewright.duel.engine.effects.progress import progress
from rulewright.duel.events import Discarded, Entered, Marked, Moved, Transformed
from rulewright.duel.state import MOST_SUMMONS, MOST_SUPPORTS, Character, Duel, Entity, Held, Mark

_ROOM = {"summons": MOST_SUMMONS, "supports": MOST_SUPPORTS}


def area_of(duel: Duel, piece: Piece, seat: int, slot: int | None) -> list[Any]:
    side = duel.sides[seat]
    return getattr(side, str(piece.area)) if slot is None else side.characters[slot].attached


def steady(pool: Catalogue, character: Character) -> bool:
    """Whether something attached keeps it from being stunned or switched out."""
    return any(pool.pieces[each.id].steadies for each in character.attached)


def create(
    pool: Catalogue,
    duel: Duel,
    ctx: Context,
    piece: Piece,
    seat: int,
    slot: int | None,
    given: Mapping[str, int],
    replace: Callable[[Entity], object],
) -> Entity | None:
    """The new entity, or the old one renewed. None if there is no room.

    What it replaces is handed to `replace`, and so takes up room until then. Only equipment goes at once.
    """
    assert piece.area is not None
    area, entity = area_of(duel, piece, seat, slot), None
    for each in area.copy():
        if piece.excludes(other := pool.pieces[each.id]):
            if piece.shares_slot(other):
                discard(pool, duel, ctx, each)
            elif len(area) != _ROOM.get(piece.area):
                replace(each)
        elif each.id == piece.id and piece.area != "supports":
            entity = each
    renewed = entity is not None
    before = None if entity is None else entity.vars.copy()
    if entity is not None:
        _renew(entity.vars, piece, given)
    elif len(area) == _ROOM.get(piece.area):
        return None
    else:
        duel.created += 1
        area.append(entity := Entity(piece.id, duel.created, seat, slot, {**piece.vars, **given}))
        progress(ctx).entered.add(piece.id)
    ticket = ctx.record(Entered(seat, slot, piece.id, entity.serial, piece.area, renewed))
    if entity.vars == before:
        progress(ctx).idle.add(ticket)
    return entity


def _renew(variables: dict[str, int], piece: Piece, given: Mapping[str, int]) -> None:
    for name, initial in {**piece.vars, **given}.items():
        now = variables.get(name, 0)
        if name in piece.stack:
            cap = piece.stack[name]
            initial = now + initial if cap is None else min(now + initial, cap)  # noqa: PLW2901
        variables[name] = max(now, initial)


def remove(pool: Catalogue, duel: Duel, entity: Entity) -> bool:
    """Takes an entity off the table, and tells nobody. False if it was not there."""
    area = area_of(duel, pool.pieces[entity.id], entity.seat, entity.slot)
    if found := entity in area:
        area.remove(entity)
    return found


def discard(pool: Catalogue, duel: Duel, ctx: Context, entity: Entity) -> None:
    area = pool.pieces[entity.id].area
    if area and remove(pool, duel, entity) and area != "marks":
        progress(ctx).gone[entity.serial] = entity
        ctx.record(Discarded(entity.seat, entity.slot, entity.id, entity.serial, area))


def move(pool: Catalogue, duel: Duel, ctx: Context, entity: Entity, seat: int, slot: int | None) -> None:
    """Moves an entity to another holder or side, if there is room."""
    piece = pool.pieces[entity.id]
    area = area_of(duel, piece, seat, slot)
    if len(area) != _ROOM.get(str(piece.area)) and remove(pool, duel, entity):
        for each in area.copy():
            if piece.excludes(pool.pieces[each.id]):
                discard(pool, duel, ctx, each)
        entity.seat, entity.slot = seat, slot
        area.append(entity)
        ctx.record(Moved(seat, slot, entity.id))


def transform(duel: Duel, ctx: Context, thing: Character | Entity, into: Piece) -> None:
    ctx.record(Transformed(thing.seat, thing.slot, into.id, thing.id))
    thing.id, thing.vars = into.id, {**into.vars, **thing.vars}
    progress(ctx).entered.add(into.id)
    if isinstance(thing, Character) and isinstance(into, CharacterCard):
        thing.element = into.element


def mark(duel: Duel, ctx: Context, kind: MarkKind, card: Held) -> None:
    """Puts a mark on a card, or one more layer, or takes a layer from the mark that it cancels."""
    side = duel.sides[card.seat]
    if (place := side.find(card.serial)) is None:
        return
    there = {each.id: each for each in side.marks_on(card.serial)}
    if opposite := there.get(kind.cancels.id) if kind.cancels else None:
        opposite.vars["layer"] -= 1
        if not opposite.vars["layer"]:
            side.marks.remove(opposite)
    elif kind.id in there:
        _renew(there[kind.id].vars, kind, {})
    else:
        side.marks.append(Mark(kind.id, 0, side.seat, None, {**kind.vars}, card.serial))
    ctx.record(Marked(side.seat, kind.id, place[0], card.serial, opposite is not None))
