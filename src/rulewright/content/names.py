"""Matches a name as a person types it."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

K = TypeVar("K")
_SYNONYMS = (
    ("if", "when", "conditions", "requires"),
    ("name", "title", "label"),
    ("text", "say", "description"),
    ("at", "location"),
    ("next", "goto"),
)


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """The letters and digits of `text`, without case, accents or width, as names are compared."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def synonym(key: str, known: Collection[str]) -> str | None:
    """The one of `known` that a writer may have meant by `key`, its name in other parts of a file."""
    return next((word for words in _SYNONYMS if key in words for word in words if word in known), None)


def called(text: str, names: Mapping[K, Iterable[str]]) -> list[K]:
    """The keys that have `text` among their names: exactly, or if none has, in its `bare` form."""
    listed, wanted = {key: tuple(each) for key, each in names.items()}, bare(text)
    exact = [key for key, each in listed.items() if text in each]
    return exact or [key for key, each in listed.items() if wanted and wanted in map(bare, each)]
