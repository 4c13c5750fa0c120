"""`check_rules`: the one test that every set of rules should pass, and the report of its failure."""

import os
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any

from rulewright import REFEREE, Game, Rules, RulewrightError
from rulewright.bots.plans import clock, command_options
from rulewright.bots.routes import Route, save_after
from rulewright.frontend import Playable, Plugin, find_game
from rulewright.testing.checks.checked_game import CheckedGame, Violation
from rulewright.testing.checks.leaks import LeakCheck
from rulewright.testing.checks.other_process import INSIDE, OtherProcess, Source, source_of
from rulewright.testing.checks.subject import OTHER_PROCESS, Subject
from rulewright.testing.failures import CheckFailed, keep_save, shrink
from rulewright.translation import in_language

NOT_A_GLOBAL = "is not tried in another process, since no module has it as a global"
_MOVES_SHOWN = 30
_CHECKED_ON_ROUTES = 90


class CheckSkipped(UserWarning):
    """One of the checks could not be made."""


def check_rules(
    rules: Rules[Any] | Playable | Plugin | str,
    *,
    games: int = 5,
    moves: int = 60,
    seed: int | str = 0,
    keep: str | os.PathLike[str] | None = None,
    skip: Iterable[str] = (),
    **settings: Any,
) -> None:
    """Plays seeded random games of up to `moves` moves and answers each, or raises CheckFailed.

    It checks that each listed move plays and a refused one changes nothing; that the state has no alias
    or unsavable value; that replay, seeking, undo, redo, forking, simulation, save-and-load and another
    process all agree with the game; and that no seat can tell the game from one with other secrets.
    A Playable's own Screen and Pages must be able to show the game, and must tell no secret either.
    `resample` must replace every secret, and an Encoding must offer only legal moves.
    `settings` are those of Game, such as `seats`, `options` and `packs`. `rules` may also be a Plugin
    or what a command's GAME may be, and `options` are then those of `--option`.
    A failure's save goes in the folder `keep`, by default a temporary one. A check that cannot be made
    gives a CheckSkipped warning, unless `skip` names it: "secrets" or "other-process".
    """
    __tracebackhide__ = True
    if os.environ.get(INSIDE):
        return
    if games < 1 or moves < 1:
        raise RulewrightError(f"nothing can be checked in {games} games of {moves} moves; give at least 1")
    source, found = None, rules
    if isinstance(found, str):
        source = Source(found, command_options(settings.pop("options", None)))
        found = find_game(found, source.options)
    elif isinstance(found, Plugin):
        found = found.playable(command_options(settings.pop("options", None)))
    if isinstance(found, Playable):
        settings = {**settings_of(found), **settings}
    else:
        found = Playable(rules=found)
    subject, source = Subject(found, settings, skip), source or source_of(found.rules)
    if source is None:
        subject.could_not_check(OTHER_PROCESS, NOT_A_GLOBAL)
    check_games(subject, source, (f"{seed}/{number}" for number in range(games)), moves, keep)
    for reason in subject.gaps:
        warnings.warn(reason, CheckSkipped, stacklevel=2)


def settings_of(playable: Playable) -> dict[str, Any]:
    return {"seats": playable.seats, "options": playable.options, "packs": playable.packs}


# A refusal may hold an error's text, which must be the same as in the other process.
@in_language("en")
def check_games(
    subject: Subject,
    source: Source | None,
    seeds: Iterable[str],
    moves: int,
    keep: str | os.PathLike[str] | None,
    routes: Sequence[tuple[str, Route]] = (),
) -> None:
    """Checks a random game for each seed, and then each of `routes` from its seed.

    Raises CheckFailed, with a shrunk route, at the first failure. Adds to `subject.gaps`.
    """
    __tracebackhide__ = True
    leaks, wanted = LeakCheck(subject), OTHER_PROCESS not in subject.skip
    with closing(OtherProcess(source)) if source and wanted else nullcontext() as other_process:
        for seed, route in [*((seed, None) for seed in seeds), *routes]:
            start = partial(CheckedGame, subject, seed, leaks, other_process)
            try:
                if route is None:
                    start().run(moves)
                else:
                    start().run_along(route, max(1, _CHECKED_ON_ROUTES // len(routes)))
            except Violation as violation:
                shortest = _shrunk(violation, start)
                raise _failure(shortest, subject.rules, seed, subject.settings, keep) from shortest.__cause__
    leaks.finish()
    if other_process and other_process.failure:
        why = f"is not tried in another process, which failed: {other_process.failure}"
        subject.could_not_check(OTHER_PROCESS, why)


def _shrunk(violation: Violation, start: Callable[[], CheckedGame]) -> Violation:
    found = [violation]

    def attempt(route: Route) -> Route | None:
        try:
            start().follow(route, violation.stage)
        except Violation as again:
            if again.sort == violation.sort:
                found.append(again)
                return again.moves
        return None

    # That check tries variants at random, and has already cut the route where one of them failed.
    if violation.stage != "check_variants":
        shrink(violation.moves, attempt)
    return found[-1]


def _failure(
    violation: Violation,
    rules: Rules[Any],
    seed: str,
    settings: Mapping[str, Any],
    keep: str | os.PathLike[str] | None,
) -> CheckFailed:
    route, save = violation.moves, None
    lines = [f"{rules.name}, seed {seed!r}, after {len(route)} moves and answers: {violation}"]
    for number, (seat, move) in list(enumerate(route, 1))[-_MOVES_SHOWN:]:
        lines.append(f"{number:>4}. {'referee' if seat == REFEREE else f'seat {seat}'}: {move!r}")
    with suppress(RulewrightError):
        about = {"game": rules.name}
        if saved := save_after(Game(rules, seed=seed, **{"clock": clock, "about": about, **settings}), route):
            save = keep_save(Path(keep or tempfile.mkdtemp(prefix="rulewright-")), rules.name, saved)
            lines.append(f"The game is saved in {save}")
    return CheckFailed("\n".join(lines), str(violation), seed, route, save)
