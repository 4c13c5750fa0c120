"""Events of no special kind."""

from rulewright.duel.content import common, history, teams
from rulewright.duel.content.cards import simulanka
from rulewright.duel.content.cards.adventures import adventure
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    CardPlayed,
    DeclaredEnd,
    Effect,
    Element,
    EndPhase,
    Entered,
    GainedDice,
    NightsoulChanged,
    Piece,
    SkillUsed,
    cost,
    do,
    its,
    nightsoul,
    the,
)
from rulewright.translation import translatable

_ALONE = translatable("You have nobody to switch to.")

pool.event(332001, "The Bestest Travel Companion!", cost(any=2), share=241).does(do.gain_dice("omni", 2))

shifts = pool.combat_status(303202, "Changing Shifts", usage=1).discounts(1, when=its.switch, spend=True)
pool.event(332002, shifts.name, FREE, share=242).needs(the.bench, _ALONE).does(do.create(shifts))

pool.event(332003, "Toss-Up", FREE, share=243).needs(the.dice, translatable("You have no dice.")).does(
    do.reroll(2)
)

pool.event(332004, "Strategize", cost(same=1), share=244).does(do.draw(2))

rallied = common.cooldown(303205, "I Haven't Lost Yet! (cooldown)")
not_lost_yet = pool.event(
    332005,
    "I Haven't Lost Yet!",
    FREE,
    "Once in a round in which you lost a character: gain 1 omni and 1 energy.",
    share=245,
)
not_lost_yet.needs(lambda it: it.me.lost_character, translatable("You have lost no character this round."))
not_lost_yet.needs(~the.own(rallied).exists, translatable("You have played one this round."))
not_lost_yet.does(do.gain_dice("omni"), do.gain_energy(), do.create(rallied))

leave_it = pool.combat_status(303206, "Leave It to Me!", usage=1).hastens(when=its.switch, spend=True)
pool.event(332006, leave_it.name, FREE, share=246).needs(the.bench, _ALONE).does(do.create(leave_it))

starsigns = pool.event(332008, "Starsigns", cost(any=2), share=248).does(do.gain_energy())
starsigns.needs(its.lacks_energy, translatable("Your active character's energy is full."))

pool.event(332012, "Quick Knit", cost(same=1), target=the.summons, share=252).does(
    do.add(1, the.usage, the.target)
)

pool.event(332013, "Send Off", cost(any=2), target=the.foe_summons, share=253).does(do.spend(2, the.target))

hilichurls = [
    pool.summon(303211, "Cryo Hilichurl Shooter", damage=("cryo", 1), usage=2),
    pool.summon(303212, "Hydro Samachurl", damage=("hydro", 1), usage=2),
    pool.summon(303213, "Hilichurl Berserker", damage=("pyro", 1), usage=2),
    pool.summon(303214, "Electro Hilichurl Shooter", damage=("electro", 1), usage=2),
]
pool.event(332015, "Abyssal Summons", cost(same=2), share=255).deck_needs_two("monster").does(
    do.get_random(hilichurls)
)


def _ambusher(id: int, name: str, element: Element) -> Piece:
    status = pool.combat_status(id, f"Fatui Ambusher: {name}", usage=2)
    return status.on(SkillUsed, do.damage(element, 1, the.active), spend=True, per_round=1)


ambushers = [
    _ambusher(303216, "Cryo Cicin Mage", "cryo"),
    _ambusher(303217, "Mirror Maiden", "hydro"),
    _ambusher(303218, "Pyroslinger Bracer", "pyro"),
    _ambusher(303219, "Electrohammer Vanguard", "electro"),
]
pool.event(332016, "Fatui Conspiracy", cost(same=2), share=256).deck_needs_two("fatui").does(
    do.as_foe(do.get_random(ambushers))
)

crane = pool.combat_status(303207, "When the Crane Returned", usage=1)
crane.on(SkillUsed, do.switch(the.next_character), spend=True)
pool.event(332007, crane.name, cost(same=1), share=247).needs(the.bench, _ALONE).does(do.create(crane))

