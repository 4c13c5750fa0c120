"""Migrations: steps that bring stored JSON from an older version to a newer one."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rulewright.kernel.errors import DefinitionError, SaveError, explain
from rulewright.kernel.state.json import to_data

F = TypeVar("F", bound=Callable[[Any], Any])


class Migrations:
    """Steps by the version that each produces, with any gaps. A step changes JSON in place, or returns it.

    Internal: `versions`.
    """

    def __init__(self, steps: Mapping[int, Callable[[Any], Any]] | None = None) -> None:
        self._steps = dict(steps or {})

    @property
    def versions(self) -> list[int]:
        return sorted(self._steps)

    def step(self, version: int) -> Callable[[F], F]:
        def register(step: F) -> F:
            if version in self._steps:
                raise DefinitionError(f"there is already a migration to version {version}")
            self._steps[version] = step
            return step

        return register

    def __call__(self, data: Any, version: int, to: int | None = None) -> Any:
        """A copy of `data` after each step above `version` and up to `to`, in order."""
        data = to_data(data)
        for target in self.versions:
            if target > version and (to is None or target <= to):
                try:
                    result = self._steps[target](data)
                except Exception as error:
                    raise SaveError(f"the migration to version {target} failed: {explain(error)}") from error
                data = data if result is None else result
        return data


class SaveMigrations:
    """All the migrations of one game's rules: of the state, the options, each extension and each move."""

    def __init__(self) -> None:
        self.state = Migrations()
        self.options = Migrations()
        self.extensions: dict[str, Migrations] = defaultdict(Migrations)
        self.moves: dict[str, Migrations] = defaultdict(Migrations)
        """By the name that the move has before the step."""

    def change_worlds(self, version: int) -> bool:
        """Whether any step applies to the state or an extension that was saved under `version`."""
        steps = (self.state, *self.extensions.values())
        return any(target > version for each in steps for target in each.versions)

    def world(self, document: dict[str, Any], version: int) -> None:
        """Migrates, in place, the JSON of a world that was saved under `version`."""
        document["state"] = self.state(document["state"], version)
        # What seats remember goes by paths and indexes, which may now mean other secrets.
        document["known"] = []
        held = document["extensions"] or {}
        for id in held.keys() & self.extensions.keys():
            held[id] = self.extensions[id](held[id], version)

    def move(self, data: dict[str, Any], version: int) -> dict[str, Any]:
        """The JSON of a move that was saved under `version`, migrated. A step may change its `$type`."""
        while (name := data["$type"]) in self.moves:
            target = next((each for each in self.moves[name].versions if each > version), None)
            if target is None:
                break
            data, version = self.moves[name](data, version, target), target
            if not isinstance(data, dict):
                raise SaveError(f"the migration of {name} to version {target} gave {data!r:.80}, not a dict")
            data = {"$type": name, **data}
        return data
