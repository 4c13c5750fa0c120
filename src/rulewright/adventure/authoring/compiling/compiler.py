"""Turns a pack's names, expressions and texts into functions, noting each problem and carrying on."""

import logging
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple, NoReturn, TypeVar

from rulewright import RulewrightError, Value, unknown
from rulewright.adventure.amounts import LARGEST, Amount
from rulewright.adventure.authoring.compiling.dice import advice
from rulewright.adventure.authoring.compiling.listing_budget import ListingBudget
from rulewright.adventure.authoring.compiling.vocabulary import Locals, Setting, Vocabulary, noun
from rulewright.adventure.authoring.reading.source import PackSource
from rulewright.adventure.book import MORE_THAN_STATS
from rulewright.adventure.definitions import Phrase, Routine
from rulewright.adventure.engine.named import NAMES_IN, Params
from rulewright.adventure.engine.turn import AnyTurn
from rulewright.adventure.lines import Line, pattern_of
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState
from rulewright.content import BadReference, Document, Place, Problem, Registry, Review, Severity
from rulewright.expressions import (
    Budget,
    CompileError,
    Environment,
    Expression,
    ExpressionError,
    Template,
    Wording,
)

Dynamic = Callable[..., Any]
"""Takes the state and, inside a move, the Turn."""

R = TypeVar("R", Expression, Template)

_READ_AS = {"flags": "read", "relationships": "read_relationship", "done()": "done"}
_VISITS = re.compile(r"""\bvisits\(\s*(?:(["'])([^"']*)\1\s*,\s*(["'])([^"']*)\3\s*\))?""")
_NO_TEXT = Phrase(Line(""))
_ONE_PART = Wording((0,))
_log = logging.getLogger("rulewright")


class Handlers(Value):
    """The named effects, conditions and events that there are. None turns a check off.

    Only a Registry can run anything. `unknown` is how much a missing or misfitting handler matters.
    """

    effects: Collection[str] | None = None
    conditions: Collection[str] | None = None
    events: Collection[str] | None = None
    unknown: Severity = "warning"


class Mention(NamedTuple):
    """One use of a name: `owner`, a section and an id, does `verb` to it, such as setting a flag."""

    verb: str
    name: str
    owner: tuple[str, str]
    place: Place


class Translatable(NamedTuple):
    """A text that players read: as it is written, as a line, and with its template if it has values."""

    source: str
    line: Line
    template: Template | None
    place: Place


