"""The rule of each move: what it offers, when it is allowed, and what it does."""

from collections.abc import Callable
from typing import Any

from rulewright import ALLOWED, Context, Pick, Rules, RulewrightError, Verdict, unknown
from rulewright.adventure.engine import dialogue
from rulewright.adventure.engine.compiled.content import Compiled, compiled_of
from rulewright.adventure.engine.compiled.menu import NOTHING
from rulewright.adventure.engine.inventory import use_item
from rulewright.adventure.engine.mechanics.equipment import settle
from rulewright.adventure.engine.mechanics.scenes import end_turn
from rulewright.adventure.engine.operations import OPERATIONS
from rulewright.adventure.engine.turn import Turn, turn_of
from rulewright.adventure.events import Operated
from rulewright.adventure.moves import Act, Go, Operate, Proceed, Respond, Talk, Use
from rulewright.adventure.state import AnyState, open_responses, shown_responses


def declare_moves(rules: Rules[Any]) -> None:
    def declare(
        kind: Any, input: str, offer: Any, rule: Any, test: Callable[..., object] | None = None
    ) -> None:
        rules.move(kind, inputs={input: offer}, original=True)(rule)
        if test is not None:
            rules.require(kind)(test)

    declare(Respond, "response", _responses, _respond, _may_respond)
    declare(Proceed, "way", _ways, _proceed)
    declare(Act, "action", _actions, _act, _may_act)
    declare(Talk, "dialogue", _dialogues, _talk)
    declare(Use, "item", _usable, _use, _may_use)
    declare(Go, "to", _exits, _go, _may_go)
    rules.move(Operate, by="referee", listed=False, original=True)(_operate)


def _actions(state: AnyState, seat: int) -> Pick[str]:
    compiled: Compiled = state.content.compiled
    if state.memory is not None and state.memory.scenes:
        return compiled.actions_in[state.scene, state.location].now(state)
    menu = compiled.actions_at[state.location]
    return (state.conversation is None and menu.fixed) or menu.now(state)


def _may_act(state: AnyState, move: Act) -> Verdict:
    compiled: Compiled = state.content.compiled
    return compiled.actions[move.action].check(state)


def _act(state: AnyState, move: Act, ctx: Context) -> None:
    compiled: Compiled = state.content.compiled
    turn = ctx.memo = Turn(state, ctx, compiled.book, True)
    action = compiled.actions[move.action]
    if action.repeats is not None:
        turn.amount = action.ask_amount(turn, action.repeats)
        if not turn.amount:
            return
    action.perform(state, turn)
    ctx.emit(action.executed)
    if state.memory is not None:
        end_turn(turn)


def _exits(state: AnyState, seat: int) -> Pick[str]:
    return NOTHING if state.memory and state.scene else compiled_of(state).exits_at[state.location].now(state)


def _may_go(state: AnyState, move: Go) -> Verdict:
    return compiled_of(state).exits[state.location, move.to].check(state)


def _go(state: AnyState, move: Go, ctx: Context) -> None:
    turn = ctx.memo = Turn(state, ctx, state.book, True)
    compiled_of(state).exits[state.location, move.to].perform(state, turn)


def _dialogues(state: AnyState, seat: int) -> Pick[str]:
    return (
        NOTHING
        if state.conversation or state.book.locations or state.scene
        else Pick(compiled_of(state).packs.free_dialogues)
    )


def _talk(state: AnyState, move: Talk, ctx: Context) -> None:
    dialogue.start_dialogue(turn_of(state, ctx), move.dialogue)


def _usable(state: AnyState, seat: int) -> Pick[str]:
    book = state.book
    if state.conversation is not None or (
        state.memory and state.scene and not book.scenes[state.scene].items
    ):
        return NOTHING
    plain = not book.locations and not book.actions
    return Pick(
        [id for id in state.entries if plain or (item := book.items[id]).use or item.consumable or item.slot]
    )


def _may_use(state: AnyState, move: Use) -> Verdict:
    if move.item in state.equipped.values():
        return ALLOWED  # What is worn can always be taken off.
    return compiled_of(state).item_checks[move.item](state)


def _use(state: AnyState, move: Use, ctx: Context) -> None:
    use_item(turn := turn_of(state, ctx), move.item)
    end_turn(turn)


def _responses(state: AnyState, seat: int) -> Pick[str]:
    return NOTHING if state.conversation is None else Pick(shown_responses(state).keys())


def _may_respond(state: AnyState, move: Respond) -> Verdict:
    node = dialogue.current_node(state)
    lock = next(each.lock for each in node.responses if each.id == move.response) if node else None
    verdict = lock and lock(state)
    return ALLOWED if verdict is None else verdict


def _respond(state: AnyState, move: Respond, ctx: Context) -> None:
    dialogue.choose(turn_of(state, ctx), move.response)


def _ways(state: AnyState, seat: int) -> Pick[str]:
    talk, node = state.conversation, dialogue.current_node(state)
    if talk is None or node is None:
        return NOTHING
    if talk.responses:
        # Nobody is held in a conversation in which they can say nothing.
        return Pick(("leave",)) if dialogue.may_leave(state, talk) or not open_responses(state) else NOTHING
    stays = node.ends or node.next is None or not dialogue.may_leave(state, talk)
    return Pick(("continue",) if stays else ("continue", "leave"))


def _proceed(state: AnyState, move: Proceed, ctx: Context) -> None:
    (dialogue.end_dialogue if move.way == "leave" else dialogue.advance)(turn_of(state, ctx))


def _operate(state: AnyState, move: Operate, ctx: Context) -> None:
    if move.operation not in OPERATIONS:
        raise RulewrightError(unknown("operation", move.operation, OPERATIONS))
    result = OPERATIONS[move.operation](turn_of(state, ctx), *move.arguments)
    settle(turn_of(state, ctx))
    ctx.record(Operated(move.operation, result))
