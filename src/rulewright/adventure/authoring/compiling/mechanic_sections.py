"""Compiles variables, tables, routines, scenes, encounters, shops, speakers and a story's settings."""

from collections.abc import Callable
from typing import Any

from rulewright import to_data
from rulewright.adventure import specs
from rulewright.adventure.amounts import Amount
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.computed import note_texts
from rulewright.adventure.authoring.compiling.conditions import when
from rulewright.adventure.authoring.compiling.declared import params_of
from rulewright.adventure.authoring.compiling.mechanic_steps import kept_names
from rulewright.adventure.authoring.compiling.prose import media_file, picture, prose, sound
from rulewright.adventure.authoring.compiling.steps import routine, steps
from rulewright.adventure.authoring.reading.source import each
from rulewright.adventure.calendars import Calendar
from rulewright.adventure.definitions import Datum, Encounter, Routine, Scene, Shop, Speaker, Ware
from rulewright.adventure.locale import tr
from rulewright.adventure.specs.steps import listed
from rulewright.content import Place
from rulewright.frontend.media import FONTS


def _variable(compiler: Compiler, given: Any, place: Place) -> Datum:
    note_texts(compiler, given, place)
    first: Datum = tuple(given) if isinstance(given, list) else given
    return first if isinstance(first, str) else compiler.value(first, Any, place)


def _table(compiler: Compiler, given: Any, place: Place) -> Any:
    note_texts(compiler, given, place)
    kinds = {isinstance(row, dict) for row in (given.values() if isinstance(given, dict) else given)}
    if len(kinds) > 1:
        compiler.report(place, tr("either every row of a table is a mapping of fields, or none is"))
    ids = [row["id"] for row in given if isinstance(row, dict) and isinstance(row.get("id"), str)]
    if len(set(ids)) < len(ids):
        compiler.report(place, tr("two rows have the same id"))
    return given


def _routine(compiler: Compiler, spec: specs.RoutineSpec, place: Place) -> Routine:
    for name in spec.params:
        if not name.isidentifier():
            compiler.report(place.at("params"), tr("{name!r} cannot be a name in an expression", name=name))
    params = params_of(spec.params) or compiler.vocabulary.declared.routines.get(compiler.owner[1]) or {}
    note_texts(compiler, params, place.at("params"))
    return routine(compiler, params, spec.effects, place.at("effects"))


def _scene(compiler: Compiler, spec: specs.SceneSpec, place: Place) -> Scene:
    return Scene(
        prose(compiler, spec.name, place.at("name")),
        prose(compiler, spec.description, place.at("description")),
        steps(compiler, spec.on_enter, place.at("onEnter")),
        steps(compiler, spec.each_turn, place.at("eachTurn")),
        when(compiler, spec.until, place.at("until")),
        steps(compiler, spec.on_leave, place.at("onLeave")),
        spec.items,
        picture(compiler, spec.image, place.at("image")),
        sound(compiler, spec.music, place.at("music")),
    )


def _encounter(compiler: Compiler, spec: specs.EncounterSpec, place: Place) -> Encounter:
    if not isinstance(spec.weight, str) and spec.weight < 0:
        compiler.report(place.at("weight"), tr("a weight cannot be negative"))
    return Encounter(
        listed(spec.pool),
        steps(compiler, spec.effects, place.at("effects")),
        compiler.value(spec.weight, Amount, place.at("weight")),
        when(compiler, spec.when, place.at("when")),
        spec.once,
    )


def _shop(compiler: Compiler, spec: specs.ShopSpec, place: Place) -> Shop:
    if spec.currency != specs.ShopSpec().currency or not compiler.source.extends(spec):
        compiler.name("stats", spec.currency, place.at("currency"))
    return Shop(
        compiler.plain(spec.name, place.at("name")),
        _wares(compiler, spec.sells, place.at("sells")),
        spec.buys if isinstance(spec.buys, bool) else _wares(compiler, spec.buys, place.at("buys")),
        [compiler.name("locations", id, at) for id, at in each(spec.at, place.at("at"))],
        when(compiler, spec.when, place.at("when")),
        spec.currency,
        spec.rate,
        spec.restock,
        prose(compiler, spec.label, place.at("label")),
        prose(compiler, spec.description, place.at("description")),
        picture(compiler, spec.image, place.at("image")),
    )


def _wares(compiler: Compiler, given: list[str] | dict[str, Any], place: Place) -> dict[str, Ware]:
    wares = {}
    for index, item in enumerate(given):
        written, at = (given[item], place.at(item)) if isinstance(given, dict) else (None, place.at(index))
        spec = written if isinstance(written, specs.WareSpec) else specs.WareSpec(price=written)
        row = compiler.vocabulary.declared.items.get(compiler.name("items", item, at))
        if spec.price is None and row and not row["price"]:
            compiler.report(at, tr("{item!r} has no price; give it one here, or under 'items'", item=item))
        elif isinstance(spec.price, int | float) and spec.price < 0:
            compiler.report(at, tr("a price cannot be negative"))
        wares[item] = Ware(
            compiler.value(spec.price, Amount, at), spec.stock, when(compiler, spec.when, at.at("when"))
        )
    return wares


def _speaker(compiler: Compiler, spec: specs.SpeakerSpec, place: Place) -> Speaker:
    return Speaker(
        compiler.plain(spec.name, place.at("name")), picture(compiler, spec.portrait, place.at("portrait"))
    )


def _settings(compiler: Compiler, head: specs.PackSpec, _: Place) -> dict[str, Any]:
    place = compiler.source.place
    given = {
        "calendar": head.calendar and _calendar(compiler, head.calendar, place("calendar")),
        "keep": head.restart and kept_names(compiler, head.restart, place("restart")),
        "undo": head.undo,
        "cover": picture(compiler, head.cover, place("cover")),
        "music": head.music and sound(compiler, head.music, place("music")),
        "theme": head.theme and to_data(head.theme),
    }
    if head.theme and "." in head.theme.font:
        file = media_file(compiler, head.theme.font, place("theme").at("font"), FONTS)
        given["theme"] = {**to_data(head.theme), "font": file}
    return {key: value for key, value in given.items() if value is not None}


def _calendar(compiler: Compiler, spec: specs.CalendarSpec, place: Place) -> Calendar:
    note_texts(compiler, spec.days, place.at("days"), shown=True)
    note_texts(compiler, list(spec.seasons), place.at("seasons"), shown=True)
    seasons = (
        spec.seasons if isinstance(spec.seasons, dict) else dict.fromkeys(spec.seasons, spec.days_per_season)
    )
    return Calendar(spec.days, seasons, spec.first_year, prose(compiler, spec.format, place.at("format")))


BUILDERS: dict[str, Callable[[Compiler, Any, Place], Any]] = {
    "vars": _variable,
    "tables": _table,
    "routines": _routine,
    "scenes": _scene,
    "encounters": _encounter,
    "shops": _shop,
    "speakers": _speaker,
    "settings": _settings,
}
