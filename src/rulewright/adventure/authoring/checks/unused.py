"""Warnings about the entries of a pack that no play can reach or finish."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from rulewright.adventure.authoring.checks.links import is_extension, reachable
from rulewright.adventure.authoring.compiling.compiler import Compiler, Mention
from rulewright.adventure.authoring.reading.source import entries
from rulewright.adventure.locale import tr
from rulewright.adventure.specs.steps import listed


def check_unused(compiler: Compiler, named: Mapping[str, set[str]], mentions: Sequence[Mention]) -> None:
    """`mentions` are those of this pack and of the ones that it requires. `named` has their names by verb."""
    if "locations" not in named["compute"]:
        _check_map(compiler, mentions)
    _check_mechanics(compiler, named, mentions)
    _check_objectives(compiler)
    _check_endings_dialogues_and_quests(compiler, named)


def _check_mechanics(compiler: Compiler, named: Mapping[str, set[str]], mentions: Sequence[Mention]) -> None:
    """Warns of each routine, encounter and scene that nothing leads to, and of a scene with no way out."""
    defined = compiler.source.defined
    for id, _, place in defined["routines"].values():
        if id not in named["call"]:
            compiler.report(place, tr("nothing calls this routine"), "warning")
    for id, spec, place in () if "encounters" in named["compute"] else defined["encounters"].values():
        if named["draw"].isdisjoint(listed(spec.pool) or [id]) and not compiler.source.extends(spec):
            compiler.report(
                place, tr("nothing draws from this encounter's pool; use 'encounter' in a step"), "warning"
            )
    can_leave = any(each.verb in ("leave", "end") for each in mentions)
    for id, spec, place in defined["scenes"].values():
        if id not in named["scene"] and "scenes" not in named["compute"]:
            compiler.report(place, tr("nothing begins this scene; use 'scene' in a step"), "warning")
        if id not in named["in"]:
            compiler.report(place, tr("it offers nothing; give an action 'scene: {id}'", id=id), "warning")
        elif not (spec.until or can_leave or compiler.source.extends(spec)):
            compiler.report(
                place, tr("nothing ends this scene; give it an 'until', or use 'leave'"), "warning"
            )


def _check_endings_dialogues_and_quests(compiler: Compiler, named: Mapping[str, set[str]]) -> None:
    source = compiler.source
    for entry in source.defined["endings"].values():
        if (
            entry.spec.when is None
            and entry.id not in named["end"]
            and not is_extension(compiler, "endings", entry)
        ):
            compiler.report(
                entry.place, tr("nothing leads to this ending; give it a 'when', or use 'end'"), "warning"
            )
    for id, _, place in source.defined["dialogues"].values():
        if (
            compiler.vocabulary.names["locations"]
            and id not in named["talk"]
            and "dialogues" not in named["compute"]
        ):
            compiler.report(place, tr("nothing starts this dialogue; use 'talk' in an action"), "warning")
    for id, quest, place in source.defined["quests"].values():
        if quest.auto_start and quest.prerequisites and quest.prerequisites.quests:
            message = tr(
                "{id!r} is tried only when the pack is installed; name it in an earlier quest's chainNext",
                id=id,
            )
            compiler.report(place.at("autoStart"), message, "warning")


def _check_objectives(compiler: Compiler) -> None:
    advanced = {(quest, objective) for quest, objective, _ in compiler.advanced}
    for id, quest, place in compiler.source.defined["quests"].values():
        for key, objective, at in entries(quest.objectives, place.at("objectives")):
            if (
                objective.trigger is None
                and not is_extension(compiler, "quests", compiler.source.defined["quests"][id])
                and (id, key) not in advanced
                and compiler.vocabulary.names["locations"]
            ):
                compiler.report(
                    at,
                    tr("nothing advances this objective; give it a 'trigger', or use 'progress'"),
                    "warning",
                )


def _check_map(compiler: Compiler, mentions: Sequence[Mention]) -> None:
    locations = compiler.source.defined["locations"]
    start = compiler.source.head.start
    inherited = {id for each in compiler.required for id in each.defined["locations"]}
    starts = [*inherited] or ([] if start and start.location is not None else list(locations)[:1])
    links: dict[str, list[str]] = defaultdict(list)
    for source, target, _ in routes(mentions):
        (starts if source is None else links[source]).append(target)
    starts += compiler.vocabulary.names["locations"] - locations.keys()
    reached = reachable(starts, links)
    for id, _, place in locations.values():
        if id not in reached:
            compiler.report(place, tr("nothing leads to this location"), "warning")


def routes(mentions: Sequence[Mention]) -> list[tuple[str | None, str, Mention]]:
    """Each way from one location to another. One that can be taken from anywhere has no source."""
    places: dict[tuple[str, str], list[str | None]] = defaultdict(list)
    for mention in mentions:
        if mention.verb == "at":
            places[mention.owner].append(mention.name)
    return [
        (source, mention.name, mention)
        for mention in mentions
        if mention.verb in ("exit", "goto")
        for source in (
            [mention.owner[1]] if mention.owner[0] == "locations" else places.get(mention.owner) or [None]
        )
    ]
