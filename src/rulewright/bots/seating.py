"""Finding a bot by its name, and giving it a seat in a game."""

import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from rulewright import Choice, Game, Move, Rules, RulewrightError, Simulation, did_you_mean
from rulewright.bots.levels import LEVELS
from rulewright.bots.own_bots import BotMaker, own_bot
from rulewright.bots.policy_bot import PolicyBot
from rulewright.bots.random_bot import Bot, RandomBot
from rulewright.bots.search import SearchBot
from rulewright.bots.text_bot import TextBot, TextSeat
from rulewright.frontend import Playable, UsageError
from rulewright.frontend.turns import usable_menu

HUMAN = "human"
BOTS: dict[str, BotMaker] = {
    **{level: partial(SearchBot, **settings) for level, settings in LEVELS.items()},
    "random": RandomBot,
    "search": SearchBot,
}
_BUDGET = re.compile(
    r"search:(?:(?P<iterations>0*[1-9]\d{0,8})|(?P<seconds>(?=.*[1-9])\d*\.?\d+)(?P<unit>s|cpu))"
)
_RETURN = "return a choice's `move` or, where that is None, a move made from its `form`"
_TRIAL_SEED = "0"
_last_seats: WeakValueDictionary[int, Callable[..., Simulation[Any]]] = WeakValueDictionary()
"""By the id of a bot that looks ahead, the `imagine` that it was last given."""


def bot_named(name: str) -> BotMaker:
    """One of BOTS, `search:500` (playouts), `search:0.5s`, `search:0.5cpu`, or `file.py:name`."""
    if name in BOTS:
        return BOTS[name]
    if (own := own_bot(name)) is not None:
        return own
    if budget := _BUDGET.fullmatch(name):
        if budget["seconds"]:
            clock = time.perf_counter if budget["unit"] == "s" else time.process_time
            return partial(SearchBot, seconds=float(budget["seconds"]), clock=clock)
        return partial(SearchBot, iterations=int(budget["iterations"]))
    if name.startswith("search:"):
        raise UsageError(f"{name}: give playouts, as in search:500, or seconds, as in search:0.5s")
    raise UsageError(
        f"there is no bot {name!r}{did_you_mean(name, BOTS)}; give {', '.join(BOTS)} or file.py:name"
    )


def shown_name(name: str) -> str:
    """What players are offered a bot as. They know the search by its level."""
    return "normal" if name == "search" else name


def check_bot(rules: Rules[Any], name: str) -> None:
    """Raises UsageError if the bot of this name cannot be made, or cannot play these rules."""
    _check_fit(rules, bot_named(name)(_TRIAL_SEED))


def _check_fit(rules: Rules[Any], bot: Bot | TextBot) -> None:
    if isinstance(bot, SearchBot) and rules.secret and rules.resample is None:
        raise UsageError(
            f"{rules.name} has secrets, so the search bot needs marks on its state, or resample="
        )
    if isinstance(bot, PolicyBot) and (trained := bot.environment.rules.name) != rules.name:
        raise UsageError(f"this policy's environment is of {trained}, so it cannot play {rules.name}")


def seat_bot(
    game: Game[Any] | Simulation[Any], seat: int, bot: Bot | TextBot, playable: Playable | None = None
) -> Callable[[], Move]:
    """A function that gives the bot's next move, having shown it only what its seat may know.

    That function raises NoMove, without asking the bot, if none of the seat's choices is allowed.
    A TextBot is shown the screen of `playable`, if that is given.
    """
    if isinstance(bot, TextBot):
        if not isinstance(game, Game):
            raise UsageError("a TextBot reads a game's history, which a Simulation does not keep")
        playable = playable or Playable(rules=game.rules)
        screen = playable.screen(game, bot.language, playable.translations)
        fallback = None if bot.fallback is None else seat_bot(game, seat, bot.fallback)
        return TextSeat(bot, game, screen, seat, fallback).choose
    _check_fit(game.rules, bot)
    if isinstance(bot, PolicyBot):
        return partial(bot.move_in, game, seat)
    sit, reads_view = getattr(bot, "sit", None), getattr(bot, "reads_view", True)
    copy = game.simulate if isinstance(game, Game) else game.fork

    def imagine(seed: int | str | None = None) -> Simulation[Any]:
        return copy(seed, seat=seat)

    def take_seat() -> None:
        # One object may play several seats or games, and must never look ahead as another of them.
        if sit and _last_seats.get(id(bot)) is not imagine:
            sit(seat, imagine)
            _last_seats[id(bot)] = imagine

    # The menu gives a reason for each locked move, which costs twice what the rest of a random duel does.
    takes_any = bot.take_any if type(bot) is RandomBot and game.rules.definition.lister else None

    def choose() -> Move:
        if takes_any and not game.questions:
            return takes_any(game.legal(seat))
        choices = usable_menu(game, seat)
        take_seat()
        move: object = bot.choose(game.view(seat) if reads_view else None, choices)
        if not isinstance(move, Move):
            chosen = "a Choice" if isinstance(move, Choice) else f"{move!r:.80}"
            raise RulewrightError(f"the bot in seat {seat} chose {chosen}, which is not a move: {_RETURN}")
        return move

    take_seat()
    return choose


def seat_bots(
    game: Game[Any], names: Mapping[str, str], seed: int | str | None = None, playable: Playable | None = None
) -> dict[int, Callable[[int], Move]]:
    """For each seat that `names` gives to a bot, a function that chooses its move."""
    seated: dict[int, Callable[[], Move]] = {}
    for seat, name in names.items():
        if seat not in map(str, range(game.seats)):
            raise UsageError(f"there is no seat {seat!r} for a bot; give 0 to {game.seats - 1}")
        if name != HUMAN:
            bot = bot_named(name)(None if seed is None else f"{seed}/{seat}")
            seated[int(seat)] = seat_bot(game, int(seat), bot, playable)
    return dict.fromkeys(seated, lambda seat: seated[seat]())
