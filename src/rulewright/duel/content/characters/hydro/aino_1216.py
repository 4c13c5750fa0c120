"""Aino."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import Marked, cost, do, its, the

aino = pool.character(1216, "Aino", "hydro", "claymore", share=571, tags=["nod_krai"])
ducky = pool.summon(112161, "Cool Your Jets Ducky", damage=("hydro", 2), usage=2)
_tinker = do.when(the.own(ducky), do.add(1, the.usage, the.own(ducky)), otherwise=do.gain_energy())
aino.on(Marked, _tinker, when=its.named(common.empowerment), per_round=1)

aino.attack("Bish-Bash-Bosh Repair")
_strike = do.damage("hydro", 2, plus=1, when=the.hand.has(common.empowerment), by=common.empowerment)
aino.skill(12162, "Musecatcher", "elemental", cost(hydro=3), creates=common.agile_switch).does(_strike)
cooler = aino.skill(
    12163, "Precision Hydronic Cooler", "burst", cost(hydro=3, energy=2), damage=("hydro", 2), creates=ducky
)

talent = pool.talent(212161, "The Burden of Creative Genius", cooler, share=574)
_empower = do.mark(common.empowerment, the.hand.costliest(ties="first"))
talent.boosts(
    2, of="side", when=its.reaction("electro_charged", "bloom", "lunar"), then=_empower, per_round=1
)
