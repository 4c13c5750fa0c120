"""Fills in the kernel's form for a move from a page's taps, and tries the move on a copy of the game."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NoReturn

from msgspec import NODEFAULT
from msgspec.structs import replace

from rulewright import (
    REFEREE,
    Answer,
    Chance,
    Event,
    Form,
    Game,
    Input,
    Move,
    Pick,
    Played,
    Question,
    Refused,
    Verdict,
)
from rulewright.clocktower import moves
from rulewright.clocktower.engine.abilities import steps
from rulewright.clocktower.engine.abilities.offers import Offer
from rulewright.clocktower.engine.board import voting
from rulewright.clocktower.engine.board.latest import board_of
from rulewright.clocktower.engine.board.options import pick
from rulewright.clocktower.engine.play.checks import require
from rulewright.clocktower.engine.storyteller.guide import Guide
from rulewright.clocktower.engine.storyteller.narration import POLICIES, Narrator
from rulewright.clocktower.events import Deed, Notice
from rulewright.clocktower.kinds import NOBODY
from rulewright.clocktower.pages import headings, page_data
from rulewright.clocktower.pages.controls import Control, control_for
from rulewright.clocktower.pages.page_data import Json
from rulewright.clocktower.state import Grimoire
from rulewright.clocktower.statuses import BREAKS_RULES
from rulewright.translation import Words, translatable

FORMS: dict[str, type[Move]] = {
    kind.__name__: kind for kind in (*moves.Play.__subclasses__(), *moves.Override.__subclasses__())
}
"""The moves that have a form, by name."""


class _Unfinished(Exception):
    """The form can go no further until the storyteller chooses."""


class Draft:
    """A move in the making, with the questions that it asks when it is played on `trial`.

    `values` are the choices so far, by the names of their controls. When an earlier move is being changed,
    what it was `played` with stands until something else is chosen.
    """

    def __init__(self, trial: Game[Grimoire], say: Words, values: Json, played: Played | None = None) -> None:
        self.heading: Json = {}
        self.words = Narrator(Guide(trial.shared_state).state, say)
        self._trial, self._board = trial, board_of(self.words.state)
        self._values = {
            name: tuple(each) if isinstance(each, list) else each for name, each in values.items()
        }
        self._old = played.move if played else None
        self._recorded = played.notes.answers if played and played.notes else {}
        self._controls: list[Control] = []
        self._refusals: list[str] = []
        self._answers: dict[str, Any] = {}
        self._events: list[Event] = []
        self._move: Move | None = None

    def as_far_as(self, fill: Callable[[], object]) -> Json:
        """The form as far as `fill` gets. One that is `ready` with a refusal has been made a forced one."""
        ready = False
        with suppress(_Unfinished):
            fill()
            ready = True
        after = Narrator(self._trial.shared_state, self.words.say)
        deeds = [event for event in self._events if isinstance(event, Deed)]
        notices = [event for event in self._events if isinstance(event, Notice)]
        cards = page_data.cards(after, deeds)
        if self.heading.get("wakes"):
            # The player who is awake is shown theirs before anyone else is woken.
            cards.sort(key=lambda card: card["seats"] != [self.heading.get("actor")])
        return {
            **self.heading,
            "asks": self._controls,
            "ready": ready,
            "refusals": self._refusals,
            "move": self._move,
            "answers": list(self._answers.items()),
            "effects": page_data.effects(after, deeds, "told", "vote"),
            "cards": cards,
            "block": voting.on_the_block(after.state),
            "announce": [after.notice(each) for each in notices if each.kind in ("died", "revived")],
        }

    # The move

    def play(self, kind: type[Move], given: Mapping[str, Any]) -> None:
        """Fills in what is not `given`, tries the move, by force if need be, and asks what it asks."""
        if kind in (moves.Use, moves.Skip):
            given = {**given, "seat": self._step(given)}
        elif kind is moves.Vote and not voting.open_nomination(self._board.state):
            self._stop(self._trial.check(moves.Vote(()), REFEREE))
        move = self._filled(self._trial.form(kind, REFEREE), given)
        if isinstance(move, moves.Use):
            move = replace(move, edit=given.get("edit") is True)
        elif isinstance(move, moves.Deal) and isinstance(self._old, moves.Deal):
            move = replace(self._old, characters=move.characters, force=False)
        if not (verdict := self._trial.check(move, REFEREE)):
            if not isinstance(move, moves.Play):
                self._stop(verdict)
            if not self._board.anyone_bears(BREAKS_RULES):
                self._refusals.append(self.words.say.reason(verdict))
            move = replace(move, force=True)
        self._move = move
        self._try(move)
        self.answer_open()

    def _step(self, given: Mapping[str, Any]) -> int:
        """Whose step it is. Anyone may make a claim, though the move's own input offers only holders."""
        ability = str(given.get("ability"))
        require(steps.exists(self._board, REFEREE, ability))
        self.heading |= headings.ability_heading(self.words, ability)
        seat = given.get("seat")
        if seat is None:
            anyone = pick(self._board, "player", translatable("Whose ability?"))
            seat = self._take(self._control("seat.0", anyone), getattr(self._old, "seat", NODEFAULT))
        require(steps.exists(self._board, seat if type(seat) is int else NOBODY, ability))
        self.heading |= headings.step_heading(self.words, seat, ability)
        return int(seat)

    def _filled(self, form: Form, given: Mapping[str, Any]) -> Move:
        try:
            while form.input is not None:
                form = form.fill(given[form.name] if form.name in given else self._field(form, form.input))
        finally:
            self.heading = headings.move_heading(self.words, form.kind, form.chosen) | self.heading
        return form.move

    def _field(self, form: Form, input: Input[Any]) -> Any:
        place = len(form.so_far)
        control = self._control(f"{form.name}.{place}", input)
        control.follows = form.optional or form.kind is moves.Use
        default = NODEFAULT if input.suggested is None else input.suggested
        old = getattr(self._old, form.name, NODEFAULT) if type(self._old) is form.kind else NODEFAULT
        if form.name in ("picks", "characters"):
            earlier = () if old is NODEFAULT else old
            stands = place < len(earlier) and (
                form.so_far == earlier[:place] or control.holds(earlier[place], allowed=True)
            )
            default = earlier[place] if stands else default
        elif control.holds(old):
            default = old
        elif form.name in ("voters", "backers"):
            default = ()
        if form.kind is moves.Use:
            seat, ability = form.chosen["seat"], form.chosen["ability"]
            doubtful = Guide(self._board.state).only_by_registering(seat, ability, form.so_far)
            for option in control.options:
                option.truth = "registered" if option.value in doubtful else ""
        return self._take(control, default)

    def _control(self, name: str, input: Input[Any]) -> Control:
        return control_for(self.words, name, input, self._values.get(name))

    def _take(self, control: Control, default: Any) -> Any:
        """Puts a control on the page, and gives its value. The form stops at one that has none."""
        if control.sizes == [0]:
            return ()
        self._controls.append(control)
        value = self._values.get(control.name, default)
        if not control.holds(value):
            raise _Unfinished
        control.value, control.filled = value, control.sizes is None or len(value) in control.sizes
        labels = (each.label for each in control.options if each.value == value)
        control.text = next(labels, None) or self.words.value(control.kind, value)
        if not control.filled:
            raise _Unfinished
        return value

    def _try(self, move: Move) -> None:
        try:
            self._events += self._trial.play(move, REFEREE)
        except Refused as refused:
            self._stop(refused.verdict)

    def _stop(self, verdict: Verdict) -> NoReturn:
        self._refusals = [self.words.say.reason(verdict)]
        raise _Unfinished

    # Its questions

    def answer_open(self) -> None:
        while question := self._trial.questions.get(REFEREE):
            self._try(Answer(self.answer(question)))

    def answer(self, question: Question[Any]) -> Any:
        recorded = self._recorded.get(question.key, NODEFAULT)
        if isinstance(offer := question.input, Offer):
            answer = self._offered(question, offer, () if recorded is NODEFAULT else offer.recall(recorded))
        else:
            control = self._control(question.key, offer)
            control.prompt, control.follows = self.words.question(question), True
            answer = self._take(
                control, False if question.name == "veto" and recorded is NODEFAULT else recorded
            )
        self._answers[question.key] = answer
        return answer

    def _offered(self, question: Question[Any], offer: Offer, recorded: tuple[Any, ...]) -> Any:
        if offer.policy:
            self.heading["policy"] = {"name": offer.policy, "text": self.words.say(POLICIES[offer.policy])}
        editing = question.name == "edit"
        values: tuple[Any, ...] = ()
        while (step := offer.next(values)) is not None:
            place = len(values)
            control = self._control(f"{question.key}.{place}", step)
            control.follows = not editing
            if not (offer.policy or editing) or (
                place == 0 and offer.to not in (None, self.heading.get("actor"))
            ):
                control.prompt = f"{self.words.question(question)} {control.prompt}"
            if offer.truth and control.sizes is None and place == len(offer.fields) - 1:
                for option in control.options:
                    option.truth = offer.truth((*values, option.value))
            default = step.suggested if editing else NODEFAULT
            if place < len(recorded) and (editing or values == recorded[:place]):
                default = recorded[place]
            elif control.name not in self._values and offer.policy not in ("", "free"):
                default = self._proposal(offer, step, values)
            values += (self._take(control, default),)
        try:
            offer.accept(values)
        except Refused as refused:
            self._refusals.append(self.words.say.reason(refused.verdict))
            return {"force": values}
        return values

    def _proposal(self, offer: Offer, step: Input[Any], values: tuple[Any, ...]) -> Any:
        """Information to start from, which is neither about its hearer nor guessable from the seating."""
        field = offer.fields[len(values)]
        if field.secret or field.kind == "text":
            return NODEFAULT
        if isinstance(step, Pick) and offer.truth and field.kind.startswith(("player", "character")):
            hearer = self._board.state.players[offer.to] if offer.to is not None and offer.to >= 0 else None
            own, chance = (
                {offer.to, hearer and hearer.character},
                Chance(self._trial.seed, f"{self._trial.moves}"),
            )
            for value in chance.sample(list(step.options), len(step.options)):
                parts = value if isinstance(value, tuple) else (value,)
                wanted = "false" if offer.policy.endswith("false") else "true"
                if own.isdisjoint(parts) and offer.truth(_completed(offer, (*values, value))) == wanted:
                    return value
        return NODEFAULT if step.suggested is None and not isinstance(step, Pick) else step.suggested


def _completed(offer: Offer, values: tuple[Any, ...]) -> tuple[Any, ...]:
    while (step := offer.next(values)) is not None:
        values += (step.default(),)
    return values
