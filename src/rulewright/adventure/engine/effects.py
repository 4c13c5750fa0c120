"""Effects: the changes that an action makes, and how they are applied."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic

from rulewright import RulewrightError, Struct, Value, clone, unknown
from rulewright.adventure.amounts import Amount
from rulewright.adventure.definitions import Effect
from rulewright.adventure.engine import changes
from rulewright.adventure.engine.inventory import add_item, counts, remove_item
from rulewright.adventure.engine.mechanics import clock
from rulewright.adventure.engine.snippets import FunctionTemplate, Snippet
from rulewright.adventure.engine.turn import AnyTurn, Turn
from rulewright.adventure.events import StatChanged
from rulewright.adventure.lines import Line
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState, F, Family, Flags, S, State, T, X

Apply = Callable[[AnyTurn, Any], object]
Instruction = tuple[Apply | None, Any, Effect | None]
"""What to do, and either its value or a function that gives one. A plain function has nothing to apply."""

_EFFECT = FunctionTemplate("state, turn", "...", StatChanged=StatChanged, change_stats=changes.change_stats)
_BEFORE_ADDING = Snippet("stats, emit = state.stats, turn.ctx.emitter(StatChanged)")
_ADD = """\
if type(new := stats[$stat] + $amount) is int and $low <= new and new <= $high:
 stats[$stat] = new
 emit(StatChanged($stat, new, $amount))
