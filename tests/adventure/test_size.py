"""Work that must not grow with the size of a game."""

import difflib

from rulewright.adventure import validate_pack
from rulewright.adventure.authoring.reading.source import PackSource
from tests.adventure.tales import pack, reloaded, story_of


def test_a_change_to_one_stack_saves_only_that_stack():
    items = {f"item{number}": {} for number in range(500)}
    story = story_of(pack(stats={}, items=items, start={"inventory": list(items)[:-1]}))
    story.add_item("item250")
    story.add_item("item499")
    story.remove_item("item7")
    assert max(map(len, list(story.game.export())[-3:])) < 500
    assert reloaded(story.game).state.inventory == story.state.inventory


def test_a_pack_that_is_all_typos_gets_every_error_and_only_the_first_suggestions(monkeypatch):
    searched, search = [], difflib.get_close_matches

    def counting(word, known, **settings):
        searched.append(len(known))
        return search(word, known[:20], **settings)

    monkeypatch.setattr(difflib, "get_close_matches", counting)
    actions = {f"a{number}": {"when": f"inventory.iten{number} > 0"} for number in range(1000)}
    errors = validate_pack(
        pack(items={f"item{number}": {} for number in range(1000)}, actions=actions)
    ).errors
    assert len(errors) == 1000 and "did you mean 'item0'" in errors[0].message
    assert 0 < sum(searched) < 50_000


def test_each_of_many_versions_of_a_pack_is_read_once(monkeypatch):
    read, original = [], PackSource.__init__
    monkeypatch.setattr(PackSource, "__init__", lambda *given: read.append(original(*given)))
    story = story_of(pack(0, id="many", items=[{"id": "coin"}]))
    for version in range(1, 101):
        story.game.install(pack(version, id="many", items=[{"id": f"coin{version}"}]))
    assert len(story.state.book.items) == len(read) == 101
