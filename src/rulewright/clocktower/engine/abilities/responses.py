"""Who would intercept a change, and who reacts to a deed."""

from typing import ClassVar

from rulewright import Change, Value
from rulewright.clocktower.definitions import STAGES, Stage
from rulewright.clocktower.engine.abilities.usability import used_up
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.board.scope import Doubt, Scope
from rulewright.clocktower.events import Deed
from rulewright.clocktower.kinds import STORYTELLER
from rulewright.clocktower.state import Mark, character_of
from rulewright.clocktower.statuses import CANNOT_DIE, DEMON_HELD_BACK, SAFE, SURVIVES_EXECUTION


class Response(Value, omit_defaults=True):
    """Something that intercepts a change or reacts to a deed.

    It is an `ability`, or a `status` from the character `source`, or with neither the storyteller's veto. An
    `optional` one is the storyteller's choice, and one with a `doubt` depends on how someone registers.
    """

    seat: int
    source: str = ""
    ability: str = ""
    status: str = ""
    stage: Stage = "protect"
    optional: bool = False
    doubt: Doubt | None = None

    @property
    def certain(self) -> bool:
        return not self.optional and self.doubt is None


class Proposed(Change):
    """A deed that has yet to happen. `responses` are those ruled to apply; a preview leaves them out."""

    stages: ClassVar[tuple[str, ...]] = STAGES
    deed: Deed
    unstoppable: bool = False
    responses: tuple[Response, ...] | None = None


def reactions(board: Board, deed: Deed) -> list[Response]:
    """The abilities that a deed triggers, impaired ones included."""
    return _responders(board, "on", deed)


def interceptors(board: Board, deed: Deed, *, unstoppable: bool = False) -> list[Response]:
    """Who gets a say in a change, in order, up to the first who is sure to stop it."""
    seat = deed.player.seat
    if any(veto.kind == deed.kind and veto.seat in (None, seat) for veto in board.state.vetoes):
        return [Response(STORYTELLER, stage="ruling")]
    able = [each for each in _responders(board, "intercepts", deed) if not _fails(board, each)]
    if unstoppable:
        return [each for each in able if each.stage == "return" or board.index.of_the_table(each.source)]
    found = []
    if names := _protections(board, deed):
        marks = board.statuses(seat, *names)
        if deed.kind == "death" and SAFE in names:
            marks += board.statuses(STORYTELLER, DEMON_HELD_BACK)
        found = [Response(mark.by, mark.source, status=mark.name) for mark in marks]
    found += able
    if len(found) > 1:
        found.sort(key=lambda each: STAGES.index(each.stage))
        del found[next((at for at, each in enumerate(found) if each.certain), len(found)) + 1 :]
    return found


def failed_protectors(board: Board, deed: Deed) -> list[tuple[int, str]]:
    """The seats and characters that would have stopped a death if they were not impaired."""
    names = _protections(board, deed)
    marks: list[Mark] = [m for m in board.marks if m.seat == deed.player.seat and m.name in names]
    found = [
        (mark.by, mark.source) for mark in marks if board.has_ability(mark.by) and board.impaired(mark.by)
    ]
    responses = _responders(board, "intercepts", deed)
    return found + [(each.seat, each.source) for each in responses if each.certain and _fails(board, each)]


def wasted_protectors(board: Board, deed: Deed) -> list[tuple[int, str]]:
    """The seats and characters whose mark would have stopped a death, had they not chosen while impaired."""
    names, tick, found = _protections(board, deed), board.state.tick, []
    recent = [*board.deeds_in(tick - 1), *board.deeds_in(tick)]
    for failure in (each for each in recent if each.kind == "impairment" and each.cause >= 0):
        use = next((each for each in recent if each.number == failure.cause), None)
        compiled = board.index.abilities.get(failure.ability)
        if use is None or compiled is None or all(party.seat != deed.player.seat for party in use.players):
            continue
        lasting = (
            (None, "dusk", "dawn") if use.tick == tick else (None, "dusk") * (board.state.phase == "day")
        )
        if any(effect.mark in names and effect.until in lasting for effect in compiled.definition.do):
            found.append((use.actor.seat, use.source))
    return found


def _fails(board: Board, response: Response) -> bool:
    holding = board.holding(response.seat, character_of(response.ability))
    return holding is None or board.fails(holding, board.index.abilities[response.ability])


def _protections(board: Board, deed: Deed) -> list[str]:
    """The statuses that would stop a change."""
    by_demon = deed.kind in ("death", "status") and board.from_demon(deed.source, deed.actor.seat)
    if deed.kind == "death":
        return [CANNOT_DIE, *[SAFE] * by_demon, *[SURVIVES_EXECUTION] * (deed.how == "execution")]
    return [SAFE] if by_demon and deed.kind == "status" and deed.what in board.index.harmful else []


def _responders(board: Board, way: str, deed: Deed) -> list[Response]:
    abilities = board.index.responses.get((way, deed.kind), {})
    found: list[Response] = []
    for holding in [each for each in board.state.holdings if each.character in abilities]:
        for compiled in abilities[holding.character]:
            ability = compiled.definition
            if used_up(board, holding, compiled) or not board.active(holding, compiled):
                continue
            if test := Scope(board, holding, compiled, None, deed).test(ability.condition):
                doubt = test if isinstance(test, Doubt) and not ability.optional else None
                stage = "might" if ability.optional and ability.stage == "protect" else ability.stage
                found.append(
                    Response(
                        holding.seat, compiled.character, compiled.id, "", stage, ability.optional, doubt
                    )
                )
    return found
