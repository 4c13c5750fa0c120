"""Beidou."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, SkillUsed, cost, do, its, the

beidou = pool.character(1405, "Beidou", "electro", "claymore", hp=11, energy=3, share=30, tags=["liyue"])
embrace = common.stance_shield(114051, "Tidecaller: Surf Embrace")
wavestrider = beidou.skill(14054, "Wavestrider", "elemental", FREE, prepared=True)
preparing = pool.preparation(114055, "Wavestrider", wavestrider)
summoner = pool.status(114052, "Summoner of Lightning", duration=1, usage=2)
summoner.discounts(1, "any", when=its.normal_attack, spend=True)
targe = pool.combat_status(114053, "Thunderbeast's Targe", duration=2).reduces(1, when=the.value >= 3)
targe.on(SkillUsed, do.damage("electro", 1), when=its.normal_attack)

beidou.attack("Oceanborne")
tidecaller = beidou.skill(14052, "Tidecaller", "elemental", cost(electro=3))
tidecaller.does(do.create(embrace), do.create(preparing))
beidou.skill(14053, "Stormbreaker", "burst", cost(electro=3, energy=3), damage=("electro", 2), creates=targe)

storm = pool.talent(
    214051,
    "Lightning Storm",
    tidecaller,
    "After Wavestrider, its holder's next two normal attacks this round cost an unaligned die less.",
    share=90,
)
wavestrider.does(
    do.discard(the.carried(embrace)), do.damage("electro", 3), do.when(its.has(storm), do.create(summoner))
)
