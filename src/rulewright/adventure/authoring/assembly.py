"""Puts together the definitions in force: those written in Python, and over them each pack in turn."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from msgspec.structs import asdict, replace

from rulewright import Pack
from rulewright.adventure.authoring.compiling.compiler import Compiler, Handlers, Mention
from rulewright.adventure.authoring.compiling.declared import declared_in
from rulewright.adventure.authoring.compiling.extending import extended
from rulewright.adventure.authoring.compiling.sections import beginning, define, settings
from rulewright.adventure.authoring.compiling.stats import fault_of_stat
from rulewright.adventure.authoring.compiling.translations import Catalog, language_of
from rulewright.adventure.authoring.compiling.vocabulary import Vocabulary
from rulewright.adventure.authoring.python_definitions import PythonDefinitions
from rulewright.adventure.authoring.reading.dependencies import required_first
from rulewright.adventure.authoring.reading.source import PackSource, SourceEntry
from rulewright.adventure.book import Book
from rulewright.adventure.definitions import Clock, Dialogue, Settings, Stat
from rulewright.adventure.engine.actions import AnyAction
from rulewright.adventure.engine.compiled.content import Compiled, FromPacks, Translate, Update
from rulewright.adventure.engine.mechanics.scenes import SHOP
from rulewright.adventure.engine.named import GOLD
from rulewright.adventure.engine.shops import shop_actions, shop_scene
from rulewright.adventure.engine.updating import updates
from rulewright.adventure.lines import Line
from rulewright.adventure.locale import tr
from rulewright.adventure.specs import ImageSpec, Renamed
from rulewright.adventure.specs.pack import SECTIONS
from rulewright.adventure.tables import filled, merged
from rulewright.content import Problem, errors_in
from rulewright.translation import nearest

Layers = list[tuple[Pack, SourceEntry]]
"""The entries that make one definition: the first, and those of the add-ons that extend it."""


class Assembly:
    """The compiling of one list of packs. A `complete` pack leaves nothing of its earlier versions.

    `reviewed` holds the compilers that have checked a pack, by its reference. One is used again if it holds
    all that compiling the pack here would give.
    """

    def __init__(
        self, python: PythonDefinitions, packs: Sequence[Pack], reviewed: Mapping[str, Compiler]
    ) -> None:
        self._python, self._packs = python, packs
        self._title, self._clock, self._capacity = python.title, python.clock, python.capacity
        self._chosen: dict[str, dict[str, Layers]] = {name: {} for name in SECTIONS}
        self._withdrawn: dict[tuple[str, str], Pack] = {}
        self._errors: list[Problem] = []
        self._live = _live_packs(packs)
        for index, pack in enumerate(self._live):
            self._overlay(pack, self._live[:index])
        declared = declared_in(
            python.sections,
            lambda section: [entry for layers in self._chosen[section].values() for _, entry in layers],
            [PackSource.of(pack).head.calendar for pack in self._live],
        )
        self._vocabulary = Vocabulary.of(python.sections, self._chosen, declared=declared, extra=python.extra)
        self._current = {pack.id: pack for pack in packs}
        self._compilers = {
            pack.ref: found
            for pack in self._current.values()
            if (found := reviewed.get(pack.ref)) is not None
            and found.vocabulary is self._vocabulary
            and _all_chosen(pack, self._chosen)
        }

    def compiled(self) -> Compiled:
        beginnings = {id: beginning(self._compiler(pack)) for id, pack in self._current.items()}
        sections: dict[str, Any] = {name: dict(self._python.sections.get(name, {})) for name in SECTIONS}
        for name, entries in self._chosen.items():
            sections[name] |= {id: self._define(name, layers) for id, layers in entries.items()}
        given = {key: value for pack in self._live for key, value in settings(self._compiler(pack)).items()}
        mentions = [mention for each in self._compilers.values() for mention in each.mentions]
        if any(each.verb == "effect" and each.name == "gold.add" for each in mentions):
            sections["stats"].setdefault(GOLD, Stat(label="Gold"))
        self._complete(sections, mentions)
        book = Book(
            title=self._title,
            clock=self._clock,
            capacity=self._capacity,
            earlier_dialogue=cache(self._earlier_dialogue),
            settings=self._settings(given, mentions),
            opening=partial(updates.start_over, self._python.first_extra, self._python.beginning),
            begin=updates.open_story,
            **sections,
        )
        starts = [each.location for each in (self._python.beginning, *beginnings.values())]
        led_to = {each.name for each in mentions if each.verb == "talk" and each.owner[0] != "dialogues"}
        packs = FromPacks(
            home=next((id for id in (*starts, *book.locations) if id in book.locations), None),
            beginnings=beginnings,
            update=cache(self._update),
            flags_used={each.name for each in mentions if each.verb in ("set", "read")},
            free_dialogues={id: None for id in book.dialogues if id not in led_to},
            translate_to=cache(self._translate_to),
            titles=self._titles,
            emphasis=not self._live
            or any(PackSource.of(pack).native for pack in self._live)
            or bool(book.locations),
            errors=[*self._errors, *errors_in(p for each in self._compilers.values() for p in each.problems)],
        )
        return Compiled(book, packs)

    def _settings(self, given: Mapping[str, Any], mentions: Sequence[Mention]) -> Settings:
        """Visits are counted only in a story that reads them."""
        own = self._python.settings
        return replace(
            own, **given, count_visits=own.count_visits or any(m.verb == "visits" for m in mentions)
        )

    def _complete(self, sections: dict[str, Any], mentions: Sequence[Mention]) -> None:
        """Adds the definitions that others stand for: an action for each row, delayed effects, and shops."""
        sections["tables"] = {id: filled(table) for id, table in sections["tables"].items()}
        for compiler in self._compilers.values():
            sections["routines"] |= compiler.delayed
        if any(compiler.rows for compiler in self._compilers.values()):
            actions = sections["actions"].items()
            sections["actions"] = {
                each.id: each for id, action in actions for each in self._for_rows(id, action)
            }
        opened = {each.name for each in mentions if each.verb == "shop"}
        for id, shop in sections["shops"].items():
            sections["scenes"][SHOP + id] = shop_scene(id, shop)
            made = shop_actions(id, shop, sections["items"], has_door=bool(shop.at) or id not in opened)
            sections["actions"] |= {action.id: action for action in made}

    def _for_rows(self, id: str, action: AnyAction) -> list[AnyAction]:
        layers = self._chosen["actions"].get(id, [])
        tables = [self._compiler(pack).rows[id][1] for pack, entry in layers if entry.spec.for_ is not None]
        if not tables:
            return [action]
        return [
            replace(self._define("actions", layers, row), id=f"{id}:{key}", group=id)
            for key, row in tables[-1].items()
        ]

    def _overlay(self, pack: Pack, earlier: Sequence[Pack]) -> None:
        source = PackSource.of(pack)
        renamed, retired = asdict(_fresh_renames(pack, earlier)), asdict(source.head.retire)
        for name, entries in self._chosen.items():
            for id in (*renamed.get(name, ()), *retired[name]):
                entries.pop(id, None)
                self._withdrawn[name, id] = pack
            for id, entry in source.defined[name].items():
                if entry.spec is not None:
                    beneath = self._beneath(pack, name, entry) if source.extends(entry.spec) else []
                    # An achievement that is registered again listens after the others.
                    if name == "achievements":
                        entries.pop(id, None)
                    entries[id] = [*beneath, (pack, entry)]
        self._take_settings(source, is_first=all(each.id == pack.id for each in earlier))

    def _beneath(self, pack: Pack, section: str, entry: SourceEntry) -> Layers:
        """The other packs' entries that one extends."""
        layers = [layer for layer in self._chosen[section].get(entry.id, ()) if layer[0].id != pack.id]
        if not layers and (by := self._withdrawn.get((section, entry.id), pack)).id != pack.id:
            message = tr(
                "the pack {pack!r} has renamed or retired {id!r}, so there is nothing to extend; "
                "use its new id, or add 'replace: true'",
                pack=by.id,
                id=entry.id,
            )
            self._errors.append(entry.place.problem(message))
        return layers

    def _take_settings(self, source: PackSource, *, is_first: bool) -> None:
        head = source.head
        if head.title and (is_first or not self._title):
            self._title = head.title
        if head.clock is not None:
            length = head.clock.hours_per_day
            clock = Clock(int(length) if length == int(length) else length, head.clock.night)
            self._clock = extended(self._clock, clock, source.data["clock"]) if head.merge else clock
        if head.capacity is not None:
            self._capacity = head.capacity

    def _compiler(self, pack: Pack) -> Compiler:
        if pack.ref not in self._compilers:
            python = self._python
            handlers = Handlers(
                python.effects, python.conditions, None, "warning" if pack.lenient else "error"
            )
            self._compilers[pack.ref] = Compiler(PackSource.of(pack), self._vocabulary, handlers)
        return self._compilers[pack.ref]

    def _define(self, section: str, layers: Layers, row: Any = None) -> Any:
        found = self._python.sections[section].get(layers[0][1].id)
        for pack, entry in layers:
            compiler = self._compiler(pack)
            own = define(compiler if row is None else compiler.for_row(row), section, entry)
            if section == "tables":
                found = merged(found, own)
                continue
            if not compiler.source.extends(entry.spec):
                found = own
                continue
            found = extended(found, own, compiler.source.written[section, entry.id])
            if isinstance(found, Stat) and (fault := fault_of_stat(found)):
                self._errors.append(entry.place.problem(fault))
        if isinstance(found, Dialogue):
            return replace(found, edition="+".join(pack.digest for pack, _ in layers))
        return found

    def _earlier_dialogue(self, id: str, edition: str) -> Dialogue:
        by_digest = {pack.digest: pack for pack in self._packs}
        packs = [by_digest[digest] for digest in edition.split("+")]
        found: Dialogue = self._define(
            "dialogues", [(pack, PackSource.of(pack).defined["dialogues"][id]) for pack in packs]
        )
        return found

    def _update(self, position: int) -> Update:
        pack, earlier = self._packs[position], self._packs[:position]
        source = PackSource.of(pack)
        return Update(
            _fresh_renames(pack, earlier),
            source.head.retire,
            source.head.complete,
            all(each.id != pack.id for each in earlier),
            [each.id for each in source.defined["quests"].values() if each.spec and each.spec.auto_start],
        )

    def _titles(self) -> dict[str, dict[str, str]]:
        title = self._title
        titles = {
            name: {title: found.spec} if (found := texts.get("title") or texts.get(title)) else {}
            for name, texts in _translations(self._live).items()
        }
        covers = [PackSource.of(pack).head.cover for pack in self._live]
        for alt in [cover.alt.strip() for cover in covers if isinstance(cover, ImageSpec)]:
            for name, texts in titles.items():
                if said := self._translate_to(name)(Line(alt, (), "cover.alt")):
                    texts[alt] = said
        if first := next(iter(self._current.values()), None):
            own = language_of(PackSource.of(first), self._compiler(first).texts if titles else [])
            if own != "en":
                # A screen takes untranslated text for English, so it is told what English readers get.
                english = self._translate_to("en")(Line(title, (), "title"))
                titles = {own: {title: title}, **({"en": {title: english}} if english else {}), **titles}
        return titles

    def _translate_to(self, language: str) -> Translate:
        catalog, languages = Catalog(), _translations(self._live)
        # A pack's translation of its own text does not serve an add-on that puts another text in its place.
        spent: set[SourceEntry] = set()
        for pack in self._live if languages else ():
            texts = self._compilers[pack.ref].texts if pack.ref in self._compilers else []
            source = PackSource.of(pack)
            names = nearest(language, languages, language_of(source, texts))
            given = {key: entry for name in names for key, entry in languages[name].items()}
            catalog.add(texts, {key: entry for key, entry in given.items() if entry not in spent})
            if pack is self._current[pack.id]:
                places = {text.line.key for text in texts}
                spent |= {
                    each
                    for table in source.translations.values()
                    for each in table.values()
                    if each.id in places
                }
        return catalog.pattern


