"""The deck builder, and share codes and kept decks on the setup page."""

import pytest
from playwright.sync_api import expect

from rulewright.duel import Deck
from rulewright.duel.standard import pool
from tests.browser.gestures import button
from tests.browser.test_duel import DUEL, MARKUP, character

FROST, GROVE = pool.decks["frost"], pool.decks["grove"]


@pytest.fixture
def served(serve):
    return serve({"duel": DUEL})


def builder(served, visit, size):
    page = visit(served.link, size=size)
    button(page, "New game").click()
    page.get_by_role("link", name="Build a deck…").first.click()
    expect(page.locator(".filters [role=status]")).to_have_text("619 of 619")
    return page


def deck(page):
    """Looking for a role or a label among all the pool's cards too would take seconds."""
    return page.locator("#deck")


def dialog(page):
    return page.locator("dialog[open]")


def paste(page, code):
    button(deck(page), "Paste a code…").click()
    dialog(page).get_by_label("Share code").fill(code)
    button(dialog(page), "Open").click()


def test_a_deck_is_searched_for_mended_kept_and_played_on_a_phone(served, visit, screenshot):
    page = builder(served, visit, (390, 720))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("[data-key=deck]").tap()
    paste(page, "AAAA" * 12)
    expect(dialog(page).get_by_role("alert")).to_contain_text("has 68 characters, and this one has 48")
    unfinished = pool.share_code(Deck(FROST.characters, tuple(id for id in FROST.cards if id != 332004)))
    dialog(page).get_by_label("Share code").fill(f" {unfinished} ")
    button(dialog(page), "Open").tap()
    expect(dialog(page).get_by_role("alert")).to_contain_text("2 places are empty")
    button(dialog(page), "Open what it holds").tap()
    expect(page.locator("#verdict")).to_contain_text("this one has 28")
    expect(button(deck(page), "Play")).to_be_disabled()
    deck(page).get_by_label("The deck's name").fill(MARKUP)

    page.locator("[data-key=pool]").tap()
    page.locator("input[type=search]").fill("运筹帷幄")
    add = page.locator("#pool").get_by_label("Add Strategize")
    add.tap()
    add.tap()
    expect(add).to_be_disabled()
    expect(page.locator("[data-key=deck]")).to_contain_text("30/30✓")
    page.reload()
    page.locator("[data-key=deck]").tap()
    expect(page.locator("#verdict")).to_have_text("This deck is legal.")
    expect(deck(page).get_by_label("Share code")).to_have_value(pool.share_code(FROST))
    screenshot(page, "builder-phone-deck")
    button(deck(page), "Copy code").tap()
    expect(page.locator(".toast")).to_have_text("Copied.")

    button(deck(page), "Play").tap()
    expect(page.locator("[data-seat='0'] [aria-label=Deck] :checked")).to_have_text(MARKUP)
    other = page.locator("[data-seat='1']")
    other.get_by_label("Or paste a share code").fill(unfinished)
    expect(other.get_by_role("alert")).to_contain_text("unfinished")
    reversed_team = Deck(GROVE.characters[::-1], GROVE.cards)
    other.get_by_label("Or paste a share code").fill(pool.share_code(reversed_team))
    expect(other.locator(".trio strong").first).to_have_text("Jean")
    screenshot(page, "duel-setup-code")
    button(page, "Start").tap()
    expect(character(page, "Ganyu")).to_be_visible()
    expect(page.locator("#far .character strong")).to_have_text(["Jean", "Collei", "Fischl"])


def test_a_pasted_deck_is_changed_in_the_builder_and_comes_back_to_its_own_side(served, visit):
    page = visit(served.link, size="phone")
    button(page, "New game").tap()
    second = page.locator("[data-seat='1']")
    second.get_by_label("Or paste a share code").fill(f"try this: {pool.share_code(pool.decks['storm'])}!")
    expect(second.locator("[aria-label=Deck] :checked")).to_have_text("From a code")
    team = second.locator(".trio strong").all_text_contents()
    second.get_by_role("link", name="Read or change…").tap()
    deck(page).get_by_label(f"Move {team[1]} left").tap()
    page.reload()
    page.locator("[data-key=deck]").tap()
    button(deck(page), "Play").tap()
    expect(second.locator(".trio strong")).to_have_text([team[1], team[0], team[2]])
    expect(page.locator("[data-seat='0'] [aria-label=Deck] :checked")).to_have_text("frost")


def test_filters_and_legality_follow_the_team(served, visit, screenshot):
    page = builder(served, visit, "desktop")
    paste(page, pool.share_code(FROST))
    names = page.locator(".card-list .title strong")
    page.locator(".filters").get_by_label("Any kind").select_option("talent")
    expect(names).to_have_count(3)
    page.locator(".filters").get_by_label("Any kind").select_option("weapon")
    page.locator(".filters").get_by_label("Any tag").select_option("bow")
    page.locator(".filters").get_by_label("Any cost").select_option("2")
    bows = [each for each in pool.common_cards if {"weapon", "bow"} <= each.tags and each.cost.dice == 2]
    expect(names).to_have_text([each.name for each in bows])
    for label in ("Any kind", "Any tag", "Any cost"):
        page.locator(".filters").get_by_label(label).select_option("")
    deck(page).get_by_label("Remove Ganyu").click()
    expect(page.locator("#verdict")).to_contain_text("Undivided Heart needs Ganyu")
    page.locator(".card-list summary").first.click()
    expect(page.locator(".card-list .entry").first).to_contain_text("Liutian Archery")
    deck(page).get_by_label("Move Bennett left").click()
    expect(page.locator(".line-up strong")).to_have_text(["Bennett", "Xingqiu"])

    button(deck(page), "Decks…").click()
    dialog(page).get_by_role("button", name="grove").click()
    expect(page.locator("#verdict")).to_have_text("This deck is legal.")
    button(deck(page), "Delete").click()
    dialog(page).get_by_role("button", name="Delete").click()
    expect(page.locator(".line-up strong")).to_have_text(["Bennett", "Xingqiu"])


def test_a_visitor_builds_a_deck_with_no_link(serve, visit):
    page = visit(f"{serve({'duel': DUEL}, public=True).url.rstrip('/')}/pages/duel/builder.html#visitor")
    paste(page, pool.share_code(GROVE))
    expect(page.locator("#verdict")).to_have_text("This deck is legal.")
    expect(button(deck(page), "Copy code")).to_be_enabled()
    expect(button(deck(page), "Play")).to_have_count(0)
