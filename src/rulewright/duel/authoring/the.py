"""The things on the table that a card can name, as in `the.foe_bench`, `the.hand` and `the.hp`.

Characters come in turn order, from the active one, and only while they live. What is said of a character,
such as `the.hp`, is said of `the.character`, unless `.of(...)` or `.where(...)` gives another.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final

from rulewright.duel.authoring.selections import Identity, Selection, character_in, id_of, names
from rulewright.duel.dice import Element
from rulewright.duel.engine.definitions.phrases import Phrase
from rulewright.duel.engine.definitions.terms import Amount, Term, variable_label
from rulewright.duel.events import Damaged
from rulewright.duel.state import Character, Entity, Held, Side


def _some(words: object, read: Callable[[Any], Iterable[Any]]) -> Selection:
    return Selection(lambda it, about: [*read(it)], words)


def _cards_in(zone: Phrase) -> Phrase:
    return Phrase("the cards in {zone}", zone=zone)


def _at(it: Any, place: Any, slot: int | None) -> list[Character]:
    return [] if slot is None else [it.duel.sides[place.seat].characters[slot]]


# Characters

character: Final = _some(Phrase("{who}"), lambda it: [it.character])
"""The skill's user, the holder or the card's target; failing those, the own active character."""
active: Final = _some(Phrase("your active character"), lambda it: [it.me.active])
bench: Final = _some(Phrase("your benched characters"), lambda it: it.me.bench)
team: Final = _some(Phrase("your characters"), lambda it: it.me.living)
fallen: Final = _some(
    Phrase("your defeated characters"), lambda it: (c for c in it.me.characters if not c.alive)
)
lineup: Final = _some(Phrase("your characters, defeated or not"), lambda it: it.me.characters)
next_character: Final = _some(Phrase("your next character"), lambda it: it.me.bench[:1])
previous_character: Final = _some(Phrase("your previous character"), lambda it: it.me.bench[-1:])
foe_active: Final = _some(Phrase("the opposing active character"), lambda it: [it.foe.active])
foe_bench: Final = _some(Phrase("the opposing bench"), lambda it: it.foe.bench)
foe_team: Final = _some(Phrase("the opposing characters"), lambda it: it.foe.living)
foe_lineup: Final = _some(Phrase("the opposing characters"), lambda it: it.foe.characters)
foe_next: Final = _some(Phrase("the opponent's next character"), lambda it: it.foe.bench[:1])
foe_previous: Final = _some(Phrase("the opponent's previous character"), lambda it: it.foe.bench[-1:])
foe_nearest: Final = _some(
    Phrase("the opposing character nearest to your active one"),
    lambda it: sorted(it.foe.living, key=lambda each: (each.slot != it.me.active_slot, each.slot))[:1],
)
"""The one in the same slot or, if that is defeated, the first that is not."""
foe_standing: Final = _some(Phrase("the opposing active character"), lambda it: it.foe.living[:1])
"""The opposing active character or, if that is defeated and not yet replaced, the next one."""
most_hurt: Final = _some(
    Phrase("your most hurt character"),
    lambda it: sorted(it.me.living, key=lambda each: each.hp - each.max_hp)[:1],
)
first_uncharged: Final = _some(
    Phrase("your first character that lacks energy"),
    lambda it: [each for each in it.me.living if each.energy < each.max_energy][:1],
)
subject: Final = Selection(lambda it, about: _at(it, about, about.slot), Phrase("that character"))
"""The character that the event or change is about: the one hit, healed, switched in or using a skill."""
source: Final = Selection(lambda it, about: _at(it, about.source, about.source.slot), Phrase("its source"))
"""The character behind a hit, heal or reaction, if it came from one or from what is attached to one."""
struck: Final = _some(
    Phrase("the character hit"),
    lambda it: [
        it.foe.characters[hit.slot]
        for hit in it.so_far(Damaged)
        if hit.skill and not hit.spread and hit.seat != it.seat
    ][-1:],
)
"""The opposing character that the latest skill of this action has hit, though it may be active no more."""
target: Final = _some(Phrase("the target"), lambda it: filter(None, [it.target]))
second: Final = _some(Phrase("the second target"), lambda it: filter(None, [it.second]))

# Entities and cards

this: Final = _some(Phrase("this"), lambda it: filter(None, [it.owner or it.held]))
"""The entity, character or held card that acts."""
entity: Final = Selection(
    lambda it, about: [each for each in it.duel.in_order() if getattr(each, "serial", None) == about.serial],
    Phrase("it"),
)
"""The entity that has just entered play."""
card: Final = Selection(
    lambda it, about: [
        each
        for zone in ("hand", "pile")
        for each in it.duel.sides[about.seat].cards(zone)
        if each.serial == about.serial
    ],
    Phrase("that card"),
)
"""The card that has just been gained or marked."""
statuses: Final = _some(Phrase("your combat statuses"), lambda it: it.me.combat)
summons: Final = _some(Phrase("your summons"), lambda it: it.me.summons)
supports: Final = _some(Phrase("your supports"), lambda it: it.me.supports)
foe_statuses: Final = _some(Phrase("the opposing combat statuses"), lambda it: it.foe.combat)
foe_summons: Final = _some(Phrase("the opposing summons"), lambda it: it.foe.summons)
foe_supports: Final = _some(Phrase("the opposing supports"), lambda it: it.foe.supports)
hand: Final = _some(_cards_in(Phrase("your hand")), lambda it: it.me.cards("hand"))
pile: Final = _some(_cards_in(Phrase("your pile")), lambda it: it.me.cards("pile"))
foe_hand: Final = _some(_cards_in(Phrase("the opposing hand")), lambda it: it.foe.cards("hand"))
foe_pile: Final = _some(_cards_in(Phrase("the opposing pile")), lambda it: it.foe.cards("pile"))
deck: Final = _some(
    Phrase("the cards that your deck began with"), lambda it: (Held(id, it.seat, 0) for id in it.me.deck)
)
"""Only to be counted."""


def own(*wanted: Identity) -> Selection:
    """Own characters, in any form, or own entities anywhere in play, that are one of these."""
    return _in_play(wanted, lambda it: it.me, Phrase("your {what}", what=names(wanted)))


def foes(*wanted: Identity) -> Selection:
    """The same of the opponent."""
    return _in_play(wanted, lambda it: it.foe, Phrase("the opposing {what}", what=names(wanted)))


def carried(*wanted: Identity) -> Selection:
    """The statuses or equipment of the character that are one of these."""
    ids = {id_of(each) for each in wanted}
    return Selection(
        lambda it, about: [each for each in character_in(it, about).attached if each.id in ids],
        Phrase("{what} on {who}", what=names(wanted)),
    )


def _in_play(wanted: Iterable[Identity], side: Callable[[Any], Side], words: Phrase) -> Selection:
    ids = {id_of(each) for each in wanted}

    def found(it: Any) -> list[Character | Entity]:
        return [
            each
            for each in side(it).in_order()
            if each.id in ids
            or (type(each) is Character and not ids.isdisjoint(it.pool.characters[each.id].forms))
        ]

    return _some(words, found)


# Amounts


def _of_character(words: Phrase, read: Callable[[Character], int]) -> Amount:
    return Amount(lambda it, about: read(character_in(it, about)), words)


hp: Final = _of_character(Phrase("the hp of {who}"), lambda each: each.hp)
max_hp: Final = _of_character(Phrase("the maximum hp of {who}"), lambda each: each.max_hp)
lost_hp: Final = _of_character(Phrase("the hp that {who} lacks"), lambda each: each.max_hp - each.hp)
energy: Final = _of_character(Phrase("the energy of {who}"), lambda each: each.energy)
missing_energy: Final = _of_character(
    Phrase("the energy that {who} lacks"), lambda each: each.max_energy - each.energy
)
element: Final[Term[Element]] = Term(
    lambda it, about: character_in(it, about).element, Phrase("the element of {who}")
)
elements: Final = Amount(
    lambda it, about: len({each.element for each in it.me.characters}),
    Phrase("the number of elements among your characters"),
)
dice: Final = Amount(lambda it, about: len(it.me.dice), Phrase("the number of your dice"))
round: Final = Amount(lambda it, about: it.duel.round, Phrase("the round's number"))
value: Final = Amount(lambda it, about: about.value, Phrase("the amount"))
"""That of the hit or heal."""
difference: Final = Amount(lambda it, about: it.difference, Phrase("as much"))
"""In the `then` of an interception: by how much it has altered the damage, healing or dice."""


def _cost(it: Any, about: Any) -> int:
    if type(about) is Held:
        return int(it.cost_of(about).dice)
    return int(about.printed.dice if hasattr(about, "printed") else about.cost)


cost: Final = Amount(_cost, Phrase("its cost"))
"""The dice of the card or skill at hand, with a card's marks but before discounts."""
price: Final = Amount(lambda it, about: about.cost.dice, Phrase("what is left of its cost"))
"""The dice of a Price, after the discounts so far."""


class Variable(Amount):
    """A variable of this piece or, with `.of(...)`, of others. It is 0 where it is missing."""

    __slots__ = ("name",)

    def __init__(self, name: str, words: object = None) -> None:
        def read(it: Any, about: Any) -> int:
            return int((about if isinstance(about, Entity) else it).vars.get(name, 0))

        self.name, self.read, self.words = name, read, words or Phrase("its {name}", name=name)

    def of(self, selection: Term[Any]) -> Amount:
        name, found = self.name, selection.read
        return Amount(
            lambda it, about: sum([each.vars.get(name, 0) for each in found(it, about)]),
            Phrase("the {name} of {what}", name=self.label, what=selection.words),
        )

    @property
    def label(self) -> object:
        """What it counts."""
        return variable_label(self.name)


def var(name: str) -> Variable:
    return Variable(name, Phrase("its {name}", name=variable_label(name)))


usage: Final = var("usage")
points: Final = var("points")
duration: Final = var("duration")
shield: Final = var("shield")
layers: Final = var("layer")
