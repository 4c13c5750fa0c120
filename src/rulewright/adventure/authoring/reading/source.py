"""A pack as its author wrote it: every entry that has the right shape, and where it stands."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import msgspec

from rulewright import Pack
from rulewright.adventure.authoring.reading.key_order import note_key_order
from rulewright.adventure.authoring.reading.spare_keys import usable_part
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import ClockSpec, PackSpec
from rulewright.adventure.specs.keys import is_own
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.content import DataPath, Document, Place, Problem, errors_in

_CLOCK = ClockSpec()
_read: "WeakValueDictionary[str, PackSource]" = WeakValueDictionary()
"""The sources in memory, by digest: those that some game's content holds, and the `_latest`."""
_latest: "deque[PackSource]" = deque(maxlen=64)


class SourceEntry(NamedTuple):
    """One entry of a pack, such as an action, and its place. `spec` is None if it has the wrong shape."""

    id: str
    spec: Any
    place: Place


def each(given: Any, place: Place) -> Iterator[tuple[Any, Place]]:
    """The members of a list, or a value that stands for a list of one, with their places."""
    if isinstance(given, list):
        for index, member in enumerate(given):
            yield member, place.at(index, getattr(member, "id", None))
    elif given is not None:
        yield given, place


def entries(holder: Any, place: Place) -> list[SourceEntry]:
    """The specs of a mapping by id, or of a list in which each gives its id."""
    if isinstance(holder, dict):
        return [SourceEntry(id, spec, place.at(id)) for id, spec in holder.items()]
    return [SourceEntry(spec.id, spec, at) for spec, at in each(holder, place) if spec.id is not None]


def first_of_each(found: Sequence[SourceEntry]) -> dict[str, SourceEntry]:
    firsts: dict[str, SourceEntry] = {}
    for entry in found:
        firsts.setdefault(entry.id, entry)
    return firsts


