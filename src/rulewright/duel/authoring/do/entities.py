"""The steps that act on entities and their variables."""

from typing import Any

from rulewright.duel.authoring import the
from rulewright.duel.authoring.do.building import defined, members_of, step_for_each, step_of
from rulewright.duel.authoring.selections import Identity, members
from rulewright.duel.engine.definitions.phrases import Phrase
from rulewright.duel.engine.definitions.terms import (
    Function,
    Number,
    Step,
    reader,
    words_of,
)
from rulewright.duel.engine.effects.effect import Effect


def create(piece: Identity, on: Function | None = None, **variables: Number) -> Step:
    """Puts a piece into play, on the character or on those selected, with any other initial values."""
    made, initial = defined(piece), {name: reader(value, usual=1) for name, value in variables.items()}
    holders = (lambda it, about: [None]) if on is None else members(on)

    def run(it: Effect, about: object) -> None:
        for holder in holders(it, about):
            it.create(made(it), holder, **{name: read(it, about) for name, read in initial.items()})

    counts = [Phrase("{name}: {n}", name=the.var(name).label, n=words_of(n)) for name, n in variables.items()]
    what = Phrase("{clause} ({limits})", clause=made.words, limits=counts) if counts else made.words
    return Step(
        run,
        Phrase("create {what}" if on is None else "attach {what} to {whom}", what=what, whom=words_of(on)),
    )


def discard(things: Function = the.this, *, quietly: bool = False) -> Step:
    """Takes entities out of play, or discards cards from a hand or pile.

    If `quietly`, nothing hears of it.
    """
    words = Phrase("remove {what}" if quietly else "discard {what}")
    return step_for_each(words, things, lambda it, each: it.discard(each, quietly=quietly))


def spend(uses: Number = 1, of: Function = the.this) -> Step:
    """Takes uses from entities, which are discarded at 0 unless they stay."""
    words = Phrase(
        "take 1 use from {what}" if uses == 1 else "take {n} uses from {what}",
        n=words_of(uses),
        what=words_of(of),
    )
    return step_of(words, lambda it, n, found: [it.spend(n, each) for each in found], uses, members_of(of))


def add(
    amount: Number = 1,
    variable: the.Variable = the.points,
    to: Function = the.this,
    *,
    most: int | None = None,
) -> Step:
    """Adds to a variable of those that have it, up to `most` and to any cap of their own."""
    name = variable.name

    def run(it: Effect, more: int, found: list[Any]) -> None:
        for each in found:
            room = more if most is None else max(0, most - each.vars.get(name, 0))
            it.add(min(more, room), name, each)

    words = Phrase("add {n} to {what}", n=words_of(amount), what=_count(variable, to))
    return step_of(
        words if most is None else Phrase("{clause} (up to {n})", clause=words, n=most),
        run,
        amount,
        members_of(to),
    )


def take(amount: Number = 1, variable: the.Variable = the.points, of: Function = the.this) -> Step:
    """Takes from a variable, down to 0. Unlike `spend`, it discards nothing."""
    name = variable.name

    def run(it: Effect, less: int, found: list[Any]) -> None:
        for values in (each.vars for each in found if name in each.vars):
            values[name] = max(0, values[name] - less)

    words = Phrase("take {n} from {what}", n=words_of(amount), what=_count(variable, of))
    return step_of(words, run, amount, members_of(of))


def set(value: Number, variable: the.Variable = the.points, of: Function = the.this) -> Step:
    words = Phrase("set {what} to {n}", n=words_of(value), what=_count(variable, of))
    return step_of(
        words,
        lambda it, n, found: [each.vars.update({variable.name: n}) for each in found],
        value,
        members_of(of),
    )


def _count(variable: the.Variable, of: Function) -> object:
    return variable.words if of is the.this else variable.of(members_of(of)).words


def transform(things: Function, into: Identity) -> Step:
    other = defined(into)
    words = Phrase("turn {what} into {other}", other=other.words)
    return step_for_each(words, things, lambda it, each: it.transform(each, other(it)))


def set_off(entities: Function, *, spend: bool = True) -> Step:
    """Has entities do what they do in the end phase, after this effect."""
    words = Phrase(
        "set off the end phase effect of {what}"
        if spend
        else "set off the end phase effect of {what}, taking no use"
    )
    return step_for_each(words, entities, lambda it, each: it.set_off(each, spend=spend))


def take_back(entities: Function) -> Step:
    return step_for_each(Phrase("return {what} to the hand"), entities, Effect.take_back)
