"""Passing time, with the calendar's events and the routines that wait for their hour."""

from collections.abc import Mapping
from typing import Any

from rulewright import RulewrightError
from rulewright.adventure.amounts import Amount, decimal, number
from rulewright.adventure.calendars import PLAIN
from rulewright.adventure.engine.mechanics.routines import call, routine_named
from rulewright.adventure.engine.mechanics.variables import datum
from rulewright.adventure.engine.turn_core import AnyTurnCore
from rulewright.adventure.events import DayChanged, SeasonChanged, TimeAdvanced, YearChanged
from rulewright.adventure.locale import tr
from rulewright.adventure.memory import Timer
from rulewright.adventure.state import AnyState, memory_of

MOST_DAYS = 50_000
"""How many days may pass at once."""
MOST_TIMERS = 1000


def advance_time(turn: AnyTurnCore, hours: Amount, days: int) -> None:
    """Moves the clock on. It stops at each midnight for a DayChanged, and at each timer for its routine."""
    state, length = turn.state, turn.book.clock.hours_per_day
    total = number(hours, "hours") + number(days, "days") * length
    if not 0 <= total <= MOST_DAYS * length:
        raise RulewrightError(
            tr("time can only go forward, by at most {most:,} days at once", most=MOST_DAYS)
        )
    left = total
    while True:
        if state.memory is not None:
            left = _run_todays_timers(turn, left)
        if (beyond := _hours(turn, state.hour + left - length, length)) < 0:
            break
        state.day, state.hour, left = state.day + 1, 0, beyond
        _begin_day(turn)
    state.hour = _hours(turn, state.hour + left, length)
    if total:
        turn.ctx.emit(TimeAdvanced(state.day, state.hour, total))


def days_in(state: AnyState, seasons: Amount, years: Amount) -> int:
    """How many days some seasons and years take from today."""
    calendar = state.book.settings.calendar or PLAIN
    return calendar.span(state.day, number(seasons, "seasons"), number(years, "years"))


def later(
    turn: AnyTurnCore, routine: str, hours: Amount, days: Amount, arguments: Mapping[str, Any], name: str = ""
) -> None:
    """Has a routine run once that much time has passed."""
    routine_named(turn, routine, arguments)
    state, length = turn.state, turn.book.clock.hours_per_day
    wait, memory = number(hours, "hours") + number(days, "days") * length, memory_of(state)
    if wait < 0 or len(memory.timers) >= MOST_TIMERS:
        raise RulewrightError(
            tr("a delay cannot be negative, and at most {most:,} can be running", most=MOST_TIMERS)
        )
    whole, hour = divmod(decimal(float(state.hour + wait)), length)
    given = tuple((key, datum(value, key)) for key, value in arguments.items())
    hour = int(hour) if hour.is_integer() else decimal(hour, length)
    timer = Timer(name or routine, routine, state.day + int(whole), hour, given)
    memory.timers = tuple(sorted((*memory.timers, timer), key=lambda each: (each.day, each.hour)))


def cancel(turn: AnyTurnCore, name: str) -> None:
    if (memory := turn.state.memory) is not None:
        memory.timers = tuple(each for each in memory.timers if each.name != name)


def _begin_day(turn: AnyTurnCore) -> None:
    day, calendar = turn.state.day, turn.book.settings.calendar
    turn.ctx.emit(DayChanged(day))
    if calendar is not None and (date := calendar.date(day)).day_of_season == 1:
        if date.day_of_year == 1:
            turn.ctx.emit(YearChanged(date.year))
        if date.season:
            turn.ctx.emit(SeasonChanged(date.season, date.year))


def _run_todays_timers(turn: AnyTurnCore, left: Amount) -> Amount:
    """Runs those that fall due before midnight and within the hours `left`. Gives the hours left then."""
    state, length = turn.state, turn.book.clock.hours_per_day
    while (timers := state.remembered.timers) and (timer := timers[0]).day <= state.day:
        wait = max(timer.hour - state.hour, 0) if timer.day == state.day else 0
        if (rest := _hours(turn, left - wait, length)) < 0:
            break
        state.hour, left = timer.hour if wait else state.hour, rest
        memory_of(state).timers = timers[1:]
        if (known := turn.book.routines.get(timer.routine)) is not None:
            call(turn, timer.routine, {key: value for key, value in timer.arguments if key in known.params})
    return left


def _hours(turn: AnyTurnCore, hours: Amount, length: Amount) -> Amount:
    """A sum of hours as a `decimal`. Release 0.1 cut it to nine places, which left three thirds short."""
    if isinstance(hours, int):
        return hours
    near, cut = decimal(hours, length), round(hours, 9)
    return near if near == cut or turn.ctx.revised("decimals") else cut
