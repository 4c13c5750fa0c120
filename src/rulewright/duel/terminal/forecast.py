"""What an action would do, worked out on a guess at what its seat cannot see."""

from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from rulewright import Event, Game, Move, Position, PublicEvent, Simulation, Value
from rulewright.duel import events
from rulewright.duel.engine.definitions.phrases import Say
from rulewright.duel.moves import DeclareEnd
from rulewright.duel.terminal.log import PHASES, is_deed

# A discarded card may be one of the guess.
_UNFORESEEN = (*PHASES, events.RoundEnded, events.CardDiscarded, events.DeclaredEnd)
_OTHER_GUESSES = ("second guess", "third guess")


class Forecast(Value):
    """The `events` that would follow an action in this round, and the position `after` them.

    The `notes` say what it has assumed, and why it goes no further.
    """

    events: list[Event]
    after: Position[Any]
    notes: list[str]


def forecast(game: Game[Any], move: Move, seat: int, say: Say) -> Forecast:
    """For the first seat to end the round, it is of the end phase as the table stands."""
    trial, notes = game.simulate(seat=seat), []
    happened = _played(trial, move, seat)
    this_round = _this_round(happened)
    shown = _shown(this_round)
    by_chance = trial.drew and not isinstance(move, DeclareEnd)
    if by_chance:
        notes.append(say("Chance has a part in it, so it may go otherwise."))
    if sum(isinstance(event, events.DeclaredEnd) for event in this_round) > 1:
        notes.append(say("You go first next round. This is the end phase if the other side does no more."))
    if any(isinstance(event, events.CardsAdded | events.CardDiscarded) for event in this_round):
        trials = (game.simulate(seed, seat=seat) for seed in _OTHER_GUESSES)
        others = [_shown(_this_round(_played(each, move, seat))) for each in trials]
        if not by_chance and any(each != shown for each in others):
            notes.append(say("It depends on cards that you cannot see, so it may go otherwise."))
        shown = _without_guessed_names(shown, others)
    if trial.questions and len(this_round) == len(happened):
        fallen = any(question.name == "active" for question in trial.questions.values())
        notes.append(
            say("What follows depends on who replaces the defeated character.")
            if fallen
            else say("A choice follows.")
        )
    return Forecast(shown, trial, notes)


def _played(trial: Simulation[Any], move: Move, seat: int) -> list[Event]:
    """The events of a move. After the first seat to end the round, the other ends it too."""
    first = isinstance(move, DeclareEnd) and not trial.state.sides[1 - seat].ended
    happened = [*trial.play(move, seat)]
    if first and not (trial.questions or trial.over):
        happened += trial.play(DeclareEnd(), 1 - seat)
    return happened


def _this_round(happened: list[Event]) -> list[Event]:
    return [*takewhile(lambda event: not isinstance(event, events.RoundBegan), happened)]


def _shown(this_round: list[Event]) -> list[Event]:
    own = next(filter(is_deed, this_round), None)
    return [
        event
        for event in this_round
        if isinstance(event, PublicEvent) and not isinstance(event, _UNFORESEEN) and event is not own
    ]


def _without_guessed_names(shown: list[Event], others: list[list[Event]]) -> list[Event]:
    """Cards that would not arrive in every one of the `others` too are only counted."""
    told: list[Event] = []
    for event in shown:
        if not isinstance(event, events.CardsAdded) or all(event in each for each in others):
            told.append(event)
            continue
        last, unnamed = told[-1] if told else None, replace(event, cards=())
        if isinstance(last, events.CardsAdded) and replace(last, count=event.count) == unnamed:
            told[-1] = replace(last, count=last.count + event.count)
        else:
            told.append(unnamed)
    return told
