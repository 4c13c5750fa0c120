"""What the anemo characters share: pieces that take on an element that has been swirled."""

from typing import Any

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    Amount,
    Choosing,
    Condition,
    Damaged,
    Effect,
    Element,
    Phrase,
    Piece,
    Reacted,
    Selection,
    Step,
    Term,
    do,
    its,
    the,
)

SWIRLED: tuple[Element, ...] = ("cryo", "hydro", "pyro", "electro")
SWIRL = its.reaction("swirl")
taken_on = Term(lambda it, about: ("anemo", *SWIRLED)[it.vars["element"]], Phrase("of its element"))
"""The element of a piece with the variable "element": anemo at first."""
_UNCHANGED = Condition(lambda it, about: not it.vars["element"], Phrase("it is still anemo"))


def take_on(piece: Piece, event: type[Damaged | Reacted], when: Condition, **whose: Any) -> Piece:
    """Once, the piece takes on the aura that a reaction uses up or else the type of a hit.

    Created again, it starts over as anemo.
    """

    def change(it: Effect, about: Any) -> None:
        it.vars["element"] = SWIRLED.index(about.aura if about.type == "anemo" else about.type) + 1

    piece.value_names["element"] = ("anemo", *SWIRLED)
    piece.on_entering(do.unsaid(do.set(0, the.var("element"))))
    return piece.on(
        event, Step(change, Phrase("this takes on that element")), when=when & _UNCHANGED, **whose
    )


def whirlwind(id: int, name: str, damage: int, usage: int, *steps: Step, **traits: Any) -> Piece:
    """A summon that deals anemo until a swirl by one of your characters or summons gives it an element."""
    summon = pool.summon(
        id, name, damage=(taken_on, damage), then=steps, usage=usage, vars={"element": 0}, **traits
    )
    return take_on(summon, Damaged, SWIRL & its.caused_by_any("character", "summon"), by="side")


def swirled(it: Effect) -> Element | None:
    """The element that the character's latest hit on a character has swirled, if any."""
    hits = [each for each in it.so_far(Damaged) if each.source.seat == it.seat and each.skill]
    return hits[-1].aura if hits and SWIRL(it, hits[-1]) else None


def by_swirl(pieces: dict[Element, Piece], on: Selection, otherwise: Piece | None = None) -> Step:
    """Creates the piece of the element that this skill has swirled."""

    def run(it: Effect, about: object) -> None:
        if piece := pieces.get(swirled(it) or "anemo", otherwise):
            do.create(piece, on)(it)

    words = Phrase(
        "if this swirls, attach one of {what} to {whom}, by the element",
        what=[*pieces.values()],
        whom=on.words,
    )
    return Step(run, [words, Phrase("otherwise {what}", what=otherwise)] if otherwise else words)


JUST_SWIRLED = Condition(lambda it, about: swirled(it), Phrase("this has swirled"))
latest = Amount(
    lambda it, about: ("anemo", *SWIRLED).index(swirled(it) or "anemo"),
    Phrase("that of what this has swirled"),
)
"""That element, as the variable "element" holds it."""


def delayed_hits(first_id: int, name: str, damage: int) -> dict[Element, Piece]:
    """A status for each swirled element, which deals that to its holder before its side's next action."""
    return {
        element: pool.status(id, f"{name}: {element.title()}", usage=1).on(
            Choosing, do.damage(element, damage, the.character), spend=True
        )
        for id, element in enumerate(SWIRLED, first_id)
    }
