"""Who moves next, and with which moves, in a game that programs play alone."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from rulewright import REFEREE, Chance, Choice, Form, Move, Position, Unlistable, to_json
from rulewright.bots.random_bot import NoMove

Route = list[tuple[int, Move]]
"""Seats and their moves or answers, from the start of a game."""
DEAD_END = "the game is not over, and nobody has a legal move"
MOST_OPTIONS = 64


def movers(position: Position[Any]) -> list[int]:
    """The seats to try, in order: those to act, and then the referee, who may have to move things on."""
    acting = list(position.to_act)
    return acting if REFEREE in acting else [*acting, REFEREE]


def first_move(seats: Iterable[int], choose: Callable[[int], Move]) -> tuple[int, Move]:
    """The first of `seats` that has a move, and what it chooses. Raises NoMove at a dead end."""
    for seat in seats:
        try:
            return seat, choose(seat)
        except NoMove:
            continue
    raise NoMove(DEAD_END)


class Turns:
    """Finds who can move and how, quickly, for a program that plays every seat."""

    def __init__(self, chance: Chance) -> None:
        self._chance, self._listable = chance, True

    def next(self, position: Position[Any], *, any_order: bool = False) -> tuple[int, list[Move]]:
        """A seat and its legal moves or, where they are many, some of them. No moves means a dead end."""
        seats = movers(position)
        if any_order and len(seats) > 2:
            seats.insert(0, self._chance.choice(seats))
        for seat in seats:
            if moves := self._moves(position, seat):
                return seat, moves
        return 0, []

    def _moves(self, position: Position[Any], seat: int) -> list[Move]:
        if self._listable and not position.questions:
            with suppress(Unlistable):
                if len(legal := position.legal(seat)) <= MOST_OPTIONS:
                    return legal
            self._listable = False
        return moves_among(position.choices(seat), self._chance, 2)


def moves_among(choices: Sequence[Choice], chance: Chance, draws: int = 6) -> list[Move]:
    """The whole moves of a menu, and a few ways to fill in each form, starting with what it suggests."""
    found: list[Move | None] = []
    for choice in choices:
        if choice.form is not None:
            found += [suggested(choice.form), *(choice.form.draw(chance) for _ in range(draws))]
        elif choice.verdict:
            found.append(choice.move)
    return list({key_of(move): move for move in found if move is not None}.values())


def suggested(form: Form) -> Move | None:
    """The move that a form makes by default, if it starts with a suggestion."""
    return None if form.input is None or form.input.suggested is None else form.default()


def key_of(move: Move) -> Hashable:
    """Something that equal moves share, even those that hold a list."""
    try:
        hash(move)
    except TypeError:
        return to_json(move)
    return move
