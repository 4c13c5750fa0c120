"""Nefer."""

from rulewright.duel.content import common, reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Choosing, Damaged, Reacted, cost, do, its, the

nefer = pool.character(
    1712, "Nefer", "dendro", "catalyst", share=596, tags=["sumeru", "nod_krai"]
).changes_reaction("bloom", reactions.lunar_bloom)
performance = nefer.skill(
    17124, "Phantasm Performance", "normal", FREE, damage=("dendro", 4), offered=False, gains_energy=False
)
seeds = pool.event(117121, "Seeds of Deceit", cost(dendro=5), token=True, target=the.own(nefer)).slow()
seeds.needs(the.own(nefer).includes(the.active) & its.able).does(do.use(performance))
_held = the.hand.named(seeds)
nefer.on(Reacted, do.give(seeds), of="foe", when=its.reaction("lunar_bloom") & (_held.count < 3), per_round=2)
dance = pool.combat_status(117122, "Dance of a Thousand Nights (In Effect)", usage=1)
dance.on(Choosing, do.mark(common.cost_reduction, _held.costliest(3, ties="first")), spend=True)

nefer.attack("Striking Serpent", ("dendro", 1))
nefer.skill(
    17122, "Senet Strategy: Dance of a Thousand Nights", "elemental", cost(dendro=3), damage=("dendro", 1)
).does(do.create(common.resistance), do.create(dance))
nefer.skill(17123, "Sacred Vow: True Eye's Phantasm", "burst", cost(dendro=3, energy=2)).does(
    do.damage("dendro", 4, plus=_held.count.at_most(2), by=seeds)
)

_cheapen = do.mark(common.cost_reduction, _held + the.pile.named(seeds))
talent = pool.talent(
    217121, "Victory Flows from the Turning of Tides", nefer, cost=cost(dendro=3), share=599
).does(do.bury(seeds, 3, "spread"), _cheapen)
talent.on(Damaged, do.draw(), _cheapen, by="own", when=its.named(performance) & its.skill, per_round=2)
