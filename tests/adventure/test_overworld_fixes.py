"""Where we part from Overworld on purpose: its defects B1 to B8, and three safer defaults."""

import pytest

from rulewright import PackError, Refused, RuleError
from rulewright.adventure import Adventure, Respond, apply_pack, define_pack, validate_pack
from rulewright.adventure.specs import ItemSpec, PackSpec
from tests.adventure.tales import pack, reloaded, story_of


def quest(id, *objectives, **more):
    return {
        "id": id,
        "autoStart": True,
        "objectives": [{"id": o, "target": n} for o, n in objectives],
        **more,
    }


def effect(type, **params):
    return {"type": type, "params": params}


def dialogue(id, *responses):
    return {
        "id": id,
        "startNodeId": "a",
        "nodes": [{"id": "a", "text": "{Hm}", "responses": list(responses)}],
    }


@pytest.mark.parametrize(
    "bad",
    [
        None,
        [],
        pack(quests=5),
        pack(quests=[None]),
        pack(items={"rope": {"name": "Rope"}}),
        pack(dialogues=[{"id": "d", "startNodeId": "a"}]),
        pack(quests=[{"id": "q"}]),
        pack(quests=[quest("q", ("o", "3"))]),
        pack(quests=[quest("q", ("o", float("nan")))]),
        pack(quests=[{"id": "q", "objectives": {"o": {"target": 1}}}]),
        pack(items=[{"id": "fine"}, {"name": "No id"}]),
    ],
)
def test_b1_a_malformed_pack_is_reported_and_nothing_of_it_applies(bad):
    story = story_of()
    assert validate_pack(bad).errors
    assert not apply_pack(story.game, bad)
    assert story.game.moves == 0 and not story.state.book.items


def test_b1_a_chain_of_ten_thousand_prerequisites_is_checked_to_its_end():
    chain = [
        quest(f"q{n}", ("o", 1), prerequisites={"quests": [f"q{(n + 1) % 10_000}"]}) for n in range(10_000)
    ]
    assert [(e.source, e.path) for e in validate_pack(pack(quests=chain)).errors] == [
        ("quest:q0", "prerequisites.quests")
    ]


def test_b2_an_item_that_stacks_to_zero_is_never_added():
    story = story_of(pack(items=[{"id": "ghost", "maxStack": 0}, {"id": "rock", "stackable": False}]))
    added = story.add_item("ghost", 3)
    assert (added.added, added.overflow, story.state.inventory.slots) == (0, 3, ())
    with pytest.raises(RuleError, match="100,000 stacks"):
        story.add_item("rock", 10**12)


def half_done():
    story = story_of(pack(quests=[quest("q", ("a", 1), ("b", 5))]))
    story.report_progress("q", "a")
    story.report_progress("q", "b", 3)
    return story


def test_b3_an_added_objective_can_be_finished():
    story = half_done()
    story.game.install(pack(2, quests=[quest("q", ("a", 1), ("b", 5), ("c", 1))]))
    story.report_progress("q", "b", 2)
    assert not story.state.completed_quests
    story.report_progress("q", "c")
    assert "q" in story.state.completed_quests


@pytest.mark.parametrize("objectives", [[("a", 1), ("b", 3)], [("a", 9), ("b", 2)], [("a", 1)]])
def test_b3_an_update_that_leaves_nothing_to_do_completes_the_quest(objectives):
    story = half_done()
    story.game.install(pack(2, quests=[quest("q", *objectives, rewards=[effect("gold.add", amount=5)])]))
    assert list(story.state.completed_quests) == ["q"] and story.state.stats["gold"] == 5


@pytest.mark.parametrize("quantity", [float("nan"), 0.5, True, "1"])
def test_b4_a_quantity_must_be_whole(quantity):
    story = story_of(pack(items=[{"id": "coin"}]))
    story.add_item("coin", 3.0)
    for operation in (story.add_item, story.remove_item):
        with pytest.raises(Refused, match="whole number"):
            operation("coin", quantity)
    assert story.state.entries == {"coin": 3}


def test_b4_use_does_not_claim_to_consume_what_its_effects_took():
    story = story_of(
        pack(items=[{"id": "egg", "consumable": True, "useEffects": [effect("item.take", itemId="egg")]}])
    )
    story.add_item("egg")
    used = story.use_item("egg")
    assert used.success and not used.consumed


def test_b5_a_condition_that_raises_fails_even_when_negated():
    rules = Adventure()
    rules.condition("broken")(lambda params, state: 1 / 0)
    gated = quest("q", ("o", 1), prerequisites={"conditions": [{"type": "broken", "negate": True}]})
    assert not rules.start(packs=[pack(quests=[gated])]).state.active_quests


def test_b6_choosing_checks_the_conditions_again():
    buy = {"id": "buy", "text": "Buy", "conditions": [effect("flag.isSet", flag="open")]}
    story = story_of(pack(dialogues=[dialogue("shop", buy)]))
    story.set_flag("open")
    story.start_dialogue("shop")
    story.set_flag("open", False)
    assert not story.game.check(Respond("buy")) and not story.choose("buy")
    assert story.state.conversation.responses == ("buy",)


def test_b6_a_dialogue_started_by_a_last_response_stays_open():
    onward = {"id": "go", "text": "Go", "effects": [effect("dialogue.start", dialogueId="second")]}
    story = story_of(pack(dialogues=[dialogue("first", onward), dialogue("second", {"id": "bye"})]))
    story.start_dialogue("first")
    assert story.choose("go")
    assert story.state.conversation.dialogue == "second" and "second" not in story.state.completed_dialogues


