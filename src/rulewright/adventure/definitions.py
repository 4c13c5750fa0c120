"""What an adventure is made of, ready to run. Python and packs both make these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from rulewright import Value
from rulewright.adventure.lines import Line, Said
from rulewright.adventure.state import Amount, AnyState, F, S, State, T, X

if TYPE_CHECKING:
    from rulewright.adventure.actions import Action
    from rulewright.adventure.turn import AnyTurn, Turn
    from rulewright.expressions import Budget

    Step = Callable[[State[S, T, F, X], Turn[S, T, F, X]], object]

Hook = Callable[[AnyState, "AnyTurn"], object]
Condition = Callable[[AnyState, "Budget | None"], bool]
"""It never raises: a condition that fails to run is false."""


def several(given: Any) -> Any:
    """One name, hook or requirement stands for a list of one."""
    return given if isinstance(given, Iterable) and not isinstance(given, str) else (given,)


def always(state: AnyState, budget: "Budget | None") -> bool:
    return True


class Stat(Value):
    start: Amount = 0
    min: Amount | None = None
    max: Amount | None = None
    label: str = ""
    hidden: bool = False


class Item(Value):
    """`use` runs when the item is used. `max_stack` None is no limit."""

    name: str = ""
    description: str = ""
    icon: str = ""
    category: str | None = None
    max_stack: int | None = None
    consumable: bool = False
    use: Hook | Sequence[Hook] = ()
    metadata: Mapping[str, Any] = {}


class Location(Value, Generic[S, T, F, X]):
    """`exits` are the places that one can go to. An Action in a mapping says what going there takes."""

    name: str = ""
    description: Said | Callable[[State[S, T, F, X]], Said] = ""
    exits: "Sequence[str] | Mapping[str, Action[S, T, F, X] | None]" = ()
    on_enter: "Step[S, T, F, X] | Sequence[Step[S, T, F, X]]" = ()


class Ending(Value, Generic[S, T, F, X]):
    """The game ends after a move that calls `end` with this id, or that leaves `when` true."""

    id: str
    title: str = ""
    text: Said | Callable[[State[S, T, F, X]], Said] = ""
    when: Callable[[State[S, T, F, X]], object] | None = None
    won: bool = False


class Clock(Value):
    """Night runs from the first hour of `night` up to, but not including, the second."""

    hours_per_day: Amount = 24
    night: tuple[Amount, Amount] = (18, 6)


class Beginning(Value):
    """Where, when and with what the story starts."""

    location: str | None = None
    day: int | None = None
    hour: Amount | None = None
    inventory: Mapping[str, int] = {}
    effects: Sequence[Hook] = ()


class Trigger(Value):
    event: str
    filter: Mapping[str, Any] | None = None
    amount_from: str | None = None


class Objective(Value):
    target: Amount
    description: str
    hidden: bool
    trigger: Trigger | None


class Quest(Value):
    title: str
    description: str
    category: str | None
    objectives: Mapping[str, Objective]
    after: Sequence[str]
    condition: Condition
    rewards: Sequence[Hook]
    chain: Sequence[str]


class Achievement(Value):
    title: str
    description: str
    icon: str
    hidden: bool
    trigger: Trigger | None
    count: Amount
    rewards: Sequence[Hook]


class Reaction(Value):
    """`condition` also takes the event's payload."""

    trigger: Trigger
    condition: Callable[[AnyState, Any, "Budget"], bool] | None
    once: bool
    effects: Sequence[Hook]


class Phrase(Value):
    """One text, whose `parts` are worked out when it is said."""

    line: Line
    parts: Callable[[AnyState, "AnyTurn | None"], tuple[str, ...]] | None = None

    def __call__(self, state: AnyState, turn: "AnyTurn | None" = None) -> Line:
        return self.line if self.parts is None else self.having(self.parts(state, turn))

    def having(self, parts: tuple[str, ...]) -> Line:
        return Line(self.line.text, parts, self.line.key)


class Response(Value):
    id: str
    text: Phrase
    condition: Condition
    effects: Sequence[Hook]
    next: str | None


class Node(Value):
    speaker: str
    text: Phrase
    responses: Sequence[Response]
    effects: Sequence[Hook]
    next: str | None
    ends: bool


class Dialogue(Value):
    """`edition` is the digest of the pack that defines it."""

    start: str
    nodes: Mapping[str, Node]
    edition: str = ""
