"""Compiles a pack's effects into the same Effects and operations that Python actions use."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulewright.adventure.amounts import Amount
from rulewright.adventure.authoring.compiling.compiler import Compiler, Dynamic, resolved, together
from rulewright.adventure.authoring.compiling.computed import amounts, counted, datum, named
from rulewright.adventure.authoring.compiling.declared import type_of_variable
from rulewright.adventure.authoring.compiling.mechanic_steps import (
    arguments,
    calling,
    days_of,
    equipment_steps,
    kept_names,
    media_steps,
    pool,
    variable_steps,
)
from rulewright.adventure.authoring.compiling.prose import prose
from rulewright.adventure.authoring.reading.source import each
from rulewright.adventure.definitions import Effect, Routine
from rulewright.adventure.engine import changes, dialogue, lives, quests
from rulewright.adventure.engine.effects import Effects, FlagBatch, instructions_of
from rulewright.adventure.engine.mechanics import clock, routines, scenes
from rulewright.adventure.engine.turn import AnyTurn
from rulewright.adventure.events import BUILT_IN
from rulewright.adventure.lines import lines_of
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import LaterSpec, Names, Step, Steps
from rulewright.adventure.specs.keys import STEP_KEYS
from rulewright.adventure.specs.steps import listed
from rulewright.adventure.state import AnyState, Family
from rulewright.content import Place
from rulewright.expressions import At

Gate = Callable[[AnyState, AnyTurn], object]

_MAY_TAKE: Effects[Any, Any, Any, Any] = Effects(items_remove=())
"""Follows a step that may take an item, so that a later gift does not lock the action for want of room."""

_NO_STEP = Step()
_FIELDS = dict(zip(Step.__struct_encode_fields__, Step.__struct_fields__, strict=True))
_MENTIONED_BY = {
    "flag.set": ("set", "flag"),
    "quest.start": ("start", "questId"),
    "dialogue.start": ("talk", "dialogueId"),
    "travel.to": ("goto", "locationId"),
    "event.emit": ("emit", "event"),
    "game.end": ("end", "endingId"),
    "achievement.unlock": ("unlock", "achievementId"),
}


def steps(compiler: Compiler, given: Steps, place: Place) -> list[Effect]:
    if not given:
        return []
    effects: list[Effect] = []
    places, compiler.places = compiler.places, None
    for spec, at in each(given, place):
        if spec.type is not None and not compiler.source.native:
            effects.append(_named(compiler, spec, at))
            continue
        mentioned = len(compiler.mentions)
        if spec.weight is not None:
            compiler.report(at.at("weight"), tr("'weight' belongs to a step of 'random'"))
        gate, body = _gate(compiler, spec, at), list(_body(compiler, spec, at))
        if gate is None and spec.else_ is not None:
            compiler.report(at.at("else"), tr("'else' needs an 'if' or a 'chance' beside it"))
        otherwise = steps(compiler, spec.else_, at.at("else"))
        effects += body if gate is None else [_first([(gate, body), (None, otherwise)])]
        if any((verb, name) == ("effect", "item.take") for verb, name, _, _ in compiler.mentions[mentioned:]):
            effects.append(_MAY_TAKE)
    compiler.places = places
    return effects


def routine(compiler: Compiler, params: Mapping[str, Any], given: Steps, place: Place) -> Routine:
    """Steps that read their parameters by name, and nothing else of where they are called from."""
    outer = compiler.setting, compiler.locals, compiler.row
    compiler.setting, compiler.row = ("plain", ""), None
    compiler.locals = tuple(
        (name, At(f"turn.arguments.{name}", type_of_variable(like))) for name, like in params.items()
    )
    effects = steps(compiler, given, place)
    compiler.setting, compiler.locals, compiler.row = outer
    return Routine(effects, params)


def _gate(compiler: Compiler, spec: Step, place: Place) -> Gate | None:
    test: Gate | None = compiler.value(spec.if_, bool, place.at("if"))
    if spec.chance is None:
        return test
    if not isinstance(spec.chance, str) and not 0 <= spec.chance <= 1:
        compiler.report(place.at("chance"), tr("a chance is from 0 to 1; one in four is 0.25"))
    chance, owner = compiler.value(spec.chance, Amount, place.at("chance")), compiler.owner[1]
    return lambda state, turn: (
        (test is None or test(state, turn))
        and turn.ctx.chance("chance", owner).happens(resolved(chance, state, turn))
    )


def _first(branches: list[tuple[Gate | None, list[Effect]]]) -> Effect:
    def run(state: AnyState, turn: AnyTurn) -> None:
        turn.run(next((body for gate, body in branches if gate is None or gate(state, turn)), ()))

    return run


def _body(compiler: Compiler, spec: Step, place: Place) -> Iterator[Effect]:
    for key, value, needed in (
        ("params", spec.params, "type"),
        ("payload", spec.payload, "emit"),
        ("with", spec.with_ or None, "call"),
    ):
        if value is not None and getattr(spec, needed) is None:
            compiler.report(place.at(key), tr("{key!r} needs {needed!r} beside it", key=key, needed=needed))
    if spec.on_time is not None and not (spec.hours or spec.days or spec.seasons or spec.years):
        compiler.report(place.at("onTime"), tr("'onTime' needs 'hours' or 'days' beside it"))
    for part in _parts(spec) if spec.order else [spec]:
        yield from _in_fixed_order(compiler, part, place)


def _parts(spec: Step) -> Iterator[Step]:
    """A step with an order of its own, cut into steps whose keys are each in the fixed order."""
    runs: list[list[str]] = []
    for key in dict.fromkeys((*spec.order, *STEP_KEYS)):
        if key in STEP_KEYS and getattr(spec, _FIELDS[key]) != getattr(_NO_STEP, _FIELDS[key]):
            if not runs or STEP_KEYS.index(key) < STEP_KEYS.index(runs[-1][-1]):
                runs.append([])
            runs[-1].append(key)
    timed = [run for run in runs if {"hours", "days", "seasons", "years"}.intersection(run)]
    for run in runs:
        keys = [
            *run,
            "tone",
            "payload",
            "params",
            "with",
            *(["onTime"] if timed and run is timed[-1] else []),
        ]
        yield Step(**{_FIELDS[key]: getattr(spec, _FIELDS[key]) for key in keys})


def _in_fixed_order(compiler: Compiler, spec: Step, place: Place) -> Iterator[Effect]:
    if spec.image or spec.sound or spec.music is not None:
        yield from media_steps(compiler, spec, place)
    if say := prose(compiler, spec.say, place.at("say")):
        yield lambda state, turn: changes.add_log(turn, lines_of(say, state, turn), spec.tone)
    if spec.ask or spec.vars or spec.append or spec.remove:
        yield from variable_steps(compiler, spec, place)
    if spec.set_stats:
        values = amounts(compiler, "stats", spec.set_stats, place.at("setStats"))
        yield lambda state, turn: changes.change_stats(turn, resolved(values, state, turn), absolute=True)
    if instructions_of(effects := _effects(compiler, spec, place)):
        yield effects
    if spec.equip or spec.unequip:
        yield from equipment_steps(compiler, spec, place)
    if spec.emit is not None:
        yield _emit(compiler, spec.emit, spec.payload, place)
    if spec.type is not None:
        yield _named(compiler, spec, place)
    if spec.relationships or spec.start or spec.progress or spec.unlock:
        yield from _progress(compiler, spec, place)
    for kind, text in (("toast", spec.toast), ("modal", spec.modal)):
        if text:
            yield _notify(kind, compiler.phrase(text, place.at(kind)), spec)
    if spec.call is not None:
        yield calling(routines.call, spec.call, arguments(compiler, spec.call, spec.with_, place))
    for name, at in each(spec.cancel or None, place.at("cancel")):
        compiler.mention("cancel", name, at)
        yield calling(clock.cancel, name)
    if spec.later is not None:
        yield _later(compiler, spec.later, place.at("later"))
    if spec.encounter is not None:
        yield calling(scenes.encounter, pool(compiler, spec.encounter, place.at("encounter")))
    if spec.cases:
        yield _first(_branches(compiler, spec.cases, place.at("cases")))
    if spec.random:
        yield _random(compiler, spec.random, place.at("random"))
    yield from steps(compiler, spec.then, place.at("then"))
    if spec.leave:
        compiler.mention("leave", "", place)
        yield calling(scenes.leave_scene)
    if spec.scene is not None:
        yield calling(scenes.enter_scene, named(compiler, "scenes", spec.scene, place.at("scene"), "scene"))
    if spec.shop is not None:
        shop = compiler.name("shops", spec.shop, place.at("shop"), "shop")
        yield calling(scenes.enter_scene, scenes.SHOP + shop)
    if spec.talk is not None:
        yield calling(
            dialogue.start_dialogue, named(compiler, "dialogues", spec.talk, place.at("talk"), "talk")
        )
    if spec.snapshot:
        yield lambda state, turn: turn.save_snapshot(
            spec.snapshot if isinstance(spec.snapshot, str) else None
        )
    if spec.restart:
        keep = None if spec.restart is True else kept_names(compiler, spec.restart, place.at("restart"))
        yield calling(lives.restart, keep)
    if spec.end is not None:
        ending = compiler.name("endings", spec.end, place.at("end"), "end")
        yield lambda state, turn: changes.end(turn, ending)


def _effects(compiler: Compiler, spec: Step, place: Place) -> Effects[Any, Any, Any, Any]:
    on_time = steps(compiler, spec.on_time, place.at("onTime"))
    if spec.take:
        compiler.mention("effect", "item.take", place)
    length = compiler.source.clock.hours_per_day
    for key, amount in (("hours", spec.hours), ("days", spec.days)):
        if not isinstance(amount, str) and amount < 0:
            compiler.report(place.at(key), tr("time can only go forward"))
        elif not isinstance(amount, str) and amount > clock.MOST_DAYS * (length if key == "hours" else 1):
            compiler.report(place.at(key), tr("at most {days:,} days can pass at once", days=clock.MOST_DAYS))
    return Effects(
        stats_change=amounts(compiler, "stats", spec.stats, place.at("stats")) if spec.stats else None,
        items_add=counted(compiler, spec.give, place.at("give")) if spec.give else None,
        items_remove=counted(compiler, spec.take, place.at("take")) if spec.take else None,
        flags_set=_flag_values(compiler, spec.flags, place.at("flags")) if spec.flags else None,
        flags_batch=_batch(compiler, spec, place) if spec.clear or spec.set else None,
        teleport=None
        if spec.goto is None
        else named(compiler, "locations", spec.goto, place.at("goto"), "goto"),
        hours=compiler.value(spec.hours, Amount, place.at("hours")),
        days=days_of(compiler, spec, int, place),
        on_time_advance=(lambda day, previous, state, turn: turn.run(on_time)) if on_time else None,
    )


def _later(compiler: Compiler, spec: LaterSpec, place: Place) -> Effect:
    """Its own effects become a routine, which a save knows by their `id`, or else by their entry's."""
    hours, days = (
        compiler.value(spec.hours, Amount, place.at("hours")),
        days_of(compiler, spec, Amount, place),
    )
    if not (hours or days) or any(not callable(amount) and amount < 0 for amount in (hours, days)):
        compiler.report(place, tr("give a delay in 'hours', 'days', 'seasons' or 'years'"))
    if (spec.call is None) == (spec.effects is None):
        compiler.report(place, tr("give either 'effects' or 'call'"))
    if (id := spec.call) is not None:
        given = arguments(compiler, id, spec.with_, place)
    else:
        given = together({k: datum(compiler, v, None, place.at("with").at(k)) for k, v in spec.with_.items()})
        id = spec.id or ".".join(filter(None, [*compiler.owner, "later"]))
        while not spec.id and id in compiler.delayed:
            id += "+"
        if id in compiler.delayed or id in compiler.vocabulary.names["routines"]:
            compiler.report(
                place.at("id"), tr("another 'later' or routine has this id; share one with 'call'")
            )
        compiler.delayed[id] = Routine()
        compiler.delayed[id] = routine(compiler, dict.fromkeys(spec.with_), spec.effects, place.at("effects"))
    compiler.mention("later", spec.id or id, place)
    return calling(clock.later, id, hours, days, given, spec.id or "")


