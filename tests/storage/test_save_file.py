import codecs
import errno
import os
import random
import re

import pytest

from rulewright import Answer, Game, SaveError
from rulewright.storage import Conflict, SaveFile
from tests.storage.games import Dig, Pray, Spend, dug, mine, mine_rules, shop


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def test_a_loaded_game_can_be_kept_in_its_file_with_what_it_has_gained(path):
    dug(Game(mine, store=SaveFile(path)))
    file = SaveFile(path)
    game = dug(file.load(mine_rules(version=2)))
    with pytest.raises(SaveError, match="not the game that was loaded"):
        file.keep(dug(Game(mine)))
    file.keep(game)
    assert dug(game).export() == SaveFile(path).read()


def test_a_save_in_a_newer_format_is_refused_and_left_as_it_is(path):
    dug(Game(mine, store=SaveFile(path)))
    newer = path.read_bytes().replace(b'"format":1', b'"format":2') + b'{"cut'
    path.write_bytes(newer)
    with pytest.raises(SaveError, match=r"format 2.*upgrade"):
        SaveFile(path).resume(mine)
    with pytest.raises(Conflict):
        Game(mine, store=SaveFile(path))
    assert [each.read_bytes() for each in path.parent.iterdir()] == [newer]


def eventful(path):
    """A save's text, and the state that each of its true prefixes holds, by its number of lines."""
    game = Game(mine, seed=1, store=SaveFile(path))
    states = {game.revision: game.state}
    for move in [Dig(), Pray(), Answer("ruby"), None, Dig()]:
        game.undo() if move is None else game.play(move)
        states[game.revision] = game.state
    return path.read_bytes(), states


def test_a_save_cut_at_any_byte_gives_a_true_prefix_or_names_the_line(path):
    text, states = eventful(path)
    for size in range(len(text) + 1):
        path.write_bytes(cut := text[:size])
        whole = text[: size + 1].count(b"\n")
        file = SaveFile(path)
        if whole < 2:
            with pytest.raises(SaveError, match=rf"game\.jsonl: line {whole + 1}: "):
                file.resume(mine)
        else:
            game = file.load(mine)
            assert (game.revision, game.state) == (whole, states[whole])
            assert bool(file.torn) == (b"\n" not in text[size - 1 : size + 1])
        assert path.read_bytes() == cut


def test_a_changed_byte_never_gives_another_game_and_the_file_is_kept(path):
    text, states = eventful(path)
    chance = random.Random(1)
    for place in range(len(text)):
        damaged = bytearray(text)
        damaged[place] ^= chance.randrange(1, 256)
        path.write_bytes(damaged)
        file = SaveFile(path)
        try:
            game = file.load(mine)
        except SaveError as error:
            assert int(re.search(r"line (\d+)", str(error))[1]) == text[:place].count(b"\n") + 1
            for attempt in (lambda: file.resume(mine), lambda: Game(mine, store=file)):  # noqa: B023
                with pytest.raises(SaveError):
                    attempt()
        else:
            assert text[place : place + 1] == b"\n"
            assert (game.revision, game.state) == (max(states) - bool(file.torn), states[game.revision])
        assert path.read_bytes() == damaged


def test_a_missing_or_swapped_line_is_named(path):
    lines = eventful(path)[0].splitlines(keepends=True)
    for changed in (lines[:3] + lines[4:], [*lines[:3], lines[4], lines[3], *lines[5:]]):
        path.write_bytes(b"".join(changed))
        with pytest.raises(SaveError, match="line 4: "):
            SaveFile(path).load(mine)


def test_resuming_moves_each_torn_end_to_a_side_file(path):
    dug(Game(mine, store=SaveFile(path)))
    for name, torn in [("game.jsonl.torn", b'{"sum":"12'), ("game.jsonl.torn2", b"\0\0\0")]:
        whole = path.read_bytes()
        path.write_bytes(whole + torn)
        file = SaveFile(path)
        game = file.resume(mine)
        assert (file.torn, file.side_file.name, file.side_file.read_bytes()) == (torn, name, torn)
        assert path.read_bytes() == whole
        assert dug(game).state == SaveFile(path).load(mine).state


def test_a_torn_end_stays_in_a_save_that_does_not_load(path):
    Game(mine_rules(version=2), store=SaveFile(path))
    path.write_bytes(text := path.read_bytes() + b'{"su')
    for rules, cause in [(mine, "saved by version 2"), (shop, "a save of 'mine'")]:
        with pytest.raises(SaveError, match=cause):
            SaveFile(path).resume(rules)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (text, [path])


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: codecs.BOM_UTF8 + text.replace(b"\n", b"\r\n"),
        lambda text: text.replace(b"\n", b"\r\n")[:-1],
        lambda text: text.rstrip(),
        lambda text: b"\n" + text.replace(b"\n", b" \n") + b"\n\n  ",
    ],
)
def test_a_save_that_went_through_an_editor_loads_and_goes_on(path, edit):
    text, states = eventful(path)
    path.write_bytes(edit(text))
    file = SaveFile(path)
    game = file.resume(mine)
    assert (game.state, file.torn, file.header().rules) == (states[max(states)], b"", "mine")
    assert dug(game).export() == SaveFile(path).read()


def test_a_save_in_utf16_is_refused_by_name(path):
    path.write_text(eventful(path)[0].decode(), "utf-16")
    with pytest.raises(SaveError, match="UTF-16"):
        SaveFile(path).load(mine)


def test_an_empty_file_is_no_save_yet(path):
    path.touch()
    file = SaveFile(path)
    assert not file.exists()
    Game(mine, store=file)
    assert file.exists()


def test_a_missing_file_or_a_folder_is_a_clear_error(path):
    for place in (path, path.parent):
        with pytest.raises(SaveError, match=re.escape(f"{place}: it could not be read")):
            SaveFile(place).load(mine)


def test_two_terminals_cannot_corrupt_one_save(path):
    first, second = Game(mine, store=SaveFile(path)), SaveFile(path).resume(mine)
    first.play(Dig())
    with pytest.raises(Conflict, match="another program"):
        second.play(Spend(1))
    assert dug(first).export() == SaveFile(path).read()


def test_a_write_that_runs_out_of_room_leaves_no_part_of_a_line(path):
    resource = pytest.importorskip("resource")
    game = dug(Game(mine, store=SaveFile(path)))
    text, limits = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(SaveError, match=r"game\.jsonl: it could not be written"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(text) + 20, limits[1]))
        try:
            game.play(Dig())
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (game.moves, path.read_bytes()) == (3, text)
    assert dug(game).export() == SaveFile(path).read()


def test_a_move_is_refused_if_the_disk_fills_as_it_is_synced(path, monkeypatch):
    game = Game(mine, store=SaveFile(path))

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left"):
        game.play(Dig())
    assert game.moves == SaveFile(path).load(mine).moves == 0
