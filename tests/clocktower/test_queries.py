"""Each question that a program may ask of a position, alone."""

import pytest

from rulewright import Refused
from rulewright.clocktower import STORYTELLER, Guide, character_id, make_sheet, moves, new_game
from tests.clocktower.playing import table, tell, words

SEVEN = "chef empath monk soldier slayer poisoner imp"


def guide(game):
    return Guide(game.shared_state)


def scope_in(game, seat, ability, *picks):
    return guide(game).scope(seat, ability, picks)


def first_day(characters=SEVEN):
    game = table(characters, force=True)
    tell(game, "next", "next")
    return game


def test_a_sheet_has_the_abilities_of_one_script_out_of_all_that_are_installed():
    assert {"imp", "vortox"} <= {role.id for role in make_sheet("all").roles}
    brewing = guide(table(SEVEN, "tb"))
    assert brewing.ability("imp.attack").when == "other nights"
    for ask in (brewing.ability, lambda id: brewing.briefing(0, id), lambda id: brewing.next_input(0, id)):
        with pytest.raises(Refused, match="There is no ability"):
            ask("vortox.win")


def test_a_character_is_found_however_it_is_typed():
    assert character_id("Lil' Monsta") == character_id("lil_monsta") == "lilmonsta"
    assert {character_id(text) for text in ("Fortune-Teller", "占卜师")} == {"fortuneteller"}
    assert character_id("Lamplighter") is None


def test_the_night_follows_the_sheet_and_leaves_out_who_is_not_in_play():
    game = table("chef empath monk poisoner imp", "tb")
    tell(game, "next")
    state, in_play = game.shared_state, {"chef", "empath", "monk", "poisoner", "imp"}
    assert (state.phase, state.day) == ("night", 1)
    assert [id for id in state.sheet.first_night if id in in_play] == ["poisoner", "chef", "empath"]
    assert [id for id in state.sheet.other_nights if id in in_play] == ["poisoner", "monk", "imp", "empath"]
    assert [step.ability for step in guide(game).due()] == ["poisoner.poison", "chef.learn", "empath.learn"]


def test_the_storyteller_holds_a_seatless_character_and_acts_in_its_name():
    game = table("chef empath monk soldier slayer poisoner baron", seatless=("lilmonsta",), force=True)
    for _ in range(3):
        game.play(moves.Advance(force=True))
    assert guide(game).off_table() == ["lilmonsta"]
    assert (STORYTELLER, "lilmonsta") in [(each.seat, each.character) for each in game.state.holdings]
    game.play(moves.Use(STORYTELLER, "lilmonsta.kill", (0,), force=True))
    [death] = [deed for deed in game.state.deeds if deed.kind == "death"]
    assert (death.actor.seat, death.source) == (STORYTELLER, "lilmonsta")
    assert list(guide(game).briefing(STORYTELLER, "lilmonsta.babysit").inputs) == ["sitter"]
    assert "babysitter" in guide(game).briefing(STORYTELLER, "lilmonsta.babysit").prompt


def test_a_public_ability_may_be_claimed_by_one_who_lacks_it():
    day = guide(first_day())
    assert "slayer.shoot" in day.claims() and "imp.attack" not in day.claims()
    assert [day.briefing(seat, "slayer.shoot").claim_only for seat in (0, 4)] == [True, False]
    assert [day.scope(seat, "slayer.shoot").claim_only for seat in (0, 4)] == [True, False]


def test_a_pick_that_is_no_candidate_is_refused_and_the_suggestion_is_not():
    game = first_day()
    tell(game, "next", "use poisoner chef")
    _, target = guide(game).next_input(2, "monk.protect")
    assert game.check(moves.Use(2, "monk.protect", (target.default(),)))
    assert not game.check(moves.Use(2, "monk.protect", (2,)))


def test_what_a_use_refers_to_is_known_before_it_is_made():
    day = guide(first_day())
    assert [(each.verb, each.value) for each in day.references(4, "slayer.shoot", [6])] == [("kill", (6,))]
    assert day.references(4, "slayer.shoot", [0]) == []
    assert [(each.verb, each.value) for each in day.references(0, "chef.learn")] == [("learn", 1)]


def test_a_ruling_applies_an_effect_with_no_ability():
    game = first_day()
    for move in (moves.Kill(0), moves.AddStatus(1, "drunk"), moves.SetCharacter(2, "mayor")):
        game.play(move)
    chef, empath, monk, *_ = guide(game).tokens()
    assert (chef.living, empath.impaired, monk.character) == (False, True, "mayor")


def test_a_cancelled_change_is_intercepted_by_the_storyteller():
    game = first_day()
    tell(game, "next")
    game.play(moves.Cancel("death", 0))
    assert [each.seat for each in guide(game).interceptors("death", 0, source="imp")] == [STORYTELLER]
    tell(game, "use imp chef")
    assert [deed.actor.seat for deed in game.state.deeds if deed.kind == "interception"] == [STORYTELLER]
    assert guide(game).token(0).living


