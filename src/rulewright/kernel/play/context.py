"""The context, through which a rule emits events, asks questions, draws by chance and reads the clock."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NoReturn, TypeVar

import msgspec
from msgspec import Struct

from rulewright.kernel.chance import Chance
from rulewright.kernel.errors import Refused, RuleError
from rulewright.kernel.marks.declared import has_secret_field
from rulewright.kernel.play.run import WAIT, Run, Stop
from rulewright.kernel.play.snapshots import Request, Rewind, Snapshot, Snapshots
from rulewright.kernel.rules.inputs import Input, Question
from rulewright.kernel.rules.interception import C, Proposal
from rulewright.kernel.state.builtin_moves import Start
from rulewright.kernel.state.clone import clone, copiers
from rulewright.kernel.state.json import to_data
from rulewright.kernel.state.notes import SnapshotsRead, answer_key, note_key, subject_text, within
from rulewright.kernel.state.packs import Content
from rulewright.kernel.state.world import Extensions
from rulewright.kernel.values import (
    EVERYONE,
    REFEREE,
    Audience,
    Event,
    Named,
    Outcome,
)

if TYPE_CHECKING:
    from rulewright.kernel.marks.marks import Marks
    from rulewright.kernel.marks.memory import Memory

T = TypeVar("T")
E = TypeVar("E", bound=Event)
MOST_DEPTH = 100
"""How deep events may cause events."""
MOST_EVENTS = 200_000
"""How many events one move may have."""


class Context(Struct, eq=False):
    """The `ctx` that every rule which changes the state is given. It lasts for one run of one move."""

    seat: int
    """Who makes the move."""
    events: list[Event]
    """The events of this move so far, to read. An event's index is its ticket."""
    _run: Run
    _original: Any
    memo: Any = None
    """The rule set's own scratch value, which lasts for one run of one move."""
    _cause: int = -1
    _depth: int = 0
    _counts: dict[tuple[str, str], int] | None = None
    _judging: str = ""

    def __repr__(self) -> str:
        return f"<Context of seat {self.seat}>"

    @property
    def seats(self) -> int:
        return self._run.start.seats

    @property
    def options(self) -> Any:
        """The options that the game was started with, of the type that the rules declare.

        Only the setup sees what is Hidden in them, since a guess replaces the state and not the options.
        """
        run = self._run
        definition = run.sources.rules.definition
        options = definition.read_options(run.start.options)
        if not definition.secret_options or type(run.move) is Start:
            return options
        from rulewright.kernel.marks.views import without_secrets

        return without_secrets(options)

    @property
    def original(self) -> Any:
        """The state before this move, to read and not to change."""
        if self._original is None:
            raise RuleError("ctx.original needs the move to be declared with original=True")
        return self._original

    @property
    def content(self) -> Content[Any]:
        """The installed packs. `setup` puts this in the state."""
        rules = self._run.sources.rules
        if self._run.world.state is None:
            return rules.compiled(self._run.sources.packs.find(self._run.start.packs))
        return rules.definition.content_of(self._run.world)

    @property
    def extensions(self) -> Extensions:
        return self._run.sources.rules.definition.extensions_of(self._run.world)

    # Events

    def emit(self, event: Event, to: Audience | None = None) -> None:
        """Records an event and delivers it."""
        if to is None and self._cause < 0 and type(event) in self._run.routes.unheard:
            self.events.append(event)  # A fifth of the cost, for most events of most games.
        else:
            ticket = self.record(event, to)
            if type(event) not in self._run.routes.unheard:
                self.deliver(ticket)

    def emitter(self, kind: type[E]) -> Callable[[E], object]:
        """`emit` for a run of events of just this class, which is quicker where nothing listens to them.

        Use it at once: it is not for keeping beyond the rule or listener that asked for it.
        """
        return self.events.append if self._cause < 0 and kind in self._run.routes.unheard else self.emit

    def record(self, event: Event, to: Audience | None = None) -> int:
        """Logs an event for observers, and returns the ticket with which to `deliver` it later.

        `to` is who learns of it besides the referee: a seat, several, or EVERYONE.
        """
        events, run = self.events, self._run
        ticket = len(events)
        copier = copiers[type(event)]
        events.append(event if copier is None else copier(event))
        if self._cause >= 0:
            if run.causes is None:
                run.causes = {}
            run.causes[ticket] = self._cause
        if has_secret_field[type(event)]:
            run.mask(event)
            # With an audience noted, no caller takes the short cut of passing on the events as they are.
            to = run.audience(ticket) if to is None else to
        if to is not None:
            if run.audiences is None:
                run.audiences = {}
            run.audiences[ticket] = (to,) if isinstance(to, int) else to if to == EVERYONE else tuple(to)
        return ticket

    def deliver(self, ticket: int) -> None:
        """Lets extensions and then listeners respond to a recorded event, depth first."""
        event = self.events[ticket]
        run = self._run
        route = run.routes[event.name if type(event) is Named else type(event)]
        state = run.world.state
        if route is None or state is None:
            return
        fixed, suppliers = route.fixed, route.suppliers
        supplied: list[Any] = []
        for supplier in suppliers:
            supplied += supplier(state, event)
        if not fixed and not supplied:
            return
        if self._depth >= MOST_DEPTH or len(self.events) > MOST_EVENTS:
            raise run.loop_error(ticket)
        cause, self._cause, run.heard = self._cause, ticket, True
        self._depth += 1
        try:
            for listener in fixed:
                listener(state, event, self)
            responder = run.sources.rules.definition.responder
            for listener in supplied:
                if responder is None:
                    listener(state, event, self)
                else:
                    responder(state, listener, event, self)
        finally:
            self._cause = cause
            self._depth -= 1

    # Showing

    def show(
        self, part: Any, *items: Any, at: Any = None, to: Audience = EVERYONE, arrived: bool = False
    ) -> None:
        """Lets seats see a Hidden part of the state, and remember it for as long as they could follow it.

        `part` is a pile, or a list, dict or Struct that holds piles or single values. To show less, give
        `items` of the pile, or an index, slice, key or field `at`. With `arrived`, the seats have just seen
        these items move there, so they are besides any equal ones, and no other pile lost them in secret.
        """
        viewers = [None] if to == EVERYONE else [to] if isinstance(to, int) else [*to]
        if viewers != [None] and (strangers := [s for s in viewers if s not in (None, *range(self.seats))]):
            raise RuleError(f"ctx.show: there is no seat {strangers[0]!r}")
        run = self._run
        if run.sources.remembering:
            self._memory("show").show(part, items, at, viewers, arrived=arrived)
        elif run.sources.remembers_later:
            self._marks("show").check_shown(run.world.state, part, items, at)
        run.sealed = True

    def hide(self, part: Any, *, at: Any = None) -> None:
        """Makes every seat forget what it was shown of a part, as when that may have changed in secret."""
        if self._run.sources.remembering:
            self._memory("hide").hide(part, at)
        elif self._run.sources.remembers_later:
            self._marks("hide").check_hidden(self._run.world.state, part, at)

    def _marks(self, verb: str) -> "Marks":
        if (marks := self._run.sources.rules.definition.marks) is None:
            raise RuleError(f"ctx.{verb} needs a state with a Hidden field")
        if self._run.world.state is None:
            raise RuleError(f"ctx.{verb} needs the state, which setup has yet to return; use @rules.begin")
        return marks

    def _memory(self, verb: str) -> "Memory":
        self._marks(verb)
        memory = self._run.open_memory()
        assert memory is not None
        return memory

    # Changes

    def propose(self, change: C) -> Proposal[C]:
        """Lets interceptors alter, replace or cancel a change. The caller applies what is left."""
        return self._run.sources.rules.definition.interceptors.resolve(self._run.world.state, change, self)

    def preview(self, change: C) -> Proposal[C]:
        """What `propose` would give if every interceptor took its chance. It spends nothing."""
        return self._run.sources.rules.preview(self._run.world.state, change)

    # Questions

    def ask(self, seat: int, question: Question[T]) -> T:
        """The answer of `seat`. Until there is one the move waits, and then runs again from its start."""
        return self.ask_all({seat: question})[seat]

    def ask_all(self, questions: Mapping[int, Question[T]]) -> dict[int, T]:
        """Asks several seats at once. None learns another's answer by being asked."""
        if self._judging:
            raise RuleError(f"the ruling {self._judging!r} asks a question; ask first, then judge")
        run, answers, waiting = self._run, {}, {}
        sources, noted = run.sources, run.open_notes().answers
        run.asked = run.asked or {}
        if run.memory is not None:
            run.memory.look()
        for seat, question in questions.items():
            if seat != REFEREE and seat not in range(self.seats):
                raise RuleError(f"the question {question.name!r} is for seat {seat!r}, and there is none")
            if not isinstance(question.input, Input):
                raise RuleError(f"the question {question.name!r} has no Input; wrap its options in Pick(...)")
            key = self._counted("answer", answer_key(question.name, question.subject, seat))
            run.asked[key] = seat
            try:
                answers[seat] = question.input.recall(noted[key])
            except (KeyError, Refused):
                keyed = msgspec.structs.replace(question, key=key)
                given = WAIT if sources.policy is None else sources.policy(seat, keyed)
                if given is WAIT:
                    waiting[seat] = keyed
                    continue
                answers[seat] = question.input.accept(given)
                noted[key] = to_data(answers[seat])
            run.sealed |= seat != self.seat
            if sources.auditor is not None:
                sources.auditor.answer(key, seat, question, noted[key])
        if waiting:
            run.questions = waiting
            raise Stop
        return answers

    def checkpoint(self) -> None:
        """Says that the move's secrets are all in the state now, and none in its variables.

        A guess at a question that follows then calls `resample` here, and need not search for a past.
        """
        run = self._run
        run.checkpoints += 1
        for number, guess in run.notes.guesses if run.notes else ():
            if number == run.checkpoints:
                guess(run)

    # Rulings

    def judge(self, name: str, decide: Callable[[], T], subject: object = "", *, type: Any = Any) -> T:
        """A ruling: `decide()` when the move is made, and from then on whatever the log says it was.

        `decide` must change nothing. Give `type` unless it returns plain JSON.
        """
        key = self._counted("ruling", note_key(within(self._judging, name), subject))
        rulings = self._run.open_notes().rulings
        if key not in rulings:
            rulings[key] = self._decide(key, decide, type)
        elif self._run.sources.auditor is not None:
            self._run.sources.auditor.ruling(key, rulings[key], lambda: self._decide(key, decide, type))
        ruling: T = clone(rulings[key])
        return ruling if type is Any else msgspec.convert(ruling, type, str_keys=True)

    def revised(self, name: str, *, when_amended: bool = False) -> bool:
        """Whether this move follows the revision `name` of a rule: a new move does, and one saved before not.

        Ask only where the old rule and the new differ, since the log notes each move that has asked.
        With `when_amended`, an older move takes up the revision when an amendment or an audit plays it again.
        """
        run = self._run
        if run.notes is None or name not in run.notes.revised:
            if run.sources.replaying and not (when_amended and run.sources.auditor is not None):
                return False
            run.open_notes().revised += (name,)
        return True

    def _decide(self, key: str, decide: Callable[[], object], kind: Any) -> Any:
        # A replay does not run `decide`, so nothing inside it may be counted.
        outer, events, counts = self._judging, len(self.events), self._counts
        self._judging, self._counts = key, None
        try:
            value = decide()
        finally:
            self._judging, self._counts = outer, counts
        if len(self.events) != events:
            raise RuleError(f"the ruling {key!r} emits an event; a ruling must change nothing")
        if value is None or isinstance(value, bool):
            return value
        stored = to_data(value)
        if kind is Any and (stored != value or type(stored) is not type(value)):
            raise RuleError(f"the ruling {key!r} is {value!r:.80}, which is not plain JSON; pass type=")
        return stored

    # Chance and the clock

    @property
    def random(self) -> Chance:
        return self._run.chance(within(self._judging, ""), "")

    def chance(self, name: str, subject: object = "") -> Chance:
        """A stream of its own, whose draws stay the same when an amendment adds or drops others."""
        return self._run.chance(within(self._judging, name), subject_text(subject))

    @property
    def now(self) -> float:
        """Seconds since the epoch when the move was made: one value for the whole move."""
        notes = self._run.open_notes()
        if notes.time is None:
            notes.time = float(self._run.sources.clock())
        return notes.time

    # The end of a move

    def end(self, outcome: Outcome) -> NoReturn:
        """Stops here and commits: the game is over."""
        self._run.end(outcome)
        raise Stop

    def reveal(self) -> None:
        """Says that this move showed something, so that no player may undo it."""
        self._run.sealed = self._run.revealing = True

    @property
    def snapshots(self) -> Snapshots:
        """The game's snapshots. They read as when this move began, and change as it is committed."""
        return Snapshots(self._run.sources.snapshots, self._request, self._recall)

    def rewind(self, moves: int = 0) -> None:
        """Goes back to just after move number `moves`, as this move is committed."""
        self._request(Rewind(moves))

    def _request(self, request: Request) -> None:
        self._run.requests += (request,)

    def _recall(self, what: str, find: Callable[[], list[Snapshot]]) -> list[Snapshot]:
        """What `find` gave when the move was made. The notes keep it, since a replay would find others."""
        notes, place = self._run.open_notes(), (self._judging, self._counted("snapshots", note_key("", what)))
        read = next((each for each in notes.snapshots if (each.ruling, each.key) == place), None)
        if read is None:
            notes.snapshots += (read := SnapshotsRead(*place, to_data(find())),)
        return msgspec.convert(read.found, list[Snapshot])

    def _counted(self, kind: Literal["answer", "ruling", "snapshots"], key: str) -> str:
        """`key`, numbered if this run has used it before."""
        if self._counts is None:
            self._counts = {}
        occurrence = self._counts[kind, key] = self._counts.get((kind, key), -1) + 1
        return note_key(key, "", occurrence)


def run_of(ctx: Context) -> Run:
    """The run that a context belongs to, which the kernel's own moves may change and an author's may not."""
    return ctx._run  # noqa: SLF001