class Compiler(Review):
    """Compiles the definitions of one pack. What has an error becomes a function that raises it."""

    def __init__(self, source: PackSource, vocabulary: Vocabulary, handlers: Handlers) -> None:
        super().__init__()
        self.source, self.vocabulary, self.handlers = source, vocabulary, handlers
        self.definitions: dict[tuple[str, str], Any] = {}
        """What has been compiled, by section and id."""
        self.mentions: list[Mention] = []
        self.texts: list[Translatable] = []
        self.advanced: list[tuple[str, str, Place]] = []
        self.owner = ("", "")
        self.setting: tuple[Setting, str] = ("plain", "")
        self.locals: Locals = ()
        self.row: Any = None
        """The row of a table that what is being compiled is for. Expressions get it in place of an event."""
        self.rows: dict[str, tuple[Any, dict[str, Any]]] = {}
        """For each action with a `for`: the type of a row, and the rows by id."""
        self.delayed: dict[str, Routine] = {}
        """The effects of each `later`, as routines."""
        self.places: Sequence[str] | None = ()
        """Where a listing runs what is being compiled: none is everywhere, and None nowhere."""
        self.required: Sequence[PackSource] = ()
        """The packs that this one builds on, when it is being checked."""
        self._listing = ListingBudget()

    def for_row(self, row: Any) -> "Compiler":
        """One that compiles an entry again for a row of its table, and whose findings nobody reads."""
        own = copy(self)
        own.row, own.definitions, own.delayed = row, {}, {}
        own.problems, own.mentions, own.texts, own.advanced = [], [], [], []
        return own

    def share(self, reader: Expression | Template) -> Callable[[], Budget]:
        """What gives an expression or a template its budget outside a move."""
        return Budget if self.places is None else self._listing.add(reader, self.places)

    def mention(self, verb: str, name: str, place: Place) -> None:
        self.mentions.append(Mention(verb, name, self.owner, place))

    def advances(self, quest: str, objective: str, place: Place) -> None:
        self.advanced.append((quest, objective, place))

    def exists(
        self, kind: str, id: str, among: Collection[str], place: Place, severity: Severity = "error"
    ) -> bool:
        """Whether `id` is `among` the names of a kind, such as "nodes". If not, that is reported."""
        return id in among or self.known(noun(kind), id, among, place, severity)

    def name(self, section: str, id: str, place: Place, verb: str = "") -> str:
        """`id`, which must be defined in `section`."""
        if not self.vocabulary.partial:
            self.exists(section, id, self.vocabulary.names[section], place)
        if verb:
            self.mention(verb, id, place)
        return id

    def bound(self, kind: str, name: str, params: Mapping[str, Any] | None, place: Place) -> Dynamic | None:
        """A named effect or condition with its parameters, or None if there is no such to run."""
        known = self.handlers.effects if kind == "effect" else self.handlers.conditions
        self.mention(kind, name, place)
        if known is None or not self.exists(f"{kind}s", name, known, place.at("type"), self.handlers.unknown):
            return None
        if not isinstance(known, Registry):
            return None
        if (shape := known.shape(name)) is not None:
            self._check_params(shape, params or {}, place.at("params"))
        try:
            return known.bind(name, params)
        except BadReference:
            return None

    def _check_params(self, shape: Any, params: Mapping[str, Any], place: Place) -> None:
        native = self.source.native
        for found in Document(params).convert(shape, unknown_keys="warning" if native else "allow").problems:
            at = place.along(found.path)
            if found.severity == "error" or native:
                self.report(
                    at, found.message, self.handlers.unknown if found.severity == "error" else "warning"
                )
        if native and issubclass(shape, Params):
            self.check_names(params, place)

    def check_names(self, values: Mapping[str, Any], place: Place) -> None:
        """Checks the ids among the parameters of a built-in effect, or the filter of a built-in event."""
        for key, value in values.items():
            if key in NAMES_IN and isinstance(value, str):
                self.name(NAMES_IN[key], value, place.at(key))

    def placeholder(self, message: str) -> Dynamic:
        """Stands in for a handler that cannot run: it warns, or raises where that is an error."""
        if self.handlers.unknown == "error":
            return failing(message)
        return lambda *arguments: _log.warning("%s, so it is skipped", message)

    def expression(self, text: str, expect: Any, place: Place) -> Expression | None:
        return self._compiled(lambda environment: environment.compile(text, expect), place)

    def reads_state(self, text: str, expect: Any) -> bool:
        """Whether a text is a sound expression that reads the game. Nothing is reported or mentioned."""
        try:
            found = self._environment().without_suggestions().compile(text, expect)
        except CompileError:
            return False
        return bool(found.reads or found.calls)

    def value(self, given: Any, expect: Any, place: Place) -> Any:
        """A constant as it is, and the text of an expression as a Dynamic."""
        if not isinstance(given, str):
            if isinstance(given, int | float) and abs(given) > LARGEST:
                self.report(place, tr("the number does not fit in 64 bits"))
            return given
        found = self.expression(given, expect, place)
        return (
            failing(f"{given!r} is not valid")
            if found is None
            else _dynamic(found, place, self.share(found), self.row)
        )

    def values(self, given: Mapping[str, Any], place: Place, expect: Any = Amount) -> Any:
        """A mapping of constants as it is, and one with any expression as a Dynamic."""
        return together({key: self.value(value, expect, place.at(key)) for key, value in given.items()})

    def plain(self, text: str | None, place: Place) -> str:
        """Text that can be translated, and has no parts."""
        return self.phrase(text, place, literal=True).line.text

    def phrase(self, text: str | None, place: Place, *, literal: bool = False, shown: bool = True) -> Phrase:
        source = text.strip() if text and self.source.native else text
        if not source:
            return _NO_TEXT
        line, template, parts = Line(source, (), place.key), None, None
        if not literal and ("{" in source or "}}" in source):
            template = self._compiled(lambda environment: environment.template(source), place)
        if template is not None:
            has_parts = bool(template.expressions)
            line = Line(pattern_of(template.wording.pieces, has_parts=has_parts), (), line.key)
            parts = _parts(template, place, self.share(template), self.row) if has_parts else None
        if shown:
            self.texts.append(Translatable(source, line, template, place))
        return Phrase(line, parts)

    def _environment(self) -> Environment:
        return self.vocabulary.environment(*self.setting, self.locals, dice=self.places is None)

    def _compiled(self, compile: Callable[[Environment], R], place: Place) -> R | None:
        """An expression or a template, with a mention of all that it reads, or None if it has an error."""
        environment = self._environment()
        if self.problems and not self._can_search(max(map(len, self.vocabulary.names.values()))):
            environment = environment.without_suggestions()
        try:
            found = compile(environment)
        except CompileError as error:
            self.report(place, _explained(error, in_move=self.places is None))
            return None
        for path in sorted(found.reads):
            holder, *keys = path[1:] if path[:2] == ("original", "flags") else path
            if keys and holder in _READ_AS:
                self.mention(_READ_AS[holder], keys[0], place)
            if self.owner[0] == "stats" and holder not in ("tables", "items"):
                self.mention(
                    "derive", keys[0] if keys and holder in ("stats", "ranks") else MORE_THAN_STATS, place
                )
        if self.owner[0] == "stats" and found.calls:
            self.mention("derive", MORE_THAN_STATS, place)
        if "visits" in found.calls:
            for call in _VISITS.finditer(found.source):
                self.mention("visits", f"{call[2]}/{call[4]}" if call[4] else "", place)
        return found


