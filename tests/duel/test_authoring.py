"""Cards from outside the package."""

import pytest
from msgspec.structs import replace

from examples.tavern import tavern
from rulewright import (
    EVERYONE,
    REFEREE,
    Answer,
    DefinitionError,
    Extension,
    Game,
    Log,
    Pair,
    PublicEvent,
    RuleError,
    RulewrightError,
)
from rulewright.duel import (
    FREE,
    CardPlayed,
    Damaged,
    DeclaredEnd,
    DeclareEnd,
    Discarded,
    Fighter,
    Place,
    PlayCard,
    Pool,
    Price,
    SkillUsed,
    Switch,
    Team,
    UseSkill,
    cost,
)
from rulewright.duel.starter import pool as starter
from rulewright.testing import check_rules

FOES = Team(["Fischl", "Collei"])


@pytest.fixture
def pool():
    return Pool("mine", starter)


def test_a_card_reads_what_happened_before_it_was_played():
    game = tavern.pool.arrange(Team([Fighter("Innkeeper", hp=9)], hand=[tavern.stew, "Last Orders"]), FOES)
    game.play(PlayCard(tavern.stew.id, Place(0, "characters", 0)))
    assert "(now 2)" in tavern.pool.describe("Last Orders", game.view(0)).text
    game.play(PlayCard(tavern.last_orders.id))
    assert (game.state.sides[1].active.hp, tavern.tab.get(game)) == (8, [0, 0])


def test_an_outside_pool_keeps_the_engines_promises():
    check_rules(tavern.pool.rules, games=1, moves=50, options=tavern.plugin.playable({}).options)


def test_an_outside_pool_leaves_the_starter_pool_alone():
    assert (len(starter.characters), len(starter.cards)) == (12, 46)
    assert "tavern.tab" not in starter.rules.extensions


def test_a_card_sets_its_extension_by_value_or_by_function(pool):
    score = Extension("score", int, 0, seen_by=EVERYONE)
    pool.event(1, "Five", FREE, "", extension=score)(lambda it: it.set_extension(5))
    pool.event(2, "Double", FREE, "", extension=score)(lambda it: it.set_extension(lambda value: value * 2))
    game = pool.arrange(Team(["Ganyu"], hand=["Five", "Double"]), FOES)
    game.play(PlayCard(1))
    game.play(PlayCard(2))
    assert game.view(1).extensions["score"] == 10


def test_a_skill_a_card_a_status_and_a_character_share_one_extension(pool):
    notes = Extension("notes", list[str], [])
    hero = pool.character(1, "Hero", "geo", "bow", extension=notes)
    hero.on(CardPlayed)(lambda it, event: it.extension.append("character"))
    hero.skill(2, "Wave", "normal", FREE, extension=notes)(lambda it: it.extension.append("skill"))
    pool.event(3, "Note", FREE, "", extension=notes)(lambda it: it.extension.append("card"))
    watcher = pool.combat_status(4, "Watcher", "", extension=notes)
    watcher.on(DeclaredEnd, of="foe")(lambda it, event: it.extension.append("status"))
    game = pool.arrange(Team([hero], hand=["Note"], in_play=[watcher]), FOES)
    for move in (PlayCard(3), UseSkill(2), DeclareEnd()):
        game.play(move)
    assert notes.get(game) == ["card", "character", "skill", "status"]


def test_a_support_counts_from_when_it_enters_and_can_discard_itself(pool):
    guest = pool.support(1, "Guest", FREE, "", vars={"seen": 0})
    guest.on_entering(lambda it: it.vars.update(seen=5))
    guest.on(SkillUsed, when=lambda it, used: used.kind == "elemental")(lambda it, used: it.discard())
    game = pool.arrange(Team(["Kaeya"], hand=[guest]), Team([Fighter("Jean", hp=3), "Mona"]))
    game.play(PlayCard(1))
    assert game.state.sides[0].supports[0].vars == {"seen": 5}
    assert [event.lethal for event in game.play(UseSkill(11032)) if isinstance(event, Damaged)] == [True]
    assert game.play(Answer(1), seat=1)[-1] == Discarded(0, None, 1, 1, "supports")


def test_a_card_may_assign_its_extension(pool):
    score = Extension("score", int, 1)

    @pool.event(1, "More", FREE, "", extension=score)
    def more(it):
        it.extension += 2

    game = pool.arrange(Team(["Ganyu"], hand=[more]), FOES)
    game.play(PlayCard(1))
    assert score.get(game) == 3


