"""Black Serpent Knight: Rockbreaker Ax."""

from rulewright.duel.content import common
from rulewright.duel.content.library import pool
from rulewright.duel.vocabulary import (
    FREE,
    ActionPhase,
    SkillStarted,
    SkillUsed,
    cost,
    do,
    its,
    the,
)

knight = pool.character(
    2604,
    "Black Serpent Knight: Rockbreaker Ax",
    "geo",
    "other_weapon",
    hp=12,
    share=535,
    tags=["monster"],
    text="After a skill of yours, if the opponent had a shield or a damage reduction as it began, he gets "
    "Might of Stone.",
    points=0,
)

_guarded = (the.foe_team.attached + the.foe_statuses).where(common.guarding)
might = pool.status(
    126041,
    "Might of Stone",
    usage=1,
    stack={"usage": None},
    text="The holder's next skill deals 1 more, or 3 more against a shield or a damage reduction. Each "
    "takes a use, and it stacks.",
)
might.boosts(2, when=its.skill & (the.foe_active.attached + the.foe_statuses).where(common.guarding).exists)
might.boosts(1, when=its.skill, spend=True)
knight.on(SkillStarted, do.set(_guarded.count.at_most(1)), of="side")
knight.on(SkillUsed, do.create(might), do.set(0), of="side", when=the.points)

masters_strike = knight.skill(26046, "Master's Strike", "burst", FREE, damage=("geo", 3), prepared=True)
greataxe_strike = knight.skill(26045, "Greataxe Strike", "burst", FREE, damage=("geo", 3), prepared=True)
second = pool.preparation(126043, masters_strike.name, masters_strike)
first = pool.preparation(126042, greataxe_strike.name, greataxe_strike, do.create(second))

knight.attack("Supreme Strike")
knight.skill(26042, "Axe and Aegis", "elemental", cost(geo=3), damage=("geo", 3))
knight.skill(26043, "Stone Stance", "burst", cost(geo=3, energy=2), creates=first).does(do.apply("geo"))

talent = (
    pool.talent(
        226041,
        '"Once Stood Against the Tide of Dark Waters Like Bedrock..."',
        knight,
        cost=cost(geo=1),
        share=538,
    )
    .while_active()
    .slow()
    .does(do.apply("geo"))
)
talent.on(
    ActionPhase,
    do.apply("geo"),
    when=its.aura("cryo") | its.aura("hydro") | its.aura("pyro") | its.aura("electro"),
)
