"""Notes the order in which a YAML file wrote the keys of each step.

It is stored under `$order`, since JSON need not keep a mapping's order. A step without one, as in every
pack that release 0.1 stored, runs its keys in the fixed order.
"""

from collections.abc import Iterator
from typing import Any

from rulewright.adventure.specs.keys import STEP_KEYS

_RANKS = {key: rank for rank, key in enumerate(STEP_KEYS)}
_HOLD_STEPS = frozenset({"effects", "after", "onEnter", "useEffects", "rewards", "eachTurn", "onLeave"})
_HOLD_ENTRIES = frozenset({"exits", "nodes", "responses"})
_INNER_STEPS = ("then", "else", "onTime", "cases", "random")


def note_key_order(entry: Any, *, native: bool, is_node: bool = False) -> None:
    """Adds `$order` to each step and node of a well-formed entry that is not in the fixed order."""
    if not isinstance(entry, dict):
        return
    for key, value in entry.items():
        if key in _HOLD_STEPS:
            _note_steps(value, native=native)
        elif key in _HOLD_ENTRIES:
            for member in _members(list(value.values()) if isinstance(value, dict) else value):
                note_key_order(member, native=native, is_node=key == "nodes")
    if is_node and native and "effects" in entry:
        order = [key for key in entry if key in ("text", "responses", "effects")]
        if order[-1] != "effects":
            entry["$order"] = order


def _note_steps(steps: Any, *, native: bool) -> None:
    for step in _members(steps):
        if len(step) > 1 and (native or "type" not in step):
            order = [key for key in step if key in _RANKS]
            if order != sorted(order, key=_RANKS.__getitem__):
                step["$order"] = order
        for key in step.keys() & _INNER_STEPS:
            _note_steps(step[key], native=native)
        if "later" in step:
            note_key_order(step["later"], native=native)


def _members(given: Any) -> Iterator[dict[str, Any]]:
    return (each for each in (given if isinstance(given, list) else [given]) if isinstance(each, dict))
