"""What happens in a duel. `seat` is the side that an event concerns, and `slot` the character."""

from typing import Annotated, Literal

from rulewright import Event, Hidden, PublicEvent, Value
from rulewright.duel.dice import Element, Face
from rulewright.duel.state import Place, Zone

DamageType = Literal["physical", "piercing", Element]
SkillKind = Literal["normal", "elemental", "burst", "technique", "passive"]
Area = Literal["attached", "combat", "summons", "supports", "marks"]
HealKind = Literal["common", "revive", "survive", "max_hp", "share"]
ActionKind = Literal["skill", "card", "switch", "tune", "end"]
Arrival = Literal["drawn", "exchanged", "created", "taken", "returned"]


class Source(Value):
    """The character, entity or card behind an effect. `slot` is that of the character or holder."""

    id: int
    seat: int
    slot: int | None = None


class Reason(Value):
    """One step from a hit's printed value to its final one. `by` is an id, or the name of a reaction."""

    by: int | str
    added: int = 0
    factor: float = 1.0
    turned: DamageType | None = None


class BattleBegan(Event):
    """Both seats have chosen their first active character."""


class RoundBegan(PublicEvent):
    """The start of a round, before its dice are rolled."""

    round: int


class ActionPhase(PublicEvent):
    """The action phase starts."""


class EndPhase(PublicEvent):
    """The end phase starts."""


class RoundEnded(PublicEvent):
    """Cards have been drawn, and durations are about to drop."""


class Choosing(Event):
    """A seat is about to choose an action, or to use a skill that it has prepared."""

    seat: int


class Acted(Event):
    """An action of any kind has been resolved in full."""

    seat: int
    action: ActionKind
    fast: bool


class SkillStarted(PublicEvent):
    """A skill that is about to take effect."""

    seat: int
    slot: int
    skill: int


class SkillUsed(PublicEvent):
    """A character's skill has been resolved in full. Techniques and prepared skills do not raise it."""

    seat: int
    slot: int
    skill: int
    kind: SkillKind
    charged: bool
    plunging: bool = False


class TechniqueUsed(PublicEvent):
    """A technique has been resolved in full."""

    seat: int
    slot: int
    skill: int


class CardPlayed(PublicEvent):
    """A card that a seat has played. `cost` is its dice with its marks, but before discounts."""

    seat: int
    card: int
    target: Place | None
    cost: int = 0


class CardDiscarded(PublicEvent):
    """A card that an effect has discarded from a hand or pile. `cost` is as in CardPlayed."""

    seat: int
    card: int
    zone: Zone
    cost: int


class CardGained(Event):
    """A card has come into a hand, or was `lost` to a full one. Seats learn of it from other events."""

    seat: int
    card: int
    serial: int
    how: Arrival
    lost: bool = False


class CardsAdded(PublicEvent):
    """Cards have come into a hand or pile other than by a draw. `cards` are their ids, unless secret."""

    seat: int
    zone: Zone
    how: Arrival
    count: int
    cards: tuple[int, ...] = ()


class Marked(PublicEvent):
    """The mark `id` was put on a card of `seat`, or was there already and gained a layer.

    If it `cancelled` a layer of its opposite, the card does not carry it. No seat learns the card's `serial`.
    """

    seat: int
    id: int
    zone: Zone
    serial: Annotated[int, Hidden()]
    cancelled: bool = False


class UsesAdded(Event):
    """For listeners: an effect has added uses to an entity, without creating it again."""

    seat: int
    slot: int | None
    id: int


class Selected(PublicEvent):
    """A seat has selected one of several things. Which one is secret."""

    seat: int


class Tuned(PublicEvent):
    """A card given up to change a die. Only its seat learns which. `cost` is as in CardPlayed."""

    seat: int
    card: Annotated[int, Hidden(owner=True)]
    cost: Annotated[int, Hidden(owner=True)]


class DeclaredEnd(PublicEvent):
    """A seat's last action of the round."""

    seat: int


