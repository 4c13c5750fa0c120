"""Share codes as people paste them."""

from urllib.parse import quote

import pytest

from rulewright.duel.authoring.share_codes import write_code
from rulewright.duel.locale import tr
from rulewright.duel.pages.deck_queries import deck_queries
from rulewright.duel.standard import pool

DECK = pool.decks["storm"]
CODE = next(code for salt in range(256) if {"+", "/"} <= set(code := write_code(pool, DECK, salt)))


def pasted(text):
    return deck_queries(pool)["read_code"](tr, text)


@pytest.mark.parametrize(
    "text",
    [
        f"  {CODE}\n",
        f"try my deck {CODE} it won the weekly",
        f"我的牌组：{CODE}，复制打开",
        f"`{CODE}`",
        f"{CODE}==",
        f"here it is {CODE[:40]}\n{CODE[40:]} have fun",
        f"{CODE[:20]}\u200b{CODE[20:]}",
        " ".join(CODE[at : at + 4] for at in range(0, 68, 4)),
        f"https://example.org/deck?code={quote(CODE, safe='')}&lang=en",
        f"https://example.org/decks/{CODE}",
        CODE.replace("+", " "),
        f"{CODE} or again {CODE}",
        " storm ",
    ],
)
def test_a_code_is_found_in_whatever_was_pasted_with_it(text):
    found = pasted(text)
    assert found["problems"] == []
    assert (found["deck"].characters, sorted(found["deck"].cards)) == (DECK.characters, sorted(DECK.cards))
    assert sorted(pool.deck_of(text).cards) == sorted(DECK.cards)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"look at this: {CODE[:50]}…", "this one has 50"),
        (CODE[:30], "this one has 30"),
        ("good luck with the tournament tomorrow, and have a lot of fun", "there is no share code"),
        (f"{CODE}\n{pool.share_code(pool.decks['frost'])}", "has 2 share codes"),
        (CODE.lower(), "more faults"),
    ],
)
def test_a_text_without_one_sound_code_is_refused_in_a_few_lines(text, problem):
    problems = pasted(text)["problems"]
    assert problem in problems[-1]
    assert len(problems) <= 5
