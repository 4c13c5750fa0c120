"""The state of an adventure: everything that its moves change, and that a save holds."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, MutableMapping
from functools import cached_property
from typing import Any, Generic, NewType, TypeVar

from rulewright import ALLOWED, Content, Log, Struct, Value, Verdict, field
from rulewright.adventure.amounts import Amount
from rulewright.adventure.book import Book
from rulewright.adventure.calendars import PLAIN, Date
from rulewright.adventure.definitions import Dialogue, Node, Response
from rulewright.adventure.lines import Entry, Line
from rulewright.adventure.memory import BLANK, Legacy, Memory

S = TypeVar("S", bound=str)
T = TypeVar("T", bound=str)
F = TypeVar("F", bound=str)
X = TypeVar("X")
"""The names of a game's stats, things (items) and flags, and the type of its extra data."""

Member = NewType("Member", str)
"""A flag of some Family. Add it to the game's flags: `Flags = Literal["lit"] | Member`."""


class Family(Value):
    """Flags whose names are built from values: `Family("ritual_day_")(3)` is `ritual_day_3`."""

    prefix: str

    def __call__(self, *values: object) -> Member:
        return Member(self.prefix + "_".join(map(str, values)))


class NoExtra(Value, forbid_unknown_fields=True):
    """The extra data of a game that has none. A save that has some is refused, not stripped of it."""


class Flags(MutableMapping[F, bool]):
    """Flags by name. An unset flag is false, and only those that are true count as present."""

    __slots__ = ("_values",)

    def __init__(self, values: dict[F, bool]) -> None:
        self._values = values

    def __getitem__(self, flag: F) -> bool:
        return self._values.get(flag, False)

    def __setitem__(self, flag: F, value: bool) -> None:
        self._values[flag] = value

    def __delitem__(self, flag: F) -> None:
        self._values[flag] = False

    def __contains__(self, flag: F) -> bool:  # type: ignore[override]
        return self[flag]

    def __iter__(self) -> Iterator[F]:
        return iter([flag for flag, value in self._values.items() if value])

    def __len__(self) -> int:
        return sum(self._values.values())

    def __repr__(self) -> str:
        return f"Flags({list(self)})"


class Slot(Value, Generic[T], array_like=True, gc=False):
    """One stack of an item."""

    item: T
    quantity: int


class Inventory(Value, Generic[T], dict=True):
    """Stacks of items in order. Iterating gives each item owned once."""

    slots: tuple[Slot[T], ...] = ()

    @cached_property
    def totals(self) -> dict[T, int]:
        totals: dict[T, int] = {}
        for slot in self.slots:
            totals[slot.item] = totals.get(slot.item, 0) + slot.quantity
        return totals

    def __contains__(self, item: T) -> bool:
        return item in self.totals

    def __iter__(self) -> Iterator[T]:
        return iter(self.totals)

    def count(self, item: T) -> int:
        return self.totals.get(item, 0)

    def has(self, item: T, quantity: int = 1) -> bool:
        return self.totals.get(item, 0) >= quantity


class Progress(Value, array_like=True, gc=False):
    """How far one objective of a quest has come."""

    objective: str
    current: Amount = 0
    completed: bool = False


class ActiveQuest(Value):
    """A quest under way. `order` rises with each one started. `started_at` is in milliseconds since 1970."""

    order: int
    started_at: int
    objectives: tuple[Progress, ...]

    def progress(self, objective: str) -> Progress:
        for each in self.objectives:
            if each.objective == objective:
                return each
        return Progress(objective)


class AchievementProgress(Value):
    """How far an achievement has come."""

    current: Amount
    target: Amount
    unlocked: bool
    unlocked_at: int | None


class Return(Value):
    """Where a side conversation goes back to: a node to enter, or the one that it left, to show `again`."""

    dialogue: str
    npc: str | None
    node: str
    again: bool


