"""`rulewright simulate`: many games between bots, summed up."""

import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from rulewright.bots.game_rows import row_writer
from rulewright.bots.plans import Plan, check_plan
from rulewright.bots.playing import Result
from rulewright.bots.report_page import report_page
from rulewright.bots.tally import Report, Tally, rates_of, scores_of, summary_of
from rulewright.cli import arguments, running
from rulewright.cli.arguments import INTERRUPTED, pairs, print_json
from rulewright.frontend import UsageError
from rulewright.frontend.rendering import console, show
from rulewright.testing.failures import keep_save

MOST_SAVES = 1000
_BAR_WIDTH = 24
_CRASHES_SHOWN = 5


@click.command(epilog=arguments.GAME)
@running.parameters(1000, "How many games to play.")
@click.option(
    "--bot",
    multiple=True,
    metavar="[SEAT=]NAME",
    help=f"{running.BOT_NAMES} May be repeated. Bots change seats each game, unless given a SEAT.",
)
@click.option("--csv", "csv_file", type=arguments.FILE, help="Write one row a game.")
@click.option("--html", type=arguments.FILE, help="Write a report with charts.")
@click.option("--trajectories", type=arguments.FILE, help="Write one line of JSON a decision.")
@arguments.crashes
@arguments.as_json
def command(
    *,
    bot: Sequence[str],
    csv_file: Path | None,
    html: Path | None,
    trajectories: Path | None,
    crashes: Path,
    as_json: bool,
    **shared: Any,
) -> None:
    """Play many games between bots. It reports win rates, game lengths and the content used."""
    files = [file.resolve() for file in (csv_file, html, trajectories) if file]
    if len({*files}) < len(files):
        raise UsageError("--csv, --html and --trajectories need different files")
    bots, alternate = _lineup(bot)
    run = running.Run(**shared)
    plan = run.plan(bots, alternate=alternate, trajectories=trajectories is not None)
    with running.printing_aside():
        check_plan(plan)
    started = time.perf_counter()
    with run.results(plan, run.games) as results:
        with closing(results), running.printing_aside():
            report, stopped = _count(results, plan, run.games, csv_file, html, trajectories, crashes)
        seconds = time.perf_counter() - started
        if as_json:
            timing = {"seconds": round(seconds, 3), "games_a_second": round(report.games / seconds, 1)}
            print_json({**asdict(report), "interrupted": stopped is not None, "timing": timing})
        else:
            show(console(), _describe(report, f"{'Stopped' if stopped else 'Done'} after {seconds:,.1f} s."))
    if stopped is not None and not isinstance(stopped, KeyboardInterrupt):
        raise stopped
    sys.exit(INTERRUPTED if stopped else int(report.crashed > 0))


def _count(
    results: Iterable[Result],
    plan: Plan,
    games: int,
    csv_file: Path | None,
    html: Path | None,
    trajectories: Path | None,
    crashes: Path,
) -> tuple[Report, BaseException | None]:
    """Sums up a run and writes its files. It also returns what stopped the run early, if anything did."""
    tally, stopped = Tally(plan), None
    with ExitStack() as stack:
        # The files are opened first, so that a bad path does not cost a whole run.
        page = html and stack.enter_context(html.open("a", encoding="utf-8"))
        rows = csv_file and stack.enter_context(csv_file.open("w", encoding="utf-8", newline=""))
        lines = trajectories and stack.enter_context(trajectories.open("wb"))
        write_row = row_writer(rows, plan, plan.players) if rows else None
        try:
            with running.progress(games) as advance:
                interruption = stack.enter_context(_Interruption())
                for result in results:
                    interruption.hold()
                    save = (
                        _keep(result, plan, crashes) if result.save and tally.crashed < MOST_SAVES else None
                    )
                    tally.add(result, save)
                    if write_row:
                        write_row(result, save)
                    if lines:
                        lines.writelines(line + b"\n" for line in result.trajectory)
                        lines.flush()
                    advance()
                    interruption.release()
        except BaseException as error:
            stopped = error
        report = tally.report()
        if page:
            page.truncate(0)
            page.write(report_page(report, interrupted=stopped is not None))
    return report, stopped