def _flag(compiler: Compiler, name: str, place: Place, verb: str) -> Any:
    """A flag's name, or a Dynamic that builds it."""
    compiler.mention(verb, name, place)
    if "*" in name and "{" not in name and (verb != "clear" or "*" in name[:-1]):
        compiler.report(place, tr("'*' can only end a prefix under 'clear'"))
    if "{" not in name and {",", "，", "、"} & set(name):
        compiler.report(
            place, tr("this is one flag with a comma in its name; write a list as [one, two]"), "warning"
        )
    phrase = compiler.phrase(name, place, shown=False)
    return phrase.line.text if phrase.parts is None else lambda state, turn: str(phrase(state, turn))


def _flag_values(compiler: Compiler, given: Mapping[str, bool | str], place: Place) -> Any:
    names = {name: _flag(compiler, name, place.at(name), "set") for name in given}
    values = compiler.values(given, place, bool)
    if all(name == built for name, built in names.items()):
        return values
    return lambda state, turn: {
        resolved(names[name], state, turn): value for name, value in resolved(values, state, turn).items()
    }


def _batch(compiler: Compiler, spec: Step, place: Place) -> Any:
    def names(given: Names, verb: str) -> list[Any]:
        return [_flag(compiler, name, at, verb) for name, at in each(given, place.at(verb))]

    clear, raised = names(spec.clear, "clear"), names(spec.set, "set")
    prefixes = [name.endswith("*") for name in listed(spec.clear)]
    if not any(prefixes) and not any(map(callable, clear + raised)):
        return FlagBatch(clear=clear, set=dict.fromkeys(raised, True))

    def batch(state: AnyState, turn: AnyTurn) -> FlagBatch[Any]:
        cleared: list[str] = []
        for name, is_prefix in zip(clear, prefixes, strict=True):
            built = resolved(name, state, turn)
            cleared += changes.flags_matching(turn, Family(built[:-1])) if is_prefix else [built]
        return FlagBatch(clear=cleared, set={resolved(name, state, turn): True for name in raised})

    return batch


