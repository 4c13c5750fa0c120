"""A marked state, event or set of options, without what it keeps secret."""

from collections.abc import Sequence
from typing import Any

from rulewright.kernel.marks.declared import UNSEEN, has_secret_field
from rulewright.kernel.marks.places import find, put
from rulewright.kernel.marks.recall import recall
from rulewright.kernel.state.clone import clone
from rulewright.kernel.state.world import Known
from rulewright.kernel.values import REFEREE, Event


def marked_view(state: Any, seat: int | None, known: Sequence[Known] = ()) -> Any:
    """A copy of a state with UNSEEN for all that a seat neither sees nor remembers."""
    return clone(state) if seat == REFEREE else _as_seen(state, seat, state, known)


def event_for(event: Event, seat: int | None, state: Any) -> Event:
    """An event with UNSEEN for what its marks keep from a seat. `state` says what the teams are."""
    if seat == REFEREE or not has_secret_field[type(event)]:
        return event
    seen: Event = _as_seen(event, seat, state, ())
    return seen


def without_secrets(options: Any) -> Any:
    """Puts UNSEEN in each hidden place of a game's options, and returns them."""
    for place in find(options, to_change=True).places:
        place.fill([UNSEEN] * len(place.items))
    return options


def _as_seen(whole: Any, seat: int | None, state: Any, known: Sequence[Known]) -> Any:
    seen = clone(whole).__copy__()
    found = find(seen, to_change=True, in_event=whole is not state)
    for place in found.places:
        if not place.seen_by(seat, state):
            place.fill(recall(known, seat, place.path, place.items).laid_out(len(place.items)))
    for holder, field in found.unmarked:
        put(holder, field.name, UNSEEN)
    return seen
