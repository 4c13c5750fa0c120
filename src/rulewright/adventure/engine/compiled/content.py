"""What a game's packs compile to: its definitions, with the tables that make moves quick."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from rulewright import Struct, Value
from rulewright.adventure.book import Book
from rulewright.adventure.definitions import Beginning, several
from rulewright.adventure.engine.actions import Action, AnyAction
from rulewright.adventure.engine.compiled.action import CompiledAction
from rulewright.adventure.engine.compiled.menu import Menu
from rulewright.adventure.engine.compiled.triggers import Index
from rulewright.adventure.engine.effects import Effects
from rulewright.adventure.engine.requirements import Check, check_of, tests_of
from rulewright.adventure.lines import Line
from rulewright.adventure.specs import Renamed, Retired
from rulewright.adventure.state import AnyState
from rulewright.content import Problem

K = TypeVar("K")
V = TypeVar("V")
Translate = Callable[[Line], str | None]
"""Gives a line's text in one language, or None if there is no translation."""


class Update(Value):
    """What installing one pack does to a state. `is_first` says that it has had no earlier version."""

    renamed: Renamed
    retired: Retired
    complete: bool
    is_first: bool
    quests_to_start: Sequence[str]


class FromPacks(Struct, kw_only=True):
    """What the engine needs to know of the packs, besides their definitions."""

    home: str | None
    """Where a player starts, or is put when their location is withdrawn."""
    beginnings: Mapping[str, Beginning]
    """By the id of the pack."""
    update: Callable[[int], Update]
    """Gives that of a pack, by its position among those installed."""
    flags_used: Collection[str]
    """The flags that packs set or read, which need no declaring."""
    free_dialogues: Collection[str]
    """The dialogues that no action starts."""
    translate_to: Callable[[str], Translate]
    titles: Callable[[], dict[str, dict[str, str]]]
    """Gives the translation of the title, if there is one, for each language that the game has."""
    emphasis: bool
    """Whether its texts are Markdown, which those of Overworld's packs are not."""
    errors: Sequence[Problem]


class _Lazy(dict[K, V]):
    """A table that makes each value when it is first asked for."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


class Compiled:
    """A book with its actions compiled, the menu of each place, and the watchers of each event."""

    def __init__(self, book: Book, packs: FromPacks) -> None:
        self.book, self.packs = book, packs
        self.watched_endings = [ending for ending in book.endings.values() if ending.when is not None]
        self.watchers = Index(book)
        self.actions: Mapping[str, CompiledAction] = _Lazy(lambda id: CompiledAction(book.actions[id], book))
        self.exits: Mapping[tuple[str | None, str], CompiledAction] = _Lazy(
            lambda way: CompiledAction(self.exits_at[way[0]].actions[way[1]], book)
        )
        self.actions_at: Mapping[str | None, Menu] = _Lazy(lambda place: self._menu("", place))
        self.actions_in: Mapping[tuple[str, str | None], Menu] = _Lazy(lambda where: self._menu(*where))
        self.item_checks: Mapping[str, Check] = _Lazy(
            lambda id: check_of(tests_of(several(book.items[id].requires)))
        )
        self.exits_at: Mapping[str | None, Menu] = _Lazy(self._exits_at)

    @cached_property
    def _placed(self) -> dict[tuple[str, str | None], list[tuple[int, AnyAction]]]:
        """The actions of each scene and place, with their ranks. Those for anywhere are under None."""
        placed: dict[tuple[str, str | None], list[tuple[int, AnyAction]]] = {}
        for ranked in enumerate(self.book.actions.values()):
            for scene in several(ranked[1].scene or ""):
                for place in several(ranked[1].at) if ranked[1].at else [None]:
                    placed.setdefault((scene, place), []).append(ranked)
        return placed

    def _menu(self, scene: str, place: str | None) -> Menu:
        found = dict([*self._placed.get((scene, None), ()), *self._placed.get((scene, place), ())])
        return Menu({found[rank].id: found[rank] for rank in sorted(found)})

    def _exits_at(self, place: str | None) -> Menu:
        exits = several(self.book.locations[place].exits) if place in self.book.locations else ()
        ways: dict[str, AnyAction] = {}
        for to in exits:
            way = (exits[to] if isinstance(exits, Mapping) else None) or Action()
            ways[to] = replace(way, id=f"{place}>{to}", effects=(*several(way.effects), Effects(teleport=to)))
        return Menu(ways)


def compiled_of(state: AnyState) -> Compiled:
    compiled: Compiled = state.content.compiled
    return compiled
