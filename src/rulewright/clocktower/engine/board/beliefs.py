"""Which character and side a player believes in, which need not be the true ones."""

from typing import NamedTuple

from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.characters.index import CompiledAbility
from rulewright.clocktower.events import Shown
from rulewright.clocktower.state import Grimoire, Holding
from rulewright.clocktower.statuses import THINKS, UNAWARE


class Belief(NamedTuple):
    """The character that a player takes themself for, and the side."""

    character: str
    alignment: str

    @property
    def shown(self) -> tuple[Shown, Shown]:
        return Shown("character", "character", self.character), Shown("alignment", "choice", self.alignment)


def token_of(state: Grimoire, seat: int) -> Holding | None:
    """The holding of the character that a player wrongly believes they are."""
    return next((each for each in state.holdings if each.seat == seat and each.token), None)


def belief_of(board: Board, seat: int) -> Belief:
    """What a player believes, once they have been shown any change that is still untold."""
    player = board.state.players[seat]
    if not player.untold:
        return Belief(player.shown_character, player.shown_alignment)
    token = token_of(board.state, seat)
    # The token that a player draws is all that tells them their side.
    side = (
        board.index.alignment(token.character) if token and not player.shown_character else player.alignment
    )
    side = next((each for each, status in THINKS.items() if board.bears(seat, status)), side)
    return Belief(token.character if token else player.character, side)


def likely_side(board: Board, seat: int, character: str) -> str:
    """The side that a player would take themself to be on, if shown that they are this character."""
    player = board.state.players[seat]
    either = character == player.character or board.index.teams[character] == "traveller"
    return player.alignment if either else board.index.alignment(character)


def goes_unnoticed(board: Board, seat: int, character: str) -> bool:
    """Whether a player whom an ability makes this character goes on believing what they did.

    One who takes themself for an evil character cannot, and is shown a good one.
    """
    index = board.index
    return (
        index.unaware_of(character, "character")
        and index.alignment(belief_of(board, seat).character) == "good"
    )


def belief_choices(board: Board, seat: int) -> list[CompiledAbility]:
    """The steps, still to take, in which the storyteller says which character a player believes they are."""
    character = board.state.players[seat].character
    if board.holding(seat, character) is None:
        return []
    held = (board.holding(seat, id) for id in (character, *board.index.included(character)))
    return [
        compiled
        for own in filter(None, held)
        for compiled in board.index.timed.get(own.character, ())
        if compiled.chooses_belief and not own.usage(compiled.name).times and board.active(own, compiled)
    ]


def may_be_told(board: Board, seat: int) -> bool:
    """Whether a player may be shown what they believe."""
    return not belief_choices(board, seat) and not board.bears(seat, UNAWARE)
