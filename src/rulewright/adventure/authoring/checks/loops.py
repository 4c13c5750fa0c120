"""Finds effects that always cause each other, so that any move which reaches one of them fails."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any, NamedTuple, TypeGuard

from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.sections import start_node
from rulewright.adventure.authoring.reading.source import PackSource, each, entries, first_of_each
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import Step, Steps
from rulewright.adventure.specs.steps import listed
from rulewright.content import Place

_MOST_CYCLES = 20
_ARRIVAL = "location:entered"
_CALL = "$call"


class _Event(NamedTuple):
    """An event's name, and those of its fields that are known before the game is played."""

    name: str
    fields: frozenset[tuple[str, Any]] = frozenset()


class _Listener(NamedTuple):
    """Steps that run on every event that has the name and fields of `event`."""

    event: _Event
    steps: Steps
    place: Place


def check_loops(compiler: Compiler) -> None:
    """Reports each loop that the pack takes part in, with those that it requires."""
    sources = [*compiler.required, compiler.source]
    listeners: dict[str, _Listener | None] = {}
    for source in sources:
        listeners |= _listeners(source)
    waiting: dict[tuple[str, object], list[tuple[str, _Event]]] = defaultdict(list)
    for key, listener in listeners.items():
        if listener is not None:
            waiting[listener.event.name, min(listener.event.fields, key=str, default=None)].append(
                (key, listener.event)
            )
    certain = _Certain(sources)
    causes: dict[str | _Event, set[str | _Event]] = {}
    for key, listener in listeners.items():
        causes[key] = set(events := certain.events(listener.steps, listener.place) if listener else set())
        for event in events - causes.keys():
            heard = (
                found for field in (None, *event.fields) for found in waiting.get((event.name, field), ())
            )
            causes[event] = {other for other, wanted in heard if wanted.fields <= event.fields}
    own = dict(_listeners(compiler.source))
    for keys in _cycles(causes):
        if listener := next(filter(None, map(own.get, keys)), None):
            message = tr(
                "this loop always runs, and never ends: {loop}; add an 'if' or 'once: true'",
                loop=" -> ".join([*keys, keys[0]]),
            )
            compiler.report(listener.place, message)


def _cycles(causes: dict[str | _Event, set[str | _Event]]) -> Iterator[list[str]]:
    """The listeners of each cycle, in the order that they run. Each cycle is broken once it is found."""
    for _ in range(_MOST_CYCLES):
        try:
            TopologicalSorter({node: sorted(caused, key=str) for node, caused in causes.items()}).prepare()
        except CycleError as error:
            edges = list(pairwise(error.args[1][::-1]))
        else:
            return
        arrivals = [
            (cause, event) for cause, event in edges if isinstance(event, _Event) and event.name == _ARRIVAL
        ]
        # Going to the place that one is arriving at does nothing, so a loop needs two places or none.
        if len(arrivals) != 1:
            yield [cause for cause, _ in edges if isinstance(cause, str)]
        cause, caused = (arrivals or edges)[0]
        causes[cause].remove(caused)


def _listeners(source: PackSource) -> Iterator[tuple[str, _Listener | None]]:
    """The steps that follow events, by their place. None stands for those that do not always run."""
    for id, spec, place in source.defined["locations"].values():
        if spec is not None and (spec.on_enter or not source.extends(spec)):
            arrival = _event(_ARRIVAL, locationId=id)
            yield (
                f"locations.{id}.onEnter",
                spec.on_enter and _Listener(arrival, spec.on_enter, place.at("onEnter")),
            )
    for id, spec, place in source.defined["dialogues"].values():
        if spec is not None:
            nodes = first_of_each(entries(spec.nodes, place.at("nodes")))
            first = None if source.extends(spec) else nodes.get(start_node(spec, nodes, native=True) or "")
            started = _event("dialogue:started", dialogueId=id)
            yield (
                f"dialogues.{id}",
                first and _Listener(started, first.spec.effects, first.place.at("effects")),
            )
    for id, spec, place in source.defined["routines"].values():
        if spec is not None and spec.effects:
            yield f"routines.{id}", _Listener(_event(_CALL, id=id), spec.effects, place)
    for id, spec, place in source.defined["scenes"].values():
        if spec is not None and spec.on_enter:
            yield (
                f"scenes.{id}.onEnter",
                _Listener(_event("scene:opened", sceneId=id), spec.on_enter, place.at("onEnter")),
            )
    for id, spec, place in source.defined["reactions"].values():
        if spec is not None:
            event = _event(spec.event, **spec.filter or {})
            always = spec.if_ is None and not spec.once and len(event.fields) == len(spec.filter or {})
            inherits = source.extends(spec) and not spec.effects
            yield (
                f"reactions.{id}",
                _Listener(event, spec.effects, place) if always and not inherits else None,
            )


