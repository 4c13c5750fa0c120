"""What `playtest` and `simulate` count: the abilities used, and how games end."""

from collections.abc import Iterator, Sequence

from rulewright import Coverage, Event, Move
from rulewright.clocktower.characters.library import book_of
from rulewright.clocktower.state import Deed, Grimoire


def _content(state: Grimoire) -> dict[str, list[str]]:
    powers = book_of(state).powers.values()
    return {"abilities": [power.id for power in powers if power.ability.when or power.ability.then]}


def _used(state: Grimoire, move: Move | None, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    for event in events:
        if isinstance(event, Deed) and event.kind == "use":
            yield "abilities", event.ability
    if state.finished and state.victory:
        yield "endings", f"{state.victory.team}: {state.victory.reason}"


COVERAGE = Coverage(_content, _used)
