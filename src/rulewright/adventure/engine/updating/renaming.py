"""Moves progress to new ids, and drops that of retired ones."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from rulewright import Log
from rulewright.adventure.book import Book
from rulewright.adventure.engine.compiled.content import Update, compiled_of
from rulewright.adventure.engine.mechanics.scenes import SHOP
from rulewright.adventure.memory import Kept, Legacy, Memory
from rulewright.adventure.state import ActiveQuest, AnyState, Conversation, Inventory, Slot

V = TypeVar("V")
Rename = Callable[[str], str | None]
"""Gives an id's new name, or None if it is retired."""


def carry_over(state: AnyState, update: Update) -> None:
    """Applies what an update renames and retires. An id that the state does not hold changes nothing."""
    book, renamed, rename = state.book, update.renamed, partial(_section_renamer, state.book, update)
    if state.memory is not None:
        _carry_memory(state.memory, book, update)
        state.memory.legacy = _legacy(state.memory.legacy, book, update)
    state.stats = _keys(state.stats, rename("stats"))
    state.flag_values = _keys(
        state.flag_values, rename("flags", {*book.flags, *compiled_of(state).packs.flags_used})
    )
    item, place, quest = rename("items"), rename("locations"), rename("quests")
    slots = state.inventory.slots
    state.inventory = Inventory(
        tuple(Slot(new, s.quantity) for s in slots if (new := item(s.item)) is not None)
    )
    state.visited = _keys(state.visited, place)
    state.location = state.location and place(state.location)
    state.done, state.reacted = (
        _each(state.done, rename("actions")),
        _each(state.reacted, rename("reactions")),
    )
    state.relationships = _keys(state.relationships, rename("relationships", ()))
    state.achievement_counts = _keys(state.achievement_counts, rename("achievements"))
    state.unlocked = _keys(state.unlocked, rename("achievements"))

    state.completed_quests = _keys(state.completed_quests, lambda id: quest(id) or id)
    state.active_quests = {
        id: _objectives(
            active, renamed.objectives.get(id, {}), book.quests[id].objectives if id in book.quests else ()
        )
        for id, active in _keys(state.active_quests, quest).items()
        if id not in state.completed_quests
    }

    dialogue = rename("dialogues")
    state.seen_dialogues = _each(state.seen_dialogues, dialogue)
    state.completed_dialogues = _each(state.completed_dialogues, dialogue)
    if (talk := state.conversation) is not None:
        new = dialogue(talk.dialogue)
        state.conversation = None if new is None else _moved(talk, new, renamed.nodes.get(new, {}), book)
    if (talk := state.conversation) is not None and talk.returns:
        spots = [(each, _node(book, update, each.dialogue, each.node)) for each in talk.returns]
        returns = tuple(replace(each, dialogue=spot[0], node=spot[1]) for each, spot in spots if spot)
        state.conversation = replace(talk, returns=returns)


def renamed_legacy(state: AnyState, legacy: Legacy) -> Legacy:
    """What an earlier game has left, under the ids that a new game's packs have."""
    for position in range(len(state.content.packs)):
        legacy = _legacy(legacy, state.book, compiled_of(state).packs.update(position), only_unknown=True)
    return legacy


def _section_renamer(
    book: Book, update: Update, section: str, defined: Collection[str] | None = None
) -> Rename:
    known = getattr(book, section) if defined is None else defined
    table = getattr(update.renamed, section)
    if section == "actions":
        # Those that are made for each row of a table go with their entry.
        table = {**table, **{f"{old}:*": f"{new}:*" for old, new in table.items()}}
    return _renamer(table, known, getattr(update.retired, section, ()))


def _legacy(legacy: Legacy, book: Book, update: Update, *, only_unknown: bool = False) -> Legacy:
    def rename(section: str) -> Rename:
        known = getattr(book, section, ())
        plain = _section_renamer(book, update, section, known)
        return lambda id: id if only_unknown and id in known else plain(id)

    kept = legacy.kept and Kept(
        *(_keys(getattr(legacy.kept, kind), rename(kind)) for kind in Kept.__struct_fields__)
    )
    return Legacy(
        legacy.lives,
        _each(legacy.endings, rename("endings")),
        _each(legacy.achievements, rename("achievements")),
        kept,
    )


