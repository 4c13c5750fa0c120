"""The steps that act on characters."""

from typing import Any

from rulewright.duel.authoring import the
from rulewright.duel.authoring.do.building import defined, members_of, step_for_each, step_of
from rulewright.duel.authoring.selections import Identity, id_of
from rulewright.duel.dice import Element
from rulewright.duel.engine.definitions.phrases import Named, Phrase
from rulewright.duel.engine.definitions.terms import (
    Function,
    Number,
    Step,
    condition,
    words_of,
)
from rulewright.duel.engine.effects.effect import Effect
from rulewright.duel.events import DamageType, Reason


def damage(
    type: DamageType | Function,
    value: Number,
    to: Function = the.foe_standing,
    *,
    plus: Number | None = None,
    when: Function | None = None,
    by: Identity | str | None = None,
) -> Step:
    """Deals `value`, and `plus` more `when` a condition holds.

    The log credits that part to `by`, a definition or a word. By default it is the variable that the part
    comes from, or else whatever deals the damage.
    """
    usual = to in (the.foe_active, the.foe_standing)
    form = "deal {n} {type} damage" if usual else "deal {n} {type} damage to {whom}"
    words = Phrase(form, n=words_of(plus if value == 0 else value), type=words_of(type), whom=words_of(to))
    if plus is None and not isinstance(value, the.Variable):
        return step_of(words, Effect.damage, type, value, members_of(to))
    if plus is None:
        value, plus = 0, value
    test = None if when is None else condition(when, usual=1)
    if value != 0:
        more = "{clause}, plus {n}" if test is None else "{clause}, plus {n} if {test}"
        words = Phrase(more, clause=words, n=words_of(plus), test=test.words if test is not None else "")
    if by is None and isinstance(plus, the.Variable):
        by = "uses" if plus.name == "usage" else plus.name
    credit = by if by is None or isinstance(by, str) else id_of(by)

    def deal(it: Effect, kind: DamageType, printed: int, found: list[Any], added: int, holds: object) -> None:
        assert it.definition is not None
        it.damage(kind, printed, found, bonus=Reason(credit or it.definition.id, added) if holds else None)

    return step_of(words, deal, type, value, members_of(to), plus, True if test is None else test)


def apply(element: Element | Function, to: Function = the.character) -> Step:
    words = Phrase("apply {element} to {whom}", element=words_of(element), whom=words_of(to))
    return step_of(words, Effect.apply, element, members_of(to))


def cleanse(element: Element, to: Function = the.character) -> Step:
    """Takes an aura away, with no reaction."""
    words = Phrase("remove the aura of {element} from {what}", element=element)
    return step_for_each(
        words, to, lambda it, each: setattr(each, "aura", tuple(filter(element.__ne__, each.aura)))
    )


def heal(value: Number, to: Function = the.character) -> Step:
    return step_of(
        Phrase("heal {whom} for {n}", whom=words_of(to), n=words_of(value)),
        Effect.heal,
        value,
        members_of(to),
    )


def revive(hp: Number, to: Function = the.character) -> Step:
    return step_of(
        Phrase("revive {whom} with {n} hp", whom=words_of(to), n=words_of(hp)),
        Effect.revive,
        hp,
        members_of(to),
    )


def raise_max_hp(amount: Number = 1, to: Function = the.character) -> Step:
    words = Phrase("raise the maximum hp of {whom} by {n}", whom=words_of(to), n=words_of(amount))
    return step_of(words, Effect.raise_max_hp, amount, members_of(to))


def gain_energy(amount: Number = 1, to: Function = the.character) -> Step:
    words = Phrase("give {whom} {n} energy", whom=words_of(to), n=words_of(amount))
    return step_of(words, Effect.gain_energy, amount, members_of(to))


def lose_energy(amount: Number = 1, to: Function = the.character) -> Step:
    words = Phrase("take {n} energy from {whom}", whom=words_of(to), n=words_of(amount))
    return step_of(words, lambda it, n, found: it.gain_energy(-n, found), amount, members_of(to))


def switch(to: Function) -> Step:
    """Makes a character of either side active, if the selection has one."""
    return step_for_each(Phrase("make {what} active"), to, Effect.switch)


def use(skill: Identity) -> Step:
    """Has the own active character use a skill for free, after this effect."""
    return step_of(Phrase("use {skill}", skill=Named(id_of(skill))), Effect.use_skill, defined(skill))


def attack() -> Step:
    """The same for its normal attack."""

    def use_first(it: Effect) -> None:
        skills = it.pool.characters[it.me.active.id].skills.values()
        it.use_skill(next(each for each in skills if each.kind == "normal"))

    return step_of(Phrase("your active character makes a normal attack"), use_first)


def act_again() -> Step:
    return step_of(Phrase("you keep the turn"), Effect.act_again)
