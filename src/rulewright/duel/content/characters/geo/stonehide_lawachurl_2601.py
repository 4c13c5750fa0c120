"""Stonehide Lawachurl."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import BattleBegan, Damaged, Discarded, cost, do, its

lawachurl = pool.character(
    2601, "Stonehide Lawachurl", "geo", "other_weapon", share=59, tags=["monster", "hilichurl"]
)
stonehide = pool.status(126011, "Stonehide", usage=3).reduces(1, spend=True)
stonehide.on(Damaged, do.spend(), when=its.of_type("geo"))
stone_force = pool.status(126012, "Stone Force").infuses("geo").boosts(1, when=its.skill, per_round=1)
stone_force.on(Discarded, do.discard(), when=its.named(stonehide))
_harden = do.create(stonehide), do.create(stone_force)
lawachurl.on(BattleBegan, *_harden)

lawachurl.attack("Plama Lawa")
lawachurl.skill(26012, "Movo Lawa", "elemental", cost(geo=3), damage=("physical", 3))
shato = lawachurl.skill(26013, "Upa Shato", "burst", cost(geo=3, energy=2), damage=("physical", 5))

pool.talent(226011, "Stonehide Reforged", shato, cost=cost(geo=4, energy=2), share=119).on(
    Damaged, *_harden, by="own", when=its.lethal & its.on_foe
)
