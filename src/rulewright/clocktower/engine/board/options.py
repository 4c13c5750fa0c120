"""The options of Clocktower's inputs: their labels, and those that are shown though the rules refuse them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright import Input, Number, Pick, Text, Verdict, refusal
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.board.names import Names

_NUMBERS_SHOWN = 4
Locked = Callable[[], list[tuple[Any, Verdict]]]


class Label:
    """Names an input's values, and tells a screen of which `kind` of field they are.

    `special` has the texts of the values that are not of that kind, such as None for "Anyone".
    """

    def __init__(self, kind: str, board: Board, special: Mapping[Any, str] | None = None) -> None:
        self.kind, self._state, self._special = kind, board.state, special

    def __call__(self, value: Any) -> str:
        return self.text(self._english, value)

    @cached_property
    def _english(self) -> Names:
        return Names(self._state)

    def text(self, names: Names, value: Any) -> str:
        """A value in the language of `names`."""
        if self._special and value in self._special:
            return names.say(self._special[value])
        return names.value(self.kind, value)


def kind_of(input: Input[Any]) -> str:
    """The kind of field that an input is for."""
    if isinstance(input, Text | Number):
        return "text" if isinstance(input, Text) else "number"
    label = getattr(input, "label", None)
    return label.kind if isinstance(label, Label) else "yesno"


def every_value(kind: str, board: Board) -> Sequence[Any]:
    """All that a storyteller might give a field of this kind, as far as that can be listed."""
    if kind.startswith("player"):
        return board.state.circle
    if kind.startswith("character"):
        return board.index.dealable
    return {"yesno": (True, False), "number": range(_NUMBERS_SHOWN + 1)}.get(kind, ())


def locked_values(
    kind: str,
    board: Board,
    allowed: Collection[Any],
    why: Callable[[Any], Verdict] | None = None,
    among: Sequence[Any] = (),
) -> Locked:
    """An input's `locked`: each value of its kind, or `among` some, that is not `allowed`, with `why` not."""

    def locked() -> list[tuple[Any, Verdict]]:
        label = Label(kind, board)
        others = [each for each in among or every_value(kind, board) if each not in allowed]
        if why is not None:
            return [(each, why(each)) for each in others]
        return [(each, refusal("candidate", "{name} cannot be chosen.", name=label(each))) for each in others]

    return locked


def pick(
    board: Board,
    kind: str,
    prompt: str,
    options: Sequence[Any] | None = None,
    *,
    special: Mapping[Any, str] | None = None,
    suggested: Any = None,
) -> Pick[Any]:
    """An input for one of `options`, by default any value of the kind, or for one of the `special` values."""
    allowed = [*(special or ()), *(every_value(kind, board) if options is None else options)]
    label, locked = Label(kind, board, special), locked_values(kind, board, allowed)
    return Pick(allowed, label, prompt=prompt, suggested=suggested, locked=locked)
