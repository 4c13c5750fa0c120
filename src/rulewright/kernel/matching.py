"""Finding a value among candidates, whether it is given as itself or in its JSON form."""

from collections.abc import Collection, Iterable
from typing import TypeVar

import msgspec

T = TypeVar("T")


def position(candidates: Collection[T], value: object, taken: Collection[int] = ()) -> int:
    """The first index outside `taken` whose candidate is `value`. Raises LookupError if there is none."""
    if isinstance(candidates, range):
        if type(value) is int and value in candidates and candidates.index(value) not in taken:
            return candidates.index(value)
        raise LookupError(value)
    for index, candidate in enumerate(candidates):
        if type(candidate) is type(value) and candidate == value and index not in taken:
            return index
    try:
        encoded = msgspec.json.encode(value, order="sorted")
    except (TypeError, ValueError):
        raise LookupError(value) from None
    for index, candidate in enumerate(candidates):
        if index not in taken and msgspec.json.encode(candidate, order="sorted") == encoded:
            return index
    raise LookupError(value)


def positions(candidates: Collection[T], values: Iterable[object]) -> list[int]:
    """A different index for each of `values`. Raises LookupError with the first that has none."""
    taken: dict[int, None] = {}
    for value in values:
        taken[position(candidates, value, taken)] = None
    return list(taken)
