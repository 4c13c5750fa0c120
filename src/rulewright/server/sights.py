"""A sight: all that one seat has of a game at one moment, and the changes from one to the next."""

import asyncio
from itertools import compress, count
from operator import ne
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import Raw, Struct
from msgspec.json import Decoder

from rulewright import REFEREE, Game, Position, to_data, to_json
from rulewright.frontend import Pages, Screen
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
from rulewright.server.moment import Moment, View
from rulewright.server.offers import Offer
from rulewright.server.seat_log import WINDOW, SeatLog, Window
from rulewright.server.seating import Seating

REST_SECONDS = 0.001
"""Between the turns in which a long past is read. Without it, the store's thread would not get to run."""
_TURN_SECONDS = 0.004
_COLUMNS = {False: 72, True: 42}
"""Of a scene, by whether the screen is narrow."""
_POSITIONS_KEPT = 4
_LINES_COMPARED = 100
_NO_VIEW = View(b"null", b"{}", "")
_PARTS = "game extensions data choices questions outcome waiting moves slots scene words".split()  # noqa: SIM905
_CHOICES = _PARTS.index("choices")
_PATHS = [(name,) for name in _PARTS]


class Viewer(NamedTuple):
    """Who is looking, and how they want it put."""

    seat: int | None
    language: str
    plain: bool = False
    narrow: bool = False


class _Line(Struct):
    seat: int | None = None


_read_line = Decoder(_Line).decode


class Sight(Struct, gc=False):
    """`parts` are the JSON of all else, in the order of _PARTS. Only a plain sight has the last."""

    position: str
    view: View
    log: Window
    parts: list[bytes]
    last_update: tuple[str | None, bytes] | None = None

    def update(self, old: "Sight | None") -> bytes:
        """The JSON object that brings a client here from another sight, or from nothing."""
        start = None if old is None else old.position
        if self.last_update is None or self.last_update[0] != start:
            if old is None:
                whole: dict[str, object] = dict(zip(_PARTS, map(Raw, self.parts), strict=False))
                whole |= {"view": Raw(self.view.json), "log": self.log.lines}
                self.last_update = start, to_json({"position": self.position, "sight": whole})
            else:
                self.last_update = start, to_json({"position": self.position, "changes": self._changes(old)})
        return self.last_update[1]

    def offers_as_at(self, position: str, seat: int) -> bool:
        """Whether its choices are those of an earlier position, and its log has gained only others' moves."""
        count, _, offer, *_ = *position.split("-"), "", ""
        log, length = self.log, int(count) if count.isdecimal() else -1
        if not (log.start + _LINES_COMPARED if log.start else 0) <= length <= log.length:
            return False
        movers = {_read_line(line).seat for line in log.lines[length - log.start :]}
        return seat not in movers and offer == _offer(self.parts, log, length)

    def _changes(self, old: "Sight") -> list[Any]:
        changes = self.log.changes_from(old.log)
        for index in compress(count(), map(ne, old.parts, self.parts)):
            path, part = _PATHS[index], self.parts[index]
            if len(part) < SMALL:
                changes.append((path, Raw(part)))
            else:
                changes += changes_between(old.parts[index], part, path)
        if self.view.json != old.view.json and (several := self.view.changes_from(old.view.json)):
            changes.append(several)
        return changes


class Sights:
    """The sights of one game. Each depends only on what its seat may know, its position included."""

    def __init__(self, id: str, game: Game[Any], offer: Offer, seating: Seating) -> None:
        self.id, self.game, self.offer, self.seating = id, game, offer, seating
        self._pages: dict[str, Pages] = {}
        self._followers: dict[Viewer, _Follower] = {}
        self._moment = Moment(game, None)

    def forget(self) -> None:
        """Has everything put into words again, as after the game's files have changed."""
        self._pages, self._followers, self._moment = {}, {}, Moment(self.game, None)

    def pages(self, language: str) -> Pages:
        if language not in self._pages:
            self._pages[language] = self.pages_of(self.game, language)
        return self._pages[language]

    def pages_of(self, game: Game[Any], language: str) -> Pages:
        playable, names = self.offer.playable, dict(enumerate(self.seating.names))
        screen = playable.screen(game, language, playable.translations)
        unnamed = screen.seat
        screen.seat = lambda seat: names.get(seat) or unnamed(seat)  # type: ignore[method-assign]
        return playable.pages(screen)

    def rules_alone(self, seat: int | None) -> bool:
        """Whether a seat may go back and forth as it likes, and be told why a rule failed."""
        return seat == REFEREE or (seat is not None and self.game.seats == 1)

    def questions(self, seat: int | None) -> dict[int, str]:
        """The id of each open question that a seat may answer, by the seat asked."""
        game, salt = self.game, self.seating.salt
        return {asked: question_id(game, asked, salt) for asked in game.questions if seat in (asked, REFEREE)}

    def unchanged(self, seat: int | None, position: str) -> bool:
        """Whether a seat's view is as it was at one of its positions."""
        return position.split("-")[1:2] == [self._now().view(seat).digest]

    def only_overtaken(self, viewer: Viewer, position: str) -> bool:
        """Whether, for all that a player knows, only others have moved since, leaving it the same choices."""
        if viewer.seat is None or viewer.seat == REFEREE:
            return False
        sight = self.at_hand(viewer)
        return sight is not None and sight.offers_as_at(position, viewer.seat)

    def at_hand(self, viewer: Viewer) -> Sight | None:
        """The sight now, or None if more of a long past must be read first: call again after a rest."""
        follower, moment = self._followers.get(viewer), self._now()
        if follower is None:
            follower = self._followers[viewer] = _Follower(self, viewer)
        if follower.at != moment.revision:
            if not follower.log.advance(moment, _TURN_SECONDS):
                return None
            follower.sight, follower.at = follower.look(moment), moment.revision
        return follower.sight

    async def sight(self, viewer: Viewer) -> Sight:
        while (sight := self.at_hand(viewer)) is None:
            await asyncio.sleep(REST_SECONDS)
        return sight

    async def lines_before(self, viewer: Viewer, id: int) -> list[Raw]:
        sight = await self.sight(viewer)
        return self._followers[viewer].log.before(min(id, sight.log.length))

    def keep(self, viewer: Viewer, sight: Sight) -> None:
        """Remembers a sight for a while, so that whoever has it can be sent only what has changed."""
        if follower := self._followers.get(viewer):
            follower.kept = dict([*follower.kept.items(), (sight.position, sight)][-_POSITIONS_KEPT:])

    def kept(self, viewer: Viewer, position: str | None, now: Sight) -> Sight | None:
        follower = self._followers.get(viewer)
        return now if position == now.position else follower.kept.get(position or "") if follower else None

    def _now(self) -> Moment:
        if self._moment.revision != self.game.revision:
            self._moment = Moment(self.game, self._moment)
        return self._moment


