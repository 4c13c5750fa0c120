"""What a full inventory does to actions and to starting items."""

import pytest

from rulewright import RuleError
from rulewright.adventure import Act, Action, Adventure, Effects
from tests.adventure.tales import pack, story_of

FULL = {"capacity": 1, "items": {"coin": {}, "bread": {}}, "start": {"inventory": "coin"}}


@pytest.mark.parametrize(
    "pay",
    [
        {"take": "coin"},
        {"type": "item.take", "params": {"itemId": "coin"}},
        {"if": "inventory.coin > 0", "take": "coin"},
        {"cases": [{"take": "coin"}]},
    ],
)
def test_a_trade_is_open_when_the_payment_makes_room(pay):
    story = story_of(pack(**FULL, actions={"buy": {"effects": [pay, {"give": "bread"}]}}))
    story.perform("buy")
    assert story.state.entries == {"bread": 1}


def test_a_gift_that_cannot_fit_locks_its_action():
    story = story_of(
        pack(**FULL, actions={"beg": {"effects": [{"if": "night", "say": "Hm."}, {"give": "bread"}]}})
    )
    assert story.check("beg").reason == "There is no room for bread."


def test_what_a_new_pack_starts_with_is_not_lost_to_a_full_inventory():
    story = story_of(pack(**FULL))
    story.game.install({"id": "more", "version": 1, "items": {"map": {}}, "start": {"inventory": "map"}})
    assert story.state.entries == {"coin": 1, "map": 1} and story.state.is_full


def test_an_undefined_gift_fails_when_it_is_given_and_leaves_the_menu_whole():
    rules = Adventure(items=["coin"], capacity=1)
    rules.add(Action("find", effects=Effects(items_add=["cion"])))
    story = rules.start()
    assert story.game.legal() == [Act("find")]
    with pytest.raises(RuleError, match="did you mean 'coin'"):
        story.perform("find")
