"""The definition: all that an author has declared through `Rules`, as tables that the runtime reads."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec

from rulewright.kernel.chance import Chance
from rulewright.kernel.errors import DefinitionError, PackError, RuleError
from rulewright.kernel.marks.declared import Hidden, marks_in
from rulewright.kernel.rules.extensions import Extension
from rulewright.kernel.rules.hooks import Coverage, Encoding
from rulewright.kernel.rules.interception import Interceptors
from rulewright.kernel.rules.listeners import Listeners, RoutedContent, Routes
from rulewright.kernel.rules.migrations import SaveMigrations
from rulewright.kernel.rules.moves import MoveRule, legal_lister
from rulewright.kernel.rules.requirements import Requirement
from rulewright.kernel.state.builtin_moves import Edit, Feed, Install, Leave, Migrate, Start
from rulewright.kernel.state.clone import clone, cloner
from rulewright.kernel.state.outside import OutsideObjects
from rulewright.kernel.state.packs import Content, Pack
from rulewright.kernel.state.sharing import sharing_test
from rulewright.kernel.state.types import check_state_type, is_struct, unwrap
from rulewright.kernel.state.world import Extensions, World
from rulewright.kernel.values import Answer, Move, Outcome

if TYPE_CHECKING:
    from rulewright.kernel.marks.marks import Marks

S = TypeVar("S")
_CONTENTS_KEPT = 16


def everything_public(state: S, seat: int | None) -> S:
    """The view of a game that has no secrets."""
    return state


def _marks_of(state: type, possible: Callable[[Any], object] | None) -> "Marks | None":
    from rulewright.kernel.marks.marks import Marks

    return Marks.of(state, possible)


def _has_secrets(name: str, options: Any) -> bool:
    """Whether a type of options has a Hidden field. Raises DefinitionError for a mark that makes no sense."""
    if not any(isinstance(mark, Hidden) for mark in marks_in(options)):
        return False
    if not is_struct(options):
        raise DefinitionError(f"{name}: options that have a Hidden part must be a Struct")
    from rulewright.kernel.marks.places import declared_in

    return bool(declared_in(options)[0])


class PackRules(NamedTuple):
    """How some rules use packs, as `Rules.use_packs` describes. The state holds its Content in `field`."""

    field: str
    compile: Callable[[Sequence[Pack]], Any]
    check: Callable[[Pack, Content[Any]], object]
    check_together: Callable[[Content[Any]], object] | None
    installed: Callable[[Any, Pack, Any], object]
    initial: tuple[Pack, ...]


class Definition(Generic[S]):
    """One game's rules as the runtime reads them. `Rules` fills it, and describes each argument."""

    def __init__(
        self,
        name: str,
        *,
        state: type[S],
        setup: Callable[[Any], S],
        seats: range,
        to_act: Callable[[S], Sequence[int]] | None,
        view: Callable[[S, int | None], object] | None,
        outcome: Callable[[S], Outcome | None] | None,
        options: Any,
        resample: Callable[[S, int, Chance], object] | None,
        estimate: Callable[[S, S], Sequence[float] | None] | None,
        prior: Callable[[S, int, Sequence[Move]], Sequence[float]] | None,
        coverage: Coverage | None,
        encoding: Encoding | None,
        version: int,
        possible: Callable[[S], object] | None,
        public_turn: bool,
    ) -> None:
        self.state_type: Any = state
        self.state_class: type = unwrap(state)[1]
        if not is_struct(self.state_class):
            raise DefinitionError(f"{name}: the state must be a Struct, not {state!r}")
        if not seats or seats[0] < 1:
            raise DefinitionError(f"{name}: a game needs at least one seat")
        check_state_type(state, self.state_class.__name__)
        marked = bool(marks_in(state))
        if view is None and seats[-1] > 1 and not marked:
            raise DefinitionError(
                f"{name}: rules for several seats must say what each may see; mark the state's fields "
                "Public or Hidden, or pass view=, or view=everything_public if there are no secrets"
            )
        self.marks = _marks_of(self.state_class, possible) if marked else None
        """What the state's marks hide, if they hide anything."""
        if self.marks is not None:
            if view is everything_public:
                raise DefinitionError(f"{name}: the state's marks hide something, so leave out view=")
            if resample is None:
                self.marks.check_guessable()
            view, resample = view or self.marks.view, resample or self.marks.resample
        elif possible is not None:
            raise DefinitionError(f"{name}: possible= judges guesses from marks, and no field is Hidden")
        self.secret_options = options is not None and _has_secrets(name, options)
        self.public_turn = public_turn
        self.name, self.version, self.seats, self.options_type = name, version, seats, options
        self.setup, self.to_act, self.outcome, self.resample = setup, to_act, outcome, resample
        self.estimate, self.prior, self.coverage, self.encoding = estimate, prior, coverage, encoding
        self.view: Callable[[S, int | None], object] = view or everything_public
        self.secret = self.view is not everything_public

        self.moves: dict[type[Move], MoveRule] = {
            kind: MoveRule(kind, None, original=kind in (Install, Feed, Leave))
            for kind in (Start, Install, Migrate, Edit, Feed, Leave)
        }
        self.listed: dict[bool, dict[bool, list[MoveRule]]] = {False: {}, True: {}}
        """The moves offered to a seat, by whether it is the referee and then whether it is to act."""
        self.setup_outside = OutsideObjects()
        self.beginnings: list[Callable[[S, Any], object]] = []
        self.listeners = Listeners()
        self.routes = Routes(self.listeners)
        """Who listens to each event while no packs are installed."""
        self.lister: Callable[[S, int], list[Move]] | None = None
        """The author's own way to list a turn's moves, if there is one."""
        self.steps: dict[type[Move], Any] = {}
        self.steps_in_place: dict[type[Move], Any] = {}
        """Caches of the function that runs each kind of move, which `play.step` fills."""
        self.responder: Callable[[S, Any, Any, Any], object] | None = None
        self.interceptors = Interceptors()
        self.extensions: dict[str, Extension[Any]] = {}
        self.extensions_field = self.field_of(Extensions)
        """The field in which the state holds its extensions, if it does."""
        self.packs: PackRules | None = None
        self.undoable: Callable[[S], bool] | None = None
        self.scene: Callable[[Any, int | None], object] | None = None
        self.help = ""
        self.migrations = SaveMigrations()

        self._requirements: list[Requirement] = []
        self._contents: list[RoutedContent] = []
        self._index_moves()

    # Filling

    def add_move(self, rule: MoveRule) -> None:
        self.moves[rule.kind] = rule
        self._index_moves()

    def add_requirement(self, requirement: Requirement) -> None:
        self._requirements.append(requirement)
        self._index_moves()

    def add_extension(self, extension: Extension[Any]) -> None:
        self.extensions[extension.id] = extension
        self.listeners.add_handlers(extension.handlers)
        self.__dict__.pop("holds_shared", None)
        self.forget_steps()

    def use_packs(self, packs: PackRules) -> None:
        self.packs = packs
        self._contents.clear()
        self.forget_steps()

    def use_lister(self, lister: Callable[[S, int], list[Move]] | None) -> None:
        self.lister = lister
        self.__dict__.pop("list_turn", None)

    def forget_steps(self) -> None:
        """Call it after any change to what running a move reads."""
        self.steps.clear()
        self.steps_in_place.clear()

    def _index_moves(self) -> None:
        self.__dict__.pop("read_move", None)
        self.use_lister(None)
        declared = [rule for rule in self.moves.values() if rule.apply is not None]
        for rule in declared:
            rule.set_requirements(each for each in self._requirements if issubclass(rule.kind, each.topic))
        for referee in (False, True):
            for acting in (False, True):
                movers = ("referee" if referee else "anyone", "turn" if acting else "")
                self.listed[referee][acting] = [r for r in declared if r.listed and r.by in movers]

    # Reading

    @cached_property
    def list_turn(self) -> Callable[[S, int], list[Move]]:
        """Lists the legal moves of a seat that has the turn."""
        return self.lister or legal_lister(self.listed[False][True])

    @cached_property
    def read_move(self) -> Callable[[Any], Move]:
        """Turns JSON bytes into one of these rules' moves or an Answer, or raises msgspec.ValidationError."""
        kinds: Any = Answer
        for kind in self.moves:
            kinds |= kind
        return msgspec.json.Decoder(kinds).decode

    def read_options(self, options: Any) -> Any:
        """A new value of the options' type, from its JSON. Raises msgspec.ValidationError."""
        if self.options_type is None:
            if options:
                raise msgspec.ValidationError(f"{self.name} has no options")
            return None
        return msgspec.convert({} if options is None else clone(options), self.options_type, str_keys=True)

    def compiled(self, packs: Sequence[Pack]) -> RoutedContent:
        """The content that these packs make, shared by the games that use the same ones."""
        return self._content(packs, tuple(pack.ref for pack in packs))

    def extended(self, content: Content[Any], packs: Sequence[Pack]) -> RoutedContent:
        """As `compiled`, for the packs of `content` and then these."""
        return self._content([*content.packs, *packs], content.refs + tuple(pack.ref for pack in packs))

    def _content(self, packs: Sequence[Pack], refs: tuple[str, ...]) -> RoutedContent:
        if self.packs is None:
            raise PackError(f"{self.name} does not use packs")
        for content in reversed(self._contents):
            # Tuples of different lengths are still compared item by item, and these share a long start.
            if len(content.refs) == len(refs) and content.refs == refs:
                return content
        content = RoutedContent(packs, refs, self.packs.compile(packs), self.listeners)
        self._contents = [*self._contents, content][-_CONTENTS_KEPT:]
        return content

    def field_of(self, wanted: type) -> str | None:
        """The name of the state's first field of this type."""
        fields = msgspec.structs.fields(self.state_type)
        return next((field.name for field in fields if unwrap(field.type)[1] is wanted), None)

    # These two are made at first use, by when the subclasses of the state's Structs are all defined.

    @cached_property
    def clone_state(self) -> Callable[[S], S]:
        return cloner(unwrap(self.state_type)[0])

    @cached_property
    def holds_shared(self) -> Callable[[S], bool]:
        """Whether a state holds a list, a dict or a Struct that is also held elsewhere."""
        kinds = {id: extension.kind for id, extension in self.extensions.items()}
        return sharing_test(unwrap(self.state_type)[0], kinds)

    def clone_world(self, world: World[S]) -> World[S]:
        state, extensions = world.state, world.extensions
        if state is None:
            return World(state)
        return World(self.clone_state(state), extensions and clone(extensions), world.outcome, world.known)

    def view_of(self, world: World[S], seat: int | None) -> object:
        """A seat's view, which with marks includes what it remembers."""
        if self.marks is not None and self.view is self.marks.view:
            return self.marks.view(world.state, seat, world.known)
        return self.view(self.clone_state(world.state), seat)

    def routes_in(self, state: S | None) -> Routes:
        """Who listens to each event, under the content that this state has installed."""
        packs = self.packs
        return self.routes if packs is None or state is None else getattr(state, packs.field).routes

    def content_of(self, world: World[S]) -> Content[Any]:
        if self.packs is None:
            raise PackError(f"{self.name} does not use packs")
        content: Content[Any] = getattr(world.state, self.packs.field)
        return content

    def extensions_of(self, world: World[S]) -> Extensions:
        field = self.extensions_field
        held = world.extensions if field is None else getattr(world.state, field)
        if not isinstance(held, Extensions):
            raise RuleError(f"{self.name} has no extensions here; add one with rules.extend")
        return held
