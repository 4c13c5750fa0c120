"""Tournaments: who plays whom on each deal, and the ratings that follow from the results."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from importlib.metadata import version
from importlib.util import find_spec
from itertools import chain, combinations, permutations
from math import ceil, comb, log
from typing import Any

from msgspec.structs import replace

from rulewright import Chance, Value, to_data
from rulewright.bots.plans import Plan
from rulewright.bots.playing import Result
from rulewright.bots.runs import results
from rulewright.bots.tally import MOST_CRASHES_LISTED
from rulewright.extras import how_to_install
from rulewright.frontend import UsageError

MOST_BOTS = 200
_MOST_TABLES = 200
_SHUFFLES = 3
_RESAMPLES = 400
_ELO = 400 / log(10)


class Rating(Value):
    """A bot's Elo rating, where the mean of all is 0, with its 95% interval.

    `points` is its share of those to be had against each other bot at its tables, in its `games`.
    `forfeits` are those of them that it lost by failing to make a legal move.
    """

    bot: str
    rating: float
    low: float
    high: float
    games: int
    points: float | None
    forfeits: int = 0


class Standings(Value):
    """A tournament's result, with the best bot first. `against[a][b]` is a's share of its points against b.

    Games that were `unfinished` count as draws. One that `crashed` is lost by the bot at fault, and does not
    count if there is none. `errors` say why the first crashed. `version` is Rulewright's.
    """

    game: str
    seed: int | str
    deals: int
    games: int
    unfinished: int
    crashed: int
    ratings: list[Rating]
    against: dict[str, dict[str, float]]
    errors: list[str]
    options: Any = None
    seats: int = 0
    version: str = ""


def tournament(
    plan: Plan, games: int, executor: Executor | None = None, workers: int | None = None
) -> Standings:
    """Plays the plan's bots against each other in at least `games` games, here or on an executor."""
    plan = scheduled(plan)
    table = CrossTable(plan)
    for result in results(plan, whole_deals(plan, games), executor, workers):
        table.add(result)
    return table.standings()


def scheduled(plan: Plan) -> Plan:
    """The plan with its `lineups`: each table of bots, in each rotation of its seats."""
    bots = len(plan.bots)
    if isinstance(plan.bots, str) or not 2 <= bots <= MOST_BOTS:
        raise UsageError(f"a tournament needs from 2 to {MOST_BOTS} bots, as in --bot search --bot random")
    if find_spec("choix") is None:
        raise UsageError(f"ratings need choix: {how_to_install('ratings')}")
    allowed = plan.playable.rules.seats
    seats = plan.seats or plan.playable.seats or (2 if allowed[0] == 1 < allowed[-1] else allowed[0])
    if bots < seats:
        # Where the bots go evenly into the seats, rotation alone starts each of them.
        firsts = range(bots if seats % bots else 1)
        tables = [tuple((first + seat) % bots for seat in range(seats)) for first in firsts]
    elif comb(bots, seats) <= max(_MOST_TABLES, bots):
        tables = [*combinations(range(bots), seats)]
    else:
        # Neighbours in a ring link every bot to every other, and give each as many games.
        chance = Chance(plan.seed, "tables")
        rings = [chance.sample(range(bots), bots) * 2 for _ in range(_SHUFFLES)]
        tables = [tuple(ring[first : first + seats]) for ring in rings for first in range(bots)]
    rotations = (dict.fromkeys(table[turn:] + table[:turn] for turn in range(seats)) for table in tables)
    # Rotation alone would give a bot the same neighbours in every game.
    return replace(plan, seats=seats, lineups=tuple(chain.from_iterable(rotations)), shuffled=seats > 2)


def whole_deals(plan: Plan, games: int) -> int:
    """The number of games, rounded up so that every lineup plays every deal."""
    return ceil(games / len(plan.lineups)) * len(plan.lineups)


