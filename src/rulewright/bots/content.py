"""Which pieces of a game's content a move uses, for rules with or without a coverage hook."""

from collections.abc import Iterable, Sequence
from typing import Any

from rulewright import Answer, Event, Game, Move, Outcome, Position, name_of

Piece = tuple[str, str]
"""A kind of content, and an id."""
ENDINGS = "endings"


def all_pieces(game: Position[Any]) -> list[Piece]:
    """What the rules' coverage lists or, without one, the kinds of move on offer."""
    rules = game.rules
    if rules.coverage is None:
        return [
            ("moves", str(kind.__struct_config__.tag)) for kind, rule in rules.moves.items() if rule.listed
        ]
    if not game.has_state:
        return []
    return [(kind, id) for kind, ids in rules.coverage.content(game.shared_state).items() for id in ids]


def pieces_used(after: Position[Any], move: Move | None, events: Sequence[Event]) -> Iterable[Piece]:
    coverage = after.rules.coverage
    if coverage is None:
        return () if move is None or type(move) is Answer else (("moves", name_of(move)),)
    return coverage.used(after.shared_state, move, events) if after.has_state else ()


def pieces_of_setup(game: Game[Any]) -> list[Piece]:
    if game.rules.coverage is None:
        return []
    events = [fact.event for played in game.history(stop=1) for fact in played.facts]
    return list(pieces_used(game, None, events))


def ending_of(outcome: Outcome, seat_names: Sequence[str], last_used: Iterable[Piece]) -> str:
    """The ending's id if the last move used one, and otherwise the outcome in words."""
    if named := [id for kind, id in last_used if kind == ENDINGS]:
        return named[-1]
    seats = len(seat_names)
    result = "won" if outcome.winners else "draw" if seats > 1 else "lost"
    if seats == 2 and [*outcome.winners] in ([0], [1]):
        result = f"{seat_names[outcome.winners[0]]} wins"
    return f"{outcome.reason} ({result})" if outcome.reason else result