def _lineup(given: Sequence[str]) -> tuple[list[str], bool]:
    """The bots in seat order, and whether they alternate."""
    seated = [each for each in given if each.partition("=")[0].strip().isdecimal() and "=" in each]
    if not seated:
        return [name.strip() for name in given], True
    if len(seated) < len(given):
        raise UsageError("give a seat to every --bot, as in 0=search, or to none, so that they alternate")
    names = {int(seat): name for seat, name in pairs(seated, "--bot").items()}
    if max(names) > 999:
        raise UsageError(f"there is no seat {max(names)}")
    return [names.get(seat, "random") for seat in range(max(names) + 1)], False


class _Interruption:
    """Puts Ctrl-C off while a game is being counted, so that the report and the files agree."""

    def __enter__(self) -> "_Interruption":
        self._held = self._wanted = False
        self._before = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self._before)

    def hold(self) -> None:
        self._held = True

    def release(self) -> None:
        self._held = False
        if self._wanted:
            self._interrupt()

    def _interrupt(self, *_: object) -> None:
        self._wanted = True
        if not self._held:
            # A second Ctrl-C must not lose the report.
            self._held = True
            raise KeyboardInterrupt


def _keep(result: Result, plan: Plan, folder: Path) -> str:
    return str(keep_save(folder, f"{plan.playable.rules.name[:20]}-{result.number}", result.save))


def _describe(report: Report, last: str) -> Iterator[RenderableType]:
    yield Text.assemble((report.game, "bold underline"), f"\n{summary_of(report)}.")
    for heading, shares in rates_of(report).items():
        rows = [
            (s.name, f"{s.count:,}", f"{s.rate:.1%}", f"{s.low * 100:.1f}–{s.high:.1%}", s.rate)
            for s in shares
        ]
        yield from _chart((heading, "games", "rate", "95% interval"), rows)
    if report.matchups:
        heads, *cells = report.matchups.rows
        grid = Table(
            Column(Text("Wins against"), overflow="fold"), box=None, pad_edge=False, header_style="bold"
        )
        for head in heads[1:]:
            grid.add_column(head, justify="right")
        for row in cells:
            grid.add_row(*map(Text, row))
        yield from ("", grid)
    for heading, scores in scores_of(report).items():
        highest = max(0, *(each.mean for each in scores)) or 1
        means = [(each.name, *each.cells, max(each.mean, 0) / highest) for each in scores]
        yield from _chart((heading, "mean", "95% interval"), means)
    if report.ended:
        tallest = max(bar.games for bar in report.lengths.histogram)
        bars = [(bar.label, f"{bar.games:,}", bar.games / tallest) for bar in report.lengths.histogram]
        yield from _chart(("Game length", "games"), bars)
        yield Text(f"Moves and answers: {report.lengths.summary}.", style="dim")
    for kind, uses in report.content.items():
        used = [(u.id, f"{u.uses:,}", f"{u.games:,}", u.games / report.games) for u in uses if u.uses]
        yield from _chart((f"{kind.capitalize()} used", "uses", "games"), used)
        if unused := [use.id for use in uses if not use.uses]:
            yield Text(f"Never used: {', '.join(unused)}", style="yellow")
    for crash in report.crashes[:_CRASHES_SHOWN]:
        yield Text(f"\nGame {crash.game} crashed, {crash.error}", style="red")
        if crash.save:
            yield Text(f"The moves before are saved in {crash.save}", no_wrap=True, overflow="ignore")
    if report.crashed > _CRASHES_SHOWN:
        yield Text(f"\n{report.crashed - _CRASHES_SHOWN:,} more games crashed.", style="red")
    yield Text(f"\n{last}", style="dim")


def _chart(heads: Sequence[str], rows: Sequence[Sequence[str | float]]) -> Iterator[RenderableType]:
    """A table whose rows each end in a bar, given as a fraction of the widest."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, head in enumerate(heads):
        table.add_column(Text(head), justify="right" if index else "left", overflow="fold")
    table.add_column(style="cyan", no_wrap=True, overflow="crop")
    block = "#" if console().options.ascii_only else "█"
    for *cells, size in rows:
        table.add_row(*(Text(str(cell)) for cell in cells), block * round(float(size) * _BAR_WIDTH))
    yield from ("", table)
