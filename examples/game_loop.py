"""A 60 Hz loop that feeds its world's events to quests, and saves as it goes: python -m examples.game_loop

The walker stands in for a pygame sprite. The quests are data, and the save is written on another
thread, so that no frame waits for the disk.
"""

import math
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rulewright import Game
from rulewright.adventure import Adventure, events
from rulewright.storage import Background, SaveFile

FRAME = 1 / 60

meadow = Adventure("meadow")
meadow.include(
    {
        "id": "errands",
        "version": 1,
        "quests": [
            {
                "id": "stroll",
                "autoStart": True,
                "objectives": [
                    {
                        "id": "walk",
                        "target": 200,
                        "trigger": {"event": "player:moved", "amountFrom": "distance"},
                    }
                ],
            },
            {
                "id": "posy",
                "autoStart": True,
                "objectives": [
                    {"id": "pick", "target": 3, "trigger": {"event": "picked", "filter": {"kind": "poppy"}}}
                ],
            },
        ],
    }
)


def update(game: Game, frame: int) -> None:
    """One frame of the world. An event that no quest is waiting for costs little, and is not saved."""
    game.feed("player:moved", {"distance": round(2 + math.sin(frame / 20), 2)})
    if frame % 15 == 14:
        game.feed("picked", {"kind": "poppy" if frame % 2 else "thistle"})


def run(file: SaveFile, frames: int, wait: Callable[[float], object] = time.sleep) -> list[float]:
    """Plays on from the save, if there is one. Returns how long each frame's work took."""
    work = []
    with Background(file) as saving:
        game = file.load(meadow, store=saving) if file.exists() else Game(meadow, store=saving)
        game.bus.on(events.QuestCompleted, lambda event: print(f"Frame {len(work)}: {event}"))
        start = time.perf_counter()
        for frame in range(frames):
            began = time.perf_counter()
            update(game, frame)
            work.append(time.perf_counter() - began)
            wait(max(0, start + (frame + 1) * FRAME - time.perf_counter()))
    return work


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        work = run(SaveFile(sys.argv[1] if sys.argv[1:] else Path(folder, "meadow.jsonl")), 180)
    print(f"The slowest of {len(work)} frames used {max(work) * 1000:.1f} ms of its {FRAME * 1000:.1f}.")
