"""Kaedehara Kazuha."""

from rulewright.duel.content.characters.anemo import swirls
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    Damaged,
    Element,
    Piece,
    SkillUsed,
    cost,
    do,
    its,
    the,
)

kazuha = pool.character(1505, "Kaedehara Kazuha", "anemo", "sword", share=40, tags=["inazuma"])


def _ranzan(id: int, element: Element) -> Piece:
    name = "Midare Ranzan" if element == "anemo" else f"Midare Ranzan: {element.title()}"
    status = pool.status(id, name, usage=1, stays=True, tags=["midare_ranzan"]).hastens(
        when=its.switch_in, spend=True
    )
    status.takes_turn(do.attack()).infuses(element, when=its.normal_attack)
    return status.on(SkillUsed, do.discard(), when=its.normal_attack)


ranzan = _ranzan(115051, "anemo")
swirled_ranzan = {element: _ranzan(115053 + number, element) for number, element in enumerate(swirls.SWIRLED)}
whirlwind = swirls.whirlwind(115052, "Autumn Whirlwind", 1, 3)

kazuha.attack("Garyuu Bladework")
chihayaburu = kazuha.skill(15052, "Chihayaburu", "elemental", cost(anemo=3), damage=("anemo", 1)).does(
    do.unsaid(do.discard(the.character.attached.tagged("midare_ranzan"))),
    swirls.by_swirl(swirled_ranzan, the.character, ranzan),
)
kazuha.on(SkillUsed, do.switch(the.next_character), when=its.named(chihayaburu))
kazuha.skill(15053, "Kazuha Slash", "burst", cost(anemo=3, energy=2), damage=("anemo", 1), creates=whirlwind)

talent = pool.talent(215051, "Poetics of Fuubutsu", chihayaburu, share=100)
for element, id in zip(swirls.SWIRLED, (115057, 115058, 115059, 115050), strict=True):
    poetics = pool.combat_status(id, f"Poetics of Fuubutsu: {element.title()}", usage=2)
    poetics.boosts(1, when=its.of_type(element) & its.caused_by_any("character", "summon"), spend=True)
    talent.on(Damaged, do.create(poetics), by="own", when=its.reaction(f"swirl_{element}"))
