"""Allies, which the game calls companions."""

from rulewright.duel.content import common, history, teams
from rulewright.duel.content.cards import simulanka
from rulewright.duel.content.cards.adventures import adventure
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    ELEMENTS,
    FREE,
    MOST_SUPPORTS,
    Acted,
    ActionPhase,
    CardDiscarded,
    CardPlayed,
    Condition,
    Damaged,
    Discarded,
    Effect,
    EndPhase,
    Entered,
    Entity,
    Reacted,
    SkillUsed,
    Switched,
    TechniqueUsed,
    Tuned,
    cost,
    do,
    its,
    the,
)

pool.support(322001, "Paimon", cost(same=3), share=194, usage=2).on(
    ActionPhase, do.gain_dice("omni", 2), spend=True
)

liben = pool.support(
    322008,
    "Liben",
    FREE,
    also="In the end phase it collects unspent dice, up to 3 and no two of an element.",
    share=201,
    vars={"collected": 0},
)
liben.on(ActionPhase, do.draw(2), do.gain_dice("omni", 2), when=the.var("collected") >= 3, once=True)


@liben.on(EndPhase)
def _collect(it: Effect, event: EndPhase) -> None:
    dice = it.me.dice
    elements = sorted(
        [each for each in ELEMENTS if each in dice], key=lambda each: (-dice.count(each), each == "anemo")
    )
    wanted = [*elements, *(die for die in dice if die == "omni")][: 3 - it.vars["collected"]]
    it.vars["collected"] += len(it.take_dice(wanted))


chang = pool.support(
    322009,
    "Chang the Ninth",
    FREE,
    "Counts either side's skills that bring physical or piercing damage or a reaction. At 3: draw 2.",
    share=202,
    vars={"inspiration": 0},
)


@chang.on(SkillUsed, of="any")
def _take_notes(it: Effect, used: SkillUsed) -> None:
    if it.so_far(Reacted) or any(hit.type in ("physical", "piercing") for hit in it.so_far(Damaged)):
        it.vars["inspiration"] += 1
        if it.vars["inspiration"] >= 3:
            it.discard()
            it.draw(2)


liu_su = pool.support(322012, "Liu Su", cost(same=1), share=205, usage=2)
liu_su.on(Switched, do.gain_energy(), when=the.energy.of(the.subject) <= 0, spend=True, per_round=1)

sand_and_dreams = pool.status(302205, "Sand and Dreams", usage=1)
sand_and_dreams.discounts(3, when=its.skill | its.talent, spend=True)
jeht = pool.support(
    322022,
    "Jeht",
    cost(same=1),
    "Once 6 of your supports have left play (now {live}), your next burst gives Sand and Dreams.",
    share=329,
    vars={"experience": 0},
    extension=history.supports_discarded,
    live=lambda counts, seat: counts[seat],
)
_recall = do.set(history.supports_lost.at_most(6), the.var("experience"))
jeht.on(CardPlayed, _recall, when=its.named(jeht)).on(Discarded, _recall, when=its.tagged("support"))
jeht.on(
    SkillUsed,
    do.create(sand_and_dreams),
    when=its.burst & (the.var("experience") >= 6) & ~the.subject.has(sand_and_dreams),
    once=True,
)

silver_and_melus = pool.support(
    322023,
    "Silver and Melus",
    cost(same=1),
    "End phase, once 3 elements have damaged the opponent (now {live}): draw that many, at most 4.",
    share=330,
    vars={"count": 0},
    extension=history.elements_suffered,
    live=lambda suffered, seat: len(suffered[1 - seat]),
)
_recount = do.set(lambda it: min(len(it.extension[it.foe.seat]), 4), the.var("count"))
silver_and_melus.on(CardPlayed, _recount, when=its.named(silver_and_melus)).on(Damaged, _recount, of="foe")
silver_and_melus.on(EndPhase, do.discard(), do.draw(the.var("count")), when=the.var("count") >= 3)

pool.support(322002, "Katheryne", cost(same=1), share=195).hastens(when=its.switch, per_round=1)