def test_a_text_shows_several_live_values_even_of_an_empty_extension(pool):
    scores = Extension("scores", Pair[int] | None, None, seen_by=EVERYONE)
    live = {
        "mine": lambda scores, seat: scores[seat] if scores else "none",
        "theirs": lambda scores, seat: scores[1 - seat] if scores else "none",
    }
    board = pool.event(1, "Scoreboard", FREE, "{mine} to {theirs}", extension=scores, live=live)
    game = pool.arrange(FOES, FOES, extensions={"scores": [3, 1]})
    assert pool.describe(board, game.view(0)).text == "3 to 1"
    assert pool.describe(board, game.view(REFEREE), seat=1).text == "1 to 3"
    assert pool.describe(board, pool.arrange(FOES, FOES).view(0)).text == "none to none"


def test_a_position_may_give_an_extension_that_is_a_log(pool):
    played = pool.extend(Extension("played", Log[int], Log()))
    played.on(CardPlayed)(lambda cards, event: cards.appended(event.card))
    game = pool.arrange(Team(["Ganyu"], hand=["Paimon"]), FOES, extensions={played: Log([1])})
    game.play(PlayCard(322001))
    assert list(played.get(Game.load(pool.rules, game.export()))) == [1, 322001]


def test_a_secret_extension_is_in_no_view_or_preview(pool):
    secret = Extension("secret", int, 1)
    pool.event(1, "Surprise", FREE, "", extension=secret)(lambda it: it.damage("geo", it.extension))
    game = pool.arrange(Team(["Ganyu"], hand=["Surprise"]), FOES, extensions={secret: 7})
    assert "secret" not in game.view(0).extensions
    assert game.preview(PlayCard(1)).view.sides[1].characters[0].hp == 9


def test_a_partly_secret_extension_is_guessed_from_what_the_seat_knows(pool):
    def guess(own, seat, chance):
        return [own if each == seat else 1 for each in (0, 1)]

    bids = Extension("bids", Pair[int], [0, 0], seen_by=lambda bids, seat: bids[seat or 0], guess=guess)
    pool.event(1, "Auction", FREE, "", extension=bids)(lambda it: it.damage("geo", sum(it.extension)))
    game = pool.arrange(Team(["Ganyu"], hand=["Auction"]), FOES, extensions={bids: [2, 7]})
    assert game.view(0).extensions["bids"] == 2
    assert game.preview(PlayCard(1)).view.sides[1].characters[0].hp == 10 - (2 + 1)


def test_a_card_may_raise_the_opponents_prices(pool):
    toll = pool.combat_status(1, "Toll", "")

    @toll.intercepts(Price, "any")
    def dearer(it, price):
        return (
            replace(price, cost=cost(any=2)) if price.action == "switch" and price.seat != it.seat else None
        )

    game = pool.arrange(Team(["Ganyu", "Mona"], dice=["omni"]), Team(["Jean"], in_play=[toll]))
    assert Switch(1) not in game.legal()


def test_cards_may_answer_events_of_their_own(pool):
    class Rang(PublicEvent):
        seat: int

    pool.event(1, "Bell", FREE, "")(lambda it: it.announce(Rang(it.seat)))
    pool.support(2, "Dog", FREE, "").on(Rang, of="foe")(lambda it, event: it.damage("physical", 1))
    game = pool.arrange(Team(["Ganyu"], hand=["Bell"], in_play=["Dog"]), Team(["Jean"], in_play=["Dog"]))
    game.play(PlayCard(1))
    assert [side.active.hp for side in game.state.sides] == [11, 12]


def test_what_a_piece_replaces_in_one_pool_means_nothing_in_another(pool):
    Pool("other", starter).summon(1, "Raven", "", replaces=starter.pieces[114011])
    pool.summon(1, "Cat", "")
    game = pool.arrange(Team(["Fischl"], in_play=["Cat"]), FOES)
    game.play(UseSkill(14012))
    assert [pool.name_of(each.id) for each in game.state.sides[0].summons] == ["Cat", "Oz"]


def test_amounts_below_zero_draw_and_heal_nothing_and_take_only_the_energy_there_is(pool):
    pool.event(1, "Debt", FREE, "")(lambda it: (it.draw(-1), it.heal(-20), it.gain_energy(-2)))
    game = pool.arrange(Team([Fighter("Ganyu", energy=1)], hand=["Debt"], pile=["Paimon"] * 3), FOES)
    game.play(PlayCard(1))
    side = game.state.sides[0]
    assert (side.hand, side.active.hp, side.active.energy) == ([], 12, 0)


