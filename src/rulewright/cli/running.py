"""What the commands that play many games share: their options, their workers and their progress bar."""

import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from rulewright import Value
from rulewright.bots import runs
from rulewright.bots.own_bots import split_arguments
from rulewright.bots.plans import Plan
from rulewright.bots.playing import Result
from rulewright.bots.workers import WorkerPool, cores
from rulewright.cli import arguments
from rulewright.frontend import UsageError, discovery
from rulewright.frontend.rendering import console
from rulewright.translation import in_language

MOST_JOBS = 61
"""The most that a process pool takes on Windows."""
BOT_NAMES = "easy, normal, hard, random, search:PLAYOUTS, search:0.5s or file.py:name."

Command = TypeVar("Command", bound=Callable[..., None])


class Run(Value, kw_only=True):
    """The values of the parameters that `parameters` adds: which games to play, and where."""

    game: str
    games: int
    seed: int
    jobs: int | None
    cluster: str | None
    seats: int | None
    options: dict[str, str]
    max_moves: int
    move_seconds: float | None

    def plan(self, bots: Sequence[str], **settings: Any) -> Plan:
        """Its plan, with names of files that hold in any working folder if it goes to a cluster."""
        if self.jobs and self.cluster:
            raise UsageError("give --jobs or --cluster, not both")
        game, options = self.game, self.options
        if self.cluster:
            game, bots = _anywhere(game), [_anywhere(name) if "." in name else name for name in bots]
            options = {key: _anywhere(value) if "." in value else value for key, value in options.items()}
        settings |= {"seats": self.seats, "seed": self.seed, "most_moves": self.max_moves}
        return Plan(game=game, options=options, bots=tuple(bots), move_seconds=self.move_seconds, **settings)

    @contextmanager
    def results(self, plan: Plan, games: int) -> Iterator[Generator[Result, None, None]]:
        """The games' results, from the cluster or from local processes.

        Show the report inside the block, since leaving it may wait for ever on a lost scheduler.
        """
        # Games that are played here must give the same texts as those in workers, which have no locale.
        with self._workers(games) as (executor, count), in_language("en"):
            yield runs.results(plan, games, executor, count)

    @contextmanager
    def _workers(self, games: int) -> Iterator[tuple[Executor | None, int]]:
        if self.cluster:
            with runs.cluster(self.cluster) as connected:
                yield connected
        else:
            count = min(self.jobs or cores(), games, MOST_JOBS)
            with WorkerPool(count) if count > 1 else nullcontext() as pool:
                yield pool, count


def printing_aside() -> AbstractContextManager[object]:
    """Sends what rules and bots print to the standard error, so that the output is the report alone."""
    return redirect_stdout(sys.stderr)


def parameters(games: int, about_games: str) -> Callable[[Command], Command]:
    """Gives a command GAME and the options of a Run. By default it plays `games` games."""
    count = partial(click.option, type=arguments.POSITIVE, show_default=True, metavar="N")
    added = [
        click.argument("game"),
        count("--games", default=games, help=about_games),
        click.option("--seed", default=0, metavar="S", help="One seed gives the same results anywhere."),
        count("--jobs", metavar="J", help="Local processes. By default, one a core."),
        click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler."),
        arguments.seats,
        arguments.options,
        count("--max-moves", default=10_000, help="Give up a longer game."),
        click.option(
            "--move-seconds", type=float, metavar="S", help="The most that your own bot may take a move."
        ),
    ]

    def add(command: Command) -> Command:
        for parameter in reversed(added):
            command = parameter(command)
        return command

    return add


def _anywhere(name: str) -> str:
    reference, given = split_arguments(name)
    if (python := discovery.python_reference(reference)) is not None:
        return f"{python[0].resolve()}:{python[1]}{given}".removesuffix(":")
    return str(Path(name).resolve()) if name not in discovery.installed() and Path(name).exists() else name


@contextmanager
def progress(games: int) -> Iterator[Callable[[], None]]:
    on = console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=on, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=games)
        yield lambda: bar.advance(task)
