"""The limit on work, counted in steps so that it is the same on every machine."""

from rulewright.expressions.errors import BudgetError
from rulewright.translation import tr

EXPRESSION_STEPS = 1_000_000
MOVE_STEPS = 5_000_000


class Budget:
    """The steps left to all the expressions of one move. Pass it to each as `budget`."""

    __slots__ = ("left",)

    def __init__(self, steps: int = MOVE_STEPS) -> None:
        self.left = steps

    def __repr__(self) -> str:
        return f"Budget({self.left})"


def overspent(allowed: int) -> BudgetError:
    """The error of an expression that needed more than the `allowed` steps."""
    if allowed < EXPRESSION_STEPS:
        return BudgetError(tr("the expressions of this move do too much work"))
    return BudgetError(tr("the expression takes more than {most:,} steps", most=EXPRESSION_STEPS))
