import itertools
import json

import pytest

from examples.pig import pig
from rulewright import Answer, Game, Migrations, SaveError, Struct
from rulewright.storage import (
    FolderStorage,
    Indexed,
    MemoryStorage,
    Persisted,
    SaveFile,
    Slot,
    SlotInfo,
    Slots,
)
from tests.storage.games import Dig, Pray, dug, mine, mine_rules, prices, shop


@pytest.fixture(params=["memory", "folder", "indexed"])
def storage(request, tmp_path):
    made = {"memory": MemoryStorage(), "folder": FolderStorage(tmp_path), "indexed": Indexed(MemoryStorage())}
    return made[request.param]


@pytest.fixture
def slots():
    return Slots(MemoryStorage())


def contents(storage):
    return {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118


def test_any_key_keeps_its_own_text(storage):
    keys = ["a:b", "A:B", "../x", "nul", "a%3ab", "存档:一" * 20, "Éé", "éé", "+a", " ", "a\nb"]
    for key in keys:
        storage.set(key, f"{key}\r\n")
    storage.remove("absent")
    assert contents(storage) == {key: f"{key}\r\n" for key in keys}
    storage.remove("a:b")
    assert storage.get("a:b") is None


def test_a_slot_brings_back_the_live_keys_and_touches_no_others(storage):
    slots = Slots(storage, prefix="p", clock=lambda: 7)
    storage.set("p:quest", "1")
    storage.set("other:quest", "1")
    assert slots.snapshot() == Slot(7, {"p:quest": "1"})
    slots.save_to("one")
    for key in ("p:quest", "p:bag", "other:quest"):
        storage.set(key, "2")
    assert slots.load_from("one")
    slot = '{"savedAt":7,"entries":{"p:quest":"1"}}'
    assert contents(storage) == {"p:quest": "1", "other:quest": "2", "p:slots:one": slot}
    slots.restore(Slot(0, {"p:bag": "3", "other:quest": "3", "p:slots:one": "3"}))
    assert contents(storage) == {"p:bag": "3", "other:quest": "2", "p:slots:one": slot}
    slots.clear_current()
    assert storage.keys() == ["other:quest", "p:slots:one"]


def test_slots_are_listed_newest_first_and_damaged_ones_last(storage):
    slots = Slots(storage, clock=itertools.count(1).__next__)
    for name in ("a", "b", "c", "a"):
        slots.save_to(name)
    storage.set("rulewright:slots:bad", "{")
    slots.delete("b")
    slots.delete("b")
    assert slots.list() == [SlotInfo("a", 4), SlotInfo("c", 3), SlotInfo("bad", 0)]


@pytest.mark.parametrize("text", [None, "{", '{"savedAt":1,"entries":[]}', '{"savedAt":1,"entries":{"a":1}}'])
def test_a_missing_or_damaged_slot_changes_nothing(storage, text):
    storage.set("rulewright:quest", "live")
    if text is not None:
        storage.set("rulewright:slots:x", text)
    assert Slots(storage).load_from("x") is False
    with pytest.raises(SaveError, match="slot 'x'"):
        Slots(storage).load("x")
    assert storage.get("rulewright:quest") == "live"


def test_a_slot_file_in_another_encoding_does_not_hide_the_others(tmp_path):
    slots = Slots(FolderStorage(tmp_path), clock=lambda: 1)
    slots.save_to("bad")
    next(tmp_path.iterdir()).write_bytes(b"\xff\xfe")
    slots.save_to("good")
    assert slots.list() == [SlotInfo("good", 1), SlotInfo("bad", 0)]


def test_a_name_is_found_however_it_was_composed_and_a_slip_is_suggested(slots):
    slots.save_to("caf\u00e9")
    assert slots.load_from(" cafe\u0301")
    with pytest.raises(SaveError, match="did you mean 'café'"):
        slots.load("cafe")


class Failing(MemoryStorage):
    """Takes `writes` more writes, and then fails `failures` of them."""

    writes = failures = 0

    def _count(self):
        self.writes -= 1
        if -self.failures <= self.writes < 0:
            raise SaveError("disk full")

    def set(self, key, text):
        self._count()
        super().set(key, text)

    def remove(self, key):
        self._count()
        super().remove(key)


@pytest.mark.parametrize("failures", [1, 1000], ids=["once", "until a restart"])
@pytest.mark.parametrize("writes", range(5))
def test_a_restore_that_fails_at_any_write_leaves_the_live_game_whole(writes, failures):
    storage, game = Failing(), Game(mine)
    slots = Slots(storage)
    a, b, c = (Persisted(storage, name, 0) for name in "abc")
    a.save(1), b.save(1)
    slots.save_to("old", game)
    a.save(2), b.clear(), c.save(2), dug(game)
    storage.writes, storage.failures = writes, failures
    with pytest.raises(SaveError, match="disk full"):
        slots.load("old", game)
    storage.failures = 0
    assert (a.load(), b.load(), c.load(), game.moves) == (2, 0, 2, 3)


def test_the_live_keys_stay_if_the_game_cannot_take_the_slot(tmp_path):
    storage, game = MemoryStorage(), Game(mine, store=SaveFile(tmp_path / "game"))
    Slots(storage).save_to("old", game)
    storage.set("rulewright:a", "live")
    dug(SaveFile(tmp_path / "game").resume(mine))
    with pytest.raises(SaveError, match="another program"):
        Slots(storage).load("old", game)
    assert (storage.get("rulewright:a"), len(storage.keys())) == ("live", 2)


# A game's slots


def test_a_games_slot_holds_its_save_file(slots, tmp_path):
    slots.save_to("one", dug(Game(mine, store=SaveFile(tmp_path / "game"))))
    assert slots.read("one").journal.encode() == (tmp_path / "game").read_bytes()


def test_loading_a_slot_adds_one_short_record_and_erases_nothing(slots):
    game = dug(Game(mine))
    slots.save_to("three", game)
    saved = game.state
    dug(game).snapshots.take("six")
    lines = game.export()
    slots.load("three", game)
    assert game.state == saved and game.export()[:-1] == lines
    assert "steps" not in json.loads(game.export()[-1])
    game.snapshots.restore("six")
    assert game.moves == 6


def test_a_slot_of_another_playthrough_brings_its_seed_past_and_question(slots, tmp_path):
    other = dug(Game(mine, seed=1), 200)
    other.snapshots.take("deep")
    other.play(Pray())
    slots.save_to("other", other)
    file = SaveFile(tmp_path / "game")
    game = dug(Game(mine, seed=2, store=file))
    slots.load("other", game)
    for each in (game.fork(), file.load(mine)):
        assert (each.seed, each.questions, each.at(150).state) == ("1", other.questions, other.at(150).state)
        each.play(Answer("opal"))
        assert each.verify() == 201
        each.snapshots.restore("deep")
        each.undo()
        assert dug(each, 1).state == other.at(200).state
    slots.load("other", game)
    assert "steps" not in json.loads(game.export()[-1])


def test_a_slot_from_older_rules_is_migrated(slots):
    old = dug(Game(mine, seed=1))
    slots.save_to("old", old)
    newer = mine_rules(version=2)
    newer.migration(2)(lambda state: state | {"gold": state["gold"] * 10})
    game = Game(newer, seed=2)
    slots.load("old", game)
    assert game.state.gold == Game.load(newer, game.export()).state.gold == old.state.gold * 10
    game.undo()
    assert game.state.gold == old.at(2).state.gold * 10


@pytest.mark.parametrize(("saved", "running"), [(1, 2), (2, 1)])
def test_loading_a_slot_rewinds_progress_and_keeps_the_newest_content(slots, saved, running):
    slots.save_to("x", dug(Game(shop, packs=[prices(saved, saved * 10)]), 1))
    game = Game(shop, packs=[prices(running, running * 10)])
    slots.load("x", game)
    game.play(Dig())
    assert game.state.takings == Game.load(shop, game.export()).replay().state.takings == saved * 10 + 20


def test_a_slot_of_other_rules_or_other_content_is_refused(slots):
    slots.save_to("mine", Game(mine))
    slots.save_to("inn", Game(shop, packs=[prices(1, 1, id="inn")]))
    slots.save_to("keys")
    game = Game(shop, packs=[prices(1, 1)])
    for name, cause in [("mine", "a save of 'mine'"), ("inn", "a save of 'inn'"), ("keys", "holds no game")]:
        with pytest.raises(SaveError, match=f"slot '{name}': .*{cause}"):
            slots.load(name, game)
    assert game.revision == 2


def test_a_slot_for_another_number_of_seats_is_refused(slots):
    slots.save_to("four", Game(pig, seats=4))
    with pytest.raises(SaveError, match="for 4 seats, not for 2"):
        slots.load("four", Game(pig))


# Persisted values


class Settings(Struct):
    volume: int = 5
    keys: list[str] = []


def test_a_value_is_stored_with_its_version_and_laid_over_the_default(storage):
    settings = Persisted(storage, "settings", Settings(volume=3))
    assert (settings.load(), storage.keys()) == (Settings(3), [])
    settings.update(lambda value: value.keys.append("w"))
    assert storage.get("rulewright:settings") == '{"state":{"volume":3,"keys":["w"]},"version":0}'
    storage.set("rulewright:settings", '{"state":{"keys":["a"]}}')
    assert settings.load() == Settings(3, ["a"])


def test_migrations_run_in_order_from_the_stored_version(storage):
    Persisted(storage, "trail", [], version=1).save(["one"])
    steps = Migrations({n: lambda trail, n=n: [*trail, n] for n in (10, 1, 2, 11)})
    assert Persisted(storage, "trail", [], version=10, migrations=steps).load() == ["one", 2, 10]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "damaged"),
        ('{"state":{},"version":3}', "saved as version 3"),
        ('{"state":{},"version":1}', "migration to version 2 failed"),
        ('{"state":{"volume":"loud"},"version":2}', "does not fit"),
    ],
)
def test_a_value_that_cannot_be_loaded_is_never_written_over(storage, text, cause):
    storage.set("rulewright:settings", text)
    steps = Migrations({2: lambda state: state["absent"]})
    settings = Persisted(storage, "settings", Settings(), version=2, migrations=steps)
    for attempt in (lambda: settings.save(Settings()), settings.load):
        with pytest.raises(SaveError, match=f"rulewright:settings: .*{cause}"):
            attempt()
    assert storage.get("rulewright:settings") == text


@pytest.mark.parametrize("value", [{"a": float("inf")}, {1: 2}, {"a": object()}])
def test_a_value_that_would_not_load_back_is_refused(storage, value):
    with pytest.raises(SaveError, match="would not load back"):
        Persisted(storage, "x", {}).save(value)
    assert storage.keys() == []
