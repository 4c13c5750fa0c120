"""What the referee's built-in moves do."""

from collections.abc import Callable
from typing import Any

from rulewright.kernel.errors import RuleError
from rulewright.kernel.play.context import Context, run_of
from rulewright.kernel.state.builtin_moves import Edit, Feed, Install, Leave, Migrate, Start
from rulewright.kernel.state.clone import clone
from rulewright.kernel.state.codec import Codec
from rulewright.kernel.state.patching import Patcher
from rulewright.kernel.state.world import Extensions
from rulewright.kernel.values import EVERYONE, Forfeited, Move, Named, Outcome, Resigned, TimedOut


def _start(_: None, move: Start, ctx: Context) -> None:
    run = run_of(ctx)
    definition, world = run.sources.rules.definition, run.world
    outside = definition.setup_outside
    watched = outside.watch() if outside.active else None
    state = definition.setup(ctx)
    if watched:
        outside.check(watched, [state], "setup", in_place=False)
    if not isinstance(state, definition.state_class):
        raise RuleError(f"setup must return a {definition.state_class.__name__}, not {state!r:.80}")
    if definition.holds_shared(state):
        outside.notice(state)
    world.state = definition.clone_state(state)
    if definition.extensions and definition.extensions_field is None:
        world.extensions = Extensions()
    for extension in definition.extensions.values():
        extension.set(ctx, extension.get(ctx))
    if definition.packs is not None:
        for pack in ctx.content.packs:
            definition.packs.installed(world.state, pack, ctx)
    for begin in definition.beginnings:
        begin(world.state, ctx)


def _install(state: Any, move: Install, ctx: Context) -> None:
    run = run_of(ctx)
    definition = run.sources.rules.definition
    assert definition.packs is not None
    for pack in run.sources.packs.find(move.packs):
        content = definition.extended(ctx.content, [pack])
        setattr(state, definition.packs.field, content)
        run.routes = content.routes
        definition.packs.installed(state, pack, ctx)


def _edit(state: Any, move: Edit, ctx: Context) -> None:
    run = run_of(ctx)
    codec = Codec(run.sources.rules.definition, run.sources.packs)
    Patcher(codec, exact=False).apply(run.world, clone(move).changes)


def _feed(state: Any, move: Feed, ctx: Context) -> None:
    ctx.emit(Named(move.name, move.payload))


def _leave(state: Any, move: Leave, ctx: Context) -> None:
    run = run_of(ctx)
    definition, seat, seats = run.sources.rules.definition, move.seat, range(run.start.seats)
    if seat not in seats:
        raise RuleError(f"there is no seat {seat} that could leave")
    kind = Resigned if move.after_time is None else Forfeited if move.gives_up else TimedOut
    if move.gives_up and len(seats) <= 2:
        ctx.record(kind(seat))
        reason = "Time ran out." if move.after_time else "The game was resigned."
        ctx.end(Outcome(tuple(other for other in seats if other != seat), reason))
    # That a seat ran out of time tells that it was awaited.
    hidden = move.after_time and definition.secret and not definition.public_turn
    ctx.emit(kind(seat), seat if hidden else EVERYONE)


BUILTIN_RULES: dict[type[Move], Callable[[Any, Any, Context], None]] = {
    Start: _start,
    Install: _install,
    Migrate: lambda state, move, ctx: None,
    Edit: _edit,
    Feed: _feed,
    Leave: _leave,
}
