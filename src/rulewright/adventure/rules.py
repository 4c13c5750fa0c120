"""The Adventure class: the kernel's rules, set up for an adventure."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rulewright import (
    Context,
    DefinitionError,
    Event,
    Game,
    Outcome,
    Pack,
    Rules,
    Struct,
    clone,
)
from rulewright.adventure.amounts import Amount
from rulewright.adventure.authoring.checks.python_definitions import faults_of_action, faults_of_game
from rulewright.adventure.authoring.loader import PackLoader
from rulewright.adventure.authoring.python_definitions import PythonDefinitions
from rulewright.adventure.authoring.reading.folder import RULES_FILE
from rulewright.adventure.definitions import (
    Beginning,
    Clock,
    Datum,
    Encounter,
    Item,
    Routine,
    Scene,
    Settings,
    Shop,
    Speaker,
    Stat,
)
from rulewright.adventure.engine.actions import Action, Ending, Location
from rulewright.adventure.engine.compiled import triggers
from rulewright.adventure.engine.compiled.content import Compiled
from rulewright.adventure.engine.coverage import coverage
from rulewright.adventure.engine.inventory import counts
from rulewright.adventure.engine.mechanics.variables import datum
from rulewright.adventure.engine.move_rules import declare_moves
from rulewright.adventure.engine.named import standard_conditions, standard_effects
from rulewright.adventure.engine.story import Story
from rulewright.adventure.engine.turn import AnyTurn, Turn, turn_of
from rulewright.adventure.engine.updating import updates
from rulewright.adventure.host_events import HostEvent
from rulewright.adventure.locale import tr
from rulewright.adventure.memory import Legacy
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.adventure.state import AnyState, F, NoExtra, S, State, T, X
from rulewright.content import BadPack, Problem, Registry
from rulewright.frontend import Media

if TYPE_CHECKING:
    from rulewright.frontend import Playable

E = TypeVar("E", bound=Event | HostEvent)
P = TypeVar("P")
_CLOCK, _SETTINGS = Clock(), Settings()


class Adventure(Rules[State[S, T, F, X]], Generic[S, T, F, X]):
    """Rules for one player, typed by the names of their stats, items and flags, and by their extra data.

    With no arguments it plays whatever packs a game installs. `extra` is the first value of the extra
    data, a Struct. `capacity` is how many stacks can be carried. `media` is the folder of its pictures
    and sounds. All else is that of Rules.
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
        vars: Mapping[str, Datum | list[Any]] = {},
        tables: Mapping[str, Any] = {},
        routines: Mapping[str, Routine] = {},
        scenes: Mapping[str, Scene] = {},
        encounters: Mapping[str, Encounter] = {},
        shops: Mapping[str, Shop] = {},
        speakers: Mapping[str, Speaker] = {},
        settings: Settings = _SETTINGS,
        media: str | Path | None = None,
        version: int = 1,
    ) -> None:
        if extra is not None and not isinstance(extra, Struct):
            raise DefinitionError(f"{name}: `extra` must be an instance of a Struct, not {extra!r:.60}")
        self._extra: Any = NoExtra() if extra is None else clone(extra)
        state: Any = State.__class_getitem__((str, str, str, type(self._extra)))  # type: ignore[attr-defined]
        super().__init__(
            name, state=state, setup=self._setup, outcome=_outcome, options=Legacy, version=version
        )
        self.undoable = lambda state: state.book.settings.undo
        self.coverage = coverage(_outcome)
        self.effects: Registry[AnyTurn] = standard_effects()
        self.conditions: Registry[AnyState] = standard_conditions()
        sections: dict[str, dict[Any, Any]] = {section: {} for section in SECTIONS}
        sections["stats"] = {id: stat if isinstance(stat, Stat) else Stat(stat) for id, stat in stats.items()}
        sections["items"] = dict(items) if isinstance(items, Mapping) else {id: Item() for id in items}
        sections["flags"], sections["locations"] = dict(flags), dict(locations)
        sections["vars"] = {id: datum(value, id) for id, value in vars.items()}
        given = {"tables": tables, "routines": routines, "scenes": scenes, "encounters": encounters}
        sections |= {
            name: dict(each) for name, each in {**given, "shops": shops, "speakers": speakers}.items()
        }
        files = Media() if media is None else Media.in_folder(Path(media))
        beginning = Beginning(start, day, hour, counts(inventory))
        self._python = PythonDefinitions(
            sections,
            self.effects,
            self.conditions,
            type(self._extra),
            title,
            clock,
            capacity,
            beginning,
            settings,
            self._extra,
            files,
        )
        self._included: list[Pack] = []
        for registry in (self.effects, self.conditions):
            registry.on_change.append(self._recompile)
        self._recompile()
        self.begin(updates.begin)
        self.listeners(concerns=lambda compiled, name: compiled.watchers[name] is not None)(
            triggers.listeners
        )
        declare_moves(self)

    def add(self, *definitions: Action[S, T, F, X] | Ending[S, T, F, X]) -> None:
        for definition in definitions:
            section = self._python.sections["actions" if isinstance(definition, Action) else "endings"]
            if not definition.id or definition.id in section:
                raise DefinitionError(f"{self.name}: the id {definition.id!r} is empty, or already taken")
            for fault in faults_of_action(definition) if isinstance(definition, Action) else ():
                raise DefinitionError(f"{self.name}: {definition.id}: {fault}")
            section[definition.id] = definition
        self._recompile()

    def include(self, pack: Mapping[str, Any] | Pack) -> None:
        """Starts every new game with a pack: dialogues, quests and achievements are written so."""
        pack = Pack.of(pack)
        self.loader.check(pack, self.compiled(self._included))
        self.loader.check_together(self.compiled([*self._included, pack]))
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
        from rulewright.adventure.pack_format import AdventureFormat

        return AdventureFormat(loader_of).game(self.loader, [], options)

    def _recompile(self) -> None:
        loader = self.loader = PackLoader(self, self._python, self._included)
        self.use_packs(
            loader.compile,
            check=loader.check,
            check_together=loader.check_together,
            installed=updates.installed,
            initial=self._included,
        )

    def _setup(self, ctx: Context) -> State[S, T, F, X]:
        for fault in faults_of_game(self._python, ctx.content.compiled.book):
            raise DefinitionError(f"{self.name}: {fault}")
        state = updates.first_state(ctx.content, self._extra, self._python.beginning, ctx.options)
        ctx.memo = updates.OPENING
        return state


