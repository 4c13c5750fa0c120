"""What the moves share: inputs that suggest without refusing, and the common refusals."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from rulewright import (
    Context,
    Pick,
    Picks,
    Refused,
    Series,
    Unlistable,
    Verdict,
    refusal,
)
from rulewright.clocktower.board import fields
from rulewright.clocktower.board.board import board_of
from rulewright.clocktower.moves import (
    Play,
)
from rulewright.clocktower.play.table import Table
from rulewright.clocktower.state import Grimoire

MOST_LINES = 21
DEAL_FIRST = refusal("deal", "Deal the characters first.")
STEP_FIRST = refusal("order", "Another step comes first.")


class Lazy(Sequence[Any]):
    """Options that are worked out when first read. Checking a move reads none, as its requirement decides."""

    def __init__(self, find: Callable[[], list[Any]]) -> None:
        self._find = find

    @cached_property
    def _found(self) -> list[Any]:
        return self._find()

    def __getitem__(self, index: Any) -> Any:
        return self._found[index]

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._found)


class Suggest(Pick[Any]):
    """Offers the usual choices and lets any through, so that a requirement can say why one is refused."""

    def accept(self, value: Any) -> Any:
        return value


class SuggestSingly(Suggest):
    """Makes its move a form, since a menu of every combination would be too long to read."""

    def values(self) -> Collection[Any]:
        raise Unlistable("these choices are made one at a time; use choices()")


class SuggestSeveral(Picks[Any]):
    def accept(self, value: Any) -> Any:
        return tuple(value) if isinstance(value, list | tuple) else super().accept(value)


class SuggestSeries(Series):
    """An ability's inputs, which are listed whole only if that takes a few lines."""

    def values(self) -> Collection[tuple[Any, ...]]:
        if len(listed := list(islice(self._after(()), MOST_LINES + 1))) > MOST_LINES:
            raise Unlistable("these choices are made one at a time; use choices()")
        return listed

    def accept(self, value: Any) -> Any:
        return value


def label(state: Grimoire, kind: str) -> fields.Label:
    return fields.Label(kind, board_of(state))


def insist(verdict: Verdict) -> None:
    """Refuses a move that cannot be played at all, as after an amendment."""
    if not verdict:
        raise Refused(verdict)


def table_for(state: Grimoire, move: Play, ctx: Context) -> Table:
    table = Table(state, ctx)
    if not state.dealt:
        raise Refused(DEAL_FIRST)
    if move.force:
        table.note("ruling", what="force")
    return table
