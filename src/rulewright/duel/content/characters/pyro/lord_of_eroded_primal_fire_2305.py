"""Lord of Eroded Primal Fire."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import CardDiscarded, CardPlayed, Selection, cost, do, its, the

lord = pool.character(
    2305, "Lord of Eroded Primal Fire", "pyro", "other_weapon", hp=11, share=508, tags=["monster"]
)
resentment = pool.status(123051, "Resentment", vars={"layer": 1}, stack={"layer": None})
resentment.boosts(the.layers, when=its.skill | its.caused_by_any("technique")).boosts(
    the.layers, piercing=True, when=its.caused_by(lord) & ~its.spread
)
discards = pool.status(
    123052,
    "Cards Discarded",
    "Every sixth card that you discard gives its holder a layer of Resentment.",
    points=0,
)
discards.on(CardDiscarded, do.add(1), do.when(lambda it: it.vars["points"] % 6 == 0, do.create(resentment)))
lord.starts_with(do.create(discards))

_top = the.pile.first(3)
_from_the_third_up = Selection(lambda it, about: _top(it)[::-1], _top.words)

lord.attack("Void Claw Strike")
lord.skill(
    23052,
    "Eroded Flaming Feathers",
    "elemental",
    cost(pyro=3),
    damage=("pyro", 3),
    text="Discard the top card of your pile.",
).does(do.discard(the.pile.first()))
lord.skill(
    23053,
    "Severing Primal Fire",
    "burst",
    cost(pyro=3, energy=2),
    pierce=1,
    damage=("pyro", 1),
    creates=resentment,
).does(do.as_both(do.discard(_from_the_third_up)))

fury = pool.status(223052, "Undying Fury (In Effect)", usage=1).boosts(1, when=its.by_character, spend=True)
talent = pool.talent(223051, "Undying Fury", lord, cost=cost(pyro=1), share=511)
talent.on(CardPlayed, do.gain_energy(), do.create(fury), of="foe", when=its.foreign, per_round=1)
