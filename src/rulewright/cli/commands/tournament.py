"""`rulewright tournament`: bots against each other on the same deals, and their ratings."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from rulewright import RulewrightError
from rulewright.bots.game_rows import row_writer
from rulewright.bots.plans import check_plan
from rulewright.bots.tournaments import CrossTable, Standings, scheduled, whole_deals
from rulewright.cli import arguments, running
from rulewright.frontend.rendering import console, show

_MOST_CROSSED = 8
_ERRORS_SHOWN = 5


@click.command(epilog=arguments.GAME)
@running.parameters(200, "How many games, rounded up so that every table plays every deal.")
@click.option("--bot", multiple=True, metavar="NAME", help=f"{running.BOT_NAMES} Give two or more.")
@click.option("--csv", "csv_file", type=arguments.FILE, help="Write one row a game.")
@arguments.as_json
def command(*, bot: Sequence[str], csv_file: Path | None, as_json: bool, **shared: Any) -> None:
    """Rate bots against each other. Seats are rotated, and every table plays the same deals."""
    run = running.Run(**shared)
    with running.printing_aside():
        plan = scheduled(run.plan([name.strip() for name in bot]))
        check_plan(plan)
    games, table = whole_deals(plan, run.games), CrossTable(plan)
    stopped: BaseException | None = None
    opened = csv_file.open("w", encoding="utf-8", newline="") if csv_file else nullcontext()
    with opened as rows, run.results(plan, games) as results:
        write_row = row_writer(rows, plan, table.names) if rows else None
        try:
            with closing(results), running.printing_aside(), running.progress(games) as advance:
                for result in results:
                    table.add(result)
                    if write_row:
                        write_row(result, None)
                    advance()
        except (KeyboardInterrupt, RulewrightError) as error:
            stopped = error
        standings = table.standings()
        if as_json:
            arguments.print_json({**asdict(standings), "interrupted": stopped is not None})
        else:
            show(console(), _describe(standings, stopped=stopped is not None))
    if isinstance(stopped, RulewrightError):
        raise stopped
    sys.exit(arguments.INTERRUPTED if stopped else int(standings.crashed > 0))


def _describe(standings: Standings, *, stopped: bool) -> Iterator[RenderableType]:
    deals = f"{standings.deals:,} deal{'s' * (standings.deals != 1)}"
    played = f"{standings.games:,} games on {deals}, with seed {standings.seed}"
    options = [f"{name}={value}" for name, value in standings.options.items()]
    setting = ", ".join([f"Rulewright {standings.version}", *options])
    title = Text.assemble((standings.game, "bold underline"), (f" ({setting})", "dim"))
    yield title + f"\n{'Stopped after ' * stopped}{played}.\n"
    crossed = standings.ratings if 2 < len(standings.ratings) <= _MOST_CROSSED else []
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(justify="right")
    table.add_column("Bot", overflow="fold")
    for head in ("Elo", "95% interval", "games", "points", *(f"v {n + 1}" for n in range(len(crossed)))):
        table.add_column(head, justify="right", no_wrap=True)
    for place, each in enumerate(standings.ratings, 1):
        shares = [each.points, *(standings.against[each.bot].get(other.bot) for other in crossed)]
        table.add_row(
            f"{place}.",
            Text(each.bot),
            f"{round(each.rating):+}" if each.games else "-",
            f"{round(each.low):+} to {round(each.high):+}" if each.games else "-",
            f"{each.games:,}",
            *("-" if share is None else f"{share:.0%}" for share in shares),
        )
    yield table
    if standings.unfinished:
        yield Text(f"\n{standings.unfinished:,} games were given up, and count as draws.", style="yellow")
    if standings.crashed:
        yield from (Text(line, style="red") for line in _crashes(standings))


def _crashes(standings: Standings) -> Iterator[str]:
    """Whose fault the crashes were, and the first game of each different error."""
    yield f"\n{standings.crashed:,} game{'s' * (standings.crashed != 1)} crashed."
    for each in standings.ratings:
        if each.forfeits:
            yield f"{each.bot} was at fault in {each.forfeits:,}, which it loses."
    if others := standings.crashed - sum(each.forfeits for each in standings.ratings):
        yield f"No bot was at fault in {others:,}, which the ratings leave out."
    firsts: dict[str, str] = {}
    for error in standings.errors:
        firsts.setdefault(error.rpartition("): ")[2], error)
    yield from [*firsts.values()][:_ERRORS_SHOWN]
