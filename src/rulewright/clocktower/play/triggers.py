"""Hands the kernel the characters' reactions and interceptors."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rulewright import (
    CANCEL,
    REFEREE,
    Context,
    Interceptor,
    Pick,
    Question,
    Rules,
)
from rulewright.clocktower.board.board import board_of
from rulewright.clocktower.board.responses import Proposed, Response, interceptors, reactions
from rulewright.clocktower.characters.library import book_of
from rulewright.clocktower.play.effects import Run
from rulewright.clocktower.play.table import Table
from rulewright.clocktower.state import Deed, Grimoire


def react(state: Grimoire, deed: Deed, ctx: Context) -> None:
    if ("on", deed.kind) in book_of(state).responses:
        table = Table(state, ctx)
        for response in table.responses("reactions", deed, lambda: reactions(table.board, deed)):
            run = Run(state, ctx, response.seat, response.ability, deed)
            if goes_ahead(run, response):
                run.react()
            elif response.optional:
                run.table.note("interception", deed.player.seat, what=deed.kind, how="declined")


def goes_ahead(run: Run, response: Response) -> bool:
    if response.optional:
        question = Question("apply", Pick([True, False], suggested=False), run.power.ability.prompt, run.key)
        return run.ctx.ask(REFEREE, question)
    return response.doubt is None or run.resolves(response.doubt)


def intercepting(state: Grimoire, change: Proposed) -> Iterable[Interceptor]:
    found = change.responses
    if found is None:
        found = tuple(interceptors(board_of(state), change.deed, unstoppable=change.unstoppable))
    return [_interceptor(response) for response in found]


def _interceptor(response: Response) -> Interceptor:
    def note(state: Grimoire, deed: Deed, ctx: Context, how: str) -> None:
        table = Table(state, ctx, response.seat, response.ability)
        noted = table.deed("interception", deed.player.seat, what=deed.kind, how=how)
        table.record(replace(noted, source=table.source or response.source, cause=deed.cause))

    def decide(state: Grimoire, change: Proposed, verdict: Any, ctx: Context) -> Any:
        if response.certain or goes_ahead(
            Run(state, ctx, response.seat, response.ability, change.deed), response
        ):
            return verdict
        note(state, change.deed, ctx, "declined")
        return None

    def spend(state: Grimoire, change: Proposed, verdict: Any, ctx: Context) -> None:
        deed = change.deed
        if deed.kind != "win" or response.stage == "ruling":
            note(state, deed, ctx, "ruling" if response.stage == "ruling" else response.status)
        if response.stage == "ruling":
            vetoes = (v for v in state.vetoes if v.kind == deed.kind and v.seat in (None, deed.player.seat))
            if veto := next(vetoes, None):
                state.vetoes.remove(veto)
        if response.ability:
            Run(state, ctx, response.seat, response.ability, deed).intercept()
        if (
            response.source
            and deed.kind == "death"
            and deed.how == "ability"
            and deed.source != response.source
        ):
            Table(state, ctx).malfunction(deed.actor.seat, deed.source, "borderline")

    return Interceptor(response, lambda state, change: CANCEL, response.stage, spend, decide)


def register(rules: Rules[Grimoire]) -> None:
    rules.on(Deed)(react)
    rules.interceptors(Proposed)(intercepting)
