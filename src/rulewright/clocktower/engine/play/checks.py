"""The refusals and opening checks that several moves share."""

from rulewright import ALLOWED, Context, Refused, Verdict, refusal
from rulewright.clocktower.engine.play.resolution import Resolution
from rulewright.clocktower.moves import Play
from rulewright.clocktower.state import Grimoire

DEAL_FIRST = refusal("deal", "Deal the characters first.")
DECIDED = refusal("victory", "A team has won: finish the game, or rule that it goes on.")
UNDECIDED = refusal("decided", "No team has won yet.")


def seated(state: Grimoire, *seats: int) -> Verdict:
    """Whether these are players at the table, each named once."""
    if absent := set(seats).difference(state.circle):
        return refusal("seat", "There is no seat {seat}.", seat=min(absent))
    return ALLOWED if len(set(seats)) == len(seats) else refusal("repeated", "A player is listed twice.")


def require(verdict: Verdict) -> None:
    """Refuses a move that cannot be played at all, as after an amendment."""
    if not verdict:
        raise Refused(verdict)


def changes_for(state: Grimoire, move: Play, ctx: Context) -> Resolution:
    if not state.dealt:
        raise Refused(DEAL_FIRST)
    changes = Resolution(state, ctx)
    if move.force:
        changes.note("ruling", what="force")
    return changes
