"""Setting aside the keys of a pack that must not cost it the entries which hold them."""

from collections.abc import Iterator
from copy import copy
from typing import Any

from msgspec.structs import replace

from rulewright.adventure.locale import tr
from rulewright.adventure.specs.keys import LATER_KEYS, OVERWORLD_KEYS
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.content import DataPath, Document, Problem, Shaped

_REFERENCES = frozenset({"effects", "rewards", "useEffects", "conditions"})
_HOLD_IDS = ("exits", "nodes", "responses", "objectives")
_LATER = frozenset().union(*LATER_KEYS.values())


def usable_part(shaped: Shaped[Any], *, native: bool) -> tuple[list[Problem], Any, list[Problem]]:
    """A document's problems, the data that can be compiled, and the errors in keys that are left out of it.

    An earlier release may have stored a pack with anything under a key that it passed over. Its entries stay.
    """
    if not native:
        return (*_ignoring_spare_keys(_as_overworld_reads(shaped)), [])
    problems, data, set_aside = [], shaped.data, []
    for problem in shaped.problems:
        if problem.severity == "error" and (key := _later_key(problem.path)):
            set_aside.append(problem)
            data = _without(data, key)
        else:
            problems.append(problem)
    return problems, data, set_aside


def _later_key(path: DataPath) -> DataPath:
    if path[:1] and path[0] not in LATER_KEYS[""]:
        for depth, step in enumerate(path[2:], 2):
            if step in _LATER and path[depth - 1] not in _HOLD_IDS:
                return path[: depth + 1]
    return ()


def _as_overworld_reads(shaped: Shaped[Any]) -> Shaped[Any]:
    data, unread = shaped.data, set(_unread(shaped.data, "", ()))
    for path in unread:
        data = _without(data, path)
    problems = [
        each
        for each in shaped.problems
        if not any(each.path[:depth] in unread for depth in range(1, len(each.path) + 1))
    ]
    return replace(shaped, data=data, problems=problems)


def _unread(entry: Any, holder: str, path: DataPath) -> Iterator[DataPath]:
    """The keys in an Overworld pack that mean something only in ours."""
    for key, value in entry.items() if isinstance(entry, dict) else ():
        if key in LATER_KEYS[holder] or (
            holder == "nodes" and key == "text" and isinstance(value, list | dict)
        ):
            yield (*path, key)
        elif key in ("items", "dialogues", "nodes", "responses") and isinstance(value, list):
            for index, member in enumerate(value):
                yield from _unread(member, key, (*path, key, index))


def _ignoring_spare_keys(shaped: Shaped[Any]) -> tuple[list[Problem], Any]:
    """In an Overworld pack, a display field or extra key of the wrong type is left out, with a warning."""
    kept, data = [], shaped.data
    for problem in shaped.problems:
        if problem.path in shaped.mismatches and (spare := _spare_key(problem.path, shaped.data)):
            data = _without(data, spare)
            kept.append(
                replace(
                    problem,
                    severity="warning",
                    message=tr("{message}, so it is ignored", message=problem.message),
                )
            )
        else:
            kept.append(problem)
    return kept, data


def _without(data: Any, path: DataPath) -> Any:
    data = copy(data)
    if len(path) == 1:
        data.pop(path[0], None)
    elif isinstance(path[0], int) or path[0] in data:
        data[path[0]] = _without(data[path[0]], path[1:])
    return data


def _spare_key(path: DataPath, data: Any) -> DataPath:
    """As much of `path` as leads to a key that nothing acts on in an Overworld pack, or nothing."""
    if path[:1] in (("title",), ("events",), ("language",), ("merge",)):
        return path[:1]
    if len(path) < 3 or path[0] not in SECTIONS or not isinstance(path[1], int):
        return ()
    for depth, step in enumerate(path[2:], 3):
        if isinstance(step, int):
            continue
        in_reference = not _REFERENCES.isdisjoint(path[: depth - 1])
        if step in ("params", "filter") or (
            in_reference and "type" not in Document(data).at(path[: depth - 1])
        ):
            break  # An effect or condition with no type is written in our own keys, which all count.
        if step not in OVERWORLD_KEYS or (in_reference and step == "id"):
            return path[:depth]
    return ()
