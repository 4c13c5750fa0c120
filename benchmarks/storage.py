"""Reading a game back from SQLite, and what long games cost to load."""

import gc
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import cache
from pathlib import Path

from benchmarks.scales import Scale
from benchmarks.timing import Result, in_turn, rate
from rulewright import REFEREE, Context, Game, Move, Rules, Struct
from rulewright.storage import FolderStorage, Persisted, SaveFile, Slots, open_store

MOVES = 10_000


class Sheet(Struct):
    stats: dict[str, int]
    flags: dict[str, bool]


class Act(Move):
    stats: tuple[str, ...]
    flag: str


def new_sheet() -> Sheet:
    return Sheet({f"s{i}": 100 for i in range(20)}, {f"f{i}": False for i in range(200)})


sheets = Rules("sheet", state=Sheet, setup=lambda ctx: new_sheet())


@sheets.move(Act, by="referee", listed=False)
def act(sheet: Sheet, move: Act, ctx: Context) -> None:
    for stat in move.stats:
        sheet.stats[stat] += 1
    sheet.flags[move.flag] = not sheet.flags[move.flag]


def action(number: int) -> tuple[list[str], str]:
    return [f"s{(number + offset) % 20}" for offset in range(3)], f"f{number % 200}"


def played(moves: int) -> Game[Sheet]:
    game = Game(sheets, seed=1)
    for number in range(moves):
        stats, flag = action(number)
        game.play(Act(tuple(stats), flag), REFEREE)
    return game


def eventsourcing_replay(path: Path, expected: Sheet) -> Callable[[], int]:
    from eventsourcing.application import Application

    from benchmarks.peers.sourced_sheet import Sheet as Aggregate

    app = Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})
    sheet = Aggregate()
    for number in range(MOVES):
        sheet.act(*action(number))
    app.save(sheet)

    def work() -> int:
        loaded = app.repository.get(sheet.id)
        assert (loaded.stats, loaded.flags) == (expected.stats, expected.flags)
        return MOVES

    return work


def replay() -> Result:
    """Reads 10,000 moves from SQLite, checks every line, and runs every move again."""
    game = played(MOVES)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        open_store(Path(folder, "games.db")) as store,
    ):
        game.keep_in(store.journal("long"))

        def ours() -> int:
            loaded = store.load("long", sheets)
            assert loaded.replay().state == game.state
            return loaded.moves

        peer = eventsourcing_replay(Path(folder, "peer.db"), game.state)
        return in_turn(lambda: rate(ours), lambda: rate(peer))


def load_figure(moves: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = SaveFile(Path(folder, "long.jsonl"))
        played(moves).keep_in(file)
        seconds = []
        for _ in range(3):
            gc.collect()
            start = time.process_time()
            game = file.load(sheets)
            seconds.append(time.process_time() - start)
            assert game.moves == moves
            del game
        tracemalloc.start()
        game = file.load(sheets)
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert game.moves == moves
        size = file.path.stat().st_size
    return (
        f"{min(seconds) * 1000:.0f} ms; a move takes {held // moves} bytes of memory, {size // moves} of file"
    )


def appends_figure(games: int = 100, moves: int = 50) -> str:
    """Wall time, since the disk is what is measured."""
    lines = played(moves).export()
    with tempfile.TemporaryDirectory() as folder, open_store(Path(folder, "games.db")) as store:
        start = time.perf_counter()
        for position, line in enumerate(lines):
            for done in [store.submit(str(game), position, [line]) for game in range(games)]:
                done.result()
        return f"{games * len(lines) / (time.perf_counter() - start):,.0f} durable appends a second"


@cache
def _save(size: int) -> list[bytes]:
    return played(1000 * size).export()


def _folder() -> Path:
    return Path(tempfile.mkdtemp(dir=_scratch().name))


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


def _resuming(name: str, moves: int) -> Scale:
    """Opens a store, resumes its game and plays on."""

    def prepare(size: int) -> Callable[[], None]:
        place = f"{_folder()}/{name}"
        with open_store(place) as store:
            store.append("long", 0, _save(size))

        def work() -> None:
            with open_store(place) as store:
                game = store.resume("long", sheets)
                for _ in range(moves):
                    game.play(Act(("s0",), "f0"), REFEREE)
            assert game.moves == 1000 * size + moves

        return work

    return prepare


def _listing(name: str) -> Scale:
    def prepare(size: int) -> Callable[[], None]:
        store, lines = open_store(f"{_folder()}/{name}"), played(1).export()
        for done in [store.submit(str(id), 0, lines) for id in range(100 * size)]:
            done.result()

        def work() -> None:
            with store:
                assert len(store.games()) == 100 * size

        return work

    return prepare


def slots_in_turn(size: int) -> Callable[[], None]:
    slots, game = Slots(FolderStorage(_folder())), Game.load(sheets, _save(size))

    def work() -> None:
        slots.save_to("here", game)
        game.undo()
        slots.load(slots.list()[0].name, game)
        assert game.moves == 1000 * size

    return work


def persisting(size: int) -> Callable[[], None]:
    value = Persisted(FolderStorage(_folder()), "seen", dict.fromkeys(map(str, range(1000 * size)), 0))

    def work() -> None:
        value.update(lambda seen: seen.update({"0": 1}))
        assert value.load()["0"] == 1

    return work


SCALES = {
    "resume from SQLite and play 10, 1,000 moves": _resuming("games.db", 10),
    "resume from a file and play 10, 1,000 moves": _resuming("saves/", 10),
    "list SQLite, 100 games": _listing("games.db"),
    "list a folder, 100 games": _listing("saves/"),
    "save, list and load a slot, 1,000 moves": slots_in_turn,
    "update a persisted value, 1,000 keys": persisting,
}
CASES = {"replay": replay}
FIGURES = {
    "load-10000": lambda: load_figure(10_000),
    "load-100000": lambda: load_figure(100_000),
    "sqlite-100-games": appends_figure,
}
