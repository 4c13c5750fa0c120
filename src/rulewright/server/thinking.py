"""Where bots think, so that no game waits for another's."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec

from rulewright import Game, Move, Rules, to_json
from rulewright.bots import seat_bots
from rulewright.frontend import find_game
from rulewright.server.describing import read_move

_PROCESSES = 4
"""At most; each is started when the others are busy."""


class Thinkers:
    """`sources` gives, by served name, the GAME argument from which another process can load the rules.

    Other games' bots, and those that choose at random, share one thread of the server's own.
    """

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        self._thread = ThreadPoolExecutor(1, "rulewright-bot")
        self._processes: ProcessPoolExecutor | None = None
        self._lifeline = multiprocessing.Pipe(duplex=False)

    async def choose(self, name: str, game: Game[Any], seat: int, bot: str) -> Move:
        """A bot's move in the game as it is now."""
        run = asyncio.get_running_loop().run_in_executor
        if name not in self._sources or bot == "random":
            return await run(self._thread, _choose, game.fork(), seat, bot)
        processes = self._processes = self._processes or self._start()
        try:
            move = await run(processes, _choose_in_save, self._sources[name], game.export(), seat, bot)
        except BrokenExecutor:
            if self._processes is processes:
                self._processes = None
            raise
        return read_move(game.rules, msgspec.json.decode(move))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        for end in self._lifeline:
            end.close()
        if self._processes is not None:
            self._processes.shutdown(cancel_futures=True)

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            _PROCESSES, multiprocessing.get_context("spawn"), _begin, self._lifeline[:1]
        )


def _choose(game: Game[Any], seat: int, bot: str) -> Move:
    return seat_bots(game, {str(seat): bot})[seat](seat)


def _choose_in_save(source: str, lines: list[bytes], seat: int, bot: str) -> bytes:
    return to_json(_choose(Game.load(_rules(source), lines), seat, bot))


@cache
def _rules(source: str) -> Rules[Any]:
    return find_game(source).rules


def _begin(lifeline: Any) -> None:
    """A thinker gives way to the server, and ends when that does, however it does."""

    def end_with_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)
