"""Clorinde."""

from rulewright.duel.content.common import bond_of_life
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Effect, Reason, SkillUsed, Step, cost, do, its, the

clorinde = pool.character(1412, "Clorinde", "electro", "sword", share=445, tags=["fontaine", "arkhe_ousia"])
vigil = pool.status(114121, "Night Vigil", duration=1).discounts(1, "any", when=its.normal_attack)
_owe = do.create(bond_of_life, usage=the.difference)
vigil.prevents_heals(when=~its.caused_by(clorinde), then=Step(do.when(the.difference, _owe).read, _owe.words))
vigil.infuses("electro", when=its.normal_attack)

oath = clorinde.attack("Oath of Hunting Shadows", ("physical", 1))
oath.does(do.when(its.has(vigil), do.create(bond_of_life, usage=2)))


@clorinde.skill(
    14122,
    "Hunter's Vigil",
    "elemental",
    cost(electro=2),
    "Attach Night Vigil. She loses her Bond of Life, and for each of its uses, up to 4, deals 1 electro "
    "and heals by 1.",
)
def hunters_vigil(it: Effect) -> None:
    it.create(vigil)
    bond = the.carried(bond_of_life)
    if owed := min(4, the.usage.of(bond)(it)):
        do.discard(bond)(it)
        it.damage("electro", 0, bonus=Reason(bond_of_life.id, owed))
    it.heal(owed)


clorinde.skill(14123, "Last Lightfall", "burst", cost(electro=3, energy=2), damage=("electro", 3)).does(
    do.create(bond_of_life, usage=4)
)

flame = pool.status(114122, "Dark-Shattering Flame (In Effect)", duration=1, usage=1, stack={"usage": 3})
flame.boosts(the.usage, when=its.skill, once=True)
talent = pool.talent(214121, "Dark-Shattering Flame", hunters_vigil, share=447)
talent.on(SkillUsed, do.create(flame), of="side", when=its.skill_caused(its.reaction_with("electro")))
