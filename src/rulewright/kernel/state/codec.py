"""A world as JSON, and the typed diff of two worlds that a save holds. Both are checked to load back."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, Protocol

import msgspec
from msgspec.structs import astuple

from rulewright.kernel.errors import SaveError, Unsavable, explain
from rulewright.kernel.state.append_only import Log
from rulewright.kernel.state.clone import clone
from rulewright.kernel.state.json import Reader, same_json, same_parts, to_data, to_json
from rulewright.kernel.state.json_diff import Path, differences, path_text
from rulewright.kernel.state.layouts import layout_of
from rulewright.kernel.state.packs import Content, Pack, UsedPacks
from rulewright.kernel.state.types import is_struct, unwrap
from rulewright.kernel.state.world import Extensions, World
from rulewright.kernel.values import Difference

_ABSENT = object()


class WorldTypes(Protocol):
    """What a Codec needs to know of a game's rules. Their Definition is one."""

    name: str
    version: int
    state_type: Any
    extensions: dict[str, Any]
    extensions_field: str | None

    def compiled(self, packs: Sequence[Pack]) -> Content[Any]: ...


class Codec(Reader):
    """The reader and writer of one game's worlds, which follows their declared types."""

    def __init__(self, rules: WorldTypes, packs: UsedPacks) -> None:
        super().__init__()
        self._rules, self._packs = rules, packs
        self.world_type: Any = World.__class_getitem__(rules.state_type)  # type: ignore[attr-defined]

    def read(self, document: Any) -> World[Any]:
        """The world that a JSON document describes."""
        rules = self._rules
        if rules.extensions and not rules.extensions_field and not document.get("extensions"):
            document = {**document, "extensions": {}}
        try:
            world: World[Any] = self.decode(self.world_type, to_json(document))
        except (msgspec.ValidationError, KeyError, TypeError) as error:
            raise SaveError(
                f"the saved state does not fit {rules.name} version {rules.version}: {error}; "
                "if the state's type has changed, raise the version and add a migration"
            ) from None
        return world

    def whole(self, world: World[Any]) -> msgspec.Raw:
        """The JSON of a world. Raises Unsavable unless it would load back."""
        return self._checked(self.world_type, world, ())

    def changes(self, old: World[Any], new: World[Any]) -> list[Any]:
        """What turns the JSON of `old` into that of `new`. Raises Unsavable unless it would load back."""
        changes: list[Any] = []
        self._compare(self.world_type, old, new, (), changes)
        return changes

    def _compare(self, annotation: Any, old: Any, new: Any, path: Path, out: list[Any]) -> None:
        # Half of all calls are for a number or a flag, which needs no proof that it loads back.
        if type(new) is annotation and (annotation is bool or (annotation is int and new.bit_length() < 64)):
            if type(old) is not annotation or old != new:
                out.append((path, new))
            return
        kind, inner, whole_first, constrained = layout_of(annotation)
        if whole_first and same_json(old, new):
            return
        if constrained and type(new) is type(old) is kind:
            self._check_constraint(annotation, old, new, path)
        if not type(new) is type(old) is kind:
            if isinstance(new, Content) and (refs := self._installed_since(old, new)):
                out.append((path, len(old.refs), len(old.refs), refs))
            elif old is not new:
                out.append((path, self._checked(annotation, new, path)))
        elif kind is dict:
            if old or new:
                self._compare_dicts(annotation, inner[0], lambda key: inner[1], old, new, path, out)
        elif kind is Extensions:
            self._compare_dicts(annotation, str, self.extension_type, old, new, path, out)
        elif kind is list or kind is tuple:
            self._compare_lists(inner[0], old, new, path, out)
        elif kind is Log:
            added = new.added_since(old)
            if added is None:
                out.append((path, self._checked(annotation, new, path)))
            elif added:
                out.append((path, len(old), len(old), self._items(inner[0], added, path, len(old))))
        else:
            before, after = astuple(old), astuple(new)
            for index in compress(count(), map(is_not, before, after)):
                was, now = before[index], after[index]
                if not same_parts(was, now):
                    self._compare(inner[index][2], was, now, (*path, inner[index][1]), out)

    def _installed_since(self, old: Any, new: Content[Any]) -> tuple[str, ...]:
        """The references of the game's packs that `new` has after those of `old`, if that is all it adds."""
        if not isinstance(old, Content) or new.refs[: len(old.refs)] != old.refs:
            return ()
        held = all(pack.digest in self._packs for pack in new.packs[len(old.refs) :])
        return new.refs[len(old.refs) :] if held else ()

    def _check_constraint(self, annotation: Any, old: Any, new: Any, path: Path) -> None:
        if isinstance(new, list | tuple | dict):
            if len(old) != len(new):
                self._checked(annotation, new, path)
        elif isinstance(new, msgspec.Struct):
            try:
                clone(new).__post_init__()  # type: ignore[attr-defined]
            except Exception as error:
                raise Unsavable(f"{path_text(path)} would not load back: {explain(error)}") from None

    def _compare_dicts(
        self,
        annotation: Any,
        key_type: Any,
        type_at: Callable[[Any], Any],
        old: Any,
        new: Any,
        path: Path,
        out: list[Any],
    ) -> None:
        was, now = (old.values, new.values) if type(new) is Extensions else (old, new)
        order, earlier = list(now), list(was)
        if order == earlier or order[: len(earlier)] == earlier:
            changed = [*compress(order, map(is_not, was.values(), now.values())), *order[len(earlier) :]]
        else:
            if order != [key for key in was if key in now] + [key for key in now if key not in was]:
                out.append((path, self._checked(annotation, new, path)))
                return
            out += [((*path, _key_text(key)),) for key in was if key not in now]
            changed = [key for key, value in now.items() if was.get(key, _ABSENT) is not value]
        for key in changed:
            place = (*path, key if type(key) is str else _key_text(key))
            if key in was:
                self._compare(type_at(key), was[key], now[key], place, out)
            else:
                self._checked(dict[key_type, None], {key: None}, path)
                out.append((place, self._checked(type_at(key), now[key], place)))

    def _compare_lists(
        self, item_type: Any, old: Sequence[Any], new: Sequence[Any], path: Path, out: list[Any]
    ) -> None:
        if len(old) == len(new):
            for index in compress(count(), map(is_not, old, new)):
                self._compare(item_type, old[index], new[index], (*path, index), out)
            return
        start = _shared(iter(old), iter(new))
        end = _shared(reversed(old[start:]), reversed(new[start:]))
        out.append(
            (path, start, len(old) - end, self._items(item_type, new[start : len(new) - end], path, start))
        )

    def _items(self, item_type: Any, items: Sequence[Any], path: Path, start: int) -> list[msgspec.Raw]:
        return [self._checked(item_type, item, (*path, index)) for index, item in enumerate(items, start)]

    def _checked(self, annotation: Any, value: Any, path: Path) -> msgspec.Raw:
        try:
            encoded = to_json(value)
            if (loaded := self.decode(annotation, encoded)) == value:
                return msgspec.Raw(encoded)
            problem = f"it would come back as a different value, {loaded!r:.80}"
        except (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError) as error:
            problem = str(error)
        kind, inner, *_ = layout_of(annotation)
        if is_struct(kind) and type(value) is kind:
            for name, stored_name, field_type in inner:
                self._checked(field_type, getattr(value, name), (*path, stored_name))
        raise Unsavable(f"{path_text(path)} is {value!r:.80}, which would not load back: {problem}")

    def _custom(self, annotation: Any, data: Any) -> Any:
        origin = unwrap(annotation)[1]
        if origin is Content:
            packs = self._packs.find(data)
            try:
                return self._rules.compiled(packs)
            except Exception as error:
                named = ", ".join(f"{pack.id} {pack.version}" for pack in packs)
                raise SaveError(
                    f"today's rules cannot read the saved packs ({named}): {explain(error)}"
                ) from error
        if origin is Extensions:
            return Extensions({id: self.decode(self.extension_type(id), to_json(data[id])) for id in data})
        return super()._custom(annotation, data)

    def extension_type(self, id: str) -> Any:
        extension = self._rules.extensions.get(id)
        return Any if extension is None else extension.kind


def world_differences(old: World[Any], new: World[Any]) -> list[Difference]:
    """Where two worlds differ. A path inside the state starts at its fields."""
    return [
        Difference(found.path.removeprefix("state."), found.old, found.new) for found in differences(old, new)
    ]


def _shared(old: Iterator[Any], new: Iterator[Any]) -> int:
    """How many items are the same before the first that differs."""
    shared = 0
    for was, now in zip(old, new, strict=False):
        if was is not now and not same_json(was, now):
            break
        shared += 1
    return shared


def _key_text(key: Any) -> str:
    try:
        return key if type(key) is str else str(next(iter(to_data({key: None}))))
    except TypeError:
        return repr(key)
