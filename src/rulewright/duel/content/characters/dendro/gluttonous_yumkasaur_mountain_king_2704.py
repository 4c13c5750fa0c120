"""Gluttonous Yumkasaur Mountain King."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import CardPlayed, Effect, Entered, Step, cost, do, its, the

king = pool.character(
    2704, "Gluttonous Yumkasaur Mountain King", "dendro", "other_weapon", hp=8, share=494, tags=["monster"]
)
strong = pool.status(127041, "Well Fed and Strong", usage=1, stack={"usage": None})
strong.boosts(the.usage.at_most(2), when=its.skill, then=do.spend(2))
sturdy = pool.status(127042, "Well Fed and Sturdy", usage=1, stack={"usage": None}).reduces(1, spend=True)
_feast = do.one_of(do.create(strong), do.create(sturdy), do.raise_max_hp())
king.on(CardPlayed, _feast, when=its.tagged("food"), per_round=2)
king.on(Entered, do.discard(the.carried(common.satiated)), when=its.named(common.satiated))

king.attack("Crushing Tail Attack")
king.skill(27042, "Flying Fruit", "elemental", cost(dendro=3), damage=("dendro", 2)).does(
    do.draw(the.pile.tagged("food").random())
)
king.skill(27043, "Flamegranate Conflagration", "burst", cost(dendro=3, energy=2), damage=("pyro", 5))

talent = pool.talent(227041, "The All-Devourer", king, cost=cost(dendro=1), share=497).does(
    do.as_foe(do.draw()), do.later(do.hand_over(the.foe_hand.costliest(ties="first")))
)


def _feast_as_king(it: Effect, about: object) -> None:
    _feast(it.acting_as(it.character), about)


talent.on(CardPlayed, Step(_feast_as_king, _feast.words), when=its.foreign, per_round=1)
