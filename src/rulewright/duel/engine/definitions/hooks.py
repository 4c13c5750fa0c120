"""Hooks: what a piece does about an event or a change, how often it may, and how that is worded."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, TypedDict

from rulewright import Event, Value
from rulewright.duel import events
from rulewright.duel.engine.definitions.phrases import UNWORDED, Phrase, either
from rulewright.duel.engine.definitions.terms import Condition, Function, Reader, Steps

Whose = Literal["own", "side", "foe", "any"]
"""Whom a piece watches. "own" is its holder if it has one, and otherwise its side."""
Listening = Literal["play", "hand", "held", "itself"]
"""Where a piece listens from: in play, in the hand, in the hand or pile, or only to its own coming and going.
"""


class Limits(TypedDict, total=False):
    """How often a hook may act.

    `spend` needs and takes one of the piece's own `usage` and `per_round`. `per_round` and `times` are the
    hook's own limits, for each round and for good; "same" shares the limit of the hook before it.
    After a hook that acts `once`, the piece is discarded.
    """

    spend: bool
    per_round: int | Literal["same"]
    times: int | Literal["same"]
    once: bool


class Hook(Limits, total=False):
    """The keyword arguments of every hook: its limits, and the condition `when` it acts."""

    when: Function | None


class Answering(Hook, total=False):
    """Those of a response. It watches events `of` some characters, or else those caused `by` them.

    A card listens from play, or from `where` else it is told: "hand", or "held" for the hand and the pile.
    """

    of: Whose
    by: Whose
    where: Listening


class Altering(Hook, total=False):
    """Those of an interception. `then` are steps that run at once, whenever it has altered a real change."""

    then: Steps


class Uses(Value):
    """The `variables` of its piece that a hook needs above 0 and takes 1 from, and whether it acts `once`."""

    variables: tuple[str, ...] = ()
    once: bool = False

    def left(self, values: dict[str, int]) -> bool:
        for name in self.variables:  # noqa: SIM110 - all() is three times as slow
            if values.get(name, 1) <= 0:
                return False
        return True


class Response(Value):
    """How a piece answers one kind of event. With `by_source`, `of` is about the event's source.

    One that is `plain` is a function with no condition, which may look at anything itself.
    """

    run: Reader[object]
    when: Reader[object] | None = None
    of: Whose = "own"
    uses: Uses | None = None
    by_source: bool = False
    where: Listening = "play"
    plain: bool = False


class Modifier(Value):
    """How a piece intercepts one kind of change. `then` runs once it has really altered one."""

    stage: str
    alter: Callable[[Any, Any], Any]
    uses: Uses | None = None
    then: Reader[object] | None = None
    only_lowers: bool = False


class Turn(Event):
    """The topic of the hooks that take their holder's turn. It is never raised."""


SKILL: Final = Phrase("a skill")
CARD: Final = Phrase("a card")
HIT: Final = Phrase("a hit")
_ENTITY: Final = Phrase("a status, summon, support or piece of equipment")
_MOMENTS: Final[dict[type, tuple[Phrase, object]]] = {
    events.BattleBegan: (Phrase("as the battle begins"), None),
    events.RoundBegan: (Phrase("as a round begins"), None),
    events.ActionPhase: (Phrase("as the action phase starts"), None),
    events.EndPhase: (Phrase("in the end phase"), None),
    events.RoundEnded: (Phrase("as the round ends"), None),
    events.Choosing: (Phrase("before an action by {player}"), None),
    events.Acted: (Phrase("after {what} by {player}"), Phrase("an action")),
    events.SkillStarted: (Phrase("before {whom} uses {what}"), SKILL),
    events.SkillUsed: (Phrase("after {whom} uses {what}"), SKILL),
    events.TechniqueUsed: (Phrase("after {whom} uses {what}"), Phrase("a technique")),
    events.CardPlayed: (Phrase("after {player} plays {what}"), CARD),
    events.CardDiscarded: (Phrase("after {player} discards {what}"), CARD),
    events.Tuned: (Phrase("after {player} tunes with {what}"), CARD),
    events.CardGained: (Phrase("after {player} gains {what}"), CARD),
    events.UsesAdded: (Phrase("after {what} gains uses"), _ENTITY),
    events.Marked: (Phrase("after {what} is put on a card held by {player}"), Phrase("a mark")),
    events.Selected: (Phrase("after a selection by {player}"), None),
    events.DeclaredEnd: (Phrase("after {player} ends the round"), None),
    events.Switched: (Phrase("after {whom} becomes active"), None),
    events.StarterChosen: (Phrase("after {whom} is chosen to start"), None),
    events.Damaged: (Phrase("after {whom} takes {what}"), HIT),
    events.Healed: (Phrase("after {whom} is healed"), None),
    events.Applied: (Phrase("after an element is applied to {whom}"), None),
    events.Reacted: (Phrase("after {what} on {whom}"), Phrase("a reaction")),
    events.Entered: (Phrase("after {what} enters play for {owner}"), _ENTITY),
    events.Discarded: (Phrase("after {what} leaves play for {owner}"), _ENTITY),
    events.Transformed: (Phrase("after a change of form for {owner}"), None),
    events.NightsoulChanged: (Phrase("after {what} by {whom}"), Phrase("a change of nightsoul")),
    events.Adventured: (Phrase("after an adventure by {player}"), None),
    events.GainedDice: (Phrase("after dice are gained by {player}"), None),
    events.GainedEnergy: (Phrase("after an effect changes the energy of {whom}"), None),
    Turn: (Phrase("in place of your next action while {whom} is active"), None),
}


