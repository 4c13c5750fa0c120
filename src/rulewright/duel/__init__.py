"""An unofficial implementation of the Genius Invokation TCG. `starter` has its cards."""

from typing import TYPE_CHECKING

from rulewright.duel.arranging import Fighter, Team
from rulewright.duel.cards import Card, CharacterCard, Skill
from rulewright.duel.changes import Hit, Price, Roll
from rulewright.duel.damage import Reaction
from rulewright.duel.decks import Deck
from rulewright.duel.descriptions import Description
from rulewright.duel.dice import ELEMENTS, FACES, FREE, Cost, Element, Face, cost
from rulewright.duel.effect import Effect
from rulewright.duel.events import (
    ActionPhase,
    Applied,
    CardPlayed,
    Damaged,
    DamageType,
    DeclaredEnd,
    Discarded,
    Drew,
    EndPhase,
    Entered,
    Exchanged,
    GainedDice,
    GainedEnergy,
    Healed,
    Reacted,
    Reason,
    Rolled,
    RoundBegan,
    RoundEnded,
    SawCards,
    SkillStarted,
    SkillUsed,
    Source,
    StarterChosen,
    Switched,
    Tuned,
)
from rulewright.duel.moves import DeclareEnd, PlayCard, Switch, Tune, UseSkill
from rulewright.duel.pieces import Piece, normal_attack, skill_damage, switching
from rulewright.duel.pool import Pool
from rulewright.duel.rules import Setup
from rulewright.duel.scope import Scope
from rulewright.duel.state import Character, Duel, Entity, Place, Side
from rulewright.duel.view import DuelView, SideView
from rulewright.lazy import lazy_exports

if TYPE_CHECKING:
    from rulewright.duel import starter
    from rulewright.duel.plugin import DuelPlugin
else:
    __getattr__ = lazy_exports(__name__, {"": ["starter"], "plugin": ["DuelPlugin"]})


__all__ = [
    "ELEMENTS",
    "FACES",
    "FREE",
    "ActionPhase",
    "Applied",
    "Card",
    "CardPlayed",
    "Character",
    "CharacterCard",
    "Cost",
    "DamageType",
    "Damaged",
    "Deck",
    "DeclareEnd",
    "DeclaredEnd",
    "Description",
    "Discarded",
    "Drew",
    "Duel",
    "DuelPlugin",
    "DuelView",
    "Effect",
    "Element",
    "EndPhase",
    "Entered",
    "Entity",
    "Exchanged",
    "Face",
    "Fighter",
    "GainedDice",
    "GainedEnergy",
    "Healed",
    "Hit",
    "Piece",
    "Place",
    "PlayCard",
    "Pool",
    "Price",
    "Reacted",
    "Reaction",
    "Reason",
    "Roll",
    "Rolled",
    "RoundBegan",
    "RoundEnded",
    "SawCards",
    "Scope",
    "Setup",
    "Side",
    "SideView",
    "Skill",
    "SkillStarted",
    "SkillUsed",
    "Source",
    "StarterChosen",
    "Switch",
    "Switched",
    "Team",
    "Tune",
    "Tuned",
    "UseSkill",
    "cost",
    "normal_attack",
    "skill_damage",
    "starter",
    "switching",
]
