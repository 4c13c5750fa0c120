"""A sight: all that one seat has of a game at one moment, and the changes from one to the next."""

import asyncio
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import Raw

from rulewright import REFEREE, Game, Position, to_data, to_json
from rulewright.frontend import Screen
from rulewright.frontend.pages import Pages
from rulewright.server.changes import SMALL, changes_between
from rulewright.server.describing import (
    describe_choices,
    describe_outcome,
    describe_question,
    or_unsaid,
    question_id,
    translations_for,
)
from rulewright.server.failures import failure_of
from rulewright.server.messages import Json
from rulewright.server.offers import Offer
from rulewright.server.seat_log import SeatLog, Window
from rulewright.server.seating import Seating

SLOT = "slot:"
"""Starts the names of the snapshots that are a player's slots."""
_COLUMNS = {False: 72, True: 42}
"""Of a scene, by whether the screen is narrow."""
_TURN_SECONDS, _REST_SECONDS = 0.002, 0.001
"""A long past is read in turns. Without a real rest, the store's thread would not get Python's lock."""
_POSITIONS_KEPT = 4


class Viewer(NamedTuple):
    """Who is looking, and how they want it put."""

    seat: int | None
    language: str
    plain: bool = False
    narrow: bool = False


class Sight(NamedTuple):
    """`parts` are JSON, by name."""

    position: str
    parts: dict[str, bytes]
    log: Window


class _View(NamedTuple):
    """A seat's view and its extensions as JSON, and a digest of both."""

    json: bytes
    extensions: bytes
    digest: str


class _Follower:
    def __init__(self, log: SeatLog, about: bytes) -> None:
        self.log, self.about = log, about
        self.at = -1
        self.sight: Sight | None = None
        self.kept: dict[str, Sight] = {}


