"""The storyteller's rulings by hand: for characters that the engine does not run, and for real tables."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from rulewright import ALLOWED, Context, Rules, Verdict, did_you_mean, refusal
from rulewright.clocktower import moves
from rulewright.clocktower.engine.abilities import steps
from rulewright.clocktower.engine.abilities.fields import MOST_TEXT
from rulewright.clocktower.engine.board.beliefs import Belief, likely_side
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.characters import bag
from rulewright.clocktower.engine.characters.editions import sheet_with, table_characters
from rulewright.clocktower.engine.characters.index import index_of
from rulewright.clocktower.engine.play import setup
from rulewright.clocktower.engine.play.changes import Changes
from rulewright.clocktower.engine.play.checks import DEAL_FIRST, UNDECIDED, require, seated
from rulewright.clocktower.engine.play.override_inputs import INPUTS
from rulewright.clocktower.engine.play.resolution import Resolution
from rulewright.clocktower.events import Shown
from rulewright.clocktower.kinds import STORYTELLER
from rulewright.clocktower.moves import Override
from rulewright.clocktower.state import Grimoire, Holding, Mark, Player, Usage, Veto, Victory
from rulewright.clocktower.statuses import THINKS

M = TypeVar("M", bound=Override)
MOST_TOKENS = 30
_OVERRIDES: dict[type[Override], Callable[[Changes, Any], None]] = {}


def _override(kind: type[M]) -> Callable[[Callable[[Changes, M], None]], None]:
    return lambda apply: _OVERRIDES.__setitem__(kind, apply)


@_override(moves.Kill)
def _kill(changes: Changes, move: moves.Kill) -> None:
    death = changes.deed("death", move.seat, how="ability" if move.source else "ruling")
    holder = changes.board.holder(move.source)
    changes.attempt(
        replace(death, source=move.source, actor=changes.board.party(holder)), unstoppable=not move.source
    )


@_override(moves.Execute)
def _execute(changes: Changes, move: moves.Execute) -> None:
    changes.execute(move.seat)


@_override(moves.Revive)
def _revive(changes: Changes, move: moves.Revive) -> None:
    changes.revive(move.seat)


@_override(moves.SetCharacter)
def _set_character(changes: Changes, move: moves.SetCharacter) -> None:
    silent = changes.index.unaware_of(move.character, "character") if move.silent is None else move.silent
    changes.become({move.seat: move.character}, silent=[move.seat] * silent)


@_override(moves.SetAlignment)
def _set_alignment(changes: Changes, move: moves.SetAlignment) -> None:
    unaware = changes.index.unaware_of(changes.state.players[move.seat].character, "alignment")
    changes.align(move.seat, move.alignment, silent=unaware if move.silent is None else move.silent)


@_override(moves.SetBelief)
def _set_belief(changes: Changes, move: moves.SetBelief) -> None:
    seat, player = move.seat, changes.state.players[move.seat]
    belief = Belief(move.character, move.alignment or likely_side(changes.board, seat, move.character))
    changes.believe(seat, belief)
    changes.note("ruling", seat, what="belief", shown=belief.shown)
    # Nobody's view has a character before the first night, or its timing would give the belief away.
    if belief == (player.shown_character, player.shown_alignment):
        changes.update(seat, untold=False)
    elif changes.state.tick:
        changes.show_belief(seat, belief)
    else:
        changes.update(seat, untold=True)


@_override(moves.AddStatus)
def _add_status(changes: Changes, move: moves.AddStatus) -> None:
    tick = changes.state.tick
    until = tick + 1 + (tick % 2 == (move.until == "dusk")) if move.until else 0
    changes.mark(Mark(setup.tidy(move.status), move.seat, since=tick, until=until))
    _retell(changes, move)


def _retell(changes: Changes, move: moves.AddStatus | moves.RemoveStatus) -> None:
    if move.status in THINKS.values():
        changes.update(move.seat, untold=True)


def _marks_named(state: Grimoire, move: moves.RemoveStatus) -> list[Mark]:
    return [mark for mark in board_of(state).marks if (mark.seat, mark.name) == (move.seat, move.status)]


@_override(moves.RemoveStatus)
def _remove_status(changes: Changes, move: moves.RemoveStatus) -> None:
    state = changes.state
    named = _marks_named(state, move)
    state.lifted += tuple(mark for mark in named if mark.derived)
    state.marks = [mark for mark in state.marks if mark not in named]
    changes.note("ruling", move.seat, what="status removed", how=move.status)
    _retell(changes, move)


@_override(moves.SetTokens)
def _set_tokens(changes: Changes, move: moves.SetTokens) -> None:
    changes.update(move.seat, tokens=move.tokens)
    changes.note("ruling", move.seat, what="tokens", count=move.tokens)


@_override(moves.SetSpent)
def _set_spent(changes: Changes, move: moves.SetSpent) -> None:
    state, compiled = changes.state, changes.board.index.abilities[move.ability]
    count = compiled.times * move.spent
    for place, holding in enumerate(state.holdings):
        if (holding.seat, holding.character) == (move.seat, compiled.character):
            others = [usage for usage in holding.used if usage.ability != compiled.name]
            state.holdings[place] = replace(
                holding, used=(*others, Usage(compiled.name, count, state.tick, count))
            )
    changes.note("ruling", move.seat, what="spent" if move.spent else "restored", how=move.ability)


@_override(moves.Tell)
def _tell(changes: Changes, move: moves.Tell) -> None:
    changes.tell(
        move.seat, "{words}", (Shown("words", "text", move.text),), "true" if move.truthful else "false"
    )


@_override(moves.Cancel)
def _cancel(changes: Changes, move: moves.Cancel) -> None:
    changes.state.vetoes.append(Veto(move.kind, move.seat))


@_override(moves.Join)
def _join(changes: Changes, move: moves.Join) -> None:
    state, seat = changes.state, len(changes.state.players)
    require(setup.check_names([*[each.name for each in state.players], move.name], changes.ctx.seats))
    known = {"shown_character": move.character, "shown_alignment": move.alignment}
    state.players.append(replace(Player(setup.tidy(move.name), move.character, move.alignment), **known))
    state.circle.insert(len(state.circle) if move.after is None else state.circle.index(move.after) + 1, seat)
    changes.reset_abilities(seat)
    changes.show_travellers([seat])
    changes.announce("joined", seat)
    changes.note("arrival", seat)


@_override(moves.Leave)
def _leave(changes: Changes, move: moves.Leave) -> None:
    state = changes.state
    changes.note("departure", move.seat)
    state.circle.remove(move.seat)
    state.holdings = [each for each in state.holdings if move.seat not in (each.seat, each.lender)]
    state.marks = [mark for mark in state.marks if mark.seat != move.seat]
    changes.end_effects(move.seat)
    changes.announce("left", move.seat)


@_override(moves.Reseat)
def _reseat(changes: Changes, move: moves.Reseat) -> None:
    changes.state.circle = list(move.circle)
    changes.note("reseating")


@_override(moves.MoveSeat)
def _move_seat(changes: Changes, move: moves.MoveSeat) -> None:
    circle = changes.state.circle
    circle.remove(move.seat)
    circle.insert(circle.index(move.after) + 1, move.seat)
    changes.note("reseating")


@_override(moves.BringIn)
def _bring_in(changes: Changes, move: moves.BringIn) -> None:
    changes.grant(Holding(STORYTELLER, move.character, changes.state.tick))


@_override(moves.TakeOut)
def _take_out(changes: Changes, move: moves.TakeOut) -> None:
    changes.revoke(STORYTELLER, move.character)


@_override(moves.Declare)
def _declare(changes: Changes, move: moves.Declare) -> None:
    changes.state.victory = Victory(move.team, "ruling")
    changes.note("win", what=move.team, how="ruling")


@_override(moves.PlayOn)
def _play_on(changes: Changes, move: moves.PlayOn) -> None:
    state = changes.state
    if state.victory is not None:
        state.waived, state.victory = (*state.waived, state.victory.reason), None
    changes.note("ruling", what="play on")


def _fits(state: Grimoire, move: Override) -> Verdict:
    """Whether a ruling names only what exists."""
    if isinstance(move, moves.BringIn):
        known = [
            *table_characters(state.content.compiled),
            *filter(index_of(state).seatless, index_of(state).roles),
        ]
        named = f"{move.character[:80]!r}{did_you_mean(move.character[:80], known)}"
        unknown = refusal("unknown-character", "There is no Fabled or Loric {character}.", character=named)
        return ALLOWED if move.character in known else unknown
    if not state.dealt:
        return DEAL_FIRST
    board = board_of(state)
    named_seats = [seat for name in ("seat", "after") if (seat := getattr(move, name, None)) is not None]
    if not (present := seated(state, *named_seats)):
        return present
    match move:
        case moves.SetCharacter(character=id) | moves.SetBelief(character=id) | moves.Join(character=id):
            return bag.known(board.index, [id])
        case moves.Kill(source=id) if id:
            return bag.known(board.index, [id])
        case moves.SetSpent():
            return steps.exists(board, move.seat, move.ability)
        case moves.AddStatus() if not 0 < len(move.status.strip()) <= setup.MOST_NAME:
            return setup.BAD_NAME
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
        case moves.BringIn() if board_of(state).holding(STORYTELLER, move.character):
            return refusal("in-play", "That character is already in play.")
        case moves.TakeOut() if move.character not in board_of(state).bag.seatless:
            return refusal("in-play", "That character is not in play without a seat.")
        case moves.PlayOn() if state.victory is None:
            return UNDECIDED
    return ALLOWED


def _apply(state: Grimoire, move: Override, ctx: Context) -> None:
    require(_fits(state, move))
    if isinstance(move, moves.BringIn) and move.character not in index_of(state).roles:
        state.sheet = sheet_with(state.sheet, move.character, state.content.compiled)
    if state.dealt:
        changes = Resolution(state, ctx)
        _OVERRIDES[type(move)](changes, move)
        changes.end_move()


def register(rules: Rules[Grimoire]) -> None:
    for kind in _OVERRIDES:
        rules.move(kind, inputs=INPUTS[kind], by="referee", advisory=True, listed=False)(_apply)
    rules.require(Override)(_fits)
    rules.require(Override)(_meaningful)
