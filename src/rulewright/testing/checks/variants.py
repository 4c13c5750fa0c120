"""Variants of a game that a seat cannot tell from it. They show what it cannot know.

The game is played again with one die, one card of a shuffle, one move of another seat or one hidden item of
its options changed, for as long as some seat is shown just the same in both.
"""

from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import count, cycle, islice
from typing import Any, NamedTuple

from rulewright import Chance, Draw, Game, Move, RulewrightError, to_data, to_json
from rulewright.bots.candidates import moves_among
from rulewright.bots.routes import Route
from rulewright.kernel.chance import size_of
from rulewright.kernel.marks.places import Place, find
from rulewright.testing.comparing import position_data, seat_data

Dice = Callable[[Draw], object]
Start = Callable[..., Game[Any]]
"""Starts the game afresh, with the `dice` or the `options` that it is given."""

_VARIANTS = 40
"""How many variants of the setup are tried in each game, and how many of its moves and of its options."""
_FURTHER_MOVES = 100
"""How many moves the variants of a game may play in all, beyond their first positions."""
_MOST_SEATS = 3


class Variant(NamedTuple):
    """Two games that differ after `moves` moves and answers, though `seat` was shown the same in both."""

    game: Game[Any]
    other: Game[Any]
    seat: int
    moves: int


class _Change(NamedTuple):
    """What a variant alters in step `step` (0 is the setup): one result of a draw, or with None the move."""

    step: int
    draw: int | None = None
    place: int = 0


class Variants:
    """The variants of the game that plays `route`, to iterate over.

    Afterwards `secret_options` says of each hidden option that the game has whether it gave a variant.
    """

    def __init__(self, start: Start, route: Route, chance: Chance) -> None:
        self._start, self._route, self._chance = start, route, chance
        self._draws: list[list[Draw]] = [[]]
        self._games = [start(dice=self._draws[0].append).fork()]
        for seat, move in route:
            game, draws = self._games[-1].fork(), list[Draw]()
            # A route that depends on the clock, or on supplied dice, may not go on here.
            if not game.check(move, seat):
                break
            game.play(move, seat, dice=draws.append)
            self._games.append(game)
            self._draws.append(draws)
        self._seen: dict[tuple[int, int], bytes] = {}
        self._further = _FURTHER_MOVES
        self.secret_options: dict[str, bool] = {}

    def __iter__(self) -> Iterator[Variant]:
        changes = [
            _Change(step, number, place)
            for step, draws in enumerate(self._draws)
            for number, draw in enumerate(draws)
            for place in range(1 if draw.count is None else draw.count)
        ]
        of_moves = [each for each in changes if each.step] + [*map(_Change, range(1, len(self._games)))]
        for some in ([each for each in changes if not each.step], of_moves):
            self._further = _FURTHER_MOVES
            for change in self._chance.sample(some, min(len(some), _VARIANTS)):
                if (variant := self._variant(change)) is not None:
                    mover = self._route[change.step - 1][0] if change.draw is None else None
                    yield from self._follow(variant, change.step, [mover])
        if self._games[0].rules.definition.secret_options:
            yield from self._with_other_options()

    def _with_other_options(self) -> Iterator[Variant]:
        first, self._further = self._games[0], _FURTHER_MOVES
        read = partial(first.rules.definition.read_options, first.journal.start.options)
        places = [(at, place) for at, place in enumerate(find(read()).places) if place.items]
        self.secret_options = {place.secret.name: False for _, place in places}
        turns = islice(cycle(self._chance.sample(places, len(places))), max(_VARIANTS, len(places)))
        for at, place in turns:
            options = read()
            if not _change_one_item(find(options, to_change=True).places, at, self._chance):
                continue
            try:
                variant = self._start(options=options).fork()
            except RulewrightError:
                continue  # Such as a deck with one copy too many.
            state = next((game.shared_state for game in self._games if game.has_state), None)
            knowing = [seat for seat in range(first.seats) if state is None or place.seen_by(seat, state)]
            for found in self._follow(variant, 0, knowing):
                self.secret_options[place.secret.name] = True
                yield found

    def _follow(self, variant: Game[Any], step: int, knowing: Container[int | None]) -> Iterator[Variant]:
        """Each position with no open question that follows a change in `step`, while a seat has not noticed.

        The seats that are `knowing` have done so from the start.
        """
        seats, found = [seat for seat in range(variant.seats) if seat not in knowing], False
        seats = self._chance.sample(seats, min(len(seats), _MOST_SEATS))
        while not variant.over and not self._games[step].over:
            seats = [seat for seat in seats if _seen(variant, seat) == self._seen_in_game(step, seat)]
            if not variant.questions and not self._games[step].questions:
                if to_json(position_data(variant)) == to_json(position_data(self._games[step])):
                    return
                yield from (Variant(self._games[step], variant.fork(), seat, step) for seat in seats)
                found = True
            if not seats or step + 1 == len(self._games) or (found and self._further <= 0):
                return
            seat, move = self._route[step]
            step, self._further = step + 1, self._further - found
            try:
                variant.play(move, seat)
            except RulewrightError:
                return

    def _variant(self, change: _Change) -> Game[Any] | None:
        """The game just after a changed step, or None if that change cannot be made."""
        dice = dice_but_for(change.draw, change.place, self._chance)
        try:
            if change.step == 0:
                return self._start(dice=dice).fork()
            game, (seat, move) = self._games[change.step - 1].fork(), self._route[change.step - 1]
            if change.draw is None:
                others: list[Move] = [
                    m for m in moves_among(game.choices(seat), self._chance, 1) if m != move
                ]
                if not others:
                    return None
                move = self._chance.choice(others)
            game.play(move, seat, dice=dice)
        except RulewrightError:
            # Rules that fail are for the other checks to report, in a game that its seed repeats.
            return None
        return game

    def _seen_in_game(self, step: int, seat: int) -> bytes:
        if (step, seat) not in self._seen:
            self._seen[step, seat] = _seen(self._games[step], seat)
        return self._seen[step, seat]


