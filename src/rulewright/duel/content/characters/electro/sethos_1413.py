"""Sethos."""

from rulewright.duel.content.common import Cued
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Effect, Reason, SkillUsed, cost, do, its, the

sethos = pool.character(
    1413,
    "Sethos",
    "electro",
    "bow",
    energy=4,
    share=469,
    tags=["sumeru"],
    text="After his normal attack, if he has energy, he loses it all and deals that much piercing and 1 "
    "more to the opposing character with the least hp.",
)
weakest = the.foe_team.lowest(the.hp)
meditation = pool.status(114131, "Twilight Meditation", duration=2).infuses("electro", when=its.normal_attack)
meditation.boosts(1, when=its.normal_attack).discounts(1, "any", when=its.normal_attack)
meditation.on(SkillUsed, do.damage("piercing", 1, weakest), when=its.normal_attack)
convergence = pool.status(114132, "Thunder Convergence", usage=1)
convergence.on(
    SkillUsed, do.gain_energy(), of="side", when=its.skill_caused(its.reaction_with("electro")), spend=True
)

sethos.skill(
    14131, "Royal Reed Archery", "normal", cost(electro=1, any=2), damage=("physical", 2), gains_energy=False
)
sethos.skill(14132, "Ancient Rite: The Thundering Sands", "elemental", cost(electro=2)).does(
    do.apply("electro", the.foe_active), do.switch(the.next_character), do.create(convergence)
)
sethos.skill(
    14133,
    "Secret Rite: Twilight Shadowpiercer",
    "burst",
    cost(electro=3, energy=4),
    damage=("electro", 3),
    creates=meditation,
)

pylon = pool.talent(
    214131,
    "Pylon of the Sojourning Sun Temple",
    sethos,
    cost=cost(electro=1),
    share=471,
    also="Once a round, when his normal attack has drained his energy, he gains 1.",
).does(do.gain_energy())
pylon.on(Cued, do.unsaid(do.gain_energy()), when=its.named(pylon), per_round=1)


@sethos.on(SkillUsed, when=its.normal_attack & (the.energy >= 1))
def drain(it: Effect, used: SkillUsed) -> None:
    energy = it.character.energy
    it.gain_energy(-energy)
    it.damage("piercing", 1, weakest(it), bonus=Reason("energy", energy))
    it.announce(Cued(it.seat, pylon.id))
