"""Azhdaha."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    CharacterCard,
    Cost,
    Damaged,
    Effect,
    Element,
    Reason,
    cost,
    do,
)

_WAVES: dict[Element, str] = {
    "cryo": "Frostspike Wave",
    "hydro": "Torrential Rebuke",
    "pyro": "Blazing Rebuke",
    "electro": "Thunderstorm Wave",
}
_NONE_ABSORBED: dict[str, int] = dict.fromkeys(_WAVES, 0)

azhdaha = pool.character(
    2602, "Azhdaha", "geo", "other_weapon", share=278, tags=["monster"], vars=_NONE_ABSORBED
)
absorption = pool.status(
    126021,
    "Stone Facets: Elemental Absorption",
    "Azhdaha can absorb cryo, hydro, pyro or electro, and gains a skill of that element. A change of "
    "element gives a die of it.",
)
crystallization = pool.status(
    126022,
    "Stone Facets: Elemental Crystallization",
    "After the holder takes cryo, hydro, pyro or electro damage that is not of its present element, it "
    "absorbs that, and this leaves.",
)
azhdaha.starts_with(do.create(absorption))
forms: dict[object, CharacterCard] = {}


def _absorb(it: Effect, element: Element) -> None:
    if it.character.id != forms[element].id:
        it.transform(it.character, forms[element])
        it.character.vars[element] = 1
        it.later(lambda it: it.gain_dice(element))


@crystallization.on(
    Damaged, when=lambda it, hit: hit.type in forms and it.character.id != forms[hit.type].id, once=True
)
def _crystallize(it: Effect, hit: Damaged) -> None:
    _absorb(it, next(element for element in _WAVES if element == hit.type))


crush = azhdaha.attack("Sundering Charge")


@azhdaha.skill(
    26022,
    "Aura of Majesty",
    "elemental",
    cost(geo=3),
    "If it crystallizes, he absorbs that element. Otherwise he gets Elemental Crystallization.",
    damage=("geo", 3),
)
def majesty(it: Effect) -> None:
    if aura := it.so_far(Damaged)[-1].aura:
        _absorb(it, aura)
    else:
        it.create(crystallization)


@azhdaha.skill(
    26024,
    "Decimating Rockfall",
    "burst",
    cost(geo=3, energy=2),
    "Deal 4 geo, and 1 more for each element that he has absorbed.",
)
def rockfall(it: Effect) -> None:
    absorbed = sum(it.vars.get(element, 0) for element in _WAVES)
    it.damage("geo", 4, bonus=Reason(absorption.id, absorbed))


for id, (element, name) in enumerate(_WAVES.items(), 6601):
    forms[element] = form = pool.character(
        id,
        f"Azhdaha ({element.title()})",
        "geo",
        "other_weapon",
        hp=azhdaha.hp,
        tags=["monster"],
        vars=_NONE_ABSORBED,
    )
    form.form_of(azhdaha).knows(crush, majesty)
    form.skill(id * 10 + 3, name, "elemental", Cost(element, 3), damage=(element, 3), creates=crystallization)
    form.knows(rockfall).starts_with(do.create(absorption))


def _gain_a_die_of_each(it: Effect) -> None:
    for element in dict.fromkeys(each.element for each in it.me.characters):
        it.gain_dice(element)


talent = pool.talent(
    226022,
    "Lunar Cycles Unending",
    azhdaha,
    "Azhdaha, who must be active, gets Elemental Crystallization. Gain a die of each element among your "
    "characters.",
    equips=False,
    cost=cost(same=2),
    share=298,
)
talent.while_active().slow().does(do.create(crystallization), _gain_a_die_of_each)
