"""Whole games on the storyteller's grimoire, by taps alone."""

import re

from playwright.sync_api import expect

from tests.browser.storyteller import GAMES, NAMES, Storyteller, seated


def correct(teller, move, *choices):
    """Changes an earlier move, and returns what the review of that said."""
    teller.press("History")
    teller.tap(teller.page.locator(".entry", has_text=move).first)
    teller.press("Change")
    teller.choose(*choices)
    teller.submit()
    review = teller.body.inner_text()
    teller.submit()
    return review


def test_a_whole_game_of_trouble_brewing_with_a_correction_on_day_three(serve, visit, screenshot):
    served = serve(GAMES)
    page = visit(served.link, size="tablet")
    page.get_by_text("New game").tap()
    page.get_by_role("button", name="Trouble Brewing").tap()
    page.get_by_label("Names").fill("\n".join(NAMES[:8]))
    page.get_by_role("button", name="Open the grimoire").tap()
    page.wait_for_url("**/index.html*")
    teller = Storyteller(page)
    teller.choose("washerwoman", "empath", "fortuneteller", "monk", "slayer", "drunk", "poisoner")
    assert page.locator('[data-count="demon"]').inner_text() == "0 of 1"
    teller.choose("imp")
    screenshot(page, "grimoire-deal")
    teller.press("Deal")
    teller.step("Cy · Fortune Teller", "Di")
    teller.step("Flo · Drunk", "undertaker")
    teller.step("Demon information", "chef", "mayor", "saint")
    teller.choose("Flo")
    assert re.match(r"You are\s+Undertaker", teller.card.inner_text())
    teller.press("Storyteller: put away", "Begin Night 1")

    assert teller.step("Minion information") == ["This is the Demon Hal These are the Minions Gus"]
    assert teller.step("Demon information")[0].endswith("not in play Chef Mayor Saint")
    teller.taps = 0
    teller.step("Wake Gus · Poisoner", "Bob")
    assert teller.taps == 2
    screenshot(page, "grimoire-information")
    (shown,) = teller.step("Wake Ann · Washerwoman")
    assert teller.taps == 4
    assert re.fullmatch(r"One of (.*Bob.*Empath|.*Cy.*Fortune Teller|.*Di.*Monk|.*Ed.*Slayer)", shown)
    expect(page.locator(".head")).to_contain_text("No effect · poisoned (Poisoner) · It may be anything.")
    assert teller.step("Wake Bob · Empath", "2") == ["Evil living neighbours 2"]
    assert teller.taps == 7
    teller.choose("Ann", "Di")
    expect(teller.card).to_contain_text("A Demon is among the twoyes")
    teller.press("Storyteller: put away")
    assert teller.taps == 10
    assert teller.dawn() == ["Nobody died in the night."]

    teller.press("Claim: Slayer")
    teller.choose("Gus", "Hal")
    expect(teller.body).to_contain_text("to no effect")
    teller.submit()
    teller.nominate("Hal", "Ann", "Hal Gus Bob Cy")
    teller.press("Nominate")
    teller.step("Nominate", "Ann", "Hal")
    teller.choose("Ann", "Di", "Ed")
    assert page.locator(".tally").inner_text().split() == ["3", "5", "needed"]
    screenshot(page, "grimoire-vote")
    teller.submit()
    screenshot(page, "grimoire-day")
    teller.press("Execute Ann", "Done", "End the day")

    teller.step("Poisoner", "Cy")
    teller.step("Monk", "Ed")
    teller.choose("Ed")
    expect(teller.body).to_contain_text("The Monk prevents this for Ed")
    teller.step("Imp", "Di")
    assert teller.step("Empath") == ["Evil living neighbours 1"]
    teller.step("Fortune Teller", "Hal", "Ed", "false")
    assert teller.step("Wake Flo · Undertaker", "baron") == ["The executed player was the Baron"]
    screenshot(page, "grimoire-dawn")
    assert teller.dawn() == ["Di is dead."]
    teller.press("End the day")
    teller.step("Poisoner", "Flo")
    teller.step("Imp", "Cy")
    teller.step("Empath")
    assert teller.dawn() == ["Cy is dead."]

    review = correct(teller, "Poisoner, Gus: Bob", "Ann")
    assert "Whether Ann (Washerwoman) was impaired: ruled no, but now yes." in review
    assert "Whether Bob (Empath) was impaired: ruled yes, but now no." in review
    screenshot(page, "grimoire-findings")
    teller.press("Keep", "Accept", "Make the correction")
    expect(page.locator(".findings")).to_contain_text("2 is no longer allowed")
    teller.press("Answer again")
    teller.choose("0")
    teller.press("Review", "Make the correction")
    assert (page.locator(".findings").count(), teller.dead()) == (0, ["Ann", "Cy", "Di"])
    game = served.game(page.url)
    assert game.audit().clean
    assert [card.shown[0].value for card in game.view(1).learned] == [0, 1, 1]
    teller.press("Back to the game")

    teller.nominate("Bob", "Gus", "Ann Bob Ed")
    assert "dead, with a vote" not in teller.seat("Ann").get_attribute("aria-label")
    teller.press("Claim: Slayer")
    teller.step("Slayer", "Ed", "Hal")
    expect(teller.body).to_contain_text("The Demon is dead, so good wins.")
    teller.press("Announce the winners", "Recap")
    expect(page.locator("dialog")).to_contain_text("The executed player was the Baron. (false)")
    screenshot(page, "grimoire-recap")
    assert served.game(page.url).outcome.winners == (0, 1, 2, 3, 4, 5)


