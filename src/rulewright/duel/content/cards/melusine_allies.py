"""Serene, and the cards of the Melusines that she hands out."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    MOST_SUPPORTS,
    ActionPhase,
    Card,
    CardPlayed,
    Cost,
    Effect,
    EndPhase,
    SkillUsed,
    cost,
    do,
    the,
)


def _cheer(id: int, name: str, dice: Cost = FREE, text: str = "") -> Card:
    return pool.event(id, f"{name}'s Support", dice, text, token=True)


_FINE_EVENTS = [*range(331102, 331703, 100), *range(331801, 331808)]

_serene = _cheer(302206, "Serene").does(do.get_random(do.cards("food"), 2))
_laume = _cheer(302207, "Laume").does(do.get_random(do.cards("artifact"), 2))
_cosanzeana = _cheer(302208, "Cosanzeana").does(do.get_random(do.cards("weapon"), 2))
_canotila = _cheer(302209, "Canotila", cost(same=1), "Get 2 random cards of a resonance or a nation.")
_canotila.does(do.get_random(_FINE_EVENTS, 2))

thironas_goodwill = pool.combat_status(
    302219, "Thirona's Goodwill", "End phase: get a random card of a resonance or a nation.", usage=3
).on(EndPhase, do.get_random(_FINE_EVENTS), spend=True)
_thirona = _cheer(302210, "Thirona").does(do.create(thironas_goodwill))

_sluasi = _cheer(302211, "Sluasi", cost(same=1)).does(do.copy(the.foe_pile.first(3)))

_virda = _cheer(302212, "Virda", cost(any=2), "Get 2 random arcane legends. Each player may play one again.")
_virda.does(do.get_random(do.cards("arcane_legend"), 2))


@_virda
def _allow_legends(it: Effect) -> None:
    it.me.legend_used = it.foe.legend_used = False


_EARLY_ALLIES = range(322001, 322027)


def _fill_supports(it: Effect) -> None:
    for _ in range(MOST_SUPPORTS - len(it.me.supports)):
        it.create(it.pick([it.pool.cards[id] for id in _EARLY_ALLIES]))


_puca = _cheer(302213, "Puca", text="Random allies fill the supports of both players.")
_puca.does(do.as_both(_fill_supports))

topyas_goodwill = pool.combat_status(302216, "Topyas's Goodwill", duration=1)
topyas_goodwill.on(
    CardPlayed, do.when(the.hand, do.one_of(do.discard(the.hand.random()), do.draw()), otherwise=do.draw())
)
_topyas = _cheer(302214, "Topyas").does(do.draw(2), do.as_both(do.create(topyas_goodwill)))

lutines_goodwill = pool.combat_status(
    302217,
    "Lutine's Goodwill",
    "After your skill, its user either heals 2 or takes 2 piercing.",
    usage=2,
)
lutines_goodwill.on(
    SkillUsed, do.one_of(do.heal(2, the.subject), do.damage("piercing", 2, the.subject)), spend=True
)
_lutine = _cheer(302215, "Lutine").does(do.draw(2), do.as_both(do.create(lutines_goodwill)))

_get_one = do.get_random(
    [_serene, _laume, _cosanzeana, _canotila, _thirona, _sluasi, _virda, _puca, _topyas, _lutine]
)
serene = pool.support(
    322027,
    "Serene",
    cost(any=2),
    "On entering and in each action phase: get the card of a random Melusine.",
    share=404,
    usage=2,
)
serene.does(_get_one).on(ActionPhase, _get_one, spend=True)
