"""The parts of an adventure's screen."""

import json
from collections.abc import Sequence

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from rulewright import Outcome
from rulewright.adventure.amounts import shown
from rulewright.adventure.definitions import Objective
from rulewright.adventure.events import BUILT_IN
from rulewright.adventure.lines import Line
from rulewright.adventure.state import AnyState, line_of, speaker_of
from rulewright.adventure.terminal import visible
from rulewright.adventure.terminal.emphasis import Span, styled
from rulewright.adventure.terminal.wording import Wording
from rulewright.frontend import Picture, Words

TONES = {"info": "", "success": "green", "warn": "yellow", "error": "red"}
_WIDEST = 88
_BAR = 10
_GAP = "   "
_QUESTS_SHOWN = 8
_LOG_SHOWN = 20


def framed(body: RenderableType, title: str = "", subtitle: str = "", style: str = "") -> Panel:
    return Panel(
        body,
        box.ROUNDED,
        title=Text(title, style="bold") if title else None,
        subtitle=Text(subtitle) if subtitle else None,
        title_align="left",
        subtitle_align="right",
        border_style=style or "blue",
        width=_WIDEST,
    )


class _SideBySide:
    """Texts on as few lines as the window allows, with none cut by the end of a line."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self._texts = texts

    def __rich_measure__(self, on: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(on, options, self._in_lines(options.max_width))

    def __rich_console__(self, on: Console, options: ConsoleOptions) -> RenderResult:
        yield self._in_lines(options.max_width)

    def _in_lines(self, width: int) -> Text:
        lines = [self._texts[0]]
        for text in self._texts[1:]:
            if lines[-1].cell_len + len(_GAP) + text.cell_len > width:
                lines.append(text)
            else:
                lines[-1] = Text(_GAP).join([lines[-1], text])
        return Text("\n").join(lines)


class Panels:
    """Draws the scene, status, items, journal and log of one state."""

    def __init__(self, state: AnyState, words: Wording, say: Words) -> None:
        self.state, self.book, self.words, self.say = state, state.book, words, say

    def scene(self) -> list[RenderableType]:
        state, words = self.state, self.words
        if (talk := state.conversation) is not None:
            name, portrait = words.speaker(self.book, speaker_of(state, talk)), visible.portrait(state, talk)
            text = self.pictured(
                portrait if portrait and portrait.alt else None, name, words.spans(line_of(state, talk))
            )
            return [framed(text, name, style="magenta")]
        if (around := visible.surroundings(state)) is None:
            return [self.status()]
        name = words.prose(around.name, state, " ")
        text = self.pictured(around.image, name, words.prose_spans(around.description, state))
        return [framed(text, name, self.time()), self.status()]

    def pictured(self, picture: Picture | None, subject: str, spans: Sequence[Span]) -> Text:
        """Some text, beneath the words that stand for its picture."""
        if picture is None:
            return styled(spans)
        alt = Text(self.say("[Picture: {alt}]", alt=self.words.alt(picture, subject)), "dim")
        return Text("\n").join([alt, styled(spans)]) if any(span.text for span in spans) else alt

    def status(self) -> Table:
        state, say = self.state, self.say
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="dim", no_wrap=True)
        rows.add_column(overflow="fold", max_width=_WIDEST - 12)
        if state.location is None and visible.tells_time(state):
            rows.add_row(Text(say("Time")), Text(self.time()))
        if stats := [self._stat(id) for id, _ in visible.stats(state)]:
            rows.add_row(Text(say("Stats")), _SideBySide(stats))
        if state.entries:
            room = (
                ""
                if state.free_slots is None
                else f"  ({say('room for {count} more', count=state.free_slots)})"
            )
            rows.add_row(Text(say("Carrying")), Text(say(", ").join(map(self._held, state.entries)) + room))
        quests = [id for id in state.active_quests if id in self.book.quests]
        for number, id in enumerate(quests[:_QUESTS_SHOWN]):
            rows.add_row(Text("" if number else say("Quests")), self._quest(id))
        if len(quests) > _QUESTS_SHOWN:
            rows.add_row(
                "", Text(say("and {count} more: type journal", count=len(quests) - _QUESTS_SHOWN), "dim")
            )
        return rows

    def items(self) -> RenderableType:
        lines = [
            self._described(self._held(id), self.book.items[id].description, f"items.{id}")
            for id in self.state.entries
        ]
        return Group(*lines) if lines else Text(self.say("You carry nothing."))

    def journal(self, outcome: Outcome | None) -> RenderableType:
        state, book, words, lines = self.state, self.book, self.words, []
        for id in (id for id in state.active_quests if id in book.quests):
            lines.append(self._quest(id, words.text(book.quests[id].description, f"quests.{id}.description")))
        lines += [
            Text(f"✓ {words.quest(book, id)}", "green") for id in state.completed_quests if id in book.quests
        ]
        for id, achievement, progress in visible.achievements(state):
            count = "" if progress.unlocked else visible.count(progress.current, achievement.count)
            name = f"{'★' if progress.unlocked else '☆'} {words.achievement(book, id)}{count and ' '}{count}"
            lines.append(self._described(name, achievement.description, f"achievements.{id}"))
        if found := visible.endings(state, outcome):
            names = self.say(", ").join(words.ending(book, id) or id for id in found)
            heading = self.say("Endings found: {count} of {total}", count=len(found), total=len(book.endings))
            lines.append(Text.assemble((heading, "bold"), f"  {names}"))
        return Group(*lines) if lines else Text(self.say("Your journal is empty."))

    def log(self) -> RenderableType:
        lines = [
            styled(self.words.spans(entry.line), TONES[entry.tone]) for entry in self.state.log[-_LOG_SHOWN:]
        ]
        return Group(*lines) if lines else Text(self.say("Nothing has happened yet."))

    def time(self) -> str:
        hours, minutes = divmod(int(round(self.state.hour * 60, 3)), 60)
        clock, calendar = f"{hours:02}:{minutes:02}", self.book.settings.calendar
        if calendar is None:
            time = self.say("Day {day}, {time}", day=self.state.day, time=clock)
        elif calendar.format is None:
            time = f"{self.words.date(self.state, self.state.day)} · {clock}"
        else:
            return self.words.date(self.state, self.state.day)
        return f"{time} · {self.say('night')}" if self.state.night else time

    def _stat(self, id: str) -> Text:
        value = self.words.amount(self.book, id, self.state.stats[id])
        text = Text.assemble(f"{self.words.stat(self.book, id)} ", (value, "bold"))
        if gauge := visible.gauge(self.state, id):
            filled = max(0, round(_BAR * gauge[1]))
            text.append(f"/{shown(gauge[0])} ", "dim").append("━" * filled, "cyan").append(
                "┄" * (_BAR - filled), "dim"
            )
        return text

    def _held(self, id: str) -> str:
        count = self.state.inventory.count(id)
        name = self.words.item(self.book, id) + (f" ×{count}" if count > 1 else "")
        return self.say("{item} (equipped)", item=name) if id in self.state.equipped.values() else name

    def _described(self, name: str, description: str, key: str) -> Text:
        spans = self.words.spans(Line(description, (), f"{key}.description"))
        return Text.assemble((name, "bold"), "  " * bool(description), styled(spans))

    def _quest(self, id: str, description: str = "") -> Text:
        text = Text.assemble((self.words.quest(self.book, id), "bold"), f"  {description}".rstrip())
        for key, objective, progress in visible.objectives(self.state, id):
            name, count = (
                self.words.objective(self.book, id, key),
                visible.count(progress.current, objective.target),
            )
            line = f"\n{'✓' if progress.completed else '·'} {name}{count and ' '}{count}"
            text.append(line, "dim" if progress.completed else "")
            if visible.awaits_host(self.state, progress):
                command = self.host_command(id, key, objective)
                text.append(f"  ({command})" if command else "", "dim")
        return text

    @staticmethod
    def host_command(quest: str, id: str, objective: Objective) -> str:
        """The command that does a host program's part in an objective."""
        trigger = objective.trigger
        if trigger is None:
            return f"progress {quest} {id}"
        wanted = dict(trigger.filter or {})
        if trigger.event == "item:added":
            return f"give {wanted.get('itemId', 'ITEM')}"
        if trigger.event in BUILT_IN:
            return ""
        wanted |= {trigger.amount_from: objective.target} if trigger.amount_from else {}
        fields = [f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in wanted.items()]
        return " ".join(["emit", trigger.event, *fields])
