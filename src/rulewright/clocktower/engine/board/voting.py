"""Nominations, votes, the block and exile."""

from collections.abc import Sequence
from math import prod

from rulewright import ALLOWED, Verdict, refusal
from rulewright.clocktower import statuses
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.kinds import STORYTELLER
from rulewright.clocktower.state import Grimoire, Nomination

CLOSED = refusal("closed", "Nominations are closed for today.")


def votes_needed(board: Board) -> int:
    """The fewest votes that would put a nominee on the block: half the living, and the most so far."""
    return max(majority(board), *[(each.tally or 0) + 1 for each in _counted(board.state)], 1)


def majority(board: Board) -> int:
    return 1 if board.anyone_bears(statuses.NO_MAJORITY) else (board.alive + 1) // 2


def backers_needed(state: Grimoire) -> int:
    """How many must back an exile. The dead count too."""
    return (len(state.circle) + 1) // 2


def on_the_block(state: Grimoire) -> int | None:
    """Who would be executed if nominations closed now."""
    block, most = None, 0
    for each in _counted(state):
        tally = each.tally or 0
        # Too few votes displace nobody, though the earlier nominee may have needed fewer.
        if tally >= max(each.needed, most):
            block = each.nominee if tally > most else None
        most = max(most, tally)
    return block if block in state.circle or block == STORYTELLER else None


def _counted(state: Grimoire) -> list[Nomination]:
    return [each for each in state.nominations if each.tally is not None and not each.over]


def open_nomination(state: Grimoire) -> Nomination | None:
    """The nomination that waits for its vote."""
    last = state.nominations[-1] if state.nominations else None
    return last if last is not None and last.tally is None and not last.over else None


def is_moment(state: Grimoire, during: str | None) -> bool:
    """Whether the day is at the moment to which an ability is tied, if it is tied to one."""
    if during == "before nominations":
        return not state.nominations and not state.closed
    if during == "tally":
        return (
            bool(state.nominations)
            and state.nominations[-1].tally is not None
            and not state.nominations[-1].over
        )
    return during is None or open_nomination(state) is not None


def can_nominate(board: Board, seat: int) -> Verdict:
    state = board.state
    if board.may_be_borne(statuses.NOMINATES_NEXT):
        if board.bears(seat, statuses.NOMINATES_NEXT):
            return ALLOWED
        if any(board.bears(each, statuses.NOMINATES_NEXT) for each in state.circle):
            return refusal("nominator", "Another player must nominate next.")
    if seat >= 0 and board.bears(seat, statuses.EXTRA_NOMINATION):
        return ALLOWED
    if state.closed:
        return CLOSED
    if board.anyone_bears(statuses.STORYTELLER_NOMINATES):
        return ALLOWED if seat == STORYTELLER else refusal("nominator", "Only the storyteller may nominate.")
    if seat not in state.circle:
        return refusal("nominator", "Only a player may nominate.")
    if not board.person(seat).alive and not board.bears(seat, statuses.NOMINATES_DEAD):
        return refusal("dead", "A dead player cannot nominate.")
    if board.bears(seat, statuses.NO_NOMINATION):
        return refusal("nominator", "That player may not nominate.")
    if sum(each.nominator == seat for each in state.nominations) > board.bears(
        seat, statuses.NOMINATES_TWICE
    ):
        return refusal("nominated", "That player has already nominated today.")
    return ALLOWED


def can_be_nominated(board: Board, seat: int) -> Verdict:
    if seat not in board.state.circle and not (seat == STORYTELLER and board.bears(seat, statuses.NOMINABLE)):
        return refusal("nominee", "Only a player can be nominated.")
    if board.bears(seat, statuses.NOT_NOMINABLE):
        return refusal("nominee", "That player cannot be nominated now.")
    if board.person(seat).team == "traveller":
        return refusal("traveller", "A traveller is exiled, not executed.")
    again = board.state.closed or board.bears(seat, statuses.NOMINABLE_AGAIN)
    if not again and any(each.nominee == seat for each in board.state.nominations):
        return refusal("nominee", "That player has already been nominated today.")
    return ALLOWED


def needs_token(board: Board, seat: int) -> bool:
    if board.bears(seat, statuses.FREE_VOTE):
        return False
    return not board.state.players[seat].seen_alive or board.bears(seat, statuses.TOKEN_VOTE)


def can_vote(board: Board, seat: int) -> Verdict:
    if seat not in board.state.circle:
        return refusal("voter", "Only a player can vote.")
    name = board.state.players[seat].name
    if board.bears(seat, statuses.NO_VOTE):
        return refusal("no-vote", "{name} cannot vote.", name=name)
    if needs_token(board, seat) and not board.state.players[seat].tokens:
        return refusal("no-token", "{name} has no vote token.", name=name)
    return ALLOWED


def tally(board: Board, voters: Sequence[int]) -> int:
    return sum(prod(mark.weight for mark in board.statuses(seat)) for seat in voters)


def can_be_exiled(board: Board, seat: int) -> Verdict:
    if seat not in board.state.circle or board.person(seat).team != "traveller":
        return refusal("traveller", "Only a traveller can be exiled.")
    if not board.person(seat).alive:
        return refusal("dead", "That traveller is already dead.")
    if seat in board.state.exiles:
        return refusal("exile", "That traveller's exile has already been called today.")
    return ALLOWED
