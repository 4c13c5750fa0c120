"""The commands that stand in for a host program."""

import pytest

from rulewright import RulewrightError
from rulewright.adventure import Adventure
from tests.adventure.tales import Player, pack

ITEMS = [{"id": "lamp", "name": "Brass Lamp"}, {"id": "key"}, {"id": "key2", "name": "Key 2"}]
QUESTS = [{"id": "tour", "title": "The Grand Tour", "objectives": [{"id": "walk", "target": 5}]}]


def player(language="en"):
    playable = Adventure().playable()
    data = pack(items=ITEMS, quests=QUESTS, translations={"zh": {"Brass Lamp": "铜灯"}})
    return Player(playable, language, playable.start(packs=[data]))


def test_a_thing_may_be_named_as_the_screen_shows_it_in_any_case():
    host = player()
    host.types(
        "give brass lamp 2", "give key 2", "give KEY 3", "start the grand tour", "progress Tour Walk 4"
    )
    assert host.game.state.entries == {"lamp": 2, "key2": 1, "key": 3}
    assert host.game.state.active_quests["tour"].progress("walk").current == 4
    with pytest.raises(RulewrightError, match="did you mean 'lamp'"):
        host.types("give lamb")


def test_a_translated_name_is_understood():
    host = player("zh")
    host.types("give 铜灯")
    assert host.game.state.entries == {"lamp": 1}
