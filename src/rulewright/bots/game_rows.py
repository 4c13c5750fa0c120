"""The CSV file of a run, with a row for each game."""

import csv
from collections.abc import Callable, Sequence
from typing import IO

from rulewright.bots.plans import Plan
from rulewright.bots.playing import Result
from rulewright.frontend.rendering import printable


def row_writer(file: IO[str], plan: Plan, names: Sequence[str]) -> Callable[[Result, str | None], None]:
    """Writes the heading, and gives what writes a game with the path of its save. `names` are the bots'."""
    writer = csv.writer(file)
    seats = [f"seat_{seat}" for seat in range(len(plan.players))]
    writer.writerow(
        ["game", "seed", *seats, "result", "winners", "ending", "moves", "error", "save", "scores"]
    )

    def write(result: Result, save: str | None) -> None:
        bots, winners = (
            [_cell(names[player]) for player in result.players],
            " ".join(map(str, result.winners)),
        )
        ending, error = _cell(result.ending), _cell(result.error)
        row = [
            result.number,
            result.seed,
            *bots,
            result.state,
            winners,
            ending,
            result.moves,
            error,
            _cell(save or ""),
        ]
        writer.writerow([*row, " ".join(map(str, result.scores))])

    return write


def _cell(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
