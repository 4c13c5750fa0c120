"""What the visitors of a public server can ask for, and what its host is told of them."""

import logging
import time
from functools import partial
from typing import Any

from msgspec.structs import replace

from rulewright import Game, SaveError, to_json
from rulewright.frontend.turns import awaited_seats
from rulewright.hosting.protocol.failures import Failure
from rulewright.hosting.protocol.messages import Catalogue, CatalogueEntry, Json, Links, NewGame, NewLinks
from rulewright.hosting.protocol.visitors import MOST_SEATS, Held, HeldGame, TableShown
from rulewright.hosting.requests.allowances import Allowances, Visitor
from rulewright.hosting.requests.lobby import Lobby, Players, start_game
from rulewright.hosting.requests.open_tables import OpenTables
from rulewright.hosting.requests.visitor_setup import for_visitor, plain_name, public_offer
from rulewright.hosting.sights.describing import describe_outcome, player_names
from rulewright.hosting.stored import rooms
from rulewright.hosting.stored.links import hashed, new_id, role_of
from rulewright.hosting.stored.seating import Seating, Terms
from rulewright.hosting.tables.loaded import LoadedTables
from rulewright.hosting.tables.table import Table
from rulewright.translation import translatable

_log = logging.getLogger("rulewright")
_MOST_LISTED = 50


class Visitors:
    """The requests that need no link. Those about a waiting table are in `tables`."""

    def __init__(self, tables: LoadedTables, lobby: Lobby) -> None:
        self._loaded, self._lobby, self._shared = tables, lobby, tables.shared
        self.allowances = Allowances(tables.limits)
        self.tables = OpenTables(tables, lobby, self.allowances)
        self._offers: dict[tuple[str, str], tuple[int, CatalogueEntry]] = {}
        self._listed: tuple[float, list[TableShown]] = -1, []

    def admit(self, visitor: Visitor) -> None:
        """Counts a request. Raises Failure if its address has made too many, or too costly ones."""
        self._shared.addresses.of(visitor.address).admit(self._shared.limits.work_seconds)

    def catalogue(self, visitor: Visitor) -> Catalogue:
        offers = []
        for served in self._loaded.served.values():
            language = served.language(visitor.language)
            known = self._offers.get((served.name, language))
            if known is None or known[0] != served.edition:
                offer = for_visitor(self._shared, served, language, partial(public_offer, served, language))
                known = self._offers[served.name, language] = served.edition, offer
            offers.append(known[1])
        return Catalogue(offers)

    def setup_query(self, visitor: Visitor, game: str, name: str, arguments: Json) -> object:
        served = self._loaded.served_game(game)
        ask = served.setup_query(name, arguments, visitor.language)
        with self._shared.addresses.charging(visitor.address):
            return for_visitor(self._shared, served, visitor.language, ask)

    async def start(self, visitor: Visitor, wanted: NewGame) -> Links:
        """A game that needs no table: a solo one, or one that its maker referees."""
        served = self._loaded.served_game(wanted.game)
        if wanted.seed is not None:
            raise Failure("forbidden", translatable("Only the host can choose a seed."))
        if not served.refereed and served.playable.rules.seats[-1] > 1:
            raise Failure("forbidden", "This game is for several players, so open a table for it.")
        if max(wanted.seats or 0, len(wanted.names)) > MOST_SEATS:
            raise Failure("invalid", f"A visitor's game has at most {MOST_SEATS} seats.")
        players = Players([*map(plain_name, wanted.names)], {}, plain_name(wanted.label))

        def set_up() -> tuple[Game[Any], Seating]:
            playable = served.playable.pages.start(served.playable, wanted.options)
            game, seating = start_game(served, playable, players, wanted.seats, None)
            return game, replace(seating, terms=Terms())

        async def make() -> tuple[Game[Any], Seating]:
            self.allowances.take_table(visitor)
            await self._loaded.refresh_packs()
            with self._shared.addresses.charging(visitor.address):
                return for_visitor(self._shared, served, visitor.language, set_up)

        id = new_id(None if wanted.key is None else to_json([visitor.token, wanted]))
        roles = None if served.refereed else [role_of(0)]
        return await self._lobby.links(await self._lobby.once(id, make), NewLinks(roles))

    async def listed(self) -> list[TableShown]:
        """The newest of the waiting tables whose makers have listed them."""
        if time.monotonic() > self._listed[0]:
            self._listed = time.monotonic() + self._shared.limits.sweep_seconds, self._listed[1]
            self._listed = self._listed[0], await self.waiting(listed_only=True)
        return self._listed[1]

    async def waiting(self, *, listed_only: bool = False) -> list[TableShown]:
        indexed, found = await rooms.indexed_rooms(self._shared.store), []
        wanted = [
            code for code, each in indexed.items() if not each.begun and (each.listed or not listed_only)
        ]
        for code in sorted(wanted, key=lambda code: -indexed[code].created)[:_MOST_LISTED]:
            if (version := await rooms.read_room(self._shared.store, code)) and not version.room.begun:
                found.append(self.tables.shown(version.room))
        return [each for each in found if each.expires > time.time() and each.game in self._loaded.served]

    async def held(self, visitor: Visitor, link: Held) -> HeldGame:
        """How the game of one of a browser's links stands."""
        self.admit(visitor)
        try:
            with self._shared.addresses.charging(visitor.address):
                table = await self._loaded.enter(link.token)
                await table.catch_up()
                return table.rule_time.run(_standing, table, link.token, visitor.language)
        except Failure as failure:
            if failure.kind != "token":
                return HeldGame("closed")
        except SaveError:
            raise
        except Exception:
            _log.exception("a visitor's game cannot be listed")
            return HeldGame("closed")
        code = rooms.typed_code(link.code)
        version = None if code is None else await rooms.read_room(self._shared.store, code)
        if version is None or (served := self._loaded.served.get(version.room.game)) is None:
            return HeldGame("gone")
        if (shown := self.tables.shown(version.room, link.token)).seat is None:
            return HeldGame("gone")
        names = [seat.name for seat in shown.seats if seat.state == "taken" and seat.name]
        return HeldGame("waiting", served.words(visitor.language)(served.title), shown.path, names)


def _standing(table: Table, token: str, language: str) -> HeldGame:
    game, served, seat = table.game, table.served, table.seat_of(hashed(token))
    pages = table.sights.pages(served.language(language))
    names = player_names(pages)
    held = HeldGame("playing", table.seating.label or pages.say(served.title), served.path(token))
    held.players = names if game.seats > 1 else []
    if outcome := describe_outcome(pages.screen, game.outcome, seat):
        return replace(held, state="over", text=outcome["text"])
    if game.seats > 1 and not served.refereed:
        awaited = awaited_seats(game)
        held.yours = seat in awaited and seat not in table.bots
        if game.rules.public_turn or not game.rules.secret:
            held.turn = [names[each] for each in awaited]
    held.text = pages.place(game) if game.has_state else ""
    return held