def test_bad_moon_rising_with_the_innkeeper_corrected_on_day_three(serve, visit, screenshot):
    cast = "grandmother sailor chambermaid innkeeper gambler gossip fool lunatic tinker"
    cast += " assassin devilsadvocate po"
    served = serve(GAMES)
    links = seated(served, "bmr", cast)
    teller = Storyteller(page := visit(links["referee"], size="phone", dark=True))
    teller.step("Hal · Lunatic", "shabaloth")
    teller.choose("Ann", "Bob", "exorcist", "courtier")
    screenshot(page, "grimoire-lunatic")
    teller.step("Hal · Lunatic", "minstrel")
    teller.step("Demon information", "professor", "pacifist", "goon")
    teller.press("Begin Night 1")
    teller.step("Minion information")
    assert teller.step("Wake Hal · Lunatic") == [
        "These are your Minions Ann Bob These characters are not in play Exorcist Courtier Minstrel",
        "Hal is the Lunatic",
    ]
    teller.step("Demon information")
    teller.step("Sailor", "Gus", "Bob")
    teller.step("Devil's Advocate", "Jo")
    assert teller.step("Grandmother", "Cy") == ["Your grandchild is Cy the Chambermaid"]
    assert teller.step("Chambermaid", "Bob", "Gus") == ["Of the two, those who woke 1"]
    teller.dawn()
    teller.nominate("Ann", "Jo", "Ann Bob Cy Di Ed Flo")
    teller.press("Execute Jo")
    expect(teller.body).to_contain_text("The Devil's Advocate prevents this for Jo")
    teller.press("Done", "End the day")

    teller.step("Sailor", "Gus", "Bob")
    teller.step("Innkeeper", "Flo", "Gus", "Gus")
    teller.step("Gambler", "Ed", "gambler")
    teller.choose("Jo")
    expect(teller.body).to_contain_text("Jo cannot be chosen.")
    teller.step("Devil's Advocate", "Lea")
    assert teller.step("Wake Hal · Shabaloth", "Ann", "Bob") == ["The Lunatic chose Ann Bob"]
    teller.step("Wake Lea · Po", "Flo")
    teller.step("Assassin", "Ivy")
    teller.step("Chambermaid", "Di", "Ed")
    assert teller.dawn() == ["Ivy is dead."]
    teller.press("End the day")
    while "Dawn" not in teller.head.inner_text():
        teller.press("Skip")
    teller.dawn()

    review = correct(teller, "Innkeeper, Di", "Ann", "Gus")
    assert "Who could prevent this for Flo: death: ruled Di (Innkeeper), but now nobody." in review
    assert teller.dead() == ["Ivy"]
    screenshot(page, "grimoire-findings-phone")
    teller.press("Accept")
    expect(teller.body).to_contain_text("now Flo: Gossip, good, dead")
    screenshot(page, "grimoire-review")
    teller.press("Back", "Keep", "Back to the game")
    game = served.game(links["referee"])
    assert (teller.dead(), game.audit().clean) == (["Ivy"], True)
    assert [player.name for player in game.shared_state.players if not player.living] == ["Ivy"]


def test_two_nights_of_sects_and_violets(serve, visit):
    cast = "clockmaker dreamer snakecharmer flowergirl savant seamstress juggler sweetheart klutz"
    cast += " cerenovus witch vortox"
    served = serve(GAMES)
    teller = Storyteller(page := visit(seated(served, "snv", cast)["referee"], size=(1180, 820)))
    teller.step("Demon information", "oracle", "sage", "mutant")
    teller.press("Begin Night 1")
    teller.step("Minion information")
    teller.step("Demon information")
    teller.step("Snake Charmer", "Ann")
    teller.step("Witch", "Ivy")
    assert teller.step("Cerenovus", "Bob", "sage")[0].endswith("be mad that you are the Sage")
    expect(page.locator(".head")).to_contain_text("It must be false.")
    assert teller.step("Clockmaker", "3") == ["Steps from the Demon to its nearest Minion 3"]
    assert "Vortox" not in teller.step("Dreamer", "Lea")[0]
    teller.press("None")
    teller.step("Seamstress")
    teller.dawn()

    teller.press("Claim: Juggler")
    teller.step("Juggler", "Gus", "Ann", "clockmaker")
    teller.tap(page.get_by_role("button", name="Savant · Ed"))
    for statement in ("Ann is evil", "<b>Bob</b> is evil"):
        page.locator(".body input").fill(statement)
        teller.press("OK")
        teller.choose("false")
    assert teller.step("Savant") == ["One of these is true Ann is evil / <b>Bob</b> is evil"]
    teller.press("Nominate")
    teller.choose("Ivy", "Hal")
    expect(teller.body).to_contain_text("Ivy is killed by the Witch.")
    teller.submit()
    teller.step("Ivy · Klutz", "Ann")
    teller.step("Ivy nominates Hal", "Ann", "Bob", "Cy", "Di", "Ed", "Lea")
    teller.press("Execute Hal", "Done")
    teller.step("Hal · Sweetheart", "Flo")
    teller.press("End the day")

    teller.step("Snake Charmer", "Bob")
    teller.step("Witch", "Ann")
    teller.step("Cerenovus", "Cy", "oracle")
    teller.step("Vortox", "Bob")
    assert teller.step("Flowergirl") == ["A Demon voted today no"]
    assert teller.step("Seamstress", "Ann", "Cy") == ["The two share an alignment no"]
    assert teller.step("Juggler") != ["Correct guesses 1"]
    assert teller.dawn() == ["Bob is dead."]
    assert teller.dead() == ["Bob", "Hal", "Ivy"]
