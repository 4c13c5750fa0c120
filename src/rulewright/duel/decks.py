"""Decks: what makes one legal, and reading one from a file."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final

from rulewright import PackError, Value
from rulewright.content import BadPack, ContentError, DataPath, Document, Problem
from rulewright.duel.cards import Card, CharacterCard

if TYPE_CHECKING:
    from rulewright.duel.pool import Pool

TEAM_SIZE: Final = 3
DECK_SIZE: Final = 30
MOST_COPIES: Final = 2
MOST_SURPLUS: Final = 100
"""How many more characters or cards a file may list than its pool has."""


class Deck(Value):
    """Ids of characters in slot order, and of cards."""

    characters: tuple[int, ...]
    cards: tuple[int, ...]


def unmet_need(card: Card, team: Sequence[CharacterCard]) -> str | None:
    """What a team lacks for its deck to hold this card."""
    return next((what for test, what in card._deck_requirements if not test(team)), None)


def faults(pool: "Pool", deck: Deck) -> list[tuple[str, int | None, str]]:
    """Why a deck is illegal: the part, the id at fault if there is one, and the reason."""
    found: list[tuple[str, int | None, str]] = []
    parts = (
        ("characters", deck.characters, pool.characters, TEAM_SIZE, 1),
        ("cards", deck.cards, pool.cards, DECK_SIZE, MOST_COPIES),
    )
    for part, ids, known, size, most in parts:
        if len(ids) != size:
            found.append((part, None, f"a deck has {size} {part}, and this one has {len(ids)}"))
        for id, copies in Counter(ids).items():
            if id not in known:
                found.append((part, id, f"none of the {part} has the id {id}"))
            elif copies > most:
                found.append((part, id, f"{known[id].name} is there {copies} times; the most is {most}"))
    team = [pool.characters[id] for id in deck.characters if id in pool.characters]
    for id in dict.fromkeys(deck.cards):
        if id in pool.cards and (what := unmet_need(pool.cards[id], team)):
            found.append(("cards", id, f"{pool.cards[id].name} needs {what} in the deck"))
    return found


def check(pool: "Pool", deck: Deck, name: str) -> Deck:
    if found := faults(pool, deck):
        raise BadPack(Problem("error", reason, file=name) for _, _, reason in found)
    return deck


def deck_in(pool: "Pool", document: Document) -> tuple[str, Deck]:
    """The name, if any, and the deck in a file. Raises ContentError with the line of each fault."""
    counted = isinstance(document.data, dict) and isinstance(document.data.get("cards"), dict)
    written: _WrittenDeck = document.load(_CountedDeck if counted else _ListedDeck)
    ids: dict[str, list[int]] = {"characters": [], "cards": []}
    places: dict[int | None, DataPath] = {}
    problems = []
    for part, known in (("characters", pool.characters), ("cards", pool.cards)):
        entries = getattr(written, part)
        if len(entries) > MOST_SURPLUS + len(known):
            raise ContentError([document.problem(f"a deck cannot have {len(entries):,} {part}", (part,))])
        for step in entries if isinstance(entries, Mapping) else range(len(entries)):
            name, copies = (step, entries[step]) if isinstance(step, str) else (entries[step], 1)
            try:
                id = pool._find(name, known, part.removesuffix("s")).id
            except PackError as error:
                problems.append(document.problem(str(error), (part, step)))
                continue
            if not 0 <= copies <= DECK_SIZE:
                problems.append(document.problem(f"give 0 to {MOST_COPIES} copies", (part, step)))
                continue
            ids[part] += [id] * copies
            places[id] = (part, step)
    deck = Deck(tuple(ids["characters"]), tuple(ids["cards"]))
    problems = problems or [
        document.problem(reason, places.get(id, (part,))) for part, id, reason in faults(pool, deck)
    ]
    if problems:
        raise ContentError(problems)
    return written.name.strip(), deck


class _WrittenDeck(Value, kw_only=True):
    name: str = ""
    characters: list[int | str]


class _ListedDeck(_WrittenDeck):
    cards: list[int | str]


class _CountedDeck(_WrittenDeck):
    cards: dict[str, int]