else:
 change_stats(turn, {$stat: $amount})"""
"""The usual case of `change_stats`, in half its time."""
_MOST_ADDED = 12


class FlagBatch(Value, Generic[F], kw_only=True):
    """Flags to clear, by list, prefix or pattern, and then flags to set."""

    clear: Collection[F] | Family | re.Pattern[str] = ()
    set: Mapping[F, bool] = {}


class Draft(Struct, Generic[S, T, F, X]):
    """A copy of the state for `custom_full` to change. What differs is applied, with bounds and events."""

    stats: dict[S, Amount]
    flags: Flags[F]
    inventory: Counter[T]
    location: str | None
    day: int
    hour: Amount
    extra: X


class Effects(Value, Generic[S, T, F, X], kw_only=True, dict=True):
    """Changes to the state, made in the order of these fields.

    Most take a value, or a function of `(state, turn)` that gives it.
    `on_time_advance` takes `(day, previous_day, state, turn)`, `custom` takes `(extra, turn)` and
    `custom_full` takes `(draft, turn)`.
    """

    stats_change: (
        Mapping[S, Amount] | Callable[[State[S, T, F, X], Turn[S, T, F, X]], Mapping[S, Amount]] | None
    ) = None
    items_add: (
        Collection[T]
        | Mapping[T, int]
        | Callable[[State[S, T, F, X], Turn[S, T, F, X]], Collection[T] | Mapping[T, int]]
        | None
    ) = None
    items_remove: (
        Collection[T]
        | Mapping[T, int]
        | Callable[[State[S, T, F, X], Turn[S, T, F, X]], Collection[T] | Mapping[T, int]]
        | None
    ) = None
    flags_set: Mapping[F, bool] | Callable[[State[S, T, F, X], Turn[S, T, F, X]], Mapping[F, bool]] | None = (
        None
    )
    flags_batch: FlagBatch[F] | Callable[[State[S, T, F, X], Turn[S, T, F, X]], FlagBatch[F]] | None = None
    teleport: str | Callable[[State[S, T, F, X], Turn[S, T, F, X]], str] | None = None
    hours: Amount | Callable[[State[S, T, F, X], Turn[S, T, F, X]], Amount] = 0
    days: int | Callable[[State[S, T, F, X], Turn[S, T, F, X]], int] = 0
    on_time_advance: Callable[[int, int, State[S, T, F, X], Turn[S, T, F, X]], object] | None = None
    trigger_event: str | None = None
    conditional_effects: (
        Callable[[State[S, T, F, X], Turn[S, T, F, X]], "Effects[S, T, F, X] | None"] | None
    ) = None
    custom: Callable[[X, Turn[S, T, F, X]], object] | None = None
    custom_full: Callable[[Draft[S, T, F, X], Turn[S, T, F, X]], object] | None = None

    def __call__(self, state: State[S, T, F, X], turn: Turn[S, T, F, X]) -> None:
        self._perform(state, turn)

    @cached_property
    def _perform(self) -> Effect:
        return effect_of(instructions_of(self))


def instructions_of(effects: Effects[Any, Any, Any, Any]) -> tuple[Instruction, ...]:
    """One instruction for each field that is used."""
    custom = effects.custom
    steps: Sequence[tuple[Apply, Any]] = (
        (changes.change_stats, effects.stats_change),
        (_give, effects.items_add),
        (_take, effects.items_remove),
        (changes.set_flags, effects.flags_set),
        (_batch, effects.flags_batch),
        (changes.teleport, effects.teleport),
        (
            _pass_time,
            (effects.hours, effects.days, effects.on_time_advance) if effects.hours or effects.days else None,
        ),
        (changes.trigger_event, effects.trigger_event),
        (_nested, effects.conditional_effects),
    )
    program = [instruction(apply, given) for apply, given in steps if given is not None]
    program += [(None, None, lambda state, turn: custom(state.extra, turn))] if custom else []
    program += [(_redraft, effects.custom_full, None)] if effects.custom_full else []
    return tuple(program)


def instruction(apply: Apply, given: Any) -> Instruction:
    """Applies a value, or what a function of `(state, turn)` gives."""
    return (apply, None, given) if callable(given) else (apply, given, None)


def effect_of(program: Iterable[Instruction], bounds: Mapping[str, tuple[Amount, Amount]] = {}) -> Effect:
    """One function that follows these instructions. With the `bounds` of its book, it is quicker."""
    snippets, was_adding = [], False
    for apply, given, work_out in program:
        is_adding = apply is changes.change_stats and work_out is None and _are_plain(given, bounds)
        if is_adding:
            snippets += [] if was_adding else [_BEFORE_ADDING]
            for stat, amount in given.items():
                low, high = bounds[stat]
                snippets.append(Snippet(_ADD, stat=stat, amount=amount, low=low, high=high))
        elif apply is None:
            snippets.append(Snippet("$effect(state, turn)", effect=work_out))
        elif work_out is None:
            snippets.append(Snippet("$apply(turn, $given)", apply=apply, given=given))
        else:
            source = "if (value := $work_out(state, turn)) is not None: $apply(turn, value)"
            snippets.append(Snippet(source, apply=apply, work_out=work_out))
        was_adding = is_adding
    effect: Effect = _EFFECT.filled(snippets)
    return effect


def _are_plain(amounts: Mapping[str, Amount], bounds: Mapping[str, object]) -> bool:
    """Whether some changes to stats are a few whole numbers."""
    return len(amounts) <= _MOST_ADDED and all(
        type(amount) is int and amount and stat in bounds for stat, amount in amounts.items()
    )


def _give(turn: AnyTurn, items: Collection[str] | Mapping[str, int]) -> None:
    for item, quantity in counts(items).items():
        if item not in turn.book.items:
            raise RulewrightError(unknown(tr("item"), item, turn.book.items))
        if not add_item(turn, item, quantity):
            line = Line("There is no room for {_1}.", (turn.book.item_name(item),))
            changes.notify(turn, "toast", line, "warn")


def _take(turn: AnyTurn, items: Collection[str] | Mapping[str, int]) -> None:
    for item, quantity in counts(items).items():
        remove_item(turn, item, min(quantity, turn.state.inventory.count(item)))


def _batch(turn: AnyTurn, batch: FlagBatch[Any]) -> None:
    changes.set_flags(turn, dict.fromkeys(changes.flags_matching(turn, batch.clear), False))
    changes.set_flags(turn, batch.set)


def _pass_time(turn: AnyTurn, passage: tuple[Any, Any, Callable[..., object] | None]) -> None:
    state, previous = turn.state, turn.state.day
    *amounts, on_time_advance = passage
    hours, days = (amount(state, turn) if callable(amount) else amount for amount in amounts)
    if hours or days:
        clock.advance_time(turn, hours or 0, days or 0)
        if on_time_advance is not None:
            on_time_advance(state.day, previous, state, turn)


def _nested(turn: AnyTurn, effects: Effects[Any, Any, Any, Any]) -> None:
    turn.run([effects])


def _draft(state: AnyState) -> Draft[Any, Any, Any, Any]:
    flags, owned = Flags(dict(state.flag_values)), Counter(state.inventory.totals)
    return Draft(dict(state.stats), flags, owned, state.location, state.day, state.hour, state.extra)


def _redraft(turn: AnyTurn, change: Callable[[Draft[Any, Any, Any, Any], AnyTurn], object]) -> None:
    # Differences are taken between two drafts, so that they add to what `turn` did meanwhile.
    before, after = _draft(turn.state), _draft(turn.state)
    change(after, turn)
    if after.extra is not before.extra:
        turn.state.extra = clone(after.extra)
    stats = {stat: value for stat, value in after.stats.items() if value != before.stats.get(stat)}
    changes.change_stats(turn, stats, absolute=True)
    _give(turn, after.inventory - before.inventory)
    _take(turn, before.inventory - after.inventory)
    touched = [flag for flag in (*before.flags, *after.flags) if before.flags[flag] != after.flags[flag]]
    changes.set_flags(turn, {flag: after.flags[flag] for flag in touched})
    if after.location != before.location:
        changes.teleport(turn, str(after.location))
    clock.advance_time(turn, after.hour - before.hour, after.day - before.day)
