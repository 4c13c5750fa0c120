"""Adding, removing, using and sorting items."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

from rulewright import Refused, RulewrightError, Value, refusal, unknown
from rulewright.adventure.amounts import is_number, number
from rulewright.adventure.definitions import several
from rulewright.adventure.engine.mechanics.equipment import equip, unequip
from rulewright.adventure.engine.turn_core import AnyTurnCore
from rulewright.adventure.events import ItemAdded, ItemRemoved, ItemUsed
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState, Inventory, Slot

MOST_SLOTS = 100_000


class Added(Value, omit_defaults=True):
    """The result of `add_item`: true if everything fitted. What did fit is kept."""

    success: bool
    added: int
    overflow: int
    reason: Literal["unknown-item", "inventory-full"] | None = None

    def __bool__(self) -> bool:
        return self.success


class Used(Value, omit_defaults=True):
    """The result of `use_item`: true if the item was used."""

    success: bool
    consumed: bool
    reason: Literal["unknown-item", "not-owned"] | None = None

    def __bool__(self) -> bool:
        return self.success


def counts(items: Collection[str] | Mapping[str, int]) -> Mapping[str, int]:
    return items if isinstance(items, Mapping) else Counter(several(items))


def whole(quantity: Any) -> int:
    if not is_number(quantity) or quantity != int(quantity):
        reason = "A quantity must be a whole number, not {value}."
        raise Refused(refusal("quantity", reason, value=f"{quantity!r:.40}"))
    return int(quantity)


def stacked(state: AnyState, item: str, quantity: int, free: int | None) -> tuple[Sequence[Slot[Any]], int]:
    """The slots with as many of a known item as fit, given `free` ones, and how many do not."""
    limit = state.book.items[item].max_stack
    if limit is not None and limit < 1:
        return state.inventory.slots, quantity
    slots, left = list(state.inventory.slots), quantity
    for index, slot in enumerate(slots if item in state.inventory else ()):
        if slot.item == item and (taken := left if limit is None else min(left, limit - slot.quantity)) > 0:
            slots[index], left = Slot(item, slot.quantity + taken), left - taken
    size = limit or max(left, 1)
    wanted = -(-left // size)
    opened = wanted if free is None else min(wanted, free)
    if len(slots) + opened > MOST_SLOTS:
        raise RulewrightError(
            tr(
                "an inventory holds at most {most:,} stacks; {item!r} would need more",
                most=MOST_SLOTS,
                item=item,
            )
        )
    slots += [Slot(item, min(size, left - size * index)) for index in range(opened)]
    return slots, max(0, left - size * opened)


def add_item(turn: AnyTurnCore, item: str, quantity: int = 1) -> Added:
    state, quantity = turn.state, whole(quantity)
    if item not in turn.book.items:
        if turn.acting:
            raise RulewrightError(unknown(tr("item"), item, turn.book.items))
        return Added(False, 0, quantity, "unknown-item")
    if quantity <= 0:
        return Added(True, 0, 0)
    slots, overflow = stacked(state, item, quantity, state.free_slots)
    if added := quantity - overflow:
        state.inventory = Inventory(tuple(slots))
        total = state.inventory.count(item)
        number(total, f"the number of {item!r}")
        turn.ctx.emit(ItemAdded(item, added, total))
    return Added(not overflow, added, overflow, "inventory-full" if overflow else None)


def remove_item(turn: AnyTurnCore, item: str, quantity: int = 1) -> bool:
    state, quantity = turn.state, whole(quantity)
    if quantity <= 0:
        return True
    if not state.inventory.has(item, quantity):
        return False
    kept, left = [], quantity
    for slot in reversed(state.inventory.slots):
        taken = min(left, slot.quantity) if slot.item == item else 0
        left -= taken
        if taken < slot.quantity:
            kept.append(Slot(item, slot.quantity - taken) if taken else slot)
    state.inventory = Inventory(tuple(reversed(kept)))
    turn.ctx.emit(ItemRemoved(item, quantity, state.inventory.count(item)))
    return True


def use_item(turn: AnyTurnCore, item: str) -> Used:
    known = turn.book.items.get(item)
    if known is None or item not in turn.state.inventory:
        return Used(False, False, "unknown-item" if known is None else "not-owned")
    # Release 0.1 passed over `slot`, so a move that it stored puts nothing on.
    if known.slot and turn.ctx.revised("mechanics"):
        if unequip(turn, item):
            return Used(True, False)
        equip(turn, item)
    turn.run(several(known.use))
    consumed = known.consumable and remove_item(turn, item)
    turn.ctx.emit(ItemUsed(item))
    return Used(True, consumed)


def sort_slots(turn: AnyTurnCore) -> None:
    def rank(slot: Slot[Any]) -> tuple[bool, str, str]:
        known = turn.book.items.get(slot.item)
        category = known.category if known else None
        return category is None, category or "", slot.item

    turn.state.inventory = Inventory(tuple(sorted(turn.state.inventory.slots, key=rank)))


def clear_inventory(turn: AnyTurnCore) -> None:
    turn.state.inventory = Inventory()
