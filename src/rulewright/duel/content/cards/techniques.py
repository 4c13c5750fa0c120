"""Techniques: equipment that gives its holder a skill."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    Amount,
    Card,
    CardPlayed,
    Effect,
    Phrase,
    Switched,
    Term,
    cost,
    do,
    its,
    the,
)

yumkasaurus = pool.technique(313002, "Yumkasaurus", cost(same=1), share=414, usage=2)
grapple = yumkasaurus.technique(3130021, "Artful Grapple", cost(same=2), damage=("physical", 1))
grapple.does(*common.steal_costliest)
yumkasaurus.discounts(1, when=its.named(grapple) & (the.hand.count <= 2))

hunters_ray = pool.technique(313001, "Xenochromatic Hunter's Ray", FREE, share=413, usage=2)
hunters_ray.technique(3130011, "Fontemer Water Blades", cost(any=2), damage=("physical", 2))

koholasaurus = pool.technique(313003, "Koholasaurus", cost(same=2), share=415, usage=2, per_round=1)
koholasaurus.technique(3130031, "Spiritway", cost(same=1), target=the.summons).does(do.set_off(the.target))

dug_up = pool.status(301301, "Burrowing Gains", shield=2)
tepetlisaurus = pool.technique(313004, "Tepetlisaurus", cost(same=2), share=428, usage=2)
burrowing = tepetlisaurus.technique(
    3130041,
    "Burrowing Assault",
    cost(any=2),
    text="Draw 2. If you then hold a card from outside your deck, the holder gets a shield of 2.",
)
burrowing.does(do.draw(2), do.when(the.hand.where(its.foreign), do.create(dug_up)))

iktomisaurus = pool.technique(313005, "Iktomisaurus", cost(same=2), share=440, usage=2)


def _one_of_each(it: Effect, about: object) -> list[Card]:
    return [it.pick(do.cards(tag)(it)) for tag in ("location", "item", "food")]


_SUPPORT = Term(_one_of_each, Phrase("a random location, item and food"))
iktomisaurus.technique(3130051, "Spiritual Support", cost(same=1)).does(do.heal(1), do.select(_SUPPORT))

marked = pool.status(
    301302,
    "Target",
    "Qucusaurus rewards its side when this character steps forward.",
    points=1,
    stack={"points": None},
)
qucusaurus = pool.technique(313006, "Qucusaurus", cost(same=1), share=449, usage=2)
qucusaurus.does(do.create(marked, the.foe_active))
_swoop = do.create(common.efficient_switch), do.create(common.agile_switch), do.discard(the.foes(marked))
qucusaurus.on(Switched, *_swoop, of="foe", when=the.subject.has(marked))
glide = qucusaurus.technique(3130063, "Swift Glide", cost(same=1))
glide.does(do.discard(the.hand.costliest()), do.switch(the.next_character), do.create(marked, the.foe_active))

hull = pool.status(301304, "Waverider", shield=2)
waverider = pool.technique(313007, "Waverider", cost(same=5), share=465, usage=2).does(do.create(hull))
waverider.technique(3130071, "Waverider: Swiftstrike Cannon", cost(same=1), damage=("physical", 2))
waverider.on(Switched, do.add(1, the.usage), of="side", when=its.switch_out)

second_charge = pool.preparation(301305, "Tatankasaurus (second charge)", None)
first_charge = pool.preparation(301303, "Tatankasaurus (first charge)", None, do.create(second_charge))
tatankasaurus = pool.technique(313008, "Tatankasaurus", cost(any=4), share=473, usage=2)
tatankasaurus.technique(3130081, "Spirited State", cost(any=3), creates=first_charge)

cheer = pool.status(301307, "Saurian Buddy Cheers", shield=3)
_techniques_played = Amount(
    lambda it, about: sum("technique" in it.pool.cards[id].tags for id in it.me.played),
    Phrase("the number of techniques that you have played"),
)
yikes = pool.combat_status(301306, "Yikes!")
yikes.on(
    CardPlayed,
    do.create(cheer),
    do.damage("physical", 3),
    when=its.tagged("technique") & (_techniques_played >= 6),
    once=True,
)
morale = pool.combat_status(301308, "Saurian Moral Support", usage=1).discounts(
    2, when=its.card & its.tagged("technique"), spend=True
)
rawr = pool.technique(313009, "Rawr! Rawr!", cost(same=2), share=486, usage=2).does(do.create(yikes))
rawr.technique(3130092, "Rawr! Rawr!", cost(any=2), creates=morale).does(
    do.draw(the.pile.tagged("technique").random())
)

blubberbeast = pool.technique(313010, "Blubberbeast", cost(same=1), share=577, usage=2)
blubberbeast.technique(3130101, "Sonar Waves", cost(same=1)).does(
    do.switch(the.next_character), do.one_of(do.draw(the.pile.costliest()), do.draw(the.pile.cheapest()))
)
