"""`rulewright play`: any game in the terminal, saved as it goes."""

import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import click
from rich.console import RenderableType
from rich.text import Text

from rulewright import Game, RulewrightError, SaveError
from rulewright.bots import seat_bots
from rulewright.cli import arguments
from rulewright.cli.arguments import pairs
from rulewright.cli.kept_games import KeptGames
from rulewright.cli.terminal import Quit, Terminal
from rulewright.frontend import (
    BadChoice,
    Command,
    Playable,
    Sitting,
    UsageError,
    Words,
    discovery,
    parse_choice,
)
from rulewright.storage import SaveFile, Slots

DEFAULT_GAME = "manor"
DEFAULT_SLOT = "quick"
_OFFERED = 5


@click.command(epilog=f"{arguments.GAME} By default, {DEFAULT_GAME}.")
@click.argument("game", required=False)
@click.option("--seed", type=int, metavar="N", help="Start a game whose chance follows this seed.")
@click.option("--save", type=arguments.FILE, help="Keep the game here; resume it if it exists.")
@arguments.seats
@arguments.options
@click.option(
    "--bot", multiple=True, metavar="SEAT=NAME", help="Give a seat to a bot, or with `human` to a person."
)
@arguments.watch
@arguments.language
def command(
    *,
    game: str | None,
    seed: int | None,
    save: Path | None,
    seats: int | None,
    options: dict[str, str],
    bot: Sequence[str],
    watch: bool,
    language: str,
) -> None:
    """Play a game. Each move is saved as it is made."""
    if game is None and save is not None and SaveFile(save).exists():
        game, playable = discovery.game_of_save(SaveFile(save).header())
    else:
        game = game or DEFAULT_GAME
        playable = discovery.find_game(game, options)
    if watch and (game in discovery.installed() or discovery.python_reference(game)):
        raise UsageError("--watch needs GAME to be a pack file or a folder")
    if seats is not None and seats not in playable.rules.seats:
        allowed = playable.rules.seats
        raise UsageError(f"--seats {seats}: this game has {allowed[0]} to {allowed[-1]} seats")
    terminal, kept, say = Terminal(), KeptGames(game), Words(language, playable.translations)
    terminal.show([Text(say(playable.title or playable.rules.name), style="bold underline")])
    try:
        path = save or (
            _offer(kept, playable, terminal, say) if seed is None and not seats and not options else None
        )
    except (Quit, KeyboardInterrupt):
        return
    file = SaveFile(path or kept.new_path())
    if resumed := file.exists():
        running = _resume(file, playable, terminal, say)
    else:
        about = {"game": game} if game in discovery.installed() else {}
        about |= {"pack": playable.packs[-1].id} if playable.packs else {}
        running = playable.start(seed=seed, seats=seats or playable.seats, about=about)
    chosen = {**{str(seat): name for seat, name in playable.bots.items()}, **pairs(bot, "--bot", "SEAT=NAME")}
    bots = seat_bots(running, chosen, seed)
    if not resumed:
        running.keep_in(file)
    screen = playable.screen(running, language, playable.translations)
    sitting = Sitting(
        running, screen, bots=bots, commands=_commands(running, kept, screen.say), resumed=resumed
    )
    if resumed:
        _upgrade(running, lambda: playable, terminal, say)
    terminal.show([Text(say("Type a number to choose, or help."), style="dim"), ""])
    if watch:
        from rulewright.cli.watching import watching

        load = partial(discovery.find_game, game, options)
        reloading = watching(Path(game), partial(_reload, load, language, sitting, terminal))
    with reloading if watch else nullcontext():
        terminal.run(sitting)
    with terminal.lock:
        if path is None and running.revision <= 2:
            with suppress(OSError):
                file.path.unlink()
        else:
            terminal.show(["", _unwrapped(say("The game is saved in {path}", path=file.path))])


