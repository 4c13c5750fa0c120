"""What the rule set offers the commands. Each method imports what it needs."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulewright import Pack, PackError, did_you_mean
from rulewright.frontend import PackFormat, Playable, Plugin, UsageError

if TYPE_CHECKING:
    import click

    from rulewright.content import Problem

OPTIONS = ("script", "players", "pack", "roles")


class CharacterPacks(PackFormat):
    """Homebrew characters, in a file that says `format: clocktower`."""

    def claims(self, path: Path) -> int:
        import re

        if not path.is_file():
            return 0
        return 100 * bool(re.search(rb"""format["']?\s*:\s*["']?clocktower\b""", path.read_bytes()))

    def check(self, path: Path) -> "list[Problem]":
        from rulewright.clocktower.characters.library import Library, bundled_packs
        from rulewright.clocktower.validation import problems_in
        from rulewright.content import read_file

        return problems_in(read_file(path), Library(bundled_packs()))

    def pack(self, path: Path) -> dict[str, Any]:
        from rulewright.clocktower.definitions import CharacterPack
        from rulewright.content import errors_in, read_file

        if errors := errors_in(self.check(path)):
            raise PackError("\n".join(map(str, errors)))
        data: dict[str, Any] = read_file(path).convert(CharacterPack).data
        return data

    def playable(self, path: Path, options: Mapping[str, str]) -> Playable:
        return clocktower.playable({"script": "all", **options, "pack": str(path)})

    def schema(self) -> dict[str, Any]:
        import msgspec

        from rulewright.clocktower.definitions import CharacterPack

        return msgspec.json.schema(CharacterPack)


class Clocktower(Plugin):
    def playable(self, options: Mapping[str, str]) -> Playable:
        from rulewright.clocktower import rules
        from rulewright.clocktower.characters import sheets
        from rulewright.clocktower.characters.library import bundled_packs
        from rulewright.clocktower.moves import Options
        from rulewright.clocktower.pages.grimoire import GrimoirePages
        from rulewright.clocktower.scripts import catalogue
        from rulewright.clocktower.storyteller.narration import CATALOGS
        from rulewright.clocktower.terminal.desk import split_names
        from rulewright.clocktower.terminal.screen import ClocktowerScreen

        for key in options:
            if key not in OPTIONS:
                hint = did_you_mean(key, OPTIONS) or f" (known: {', '.join(OPTIONS)})"
                raise UsageError(f"clocktower has no option {key!r}{hint}")
        packs = [Pack.of(CharacterPacks().pack(Path(options["pack"])))] if "pack" in options else []
        library = rules.clocktower.compiled([*bundled_packs(), *packs]).compiled
        script = options.get("script", "tb")
        sheet = (
            script
            if script in sheets.EDITIONS and "roles" not in options
            else sheets.sheet_for(script, library)
        )
        if "roles" in options and not isinstance(sheet, str):
            sheet = sheets.worded(sheet, catalogue.read_roles(options["roles"]))
        return Playable(
            rules=rules.clocktower,
            title="Blood on the Clocktower (an unofficial aid)",
            packs=packs,
            options=Options(sheet, split_names(options.get("players", ""))),
            seats=rules.MOST_SEATS,
            screen=ClocktowerScreen,
            pages=GrimoirePages,
            translations={**library.translations, "zh": CATALOGS["zh"] | library.translations.get("zh", {})},
        )

    def pack_format(self) -> PackFormat:
        return CharacterPacks()

    def commands(self) -> "click.Group":
        from rulewright.clocktower.terminal.commands import app

        return app


clocktower = Clocktower()
