"""A policy that was trained in an environment, as a bot."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from rulewright import Choice, Move, Position, Rules, RulewrightError

Policy = Callable[[dict[str, Any]], Any]
"""Gives an action for an observation."""


class _Environment(Protocol):
    @property
    def rules(self) -> Rules[Any]: ...

    def move_by(self, policy: Policy, position: Position[Any], seat: int) -> Move: ...


class PolicyBot:
    """A bot that gives `policy` the observations of an environment, and takes the actions that it returns.

    That is an Environment or a SoloEnvironment, wrapped or not. It only lends its encoding.
    """

    def __init__(self, environment: Any, policy: Policy) -> None:
        unwrapped = environment.unwrapped
        self.environment: _Environment = getattr(unwrapped, "table", unwrapped)
        self.policy = policy

    def choose(self, view: Any, choices: Sequence[Choice]) -> Move:
        raise RulewrightError("a policy bot must be given a seat first: use seat_bot(game, seat, bot)")

    def move_in(self, position: Position[Any], seat: int) -> Move:
        """The move that its actions add up to. The policy is shown only what the seat may know."""
        return self.environment.move_by(self.policy, position, seat)
