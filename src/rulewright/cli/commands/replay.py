"""`rulewright replay`: what happened in a saved game."""

import sys
from pathlib import Path

import click

from rulewright.cli import arguments
from rulewright.cli.arguments import print_json, seat_named
from rulewright.frontend import UsageError, find_game, transcript
from rulewright.frontend.discovery import game_of_save
from rulewright.frontend.rendering import console, show
from rulewright.storage import SaveFile


@click.command(epilog=arguments.GAME)
@click.argument("save", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@arguments.game_of_saves
@click.option("--at", type=click.IntRange(min=0), metavar="N", help="Stop after this many moves.")
@click.option(
    "--seat", default="referee", metavar="S", help="Show only what this seat, or a spectator, knows."
)
@arguments.as_json
@arguments.language
def command(*, save: Path, game: str | None, at: int | None, seat: str, as_json: bool, language: str) -> None:
    """Print the transcript of a save. With --json, print its number of moves and its state."""
    file = SaveFile(save)
    playable = game_of_save(file.header())[1] if game is None else find_game(game)
    loaded = file.load(playable.rules)
    if file.torn:
        print(f"{save}: its last line was cut short, and is left out", file=sys.stderr)
    viewer = seat_named(seat, loaded.seats)
    if at is not None and at > loaded.moves:
        raise UsageError(f"--at {at}: the game has {loaded.moves} moves")
    position = loaded if at is None else loaded.at(at)
    if as_json:
        print_json({"moves": loaded.moves if at is None else at, "state": position.view(viewer)})
        return
    screen, out = playable.screen(loaded, language, playable.translations), console()
    show(out, transcript(screen, viewer, at))
    show(out, ["", screen.draw(position, viewer)])
    if position.outcome is not None:
        show(out, [screen.outcome(position.outcome)])