def _emit(compiler: Compiler, name: str, payload: object, place: Place) -> Effect:
    compiler.mention("emit", name, place.at("emit"))
    if name in BUILT_IN:
        compiler.report(
            place.at("emit"),
            tr("the game emits {name!r} by itself; choose another name", name=name),
            "warning",
        )
    return lambda state, turn: changes.trigger_event(turn, name, payload)


def _named(compiler: Compiler, spec: Step, place: Place) -> Effect:
    name = spec.type or ""
    verb, key = _MENTIONED_BY.get(name, ("", ""))
    if verb and isinstance(subject := (spec.params or {}).get(key), str):
        compiler.mention(verb, subject, place)
    if compiler.source.native:
        _check_named(compiler, name, spec.params or {}, place.at("params"))
    run = compiler.bound("effect", name, spec.params, place)
    run = run or compiler.placeholder(f"the effect {name!r} is unknown, or its parameters do not fit")
    return lambda state, turn: run(turn)


def _check_named(compiler: Compiler, name: str, params: Mapping[str, Any], place: Place) -> None:
    """The ids among a built-in effect's parameters that their keys alone do not place."""
    if name == "loot.random" and isinstance(items := params.get("items"), list | dict):
        for item in items:
            if isinstance(item, str):
                compiler.name("items", item, place.at("items"))
    elif name == "quest.progress" and "objectiveId" in params:
        compiler.advances(str(params.get("questId")), str(params["objectiveId"]), place.at("objectiveId"))
    elif name == "dialogue.adjustRelationship":
        compiler.mention("change_relationship", str(params.get("npcId")), place)


