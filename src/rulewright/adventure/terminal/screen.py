"""An adventure's screen in the terminal."""

from collections.abc import Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from rulewright import Event, Game, Input, Move, Outcome, Pick, Position, Question, Verdict
from rulewright.adventure import events
from rulewright.adventure.amounts import shown
from rulewright.adventure.engine.actions import AnyAction
from rulewright.adventure.engine.compiled.content import compiled_of
from rulewright.adventure.engine.dialogue import current_node
from rulewright.adventure.engine.mechanics.variables import Asking
from rulewright.adventure.lines import Line
from rulewright.adventure.locale import CATALOGS
from rulewright.adventure.moves import Act, Go, Operate, Proceed, Respond, Talk, Use
from rulewright.adventure.state import AnyState
from rulewright.adventure.terminal.emphasis import Span, styled
from rulewright.adventure.terminal.host_commands import HostCommands
from rulewright.adventure.terminal.panels import TONES, Panels, framed
from rulewright.adventure.terminal.wording import Wording
from rulewright.expressions import ExpressionError
from rulewright.frontend import Command, Screen
from rulewright.translation import Catalogs

_DAYS_TOLD = 7
"""Of many days that pass at once, only the last few are told."""


class AdventureScreen(Screen):
    """The words for an adventure's scene, moves and events. The pages use them too."""

    catalogs = CATALOGS

    def __init__(self, game: Game[Any], language: str = "en", translations: Catalogs | None = None) -> None:
        super().__init__(game, language, translations)
        self.words = Wording(game, self.say)
        self._notices: list[events.Notified] = []
        game.bus.on(events.Notified, lambda notice: self._notices.append(notice) if notice.outside else None)

    def scene(self, position: Position[Any], seat: int | None) -> RenderableType:
        panels = self._panels(position)
        notices, self._notices = [*map(self._notice, self._notices)], []
        return Group(*notices, *([panels.status()] if position.over else panels.scene()))

    def move(self, move: Move, position: Position[Any], seat: int | None) -> str:
        state: AnyState = position.shared_state
        if (action := _action(move, state)) and (label := self.words.prose(action.label, state, " ")):
            return label
        book, say, words = state.book, self.say, self.words
        match move:
            case Act():
                return move.action
            case Go():
                return say("Go to {place}", place=words.location(book, move.to))
            case Use():
                item = words.item(book, move.item)
                if move.item in state.equipped.values():
                    return say("Unequip {item}", item=item)
                worn = move.item in book.items and book.items[move.item].slot
                return say("Equip {item}", item=item) if worn else say("Use {item}", item=item)
            case Talk():
                return self._talk_label(state, move.dialogue)
            case Respond():
                node = current_node(state)
                texts = [each.text for each in node.responses if each.id == move.response] if node else []
                return words.prose(next(iter(texts), ""), state) or move.response
            case Proceed():
                return say("Leave the conversation") if move.way == "leave" else say("Continue")
            case Operate():
                return " ".join([move.operation.replace("_", " "), *map(self.value, move.arguments)])
        return super().move(move, position, seat)

    def detail(self, move: Move, seat: int) -> str:
        state: AnyState = self.game.shared_state
        action = _action(move, state)
        if isinstance(move, Use):
            return self.about_item(move.item)
        if not (action and action.costs):
            return ""
        try:
            costs = action.price(state).items()
        except ExpressionError:
            return ""  # The action is locked, and that is its reason.
        return self._changes({id: -cost for id, cost in costs})

    def about_item(self, id: str) -> str:
        """An item's description, and its bonus."""
        item = self.game.shared_state.book.items[id]
        description = self.words.text(item.description, f"items.{id}.description")
        return " ".join(filter(None, [description, self._changes(item.bonus)]))

    def _changes(self, amounts: Mapping[str, int | float]) -> str:
        book = self.game.shared_state.book
        return self.say(", ").join(
            f"{self.words.stat(book, id)} {_signed(each)}" for id, each in amounts.items() if each
        )

    def question(self, question: Question[Any], position: Position[Any]) -> str:
        line = question.line if isinstance(question, Asking) else None
        return super().question(question, position) if line is None else self.words.line(line)

    def suggestion(self, text: str) -> str:
        return self.words.line(Line("{_1}", (text,)))

    def option(self, input: Input[Any], value: Any) -> str:
        if not isinstance(value, str):
            return super().option(input, value)
        if not isinstance(input, Pick):
            return self.suggestion(value) if value == input.suggested else value
        book = self.game.shared_state.book
        return self.words.text(input.label(value) if input.label else book.item_name(value))

    def reason(self, verdict: Verdict) -> str:
        values = verdict.values or {}
        if not values or "_1" in values:
            return self.words.line(Line(verdict.template, tuple(map(str, values.values()))))
        worded = ("name", "limit", "value") if verdict.code == "stat" else ("name",)
        named = {key: self.words.text(str(values[key])) for key in worded if key in values}
        return self.say(verdict.template, **{**values, **named})

    def event(self, event: Event, position: Position[Any], seat: int | None) -> RenderableType | None:
        state: AnyState = position.shared_state
        book, say, words, live = state.book, self.say, self.words, position is self.game
        match event:
            case events.Logged(entry):
                return styled(words.spans(entry.line), TONES[entry.tone])
            case events.Notified():
                return self._notice(event)
            case events.Spoke(dialogue, node, speaker, line):
                talk = state.conversation
                if live and not position.over and talk and (talk.dialogue, talk.node) == (dialogue, node):
                    return None  # The scene shows it.
                return Text.assemble(
                    (say("{speaker}: ", speaker=words.speaker(book, speaker)) if speaker else "", "magenta"),
                    styled(words.spans(line)),
                )
            case events.LocationEntered(place) if not live:
                return Text(words.location(book, place), "bold")
            case events.StatChanged(stat, value, delta) if stat in book.stats and not book.stats[stat].hidden:
                if (known := book.stats[stat]).rank(value) != known.rank(value - delta):
                    rank = words.amount(book, stat, value)
                    return _indented(say("{stat}: {rank}", stat=words.stat(book, stat), rank=rank), "yellow")
                return _indented(f"{words.stat(book, stat)} {_signed(delta)}")
            case events.ItemAdded(item, count) | events.ItemRemoved(item, count):
                sign = "+" if isinstance(event, events.ItemAdded) else "-"
                return _indented(f"{sign} {words.item(book, item)}{f' ×{count}' if count > 1 else ''}")
            case events.ItemUsed(item) if item in book.items and not (
                book.items[item].use or book.items[item].slot
            ):
                return _indented(say("You use {item}.", item=words.item(book, item)))
            case events.EquipmentChanged(item, _, worn):
                name = words.item(book, item)
                return _indented(
                    say("Equipped: {item}", item=name) if worn else say("Unequipped: {item}", item=name)
                )
            case events.ImageShown(_, alt):
                return Text(say("[Picture: {alt}]", alt=words.text(alt)), "dim")
            case events.DayChanged(day) if book.settings.calendar is None and state.day - day < _DAYS_TOLD:
                return _indented(say("Day {day} begins.", day=day))
            case events.DayChanged(day) if day == state.day:
                return _indented(words.date(state, day))
            case events.QuestStarted(quest):
                return _indented(say("New quest: {quest}", quest=words.quest(book, quest)), "cyan")
            case events.ObjectiveCompleted(quest, objective):
                return _indented(f"✓ {words.objective(book, quest, objective)}", "cyan")
            case events.QuestCompleted(quest):
                return _indented(say("Quest completed: {quest}", quest=words.quest(book, quest)), "green")
            case events.AchievementUnlocked(id):
                return _indented(say("★ Achievement: {name}", name=words.achievement(book, id)), "yellow")
        describes_itself = type(event).__str__ is not object.__str__
        return super().event(event, position, seat) if describes_itself else None

    def fleeting(self, event: Event) -> bool:
        return isinstance(event, events.Notified | events.SoundPlayed)

    def outcome(self, outcome: Outcome) -> RenderableType:
        state: AnyState = self.game.shared_state
        ending = state.book.endings.get(outcome.reason)
        if ending is None:
            return super().outcome(outcome)
        title = self.words.ending(state.book, ending.id)
        spans = self.words.prose_spans(ending.text, state)
        spans = spans or [Span(self.say("You win." if ending.won else "The game is over."))]
        text = self._panels(self.game).pictured(ending.image, title, spans)
        return framed(text, title, self.say("The End"), "green" if ending.won else "red")

    def commands(self, seat: int) -> dict[str, Command]:
        game = self.game
        commands = {
            "items": Command("items", "Look at what you carry.", lambda _: self._panels(game).items()),
            "journal": Command(
                "journal",
                "Read your quests and achievements.",
                lambda _: self._panels(game).journal(game.outcome),
            ),
            "log": Command("log", "Read what has happened lately.", lambda _: self._panels(game).log()),
        }
        if len(game.snapshots):
            commands["restore"] = Command(
                "restore [NAME]", "Go back to a moment that the story marked.", self._restore
            )
        return (
            commands
            if game.shared_state.book.locations
            else commands | HostCommands(game, self.words, self.say).table()
        )

    def _restore(self, name: str) -> RenderableType:
        snapshots = self.game.snapshots
        if name:
            snapshots.restore(name)
        elif snapshots.back() is None:
            return Text(
                "\n".join(f"restore {each.name}  {each.description}".rstrip() for each in snapshots.named)
            )
        return Text(self.say("Restored."), "dim")

    def _panels(self, position: Position[Any]) -> Panels:
        return Panels(position.shared_state, self.words, self.say)

    def _notice(self, notice: events.Notified) -> RenderableType:
        spans, style = self.words.spans(notice.line), TONES[notice.tone] or "cyan"
        return (
            framed(styled(spans, "bold"), style=style)
            if notice.kind == "modal"
            else styled([Span("» "), *spans], f"italic {style}")
        )

    def _talk_label(self, state: AnyState, id: str) -> str:
        dialogue = state.book.dialogues.get(id)
        speaker = (dialogue.nodes[dialogue.start].speaker or dialogue.speaker) if dialogue else ""
        return self.say(
            "Talk: {name}", name=f"{self.words.speaker(state.book, speaker)} ({id})" if speaker else id
        )


def _action(move: Move, state: AnyState) -> AnyAction | None:
    if isinstance(move, Act):
        return state.book.actions.get(move.action)
    return compiled_of(state).exits_at[state.location].actions.get(move.to) if isinstance(move, Go) else None


def _signed(amount: int | float) -> str:
    return f"+{shown(amount)}" if amount > 0 else shown(amount)


def _indented(text: str, style: str = "dim") -> Text:
    return Text(f"  {text}", style)
