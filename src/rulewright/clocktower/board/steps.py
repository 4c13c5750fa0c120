"""Whose turn it is: the night order, waiting reactions, and whether an ability can be used and why not."""

from collections.abc import Iterable, Iterator
from math import inf

from rulewright import ALLOWED, Value, Verdict, did_you_mean, refusal
from rulewright.clocktower.board.board import Board
from rulewright.clocktower.board.scope import Scope
from rulewright.clocktower.characters.library import NIGHTS, Power
from rulewright.clocktower.definitions import Ability
from rulewright.clocktower.state import Grimoire, Holding, Pending, character_of
from rulewright.clocktower.statuses import ACTS_TWICE, ASLEEP

Entry = tuple[float, int, Power, Holding | Pending]
"""A turn, whose it is, the ability, and the holding or the waiting reaction that it comes from."""
FIRST, AT_ONCE = -3.0, -2.0
"""The turns of what comes before any position in the night: choices of the setup, then reactions."""
_TIMES = {"day": ("day", "any"), "night": ("any",), "setup": ()}
_LACKS = refusal("no-ability", "That player does not have this ability.")
_DEAD = refusal("dead", "A dead player has no ability.")
_SPENT = refusal("spent", "This ability has been used up.")
_ASLEEP = refusal("asleep", "That player does not wake tonight.")
_NOT_NOW = refusal("timing", "This ability is not used at this time.")
_TURN_OVER = refusal("turn-over", "This ability's turn has passed tonight.")


class Step(Value):
    """An ability that is due, at the position `turn` in the night."""

    seat: int
    ability: str
    turn: float
    pending: Pending | None = None


def wakes(state: Grimoire, ability: Ability) -> bool:
    """Whether using an ability now wakes its holder."""
    return (
        state.phase == "night"
        and ability.wakes
        and ability.when not in ("setup", "any")
        and ability.then != "now"
    )


def ruled_impaired(pending: Pending | None, power: Power) -> bool | None:
    """Whether a waiting reaction was impaired when triggered, or None if what counts is the present."""
    if pending is None or power.ability.then == "day":
        return None
    return pending.impaired or (None if power.involves_holder else False)


def doubled(board: Board, seat: int) -> int:
    return 2 if board.bears(seat, ACTS_TWICE) else 1


def used_up(board: Board, holding: Holding, power: Power) -> bool:
    if not power.times:
        return False
    usage = holding.usage(power.name)
    count = usage.times if power.ability.per == "game" else usage.lately * (usage.tick == board.state.tick)
    if count < power.times:
        return False
    # Acting twice gives a second use to what was used just now, and to a once-per-game ability.
    again = power.ability.when != "setup" and (
        power.ability.when != "start" or usage.tick == board.state.tick
    )
    return not again or count >= power.times * doubled(board, holding.seat)


def _fit(board: Board, holding: Holding, power: Power) -> Verdict:
    """Whether a held ability can be used, its timing apart."""
    ability = power.ability
    if used_up(board, holding, power):
        return _SPENT
    if not board.has_ability(holding.seat, power):
        return _DEAD
    if ability.when == "setup":
        if not holding.real:
            return _LACKS
    elif ability.wakes and ability.when not in ("day", "any") and board.bears(holding.seat, ASLEEP):
        return _ASLEEP
    if ability.condition and not Scope(board, holding, power).may_hold(ability.condition):
        return refusal("condition", "This ability's condition is not met.")
    return ALLOWED


def due(board: Board) -> list[Step]:
    """The steps still to take in this phase, in order, as the abilities stand now."""
    return list(upcoming(board))


def upcoming(board: Board, through: float = inf) -> Iterator[Step]:
    """The steps due up to a turn. Each one's condition is tested only when it is reached."""
    if board.agenda is None:
        # What the storyteller has to settle, such as the Demon's bluffs, follows what the players hold.
        board.agenda = sorted(_agenda(board), key=lambda entry: (entry[0], entry[1] < 0))
    for place, (turn, seat, power, source) in enumerate(board.agenda):
        if turn > through:
            return
        if isinstance(source, Pending):
            yield Step(seat, power.id, turn, source)
            continue
        if place not in board.fits:
            board.fits[place] = bool(_fit(board, source, power))
        if board.fits[place]:
            yield Step(seat, power.id, turn)


def first_due(board: Board) -> Step | None:
    return next(upcoming(board), None)


