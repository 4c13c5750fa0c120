"""The grimoire's forms and words, without a browser."""

import json
import re

import pytest

from benchmarks.random_storyteller import mixed_script
from rulewright import REFEREE, Answer, Chance, Refused, to_data
from rulewright.clocktower import moves, new_game
from rulewright.clocktower.pages import setup_queries
from rulewright.clocktower.pages.forms import FORMS
from rulewright.clocktower.pages.queries import GrimoirePages, Task
from rulewright.clocktower.terminal.screen import ClocktowerScreen
from rulewright.frontend import Words
from rulewright.frontend.pages import call_with_json
from tests.browser.storyteller import NAMES
from tests.clocktower.playing import LIBRARY, table, tell

SCRIPTS = sorted(GrimoirePages.folder.glob("*.js"))
PYTHON = sorted(GrimoirePages.folder.with_name("pages").glob("*.py"))


def pages_of(game):
    return GrimoirePages(ClocktowerScreen(game))


def ask(pages, name, **arguments):
    """A query as a page makes it, with JSON both ways."""
    return to_data(call_with_json(getattr(pages, name), REFEREE, json.loads(json.dumps(arguments))))


def filled(pages, task, chance):
    """A form in which each empty choice has been given allowed options, one tap at a time."""
    values = {}
    while True:
        form = ask(pages, "form", task=task, values=values)
        empty = next((each for each in form["asks"] if not each["filled"]), None)
        if empty is None:
            return form
        picked = empty["value"] or []
        allowed = [
            each["value"] for each in empty["options"] if each["allowed"] and each["value"] not in picked
        ]
        if empty["kind"] == "text":
            values[empty["name"]] = f"Words {chance.randint(0, 9999)}"
        elif empty["sizes"] and 0 in empty["sizes"] and not picked and (not allowed or chance.happens(0.3)):
            values[empty["name"]] = []
        elif not allowed:
            return form
        else:
            values[empty["name"]] = (
                [*picked, chance.choice(allowed)] if empty["sizes"] else chance.choice(allowed)
            )


def perform(pages, form):
    ask(pages, "perform", move=form["move"], answers=form["answers"])


@pytest.mark.parametrize("script", ["tb", "bmr", "snv", "mixed"])
@pytest.mark.parametrize("seed", range(3))
def test_taking_what_the_forms_allow_plays_a_game_that_audits_clean(script, seed):
    chance = Chance(f"{script}/{seed}", "taps")
    game = new_game(mixed_script(chance) if script == "mixed" else script, NAMES[: 9 + 3 * seed], seed=seed)
    game.play(moves.Shuffle(seed))
    pages = pages_of(game)
    while not (board := to_data(pages.data(game, REFEREE)))["victory"] and game.shared_state.tick < 9:
        optional = [each["task"] for each in board["actions"]] + [{"kind": "Nominate"}]
        task = board["task"] or (
            chance.choice(optional) if board["needed"] and chance.happens(0.7) else board["ending"]
        )
        form = filled(pages, task, chance)
        if form["refusals"] == ["Those cannot be chosen together."]:
            continue
        if form["refusals"] and task == board["ending"]:
            form = filled(pages, {"kind": "Nominate"}, chance)
        if form["ready"]:
            before = len(game.shared_state.deeds)
            perform(pages, form)
            told = [deed for deed in list(game.shared_state.deeds)[before:] if deed.kind == "told"]
            assert sum(len(card["to"]) for card in form["cards"]) == len(told)
            assert not (form["refusals"] and task == board["task"]), form
        elif task == board["task"]:
            game.play(moves.Skip(**task["given"]))
    assert ask(pages, "findings") == []
    for entry in ask(pages, "history"):
        if entry["task"] and not entry["text"].startswith("Skip"):
            unchanged = ask(pages, "form", task=entry["task"], values={})
            played = next(game.history(start=entry["number"]))
            assert unchanged["move"] == to_data(played.move)
            assert dict(unchanged["answers"]) == to_data(played.notes.answers if played.notes else {})


@pytest.mark.parametrize("kind", sorted(FORMS.keys() - {"Use", "Skip", "Deal", "Vote", "PlayOn"}))
def test_every_ruling_has_a_form_that_makes_it(kind):
    game = table("slayer empath monk soldier mayor poisoner imp thief", "tb")
    tell(game, "next", "use poisoner slayer", "next", "kill soldier", "add sentinel")
    seat = {"Revive": 3, "Cancel": None, "Nominate": None}.get(kind, 0)
    pages, count = pages_of(game), game.moves
    task = {"kind": kind, "given": {} if seat is None else {"seat": seat}}
    perform(pages, filled(pages, task, Chance(1, kind)))
    assert [type(each.move).__name__ for each in game.history(start=count + 1)] == [kind]


