"""Compiles conditions: into a plain test, or into requirements that give their reason."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from rulewright import Verdict, refusal
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.prose import prose
from rulewright.adventure.authoring.reading.source import each
from rulewright.adventure.definitions import Condition, always
from rulewright.adventure.engine.requirements import NOT_NOW, Range, Requires, check_of, tests_of
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import Conditions, ConditionSpec, RangeSpec
from rulewright.adventure.specs.steps import listed
from rulewright.adventure.state import AnyState
from rulewright.content import Place, fail_closed
from rulewright.expressions import Budget, BudgetError, Expression

AnyRequires = Requires[Any, Any, Any, Any]
Test = Callable[[AnyState, Budget | None], object]


def condition(compiler: Compiler, given: Conditions, place: Place) -> Condition:
    """Conditions as one test, which is false if any of them fails to run."""
    tests = [test for each in _specs(compiler, given, place) for test in _tests(compiler, *each)]
    return _all_of(tests)


def when(compiler: Compiler, given: Conditions, place: Place) -> Callable[[AnyState], bool] | None:
    """Conditions as a function of the state, or None if there are none."""
    if given is None or (test := condition(compiler, given, place)) is always:
        return None
    return lambda state: test(state, None)


def response_conditions(
    compiler: Compiler, given: Conditions, place: Place
) -> tuple[Condition, Callable[[AnyState], Verdict | None] | None]:
    """The `condition` of a response, and its `lock` if any of the conditions has a `reason`."""
    hiding: list[Test] = []
    locking: list[AnyRequires] = []
    for spec, at, that in _specs(compiler, given, place):
        if spec.reason:
            locking += _requirements(compiler, spec, at, that)
        else:
            hiding += _tests(compiler, spec, at, that)
    visible = _all_of(hiding)
    if not locking:
        return visible, None
    check = cache(lambda: check_of(tests_of(locking)))
    return (
        lambda state, budget: visible(state, budget) and bool(check()(state)),
        lambda state: check()(state) if visible(state, None) else None,
    )


def requirements(compiler: Compiler, given: Conditions, place: Place) -> list[AnyRequires]:
    """Conditions as requirements, which give their reason when they fail."""
    return [needs for each in _specs(compiler, given, place) for needs in _requirements(compiler, *each)]


def _all_of(tests: list[Test]) -> Condition:
    return (
        (lambda state, budget: all(fail_closed(test, state, budget) for test in tests)) if tests else always
    )


def _tests(compiler: Compiler, spec: ConditionSpec, place: Place, that: Place) -> Iterator[Test]:
    if (needs := _needs(compiler, spec, place, None)) is not None:
        yield lambda state, budget: needs.check(state)
    if spec.that is not None:
        yield _holds(compiler, compiler.expression(spec.that, bool, that))


def _requirements(
    compiler: Compiler, spec: ConditionSpec, place: Place, that: Place
) -> Iterator[AnyRequires]:
    reason = prose(compiler, spec.reason, place.at("reason"))
    if (needs := _needs(compiler, spec, place, reason)) is not None:
        yield needs
    if spec.that is not None:
        yield Requires(custom=_explained(compiler, compiler.expression(spec.that, bool, that)), reason=reason)


def _specs(compiler: Compiler, given: Conditions, place: Place) -> list[tuple[ConditionSpec, Place, Place]]:
    """Each condition, with its place and that of its expression."""
    specs = []
    for written, at in each(given, place):
        spec = ConditionSpec(that=written) if isinstance(written, str) else written
        if spec.type is not None and not compiler.source.native:
            spec = ConditionSpec(type=spec.type, params=spec.params, negate=spec.negate)
        elif spec.type is None and (spec.params is not None or spec.negate):
            compiler.report(at, tr("'type' is missing: 'params' and 'negate' belong to a named condition"))
        elif spec == ConditionSpec(reason=spec.reason):
            compiler.report(
                at, tr("there is nothing to test here; give 'that', 'stats', 'items', 'flags' or 'type'")
            )
        specs.append((spec, at, at if isinstance(written, str) else at.at("that")))
    return specs


def _needs(compiler: Compiler, spec: ConditionSpec, place: Place, reason: Any) -> AnyRequires | None:
    """All of a condition but its expression."""
    if not (
        spec.stats or spec.items or spec.no_items or spec.flags or spec.no_flags or spec.type is not None
    ):
        return None
    items = spec.items if isinstance(spec.items, dict) else dict(Counter(listed(spec.items)))
    for key, section, ids in (
        ("stats", "stats", spec.stats),
        ("items", "items", items),
        ("noItems", "items", listed(spec.no_items)),
    ):
        for id in ids:
            compiler.name(section, id, place.at(key))
    for flag in (*listed(spec.flags), *listed(spec.no_flags)):
        if "{" in flag:
            compiler.report(
                place, tr("to test a flag whose name is built, like {flag!r}, use an expression", flag=flag)
            )
        compiler.mention("read", flag, place)
    return Requires(
        stats={
            id: Range(need.min, need.max) if isinstance(need, RangeSpec) else need
            for id, need in spec.stats.items()
        },
        has_items=items,
        no_items=listed(spec.no_items),
        has_flags=listed(spec.flags),
        no_flags=listed(spec.no_flags),
        custom=None if spec.type is None else _named(compiler, spec.type, spec, place),
        reason=reason,
    )


def _named(compiler: Compiler, name: str, spec: ConditionSpec, place: Place) -> Callable[[AnyState], bool]:
    if name == "flag.isSet" and isinstance(flag := (spec.params or {}).get("flag"), str):
        compiler.mention("read", flag, place)
    test, negate = compiler.bound("condition", name, spec.params, place), bool(spec.negate)
    if test is None:
        stand_in = compiler.placeholder(f"the condition {name!r} cannot run")
        return lambda state: fail_closed(stand_in)
    return lambda state: fail_closed(lambda: bool(test(state)) != negate)


def _holds(compiler: Compiler, expression: Expression | None) -> Test:
    if expression is None:
        return lambda state, budget: False
    share, spends, row = compiler.share(expression), expression.spends, compiler.row
    return lambda state, budget: expression.run(
        state, None, row, None, budget or (share() if spends else None)
    )


def _explained(compiler: Compiler, expression: Expression | None) -> Callable[[AnyState], bool | Verdict]:
    if expression is None:
        return lambda state: NOT_NOW
    share, spends, row = compiler.share(expression), expression.spends, compiler.row

    def test(state: AnyState) -> bool | Verdict:
        if expression.run(state, None, row, None, share() if spends else None):
            return True
        try:
            unmet = next(iter(expression.explain(state, None, row, None, budget=share())), None)
        except BudgetError:
            return NOT_NOW
        if unmet is None or not unmet.values:
            return NOT_NOW
        if unmet.plain:
            value = next(iter(unmet.values.values()))
            return refusal(
                "requires", "{condition}, but it is {value}", condition=unmet.condition, value=value
            )
        facts = ", ".join(f"{piece} = {value}" for piece, value in unmet.values.items())
        return refusal("requires", "{condition}, but {facts}", condition=unmet.condition, facts=facts)

    return test
