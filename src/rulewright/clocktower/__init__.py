"""Blood on the Clocktower, run from data. See docs/clocktower.md.

This is an unofficial, non-commercial aid for games played in person. The game belongs to The Pandemonium
Institute. Names are imported when they are first used, so that finding the plugin costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.clocktower.board.fields import Offer
    from rulewright.clocktower.characters.bag import Bag, check_bag, legal_counts, random_bag
    from rulewright.clocktower.characters.library import Library, bundled_packs
    from rulewright.clocktower.characters.sheets import sheet_from, sheet_named, sheet_of
    from rulewright.clocktower.rules import clocktower, new_game
    from rulewright.clocktower.scripts.reader import read_script
    from rulewright.clocktower.state import STORYTELLER, Deed, Grimoire, Learned, Notice
    from rulewright.clocktower.storyteller.causes import Cause, why
    from rulewright.clocktower.storyteller.corrections import accept, consequences, keep
    from rulewright.clocktower.storyteller.guide import Guide, plan, suggestion
    from rulewright.clocktower.storyteller.narration import Narrator
    from rulewright.clocktower.storyteller.story import recap
    from rulewright.clocktower.views import View

__all__ = [
    "STORYTELLER",
    "Bag",
    "Cause",
    "Deed",
    "Grimoire",
    "Guide",
    "Learned",
    "Library",
    "Narrator",
    "Notice",
    "Offer",
    "View",
    "accept",
    "bundled_packs",
    "check_bag",
    "clocktower",
    "consequences",
    "keep",
    "legal_counts",
    "new_game",
    "plan",
    "random_bag",
    "read_script",
    "recap",
    "sheet_from",
    "sheet_named",
    "sheet_of",
    "suggestion",
    "why",
]
_MODULES = (
    "rules",
    "state",
    "characters.bag",
    "storyteller.causes",
    "storyteller.corrections",
    "board.fields",
    "storyteller.guide",
    "characters.library",
    "storyteller.narration",
    "scripts.reader",
    "characters.sheets",
    "storyteller.story",
    "views",
)


def __getattr__(name: str) -> Any:
    for module in _MODULES if name in __all__ else ():
        if hasattr(found := import_module(f"{__name__}.{module}"), name):
            return getattr(found, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
