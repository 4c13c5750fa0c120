"""Brings a state into line with its definitions, at the start and after each install."""

from collections.abc import Sequence

from rulewright import Context, Pack, RulewrightError, unknown
from rulewright.adventure import changes
from rulewright.adventure.definitions import Beginning
from rulewright.adventure.dialogue import refresh_conversation
from rulewright.adventure.inventory import stacked
from rulewright.adventure.packs.manuscript import Manuscript
from rulewright.adventure.quests import reconcile_quests, start_quest
from rulewright.adventure.renaming import carry_over, fresh_renames
from rulewright.adventure.specs import Renamed, Retired
from rulewright.adventure.state import AnyState, Inventory
from rulewright.adventure.turn import AnyTurn, turn_of

OPENING = object()
"""The memo of a setup until it begins: the packs that a game starts with are no updates."""


def furnish(state: AnyState, beginnings: Sequence[Beginning]) -> None:
    """Gives the state what it lacks, without events: first values, and what `beginnings` start with.

    That is given even beyond the capacity, since nothing could tell the player what was lost.
    """
    book = state.book
    state._add_first_values()
    for beginning in beginnings:
        if state.location is None:
            state.day = state.day if beginning.day is None else beginning.day
            state.hour = state.hour if beginning.hour is None else beginning.hour
        for item, quantity in beginning.inventory.items():
            if item not in book.items:
                raise RulewrightError(unknown("item", item, book.items))
            state.inventory = Inventory(tuple(stacked(state, item, quantity, None)[0]))
    if state.location not in book.locations:
        state.location = book.home
        if book.home is not None:
            state.visited.setdefault(book.home, 1)


def begin(state: AnyState, ctx: Context) -> None:
    """Opens a new game, whose packs are all furnished."""
    ctx.memo = None
    turn = turn_of(state, ctx)
    for pack in state.content.current.values():
        turn.run(turn.book.beginnings[pack.id].effects)
    for pack in state.content.packs:
        _auto_start(turn, pack)


def installed(state: AnyState, pack: Pack, ctx: Context) -> None:
    if ctx.memo is OPENING:
        return
    turn, head, earlier = turn_of(state, ctx), Manuscript.of(pack).head, state.content.packs[:-1]
    renamed = fresh_renames(pack, earlier)
    withdraws = renamed != Renamed() or head.retire != Retired()
    if withdraws:
        carry_over(state, renamed, head.retire)
    opening = [] if any(each.id == pack.id for each in earlier) else [turn.book.beginnings[pack.id]]
    furnish(state, opening)
    changes.change_stats(turn, dict.fromkeys(turn.book.stats, 0))
    if withdraws or head.complete:
        refresh_conversation(turn)
    reconcile_quests(turn)
    for beginning in opening:
        turn.run(beginning.effects)
    _auto_start(turn, pack)


def _auto_start(turn: AnyTurn, pack: Pack) -> None:
    for id, quest, _ in Manuscript.of(pack).defined["quests"].values():
        if quest is not None and quest.auto_start:
            start_quest(turn, id)
