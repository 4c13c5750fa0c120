"""Who decides next in an environment, and what its encoding is given for that seat."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rulewright import Choice, Decision, Encoding, Position
from rulewright.bots.decisions import decision_of
from rulewright.bots.learning.derived import DerivedEncoding
from rulewright.bots.learning.survey import legal_moves, sight_of
from rulewright.frontend.turns import next_turn, usable_menu


def next_choices(
    position: Position[Any], encoding: Encoding, after: int | None
) -> tuple[int, list[Choice]] | None:
    """The seat that moves next and its choices."""
    return next_turn(position, partial(choices_for, position, encoding), after=after)


def choices_for(position: Position[Any], encoding: Encoding, seat: int) -> list[Choice]:
    """A seat's choices, which a derived encoding gets as whole moves."""
    if isinstance(encoding, DerivedEncoding):
        return [*map(Choice, legal_moves(position, seat))]
    return usable_menu(position, seat)


def decision_for(
    position: Position[Any], encoding: Encoding, seat: int, choices: Sequence[Choice] = ()
) -> Decision:
    """What an encoding is given for a seat, which has no `choices` if it is not to act."""
    if isinstance(encoding, DerivedEncoding):
        return Decision(seat, sight_of(position, seat), position.questions.get(seat), choices)
    return decision_of(position, seat, choices) if choices else Decision(seat, position.view(seat))