def _event(name: str, /, **fields: Any) -> _Event:
    return _Event(name, frozenset(item for item in fields.items() if not isinstance(item[1], list | dict)))


class _Certain:
    """Works out the events that steps cause whatever the state is."""

    def __init__(self, sources: Sequence[PackSource]) -> None:
        self._sources = sources
        self._longest_day = max(source.clock.hours_per_day for source in sources)
        self._all_fits = all(source.head.capacity is None for source in sources)

    def events(self, steps: Steps, place: Place) -> set[_Event]:
        found: set[_Event] = set()
        for step, _ in each(steps, place):
            body = self._of_body(step, place)
            found |= body & self.events(step.else_, place) if _is_gated(step) else body
        return found

    def _of_body(self, step: Step, place: Place) -> set[_Event]:
        found = {
            *([_event(_CALL, id=step.call)] if step.call else []),
            *self._of_keys(step),
            *self._of_keys(_as_keys(step)),
            *self.events(step.then, place),
        }
        if _is_fixed(step.hours) or _is_fixed(step.days):
            found |= self.events(step.on_time, place)
        for branches in (step.cases, step.random):
            if not all(map(_is_gated, branches)):
                found |= set.intersection(*(self._of_body(branch, place) for branch in branches))
        return found

    def _of_keys(self, step: Step) -> Iterator[_Event]:
        if step.goto is not None:
            yield _event(_ARRIVAL, locationId=step.goto)
        if step.scene is not None:
            yield _event("scene:opened", sceneId=step.scene)
        if step.talk is not None:
            yield _event("dialogue:started", dialogueId=step.talk)
        if step.emit is not None:
            yield _event(step.emit, **step.payload or {})
            yield from [_event("custom", name=step.emit)] if step.type is None else []
        if step.say and isinstance(step.say, str):
            yield _event("log:added")
        if step.toast or step.modal:
            yield _event("notification")
        if _is_fixed(step.hours) or _is_fixed(step.days):
            yield _event("time:advanced")
        if _is_fixed(step.days) or (_is_fixed(step.hours) and step.hours >= self._longest_day):
            yield _event("day:changed")
        for stat, amount in step.stats.items():
            if _is_fixed(amount) and not self._stops(stat, "max" if amount > 0 else "min"):
                yield _event("stat:changed", stat=stat, delta=amount)
        given = step.give if isinstance(step.give, dict) else dict.fromkeys(listed(step.give), 1)
        for item, quantity in given.items():
            if _is_fixed(quantity) and self._all_fits:
                yield _event("item:added", itemId=item)

    def _stops(self, stat: str, bound: str) -> bool:
        """Whether a stat has a bound, or may have, being defined in Python."""
        specs = [found.spec for source in self._sources if (found := source.defined["stats"].get(stat))]
        return not specs or any(getattr(spec, bound, None) is not None for spec in specs)


def _as_keys(step: Step) -> Step:
    """A built-in named effect as the step that does the same."""
    params: Mapping[str, Any] = step.params or {}
    text = {key: value for key, value in params.items() if isinstance(value, str)}
    numbers = {key: value for key, value in params.items() if isinstance(value, int | float)}
    match step.type:
        case "travel.to":
            return Step(goto=text.get("locationId"))
        case "dialogue.start":
            return Step(talk=text.get("dialogueId"))
        case "event.emit":
            payload = params.get("payload")
            return Step(
                type=step.type, emit=text.get("event"), payload=payload if isinstance(payload, dict) else None
            )
        case "stat.add" | "gold.add":
            return Step(stats={text.get("stat", "gold"): numbers.get("amount", 0)})
        case "item.give":
            return Step(give={text.get("itemId", ""): int(numbers.get("quantity", 1))})
        case "log.add":
            return Step(say=text.get("text"))
    return Step()


def _is_gated(step: Step) -> bool:
    return step.if_ not in (None, "true") or step.chance not in (None, 1) or isinstance(step.weight, str)


def _is_fixed(amount: object) -> TypeGuard[int | float]:
    """Whether an amount is a number other than 0, and no expression."""
    return isinstance(amount, int | float) and amount != 0
