import asyncio
from typing import Annotated

import pytest

from rulewright import Hidden, Rules, Struct, to_json
from rulewright.frontend import Pages, Playable
from rulewright.hosting.protocol.failures import Failure
from rulewright.hosting.protocol.messages import Hello, NewGame
from rulewright.hosting.protocol.visitors import Held, Join
from rulewright.hosting.stored import rooms
from rulewright.storage import back_up, open_store
from tests.hosting.hosted import Player
from tests.hosting.open_games import Roll


def test_a_game_begins_as_its_last_seat_is_filled(public):
    hosted = public()
    ada, bo, cy = map(hosted.visitor, ("Ada", "Bo", "Cy"))
    code = ada.open("race", seats=3, seat=1).code
    assert ada.player.ask("ping") == "token"
    assert bo.join(f" {code[:3].lower()}-{code[3:]} ", seat=2).seat == 2
    assert (cy.join(code, seat=2), cy.join(code, name="BO"), bo.set_seat(code, 0, "random")) == (
        "taken",
        "name",
        "forbidden",
    )
    assert ada.set_seat(code, 0, "random").begun
    assert cy.join(code) == "begun"
    assert bo.player.sight["game"]["names"] == ["Player 1", "Ada", "Bo"]
    assert ada.player.play(Roll()) is None


def test_a_solo_game_or_one_against_bots_begins_at_once(public):
    ada = public().visitor("Ada")
    for table in ({"seats": 1}, {"bots": {1: "random"}}):
        assert ada.open("race", **table).begun
        assert ada.player.play(Roll()) is None


def test_a_request_that_is_sent_again_opens_no_second_table(public):
    hosted = public(tables_a_visitor=1)
    ada, bo = hosted.visitor("Ada"), hosted.visitor("Bo")
    table = ada.open("race", key="k")
    assert ada.open("race", key="k") == table
    assert bo.open("race", key="k").code != table.code
    assert bo.join(table.code).link == bo.join(table.code).link


def test_what_a_player_brings_is_shown_to_no_other(public):
    hosted = public()
    ada, bo = hosted.visitor("Ada"), hosted.visitor("Bo")
    code = ada.open("secret", brought={"charm": "horseshoe"}, listed=True).code
    assert bo.join(code, brought={"charm": "4 leaves"}) == "invalid"
    assert bo.failure.message == "a charm is one word"
    shown = [
        bo.look(code),
        hosted.run(hosted.service.visitors.listed()),
        bo.join(code, brought={"charm": "clover"}),
    ]
    assert b"horseshoe" not in to_json([shown, bo.player.sight])
    assert [guest.player.sight["view"] for guest in (ada, bo)] == [["horseshoe"], ["clover"]]
    assert ada.open("secret", options={"charms": ["mine", "theirs"]}) == "invalid"


class Riddle(Struct):
    answer: Annotated[str, Hidden(among=["owl", "moth"])]


def test_visitors_neither_see_nor_set_hidden_options(host):
    rules = Rules("riddle", state=Riddle, seats=2, options=Riddle, setup=lambda ctx: ctx.options)
    rules.move(Roll)(lambda state, move, ctx: None)
    hosted = host({"riddle": Playable(rules=rules, options=Riddle("moth"))}, None, public=True)
    ada = hosted.visitor("Ada")
    shown = [hosted.service.visitors.catalogue(ada.visitor), ada.open("riddle", listed=True)]
    assert shown[1].code and b"moth" not in to_json(shown)
    assert ada.open("riddle", options={"answer": "owl"}) == "invalid"


def test_the_maker_is_a_player_like_the_rest(public, seated):
    hosted = public()
    solo, visitor = seated(hosted, people=1)[0], hosted.visitor("Ada").visitor
    for player in (seated(hosted)[0], solo):
        caller = hosted.run(hosted.service.caller(Hello(player.token)))
        for call in (caller.download(), caller.upload(b"", "key")):
            with pytest.raises(Failure, match="Only the"):
                hosted.run(call)
        assert player.ask("history") == "forbidden"
    for wanted in (NewGame("race", seed=1), NewGame("race")):
        with pytest.raises(Failure) as refused:
            hosted.run(hosted.service.visitors.start(visitor, wanted))
        assert refused.value.kind == "forbidden"


def test_only_listed_tables_are_listed_and_the_makers_leaving_closes_one(public):
    hosted = public(sweep_seconds=0.001)
    ada, bo = hosted.visitor("Ada"), hosted.visitor("Bo")
    ada.open("race")
    code = ada.open("race", seats=3, listed=True).code
    assert [each.code for each in hosted.run(hosted.service.visitors.listed())] == [code]
    bo.join(code)
    bo.leave(code)
    assert [seat.state for seat in ada.look(code).seats] == ["taken", "free", "free"]
    ada.leave(code)
    assert bo.join(code) == "missing"


def test_of_many_who_reach_for_one_seat_at_two_servers_one_gets_it(public):
    hosted = public()
    other = public(hosted.store)
    code = hosted.visitor("Ada").open("race", seats=3).code

    async def rush():
        tables = [each.service.visitors.tables for each in (hosted, other)]
        joins = (
            tables[n % 2].join(hosted.visitor(f"v{n}").visitor, Join(code=code, seat=1)) for n in range(8)
        )
        return await asyncio.gather(*joins, return_exceptions=True)

    assert sum(not isinstance(each, Failure) for each in hosted.run(rush())) == 1


def test_a_name_stays_one_line_of_text(public):
    table = public().visitor("Ada").open("race", name=" <b>\u202eA\n\x1bda</b> ")
    assert table.seats[0].name == "<b>A da</b>"