def _carry_memory(memory: Memory, book: Book, update: Update) -> None:
    rename = partial(_section_renamer, book, update)
    item, shop, scene, routine = map(rename, ("items", "shops", "scenes", "routines"))
    memory.vars, memory.bonuses = _keys(memory.vars, rename("vars")), _keys(memory.bonuses, rename("stats"))
    memory.equipped = {slot: new for slot, id in memory.equipped.items() if (new := item(id))}
    memory.sold = {id: _keys(sold, item) for id, sold in _keys(memory.sold, shop).items()}
    memory.met = _each(memory.met, rename("encounters"))
    memory.scenes = _each(
        memory.scenes, lambda id: SHOP + (shop(id[len(SHOP) :]) or "") if id.startswith(SHOP) else scene(id)
    )
    memory.timers = tuple(
        replace(timer, routine=new, name=routine(timer.name) or new)
        for timer in memory.timers
        if (new := routine(timer.routine))
    )
    memory.visits = _keys(
        memory.visits, lambda key: "/".join(_node(book, update, *key.rsplit("/", 1))) or None
    )
    chosen = []
    for dialogue, node, response in memory.chosen:
        if spot := _node(book, update, dialogue, node):
            renamed = update.renamed.responses.get(spot[0], {}).get(f"{spot[1]}.{response}", response)
            chosen.append((spot[0], spot[1], renamed.removeprefix(f"{spot[1]}.")))
    memory.chosen = tuple(chosen)


def _node(book: Book, update: Update, dialogue: str, node: str) -> tuple[str, ...]:
    """The new ids of a dialogue and one of its nodes, or none if it is retired."""
    if (new := _section_renamer(book, update, "dialogues")(dialogue)) is None:
        return ()
    nodes = book.dialogues[new].nodes if new in book.dialogues else ()
    return new, _renamer(update.renamed.nodes.get(new, {}), nodes, ())(node) or node


def _moved(talk: Conversation, dialogue: str, table: Mapping[str, str], book: Book) -> Conversation:
    """A conversation under its dialogue's new id, with `table` applied to its nodes."""
    if not table:
        return replace(talk, dialogue=dialogue)
    rename = _renamer(table, book.dialogues[dialogue].nodes if dialogue in book.dialogues else (), ())
    history = Log([rename(node) or node for node in talk.history])
    return replace(talk, dialogue=dialogue, node=rename(talk.node) or talk.node, history=history)


def _renamer(table: Mapping[str, str], defined: Collection[str], retired: Collection[str]) -> Rename:
    """One section's renaming. A save may skip versions, so `a: b` and `b: c` take a to c, unless b exists."""
    families = [(old[:-1], new[:-1]) for old, new in table.items() if old[-1:] == new[-1:] == "*"]

    def rename(id: str) -> str | None:
        new = table.get(id) or next((to + id[len(old) :] for old, to in families if id.startswith(old)), id)
        for _ in table:
            if new in defined or new not in table:
                break
            new = table[new]
        return None if new in retired else new

    return rename


def _keys(held: Mapping[Any, V], rename: Rename) -> dict[Any, V]:
    """Where a new id is already held, the progress made under the old one wins."""
    names = {id: rename(id) for id in held}
    taken = {new for id, new in names.items() if new != id}
    return {new: held[id] for id, new in names.items() if new is not None and (new != id or id not in taken)}


def _each(ids: Sequence[str], rename: Rename) -> tuple[str, ...]:
    return tuple(_keys(dict.fromkeys(ids), rename))


def _objectives(active: ActiveQuest, table: Mapping[str, str], defined: Collection[str]) -> ActiveQuest:
    if not table:
        return active
    moved = _keys({each.objective: each for each in active.objectives}, _renamer(table, defined, ()))
    return replace(active, objectives=tuple(replace(each, objective=id) for id, each in moved.items()))
