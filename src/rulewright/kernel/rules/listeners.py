"""Who listens to each kind of event: what has been registered, and a cache of it by kind."""

from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakSet

from rulewright.kernel.marks.declared import has_secret_field
from rulewright.kernel.state.clone import copiers
from rulewright.kernel.state.packs import Content, Pack
from rulewright.kernel.values import Event, Named, Value

Listener = Callable[[Any, Any, Any], object]
Supplier = Callable[[Any, Any], Iterable[Any]]
"""Given the state and an event, gives the listeners that the state holds, such as its cards in play."""
Concern = Callable[[Any, str], object]
"""Whether a supplier can have listeners, under some compiled content, for events of some name."""
Topic = type[Event] | str
_ROUTES_KEPT = 4096


class Route(Value):
    """The listeners of one kind of event.

    `fixed` are the extensions' handlers and then the rules' own; `suppliers` find more in the state.
    """

    fixed: tuple[Listener, ...]
    suppliers: tuple[Supplier, ...]


class Handlers:
    """The listeners of one extension, and the `tables` of the rules that it has been added to."""

    def __init__(self) -> None:
        self.registered: list[tuple[Topic, Listener]] = []
        self.tables: list[Listeners] = []

    def add(self, topic: Topic, listener: Listener) -> None:
        self.registered.append((topic, listener))
        for table in self.tables:
            table.clear_caches()


class Listeners:
    """The table of every listener that one set of rules has registered."""

    def __init__(self) -> None:
        self.caches: WeakSet[Routes] = WeakSet()
        self._handlers: list[Handlers] = []
        self._fixed: list[tuple[Topic, Listener]] = []
        self._suppliers: list[tuple[Topic, Supplier, Concern | None]] = []

    def add(self, topic: Topic, listener: Listener) -> None:
        self._fixed.append((topic, listener))
        self.clear_caches()

    def add_supplier(self, topic: Topic, supplier: Supplier, concerns: Concern | None) -> None:
        self._suppliers.append((topic, supplier, concerns))
        self.clear_caches()

    def add_handlers(self, handlers: Handlers) -> None:
        self._handlers.append(handlers)
        handlers.tables.append(self)
        self.clear_caches()

    def clear_caches(self) -> None:
        for routes in self.caches:
            routes.clear()
            routes.unheard.clear()

    def route(self, topic: Topic, compiled: Any) -> Route | None:
        """Who listens to an event class or name under some compiled content, or None if nobody does."""
        name = topic if isinstance(topic, str) else str(topic.__struct_config__.tag)
        topics = {name, *(Named if isinstance(topic, str) else topic).__mro__}
        handlers = [each for extension in self._handlers for each in extension.registered]
        fixed = tuple(each for wanted, each in [*handlers, *self._fixed] if wanted in topics)
        suppliers = tuple(
            supply
            for wanted, supply, concerns in self._suppliers
            if wanted in topics and (concerns is None or compiled is None or concerns(compiled, name))
        )
        return Route(fixed, suppliers) if fixed or suppliers else None


class Routes(dict[Topic, Route | None]):
    """A cache of `Listeners.route` under one content.

    `unheard` are the classes met so far whose events need only be put in the log.
    """

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, listeners: Listeners, compiled: Any = None) -> None:
        self.unheard: set[type[Event]] = set()
        self._listeners, self._compiled = listeners, compiled
        listeners.caches.add(self)

    def __missing__(self, topic: Topic) -> Route | None:
        if not isinstance(topic, str) and not issubclass(topic, Event):
            raise TypeError(f"{topic.__name__} is not an Event")
        if len(self) > _ROUTES_KEPT:
            self.clear()
        route = self[topic] = self._listeners.route(topic, self._compiled)
        if (
            route is None
            and not isinstance(topic, str)
            and copiers[topic] is None
            and not has_secret_field[topic]
        ):
            self.unheard.add(topic)
        return route


class RoutedContent(Content[Any]):
    """Content with its own cache of routes, since packs decide which events have listeners."""

    __slots__ = ("routes",)

    def __init__(
        self, packs: Iterable[Pack], refs: Iterable[str], compiled: Any, listeners: Listeners
    ) -> None:
        self.packs, self.refs, self.compiled = tuple(packs), tuple(refs), compiled
        self.routes = Routes(listeners, compiled)