def _craftsman(id: int, name: str, share: int, makes: str, stock: str, well_stocked: Condition) -> None:
    """An ally that saves up points, and pays with them for one kind of equipment."""
    text = (
        f"Gains a point in each end phase. Once a round, points pay for one {makes} if they cover it all. "
        f"On entering, draw one if your deck began with {stock}."
    )
    ally = pool.support(id, name, cost(same=2), text, share=share, points=2).on(EndPhase, do.add(1))
    ally.does(do.when(well_stocked, do.draw(the.pile.tagged(makes).random())))
    affordable = its.tagged(makes) & (the.price <= the.points)
    ally.discounts(the.price, when=affordable, last=True, per_round=1, then=do.take(the.difference))


_craftsman(322003, "Timaeus", 196, "artifact", "6 or more", the.deck.tagged("artifact").count >= 6)
_craftsman(322004, "Wagner", 197, "weapon", "3 different ones", teams.names_in_deck("weapon") >= 3)

mao = pool.support(
    322005,
    "Chef Mao",
    cost(same=1),
    "Once a round, after you play food: gain a random die. The first time, also draw a food.",
    share=198,
    usage=1,
    stays=True,
)
mao.on(CardPlayed, do.gain_random_dice(), when=its.tagged("food"), per_round=1)
mao.on(CardPlayed, do.draw(the.pile.tagged("food").random()), when=its.tagged("food"), spend=True)

pool.support(322006, "Tubby", cost(same=2), share=199).discounts(2, when=its.tagged("location"), per_round=1)

timmie = pool.support(322007, "Timmie", FREE, share=200, points=1)
timmie.on(ActionPhase, do.add(1), do.when(the.points >= 3, do.discard(), do.draw(), do.gain_dice("omni")))

ellin = pool.support(322010, "Ellin", cost(same=2), share=203)
ellin.discounts(1, when=its.skill & history.skill_used_this_round, per_round=1)


tian = pool.support(322011, "Iron Tongue Tian", cost(any=2), share=204, usage=2)
tian.on(EndPhase, do.gain_energy(1, the.first_uncharged), spend=True)

hanachirusato = pool.support(
    322013,
    "Hanachirusato",
    FREE,
    "Gains a point when any summon leaves. At 3, it goes to make a weapon or artifact cost 2 less.",
    share=206,
    points=0,
)
hanachirusato.on(Discarded, do.add(1, most=3), of="any", when=its.tagged("summon"))
hanachirusato.discounts(2, when=its.tagged("weapon", "artifact") & (the.points >= 3), once=True)

kujirai = pool.support(
    322014,
    "Kid Kujirai",
    FREE,
    "Action phase: gain 1 omni. Then he joins the opponent, if there is room.",
    share=207,
)


@kujirai.on(ActionPhase)
def _change_sides(it: Effect, event: ActionPhase) -> None:
    it.gain_dice("omni")
    if isinstance(it.owner, Entity) and len(it.foe.supports) < MOST_SUPPORTS:
        it.move(it.owner, it.foe)


pool.support(322015, "Xudong", cost(any=2), share=208).discounts(2, when=its.tagged("food"), per_round=1)

_another_ally = its.tagged("ally") & ~its.just_entered
dunyarzad = pool.support(
    322016,
    "Dunyarzad",
    cost(same=1),
    "Once a round an ally costs 1 less. The first time that you play another ally, draw one.",
    share=209,
    usage=1,
    stays=True,
)
dunyarzad.discounts(1, when=its.tagged("ally"), per_round=1)
dunyarzad.on(CardPlayed, do.draw(the.pile.tagged("ally").random()), when=_another_ally, spend=True)

rana = pool.support(
    322017,
    "Rana",
    cost(same=2),
    "Once a round, after your elemental skill: gain a die of your next character's element.",
    share=210,
)
rana.on(
    SkillUsed,
    do.gain_dice(the.element.of(the.next_character)),
    when=its.elemental_skill & the.bench,
    per_round=1,
)

zhang = pool.support(
    322018,
    "Master Zhang",
    cost(same=1),
    "Once a round a weapon costs 1 less, and 1 less again for each weapon that your characters hold.",
    share=211,
)
zhang.discounts(the.team.attached.tagged("weapon").count + 1, when=its.tagged("weapon"), per_round=1)

setaria = pool.support(322019, "Setaria", cost(same=1), share=212, usage=3)
setaria.on(Acted, do.draw(), of="any", when=~the.hand.exists, spend=True)

