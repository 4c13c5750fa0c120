"""Decks as people give them: by name, by share code, or in a file."""

from os.path import isfile
from pathlib import Path
from typing import Final

from rulewright import Value, did_you_mean
from rulewright.content import BadPack, ContentError, Problem
from rulewright.duel.authoring.pasted_codes import codes_in
from rulewright.duel.authoring.share_codes import LENGTH, is_code, read_code
from rulewright.duel.engine.decks import faults
from rulewright.duel.engine.definitions.catalogue import Catalogue
from rulewright.duel.locale import tr
from rulewright.duel.state import Deck

MOST_LISTED: Final = 10_000
"""How many codes one file may list."""
_DECK_FILES = (".yaml", ".yml", ".json", ".txt")
_NO_DECK = Deck((), ())


class GivenDeck(Value):
    """A deck that someone gave, as far as it could be read. It is legal if it has no `problems`."""

    name: str
    deck: Deck
    problems: list[Problem] = []

    def legal(self) -> Deck:
        """The deck. Raises BadPack with every problem."""
        if self.problems:
            raise BadPack(self.problems)
        return self.deck


def from_text(pool: Catalogue, text: str) -> GivenDeck:
    """The deck of this name, or of the share code in this text. It may be a stranger's: no file is read."""
    if (deck := pool.deck_called(text)) is not None:
        return GivenDeck(next(name for name, each in pool.decks.items() if each is deck), deck)
    if len(codes := codes_in(pool, text)) > 1:
        message = tr("this text has {n} share codes; paste only one", n=len(codes))
        return GivenDeck(text[:12] + "…", _NO_DECK, [Problem("error", message)])
    # A damaged code that stands alone is read as it is, so that the message can point into it.
    if is_code(text) and not (codes and (len(codes[0]) == LENGTH or len(text.split()) > 1)):
        return _from_code(pool, text)
    if codes and Path(text).suffix.lower() not in _DECK_FILES:
        return _from_code(pool, codes[0])
    reason = "{name} is not a share code or a file, nor one of the decks {decks}"
    message = tr(reason, name=f"{text!r:.80}", decks=", ".join(pool.decks)) + did_you_mean(text, pool.decks)
    return GivenDeck(text, _NO_DECK, [Problem("error", message)])


def from_bytes(pool: Catalogue, data: bytes, file: str) -> list[GivenDeck]:
    """The deck in a YAML or JSON file, or the decks in a list of share codes, one a line.

    In a list, what stands before a code is its name, and `#` starts a comment.
    """
    from rulewright.content import read_bytes  # Most games begin with no file, and sooner without these.
    from rulewright.duel.authoring.deck_files import read_document

    lines = [line.partition("#")[0].split() for line in data.decode("utf-8-sig", "replace").splitlines()]
    listed = {number: words for number, words in enumerate(lines, 1) if words}
    if any(is_code(words[-1]) for words in listed.values()) and not data.lstrip().startswith(b"{"):
        if len(listed) > MOST_LISTED:
            reason = tr("a file may list up to {n:,} share codes", n=MOST_LISTED)
            return [GivenDeck(file, _NO_DECK, [Problem("error", reason, file=file)])]
        return [
            _from_code(pool, words[-1], " ".join(words[:-1]).rstrip(":：,"), file, number)
            for number, words in listed.items()
        ]
    try:
        name, deck, problems = read_document(pool, read_bytes(data, file))
    except ContentError as error:
        name, deck, problems = "", _NO_DECK, error.problems
    return [GivenDeck(name or Path(file).stem, deck, problems)]


def from_file(pool: Catalogue, path: str) -> list[GivenDeck]:
    """The same from a path. Raises ContentError if the file cannot be read."""
    from rulewright.content.reading import file_bytes

    return from_bytes(pool, file_bytes(path, path), path)


def from_argument(pool: Catalogue, text: str) -> list[GivenDeck]:
    """The decks that a command's argument names. One of the pool's own comes before a file of that name."""
    if text not in pool.decks and isfile(text):  # noqa: PTH113 - Path.is_file raises for too long a name
        return from_file(pool, text)
    return [from_text(pool, text)]


def only(given: list[GivenDeck], file: str) -> GivenDeck:
    """The one deck of a file. Raises BadPack if it lists several."""
    if len(given) > 1:
        reason = tr("this lists {n} decks, where one is wanted", n=len(given))
        raise BadPack([Problem("error", reason, file=file)])
    return given[0]


def _from_code(
    pool: Catalogue, code: str, name: str = "", file: str | None = None, line: int | None = None
) -> GivenDeck:
    deck, reasons = read_code(pool, code)
    reasons = reasons or [reason for _, _, reason in faults(pool, deck)]
    name = name or " / ".join(pool.characters[id].name for id in deck.characters) or code.strip()[:12] + "…"
    return GivenDeck(name, deck, [Problem("error", reason, file=file, line=line) for reason in reasons])