class CrossTable:
    """The points that each bot has taken from each other, deal by deal."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._counts, self._games = plan, Counter[str](), Counter[int]()
        self._points: dict[int, dict[tuple[int, int], float]] = defaultdict(lambda: defaultdict(float))
        self._alone: dict[int, list[tuple[int, tuple[float, ...]]]] = defaultdict(list)
        self._errors: list[str] = []
        self._forfeits = Counter[int]()
        earlier = [(name, plan.bots[:place].count(name)) for place, name in enumerate(plan.bots)]
        self.names = [f"{name} #{count + 1}" if count else name for name, count in earlier]

    def add(self, result: Result) -> None:
        self._counts[result.state] += 1
        if result.error:
            if len(self._errors) < MOST_CRASHES_LISTED:
                lineup = ", ".join(self.names[player] for player in result.players)
                self._errors.append(f"game {result.number} ({lineup}): {result.error}")
            if result.at_fault is None:
                return
            self._forfeits[result.players[result.at_fault]] += 1
        deal, seats = self._plan.deal_of(result.number), range(len(result.players))
        self._games.update({*result.players})
        returns = result.returns or [0.0 if seats[1:] else float("-inf")] * len(seats)
        merits = [
            (player, (-1.0 if seat == result.at_fault else float(seat in result.winners), returns[seat]))
            for seat, player in enumerate(result.players)
        ]
        pairs: list[Any] = [*permutations(merits, 2)]
        if not pairs:
            # Alone at the table, a bot is compared with the others who had the same deal.
            pairs = [pair for other in self._alone[deal] for pair in permutations([merits[0], other])]
            self._alone[deal] += merits
        for (one, its), (other, theirs) in pairs:
            # A forfeit says nothing of how the others would have finished among themselves.
            if one != other and (result.at_fault is None or min(its[0], theirs[0]) < 0):
                self._points[deal][one, other] += (its > theirs) + (its == theirs) / 2

    def standings(self) -> Standings:
        names, totals = self.names, defaultdict[tuple[int, int], float](float)
        for points in self._points.values():
            for pair, taken in points.items():
                totals[pair] += taken
        met = {(one, other): taken + totals[other, one] for (one, other), taken in [*totals.items()]}
        ratings = []
        for bot, (rating, low, high) in enumerate(_rate(len(names), [*self._points.values()])):
            own = [pair for pair in met if pair[0] == bot]
            share = sum(totals[pair] for pair in own) / sum(met[pair] for pair in own) if own else None
            ratings.append(
                Rating(names[bot], rating, low, high, self._games[bot], share, self._forfeits[bot])
            )
        against: dict[str, dict[str, float]] = {name: {} for name in names}
        for (one, other), played in sorted(met.items()):
            against[names[one]][names[other]] = totals[one, other] / played
        playable, counts = self._plan.playable, self._counts
        return Standings(
            playable.title or playable.rules.name,
            self._plan.seed,
            ceil(counts.total() / len(self._plan.lineups)),
            counts.total(),
            counts["unfinished"],
            counts["crashed"],
            sorted(ratings, key=lambda each: -each.rating),
            against,
            self._errors,
            to_data(self._plan.options),
            len(self._plan.players),
            version("rulewright"),
        )


def _rate(bots: int, deals: Sequence[dict[tuple[int, int], float]]) -> list[list[float]]:
    """Each bot's Bradley-Terry rating and its interval.

    The games of one deal are not independent, so the interval is a Bayesian bootstrap over whole deals.
    Each bot also has half a made-up win and half a loss, which keep the rating of an unbeaten one finite.
    """
    import choix  # type: ignore[import-untyped,unused-ignore]
    import numpy as np

    entries = [
        (deal, one * bots + other, taken)
        for deal, points in enumerate(deals)
        for (one, other), taken in points.items()
    ]
    deal, pair, taken = np.array(entries).reshape(-1, 3).T
    random, others = np.random.default_rng(0), 1 - np.eye(bots)
    # A made-up result weighs as much as a deal's, or an unbeaten bot would seem surer than it is.
    unit = max(1, taken.sum() / max(1, len(deals)) / comb(bots, 2))

    def fit(weights: Any, made_up: Any) -> Any:
        wins = np.bincount(pair.astype(int), taken * weights[deal.astype(int)], bots * bots)
        matrix = wins.reshape(bots, bots) + unit * others * np.maximum(made_up, 1e-3 / bots)
        return _ELO * choix.ilsr_pairwise_dense(matrix, max_iter=10_000, tol=1e-4)

    share = 0.5 / (bots - 1)
    samples = [
        fit(random.exponential(size=len(deals)), random.gamma(share, size=(bots, bots)))
        for _ in range(_RESAMPLES)
    ]
    rated = np.array([fit(np.ones(len(deals)), share), *np.percentile(samples, [2.5, 97.5], axis=0)])
    return [[round(float(each), 1) + 0.0 for each in column] for column in rated.T]