def _upgrade(
    game: Game[Any], load: Callable[[], Playable], terminal: Terminal, say: Words
) -> Playable | None:
    """Installs what has changed in the game's files, and returns them unless they were refused."""
    try:
        playable = load()
        for pack in playable.updates(game):
            game.install(pack)
            terminal.show(
                [Text(say("{pack} is updated, and your progress is kept.", pack=pack.id), style="green")]
            )
    except RulewrightError as error:
        terminal.complain(f"{error}\n{say('The game goes on with the content that it had.')}")
        return None
    return playable


def _reload(load: Callable[[], Playable], language: str, sitting: Sitting, terminal: Terminal) -> None:
    with terminal.lock:
        terminal.show([""])
        if playable := _upgrade(sitting.game, load, terminal, sitting.screen.say):
            sitting.screen = playable.screen(sitting.game, language, playable.translations)
            terminal.turn(sitting)
        print("> " if terminal.interactive else "", end="", flush=True)


def _offer(kept: KeptGames, playable: Playable, terminal: Terminal, say: Words) -> Path | None:
    """Lets the player pick an unfinished game. Piped input always starts a new one, so it is repeatable."""
    games = {}
    for path, found in islice(kept.unfinished(playable.rules), _OFFERED if terminal.interactive else 1):
        if isinstance(found, RulewrightError):
            terminal.complain(str(found))
        else:
            when = _when(path.stat().st_mtime)
            games[path] = say("Continue from move {moves} ({when})", moves=found.moves, when=when)
    if not games or not terminal.interactive:
        notes = (say("To continue your last game: --save {path}", path=path) for path in games)
        terminal.show(map(_unwrapped, notes))
        return None
    labels = [*games.values(), say("Start a new game")]
    terminal.show(
        Text.assemble((f"{number:>3}. ", "bold cyan"), label) for number, label in enumerate(labels, 1)
    )
    while True:
        try:
            return [*games, None][parse_choice(terminal.read().strip() or "1", labels, say)]
        except BadChoice as error:
            terminal.complain(str(error))


def _resume(file: SaveFile, playable: Playable, terminal: Terminal, say: Words) -> Game[Any]:
    if playable.packs and file.header().about.get("pack") != playable.packs[-1].id:
        # Resuming may write to the file, so another game's save is refused first.
        held = file.load(playable.rules)
        try:
            playable.updates(held)
        except SaveError as error:
            raise SaveError(f"{file.path}: {error}") from None
    game = file.resume(playable.rules)
    if file.torn:
        terminal.complain(
            say("The last move was cut short as it was saved. It is set aside in {path}", path=file.side_file)
        )
    return game


def _commands(game: Game[Any], kept: KeptGames, say: Words) -> dict[str, Command]:
    def save(name: str) -> RenderableType:
        kept.slots.save_to(name or DEFAULT_SLOT, game)
        return Text(say("Saved as {name}.", name=name or DEFAULT_SLOT), style="green")

    def load(name: str) -> RenderableType:
        name = name or next((slot.name for slot in kept.slots.list()), DEFAULT_SLOT)
        kept.slots.load(name, game)
        return Text(say("Loaded {name}.", name=name), style="green")

    def quit(_: str) -> None:
        raise Quit

    return {
        "save": Command("save [NAME]", "Keep this moment in a slot.", save),
        "load": Command("load [NAME]", "Go to a slot, by default the newest.", load),
        "slots": Command("slots", "List the slots.", lambda _: _slot_list(kept.slots, say)),
        "quit": Command("quit", "Stop here. Every move is already saved.", quit),
    }


def _slot_list(slots: Slots, say: Words) -> RenderableType:
    lines = [f"{_when(slot.saved_at)}  {slot.name}" for slot in slots.list()]
    return Text("\n".join(lines) or say("There are no slots yet."))


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _unwrapped(note: str) -> Text:
    """A note kept on one line, so that the path in it can be copied."""
    return Text(note, style="dim", no_wrap=True, overflow="ignore")
