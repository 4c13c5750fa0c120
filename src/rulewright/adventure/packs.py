"""The functions with which a program loads, checks and installs packs."""

import os
from pathlib import Path
from typing import Any

from rulewright import Game, Pack, PackError, Value
from rulewright.adventure.authoring.checks.validation import Issue, Report, report_of
from rulewright.adventure.authoring.files import checked, problems_of
from rulewright.adventure.authoring.garbage_collection import collector_paused
from rulewright.adventure.authoring.reading.source import PackSource, sources_of
from rulewright.adventure.authoring.reading.stored_form import in_lists
from rulewright.adventure.rules import Adventure, loader_of
from rulewright.adventure.specs.keys import OVERWORLD_SECTIONS
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.content import Document, Problem


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """A pack file or a game's folder, checked. Raises BadPack with every error."""
    return Pack.of(in_lists(checked(Path(path), loader_of)[0].source.data))


def problems_in(path: str | os.PathLike[str]) -> list[Problem]:
    """Every error and warning in a pack file or a game's folder, in the order of the files."""
    return problems_of(Path(path), [], loader_of)


class Applied(Value):
    """The result of `apply_pack`: true if it installed the pack. `applied` names the pack's sections."""

    ok: bool
    applied: tuple[str, ...]
    report: Report

    def __bool__(self) -> bool:
        return self.ok


@collector_paused()
def apply_pack(game: Game[Any], pack: object, *, force: bool = False, lenient: bool = False) -> Applied:
    """`game.install`, with a report in place of an exception. Any error installs nothing."""
    if not isinstance(game.rules, Adventure):
        raise PackError(f"{game.rules.name} is not an adventure")
    data: Any = pack.data if isinstance(pack, Pack) else pack
    loader = game.rules.loader
    reviewed = loader.review(
        PackSource([Document(data)]),
        sources_of(game.packs.values()),
        "warning" if lenient else "error",
        "error",
    )
    report = report_of(reviewed.problems, data)
    if not report.ok:
        return Applied(False, (), report)
    try:
        new = Pack.of(data, lenient=lenient)
        if not game.questions:  # Otherwise it waits, behind packs that the state does not yet show.
            loader.passed(new, reviewed, game.shared_state.content.packs)
        game.install(new, force=force)
    except PackError as error:
        return Applied(
            False, (), Report((*report.issues, Issue("error", f"content-pack:{data['id']}", "", str(error))))
        )
    sections = dict.fromkeys((*OVERWORLD_SECTIONS, *SECTIONS))
    return Applied(True, tuple(name for name in sections if data.get(name) is not None), report)
