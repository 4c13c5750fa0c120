"""The entry points. Each method imports what it needs, so that finding them is quick."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulewright.frontend import PackFormat, Playable, Plugin

if TYPE_CHECKING:
    from rulewright.content import Problem

_HERE = Path(__file__).parent


class AdventureFormat(PackFormat):
    """A pack in one YAML or JSON file, or a game in a folder of them."""

    def claims(self, path: Path) -> int:
        return int(path.is_dir() or path.suffix.lower() in (".yaml", ".yml", ".json"))

    def check(self, path: Path) -> "list[Problem]":
        from rulewright.adventure.packs.games import problems_in

        return problems_in(path)

    def pack(self, path: Path, onto: Playable | None = None) -> dict[str, Any]:
        from rulewright.adventure.packs.games import packed

        return packed(path, onto)

    def playable(self, path: Path, options: Mapping[str, str]) -> Playable:
        from rulewright.adventure.packs.games import playable, rules_of

        return playable(rules_of(path), [path], options)

    def graph(self, path: Path) -> dict[str, str]:
        from rulewright.adventure.packs.games import checked
        from rulewright.adventure.packs.graph import diagrams

        return diagrams(checked(path))

    def schema(self) -> dict[str, Any]:
        from rulewright.adventure.packs.authoring import schema

        return schema()

    def template(self, name: str) -> dict[str, str]:
        from rulewright.adventure.packs.authoring import template

        return template(name)


class AdventurePlugin(Plugin):
    """The plain rules, with any bundled games. `--option with=PATH` adds packs."""

    def __init__(self, *bundled: Path) -> None:
        self._bundled = bundled

    def playable(self, options: Mapping[str, str]) -> Playable:
        from rulewright.adventure.packs.games import PLAIN_RULES, playable

        return playable(PLAIN_RULES, self._bundled, options)

    def pack_format(self) -> PackFormat | None:
        return None if self._bundled else AdventureFormat()


adventure = AdventurePlugin()
manor = AdventurePlugin(_HERE / "manor")
