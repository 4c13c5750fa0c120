"""What docs/reference/coming-from-typescript.md promises to those who knew GamingTS."""

import pytest

from rulewright import Extension
from rulewright.duel import (
    FREE,
    CardPlayed,
    Damaged,
    Discarded,
    Fighter,
    Healed,
    Place,
    PlayCard,
    Pool,
    SkillUsed,
    Team,
    Tune,
    Tuned,
    UseSkill,
    starter,
)

FOES = Team(["Fischl", "Collei"])


@pytest.fixture
def pool():
    return Pool("mine", starter.pool)


def only(kind, happened):
    [event] = [each for each in happened if isinstance(each, kind)]
    return event


def test_a_card_reads_an_extension_that_is_not_its_own(pool):
    own = Extension(id="own", kind=int, initial=0)
    copy = pool.event(1, "Copy", FREE, "", extension=own)
    copy(lambda it: it.set_extension(starter.supports_discarded.get(it)[it.seat]))
    game = pool.arrange(Team(["Ganyu"], hand=[copy]), FOES, extensions={starter.supports_discarded: [4, 1]})
    game.play(PlayCard(1))
    assert own.get(game) == 4


def test_a_status_a_summon_a_support_and_equipment_each_take_an_extension(pool):
    notes = Extension("notes", list[str], [])
    status = pool.status(1, "Status", "", extension=notes)
    artifact = pool.artifact(2, "Artifact", FREE, "", extension=notes)
    weapon = pool.weapon(3, "Weapon", "bow", FREE, "", extension=notes)
    talent = pool.talent(4, "Talent", starter.pool.definitions[11012], "", extension=notes)
    summon = pool.summon(5, "Summon", "", extension=notes)
    support = pool.support(6, "Support", FREE, "", kind="place", extension=notes)
    pieces = [status, artifact, weapon, talent, summon, support]
    for piece in pieces:
        piece.on(CardPlayed)(lambda it, event, name=piece.name: it.extension.append(name))
    pool.event(7, "Bell", FREE, "")(lambda it: None)
    team = Team([Fighter("Ganyu", attached=pieces[:4])], hand=["Bell"], in_play=pieces[4:])
    game = pool.arrange(team, FOES)
    game.play(PlayCard(7))
    assert notes.get(game) == [piece.name for piece in pieces]
    assert pool.describe(support).kind == "place"


def test_damage_and_healing_are_two_events_which_say_whom_they_concern(pool):
    pool.event(1, "Drain", FREE, "")(lambda it: (it.damage("geo", 2), it.heal(2)))
    game = pool.arrange(Team([Fighter("Kaeya", hp=9)], hand=["Drain"]), FOES)
    happened = game.play(PlayCard(1))
    hit, healed = only(Damaged, happened), only(Healed, happened)
    assert (hit.seat, pool.name_of(hit.character), hit.type, hit.lethal) == (1, "Fischl", "geo", False)
    assert (healed.seat, healed.value) == (0, 1)


def test_a_card_that_is_tuned_is_not_discarded_and_one_that_leaves_play_is(pool):
    team = Team(["Ganyu"], dice=["geo"] * 8, hand=["Paimon", "Liben"], in_play=["Jeht", *["Liben"] * 3])
    game = pool.arrange(team, FOES)
    tuning = game.play(Tune(322001))
    assert Tuned(0, 322001, 3) in tuning and not any(isinstance(each, Discarded) for each in tuning)
    gone = only(Discarded, game.play(PlayCard(322008, Place(0, "supports", 0))))
    assert (gone.seat, pool.name_of(gone.id), gone.area) == (0, "Jeht", "supports")


def test_a_skill_knows_its_character_and_its_event_says_who_used_what_kind(pool):
    glow, hero = pool.status(1, "Glow", ""), pool.character(2, "Hero", "geo", "bow")
    hero.skill(3, "Shine", kind="burst", cost=FREE)(lambda it: it.create(glow, it.character))
    game = pool.arrange(Team(["Kaeya", hero], active=1), FOES)
    assert not game.state.sides[0].active.has(glow)
    used = only(SkillUsed, game.play(UseSkill(3)))
    assert (used.seat, used.slot, used.kind) == (0, 1, "burst")
    assert [each.has(glow) for each in game.state.sides[0].characters] == [False, True]