@pytest.mark.parametrize("hot", [False, True])
def test_b7_achievements_and_the_quest_itself_hear_an_automatic_start(hot):
    started = {"event": "quest:started"}
    content = pack(
        quests=[{"id": "q", "autoStart": True, "objectives": [{"id": "o", "target": 1, "trigger": started}]}],
        achievements=[{"id": "keen", "trigger": started}],
    )
    story = story_of() if hot else story_of(content)
    if hot:
        story.game.install(content)
    assert list(story.state.unlocked) == ["keen"] and list(story.state.completed_quests) == ["q"]


@pytest.mark.parametrize("id", ["constructor", "__proto__", "__class__", "items", "$type", ""])
def test_b8_no_id_is_special(id):
    content = pack(
        quests=[quest(id, (id, 1))], items=[{"id": id}], achievements=[{"id": id, "trigger": None}]
    )
    story = story_of(content)
    story.report_progress(id, id)
    assert story.add_item(id) and story.unlock(id) and id in story.state.completed_quests
    assert reloaded(story.game).state == story.state


def test_an_effect_that_raises_rolls_its_move_back():
    rules = Adventure()
    rules.effect("broken")(lambda params, turn: 1 / 0)
    story = rules.start(
        packs=[pack(quests=[quest("q", ("o", 1), rewards=[effect("gold.add", amount=1), effect("broken")])])]
    )
    before = story.state
    with pytest.raises(RuleError, match="ZeroDivisionError"):
        story.report_progress("q", "o")
    assert story.state == before


@pytest.mark.parametrize("reward", [effect("gold.ad", amount=1), effect("gold.add", amount="1")])
def test_a_running_game_refuses_what_it_cannot_run_unless_told_to_skip_it(reward, caplog):
    story, content = story_of(), pack(quests=[quest("q", ("o", 1), rewards=[reward])])
    assert validate_pack(content, effect_types=["gold.add"]).ok
    with pytest.raises(PackError, match=r"quests\[0\].rewards\[0\]"):
        story.game.install(content)
    story.game.install(content, lenient=True)
    story.report_progress("q", "o")
    assert "q" in story.state.completed_quests and "skipped" in caplog.text


def test_an_older_version_is_refused_unless_forced():
    game = story_of(pack(2)).game
    assert "already has 2" in apply_pack(game, pack(1)).report.errors[0].message
    assert apply_pack(game, pack(1, items=[]), force=True).applied == ("items",)


def test_a_pack_may_refer_only_to_the_packs_that_it_requires():
    base = pack(quests=[quest("first", ("o", 1))])
    more = {
        "id": "more",
        "version": 1,
        "quests": [quest("second", ("o", 1), prerequisites={"quests": ["first"]})],
    }
    assert not apply_pack(story_of(base).game, more)
    assert apply_pack(story_of(base).game, more | {"requires": ["tale"]})
    assert validate_pack(more | {"requires": ["tale"]}, available=[base]).issues == ()
    for packs, needs in (([], ["tale"]), ([base], {"tale": 2})):
        assert (
            "requires"
            in apply_pack(story_of(*packs).game, more | {"requires": needs}).report.errors[0].message
        )


def test_a_conversation_keeps_its_node_across_an_update_and_a_reload():
    give = {"id": "old", "text": "Old", "effects": [effect("flag.set", flag="old")], "next": "a"}
    story = story_of(pack(dialogues=[dialogue("d", give)]))
    story.start_dialogue("d")
    story.game.install(pack(2, dialogues=[dialogue("d", {"id": "new", "text": "New"})]))
    game = reloaded(story.game)
    game.play(Respond("old"))
    assert game.state.flags["old"] and game.state.conversation.responses == ("new",)


def test_an_outside_event_is_logged_only_if_something_is_waiting_for_it():
    walk = {"event": "moved", "filter": {"on": 1}, "amountFrom": "far"}
    game = story_of(pack(achievements=[{"id": "walker", "trigger": {**walk, "count": 2}}])).game
    for payload in (
        None,
        {"on": True, "far": 1},
        {"on": "1", "far": 1},
        {"on": [1], "far": 1},
        {"on": 1, "far": True},
    ):
        game.feed("moved", payload)
    assert game.moves == 0
    for _ in range(3):
        game.feed("moved", {"on": 1.0, "far": 1})
    assert game.moves == 2 and game.state.achievement("walker").unlocked


def test_inventory_queries_and_a_typed_pack():
    items = [ItemSpec(id="ore", category="stone", max_stack=2), ItemSpec(id="map")]
    story = story_of(define_pack(PackSpec(id="tale", version=1, items=items, capacity=3)))
    story.add_item("ore", 3)
    story.add_item("map")
    assert story.state.is_full and story.state.entries_by_category == {"stone": {"ore": 3}, None: {"map": 1}}
    story.clear_inventory()
    assert story.state.free_slots == 3


def test_random_loot_gives_each_item_sooner_or_later():
    chest = {
        "id": "chest",
        "useEffects": [effect("loot.random", items={"crystal": 1, "pebble": 1, "chest": 0})],
    }
    story = story_of(pack(items=[chest, {"id": "crystal"}, {"id": "pebble"}]))
    story.add_item("chest")
    for _ in range(20):
        story.use_item("chest")
    owned = story.state.entries
    assert owned["chest"] == 1 and owned["crystal"] + owned["pebble"] == 20
