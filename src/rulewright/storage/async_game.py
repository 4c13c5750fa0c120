"""A stored game for asyncio: nothing here waits for a disk or a database on the loop."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from rulewright.kernel.errors import Refused
from rulewright.kernel.game import Game
from rulewright.kernel.prepared import Prepared
from rulewright.kernel.records import read_record, seal
from rulewright.kernel.rules import Rules
from rulewright.kernel.values import Event, Move, Named
from rulewright.storage.lines import Conflict, placed
from rulewright.storage.stores import Append, GameStore

S = TypeVar("S")
T = TypeVar("T")
MOST_TRIES = 50
_Route = tuple[GameStore, asyncio.AbstractEventLoop]


class _Courier:
    """Takes one loop's appends to a store's thread together, and lives while any are on their way.

    Handing each over by itself costs more than writing it.
    """

    at_work: dict[_Route, "_Courier"] = {}

    def __init__(self, route: _Route) -> None:
        self.waiting: dict[asyncio.Future[None], Append] = {}
        self.at_work[route] = self
        self._task = asyncio.create_task(self._carry(route))

    async def _carry(self, route: _Route) -> None:
        failures: Sequence[Exception | None]
        try:
            while batch := self.waiting:
                self.waiting = {}
                try:
                    failures = await asyncio.wrap_future(route[0].submit_all([*batch.values()]))
                except Exception as error:
                    failures = [error] * len(batch)
                for done, failure in zip(batch, failures, strict=True):
                    if not done.cancelled():
                        done.set_result(None) if failure is None else done.set_exception(failure)
        finally:
            del self.at_work[route]


class AsyncGame(Generic[S]):
    """Read `game` at any time; change it through this, which takes one change at a time.

    A change is durable before `game` shows it, and finishes even if its caller is cancelled. If
    another writer has got ahead, it catches up and is tried again.
    """

    def __init__(self, store: GameStore, id: str, game: Game[S]) -> None:
        """`game` must be the one that the store holds under `id`."""
        self.store, self.id, self.game = store, id, game
        game.store = store.journal(id)
        self._lock = asyncio.Lock()

    @classmethod
    async def create(cls, store: GameStore, id: str, game: Game[S]) -> "AsyncGame[S]":
        """Stores a game that is so far only in memory. Raises Conflict if the id is taken."""
        await asyncio.wrap_future(store.submit(id, 0, game.export()))
        return cls(store, id, game)

    @classmethod
    async def resume(cls, store: GameStore, id: str, rules: Rules[S], **settings: Any) -> "AsyncGame[S]":
        """Raises NoSuchGame. `settings` are those of Game.load."""
        return cls(store, id, await asyncio.to_thread(lambda: store.resume(id, rules, **settings)))

    async def play(self, move: Move, seat: int | None = None, *, receipt: str = "") -> list[Event]:
        """As `Game.play`. With a `receipt` that an earlier move had, it does nothing and returns []."""
        return await self.commit(lambda game: game.prepare(move, seat), receipt=receipt)

    async def commit(
        self, prepare: Callable[[Game[S]], Prepared], *, receipt: str = "", shield: bool = True
    ) -> list[Event]:
        """As `play`, for a caller with checks of its own: `prepare(game)` runs before each try.

        A caller that is not cancelled can spare the task that would `shield` it. If it is after all, a move
        may be stored that `game` shows only once it catches up.
        """

        async def attempt() -> list[Event]:
            if receipt in self.game.receipts:
                return []
            prepared = prepare(self.game)
            await self._append(prepared.position, [self.game.line(prepared, receipt=receipt)])
            return self.game.commit(prepared, stored=True)

        turn = self._in_turn(attempt)
        return await (asyncio.shield(turn) if shield else turn)

    async def change(self, change: Callable[[Game[S]], T | Awaitable[T]], *, receipt: str = "") -> T | None:
        """Any other change, such as `lambda game: game.undo()`. It runs on a copy, which `game` follows.

        Returns what `change` does, or None for a `receipt` that is already in the save. What it returns
        is awaited if it can be, so that long work can be put on a thread.
        """

        async def attempt() -> T | None:
            if receipt in self.game.receipts:
                return None
            copy, position = self.game.fork(), self.game.revision
            events: list[Event] = []
            copy.bus.on_any(
                lambda name, what: events.append(what if isinstance(what, Event) else Named(name, what))
            )
            outcome = change(copy)
            result = await outcome if isinstance(outcome, Awaitable) else outcome
            saved = copy.export()
            if lines := saved[position:]:
                if receipt:
                    lines[-1] = seal(replace(read_record(lines[-1]), receipt=receipt), saved[-2])
                await self._append(position, lines)
                self.game.follow(lines)
            for event in events:
                self.game.bus.emit(event)
            return result

        return await asyncio.shield(self._in_turn(attempt))

    async def catch_up(self) -> bool:
        """Takes in what other writers have added. Returns whether there was anything."""
        async with self._lock:
            return await self._catch_up()

    async def _catch_up(self) -> bool:
        lines = await asyncio.to_thread(self.store.read, self.id, self.game.revision)
        if lines:
            with placed(f"game {self.id!r}"):
                self.game.follow(lines)
        return bool(lines)

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            for _ in range(MOST_TRIES - 1):
                try:
                    return await attempt()
                except (Conflict, Refused):
                    # What is refused here may be legal after moves that this copy has not heard of.
                    if not await self._catch_up():
                        raise
            return await attempt()

    def _append(self, position: int, lines: Sequence[bytes]) -> Awaitable[None]:
        route = self.store, asyncio.get_running_loop()
        done = route[1].create_future()
        (_Courier.at_work.get(route) or _Courier(route)).waiting[done] = Append(self.id, position, lines)
        return done
