"""What the setup page and the deck builder ask about a pool, before there is a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Any, Final

from msgspec import Meta

from rulewright import PackError, Value
from rulewright.duel.authoring import deck_sources
from rulewright.duel.authoring.pasted_codes import codes_in
from rulewright.duel.authoring.pool import Pool
from rulewright.duel.authoring.share_codes import LENGTH
from rulewright.duel.dice import FACES
from rulewright.duel.engine.decks import DECK_SIZE, TEAM_SIZE, faults, unmet_need
from rulewright.duel.engine.definitions.cards import Skilled
from rulewright.duel.engine.definitions.phrases import Wording
from rulewright.duel.state import Deck
from rulewright.duel.terminal.labels import Labels
from rulewright.frontend import Words

Json = dict[str, Any]
COST_WORDS: Final = (*FACES, "any", "same", "energy", "legend", "free")
MOST_DECK_BYTES: Final = 100_000
_MOST_PROBLEMS = 4
_CARDS_A_PAGE = 160
"""Few enough that describing them stays well inside a server's time limit."""


class Draft(Value):
    """A deck that a page has sent, which may be unfinished or illegal."""

    characters: Annotated[tuple[int, ...], Meta(max_length=TEAM_SIZE)]
    cards: Annotated[tuple[int, ...], Meta(max_length=2 * DECK_SIZE)]


def deck_queries(pool: Pool) -> dict[str, Callable[..., object]]:
    """The setup queries of the duel's pages for this pool."""

    def decks(say: Words, usual: Annotated[Sequence[Draft], Meta(max_length=2)] = ()) -> list[Json]:
        """The pool's named decks, after those of `usual` that are not among them."""
        given = dict.fromkeys(Deck(each.characters, each.cards) for each in usual)
        unnamed = [("", deck) for deck in given if deck not in pool.decks.values()]
        named = [(say(name), deck) for name, deck in pool.decks.items()]
        return [_summary(pool, say, name, deck) for name, deck in (*unnamed, *named)]

    def read_deck(say: Words, name: str, data: Annotated[bytes, Meta(max_length=MOST_DECK_BYTES)]) -> Json:
        """The legal deck in a file that the host has picked. `name` is only shown."""
        given = deck_sources.only(deck_sources.from_bytes(pool, data, name), name)
        return _summary(pool, say, given.name, given.legal())

    def read_code(say: Words, code: Annotated[str, Meta(max_length=2000)]) -> Json:
        """As much of a deck as the share code in a pasted text holds, and what is wrong with it."""
        deck, problems = _pasted(pool, say, code)
        if (more := len(problems) - _MOST_PROBLEMS) > 1:
            problems[_MOST_PROBLEMS:] = [say("and {n} more faults", n=more)]
        return _summary(pool, say, "", deck) | {"problems": problems}

    def check_deck(say: Words, deck: Draft) -> Json:
        """A deck's summary. `unfit` are the cards that its characters rule out, with their needs."""
        team = [pool.characters[id] for id in deck.characters if id in pool.characters]
        wording = Wording(pool.definitions, say, None)
        needs = {id: unmet_need(card, team) for id, card in pool.cards.items() if not card.token}
        unfit = {id: say("Needs {what}.", what=wording.words(what)) for id, what in needs.items() if what}
        return _summary(pool, say, "", Deck(deck.characters, deck.cards)) | {"unfit": unfit}

    def cards(say: Words, start: Annotated[int, Meta(ge=0)] = 0) -> Json:
        """One page of the characters and cards for decks. `next` is the start of any further page."""
        listed = [each for each in (*pool.characters.values(), *pool.cards.values()) if not each.token]
        labels, end = Labels(pool, say), start + _CARDS_A_PAGE
        return {
            "cards": [_listing(labels, each) for each in listed[start:end]],
            "next": end if end < len(listed) else None,
            "words": {word: say(word) for word in COST_WORDS},
            "sizes": {"characters": TEAM_SIZE, "cards": DECK_SIZE},
        }

    return {each.__name__: each for each in (decks, read_deck, read_code, check_deck, cards)}


def _pasted(pool: Pool, say: Words, text: str) -> tuple[Deck, list[str]]:
    if not (pool.deck_called(text.strip()) or codes_in(pool, text)):
        return Deck((), ()), [say("there is no share code in this text; one has {n} characters", n=LENGTH)]
    given = deck_sources.from_text(pool, text.strip())
    return given.deck, [each.message for each in given.problems]


def _summary(pool: Pool, say: Words, name: str, deck: Deck) -> Json:
    """A deck in words, with its `problems`, and its share `code` if it can have one."""
    labels, code = Labels(pool, say), None
    team = [pool.characters[id] for id in deck.characters if id in pool.characters]
    known = [id for id in dict.fromkeys(deck.cards) if id in pool.cards]
    with suppress(PackError, KeyError):
        code = pool.share_code(deck)
    return {
        "name": name,
        "deck": deck,
        "team": [{"name": labels.name(each.id), "element": each.element} for each in team],
        "cards": [[labels.name(id), deck.cards.count(id)] for id in known],
        "code": code,
        "problems": [reason for _, _, reason in faults(pool, deck)],
    }


def _listing(labels: Labels, listed: Skilled) -> Json:
    """A character or card. `see` are its skills and what it creates, and `names` are for searching."""

    def described(id: int) -> Json:
        about = labels.pool.describe(id, say=labels.say)
        return {"name": about.name, "text": about.text, "cost": about.cost, "note": labels.terms(about)}

    return described(listed.id) | {
        "id": listed.id,
        "kind": listed.kind,
        "label": labels.word(listed.kind),
        "names": labels.pool.spellings(listed.name, listed.id),
        "tags": [labels.word(tag) for tag in sorted(listed.tags - {listed.kind})],
        "element": getattr(listed, "element", None),
        "copies": getattr(listed, "copies", 1),
        "see": [*map(described, labels.related(listed.id))],
    }
