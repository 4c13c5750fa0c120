"""Locations that count points towards what they do."""

from functools import partial

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    CardDiscarded,
    CardGained,
    CardPlayed,
    Condition,
    Damaged,
    Effect,
    Healed,
    Marked,
    Selected,
    SkillUsed,
    Switched,
    TechniqueUsed,
    Tuned,
    cost,
    do,
    its,
    the,
)

location = partial(pool.support, kind="location")

fortress = location(
    321018,
    "Fortress of Meropide",
    cost(same=1),
    "Gains a point when your active character is hit or healed. Every 6 put Invalidation on a random card "
    "in the opposing hand.",
    share=344,
    points=0,
)
fortress.on(
    (Damaged, Healed),
    do.add(1, most=6),
    do.when(
        (the.points >= 6) & the.foe_hand.exists,
        do.take(6),
        do.mark(common.invalidation, the.foe_hand.random()),
    ),
    when=its.on_active,
)

knowledge_cooldown = common.cooldown(301021, "Forbidden Knowledge (on cooldown)")
knowledge = pool.event(
    301020,
    "Forbidden Knowledge",
    FREE,
    "Once a round: your active character takes 1 piercing, and you draw 1. It cannot be tuned away.",
    token=True,
).untunable()
knowledge.needs(~the.own(knowledge_cooldown).exists)
knowledge.does(do.damage("piercing", 1, the.active), do.draw(), do.create(knowledge_cooldown))
curse = pool.combat_status(301022, "The Mausoleum of King Deshret (In Effect)", duration=1)
curse.on(CardGained, do.bury(knowledge), when=its.drawn)
mausoleum = location(
    321020,
    "The Mausoleum of King Deshret",
    cost(same=1),
    "Once the opponent has drawn 4 cards, this goes and tops their pile with 2 Forbidden Knowledge. Each "
    "further draw that round shuffles in another.",
    share=388,
    points=0,
)
mausoleum.on(
    CardGained,
    do.add(1),
    do.when(the.points >= 4, do.discard(), do.as_foe(do.bury(knowledge, 2, "top"), do.create(curse))),
    of="foe",
    # A card that has used itself up on being drawn is not counted.
    when=lambda it, gained: gained.how == "drawn" and (gained.lost or gained.serial in it.foe.hand_serials),
)

laboratory = location(
    321021,
    "Central Laboratory Ruins",
    cost(same=1),
    "Gains a point for each card that you discard or tune. Gain 1 omni at 3, 6 and 9 points, and then it "
    "goes.",
    share=389,
    points=0,
)
laboratory.on(
    (CardDiscarded, Tuned),
    do.add(1),
    do.when(the.points.equals(3) | the.points.equals(6) | the.points.equals(9), do.gain_dice("omni")),
    do.when(the.points >= 9, do.discard()),
)

champion = pool.status(301023, "Stadium of the Sacred Flame (In Effect)", duration=2).boosts(
    1, when=its.skill
)
stadium = location(
    321022,
    "Stadium of the Sacred Flame",
    cost(same=2),
    "Counts your skills and techniques. At 2: a random die. At 4: heal your active character by 2. At 6: it "
    "goes, and your active character deals 1 more for 2 rounds.",
    share=416,
    points=0,
)
stadium.on(
    (SkillUsed, TechniqueUsed),
    do.add(1),
    do.when(the.points.equals(2), do.gain_random_dice()),
    do.when(the.points.equals(4), do.heal(2, the.active)),
    do.when(the.points >= 6, do.create(champion, the.active), do.discard()),
)

stage = location(
    321023,
    "Stage Tepetl",
    FREE,
    "Gains a point when you play a card from outside your deck, and loses one when the opponent does. "
    "Action phase: with 3 gain a random die, and with 1 turn a die to omni.",
    share=429,
    points=0,
)
stage.on(CardPlayed, do.add(1), when=its.foreign).on(CardPlayed, do.take(1), of="foe", when=its.foreign)
stage.on(
    ActionPhase,
    do.when(the.points >= 3, do.gain_random_dice()),
    do.when(the.points >= 1, do.convert_dice("omni", 1)),
)

scions = location(
    321024,
    '"Scions of the Canopy"',
    FREE,
    "When you play a card from outside your deck that costs at least its points: gain a random die, and it "
    "gains a point.",
    share=441,
    points=1,
)
scions.on(CardPlayed, do.gain_random_dice(), do.add(1), when=its.foreign & (the.cost >= the.points))

feather = pool.status(301024, '"Flower-Feather Clan" (In Effect)', usage=1, stack={"usage": None})
feather.on(Switched, do.gain_dice(the.element), spend=True)
clan = location(
    321026,
    '"Flower-Feather Clan"',
    FREE,
    "For every 2 cards that you discard, your next character gains a die of its element when it is next "
    "switched in.",
    share=458,
    points=0,
)
clan.on(
    CardDiscarded, do.add(1), do.when(the.points >= 2, do.take(2), do.create(feather, the.next_character))
)

masters = location(
    321027,
    '"Masters of the Night-Wind"',
    FREE,
    "Loses a point whenever you select. Action phase, at 0: it gives way to your choice of 3 random supports "
    "that cost 2.",
    share=466,
    points=4,
).on(Selected, do.take(1))


@masters.on(ActionPhase, when=the.points <= 0)
def _offer_supports(it: Effect, event: ActionPhase) -> None:
    it.discard()
    supports = [each for each in it.pool.common_cards if "support" in each.tags and each.cost.dice == 2]
    it.select(supports, Effect.play, offered=3)


silvermoon = location(
    321035,
    "Silvermoon Hall",
    FREE,
    "Gains a point when one of your cards gets Cost Reduction or Empowerment. Action phase: trade 3 for a "
    "random die.",
    share=561,
    points=0,
)
_stays = Condition(lambda it, marked: not marked.cancelled, "")
silvermoon.on(Marked, do.add(1), when=its.named(common.cost_reduction, common.empowerment) & _stays)
silvermoon.on(ActionPhase, do.take(3), do.gain_random_dice(), when=the.points >= 3)
