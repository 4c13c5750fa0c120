"""The part of a story's map that its player knows."""

from typing import Any

from rulewright.adventure.engine.compiled.content import compiled_of
from rulewright.adventure.state import AnyState
from rulewright.adventure.terminal.wording import Wording

PLACES_MAPPED = 36
"""A map has at most this many places: the nearest."""


class KnownMap:
    """The map of one game under one set of packs. It is drawn again only when it may differ."""

    def __init__(self, words: Wording) -> None:
        self._words = words
        self._visited: list[str] = []
        self._drawn: dict[str, tuple[dict[str, list[str]], dict[str, Any]]] = {}
        """Since `_visited` last changed, by place: the exits that come and go as they were, and the map."""

    def of(self, state: AnyState) -> dict[str, Any] | None:
        """Visited places, and without a name those that their exits lead to. `ways` are pairs of indexes."""
        here = state.location
        if here not in state.book.locations:
            return None
        if [*state.visited] != self._visited or len(self._drawn) > PLACES_MAPPED:
            self._visited, self._drawn = [*state.visited], {}
        last = self._drawn.get(here)
        if last is None or any(_known_exits(state, place) != exits for place, exits in last[0].items()):
            last = self._drawn[here] = self._draw(state, here)
        return last[1]

    def _draw(self, state: AnyState, here: str) -> tuple[dict[str, list[str]], dict[str, Any]]:
        exits: dict[str, list[str]] = {}
        near, varying = [here], {}
        for place in near:
            exits[place] = []
            if place == here or place in state.visited:
                exits[place] = _known_exits(state, place)
                if compiled_of(state).exits_at[place].fixed is None:
                    varying[place] = exits[place]
            for to in exits[place]:
                if to not in near and len(near) < PLACES_MAPPED:
                    near.append(to)
        return varying, self._lay_out(state, here, exits)

    def _lay_out(self, state: AnyState, here: str, exits: dict[str, list[str]]) -> dict[str, Any]:
        book, visited = state.book, state.visited
        # In the order of discovery, so that the map grows rather than shuffles.
        found = [id for place in (*visited, here) if place in exits for id in (place, *exits[place])]
        numbers = {id: n for n, id in enumerate(dict.fromkeys(filter(exits.__contains__, found)))}
        ends = [(numbers[place], numbers[to]) for place in exits for to in exits[place] if to in numbers]
        ways = {(one, other) if one < other else (other, one) for one, other in ends if one != other}
        places = [
            {
                "id": id if id in visited or id == here or id in exits[here] else None,
                "name": self._words.location(book, id) if id in visited or id == here else None,
            }
            for id in numbers
        ]
        return {"places": places, "ways": sorted(ways)}


def _known_exits(state: AnyState, place: str) -> list[str]:
    """An exit that comes and goes is known only from beside it, or once both its ends have been visited."""
    locations, beside = state.book.locations, place == state.location
    return [
        to
        for to, way in compiled_of(state).exits_at[place].actions.items()
        if to in locations and (way.when is None or beside or to in state.visited) and way.offered(state)
    ]
