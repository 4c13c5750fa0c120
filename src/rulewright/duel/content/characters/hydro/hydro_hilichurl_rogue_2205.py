"""Hydro Hilichurl Rogue."""

from rulewright.duel.content import reactions
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import FREE, Switched, cost, do, its, the

rogue = pool.character(
    2205,
    "Hydro Hilichurl Rogue",
    "hydro",
    "other_weapon",
    hp=11,
    share=409,
    tags=["monster", "hilichurl"],
    per_round=1,
)
prison = pool.status(122052, "Mist Bubble Prison", duration=1, stuns=True)
slime = pool.technique(122051, "Mist Bubble Slime", FREE, token=True, usage=2, stays=True)
lockdown = slime.technique(1220512, "Mist Bubble Lockdown", FREE, damage=("hydro", 1), prepared=True)
lockdown.does(do.create(prison, the.foe_active), do.when(the.usage <= 0, do.discard()))
preparing = pool.preparation(122053, "Mist Bubble Lockdown (Preparing)", lockdown)
slime.technique(1220511, "Bubble Battle Tactics", cost(same=1), creates=preparing)
slime.on(Switched, do.unsaid(do.discard()), of="side", when=its.switch_out & (the.usage <= 0))

rogue.attack("Whirling Scythe")
slash = rogue.skill(
    22052,
    "Slash of Surging Tides",
    "elemental",
    cost(hydro=3),
    "Once a round, if an opposing character is then Frozen or in a Mist Bubble Prison, he gains 1 energy.",
    damage=("hydro", 3),
)
rogue.skill(22053, "Bubblefloat Blitz", "burst", cost(hydro=3, energy=2), damage=("hydro", 4)).does(
    do.give(slime)
)
_ready = the.var("per_round")
_trapped = the.foe_lineup.has(reactions.frozen, prison)
# It looks before a character that the slash has frozen and defeated loses its statuses.
slash.does(do.later(do.when(_trapped & _ready, do.take(1, _ready), do.gain_energy())))

talent = pool.talent(222051, "Featherweight Foam", slash, share=412)
talent.discounts(1, whose="side", when=its.technique, per_round=1)