def test_a_character_outlasts_its_own_shield(pool):
    pool.character(1, "Knight", "geo", "sword", shield=2)
    game = pool.arrange(Team(["Kaeya"]), Team(["Knight"]))
    game.play(UseSkill(11032))
    assert (game.state.sides[1].active.hp, game.state.sides[1].active.vars) == (9, {"shield": 0})


def test_a_pool_adds_to_the_translations_of_its_base(pool):
    pool.event(1, "Bell", FREE, "")
    pool.translate("zh", {"Bell": "铃"})
    assert [pool.describe(name).name for name in ("铃", "派蒙")] == ["Bell", "Paimon"]
    assert "Bell" not in starter.translations["zh"]


def test_a_card_that_fails_changes_nothing(pool):
    pool.event(1, "Typo", cost(any=1), "")(lambda it: it.damage("pyr", 1))
    game = pool.arrange(Team(["Ganyu"], hand=["Typo"]), FOES)
    before = game.state
    with pytest.raises(RuleError, match="did you mean 'pyro'"):
        game.play(PlayCard(1))
    assert game.state == before


@pytest.mark.parametrize(
    ("define", "message"),
    [
        (lambda pool: pool.status(106, "Chilled", ""), "the id 106 is already Frozen's"),
        (lambda pool: pool.extend(Extension("11013", int, 0)), "already an extension '11013'"),
        (lambda pool: pool.status(1, "A", "", usages=1), "did you mean 'usage'"),
        (lambda pool: pool.status(1, "A", "", stack={"usage": 2}), "it stacks 'usage', which it lacks"),
        (lambda pool: pool.status(1, "A", "", most={"usage": 2}), "it caps 'usage', which it lacks"),
        (lambda pool: pool.character(1, "A", "fire", "bow"), "'fire' is not one of cryo"),
        (lambda pool: pool.character(1, "A", "geo", "bow", duration=1), "a character has no duration"),
        (lambda pool: pool.event(1, "A", cost(cryo=1, geo=1), ""), "one element"),
        (lambda pool: pool.event(1, "A", FREE, "{live}", extension=Extension("e", int, 0)), "seen_by"),
        (lambda pool: pool.event(1, "A", FREE, "", extension="11013"), "the Extension itself"),
        (lambda pool: pool.event(1, "A", FREE, "{count}", live=max), "no {live} for live="),
        (
            lambda pool: pool.character(1, "A", "geo", "bow").skill(2, "B", "normal", FREE, damge=("geo", 1)),
            "did you mean 'damage'",
        ),
        (lambda pool: Team(["Ganyu"], hand="Jeht"), r"hand is a list: write \['Jeht'\]"),
        (lambda pool: pool.arrange(["Ganyu"], FOES), "each side is a Team"),
        (lambda pool: pool.extend(Extension("e", int, 0, seen_by=lambda value, seat: 0)), "guess="),
    ],
)
def test_a_faulty_definition_fails_at_once(pool, define, message):
    with pytest.raises(DefinitionError, match=message):
        define(pool)


@pytest.mark.parametrize(
    ("team", "message"),
    [
        (Team(["Ganu"]), "did you mean 'Ganyu'"),
        (Team([Fighter("Ganyu", hp=0)]), "no living character"),
        (Team([Fighter("Ganyu", hp=13)]), "0 to 12 hp"),
        (Team(["Ganyu"], in_play=["Frozen"]), "no combat status, summon or support 'Frozen'"),
        (Team(["Ganyu"], in_play=[("Oz", {"uses": 1})]), "unknown variable 'uses'"),
        (Team(["Ganyu"], dice=["omni"] * 17), "room for only 16"),
        (Team([Fighter("Ganyu", aura=["geo"])]), "geo cannot stay"),
        (Team([Fighter("Ganyu", aura=["pyro", "hydro"])]), "hydro with pyro cannot stay"),
        (Team([Fighter("Ganyu", attached=["Raven Bow", "Magic Guide"])]), "both Raven Bow and Magic Guide"),
        (Team(["Ganyu"], in_play=["Oz", "Oz"]), "both Oz and Oz"),
        (Team(["Ganyu", Fighter("Jean", hp=0, attached=["Frozen"])]), "Jean is defeated"),
        (Team(["Ganyu"], in_play=[("Oz", {"usage": -1})]), "usage cannot be below 0"),
    ],
)
def test_an_impossible_position_says_why(team, message):
    with pytest.raises(RulewrightError, match=message):
        starter.arrange(team, FOES)


def test_a_position_checks_the_type_of_an_extension():
    with pytest.raises(RuleError, match=r"extension 'tavern\.tab': wrong value"):
        tavern.pool.arrange(FOES, FOES, extensions={tavern.tab: [1]})
