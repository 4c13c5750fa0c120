"""`rulewright serve`: any game in the browser."""

import asyncio
import logging
import os
import socket
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from rulewright import RulewrightError, SaveError, explain, unknown
from rulewright.cli import arguments
from rulewright.cli.listening import TOKEN_VARIABLE, announce, lan_addresses, listen
from rulewright.cli.logs import log_briefly
from rulewright.cli.served_games import find_games
from rulewright.frontend import UsageError, discovery
from rulewright.translation import default_language, in_language

if TYPE_CHECKING:
    from rulewright.hosting.requests.listing import Unopenable
    from rulewright.server import Limits, Server

DEFAULT_PORT = 8470
_log = logging.getLogger("rulewright")
_CHECK_SECONDS = 1
"""How long the start waits for the stored games to be tried. The rest are tried while it serves."""
_MOST_NAMED = 20


@click.command(epilog=f"{arguments.GAME} By default, all that are installed.")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="The port; 0 takes any free one.",
)
@arguments.store
@click.option("--lan", is_flag=True, help="Let in other devices on the local network.")
@arguments.watch
@click.option("--address", metavar="URL", help="Where players reach the server, if through a proxy.")
@click.option(
    "--new-host-link", is_flag=True, help="Replace the host's link, which otherwise stays the same."
)
@click.option("--public", is_flag=True, help="Let visitors start games and open tables, with no accounts.")
@click.option("--host", metavar="ADDRESS", help="The address to listen on, such as 0.0.0.0 or ::.")
@click.option(
    "--proxy", "proxies", multiple=True, metavar="ADDRESS", help="A proxy whose X-Forwarded-For is believed."
)
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    default=1,
    metavar="N",
    help="Processes; several need PostgreSQL.",
)
@click.option(
    "--limit", "limits", multiple=True, metavar="NAME=N", help="Changes a limit, such as keep_days=90."
)
def command(
    *,
    games: Sequence[str],
    port: int,
    store: str | None,
    lan: bool,
    watch: bool,
    address: str | None,
    new_host_link: bool,
    public: bool,
    host: str | None,
    proxies: Sequence[str],
    workers: int,
    limits: Sequence[str],
) -> None:
    """Serve games to the browser. Each move is saved before it is shown."""
    from rulewright.server import Server
    from rulewright.server.host_token import kept_host_token

    sources, playables = find_games(games)
    watched = {name: source for name, source in sources.items() if watch and discovery.reads_packs(source)}
    if watch and not watched:
        raise UsageError("--watch needs a GAME that is a pack file or a folder")
    given = os.environ.get(TOKEN_VARIABLE)
    if given and new_host_link:
        raise UsageError(f"{TOKEN_VARIABLE} sets the host's link, so change that instead")
    if workers > 1:
        _check_shareable(store, watch=watch)
    changed_limits = _read_limits(limits)
    with listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        (bound, port), name = listener.getsockname()[:2], socket.gethostname()
        own = "127.0.0.1" if bound in ("0.0.0.0", "::") else f"[{bound}]" if ":" in bound else bound
        nearby = [f"http://{each}:{port}/" for each in lan_addresses()] if bound in ("0.0.0.0", "::") else []
        outside = [address.rstrip("/") + "/"] if address else nearby
        settings: dict[str, Any] = {
            "store": store,
            "host_token": given or kept_host_token(store, renew=new_host_link),
            "address": address or next(iter(nearby), None),
            "hosts": [name, f"{name.partition('.')[0]}.local"] * lan + [host] * bool(host),
            # Files that are being edited may not load when a bot's process needs them.
            "sources": {name: source for name, source in sources.items() if name not in watched},
            "limits": changed_limits,
            "public": public,
            "proxies": proxies,
        }
        server = Server(playables, **settings)
        token, local = None if given else server.host_token, f"http://{own}:{port}/"
        ready = partial(announce, server.games, token, local, outside, lan=lan, public=public)
        with suppress(KeyboardInterrupt):
            if workers == 1:
                return _run(server, listener, watched, ready)
            from rulewright.server.workers import supervise

            # It was made only to report bad settings once, and to create the store's tables.
            asyncio.run(server.close())
            supervise(workers, partial(_work, games, settings, listener), ready)
    return None


