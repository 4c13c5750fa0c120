"""Changes to stats, flags, time, place and the log, each with its event."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from rulewright import Named, RulewrightError, unknown
from rulewright.adventure.amounts import Amount, number
from rulewright.adventure.book import bounded
from rulewright.adventure.definitions import several
from rulewright.adventure.engine.mechanics.equipment import settle
from rulewright.adventure.engine.turn_core import AnyTurnCore, exact
from rulewright.adventure.events import (
    Custom,
    FlagChanged,
    ImageShown,
    LocationEntered,
    Logged,
    Notified,
    SoundPlayed,
    StatChanged,
)
from rulewright.adventure.lines import Entry, Said, Tone, lines_of
from rulewright.adventure.locale import tr
from rulewright.adventure.state import Family, memory_of


def change_stats(turn: AnyTurnCore, changes: Mapping[str, Amount], absolute: bool = False) -> None:
    """Adds to stats, or with `absolute` sets them, within their bounds."""
    stats, bounds, ctx = turn.state.stats, turn.book.bounds, turn.ctx
    for stat, amount in changes.items():
        try:
            old = stats[stat]
            low, high = bounds[stat]
        except KeyError:
            raise RulewrightError(unknown(tr("stat"), stat, bounds)) from None
        new = amount if absolute else old + amount
        if type(new) is not int and amount:
            new = exact(turn, new, 0 if absolute else old)
        if not low <= new <= high:
            new = _within_bounds(turn, stat, new)
        if new != old:
            stats[stat], change = new, new - old
            ctx.emit(StatChanged(stat, new, change if type(change) is int else exact(turn, change, old)))


def _within_bounds(turn: AnyTurnCore, stat: str, value: Amount) -> Amount:
    low, high = turn.book.bounds[stat]
    if low > high:
        if (known := turn.book.stats[stat]).formula is not None:
            if value != turn.state.stats[stat]:
                raise RulewrightError(
                    tr("the stat {stat!r} follows its formula, so nothing else can change it", stat=stat)
                )
            return value
        low, high = bounded(*known.limits(turn.state))
    return value if low <= value <= high else min(max(number(value, f"the stat {stat!r}"), low), high)


def set_flags(turn: AnyTurnCore, flags: Mapping[str, object]) -> None:
    values = turn.state.flag_values
    for flag, wanted in flags.items():
        if values.get(flag, False) is not (value := bool(wanted)):
            values[flag] = value
            turn.ctx.emit(FlagChanged(flag, value))


def flags_matching(turn: AnyTurnCore, which: Iterable[str] | Family | re.Pattern[str]) -> Iterable[str]:
    if isinstance(which, Family):
        return [flag for flag in turn.state.flags if flag.startswith(which.prefix)]
    if isinstance(which, re.Pattern):
        return [flag for flag in turn.state.flags if which.search(flag)]
    if isinstance(which, str):
        raise RulewrightError(f"to clear flags give a list, a Family or a pattern, not the text {which!r}")
    return which


def teleport(turn: AnyTurnCore, place: str) -> None:
    """Moves the player. Going to where they are is an arrival too, unless they are only now arriving."""
    state, locations = turn.state, turn.book.locations
    if place not in locations:
        raise RulewrightError(unknown(tr("location"), place, locations))
    if place == state.location and (place == turn.arriving or not turn.ctx.revised("arrival")):
        return
    previous, state.location = state.location, place
    state.visited[place] = state.visited.get(place, 0) + 1
    outer, turn.arriving = turn.arriving, place
    turn.ctx.emit(LocationEntered(place, previous))
    play_sound(turn, locations[place].sound)
    turn.run(several(locations[place].on_enter))
    turn.arriving = outer


def add_log(turn: AnyTurnCore, text: Said, tone: Tone = "info") -> None:
    state = turn.state
    for line in lines_of(text):
        entry = Entry(line, state.day, state.hour, tone)
        state.log = state.log.appended(entry)
        turn.ctx.emit(Logged(entry))


def notify(turn: AnyTurnCore, kind: Literal["toast", "modal"], text: Said, tone: Tone = "info") -> None:
    for line in lines_of(text):
        turn.ctx.emit(Notified(kind, line, tone))


def play_sound(turn: AnyTurnCore, file: str) -> None:
    if file:
        turn.ctx.emit(SoundPlayed(file))


def play_music(turn: AnyTurnCore, file: str) -> None:
    memory_of(turn.state).music = file


def show_image(turn: AnyTurnCore, file: str, alt: str) -> None:
    turn.ctx.emit(ImageShown(file, alt))


def trigger_event(turn: AnyTurnCore, name: str, payload: object = None) -> None:
    turn.ctx.emit(Custom(name, payload))
    turn.ctx.emit(Named(name, payload))


def adjust_relationship(turn: AnyTurnCore, npc: str, delta: Amount) -> None:
    standing = exact(
        turn, turn.state.relationships.get(npc, 0) + number(delta, "a change of relationship"), delta
    )
    turn.state.relationships[npc] = number(standing, f"the relationship with {npc!r}")
    settle(turn)


def end(turn: AnyTurnCore, ending: str) -> None:
    if ending not in turn.book.endings:
        raise RulewrightError(unknown(tr("ending"), ending, turn.book.endings))
    turn.state.ending = turn.state.ending or ending
