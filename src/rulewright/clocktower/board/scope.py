"""Evaluates conditions, in each way that players may register."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rulewright import Value
from rulewright.clocktower.characters.library import Variables
from rulewright.clocktower.state import NOBODY, Picked
from rulewright.expressions import Budget

if TYPE_CHECKING:
    pass

from rulewright.clocktower.board.compiling import compiled
from rulewright.clocktower.board.vocabulary import Look, Vocabulary

MOST_READINGS = 512
"""How many ways of registering are tried for one expression."""


class Doubt(Value, array_like=True):
    """A condition that is `plainly` true or false, but the opposite if the player in `look` misregisters."""

    plainly: bool
    look: Look


class Scope(Vocabulary):
    """Where one ability's expressions are evaluated."""

    def binding(self, values: dict[str, Picked], variables: Variables = ()) -> "Scope":
        """This scope with more values."""
        scope = Scope(
            self.board, self.holding, self.power, self.values | values, self.deed, claim=self._claim
        )
        scope.variables = self.variables + variables
        return scope

    def value(self, source: str) -> Any:
        """An expression's value when nobody misregisters by choice."""
        self._script, self._looks = (), []
        return compiled(self.variables, source)(self)

    def holds(self, condition: str) -> bool:
        return not condition or bool(self.value(condition))

    def seats(self, selector: str) -> list[int]:
        """The seats of the player or players that an expression gives, the storyteller's included."""
        if selector == "me":
            return [self.holding.seat]
        found = self.value(selector)
        seats = [each.seat for each in found] if isinstance(found, list | tuple) else [found.seat]
        return [seat for seat in dict.fromkeys(seats) if seat != NOBODY]

    def readings(self, source: str) -> Iterator[tuple[Any, Look | None]]:
        """Each value that an expression may have, the plain one first, and a misregistration behind it."""
        run = compiled(self.variables, source)
        scripts: list[tuple[bool, ...]] = [()]
        budget = Budget()
        for script in scripts:
            self._script, self._looks = script, []
            value, looks = run(self, budget=budget), self._looks
            if len(scripts) < MOST_READINGS:
                scripts += [
                    (*script, *[False] * (at - len(script)), True) for at in range(len(script), len(looks))
                ]
            yield value, looks[len(script) - 1] if script else None

    def may_hold(self, condition: str) -> bool:
        if self.holds(condition):
            return True
        return bool(self._looks) and any(value for value, _ in self.readings(condition))

    def test(self, condition: str) -> bool | Doubt:
        """Whether a condition holds, or the registration on which that depends."""
        plainly = self.holds(condition)
        readings = self.readings(condition) if condition and self._looks else ()
        return next((Doubt(plainly, look) for value, look in readings if look and value != plainly), plainly)
