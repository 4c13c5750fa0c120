"""`roll` and `pick`, and what to tell a writer who spells chance another way, or puts it in a condition."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rulewright.adventure.engine.turn import AnyTurn
from rulewright.adventure.locale import tr
from rulewright.expressions import Environment, EvaluationError

MOST_DICE = 1000
_STRINGS = re.compile(r'"[^"]*"' + r"|'[^']*'")
_NOTATION = re.compile(r"(?<![\w.])(\d*)[dD](\d+)\b")
_RANGE = re.compile(
    r"\b(?:random|rand|randint|randInt|RANDOM|rnd)\s*\((?:\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\))?"
)
_CHOICE = re.compile(r"\b(?:choice|choose|either|oneOf|sample)\s*\(")
_OWN = re.compile(r"\b(?:roll|pick)\s*\(")


def with_dice(environment: Environment) -> Environment:
    return environment.with_function(
        _roll, "roll", context=["turn"], params=[int, int], returns=int, cost=50
    ).with_function(_pick, "pick", context=["turn"], params=[Any, list[float]], returns=Any, cost=50)


def advice(source: str, *, in_move: bool) -> str:
    """How to mend an expression that tries to use chance, or nothing if it does not."""
    code, spelling = _STRINGS.sub("", source), ""
    if found := _NOTATION.search(code):
        spelling = tr("write roll({count}, {sides})", count=found[1] or 1, sides=found[2])
    elif found := _RANGE.search(code):
        low, high = (int(found[1]), int(found[2])) if found[1] else (1, 6)
        offset = f" {'+' if low > 1 else '-'} {abs(low - 1)}" if low != 1 else ""
        spelling = tr("write roll({count}, {sides})", count=1, sides=max(high - low + 1, 1)) + offset
    elif _CHOICE.search(code):
        spelling = tr('write pick(["one", "another"])')
    if in_move or not (spelling or _OWN.search(code)):
        return spelling
    rule = tr(
        "chance can only be used in effects; keep its result in a variable or a stat, and read that here"
    )
    return f"{rule} ({spelling})" if spelling else rule


def _roll(turn: AnyTurn, count: int, sides: int) -> int:
    if not 0 <= count <= MOST_DICE or sides < 1:
        raise EvaluationError(
            tr("roll() takes up to {most:,} dice, each with at least one side", most=MOST_DICE)
        )
    turn.budget.left -= count
    dice = turn.ctx.chance("roll")
    return dice.randint(1, sides) if count == 1 else sum(dice.choices(range(1, sides + 1), count))


def _pick(turn: AnyTurn, options: object, weights: Sequence[float] | None = None) -> object:
    """A member of a list, or the id of one of a table's rows."""
    if not isinstance(options, list | tuple | Mapping) or not options:
        raise EvaluationError(tr("pick() takes a list or a table that is not empty"))
    try:
        return turn.ctx.chance("pick").choice(list(options), weights)
    except ValueError as error:
        raise EvaluationError(f"pick(): {error}") from None
