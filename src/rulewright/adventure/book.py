"""The Book: all the definitions that are in force in a game."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any

from rulewright import Struct
from rulewright.adventure.amounts import LARGEST, Amount
from rulewright.adventure.definitions import (
    Achievement,
    Clock,
    Datum,
    Dialogue,
    Encounter,
    Item,
    Quest,
    Reaction,
    Routine,
    Scene,
    Settings,
    Shop,
    Speaker,
    Stat,
    several,
)
from rulewright.adventure.tables import filled

MORE_THAN_STATS = ""
"""Stands among the stats that a formula reads, if it also reads anything else that can change."""


class Book(Struct, kw_only=True, eq=False, dict=True):
    """All the definitions in force, by id: `state.book`. States with the same packs share one."""

    title: str
    clock: Clock
    capacity: int | None
    stats: dict[str, Stat]
    flags: dict[str, bool]
    items: dict[str, Item]
    locations: dict[str, Any]
    actions: dict[str, Any]
    reactions: dict[str, Reaction]
    endings: dict[str, Any]
    dialogues: dict[str, Dialogue]
    quests: dict[str, Quest]
    achievements: dict[str, Achievement]
    vars: dict[str, Datum]
    tables: dict[str, Any]
    routines: dict[str, Routine]
    scenes: dict[str, Scene]
    encounters: dict[str, Encounter]
    shops: dict[str, Shop]
    speakers: dict[str, Speaker]
    settings: Settings
    opening: Callable[[Any], object]
    """Given a Turn, makes its state that of a new game, before the opening effects."""
    begin: Callable[[Any], object]
    """Given a Turn, runs the opening effects."""
    earlier_dialogue: Callable[[str, str], Dialogue]
    """Gives a dialogue by its id and edition, though an update has replaced it."""
    bounds: dict[str, tuple[Amount, Amount]] = {}
    """The least and the most of each stat. Where they follow the state, no value lies between these."""
    derives: bool = False
    """Whether any stat follows the state or what is worn."""

    def __post_init__(self) -> None:
        self.bounds = {
            id: (1, 0) if stat.follows_state else bounded(*stat.limits(None))
            for id, stat in self.stats.items()
        }
        self.derives = bool(self.derived) or any(item.slot for item in self.items.values())

    @cached_property
    def derived(self) -> list[str]:
        """The stats that follow the state, each after those that it is known to read."""
        reads = {id: stats_read(stat) for id, stat in self.stats.items() if stat.follows_state}
        # Python's functions do not say what they read, so theirs stay in the order that they were given in.
        sorter: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(reads, ()))
        for id, earlier in reads.items():
            sorter.add(id, *[each for each in earlier if each != id and each in reads])
        with suppress(CycleError):
            return [*sorter.static_order()]
        return [*reads]

    @cached_property
    def derived_from(self) -> set[str]:
        """The stats whose change may change another."""
        return {id for stat in self.stats.values() for id in stats_read(stat)}

    @cached_property
    def item_rows(self) -> dict[str, Any]:
        """The items as a table, for expressions."""
        rows: dict[str, Any] = filled({id: item_row(id, item) for id, item in self.items.items()})
        return rows

    @cached_property
    def pools(self) -> dict[str, list[str]]:
        """The encounters in each pool. One that names no pool is a pool of its own."""
        pools: dict[str, list[str]] = {}
        for id, encounter in self.encounters.items():
            for pool in several(encounter.pool) or [id]:
                pools.setdefault(pool, []).append(id)
        return pools

    def __repr__(self) -> str:
        return f"<Book of {self.title or 'an adventure'}>"

    def stat_name(self, stat: str) -> str:
        return (stat in self.stats and self.stats[stat].label) or stat

    def item_name(self, item: str) -> str:
        return (item in self.items and self.items[item].name) or item

    def speaker_name(self, speaker: str) -> str:
        return (speaker in self.speakers and self.speakers[speaker].name) or speaker


def bounded(low: Amount | None, high: Amount | None) -> tuple[Amount, Amount]:
    """A stat's limits, with the furthest that a save can hold where it has none."""
    return -LARGEST if low is None else low, LARGEST if high is None else high


def stats_read(stat: Stat) -> list[str]:
    """The stats that a formula and bounds read. A function written in Python may read anything."""
    readings = filter(callable, (stat.formula, stat.min, stat.max))
    return [id for each in readings for id in getattr(each, "stats", [MORE_THAN_STATS])]


def item_row(id: str, item: Any) -> dict[str, Any]:
    """What expressions can read of an Item, or of its spec."""
    own = {"name": item.name or id, "description": item.description or "", "category": item.category or ""}
    own |= {"price": item.price or 0, "slot": item.slot, "bonus": dict(item.bonus)}
    return {**(item.metadata or {}), **own, **item.fields}
