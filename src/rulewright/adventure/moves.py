"""An adventure's moves. All but Operate are the player's."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from rulewright import Context, Move, Pick, Rules, RulewrightError, Verdict, unknown
from rulewright.adventure import dialogue
from rulewright.adventure.actions import AnyAction, Routine
from rulewright.adventure.effects import execute
from rulewright.adventure.events import ActionExecuted, Operated
from rulewright.adventure.inventory import use_item
from rulewright.adventure.operations import OPERATIONS
from rulewright.adventure.state import AnyState
from rulewright.adventure.turn import Turn, turn_of


class Act(Move):
    action: str


class Go(Move):
    to: str


class Talk(Move):
    """Starts any dialogue, in a game that has no locations."""

    dialogue: str


class Use(Move):
    item: str


class Respond(Move):
    response: str


class Proceed(Move):
    """Without a response: `continue` to what follows, or `leave` the conversation."""

    way: str = "continue"


class Operate(Move):
    """The referee's: one of the Operations."""

    operation: str
    arguments: list[Any] = []


NOTHING: Pick[str] = Pick(())


class _Offered(Collection[str]):
    """The actions on offer. Checking one of them tests no other."""

    __slots__ = ("actions", "state")

    def __init__(self, actions: Mapping[str, AnyAction], state: AnyState) -> None:
        self.actions, self.state = actions, state

    def __contains__(self, id: object) -> bool:
        return id in self.actions and self.actions[id].offered(self.state)  # type: ignore[index,unused-ignore]

    def __iter__(self) -> Iterator[str]:
        return iter([id for id, action in self.actions.items() if action.offered(self.state)])

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Offer:
    """The actions, or the exits, of one place."""

    __slots__ = ("actions", "fixed")

    def __init__(self, actions: Mapping[str, AnyAction]) -> None:
        self.actions = actions
        varies = any(action.once or action.when is not None for action in actions.values())
        self.fixed: Pick[str] | None = None if varies else Pick(actions)

    def now(self, state: AnyState) -> Pick[str]:
        if state.conversation is not None:
            return NOTHING
        return Pick(_Offered(self.actions, state)) if self.fixed is None else self.fixed


def declare_moves(rules: Rules[Any]) -> None:
    def declare(
        kind: Any, input: str, offer: Any, rule: Any, test: Callable[..., object] | None = None
    ) -> None:
        rules.move(kind, inputs={input: offer}, original=True)(rule)
        if test is not None:
            rules.require(kind)(test)

    declare(Respond, "response", _responses, _respond)
    declare(Proceed, "way", _ways, _proceed)
    declare(Act, "action", _actions, _act, _may_act)
    declare(Talk, "dialogue", _dialogues, _talk)
    declare(Use, "item", _usable, _use)
    declare(Go, "to", _exits, _go, _may_go)
    rules.move(Operate, by="referee", listed=False, original=True)(_operate)


def _actions(state: AnyState, seat: int) -> Pick[str]:
    offer: Offer = state.content.compiled.actions_at[state.location]
    return (state.conversation is None and offer.fixed) or offer.now(state)


def _may_act(state: AnyState, move: Act) -> Verdict:
    routine: Routine = state.content.compiled.routines[move.action]
    return routine.check(state)


def _act(state: AnyState, move: Act, ctx: Context) -> None:
    book = state.content.compiled
    turn = ctx.memo = Turn(state, ctx, book, True)
    execute(book.routines[move.action].program, state, turn)
    ctx.emit(ActionExecuted(move.action))


def _exits(state: AnyState, seat: int) -> Pick[str]:
    return state.book.exits_at[state.location].now(state)


def _may_go(state: AnyState, move: Go) -> Verdict:
    return state.book.ways[state.location, move.to].check(state)


def _go(state: AnyState, move: Go, ctx: Context) -> None:
    turn = ctx.memo = Turn(state, ctx, state.book, True)
    execute(state.book.ways[state.location, move.to].program, state, turn)


def _dialogues(state: AnyState, seat: int) -> Pick[str]:
    book = state.book
    return NOTHING if state.conversation or book.locations else Pick(book.free_dialogues)


def _talk(state: AnyState, move: Talk, ctx: Context) -> None:
    dialogue.start_dialogue(turn_of(state, ctx), move.dialogue)


def _usable(state: AnyState, seat: int) -> Pick[str]:
    book = state.book
    if state.conversation is not None:
        return NOTHING
    plain = not book.locations and not book.actions
    return Pick([id for id in state.entries if plain or book.items[id].use or book.items[id].consumable])


def _use(state: AnyState, move: Use, ctx: Context) -> None:
    use_item(turn_of(state, ctx), move.item)


def _responses(state: AnyState, seat: int) -> Pick[str]:
    return NOTHING if state.conversation is None else Pick(state._open_responses().keys())


def _respond(state: AnyState, move: Respond, ctx: Context) -> None:
    dialogue.choose(turn_of(state, ctx), move.response)


def _ways(state: AnyState, seat: int) -> Pick[str]:
    talk, node = state.conversation, dialogue.current_node(state)
    if talk is None or node is None:
        return NOTHING
    if talk.responses:
        return Pick(("leave",))
    return Pick(("continue",) if node.ends or node.next is None else ("continue", "leave"))


def _proceed(state: AnyState, move: Proceed, ctx: Context) -> None:
    (dialogue.end_dialogue if move.way == "leave" else dialogue.advance)(turn_of(state, ctx))


def _operate(state: AnyState, move: Operate, ctx: Context) -> None:
    if move.operation not in OPERATIONS:
        raise RulewrightError(unknown("operation", move.operation, OPERATIONS))
    result = OPERATIONS[move.operation](turn_of(state, ctx), *move.arguments)
    ctx.record(Operated(move.operation, result))
