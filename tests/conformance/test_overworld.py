"""Results recorded from Overworld 3.2.0, and the packs of its example games."""

import json
from collections import Counter

import pytest

from rulewright import Event, to_data
from rulewright.adventure import Adventure, apply_pack, validate_pack
from rulewright.adventure.events import payload_of
from rulewright.adventure.plugin import adventure
from rulewright.testing import check_rules
from tests.reference import reference_files

RECORDED = ("dialogue:", "quest:", "item:", "achievement:")
OPTIONS = {
    "effectTypes": "effect_types",
    "conditionTypes": "condition_types",
    "knownEvents": "known_events",
    "questStartEffectType": "quest_start_effect_type",
}
COMMANDS = {
    "startQuest": ("start_quest", "questId"),
    "completeQuest": ("complete_quest", "questId"),
    "reportProgress": ("report_progress", "questId", "objectiveId", "amount"),
    "startDialogue": ("start_dialogue", "dialogueId", "npcId"),
    "choose": ("choose", "responseId"),
    "advance": ("advance",),
    "endDialogue": ("end_dialogue",),
    "addItem": ("add_item", "itemId", "quantity"),
    "removeItem": ("remove_item", "itemId", "quantity"),
    "useItem": ("use_item", "itemId"),
    "sortSlots": ("sort_slots",),
    "unlockAchievement": ("unlock", "achievementId"),
}


def cases(pattern, key):
    return [
        pytest.param(case, id=f"{file.stem}-{case['id']}")
        for file in reference_files(f"overworld/{pattern}")
        for case in json.loads(file.read_text("utf-8"))[key]
    ]


def places(issues):
    return Counter((issue["source"], issue["path"]) for issue in to_data(issues))


@pytest.mark.parametrize("case", cases("validation-*.json", "cases"))
def test_validation_gives_the_recorded_issues(case):
    report = validate_pack(case["pack"], **{OPTIONS[key]: value for key, value in case["options"].items()})
    if case.get("doNotCopy"):
        assert not report.ok and report.errors
    else:
        assert places(report.errors) == places(case["original"]["errors"])
        assert places(report.warnings) == places(case["original"]["warnings"])
        assert report.ok == case["original"]["ok"]


def host_game(capacity):
    """The recordings' other handlers are built in."""
    rules = Adventure(stats={"gold": 0}, capacity=capacity)
    rules.effect("loot.random")(lambda params, turn: turn.add_item("pebble"))
    rules.effect("always.throws")(lambda params, turn: None)
    rules.condition("always.throws")(lambda params, state: 1 / 0)
    return rules.start(seed=0)


def run(story, command, packs):
    if command["op"] == "applyPack":
        applied = apply_pack(story.game, packs[command["pack"]], force=True, lenient=True)
        return {"ok": applied.ok, "applied": list(applied.applied), "errors": places(applied.report.errors)}
    if command["op"] == "emit":
        story.game.feed(command["event"], command.get("payload"))
        return None
    method, *keys = COMMANDS[command["op"]]
    return to_data(getattr(story, method)(*[command[key] for key in keys if key in command]))


def picture(state):
    talk = state.conversation
    return {
        "activeQuests": {
            id: {each.objective: [each.current, each.completed] for each in quest.objectives}
            for id, quest in state.active_quests.items()
        },
        "completedQuests": list(state.completed_quests),
        "availableQuests": state.available_quests,
        "dialogue": talk
        and {
            "dialogueId": talk.dialogue,
            "npcId": talk.npc,
            "nodeId": talk.node,
            "text": state.speech.text,
            "history": list(talk.history),
            "responses": list(talk.responses),
        },
        "seenDialogues": list(state.seen_dialogues),
        "completedDialogues": list(state.completed_dialogues),
        "relationships": state.relationships,
        "slots": to_data(state.inventory.slots),
        "achievementProgress": state.achievement_counts,
        "unlocked": list(state.unlocked),
        "gold": state.stats["gold"],
        "flags": sorted(state.flags),
    }


def multiset(events):
    return Counter(
        json.dumps(json.loads(json.dumps(each[:2]), parse_int=float), sort_keys=True) for each in events
    )


@pytest.mark.parametrize("trace", cases("traces-*.json", "traces"))
def test_a_trace_gives_the_recorded_results_events_and_states(trace):
    story, heard, expected = host_game(trace["capacity"]), [], {}

    def hear(name, event):
        if not isinstance(event, Event):
            heard.append([name, event])
        elif name.startswith(RECORDED):
            heard.append([name, payload_of(event)])

    story.game.bus.on_any(hear)
    for number, step in enumerate(trace["steps"]):
        heard.clear()
        result, wanted = run(story, step["cmd"], trace["packs"]), step["result"]
        if step["cmd"]["op"] == "applyPack":
            wanted = {**wanted, "errors": places(wanted["errors"])}
        expected.update(step["state"])
        where = f"step {number}: {step['cmd']}"
        assert result == wanted, where
        assert picture(story.state) == expected, where
        assert multiset(heard) == multiset(step["events"]), where
    assert picture(story.game.replay().state) == expected


VALID_PACKS = [
    file
    for file in reference_files("overworld/packs/*.json")
    if validate_pack(json.loads(file.read_text("utf-8"))).ok
]


@pytest.mark.parametrize("file", VALID_PACKS, ids=lambda file: file.stem)
def test_an_example_pack_plays_unchanged(file):
    playable = adventure.pack_format().playable(file, {})
    assert playable.packs[0].data == json.loads(file.read_text("utf-8"))
    check_rules(str(file), games=1, moves=20)
