"""An adventure in the browser: what its player has come to know, in their language."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rulewright import Event, Move, Position, RulewrightError, Snapshot, did_you_mean
from rulewright.adventure.amounts import shown
from rulewright.adventure.engine.lives import next_options
from rulewright.adventure.events import ImageShown, Logged, Notified, SoundPlayed, Spoke
from rulewright.adventure.moves import Act, Go
from rulewright.adventure.pages.map_data import KnownMap
from rulewright.adventure.state import AnyState, line_of, speaker_of
from rulewright.adventure.terminal import visible
from rulewright.adventure.terminal.emphasis import Span, plain
from rulewright.adventure.terminal.panels import Panels
from rulewright.adventure.terminal.screen import AdventureScreen
from rulewright.frontend import Pages, Picture, action, render

Json = dict[str, Any]
_HOST_COMMANDS = ("emit", "give", "start", "progress", "unlock")


class AdventurePages(Pages):
    """The data that an adventure's page is sent: only what its player may read."""

    folder = Path(__file__).with_name("web")
    discreet = True
    screen: AdventureScreen

    def __init__(self, screen: AdventureScreen) -> None:
        super().__init__(screen)
        self._marked: dict[int, str] = {}
        self._compiled: object = None
        self._sections: dict[str, tuple[object, Json]] = {}
        """Groups of the data's keys, each with all that it depends on besides the `_compiled` packs."""
        self._stats_shown: dict[str, tuple[object, Json]] = {}
        self._map = KnownMap(screen.words)

    def data(self, position: Position[Any], seat: int | None) -> Json:
        state: AnyState = position.shared_state
        outcome, memory, kept = position.outcome, state.remembered, self._kept
        playing = position is self.game and seat is not None
        if (compiled := (state.content.compiled, self.game.shared_state.content.compiled)) != self._compiled:
            self._compiled, self._sections, self._map = compiled, {}, KnownMap(self.screen.words)
            self._stats_shown = {}
        quests = [*state.active_quests.items()], [*state.completed_quests]
        record = state.achievement_counts, [*state.unlocked], memory.legacy, outcome and state
        return {
            "place": self._place(state),
            "time": self._time(state),
            "speech": None if outcome else self._speech(state),
            "ending": outcome and self._ending(position),
            "stats": self._stats(state),
            **kept(self._belongings, position, (state.inventory, memory.equipped)),
            **kept(self._journal, position, quests),
            "map": self._map.of(state),
            "music": visible.music(state, outcome.reason if outcome else None),
            **kept(self._record, position, (record, outcome, playing), playing),
            "marks": self._marks() if playing else [],
        }

    def _kept(
        self, section: Callable[..., Json], position: Position[Any], source: object, *more: Any
    ) -> Json:
        """`section(position, *more)`, worked out again only once its `source` has changed."""
        last = self._sections.get(section.__name__)
        if last is None or last[0] != source:
            last = self._sections[section.__name__] = source, section(position, *more)
        return last[1]

    def _belongings(self, position: Position[Any]) -> Json:
        return {"items": self._items(position.shared_state), "room": position.shared_state.free_slots}

    def _journal(self, position: Position[Any]) -> Json:
        return {"quests": [*self._quests(position.shared_state)]}

    def _record(self, position: Position[Any], playing: bool) -> Json:
        """What outlasts a game, and the story's settings."""
        state: AnyState = position.shared_state
        settings = state.book.settings
        return {
            "achievements": [*self._achievements(state)],
            "endings": self._endings(position),
            "legacy": next_options(self.game, None) if playing else None,
            "theme": settings.theme,
            "cover": self._picture(settings.cover, self.screen.words.text(state.book.title, "title")),
            "undo": settings.undo,
            "commands": self._commands() if playing and not position.over else [],
        }

    def place(self, position: Position[Any]) -> str:
        state: AnyState = position.shared_state
        return "" if state.location is None else self.screen.words.location(state.book, state.location)

    def choice_data(self, move: Move, seat: int) -> Json | None:
        """What an open action or exit costs, and for a deal in a shop, what its item is."""
        if not isinstance(move, (Act, Go)):
            return None
        cost = self.screen.detail(move, seat)
        action = self.game.shared_state.book.actions.get(move.action) if isinstance(move, Act) else None
        if action is not None and action.item:
            return {
                "cost": cost,
                "about": self.screen.about_item(action.item),
                "gain": action.id.endswith(f":sell:{action.item}"),
            }
        return {"cost": cost} if cost and self.game.check(move, seat) else None

    def event_data(self, event: Event, position: Position[Any], seat: int | None) -> Json | None:
        """Speech and notices without the frame that they have in the terminal, emphasis, and media."""
        words = self.screen.words
        match event:
            case Spoke(_, _, speaker, line):
                return {
                    "speaker": words.speaker(position.shared_state.book, speaker),
                    **_worded(words.spans(line)),
                }
            case Notified(_, line):
                return _worded(words.spans(line))
            case Logged(entry):
                worded = _worded(words.spans(entry.line))
                return worded if "spans" in worded else None
            case ImageShown(file, alt):
                return {"file": file, "alt": words.text(alt)}
            case SoundPlayed(file):
                return {"file": file}
        return None

    @action(by="seats")
    def command(self, seat: int, line: str) -> str:
        """Runs one of the terminal's commands, such as `emit` or `restore`, and gives its reply."""
        commands, (name, _, rest) = self.screen.commands(0), line.strip().partition(" ")
        if name not in commands:
            complaint = self.say("{value} is not one of the choices.", value=repr(name))
            raise RulewrightError(complaint + did_you_mean(name, commands))
        reply = commands[name].run(rest.strip())
        return "" if reply is None else render([reply])

    # The scene

    def _place(self, state: AnyState) -> Json | None:
        if (around := visible.surroundings(state)) is None:
            return None
        name = (words := self.screen.words).prose(around.name, state, " ")
        return {
            "id": around.id,
            "scene": state.scene,
            "name": name,
            "image": self._picture(around.image, name),
            **_worded(words.prose_spans(around.description, state)),
        }

    def _picture(self, picture: Picture | None, subject: str) -> Json | None:
        return {"file": picture.file, "alt": self.screen.words.alt(picture, subject)} if picture else None

    def _time(self, state: AnyState) -> Json | None:
        """`through` is how much of the present day or night has gone, from 0 to 1."""
        if not visible.tells_time(state):
            return None
        clock = state.book.clock
        start, stop = clock.night if state.night else clock.night[::-1]
        length = (stop - start) % clock.hours_per_day or clock.hours_per_day
        through = (state.hour - start) % clock.hours_per_day / length
        text = Panels(state, self.screen.words, self.say).time()
        return {"text": text, "night": state.night, "through": round(through, 3)}

    def _speech(self, state: AnyState) -> Json | None:
        if (talk := state.conversation) is None:
            return None
        name = (words := self.screen.words).speaker(state.book, speaker_of(state, talk))
        portrait = self._picture(visible.portrait(state, talk), name)
        return {"speaker": name, "portrait": portrait, **_worded(words.spans(line_of(state, talk)))}

    def _ending(self, position: Position[Any]) -> Json | None:
        state, words = position.shared_state, self.screen.words
        ending = position.outcome and state.book.endings.get(position.outcome.reason)
        if not ending:
            return None
        title = words.ending(state.book, ending.id)
        text = _worded(words.prose_spans(ending.text, state))
        return {"title": title, "won": ending.won, "image": self._picture(ending.image, title), **text}

    def _endings(self, position: Position[Any]) -> Json | None:
        """The titles of those that have been reached, and how many there are."""
        state, words = position.shared_state, self.screen.words
        found = visible.endings(state, position.outcome)
        titles = [words.ending(state.book, id) or id for id in found]
        return {"found": titles, "total": len(state.book.endings)} if found else None

    def _marks(self) -> list[Json]:
        """The moments that the story has marked. The last anonymous one has the empty name."""
        snapshots = self.game.snapshots
        return [
            {"name": each.name or "", "text": each.description or self._where(each), "moves": each.moves}
            for each in (*snapshots.named, *filter(None, [snapshots.last]))
        ]

    def _where(self, mark: Snapshot) -> str:
        """The place and time of a marked moment. Its name is the author's id, and the last resort."""
        if mark.move_id not in self._marked:
            # It may lie on another branch, where `game.at` does not reach.
            then = self.game.fork()
            if mark.name is None:
                then.snapshots.back()
            else:
                then.snapshots.restore(mark.name)
            parts = self._place(then.shared_state), self._time(then.shared_state)
            words = [part[key] for part, key in zip(parts, ("name", "text"), strict=True) if part]
            self._marked[mark.move_id] = " · ".join(words) if parts[0] else ""
        return self._marked[mark.move_id] or (mark.name or "").replace("_", " ").capitalize()

    def _commands(self) -> list[Json]:
        return [
            {"name": name, "usage": self.say(command.usage), "help": self.say(command.help)}
            for name, command in self.screen.commands(0).items()
            if name in _HOST_COMMANDS
        ]

    # What the player has

    def _stats(self, state: AnyState) -> list[Json]:
        stats = []
        book, words = state.book, self.screen.words
        for id, stat in visible.stats(state):
            last, value = self._stats_shown.get(id), state.stats[id]
            if last is None or last[0] != value or stat.follows_state:
                entry: Json = {"id": id, "name": words.stat(book, id), "value": words.amount(book, id, value)}
                if gauge := visible.gauge(state, id):
                    entry |= {"most": shown(gauge[0]), "full": round(gauge[1], 3)}
                last = self._stats_shown[id] = value, entry
            stats.append(last[1])
        return stats

    def _items(self, state: AnyState) -> list[Json]:
        book, words = state.book, self.screen.words
        return [
            {
                "id": id,
                "name": words.item(book, id),
                "text": self.screen.about_item(id),
                "count": count,
                "worn": id in state.equipped.values() if book.items[id].slot else None,
                "image": self._picture(book.items[id].image, ""),
            }
            for id, count in state.entries.items()
        ]

    def _quests(self, state: AnyState) -> Iterator[Json]:
        book, words = state.book, self.screen.words
        for id in (*state.active_quests, *state.completed_quests):
            if id in book.quests:
                active = id in state.active_quests
                yield {
                    "name": words.quest(book, id),
                    "text": words.text(book.quests[id].description, f"quests.{id}.description"),
                    "done": not active,
                    "objectives": [*self._objectives(state, id)] if active else [],
                }

    def _objectives(self, state: AnyState, quest: str) -> Iterator[Json]:
        for id, objective, progress in visible.objectives(state, quest):
            hosted = visible.awaits_host(state, progress)
            yield {
                "text": self.screen.words.objective(state.book, quest, id),
                "count": visible.count(progress.current, objective.target),
                "done": progress.completed,
                "command": Panels.host_command(quest, id, objective) if hosted else "",
            }

    def _achievements(self, state: AnyState) -> Iterator[Json]:
        words = self.screen.words
        for id, achievement, progress in visible.achievements(state):
            yield {
                "name": words.achievement(state.book, id),
                "text": words.text(achievement.description, f"achievements.{id}.description"),
                "count": "" if progress.unlocked else visible.count(progress.current, achievement.count),
                "done": progress.unlocked,
            }


def _worded(spans: Sequence[Span]) -> Json:
    """Plain `text`, and its `spans` too if it has emphasis."""
    return {"text": plain(spans)} | ({"spans": spans} if any(span.tags for span in spans) else {})
