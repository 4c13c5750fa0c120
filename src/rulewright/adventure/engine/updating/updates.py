"""Brings a state into line with its definitions, at the start and after each install."""

from collections.abc import Sequence
from typing import Any

from rulewright import Content, Context, Pack, RulewrightError, clone, unknown
from rulewright.adventure.definitions import Beginning
from rulewright.adventure.engine import changes
from rulewright.adventure.engine.compiled.content import compiled_of
from rulewright.adventure.engine.dialogue import refresh_conversation
from rulewright.adventure.engine.inventory import stacked
from rulewright.adventure.engine.lives import inherit
from rulewright.adventure.engine.mechanics.equipment import derive, settle
from rulewright.adventure.engine.mechanics.variables import kind_of
from rulewright.adventure.engine.quests import reconcile_quests, start_quest
from rulewright.adventure.engine.turn import AnyTurn, turn_of
from rulewright.adventure.engine.updating.renaming import carry_over, renamed_legacy
from rulewright.adventure.locale import tr
from rulewright.adventure.memory import Legacy
from rulewright.adventure.specs import Renamed, Retired
from rulewright.adventure.state import AnyState, Inventory, State, add_first_values

OPENING = object()
"""The memo of a setup until it begins: the packs that a game starts with are no updates."""


def fill_in(state: AnyState, beginnings: Sequence[Beginning]) -> None:
    """Gives the state what it lacks, without events: first values, and what `beginnings` start with.

    That is given even beyond the capacity, since nothing could tell the player what was lost.
    """
    book = state.book
    add_first_values(state)
    for beginning in beginnings:
        if state.location is None:
            state.day = state.day if beginning.day is None else beginning.day
            state.hour = state.hour if beginning.hour is None else beginning.hour
        for item, quantity in beginning.inventory.items():
            if item not in book.items:
                raise RulewrightError(unknown(tr("item"), item, book.items))
            state.inventory = Inventory(tuple(stacked(state, item, quantity, None)[0]))
    if state.location not in book.locations:
        state.location = compiled_of(state).packs.home
        if state.location is not None:
            state.visited.setdefault(state.location, 1)


def first_state(
    content: Content[Any], extra: Any, python: Beginning, legacy: Legacy | None = None
) -> AnyState:
    """The state of a new life, before its opening effects. `python` is the beginning that the rules give."""
    state: AnyState = State(content, clone(extra))
    fill_in(state, [python, *content.compiled.packs.beginnings.values()])
    if legacy is not None and legacy != Legacy():
        inherit(state, renamed_legacy(state, legacy))
    elif state.book.derives:
        derive(state)
    return state


def start_over(extra: Any, python: Beginning, turn: AnyTurn) -> None:
    """Makes a state that of a new life, but for its log and achievements."""
    fresh = first_state(turn.state.content, extra, python)
    for name in fresh.__struct_fields__:
        if name not in ("log", "unlocked", "achievement_counts"):
            setattr(turn.state, name, getattr(fresh, name))


def begin(state: AnyState, ctx: Context) -> None:
    """Runs the opening effects of a new game's packs, and starts their first quests."""
    ctx.memo = None
    open_story(turn_of(state, ctx))


def open_story(turn: AnyTurn) -> None:
    state, packs = turn.state, compiled_of(turn.state).packs
    for beginning in packs.beginnings.values():
        turn.run(beginning.effects)
    for position in range(len(state.content.packs)):
        for quest in packs.update(position).quests_to_start:
            start_quest(turn, quest)


def installed(state: AnyState, pack: Pack, ctx: Context) -> None:
    """Adapts a running game to the pack that has just been installed."""
    if ctx.memo is OPENING:
        return
    turn, packs = turn_of(state, ctx), compiled_of(state).packs
    update = packs.update(len(state.content.packs) - 1)
    withdraws = update.renamed != Renamed() or update.retired != Retired()
    if withdraws:
        carry_over(state, update)
    opening = [packs.beginnings[pack.id]] if update.is_first else []
    fill_in(state, opening)
    _drop_what_cannot_go_on(state)
    settle(turn)
    changes.change_stats(turn, dict.fromkeys(turn.book.stats, 0))
    if withdraws or update.complete:
        refresh_conversation(turn)
    reconcile_quests(turn)
    for beginning in opening:
        turn.run(beginning.effects)
    for quest in update.quests_to_start:
        start_quest(turn, quest)


def _drop_what_cannot_go_on(state: AnyState) -> None:
    """A scene that is gone would offer nothing, and a variable of another kind would fail its expressions."""
    if (memory := state.memory) is not None:
        book = state.book
        memory.scenes = tuple(id for id in memory.scenes if id in book.scenes)
        memory.vars = {
            id: value
            for id, value in memory.vars.items()
            if kind_of(book.vars.get(id, value)) == kind_of(value)
        }
