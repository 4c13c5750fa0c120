import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")


def in_ascii(folder, *arguments):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    return subprocess.run(
        [sys.executable, "-m", "rulewright", *(each.encode() for each in arguments)],
        cwd=folder,
        env=os.environ | locale,
        input="",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_a_file_name_that_the_locale_cannot_read_is_still_reported(tmp_path):
    assert "saved in 存.jsonl" in in_ascii(tmp_path, "play", "--save", "存.jsonl").stdout
    assert (
        json.loads(in_ascii(tmp_path, "verify", "存.jsonl", "--json").stdout)["saves"][0]["save"]
        == "存.jsonl"
    )


def test_a_latin_1_terminal_gets_plain_signs_for_the_bars(tmp_path):
    import pty

    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "rulewright", "play", "--lang", "en", "--save", tmp_path / "save.jsonl"]
    settings = os.environ | {"PYTHONIOENCODING": "latin-1", "TERM": "dumb"}
    subprocess.run(command, input=b"", stdout=terminal, env=settings, check=True)
    os.close(terminal)
    with os.fdopen(screen, "rb") as shown:
        assert b"70/100 =======---" in next(line for line in shown if b"Sanity" in line)


def test_an_option_that_the_locale_cannot_read_is_refused_with_the_cause(tmp_path):
    ran = in_ascii(tmp_path, "play", "clocktower", "-o", "players=张三,b,c,d,e")
    assert (ran.returncode, ran.stderr) == (1, "张三: this is not text in the locale's encoding, ascii\n")