def test_a_deed_shows_who_reacts_to_it():
    game = first_day("virgin empath monk soldier slayer poisoner imp")
    before = guide(game)
    game.play(moves.Nominate(1, 0))
    [nomination] = [deed for deed in game.state.deeds if deed.kind == "nomination"]
    assert [each.source for each in before.reactions(nomination)] == ["virgin"]
    assert guide(game).reactions(nomination) == []


def test_a_reminder_goes_when_its_source_dies():
    game = table(SEVEN)
    tell(game, "next", "use poisoner empath")
    assert [(each.mark.name, each.in_force) for each in guide(game).reminders(1)] == [("poisoned", True)]
    assert guide(game).briefing(1, "empath.learn").impaired
    game.play(moves.Kill(5))
    assert guide(game).reminders(1) == []


def test_votes_put_a_nominee_on_the_block_and_the_next_needs_more():
    game = first_day()
    game.play(moves.Nominate(0, 5))
    assert (guide(game).votes_needed(), guide(game).tally([0, 1, 2, 3]), guide(game).block()) == (4, 4, None)
    game.play(moves.Vote((0, 1, 2, 3)))
    assert (guide(game).votes_needed(), guide(game).block()) == (5, 5)


def test_the_grimoire_a_move_and_a_deed_are_put_into_words():
    game = table(SEVEN)
    tell(game, "next", "use poisoner empath")
    assert "Empath" in words(game).grimoire()[1] and "poisoned" in words(game).grimoire()[1]
    assert "Poisoner" in words(game).move(moves.Use(5, "poisoner.poison", (1,)))
    [use] = [deed for deed in game.state.deeds if deed.kind == "use" and deed.source == "poisoner"]
    assert words(game).deed(use) == "poisoner acts as the Poisoner: empath."


# What a condition reads


def test_a_condition_reads_the_table_its_holder_and_the_inputs():
    game = first_day()
    tell(game, "execute chef")
    scope = scope_in(game, 4, "slayer.shoot", 6)
    assert (scope.me.character, len(scope.players), scope.alive, scope.executions) == ("slayer", 7, 6, 1)
    assert (scope.day, scope.phase, scope.value("target.character")) == (1, "day", "imp")
    assert scope.seats("me.neighbours") in ([3, 5], [5, 3])


def test_a_misregistration_may_hold_and_does_not_by_itself():
    scope = scope_in(first_day("recluse empath monk soldier slayer poisoner imp"), 4, "slayer.shoot", 0)
    assert scope.may_hold('target.seems("demon")') and not scope.holds('target.seems("demon")')
    assert not scope.may_hold('target.counts_as("demon") || target.team == "demon"')


def test_a_zombuul_that_seems_dead_is_living_and_not_alive():
    game = first_day("chef empath monk soldier slayer poisoner zombuul")
    tell(game, "execute zombuul")
    scope = scope_in(game, 6, "slayer.shoot")
    assert (scope.me.alive, scope.me.living) == (False, True)


def test_a_condition_reads_the_deeds_of_each_recent_phase():
    game = first_day("chef empath monk soldier slayer mayor butler saint poisoner imp")
    tell(game, "kill chef", "next", "kill empath", "next", "kill monk", "next", "kill soldier")
    scope = scope_in(game, 9, "imp.attack")
    phases = (scope.yesterday, scope.last_night, scope.today, scope.tonight, scope.history)
    died = [[deed.player.seat for deed in phase if deed.kind == "death"] for phase in phases]
    assert died == [[0], [1], [2], [3], [0, 1, 2, 3]]


def test_a_waiting_reaction_reads_the_event_that_started_it():
    game = first_day("ravenkeeper empath monk soldier slayer poisoner imp")
    tell(game, "next", "use imp ravenkeeper")
    [step] = [step for step in guide(game).due() if step.seat == 0]
    scope = scope_in(game, 0, step.ability)
    assert (scope.event.kind, scope.event.source) == ("death", "imp")


def test_an_interceptor_reads_the_proposal_and_a_mark_its_bearer_and_when_it_was_cast():
    stubborn = {"intercepts": "death", "if": 'proposal.player == me && proposal.how == "execution"', "do": []}
    lasting = {"mark": "poisoned", "on": "target", "while": "cast.day == day && bearer.alive && me.alive"}
    abilities = {"refuse": stubborn, "sting": {"when": "day", "inputs": {"target": {}}, "do": [lasting]}}
    wasp = {"name": "Wasp", "team": "townsfolk", "summary": "Stings.", "abilities": abilities}
    pack = {"format": "clocktower", "id": "hive", "version": 1, "characters": {"wasp": wasp}}
    game = new_game("all", "ABCDE", packs=[pack])
    game.play(moves.Deal(("wasp", "chef", "monk", "poisoner", "imp")))
    tell(game, "next", "next")
    game.play(moves.Use(0, "wasp.sting", (1,)))
    game.play(moves.Execute(0))
    assert guide(game).token(0).living and guide(game).token(1).impaired
    tell(game, "next", "next")
    assert not guide(game).token(1).impaired
