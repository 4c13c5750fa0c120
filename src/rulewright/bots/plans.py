"""The plan of a run: which game is to be played, by which bots, and from which seeds."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rulewright import Chance, Game, Rules, Value, to_json
from rulewright.bots.own_bots import file_of
from rulewright.bots.seating import check_bot
from rulewright.frontend import Playable, Screen, UsageError, find_game
from rulewright.kernel.errors import span_text

EPOCH = 1_700_000_000.0
"""What the clock says in a game between programs, which must not depend on when it is played."""
_GAMES_NAMING_SEATS = 8
_MOST_MOVE_SECONDS = 86_400


class Plan(Value, kw_only=True, dict=True):
    """What every game of a run shares.

    `game` is what a command's GAME may be, and `options` are then those of `--option`. Or it is a Rules or
    Playable, which cannot go to another process, and `options` are those of Game.
    `bots` names a bot for each seat, and `random` takes the rest. If they `alternate`, each moves on a
    seat with every game. A game is given up after `most_moves` moves and answers.

    With `lineups`, each of which gives a place in `bots` for each seat, they all play one deal before the
    next. If `shuffled`, the bots draw their places anew for each deal. With `trajectories`, a game's result
    has a line for each decision. A bot from a file forfeits a game if a move takes it over `move_seconds`.
    """

    game: str | Rules[Any] | Playable
    options: Any = None
    seats: int | None = None
    bots: tuple[str, ...] = ()
    alternate: bool = True
    seed: int | str = 0
    most_moves: int = 10_000
    lineups: tuple[tuple[int, ...], ...] = ()
    shuffled: bool = False
    trajectories: bool = False
    move_seconds: float | None = None

    @cached_property
    def playable(self) -> Playable:
        """The game, whose files each plan reads once."""
        if isinstance(self.game, str):
            return find_game(self.game, command_options(self.options))
        found = Playable(rules=self.game) if isinstance(self.game, Rules) else self.game
        return found if self.options in (None, {}) else replace(found, options=self.options)

    @cached_property
    def players(self) -> list[str]:
        """A bot for each seat of game 0."""
        if self.lineups:
            return [name for _, name in self.lineup_of(0)]
        seats = self.seats or self.playable.seats or max(self.playable.rules.seats[0], len(self.bots))
        return [*self.bots, *["random"] * (seats - len(self.bots))]

    @cached_property
    def bot_files(self) -> dict[str, Path]:
        """The file of each bot that is not built in."""
        return {name: file.resolve() for name in self.bots if (file := file_of(name))}

    @cached_property
    def seat_names(self) -> list[str]:
        """What the game's Screen calls each seat, unless that changes with the seed."""
        seats, screen = range(len(self.players)), self.playable.screen
        # A setup or a screen that fails is reported by the games and checks that meet it.
        with suppress(Exception):
            if screen.seat is not Screen.seat:
                screens = (screen(self.start(number)) for number in range(_GAMES_NAMING_SEATS))
                names, *others = ([each.seat(seat) for seat in seats] for each in screens)
                if len(set(names)) == len(names) and all(other == names for other in others):
                    return names
        return [f"seat {seat}" for seat in seats]

    def deal_of(self, number: int) -> int:
        """The number of a game's deal, from which its seeds come."""
        return number // (len(self.lineups) or 1)

    def lineup_of(self, number: int) -> list[tuple[int, str]]:
        """For each seat of a game, its bot's place in the plan and its name."""
        if self.lineups:
            places = [*range(len(self.bots))]
            if self.shuffled:
                Chance(self.seed, f"places {self.deal_of(number)}").shuffle(places)
            return [(places[at], self.bots[places[at]]) for at in self.lineups[number % len(self.lineups)]]
        names, shift = self.players, number if self.alternate else 0
        return [(player := (seat - shift) % len(names), names[player]) for seat in range(len(names))]

    def seed_of(self, *place: int) -> int:
        """The seed of a game, or of a seat's bot in it: short enough for a spreadsheet to keep each digit."""
        return int.from_bytes(blake2b(f"{self.seed}/{place}".encode(), digest_size=6).digest())

    def start(self, number: int) -> Game[Any]:
        """The game of this number, before its first move."""
        contest, pair = self.playable.contest, self.matchup(number)
        settings = {"options": contest.options(*pair)} if contest and pair else {}
        return start_seeded(self, self.seed_of(self.deal_of(number)), **settings)

    def matchup(self, number: int) -> tuple[int, int] | None:
        """The two of the contest that meet in this game. Each pair meets both ways round, with each bot."""
        if self.playable.contest is None:
            return None
        count = len(self.playable.contest.names)
        # Every one plays in each sweep, so that a short run is fair too.
        sweep, first = divmod(number // len(self.lineups or self.players), count)
        return first, (first + 1 + sweep % (count - 1)) % count


def command_options(options: object) -> dict[str, str]:
    if not isinstance(options, Mapping | None):
        raise UsageError("a game given by name takes options as --option does: a dict of names and values")
    return {name: str(value) for name, value in (options or {}).items()}


def clock() -> float:
    return EPOCH


def start_seeded(plan: Plan, seed: int | str, **settings: Any) -> Game[Any]:
    playable = plan.playable
    about = {"game": plan.game} if isinstance(plan.game, str) and plan.game.isidentifier() else {}
    return playable.start(seed=seed, seats=len(plan.players), clock=clock, about=about, **settings)


def setup_key(plan: Plan) -> bytes:
    """What plans of the same rules share if they have the same options, seats and packs."""
    playable = plan.playable
    return to_json((playable.options, len(plan.players), [pack.digest for pack in playable.packs]))


def check_plan(plan: Plan) -> None:
    """Raises UsageError now for what would otherwise spoil every game."""
    rules = plan.playable.rules
    allowed, fixed = rules.seats, plan.seats or plan.playable.seats
    if isinstance(plan.bots, str):
        raise UsageError(f"bots is a tuple of names: write ({plan.bots!r},)")
    if plan.move_seconds is not None and not 0 < plan.move_seconds <= _MOST_MOVE_SECONDS:
        raise UsageError(f"the seconds for a move must be over 0, and at most {_MOST_MOVE_SECONDS:,}")
    span = span_text(allowed)
    if fixed is not None and fixed not in allowed:
        raise UsageError(f"{fixed} seats do not fit: this game has {span} seats")
    if not plan.lineups and len(plan.bots) > (fixed or allowed[-1]):
        raise UsageError(f"{len(plan.bots)} bots do not fit: this game has {fixed or span} seats")
    for name in plan.bots:
        check_bot(rules, name)


def forget_modules(plan: Plan) -> None:
    """Makes this process run the Python files of a plan's game and bots again, and those beside them."""
    names = [name for name in (plan.game, *plan.bots) if isinstance(name, str)]
    folders = {file.resolve().parent for name in names if (file := file_of(name))}
    for name, module in list(sys.modules.items()) if folders else ():
        source = getattr(module, "__dict__", {}).get("__file__")
        if source and name != "__main__" and Path(source).parent in folders:
            del sys.modules[name]
