"""Equipment, and the stats that follow it or the rest of the state."""

from collections import Counter

from rulewright import RulewrightError, unknown
from rulewright.adventure.amounts import Amount, number
from rulewright.adventure.book import bounded
from rulewright.adventure.engine.turn_core import AnyTurnCore, exact
from rulewright.adventure.events import EquipmentChanged, StatChanged
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState, memory_of


def equip(turn: AnyTurnCore, item: str) -> bool:
    """Puts on an item that the player has, in place of whatever is in its slot."""
    state, known = turn.state, turn.book.items.get(item)
    if known is None or not known.slot:
        raise RulewrightError(
            tr("{item!r} has no slot", item=item) if known else unknown(tr("item"), item, turn.book.items)
        )
    if item not in state.inventory or state.equipped.get(known.slot) == item:
        return False
    if (worn := state.equipped.get(known.slot)) is not None:
        turn.ctx.emit(EquipmentChanged(worn, known.slot, False))
    memory_of(state).equipped[known.slot] = item
    turn.ctx.emit(EquipmentChanged(item, known.slot, True))
    return True


def unequip(turn: AnyTurnCore, item_or_slot: str) -> bool:
    for slot, item in turn.state.equipped.items():
        if item_or_slot in (slot, item):
            del turn.state.equipped[slot]
            turn.ctx.emit(EquipmentChanged(item, slot, False))
            return True
    return False


def settle(turn: AnyTurnCore) -> None:
    """Brings equipment and derived stats into line with the rest of the state, and tells what has changed."""
    if turn.book.derives:
        for change in derive(turn.state):
            turn.ctx.emit(change)


def derive(state: AnyState) -> list[StatChanged]:
    """As `settle`, with the changes returned and not emitted. What is no longer carried is no longer worn."""
    book, changes = state.book, []
    offered: Counter[str] = Counter()
    for slot, item in [*state.equipped.items()]:
        if item in state.inventory and item in book.items and book.items[item].slot == slot:
            offered.update(book.items[item].bonus)
        else:
            del state.equipped[slot]
    bonuses = state.remembered.bonuses
    altered = {id for id in (*bonuses, *offered) if offered[id] != bonuses.get(id, (0, 0))[0]}
    plain = (
        [id for id, stat in book.stats.items() if id in altered and not stat.follows_state] if altered else []
    )
    for id in (*plain, *book.derived):
        if (new := _value(state, id, offered[id])) != (old := state.stats[id]):
            state.stats[id] = new
            changes.append(StatChanged(id, new, exact(None, new - old, old)))
    return changes


def _value(state: AnyState, id: str, bonus: Amount) -> Amount:
    stat = state.book.stats[id]
    low, high = bounded(*stat.limits(state))
    counted, added = state.remembered.bonuses.get(id, (0, 0))
    if stat.formula is not None:
        base = number(stat.formula(state), f"the formula of {id!r}")
        return min(max(exact(None, base + bonus, base), low), high)
    if bonus == counted:
        return min(max(state.stats[id], low), high)
    # Only what a bonus really added is taken back, so one that met a bound costs and gains nothing.
    base = exact(None, state.stats[id] - added, added)
    value = min(max(exact(None, base + bonus, base), low), high)
    memory_of(state).bonuses[id] = (bonus, exact(None, value - base, base) if bonus else 0)
    return value