def watched(of: Whose, attached: bool) -> dict[str, object]:
    """Whom a piece watches, in words: as a character, as a player, and as whichever it belongs to."""
    whom, player = _WATCHED[of]
    if of == "own" and attached:
        return {"whom": _HOLDER, "player": player, "owner": _HOLDER}
    return {"whom": whom, "player": player, "owner": player}


_HOLDER: Final = Phrase("{who}")
_YOURS: Final = (Phrase("one of your characters"), Phrase("you"))
_WATCHED: Final = {
    "own": _YOURS,
    "side": _YOURS,
    "foe": (Phrase("an opposing character"), Phrase("the opponent")),
    "any": (Phrase("any character"), Phrase("either player")),
}


def moments(kinds: Sequence[type], when: Condition | None, parties: dict[str, object], by: bool) -> object:
    """The words for the times at which a response runs. A condition that they share is said once."""
    if len(kinds) > 1 and when is not None and not when.noun:
        return Phrase("{clause}, if {test}", clause=moments(kinds, None, parties, by), test=when.words)
    return either(_moment(kind, when, parties, by) for kind in kinds)


def _moment(event: type, when: Condition | None, parties: dict[str, object], by_source: bool) -> object:
    """The words for the time at which a response runs, with its condition."""
    form, usual = _MOMENTS.get(event, (UNWORDED, None))
    if form is UNWORDED:
        return form
    if by_source:
        form, usual = Phrase("after {owner} causes {what}"), usual or Phrase("an effect")
    return qualified(form, usual, when, **parties)


def qualified(form: Phrase, usual: object, when: Condition | None, **parts: object) -> object:
    """`form` with a condition. Its noun stands for `{what}` in place of the `usual` one, if there is one."""
    noun, rest = (None, None) if when is None else (when.noun, when.rest) if usual else (None, when.words)
    words = Phrase(form.template, what=noun or usual or "", **form.parts, **parts)
    return Phrase("{clause}, if {test}", clause=words, test=rest) if rest else words


def limited(clause: object, limits: Limits, variables: dict[str, int]) -> object:
    """A clause with the words for its limits. `variables` are those that its piece starts with."""
    said: list[object] = []
    per_round, times = limits.get("per_round"), limits.get("times")
    if limits.get("spend"):
        said += [Phrase("takes a use")] * ("usage" in variables)
        per_round = per_round or variables.get("per_round")
    if "same" in (per_round, times):
        said.append(Phrase("within the same limit"))
    if isinstance(per_round, int):
        said.append(Phrase("once a round" if per_round == 1 else "{n} times a round", n=per_round))
    if isinstance(times, int):
        said.append(Phrase("only once" if times == 1 else "{n} times in all", n=times))
    if limits.get("once"):
        said.append(Phrase("then this leaves play"))
    return Phrase("{clause} ({limits})", clause=clause, limits=said) if said else clause
