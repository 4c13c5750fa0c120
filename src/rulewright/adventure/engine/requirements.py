"""Requirements and costs: what an action needs, and the reason that is given when it is lacking."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic

from rulewright import ALLOWED, RulewrightError, Value, Verdict, refusal, unknown
from rulewright.adventure.amounts import Amount, shown
from rulewright.adventure.book import Book
from rulewright.adventure.definitions import several
from rulewright.adventure.engine.inventory import counts
from rulewright.adventure.engine.snippets import FunctionTemplate, Snippet
from rulewright.adventure.engine.turn_core import exact
from rulewright.adventure.lines import Line, Said, lines_of
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState, F, S, State, T, X
from rulewright.expressions import ExpressionError
from rulewright.translation import translatable

NOT_NOW = refusal("requires", "You cannot do that now.")
Check = Callable[[AnyState], Verdict]
"""Gives ALLOWED, or a refusal."""


class Range(Value):
    """The least and the most that a stat may be."""

    min: Amount | None = None
    max: Amount | None = None


class Requires(Value, Generic[S, T, F, X], kw_only=True, dict=True):
    """What an action needs, all of which must hold. A bare number in `stats` is the least allowed.

    `custom(state)` returns whether it holds, or a `refusal` of its own. `reason` replaces any other.
    """

    stats: Mapping[S, Amount | Range] = {}
    has_items: Collection[T] | Mapping[T, int] = ()
    no_items: Collection[T] = ()
    has_flags: Collection[F] = ()
    no_flags: Collection[F] = ()
    custom: Callable[[State[S, T, F, X]], object] | None = None
    reason: Said | Callable[[State[S, T, F, X]], Said] = None

    def check(self, state: State[S, T, F, X]) -> Verdict:
        """True if the requirements hold, and otherwise false with the `reason`."""
        return self._check(state)

    @cached_property
    def _check(self) -> Check:
        check: Check = _STRICT.filled(tests_of([self]))
        return check


def tests_of(requires: Iterable[Requires[Any, Any, Any, Any]]) -> list[Snippet]:
    """One test for each thing that is asked for. A test returns its refusal, if it has one."""
    tests: list[Snippet] = []
    for needs in requires:
        own = [*_tests(needs)]
        tests += own if needs.reason is None or not own else [_because(_STRICT.filled(own), needs.reason)]
    return tests


def passing(check: Check) -> Snippet:
    """The test that a function allows it."""
    return Snippet("if (verdict := $check(state)) is not ALLOWED: return verdict", check=check)


def check_of(tests: Sequence[Snippet]) -> Check:
    """The function that gives the first refusal of `tests`. An expression that fails is a refusal too."""
    check: Check = _FORGIVING.filled(tests)
    return check


def can_afford(state: State[S, T, F, X], costs: Mapping[S, Amount]) -> Verdict:
    """Whether paying leaves every stat at or above its minimum, or 0 if it has none."""
    for stat, cost, least in _prices(costs, state.book):
        floor = least(state) if callable(least) else least
        if (left := state.stats[stat] - cost) < floor and exact(None, left, cost) < floor:
            return _about_stat(
                "cost", translatable("Costs {limit} {name}; you have {value}."), state, stat, cost
            )
    return ALLOWED


def cost_tests(costs: Mapping[S, Amount], book: Book) -> list[Snippet]:
    """The tests that fixed costs can be paid. Only where one may not be do they ask `can_afford`."""
    ask = "(verdict := $can_afford(state, {$stat: $cost})) is not ALLOWED: return verdict"
    return [
        Snippet(f"if {ask}", can_afford=can_afford, stat=stat, cost=cost)
        if callable(least)
        else Snippet(
            f"if state.stats[$stat] - $cost < $least and {ask}",
            can_afford=can_afford,
            stat=stat,
            cost=cost,
            least=least,
        )
        for stat, cost, least in _prices(costs, book)
    ]


def _prices(costs: Mapping[S, Amount], book: Book) -> list[tuple[S, Amount, Any]]:
    """Each stat that is paid, with its cost and its least value, which may be a function of the state."""
    for stat in costs:
        if stat not in book.stats:
            raise RulewrightError(unknown(tr("stat"), stat, book.stats))
    return [(stat, cost, book.stats[stat].min or 0) for stat, cost in costs.items() if cost > 0]


def _tests(needs: Requires[Any, Any, Any, Any]) -> Iterator[Snippet]:
    for stat, need in needs.stats.items():
        least, most = (need.min, need.max) if isinstance(need, Range) else (need, None)
        if least is not None:
            source = "if state.stats[$stat] < $least: return too_low(state, $stat, $least)"
            yield Snippet(source, stat=stat, least=least)
        if most is not None:
            source = "if state.stats[$stat] > $most: return too_high(state, $stat, $most)"
            yield Snippet(source, stat=stat, most=most)
    for item, count in counts(needs.has_items).items():
        source = "if state.inventory.totals.get($item, 0) < $count: return too_few(state, $item, $count)"
        yield Snippet(source, item=item, count=count)
    for item in several(needs.no_items):
        yield Snippet("if $item in state.inventory: return unwanted(state, $item)", item=item)
    for flag in several(needs.has_flags):
        source = "if not state.flag_values.get($flag): return $refused"
        yield Snippet(source, flag=flag, refused=refusal("flag", "Not yet.", flag=flag))
    for flag in several(needs.no_flags):
        source = "if state.flag_values.get($flag): return $refused"
        yield Snippet(source, flag=flag, refused=refusal("flag", "Not any more.", flag=flag))
    if needs.custom is not None:
        source = "if (result := $holds(state)) is not True and not (verdict := read(result)): return verdict"
        yield Snippet(source, holds=needs.custom)


def _because(check: Check, reason: Said | Callable[[AnyState], Said]) -> Snippet:
    source = "if (verdict := $check(state)) is not ALLOWED: return reworded(state, verdict, $reason)"
    return Snippet(source, check=check, reason=reason)


def _too_low(state: AnyState, stat: str, least: Amount) -> Verdict:
    return _about_stat("stat", translatable("Needs {name} {limit}; you have {value}."), state, stat, least)


def _too_high(state: AnyState, stat: str, most: Amount) -> Verdict:
    reason = translatable("Needs {name} {limit} or less; you have {value}.")
    return _about_stat("stat", reason, state, stat, most)


def _too_few(state: AnyState, item: str, count: int) -> Verdict:
    reason = "Needs {name}." if count == 1 else "Needs {name} ×{count}."
    return refusal("item", reason, name=state.book.item_name(item), count=count)


def _unwanted(state: AnyState, item: str) -> Verdict:
    return refusal("item", "Not while you have {name}.", name=state.book.item_name(item))


def _read(result: object) -> Verdict:
    """What a `custom` requirement means by its result."""
    if result and isinstance(result, str | dict):
        raise RulewrightError(f"`custom` gave {result!r:.60}; give True, False or refusal(code, reason)")
    return ALLOWED if result else result if isinstance(result, Verdict) else NOT_NOW


def _reworded(state: AnyState, verdict: Verdict, reason: Said | Callable[[AnyState], Said]) -> Verdict:
    return next((_refusal(verdict.code, line) for line in lines_of(reason, state)), verdict)


def _failed(error: ExpressionError) -> Verdict:
    # Raising would leave the player with no menu at all.
    return refusal("requires", "This cannot be worked out: {error}", error=str(error))


def _about_stat(code: str, reason: str, state: AnyState, stat: str, limit: Amount) -> Verdict:
    known = state.book.stats[stat]
    worded = (
        known.rank
        if known.names and code == "stat" and known.rank(limit) != known.rank(state.stats[stat])
        else shown
    )
    return refusal(
        code, reason, name=state.book.stat_name(stat), limit=worded(limit), value=worded(state.stats[stat])
    )


def _refusal(code: str, line: Line) -> Verdict:
    return refusal(code, line.text, **{f"_{number}": part for number, part in enumerate(line.parts, 1)})


_NAMES = {
    "ALLOWED": ALLOWED,
    "too_low": _too_low,
    "too_high": _too_high,
    "too_few": _too_few,
    "unwanted": _unwanted,
    "read": _read,
    "reworded": _reworded,
}
_STRICT = FunctionTemplate("state", "...\nreturn ALLOWED", **_NAMES)
_FORGIVING = FunctionTemplate(
    "state",
    "try:\n ...\nexcept ExpressionError as error: return failed(error)\nreturn ALLOWED",
    ExpressionError=ExpressionError,
    failed=_failed,
    **_NAMES,
)
