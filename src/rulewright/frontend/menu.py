"""A seat's choices and forms as numbered lines."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.text import Text

from rulewright import Answer, Choice, Form, Number, Pick, Picks, Position
from rulewright.frontend.parsing import parse_choice
from rulewright.frontend.screen import Screen


class Menu:
    """What one seat is offered at one moment. Open choices come first, with numbers."""

    def __init__(self, screen: Screen, position: Position[Any], seat: int) -> None:
        self._screen, self._seat = screen, seat
        self.choices = sorted(position.choices(seat), key=lambda choice: not choice.verdict)
        self.open = sum(bool(choice.verdict) for choice in self.choices)
        self.labels = [
            screen.kind(choice.form.kind) if choice.form else screen.move(choice.move, position, seat)  # type: ignore[arg-type]
            for choice in self.choices
        ]

    def pick(self, line: str) -> Choice:
        """The choice that a line means, which may be locked. Raises BadChoice."""
        return self.choices[parse_choice(line, self.labels, self._screen.say, numbered=self.open)]

    def lines(self) -> RenderableType:
        rows = []
        for number, (choice, label) in enumerate(zip(self.choices, self.labels, strict=True), 1):
            if not choice.verdict:
                if self._screen.mentions(choice):
                    rows.append(("-", Text(f"{label}  ({self._screen.reason(choice.verdict)})", style="dim")))
            elif choice.move is None:
                rows.append((f"{number}.", Text(f"{label}...")))
            else:
                detail = self._screen.detail(choice.move, self._seat)
                rows.append((f"{number}.", Text.assemble(label, (f"  {detail}" if detail else "", "dim"))))
        return _Rows(rows)


def form_lines(screen: Screen, form: Form) -> list[RenderableType]:
    """What a form asks for next, and how to give it."""
    input, say = form.input, screen.say
    assert input is not None
    lines: list[RenderableType] = []
    if input.prompt or form.kind is not Answer:
        prompt = (
            say(input.prompt)
            if input.prompt
            else f"{screen.kind(form.kind)}: {say(form.name.replace('_', ' '))}"
        )
        lines.append(Text(prompt, style="bold"))
    hints = []
    if isinstance(input, Pick | Picks):
        lines.append(numbered(screen.option(input, option) for option in input.options))
    if isinstance(input, Picks):
        sizes = input.sizes or range(input.least, input.least + 1)
        if len(sizes) == 1:
            hints.append(say("Pick exactly {count}.", count=sizes[0]))
        else:
            hints.append(say("Pick from {least} to {most}.", least=sizes[0], most=sizes[-1]))
        hints.append(
            say("Separate them with spaces.") if sizes[0] else say("Separate them with spaces, or type none.")
        )
    if isinstance(input, Number):
        hints.append(say("Give a whole number from {least} to {most}.", least=input.least, most=input.most))
    if input.suggested is not None:
        values = input.suggested if isinstance(input, Picks) else [input.suggested]
        suggested = say(", ").join(screen.option(input, value) for value in values) or say("none")
        hints.append(say("Enter alone takes: {value}.", value=suggested))
    elif form.optional:
        hints.append(say("Enter alone leaves it out."))
    return [*lines, Text(" ".join(hints), style="dim")] if hints else lines


def numbered(labels: Iterable[str]) -> RenderableType:
    return _Rows([(f"{number}.", Text(label)) for number, label in enumerate(labels, 1)])


class _Rows:
    """Labels that wrap beside their numbers. A Table takes five times as long."""

    def __init__(self, rows: list[tuple[str, Text]]) -> None:
        self._rows = rows

    def __rich_console__(self, on: Console, options: ConsoleOptions) -> Iterator[Segment]:
        margin = max([4, *(len(mark) for mark, _ in self._rows)])
        width = max(options.max_width - margin - 1, 1)
        for mark, label in self._rows:
            fits = label.cell_len <= width and label.plain.isprintable()
            for index, line in enumerate([label] if fits else label.wrap(on, width, overflow="fold")):
                head = (f"{'' if index else mark:>{margin}} ", "dim" if mark == "-" else "bold cyan")
                yield from Text.assemble(head, line).render(on, end="\n")
