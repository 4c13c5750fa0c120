"""Named effects and conditions, so that data can call code that the game supplies."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar, get_type_hints

import msgspec

from rulewright.kernel.errors import RulewrightError, explain, unknown

C = TypeVar("C")
Handler = Callable[[Any, C], object]
Reference = Mapping[str, Any]
"""`{"type": name, "params": {...}}`. A condition may add `"negate": true`."""

_log = logging.getLogger("rulewright")


class BadReference(RulewrightError):
    """A reference names no handler, or its parameters do not fit the handler."""


class Registry(Generic[C]):
    """Handlers by name. Each takes `(params, context)`.

    If a handler annotates `params` with a Struct, or is registered with one, it receives that, checked.
    Otherwise it gets a dict.
    """

    def __init__(self, noun: str = "handler") -> None:
        self.noun = noun
        self.on_change: list[Callable[[], object]] = []
        self._handlers: dict[str, Handler[C]] = {}
        self._shapes: dict[str, Any] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._handlers

    def __iter__(self) -> Iterator[str]:
        return iter(self._handlers)

    def __len__(self) -> int:
        return len(self._handlers)

    def __repr__(self) -> str:
        return f"<Registry of {len(self._handlers)} {self.noun}s>"

    def types(self) -> list[str]:
        return list(self._handlers)

    def register(self, name: str, handler: Handler[C], *, params: Any = None, override: bool = False) -> None:
        """Adds a handler. Unless `override`, a name already taken warns and keeps its first handler."""
        if name in self._handlers and not override:
            _log.warning("the %s %r is already registered; pass override=True to replace it", self.noun, name)
            return
        self._handlers[name] = handler
        self._shapes[name] = params or _first_annotation(handler)
        for changed in self.on_change:
            changed()

    def shape(self, name: str) -> Any:
        """The Struct that a handler's parameters must fit, or None if it takes them as they are."""
        return self._shapes[name]

    def bind(self, name: str, params: Mapping[str, Any] | None = None) -> Callable[[C], object]:
        """The handler with its parameters, waiting for a context. Raises BadReference."""
        if name not in self._handlers:
            raise BadReference(unknown(self.noun, name, self._handlers))
        shape, given = self.shape(name), dict(params or {})
        try:
            return partial(self._handlers[name], given if shape is None else msgspec.convert(given, shape))
        except msgspec.ValidationError as error:
            raise BadReference(f"bad parameters for the {self.noun} {name!r}: {error}") from None


def run_effects(effects: Registry[C], references: Iterable[Reference] | None, context: C) -> None:
    """Runs effects in order. One that is unknown, or raises, is logged and skipped."""
    for reference in references or ():
        try:
            effects.bind(reference["type"], reference.get("params"))(context)
        except Exception as error:
            _log.warning("an effect was skipped: %s", explain(error))


def evaluate_conditions(conditions: Registry[C], references: Iterable[Reference] | None, context: C) -> bool:
    """Whether every condition holds. One that is unknown, or raises, fails even if it is negated."""

    def every() -> bool:
        return all(
            bool(conditions.bind(each["type"], each.get("params"))(context)) != bool(each.get("negate"))
            for each in references or ()
        )

    return fail_closed(every)


def fail_closed(test: Callable[..., object], *arguments: object) -> bool:
    """Whether `test(*arguments)` is true. If it raises, that is logged and it is false."""
    try:
        return bool(test(*arguments))
    except Exception as error:
        _log.warning("a condition failed, so it counts as false: %s", explain(error))
        return False


def _first_annotation(handler: Callable[..., object]) -> Any:
    code = getattr(handler, "__code__", None)
    names: Sequence[str] = code.co_varnames[hasattr(handler, "__self__") : code.co_argcount] if code else ()
    shape = getattr(handler, "__annotations__", {}).get(names[0]) if names else None
    if isinstance(shape, str):
        shape = get_type_hints(handler)[names[0]]
    return shape if isinstance(shape, type) and issubclass(shape, msgspec.Struct) else None