class Conversation(Value):
    """A running dialogue. `edition` is the digest of the pack that its node comes from."""

    dialogue: str
    npc: str | None
    node: str
    edition: str
    parts: tuple[str, ...] = ()
    responses: tuple[str, ...] = ()
    history: Log[str] = field(default_factory=Log)
    said: Line | None = None
    """What was said, at a node whose text varies."""
    returns: tuple[Return, ...] = ()


class Speech(Value):
    """Where a conversation stands, in the pack's own language.

    `responses` are the texts on offer, by id, and `locked` the text and the reason of each that is not.
    """

    speaker: str
    text: str
    responses: dict[str, str]
    locked: dict[str, tuple[str, str]] = {}


class State(Struct, Generic[S, T, F, X]):
    """An adventure at one moment. Change it through a Turn or a Story, so that events are emitted."""

    content: Content[Any]
    extra: X
    stats: dict[S, Amount] = {}
    flag_values: dict[F, bool] = field(default_factory=dict, name="flags")
    inventory: Inventory[T] = field(default_factory=Inventory)
    location: str | None = None
    day: int = 1
    hour: Amount = 0
    visited: dict[str, int] = {}
    done: tuple[str, ...] = ()
    reacted: tuple[str, ...] = ()
    active_quests: dict[str, ActiveQuest] = {}
    completed_quests: dict[str, int] = {}
    conversation: Conversation | None = None
    seen_dialogues: tuple[str, ...] = ()
    completed_dialogues: tuple[str, ...] = ()
    relationships: dict[str, Amount] = {}
    achievement_counts: dict[str, Amount] = {}
    unlocked: dict[str, int] = {}
    ending: str | None = None
    log: Log[Entry] = field(default_factory=Log)
    memory: Memory | None = None

    def __post_init__(self) -> None:
        # Loading calls this too, so a save gains the stats and flags that Python code has added since.
        add_first_values(self)

    @property
    def book(self) -> Book:
        """The definitions in force."""
        book: Book = self.content.compiled.book
        return book

    @property
    def flags(self) -> Flags[F]:
        return Flags(self.flag_values)

    @property
    def night(self) -> bool:
        dusk, dawn = self.book.clock.night
        return dusk <= self.hour < dawn if dusk <= dawn else not dawn <= self.hour < dusk

    @property
    def remembered(self) -> Memory:
        """Its `memory`, to read."""
        return self.memory or BLANK

    @property
    def vars(self) -> Mapping[str, Any]:
        """The value of each variable. A list is a tuple."""
        return self.book.vars if self.memory is None else ChainMap(self.memory.vars, self.book.vars)

    @property
    def ranks(self) -> dict[str, str]:
        """The present rank of each stat that has names."""
        return {id: stat.rank(self.stats[id]) for id, stat in self.book.stats.items() if stat.names}  # type: ignore[index]

    @property
    def equipped(self) -> dict[str, str]:
        """The item in each slot that has one."""
        return self.remembered.equipped

    @property
    def scene(self) -> str:
        """The id of the present scene, or the empty text."""
        return self.memory.scenes[-1] if self.memory and self.memory.scenes else ""

    @property
    def date(self) -> Date:
        return (self.book.settings.calendar or PLAIN).date(self.day)

    @property
    def legacy(self) -> Legacy:
        """What came from earlier lives."""
        return self.remembered.legacy

    def visits(self, dialogue: str, node: str = "") -> int:
        """How often a dialogue has been begun, or one of its nodes reached."""
        return self.remembered.visits.get(f"{dialogue}/{node}", 0)

    @property
    def speech(self) -> Speech | None:
        """What a program that draws its own screen needs of the running conversation."""
        if (talk := self.conversation) is None:
            return None
        responses = {id: str(each.text(self)) for id, each in open_responses(self).items()}
        locked = {
            each.id: (str(each.text(self)), verdict.reason)
            for each, verdict in shown_responses(self).values()
            if not verdict
        }
        return Speech(
            self.book.speaker_name(speaker_of(self, talk)), str(line_of(self, talk)), responses, locked
        )

    @property
    def entries(self) -> dict[T, int]:
        """How many of each known item are owned."""
        return {item: total for item, total in self.inventory.totals.items() if item in self.book.items}

    @property
    def entries_by_category(self) -> dict[str | None, dict[T, int]]:
        grouped: dict[str | None, dict[T, int]] = {}
        for item, total in self.entries.items():
            grouped.setdefault(self.book.items[item].category, {})[item] = total
        return grouped

    @property
    def free_slots(self) -> int | None:
        """How many more stacks fit, or None if there is no limit."""
        book = self.book
        if book.capacity is None:
            return None
        return max(0, book.capacity - sum(slot.item in book.items for slot in self.inventory.slots))

    @property
    def is_full(self) -> bool:
        return self.free_slots == 0

    @property
    def available_quests(self) -> list[str]:
        """The quests that could start now."""
        return [quest for quest in self.book.quests if self.can_start(quest)]

    def can_start(self, quest_id: str) -> bool:
        quest = self.book.quests.get(quest_id)
        return (
            quest is not None
            and quest_id not in self.active_quests
            and quest_id not in self.completed_quests
            and all(earlier in self.completed_quests for earlier in quest.after)
            and quest.condition(self, None)
        )

    def achievement(self, achievement_id: str) -> AchievementProgress:
        known = self.book.achievements.get(achievement_id)
        current, target = self.achievement_counts.get(achievement_id, 0), known.count if known else 1
        at = self.unlocked.get(achievement_id)
        return AchievementProgress(
            current if at is None else max(current, target), target, at is not None, at
        )


