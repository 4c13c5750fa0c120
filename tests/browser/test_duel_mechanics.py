"""The mechanics of the whole pool on the duel's page, by touch."""

import re

import pytest
from playwright.sync_api import expect

from rulewright import to_data
from rulewright.duel import Fighter, Team
from rulewright.duel.standard import pool
from rulewright.duel.state import Mark, Sighting
from tests.browser.gestures import button
from tests.browser.test_duel import DUEL, card, character, key

PHONE, SMALL, SIDEWAYS = (390, 720), (375, 553), (844, 390)


@pytest.fixture
def table(serve, visit):
    """`table(own, other, size)` gives seat 0's page. `alter(sides)` adds what a Team cannot say."""
    served = serve({"duel": DUEL})

    def table(own, other=None, size=PHONE, alter=None, **settings):
        sides = pool.arrange(own, other or Team(["Mona", "Jean"], ended=True)).state.sides
        if alter:
            alter(sides)
        options = to_data({"position": {"sides": sides}})
        links = served.host.create("duel", options=options, bots={}, names=["Ada", "Bo"])
        return visit(links["0"], size=size, **settings)

    return table


def confirm(page):
    expect(key(page, "confirm")).to_be_in_viewport(ratio=1)
    key(page, "confirm").tap()


def test_a_marked_copy_has_its_own_price_and_the_others_hand_shows_what_is_known(table, screenshot):
    def alter(sides):
        own, other = sides
        own.marks.append(Mark(201, 0, 0, None, {"layer": 2}, own.hand_serials[1]))
        other.marks.append(Mark(204, 0, 1, None, {"layer": 1}, other.hand_serials[0]))
        other.sightings = (Sighting(0, other.hand_serials[1]),)

    other = Team(["Mona"], hand=["Jeht", "Paimon", "Liben"], ended=True)
    page = table(Team(["Jean"], hand=["Strategize"] * 3), other, alter=alter)
    marked = page.locator(".playing-card", has_text="Cost Increase x2")
    expect(marked.locator(".cost")).to_have_accessible_name("3 same")
    screenshot(page, "duel-marks")
    marked.tap()
    expect(page.locator(".payment .chosen")).to_have_count(3)
    confirm(page)
    expect(marked).to_have_count(0)
    expect(page.locator("#near-hand .die")).to_have_count(5)
    key(page, "cards-1").tap()
    known = page.get_by_role("dialog").locator("strong")
    expect(known).to_have_text(["An unknown card (Electric Shock)", "Paimon"])
    assert "Jeht" not in "".join(page.received)


def test_a_selection_shows_the_cards_and_asks_before_it_takes_one(table, screenshot):
    page = table(Team(["Jean"], hand=[332045]))
    page.locator(".playing-card").tap()
    confirm(page)
    expect(page.locator(".offered")).to_have_count(3)
    expect(key(page, "confirm")).to_be_disabled()
    name = page.locator(".offered strong").last.text_content()
    page.locator(".offered").last.tap()
    screenshot(page, "duel-select")
    confirm(page)
    expect(page.locator(".playing-card strong")).to_have_text([name])


def test_a_card_with_two_targets_moves_a_weapon(table, screenshot):
    team = [Fighter("Ganyu", attached=["Raven Bow"]), "Fischl", "Collei"]
    page = table(Team(team, hand=["Master of Weaponry"]))
    page.locator(".playing-card").tap()
    button(page, "Ganyu → Collei").tap()
    screenshot(page, "duel-two-targets")
    confirm(page)
    expect(page.locator("[data-character='0-2'] .token")).to_have_accessible_name("Raven Bow")


def test_nightsoul_gives_a_technique_that_is_used_like_a_skill(table, screenshot):
    page = table(Team(["Kachina", "Skirk"]), size="tablet")
    expect(character(page, "Skirk")).to_have_accessible_name(re.compile("serpents subtlety 0"))
    page.locator(".skill").nth(1).tap()
    confirm(page)
    expect(page.locator("#near [data-sign=nightsoul] b")).to_have_text("2")
    expect(page.locator(".skill")).to_have_count(4)
    page.locator(".skill").last.tap()
    expect(page.get_by_label("Preview")).to_contain_text("loses 1 nightsoul")
    screenshot(page, "duel-technique")
    confirm(page)
    expect(page.locator("#last")).to_contain_text("uses the technique")


def test_a_prepared_skill_shows_on_its_character(table):
    page = table(Team(["Candace"]), Team(["Mona"]))
    page.locator(".skill").nth(1).tap()
    confirm(page)
    expect(character(page, "Candace")).to_have_accessible_name(re.compile("preparing"))


