"""A game's own texts and names in the player's language."""

from rulewright import Game, explain
from rulewright.adventure.amounts import shown
from rulewright.adventure.book import Book
from rulewright.adventure.definitions import Phrase
from rulewright.adventure.engine.compiled.content import compiled_of
from rulewright.adventure.lines import Line, Said, fill, lines_of
from rulewright.adventure.state import AnyState
from rulewright.adventure.terminal.emphasis import Span, plain, spans_of
from rulewright.frontend import Picture, Words

_LINES_KEPT = 2000


class Wording:
    """Translates a game's texts: from its newest packs, or else with `say`."""

    def __init__(self, game: Game[AnyState], say: Words) -> None:
        self._game, self._say = game, say
        self._compiled: object = None
        self._texts: dict[tuple[str, str], str] = {}
        self._spans: dict[Line, list[Span]] = {}
        """These two hold what has been worded under the `_compiled` packs, and has no parts."""

    def spans(self, line: Line) -> list[Span]:
        """A line in the player's language, with its emphasis. What the player has typed stays as it is."""
        if line.parts or line.more:
            return self._worded(line)
        self._renew()
        if (found := self._spans.get(line)) is None:
            found = self._spans[line] = self._worded(line)
        return [*found]

    def _renew(self) -> None:
        compiled = self._game.shared_state.content.compiled
        if compiled is not self._compiled or len(self._spans) > _LINES_KEPT:
            self._compiled, self._texts, self._spans = compiled, {}, {}

    def _worded(self, line: Line) -> list[Span]:
        state = self._game.shared_state
        packs, typed = compiled_of(state).packs, state.remembered.typed
        translate = packs.translate_to(self._say.language)

        def worded(part: str) -> str:
            if part in typed:
                return part
            members = [translate(Line(each)) for each in part.split(", ")] if ", " in part else []
            return translate(Line(part)) or (
                self._say(", ").join(filter(None, members)) if members and all(members) else part
            )

        pattern, parts = translate(line) or self._say(line.text), [*map(worded, line.parts)]
        spans = spans_of(pattern, parts) if packs.emphasis else [Span(fill(pattern, parts))]
        return spans + [span for more in line.more for span in (Span("\n\n"), *self.spans(more))]

    def line(self, line: Line) -> str:
        return plain(self.spans(line))

    def text(self, text: str, key: str = "") -> str:
        if self._game.shared_state.content.compiled is not self._compiled:
            self._renew()
        if (found := self._texts.get((text, key))) is None:
            found = self._texts[text, key] = self.line(Line(text, (), key))
        return found

    def prose_spans(self, said: Said | object, state: AnyState, between: str = "\n\n") -> list[Span]:
        """Text that is worked out from the state. If that fails, it says so and the game goes on."""
        try:
            lines = lines_of(said, state)  # type: ignore[arg-type]
            if len(lines) == 1:
                return self.spans(lines[0])
            return [span for line in lines for span in (Span(between), *self.spans(line))][1:]
        except Exception as error:
            return [Span(f"[{explain(error)}]")]

    def prose(self, said: Said | object, state: AnyState, between: str = "\n\n") -> str:
        line = said.line if type(said) is Phrase and said.parts is None else said
        if type(line) is Line and line.text and not (line.parts or line.more):
            return self.text(line.text, line.key)
        return plain(self.prose_spans(said, state, between))

    def alt(self, picture: Picture, subject: str) -> str:
        """A picture's own text, or else the name of what it shows."""
        return self.text(picture.alt) if picture.alt else subject

    def speaker(self, book: Book, speaker: str) -> str:
        return self.text(book.speaker_name(speaker))

    def amount(self, book: Book, stat: str, value: int | float) -> str:
        """A stat's value, or the name of its rank."""
        known = book.stats[stat]
        return self.text(known.rank(value)) if known.names else shown(value)

    def date(self, state: AnyState, day: int) -> str:
        """A day as the story's calendar has it. Its own format can give only the present one."""
        calendar, say = state.book.settings.calendar, self._say
        if calendar is None:
            return say("Day {day}", day=day)
        if calendar.format is not None and day == state.day:
            return self.prose(calendar.format, state, " ")
        date = calendar.date(day)
        if date.season:
            text = say(
                "{season} {day}, year {year}",
                season=self.text(date.season),
                day=date.day_of_season,
                year=date.year,
            )
        else:
            text = say("Day {day}", day=day)
        return say("{weekday}, {date}", weekday=self.text(date.weekday), date=text) if date.weekday else text

    def stat(self, book: Book, id: str) -> str:
        return self.text(book.stat_name(id), f"stats.{id}.label")

    def item(self, book: Book, id: str) -> str:
        icon = book.items[id].icon if id in book.items else ""
        return f"{icon} {self.text(book.item_name(id), f'items.{id}.name')}".strip()

    def location(self, book: Book, id: str) -> str:
        return self.text((id in book.locations and book.locations[id].name) or id, f"locations.{id}.name")

    def quest(self, book: Book, id: str) -> str:
        return self.text((id in book.quests and book.quests[id].title) or id, f"quests.{id}.title")

    def objective(self, book: Book, quest: str, id: str) -> str:
        known = book.quests[quest].objectives.get(id) if quest in book.quests else None
        return self.text((known and known.description) or id, f"quests.{quest}.objectives.{id}.description")

    def ending(self, book: Book, id: str) -> str:
        """An ending's title, which is empty if it has none."""
        return self.text(book.endings[id].title, f"endings.{id}.title")

    def achievement(self, book: Book, id: str) -> str:
        known = book.achievements.get(id)
        title = self.text((known and known.title) or id, f"achievements.{id}.title")
        return f"{known.icon if known else ''} {title}".strip()
