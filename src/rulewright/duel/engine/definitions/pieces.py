"""Pieces: whatever stays in play, with the events it answers and the changes it intercepts."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, Unpack, overload

from rulewright import Change, DefinitionError, Event, did_you_mean
from rulewright.duel.changes import Hit
from rulewright.duel.dice import Element, Face
from rulewright.duel.engine.definitions import alterations
from rulewright.duel.engine.definitions.alterations import Alteration
from rulewright.duel.engine.definitions.definition import Association, Definition, check_keys, one_of
from rulewright.duel.engine.definitions.hooks import (
    Altering,
    Answering,
    Hook,
    Limits,
    Listening,
    Modifier,
    Response,
    Turn,
    Uses,
    Whose,
    limited,
    moments,
    qualified,
    watched,
)
from rulewright.duel.engine.definitions.phrases import UNWORDED, Phrase
from rulewright.duel.engine.definitions.terms import (
    Function,
    Number,
    Step,
    Term,
    condition,
    in_turn,
    words_of,
)
from rulewright.duel.events import Area, Discarded, Entered
from rulewright.duel.state import Entity

if TYPE_CHECKING:
    from rulewright.duel.engine.effects.effect import Effect
    from rulewright.duel.engine.effects.scope import Scope

E = TypeVar("E", bound=Event)
C = TypeVar("C", bound=Change)
Events = type[Event] | tuple[type[Event], ...]
COUNTERS = ("usage", "per_round", "duration", "shield")
_ONE_EACH = ("weapon", "artifact", "technique")


class Traits(Association, total=False):
    """A piece's variables when it is created, and how it comes and goes.

    `usage` is uses left, `per_round` uses left this round, `duration` round ends left and `shield` points
    left. `points` is a count of its own. `vars` are others, and `round_vars` others that each round's end
    resets. Creating it again adds to each variable in `stack`, up to that cap if there is one. Neither that
    nor `do.add` takes a variable past its cap in `most`, which is a number or an amount. A piece that
    `stays` is kept at 0 uses. The holder of one that `stuns` cannot use skills. That of one that `steadies`
    is neither stunned nor switched out by effects, and with one that `plunges` its normal attacks plunge.
    One that `outlasts` stays with a defeated holder, in case that is revived.
    """

    usage: int
    per_round: int
    duration: int
    shield: int
    points: int
    vars: Mapping[str, int]
    round_vars: Mapping[str, int]
    stack: Mapping[str, int | None]
    most: Mapping[str, Number]
    replaces: "Piece"
    stays: bool
    stuns: bool
    steadies: bool
    plunges: bool
    outlasts: bool
    tags: Iterable[str]


class Piece(Definition):
    """A status, a summon, a mark, or the lasting part of a card or character."""

    def __init__(
        self, id: int, name: str, kind: str, area: Area | None, text: str, **traits: Unpack[Traits]
    ) -> None:
        given: dict[str, Any] = dict(traits)
        check_keys(given, Traits.__optional_keys__, name)
        super().__init__(id, name, kind, text, **given)
        self.area, self.stays, self.stuns = area, traits.get("stays", False), traits.get("stuns", False)
        self.steadies, self.plunges = traits.get("steadies", False), traits.get("plunges", False)
        self.outlasts = traits.get("outlasts", False)
        self.round_vars: dict[str, int] = dict(traits.get("round_vars", {}))
        counters: dict[str, int] = {key: given[key] for key in (*COUNTERS, "points") if key in given}
        self.vars: dict[str, int] = {**counters, **traits.get("vars", {}), **self.round_vars}
        self.stack, self.most = traits.get("stack", {}), traits.get("most", {})
        self.hooks: dict[type, list[Any]] = {}
        self.replaces = traits.get("replaces")
        self.tags.update(traits.get("tags", ()))
        self._spent: dict[str, int] = {
            key: self.vars[key] for key in ("usage", "per_round") if key in self.vars
        }
        self.spent = tuple(self._spent)
        """The variables that `spend=True` takes from."""
        self._last_limits: dict[str, str] = {}
        if "per_round" in self.vars:
            self.round_vars["per_round"] = self.vars["per_round"]
        for key in self.stack.keys() - self.vars.keys():
            raise DefinitionError(f"{name}: it stacks {key!r}, which it lacks{did_you_mean(key, self.vars)}")
        for key in self.most.keys() - self.vars.keys():
            raise DefinitionError(f"{name}: it caps {key!r}, which it lacks{did_you_mean(key, self.vars)}")
        if "shield" in self.vars:
            self.tags.add("shield")
            self._modifies(
                alterations.reduction(_SHIELD, Phrase("a shield for {who}")), {"then": _WEAR_SHIELD}
            )

    # Events

    @overload
    def on(
        self, event: type[E], /, **hook: Unpack[Answering]
    ) -> Callable[[Callable[["Effect", E], object]], Self]: ...
    @overload
    def on(
        self, event: tuple[type[Event], ...], /, **hook: Unpack[Answering]
    ) -> Callable[[Function], Self]: ...
    @overload
    def on(self, event: Events, step: Function, /, *steps: Function, **hook: Unpack[Answering]) -> Self: ...
    def on(self, event: Events, /, *steps: Function, **hook: Unpack[Answering]) -> Any:
        """Runs `steps` as an effect of their own after an event of one class, or of several.

        Without steps it is a decorator for `respond(it, event)`.
        """
        kinds = event if isinstance(event, tuple) else (event,)
        if not all(isinstance(kind, type) and issubclass(kind, Event) for kind in kinds):
            raise DefinitionError(f"{self.name}: `on` takes a class of event, not {event!r}")
        of = one_of(Whose, hook.get("by", hook.get("of", "own")), self.name)
        if not steps:
            return lambda respond: self.on(event, respond, **hook)
        when, parties = hook.get("when"), self._watched(of)
        test = None if when is None else condition(when)
        words = moments(kinds, test, parties, "by" in hook)
        if place := _PLACES.get(hook.get("where")):
            words = [place, words]
        return self._responds(kinds, words, in_turn(steps), hook)

    def on_entering(self, *steps: Function, **hook: Unpack[Hook]) -> Self:
        """Runs `steps` after this very entity enters play, or is created again."""
        itself = Term(lambda it, event: it.is_entity(event.serial), "")
        return self._about_itself(Entered, Phrase("as this enters play"), steps, hook, "play", itself)

    def on_leaving(self, *steps: Function, **hook: Unpack[Hook]) -> Self:
        """Runs `steps` after this very entity has been discarded. They can still read its variables."""
        return self._about_itself(Discarded, Phrase("after this leaves play"), steps, hook)

    def takes_turn(self, *steps: Function, **hook: Unpack[Hook]) -> Self:
        """While its holder is active and can use skills, runs `steps` in place of the side's next action."""
        return self.on(Turn, *steps, **hook)

    def _about_itself(
        self,
        event: type[Event],
        form: Phrase,
        steps: Iterable[Function],
        hook: Hook,
        where: Listening = "itself",
        also: Term[object] | None = None,
    ) -> Self:
        when = hook.get("when")
        test = None if when is None else condition(when)
        words = qualified(form, None, test)
        if also is not None:
            when = also if test is None else condition(also) & test
        answering: Any = {**hook, "when": when, "where": where}
        return self._responds((event,), words, in_turn(steps, usual=1), answering)

    def _responds(self, kinds: Iterable[type], words: object, run: Step, hook: Answering) -> Self:
        check_keys(hook, Answering.__optional_keys__, self.name)
        when, of = hook.get("when"), hook.get("by", hook.get("of", "own"))
        test = None if when is None else condition(when).read
        plain = when is None and run.words == [UNWORDED]
        response = Response(
            run.read, test, of, self._uses(hook), "by" in hook, hook.get("where", "play"), plain
        )
        clause = Phrase("{moment}: {effect}", moment=words, effect=run.words)
        return self._hook(kinds, response, limited(clause, hook, self._spent))

    # Changes

    def intercepts(
        self, change: type[C], stage: str = "", **hook: Unpack[Altering]
    ) -> Callable[[Callable[["Scope", C], object]], Self]:
        """Registers `alter(it, change)`, which sees both sides' changes and returns a new one or None."""
        change.stage_number(stage)
        return lambda alter: self._modifies(
            Alteration(change, stage, lambda it, change: True, alter, UNWORDED), hook
        )

    def infuses(self, element: Element, **hook: Unpack[Altering]) -> Self:
        """Own physical skill damage becomes this element."""
        one_of(Element, element, self.name)
        return self._modifies(alterations.infusion(element), hook)

    def boosts(
        self, amount: Number, *, of: Whose = "own", piercing: bool = False, **hook: Unpack[Altering]
    ) -> Self:
        """Adds to the damage dealt by those it watches, or with `piercing` to their piercing damage."""
        return self._modifies(alterations.boost(amount, of, piercing), hook)

    def exposes(self, amount: Number, *, of: Whose = "own", **hook: Unpack[Altering]) -> Self:
        """Adds to the damage taken by those it watches."""
        return self._modifies(alterations.exposure(amount, of), hook)

    def multiplies(
        self, factor: float, *, of: Whose = "own", taken: bool = False, **hook: Unpack[Altering]
    ) -> Self:
        """As `boosts` or, if `taken`, `exposes`, but by a factor. All are combined, and then rounded up."""
        return self._modifies(alterations.multiplier(factor, of, taken), hook)

    def reduces(
        self, amount: Number, *, of: Whose = "own", first: bool = False, **hook: Unpack[Altering]
    ) -> Self:
        """Lowers damage to the holder or, if there is none, to the own active character; or `of` the side.

        A reduction that comes `first` acts before all shields and other reductions.
        """
        self.tags.add("barrier")
        whom = Phrase("{who}") if of == "own" else self._watched(of)["whom"]
        form = Phrase("{target} takes {n} less damage from {what}", target=whom, n=words_of(amount))
        return self._modifies(alterations.reduction(amount, form, of, first), hook)

    def reduces_heals(self, amount: Number, **hook: Unpack[Altering]) -> Self:
        """Lowers the ordinary healing of the holder."""
        return self._modifies(alterations.lesser_heal(amount), hook)

    def prevents_heals(self, **hook: Unpack[Altering]) -> Self:
        """The holder is not healed, except to revive it or to keep it from defeat."""
        return self._modifies(alterations.no_heal(), hook)

    def saves(self, hp: Number, *, of: Whose = "own", **hook: Unpack[Altering]) -> Self:
        """A character that it watches is not defeated at 0 hp, but healed to `hp`."""
        return self._modifies(alterations.survival(hp, of), hook)

    def discounts(
        self,
        amount: Number,
        of: Element | Literal["any"] | None = None,
        *,
        whose: Whose = "own",
        last: bool = False,
        **hook: Unpack[Altering],
    ) -> Self:
        """Lowers the dice of own actions: those `of` "any", an element or, by default, whichever.

        An attached piece helps only its holder's skills and talent card, unless `whose` is "side".
        A discount that comes `last` sees what all others have left.
        """
        if of is not None:
            one_of(Literal[Element, "any"], of, self.name)
        return self._modifies(alterations.discount(amount, of, whose, last), hook)

    def surcharges(self, amount: int, *, whose: Whose = "own", **hook: Unpack[Altering]) -> Self:
        """Raises the dice of the actions of those it watches, as `discounts` lowers them."""
        return self._modifies(alterations.surcharge(amount, whose), hook)

    def hastens(self, **hook: Unpack[Altering]) -> Self:
        """Makes an own combat action fast."""
        return self._modifies(alterations.haste(), hook)

    def grants_rerolls(self, times: int) -> Self:
        """More rerolls in each own roll phase."""
        return self._modifies(alterations.more_rerolls(times), {})

    def fixes_dice(self, face: Face | Function, count: Number, **hook: Unpack[Altering]) -> Self:
        """In each own roll phase, so many of the dice show this face."""
        return self._modifies(alterations.fixed_dice(face, count), hook)

    def _modifies(self, alteration: Alteration, hook: Altering) -> Self:
        change, stage, concerns, alter, form, usual, of, only_lowers = alteration
        check_keys(hook, Altering.__optional_keys__, self.name)
        when = hook.get("when")
        test = None if when is None else condition(when)
        holds = None if test is None else test.read
        then = in_turn(hook["then"]) if "then" in hook else None

        def altered(it: "Scope", proposed: Change) -> object:
            return (
                alter(it, proposed) if concerns(it, proposed) and (not holds or holds(it, proposed)) else None
            )

        words = form if form is UNWORDED else qualified(form, usual, test, **self._watched(of))
        if then is not None and then.words != [""]:
            words = Phrase("{clause}; then {effect}", clause=words, effect=then.words)
        modifier = Modifier(
            stage, altered, self._uses(hook), None if then is None else then.read, only_lowers
        )
        return self._hook((change,), modifier, limited(words, hook, self._spent))

    # What all hooks share

    def excludes(self, other: "Piece") -> bool:
        """Whether the two cannot share an area."""
        return self.shares_slot(other) or self.replaces is other or other.replaces is self

    def shares_slot(self, other: "Piece") -> bool:
        """Whether both are equipment of a kind of which a character carries one."""
        return self.kind == other.kind and self.kind in _ONE_EACH

    def _watched(self, of: Whose) -> dict[str, object]:
        return watched(one_of(Whose, of, self.name), self.area == "attached" or self.kind == "character")

    def _uses(self, limits: Limits) -> Uses | None:
        variables = [*self.spent] if limits.get("spend") else []
        for kind, most in (("per_round", limits.get("per_round")), ("times", limits.get("times"))):
            if isinstance(most, int):
                taken = sum(name.startswith(kind) for name in self.vars)
                self._last_limits[kind] = name = f"{kind}_{taken + 1}" if taken else kind
                self.vars[name] = most
                if kind == "per_round":
                    self.round_vars[name] = most
            if most is not None:
                if kind not in self._last_limits:
                    raise DefinitionError(f"{self.name}: no earlier hook has a {kind} to share")
                variables.append(self._last_limits[kind])
        once = limits.get("once", False)
        return Uses(tuple(variables), once) if variables or once else None

    def _hook(self, topics: Iterable[type], hook: Response | Modifier, clause: object) -> Self:
        for topic in topics:
            self.hooks.setdefault(topic, []).append(hook)
        self.clauses.append(clause)
        for tell in self.on_change:
            tell(self)
        return self


def _wear_shield(it: "Effect", hit: Hit) -> None:
    it.vars["shield"] -= it.difference
    if not it.vars["shield"] and isinstance(it.owner, Entity):
        it.discard()


_SHIELD: Term[int] = Term(lambda it, hit: it.vars["shield"], "")
_WEAR_SHIELD = Step(_wear_shield, "")
_PLACES: dict[object, Phrase] = {
    "hand": Phrase("while this is in your hand"),
    "held": Phrase("while this is in your hand or pile"),
}
