"""Blood on the Clocktower, run from data. See docs/clocktower.md.

This is an unofficial, non-commercial aid for games played in person. The game belongs to The Pandemonium
Institute. Names are imported when they are first used, so that finding the plugin costs nothing.

What is stored is in `state`, `moves` and `definitions`. Each folder builds on those before it: `scripts`,
`characters`, `board`, `play`, `storyteller`, and then `scenarios`, `terminal` and `pages`.
"""

from typing import TYPE_CHECKING

from rulewright.lazy import lazy_exports

if TYPE_CHECKING:
    from rulewright.clocktower import moves
    from rulewright.clocktower.board.fields import Offer
    from rulewright.clocktower.characters.bag import Bag
    from rulewright.clocktower.rules import clocktower, make_sheet, new_game
    from rulewright.clocktower.scripts.catalogue import character_id
    from rulewright.clocktower.scripts.reader import read_script
    from rulewright.clocktower.scripts.script import Script
    from rulewright.clocktower.state import STORYTELLER, Deed, Grimoire, Learned, Notice, Sheet
    from rulewright.clocktower.storyteller.causes import Cause, why
    from rulewright.clocktower.storyteller.guide import Guide, plan
    from rulewright.clocktower.storyteller.narration import Narrator
    from rulewright.clocktower.storyteller.story import recap
    from rulewright.clocktower.views import View
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "": ["moves"],
            "board.fields": ["Offer"],
            "characters.bag": ["Bag"],
            "rules": ["clocktower", "make_sheet", "new_game"],
            "scripts.catalogue": ["character_id"],
            "scripts.reader": ["read_script"],
            "scripts.script": ["Script"],
            "state": ["STORYTELLER", "Deed", "Grimoire", "Learned", "Notice", "Sheet"],
            "storyteller.causes": ["Cause", "why"],
            "storyteller.guide": ["Guide", "plan"],
            "storyteller.narration": ["Narrator"],
            "storyteller.story": ["recap"],
            "views": ["View"],
        },
    )

__all__ = [
    "STORYTELLER",
    "Bag",
    "Cause",
    "Deed",
    "Grimoire",
    "Guide",
    "Learned",
    "Narrator",
    "Notice",
    "Offer",
    "Script",
    "Sheet",
    "View",
    "character_id",
    "clocktower",
    "make_sheet",
    "moves",
    "new_game",
    "plan",
    "read_script",
    "recap",
    "why",
]
