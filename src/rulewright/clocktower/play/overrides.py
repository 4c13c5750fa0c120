"""The storyteller's rulings by hand: for characters that the engine does not run, and for real tables."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from rulewright import ALLOWED, Context, Rules, Verdict, refusal
from rulewright.clocktower import moves
from rulewright.clocktower.board import steps
from rulewright.clocktower.board.board import board_of
from rulewright.clocktower.board.fields import MOST_TEXT
from rulewright.clocktower.characters import bag
from rulewright.clocktower.moves import Override
from rulewright.clocktower.play import setup
from rulewright.clocktower.play.offering import DEAL_FIRST, insist
from rulewright.clocktower.play.table import Table
from rulewright.clocktower.state import Grimoire, Mark, Player, Shown, Usage, Veto, Victory

M = TypeVar("M", bound=Override)
MOST_TOKENS = 30
_OVERRIDES: dict[type[Override], Callable[[Table, Any], None]] = {}


def _override(kind: type[M]) -> Callable[[Callable[[Table, M], None]], None]:
    return lambda apply: _OVERRIDES.__setitem__(kind, apply)


@_override(moves.Kill)
def _kill(table: Table, move: moves.Kill) -> None:
    death = table.deed("death", move.seat, how="ability" if move.source else "ruling")
    holder = table.board.holder(move.source)
    table.attempt(
        replace(death, source=move.source, actor=table.board.party(holder)), unstoppable=not move.source
    )


@_override(moves.Execute)
def _execute(table: Table, move: moves.Execute) -> None:
    table.execute(move.seat)


@_override(moves.Revive)
def _revive(table: Table, move: moves.Revive) -> None:
    table.revive(move.seat)


@_override(moves.SetCharacter)
def _set_character(table: Table, move: moves.SetCharacter) -> None:
    table.become({move.seat: move.character})


@_override(moves.SetAlignment)
def _set_alignment(table: Table, move: moves.SetAlignment) -> None:
    table.align(move.seat, move.alignment)


@_override(moves.AddStatus)
def _add_status(table: Table, move: moves.AddStatus) -> None:
    tick = table.state.tick
    until = tick + 1 + (tick % 2 == (move.until == "dusk")) if move.until else 0
    table.mark(Mark(setup.tidy(move.status), move.seat, since=tick, until=until))


def _marks_named(state: Grimoire, move: moves.RemoveStatus) -> list[Mark]:
    return [mark for mark in board_of(state).marks if (mark.seat, mark.name) == (move.seat, move.status)]


@_override(moves.RemoveStatus)
def _remove_status(table: Table, move: moves.RemoveStatus) -> None:
    state = table.state
    named = _marks_named(state, move)
    state.lifted += tuple(mark for mark in named if mark.derived)
    state.marks = [mark for mark in state.marks if mark not in named]
    table.note("ruling", move.seat, what="status removed", how=move.status)


@_override(moves.SetTokens)
def _set_tokens(table: Table, move: moves.SetTokens) -> None:
    table.update(move.seat, tokens=move.tokens)
    table.note("ruling", move.seat, what="tokens", count=move.tokens)


@_override(moves.SetSpent)
def _set_spent(table: Table, move: moves.SetSpent) -> None:
    state, power = table.state, table.board.book.powers[move.ability]
    count = power.times * move.spent
    for place, holding in enumerate(state.holdings):
        if (holding.seat, holding.character) == (move.seat, power.character):
            others = [usage for usage in holding.used if usage.ability != power.name]
            state.holdings[place] = replace(
                holding, used=(*others, Usage(power.name, count, state.tick, count))
            )
    table.note("ruling", move.seat, what="spent" if move.spent else "restored", how=move.ability)


@_override(moves.Tell)
def _tell(table: Table, move: moves.Tell) -> None:
    table.tell(
        move.seat, "{words}", (Shown("words", "text", move.text),), "true" if move.truthful else "false"
    )


@_override(moves.Cancel)
def _cancel(table: Table, move: moves.Cancel) -> None:
    table.state.vetoes.append(Veto(move.kind, move.seat))


@_override(moves.Join)
def _join(table: Table, move: moves.Join) -> None:
    state, seat = table.state, len(table.state.players)
    insist(setup.check_names([*[each.name for each in state.players], move.name], table.ctx.seats))
    known = {"shown_character": move.character, "shown_alignment": move.alignment}
    state.players.append(replace(Player(setup.tidy(move.name), move.character, move.alignment), **known))
    state.circle.insert(len(state.circle) if move.after is None else state.circle.index(move.after) + 1, seat)
    table.equip(seat)
    table.show_travellers([seat])
    table.announce("joined", seat)
    table.note("arrival", seat)


@_override(moves.Leave)
def _leave(table: Table, move: moves.Leave) -> None:
    state = table.state
    table.note("departure", move.seat)
    state.circle.remove(move.seat)
    state.holdings = [holding for holding in state.holdings if holding.seat != move.seat]
    state.marks = [mark for mark in state.marks if mark.seat != move.seat]
    table.forget(move.seat)
    table.announce("left", move.seat)


@_override(moves.Reseat)
def _reseat(table: Table, move: moves.Reseat) -> None:
    table.state.circle = list(move.circle)
    table.note("reseating")


@_override(moves.Declare)
def _declare(table: Table, move: moves.Declare) -> None:
    table.state.victory = Victory(move.team, "ruling")
    table.note("win", what=move.team, how="ruling")


@_override(moves.PlayOn)
def _play_on(table: Table, move: moves.PlayOn) -> None:
    state = table.state
    if state.victory is not None:
        state.waived, state.victory = (*state.waived, state.victory.reason), None
    table.note("ruling", what="play on")


def _fits(state: Grimoire, move: Override) -> Verdict:
    """Whether a ruling names only what exists."""
    if not state.dealt:
        return DEAL_FIRST
    board = board_of(state)
    for name in ("seat", "after"):
        if (seat := getattr(move, name, None)) is not None and seat not in state.circle:
            return refusal("seat", "There is no seat {seat}.", seat=seat)
    match move:
        case moves.SetCharacter(character=id) | moves.Join(character=id):
            return bag.known(board.book, [id])
        case moves.Kill(source=id) if id:
            return bag.known(board.book, [id])
        case moves.SetSpent():
            return steps.exists(board, move.seat, move.ability)
        case moves.AddStatus() if not 0 < len(move.status.strip()) <= setup.MOST_NAME:
            return refusal("name", "A name is 1 to {most} printable characters.", most=setup.MOST_NAME)
        case moves.AddStatus() if move.until not in ("", "dawn", "dusk"):
            return refusal("until", "A status lasts until dawn, until dusk, or until it is removed.")
        case moves.SetTokens() if not 0 <= move.tokens <= MOST_TOKENS:
            return refusal("input", "Give a whole number from {least} to {most}.", least=0, most=MOST_TOKENS)
        case moves.Tell() if not 0 < len(move.text) <= MOST_TEXT:
            return refusal("input", "Give text of {least} to {most} characters.", least=1, most=MOST_TEXT)
        case moves.Reseat() if sorted(move.circle) != sorted(state.circle):
            return refusal("circle", "List each player once.")
    return ALLOWED


def _meaningful(state: Grimoire, move: Override) -> Verdict:
    """Whether a ruling would change anything."""
    match move:
        case moves.Kill() if not state.players[move.seat].living:
            return refusal("dead", "That player is already dead.")
        case moves.Revive() if board_of(state).person(move.seat).alive:
            return refusal("alive", "That player is alive.")
        case moves.RemoveStatus() if not _marks_named(state, move):
            return refusal("status", "No such mark is there.")
        case moves.PlayOn() if state.victory is None:
            return refusal("decided", "No team has won yet.")
    return ALLOWED


def _apply(state: Grimoire, move: Override, ctx: Context) -> None:
    insist(_fits(state, move))
    table = Table(state, ctx)
    _OVERRIDES[type(move)](table, move)
    table.settle()


def register(rules: Rules[Grimoire]) -> None:
    for kind in _OVERRIDES:
        rules.move(kind, by="referee", listed=False)(_apply)
    rules.require(Override)(_fits)
    rules.require(Override)(_meaningful)