def _explained(error: CompileError, *, in_move: bool) -> str:
    rest = error.source[(error.column or 1) - 1 :]
    # In a text, only the part at fault can be about chance.
    around = error.source[: (error.column or 1) - 1].rpartition("{")[2] + rest.partition("}")[0]
    if mend := advice(around, in_move=in_move):
        return f"{around.strip()[:80]}: {mend}"
    word = re.split(r"\W", rest, maxsplit=1)[0]
    if word == "amount" and not in_move:
        return tr("{error}; only effects read amount, and costs are multiplied by it", error=error)
    # Flags need no declaring, so the environment has none to suggest.
    if error.reason == unknown(tr("name"), word, ()):
        return tr("{error}; a flag is read as flags.{name}", error=error, name=word)
    return str(error)


def together(table: dict[str, Any]) -> Any:
    """A mapping of constants as it is, and one with any Dynamic as a Dynamic that works them all out."""
    if not (formulas := [(key, value) for key, value in table.items() if callable(value)]):
        return table

    def worked_out(state: AnyState, turn: AnyTurn | None = None) -> dict[str, Any]:
        found = table.copy()
        for key, formula in formulas:
            found[key] = formula(state, turn)
        return found

    return worked_out


def failing(message: str) -> Dynamic:
    def fail(*arguments: object) -> NoReturn:
        raise RulewrightError(message)

    return fail


def resolved(value: Any, state: AnyState, turn: AnyTurn | None) -> Any:
    """A constant, or the result of a Dynamic."""
    return value(state, turn) if callable(value) else value


def _parts(template: Template, place: Place, share: Callable[[], Budget], row: Any) -> Dynamic:
    def parts(state: AnyState, turn: AnyTurn | None = None) -> tuple[str, ...]:
        roots, budget = _inputs(state, turn, template, share, row)
        try:
            return tuple(_ONE_PART.fill([part]) for part in template.parts(*roots, budget=budget))
        except ExpressionError as error:
            raise _placed(error, place) from None

    return parts


def _dynamic(expression: Expression, place: Place, share: Callable[[], Budget], row: Any) -> Dynamic:
    simple = not expression.spends and expression.roots <= {"state", "turn"}

    def evaluate(state: AnyState, turn: AnyTurn | None = None) -> Any:
        try:
            if simple:
                return expression.run(state, None, None, turn)
            roots, budget = _inputs(state, turn, expression, share, row)
            return expression.run(*roots, budget)
        except ExpressionError as error:
            raise _placed(error, place) from None

    return evaluate


def _inputs(
    state: AnyState,
    turn: AnyTurn | None,
    reader: Expression | Template,
    share: Callable[[], Budget],
    row: Any,
) -> tuple[tuple[AnyState, Any, Any, Any], Budget]:
    if turn is None:
        return (state, None, row, None), share()
    event = turn.event if row is None else row
    return (state, turn.original if "original" in reader.roots else None, event, turn), turn.budget


def _placed(error: ExpressionError, place: Place) -> ExpressionError:
    where = Problem("error", "", place.by_id).where
    return type(error)(f"{where}: {error.reason}", error.source, error.column)
