"""Black Serpent Knight: Windcutter."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, ActionPhase, Discarded, Reacted, cost, do, its, the

knight = pool.character(
    2504, "Black Serpent Knight: Windcutter", "anemo", "other_weapon", share=598, tags=["monster"]
)
_lost = common.guarding & its.tagged("status", "combat status")
knight.on(Reacted, do.draw(), by="side", when=its.reaction("swirl"), per_round=2)
knight.on(Discarded, do.draw(), of="foe", when=_lost, per_round="same")

pursuit = knight.skill(25046, "Gale Pursuit", "burst", FREE, prepared=True)
stance = knight.skill(25045, "Reckless Stance", "burst", FREE, prepared=True)
for each in (stance, pursuit):
    each.does(do.damage("anemo", 3), do.discard(the.hand.costliest()))
pursuing = pool.preparation(125042, pursuit.name, pursuit)
stance.does(do.create(pursuing))

knight.attack("Half-Sword Technique")
sweep = knight.skill(25042, "Rising Slash", "elemental", cost(anemo=3), damage=("anemo", 3)).does(do.draw())
knight.skill(
    25043,
    "Guard Stance",
    "burst",
    cost(anemo=3, energy=2),
    creates=pool.preparation(125041, stance.name, stance),
)

talent = pool.talent(225041, '"Once, the Lone Wind That Kept the Dark Calamity at Bay..."', sweep, share=601)
talent.on(ActionPhase, do.create(common.resistance, the.foe_active), when=the.foe_hand.count >= 7)
talent.on(ActionPhase, do.create(common.resistance, the.active, usage=2), when=the.hand.count >= 7)