AnyAdventure = Adventure[Any, Any, Any, Any]


@cache
def _plain_rules() -> AnyAdventure:
    return Adventure()


def loader_of(folder: Path | None) -> PackLoader:
    """The loader of the Adventure in a folder's rules.py, which is run for it, or else of the plain one."""
    if folder is None or not (file := folder / RULES_FILE).is_file():
        return _plain_rules().loader
    from rulewright.frontend.python_files import load_module

    found = {each for each in vars(load_module(file)).values() if isinstance(each, Adventure)}
    if len(found) != 1:
        message = tr(
            "it must define one Adventure, as in `rules = Adventure()`, and it has {count}", count=len(found)
        )
        raise BadPack([Problem("error", message, file=str(file))])
    return found.pop().loader


def _registrar(registry: Registry[Any], name: str) -> Callable[[Any], Any]:
    def register(handler: Any) -> Any:
        registry.register(name, handler, override=True)
        return handler

    return register


def _outcome(state: AnyState) -> Outcome | None:
    compiled: Compiled = state.content.compiled
    if state.ending is not None and state.ending in compiled.book.endings:
        return Outcome((0,) * compiled.book.endings[state.ending].won, state.ending)
    for ending in compiled.watched_endings:
        if ending.when(state):
            return Outcome((0,) * ending.won, ending.id)
    return None
