"""Arcane legends."""

from rulewright.duel.content import common, teams
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    CardDiscarded,
    CardPlayed,
    Damaged,
    Effect,
    Entered,
    cost,
    do,
    its,
    the,
)

courtyard = pool.combat_status(300001, "Ancient Courtyard (In Effect)", duration=1, usage=1)
courtyard.discounts(2, when=its.tagged("weapon", "artifact"), spend=True)
pool.legend(
    330001,
    "Ancient Courtyard",
    FREE,
    share=218,
    text="If a character of yours has a weapon or an artifact: your next one this round costs 2 less.",
).needs(the.team.attached.tagged("weapon", "artifact")).does(do.create(courtyard))

pool.legend(330002, "Covenant of Rock", FREE, share=219).needs(the.dice <= 0).does(do.gain_random_dice(2))

celebration = pool.legend(
    330003,
    "Joyous Celebration",
    FREE,
    "Apply your active character's element to your characters that have an aura.",
    share=220,
)
celebration.needs(its.character("cryo", "hydro", "pyro", "electro", "dendro"))
celebration.does(
    do.apply(the.element, lambda it: [each for each in (*it.me.bench, it.me.active) if each.aura])
)

fresh_wind = pool.combat_status(
    300002,
    "Fresh Wind of Freedom (In Effect)",
    "When an opposing character falls in your turn, you act again.",
    duration=1,
    usage=1,
)
fresh_wind.on(
    Damaged,
    do.act_again(),
    of="foe",
    when=its.lethal & its.own_turn & ~its.ended & ~its.foe_ended,
    spend=True,
)
pool.legend(330004, "Fresh Wind of Freedom", FREE, share=221).does(do.create(fresh_wind))

_draw_talents = do.draw(the.pile.tagged("talent").random((teams.names_in_deck("talent") // 2).at_most(2)))
pool.legend(
    330005,
    "In Every House a Stove",
    FREE,
    "Round 1: draw a talent if your deck has 2 different ones, or two if it has 4. Later: draw a card "
    "for each round that has passed, up to 4.",
    share=222,
).needs((the.round > 1) | (teams.names_in_deck("talent") >= 2)).does(
    do.when(the.round <= 1, _draw_talents, otherwise=do.draw((the.round - 1).at_most(4)))
)

judged = pool.combat_status(
    300003,
    "Passing of Judgment (In Effect)",
    "Each event that you play puts Invalidation on the events in your hand. Each discard from your hand "
    "sends its 2 "
    "costliest cards under the pile.",
    duration=1,
)
judged.on(CardPlayed, do.mark(common.invalidation, the.hand.tagged("event")), when=its.tagged("event"))
judged.on(CardDiscarded, do.put_back(the.hand.costliest(2, ties="first")), when=its.from_hand)
pool.legend(330006, "Passing of Judgment", FREE, share=314).does(do.as_foe(do.create(judged)))

resisting = pool.status(
    300004, "Day of Resistance: Moment of Shattered Dreams (In Effect)", duration=1, usage=4
)
resisting.reduces(1, spend=True)
pool.legend(330007, "Day of Resistance: Moment of Shattered Dreams", FREE, target=the.team, share=346).does(
    do.create(resisting)
)

battle = pool.legend(330008, "Vicious Ancient Battle", FREE, share=392)
battle.does(do.lose_energy(1, the.foe_active))

absolved = pool.status(300005, "Edict of Absolution (In Effect)", duration=2, steadies=True)
pool.legend(330009, "Edict of Absolution", cost(same=1), target=the.team, share=419).does(
    do.heal(2), do.create(absolved)
)

inflamed = pool.status(300007, "Flames of War (In Effect)", duration=1, points=1, stack={"points": None})
inflamed.boosts(the.points, when=its.skill)
flames = pool.support(
    300006,
    "Flames of War",
    FREE,
    "Counts the damage that you deal the opponent. Action phase, if it has more than the opponent's: it "
    "starts again, and your active character deals 1 more this round.",
    kind="location",
    token=True,
    points=0,
)
flames.on(Damaged, do.add(the.value), by="side", when=its.on_foe)


@flames.on(ActionPhase)
def _reward_the_fiercer(it: Effect, event: ActionPhase) -> None:
    rivals = [each.vars["points"] for each in the.foes(flames)(it)]
    has_won = any(each.id == inflamed.id and each.seat != it.seat for each in it.so_far(Entered))
    if it.vars["points"] > max(rivals, default=0) and not has_won:
        it.vars["points"] = 0
        it.create(inflamed)


_kindle = do.when(~the.own(flames).exists, do.create(flames))
pool.legend(
    330010,
    "Pilgrimage of the Return of the Sacred Flame",
    FREE,
    "Each side gets a Flames of War, unless it has one. Add 1 to the count of yours.",
    share=451,
).does(_kindle, do.as_foe(_kindle), do.add(1, the.points, the.own(flames)))

pool.legend(
    330011,
    "Fight for Death",
    cost(same=1),
    "Draw 1. Your characters gain 2 maximum hp for each of yours that has fallen.",
    share=487,
).does(do.draw(), do.when(the.fallen, do.raise_max_hp(the.fallen.count * 2, the.team)))

banish = pool.event(300008, "Banish the Calamity", FREE, token=True).does(
    do.put_back(the.foe_hand.costliest(ties="first"))
)
cleanse = pool.event(
    300009,
    "Cleanse the Taint",
    FREE,
    "Put your hand under the pile, and draw as many cards and one more.",
    token=True,
)


@cleanse
def _replace_hand(it: Effect) -> None:
    common.trade(it, it.me.cards(), more=1)


pool.legend(330012, "Lost Legacies in the Sand", FREE, share=541).does(
    do.select([banish, cleanse], play=True)
)

frostmoon = pool.combat_status(
    300010,
    "The Other Side of the Frostmoon (In Effect)",
    text="Action phase: put Cost Reduction on a random card in your hand that is not free.",
).on(ActionPhase, common.cheapen)
pool.legend(
    330013,
    "The Other Side of the Frostmoon",
    FREE,
    "Now and in each action phase: put Cost Reduction on a random card in your hand.",
    share=594,
).does(common.cheapen, do.create(frostmoon))
