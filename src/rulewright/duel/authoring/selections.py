"""Selections: the characters, entities or cards that a step acts on or a condition asks about."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from rulewright.duel.engine.definitions.definition import Definition
from rulewright.duel.engine.definitions.phrases import Named, Phrase, either
from rulewright.duel.engine.definitions.terms import (
    Amount,
    Condition,
    Function,
    Number,
    Term,
    condition,
    reader,
    words_of,
)
from rulewright.duel.engine.effects.effect import Effect
from rulewright.duel.state import Character, Entity, Held

Identity = Definition | int
"""A definition, or the id of one that is defined further on."""
Ties = Literal["random", "first"]
_IT = Phrase("it")


def id_of(given: Identity) -> int:
    return given if isinstance(given, int) else given.id


def names(given: Iterable[Identity]) -> object:
    return either(Named(id_of(each)) for each in given)


class Selection(Term[list[Any]]):
    """Some characters, entities or held cards, in order. `+` joins two, and `-` leaves some out.

    Where chance would choose and the table is only being read, as in a condition, the first are taken.
    """

    __slots__ = ()

    def __add__(self, other: "Selection") -> "Selection":
        one, two = self.read, other.read
        words = Phrase("{one} and {other}", one=self.words, other=other.words)
        return Selection(lambda it, about: one(it, about) + two(it, about), words)

    def __sub__(self, other: "Selection") -> "Selection":
        def without(it: Any, about: Any, found: list[Any]) -> list[Any]:
            unwanted = other.read(it, about)
            return [each for each in found if each not in unwanted]

        return self._then(without, Phrase("{these} except {other}", other=other.words))

    def or_else(self, other: "Selection") -> "Selection":
        """These or, if there are none, others."""
        form = Phrase("{these} (or else {other})", other=other.words)
        return self._then(lambda it, about, found: found or other.read(it, about), form)

    def where(self, test: Function) -> "Selection":
        """Those of which a condition holds."""
        wanted = condition(test)
        holds = wanted.read
        if wanted.noun and not wanted.rest:
            form = Phrase("{these} (each {what})", what=wanted.noun)
        else:
            form = Phrase("{these} (if {test})", test=Phrase("{what}", what=wanted.words, who=_IT))
        return self._then(lambda it, about, found: [each for each in found if holds(it, each)], form)

    def named(self, *wanted: Identity) -> "Selection":
        """Those that are one of these."""
        ids = {id_of(each) for each in wanted}
        form = Phrase("{what} among {these}", what=names(wanted))
        return self._then(lambda it, about, found: [each for each in found if each.id in ids], form)

    def tagged(self, *tags: str) -> "Selection":
        """Those that have any of these tags."""

        def having(it: Any, about: Any, found: list[Any]) -> list[Any]:
            return [each for each in found if not it.pool.pieces[each.id].tags.isdisjoint(tags)]

        return self._then(having, Phrase("{these} ({tags})", tags=either(tags)))

    def first(self, count: Number = 1) -> "Selection":
        many = reader(count)
        form = Phrase("the first of {these}" if count == 1 else "the first {n} of {these}", n=words_of(count))
        return self._then(lambda it, about, found: found[: max(0, many(it, about))], form)

    def random(self, count: Number = 1) -> "Selection":
        """So many different ones, at random."""
        return self._best(count, lambda it, each: 0, Phrase("{n} of {these} at random"))

    def highest(self, amount: Term[int]) -> "Selection":
        """The first of those with the highest amount."""
        return self._extreme(max, amount, Phrase("whichever of {these} is highest in {what}"))

    def lowest(self, amount: Term[int]) -> "Selection":
        return self._extreme(min, amount, Phrase("whichever of {these} is lowest in {what}"))

    def costliest(self, count: Number = 1, *, ties: Ties = "random") -> "Selection":
        """So many of the cards that cost most, with their marks. `ties` go to chance, or to the "first"."""
        return self._best(
            count, lambda it, card: it.cost_of(card).dice, Phrase("the {n} costliest of {these}"), ties
        )

    def cheapest(self, count: Number = 1, *, ties: Ties = "random") -> "Selection":
        return self._best(
            count, lambda it, card: -it.cost_of(card).dice, Phrase("the {n} cheapest of {these}"), ties
        )

    @property
    def attached(self) -> "Selection":
        """The statuses and equipment of these characters."""
        form = Phrase("what is attached to {these}")
        return self._then(
            lambda it, about, found: [each for holder in found for each in holder.attached], form
        )

    @property
    def count(self) -> Amount:
        read = self.read
        return Amount(lambda it, about: len(read(it, about)), Phrase("the number of {what}", what=self.words))

    def has(self, *pieces: Identity) -> Condition:
        """Whether any of these characters or cards carries one of these statuses, equipment or marks."""
        return has(*pieces).of(self)

    def includes(self, other: "Selection") -> Condition:
        one, two = self.read, other.read
        return Condition(
            lambda it, about: any(each in one(it, about) for each in two(it, about)),
            Phrase("{one} is {other}", one=other.words, other=self.words),
            Phrase("{one} is not {other}", one=other.words, other=self.words),
        )

    def as_condition(self) -> Condition:
        words = self.words
        return Condition(
            self.read,
            Phrase("there is any of {what}", what=words),
            Phrase("there is none of {what}", what=words),
        )

    @property
    def exists(self) -> Condition:
        return self.as_condition()

    def _then(self, change: Callable[[Any, Any, list[Any]], list[Any]], form: Phrase) -> "Selection":
        read = self.read
        words = Phrase(form.template, these=self.words, **form.parts)
        return Selection(lambda it, about: change(it, about, read(it, about)), words)

    def _extreme(self, best: Any, amount: Term[int], form: Phrase) -> "Selection":
        def only(it: Any, about: Any, found: list[Any]) -> list[Any]:
            return [best(found, key=lambda each: amount.read(it, each))] if found else []

        return self._then(only, Phrase(form.template, what=Phrase("{what}", what=amount.words, who=_IT)))

    def _best(
        self, count: Number, worth: Callable[[Any, Any], int], form: Phrase, ties: Ties = "random"
    ) -> "Selection":
        many = reader(count)

        def best(it: Any, about: Any, found: list[Any]) -> list[Any]:
            left, chosen = [(worth(it, each), each) for each in found], []
            for _ in range(min(many(it, about), len(found))):
                top = max(value for value, _ in left)
                tied = [each for value, each in left if value == top]
                chosen.append(it.pick(tied) if ties == "random" and isinstance(it, Effect) else tied[0])
                left.remove((top, chosen[-1]))
            return chosen

        return self._then(best, Phrase(form.template, n=words_of(count)))


def members(given: object) -> Callable[[Any, Any], list[Any]]:
    """What reads a selection, a plain function that gives one thing or several, or the things themselves."""
    if isinstance(given, Selection):
        return given.read
    read = reader(given, usual=1)

    def listed(it: Any, about: Any) -> list[Any]:
        found = read(it, about)
        return [] if found is None else [found] if isinstance(found, Character | Entity | Held) else [*found]

    return listed


def has(*pieces: Identity) -> Condition:
    """Whether the character carries one of these statuses or pieces of equipment, or a card one of these
    marks.
    """
    ids = {id_of(each) for each in pieces}

    def carries(it: Any, about: Any) -> bool:
        if type(about) is Held:
            return any(mark.id in ids for mark in it.duel.marks_on(about))
        return any(each.id in ids for each in character_in(it, about).attached)

    what = names(pieces)
    return Condition(carries, Phrase("{who} has {what}", what=what), Phrase("{who} lacks {what}", what=what))


def character_in(it: Any, about: object) -> Character:
    """The character that a term is about: the member of a selection, or else `it.character`."""
    found: Character = about if type(about) is Character else it.character
    return found
