"""The names that a pack may use, and the variables and functions that its expressions have."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, Literal

import msgspec

from rulewright.adventure.amounts import Amount
from rulewright.adventure.authoring.compiling.declared import Declared, type_of_table, type_of_variable
from rulewright.adventure.authoring.compiling.dice import with_dice
from rulewright.adventure.engine.named import NAMES_IN
from rulewright.adventure.engine.turn_core import exact
from rulewright.adventure.events import BUILT_IN
from rulewright.adventure.locale import tr
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.adventure.state import AnyState
from rulewright.expressions import At, Environment, map_of, object_of, one_of, record
from rulewright.translation import translatable

Setting = Literal["plain", "action", "reaction"]
"""Where an expression stands: an action's also has `original`, and a reaction's has `event`."""
Locals = tuple[tuple[str, At], ...]
"""The names that one entry's expressions have of their own: a row, an amount, or a routine's parameters."""

_TESTS = {
    "active": ("quests", "active_quests"),
    "completed": ("quests", "completed_quests"),
    "seen": ("dialogues", "seen_dialogues"),
    "finished": ("dialogues", "completed_dialogues"),
    "unlocked": ("achievements", "unlocked"),
    "done": ("actions", "done"),
    "met": ("encounters", "remembered.met"),
    "reached": ("endings", "legacy.endings"),
}
STATE_FUNCTIONS = (*_TESTS, "visits", "earned")
_NOUNS = {
    "stats": translatable("stat"),
    "flags": translatable("flag"),
    "locations": translatable("location"),
    "actions": translatable("action"),
    "reactions": translatable("reaction"),
    "endings": translatable("ending"),
    "dialogues": translatable("dialogue"),
    "quests": translatable("quest"),
    "items": translatable("item"),
    "achievements": translatable("achievement"),
    "nodes": translatable("node"),
    "responses": translatable("response"),
    "objectives": translatable("objective"),
    "effects": translatable("effect"),
    "conditions": translatable("condition"),
    "events": translatable("event"),
    "fields": translatable("field"),
    "vars": translatable("variable"),
    "tables": translatable("table"),
    "routines": translatable("routine"),
    "scenes": translatable("scene"),
    "encounters": translatable("encounter"),
    "shops": translatable("shop"),
    "speakers": translatable("speaker"),
    "pools": translatable("pool"),
    "rows": translatable("row"),
    "params": translatable("parameter"),
    "slots": translatable("slot"),
    "seasons": translatable("season"),
    "weekdays": translatable("day"),
    "ranks": translatable("rank"),
    "timers": translatable("delayed effect"),
}


def noun(section: str) -> str:
    """What a message calls one entry of a section, such as "stat" for "stats", in the reader's language."""
    return tr(_NOUNS[section])


