import json

import pytest

from rulewright import PackError
from rulewright.content import ContentError
from rulewright.duel import Deck
from rulewright.duel.starter import pool

FROST = pool.decks["frost"]
COUNTED = "characters: [Ganyu, Xingqiu, Bennett]\ncards:\n" + "".join(
    f"  {pool.name_of(card)}: 2\n" for card in FROST.cards[:15]
)


def read(tmp_path, text, name="deck.yaml"):
    (tmp_path / name).write_bytes(text.encode())
    return pool.read_deck(tmp_path / name)


def test_a_deck_file_holds_names_or_ids(tmp_path):
    listed = json.dumps({"characters": ["ganyu", " XINGQIU", 1303], "cards": FROST.cards})
    assert read(tmp_path, listed, "deck.json") == FROST
    by_id = COUNTED.replace("Paimon", "322001")
    typed = "\ufeff" + COUNTED.replace("'", "’").replace("!", "").replace("\n", "\r\n")
    for text in (COUNTED, by_id, typed):
        assert sorted(read(tmp_path, text).cards) == sorted(FROST.cards)


def test_a_deck_may_be_written_or_asked_for_in_chinese(tmp_path):
    zh = pool.translations["zh"]
    cards = ", ".join(zh[pool.name_of(card)] for card in FROST.cards)
    assert read(tmp_path, f"characters: [甘雨, 行秋, 班尼特]\ncards: [{cards}]") == FROST
    assert pool.start(zh["frost"], "Grove", seed=1).state == pool.start("frost", "grove", seed=1).state


def test_an_endless_list_of_cards_is_refused_at_once(tmp_path):
    with pytest.raises(ContentError, match="a deck cannot have 5,000 cards"):
        read(tmp_path, f"characters: [Ganyu]\ncards: {['Nobody'] * 5000}")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Paimon", "Paimmon", r"deck.yaml:10: .*no card 'Paimmon' \(did you mean 'Paimon'\?\)"),
        ("Paimon: 2", "Paimon: 1", "a deck has 30 cards, and this one has 29"),
        ("Paimon: 2", "Paimon: 3", "deck.yaml:10: .*Paimon is there 3 times; the most is 2"),
        ("Paimon: 2", "Paimon: 99999999999", "deck.yaml:10: .*give 0 to 2 copies"),
        ("Ganyu,", "Kaeya,", "deck.yaml:3: .*Undivided Heart needs Ganyu in the deck"),
        ("Bennett]", "Ganyu]", "deck.yaml:1: .*Ganyu is there 2 times"),
        ("Paimon", "331101", "Woven Ice needs two cryo characters"),
        ("Paimon", "Oz", "no card 'Oz'"),
        ("cards:", "card:", "did you mean 'cards'"),
    ],
)
def test_an_illegal_deck_file_says_where_and_why(tmp_path, old, new, message):
    with pytest.raises(ContentError, match=message):
        read(tmp_path, COUNTED.replace(old, new))


def test_a_duel_does_not_start_with_an_illegal_deck():
    with pytest.raises(PackError, match="seat 1: none of the cards has the id 7"):
        pool.start(FROST, Deck(FROST.characters, (7, *FROST.cards[1:])))
    with pytest.raises(PackError, match="did you mean 'grove'"):
        pool.start("frost", "groove")
