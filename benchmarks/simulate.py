"""Bots, playtests, simulation and learning."""

import random
import time

from benchmarks.timing import Result, in_turn, rate
from examples.tictactoe import tictactoe
from rulewright.bots import Plan, runs

DUELS = 250


def simulate() -> Result:
    """Duels a second of the clock, not of CPU, with two processes and with one. Both have started up."""
    plan, reports = Plan(game="duel"), []
    with runs.processes(2) as pool:
        runs.simulate(plan, 20, pool, 2)
        runs.simulate(plan, 2)

        def duels(executor):
            started = time.perf_counter()
            reports.append(runs.simulate(plan, DUELS, executor, 2))
            return DUELS / (time.perf_counter() - started)

        result = in_turn(lambda: duels(pool), lambda: duels(None), rounds=2)
    assert reports[0].ended == DUELS and all(report == reports[0] for report in reports)
    return result


def against_random(game: str, bot: str, games: int) -> str:
    started = time.perf_counter()
    with runs.processes(runs.cores()) as pool:
        report = runs.simulate(Plan(game=game, bots=(bot, "random")), games, pool)
    assert report.ended == games
    won, lost = (share.count for share in report.bots)
    return (
        f"{bot} won {won}, drew {report.no_winner.count} and lost {lost} of {games} games against random, "
        f"in {time.perf_counter() - started:.0f} s"
    )


def playtest_manor() -> str:
    from rulewright.testing.exploring import Explorer

    seconds = []
    for seed in range(20):
        started, explorer = time.process_time(), Explorer(Plan(game="manor", seed=seed))
        while sum(kind == "ending" for kind, _ in explorer.findings) < 3:
            explorer.walk()
            assert time.process_time() - started < 30
        seconds.append(time.process_time() - started)
    median, worst = sorted(seconds)[10], max(seconds)
    return f"all three endings in {median:.1f} CPU s at the median of 20 seeds, {worst:.1f} s at worst"


def steps() -> str:
    from rulewright.bots import Environment

    def steps_of(game):
        env = Environment(game)
        env.reset(seed=0)
        random.seed(0)

        def episode():
            env.reset()
            done = 0
            while (allowed := env.last()[0]["action_mask"].nonzero()[0]).size:
                env.step(random.choice(allowed))
                done += 1
            assert env.game.over
            return done

        return rate(episode, 3)

    return f"{steps_of(tictactoe):,.0f} steps a second in tic-tac-toe, {steps_of('duel'):,.0f} in the duel"


def training() -> str:
    from examples.train import train

    return "; ".join(
        "{} wins {:.0%} untrained and {:.0%} after {:,} games".format(name, *train(game, games, tests), games)
        for name, game, games, tests in (("tic-tac-toe", tictactoe, 5000, 1000), ("duel", "duel", 400, 100))
    )


CASES = {"simulate": simulate}
FIGURES = {
    "search-tictactoe": lambda: against_random("examples/tictactoe.py", "search", 200),
    "search-duel": lambda: against_random("duel", "search:10", 100),
    "playtest-manor": playtest_manor,
    "rl-steps": steps,
    "rl-training": training,
}
