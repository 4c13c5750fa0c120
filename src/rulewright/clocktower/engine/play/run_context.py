"""What the effects of one use of an ability share: its values, and the rulings that decide their course.

Whatever decides the course of a run is a ruling in the log, so an amendment to an earlier move changes no
death and no information until the storyteller says so.
"""

from collections.abc import Callable, Collection
from typing import Any

from msgspec.structs import replace

from rulewright import Context, clone
from rulewright.clocktower.definitions import Effect
from rulewright.clocktower.engine.board.board import Board
from rulewright.clocktower.engine.board.scope import Doubt, Scope
from rulewright.clocktower.engine.board.vocabulary import RegistrationTest
from rulewright.clocktower.engine.characters.index import CompiledAbility
from rulewright.clocktower.engine.play.changes import Changes
from rulewright.clocktower.events import Deed
from rulewright.clocktower.state import Grimoire, Holding, day_of
from rulewright.translation import translatable


class RunContext:
    """One use of an ability by `seat`, perhaps in response to `deed`.

    `current_lets` has whom each `let` would name now, which after a correction may not be as was ruled.
    `went_wrong` is "sure" or "borderline" once another ability has kept this one from working as it should.
    """

    def __init__(
        self, state: Grimoire, ctx: Context, seat: int, ability: str, deed: Deed | None = None
    ) -> None:
        self.changes = Changes(state, ctx, seat, ability)
        self.state, self.ctx, self.seat, self.deed = state, ctx, seat, deed
        if deed is not None:
            self.changes.cause = deed.number if deed.number >= 0 else len(state.deeds) - 1
        board = self.changes.board
        self.compiled: CompiledAbility = board.index.abilities[ability]
        character = self.compiled.character
        self.holding = board.holding(seat, character) or Holding(seat, character, state.tick)
        self.key = f"{seat}/{ability}"
        self.values: dict[str, Any] = {}
        self.current_lets: dict[str, list[int]] = {}
        self.impaired = self.editing = False
        self.went_wrong = ""

    @property
    def scope(self) -> Scope:
        return Scope(self.changes.board, self.holding, self.compiled, self.values, self.deed)

    def misregisters(self, registration: RegistrationTest) -> None:
        self.changes.note(
            "registration",
            registration.seat,
            what=registration.what,
            how="not as" if registration.really else "as",
        )
        self.went_wrong = self.went_wrong or "borderline"
        self.spend_one_off_rule(lambda scope: bool(scope.board.guises(registration.seat, self.seat).possible))

    def spend_one_off_rule(self, allowed: Callable[[Scope], bool]) -> None:
        """Uses up the aura or registration marked `once` without which the last act was not `allowed`."""
        state, lapsing = self.state, self.changes.index.lapsing
        places = [
            at for at, each in enumerate(state.holdings) if each.character in lapsing and not each.lapsed
        ]

        def allowed_without(lapsed: Collection[int]) -> bool:
            trial = clone(state)
            for at in lapsed:
                trial.holdings[at] = replace(trial.holdings[at], lapsed=True)
            return allowed(Scope(Board(trial, Scope), self.holding, self.compiled, self.values, self.deed))

        def relied_on() -> str:
            needed = [] if allowed_without(places) else places
            enough = (at for at in needed if allowed_without([each for each in places if each != at]))
            return next((state.holdings[at].character for at in enough), "")

        character = self.ctx.judge("relied on", relied_on, self.key) if places else ""
        for at in [at for at in places if state.holdings[at].character == character][:1]:
            state.holdings[at] = replace(state.holdings[at], lapsed=True)
            self.changes.note("lapse", state.holdings[at].seat, what=character)

    def resolves(self, doubt: Doubt) -> bool:
        """Whether a condition holds, once the storyteller has said how the player in doubt registers."""
        registration = doubt.registration
        prompt = translatable("Do they register so?")
        subject = f"{self.key}/{registration.seat}/{registration.what}"
        registers = self.changes.confirms("registers", prompt, subject, suggested=registration.really)
        if registers == registration.really:
            return doubt.plainly
        self.misregisters(registration)
        return not doubt.plainly

    def holds(self, effect: Effect, place: str) -> bool:
        def test() -> bool | Doubt:
            return self.scope.test(effect.condition)

        ruled = self.ctx.judge("condition", test, f"{self.key}/{place}", type=bool | Doubt)
        return ruled if isinstance(ruled, bool) else self.resolves(ruled)

    def seats(self, selector: str, place: str) -> list[int]:
        """Whom an effect concerns. Unless they were picked in this move, that is a ruling."""
        if selector == "me":
            return [self.seat]
        if selector in self.values:
            value = self.values[selector]
            return list(value) if isinstance(value, tuple) else [value] * (value is not None)
        return self.ctx.judge("players", lambda: self.scope.seats(selector), f"{self.key}/{place}")

    def players(self, selector: str, place: str) -> list[int]:
        return [seat for seat in self.seats(selector, place) if 0 <= seat < len(self.state.players)]

    def text(self, source: str, place: str) -> str:
        return "".join(self.texts(source, place)[:1])

    def texts(self, source: str, place: str) -> list[str]:
        """The text or texts that an expression gives. Unless they were picked, that is a ruling."""

        def work_out() -> str | list[str]:
            value = self.scope.value(source)
            return [*map(str, value)] if isinstance(value, list | tuple) else str(value)

        picked = source in self.values
        value = self.values[source] if picked else self.ctx.judge("value", work_out, f"{self.key}/{place}")
        return [value] if isinstance(value, str) else list(value or ())

    def until(self, effect: Effect) -> int:
        if effect.until is None:
            return 0
        day = max(1, day_of(self.state.tick)) + effect.days - 1
        return 2 * day + 1 if effect.until == "dusk" else 2 * day + 2 * (self.state.phase == "day")