AnyState = State[Any, Any, Any, Any]


def add_first_values(state: AnyState) -> None:
    """Gives each stat and flag that has no value yet the one that it starts with."""
    book = state.book
    for id, stat in book.stats.items():
        state.stats.setdefault(id, stat.start)
    for id, value in book.flags.items():
        state.flag_values.setdefault(id, value)


def memory_of(state: AnyState) -> Memory:
    """A state's memory, to change."""
    if state.memory is None:
        state.memory = Memory()
    return state.memory


def dialogue_of(state: AnyState, talk: Conversation) -> Dialogue:
    """A conversation's dialogue as it was when its node was entered, though an update has replaced it."""
    dialogue = state.book.dialogues.get(talk.dialogue)
    if dialogue is None or dialogue.edition != talk.edition:
        return state.book.earlier_dialogue(talk.dialogue, talk.edition)
    return dialogue


def node_of(state: AnyState, talk: Conversation) -> Node:
    return dialogue_of(state, talk).nodes[talk.node]


def speaker_of(state: AnyState, talk: Conversation) -> str:
    """The id or name of whoever speaks at a conversation's node."""
    return node_of(state, talk).speaker or dialogue_of(state, talk).speaker


def line_of(state: AnyState, talk: Conversation) -> Line:
    """What was said at a conversation's node."""
    return talk.said or node_of(state, talk).text.having(talk.parts)


def unspent_responses(state: AnyState, talk: Conversation, node: Node) -> list[Response]:
    """A node's responses, less those that are `once` and have been given."""
    chosen = state.remembered.chosen
    return [
        each for each in node.responses if not (each.once and (talk.dialogue, talk.node, each.id) in chosen)
    ]


def shown_responses(state: AnyState) -> dict[str, tuple[Response, Verdict]]:
    """The responses that the player sees, each with whether it can be chosen.

    One with no `lock` is seen only if it was offered when its node was entered, and its conditions hold.
    """
    if (talk := state.conversation) is None:
        return {}
    shown: dict[str, tuple[Response, Verdict]] = {}
    for each in unspent_responses(state, talk, node_of(state, talk)):
        if each.lock is None:
            if each.id in talk.responses and each.condition(state, None):
                shown[each.id] = each, ALLOWED
        elif (verdict := each.lock(state)) is not None:
            shown[each.id] = each, verdict
    return shown


def open_responses(state: AnyState) -> dict[str, Response]:
    """The responses that the player can choose."""
    return {id: each for id, (each, verdict) in shown_responses(state).items() if verdict}