def _agenda(board: Board) -> Iterator[Entry]:
    """What has a turn still to come in this phase, whether or not it can be used."""
    state, book = board.state, board.book
    night, first = state.tick % 2 == 1, state.tick == 1
    for pending in state.pending:
        power = book.powers[pending.ability]
        then = power.ability.then or "now"
        if then in ("now", state.phase):
            yield (
                book.turn(power.character, first) if then == "night" else AT_ONCE,
                pending.seat,
                power,
                pending,
            )
    scheduled = book.nightly[first] if night else book.at_setup
    for holding in state.holdings:
        for power in scheduled.get(holding.character, ()):
            when = power.ability.when
            if when == "setup":
                yield FIRST, holding.seat, power, holding
            elif when == "start" and not first:
                yield AT_ONCE, holding.seat, power, holding
            else:
                turn = book.turn(holding.turn or holding.character, first)
                if when == "start" or turn > state.turn or (holding.seat, power.id) in state.owed:
                    yield turn, holding.seat, power, holding


def actions(board: Board) -> list[Step]:
    """The abilities that may be used now, and need not be."""
    if board.actions is None:
        times = _TIMES[board.state.phase]
        board.actions = [
            Step(holding.seat, power.id, AT_ONCE)
            for holding in board.state.holdings
            for power in board.book.timed.get(holding.character, ())
            if power.ability.when in times and _fit(board, holding, power)
        ]
    return board.actions


def next_steps(board: Board) -> list[Step]:
    """The steps that may be taken now without reordering: all that share the earliest turn."""
    first = first_due(board)
    leaders: dict[tuple[int, str], Step] = {}
    for step in upcoming(board, first.turn) if first else ():
        turn = character_of(step.ability) if step.turn >= 0 else step.ability
        leaders.setdefault((step.seat, turn), step)
    return list(leaders.values())


def find(steps: Iterable[Step], seat: int, ability: str) -> Step | None:
    for step in steps:
        if step.seat == seat and step.ability == ability:
            return step
    return None


def exists(board: Board, seat: int, ability: str) -> Verdict:
    if ability not in board.book.powers:
        named = f"{ability[:80]!r}{did_you_mean(ability[:80], board.book.powers)}"
        return refusal("unknown-ability", "There is no ability {ability}.", ability=named)
    if not -1 <= seat < len(board.state.players):
        return refusal("seat", "There is no seat {seat}.", seat=seat)
    return ALLOWED


def claimable(board: Board, power: Power) -> bool:
    """Everyone knows who a traveller is, so nobody can pass for one."""
    return power.ability.public and board.book.teams[power.character] != "traveller"


def claim_only(board: Board, seat: int, power: Power) -> bool:
    """Whether this would be the public use of an ability that the player lacks, or no longer has."""
    if not claimable(board, power) or seat < 0:
        return False
    if not power.ability.when:
        return find(due(board), seat, power.id) is None
    holding = board.holding(seat, power.character)
    return holding is None or not _fit(board, holding, power)


def can_use(board: Board, seat: int, ability: str) -> Verdict:
    """Whether a seat can really use an ability now. A bare claim to a public one is a different matter."""
    if not (known := exists(board, seat, ability)):
        return known
    first = first_due(board)
    if (first and (first.seat, first.ability) == (seat, ability)) or find(next_steps(board), seat, ability):
        return ALLOWED
    if find(due(board), seat, ability):
        return refusal("order", "Another step comes first.")
    power = board.book.powers[ability]
    holding = board.holding(seat, power.character)
    if holding is None:
        return _LACKS
    if not (fit := _fit(board, holding, power)):
        return fit
    if power.ability.when in _TIMES[board.state.phase]:
        return ALLOWED
    tonight = board.state.phase == "night" and power.ability.when in NIGHTS[board.state.tick == 1]
    return _TURN_OVER if tonight else _NOT_NOW


def scope_of(board: Board, seat: int, ability: str) -> Scope:
    """Where an ability's inputs are evaluated, whether or not the seat holds it."""
    power = board.book.powers[ability]
    holding = board.holding(seat, power.character) or Holding(seat, power.character, board.state.tick)
    waiting = next((p for p in board.state.pending if p.seat == seat and p.ability == ability), None)
    return Scope(
        board, holding, power, None, waiting.deed if waiting else None, claim=claim_only(board, seat, power)
    )
