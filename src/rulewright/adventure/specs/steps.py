"""The shapes that many entries share: text, conditions and steps."""

from typing import Annotated, Any

from msgspec import Meta, field

from rulewright import Value
from rulewright.adventure.amounts import Amount
from rulewright.adventure.lines import Tone

Formula = Annotated[int | float | str, Meta(description="A number, or an expression that gives one.")]
Test = Annotated[str, Meta(description="An expression that is true or false.")]
Order = Annotated[list[str], Meta(description="The order in which the keys run. A YAML file needs none.")]
Replace = Annotated[bool, Meta(description="Whether it takes the place of another pack's entry, whole.")]
Names = str | list[str]
Counted = Annotated[
    str | list[str] | dict[str, int | str], Meta(description="An item, a list, or the quantity of each.")
]
Datum = bool | int | float | str | list[bool | int | float | str]
Sound = Annotated[str, Meta(description="A sound file in the game's folder.")]


class Spec(Value, rename="camel", omit_defaults=True, kw_only=True, gc=False):
    """A part of a pack. Its keys are its fields in camelCase."""


class Identified(Spec, kw_only=True):
    """A part of a pack that can have an id."""

    id: Annotated[str | None, Meta(description="Leave it out where the entry stands under its id.")] = None


class Replaceable(Identified, kw_only=True):
    """An entry of a section, which an add-on can extend or replace."""

    replace: Replace = False


class Passage(Identified, kw_only=True):
    """Text that is shown only if its condition holds, or that varies each time it is shown."""

    if_: Test | None = field(default=None, name="if")
    text: str = ""
    else_: str = field(default="", name="else")
    again: Annotated[str, Meta(description="Shown in place of `text` after the first time.")] = ""
    sequence: Annotated[list[str], Meta(description="Texts in turn, staying on the last.")] = []
    cycle: Annotated[list[str], Meta(description="Texts in turn, over and over.")] = []
    shuffle: Annotated[list[str], Meta(description="Texts in random order, each before any repeats.")] = []


Prose = Annotated[
    str | Passage | list[str | Passage], Meta(description="Text with {expressions}, or a list of passages.")
]


class ImageSpec(Spec, kw_only=True):
    """A picture in the game's folder, with the text `alt` for whoever cannot see it."""

    file: str
    alt: str = ""


Image = str | ImageSpec | None


class RangeSpec(Spec, kw_only=True):
    """The least and the most that a stat may be."""

    min: Amount | None = None
    max: Amount | None = None


class ConditionSpec(Spec, kw_only=True):
    """A condition, all of whose keys must hold. `reason` is what the player is told otherwise."""

    that: Test | None = None
    stats: dict[str, Amount | RangeSpec] = {}
    items: str | list[str] | dict[str, int] = []
    no_items: Names = []
    flags: Names = []
    no_flags: Names = []
    type: Annotated[str | None, Meta(description="A named condition.")] = None
    params: dict[str, Any] | None = None
    negate: bool | None = None
    reason: str | None = None


Conditions = str | ConditionSpec | list[str | ConditionSpec] | None


class AskSpec(Spec, kw_only=True):
    """A question, whose answer goes `into` a variable or a stat: text, a number, or one of `options`."""

    into: str
    prompt: str = ""
    options: Annotated[
        str | list[str | int] | dict[str, str] | None,
        Meta(description="A list, the label of each value, or an expression that gives a list or a table."),
    ] = None
    min: Annotated[int | str | None, Meta(description="The least number, or length of text.")] = None
    max: Annotated[int | str | None, Meta(description="The greatest number, or length of text.")] = None
    default: int | str | None = None


class LaterSpec(Identified, kw_only=True):
    """Effects, or a routine, to run after a delay. `cancel` names it by its `id`, or its routine's."""

    hours: Formula = 0
    days: Formula = 0
    seasons: Formula = 0
    years: Formula = 0
    effects: "Step | list[Step] | None" = None
    call: str | None = None
    with_: dict[str, Datum] = field(default_factory=dict, name="with")


class RestartSpec(Spec, kw_only=True):
    """What the next life takes from this one."""

    keep: Annotated[Names, Meta(description="Such as karma, vars.name, flags.met_* or items.")] = []


class Step(Identified, kw_only=True):
    """Effects. In YAML they run as they are written, and otherwise in the order listed here."""

    if_: Test | None = field(default=None, name="if")
    chance: Annotated[Formula | None, Meta(description="The probability, from 0 to 1.")] = None
    weight: Annotated[Formula | None, Meta(description="Its share among the steps of `random`.")] = None
    say: Prose | None = None
    set_stats: dict[str, Formula] = {}
    stats: Annotated[dict[str, Formula], Meta(description="What to add to each stat.")] = {}
    vars: Annotated[dict[str, Datum], Meta(description="The value of each variable.")] = {}
    append: Annotated[dict[str, Datum], Meta(description="What to add to each list variable.")] = {}
    remove: Annotated[dict[str, Datum], Meta(description="What to take out of each list variable.")] = {}
    give: Counted = []
    take: Counted = []
    flags: Annotated[dict[str, bool | str], Meta(description="The value of each flag.")] = {}
    clear: Annotated[Names, Meta(description="Flags to make false. `daily_*` is a prefix.")] = []
    set: Annotated[Names, Meta(description="Flags to make true, such as `prayed_{day}`.")] = []
    goto: str | None = None
    hours: Formula = 0
    days: int | str = 0
    seasons: int | str = 0
    years: int | str = 0
    on_time: "Step | list[Step] | None" = None
    emit: Annotated[str | None, Meta(description="An event of the game's own.")] = None
    payload: dict[str, Any] | None = None
    type: Annotated[str | None, Meta(description="A named effect.")] = None
    params: dict[str, Any] | None = None
    relationships: dict[str, Formula] = {}
    start: Annotated[Names, Meta(description="Quests to start.")] = []
    progress: Annotated[dict[str, dict[str, Formula]], Meta(description="By quest, then objective.")] = {}
    unlock: Annotated[Names, Meta(description="Achievements to unlock.")] = []
    toast: str | None = None
    modal: str | None = None
    tone: Tone = "info"
    equip: Names = []
    unequip: Annotated[Names, Meta(description="Items, or slots.")] = []
    image: Image = None
    sound: Sound | None = None
    music: Annotated[str | bool | None, Meta(description="A sound to loop, or false for the usual.")] = None
    ask: AskSpec | None = None
    call: Annotated[str | None, Meta(description="A routine to run.")] = None
    with_: dict[str, Datum] = field(default_factory=dict, name="with")
    cancel: Annotated[Names, Meta(description="Delayed effects to drop.")] = []
    later: LaterSpec | None = None
    encounter: Annotated[str | None, Meta(description="A pool to draw an encounter from.")] = None
    cases: "list[Step]" = []
    random: "list[Step]" = []
    then: "Step | list[Step] | None" = None
    leave: Annotated[bool, Meta(description="Ends the present scene.")] = False
    scene: Annotated[str | None, Meta(description="A scene to begin.")] = None
    shop: Annotated[str | None, Meta(description="A shop to open.")] = None
    talk: Annotated[str | None, Meta(description="A dialogue to start.")] = None
    snapshot: Annotated[str | bool, Meta(description="A name, or true for an anonymous one.")] = False
    restart: Annotated[bool | RestartSpec, Meta(description="Begins a new life in this game.")] = False
    end: Annotated[str | None, Meta(description="An ending.")] = None
    else_: "Step | list[Step] | None" = field(default=None, name="else")
    order: Order = field(default_factory=list, name="$order")


Steps = Step | list[Step] | None


def listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else names