def _work(
    games: Sequence[str], settings: dict[str, Any], listener: socket.socket, ready: Callable[[], object]
) -> None:
    """The whole of a worker process."""
    from rulewright.server import Server

    log_briefly()
    with suppress(KeyboardInterrupt):
        with in_language(default_language()):
            server = Server(find_games(games)[1], **settings)
        _run(server, listener, {}, ready)


def _check_shareable(store: str | None, *, watch: bool) -> None:
    from rulewright.storage.journals.address import postgres_address, unquoted

    if watch:
        raise UsageError("--watch is for one process, so leave out --workers")
    if store is None or not postgres_address(unquoted(store)):
        raise UsageError("--workers needs a store that processes can share: give --store postgresql://...")


def _read_limits(typed: Sequence[str]) -> "Limits":
    from rulewright.server import Limits

    given = arguments.pairs(typed, "--limit", "NAME=N")
    values = {name.replace("-", "_"): value for name, value in given.items()}
    for name, value in values.items():
        if name not in Limits.__struct_fields__:
            raise UsageError(f"--limit: {unknown('limit', name, Limits.__struct_fields__)}")
        try:
            number = getattr(msgspec.convert({name: value}, Limits, strict=False), name)
        except msgspec.ValidationError:
            number = -1
        if not 0 <= number < inf:
            raise UsageError(
                f"--limit {name}={value}: give a number like {getattr(Limits(), name)}, not below 0"
            )
    return msgspec.convert(values, Limits, strict=False)


def _run(
    server: "Server", listener: socket.socket, watched: dict[str, str], ready: Callable[[], object]
) -> None:
    from rulewright.server.running import run

    @asynccontextmanager
    async def serving() -> AsyncIterator[None]:
        with ExitStack() as stack:
            for name, source in watched.items():
                from rulewright.cli.watching import watching

                reload = partial(_reload, server, asyncio.get_running_loop(), name, source)
                stack.enter_context(watching(Path(source), reload, _recoded))
            check = asyncio.create_task(_report(server.service.games.unopenable()))
            stack.callback(check.cancel)
            await asyncio.wait([check], timeout=_CHECK_SECONDS)
            ready()
            yield

    if server.service.visitors:
        _log.setLevel(logging.INFO)
    # The host's language is not that of each player.
    with in_language("en"):
        run(server, listener, serving())


async def _report(games: "AsyncIterator[Unopenable]") -> None:
    """Says which stored games cannot be opened."""
    broken, unserved = 0, Counter[str]()
    try:
        async for id, game, cause in games:
            if not cause:
                unserved[game] += 1
            elif (broken := broken + 1) <= _MOST_NAMED:
                _log.warning("game %s%s cannot be opened: %s", id, game and f" of {game}", cause)
    except SaveError as error:
        _log.warning("the stored games could not all be tried: %s", error)
    if broken > _MOST_NAMED:
        _log.warning("%d stored games in all cannot be opened; the lobby says why for each", broken)
    for game, count in unserved.items():
        _log.warning("%s is not served, so its stored games (%d) cannot be opened now", game, count)


def _recoded(file: str) -> None:
    _log.warning("%s has changed. To use it, stop the server and start it again; every game is saved.", file)


def _reload(server: "Server", loop: asyncio.AbstractEventLoop, name: str, source: str) -> None:
    playable, notice = None, ""
    try:
        with in_language(default_language()):
            playable = discovery.find_game(source)
    except (RulewrightError, OSError) as error:
        notice = explain(error)
    if notice := asyncio.run_coroutine_threadsafe(server.replace(name, playable, notice), loop).result():
        _log.warning("%s\nThe games go on with the content that they had.", notice)
    else:
        print(f"{name} is updated.", flush=True)
