"""A pack in the form that saves hold and `rulewright pack` writes."""

from typing import Any

from rulewright.adventure.specs.keys import LATER_KEYS, is_own
from rulewright.adventure.tables import has_rows

_HOLDERS: dict[str, Any] = {
    **{name: {} for name in ("locations", "actions", "reactions", "endings", "items", "achievements")},
    **{name: {} for name in ("routines", "scenes", "encounters", "shops", "speakers")},
    "dialogues": {"nodes": {"responses": {}}},
    "quests": {"objectives": {}},
}


def in_lists(data: dict[str, Any], holders: dict[str, Any] = _HOLDERS) -> dict[str, Any]:
    """A sound pack with its entries in lists: their order counts, and JSON need not keep a mapping's."""
    listed = dict(data)
    for key, inner in holders.items():
        if key in LATER_KEYS[""] and not is_own(data):
            continue
        if isinstance(entries := data.get(key), dict):
            entries = [{"id": id, **entry} | {"id": id} for id, entry in entries.items()]
        if entries:
            listed[key] = [in_lists(entry, inner) for entry in entries]
    if holders is _HOLDERS and is_own(data) and (tables := data.get("tables")):
        listed["tables"] = {id: _rows_in_list(table) for id, table in tables.items()}
    return listed


def _rows_in_list(table: Any) -> Any:
    if isinstance(table, dict) and has_rows(table):
        return [{**row, "id": id} for id, row in table.items()]
    return table
