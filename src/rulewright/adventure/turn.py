"""What a callback is handed: the move that is being made."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from rulewright import Context, Event, RuleError, Struct, TriggerLoop, name_of
from rulewright.adventure.changes import notify
from rulewright.adventure.definitions import Hook
from rulewright.adventure.lines import Tone
from rulewright.adventure.operations import OPERATIONS, Operations, update_extra
from rulewright.adventure.state import F, S, State, T, X
from rulewright.expressions import Budget

if TYPE_CHECKING:
    from rulewright.adventure.book import Book

_DEEPEST = 60
_STEPS_OF_AN_EFFECT = 20
_EVENTS_SHOWN = 6


class Turn(Struct, Operations[S, T, F, X], eq=False):
    """One move in progress. `ctx` gives chance and the clock, and `event` is the payload being reacted to.

    Going back (`reset`, `back`, `restore_snapshot`) happens as the move is committed.
    """

    state: State[S, T, F, X]
    ctx: Context
    book: "Book"
    _acting: bool = False
    event: Any = None
    _budget: Budget | None = None
    _depth: int = 0

    def __repr__(self) -> str:
        return "<Turn>"

    @property
    def original(self) -> State[S, T, F, X]:
        """The state before this move, and so before its costs. Do not change it."""
        original: State[S, T, F, X] = self.ctx.original
        return original

    @property
    def budget(self) -> Budget:
        """The work that this move's expressions may still do."""
        if self._budget is None:
            self._budget = Budget()
        return self._budget

    def run(self, hooks: Iterable[Hook]) -> None:
        """Runs effects in order. Effects that cause each other without end are an error."""
        budget = self.budget
        self._depth += 1
        for hook in hooks:
            budget.left -= _STEPS_OF_AN_EFFECT
            if self._depth > _DEEPEST:
                raise TriggerLoop(f"effects keep causing each other: {self._latest()}")
            if budget.left < 0:
                raise RuleError(f"this move's effects do too much work: {self._latest()}")
            hook(self.state, self)
        self._depth -= 1

    def set_extra(self, updater: Callable[[X], object] | None = None, /, **fields: object) -> None:
        update_extra(self.state, updater, fields)

    def show_toast(self, text: str, tone: Tone = "info") -> None:
        """Shows a line in passing. It is never saved, or shown again."""
        notify(self, "toast", text, tone)

    def show_modal(self, text: str, tone: Tone = "info") -> None:
        notify(self, "modal", text, tone)

    def _latest(self) -> str:
        return " -> ".join(["...", *map(_sketch, self.ctx.events[-_EVENTS_SHOWN:])])

    def _do(self, operation: str, *arguments: object) -> Any:
        return OPERATIONS[operation](self, *arguments)

    def _history(self) -> Context:
        return self.ctx


AnyTurn = Turn[Any, Any, Any, Any]


def _sketch(event: Event) -> str:
    """An event's name, with the id that it is about."""
    name, about = name_of(event), getattr(event, next(iter(event.__struct_fields__), ""), None)
    return f"{name} ({about[:40]})" if isinstance(about, str) and about != name else name


def turn_of(state: State[S, T, F, X], ctx: Context) -> Turn[S, T, F, X]:
    """The Turn of the move that `ctx` belongs to, for a listener or a move written for the kernel."""
    turn: AnyTurn | None = ctx.memo
    if turn is None or turn.book is not state.content.compiled:
        turn = ctx.memo = Turn(state, ctx, state.book)
    return turn
