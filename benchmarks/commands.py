"""The terminal's commands, run in this process, and the text player behind them."""

import io
import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.request import urlopen

from benchmarks.long_game import hike
from rulewright import Game, Move, Pick, Rules, Struct
from rulewright.cli import main
from rulewright.frontend import Sitting, render

HIKE = f"{Path(__file__).with_name('long_game.py')}:hike"


def _run(folder: str, *arguments: object, typed: str = "") -> str:
    with (
        patch.dict(os.environ, RULEWRIGHT_DATA=folder),
        patch.object(sys, "stdin", io.StringIO(typed)),
        redirect_stdout(io.StringIO()) as out,
        suppress(SystemExit),
    ):
        main([str(argument).format(folder=folder) for argument in arguments])
    return out.getvalue()


def _command(
    *arguments: object, shows: str, typed: str = "", saves: int = 0, moves: int = 0
) -> Callable[[], None]:
    """Times one command, in a folder that holds `saves` games of `moves` each."""
    folder = TemporaryDirectory()
    for number in range(saves):
        game = Game(hike, seed=number, options={"length": moves + 1})
        for _ in range(moves):
            game.play(game.legal()[0])
        Path(folder.name, f"{number}.jsonl").write_bytes(b"\n".join([*game.export(), b""]))

    def work() -> None:
        assert shows in _run(folder.name, *arguments, typed=typed)

    return work


def _on_save(command: str, *arguments: str, shows: str) -> Callable[[int], Callable[[], None]]:
    return lambda n: _command(
        command, "{folder}/0.jsonl", "--game", HIKE, *arguments, shows=shows, saves=1, moves=1000 * n
    )


def _on_pack(command: str, *arguments: str, shows: str) -> Callable[[int], Callable[[], None]]:
    """Times a whole process, up to the line that `shows`. If that is an address, it is fetched."""

    def build(factor: int) -> Callable[[], None]:
        from benchmarks.adventure_scales import _game

        folder = TemporaryDirectory()
        Path(folder.name, "game.json").write_text(json.dumps(_game(factor)), encoding="utf-8")

        def work() -> None:
            with subprocess.Popen(
                [sys.executable, "-m", "rulewright", command, "game.json", *arguments],
                cwd=folder.name,
                env={**os.environ, "RULEWRIGHT_DATA": folder.name},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            ) as process:
                found = next(found[0] for line in process.stdout if (found := re.search(shows, line)))
                if found.startswith("http"):
                    urlopen(found, timeout=60).close()
                process.kill()

        return work

    return build


class Shop(Struct):
    bought: int = 0


class Buy(Move):
    ware: str


def _menu(factor: int) -> Callable[[], None]:
    rules = Rules("shop", state=Shop, setup=lambda ctx: Shop())
    wares = [f"pot of colour{number}" for number in range(30 * factor)]
    rules.move(Buy, inputs={"ware": Pick(wares)})(lambda shop, move, ctx: setattr(shop, "bought", 1))
    sitting = Sitting(Game(rules))

    def work() -> None:
        for _ in range(10):
            assert wares[-1] in render(sitting.prompt())
            sitting.reply(wares[-1].split()[-1])

    return work


SCALES = {
    "play, 100 moves piped in": lambda n: _command(
        "play", HIKE, "-o", f"length={100 * n}", typed="1\n" * 100 * n, shows="Winner"
    ),
    "play, resuming 1,000 moves": lambda n: _command(
        "play", HIKE, "--save", "{folder}/0.jsonl", typed="1\n", shows="Winner", saves=1, moves=1000 * n
    ),
    "replay, 1,000 moves": _on_save("replay", shows="1000. Seat"),
    "replay --json, 1,000 moves": _on_save("replay", "--json", shows='"moves": 1000'),
    "verify, 1,000 moves": _on_save("verify", shows=": ok"),
    "verify, 20 saves": lambda n: _command(
        "verify", "{folder}", "--game", HIKE, shows="are sound", saves=20 * n, moves=50
    ),
    "start and play, 50 places": _on_pack("play", shows=r" 1\. "),
    "start and check, 50 places": _on_pack("check", shows="^0 errors"),
    "start and pack, 50 places": _on_pack("pack", "-o", "out.json", shows="wrote"),
    "start and graph, 50 places": _on_pack("graph", shows="mermaid"),
    "start and serve a page, 50 places": _on_pack("serve", "--port", "0", shows=r"http://\S+/"),
    "10 menus shown and answered, 30 choices": _menu,
}
