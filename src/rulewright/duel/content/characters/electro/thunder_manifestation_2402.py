"""Thunder Manifestation."""

from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import BattleBegan, Damaged, Discarded, Effect, SkillUsed, cost, do, its, the

manifestation = pool.character(
    2402, "Thunder Manifestation", "electro", "other_weapon", share=286, tags=["monster"]
)
rod = pool.status(124022, "Lightning Rod")
probe = pool.combat_status(
    124021,
    "Lightning Strike Probe",
    "Once a round, after one of your characters uses a skill, Lightning Rod moves to it.",
)
probe.on(
    SkillUsed,
    do.discard((the.team - the.subject).attached.named(rod)),
    do.create(rod, the.subject),
    per_round=1,
)
manifestation.on(BattleBegan, do.as_foe(do.create(probe)))
marked = (the.foe_team.where(its.has(rod)) + the.foe_active).first()
shackles = pool.summon(
    124023,
    "Thundering Shackles",
    "In the end phase: deal 3 electro to the opposing character with Lightning Rod, or else to the active "
    "one.",
    then=do.damage("electro", 3, marked),
    usage=1,
)
rod.exposes(1, when=its.caused_by(manifestation, shackles), once=True)

manifestation.attack("Thunderous Wingslash", ("electro", 1))
lightning = manifestation.skill(
    24022,
    "Strifeful Lightning",
    "elemental",
    cost(electro=3),
    "Deal 3 electro to the opposing character with Lightning Rod, or else to the active one.",
).does(do.damage("electro", 3, marked))
manifestation.skill(
    24023, "Thundering Shackles", "burst", cost(electro=3, energy=2), damage=("electro", 2), creates=shackles
)


talent = pool.talent(
    224021,
    "Grieving Echo",
    lightning,
    "Once a round, after an opposing character with Lightning Rod is hit, draw a card.",
    share=296,
)


def _used_up(it: Effect, gone: Discarded) -> bool:
    """Whether it is the rod, and a hit on its holder has just used it up."""
    struck = [hit for hit in it.so_far(Damaged) if (hit.seat, hit.slot) == (gone.seat, gone.slot)]
    return gone.id == rod.id and any(its.altered_by(rod)(it, hit) for hit in struck)


talent.on(Discarded, do.draw(), of="foe", when=_used_up, per_round=1)
# While the rod stays, the card is drawn in the rod's turn among those that hear the hit.
_per_round = the.var("per_round")
_echoing = the.foes(talent).where(_per_round)
rod.on(
    Damaged,
    do.unsaid(do.take(1, _per_round, _echoing), do.as_foe(do.draw())),
    when=_echoing.exists & ~its.lethal,
)
