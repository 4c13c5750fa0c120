"""Reads a pack from a file, or from the files of a folder."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulewright import did_you_mean
from rulewright.adventure.authoring.reading.bundle import read_bundle
from rulewright.adventure.authoring.reading.source import PackSource
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import PackSpec
from rulewright.adventure.specs.keys import LATER_KEYS, is_own
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.content import BadPack, ContentError, Document, Problem, read_file

MOST_FILES = 1000
LANGUAGES = "lang"
RULES_FILE = "rules.py"
_SUFFIXES = (".yaml", ".yml", ".json")


def files_of(path: Path) -> list[Path]:
    """A folder's YAML and JSON files: `main` first, then by name. Hidden files and schemas are left out."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    for visited, (folder, folders, names) in enumerate(os.walk(path)):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        found += [
            Path(folder, name)
            for name in names
            if name.lower().endswith(_SUFFIXES)
            and not name.startswith((".", "~$"))
            and not name.endswith("schema.json")
        ]
        if max(visited, len(found)) > MOST_FILES:
            raise _refused(
                path,
                tr(
                    "a game has at most {files:,} files and folders; is this the right one?", files=MOST_FILES
                ),
            )
    return sorted(
        found, key=lambda file: (file.with_suffix("") != path / "main", file.relative_to(path).parts)
    )


def read_source(path: Path) -> PackSource:
    """Raises BadPack if any file cannot be read, since the others would seem full of unknown names."""
    documents: list[Document] = []
    languages: dict[str, Document] = {}
    problems: list[Problem] = []
    bundled: dict[str, bytes] = {}
    for file in files_of(path):
        try:
            document, bundled = read_bundle(file) if file == path else (read_file(file), {})
        except ContentError as error:
            problems += error.problems
            continue
        if file != path and file.parent == path / LANGUAGES:
            if languages.setdefault(file.stem, document) is not document:
                problems.append(
                    document.problem(tr("there is another file for the language {stem!r}", stem=file.stem))
                )
        elif document.data is not None:
            documents.append(document)
    if path.is_dir():
        documents = _without_packed(documents)
        problems += _foreign_files(documents)
    if problems:
        raise BadPack(problems)
    if not documents:
        raise _refused(path, tr("there is no game here; `rulewright new DIR` writes one"))
    data = documents[0].data
    beside = _beside(path)
    if isinstance(data, dict) and "id" not in data and any(each.stem == "main" for each in beside):
        raise _refused(path, tr("this is one file of a game; name its folder, {folder}", folder=path.parent))
    _refuse_foreign(documents)
    own_yaml = path.suffix.lower() != ".json" and (is_own(data) or _has_later_section(data))
    source = PackSource(documents, languages, complete=path.is_dir() or own_yaml)
    source.media = bundled or (path if path.is_dir() else path.parent)
    for file in sorted(path.glob("*.y*ml.txt")) if path.is_dir() else ():
        message = tr("this file is not read; take '.txt' off its name")
        source.warnings.append(Problem("warning", message, file=str(file)))
    if path.stem == "main" and beside:
        message = tr(
            "only this file is read; to include {file}, name the folder, {folder}",
            file=beside[0].name,
            folder=path.parent,
        )
        source.warnings.append(Problem("warning", message, file=str(path)))
    return source


def _has_later_section(data: object) -> bool:
    sections = LATER_KEYS[""] & {*SECTIONS, "calendar"}
    return isinstance(data, dict) and any(isinstance(data.get(key), dict) for key in sections)


def _refuse_foreign(documents: Sequence[Document]) -> None:
    """Overworld ignores keys that it does not know, so any other game's file would pass as an empty pack."""
    keys = [(each, key) for each in documents if isinstance(each.data, dict) for key in each.data]
    own = [key in SECTIONS and key not in LATER_KEYS[""] for _, key in keys]
    if any(own) or any(is_own(each.data) or _has_later_section(each.data) for each in documents):
        return
    for document, key in keys:
        held = document.data[key]
        unread = key in LATER_KEYS[""] or key not in PackSpec.__struct_encode_fields__
        if unread and held and isinstance(held, dict | list):
            message = tr(
                "an adventure has no such section{hint}, and there is no other; "
                "if this is another rule set's file, install that, and check it with --rules NAME",
                hint=did_you_mean(str(key), SECTIONS),
            )
            raise BadPack([document.problem(message, (key,))])


def _beside(path: Path) -> list[Path]:
    """The other YAML files in a file's folder, and its translations."""
    found = [*path.parent.glob("[!.]*.y*ml"), *path.parent.glob(LANGUAGES)] if path.is_file() else []
    return sorted(each for each in found if each.name != path.name)


def _without_packed(documents: list[Document]) -> list[Document]:
    """Leaves out what `rulewright pack` wrote into the game's own folder."""
    named = [each for each in documents if isinstance(each.data, dict) and "id" in each.data]
    packed = [each for each in named if each.data.get("complete") and str(each.file).endswith(".json")]
    ids = [each.data["id"] for each in named if each not in packed]
    return [each for each in documents if not (each in packed and each.data["id"] in ids)]


def _foreign_files(documents: Sequence[Document]) -> Iterator[Problem]:
    """One error for each file that is no part of this game, in place of one for each of its keys."""
    mend = tr("move it out of the folder, or start its name with '.'")
    named = None
    for document in documents:
        data = document.data
        if not isinstance(data, dict):
            yield document.problem(
                tr(
                    "expected a mapping of sections, such as 'actions:'; if this is no part of the game, "
                    "{mend}",
                    mend=mend,
                )
            )
        elif "id" in data and named is not None:
            yield document.problem(
                tr(
                    "{file} already gives the game's id; if this is a copy, {mend}",
                    file=named.file,
                    mend=mend,
                ),
                ("id",),
            )
        elif "id" in data:
            named = document
        elif "version" in data and "name" in data:
            yield document.problem(tr("this seems to belong to another program; {mend}", mend=mend))


def _refused(path: Path, message: str) -> BadPack:
    return BadPack([Problem("error", message, file=str(path))])
