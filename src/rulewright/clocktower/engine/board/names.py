"""The names of players, characters, abilities and phases, in the reader's language."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from rulewright.clocktower.content import catalogue
from rulewright.clocktower.engine.characters.index import BY_HAND, CharacterIndex, index_of
from rulewright.clocktower.events import Learned, Shown
from rulewright.clocktower.kinds import STORYTELLER
from rulewright.clocktower.state import Grimoire, day_of, phase_of
from rulewright.translation import Words

_PART = re.compile(r"\{(\w+)\}")


class Names:
    """Names a game's players and characters. `state` may be any state in which those named have sat down."""

    def __init__(self, state: Grimoire, say: Words | None = None) -> None:
        self.state, self.say = state, say or Words()
        self._index = index_of(state)

    def player(self, seat: int | None) -> str:
        if isinstance(seat, int) and 0 <= seat < len(self.state.players):
            return self.state.players[seat].name
        return self.say("the storyteller") if seat == STORYTELLER else self.say("nobody")

    def players(self, seats: Iterable[int]) -> str:
        return self.listed(map(self.player, seats)) or self.say("nobody")

    def listed(self, words: Iterable[str]) -> str:
        return self.say(", ").join(words)

    def character(self, id: str) -> str:
        return _character_name(self._index, self.say, id)

    def summary(self, id: str) -> str:
        """What a character does: in the script's or the user's own words if there are any."""
        role, defined = self._index.roles.get(id), self._index.library.characters.get(id)
        return (role.text if role else "") or self.say(defined.summary if defined else "")

    def ability(self, id: str) -> str:
        """The character's name, and which of its abilities if it has several that are used by a move."""
        character, _, name = id.rpartition(".")
        named, abilities = self.character(character), self._index.timed.get(character, ())
        main = [compiled.id for compiled in abilities if compiled.definition.when != "setup"]
        if main == [id] or BY_HAND in name or [compiled.id for compiled in abilities] in ([id], []):
            return named
        at_setup = [compiled.id for compiled in self._index.at_setup.get(character, ())]
        which = "setup" if at_setup == [id] and character in self._index.roles else name.replace("_", " ")
        return f"{named} ({self.say(which)})"

    def phase(self, tick: int) -> str:
        if phase_of(tick) == "setup":
            return self.say("Setup")
        night = phase_of(tick) == "night"
        return self.say("Night {number}" if night else "Day {number}", number=day_of(tick))

    def _guise(self, what: str) -> str:
        """An alignment, a team or a character."""
        return self.character(what) if what in self._index.roles else self.say(what)

    def value(self, kind: str, value: Any) -> str:
        """A field's value, or one item of it."""
        if kind == "grimoire":
            seats = zip(self.state.circle, value, strict=False)
            pairs = self.listed(f"{self.player(seat)} {self.character(id) or '?'}" for seat, id in seats)
            return pairs or self.say("an altered grimoire, shown by hand")
        if isinstance(value, list | tuple):
            return self.listed(self.value(kind, each) for each in value) or self.value(kind, None)
        if kind.startswith("player"):
            return self.player(value)
        if value is None:
            return self.say("none")
        if isinstance(value, bool):
            return self.say("yes") if value else self.say("no")
        if kind.startswith("character"):
            return self.character(value)
        return (
            self.ability(value) if kind == "ability" else self.say(value) if kind == "choice" else str(value)
        )

    def _parts(self, shown: Iterable[Shown]) -> str:
        return self.say("; ").join(filter(None, (self.value(part.kind, part.value) for part in shown)))

    def card(self, card: Learned) -> str:
        """A player's information."""
        pieces = self.card_pieces(card)
        return "".join(
            each if isinstance(each, str) else self.value(each.kind, each.value) for each in pieces
        )

    def card_pieces(self, card: Learned) -> list[str | Shown]:
        """A card's wording with its parts in their places. After a `|` comes the text for nothing shown."""
        parts = {part.name: part for part in card.shown}
        usual, _, empty = self.say(card.text).partition("|")
        text = empty if empty and all(part.value in (None, ()) for part in card.shown) else usual
        pieces = enumerate(_PART.split(text))
        return [parts.get(piece, f"{{{piece}}}") if place % 2 else piece for place, piece in pieces]


@lru_cache(2048)
def _character_name(index: CharacterIndex, say: Words, id: str) -> str:
    official = catalogue.officials().get(id)
    role, defined = index.roles.get(id), index.characters.get(id) or index.library.characters.get(id)
    name = role.name if role else (defined and defined.name) or (official.name if official else id)
    return official.name_in(say.language) if official and name == official.name else say(name)
