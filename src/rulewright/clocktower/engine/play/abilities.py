"""The moves that use an ability or skip one."""

from collections.abc import Collection
from itertools import islice
from typing import Any

from msgspec.structs import replace

from rulewright import ALLOWED, Context, Input, Pick, Refused, Rules, Series, Unlistable, Verdict, refusal
from rulewright.clocktower.engine.abilities import fields, steps
from rulewright.clocktower.engine.abilities.usability import NOT_NOW, doubled
from rulewright.clocktower.engine.abilities.waking import alongside
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.board.options import Label
from rulewright.clocktower.engine.board.scope import Scope
from rulewright.clocktower.engine.board.turns import Step
from rulewright.clocktower.engine.play.ability_run import AbilityRun
from rulewright.clocktower.engine.play.changes import Changes
from rulewright.clocktower.engine.play.checks import changes_for, require
from rulewright.clocktower.events import Shown
from rulewright.clocktower.moves import Skip, Use
from rulewright.clocktower.state import Grimoire, Pending
from rulewright.clocktower.statuses import MAY_BE_VETOED
from rulewright.translation import translatable

MOST_LINES = 21


class _Picks(Series):
    """The input for all of an ability's fields, whose values are listed only if that takes a few lines."""

    def values(self) -> Collection[tuple[Any, ...]]:
        if len(listed := list(islice(self._after(()), MOST_LINES + 1))) > MOST_LINES:
            raise Unlistable("these choices are made one at a time; use choices()")
        return listed


def _offered(board: Board, *, optional: bool) -> list[Step]:
    if board.state.victory is not None:
        return []
    return steps.due(board)[:1] + (steps.actions(board) if optional else [])


def _step_inputs(*, optional: bool) -> dict[str, Any]:
    def seats(state: Grimoire, _: int) -> Input[Any]:
        board = board_of(state)
        found = list(dict.fromkeys(step.seat for step in _offered(board, optional=optional)))
        return Pick(found, Label("player", board), prompt="Whose ability?")

    def abilities(state: Grimoire, _: int, seat: int) -> Input[Any]:
        board = board_of(state)
        found = [step.ability for step in _offered(board, optional=optional) if step.seat == seat]
        return Pick(found, Label("ability", board), prompt="Which ability?")

    return {"seat": seats, "ability": abilities}


def _picks(state: Grimoire, _: int, seat: int, ability: str) -> Input[Any]:
    def following(values: tuple[Any, ...]) -> Input[Any] | None:
        board = board_of(state)
        if not (isinstance(seat, int) and isinstance(ability, str) and steps.exists(board, seat, ability)):
            return None
        scope = steps.scope_of(board, seat, ability)
        return fields.series(fields.inputs_of(scope), scope).next(values)

    return _Picks(following)


def usable(state: Grimoire, move: Use) -> Verdict:
    board = board_of(state)
    if not (known := steps.exists(board, move.seat, move.ability)):
        return known
    scope = steps.scope_of(board, move.seat, move.ability)
    assert scope.compiled is not None
    if scope.compiled.definition.intercepts:
        return NOT_NOW
    if not move.force:
        if scope.claim_only and state.phase == "day":
            verdict = steps.can_claim(board, move.seat, scope.compiled)
        else:
            verdict = steps.can_use(board, move.seat, move.ability)
        if not verdict:
            return verdict
    try:
        fields.bind(fields.inputs_of(scope), scope, move.picks, strict=not move.force)
    except Refused as refused:
        return refused.verdict
    return ALLOWED


