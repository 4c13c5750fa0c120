"""The definitions in force: those written in Python, overlaid by each pack in turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from rulewright import Pack, Struct
from rulewright.adventure.actions import Action, AnyAction, Routine
from rulewright.adventure.changes import LARGEST
from rulewright.adventure.definitions import (
    Achievement,
    Beginning,
    Clock,
    Dialogue,
    Ending,
    Item,
    Location,
    Node,
    Quest,
    Reaction,
    Stat,
    several,
)
from rulewright.adventure.effects import Effects
from rulewright.adventure.moves import Offer
from rulewright.adventure.packs.compiler import Compiler, Handlers
from rulewright.adventure.packs.manuscript import Entry, Manuscript
from rulewright.adventure.packs.sections import beginning, define
from rulewright.adventure.packs.translations import Catalog
from rulewright.adventure.packs.vocabulary import Vocabulary
from rulewright.adventure.renaming import fresh_renames
from rulewright.adventure.specs import SECTIONS, PackSpec
from rulewright.adventure.standard import GOLD
from rulewright.adventure.state import AnyState, Conversation
from rulewright.adventure.triggers import Index
from rulewright.adventure.turn import AnyTurn
from rulewright.content import Problem, Registry, errors_in

K = TypeVar("K")
V = TypeVar("V")


class Written(Struct):
    """What a game defines in Python."""

    sections: dict[str, dict[str, Any]]
    effects: Registry[AnyTurn]
    conditions: Registry[AnyState]
    extra: Any
    title: str
    clock: Clock
    capacity: int | None
    beginning: Beginning


class _Lazy(dict[K, V]):
    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


class Book:
    """Compiled once for each list of packs, and shared by every state that has those.

    A `complete` pack leaves nothing of its earlier versions. The work of a compiler that has `reviewed` a
    pack, by its reference, is taken over if it is all that compiling the pack here would give.
    """

    def __init__(self, written: Written, packs: Sequence[Pack], reviewed: Mapping[str, Compiler]) -> None:
        self._written, self._packs = written, packs
        self.title, self.clock, self.capacity = written.title, written.clock, written.capacity
        chosen: dict[str, dict[str, tuple[Pack, Entry]]] = {name: {} for name in SECTIONS}
        last_complete = {
            pack.id: index for index, pack in enumerate(packs) if pack.data.get("complete") is True
        }
        self._live = [pack for index, pack in enumerate(packs) if index >= last_complete.get(pack.id, 0)]
        for index, pack in enumerate(self._live):
            self._overlay(chosen, pack, self._live[:index])
        self._vocabulary = Vocabulary.of(written.sections, chosen, extra=written.extra)
        self._compilers: dict[str, Compiler] = {}
        current = {pack.id: pack for pack in packs}
        for pack in current.values():
            found = reviewed.get(pack.ref)
            if found is not None and found.vocabulary is self._vocabulary and _all_chosen(pack, chosen):
                self._compilers[pack.ref] = found
        self.beginnings = {id: beginning(self._compiler(pack)) for id, pack in current.items()}
        sections = {name: dict(written.sections.get(name, {})) for name in SECTIONS}
        for name, entries in chosen.items():
            sections[name] |= {id: self._define(pack, name, entry) for id, (pack, entry) in entries.items()}

        self.stats: dict[str, Stat] = sections["stats"]
        self.flags: dict[str, bool] = sections["flags"]
        self.items: dict[str, Item] = sections["items"]
        self.locations: dict[str, Location[Any, Any, Any, Any]] = sections["locations"]
        self.actions: dict[str, AnyAction] = sections["actions"]
        self.reactions: dict[str, Reaction] = sections["reactions"]
        self.endings: dict[str, Ending[Any, Any, Any, Any]] = sections["endings"]
        self.dialogues: dict[str, Dialogue] = sections["dialogues"]
        self.quests: dict[str, Quest] = sections["quests"]
        self.achievements: dict[str, Achievement] = sections["achievements"]
        self.errors: list[Problem] = errors_in(p for each in self._compilers.values() for p in each.problems)
        if "gold.add" in self.mentioned("effect"):
            self.stats.setdefault(GOLD, Stat(label="Gold"))

        self.bounds = {
            id: (-LARGEST if stat.min is None else stat.min, LARGEST if stat.max is None else stat.max)
            for id, stat in self.stats.items()
        }
        self.watched_endings = [ending for ending in self.endings.values() if ending.when is not None]
        self.watchers = Index(self)
        self.routines: Mapping[str, Routine] = _Lazy(lambda id: Routine(self.actions[id], self))
        self.ways: Mapping[tuple[str | None, str], Routine] = _Lazy(
            lambda way: Routine(self.exits_at[way[0]].actions[way[1]], self)
        )
        self.actions_at: Mapping[str | None, Offer] = _Lazy(self._actions_at)
        self.exits_at: Mapping[str | None, Offer] = _Lazy(self._exits_at)
        self._editions: Mapping[tuple[str, str], Dialogue] = _Lazy(self._edition)
        self.catalogs: Mapping[tuple[str, ...], Catalog] = _Lazy(self._catalog)

    def __repr__(self) -> str:
        return f"<Book of {list(self._packs)}>"

    @cached_property
    def home(self) -> str | None:
        """Where a player starts, or is put when their location is withdrawn."""
        named = [each.location for each in (self._written.beginning, *self.beginnings.values())]
        return next((id for id in (*named, *self.locations) if id in self.locations), None)

    @cached_property
    def free_dialogues(self) -> dict[str, None]:
        """The dialogues that no action starts."""
        led_to = {
            m.name
            for each in self._compilers.values()
            for m in each.mentions
            if m.verb == "talk" and m.owner[0] != "dialogues"
        }
        return {id: None for id in self.dialogues if id not in led_to}

    @cached_property
    def languages(self) -> dict[str, dict[str, Entry]]:
        merged: dict[str, dict[str, Entry]] = {}
        for pack in self._live:
            for language, texts in Manuscript.of(pack).translations.items():
                merged.setdefault(language, {}).update(texts)
        return merged

    def mentioned(self, *verbs: str) -> set[str]:
        return {m.name for each in self._compilers.values() for m in each.mentions if m.verb in verbs}

    def node(self, talk: Conversation) -> Node:
        """A conversation's node as it was when it was entered, though an update may have replaced it."""
        dialogue = self.dialogues.get(talk.dialogue)
        if dialogue is None or dialogue.edition != talk.edition:
            dialogue = self._editions[talk.dialogue, talk.edition]
        return dialogue.nodes[talk.node]

    def stat_name(self, stat: str) -> str:
        return (stat in self.stats and self.stats[stat].label) or stat

    def item_name(self, item: str) -> str:
        return (item in self.items and self.items[item].name) or item

    def _overlay(
        self, chosen: dict[str, dict[str, tuple[Pack, Entry]]], pack: Pack, earlier: Sequence[Pack]
    ) -> None:
        manuscript = Manuscript.of(pack)
        head = manuscript.head
        renamed, retired = asdict(fresh_renames(pack, earlier)), asdict(head.retire)
        for name, entries in chosen.items():
            own = manuscript.defined[name]
            # An achievement that is registered again listens after the others.
            for id in (*renamed.get(name, ()), *retired[name], *(own if name == "achievements" else ())):
                entries.pop(id, None)
            entries |= {id: (pack, entry) for id, entry in own.items() if entry.spec is not None}
        self._settle(head, is_first=all(each.id == pack.id for each in earlier))

    def _settle(self, head: PackSpec, *, is_first: bool) -> None:
        if head.title and (is_first or not self.title):
            self.title = head.title
        if head.clock is not None:
            length = head.clock.hours_per_day
            self.clock = Clock(int(length) if length == int(length) else length, head.clock.night)
        if head.capacity is not None:
            self.capacity = head.capacity

    def _compiler(self, pack: Pack) -> Compiler:
        if pack.ref not in self._compilers:
            written = self._written
            handlers = Handlers(
                written.effects, written.conditions, None, "warning" if pack.lenient else "error"
            )
            self._compilers[pack.ref] = Compiler(Manuscript.of(pack), self._vocabulary, handlers)
        return self._compilers[pack.ref]

    def _define(self, pack: Pack, section: str, entry: Entry) -> Any:
        found = define(self._compiler(pack), section, entry)
        return replace(found, edition=pack.digest) if isinstance(found, Dialogue) else found

    def _edition(self, wanted: tuple[str, str]) -> Dialogue:
        pack = next(pack for pack in reversed(self._packs) if pack.digest == wanted[1])
        found: Dialogue = self._define(pack, "dialogues", Manuscript.of(pack).defined["dialogues"][wanted[0]])
        return found

    def _catalog(self, names: tuple[str, ...]) -> Catalog:
        given = {key: entry for name in names for key, entry in self.languages[name].items()}
        compilers = [
            self._compilers[pack.ref] for pack in self._packs if given and pack.ref in self._compilers
        ]
        return Catalog((text for each in compilers for text in each.texts), given)

    def _actions_at(self, place: str | None) -> Offer:
        return Offer(
            {id: each for id, each in self.actions.items() if not each.at or place in several(each.at)}
        )

    def _exits_at(self, place: str | None) -> Offer:
        exits = several(self.locations[place].exits) if place in self.locations else ()
        ways: dict[str, AnyAction] = {}
        for to in exits:
            way = (exits[to] if isinstance(exits, Mapping) else None) or Action()
            ways[to] = replace(way, id=f"{place}>{to}", effects=(*several(way.effects), Effects(teleport=to)))
        return Offer(ways)


def _all_chosen(pack: Pack, chosen: Mapping[str, Mapping[str, tuple[Pack, Entry]]]) -> bool:
    """Whether no later pack replaces or withdraws an entry of this one."""
    return all(
        id in chosen[name] and chosen[name][id][0] is pack
        for name, entries in Manuscript.of(pack).defined.items()
        for id in entries
    )