class Vocabulary:
    """The ids that a pack may use, by section. If `partial`, a required pack is absent and any id passes."""

    def __init__(
        self, names: Mapping[str, frozenset[str]], partial: bool, extra: Any, declared: Declared
    ) -> None:
        self.names, self.partial, self._extra, self.declared = names, partial, extra, declared
        self._environments: dict[tuple[Setting, str, Locals, bool], Environment] = {}

    @staticmethod
    def of(
        *sources: Mapping[str, Iterable[str]], declared: Declared, partial: bool = False, extra: Any = Any
    ) -> "Vocabulary":
        """The same names give the same object, and so share their compiled expressions."""
        names = tuple(frozenset().union(*[source.get(name, ()) for source in sources]) for name in SECTIONS)
        return _vocabulary(names, partial, extra, noun("stats"), msgspec.json.encode(declared, enc_hook=repr))

    def environment(self, setting: Setting, event: str, own: Locals, dice: bool) -> Environment:
        """The variables and functions of one setting. Expressions take `(state, original, event, turn)`."""
        if (key := (setting, event, own, dice)) not in self._environments:
            found = self._with_dice if dice else self._plain
            if setting == "action":
                found = found.with_roots({"original": object_of("state", **self._fields)})
            if setting == "reaction":
                found = found.with_roots({"event": self._payload(event)})
            self._environments[key] = found.with_variables(dict(own)) if own else found
        return self._environments[key]

    @cached_property
    def slots(self) -> set[str]:
        return {slot for row in self.declared.items.values() if (slot := row.get("slot"))}

    @cached_property
    def _with_dice(self) -> Environment:
        return with_dice(self._plain)

    def _record(self, types: Mapping[str, Any], kind: str) -> Any:
        return map_of(Any) if self.partial else record(types, noun(kind))

    def _one_of(self, names: Collection[str], kind: str) -> Any:
        return one_of(names, noun(kind)) if names and not self.partial else str

    def _id(self, section: str) -> Any:
        return str if self.partial else one_of(self.names[section], noun(section))

    def _counts(self, section: str) -> Any:
        return map_of(int, default=0, keys=None if self.partial else self.names[section], noun=noun(section))

    @cached_property
    def _fields(self) -> dict[str, At]:
        stats = (
            map_of(Amount)
            if self.partial
            else record(dict.fromkeys(self.names["stats"], Amount), noun("stats"))
        )
        known, field, slots = self.declared, noun("fields"), None if self.partial else self.slots
        tables = {id: type_of_table(table, noun("rows"), field) for id, table in known.tables.items()}
        ranks = {id: self._one_of(names, "ranks") for id, names in known.ranks.items()}
        return {
            "stats": At("stats", stats),
            "flags": At("flag_values", map_of(bool, default=False)),
            "inventory": At("inventory.totals", self._counts("items")),
            "location": At("location", self._id("locations") if self.names["locations"] else str | None),
            "visited": At("visited", self._counts("locations")),
            "relationships": At("relationships", map_of(Amount, default=0)),
            "day": At("day", int),
            "hour": At("hour", Amount),
            "night": At("night", bool),
            "extra": At("extra", self._extra),
            "vars": At(
                "vars", self._record({id: type_of_variable(v) for id, v in known.vars.items()}, "vars")
            ),
            "tables": At("book.tables", self._record(tables, "tables")),
            "items": At(
                "book.item_rows", Any if self.partial else type_of_table(known.items, noun("items"), field)
            ),
            "ranks": At("ranks", self._record(ranks, "stats")),
            "equipped": At("equipped", map_of(str, default="", keys=slots, noun=noun("slots"))),
            "scene": At("scene", str),
            "year": At("date.year", int),
            "season": At("date.season", self._one_of(known.seasons, "seasons")),
            "weekday": At("date.weekday", self._one_of(known.weekdays, "weekdays")),
            "dayOfSeason": At("date.day_of_season", int),
            "dayOfYear": At("date.day_of_year", int),
            "lives": At("legacy.lives", int),
        }

    @cached_property
    def _plain(self) -> Environment:
        roots = dict.fromkeys(("state", "original", "event", "turn"), Any)
        variables = {name: At(f"state.{place.path}", place.type) for name, place in self._fields.items()}
        found = (
            Environment(roots, hidden=roots).with_variables(variables).with_rounding(exact, context=["turn"])
        )
        for name, (section, field) in _TESTS.items():
            found = found.with_function(
                _among, name, context=[f"state.{field}"], params=[self._id(section)], returns=bool
            )
        return found.with_function(
            _visits, "visits", context=["state"], params=[self._id("dialogues"), str], returns=int
        ).with_function(_earned, "earned", context=["state"], params=[self._id("achievements")], returns=bool)

    def _payload(self, event: str) -> Any:
        if event not in BUILT_IN:
            return Any
        scalars = (str, int, bool, Amount, str | None)
        typed = {
            field.encode_name: self._id(NAMES_IN[field.encode_name])
            if field.encode_name in NAMES_IN
            else field.type
            if field.type in scalars
            else Any
            for field in msgspec.structs.fields(BUILT_IN[event])
        }
        return record(typed, noun("fields"))


def _among(held: Collection[str], id: str) -> bool:
    return id in held


def _visits(state: AnyState, dialogue: str, node: str = "") -> int:
    return state.visits(dialogue, node)


def _earned(state: AnyState, achievement: str) -> bool:
    return achievement in state.unlocked or achievement in state.legacy.achievements


@lru_cache(maxsize=8)
def _vocabulary(
    names: tuple[frozenset[str], ...], partial: bool, extra: Any, wording: str, declared: bytes
) -> Vocabulary:
    """`wording` keeps each language's apart, since a vocabulary's types hold the nouns of their errors."""
    return Vocabulary(
        dict(zip(SECTIONS, names, strict=True)), partial, extra, msgspec.json.decode(declared, type=Declared)
    )