def use(state: Grimoire, move: Use, ctx: Context) -> None:
    board = board_of(state)
    require(steps.exists(board, move.seat, move.ability))
    scope = steps.scope_of(board, move.seat, move.ability)
    ability = board.index.abilities[move.ability].definition
    values = fields.bind(fields.inputs_of(scope), scope, move.picks, strict=False)
    changes = changes_for(state, move, ctx)
    run = AbilityRun(state, ctx, move.seat, move.ability, scope.deed)
    run.editing = move.edit
    if _vetoed(run, scope):
        run.changes.note("veto", shown=fields.shown(ability.inputs, values))
        return None
    if ability.public:
        shown = fields.shown(ability.inputs, values, secrets=False)
        user = values.get(ability.used_by) if ability.used_by else move.seat
        if isinstance(ability.public, str):
            run.changes.proclaim(ability.public, (Shown("player", "player", user), *shown))
        else:
            changes.announce("use", move.seat, ability=move.ability, shown=shown)
        if ctx.judge("claim only", lambda: scope.claim_only and not move.force, run.key):
            run.claim(values)
            return changes.end_move() if changes.listens("on", "claim") and ctx.revised("claims") else None
    for waker in alongside(scope):
        changes.record(
            replace(changes.deed("waking", waker.seat), actor=board.party(waker.seat), source=waker.character)
        )
    pending = _take_turn(state, board, move.seat, move.ability, again=True)
    if ability.when and ability.inputs and ability.condition:
        run.note_needed_registration(scope)
    run.use(values, impaired=steps.ruled_impaired(pending, run.compiled), woke=steps.wakes(state, ability))
    return changes.end_move()


def _vetoed(run: AbilityRun, scope: Scope) -> bool:
    """Whether the storyteller sends back a choice, where the player's ability allows that."""
    ability = run.compiled.definition
    chooses = ability.public or any(field.by == "player" for field in ability.inputs.values())
    if not (chooses and scope.board.bears(run.seat, MAY_BE_VETOED)) or scope.claim_only:
        return False
    return run.changes.confirms("veto", translatable("Do you ask them to choose again?"), run.key)


def _take_turn(state: Grimoire, board: Board, seat: int, ability: str, *, again: bool) -> Pending | None:
    """Moves the night on to a step, keeping any that it jumps over. Returns the step's pending reaction."""
    pending = next((each for each in state.pending if (each.seat, each.ability) == (seat, ability)), None)
    if pending is not None:
        state.pending.remove(pending)
    step = steps.find(steps.upcoming(board, choiceless=True), seat, ability)
    if step is not None and step.turn >= 0:
        state.turn = max(state.turn, step.turn)
        holding = board.holding(seat, board.index.abilities[ability].character)
        first_use = holding is not None and holding.usage(ability.rpartition(".")[2]).tick != state.tick
        stays = again and first_use and doubled(board, seat) > 1
        state.owed = tuple(
            (each.seat, each.ability)
            for each in steps.upcoming(board, state.turn, choiceless=True)
            if each.turn >= 0 and (each != step or stays)
        )
    return pending


def is_due(state: Grimoire, move: Skip) -> Verdict:
    found = steps.find(steps.due(board_of(state)), move.seat, move.ability)
    return ALLOWED if found else refusal("not-due", "That step is not due.")


def skip(state: Grimoire, move: Skip, ctx: Context) -> None:
    board = board_of(state)
    require(steps.exists(board, move.seat, move.ability))
    changes = changes_for(state, move, ctx)
    step = steps.find(steps.upcoming(board, choiceless=True), move.seat, move.ability)
    turn, owed = state.turn, state.owed
    _take_turn(state, board, move.seat, move.ability, again=False)
    if step is not None and board.index.abilities[move.ability].definition.when in ("setup", "start"):
        for _ in range(doubled(board, move.seat) * board.index.abilities[move.ability].times):
            changes.spend(move.seat, move.ability)
        state.turn, state.owed = turn, owed
    Changes(state, ctx, move.seat, move.ability).note("skip")
    changes.end_move()


def register(rules: Rules[Grimoire]) -> None:
    rules.require(Use)(usable)
    rules.move(Use, inputs={**_step_inputs(optional=True), "picks": _picks}, by="referee", advisory=True)(use)
    rules.require(Skip)(is_due)
    rules.move(Skip, inputs=_step_inputs(optional=False), by="referee", advisory=True)(skip)
