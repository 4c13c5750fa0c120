"""Tables of parts, played by touch and by keyboard."""

import random

import pytest
from playwright.sync_api import expect

from rulewright import Game
from rulewright.cli.templates import cards
from rulewright.frontend import Media, Playable, find_game
from tests.browser.gestures import button, double_tap
from tests.commands import EXAMPLES
from tests.table.games import fair, marked_rules, pawns

MARKUP = "<img src=x onerror=alert(1)><b>Bo</b>"
TELLER = b'<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"><rect width="5" height="7"/></svg>'
NEXT_TO_TAP = [
    ".touching [data-key=confirm]:enabled",
    ".touching button.primary:enabled",
    ".felt .open:not([aria-pressed=true])",
    ".touching .options button:not([aria-disabled=true])",
]
SHOWN = "() => document.querySelector('main').innerHTML"


@pytest.fixture
def served(serve):
    pictured = Playable(rules=fair, media=Media({"teller.svg": TELLER}))
    return serve({"pawns": pawns, "fair": pictured, "marked": marked_rules()})


def thing(page, name):
    return page.locator(".felt").get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize(
    ("example", "options", "size"),
    [
        ("four_in_a_row.py", None, "phone"),
        ("go_fish.py", None, "phone"),
        ("liars_dice.py", None, "narrow"),
        ("goofspiel.py", None, (844, 390)),
        ("hearts", {"target": 1}, "phone"),
    ],
)
def test_an_example_is_played_to_its_end_by_taps(example, options, size, serve, visit, screenshot):
    playable, chance = find_game(str(EXAMPLES / example)), random.Random(1)
    served = serve({"game": playable})
    bots = dict.fromkeys(playable.bots, "random")
    link = served.host.create("game", seed=1, options=options, bots=bots)["0"]
    page, taps = visit(link, size=size), 0
    while page.wait_for_selector(", ".join([*NEXT_TO_TAP, ".outcome"])).get_attribute("class") != "outcome":
        if taps == 1:
            screenshot(page, f"table-{example}")
        # A bot that moves at the same time may take away what was found.
        if found := next((each for selector in NEXT_TO_TAP if (each := page.locator(selector).all())), None):
            # After a key, a quick tap on an overlapping card is not taken for half of a double tap.
            page.keyboard.press("Shift")
            before = page.evaluate(SHOWN)
            chance.choice(found).tap()
            page.wait_for_function(
                f"before => ({SHOWN})() !== before && !document.querySelector('[aria-busy]')", arg=before
            )
            taps += 1
    screenshot(page, f"table-{example}-over")
    assert served.game(link).over
    assert taps > 1


def test_a_piece_and_then_its_target_make_a_move_that_glides_and_stays_marked(served, visit, screenshot):
    links = served.host.create("pawns", names=["Ada", MARKUP])
    ada, other = visit(links["0"], size="phone"), visit(links["1"], dark=True)
    other.emulate_media(reduced_motion="no-preference")
    thing(ada, f"a4: {MARKUP}").tap(force=True)
    expect(ada.locator(".note")).to_have_text("That pawn is not yours.")
    thing(ada, "a1: Ada").tap()
    expect(ada.locator(".felt .open")).to_have_count(2)
    thing(ada, "a2: empty").wait_for()
    ada.get_by_role("img", name="c1: Ada").tap()
    expect(ada.locator(".felt .open")).to_have_count(3)
    ada.reload()
    expect(thing(ada, "c1: Ada")).to_have_attribute("aria-pressed", "true")
    screenshot(ada, "table-pawns")
    watch = "() => { const { animate } = Element.prototype; window.glides = []; Element.prototype.animate = function (...given) { glides.push(given[0]); return animate.apply(this, given); }; }"  # noqa: E501
    for page in (ada, other):
        page.evaluate(watch)
    thing(ada, "d2: empty").tap()
    for page in (ada, other):
        expect(page.locator(".cell:has(.last) .ground")).to_have_attribute("aria-label", "d2: Ada")
    [glide] = other.evaluate("glides")
    assert glide[0]["translate"] != glide[1]["translate"]
    assert ada.evaluate("glides") == []
    other.reload()
    expect(other.locator(".cell:has(.vacated) .ground")).to_have_attribute("aria-label", "c1: empty")
    button(other, "Rules").click()
    expect(other.get_by_role("dialog")).to_contain_text("- <b>Aslant</b>")


def test_a_board_is_played_by_keyboard(served, visit):
    link = served.host.create("pawns", bots={1: "random"})["0"]
    page = visit(link)
    thing(page, "a1: Player 1").focus()
    page.keyboard.press("Enter")
    thing(page, "a2: empty").wait_for()
    page.keyboard.press("Escape")
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    thing(page, "c2: empty").wait_for()
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".felt .open:focus")).to_have_count(1)
    expect(page.locator(".felt .vacated")).to_have_count(1)
    expect(page.get_by_role("log")).to_contain_text("source b1, target b2")
    expect(page.locator(".felt [tabindex='0']")).to_have_count(1)


def test_each_kind_of_part_is_touched_and_a_double_tap_acts_once(served, visit, screenshot):
    link = served.host.create("fair")["0"]
    page = visit(link, size="tablet")
    page.wait_for_function("() => document.querySelector('.a-card img')?.naturalWidth > 0")
    double_tap(thing(page, "Stock, 9 cards"))
    thing(page, "King of hearts").tap()
    button(page, "Discard").tap()
    expect(page.get_by_role("img", name="Discards, 1 card, King of hearts")).to_be_visible()
    thing(page, "2, 1: empty").tap()
    expect(page.locator(".hexes .a-token")).to_have_count(1)
    thing(page, "2: empty").tap()
    page.get_by_role("img", name="2: Player 1").wait_for()
    button(page, "Reroll").tap()
    expect(button(page, "Confirm")).to_be_disabled()
    for name in ("5", "2"):
        thing(page, name).last.tap()
    screenshot(page, "table-fair")
    button(page, "Confirm").tap()
    button(page, "Rename…").tap()
    page.get_by_label("Text").fill(MARKUP)
    button(page, "Confirm").tap()
    expect(page.locator(".felt .label")).to_have_text(f"Motto: {MARKUP}")
    state = served.game(link).state
    assert (state.stock, state.hexes[2][1], state.space, state.dice) == (8, 0, 2, [6, 2, 6])


def test_rules_with_only_marks_are_played_by_touching_a_card_and_a_seat(served, visit, screenshot):
    links = served.host.create("marked", seats=3, names=["Ada", "Bo", "Cleo"])
    ada, referee = visit(links["0"], size="phone"), visit(links["referee"])
    ada.locator(".own .open").first.tap()
    thing(ada, "Cleo").tap()
    expect(referee.locator(".felt")).to_contain_text("Leader: Cleo")
    expect(referee.locator(".felt .hand .back")).to_have_count(0)
    expect(ada.locator(".other .hand .back")).to_have_count(6)
    screenshot(referee, "table-referee")


def test_a_player_is_not_asked_to_choose_among_pieces_that_are_all_locked(serve, visit):
    seed = next(seed for seed in range(200) if Game(cards.rules, seed=seed).legal() == [cards.Draw()])
    served = serve({"cards": cards.game})
    page = visit(served.host.create("cards", seed=seed, bots={})["0"], size="phone")
    expect(page.locator(".touching")).to_have_text("Draw")
    page.locator(".felt [aria-disabled=true]").last.tap(force=True)
    expect(page.locator(".touching .note")).to_contain_text("Match the suit")
