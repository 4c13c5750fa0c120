"""The keys of a pack by what reads them: a step, Overworld, and release 0.1."""

STEP_KEYS = (
    *("image", "sound", "music", "say", "ask", "vars", "append", "remove", "setStats", "stats", "give"),
    *("take", "flags", "clear", "set", "goto", "hours", "days", "seasons", "years", "equip", "unequip"),
    *("emit", "type", "relationships", "start", "progress", "unlock", "toast", "modal", "call", "cancel"),
    *("later", "encounter", "cases", "random", "then", "leave", "scene", "shop", "talk", "snapshot"),
    *("restart", "end"),
)
"""The keys of a step that do something, in the order that they run in unless it gives another."""

OVERWORLD_SECTIONS = ("dialogues", "quests", "items", "achievements")
OWN_KEYS = frozenset(
    {"stats", "flags", "locations", "actions", "reactions", "endings", "complete", "start", "clock"}
)
"""A pack with none of these keys is read exactly as Overworld reads it."""

LATER_KEYS: dict[str, frozenset[str]] = {
    "": frozenset(
        {"vars", "tables", "routines", "scenes", "encounters", "shops", "speakers"}
        | {"calendar", "restart", "undo", "cover", "music", "theme"}
    ),
    "stats": frozenset({"formula", "names"}),
    "locations": frozenset({"image", "music", "sound"}),
    "actions": frozenset({"scene", "for", "as", "amount"}),
    "endings": frozenset({"image", "music", "restart"}),
    "items": frozenset({"fields", "price", "slot", "bonus", "requires", "image"}),
    "dialogues": frozenset({"speaker", "canLeave"}),
    "nodes": frozenset({"portrait", "sound", "canLeave"}),
    "responses": frozenset({"once", "aside"}),
    "steps": frozenset(
        {"image", "sound", "music", "ask", "vars", "append", "remove", "seasons", "years", "equip", "unequip"}
        | {"call", "with", "cancel", "later", "encounter", "leave", "scene", "shop", "restart"}
    ),
}
"""The keys that Overworld and release 0.1 pass over, by what holds them. A pack may have anything there."""


OVERWORLD_KEYS = frozenset(
    {"id", "type", "params", "negate", "event", "filter", "amountFrom", "count", "trigger", "target"}
    | {"startNodeId", "nodes", "responses", "next", "effects", "conditions", "endsDialogue"}
    | {"objectives", "prerequisites", "quests", "rewards", "autoStart", "chainNext"}
    | {"stackable", "maxStack", "consumable", "useEffects"}
)
"""The keys of an entry that Overworld acts on. Any other may hold anything there."""


def is_own(data: object) -> bool:
    """Whether a pack's data has any key that Overworld's do not."""
    return isinstance(data, dict) and not OWN_KEYS.isdisjoint(data)
