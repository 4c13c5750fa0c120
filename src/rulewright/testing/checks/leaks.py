"""The leak check: a seat must not be able to tell a game from one in which its secrets are guessed anew."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulewright import REFEREE, Chance, Form, Game, Move, Position, Refused, explain, to_data, to_json
from rulewright.bots.candidates import moves_among
from rulewright.testing.checks import display, queries
from rulewright.testing.checks.resampling import private_place
from rulewright.testing.checks.subject import SECRETS, Subject
from rulewright.testing.comparing import assert_same, position_data, seat_data

_MOST_PROBES = 8
_REPEATS = 12


class LeakCheck:
    """Compares positions with guesses at them, through all the games of a run.

    Each comparison raises RulewrightError at a difference. `finish` reports what none could look at.
    """

    def __init__(self, subject: Subject) -> None:
        self._subject, self._compared = subject, False
        self._unanswered = set(queries.queries_for(subject.playable.pages, 0))
        self._guesses_differ = False
        self._private_place: str | None = None
        self._options_varied: dict[str, bool] = {}

    def applies_to(self, game: Game[Any]) -> bool:
        """Whether the game has secrets, in its state or an extension, that should and can be checked."""
        rules, subject = game.rules, self._subject
        if SECRETS in subject.skip:
            return False
        if rules.secret:
            if rules.resample is None:
                subject.could_not_check(
                    SECRETS, "is not checked for leaks, since its rules have no resample="
                )
            return rules.resample is not None
        whole = game.extension_views(REFEREE)
        return any(game.extension_views(seat) != whole for seat in range(game.seats))

    def guess(self, game: Game[Any], seat: int, chance: Chance) -> Game[Any] | None:
        """The game with other secrets, or None if the rules cannot make them up here."""
        try:
            return game.fork_with_guess(seat, chance)
        except Exception as error:
            # Play needs no guess in the middle of a move, or at all in rules without a view of their own.
            if game.rules.secret and not game.questions:
                raise
            where = " while a question is open" if game.questions else ""
            self._subject.could_not_check(SECRETS, f"is not checked for leaks{where}: {explain(error)}")
            return None

    def compare_position(self, game: Game[Any], guess: Game[Any], seat: int, chance: Chance) -> None:
        """The views, the menu, the forms and the refusals."""
        self._compared = True
        assert_same(seat_data(game, seat), seat_data(guess, seat))
        assert_same(*(to_data({"spectator's view": each.view(None)}) for each in (game, guess)))
        if game.rules.public_turn:
            assert_same(*({"the seats awaited": [*each.to_act]} for each in (game, guess)))
        # A seat can send any move, and not only those on its menu.
        others = sorted({*game.to_act, chance.randint(0, game.seats - 1)})
        moves = [c.move for each in (game, guess) for other in others for c in each.choices(other) if c.move]
        probes = chance.sample(moves, min(len(moves), _MOST_PROBES))
        seed = chance.randint(0, 1 << 60)
        assert_same(_replies(game, seat, probes, seed), _replies(guess, seat, probes, seed))
        if not self._guesses_differ:
            self._guesses_differ = position_data(game) != position_data(guess)
            if not self._guesses_differ:
                self._private_place = self._private_place or private_place(game)

    def compare_preview(self, game: Game[Any], guess: Game[Any], seat: int, chance: Chance) -> None:
        """A guess from marks follows from the seed alone, so previews with one seed must be the same."""
        marks = game.rules.definition.marks
        if marks is None or game.rules.resample != marks.resample or game.questions:
            return
        if moves := moves_among(game.choices(seat), chance):
            move, seed = chance.choice(moves), chance.randint(0, 1 << 60)
            assert_same(*(_preview(each, move, seat, seed) for each in (game, guess)))

    def compare_display(self, game: Game[Any], guess: Game[Any], viewer: int | None, chance: Chance) -> None:
        """What the game's own Screen and Pages show, and their replies to queries."""
        playable = self._subject.playable
        calls = list(queries.make_calls(playable.pages, viewer, position_data(game), chance))
        real, guessed = (display.shown(playable, each, viewer, calls, game) for each in (game.fork(), guess))
        self._unanswered -= {call[0] for call in calls if real[display.call_text(call)] != queries.FAILED}
        for part in real:
            if to_json(real[part]) == to_json(guessed[part]):
                continue
            again = (display.shown(playable, game.fork(), viewer, calls, game)[part] for _ in range(_REPEATS))
            if all(each == real[part] for each in again):
                assert_same({part: real[part]}, {part: guessed[part]})
            else:
                name = part.partition(" {")[0]
                self._subject.could_not_check(SECRETS, f"is not checked for leaks in {name}, which is random")

    def compare_quiet_move(self, game: Game[Any], seat: int, move: Move, chance: Chance) -> None:
        """A move that is declared to reveal nothing must tell its seat the same, whatever the secrets."""
        guessed_game = self.guess(game, seat, chance)
        if guessed_game is None:
            return
        real, guess = game.simulate(game.seed), guessed_game.simulate(chance.randint(0, 1 << 60))
        events = real.play(move, seat)
        if not real.sealed:
            guessed = guess.play(move, seat)
            assert_same(to_data({"events": events}), to_data({"events": guessed}))
            assert_same(seat_data(real, seat), seat_data(guess, seat))

    def note_options(self, varied: Mapping[str, bool]) -> None:
        """Takes note of the hidden options of one game, and of whether each could be varied unnoticed."""
        for name, was in varied.items():
            self._options_varied[name] = was or self._options_varied.get(name, False)

    def finish(self) -> None:
        if not self._compared:
            return
        gaps = [
            f"in the query {name}, which failed on all the arguments tried"
            for name in sorted(self._unanswered)
        ]
        gaps += [
            f"of the option {name}, since no other value of it started a game that some seat could not tell "
            "from this one; give its Hidden among= some values to try"
            for name, varied in self._options_varied.items()
            if not varied
        ]
        if self._private_place and not self._guesses_differ:
            gaps.append(
                f"since resample never changed anything, though only some seats see {self._private_place}"
            )
        for gap in gaps:
            self._subject.could_not_check(SECRETS, f"is not checked for leaks {gap}")


def _preview(game: Game[Any], move: Move, seat: int, seed: int) -> Any:
    trial = game.simulate(seed, seat=seat)
    events = trial.play(move, seat)
    return to_data({"preview": {"events": events, "outcome": trial.outcome, **seat_data(trial, seat)}})


def _replies(position: Position[Any], seat: int, moves: Sequence[Move], seed: int) -> Any:
    """The verdict on each move, and what filling in each form in one way comes to."""
    choices = position.choices(seat)
    forms = [choice.form for choice in choices if choice.form]
    kinds = [*(form.kind for form in forms), *(type(choice.move) for choice in choices if choice.move)]
    return to_data(
        {
            "refusal of": {repr(move): position.check(move, seat).reason for move in moves},
            "form": {form.kind.__name__: form.draw(Chance(seed)) for form in forms},
            "locked options of": {
                kind.__name__: [*_locked_options(position.form(kind, seat), Chance(seed))]
                for kind in dict.fromkeys(kinds)
            },
        }
    )


def _locked_options(form: Form, chance: Chance) -> Iterator[object]:
    """What each input shows as locked, with the reasons, on one way through a form."""
    while (input := form.input) is not None:
        if input.locked:
            yield [(value, verdict.reason) for value, verdict in input.locked()]
        try:
            form = form.fill(input.draw(chance))
        except (ValueError, Refused):
            return