def _change_one_item(places: list[Place], at: int, chance: Chance) -> bool:
    """Swaps an item of one place for another that its mark allows, or else that some place has, if any."""
    place = places[at]
    index, among = chance.randint(0, len(place.items) - 1), place.secret.mark.among
    if among is None or callable(among):
        among = [item for each in places if each.secret.item == place.secret.item for item in each.items]
    others = [item for item in chance.choices(among, 8) if item != place.items[index]]
    if others:
        place.fill([*place.items[:index], others[0], *place.items[index + 1 :]])
    return bool(others)


def _seen(game: Game[Any], seat: int) -> bytes:
    """What a seat is shown of a position and of the move that led to it."""
    events = [fact.event for played in game.history(seat, start=game.moves) for fact in played.facts]
    return to_json([seat_data(game, seat), to_data(events)])


def dice_but_for(number: int | None, place: int, chance: Chance) -> Dice:
    """Dice that fall as the seed has them, but for one place of a move's draw with this `number`."""
    numbers = count()
    return lambda draw: _other_result(draw, place, chance) if next(numbers) == number else None


def _other_result(draw: Draw, place: int, chance: Chance) -> object:
    """What the seed draws, but for one place. In a shuffle, that is a swap."""
    assert draw.from_seed is not None
    indexes, options = draw.from_seed(), draw.options
    if place >= len(indexes):
        return None
    others = chance.choices(range(size_of(options)), 8, draw.weights)
    other = next((each for each in others if options[each] != options[indexes[place]]), indexes[place])
    if draw.distinct and other in indexes:
        indexes[indexes.index(other)] = indexes[place]
    indexes[place] = other
    return options[other] if draw.count is None else [options[index] for index in indexes]
