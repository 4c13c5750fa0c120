"""The shape of a whole pack, and the type of an entry of each of its sections."""

from typing import Annotated, Any

from msgspec import Meta

from rulewright.adventure.amounts import Amount
from rulewright.adventure.specs.entries import (
    AchievementSpec,
    ActionSpec,
    CalendarSpec,
    ClockSpec,
    DialogueSpec,
    EncounterSpec,
    EndingSpec,
    ItemSpec,
    LocationSpec,
    QuestSpec,
    ReactionSpec,
    RoutineSpec,
    SceneSpec,
    ShopSpec,
    SpeakerSpec,
    StartSpec,
    StatSpec,
    ThemeSpec,
)
from rulewright.adventure.specs.steps import Datum, Image, RestartSpec, Spec


class Renamed(Spec, kw_only=True):
    """The new id of each old one. Progress moves with it."""

    stats: dict[str, str] = {}
    flags: dict[str, str] = {}
    items: dict[str, str] = {}
    locations: dict[str, str] = {}
    actions: dict[str, str] = {}
    reactions: dict[str, str] = {}
    dialogues: dict[str, str] = {}
    nodes: Annotated[dict[str, dict[str, str]], Meta(description="By the dialogue's new id.")] = {}
    quests: dict[str, str] = {}
    objectives: Annotated[dict[str, dict[str, str]], Meta(description="By the quest's new id.")] = {}
    achievements: dict[str, str] = {}
    relationships: dict[str, str] = {}
    vars: dict[str, str] = {}
    routines: dict[str, str] = {}
    scenes: dict[str, str] = {}
    encounters: dict[str, str] = {}
    shops: dict[str, str] = {}
    endings: dict[str, str] = {}
    responses: Annotated[dict[str, dict[str, str]], Meta(description="By dialogue, as node.response.")] = {}


class Retired(Spec, kw_only=True):
    """Ids that are withdrawn from games that already have them."""

    stats: list[str] = []
    flags: list[str] = []
    items: list[str] = []
    locations: list[str] = []
    actions: list[str] = []
    reactions: list[str] = []
    endings: list[str] = []
    dialogues: list[str] = []
    quests: list[str] = []
    achievements: list[str] = []
    vars: list[str] = []
    tables: list[str] = []
    routines: list[str] = []
    scenes: list[str] = []
    encounters: list[str] = []
    shops: list[str] = []
    speakers: list[str] = []


class PackSpec(Spec, kw_only=True):
    """An adventure pack, or one file of a game's folder."""

    id: Annotated[str | None, Meta(description="Names this line of content. Saves rely on it.")] = None
    version: Amount | None = None
    title: str | None = None
    language: Annotated[str | None, Meta(description="What it is written in, such as en-GB or zh-CN.")] = None
    complete: Annotated[bool, Meta(description="Whether what this version leaves out is gone.")] = False
    requires: Annotated[list[str] | dict[str, Amount], Meta(description="Packs that it builds on.")] = []
    merge: Annotated[bool, Meta(description="Whether its entries extend those of the same id.")] = False
    start: StartSpec | None = None
    clock: ClockSpec | None = None
    capacity: Annotated[int, Meta(ge=0, description="How many stacks the player can carry.")] | None = None
    events: Annotated[list[str], Meta(description="Events that the host program feeds in.")] = []
    stats: dict[str, Amount | StatSpec] | None = None
    flags: list[str] | dict[str, bool] | None = None
    locations: list[LocationSpec] | dict[str, LocationSpec] | None = None
    actions: list[ActionSpec] | dict[str, ActionSpec] | None = None
    reactions: list[ReactionSpec] | dict[str, ReactionSpec] | None = None
    endings: list[EndingSpec] | dict[str, EndingSpec] | None = None
    dialogues: list[DialogueSpec] | dict[str, DialogueSpec] | None = None
    quests: list[QuestSpec] | dict[str, QuestSpec] | None = None
    items: list[ItemSpec] | dict[str, ItemSpec] | None = None
    achievements: list[AchievementSpec] | dict[str, AchievementSpec] | None = None
    vars: Annotated[dict[str, Datum], Meta(description="The first value of each variable.")] | None = None
    tables: dict[str, list[Any] | dict[str, Any]] | None = None
    routines: list[RoutineSpec] | dict[str, RoutineSpec] | None = None
    scenes: list[SceneSpec] | dict[str, SceneSpec] | None = None
    encounters: list[EncounterSpec] | dict[str, EncounterSpec] | None = None
    shops: list[ShopSpec] | dict[str, ShopSpec] | None = None
    speakers: list[SpeakerSpec] | dict[str, SpeakerSpec] | None = None
    calendar: CalendarSpec | None = None
    restart: RestartSpec | None = None
    undo: Annotated[bool | None, Meta(description="Whether the player can take moves back.")] = None
    cover: Image = None
    music: Annotated[str | None, Meta(description="What plays wherever nothing else does.")] = None
    theme: ThemeSpec | None = None
    renamed: Renamed = Renamed()
    retire: Retired = Retired()
    translations: dict[str, dict[str, str]] = {}


SECTIONS: dict[str, Any] = {
    "stats": Amount | StatSpec,
    "flags": bool | str,
    "locations": LocationSpec,
    "actions": ActionSpec,
    "reactions": ReactionSpec,
    "endings": EndingSpec,
    "dialogues": DialogueSpec,
    "quests": QuestSpec,
    "items": ItemSpec,
    "achievements": AchievementSpec,
    "vars": Datum,
    "tables": list[Any] | dict[str, Any],
    "routines": RoutineSpec,
    "scenes": SceneSpec,
    "encounters": EncounterSpec,
    "shops": ShopSpec,
    "speakers": SpeakerSpec,
}
"""The type of one entry of each section."""
