"""What the moves share."""

from rulewright import Context, Refused, Verdict, refusal
from rulewright.clocktower.board import fields
from rulewright.clocktower.board.board import board_of
from rulewright.clocktower.moves import Play
from rulewright.clocktower.play.table import Table
from rulewright.clocktower.state import Grimoire

DEAL_FIRST = refusal("deal", "Deal the characters first.")
STEP_FIRST = refusal("order", "Another step comes first.")


def label(state: Grimoire, kind: str) -> fields.Label:
    return fields.Label(kind, board_of(state))


def insist(verdict: Verdict) -> None:
    """Refuses a move that cannot be played at all, as after an amendment."""
    if not verdict:
        raise Refused(verdict)


def table_for(state: Grimoire, move: Play, ctx: Context) -> Table:
    if not state.dealt:
        raise Refused(DEAL_FIRST)
    table = Table(state, ctx)
    if move.force:
        table.note("ruling", what="force")
    return table