def test_a_question_left_open_in_the_terminal_is_finished_on_the_page():
    game = table("chef empath monk soldier mayor poisoner imp")
    tell(game, "next", "use poisoner monk")
    game.play(moves.Use(0, "chef.learn"))
    pages = pages_of(game)
    perform(pages, ask(pages, "form", task=pages.data(game, REFEREE)["task"], values={}))
    assert [card.shown[0].value for card in game.view(0).learned] == [1]


def test_information_against_the_rules_is_offered_only_by_force():
    game = table("chef empath monk soldier mayor poisoner imp")
    tell(game, "next", "use poisoner monk")
    pages = pages_of(game)
    task = pages.data(game, REFEREE)["task"]
    (count,) = ask(pages, "form", task=task, values={})["asks"]
    assert [each["value"] for each in count["options"] if each["allowed"]] == [count["value"]] == [1]
    form = ask(pages, "form", task=task, values={count["name"]: 0})
    assert (form["refusals"], form["cards"][0]["truth"]) == (
        ["This player's information must be true."],
        "false",
    )
    with pytest.raises(Refused):
        ask(pages, "perform", move=form["move"], answers=[["", [0]]])
    game.play(Answer(form["answers"][0][1]))


@pytest.mark.parametrize(
    "task",
    [
        Task("Jump"),
        Task("Use", {"ability": "nothing"}),
        Task("Use", {"ability": "imp.attack", "seat": 99}),
        Task("Use", {"ability": "imp.attack", "seat": "x"}),
        Task("Kill", do="replace", number=99),
        Task("$answer", do="settle", key="nothing"),
    ],
)
def test_a_task_that_names_what_does_not_exist_is_refused(task):
    with pytest.raises(Refused):
        pages_of(table("chef empath monk soldier mayor poisoner imp")).form(REFEREE, task, {})


@pytest.mark.parametrize(
    "pasted",
    [
        "Mary Ann, Bob,小明",
        "\ufeffMary  Ann\r\nBob\r\n\r\n小明\r\n",
        "Mary Ann\tBob\t小明",
        "1. Mary Ann\n2) Bob\n3、小明",
    ],
)
def test_names_are_read_however_they_are_pasted(pasted):
    assert setup_queries.names(Words(), pasted) == ["Mary Ann", "Bob", "小明"]


def test_the_recap_is_kept_from_players_until_the_end():
    game = table("chef empath monk soldier mayor poisoner imp")
    tell(game, "next", "next", "execute imp")
    with pytest.raises(Refused):
        pages_of(game).recap(0)
    game.play(moves.Finish())
    assert "Poisoner" in pages_of(game).recap(None)


def test_no_characters_id_appears_in_the_pages():
    for path in (*SCRIPTS, *PYTHON):
        assert not set(re.findall(r"\w+", path.read_text("utf-8"))) & set(LIBRARY.automated), path.name


def due_form(game, values=()):
    pages = pages_of(game)
    return ask(pages, "form", task=pages.data(game, REFEREE)["task"], values=dict(values))


def test_a_false_answer_among_words_is_offered_by_force():
    game = table("shugenja imp poisoner monk soldier mayor slayer")
    tell(game, "next", "use poisoner monk")
    (way,) = due_form(game)["asks"]
    offered = {each["value"]: each["allowed"] for each in way["options"]}
    assert offered == {"clockwise": True, "anticlockwise": False}
    forced = due_form(game, {way["name"]: "anticlockwise"})
    assert forced["ready"] and forced["refusals"] and forced["cards"][0]["truth"] == "false"


def test_the_player_who_is_awake_gets_their_card_first():
    game = table("imp snakecharmer monk soldier baron", force=True)
    tell(game, "next")
    assert [card["to"] for card in due_form(game, {"picks.0": 0})["cards"]] == [["snakecharmer"], ["imp"]]


def test_a_reminder_in_the_storytellers_own_words_is_offered_again():
    game = table("imp chef monk soldier poisoner")
    game.play(moves.AddStatus(1, "Patient"))
    game.play(moves.RemoveStatus(1, "Patient"))
    form = ask(pages_of(game), "form", task={"kind": "AddStatus", "given": {"seat": 2}}, values={})
    assert form["asks"][0]["options"][0]["value"] == "Patient"
