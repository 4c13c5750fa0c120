"""One game, checked at every move."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from typing import Any

from rulewright import REFEREE, Chance, Game, Move, Pack, Refused, RulewrightError, explain, to_data
from rulewright.bots import RandomBot
from rulewright.bots.plans import EPOCH
from rulewright.bots.routes import Route
from rulewright.frontend.pages import check_folder
from rulewright.frontend.turns import DEAD_END, NoMove, next_turn
from rulewright.testing.checks import display
from rulewright.testing.checks.encoding import check_encoding
from rulewright.testing.checks.leaks import LeakCheck
from rulewright.testing.checks.marked import MarkedMove, unmarked_hint
from rulewright.testing.checks.other_process import OtherProcess, positions_along
from rulewright.testing.checks.resampling import compare_guesses
from rulewright.testing.checks.subject import Subject
from rulewright.testing.checks.variants import Variants
from rulewright.testing.comparing import assert_same, mutable_parts, position_data
from rulewright.testing.failures import seat_for

MOST_TRIED = 12
"""At each turn, at most this many of the listed moves, and as many locked ones, are tried."""
OUT_OF_TURN = 0.1
_SPECTATING = 0.25
_VARIANTS_SHOWN = 6
_LEAK = "a leak: with other secrets, {} is shown something else"
_ALWAYS_LOADED = 64
"""A longer game is loaded ever less often, since a load reads all of it. Its end checks every stored move."""
_UNREPEATABLE = (
    "a rule must take chance from ctx.random and the time from ctx.now, and keep nothing outside the state"
)


class Violation(Exception):
    """A check failed after `moves`, in the method of CheckedGame that `stage` names.

    Two with the same `sort` are taken to be one bug.
    """

    def __init__(self, problem: str, sort: tuple[str, type], stage: str, moves: Route) -> None:
        super().__init__(problem)
        self.sort, self.stage, self.moves = sort, stage, moves


class CheckedGame:
    """A game that is played with every check made at each move. A failed one raises Violation.

    `data` is the present position as JSON, and `past_data` each earlier one by its number of moves.
    """

    def __init__(
        self, subject: Subject, seed: str, leaks: LeakCheck, other_process: OtherProcess | None
    ) -> None:
        rules, playable, settings = subject.rules, subject.playable, subject.settings
        self.rules, self.playable, self.seed = rules, playable, seed
        self.leaks, self.other_process = leaks, other_process
        self.played: Route = []
        self.settings: dict[str, Any] = {"clock": lambda: EPOCH + len(self.played), **settings}
        self.past_data: dict[int, Any] = {}
        self.stage = "start"
        self.encoding = rules.encoding
        self.has_own_display = display.has_own_display(playable)
        with self.checking("finding the pages"):
            check_folder(playable.pages)
        with self.checking("starting"):
            self.game = Game(rules, seed=seed, **self.settings)
            self.game.export()
            self.simulation = self.game.simulate(seed)
            self.note_data()
        with self.checking("starting again with the same seed", hint=_UNREPEATABLE):
            if "dice" not in settings:
                assert_same(self.data, position_data(self.start_again()))

    def start_again(self, **changed: Any) -> Game[Any]:
        settings: dict[str, Any] = {**self.settings, "store": None, "bus": None, "dice": None, **changed}
        return Game(self.rules, seed=self.seed, **settings)

    def run(self, most: int) -> None:
        """Plays at random."""
        bot, chance = RandomBot(self.seed), Chance(self.seed, "seats")
        self.inspect()
        while not self.game.over and len(self.played) < most:
            self.play(*self.choose(bot, chance))
            self.inspect(load=len(self.played) % (len(self.played) // _ALWAYS_LOADED + 1) == 0)
        self.finish()
        self.check_variants()

    def run_along(self, route: Route, most: int) -> None:
        """Plays a given route, and makes the checks at `most` of its moves, evenly spread up to the last."""
        every = ceil(len(route) / most)
        for left, (seat, move) in zip(reversed(range(len(route))), route, strict=True):
            with self.checking("checking a move"):
                if not self.game.check(move, seat):
                    break
            if left % every == 0:
                self.inspect()
            self.play(seat, move, thorough=left % every == 0)
        self.finish()

    def follow(self, route: Route, stage: str) -> None:
        """Plays what is still legal of a route, making only the checks of one stage, and those at its end."""
        for index, (wanted, move) in enumerate(route):
            with self.checking("checking a move"):
                seat = seat_for(self.game, wanted, move)
            if seat is not None:
                self.play(seat, move, thorough=stage == "play" and index == len(route) - 1)
        if stage == "choose" and not self.game.over:
            self.choose(RandomBot(self.seed), Chance(self.seed))
        elif stage == "inspect":
            self.inspect()
        elif stage == "finish":
            self.finish()

    def choose(self, bot: RandomBot, chance: Chance) -> tuple[int, Move]:
        self.stage, game = "choose", self.game
        with self.checking("choosing a move"):
            if chance.happens(OUT_OF_TURN):
                seat = chance.randint(REFEREE, game.seats - 1)
                with suppress(NoMove):
                    return seat, bot.choose(None, game.choices(seat))
            after = chance.choice(game.to_act or [REFEREE])
            turn = next_turn(game, lambda seat: bot.choose(None, game.choices(seat)), after=after)
            if turn is None:
                raise NoMove(DEAD_END)
            return turn

    def play(self, seat: int, move: Move, *, thorough: bool = True) -> None:
        self.stage, game, before = "play", self.game, self.data
        fork, earlier = game.fork(), game.fork()
        self.played.append((seat, move))
        with self.checking("playing {}", move):
            events = game.play(move, seat)
        with self.checking("saving after {}", move):
            game.export()
            self.note_data()
        if thorough:
            with self.checking("playing {} again on a fork", move, hint=_UNREPEATABLE):
                assert_same(before, position_data(fork))
                again = fork.play(move, seat)
                assert_same(self.data, position_data(fork))
                assert_same(to_data({"events": events}), to_data({"events": again}))
            with self.checking("after {}", move):
                self.check_aliases(fork)
            if seat != REFEREE and not earlier.questions and self.has_secrets(earlier):
                with self.checking("{} is declared to reveal nothing, but with other secrets", move):
                    if not self.rules.moves[type(move)].reveals:
                        self.leaks.compare_quiet_move(earlier, seat, move, self.chance())
        with self.checking("playing {} in a simulation", move, hint=_UNREPEATABLE):
            self.simulation.play(move, seat)
            assert_same(self.data, position_data(self.simulation))

    def inspect(self, *, load: bool = True) -> None:
        """The checks of the present position."""
        self.stage, game, chance = "inspect", self.game, self.chance()
        self.check_past(load)
        if not self.played:
            self.check_screen()
        if self.rules.definition.marks is not None and self.has_secrets(game):
            self.check_marks()
        if game.over:
            return
        with self.checking("finding who is to act"):
            seat = chance.choice(game.to_act or [REFEREE])
        self.check_choices(seat, chance)
        if self.has_own_display and game.has_state:
            with self.checking("showing the screen and pages to seat {}", seat):
                display.try_showing(self.playable, game, seat)
        others = chance.sample(range(game.seats), min(game.seats, 2))
        viewers = sorted({seat, *others} - {REFEREE})
        if self.encoding is not None and game.has_state:
            for viewer in viewers:
                with self.checking("the encoding, for seat {}", viewer):
                    check_encoding(self.encoding, game, viewer, chance)
        if self.has_secrets(game):
            self.check_leaks(viewers, chance)
        with self.checking("showing, listing, trying and refusing moves, which must change nothing"):
            assert_same(self.data, position_data(game))

    def finish(self) -> None:
        """The checks that need the whole game."""
        self.stage, game = "finish", self.game
        self.check_screen()
        if self.other_process is not None:
            self.check_other_process(self.other_process)
        if not self.past_data:
            return
        for name, copy in (("the game", game), ("a loaded game", self.loaded())):
            for number in self.chance().sample(list(self.past_data), len(self.past_data)):
                with self.checking(f"seeking move {{}} in {name}", number):
                    assert_same(self.past_data[number], position_data(copy.at(number)))
            with self.checking(f"replaying {name}"):
                assert_same(self.past_data[game.moves], position_data(copy.replay()))
        with self.checking("auditing a game that was never amended"):
            audit = game.audit()
            if not audit.clean:
                raise RulewrightError(str((audit.findings or audit.changes)[0]))

    def has_secrets(self, game: Game[Any]) -> bool:
        with self.checking("showing the extensions"):
            return self.leaks.applies_to(game) and game.has_state

    def check_marks(self) -> None:
        """What the last move told seats, against what the marks let them know."""
        chance, seats = self.chance(), range(self.game.seats)
        with self.checking("playing the last move again"):
            move = MarkedMove(self.game, chance)
        for seat in chance.sample(seats, min(len(seats), 2)):
            with self.checking("a leak, or a wrong mark, for seat {}", seat, hint=unmarked_hint(self.game)):
                move.check(seat)

    def check_leaks(self, seats: list[int], chance: Chance) -> None:
        # Drawing a board is slow, so each position is drawn for one viewer.
        drawn_for = chance.choice(seats) if self.has_own_display else None
        hint = unmarked_hint(self.game)
        for seat in seats:
            with self.checking("guessing the secrets for seat {}", seat):
                guess = self.leaks.guess(self.game, seat, chance)
            if guess is None:
                continue
            with self.checking(_LEAK, f"seat {seat}", hint=hint):
                self.leaks.compare_position(self.game, guess, seat, chance)
                self.leaks.compare_preview(self.game, guess, seat, chance)
            if seat == drawn_for:
                viewer = None if chance.happens(_SPECTATING) else seat
                who = "a spectator" if viewer is None else f"seat {viewer}"
                with self.checking(_LEAK, who, hint=hint):
                    self.leaks.compare_display(self.game, guess, viewer, chance)

    def check_variants(self) -> None:
        """Compares the game with others that were really played, and that a seat cannot tell from it."""
        self.stage, route, chance = "check_variants", self.played, Chance(self.seed, "variants")
        if not (self.rules.secret and self.has_secrets(self.game)):
            return
        with self.checking("playing the game again with one thing changed"):
            search = Variants(self.start_again, route, chance)
            variants = list(search)
        self.leaks.note_options(search.secret_options)
        for variant in sorted(variants, key=lambda each: each.moves):
            self.played = route[: variant.moves]
            with self.checking("checking resample"):
                compare_guesses(variant, chance)
        # A guess has the real game's past, and so do its forks, so it cannot show a leak from those.
        acting = [each for each in variants if each.seat in each.game.to_act] or variants
        for game, other, seat, moves in chance.sample(acting, min(len(acting), _VARIANTS_SHOWN)):
            self.played = route[:moves]
            with self.checking(_LEAK, f"seat {seat}"):
                if self.has_own_display:
                    self.leaks.compare_display(game, other, seat, chance)

    def check_choices(self, seat: int, chance: Chance) -> None:
        game = self.game
        with self.checking("listing the moves of seat {}", seat):
            whole = [(choice.move, bool(choice.verdict)) for choice in game.choices(seat) if choice.move]
        for allowed in (True, False):
            moves = [move for move, verdict in whole if verdict is allowed]
            for move in chance.sample(moves, min(len(moves), MOST_TRIED)):
                if allowed:
                    self.check_listed(move, seat)
                else:
                    self.check_refused(move, seat)
        for other in (None, *range(game.seats)):
            with self.checking("showing seat {} its view", other):
                to_data(game.view(other))
                refused = other is not None and whole and not game.check(whole[0][0], other)
            if refused and other is not None:
                self.check_refused(whole[0][0], other)

    def check_screen(self) -> None:
        """What `play`, `replay` and `serve` would show now."""
        game, playable = self.game, self.playable
        if not self.has_own_display or not game.has_state:
            return
        seat = self.chance().choice([each for each in game.to_act if each != REFEREE] or range(game.seats))
        viewers = {seat: "a seat", None: "a spectator", REFEREE: "the referee, whose view is the whole state"}
        for viewer, who in viewers.items():
            with self.checking(f"showing the screen and pages to {who}"):
                display.try_showing(playable, game, viewer, past=True)

    def check_listed(self, move: Move, seat: int) -> None:
        try:
            self.game.prepare(move, seat)
        except Exception as error:
            if not isinstance(error, Refused):
                self.play(seat, move)
            with self.checking("playing the listed move {}", move):
                raise

    def check_refused(self, move: Move, seat: int) -> None:
        with self.checking("playing the refused move {}", move):
            position = self.game.revision
            try:
                self.game.play(move, seat)
            except Refused:
                assert_same(position, self.game.revision)
            else:
                raise RulewrightError("it was accepted")

    def check_aliases(self, fork: Game[Any]) -> None:
        # An answer that leaves others to be given runs nothing, so the fork still has the very same state.
        if not self.game.has_state or fork.shared_state is self.game.shared_state:
            return
        outside, places = {id(part) for _, part in mutable_parts(fork.shared_state, "")}, dict[int, str]()
        for path, part in mutable_parts(self.game.shared_state, "state"):
            if id(part) in outside:
                raise RulewrightError(f"{path} is an object that other games share; store a copy")
            if places.setdefault(id(part), path) != path:
                raise RulewrightError(
                    f"{places[id(part)]} and {path} are one object, which the next move splits; store a copy"
                )

    def check_past(self, load: bool) -> None:
        game = self.game
        copies = {"a fork": game.fork(), **({"a loaded game": self.loaded()} if load else {})}
        earlier = game.moves - (not game.questions)
        if earlier not in self.past_data:
            return
        for name, copy in copies.items():
            with self.checking(f"undoing in {name}"):
                copy.undo()
                assert_same(self.past_data[earlier], position_data(copy))
                if not game.questions:
                    copy.redo()
                    assert_same(self.data, position_data(copy))

    def check_other_process(self, other_process: OtherProcess) -> None:
        given, route = self.settings, self.played
        settings = {
            "seed": self.seed,
            "seats": given.get("seats"),
            "options": to_data(given.get("options")),
            "packs": [Pack.of(pack) for pack in given.get("packs", ())],
        }
        positions = zip(
            positions_along(self.rules, settings, route),
            other_process.positions_along(settings, route),
            strict=False,
        )
        hint = f"a set has no fixed order, and {_UNREPEATABLE}"
        for made, (here, there) in enumerate(positions):
            self.played = route[:made]
            with self.checking(
                "in another process, after {}", route[made - 1][1] if made else "the setup", hint=hint
            ):
                if "error" in there:
                    raise RulewrightError(there["error"])
                assert_same(here, there)

    def loaded(self) -> Game[Any]:
        with self.checking("saving and loading"):
            loaded = Game.load(self.rules, self.game.export(), clock=self.settings["clock"])
            assert_same(self.data, position_data(loaded))
        return loaded

    def note_data(self) -> None:
        self.data = position_data(self.game)
        if not self.game.questions:
            self.past_data[self.game.moves] = self.data

    def chance(self) -> Chance:
        """The same draws wherever on a route a position is reached, so that a shorter one fails too."""
        return Chance(self.seed, "check", str(self.data))

    @contextmanager
    def checking(self, what: str, *subjects: object, hint: str = "") -> Iterator[None]:
        try:
            yield
        except Exception as error:
            problem = f"{what.format(*subjects)}: {explain(error)}{hint and f' ({hint})'}"
            raise Violation(
                problem, (what, type(error.__cause__ or error)), self.stage, self.played
            ) from error