class Switched(PublicEvent):
    """The character in `slot` has become active, for whatever reason, in place of the one in `left`.

    `by` is the id of the skill, card or entity that forced it, and None if its player chose it.
    """

    seat: int
    slot: int
    left: int | None = None
    by: int | None = None


class Swapped(PublicEvent):
    """The characters in `slot` and `other` have changed places."""

    seat: int
    slot: int
    other: int


class StarterChosen(PublicEvent):
    """A seat's choice of its first active character."""

    seat: int
    slot: int


class Damaged(PublicEvent):
    """A hit on the `character` of that id. `value` is not capped by the hp that it had.

    The fields from `skill` on are those of the Hit.
    """

    seat: int
    slot: int
    character: int
    type: DamageType
    value: int
    source: Source
    lethal: bool
    reaction: str | None
    printed: int
    reasons: tuple[Reason, ...]
    skill: SkillKind | None = None
    aura: Element | None = None
    via: int | None = None
    spread: str | None = None


class Healed(PublicEvent):
    """A heal. `value` is the hp really restored."""

    seat: int
    slot: int
    value: int
    source: Source
    kind: HealKind = "common"


class HpSet(PublicEvent):
    """A character's hp has been set to `value`, by neither damage nor healing."""

    seat: int
    slot: int
    value: int
    source: Source


class Applied(PublicEvent):
    """An element was put on a character without damage."""

    seat: int
    slot: int
    element: Element
    source: Source
    reaction: str | None


class Reacted(PublicEvent):
    """An elemental reaction on a character, of the element `type` with its `aura`.

    `hit` is false if the element was only applied. `skill`, `via` and `spread` are those of the Hit.
    """

    seat: int
    slot: int
    reaction: str
    source: Source
    type: DamageType | None = None
    aura: Element | None = None
    hit: bool = True
    skill: SkillKind | None = None
    via: int | None = None
    spread: str | None = None


class Entered(PublicEvent):
    """An entity was created, or created again where it already was, and so `renewed`."""

    seat: int
    slot: int | None
    id: int
    serial: int
    area: Area
    renewed: bool = False


class Discarded(PublicEvent):
    """An entity left play."""

    seat: int
    slot: int | None
    id: int
    serial: int
    area: Area


class Transformed(PublicEvent):
    """A character or entity that `was` one thing has become `id`."""

    seat: int
    slot: int | None
    id: int
    was: int


class Moved(PublicEvent):
    """An entity has moved to this side or holder."""

    seat: int
    slot: int | None
    id: int


class NightsoulChanged(PublicEvent):
    """A character has gained nightsoul points or, if `value` is below zero, spent some."""

    seat: int
    slot: int
    value: int


class Adventured(PublicEvent):
    """A seat's adventure has gone one step further."""

    seat: int


class Drew(PublicEvent):
    """A draw. `lost` of the `count` cards did not fit in the hand."""

    seat: int
    count: int
    lost: int = 0


class Exchanged(PublicEvent):
    """A mulligan."""

    seat: int
    count: int


class GainedDice(PublicEvent):
    """Dice that an effect gave. `face` is None where chance chose it: only their seat then learns it."""

    seat: int
    face: Face | None
    count: int


class ChangedDice(PublicEvent):
    """An effect has turned `count` dice to `face` or, if that is None, taken them away."""

    seat: int
    face: Face | None
    count: int


class GainedEnergy(PublicEvent):
    """Energy from a card, not that which a skill gives its user."""

    seat: int
    slot: int
    amount: int


class SawCards(Event):
    """The cards just drawn, or created in secret. Only their seat learns of it.

    The last `lost` of them did not fit in the hand.
    """

    seat: int
    cards: tuple[int, ...]
    how: Arrival = "drawn"
    lost: int = 0


class Rolled(Event):
    """The faces just rolled. Only their seat learns of it."""

    seat: int
    dice: tuple[Face, ...]
