import json
import subprocess
import sys

import pytest

from tests.commands import rulewright


@pytest.fixture
def game(tmp_path):
    assert rulewright("new", tmp_path / "my game").code == 0
    return tmp_path / "my game"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def state_of(save):
    return json.loads(rulewright("replay", save, "--json").out)["state"]


def test_a_new_game_checks_clean_and_stays_so_when_it_is_rewritten(game):
    assert "Talk to the keeper" in rulewright("play", game).out
    edit(game / "main.yaml", "A crab takes hold of your thumb.", "An eel bites.")
    assert rulewright("check", game, "--strict")[:2] == (0, "0 errors, 0 warnings (rule set: adventure)\n")


def test_a_chinese_reader_gets_a_translation_that_hides_none_of_their_edits(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_LANG", "zh_CN")
    game = tmp_path / "game"
    rulewright("new", game)
    assert rulewright("check", game, "--strict").code == 0
    edit(game / "main.yaml", "Sit and watch the waves", "数海鸥")
    shown = rulewright("play", game).out
    assert "和守塔人说话" in shown and "数海鸥" in shown


def test_new_overwrites_nothing(game):
    (game / "main.yaml").write_text("mine")
    (game / "schema.json").unlink()
    assert rulewright("new", game).code == 1
    assert ((game / "main.yaml").read_text(), (game / "schema.json").exists()) == ("mine", False)


def test_check_lists_every_problem_with_its_file_line_and_mend(game):
    edit(game / "main.yaml", "costs: {courage: 2}", "costs: {corage: 2}")
    edit(game / "main.yaml", "next: thanks", "next: thnks")
    ran = rulewright("check", game, "--json")
    report = json.loads(ran.out)
    assert (ran.code, report["ok"], list(report)) == (1, False, ["ok", "errors", "warnings"])
    lines = (game / "main.yaml").read_text(encoding="utf-8").splitlines()
    for wrong, right in (("corage", "courage"), ("thnks", "thanks")):
        [error] = [error for error in report["errors"] if f"did you mean '{right}'" in error["message"]]
        assert error["file"].endswith("main.yaml") and wrong in lines[error["line"] - 1]
    assert rulewright("play", game).code == rulewright("pack", game, "-o", game.parent / "x.json").code == 1


def test_warnings_fail_only_a_strict_check(game):
    edit(game / "main.yaml", "locations:\n", "locations:\n  cellar: {name: The Cellar}\n")
    assert [rulewright("check", game, *strict).code for strict in ((), ("--strict",))] == [0, 1]


def test_a_packed_game_plays_as_its_folder_does(game, tmp_path):
    packed = tmp_path / "game.json"
    assert rulewright("pack", game, "-o", game / "game.json").code == 2
    assert rulewright("pack", game, "-o", packed).code == rulewright("check", packed, "--strict").code == 0
    for source in (game, packed):
        rulewright("play", source, "--seed", 1, "--save", tmp_path / f"{source.name}.jsonl", typed="2\n2\n")
    first, second = (rulewright("replay", tmp_path / f"{source.name}.jsonl").out for source in (game, packed))
    assert first == second and "2. " in first


def test_schema_and_graph_describe_the_game(game):
    assert json.loads(rulewright("schema").out) == json.loads((game / "schema.json").read_bytes())
    assert rulewright("graph", game).out.count("```mermaid") == 3


def test_resuming_after_an_edit_keeps_progress_and_another_games_save_is_refused(game, tmp_path):
    save = tmp_path / "save.jsonl"
    rulewright("play", game, "--save", save, typed="sit and watch\n")
    edit(game / "main.yaml", "Sit and watch the waves", "Count the gulls")
    assert "Count the gulls" in rulewright("play", game, "--save", save).out
    assert state_of(save)["stats"] == {"courage": 4}
    before = save.read_bytes()
    assert (rulewright("play", "manor", "--save", save).code, save.read_bytes()) == (1, before)


def test_resuming_names_the_progress_that_an_update_leaves_behind(game, tmp_path):
    save = tmp_path / "save.jsonl"
    rulewright("play", game, "--save", save, typed="sit and watch\n")
    for file in game.rglob("*.yaml"):
        file.write_text(file.read_text(encoding="utf-8").replace("courage", "nerve"), encoding="utf-8")
    ran = rulewright("play", game, "--save", save)
    assert "stats.courage is gone" in ran.err and "progress is kept" not in ran.out


def test_watch_applies_a_good_edit_and_keeps_the_old_content_after_a_bad_one(game, tmp_path):
    save = tmp_path / "save.jsonl"
    command = [sys.executable, "-u", "-m", "rulewright", "play", game, "--watch", "--save", save]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as player:

        def shows(text):
            return any(text in line for line in player.stdout)

        print("sit and watch", file=player.stdin, flush=True)
        assert shows("Your courage is 4")
        edit(game / "main.yaml", "Sit and watch the waves", "Count the gulls")
        assert shows("Count the gulls")
        edit(game / "main.yaml", "stats: {courage: 1}", "stats: {curage: -3}")
        assert shows("did you mean 'courage'")
        print("count the gulls", file=player.stdin, flush=True)
        assert shows("Your courage is 5")
        (game / "rules.py").write_text("", encoding="utf-8")
        assert shows("rules.py has changed")
        player.stdin.close()
        player.stdout.read()
    assert player.returncode == 0


@pytest.mark.parametrize(
    "command",
    [
        *(["check"], ["play"], ["graph"], ["playtest"], ["simulate"], ["serve", "--port", "0"]),
        *(["pack", "-o", "out.json"], ["export", "-o", "site"]),
    ],
)
def test_every_command_gives_a_story_s_problems_in_the_writer_s_language(game, monkeypatch, command):
    monkeypatch.setenv("RULEWRIGHT_LANG", "zh_CN")
    monkeypatch.chdir(game.parent)
    edit(game / "main.yaml", "\nlocations:", "\nlocationz:")
    done = rulewright(*command, game)
    assert done.code == 1
    assert "未知的键 'locationz'" in done.out + done.err and "未知的地点 'shore'" in done.out + done.err


def test_the_language_that_is_asked_for_wins_over_the_locale_s(game, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_LANG", "zh_CN")
    edit(game / "main.yaml", "\nlocations:", "\nlocationz:")
    assert "unknown location 'shore'" in rulewright("play", game, "--lang", "en").err


def test_pack_warns_of_a_key_that_does_nothing(game):
    edit(game / "main.yaml", "costs: {courage: 2}", "cots: {courage: 2}")
    done = rulewright("pack", game, "-o", game.parent / "out.json")
    assert done.code == 0 and "unknown key 'cots' (did you mean 'costs'?)" in done.err


def test_a_game_in_python_is_sent_from_check_to_playtest(tmp_path):
    rulewright("new", tmp_path / "mine", "--kind", "cards")
    for path in (tmp_path / "mine", tmp_path / "mine" / "mine.py"):
        done = rulewright("check", path)
        assert done.code == 1 and f"rulewright playtest {path}" in done.out


def test_playing_many_games_does_not_depend_on_the_locale(tmp_path, monkeypatch):
    story = tmp_path / "story.yaml"
    actions = "{divide: {requires: 1 / stats.n > 0}, add: {effects: {stats: {n: 1}}}}"
    story.write_text(
        f"{{id: s, version: 1, stats: {{n: 0}}, actions: {actions}, endings: {{e: {{when: stats.n > 2}}}}}}"
    )
    monkeypatch.setenv("RULEWRIGHT_LANG", "zh_CN")
    assert rulewright("playtest", story, "--moves", 20).code == 0
    assert "除以零" in rulewright("play", story).out