def _progress(compiler: Compiler, spec: Step, place: Place) -> Iterator[Effect]:
    for npc, delta in spec.relationships.items():
        compiler.mention("change_relationship", npc, place)
        yield calling(
            changes.adjust_relationship, npc, compiler.value(delta, Amount, place.at("relationships").at(npc))
        )
    for quest, at in each(spec.start, place.at("start")):
        yield calling(quests.start_quest, compiler.name("quests", quest, at, "start"))
    for quest, gains in spec.progress.items():
        compiler.name("quests", quest, at := place.at("progress").at(quest))
        for objective, amount in gains.items():
            compiler.advances(quest, objective, at.at(objective))
            yield calling(
                quests.report_progress, quest, objective, compiler.value(amount, Amount, at.at(objective))
            )
    for achievement, at in each(spec.unlock, place.at("unlock")):
        yield calling(quests.unlock, compiler.name("achievements", achievement, at, "unlock"))


def _notify(kind: Any, text: Dynamic, spec: Step) -> Effect:
    return lambda state, turn: changes.notify(turn, kind, text(state, turn), spec.tone)


def _branches(compiler: Compiler, specs: list[Step], place: Place) -> list[tuple[Gate | None, list[Effect]]]:
    for spec, at in each(specs, place):
        if spec.else_ is not None:
            compiler.report(
                at.at("else"), tr("in place of 'else', end the list with a step that has no 'if'")
            )
    return [(_gate(compiler, spec, at), list(_body(compiler, spec, at))) for spec, at in each(specs, place)]


def _random(compiler: Compiler, specs: list[Step], place: Place) -> Effect:
    weights, owner = [], compiler.owner[1]
    for spec, at in each(specs, place):
        weights.append(1 if spec.weight is None else compiler.value(spec.weight, Amount, at.at("weight")))
        if not callable(weights[-1]) and weights[-1] < 0:
            compiler.report(at.at("weight"), tr("a weight cannot be negative"))
    branches = _branches(compiler, specs, place)

    def run(state: AnyState, turn: AnyTurn) -> None:
        shares = [
            max(resolved(weight, state, turn), 0) if gate is None or gate(state, turn) else 0
            for weight, (gate, _) in zip(weights, branches, strict=True)
        ]
        if any(shares):
            turn.run(branches[turn.ctx.chance("random", owner).choice(range(len(shares)), shares)][1])

    return run
