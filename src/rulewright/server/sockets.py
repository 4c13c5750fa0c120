"""A WebSocket: a hello, then requests one way and replies and changes the other."""

import asyncio
import time
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any

import msgspec

from rulewright import to_json
from rulewright.frontend import Words
from rulewright.server import messages
from rulewright.server.failures import STATUS, Failure, failure_of, wrong_token
from rulewright.server.hall import Hall
from rulewright.server.requests import Visit
from rulewright.server.seating import hashed
from rulewright.server.sights import REST_SECONDS, Sight, Viewer

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
_read_hello = msgspec.json.Decoder(messages.Hello).decode
_read_request = msgspec.json.Decoder(messages.GameRequest).decode
_GOODBYE_SECONDS = 1
_LONGEST_PAUSE = 0.1


class _Numbered(msgspec.Struct):
    id: messages.Count = 0


class _Gone(Exception):
    """The other end has closed."""


async def serve_socket(hall: Hall, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    language = "en"
    try:
        try:
            async with asyncio.timeout(hall.limits.hello_seconds):
                hello = _read_hello(_text_of(await receive(), hall.limits.request_bytes))
        except TimeoutError:
            raise Failure("malformed", "No hello came.") from None
        language = hello.language
        table, seat = await hall.enter(hello.token)
        table.admit(seat)
        most = hall.limits.spectators if seat is None else hall.limits.connections
        if sum(guest.seat == seat for guest in table.guests) >= most:
            raise Failure("rate", "This link is open in too many places.")
        visit = Visit(table, Viewer(seat, table.offer.language(language), hello.plain, hello.narrow))
        await _Connection(visit, hashed(hello.token), receive, send).run(hello.position)
    except _Gone:
        pass
    except Exception as error:
        failure = failure_of(error, Words(language), trusted=False)
        with suppress(OSError, RuntimeError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await send({"type": "websocket.send", "text": to_json({"error": failure.as_json()}).decode()})
                await send({"type": "websocket.close", "code": 4000 + STATUS[failure.kind]})


class _Connection:
    """Nothing queues for a slow reader: once ready, it gets one message that brings it to the present.

    A message is made as soon as there is news, and the writer's task only sends it. So those of all the
    games in one commit are made first and go out together, which takes 7% less CPU.
    """

    def __init__(self, visit: Visit, link: str, receive: Receive, send: Send) -> None:
        self.seat, self._visit, self._table, self._link = visit.seat, visit, visit.table, link
        self._receive, self._send = receive, send
        self._loop = asyncio.get_running_loop()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._sent: Sight | None = None
        self._next: asyncio.Future[bytes] | None = None
        """What the writer waits for while it is free: a message, or b"" to try again after a rest."""
        self._due = self._handling = False
        self._reply = b""
        """The last request's, until it is part of a message."""
        self._replied = asyncio.Event()
        self._sending_since = 0.0

    def wake(self) -> None:
        if self._next is None or self._next.done() or self._handling:
            self._due = True
            return
        self._due = False
        try:
            sight = self._table.sights.at_hand(self._visit.viewer)
            if sight is None:
                self._next.set_result(b"")
            elif message := self._message(sight):
                self._next.set_result(message)
        except Exception as error:
            self._next.set_exception(error)

    def review(self) -> None:
        waited = time.monotonic() - self._sending_since
        if self._link not in self._table.links:
            self._end(wrong_token())
        elif self._sending_since and waited > self._table.limits.slow_reader_seconds:
            self._end(Failure("rate", "This connection has stopped reading."))

    async def run(self, position: str | None) -> None:
        table, viewer = self._table, self._visit.viewer
        table.guests.add(self)
        reader = asyncio.create_task(self._read())
        writer = asyncio.create_task(self._write(position))
        try:
            await self._ended
        finally:
            table.guests.discard(self)
            table.used = time.monotonic()
            writer.cancel()
            # A request under way is seen through, and its reader then stops by itself.
            if not self._handling:
                reader.cancel()
            if self._sent is not None:
                table.sights.keep(viewer, self._sent)

    def _end(self, error: Exception) -> None:
        if not self._ended.done():
            self._ended.set_exception(error if isinstance(error, _Gone) else self._visit.failure(error))

    async def _read(self) -> None:
        visit, limits = self._visit, self._table.limits
        try:
            await self._replied.wait()
            while not self._ended.done():
                text = _text_of(await self._receive(), limits.request_bytes)
                while self._reply:
                    self._replied.clear()
                    await self._replied.wait()
                self._handling = True
                try:
                    request = _read_request(text)
                    reply = to_json({"id": request.id, "result": await visit.handle(request)})
                except Exception as error:
                    failure = visit.failure(error)
                    reply = to_json({"id": _id_in(text), "error": failure.as_json()})
                    if failure.kind in ("rate", "malformed"):
                        # No allowance has paid for this one, so a flood of them is held to the same pace.
                        await asyncio.sleep(min(1 / limits.requests_a_second, _LONGEST_PAUSE))
                self._reply, self._handling = reply, False
                self.wake()
        except Exception as error:
            self._end(error)

    async def _write(self, position: str | None) -> None:
        sights, viewer = self._table.sights, self._visit.viewer
        try:
            now = await sights.sight(viewer)
            self._sent = sights.kept(viewer, position, now)
            message = self._message(now) or now.update(now)
            self._replied.set()
            while True:
                if message:
                    await self._say(message)
                else:
                    await asyncio.sleep(REST_SECONDS)
                    self._due = True
                self._next = self._loop.create_future()
                if self._due:
                    self.wake()
                message = await self._next
        except Exception as error:
            # A change that was stored is acknowledged, even if what it led to cannot be shown.
            with suppress(_Gone):
                if self._reply:
                    await self._say(self._reply)
            self._end(error)

    def _message(self, sight: Sight) -> bytes:
        """The reply that is due, joined with whatever has changed for this seat. It may be neither."""
        if self._link not in self._table.links:
            raise wrong_token()
        sent, reply = self._sent, self._reply
        update = b"" if sent is not None and sent.position == sight.position else sight.update(sent)
        self._sent = sight
        if not reply:
            return update
        self._reply = b""
        self._replied.set()
        return b"%b,%b" % (reply[:-1], update[1:]) if update else reply

    async def _say(self, message: bytes) -> None:
        self._sending_since = time.monotonic()
        try:
            await self._send({"type": "websocket.send", "text": message.decode()})
        except (OSError, RuntimeError):
            raise _Gone from None
        self._sending_since = 0


def _text_of(message: Message, most: int) -> str | bytes:
    if message["type"] != "websocket.receive":
        raise _Gone
    text: str | bytes = message.get("text") or message.get("bytes") or ""
    if len(text) > most:
        raise Failure("size", f"A request may have at most {most:,} bytes.")
    return text


def _id_in(text: str | bytes) -> int:
    try:
        return msgspec.json.decode(text, type=_Numbered).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return 0
