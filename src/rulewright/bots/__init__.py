"""Players that are programs, runs of many games between them, and an environment for learning."""

from importlib import import_module
from typing import TYPE_CHECKING

from rulewright.bots.random_bot import Bot, NoMove, RandomBot
from rulewright.bots.search import SearchBot
from rulewright.bots.seating import seat_bot, seat_bots

if TYPE_CHECKING:
    from rulewright.bots.environment import Environment
    from rulewright.bots.plans import Plan
    from rulewright.bots.playing import Result
    from rulewright.bots.runs import results, simulate
    from rulewright.bots.tally import Report
else:
    _SLOW_TO_IMPORT = {
        "Environment": "environment",
        "Plan": "plans",
        "Report": "tally",
        "Result": "playing",
        "results": "runs",
        "simulate": "runs",
    }

    def __getattr__(name):
        if name not in _SLOW_TO_IMPORT:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_SLOW_TO_IMPORT[name]}"), name)


__all__ = [
    "Bot",
    "Environment",
    "NoMove",
    "Plan",
    "RandomBot",
    "Report",
    "Result",
    "SearchBot",
    "results",
    "seat_bot",
    "seat_bots",
    "simulate",
]
