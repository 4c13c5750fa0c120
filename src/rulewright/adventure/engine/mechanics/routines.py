"""Running routines by name."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from rulewright import RulewrightError, unknown
from rulewright.adventure.definitions import Routine, several
from rulewright.adventure.engine.turn_core import AnyTurnCore
from rulewright.adventure.locale import tr


def routine_named(turn: AnyTurnCore, id: str, arguments: Mapping[str, Any]) -> Routine:
    """The routine of this id. Raises RulewrightError unless it takes these arguments."""
    routine = turn.book.routines.get(id)
    if routine is None:
        raise RulewrightError(unknown(tr("routine"), id, turn.book.routines))
    for name in arguments:
        if name not in routine.params:
            raise RulewrightError(f"{id}: {unknown('parameter', name, routine.params)}")
    return routine


def call(turn: AnyTurnCore, id: str, arguments: Mapping[str, Any]) -> None:
    routine = routine_named(turn, id, arguments)
    outer, turn.arguments = turn.arguments, SimpleNamespace(**{**routine.params, **arguments})
    turn.run(several(routine.effects))
    turn.arguments = outer