class Sights:
    """The sights of one game. Each depends only on what its seat may know, its position included."""

    def __init__(self, id: str, game: Game[Any], offer: Offer, seating: Seating) -> None:
        self._id, self._game, self._offer, self._seating = id, game, offer, seating
        self._pages: dict[str, Pages] = {}
        self._followers: dict[Viewer, _Follower] = {}
        self._views: dict[int | None, _View] = {}
        self._views_at = -1
        self._said: dict[str, dict[int | None, str]] = {}
        self._last_changes: tuple[bytes, bytes, list[Any]] = (b"", b"", [])
        self._whole: tuple[int | None, bytes] = (None, b"")
        """The state's JSON as it was last needed, with the id of the move that it was just after."""

    def forget(self) -> None:
        """Has everything put into words again, as after the game's files have changed."""
        self._pages, self._followers, self._said = {}, {}, {}

    def pages(self, language: str) -> Pages:
        if language not in self._pages:
            self._pages[language] = self.pages_of(self._game, language)
        return self._pages[language]

    def pages_of(self, game: Game[Any], language: str) -> Pages:
        playable, names = self._offer.playable, dict(enumerate(self._seating.names))
        screen = playable.screen(game, language, playable.translations)
        unnamed = screen.seat
        screen.seat = lambda seat: names.get(seat) or unnamed(seat)  # type: ignore[method-assign]
        return playable.pages(screen)

    def rules_alone(self, seat: int | None) -> bool:
        """Whether a seat may go back and forth as it likes, and be told why a rule failed."""
        return seat == REFEREE or (seat is not None and self._game.seats == 1)

    def questions(self, seat: int | None) -> dict[int, str]:
        """The id of each open question that a seat may answer, by the seat asked."""
        game, salt = self._game, self._seating.salt
        return {asked: question_id(game, asked, salt) for asked in game.questions if seat in (asked, REFEREE)}

    def unchanged(self, seat: int | None, position: str) -> bool:
        """Whether a seat's view is as it was at one of its positions."""
        return position.split("-")[1:2] == [self._view(seat).digest]

    async def log(self, viewer: Viewer) -> SeatLog:
        return (await self._caught_up(viewer)).log

    async def sight(self, viewer: Viewer) -> Sight:
        follower = self._followers.get(viewer)
        if follower is None or follower.sight is None or follower.at != self._game.revision:
            follower = await self._caught_up(viewer)
            follower.sight, follower.at = self._look(viewer, follower), self._game.revision
        return follower.sight

    def keep(self, viewer: Viewer, sight: Sight) -> None:
        """Remembers a sight for a while, so that whoever has it can be sent only what has changed."""
        if follower := self._followers.get(viewer):
            follower.kept = dict([*follower.kept.items(), (sight.position, sight)][-_POSITIONS_KEPT:])

    def kept(self, viewer: Viewer, position: str | None, now: Sight) -> Sight | None:
        follower = self._followers.get(viewer)
        return now if position == now.position else follower.kept.get(position or "") if follower else None

    def update(self, old: Sight | None, new: Sight) -> Json:
        """What brings a client from one sight, or from nothing, to another."""
        if old is None:
            whole = {name: Raw(part) for name, part in new.parts.items()}
            return {"position": new.position, "sight": {**whole, "log": new.log.lines}}
        changes = new.log.changes_from(old.log)
        for name, part in new.parts.items():
            if part == (was := old.parts[name]):
                continue
            if len(part) < SMALL:
                changes.append(((name,), Raw(part)))
            elif name == "view":
                changes += self._view_changes(was, part)
            else:
                changes += changes_between(was, part, (name,))
        return {"position": new.position, "changes": changes}

    def _view_changes(self, old: bytes, new: bytes) -> list[Any]:
        """Where nothing is secret, every seat needs the same ones."""
        if self._last_changes[:2] != (old, new):
            self._last_changes = old, new, changes_between(old, new, ("view",))
        return self._last_changes[2]

    async def _caught_up(self, viewer: Viewer) -> _Follower:
        while True:
            if viewer not in self._followers:
                screen = self.pages(viewer.language).screen
                said = self._said.setdefault(viewer.language, {})
                log = SeatLog(screen, viewer.seat, said, discreet=self._discreet(viewer))
                self._followers[viewer] = _Follower(log, self._about(screen, viewer.seat))
            follower = self._followers[viewer]
            if follower.log.advance(_TURN_SECONDS):
                return follower
            await asyncio.sleep(_REST_SECONDS)

    def _discreet(self, viewer: Viewer) -> bool:
        return self._offer.playable.pages.discreet and viewer.seat != REFEREE and not viewer.plain

    def _about(self, screen: Screen, seat: int | None, notice: str = "") -> bytes:
        offer, game = self._offer, self._game
        return to_json(
            {
                "id": self._id,
                "name": offer.name,
                "title": screen.say(offer.title),
                "page": offer.table_page,
                "label": self._seating.label,
                "seat": seat,
                "names": [screen.seat(each) for each in range(game.seats)],
                "bots": self._seating.bots,
                "content": game.rules.packs and game.rules.packs.field,
                "notice": notice or (offer.notice if self.rules_alone(seat) else ""),
            }
        )

    def _view(self, seat: int | None) -> _View:
        game = self._game
        if self._views_at != (position := game.revision):
            self._views, self._views_at = {}, position
        whole = seat == REFEREE or not game.rules.secret
        shared = REFEREE if whole and not game.rules.extensions else seat
        if shared not in self._views:
            view = self._state() if whole and game.has_state else to_json(game.view(seat))
            extensions = to_json(game.extension_views(seat))
            self._views[shared] = _View(view, extensions, _digest(view + extensions))
        return self._views[shared]

    def _state(self) -> bytes:
        """The whole state. Saving a move has found what it changed, so that need not be looked for again."""
        game, (after, before) = self._game, self._whole
        if game.questions:
            return to_json(game.shared_state)
        moves = game.moves
        if after != (id := game.move_id(moves)):
            self._whole = id, to_json(game.shared_state)
            if after == game.move_id(moves - 1) and (changes := game.last_changes("view")) is not None:
                self._last_changes = before, self._whole[1], changes
        return self._whole[1]

    def _look(self, viewer: Viewer, follower: _Follower) -> Sight:
        game, (seat, language, plain, narrow) = self._game, viewer
        pages = self.pages(language)
        screen, asked, open = pages.screen, self.questions(seat), seat == REFEREE or not game.rules.secret
        view, extensions, digest = self._view(seat)
        if self._discreet(viewer):
            view, extensions = b"null", b"{}"
        about = follower.about
        try:
            choices = [] if seat is None else describe_choices(screen, seat, asked.get(seat), details=plain)
        except Exception as error:
            # The seat keeps its connection, and with it the means to undo.
            failure = failure_of(error, screen.say, trusted=self.rules_alone(seat))
            choices, about = [], self._about(screen, seat, failure.message)
        questions = [describe_question(screen, game.questions[s], s, id) for s, id in asked.items()]
        scene = scene_of(screen, game, seat, narrow=narrow) if plain else None
        parts = {
            "game": about,
            "extensions": extensions,
            "data": to_json(pages.data(game, seat) if game.has_state else None),
            "choices": to_json(choices),
            "questions": to_json(questions),
            "outcome": to_json(describe_outcome(screen, game.outcome)),
            "waiting": to_json(game.to_act if open else None),
            "moves": to_json(game.moves if open else None),
            "slots": to_json(_slots(game) if self.rules_alone(seat) else None),
            "scene": to_json(scene),
        }
        if plain:
            shown = [] if scene is not None else to_data([Raw(view), Raw(extensions)])
            parts["words"] = to_json(translations_for(shown, screen.say))
        log = follower.log.window()
        others = _digest(b"%b%d" % (b"".join(parts.values()), log.checksum))
        parts["view"] = view
        return Sight(f"{log.length}-{digest}-{others}", parts, log)


def scene_of(screen: Screen, position: Position[Any], seat: int | None, *, narrow: bool) -> str | None:
    """The scene in text, if the rule set can draw one. Otherwise a page does better from the view."""
    view: Any = type(position.view(seat))
    drawn = type(screen).scene is not Screen.scene or view.__str__ is not object.__str__
    if not drawn or not position.has_state:
        return None
    return or_unsaid(screen.scene, position, seat, width=_COLUMNS[narrow]) or None


def _slots(game: Game[Any]) -> list[Json]:
    return [
        {"name": each.name.removeprefix(SLOT), "time": each.time, "moves": each.moves}
        for each in game.snapshots
        if each.name and each.name.startswith(SLOT)
    ]


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