yayoi = pool.support(
    322020,
    "Yayoi Nanatsuki",
    cost(same=1),
    "Once a round an artifact costs 1 less, or 2 less if two of your characters have one.",
    share=213,
)
yayoi.discounts(
    lambda it: 1 + (the.team.attached.tagged("artifact").count(it) >= 2),
    when=its.tagged("artifact"),
    per_round=1,
)

_WARES = ("food", "location", "ally", "item")
mamere = pool.support(
    322021,
    "Mamere",
    FREE,
    "Once a round, after you play a food, location, ally or item: get a random one. Mamere counts for "
    "neither.",
    share=311,
    usage=3,
)
mamere.on(
    CardPlayed,
    do.get_random(do.cards(*_WARES, without=[mamere])),
    when=its.tagged(*_WARES) & ~its.named(mamere),
    spend=True,
    per_round=1,
)

enraged = pool.summon(302201, "Taroumaru Enraged", damage=("physical", 2), usage=2)
savings = pool.event(302202, "Taroumaru's Savings", FREE, token=True).does(do.gain_dice("omni"))
taroumaru = pool.support(
    322024,
    "Taroumaru",
    cost(any=2),
    "Spreads 4 Taroumaru's Savings through your pile. Once you have played 2, he becomes Taroumaru Enraged.",
    share=358,
    points=0,
)
taroumaru.does(do.bury(savings, 4, "spread"))
taroumaru.on(
    CardPlayed, do.add(1), do.when(the.points >= 2, do.create(enraged), do.discard()), when=its.named(savings)
)

cleaning = pool.combat_status(
    302204, '"Called In For Cleanup" (Active)', usage=1, points=1, stack={"points": 2}
)
cleaning.boosts(the.points, when=its.skill, spend=True)
cleanup = pool.event(302203, '"Called In For Cleanup"', FREE, token=True).does(do.create(cleaning))
white_glove = pool.support(
    322025,
    "The White Glove and the Fisherman",
    FREE,
    'End phase: put a "Called In For Cleanup" among your top 5 cards. The last time, also draw 1.',
    share=359,
    usage=2,
)
white_glove.on(EndPhase, do.bury(cleanup, within=5), do.when(the.usage.equals(1), do.draw()), spend=True)

arthur = pool.support(
    322026,
    "Sir Arthur",
    FREE,
    "Gains a point for each card that you discard or tune, up to 2. End phase: trade 2 for a copy of the "
    "top of the opposing pile.",
    share=390,
    points=0,
)
arthur.on((CardDiscarded, Tuned), do.add(1, most=2))
arthur.on(EndPhase, do.take(2), do.copy(the.foe_pile.first()), when=the.points >= 2)

pool.support(322028, "Atea", cost(same=1), share=417).discounts(1, when=its.technique, per_round=1)

blessing = pool.support(
    322029,
    "Forest Blessing",
    cost(any=2),
    "On entering, and after each reaction that you cause: get a random origami card.",
    share=502,
).does(simulanka.get_origami)
blessing.on(Reacted, simulanka.get_origami, by="side")

gift = pool.support(
    322030,
    "Gift of the Goddess of Prophecy",
    cost(any=2),
    "On entering: get 2 Toy Guards, and shuffle 2 more into your pile. Your Simulanka summons enter with 1 "
    "more point.",
    share=503,
    usage=2,
)
gift.does(do.give(simulanka.guard_card, 2), do.bury(simulanka.guard_card, 2))
gift.on(Entered, do.add(1, to=the.entity), when=its.tagged(simulanka.TAG), spend=True)

seymour = pool.support(
    322031,
    "Seymour",
    cost(same=1),
    "On entering: copy the top of the opposing pile. Once a round, after you play a card from outside your "
    "deck: go on an adventure.",
    share=540,
    usage=2,
)
seymour.does(do.copy(the.foe_pile.first()))
seymour.on(CardPlayed, adventure(), do.later(do.spend()), when=its.foreign, per_round=1)

bona = pool.support(322032, "Bona and Cocouik", cost(any=2), share=553).does(adventure())
bona.on(TechniqueUsed, adventure(), per_round=1)

netochka = pool.support(322034, "Netochka", cost(same=1), share=591)
netochka.on(
    Reacted, do.create(common.battle_plan, the.active), by="side", when=its.reaction("lunar"), per_round=1
)
