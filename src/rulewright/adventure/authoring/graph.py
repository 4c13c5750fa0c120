"""A pack's map, dialogues and quest chains as Mermaid flowcharts."""

import re
from textwrap import shorten

from msgspec import UNSET

from rulewright.adventure.authoring.checks.unused import routes
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.compiling.sections import start_node
from rulewright.adventure.authoring.reading.source import entries, first_of_each
from rulewright.adventure.specs import DialogueSpec, Passage, Prose
from rulewright.adventure.specs.steps import listed
from rulewright.content import Place

_CALLED = {"scene": "scenes", "shop": "shops", "call": "routines", "draw": "encounters"}
"""The section that each kind of step leads into."""
_LONGEST = 48
_UNSAFE = re.compile(r"[^\w ,.!?'-]")


class _Chart:
    """One flowchart. Nodes are numbered and labels escaped, so no text of a pack is read as Mermaid."""

    def __init__(self, direction: str) -> None:
        self._head = f"flowchart {direction}"
        self._names: dict[object, str] = {}
        self._lines: dict[str, None] = {}

    def node(self, id: object, label: str = "", *, rounded: bool = False) -> str:
        if id not in self._names:
            name = self._names[id] = f"n{len(self._names)}"
            quoted = _quoted(label or str(id))
            self._lines[f"{name}([{quoted}])" if rounded else f"{name}[{quoted}]"] = None
        return self._names[id]

    def edge(self, source: object, target: object, label: str = "", arrow: str = "-->") -> None:
        start, end = self.node(source), self.node(target)
        self._lines[f"{start} {arrow}{f'|{_quoted(label)}|' if label else ''} {end}"] = None

    def __str__(self) -> str:
        return "\n    ".join([self._head, *self._lines])


def diagrams(compiler: Compiler) -> dict[str, str]:
    defined = compiler.source.defined
    charts = {"Map": _map(compiler)} if defined["locations"] else {}
    charts |= {"Quests": _quests(compiler)} if defined["quests"] else {}
    charts |= {f"Dialogue: {id}": _dialogue(spec, place) for id, spec, place in defined["dialogues"].values()}
    charts |= {"Scenes and routines": _calls(compiler)} if any(map(defined.get, _CALLED.values())) else {}
    return {title: str(chart) for title, chart in charts.items()}


def _map(compiler: Compiler) -> _Chart:
    chart, ways = _Chart("LR"), routes(compiler.mentions)
    locations = compiler.source.defined["locations"]
    home = next((target for _, target, way in ways if way.owner[0] == "start"), next(iter(locations)))
    for id, spec, _ in locations.values():
        chart.node(id, spec.name, rounded=id == home)
    exits = dict.fromkeys((source, target) for source, target, way in ways if way.verb == "exit")
    drawn = set()
    for source, target in exits:
        if (target, source) not in drawn:
            drawn.add((source, target))
            chart.edge(source, target, arrow="<-->" if (target, source) in exits else "-->")
    for origin, target, way in ways:
        if way.verb == "goto" and way.owner[0] != "start":
            chart.node(origin, "" if origin else "anywhere", rounded=True)
            chart.edge(origin, target, way.owner[1], "-.->")
    return chart


def _quests(compiler: Compiler) -> _Chart:
    chart, quests = _Chart("LR"), compiler.source.defined["quests"].values()
    for id, spec, _ in quests:
        chart.node(id, spec.title or "", rounded=bool(spec.auto_start))
    for id, spec, _ in quests:
        for following in spec.chain_next or ():
            chart.edge(id, following)
        for earlier in (spec.prerequisites and spec.prerequisites.quests) or ():
            chart.edge(earlier, id, "needed for", "-.->")
    for verb, quest, (section, id), _ in compiler.mentions:
        if verb == "start":
            source = id if section == "quests" else (section, id)
            chart.node(source, f"{section.removesuffix('s')} {id}", rounded=True)
            chart.edge(source, quest, "starts")
    return chart


def _dialogue(spec: DialogueSpec, place: Place) -> _Chart:
    chart, nodes = _Chart("TD"), first_of_each(entries(spec.nodes, place))
    start = start_node(spec, nodes, native=True)
    for id, node, _ in nodes.values():
        chart.node(id, f"{id}: {_opening(node.text)}", rounded=id == start)
    chart.node(UNSET, "end", rounded=True)
    for id, node, _ in nodes.values():
        for _, response, _ in entries(node.responses, place):
            arrow = "-.->" if response.conditions or response.once else "-->"
            target: object = response.next
            if response.aside is not None:
                chart.node(target := ("aside", response.aside), f"aside: {response.aside}", rounded=True)
                chart.edge(target, response.next or id, "returns", "-.->")
            chart.edge(id, target, response.text or "", arrow)
        if not node.responses or node.next is not UNSET:
            chart.edge(id, UNSET if node.ends_dialogue else node.next)
    return chart


def _calls(compiler: Compiler) -> _Chart:
    """What begins each scene, opens each shop, calls each routine and draws each encounter."""
    chart = _Chart("LR")

    def node(section: str, id: str) -> tuple[str, str]:
        chart.node((section, id), f"{section.removesuffix('s')} {id}", rounded=section in _CALLED.values())
        return section, id

    for verb, name, owner, _ in compiler.mentions:
        if verb in _CALLED:
            chart.edge(node(*owner), node("pools" if verb == "draw" else _CALLED[verb], name))
        elif verb == "in":
            chart.edge(node("scenes", name), node(*owner), "offers", "-.->")
    for id, spec, _ in compiler.source.defined["encounters"].values():
        for pool in listed(spec.pool) or [id]:
            chart.edge(node("pools", pool), node("encounters", id), str(spec.weight), "-.->")
    for id, spec, _ in compiler.source.defined["shops"].values():
        for place in listed(spec.at) or ["anywhere"] * (
            not any(m[:2] == ("shop", id) for m in compiler.mentions)
        ):
            chart.edge(node("locations", place), node("shops", id))
    return chart


def _opening(text: Prose | None) -> str:
    """The first wording of a text that may have passages."""
    first = next(iter(text), None) if isinstance(text, list) else text
    if isinstance(first, Passage):
        return next(filter(None, [first.text, *first.sequence, *first.cycle, *first.shuffle]), "")
    return first or ""


def _quoted(text: str) -> str:
    tidy = " ".join(text.split())
    short = shorten(tidy, _LONGEST, placeholder="...")
    short = f"{tidy[: _LONGEST // 2]}..." if short == "..." and tidy != short else short
    return (
        '"' + _UNSAFE.sub(lambda found: found[0] if _is_wide(found[0]) else f"#{ord(found[0])};", short) + '"'
    )


def _is_wide(character: str) -> bool:
    return not character.isascii() and character.isprintable()
