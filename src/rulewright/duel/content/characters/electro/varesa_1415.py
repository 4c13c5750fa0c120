"""Varesa."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    Choosing,
    Effect,
    Reason,
    SkillUsed,
    Switched,
    cost,
    do,
    its,
    nightsoul,
    the,
)

varesa = pool.character(1415, "Varesa", "electro", "catalyst", energy=3, share=521, tags=["natlan"])
blessing = nightsoul.status(pool, 114151, ends_empty=True)
kablam = varesa.skill(
    14155, "Guardian Vent: Volcano Kablam!", "burst", FREE, damage=("electro", 3), prepared=True
)
preparing = pool.preparation(114153, kablam.name, kablam)
apex_drive = pool.status(114152, "Apex Drive", usage=1).on(Switched, do.create(preparing), spend=True)
onrush = pool.status(114154, "Sudden Onrush", usage=1).on(Choosing, do.switch(the.character), spend=True)


@varesa.skill(
    14151,
    "By the Horns",
    "normal",
    cost(electro=1, any=2),
    "Deal 1 electro. As a plunging attack it deals 2, and she enters nightsoul and gains 1 point.",
)
def by_the_horns(it: Effect) -> None:
    it.damage("electro", 1, bonus=Reason(by_the_horns.id, int(it.plunging)))
    if it.plunging:
        nightsoul.enter(blessing, 1)(it)


riding = varesa.skill(
    14152, "Riding the Night-Rainbow", "elemental", cost(electro=3), damage=("electro", 2)
).does(do.create(onrush), nightsoul.enter(blessing, 1))
varesa.skill(
    14153, "Guardian Vent!", "burst", cost(electro=3, energy=3), damage=("electro", 3), creates=apex_drive
)

triumph = pool.talent(
    214151,
    "A Hero of Justice's Triumph",
    varesa,
    cost=cost(electro=1),
    share=524,
    also="When she spends nightsoul for Apex Drive, she gains 1 energy.",
).boosts(1, when=its.burst)
varesa.on(
    SkillUsed,
    nightsoul.spend(2),
    do.create(apex_drive),
    do.when(its.has(triumph), do.gain_energy()),
    when=nightsoul.points >= 2,
)
varesa.on(SkillUsed, do.switch(the.next_character), when=its.named(riding))