_charged = the.bench.where(the.energy)
pool.event(
    332009,
    "Calx's Arts",
    cost(same=1),
    "Move 1 energy from each benched character to your active one.",
    share=249,
).needs(_charged.exists & the.missing_energy).does(
    do.gain_energy(_charged.count), do.lose_energy(1, _charged)
)

pool.event(332014, "Guardian's Oath", cost(same=4), share=254).does(do.discard(the.summons + the.foe_summons))

pool.event(
    332017,
    "Plunging Strike",
    cost(same=3),
    "Switch to a benched character, which makes a normal attack.",
    target=the.bench.where(its.able),
    share=257,
).slow().does(do.switch(the.target), do.attack())

heavy = pool.status(
    303220, "Heavy Strike", "The next normal attack deals 1 more, or 2 if charged.", duration=1, usage=1
)
heavy.boosts(lambda it, hit: 1 + hit.charged, when=its.normal_attack, spend=True)
pool.event(332018, heavy.name, cost(same=1), share=258).does(do.create(heavy))

pool.event(332019, "The Legend of Vennessa", cost(same=3), share=259).does(do.gain_random_dice(4))

_EARLY = (the.dice >= 8) & ~its.foe_ended
pankration = pool.combat_status(
    303223, "Pankration!", "When a player declares the end, the other draws 2.", usage=1
)
pankration.on(
    DeclaredEnd, do.when(its.on_foe, do.draw(2), otherwise=do.as_foe(do.draw(2))), of="any", spend=True
)
pool.event(332023, pankration.name, FREE, share=263).needs(_EARLY).does(do.create(pankration))

falls = pool.combat_status(303226, "Falls and Fortune", duration=1).surcharges(
    1, whose="any", when=its.switch
)
pool.event(332026, falls.name, FREE, share=316).needs(_EARLY).does(do.create(falls))

sigil = pool.status(303227, "Four-Leaf Sigil").on(EndPhase, do.switch(the.character))
pool.event(332027, "Flickering Four-Leaf Sigil", FREE, target=the.team, share=317).does(do.create(sigil))

blast = pool.event(
    332030,
    "Controlled Directional Blast",
    cost(same=1),
    "If the opponent has 4 or more supports and summons: every summon loses a use.",
    share=347,
)
blast.needs((the.foe_supports + the.foe_summons).count >= 4).does(do.spend(1, the.summons + the.foe_summons))

envy = pool.combat_status(
    303236,
    '"I\'d Rather Lose Money Myself..."',
    "For each die that the opponent gains: gain 1 omni, or a shield once you have declared the end.",
    duration=1,
    usage=3,
)


@envy.on(GainedDice, of="foe")
def _match_dice(it: Effect, gained: GainedDice) -> None:
    for _ in range(min(gained.count, it.vars["usage"])):
        do.when(its.ended, do.create(common.shield), otherwise=do.gain_dice("omni"))(it)
        it.spend()


pool.event(332036, envy.name, FREE, share=405).does(do.create(envy))

phlogiston = pool.combat_status(303238, "Abundant Phlogiston", duration=1, usage=1)
phlogiston.on(NightsoulChanged, nightsoul.gain(1, the.subject), when=nightsoul.spent, spend=True)
phlogiston_card = pool.event(332042, phlogiston.name, FREE, share=452).does(do.create(phlogiston))
pool.event(332043, "Little Tepetlisaur — Treasure Hunter at Large", cost(same=1), share=459).does(
    do.as_both(do.bury(phlogiston_card, 2)), do.as_both(do.draw(2))
)

surfing = pool.event(
    332041,
    "Ultimate Surfing Buddy!",
    FREE,
    "With 2 or more summons in play: set off a random one of each player.",
    share=442,
).slow()
surfing.needs((the.summons + the.foe_summons).count >= 2).does(
    do.set_off(the.summons.random() + the.foe_summons.random())
)

trained = pool.status(303242, "Fruits of Training (discount)", usage=1, stack={"usage": 2})
trained.discounts(1, when=its.elemental_skill, spend=True)
training = pool.status(
    303241,
    "Fruits of Training",
    "When another of your characters prepares a skill, the holder's next elemental skill costs 1 less.",
    usage=2,
)
training.on(
    Entered,
    do.create(trained),
    of="side",
    when=its.tagged("preparation") & ~the.character.includes(the.subject),
    spend=True,
)
pool.event(332048, training.name, FREE, target=the.team, share=490).does(do.create(training))

