"""Locations, but for those that count points."""

from functools import partial
from typing import Any

from rulewright.duel.content import common
from rulewright.duel.content.cards import simulanka
from rulewright.duel.content.cards.adventures import adventure
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FACES,
    FREE,
    ActionPhase,
    Adventured,
    CardPlayed,
    Choosing,
    DeclaredEnd,
    Effect,
    EndPhase,
    Entered,
    Healed,
    Phrase,
    Scope,
    Side,
    SkillUsed,
    Step,
    Switched,
    cost,
    do,
    its,
    the,
)

location = partial(pool.support, kind="location")

location(321001, "Liyue Harbor Wharf", cost(same=2), share=179, usage=2).on(EndPhase, do.draw(2), spend=True)

location(321002, "Knights of Favonius Library", FREE, share=180).does(do.reroll()).grants_rerolls(1)

location(321004, "Dawn Winery", cost(any=3), share=182).discounts(1, when=its.switch, per_round=2)

cathedral = location(321006, "Favonius Cathedral", cost(same=2), share=184, usage=2)
cathedral.on(EndPhase, do.heal(2), when=its.hurt, spend=True)

guild = location(
    321031,
    "Adventurers' Guild",
    cost(same=2),
    "End phase: go on an adventure. With no use left, it goes once an adventure has gone ahead.",
    share=530,
    usage=3,
    stays=True,
)
guild.on(EndPhase, adventure(), spend=True).on(Adventured, do.discard(), when=the.usage <= 0)

jade_chamber = location(
    321003,
    "Jade Chamber",
    FREE,
    "Two of your dice roll your active character's element. Action phase, with 3 cards or fewer in hand: "
    "trade this for 1 omni.",
    share=181,
).fixes_dice(the.element, 2)
jade_chamber.on(ActionPhase, do.gain_dice("omni"), when=the.hand.count <= 3, once=True)

inn = location(
    321005,
    "Wangshu Inn",
    cost(same=2),
    "End phase: heal your most hurt benched character by 2.",
    share=183,
    usage=2,
)
inn.on(EndPhase, do.heal(2, the.bench.highest(the.lost_hp)), when=its.hurt.of(the.bench), spend=True)

tenshukaku = location(
    321007,
    "Tenshukaku",
    cost(same=2),
    "Action phase: gain 1 omni if your dice are of 5 kinds. Each omni die is a kind of its own.",
    share=185,
)
tenshukaku.on(
    ActionPhase,
    do.gain_dice("omni"),
    when=lambda it: len({*it.me.dice} - {"omni"}) + it.me.dice.count("omni") >= 5,
)

narukami = location(321008, "Grand Narukami Shrine", cost(any=3), share=186)
narukami.on(SkillUsed, do.gain_dice("omni"), when=~the.dice.is_even, per_round=2)

sangonomiya = location(321009, "Sangonomiya Shrine", cost(same=2), share=187, usage=2)
sangonomiya.on(EndPhase, do.heal(1, the.team), when=its.hurt.of(the.team), spend=True)

sumeru = location(321010, "Sumeru City", cost(same=2), share=188)
sumeru.discounts(1, when=(its.skill | its.technique | its.talent) & (the.dice <= the.hand.count), per_round=1)

vanarana = location(
    321011,
    "Vanarana",
    FREE,
    "End phase: it keeps up to 2 of your unspent dice, face up. Action phase: you get them back.",
    share=189,
)


@vanarana.on(EndPhase)
def _keep_dice(it: Effect, event: EndPhase) -> None:
    for face in it.take_dice(2):
        it.vars[face] = it.vars.get(face, 0) + 1


@vanarana.on(ActionPhase)
def _return_dice(it: Effect, event: ActionPhase) -> None:
    for face in FACES:
        it.gain_dice(face, it.vars.pop(face, 0))


forest = location(321012, "Chinju Forest", cost(same=2), share=190, usage=4)
forest.discounts(1, "any", when=its.normal_attack & the.dice.is_even, spend=True)

golden_house = location(321013, "Golden House", FREE, share=191, usage=2)
golden_house.discounts(1, when=its.tagged("weapon", "artifact") & (the.cost >= 3), spend=True, per_round=1)

ville = location(321014, "Gandharva Ville", cost(same=1), share=192, usage=3)
ville.on(Choosing, do.gain_dice("omni"), when=the.dice <= 0, spend=True, per_round=1)

lair = location(
    321015,
    "Stormterror's Lair",
    cost(same=2),
    "Draw a talent on entering. Once a round a talent, or a skill of 4 dice or more, costs 1 less.",
    share=193,
    usage=3,
)
lair.does(do.draw(the.pile.tagged("talent").random()))
lair.discounts(1, when=its.talent | (its.skill & (the.cost >= 4)), spend=True, per_round=1)

willow = location(321016, "Weeping Willow of the Lake", cost(same=1), share=309, usage=2)
willow.on(EndPhase, do.draw(2), when=the.hand.count <= 2, spend=True)


def _equipment_cost(it: Scope, side: Side) -> int:
    worn = (it.pool.cards.get(each.id) for holder in side.characters for each in holder.attached)
    return sum(card.cost.dice for card in worn if card)


opera = location(
    321017,
    "Opera Epiclese",
    cost(same=1),
    "Once a round, before you act: if your equipment cost no less than the opponent's, gain a die of your "
    "active character's element.",
    share=310,
    usage=3,
)
opera.on(
    Choosing,
    do.gain_dice(the.element),
    when=lambda it: _equipment_cost(it, it.me) >= _equipment_cost(it, it.foe),
    spend=True,
    per_round=1,
)

