"""Checks the references between a pack's entries: ids, dialogue links, quest chains and formulas."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from msgspec import UNSET

from rulewright.adventure.amounts import is_number
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.extending import members_of
from rulewright.adventure.authoring.compiling.sections import start_node
from rulewright.adventure.authoring.compiling.vocabulary import noun
from rulewright.adventure.authoring.reading.source import SourceEntry, each, entries, first_of_each
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import QuestSpec
from rulewright.content import Place


def check_links(compiler: Compiler, start_effect: str) -> None:
    """Call it once every entry has been compiled, since it needs to know what starts each quest."""
    source = compiler.source
    _check_identity(compiler)
    for section, found in source.sections.items():
        for entry in found:
            if (first := source.defined[section][entry.id]) is not entry:
                compiler.report(
                    entry.place.at("id"),
                    tr("the id {id!r} is repeated (first at {place})", id=entry.id, place=first.place),
                )
    for entry in _well_formed(compiler, "dialogues"):
        _check_dialogue(compiler, entry)
    _check_quests(compiler, _started_in_dialogues(compiler, start_effect))
    _check_quest_cycles(compiler)
    for _, item, place in _well_formed(compiler, "items"):
        if item.max_stack is not None and item.max_stack < 1:
            compiler.report(place.at("maxStack"), tr("below 1, so the item can never be added"), "warning")
    by_hand = {mention.name for mention in compiler.mentions if mention.verb == "unlock" and source.native}
    for entry in _well_formed(compiler, "achievements"):
        id, achievement, place = entry
        trigger = achievement.trigger
        if trigger is UNSET and id not in by_hand and not is_extension(compiler, "achievements", entry):
            compiler.report(
                place.at("trigger"), tr("there is no trigger; write null if that is meant"), "warning"
            )
        elif trigger and trigger.count is not None and trigger.count < 1:
            compiler.report(place.at("trigger").at("count"), tr("must be at least 1"))
    _check_visited_nodes(compiler)
    _check_formula_cycles(compiler)


def is_extension(compiler: Compiler, section: str, entry: SourceEntry) -> bool:
    """Whether an entry extends one of a required pack, or may do, because that pack is absent."""
    return compiler.source.extends(entry.spec) and (
        compiler.vocabulary.partial or any(entry.id in each.defined[section] for each in compiler.required)
    )


def _inherited(compiler: Compiler, section: str, entry: SourceEntry, key: str) -> dict[str, Any]:
    """The nodes or objectives that an entry has from those that it extends."""
    bases = compiler.required if compiler.source.extends(entry.spec) else ()
    written = (each.written.get((section, entry.id), {}).get(key) for each in bases)
    return {id: member for members in written for id, member in members_of(members).items()}


def _well_formed(compiler: Compiler, section: str) -> list[SourceEntry]:
    return [entry for entry in compiler.source.defined[section].values() if entry.spec is not None]


def _check_identity(compiler: Compiler) -> None:
    source = compiler.source
    reported = {problem.path[:1] for problem in source.problems}
    if not source.head.id and ("id",) not in reported:
        compiler.report(source.place("id"), tr("a pack needs an id, such as 'id: my-game'"))
    if source.head.version is None and ("version",) not in reported:
        compiler.report(
            source.place("version"), tr("a pack needs a number as its version, such as 'version: 1'")
        )


def _members(
    compiler: Compiler, holder: Any, place: Place, key: str, *, unique: bool = True
) -> dict[str, SourceEntry]:
    """The nodes, responses or objectives of one entry, by id."""
    if isinstance(holder, dict) and not compiler.source.native:
        compiler.report(place, tr("expected a list, found a mapping"))
    for spec, at in each(holder, place) if isinstance(holder, list) else ():
        if spec.id is None:
            compiler.report(at, tr("'id' is missing"))
    found = entries(holder, place)
    firsts = first_of_each(found)
    for entry in found if unique else ():
        if firsts[entry.id] is not entry:
            compiler.report(entry.place, tr("the {noun} {id!r} is repeated", noun=noun(key), id=entry.id))
    return firsts


def _check_dialogue(compiler: Compiler, entry: SourceEntry) -> None:
    _, spec, place = entry
    native, extends = compiler.source.native, is_extension(compiler, "dialogues", entry)
    nodes = _members(compiler, spec.nodes, place.at("nodes"), "nodes")

    known = {**nodes, **_inherited(compiler, "dialogues", entry, "nodes")}

    def exists(target: Any, at: Place) -> bool:
        if extends and compiler.vocabulary.partial:
            return False
        if native and target not in known and str(target).lower() in ("end", "exit"):
            compiler.report(
                at, tr("unknown node {target!r} (to end the conversation, leave out 'next')", target=target)
            )
            return False
        return target is not UNSET and compiler.exists("nodes", target, known, at)

    links: dict[str, list[str]] = {}
    for id, node, at in nodes.values():
        links[id] = [node.next] if exists(node.next, at.at("next")) and not node.ends_dialogue else []
        if node.next is not UNSET and node.ends_dialogue:
            compiler.report(at.at("next"), tr("never followed, since the node ends the dialogue"), "warning")
        if node.responses is not None and not node.responses:
            compiler.report(at.at("responses"), tr("the list is empty"), "warning")
        _members(compiler, node.responses, at.at("responses"), "responses", unique=native)
        for _, response, where in entries(node.responses, at.at("responses")):
            links[id] += [response.next] if exists(response.next, where.at("next")) else []
    start = start_node(spec, nodes, native=native)
    if extends:
        exists(spec.start_node_id or UNSET, place.at("startNodeId"))
    elif exists(start, place.at("startNodeId")):
        reached = reachable([str(start)], links)
        for id, _, at in nodes.values():
            if id not in reached:
                compiler.report(at, tr("nothing leads to this node"), "warning")


def reachable(starts: list[str], links: dict[str, list[str]]) -> set[str]:
    reached, waiting = set(starts), list(starts)
    while waiting:
        fresh = set(links.get(waiting.pop(), ())) - reached
        reached |= fresh
        waiting += fresh
    return reached


def _dialogue_effects(compiler: Compiler) -> Iterator[tuple[Any, Place]]:
    """Every effect of every dialogue, repeated ones included."""
    for _, dialogue, place in compiler.source.sections["dialogues"]:
        for _, node, at in entries(dialogue.nodes if dialogue else None, place.at("nodes")):
            yield from each(node.effects, at.at("effects"))
            for _, response, where in entries(node.responses, at.at("responses")):
                yield from each(response.effects, where.at("effects"))


def _started_in_dialogues(compiler: Compiler, start_effect: str) -> set[str]:
    source, started = compiler.source, set()
    for effect, place in _dialogue_effects(compiler):
        if effect.type != start_effect:
            continue
        quest, at = (effect.params or {}).get("questId"), place.at("params").at("questId")
        if isinstance(quest, str):
            started.add(quest)
        if source.data.get("quests") is None:
            continue
        if isinstance(quest, str):
            compiler.name("quests", quest, at)
        else:
            compiler.report(at, tr("expected the id of a quest"))
    return started


def _check_quests(compiler: Compiler, started: set[str]) -> None:
    source, quests = compiler.source, _well_formed(compiler, "quests")
    chained = {following for _, quest, _ in quests for following in quest.chain_next or ()}
    if source.native:
        started |= {mention.name for mention in compiler.mentions if mention.verb == "start"}
    objectives = {}
    for entry in quests:
        id, quest, place = entry
        own = _check_quest(compiler, quest, place)
        if is_extension(compiler, "quests", entry):
            if not compiler.vocabulary.partial:
                objectives[id] = own | _inherited(compiler, "quests", entry, "objectives")
            continue
        objectives[id] = own
        if not quest.objectives:
            compiler.report(place.at("objectives"), tr("a quest needs at least one objective"))
        if quest.auto_start and id in chained:
            compiler.report(place.at("autoStart"), tr("the quest also follows another in a chain"), "warning")
        if not quest.auto_start and id not in chained and id not in started:
            compiler.report(place.at("id"), tr("nothing starts this quest"), "warning")
    for quest, objective, place in compiler.advanced:
        if quest in objectives:
            compiler.exists("objectives", objective, objectives[quest], place)


def _check_quest(compiler: Compiler, quest: QuestSpec, place: Place) -> dict[str, SourceEntry]:
    objectives = _members(compiler, quest.objectives, place.at("objectives"), "objectives")
    for _, objective, at in objectives.values():
        if objective.target < 1 or not is_number(objective.target):
            compiler.report(
                at.at("target"), tr("must be at least 1") if objective.target < 1 else tr("is too large")
            )
    for id, at in each(_before(quest), place.at("prerequisites").at("quests")):
        compiler.name("quests", id, at)
    for id, at in each(quest.chain_next, place.at("chainNext")):
        compiler.name("quests", id, at)
    return objectives


def _before(quest: QuestSpec) -> list[str]:
    return (quest.prerequisites and quest.prerequisites.quests) or []


def _check_quest_cycles(compiler: Compiler) -> None:
    """One error for each back edge of a depth-first search, which keeps its own stack."""
    quests = {entry.id: entry for entry in _well_formed(compiler, "quests")}
    visited: set[str] = set()
    for root in quests:
        path: dict[str, Iterator[str]] = {}
        stack = [] if root in visited else [root]
        while stack:
            if (id := stack[-1]) not in visited:
                visited.add(id)
                path[id] = iter(_before(quests[id].spec))
            earlier = next(path[id], None)
            if earlier is None:
                del path[stack.pop()]
            elif earlier in path:
                place = quests[earlier].place.at("prerequisites").at("quests")
                compiler.report(
                    place, tr("it can never start: it waits for {id!r}, which waits for it", id=id)
                )
            elif earlier in quests and earlier not in visited:
                stack.append(earlier)


def _check_visited_nodes(compiler: Compiler) -> None:
    for verb, name, _, place in () if compiler.vocabulary.partial else compiler.mentions:
        if verb == "visits" and name:
            dialogue, _, node = name.rpartition("/")
            layers = [
                each.defined["dialogues"].get(dialogue) for each in (*compiler.required, compiler.source)
            ]
            specs = [layer.spec for layer in layers if layer and layer.spec]
            if nodes := {each.id for spec in specs for each in entries(spec.nodes, place)}:
                compiler.exists("nodes", node, nodes, place)


def _check_formula_cycles(compiler: Compiler) -> None:
    reads: dict[str, list[str]] = defaultdict(list)
    for verb, name, (_, stat), _ in compiler.mentions:
        if verb == "derive":
            reads[stat].append(name)
    try:
        TopologicalSorter(reads).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = tr("this stat depends on itself: {cycle}", cycle=" -> ".join(cycle))
        compiler.report(compiler.source.defined["stats"][cycle[0]].place, message)
