"""Text adventures and role-playing games, written in Python or as data. See docs/adventure.md."""

from typing import TYPE_CHECKING

from rulewright.lazy import lazy_exports

if TYPE_CHECKING:
    from rulewright.adventure import events, host_events, specs
    from rulewright.adventure.actions import Action
    from rulewright.adventure.definitions import Clock, Ending, Item, Location, Stat
    from rulewright.adventure.effects import Draft, Effects, FlagBatch
    from rulewright.adventure.inventory import Added, Used
    from rulewright.adventure.lines import Entry, Line
    from rulewright.adventure.moves import Act, Go, Proceed, Respond, Talk, Use
    from rulewright.adventure.packs.games import load_pack, problems_in
    from rulewright.adventure.packs.validation import Issue, Report, define_pack, validate_pack
    from rulewright.adventure.requirements import Range, Requires, can_afford
    from rulewright.adventure.rules import Adventure, Applied, apply_pack
    from rulewright.adventure.state import Family, Inventory, Member, NoExtra, Speech, State
    from rulewright.adventure.story import Story
    from rulewright.adventure.turn import Turn, turn_of
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "": ["events", "host_events", "specs"],
            "actions": ["Action"],
            "definitions": ["Clock", "Ending", "Item", "Location", "Stat"],
            "effects": ["Draft", "Effects", "FlagBatch"],
            "inventory": ["Added", "Used"],
            "lines": ["Entry", "Line"],
            "moves": ["Act", "Go", "Proceed", "Respond", "Talk", "Use"],
            "packs.games": ["load_pack", "problems_in"],
            "packs.validation": ["Issue", "Report", "define_pack", "validate_pack"],
            "requirements": ["Range", "Requires", "can_afford"],
            "rules": ["Adventure", "Applied", "apply_pack"],
            "state": ["Family", "Inventory", "Member", "NoExtra", "Speech", "State"],
            "story": ["Story"],
            "turn": ["Turn", "turn_of"],
        },
    )

__all__ = [
    "Act",
    "Action",
    "Added",
    "Adventure",
    "Applied",
    "Clock",
    "Draft",
    "Effects",
    "Ending",
    "Entry",
    "Family",
    "FlagBatch",
    "Go",
    "Inventory",
    "Issue",
    "Item",
    "Line",
    "Location",
    "Member",
    "NoExtra",
    "Proceed",
    "Range",
    "Report",
    "Requires",
    "Respond",
    "Speech",
    "Stat",
    "State",
    "Story",
    "Talk",
    "Turn",
    "Use",
    "Used",
    "apply_pack",
    "can_afford",
    "define_pack",
    "events",
    "host_events",
    "load_pack",
    "problems_in",
    "specs",
    "turn_of",
    "validate_pack",
]