def _live_packs(packs: Sequence[Pack]) -> list[Pack]:
    """Those of `packs` that no later, complete version has replaced, in the order that they are laid in."""
    last_complete = {pack.id: index for index, pack in enumerate(packs) if pack.data.get("complete") is True}
    live = [pack for index, pack in enumerate(packs) if index >= last_complete.get(pack.id, 0)]
    return required_first(live, PackSource.of, lambda source: source.is_layered)


def _translations(packs: Sequence[Pack]) -> dict[str, dict[str, SourceEntry]]:
    """The translations of all `packs`, by language and then by key, less blanks. A later pack's win."""
    merged: dict[str, dict[str, SourceEntry]] = {}
    for pack in packs:
        for language, texts in PackSource.of(pack).translations.items():
            filled = {key: entry for key, entry in texts.items() if entry.spec.strip()}
            merged.setdefault(language, {}).update(filled)
    return merged


def _fresh_renames(pack: Pack, earlier: Sequence[Pack]) -> Renamed:
    """What a pack renames and its previous version did not. A table may so stay in every later version."""
    table = PackSource.of(pack).head.renamed
    previous = next((each for each in reversed(earlier) if each.id == pack.id), None)
    if previous is None:
        return table
    return Renamed(**_changed(asdict(table), asdict(PackSource.of(previous).head.renamed)))


def _changed(table: Mapping[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _changed(value, known.get(key, {})) if isinstance(value, dict) else value
        for key, value in table.items()
        if value != known.get(key)
    }


def _all_chosen(pack: Pack, chosen: Mapping[str, Mapping[str, Layers]]) -> bool:
    """Whether no later pack replaces or withdraws an entry of this one."""
    return all(
        id in chosen[name] and any(each is pack for each, _ in chosen[name][id])
        for name, entries in PackSource.of(pack).defined.items()
        for id in entries
    )
