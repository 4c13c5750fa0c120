"""Pictures, sound, emphasis, and the file that `translate` writes."""

import json
import re

import pytest

from rulewright import to_json
from rulewright.adventure.terminal.emphasis import spans_of
from rulewright.frontend import BadMedia, Media, render
from rulewright.frontend.media import LARGEST_FILE
from tests.adventure.tales import FORMAT, HEAD, Player, faults, folder, reloaded, written

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'
HALL = (
    "locations: {hall: {name: Hall, image: {file: art/hall.svg, alt: A long table}}}\ncover: art/hall.svg\n"
)
ART = {"art__hall.svg": SVG.format('<rect id="drawn" fill="url(#a)"/>'), "art__spare.svg": SVG.format("")}


def test_a_pack_bundles_the_pictures_that_it_names_and_a_save_holds_none(tmp_path):
    game = folder(tmp_path / "game", main=HEAD + HALL, **ART)
    (packed := tmp_path / "game.json").write_bytes(to_json(FORMAT.pack(game)))
    playable = FORMAT.playable(packed, {})
    assert (list(playable.media), playable.cover.file) == (["art/hall.svg"], "art/hall.svg")
    assert b"drawn" in playable.media.read("art/hall.svg") and FORMAT.check(packed) == []
    player = Player(playable)
    assert "[Picture: A long table]" in player.types()
    assert playable.packs[0].digest == FORMAT.playable(game, {}).packs[0].digest
    assert json.loads(packed.read_text())["$media"]["art/hall.svg"].encode() not in b"".join(
        player.game.export()
    )
    assert reloaded(player.game).state.location == "hall"


def test_a_missing_picture_fails_the_check_and_the_game_still_plays(tmp_path):
    assert "the file 'art/hall.svg' is missing" in faults(tmp_path, HALL)[0]
    assert "Hall" in written(tmp_path, HALL).types()


@pytest.mark.parametrize("name", ["../other.svg", "link.svg", ".hidden/a.svg", "{root}/other.svg"])
def test_nothing_outside_the_folder_is_read(tmp_path, name):
    folder(tmp_path, **{"other.svg": SVG.format(""), "game__.hidden__a.svg": SVG.format("")})
    (tmp_path / "game" / "link.svg").symlink_to(tmp_path / "other.svg")
    text = f"locations: {{a: {{image: '{name.format(root=tmp_path)}'}}}}"
    assert "inside the game's folder" in faults(tmp_path / "game", text)[0]
    assert list(FORMAT.playable(tmp_path / "game", {}).media) == []


@pytest.mark.parametrize(
    "drawing",
    [
        SVG.format("<script>1</script>"),
        SVG.format('<rect onload="1"/>'),
        SVG.format('<a href="javascript:1"/>'),
        SVG.format('<image href="other.png"/>'),
        SVG.format('<set attributeName="href" to="x"/>'),
        SVG.format("<foreignObject/>"),
        SVG.format('<p xmlns="http://www.w3.org/1999/xhtml"/>'),
        SVG.format("<style>@import 'a.css'</style>"),
        '<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG.format(""),
        "<html/>",
        "not XML",
    ],
)
def test_an_svg_may_only_draw(drawing):
    with pytest.raises(BadMedia, match=r"a\.svg"):
        Media({"a.svg": drawing.encode()}).read("a.svg")


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(BadMedia, match="larger than 16 MB"):
        Media({"a.png": bytes(LARGEST_FILE + 1)}).read("a.png")


def test_only_emphasis_is_markdown_and_a_part_never_is():
    spans = spans_of(r"*a* **{_1}** <i>snake_case_name</i> [x](y) 2 * 3 \*", ["*b*"])
    assert spans == [
        ("a", ("em",)),
        (" ", ()),
        ("*b*", ("strong",)),
        (" <i>snake_case_name</i> [x](y) 2 * 3 *", ()),
    ]


def test_translate_adds_only_what_is_missing_and_keeps_the_translators_file(tmp_path):
    text = "title: Tale\ntables: {foes: {bat: {name: Bat, loot: wing}}}\n"
    text += "actions: {a: {label: Go, text: [One, Go]}}\n"
    file, left = FORMAT.translate(folder(tmp_path, main=HEAD + text), "fr")
    assert (file, left) == (tmp_path / "lang" / "fr.yaml", 4)
    assert '# Go\nactions.a.label: ""\n' in file.read_text() and '\nOne: ""\n' in file.read_text()
    mine = (
        "\ufeff# Mine\r\n"
        + file.read_text().replace('label: ""', "label: Allez").replace("\n", "\r\n").rstrip()
    )
    file.write_bytes(mine.encode())
    folder(tmp_path, more="actions: {b: {label: Stop}}")
    assert FORMAT.translate(tmp_path, "fr") == FORMAT.translate(tmp_path, "FR") == (file, 4)
    assert file.read_bytes().decode() == mine + '\r\n\r\n# Stop\r\nactions.b.label: ""\r\n'
    assert "Allez" in Player(FORMAT.playable(tmp_path, {}), "fr").types()


@pytest.mark.parametrize("width", range(40, 101, 3))
def test_a_stat_is_never_cut_by_the_end_of_a_line(tmp_path, width):
    stats = ", ".join(f"{name}: {{start: 7, max: 9}}" for name in ("water", "health", "wisdom", "luck"))
    player = written(tmp_path, f"stats: {{{stats}}}\nitems: {{map: {{}}}}\nstart: {{inventory: map}}")
    shown = render(player.sitting.prompt(), width)
    assert len(re.findall(r"\w+ 7/9 [━┄]{10}", shown)) == 4


def test_the_journal_counts_an_ending_that_its_condition_has_just_reached(tmp_path):
    story = "actions: {sleep: {effects: {days: 1}}}\nendings: {late: {title: Late, when: day > 1}, won: {}}"
    assert "Endings found: 1 of 2  Late" in written(tmp_path, story).types("sleep", "journal")
