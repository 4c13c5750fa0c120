"""The rules of an adventure."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rulewright import (
    Context,
    DefinitionError,
    Event,
    Game,
    Outcome,
    Pack,
    PackError,
    Rules,
    Struct,
    Value,
    clone,
)
from rulewright.adventure import triggers, updates
from rulewright.adventure.actions import Action
from rulewright.adventure.binder import Binder
from rulewright.adventure.book import Book, Written
from rulewright.adventure.coverage import coverage
from rulewright.adventure.definitions import Beginning, Clock, Ending, Item, Location, Stat
from rulewright.adventure.host_events import HostEvent
from rulewright.adventure.inventory import counts
from rulewright.adventure.moves import declare_moves
from rulewright.adventure.packs.collector import collector_paused
from rulewright.adventure.packs.manuscript import Manuscript
from rulewright.adventure.packs.validation import Issue, Report, report_of
from rulewright.adventure.soundness import faults_of_action, faults_of_game
from rulewright.adventure.specs import OVERWORLD_SECTIONS, SECTIONS
from rulewright.adventure.standard import standard_conditions, standard_effects
from rulewright.adventure.state import Amount, AnyState, F, NoExtra, S, State, T, X
from rulewright.adventure.story import Story
from rulewright.adventure.turn import AnyTurn, Turn, turn_of
from rulewright.content import Document, Registry

if TYPE_CHECKING:
    from rulewright.frontend import Playable

E = TypeVar("E", bound=Event | HostEvent)
P = TypeVar("P")
_CLOCK = Clock()


class Adventure(Rules[State[S, T, F, X]], Generic[S, T, F, X]):
    """Rules for one player, typed by the names of their stats, items and flags, and by their extra data.

    With no arguments it plays whatever packs a game installs. `extra` is the first value of the extra
    data, a Struct. `capacity` is how many stacks can be carried. All else is that of Rules.
    """

    def __init__(
        self,
        name: str = "adventure",
        *,
        title: str = "",
        stats: Mapping[S, Amount | Stat] = {},
        items: Collection[T] | Mapping[T, Item] = (),
        flags: Mapping[F, bool] = {},
        locations: Mapping[str, Location[S, T, F, X]] = {},
        extra: X | None = None,
        start: str | None = None,
        inventory: Collection[T] | Mapping[T, int] = (),
        day: int = 1,
        hour: Amount = 0,
        clock: Clock = _CLOCK,
        capacity: int | None = None,
        version: int = 1,
    ) -> None:
        if extra is not None and not isinstance(extra, Struct):
            raise DefinitionError(f"{name}: `extra` must be an instance of a Struct, not {extra!r:.60}")
        self._extra: Any = NoExtra() if extra is None else clone(extra)
        state: Any = State.__class_getitem__((str, str, str, type(self._extra)))  # type: ignore[attr-defined]
        super().__init__(name, state=state, setup=self._setup, outcome=_outcome, version=version)
        self.coverage = coverage(_outcome)
        self.effects: Registry[AnyTurn] = standard_effects()
        self.conditions: Registry[AnyState] = standard_conditions()
        sections: dict[str, dict[Any, Any]] = {section: {} for section in SECTIONS}
        sections["stats"] = {id: stat if isinstance(stat, Stat) else Stat(stat) for id, stat in stats.items()}
        sections["items"] = dict(items) if isinstance(items, Mapping) else {id: Item() for id in items}
        sections["flags"], sections["locations"] = dict(flags), dict(locations)
        beginning = Beginning(start, day, hour, counts(inventory))
        self._written = Written(
            sections, self.effects, self.conditions, type(self._extra), title, clock, capacity, beginning
        )
        self._included: list[Pack] = []
        for registry in (self.effects, self.conditions):
            registry.on_change.append(self._recompile)
        self._recompile()
        self.begin(updates.begin)
        self.listeners(concerns=lambda book, name: book.watchers[name] is not None)(triggers.listeners)
        declare_moves(self)

    def add(self, *definitions: Action[S, T, F, X] | Ending[S, T, F, X]) -> None:
        for definition in definitions:
            section = self._written.sections["actions" if isinstance(definition, Action) else "endings"]
            if not definition.id or definition.id in section:
                raise DefinitionError(f"{self.name}: the id {definition.id!r} is empty, or already taken")
            for fault in faults_of_action(definition) if isinstance(definition, Action) else ():
                raise DefinitionError(f"{self.name}: {definition.id}: {fault}")
            section[definition.id] = definition
        self._recompile()

    def include(self, pack: Mapping[str, Any] | Pack) -> None:
        """Starts every new game with a pack: dialogues, quests and achievements are written so."""
        pack = Pack.of(pack)
        self._binder.vet(pack, self.compiled(self._included))
        self._included.append(pack)
        self._recompile()

    def effect(
        self, name: str
    ) -> Callable[[Callable[[P, Turn[S, T, F, X]], object]], Callable[[P, Turn[S, T, F, X]], object]]:
        """Registers `handler(params, turn)` for packs to call. It replaces any of that name."""
        return _registrar(self.effects, name)

    def condition(
        self, name: str
    ) -> Callable[[Callable[[P, State[S, T, F, X]], object]], Callable[[P, State[S, T, F, X]], object]]:
        """Registers `test(params, state)` for packs to call. It replaces any of that name."""
        return _registrar(self.conditions, name)

    def react(
        self, topic: type[E] | str
    ) -> Callable[[Callable[[E, Turn[S, T, F, X]], object]], Callable[[E, Turn[S, T, F, X]], object]]:
        """Registers `reaction(event, turn)`, which runs as part of the move that emitted the event."""

        def register(
            reaction: Callable[[E, Turn[S, T, F, X]], object],
        ) -> Callable[[E, Turn[S, T, F, X]], object]:
            kind: Any = topic
            if isinstance(topic, type) and issubclass(topic, HostEvent):
                self.on(kind.topic)(
                    lambda state, named, ctx: reaction(kind.read(named.payload), turn_of(state, ctx))
                )
            else:
                self.on(kind)(lambda state, event, ctx: reaction(event, turn_of(state, ctx)))
            return reaction

        return register

    def start(self, **settings: Any) -> Story[S, T, F, X]:
        """A new game. `settings` are those of Game, such as `seed`, `packs` and `store`."""
        return Story(Game(self, **settings))

    def playable(self, options: Mapping[str, str] = {}) -> "Playable":
        """This adventure with its screen, for the terminal."""
        from rulewright.adventure.packs.games import playable

        return playable(self, [], options)

    def _recompile(self) -> None:
        binder = self._binder = Binder(self, self._written, self._included)
        self.use_packs(binder.book, check=binder.vet, installed=updates.installed, initial=self._included)

    def _setup(self, ctx: Context) -> State[S, T, F, X]:
        state: State[S, T, F, X] = State(ctx.content, self._extra)
        for fault in faults_of_game(self._written, state.book):
            raise DefinitionError(f"{self.name}: {fault}")
        updates.furnish(state, [self._written.beginning, *state.book.beginnings.values()])
        ctx.memo = updates.OPENING
        return state


AnyAdventure = Adventure[Any, Any, Any, Any]


class Applied(Value):
    """True if the pack was installed. `applied` names its sections, empty ones included."""

    ok: bool
    applied: tuple[str, ...]
    report: Report

    def __bool__(self) -> bool:
        return self.ok


@collector_paused()
def apply_pack(game: Game[Any], pack: object, *, force: bool = False, lenient: bool = False) -> Applied:
    """`game.install`, with a report in place of an exception. Any error installs nothing."""
    if not isinstance(game.rules, Adventure):
        raise PackError(f"{game.rules.name} is not an adventure")
    data: Any = pack.data if isinstance(pack, Pack) else pack
    binder = game.rules._binder
    reviewed = binder.review(
        Manuscript([Document(data)]), game.packs, "warning" if lenient else "error", "error"
    )
    report = report_of(reviewed.problems, data)
    if not report.ok:
        return Applied(False, (), report)
    try:
        new = Pack.of(data, lenient=lenient)
        if not game.questions:  # Otherwise it waits, behind packs that the state does not yet show.
            binder.passed(new, reviewed, game.shared_state.content.packs)
        game.install(new, force=force)
    except PackError as error:
        return Applied(
            False, (), Report((*report.issues, Issue("error", f"content-pack:{data['id']}", "", str(error))))
        )
    sections = dict.fromkeys((*OVERWORLD_SECTIONS, *SECTIONS))
    return Applied(True, tuple(name for name in sections if data.get(name) is not None), report)


def _registrar(registry: Registry[Any], name: str) -> Callable[[Any], Any]:
    def register(handler: Any) -> Any:
        registry.register(name, handler, override=True)
        return handler

    return register


def _outcome(state: AnyState) -> Outcome | None:
    book: Book = state.content.compiled
    if state.ending is not None and state.ending in book.endings:
        return Outcome((0,) * book.endings[state.ending].won, state.ending)
    for ending in book.watched_endings:
        if ending.when(state):  # type: ignore[misc]
            return Outcome((0,) * ending.won, ending.id)
    return None
