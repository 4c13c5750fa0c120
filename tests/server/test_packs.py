import pytest

from rulewright import Rules
from rulewright.frontend import Playable, Screen, find_game
from rulewright.server import Failure, Seat
from tests.server.games import GAMES, Buy, Shop
from tests.server.games import wares as shop_wares
from tests.serving import Served, serve_command

FRUIT = {"id": "stock", "version": 2, "wares": ["tea", "plum"]}


def wares(sight):
    return [choice["move"]["ware"] for choice in sight["choices"] if choice["label"].startswith("Buy")]


@pytest.fixture
def served(tmp_path):
    with Served(GAMES, tmp_path / "games.db") as running:
        yield running


def test_a_published_pack_reaches_running_stored_and_new_games(served, wire):
    stored = served.host.create("shop")
    served.stop()
    served.start()
    running = wire(served.host.create("shop")["0"])
    running.play(Buy("jam"))
    assert served.host.publish("shop", FRUIT) == {"id": "stock", "version": 2, "games": 1}
    assert (wares(running.now()), running.sight["view"]["bought"]) == (["tea", "plum"], ["jam"])
    served.stop()
    served.start()
    for links in (stored, served.host.create("shop")):
        assert wares(wire(links["0"]).sight) == ["tea", "plum"]


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ({"id": "stock", "version": 2}, "a list of wares"),
        ({"wares": []}, "an id and a version"),
        ({**FRUIT, "version": 0}, "raise its version"),
        ({**FRUIT, "recalls": ["jam"]}, "in game .*jam has been sold"),
    ],
)
def test_a_pack_that_any_game_refuses_changes_none(served, wire, pack, cause):
    with Seat(served.host.create("shop")["0"]) as stored:
        stored.play(Buy("jam"))
    served.stop()
    served.start()
    running = wire(served.host.create("shop")["0"])
    with pytest.raises(Failure, match=cause):
        served.host.publish("shop", pack)
    assert running.now()["moves"] == 0
    assert wares(wire(served.host.create("shop")["0"]).sight) == ["tea", "jam"]


def test_a_new_games_setup_sees_a_published_pack_and_one_that_it_fails_on_is_refused(wire):
    rules = Rules("stall", state=Shop, setup=lambda ctx: Shop(ctx.content, [ctx.content.compiled[1]]))
    rules.use_packs(shop_wares, initial=[{"id": "stock", "version": 1, "wares": ["tea", "jam"]}])
    with Served({"stall": rules}) as served:
        served.host.publish("stall", FRUIT)
        with pytest.raises(Failure, match="IndexError"):
            served.host.publish("stall", {"id": "stock", "version": 3, "wares": []})
        assert wire(served.host.create("stall")["0"]).sight["view"]["bought"] == ["plum"]


def test_a_published_packs_translations_reach_a_running_game(wire):
    class Translated(Screen):
        def texts(self):
            return {"zh": self.game.packs["stock"].data.get("zh", {})}

    with Served({"shop": Playable(rules=GAMES["shop"], screen=Translated)}) as served:
        player = wire(served.host.create("shop")["0"], language="zh")
        served.host.publish("shop", {**FRUIT, "zh": {"plum": "李子"}})
        assert "Buy 李子" in [choice["label"] for choice in player.now()["choices"]]


def test_a_pack_may_be_a_yaml_file_and_its_mistakes_are_placed(served, wire, tmp_path):
    player, file = wire(served.host.create("shop")["0"]), tmp_path / "果.yaml"
    file.write_bytes("\ufeffid: stock\r\nversion: 2\r\nwares: [茶, no]\r\n".encode())
    assert served.host.publish("shop", file)["version"] == 2
    assert wares(player.now()) == ["茶", "no"]
    file.write_bytes(b"id: stock\nversion: 3\nwares: [a]\nwares: [b]\n")
    with pytest.raises(Failure, match=r"^果\.yaml:4: ") as refused:
        served.host.publish("shop", file)
    assert refused.value.kind == "invalid"


def test_an_adventure_is_published_as_it_would_be_played(tmp_path, wire):
    file = tmp_path / "tale.yaml"
    text = "id: tale\nversion: {}\ntitle: A tale\nactions:\n  knock:\n    label: {}\n    do: [say: Who?]\n"
    file.write_text(text.format(1, "Knock"), encoding="utf-8")
    with Served({"tale": find_game(str(file))}) as served:
        links = served.host.create("tale")
        player = wire(links["0"])
        file.write_text(text.format(2, "007"), encoding="utf-8")
        served.host.publish("tale", file)
        assert "007" in [choice["label"] for choice in player.now()["choices"]]
        assert served.game(links["0"]).packs["tale"].digest == find_game(str(file)).packs[0].digest
        with Seat(links["0"]) as seat:
            served.host.publish("tale", {"id": "more", "version": 1, "actions": {"wave": {"label": "Wave"}}})
            assert {"007", "Wave"} <= {choice["label"] for choice in seat.look()["choices"]}


def test_under_watch_an_edit_arrives_live_and_a_bad_one_is_shown(tmp_path, wire):
    from rulewright.server import Host
    from tests.commands import rulewright

    rulewright("new", tmp_path / "tale")
    file = max((tmp_path / "tale").glob("*.yaml"), key=lambda path: path.stat().st_size)
    text = file.read_text(encoding="utf-8")
    with serve_command(tmp_path / "tale", "--watch", "--store", tmp_path / "games.db") as server:
        with Host(server.link) as host:
            player = wire(host.create("tale")["0"])
        label = next(choice["label"] for choice in player.sight["choices"] if choice["label"] in text)
        file.write_text(text + "\n: [", encoding="utf-8")
        assert file.name in player.until(lambda sight: sight["game"]["notice"])["game"]["notice"]
        file.write_text(text.replace(label, "Whistle a tune"), encoding="utf-8")
        player.until(lambda sight: "Whistle a tune" in str(sight["choices"]) and not sight["game"]["notice"])