class PackSource:
    """One pack, from one document or from the several of a folder.

    `data` is the pack as JSON. `problems` are errors of reading and shape, and `warnings` the lesser ones.
    """

    def __init__(
        self, documents: Sequence[Document], languages: Mapping[str, Document] = {}, *, complete: bool = False
    ) -> None:
        self.data: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.sections: dict[str, list[SourceEntry]] = {name: [] for name in SECTIONS}
        self.translations: dict[str, dict[str, SourceEntry]] = {}
        self.native = complete or any(is_own(each.data) for each in documents)
        self.written: dict[tuple[str, str], Any] = {}
        """The data of each entry that has the right shape, by section and id."""
        self.media: Path | Mapping[str, bytes] = {}
        """The folder that has its pictures and sounds, or those that came in its file."""
        self.is_mapping = all(isinstance(each.data, dict) for each in documents)
        self._root = Place(documents[0])
        self._places: dict[str, Place] = {}
        self._head: dict[str, Any] = {}
        for document in documents:
            self._read(document, several=len(documents) > 1)
        for language, document in languages.items():
            self._read_language(language, document)
        if complete and "complete" not in self.data:
            self.data["complete"] = self._head["complete"] = True
        if self._head.get("requires") and "merge" not in self.data and (complete or documents[0].ordered):
            self.data["merge"] = self._head["merge"] = True
        self.head = msgspec.convert(self._head, PackSpec)

    @staticmethod
    def of(pack: Pack) -> "PackSource":
        """An installed pack's source, read once."""
        found = _read.get(pack.digest)
        if found is None:
            found = PackSource([Document(pack.data, f"pack {pack.id}")])
            found.keep_for(pack)
        return found

    def keep_for(self, pack: Pack) -> None:
        """Makes this what `of` gives for the pack that was made from it."""
        _read[pack.digest] = self
        _latest.append(self)

    def place(self, key: str) -> Place:
        """Where a top-level key stands, or would."""
        return self._places.get(key) or self._root.at(key)

    def extends(self, spec: Any) -> bool:
        """Whether an entry adds to any earlier one of its id, instead of replacing it."""
        return self.head.merge and not getattr(spec, "replace", False)

    @cached_property
    def is_layered(self) -> bool:
        """Whether it says how it changes other packs' entries, and so stays over their later versions."""
        specs = (entry.spec for found in self.sections.values() for entry in found)
        return self.head.merge or any(getattr(spec, "replace", False) for spec in specs)

    @property
    def clock(self) -> ClockSpec:
        return self.head.clock or _CLOCK

    @cached_property
    def defined(self) -> dict[str, dict[str, SourceEntry]]:
        """The first entry of each id, by section."""
        return {name: first_of_each(found) for name, found in self.sections.items()}

    def _note(self, problems: Sequence[Problem]) -> None:
        for problem in problems:
            (self.problems if problem.severity == "error" else self.warnings).append(problem)

    def _read(self, document: Document, *, several: bool) -> None:
        shaped = document.convert(PackSpec, unknown_keys="warning" if self.native else "allow")
        problems, usable, set_aside = usable_part(shaped, native=self.native)
        self._note([*document.problems, *problems, *set_aside])
        faulty = {problem.path[:2] for problem in errors_in(problems)}
        faulty_keys = {path[0] for path in faulty if path}
        for key, value in usable.items() if isinstance(usable, dict) else ():
            place = Place(document).at(key)
            if key in SECTIONS:
                self._read_section(key, value, place, faulty, several=several)
            elif key in self._places and key != "$schema":
                self.problems.append(
                    place.problem(tr("{key!r} is also given at {place}", key=key, place=self._places[key]))
                )
            elif key != "$schema":
                self._places[key], self.data[key] = place, value
                if key == "translations" and key not in faulty_keys:
                    for language, texts in value.items():
                        self.translations[language] = first_of_each(entries(texts, place.at(language)))
                elif key not in faulty_keys:
                    if key == "start" and document.ordered:
                        note_key_order(value, native=True)
                    self._head[key] = value
        if usable is not shaped.data and not several and not self.native:
            self.data = shaped.data

    def _read_section(
        self, name: str, holder: Any, place: Place, faulty: set[DataPath], *, several: bool
    ) -> None:
        self._places.setdefault(name, place)
        if not several:
            self.data[name] = holder
        if (name,) in faulty or not isinstance(holder, list | dict):
            return
        if isinstance(holder, dict) and not self.native:
            message = tr(
                "expected a list, found a mapping (to write entries under their ids, add 'complete: true')"
            )
            self.problems.append(place.problem(message))
            return
        for step, raw in holder.items() if isinstance(holder, dict) else enumerate(holder):
            sound = (name, step) not in faulty
            id = step if isinstance(step, str) else raw.get("id") if isinstance(raw, dict) else raw
            if not isinstance(id, str):
                self.problems += [place.at(step).problem(tr("'id' is missing"))] if sound else []
                continue
            if isinstance(raw, dict) and sound and name != "tables" and raw.get("id") not in (None, id):
                self.problems.append(
                    place.at(step).at("id").problem(tr("the entry stands under {id!r}", id=id))
                )
            value = False if name == "flags" and isinstance(raw, str) else raw
            if sound:
                self.written.setdefault((name, id), value)
                if place.document.ordered and name != "tables":
                    note_key_order(value, native=self.native)
            spec = msgspec.convert(value, SECTIONS[name]) if sound else None
            self.sections[name].append(SourceEntry(id, spec, place.at(step, id)))
            if several:
                self.data.setdefault(name, {})[id] = value

    def _read_language(self, language: str, document: Document) -> None:
        shaped = document.convert(dict[str, str] | None)
        self._note([*document.problems, *shaped.problems])
        texts = shaped.value or {}
        self.translations.setdefault(language, {}).update(first_of_each(entries(texts, Place(document))))
        if isinstance(stored := self.data.setdefault("translations", {}), dict):
            stored[language] = {key: entry.spec for key, entry in self.translations[language].items()}


def sources_of(packs: Iterable[Pack]) -> dict[str, PackSource]:
    """The source of the last of `packs` with each id."""
    return {id: PackSource.of(pack) for id, pack in {pack.id: pack for pack in packs}.items()}
