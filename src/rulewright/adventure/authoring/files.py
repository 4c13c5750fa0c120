"""Reads and checks packs from files and folders, for `check`, `pack` and `play`."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from rulewright import Pack
from rulewright.adventure.authoring.checks.lint import lint
from rulewright.adventure.authoring.checks.media import checked_media
from rulewright.adventure.authoring.compiling.compiler import Compiler
from rulewright.adventure.authoring.garbage_collection import collector_paused
from rulewright.adventure.authoring.loader import PackLoader
from rulewright.adventure.authoring.reading.dependencies import required_first, required_packs
from rulewright.adventure.authoring.reading.folder import RULES_FILE, files_of, read_source
from rulewright.adventure.authoring.reading.source import PackSource, sources_of
from rulewright.adventure.authoring.reading.stored_form import in_lists
from rulewright.content import BadPack, Problem, Severity, errors_in
from rulewright.frontend import Media

_WARNINGS_SHOWN = 10
_log = logging.getLogger("rulewright")
LoaderOf = Callable[[Path | None], PackLoader]
"""Gives the loader of the rules that a folder defines in Python, or else of the plain rules."""
Purpose = Literal["check", "pack", "play"]
BUNDLED = Path(__file__).parents[1] / "content"
"""Holds each bundled story in a folder named by its id."""


@collector_paused()
def problems_of(path: Path, others: Sequence[Path], loader_of: LoaderOf) -> list[Problem]:
    """Every error and warning in a pack file or a game's folder, in the order of the files.

    An add-on is checked with the packs that it requires, and their other add-ons, from among `others`.
    """
    try:
        source = read_source(path)
        earlier = _installed_before(path, source, others) if source.head.requires else {}
        loader = loader_of(next((each for each in (path, *earlier) if (each / RULES_FILE).is_file()), path))
        compilers: list[Compiler] = []
        media = Media()
        for each, its_source in (earlier | {path: source}).items():
            compiler, own = _reviewed(each, its_source, loader, {}, compilers, "check", media)
            compilers.append(compiler)
            media |= own
    except BadPack as refused:
        return refused.problems
    problems = compilers[-1].problems
    if earlier and not any(errors_in(each.problems) for each in compilers):
        packs = [_pack_of(each) for each in compilers]
        problems += loader.rules.compiled([*loader.included, *packs]).compiled.packs.errors
    return problems


@collector_paused()
def checked(path: Path, loader_of: LoaderOf) -> tuple[Compiler, Media]:
    """The compiler and the media of a pack file or a game's folder. Raises BadPack for any error."""
    reviewed, media = _reviewed(path, read_source(path), loader_of(path), {}, [], "pack", Media())
    _raise_errors(reviewed)
    return reviewed, media


@collector_paused()
def loaded(
    paths: Sequence[Path], loader: PackLoader, present: Sequence[Pack] = ()
) -> tuple[list[Pack], Media]:
    """Files or folders as packs that can run after those `present`, and their media. Raises BadPack."""
    packs: dict[str, Pack] = {}
    sources, media = {path: read_source(path) for path in paths}, loader.python.media
    for path in required_first(sources, sources.__getitem__):
        source = sources[path]
        reviewed, own = _reviewed(
            path, source, loader, sources_of([*present, *packs.values()]), [], "play", media
        )
        media |= own
        _raise_errors(reviewed)
        pack = _pack_of(reviewed)
        loader.passed(pack, reviewed, [*loader.included, *present, *packs.values()])
        packs[pack.id] = pack
    return list(packs.values()), media


def _raise_errors(reviewed: Compiler) -> None:
    """It first warns of misspelt keys, which do nothing, and of which a writer would not otherwise hear."""
    for warning in reviewed.source.warnings[:_WARNINGS_SHOWN] if reviewed.source.native else ():
        _log.warning("%s", warning)
    reviewed.raise_errors()


def _pack_of(reviewed: Compiler) -> Pack:
    pack = Pack.of(in_lists(reviewed.source.data))
    reviewed.source.keep_for(pack)
    return pack


def _installed_before(path: Path, source: PackSource, others: Sequence[Path]) -> dict[Path, PackSource]:
    """The packs that an add-on builds on, and the other add-ons to them that come before it."""
    sources: dict[Path, PackSource] = {}
    for other in others or [path]:
        with suppress(BadPack):  # It is reported in its own turn.
            sources[other] = source if other == path else read_source(other)
    given = {each.head.id for each in sources.values()}
    for story in BUNDLED.iterdir():
        if story.name not in given and any(story.name in each.head.requires for each in sources.values()):
            sources[story] = read_source(story)
    ordered = required_first(sources, sources.__getitem__)
    by_id = {sources[each].head.id or "": each for each in ordered[: ordered.index(path)]}
    present = {id: sources[each] for id, each in by_id.items() if id != source.head.id}
    bases = required_packs(source, present).keys()
    related = {
        id for id, each in present.items() if id in bases or bases & required_packs(each, present).keys()
    }
    related.update(*[required_packs(present[id], present) for id in related])
    return {by_id[id]: each for id, each in present.items() if id in related}


def _reviewed(
    path: Path,
    source: PackSource,
    loader: PackLoader,
    installed: Mapping[str, PackSource],
    earlier: Sequence[Compiler],
    purpose: Purpose,
    others: Media,
) -> tuple[Compiler, Media]:
    """A pack's compiler with all its problems, and its media, after the packs `installed` and `earlier`."""
    # An Overworld pack may name effects that only its host program has.
    unknown: Severity = "error" if purpose == "play" or source.native else "warning"
    present = {**installed, **{each.source.head.id or "": each.source for each in earlier}}
    compiler = loader.review(source, present, unknown, "warning" if purpose == "pack" else "error")
    lint(compiler, [each for each in earlier if each.source in compiler.required])
    # A game plays without its pictures, and an add-on that is packed alone may use those of its base.
    lenient, before = purpose == "play" or compiler.vocabulary.partial, len(compiler.problems)
    media = checked_media(compiler, others, "warning" if lenient else "error", read=purpose != "play")
    for warning in compiler.problems[before:][:_WARNINGS_SHOWN] if purpose == "play" else ():
        _log.warning("%s", warning)
    # A loop fails only the moves that reach it, so the rest of the game can still be played.
    if purpose == "check":
        from rulewright.adventure.authoring.checks.loops import check_loops

        check_loops(compiler)
    order = {str(file): number for number, file in enumerate(files_of(path))}
    problems = dict.fromkeys(compiler.problems)
    compiler.problems = sorted(problems, key=lambda each: (order.get(each.file or "", 0), each.line or 0))
    return compiler, media