def test_a_fallen_character_is_revived_and_a_legend_is_marked_as_played(table):
    own = Team(
        ["Jean", Fighter("Ganyu", hp=0)], hand=["Teyvat Fried Egg", "Joyous Celebration"], legend_used=True
    )
    page = table(own)
    expect(page.locator("#near").get_by_role("img", name="legend played")).to_be_visible()
    card(page, "Teyvat Fried Egg").tap()
    expect(page.get_by_label("Preview")).to_contain_text("revives Ada's Ganyu with 1 hp")
    confirm(page)
    expect(character(page, "Ganyu")).to_have_accessible_name(re.compile("1 of 12 hp"))


def test_tuning_and_ending_the_round_say_what_they_would_do(table):
    page = table(Team(["Fischl"], hand=["Paimon"], dice=["geo"], in_play=["Oz"]), Team(["Mona"]))
    card(page, "Paimon").tap()
    key(page, "tune").tap()
    expect(page.locator("#focus .reading")).to_have_text(
        "The card is lost, one die becomes electro, and you keep the turn."
    )
    expect(page.locator("#focus header .cost")).to_have_count(0)
    key(page, "close").tap()
    key(page, "end").tap()
    expect(page.get_by_label("Preview")).to_contain_text(re.compile("Oz hits.*You go first next round"))


@pytest.mark.parametrize("size", [PHONE, SMALL, SIDEWAYS, (1366, 768)])
def test_on_a_crowded_table_a_targeted_card_can_be_read_and_confirmed(table, screenshot, size):
    attached = ["Raven Bow", "Satiated", "Bond of Life"]
    team = [Fighter("Ganyu", attached=attached, aura=["hydro"]), "All-Devouring Narwhal", "Skirk"]
    in_play = ["Paimon", "Paimon", "Jeht", "Liben", "Oz", "Burning Flame", "Crystallize", "Dendro Core"]
    hand = ["Liu Su", "Joyous Celebration", "Sweet Madame", "Toss-Up", "Strategize", "Master of Weaponry"]
    page = table(
        Team(team, hand=hand, in_play=in_play, dice=["omni"] * 12), Team(team, in_play=in_play), size
    )
    expect(page.locator(".playing-card")).to_have_count(6)
    screenshot(page, f"duel-crowded-{size[0]}")
    card(page, "Liu Su").tap()
    expect(page.locator(".payment .chosen")).to_have_count(1)
    button(page, "Paimon #2 (uses 2)").tap()
    expect(page.get_by_label("Preview")).to_be_attached()
    screenshot(page, f"duel-sheet-{size[0]}")
    assert page.locator("#focus .reading").bounding_box()["height"] > 60
    confirm(page)
    expect(page.locator("#near .supports .token").last).to_contain_text("Liu Su")


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), SIDEWAYS, (820, 1180), (1180, 820)])
def test_a_crowded_table_fits_the_screen_and_nothing_on_it_is_covered(table, size):
    attached = ["Raven Bow", "Satiated", "Bond of Life", "Instructor's Cap"]
    team = [Fighter("Ganyu", attached=attached), "All-Devouring Narwhal", "Skirk"]
    in_play = ["Paimon", "Vanarana", "Jeht", "Liben", "Oz", "Burning Flame", "Crystallize", "Dendro Core"]
    page = table(Team(team, hand=["Strategize"] * 4, in_play=in_play), Team(team, in_play=in_play), size)
    expect(page.locator(".playing-card")).to_have_count(4)
    out_of_reach = page.locator("#table button:visible").evaluate_all(
        """(buttons) => buttons.filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map((button) => button.ariaLabel ?? button.textContent)"""
    )
    assert out_of_reach == []
    middle = page.locator("#middle").bounding_box()
    for token in page.locator("#far .attached .token").all():
        assert token.bounding_box()["y"] + token.bounding_box()["height"] <= middle["y"] + 1


def test_a_preview_names_no_card_that_it_has_only_guessed(table):
    other = Team(["Mona"], hand=["Jeht", "Paimon", "Liben"], ended=True)
    page = table(Team(["Jean"], hand=["In the Name of the Extreme", "Strategize"]), other)
    card(page, "In the Name of the Extreme").tap()
    preview = page.get_by_label("Preview")
    expect(preview).to_contain_text("Bo takes Strategize from the other hand.")
    expect(preview).to_contain_text("Ada takes unseen cards (3) from the other hand.")
    expect(preview).to_contain_text("It depends on cards that you cannot see")
