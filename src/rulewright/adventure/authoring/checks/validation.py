"""Finds every problem in a pack, without installing it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import msgspec

from rulewright import Pack, Value
from rulewright.adventure.authoring.checks.links import check_links
from rulewright.adventure.authoring.checks.overlaps import check_overlaps
from rulewright.adventure.authoring.compiling.compiler import Compiler, Handlers
from rulewright.adventure.authoring.compiling.declared import declared_in
from rulewright.adventure.authoring.compiling.sections import beginning, define, settings
from rulewright.adventure.authoring.compiling.vocabulary import Vocabulary, noun
from rulewright.adventure.authoring.garbage_collection import collector_paused
from rulewright.adventure.authoring.reading.dependencies import required_packs, unmet_requirements
from rulewright.adventure.authoring.reading.source import PackSource, entries, sources_of
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import PackSpec
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.content import Document, Problem, Severity

_LISTED_BY_ID = ("nodes", "responses", "objectives")


class Issue(Value):
    """A problem, placed by ids: `source` is like `quest:feast`, and `path` like `objectives.eat.target`."""

    severity: Severity
    source: str
    path: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.source, self.path, self.message)))


class Report(Value):
    """All the issues of one pack. It is true if none is an error."""

    issues: tuple[Issue, ...]

    @property
    def errors(self) -> list[Issue]:
        return [issue for issue in self.issues if issue.severity == "error"]

    @property
    def warnings(self) -> list[Issue]:
        return [issue for issue in self.issues if issue.severity == "warning"]

    @property
    def ok(self) -> bool:
        return not self.errors

    def __bool__(self) -> bool:
        return self.ok


def report_of(problems: Iterable[Problem], data: Any) -> Report:
    return Report(tuple(_issue(problem, data) for problem in problems))


def define_pack(spec: PackSpec) -> dict[str, Any]:
    """A pack written with the typed specs of `specs`, as JSON."""
    data: dict[str, Any] = msgspec.to_builtins(spec)
    return data


@collector_paused()
def validate_pack(
    pack: object,
    *,
    effect_types: Collection[str] | None = None,
    condition_types: Collection[str] | None = None,
    known_events: Collection[str] | None = None,
    quest_start_effect_type: str = "quest.start",
    available: Iterable[Mapping[str, Any] | Pack] = (),
) -> Report:
    """Checks any data as a pack, and never raises for it. A list that is given turns its warning on.

    References resolve within the pack, and within those of `available` that it `requires`.
    """
    data = pack.data if isinstance(pack, Pack) else pack
    handlers = Handlers(effect_types, condition_types, known_events)
    present = sources_of(map(Pack.of, available))
    source = PackSource([Document(data)])
    compiler = review(source, handlers, required_packs(source, present), start_effect=quest_start_effect_type)
    return report_of(compiler.problems, data)


def review(
    source: PackSource,
    handlers: Handlers,
    present: Mapping[str, PackSource],
    *,
    python: Mapping[str, Mapping[str, Any]] = {},
    extra: Any = Any,
    absent: Severity = "warning",
    start_effect: str = "quest.start",
) -> Compiler:
    """Compiles a pack for its `problems`. `python` holds the rules' own definitions, by section.

    `absent` is how much it matters that a required pack is not `present`.
    """
    unmet = unmet_requirements(source, present)
    required = list(required_packs(source, present).values())
    known = [each.defined for each in required]
    layers = [*required, source]
    declared = declared_in(
        python,
        lambda section: [entry for each in layers for entry in each.defined[section].values()],
        [each.head.calendar for each in layers],
    )
    vocabulary = Vocabulary.of(
        python, source.defined, *known, declared=declared, partial=bool(unmet), extra=extra
    )
    compiler = Compiler(source, vocabulary, handlers)
    compiler.required = required
    compiler.problems += source.problems
    if not source.is_mapping:
        return compiler
    for reason in unmet:
        compiler.report(source.place("requires"), reason, absent)
    beginning(compiler)
    settings(compiler)
    for section, defined in source.defined.items():
        for entry in defined.values():
            if entry.spec is not None:
                define(compiler, section, entry)
    check_links(compiler, start_effect)
    check_overlaps(compiler, present, python)
    _check_withdrawals(compiler)
    return compiler


def _check_withdrawals(compiler: Compiler) -> None:
    source = compiler.source
    for section, ids in msgspec.structs.asdict(source.head.retire).items():
        for index, id in enumerate(ids):
            if id in source.defined[section]:
                place = source.place("retire").at(section).at(index)
                compiler.report(
                    place, tr("the {noun} {id!r} is both retired and defined", noun=noun(section), id=id)
                )
    for section, table in msgspec.structs.asdict(source.head.renamed).items():
        for old, new in table.items() if section in SECTIONS and section != "flags" else ():
            known = (*table, *getattr(source.head.retire, section), *compiler.delayed)
            if new not in known:
                entry_id = (
                    new.partition(":")[0]
                    if section == "actions" and new.partition(":")[0] in compiler.rows
                    else new
                )
                compiler.name(section, entry_id, source.place("renamed").at(section).at(old))
    for dialogue, table in source.head.renamed.nodes.items():
        place, entry = (
            source.place("renamed").at("nodes").at(dialogue),
            source.defined["dialogues"].get(dialogue),
        )
        if entry is None and dialogue not in source.head.retire.dialogues:
            compiler.name("dialogues", dialogue, place)
        elif entry is not None and entry.spec is not None and not source.extends(entry.spec):
            nodes = {each.id for each in entries(entry.spec.nodes, place)}
            for old, new in table.items():
                compiler.exists("nodes", new, nodes | table.keys(), place.at(old))


def _issue(problem: Problem, data: Any) -> Issue:
    path = problem.path
    steps = _by_id(path, data)
    if len(path) > 1 and path[0] in SECTIONS and isinstance(steps[1], str):
        source, steps = f"{str(path[0]).removesuffix('s')}:{steps[1]}", steps[2:]
    elif path[:1] == ("id",):
        source = "content-pack"
    else:
        id = data.get("id") if isinstance(data, dict) else None
        source = f"content-pack:{id if isinstance(id, str) and id else '?'}"
    return Issue(problem.severity, source, Problem("error", "", tuple(steps)).where, problem.message)


def _by_id(path: Sequence[str | int], data: Any) -> list[str | int]:
    """A path with the position of each entry that has an id replaced by that id."""
    steps: list[str | int] = []
    for depth, step in enumerate(path):
        try:
            data = data[step]
        except (LookupError, TypeError):
            return [*steps, *path[depth:]]
        has_id = isinstance(step, int) and (depth == 1 or path[depth - 1] in _LISTED_BY_ID)
        id = data.get("id") if has_id and isinstance(data, dict) else None
        steps.append(id if isinstance(id, str) else step)
    return steps
