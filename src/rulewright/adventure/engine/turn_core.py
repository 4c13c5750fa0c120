"""The part of a Turn that the code behind its operations works on."""

from collections.abc import Iterable
from typing import Any, Generic

from rulewright import Context, Event, RuleError, Struct, TriggerLoop, name_of
from rulewright.adventure.amounts import Amount, decimal
from rulewright.adventure.book import Book
from rulewright.adventure.definitions import Effect
from rulewright.adventure.locale import tr
from rulewright.adventure.state import F, S, State, T, X
from rulewright.expressions import Budget

_DEEPEST = 60
_STEPS_OF_AN_EFFECT = 20
_EVENTS_SHOWN = 6


class TurnCore(Struct, Generic[S, T, F, X], eq=False):
    """A move in progress: its state, its context and the work left to it. `Turn` adds the operations.

    `acting` says whether the move is an action or an exit. `arriving` is the place whose arrival is being
    handled, if any. `amount` is how many times over the action is taken, and `arguments` are those of the
    routine that is running.
    """

    state: State[S, T, F, X]
    ctx: Context
    book: Book
    acting: bool = False
    event: Any = None
    arriving: str | None = None
    amount: int = 1
    arguments: Any = None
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

    def run(self, effects: Iterable[Effect]) -> None:
        """Runs effects in order. Effects that cause each other without end are an error."""
        budget = self.budget
        self._depth += 1
        for effect in effects:
            budget.left -= _STEPS_OF_AN_EFFECT
            if self._depth > _DEEPEST:
                raise TriggerLoop(tr("effects keep causing each other: {events}", events=self._latest()))
            if budget.left < 0:
                raise RuleError(tr("this move's effects do too much work: {events}", events=self._latest()))
            effect(self.state, self)
        self._depth -= 1

    def _latest(self) -> str:
        return " -> ".join(["...", *map(_summary, self.ctx.events[-_EVENTS_SHOWN:])])


AnyTurnCore = TurnCore[Any, Any, Any, Any]


def exact(turn: AnyTurnCore | None, result: Amount, term: Amount = 0) -> Amount:
    """The result of a calculation as a `decimal`. A move stored by release 0.1 keeps its rounding error."""
    if not isinstance(result, float):
        return result
    near = decimal(result, term)
    return near if near == result or turn is None or turn.ctx.revised("decimals") else result


def _summary(event: Event) -> str:
    """An event's name, with the id that it is about."""
    name, about = name_of(event), getattr(event, next(iter(event.__struct_fields__), ""), None)
    return f"{name} ({about[:40]})" if isinstance(about, str) and about != name else name
