"""Plays one seeded random game of each rule set, and saves them in the folder that is named."""

import sys
from contextlib import suppress
from pathlib import Path

from rulewright import REFEREE
from rulewright.bots import NoMove, RandomBot
from rulewright.frontend import find_game
from rulewright.storage import SaveFile

for name in ("manor", "duel", "clocktower"):
    game, bot = find_game(name).start(seed=1, clock=lambda: 0.0, about={"game": name}), RandomBot(1)
    for _ in range(150):
        for seat in () if game.over else (*game.to_act, REFEREE):
            with suppress(NoMove):
                game.play(bot.choose(None, game.choices(seat)), seat)
                break
    game.keep_in(SaveFile(Path(sys.argv[1], f"{name}.jsonl")))
