"""`rulewright verify`: which saves would break under a game as it is now, and why."""

import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

import click

from rulewright import Divergence, Game, RulewrightError, Struct, explain, to_json
from rulewright.cli import arguments
from rulewright.cli.arguments import print_json
from rulewright.cli.saves import Save, Saves
from rulewright.frontend import Playable, UsageError
from rulewright.frontend.rendering import decoded, printable
from rulewright.frontend.updates import install_updates

_FIELDS_SHOWN = 20


class Differing(Struct):
    """A field of the state whose value is not the recorded one."""

    path: str
    recorded: Any
    now: Any


class Diverged(Struct):
    """The first move that no longer plays as recorded. `failure` is why it does not run, if it does not."""

    move: int
    failure: str
    differences: list[Differing]


class Report(Struct):
    """What was found of one save.

    `replayed` leaves out the moves of older versions of the rules. `updates` are the packs installed.
    """

    save: str
    ok: bool = False
    moves: int = 0
    replayed: int = 0
    torn: bool = False
    updates: list[str] = []
    divergence: Diverged | None = None
    problems: list[str] = []


@click.command(epilog=f"SAVE is a file, a folder of them, or a server's store. {arguments.GAME}")
@click.argument("places", nargs=-1, metavar="SAVE...")
@click.option("--store", metavar="PATH_OR_URL", help="A server's store, as for serve.")
@click.option(
    "--game", "games", multiple=True, metavar="GAME", help="Needed unless it is installed. May be repeated."
)
@arguments.options
@arguments.as_json
def command(
    *, places: Sequence[str], store: str | None, games: Sequence[str], options: dict[str, str], as_json: bool
) -> None:
    """Find the saves that today's rules and content would break. None is changed."""
    if not places and store is None:
        raise UsageError("give a save, a folder of saves, or a store")
    saves = Saves(games, options)
    reports = []
    for save in chain(*map(saves.at, places), [] if store is None else saves.in_store(store)):
        with _quietly():
            reports.append(verify(save))
        if not as_json:
            print(printable("\n".join(_lines(reports[-1]))))
    broken = sum(not report.ok for report in reports)
    if as_json:
        print_json({"ok": not broken, "saves": reports, "left_out": dict(saves.left_out)})
    elif len(reports) > 1:
        print(
            f"{broken} of {len(reports)} saves would break." if broken else f"All {len(reports)} are sound."
        )
    if saves.left_out and not as_json:
        others = ", ".join(f"{count} of {name}" for name, count in saves.left_out.items())
        print(printable(f"Not checked, being of other games: {others}."))
    sys.exit(1 if broken else 0)


def verify(save: Save) -> Report:
    """Does in memory all that resuming a save would, and runs each of its moves again."""
    report = Report(decoded(save.name))
    try:
        game, playable, report.torn = save.open()
        report.moves = game.moves
        report.problems += game.losses
        try:
            report.replayed = game.verify()
        except Divergence as found:
            fields = [Differing(each.path, each.old, each.new) for each in found.differences]
            report.divergence = Diverged(found.number, found.failure, fields)
        _carry_on(game, playable, report)
    except UsageError as error:
        raise UsageError(f"{save.name}: {error}, with --game") from None
    except RulewrightError as error:
        report.problems.append(decoded(str(error).removeprefix(f"{save.name}: ")))
    report.ok = not report.problems and report.divergence is None
    return report


def _carry_on(game: Game[Any], playable: Playable, report: Report) -> None:
    """Tries what a returning player would meet: the new content, the next prompt and the snapshots."""
    updates, could_move = playable.updates(game), False
    with _trying(report, "the game cannot be shown"):
        could_move = _can_move(game)
    if names := [f"{pack.id} {pack.version}" for pack in updates]:
        with _trying(report, f"the update to {', '.join(names)} fails"):
            lost = install_updates(playable, game, updates)
            game.export()
            report.problems += lost
            report.updates = names
    if report.updates and could_move:
        with _trying(report, "after the update the game cannot be shown"):
            if not _can_move(game) and not game.over:
                report.problems.append("after the update there is no move to make")
    for noun, kept in (("snapshot", game.snapshots), ("bookmark", game.snapshots.bookmarks)):
        for snapshot in kept.named:
            with _trying(report, f"the {noun} {snapshot.name!r} cannot be restored"):
                kept.restore(snapshot.name or "")


def _can_move(game: Game[Any]) -> bool:
    for seat in range(game.seats):
        game.view(seat)
    return any(choice.verdict for seat in game.to_act for choice in game.choices(seat))


@contextmanager
def _trying(report: Report, failure: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        report.problems.append(f"{failure}: {explain(error)}")


@contextmanager
def _quietly() -> Iterator[None]:
    """What loading would warn of is in the report."""
    log = logging.getLogger("rulewright")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        yield
    finally:
        log.setLevel(level)


def _lines(report: Report) -> Iterator[str]:
    if report.ok:
        older = report.moves - report.replayed
        notes = [f"it loads; moves not replayed, being skipped or from older rules: {older}"] if older else []
        notes = notes or [f"{report.replayed} of {report.moves} moves replayed"]
        notes += [f"it takes the update to {', '.join(report.updates)}"] if report.updates else []
        yield f"{report.save}: ok: {'; '.join(notes)}"
    else:
        yield f"{report.save}: BREAKS"
    if report.torn:
        yield "  its last line was cut short, and is left out"
    if found := report.divergence:
        yield f"  move {found.move} no longer plays as it was recorded: {found.failure}".rstrip()
        for field in found.differences[:_FIELDS_SHOWN]:
            recorded, now = (to_json(value).decode() for value in (field.recorded, field.now))
            yield f"    {field.path}: recorded {recorded:.200}, now {now:.200}"
        if len(found.differences) > _FIELDS_SHOWN:
            yield f"    and {len(found.differences) - _FIELDS_SHOWN} more fields, which --json lists"
    yield from ("  " + problem.replace("\n", "\n    ") for problem in report.problems)
