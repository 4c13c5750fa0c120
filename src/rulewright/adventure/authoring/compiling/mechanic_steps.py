"""Compiles the keys of a step that work on variables, equipment, routines, time and media."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from rulewright import Input, Number, Pick, RulewrightError, Text
from rulewright.adventure.authoring.compiling.compiler import Compiler, resolved, together
from rulewright.adventure.authoring.compiling.computed import datum, is_expression, named, note_texts
from rulewright.adventure.authoring.compiling.prose import picture, sound
from rulewright.adventure.authoring.reading.source import each
from rulewright.adventure.definitions import Effect
from rulewright.adventure.engine import changes, lives
from rulewright.adventure.engine.mechanics import clock, equipment, variables
from rulewright.adventure.engine.turn import AnyTurn
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import AskSpec, LaterSpec, RestartSpec, Step
from rulewright.adventure.specs.steps import listed
from rulewright.adventure.state import AnyState
from rulewright.content import Place

_USUAL_MOST = 1_000_000
"""The greatest number that can be answered, unless the question says otherwise."""


def calling(operation: Callable[..., object], *arguments: Any) -> Effect:
    """The effect that calls an operation with some constants and Dynamics."""
    return lambda state, turn: operation(turn, *[resolved(each, state, turn) for each in arguments])


def media_steps(compiler: Compiler, spec: Step, place: Place) -> Iterator[Effect]:
    if shown := picture(compiler, spec.image, place.at("image")):
        yield calling(changes.show_image, shown.file, shown.alt or PurePosixPath(shown.file).stem)
    if spec.sound:
        yield calling(changes.play_sound, sound(compiler, spec.sound, place.at("sound")))
    if spec.music is not None:
        yield calling(changes.play_music, sound(compiler, str(spec.music or ""), place.at("music")))


def variable_steps(compiler: Compiler, spec: Step, place: Place) -> Iterator[Effect]:
    known = compiler.vocabulary.declared.vars
    if spec.ask is not None:
        yield _ask(compiler, spec.ask, place.at("ask"))
    for key, given in (("vars", spec.vars), ("append", spec.append), ("remove", spec.remove)):
        values = {}
        for name, value in given.items():
            like = known.get(compiler.name("vars", name, at := place.at(key).at(name)))
            if key != "vars" and like is not None and not isinstance(like, list):
                compiler.report(at, tr("{name!r} is not a list; declare it as one, such as []", name=name))
            values[name] = datum(compiler, value, like if key == "vars" else None, at)
        if values:
            yield calling(_change_variables, key, together(values))


def _change_variables(turn: AnyTurn, how: str, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        held, members = turn.state.vars[name], value if isinstance(value, list | tuple) else [value]
        if how == "append":
            variables.set_var(turn, name, (*held, *members))
        else:
            variables.set_var(turn, name, value if how == "vars" else [x for x in held if x not in members])


def _ask(compiler: Compiler, spec: AskSpec, place: Place) -> Effect:
    names, into = compiler.vocabulary.names, spec.into.removeprefix("vars.").removeprefix("stats.")
    is_stat = into in names["stats"] and (into not in names["vars"] or spec.into.startswith("stats."))
    like = (
        0 if is_stat else compiler.vocabulary.declared.vars.get(compiler.name("vars", into, place.at("into")))
    )
    prompt = compiler.phrase(spec.prompt or into, place.at("prompt"), shown=bool(spec.prompt))
    least, most = (compiler.value(getattr(spec, key), int, place.at(key)) for key in ("min", "max"))
    default = None if spec.default is None else datum(compiler, spec.default, like, place.at("default"))
    options = _options(compiler, spec.options, like, place.at("options"))
    if isinstance(least, int) and isinstance(most, int) and least > most:
        compiler.report(place.at("min"), tr("'min' is more than 'max'"))
    if isinstance(like, list):
        compiler.report(
            place.at("into"), tr("an answer cannot go into a list; ask into text, then 'append' that")
        )

    def run(state: AnyState, turn: AnyTurn) -> None:
        given = [resolved(each, state, turn) for each in (options, least, most, default)]
        input = _input(0 if is_stat else state.vars[into], *given)
        if input is None:
            raise RulewrightError(
                tr("the question for {name!r} has no possible answer; guard it with an 'if'", name=into)
            )
        answer = variables.ask(turn, into, prompt(state, turn), input)
        if is_stat:
            changes.change_stats(turn, {into: answer}, absolute=True)
        else:
            variables.set_var(turn, into, answer)

    return run


def _options(compiler: Compiler, given: Any, like: Any, place: Place) -> Any:
    if given is None:
        return None
    if isinstance(given, str):
        return compiler.value(
            f"tables.{given}" if given in compiler.vocabulary.names["tables"] else given, Any, place
        )
    wanted = str if isinstance(like, str) else int
    if not given or (like is not None and not all(isinstance(option, wanted) for option in given)):
        compiler.report(place, tr("expected a list of values of the same kind as {value!r}", value=like))
    for key, label in given.items() if isinstance(given, dict) else enumerate(given):
        note_texts(compiler, label, place.at(key), shown=True)
    return given


def _input(held: Any, options: Any, least: int | None, most: int | None, default: Any) -> Input[Any] | None:
    """What may be answered for a variable that now has the value `held`, or None if nothing may."""
    if isinstance(options, Mapping):
        labels = {
            id: row.get("name") or id if isinstance(row, Mapping) else row for id, row in options.items()
        }
        pick = Pick(
            list(options), lambda id: str(labels[id]), suggested=default if default in labels else None
        )
        return pick if options else None
    if options is not None or isinstance(held, bool):
        options = [True, False] if options is None else list(options)
        return Pick(options, suggested=default if default in options else None) if options else None
    if isinstance(held, str):
        most = min(variables.USUAL_LENGTH if most is None else most, variables.LONGEST)
        return Text(1 if least is None else least, most, suggested=default)
    least, most = least or 0, _USUAL_MOST if most is None else most
    suggested = None if default is None else min(max(int(default), least), most)
    return Number(least, most, suggested=suggested) if least <= most else None


def equipment_steps(compiler: Compiler, spec: Step, place: Place) -> Iterator[Effect]:
    vocabulary = compiler.vocabulary
    for item, at in each(spec.equip, place.at("equip")):
        if (row := vocabulary.declared.items.get(item)) and not row["slot"]:
            compiler.report(at, tr("the item {item!r} has no 'slot'", item=item))
        yield calling(equipment.equip, named(compiler, "items", item, at))
    for item, at in each(spec.unequip, place.at("unequip")):
        yield calling(
            equipment.unequip, item if item in vocabulary.slots else named(compiler, "items", item, at)
        )


def arguments(compiler: Compiler, routine: str, given: Mapping[str, Any], place: Place) -> Any:
    """What a step at `place` passes to the routine that it calls, as a mapping or a Dynamic."""
    params = compiler.vocabulary.declared.routines.get(
        compiler.name("routines", routine, place.at("call"), "call")
    )
    for name, default in (params or {}).items():
        if default is None and name not in given:
            compiler.report(place.at("call"), tr("give it {name!r}, under 'with'", name=name))
    for name in () if params is None else given:
        compiler.exists("params", name, params or (), place.at("with").at(name))
    return together(
        {
            name: datum(compiler, value, (params or {}).get(name), place.at("with").at(name))
            for name, value in given.items()
        }
    )


def days_of(compiler: Compiler, spec: Step | LaterSpec, expect: Any, place: Place) -> Any:
    """The days that `days`, `seasons` and `years` come to, as a constant or a Dynamic."""
    days = compiler.value(spec.days, expect, place.at("days"))
    if not (spec.seasons or spec.years):
        return days
    longer = [compiler.value(getattr(spec, key), expect, place.at(key)) for key in ("seasons", "years")]
    if any(not callable(amount) and amount < 0 for amount in longer):
        compiler.report(place, tr("time can only go forward"))
    if spec.seasons and not (compiler.vocabulary.declared.seasons or compiler.vocabulary.partial):
        compiler.report(place.at("seasons"), tr("the game's 'calendar' has no seasons"))
    return lambda state, turn: (
        resolved(days, state, turn) + clock.days_in(state, *[resolved(each, state, turn) for each in longer])
    )


def pool(compiler: Compiler, given: str, place: Place) -> Any:
    """The name of a pool of encounters, or a Dynamic."""
    pools = compiler.vocabulary.declared.pools
    if given not in pools and is_expression(compiler, given):
        compiler.mention("compute", "encounters", place)
        return compiler.value(given, str, place)
    if not compiler.vocabulary.partial:
        compiler.exists("pools", given, pools, place)
    compiler.mention("draw", given, place)
    return given


def kept_names(compiler: Compiler, spec: RestartSpec, place: Place) -> list[str]:
    """What a `restart` keeps. Flags need no declaring, so they are checked once all is compiled."""
    names = compiler.vocabulary.names
    for entry, at in each(spec.keep, place.at("keep")):
        kind, name = lives.kind_and_name(entry)
        if name.endswith("*") or compiler.vocabulary.partial or entry in ("achievements", "endings"):
            continue
        if kind in ("stats", "vars", "items"):
            compiler.name(kind, name, at)
        elif kind == "relationships":
            compiler.mention("read_relationship", name, at)
        elif kind or not any(name in names[section] for section in ("stats", "vars", "items")):
            compiler.mention("keep", name, at)
    return listed(spec.keep)
