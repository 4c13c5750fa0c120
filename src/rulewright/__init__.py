"""Rulewright: write a turn-based game's rules once, and get the rest from the log of its moves."""

from msgspec import Struct, field

from rulewright.kernel.amend import Amendment, Audit, Correction, Drop, Finding, Insert, Replace, Settle
from rulewright.kernel.bus import Bus
from rulewright.kernel.chance import Chance, Draw
from rulewright.kernel.cloning import clone
from rulewright.kernel.context import Context
from rulewright.kernel.data import to_data, to_json
from rulewright.kernel.errors import (
    DefinitionError,
    Divergence,
    PackError,
    Refused,
    RuleError,
    RulewrightError,
    SaveError,
    TriggerLoop,
    Unlistable,
    Unsavable,
    did_you_mean,
    explain,
    unknown,
)
from rulewright.kernel.extensions import Extension, Pair
from rulewright.kernel.forms import Choice, Form
from rulewright.kernel.game import Game, Preview
from rulewright.kernel.history import Answered, Played
from rulewright.kernel.hooks import Coverage, Decision, Encoding
from rulewright.kernel.inputs import Input, Number, Pick, Picks, Question, Series, Text
from rulewright.kernel.interception import (
    CANCEL,
    Change,
    Instead,
    Interception,
    Interceptor,
    Proposal,
    Response,
)
from rulewright.kernel.journal import Snapshot
from rulewright.kernel.log import Log
from rulewright.kernel.migrations import Migrations
from rulewright.kernel.packs import Content, Pack
from rulewright.kernel.position import Position
from rulewright.kernel.prepared import Prepared
from rulewright.kernel.rules import Rules, everything_public
from rulewright.kernel.runs import WAIT
from rulewright.kernel.simulation import Simulation
from rulewright.kernel.snapshots import Snapshots
from rulewright.kernel.values import (
    ALLOWED,
    EVERYONE,
    REFEREE,
    Answer,
    Difference,
    Event,
    Fact,
    Move,
    Named,
    Outcome,
    PublicEvent,
    Value,
    Verdict,
    name_of,
    refusal,
)
from rulewright.kernel.world import Extensions

__all__ = [
    "ALLOWED",
    "CANCEL",
    "EVERYONE",
    "REFEREE",
    "WAIT",
    "Amendment",
    "Answer",
    "Answered",
    "Audit",
    "Bus",
    "Chance",
    "Change",
    "Choice",
    "Content",
    "Context",
    "Correction",
    "Coverage",
    "Decision",
    "DefinitionError",
    "Difference",
    "Divergence",
    "Draw",
    "Drop",
    "Encoding",
    "Event",
    "Extension",
    "Extensions",
    "Fact",
    "Finding",
    "Form",
    "Game",
    "Input",
    "Insert",
    "Instead",
    "Interception",
    "Interceptor",
    "Log",
    "Migrations",
    "Move",
    "Named",
    "Number",
    "Outcome",
    "Pack",
    "PackError",
    "Pair",
    "Pick",
    "Picks",
    "Played",
    "Position",
    "Prepared",
    "Preview",
    "Proposal",
    "PublicEvent",
    "Question",
    "Refused",
    "Replace",
    "Response",
    "RuleError",
    "Rules",
    "RulewrightError",
    "SaveError",
    "Series",
    "Settle",
    "Simulation",
    "Snapshot",
    "Snapshots",
    "Struct",
    "Text",
    "TriggerLoop",
    "Unlistable",
    "Unsavable",
    "Value",
    "Verdict",
    "clone",
    "did_you_mean",
    "everything_public",
    "explain",
    "field",
    "name_of",
    "refusal",
    "to_data",
    "to_json",
    "unknown",
]
