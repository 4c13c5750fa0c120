"""Beginning and ending scenes, and drawing encounters."""

from rulewright import RulewrightError, unknown
from rulewright.adventure.definitions import several
from rulewright.adventure.engine.turn_core import AnyTurnCore
from rulewright.adventure.events import Encountered, SceneClosed, SceneOpened
from rulewright.adventure.locale import tr
from rulewright.adventure.state import memory_of

SHOP = "shop:"
"""With a shop's id, the id of the scene in which it trades."""


def enter_scene(turn: AnyTurnCore, id: str) -> None:
    """Begins a scene, after which any present one goes on. One that is already under way begins anew."""
    if id not in turn.book.scenes:
        raise RulewrightError(unknown(tr("scene"), id, turn.book.scenes))
    memory = memory_of(turn.state)
    memory.scenes = (*(each for each in memory.scenes if each != id), id)
    turn.ctx.emit(SceneOpened(id))
    turn.run(several(turn.book.scenes[id].on_enter))


def leave_scene(turn: AnyTurnCore) -> None:
    if id := turn.state.scene:
        memory = memory_of(turn.state)
        memory.scenes = memory.scenes[:-1]
        turn.ctx.emit(SceneClosed(id))
        turn.run(several(turn.book.scenes[id].on_leave))


def end_turn(turn: AnyTurnCore) -> None:
    """Lets the scene in which this move began answer it, and end if it is over."""
    state, id = turn.state, turn.original.scene
    if not id or state.scene != id or state.ending is not None:
        return
    scene = turn.book.scenes[id]
    if not (scene.until and scene.until(state)):
        turn.run(several(scene.each_turn))
    if state.scene == id and scene.until and scene.until(state):
        leave_scene(turn)


def encounter(turn: AnyTurnCore, pool: str) -> str | None:
    """Runs one of a pool's encounters, and gives its id. If none can happen, nothing does."""
    state, book = turn.state, turn.book
    if pool not in book.pools:
        raise RulewrightError(unknown(tr("pool"), pool, book.pools))
    weights = {}
    for id in book.pools[pool]:
        each = book.encounters[id]
        if not (each.once and id in state.remembered.met) and (each.when is None or each.when(state)):
            weights[id] = max(each.weight(state) if callable(each.weight) else each.weight, 0)
    if not any(weights.values()):
        return None
    id = turn.ctx.chance("encounter", pool).choice(list(weights), list(weights.values()))
    if book.encounters[id].once:
        memory_of(state).met += (id,)
    turn.ctx.emit(Encountered(id))
    turn.run(several(book.encounters[id].effects))
    return id
