"""Terms: the conditions, amounts and steps that cards are declared with. Each can run, and word itself.

A term is read with `(it, about)`. `about` is the event or change at hand, or one member of a selection.
Wherever a term is taken, so is a plain function of `(it)` or `(it, about)`.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from inspect import Parameter, signature
from types import FunctionType
from typing import Any, Generic, NoReturn, TypeVar

from rulewright import DefinitionError
from rulewright.duel.engine.definitions.phrases import UNWORDED, Phrase

T = TypeVar("T")
Reader = Callable[[Any, Any], T]
Function = Callable[..., object]
"""A term, or a plain function of `(it)` or `(it, about)`."""
Number = int | Function
Steps = Function | Iterable[Function]


class Term(Generic[T]):
    """Something that a card can read from the table or do to it, with its `words`."""

    __slots__ = ("read", "words")

    def __init__(self, read: Reader[T], words: object) -> None:
        self.read, self.words = read, words

    def __call__(self, it: Any, about: Any = None) -> T:
        return self.read(it, about)

    def __bool__(self) -> NoReturn:
        raise DefinitionError("a term has no truth until it is read: combine conditions with &, | and ~")

    def of(self, selection: "Term[Any]") -> "Term[T]":
        """The same of another character, entity or card: the first of a selection, if it has any."""
        read, members = self.read, selection.read

        def first(it: Any, about: Any) -> Any:
            return next((read(it, each) for each in members(it, about)), None)

        return Term(first, Phrase("{what}", what=self.words, who=selection.words))

    def as_condition(self) -> "Condition":
        return Condition(self.read, Phrase("there is {what}", what=self.words))


def reader(given: object, *, usual: int = 2) -> Reader[Any]:
    """What reads a term, a plain function or a constant. A function that may take either gets the `usual`."""
    if isinstance(given, Term):
        return given.read
    if not callable(given):
        return lambda it, about: given
    least, most = _arity(given)
    return given if least > 1 or (most > 1 and usual > 1) else lambda it, about: given(it)


def _arity(function: Function) -> tuple[int, int]:
    if isinstance(function, FunctionType) and not function.__code__.co_flags & _TAKES_ANY_NUMBER:
        most = function.__code__.co_argcount
        return most - len(function.__defaults__ or ()), most
    taken = [each for each in signature(function).parameters.values() if each.kind < Parameter.KEYWORD_ONLY]
    least = sum(each.default is each.empty and each.kind != each.VAR_POSITIONAL for each in taken)
    return least, len(taken) + any(each.kind == each.VAR_POSITIONAL for each in taken)


_TAKES_ANY_NUMBER = 0x04
"""The flag of code with `*args`. Reading the code is twenty times quicker than `signature`."""


def words_of(given: object) -> object:
    return given.words if isinstance(given, Term) else UNWORDED if callable(given) else given


def dice_words(count: Number, face: object = None) -> Phrase:
    """A number of dice in words, of one face if it is given."""
    if face is None:
        return Phrase("{n} die" if count == 1 else "{n} dice", n=words_of(count))
    return Phrase(
        "{n} {face} die" if count == 1 else "{n} {face} dice", n=words_of(count), face=words_of(face)
    )


class Condition(Term[object]):
    """A test. Conditions combine with `&`, `|` and `~`.

    `denial` words its opposite. `noun` names what passes it, as in "after a normal attack", and `rest` is
    what it asks besides that.
    """

    __slots__ = ("denial", "noun", "rest")

    def __init__(
        self, read: Reader[object], words: object, denial: object = None, noun: object = None
    ) -> None:
        self.read, self.words, self.denial, self.noun = read, words, denial, noun
        self.rest = None if noun else words

    @classmethod
    def naming(cls, noun: object, read: Reader[object]) -> "Condition":
        """The test that what it is about is of some sort, such as "a burst"."""
        return cls(read, Phrase("it is {what}", what=noun), Phrase("it is not {what}", what=noun), noun)

    def __and__(self, other: Function) -> "Condition":
        second = condition(other)
        one, two = self.read, second.read
        both = Condition(lambda it, about: one(it, about) and two(it, about), _and(self.words, second.words))
        if self.noun or second.noun:
            both.noun = self.noun or second.noun
            both.rest = _and(self.rest, second.words if self.noun else second.rest)
        return both

    def __or__(self, other: Function) -> "Condition":
        second = condition(other)
        one, two = self.read, second.read

        def read(it: Any, about: Any) -> object:
            return one(it, about) or two(it, about)

        if self.rest is None and second.rest is None:
            return Condition.naming(Phrase("{one} or {other}", one=self.noun, other=second.noun), read)
        return Condition(read, Phrase("({one}, or {other})", one=self.words, other=second.words))

    def __invert__(self) -> "Condition":
        read = self.read
        words = self.denial or Phrase("it is not so that {what}", what=self.words)
        return Condition(lambda it, about: not read(it, about), words, self.words)

    def of(self, selection: Term[Any]) -> "Condition":
        """Whether it holds of any member of a selection."""
        read, members, who = self.read, selection.read, selection.words
        return Condition(
            lambda it, about: any(read(it, each) for each in members(it, about)),
            Phrase("{what}", what=self.words, who=who),
            self.denial and Phrase("{what}", what=self.denial, who=who),
        )

    def as_condition(self) -> "Condition":
        return self


def _and(one: object, other: object) -> object:
    return Phrase("{one} and {other}", one=one, other=other) if one and other else one or other


def condition(given: Function, *, usual: int = 2) -> Condition:
    """A term or plain function as a Condition. An amount must be above 0, and a selection have a member."""
    return (
        given.as_condition() if isinstance(given, Term) else Condition(reader(given, usual=usual), UNWORDED)
    )


class Amount(Term[int]):
    """A whole number. Amounts combine with `+`, `-`, `*` and `//`, and comparing one gives a Condition."""

    __slots__ = ()

    def __add__(self, other: Number) -> "Amount":
        return Amount(*self._with(other, operator.add, Phrase("({one} + {other})")))

    def __sub__(self, other: Number) -> "Amount":
        return Amount(*self._with(other, operator.sub, Phrase("({one} - {other})")))

    def __rsub__(self, other: int) -> "Amount":
        return Amount(reader(other), other) - self

    def __mul__(self, other: Number) -> "Amount":
        return Amount(*self._with(other, operator.mul, Phrase("({one} times {other})")))

    def __floordiv__(self, other: Number) -> "Amount":
        return Amount(*self._with(other, operator.floordiv, Phrase("({one} over {other}, rounded down)")))

    def at_most(self, other: Number) -> "Amount":
        return Amount(*self._with(other, min, Phrase("({one}, but at most {other})")))

    def at_least(self, other: Number) -> "Amount":
        return Amount(*self._with(other, max, Phrase("({one}, but at least {other})")))

    def __ge__(self, other: Number) -> Condition:
        return self._compared(other, operator.ge, Phrase("{one} is at least {other}"), _BELOW)

    def __lt__(self, other: Number) -> Condition:
        return ~(self >= other)

    def __le__(self, other: Number) -> Condition:
        return self._compared(other, operator.le, Phrase("{one} is at most {other}"), _ABOVE)

    def __gt__(self, other: Number) -> Condition:
        return ~(self <= other)

    def equals(self, other: Number) -> Condition:
        return self._compared(other, operator.eq, Phrase("{one} is {other}"), Phrase("{one} is not {other}"))

    @property
    def is_even(self) -> Condition:
        read, words = self.read, self.words
        even, odd = Phrase("{what} is even", what=words), Phrase("{what} is odd", what=words)
        return Condition(lambda it, about: read(it, about) % 2 == 0, even, odd)

    def of(self, selection: Term[Any]) -> "Amount":
        """The same of other characters, entities or cards, added up."""
        read, members = self.read, selection.read
        return Amount(
            lambda it, about: sum([read(it, each) for each in members(it, about)]),
            Phrase("{what}", what=self.words, who=selection.words),
        )

    def as_condition(self) -> Condition:
        return self > 0

    def _with(self, other: Number, apply: Callable[[int, int], T], form: Phrase) -> tuple[Reader[T], Phrase]:
        one, two = self.read, reader(other)
        words = Phrase(form.template, one=self.words, other=words_of(other))
        return lambda it, about: apply(one(it, about), two(it, about)), words

    def _compared(self, other: Number, test: Callable[[int, int], bool], so: Phrase, no: Phrase) -> Condition:
        return Condition(*self._with(other, test, so), self._with(other, test, no)[1])


_BELOW = Phrase("{one} is below {other}")
_ABOVE = Phrase("{one} is above {other}")


class Step(Term[object]):
    """One thing that an effect does."""

    __slots__ = ()


def in_turn(steps: Steps, *, usual: int = 2) -> Step:
    """One step that does each of these."""
    each: Sequence[Function] = [steps] if callable(steps) else [*steps]
    for step in each:
        if not callable(step) or (isinstance(step, Term) and not isinstance(step, Step)):
            raise DefinitionError("an effect is made of steps and functions; give a condition as when=")
    readers = [reader(step, usual=usual) for step in each]

    def run(it: Any, about: Any) -> None:
        for read in readers:
            read(it, about)

    return Step(readers[0] if len(readers) == 1 else run, [*map(words_of, each)])


_LABELS = {
    "usage": Phrase("uses"),
    "points": Phrase("points"),
    "duration": Phrase("rounds"),
    "shield": Phrase("shield points"),
    "layer": Phrase("layers"),
}


def variable_label(name: str) -> object:
    """What a variable counts: a plural, so that it reads well in "its ... reach 3"."""
    return _LABELS.get(name) or (name if name.endswith("s") else Phrase("{name} points", name=name))
