"""The progress that an update would cost a saved game, for `rulewright verify`."""

from collections.abc import Collection, Iterator

from rulewright import clone
from rulewright.adventure.engine.compiled.content import compiled_of
from rulewright.adventure.engine.mechanics.scenes import SHOP
from rulewright.adventure.engine.mechanics.variables import kind_of
from rulewright.adventure.engine.updating.renaming import carry_over
from rulewright.adventure.state import AnyState, Conversation, node_of


def lost_progress(before: AnyState, after: AnyState) -> Iterator[str]:
    """The progress whose ids the packs just installed have dropped, and neither renamed nor retired."""
    state, old, new = clone(before), before.book, after.book
    state.content, retired = after.content, set()
    for position in range(len(before.content.packs), len(after.content.packs)):
        update = compiled_of(after).packs.update(position)
        carry_over(state, update)
        retired |= {*update.retired.quests}
    memory = state.remembered
    held: dict[str, Collection[str | None]] = {
        "locations": [state.location],
        "items": dict.fromkeys(slot.item for slot in state.inventory.slots),
        "stats": [
            id for id, value in state.stats.items() if id in old.stats and value != old.stats[id].start
        ],
        "flags": [id for id, value in state.flag_values.items() if value != old.flags.get(id, False)],
        "actions": state.done,
        "reactions": state.reacted,
        "quests": [*state.active_quests, *(id for id in state.completed_quests if id not in retired)],
        "achievements": state.unlocked,
        "vars": [id for id, value in memory.vars.items() if value != old.vars.get(id)],
        "scenes": [id for id in memory.scenes if not id.startswith(SHOP)],
        "routines": dict.fromkeys(timer.routine for timer in memory.timers),
        "encounters": memory.met,
        "shops": memory.sold,
    }
    for section, ids in held.items():
        dropped = _defined(before, section) - _defined(after, section)
        for id in ids:
            if id in dropped:
                mend = "list it under renamed or retire"
                yield f"{section}.{id} is gone, and the save has progress in it; {mend}"
    for id, value in memory.vars.items():
        if kind_of(new.vars.get(id, value)) != kind_of(value):
            yield f"vars.{id} is of another kind now, so its value is lost; give the new one another name"
    for dialogue, node, response in memory.chosen:
        offered, was = _responses(after, dialogue, node), _responses(before, dialogue, node)
        if response in was - offered and offered - was:
            yield f"dialogues.{dialogue}: {node}.{response} is spent, and is gone; list it under renamed"
    for id, active in state.active_quests.items():
        if id in old.quests and id in new.quests:
            dropped = old.quests[id].objectives.keys() - new.quests[id].objectives.keys()
            added = new.quests[id].objectives.keys() - old.quests[id].objectives.keys()
            for each in active.objectives:
                if added and each.current and each.objective in dropped:
                    lost = f"progress in the objective {each.objective} is lost"
                    yield f"quests.{id}: {lost}; list it under renamed"
    if (talk := state.conversation) is not None and (part := _missing_part(talk, after)):
        yield f"{part} is gone, and the save is in the middle of that conversation; list it under renamed"


def _missing_part(talk: Conversation, after: AnyState) -> str | None:
    """The dialogue or node whose absence ends a conversation, at once or at its next step."""
    dialogue, needed = after.book.dialogues.get(talk.dialogue), [talk.node]
    if dialogue is None:
        return f"dialogues.{talk.dialogue}"
    if after.conversation == talk:
        node = node_of(after, talk)
        needed = [id for id in (node.next, *(each.next for each in node.responses)) if id is not None]
    return next((f"dialogues.{talk.dialogue}.nodes.{id}" for id in needed if id not in dialogue.nodes), None)


def _responses(state: AnyState, dialogue: str, node: str) -> set[str]:
    known = state.book.dialogues.get(dialogue)
    return {each.id for each in known.nodes[node].responses} if known and node in known.nodes else set()


def _defined(state: AnyState, section: str) -> set[str]:
    return {
        *getattr(state.book, section),
        *(compiled_of(state).packs.flags_used if section == "flags" else ()),
    }
