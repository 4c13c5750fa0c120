"""Compiles each kind of entry into its definition."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET

from rulewright.adventure import specs
from rulewright.adventure.amounts import Amount
from rulewright.adventure.authoring.compiling import mechanic_sections
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.computed import amounts, counted, note_texts
from rulewright.adventure.authoring.compiling.conditions import (
    condition,
    requirements,
    response_conditions,
    when,
)
from rulewright.adventure.authoring.compiling.mechanic_steps import kept_names
from rulewright.adventure.authoring.compiling.prose import picture, prose, sound
from rulewright.adventure.authoring.compiling.rows import rows_of
from rulewright.adventure.authoring.compiling.stats import compiled_stat
from rulewright.adventure.authoring.compiling.steps import steps
from rulewright.adventure.authoring.reading.source import SourceEntry, each, entries, first_of_each
from rulewright.adventure.definitions import (
    Achievement,
    Beginning,
    Dialogue,
    Item,
    Node,
    Objective,
    Quest,
    Reaction,
    Response,
    Trigger,
)
from rulewright.adventure.engine.actions import Action, AnyAction, Ending, Location, Repeats
from rulewright.adventure.engine.effects import Effects
from rulewright.adventure.events import BUILT_IN
from rulewright.adventure.locale import tr
from rulewright.adventure.state import AnyState
from rulewright.content import Place
from rulewright.expressions import At, Budget, BudgetError, EvaluationError


def define(compiler: Compiler, section: str, entry: SourceEntry) -> Any:
    """The definition of an entry that has the right shape. It is compiled once."""
    if (owner := (section, entry.id)) not in compiler.definitions:
        compiler.owner, compiler.setting, compiler.locals = owner, ("plain", ""), ()
        compiler.places = [entry.id] if section in ("locations", "dialogues") else ()
        compiler.definitions[owner] = BUILDERS[section](compiler, entry.spec, entry.place)
    return compiler.definitions[owner]


def beginning(compiler: Compiler) -> Beginning:
    """Compiles what stands outside the sections: the title, the clock and the start."""
    source = compiler.source
    start = SourceEntry("", source.head.start or specs.StartSpec(), source.place("start"))
    found: Beginning = define(compiler, "start", start)
    return found


def settings(compiler: Compiler) -> dict[str, Any]:
    """Compiles the fields of Settings that a pack gives."""
    found: dict[str, Any] = define(
        compiler, "settings", SourceEntry("", compiler.source.head, compiler.source.place(""))
    )
    return found


def _start(compiler: Compiler, spec: specs.StartSpec, place: Place) -> Beginning:
    compiler.plain(compiler.source.head.title, compiler.source.place("title"))
    length = compiler.source.clock.hours_per_day
    if spec.hour is not None and not 0 <= spec.hour < length:
        compiler.report(place.at("hour"), tr("the hour must be from 0 up to {length:g}", length=length))
    clock = compiler.source.clock
    if clock.night != specs.ClockSpec().night and not all(0 <= hour <= length for hour in clock.night):
        compiler.report(
            compiler.source.place("clock").at("night"),
            tr("each hour must be from 0 to {length:g}", length=length),
        )
    if spec.location is not None:
        compiler.name("locations", spec.location, place.at("location"), "goto")
    inventory = counted(compiler, spec.inventory, place.at("inventory"))
    if callable(inventory):
        compiler.report(place.at("inventory"), tr("this cannot be computed; use 'give' under 'effects'"))
        inventory = {}
    if (capacity := compiler.source.head.capacity) is not None and len(inventory) > capacity:
        compiler.report(
            place.at("inventory"), tr("this does not fit, since 'capacity' is {capacity}", capacity=capacity)
        )
    return Beginning(
        spec.location, spec.day, spec.hour, inventory, steps(compiler, spec.effects, place.at("effects"))
    )


def _action(compiler: Compiler, spec: specs.ExitSpec, place: Place, hours: float = 0) -> AnyAction:
    own = spec if isinstance(spec, specs.ActionSpec) else specs.ActionSpec()
    at = [compiler.name("locations", id, where, "at") for id, where in each(own.at, place.at("at"))]
    places = compiler.places = at or compiler.places
    scene = [compiler.name("scenes", id, where, "in") for id, where in each(own.scene, place.at("scene"))]
    if own.for_ is not None:
        compiler.locals = ((own.as_, At("event", rows_of(compiler, own.for_, place.at("for"))[0])),)
    repeats = None if own.amount is None else _repeats(compiler, own.amount, place.at("amount"))
    label = prose(compiler, spec.label, place.at("label"))
    offered = when(compiler, spec.when, place.at("when"))
    requires = requirements(compiler, spec.requires, place.at("requires"))
    costs = amounts(compiler, "stats", spec.costs, place.at("costs")) if spec.costs else {}
    compiler.setting, compiler.places = ("action", ""), None
    if repeats is not None:
        compiler.locals += (("amount", At("turn.amount", int)),)
    effects = steps(compiler, spec.effects, place.at("effects"))
    effects += [Effects(hours=hours)] if hours else []
    after = steps(compiler, spec.after, place.at("after"))
    text = prose(compiler, spec.text, place.at("text"))
    compiler.setting, compiler.places = ("plain", ""), places
    after_effects = (lambda state, turn: turn.run(after)) if after else None
    return Action(
        compiler.owner[1],
        label,
        at,
        offered,
        own.once,
        costs,
        requires,
        effects,
        after_effects,
        text,
        scene,
        repeats,
    )


def _repeats(compiler: Compiler, given: int | str | specs.AmountSpec, place: Place) -> Repeats:
    spec, at = (
        (given, place.at("max"))
        if isinstance(given, specs.AmountSpec)
        else (specs.AmountSpec(max=given), place)
    )
    if isinstance(spec.max, int) and spec.max < spec.min:
        compiler.report(at, tr("'min' is more than 'max'"))
    return Repeats(
        compiler.value(spec.max, Amount, at), spec.min, compiler.phrase(spec.prompt, place.at("prompt"))
    )


def _location(compiler: Compiler, spec: specs.LocationSpec, place: Place) -> Location[Any, Any, Any, Any]:
    hours = compiler.source.clock.travel_hours
    ways = (
        entries(spec.exits, place.at("exits"))
        if isinstance(spec.exits, dict)
        else [SourceEntry(to, None, at) for to, at in each(spec.exits, place.at("exits"))]
    )
    known = compiler.vocabulary.names["locations"]
    exits = {}
    for to, way, at in ways:
        if to not in known and isinstance(way, str) and way in known and not compiler.vocabulary.partial:
            compiler.report(
                at, tr("the location comes first and then its label, as in '{way}: {to}'", way=way, to=to)
            )
            compiler.mention("exit", way, at)
            continue
        compiler.name("locations", to, at, "exit")
        full = way if isinstance(way, specs.ExitSpec) else specs.ExitSpec(label=way or "")
        exits[to] = _action(compiler, full, at, hours)
    return Location(
        compiler.plain(spec.name, place.at("name")),
        prose(compiler, spec.description, place.at("description")),
        exits,
        steps(compiler, spec.on_enter, place.at("onEnter")),
        picture(compiler, spec.image, place.at("image")),
        sound(compiler, spec.music, place.at("music")),
        sound(compiler, spec.sound, place.at("sound")),
    )


def _ending(compiler: Compiler, spec: specs.EndingSpec, place: Place) -> Ending[Any, Any, Any, Any]:
    title, text = compiler.plain(spec.title, place.at("title")), prose(compiler, spec.text, place.at("text"))
    return Ending(
        compiler.owner[1],
        title,
        text,
        when(compiler, spec.when, place.at("when")),
        spec.won,
        picture(compiler, spec.image, place.at("image")),
        sound(compiler, spec.music, place.at("music")),
        kept_names(compiler, spec.restart, place.at("restart")) if spec.restart else None,
    )


def _trigger(compiler: Compiler, spec: specs.TriggerSpec, place: Place) -> Trigger:
    known = compiler.handlers.events
    compiler.mention("listen", spec.event, place.at("event"))
    if known is not None:
        compiler.exists("events", spec.event, known, place.at("event"), "warning")
    if compiler.source.native and spec.event in BUILT_IN:
        fields, wanted = BUILT_IN[spec.event].__struct_encode_fields__, spec.filter or {}
        used = [(key, place.at("filter").at(key)) for key in wanted]
        for key, at in used + ([(spec.amount_from, place.at("amountFrom"))] if spec.amount_from else []):
            if key not in fields:
                compiler.report(
                    at,
                    tr(
                        "{event} has no field {key!r} (it has {fields})",
                        event=spec.event,
                        key=key,
                        fields=", ".join(fields),
                    ),
                )
        compiler.check_names(wanted, place.at("filter"))
        if isinstance(flag := wanted.get("flag"), str):
            compiler.mention("read", flag, place.at("filter"))
    return Trigger(spec.event, spec.filter, spec.amount_from)


def _reaction(compiler: Compiler, spec: specs.ReactionSpec, place: Place) -> Reaction:
    trigger = _trigger(compiler, specs.TriggerSpec(event=spec.event, filter=spec.filter), place)
    compiler.setting = ("reaction", spec.event)
    test = None if spec.if_ is None else compiler.expression(spec.if_, bool, place.at("if"))

    def holds(state: AnyState, payload: Any, budget: Budget) -> bool:
        try:
            return test is not None and bool(test.run(state, None, payload, None, budget=budget))
        except BudgetError:
            raise
        except EvaluationError:
            return False

    effects = steps(compiler, spec.effects, place.at("effects"))
    return Reaction(trigger, None if spec.if_ is None else holds, spec.once, effects)


def start_node(spec: specs.DialogueSpec, nodes: dict[str, SourceEntry], *, native: bool) -> str | None:
    return next(iter(nodes), None) if spec.start_node_id is None and native else spec.start_node_id


def _dialogue(compiler: Compiler, spec: specs.DialogueSpec, place: Place) -> Dialogue:
    nodes = first_of_each(entries(spec.nodes, place.at("nodes")))
    start = start_node(spec, nodes, native=compiler.source.native) or ""
    return Dialogue(
        start,
        {id: _node(compiler, node, at) for id, node, at in nodes.values()},
        speaker=_speaker(compiler, spec.speaker, place.at("speaker")),
        can_leave=spec.can_leave,
    )


def _speaker(compiler: Compiler, given: str | None, place: Place) -> str:
    """The id of one of the `speakers`, or else a name to show."""
    speakers = compiler.vocabulary.names["speakers"]
    if given in speakers:
        return str(given)
    if given and given.islower() and (hint := compiler.hint(given, speakers)):
        compiler.report(place, tr("this is shown as it is, since it is no speaker's id") + hint, "warning")
    return compiler.plain(given, place)


def _node(compiler: Compiler, spec: specs.NodeSpec, place: Place) -> Node:
    literal = not compiler.source.native
    speaker = _speaker(compiler, spec.speaker, place.at("speaker"))
    # What a node says is worked out once, in the move that reaches it.
    places, compiler.places = compiler.places, None
    plain = spec.text if isinstance(spec.text, str) else None
    text = compiler.phrase(plain, place.at("text"), literal=literal)
    passages = prose(compiler, spec.text, place.at("text")) if plain is None else None
    compiler.places = places
    responses = [_response(compiler, *entry) for entry in entries(spec.responses, place.at("responses"))]
    effects = steps(compiler, spec.effects, place.at("effects"))
    late = spec.order[spec.order.index("effects") + 1 :] if "effects" in spec.order else ()
    following = None if spec.next is UNSET else spec.next
    return Node(
        speaker,
        text,
        responses,
        effects,
        following,
        bool(spec.ends_dialogue),
        late,
        passages,
        picture(compiler, spec.portrait, place.at("portrait")),
        sound(compiler, spec.sound, place.at("sound")),
        spec.can_leave,
    )


def _response(compiler: Compiler, id: str, spec: specs.ResponseSpec, place: Place) -> Response:
    text = compiler.phrase(spec.text, place.at("text"), literal=not compiler.source.native)
    holds, lock = response_conditions(compiler, spec.conditions, place.at("conditions"))
    effects = steps(compiler, spec.effects, place.at("effects"))
    aside = spec.aside and compiler.name("dialogues", spec.aside, place.at("aside"), "talk")
    return Response(
        id, text, holds, effects, None if spec.next is UNSET else spec.next, lock, spec.once, aside
    )


def _quest(compiler: Compiler, spec: specs.QuestSpec, place: Place) -> Quest:
    before = spec.prerequisites or specs.Prerequisites()
    objectives = {
        id: Objective(
            goal.target,
            compiler.plain(goal.description, at.at("description")),
            bool(goal.hidden),
            goal.trigger and _trigger(compiler, goal.trigger, at.at("trigger")),
        )
        for id, goal, at in first_of_each(entries(spec.objectives, place.at("objectives"))).values()
    }
    return Quest(
        compiler.plain(spec.title, place.at("title")),
        compiler.plain(spec.description, place.at("description")),
        spec.category,
        objectives,
        before.quests or (),
        condition(compiler, before.conditions, place.at("prerequisites").at("conditions")),
        steps(compiler, spec.rewards, place.at("rewards")),
        spec.chain_next or (),
    )


def _item(compiler: Compiler, spec: specs.ItemSpec, place: Place) -> Item:
    for stat in spec.bonus:
        compiler.name("stats", stat, place.at("bonus").at(stat))
    if spec.bonus and not spec.slot and not compiler.source.extends(spec):
        compiler.report(place.at("bonus"), tr("a bonus counts only while its item is worn; give it a 'slot'"))
    if spec.price is not None and spec.price < 0:
        compiler.report(place.at("price"), tr("a price cannot be negative"))
    note_texts(compiler, spec.fields, place.at("fields"))
    return Item(
        compiler.plain(spec.name, place.at("name")),
        compiler.plain(spec.description, place.at("description")),
        spec.icon or "",
        spec.category,
        1 if spec.stackable is False else None if spec.max_stack is None else int(spec.max_stack),
        bool(spec.consumable),
        steps(compiler, spec.use_effects, place.at("useEffects")),
        spec.metadata or {},
        spec.fields,
        spec.price,
        spec.slot,
        spec.bonus,
        requirements(compiler, spec.requires, place.at("requires")),
        picture(compiler, spec.image, place.at("image")),
    )


def _achievement(compiler: Compiler, spec: specs.AchievementSpec, place: Place) -> Achievement:
    trigger = None if spec.trigger is UNSET else spec.trigger
    return Achievement(
        compiler.plain(spec.title, place.at("title")),
        compiler.plain(spec.description, place.at("description")),
        spec.icon or "",
        bool(spec.hidden),
        None if trigger is None else _trigger(compiler, trigger, place.at("trigger")),
        1 if trigger is None or trigger.count is None else trigger.count,
        steps(compiler, spec.rewards, place.at("rewards")),
    )


BUILDERS: dict[str, Callable[[Compiler, Any, Place], Any]] = {
    "start": _start,
    "stats": compiled_stat,
    "flags": lambda compiler, value, place: value,
    "locations": _location,
    "actions": _action,
    "reactions": _reaction,
    "endings": _ending,
    "dialogues": _dialogue,
    "quests": _quest,
    "items": _item,
    "achievements": _achievement,
    **mechanic_sections.BUILDERS,
}
