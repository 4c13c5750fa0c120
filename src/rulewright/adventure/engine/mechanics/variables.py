"""Variables, the questions that fill them, and text that varies."""

from collections.abc import Sequence
from typing import Any, Literal

from rulewright import Chance, Input, Question, RulewrightError, Text, unknown
from rulewright.adventure.amounts import is_number
from rulewright.adventure.definitions import Datum
from rulewright.adventure.engine.turn_core import AnyTurnCore
from rulewright.adventure.events import VariableChanged
from rulewright.adventure.lines import Line
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState, memory_of

LONGEST = 10_000
"""The most characters in a variable's text, and the most members in its list."""
USUAL_LENGTH = 40
"""How long a typed answer may be, unless its question says otherwise."""
_TYPED_KEPT = 50
Order = Literal["sequence", "cycle", "shuffle"]


class Asking(Question[Any]):
    """A question whose prompt can be translated, as its `line`."""

    line: Line | None = None


def kind_of(value: object) -> str:
    """What a variable with this value holds: "flag", "number", "text" or "list"."""
    if isinstance(value, bool | str):
        return "flag" if isinstance(value, bool) else "text"
    return "list" if isinstance(value, list | tuple) else "number"


def datum(value: Any, name: str, *, inside: bool = False) -> Datum:
    """A value as a variable holds it. Raises RulewrightError if a save could not."""
    if isinstance(value, str | list | tuple) and len(value) > LONGEST:
        raise RulewrightError(tr("{name!r} can be at most {most:,} long", name=name, most=LONGEST))
    if isinstance(value, list | tuple) and not inside:
        return tuple(datum(each, name, inside=True) for each in value)  # type: ignore[misc]
    if not (isinstance(value, bool | str) or is_number(value)):
        raise RulewrightError(
            tr(
                "{name!r} can hold text, a number, true, false or a list of those, not {value!r:.60}",
                name=name,
                value=value,
            )
        )
    return value  # type: ignore[no-any-return]


def set_var(turn: AnyTurnCore, name: str, value: object) -> None:
    if name not in turn.book.vars:
        raise RulewrightError(unknown(tr("variable"), name, turn.book.vars))
    old, new = turn.state.vars[name], datum(value, name)
    if kind_of(new) != (kind := kind_of(turn.book.vars[name])):
        raise RulewrightError(
            tr(
                "{name!r} is a {kind} variable, so it cannot hold {value!r:.60}",
                name=name,
                kind=kind,
                value=value,
            )
        )
    memory_of(turn.state).vars[name] = new
    if new != old:
        turn.ctx.emit(VariableChanged(name))


def ask(turn: AnyTurnCore, name: str, prompt: Line, input: Input[Any]) -> Any:
    """The player's answer. Typed text comes as one line, without stray spaces."""
    answer = turn.ctx.ask(0, Asking(name, input, str(prompt), line=prompt))
    if not isinstance(input, Text):
        return answer
    text, memory = " ".join(answer.split()), memory_of(turn.state)
    if not text and input.least:
        return ask(turn, name, prompt, input)
    if text != input.suggested:
        memory.typed = (*(each for each in memory.typed if each != text), text)[-_TYPED_KEPT:]
    return text


def vary(state: AnyState, turn: AnyTurnCore | None, key: str, order: Order, count: int) -> int:
    """Which of a text's `count` wordings to show. In a move it is the next; otherwise visits tell."""
    if turn is None:
        rounds, index = divmod(max(state.visited.get(state.location or "", 1) - 1, 0), count)
        if order == "shuffle":
            return Chance(rounds, key).sample(range(count), count)[index]
        return count - 1 if rounds and order == "sequence" else index
    shown: Sequence[int] = (memory := memory_of(state)).shown.get(key, ())
    if order == "shuffle":
        left = [each for each in range(count) if each not in shown]
        # A new round does not open with the wording that closed the last.
        choices = left or [each for each in range(count) if each != shown[-1]] or [0]
        index = turn.ctx.chance("text", key).choice(choices)
        memory.shown[key] = (*(shown if left else ()), index)
        return index
    following = shown[-1] + 1 if shown else 0
    index = following % count if order == "cycle" else min(following, count - 1)
    memory.shown[key] = (index,)
    return index