class _Follower:
    """One viewer's sight of the revision `at`, and all that is the same in each of its sights."""

    def __init__(self, sights: Sights, viewer: Viewer) -> None:
        self._sights, self._viewer, self._pages = sights, viewer, sights.pages(viewer.language)
        seat = viewer.seat
        self._open = seat == REFEREE or not sights.game.rules.secret
        self._alone = sights.rules_alone(seat)
        self._discreet = self._pages.discreet and seat != REFEREE and not viewer.plain
        self._about = self._describe_game()
        self.log = SeatLog(self._pages, seat, viewer.language, discreet=self._discreet)
        self.at = -1
        self.sight: Sight | None = None
        self.kept: dict[str, Sight] = {}

    def look(self, moment: Moment) -> Sight:
        """Its log must have advanced."""
        pages, (seat, _, plain, narrow) = self._pages, self._viewer
        game, screen, about = pages.game, pages.screen, self._about
        view = moment.view(seat)
        shown = _NO_VIEW if self._discreet else view
        asked, questions = {}, b"[]"
        if moment.asking:
            asked = self._sights.questions(seat)
            questions = to_json([describe_question(screen, game.questions[s], s, asked[s]) for s in asked])
        try:
            choices = [] if seat is None else describe_choices(pages, seat, asked.get(seat), details=plain)
        except Exception as error:
            # The seat keeps its connection, and with it the means to undo.
            failure = failure_of(error, screen.say, trusted=self._alone)
            choices, about = [], self._describe_game(failure.message)
        scene = scene_of(screen, game, seat, narrow=narrow) if plain else None
        parts = [
            about,
            shown.extensions,
            to_json(pages.data(game, seat) if game.has_state else None),
            to_json(choices),
            questions,
            b"null" if moment.outcome is None else to_json(describe_outcome(screen, moment.outcome)),
            moment.waiting() if self._open else b"null",
            b"%d" % moment.moves if self._open else b"null",
            to_json(_slots(game)) if self._alone else b"null",
            b"null" if scene is None else to_json(scene),
        ]
        if plain:
            untold = [] if scene is not None else to_data([Raw(view.json), Raw(view.extensions)])
            parts.append(to_json(translations_for(untold, screen.say)))
        log = self.log.window(moment)
        others = crc32(b"".join(parts), log.checksum(log.length, WINDOW))
        offer = _offer(parts, log, log.length)
        return Sight(f"{log.length}-{view.digest}-{offer}-{others:x}", shown, log, parts)

    def _describe_game(self, notice: str = "") -> bytes:
        sights, screen = self._sights, self._pages.screen
        offer, game = sights.offer, sights.game
        return to_json(
            {
                "id": sights.id,
                "name": offer.name,
                "title": screen.say(offer.title),
                "page": offer.table_page,
                "label": sights.seating.label,
                "seat": self._viewer.seat,
                "names": [screen.seat(each) for each in range(game.seats)],
                "bots": sights.seating.bots,
                "languages": offer.languages,
                "content": game.rules.packs and game.rules.packs.field,
                "notice": notice or (offer.notice if self._alone else ""),
            }
        )


def _offer(parts: list[bytes], log: Window, length: int) -> str:
    """A digest of the choices, and of the end of the log when it had this length."""
    return f"{crc32(parts[_CHOICES], log.checksum(length, _LINES_COMPARED)):x}"


def _slots(game: Game[Any]) -> list[dict[str, Any]]:
    return [{"name": each.name, "time": each.time, "moves": each.moves} for each in game.snapshots.slots]


def scene_of(screen: Screen, position: Position[Any], seat: int | None, *, narrow: bool) -> str | None:
    """The scene in text, if the rule set can draw one. Otherwise a page does better from the view."""
    view: Any = type(position.view(seat))
    drawn = type(screen).scene is not Screen.scene or view.__str__ is not object.__str__
    if not drawn or not position.has_state:
        return None
    return or_unsaid(screen.scene, position, seat, width=_COLUMNS[narrow]) or None