distant_storm = pool.status(301019, "Distant Storm", usage=1)
distant_storm.on(EndPhase, do.damage("piercing", 2, the.character), spend=True)
seirai = location(321019, "Seirai Island", cost(same=1), share=357, duration=2)
seirai.on(Healed, do.create(distant_storm, the.subject), of="any")

springs = location(321025, '"People of the Springs"', cost(same=2), share=450, usage=3)
springs.on(Entered, do.add(1, the.usage, the.entity), when=its.tagged("summon"), spend=True)

workout = pool.status(301025, "Workout", vars={"layer": 2}, stack={"layer": 5})
workout.boosts(1, when=its.skill & (the.layers >= 5))


def _work_out(layers: int) -> Step:
    def train(it: Effect, event: Any) -> None:
        athlete = it.me.characters[event.slot]
        before = sum(each.vars["layer"] for each in athlete.attached if each.id == workout.id)
        if (made := it.create(workout, athlete, layer=layers)) and before < 3 <= before + layers:
            it.acting_as(made).heal(1)

    words = Phrase(
        "give that character {n} layers of {what}, and heal it by 1 as it reaches 3", n=layers, what=workout
    )
    return Step(train, words)


collective = location(
    321028,
    '"Collective of Plenty"',
    cost(any=3),
    "A character of yours gains 3 Workout when it prepares a skill, and 2 when it is switched in. On "
    "reaching 3 it heals 1.",
    share=474,
)
collective.on(Entered, _work_out(3), when=its.tagged("preparation")).on(Switched, _work_out(2))

tavern = location(
    321029,
    "Calligraphy Tavern",
    cost(any=2),
    "Get a random origami card on entering. When you declare the end, set off one of your Simulanka summons "
    "at random.",
    share=500,
    usage=3,
)
tavern.does(simulanka.get_origami)
tavern.on(DeclaredEnd, do.set_off(simulanka.summons.random()), when=simulanka.summons, spend=True)

cheap_guard = pool.combat_status(301032, "Constellation Metropole (discount)", usage=1)
cheap_guard.discounts(1, when=its.named(simulanka.guard_card), spend=True)
strong_guard = pool.combat_status(301037, "Constellation Metropole (bonus)", usage=1)
strong_guard.on(Entered, do.add(1, to=the.entity), when=its.named(simulanka.guard), spend=True)
metropole = location(
    321030,
    "Constellation Metropole",
    cost(same=2),
    "Get a Toy Guard on entering. After your elemental skill the next one costs 1 less, and after your "
    "burst it deals 1 more.",
    share=501,
)
metropole.does(do.give(simulanka.guard_card))
metropole.on(SkillUsed, do.create(cheap_guard), when=its.elemental_skill)
metropole.on(SkillUsed, do.create(strong_guard), when=its.burst)

tideseal = location(
    321036,
    "Tideseal Stone",
    FREE,
    "Action phase: put Cost Increase and Untunable on a random card in the opposing hand.",
    share=562,
    usage=2,
)


@tideseal.on(ActionPhase, when=the.foe_hand.exists, spend=True)
def _seal_card(it: Effect, event: ActionPhase) -> None:
    sealed = the.foe_hand.random()(it)
    it.mark(common.cost_increase, sealed)
    it.mark(common.untunable, sealed)


enclave = location(
    321037,
    "Frostmoon Enclave",
    cost(same=4),
    "On entering: draw 2, and heal your most hurt character by 2. End phase: put Cost Reduction on 2 random "
    "cards in your hand.",
    share=563,
    usage=2,
)
enclave.does(do.draw(2), do.heal(2, the.most_hurt))
enclave.on(EndPhase, do.mark(common.cost_reduction, the.hand.where(the.cost).random(2)), spend=True)

nasha = location(
    321038,
    "Nasha Town",
    cost(same=1),
    "End phase: put Empowerment on 2 random cards in your hand that cost 2 or more and lack it. Deal 2 "
    "physical when its uses run out or an effect discards it, but not when another support replaces it.",
    share=564,
    usage=2,
)
nasha.on(
    EndPhase,
    do.mark(common.empowerment, the.hand.where((the.cost >= 2) & common.unempowered).random(2)),
    spend=True,
)


def _replaced(it: Effect) -> bool:
    return any(each.target and it.pool.cards[each.card].area == "supports" for each in it.so_far(CardPlayed))


nasha.on_leaving(do.damage("physical", 2), when=lambda it: not _replaced(it))

bureau = location(
    321039,
    "Kuuvahki Experimental Design Bureau",
    cost(same=2),
    "End phase: put Empowerment on 2 random cards in your pile. When it leaves, draw 2 such cards, and your "
    "active character gains Battle Plan.",
    share=565,
    usage=2,
)
bureau.on(EndPhase, do.mark(common.empowerment, the.pile.where(common.unempowered).random(2)), spend=True)
bureau.on_leaving(
    do.draw(the.pile.where(its.has(common.empowerment)).random(2)), do.create(common.battle_plan, the.active)
)

_omen = (
    do.mark(common.cost_increase, the.foe_hand.costliest(ties="first")),
    do.mark(common.cost_increase, the.pile.first()),
)
location(
    321041,
    "Nightmare Omen",
    FREE,
    "On entering and in each action phase: put Cost Increase on the costliest card in the opposing hand, "
    "and on the top of your pile.",
    share=602,
).does(*_omen).on(ActionPhase, *_omen)
