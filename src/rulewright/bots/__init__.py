"""Players that are programs, runs of many games between them, and an environment for learning."""

from typing import TYPE_CHECKING

from rulewright.bots.random_bot import Bot, RandomBot
from rulewright.frontend.turns import NoMove
from rulewright.lazy import lazy_exports

if TYPE_CHECKING:
    from rulewright.bots.learning.environment import Environment
    from rulewright.bots.learning.openspiel import to_openspiel
    from rulewright.bots.learning.solo import SoloEnvironment
    from rulewright.bots.plans import Plan
    from rulewright.bots.playing import Result
    from rulewright.bots.policy_bot import PolicyBot
    from rulewright.bots.runs import results, simulate
    from rulewright.bots.search import SearchBot
    from rulewright.bots.seating import seat_bot, seat_bots
    from rulewright.bots.tally import Report
    from rulewright.bots.text_bot import TextBot
    from rulewright.bots.tournaments import Standings, tournament
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "learning.environment": ["Environment"],
            "learning.openspiel": ["to_openspiel"],
            "learning.solo": ["SoloEnvironment"],
            "plans": ["Plan"],
            "playing": ["Result"],
            "policy_bot": ["PolicyBot"],
            "runs": ["results", "simulate"],
            "search": ["SearchBot"],
            "seating": ["seat_bot", "seat_bots"],
            "tally": ["Report"],
            "text_bot": ["TextBot"],
            "tournaments": ["Standings", "tournament"],
        },
    )


__all__ = [
    "Bot",
    "Environment",
    "NoMove",
    "Plan",
    "PolicyBot",
    "RandomBot",
    "Report",
    "Result",
    "SearchBot",
    "SoloEnvironment",
    "Standings",
    "TextBot",
    "results",
    "seat_bot",
    "seat_bots",
    "simulate",
    "to_openspiel",
    "tournament",
]
