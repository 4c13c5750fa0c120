"""`rulewright play`: any game in the terminal, saved as it goes."""

import time
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import click
from rich.console import RenderableType
from rich.text import Text

from rulewright import Game, RulewrightError, SaveError
from rulewright.bots.levels import LEVELS
from rulewright.cli import arguments
from rulewright.cli.arguments import pairs
from rulewright.cli.kept_games import KeptGames, has_begun
from rulewright.cli.legacy import KeptLegacy, again_command
from rulewright.cli.terminal import Quit, Terminal
from rulewright.cli.updating import Updater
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
from rulewright.frontend.menu import numbered
from rulewright.frontend.parsing import tidy
from rulewright.frontend.plugin import usual_bots
from rulewright.kernel.errors import span_text
from rulewright.storage import SaveFile, Slots
from rulewright.storage.journals.address import is_address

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
@click.option("--difficulty", type=click.Choice(LEVELS), help="How well the game's usual bots play.")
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
    difficulty: str | None,
    watch: bool,
    language: str,
) -> None:
    """Play a game. Each move is saved as it is made."""
    named_bots = pairs(bot, "--bot", "SEAT=NAME")
    if save is not None and is_address(str(save)):
        raise UsageError("--save takes a file, and this looks like an address")
    if game is None and save is not None and SaveFile(save).exists():
        game = discovery.game_of_save(SaveFile(save).header())[0]
    game = game or DEFAULT_GAME
    read_game = partial(discovery.find_game, game, options)
    playable = read_game()
    if difficulty is not None and not playable.bots:
        raise UsageError(f"this game seats no bot by itself; give one a seat, as in --bot 1={difficulty}")
    if watch and not discovery.reads_packs(game):
        raise UsageError("--watch needs GAME to be a pack file or a folder")
    if seats is not None and seats not in (allowed := playable.rules.seats):
        raise UsageError(f"--seats {seats}: this game has {span_text(allowed)} seats")
    terminal, kept, say = (
        Terminal(),
        KeptGames(game),
        Words(language, playable.screen.catalogs, playable.translations),
    )
    terminal.show([Text(say(playable.title or playable.rules.name), style="bold underline")])
    found, legacy = None, KeptLegacy(kept, playable)
    if save is not None and (file := SaveFile(save)).exists():
        found = file, file.load(playable.rules)
    elif save is None and seed is None and not seats and not options:
        try:
            found = _offer(kept, playable, terminal, say)
        except (Quit, KeyboardInterrupt):
            return
    size = found[1].seats if found else seats or playable.seats or playable.rules.seats[0]
    if difficulty is not None:
        named_bots = dict.fromkeys(usual_bots(playable, size), difficulty) | named_bots
    if found is None:
        file = SaveFile(save or kept.new_path())
        running = playable.start(
            seed=seed,
            seats=size,
            options=legacy.options() if seed is None else playable.options,
            about=_about(game, named_bots),
        )
    else:
        file, running = found
    bots = {}
    if seated := usual_bots(playable, size) | _remembered_bots(running) | named_bots:
        from rulewright.bots.seating import seat_bots

        bots = seat_bots(running, seated, seed, playable)
    if found is None:
        running.keep_in(file)
    else:
        _resume(file, running, playable, terminal, say)
        if seats not in (None, running.seats) or (
            options and playable.rules.options_type and not playable.legacy
        ):
            terminal.complain(say("A resumed game keeps the seats and options that it began with."))
    screen = playable.screen(running, language, playable.translations)
    commands = _commands(running, kept, screen.say)
    sitting = Sitting(running, screen, bots=bots, commands=commands, resumed=found is not None)
    commands |= again_command(sitting, playable, legacy)
    legacy.follow(running)
    updater = Updater(playable, sitting, commands, terminal)
    if found is not None:
        updater.update(lambda: playable)
    terminal.show([Text(say("Type a number to choose, or help."), style="dim"), ""])
    with updater.watching(Path(game), read_game) if watch else nullcontext():
        terminal.run(sitting)
    with terminal.lock:
        if save is None and not has_begun(running):
            with suppress(OSError):
                file.path.unlink()
        elif file.holds(running):
            terminal.show(["", _unwrapped(say("The game is saved in {path}", path=file.path))])
        else:
            raise SaveError(_rescue(running, file, kept, say))


def _rescue(game: Game[Any], lost: SaveFile, kept: KeptGames, say: Words) -> str:
    """Copies a game whose file was deleted or changed during play, and returns what to tell the player."""
    news = say("{path} no longer holds this game.", path=lost.path)
    try:
        (copy := SaveFile(kept.new_path())).append(0, game.export())
    except SaveError as error:
        return f"{news}\n{error}"
    return f"{news}\n{say('To continue from a copy: --save {path}', path=copy.path)}"


def _about(game: str, bots: Mapping[str, str]) -> dict[str, str]:
    """What a new save's header says, so that it can be resumed with no arguments."""
    about = {"game": game} if game in discovery.installed() else {}
    seated = " ".join(f"{seat}={name}" for seat, name in _built_in(bots).items())
    return about | {"bots": seated} if seated else about


def _remembered_bots(game: Game[Any]) -> dict[str, str]:
    return _built_in(pairs(game.header.about.get("bots", "").split(), "the save's bots", "SEAT=NAME"))


def _built_in(bots: Mapping[str, str]) -> dict[str, str]:
    """A save never names code to run."""
    return {seat: name for seat, name in bots.items() if discovery.find_python(name) is None}


def _offer(
    kept: KeptGames, playable: Playable, terminal: Terminal, say: Words
) -> tuple[SaveFile, Game[Any]] | None:
    """Lets the player pick an unfinished game. Piped input always starts a new one, so it is repeatable."""
    games = []
    for file, found in islice(kept.unfinished(playable.rules), _OFFERED if terminal.interactive else 1):
        if isinstance(found, RulewrightError):
            terminal.complain(str(found))
        else:
            games.append((file, found))
    if not games or not terminal.interactive:
        notes = (say("To continue your last game: --save {path}", path=file.path) for file, _ in games)
        terminal.show(map(_unwrapped, notes))
        return None
    labels = [
        say("Continue from move {moves} ({when})", moves=game.moves, when=_when(file.path.stat().st_mtime))
        for file, game in games
    ]
    labels.append(say("Start a new game"))
    terminal.show([numbered(labels)])
    while True:
        line = terminal.read().strip() or "1"
        if tidy(line) == "quit":
            raise Quit
        try:
            return [*games, None][parse_choice(line, labels, say)]
        except BadChoice as error:
            terminal.complain(str(error))


def _resume(file: SaveFile, game: Game[Any], playable: Playable, terminal: Terminal, say: Words) -> None:
    try:
        # Resuming may write to the file, so another game's save is refused first.
        playable.updates(game)
    except SaveError as error:
        raise SaveError(f"{file.path}: {error}") from None
    file.keep(game)
    if file.torn:
        terminal.complain(
            say("The last move was cut short as it was saved. It is set aside in {path}", path=file.side_file)
        )


def _commands(game: Game[Any], kept: KeptGames, say: Words) -> dict[str, Command]:
    def save(name: str) -> RenderableType:
        kept.slots.save_to(name or DEFAULT_SLOT, game)
        return Text(say("Saved as {name}.", name=name or DEFAULT_SLOT), style="green")

    def load(name: str) -> RenderableType:
        name = name or next((slot.name for slot in kept.slots.list()), DEFAULT_SLOT)
        if kept.slots.read(name) is None:
            raise BadChoice(say("There is no slot {name}. Type slots to list them.", name=name))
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