dragon = pool.summon(
    303245, "Fell Dragon", damage=("piercing", the.points), usage=1, points=1, most={"usage": 5, "points": 5}
)
pool.event(
    332051,
    "Fell Dragon's Awakening",
    cost(same=2),
    "Summon the Fell Dragon. It has a use more for each support that you have lost, and a point more for "
    "each summon, up to 4 of each.",
    share=515,
).does(do.create(dragon))
dragon.on_entering(
    do.add(history.supports_lost, the.usage), do.unsaid(do.set(1)), do.add(history.summons_lost)
)

pool.event(332052, "Narration Footnotes", FREE, share=516).does(
    do.as_both(*simulanka.create(simulanka.guard))
)

pool.event(
    332053,
    "Broken Sea",
    cost(same=1),
    "Discard one of your supports. Your Simulanka summons gain a use and a point.",
    target=the.supports,
    share=517,
).does(
    do.discard(the.target), do.add(1, the.usage, simulanka.summons), do.add(1, the.points, simulanka.summons)
)

_uses_left = the.usage.of(the.target)
pool.event(
    332054,
    "\"A Blessing From 'M'\"",
    FREE,
    "Discard one of your summons, and gain a random die for each use left, up to 2. With 3 or more, also "
    "heal your most hurt character by 2.",
    target=the.summons,
    share=518,
).does(
    do.discard(the.target),
    do.gain_random_dice(_uses_left.at_most(2)),
    do.when(_uses_left >= 3, do.heal(2, the.most_hurt)),
)

_far_along = the.points.of(the.supports.tagged("adventure")) >= 4
pool.event(
    332056,
    "An Ancient Sacrifice of Sacred Brocade",
    cost(same=1),
    "Go on an adventure. If it has gone 4 steps, your active character takes 1 physical and you go twice.",
    share=531,
).does(do.when(_far_along, do.damage("physical", 1, the.active), adventure()), adventure())

pool.event(
    332057,
    "The Narzissenkreuz Adventure",
    cost(same=1),
    "If two of your characters share an element: heal the most hurt by 1. A weapon: draw 1. A nation or "
    "faction: go on an adventure.",
    share=542,
).does(
    do.when(teams.share_element, do.heal(1, the.most_hurt)),
    do.when(teams.share_weapon, do.draw()),
    do.when(teams.share_faction, adventure()),
)

plan = pool.combat_status(
    303247,
    "Plan to Save the World",
    "In the next round's end phase, both active characters' hp becomes 5.",
    duration=2,
)


@plan.on(EndPhase, when=the.duration <= 1)
def _set_hp(it: Effect, event: EndPhase) -> None:
    for side in (it.me, it.foe):
        it.set_hp(5, side.active)


pool.event(332058, plan.name, cost(same=2), share=543).does(do.create(plan))

_monsters = the.team.where(its.character("monster"))
festive = pool.status(303249, "Lil' Fungi's Fun-Tastic Fiesta").boosts(1, when=its.by_character)
fiesta = pool.event(
    332063,
    festive.name,
    cost(same=5),
    "One of your monsters deals 1 more from now on. In your hand, this gets Cost Reduction with each skill "
    "of a monster. If it is discarded, a random monster gains 1 maximum hp.",
    target=_monsters,
    share=605,
).deck_needs_two("monster")
fiesta.does(do.create(festive)).on_discarded(do.raise_max_hp(1, _monsters.random()))
fiesta.on(
    SkillUsed,
    do.mark(common.cost_reduction, the.this),
    where="hand",
    when=its.character("monster").of(the.subject),
)

research = pool.combat_status(303248, "The Power of Research", usage=3)
research.on(CardPlayed, do.gain_random_dice(), when=the.cost >= 3, spend=True)
pool.event(332064, research.name, cost(same=1), share=606).does(do.create(research))

toast = pool.combat_status(303250, "Feasting in a Shared Toast", usage=1)
toast.on(ActionPhase, do.draw(2), do.gain_random_dice(2), spend=True)
pool.event(332066, toast.name, FREE, share=619).does(do.as_both(do.create(toast)))