def test_tables_and_joins_are_limited_by_visitor_and_by_address(public):
    hosted = public(tables_a_visitor=2, tables_an_address=3, joins_a_visitor=1, joins_an_address=2)
    ada, bo, cy = (hosted.visitor(name, "home") for name in ("Ada", "Bo", "Cy"))
    assert [guest.open("race") == "rate" for guest in (ada, ada, ada, bo, bo)] == [0, 0, 1, 0, 1]
    code = hosted.visitor("Di").open("race", seats=4).code
    assert [guest.join(code) == "rate" for guest in (ada, ada, bo, cy)] == [0, 1, 0, 1]


def test_after_too_many_wrong_codes_a_right_one_tells_nothing(public):
    hosted = public(wrong_codes_a_visitor=2, wrong_codes_an_address=3)
    ada, bo, cy = (hosted.visitor(name, "home") for name in ("Ada", "Bo", "Cy"))
    code = ada.open("race").code
    assert [bo.look(each) for each in ("AAAAAA", "?", "BBBBBB", code)] == [
        "missing",
        "missing",
        "rate",
        "rate",
    ]
    assert [cy.join(each) for each in ("AAAAAA", code)] == ["missing", "rate"]
    assert ada.look(code).seat == 0


def test_a_full_server_starts_no_game_and_deletes_none(public, seated):
    hosted = public(stored_games=2)
    ada, _ = seated(hosted)
    seated(hosted, people=1)
    hosted.restart()
    assert hosted.visitor("Cy").open("race") == "full"
    assert ada.play(Roll()) is None


@pytest.mark.parametrize("keep_days", [0, 1e-9])
def test_a_table_that_never_starts_expires_and_a_game_only_under_a_retention(public, seated, keep_days):
    hosted = public(sweep_seconds=0.001, waiting_seconds=0.1, keep_days=keep_days)
    hosts_own = hosted.create("race")["0"]
    ada, cy = seated(hosted)[0], hosted.visitor("Cy")
    code = cy.open("race").code
    hosted.wait(0.4)
    assert (cy.look(code), hosted.run(rooms.indexed_rooms(hosted.store))) == ("missing", {})
    assert (ada.ask("ping"), hosts_own.ask("ping")) == ("token" if keep_days else None, None)


def test_a_browser_learns_whose_turn_it_is(public, seated):
    hosted = public()
    ada, bo = seated(hosted)
    cy = hosted.visitor("Cy")
    table = cy.open("race")
    links = [Held(ada.token), Held(bo.token), Held(table.link.token, table.code), Held("x", table.code)]
    found = [hosted.run(hosted.service.visitors.held(cy.visitor, link)) for link in links]
    assert [(each.state, each.yours, each.turn) for each in found] == [
        ("playing", True, ["Ada"]),
        ("playing", False, ["Ada"]),
        ("waiting", False, []),
        ("gone", False, []),
    ]


def test_a_game_that_cannot_be_shown_does_not_hide_a_browsers_other_games(public, seated, monkeypatch):
    hosted = public()
    (broken, _), (sound, _) = seated(hosted, "secret"), seated(hosted)
    monkeypatch.setattr(Pages, "place", lambda pages, game: {False: "Round 1"}[game.rules.secret])
    visitor, held = hosted.visitor("Ada").visitor, hosted.service.visitors.held
    assert [hosted.run(held(visitor, Held(each.token))).state for each in (broken, sound)] == [
        "closed",
        "playing",
    ]


def test_a_seat_cannot_be_filled_by_a_bot_that_is_nobody(public):
    assert public().visitor("Ada").open("race", bots={1: "human"}) == "invalid"


def test_a_rematch_keeps_the_company_and_moves_the_seats_round(public):
    hosted = public()
    ada, bo = hosted.visitor("Ada"), hosted.visitor("Bo")
    bo.join(ada.open("secret", brought={"charm": "horseshoe"}).code, brought={"charm": "clover"})
    ada.player.change("resign")
    link = bo.player.ask("again")
    assert ada.player.sight["company"]["rematch"] == [1]
    assert hosted.visitor("Cy").join(link["path"].partition("#")[2][:6]) == "taken"
    links = [ada.player.ask("again"), link, bo.player.ask("again")]
    sights = [Player(hosted, each["token"]).sight for each in links]
    assert [(each["game"]["seat"], each["view"]) for each in sights] == [
        (1, ["horseshoe"]),
        (0, ["clover"]),
        (0, ["clover"]),
    ]


def test_who_was_left_out_of_a_rematch_gets_no_seat_in_it(public, seated):
    hosted = public()
    ada, bo = seated(hosted)
    ada.change("resign")
    link, maker = ada.ask("again"), hosted.visitor("Ada")
    code = link["path"].partition("#")[2][:6]
    maker.set_seat(code, 0, token=link["token"])
    assert hosted.visitor("Cy").join(code).begun
    assert bo.ask("again") == "refused"


@pytest.mark.parametrize("copy", ["copy.db", "copy/"])
def test_a_backup_has_the_waiting_tables_and_the_clocks(public, seated, tmp_path, copy):
    with open_store(tmp_path / "games.db") as store:
        hosted = public(store.asynchronous)
        ada, _ = seated(hosted, clock={"seconds": 600, "bank": True, "increment": 100})
        ada.play(Roll())
        code, clocks = hosted.visitor("Cy").open("race").code, ada.sight["company"]["clocks"]
        hosted.service.close()
        assert back_up(store, f"{tmp_path}/{copy}") == 1
    with open_store(f"{tmp_path}/{copy}") as store:
        restored = public(store.asynchronous)
        assert Player(restored, ada.token).sight["company"]["clocks"] == clocks
        assert restored.visitor("Di").join(code).begun
        assert f"due:{ada.id}" in store.data().keys()  # noqa: SIM118
        restored.service.close()
