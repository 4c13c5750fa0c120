"""Chasca."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    BattleBegan,
    Card,
    Cost,
    Element,
    Switched,
    cost,
    do,
    its,
    nightsoul,
    the,
)

chasca = pool.character(1511, "Chasca", "anemo", "bow", share=479, tags=["natlan"])
blessing = nightsoul.status(pool, 115111)
shell = pool.event(115113, "Shadowhunt Shell", cost(anemo=3), token=True)


def _fires(card: Card, element: Element) -> Card:
    shot = do.damage(element, 1), do.bury(shell)
    return card.does(*shot).on_discarded(*shot, when=its.from_hand)


_fires(shell, "anemo")
_ELEMENTS: tuple[Element, ...] = ("pyro", "hydro", "electro", "cryo")
for number, element in enumerate(_ELEMENTS):
    shining = pool.event(
        115114 + number, f"Shining Shadowhunt Shell: {element.title()}", Cost(element, 3), token=True
    )
    shell.on_gained(do.transform(the.this, _fires(shining, element)), when=its.character(element))
chasca.on(BattleBegan, do.bury(shell, 6))

staff = nightsoul.gear(pool.technique(115112, "Soulsniper: Ritual Staff", FREE, token=True))
staff.technique(1151121, "Multitarget Fire", cost(anemo=2)).does(
    nightsoul.spend(), do.damage("anemo", 1), do.discard(the.hand.costliest(3))
).needs(the.hand.count >= 3)
cover = pool.combat_status(115118, "Intent to Cover", usage=2).on(Switched, do.draw(), spend=True)

chasca.attack("Phantom Feather Flurry")
chasca.skill(15112, "Spirit Reins, Shadow Hunt", "elemental", cost(anemo=3), damage=("anemo", 1)).needs(
    ~nightsoul.blessed
).does(do.draw(), nightsoul.enter(blessing, 2), do.create(staff), do.create(cover))
chasca.skill(
    15113, "Soul Reaper's Fatal Round", "burst", cost(anemo=3, energy=2), damage=("anemo", 1), pierce=1
).does(do.draw(3))

pool.talent(215111, "Bullet Trick", chasca, equips=False, cost=cost(anemo=1), share=482).does(do.give(shell))
