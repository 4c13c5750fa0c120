"""Mavuika."""

from functools import partial

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    CardPlayed,
    NightsoulChanged,
    SkillUsed,
    TechniqueUsed,
    cost,
    do,
    its,
    nightsoul,
    the,
)

spirit = the.var("fighting_spirit")
mavuika = pool.character(1315, "Mavuika", "pyro", "claymore", energy=0, share=478, tags=["natlan"])
mavuika.gathers(spirit.name, 6)
herself = the.own(mavuika)
ring = pool.combat_status(
    113153,
    "All-Fire Armaments: Ring of Searing Radiance",
    "After a normal attack or technique by another of your characters, Mavuika spends 1 nightsoul and "
    "this deals 1 pyro. It ends with her nightsoul.",
)
ring.on(
    (SkillUsed, TechniqueUsed),
    nightsoul.spend(1, herself),
    do.damage("pyro", 1),
    when=(its.normal_attack | its.technique) & ~herself.includes(the.subject),
)
blessing = nightsoul.status(pool, 113151, ends_empty=True).on_leaving(do.discard(the.own(ring)))
crucible = pool.status(
    113152,
    "Crucible of Death and Life",
    usage=2,
    tags=[nightsoul.KEEPS],
    also="When one of your characters would spend nightsoul, this loses a use instead.",
)
crucible.boosts(1, of="side", when=its.normal_attack, spend=True)

mavuika.on(NightsoulChanged, do.add(1, spirit), of="side", when=nightsoul.spent)
mavuika.on(SkillUsed, do.add(1, spirit), of="side", when=its.normal_attack)
mavuika.on(SkillUsed, do.create(ring), when=its.elemental_skill | its.burst)

flamestrider = partial(pool.technique, target=herself, token=True, usage=2)

ascent = flamestrider(113154, "Flamestrider: Soaring Ascent", cost(any=3)).on_discarded(do.damage("pyro", 1))
soar = ascent.technique(1131541, "Soaring Ascent", cost(any=1)).needs(nightsoul.points >= 1)
soar.does(nightsoul.spend(1), do.damage("pyro", 4))

trail = flamestrider(113155, "Flamestrider: Blazing Trail", cost(any=2)).does(
    do.set_off(the.summons.random())
)
trail.technique(1131551, "Blazing Trail", FREE).does(
    do.switch(the.next_character), do.convert_dice("omni", 2), do.act_again()
)

momentum = pool.combat_status(113158, "Flamestrider: Full Throttle (In Effect)", usage=1)
momentum.on(ActionPhase, do.gain_dice("omni", 2), spend=True)
speeding = mavuika.skill(
    13155, "Flamestrider: Full Throttle", "elemental", FREE, creates=momentum, prepared=True
)
preparing = pool.preparation(113157, speeding.name, speeding)
throttle = flamestrider(113156, "Flamestrider: Full Throttle", cost(same=1))
speed_up = throttle.technique(1131561, "Full Throttle", cost(any=2), creates=preparing)
speed_up.needs(nightsoul.points >= 1).does(nightsoul.spend(1))
throttle.on_leaving(do.draw(4), when=the.usage <= 0)
select_flamestrider = do.select([ascent, trail, throttle])

mavuika.attack("Flames Weave Life")
mavuika.skill(13152, "The Named Moment", "elemental", cost(pyro=3)).does(
    nightsoul.enter(blessing, 2), select_flamestrider
)
mavuika.skill(
    13153,
    "Hour of Burning Skies",
    "burst",
    cost(pyro=4),
    "She gains 1 nightsoul, and spends all fighting spirit to deal as much pyro. If that was 6, attach "
    "Crucible of Death and Life.",
).needs(spirit.of(the.character) >= 3).does(
    nightsoul.enter(blessing, 1),
    do.damage("pyro", spirit),
    do.when(spirit >= 6, do.create(crucible)),
    do.set(0, spirit),
)

talent = pool.talent(213151, '"Humanity\'s Name" Unfettered', mavuika, cost=cost(pyro=1), share=481)
talent.does(select_flamestrider).on(
    CardPlayed, nightsoul.gain(1), of="side", when=its.tagged("technique") & nightsoul.blessed, per_round=1
)
