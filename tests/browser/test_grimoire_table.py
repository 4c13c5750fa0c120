"""The grimoire at a real table: its layout, rulings by hand, scripts, phones, and things going wrong."""

import json
import re

import pytest
from playwright.sync_api import expect

from rulewright.clocktower import moves, new_game
from rulewright.server import Seat
from rulewright.storage.lines import joined
from tests.browser.storyteller import GAMES, NAMES, Storyteller, seated
from tests.clocktower.playing import tell

EIGHT = "chef empath monk soldier slayer saint poisoner imp"
BLUFFS = ("virgin", "mayor", "butler")
CASTS = {
    5: "fortuneteller empath monk poisoner imp",
    12: "washerwoman fortuneteller empath undertaker monk ravenkeeper slayer drunk butler "
    "poisoner scarletwoman imp",
    20: "washerwoman fortuneteller empath undertaker monk ravenkeeper virgin slayer investigator drunk "
    "recluse poisoner scarletwoman spy imp thief bureaucrat gunslinger beggar scapegoat",
}
SCREENS = {"phone": (390, 844), "small": (360, 640), "tablet": (820, 1180), "wide": (1180, 820)}
FAULTS = """() => {
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const within = (a, b) =>
    Math.min(a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom) > -0.5;
  const parts = [...document.querySelectorAll(".seat, .hub, .top, .panel")];
  const faults = parts.flatMap((one, place) => parts.slice(0, place)
    .filter((other) => meet(box(one), box(other)))
    .map((other) => `${one.innerText} meets ${other.innerText}`));
  for (const seat of document.querySelectorAll(".seat")) {
    if (!within(box(seat), box(seat.parentNode))) faults.push(`${seat.innerText} leaves the ring`);
    if (seat.firstChild.offsetHeight < 44) faults.push(`${seat.innerText} is too small to tap`);
    for (const part of seat.querySelectorAll(".who, .what, .seems, .mark")) {
      if (!within(box(part), box(seat))) faults.push(`${part.innerText} leaves its seat`);
    }
    for (const line of seat.querySelectorAll(".who > span, .what, .seems")) {
      if (line.scrollWidth > line.clientWidth) faults.push(`${line.innerText} is cut short`);
    }
  }
  return faults;
}"""


def second_night(seats):
    """A save in which one player has many reminders, and in larger games some are dead."""
    cast = CASTS[seats].split()
    name = dict(zip(cast, NAMES, strict=False))
    game = new_game("tb", NAMES[:seats], seed=1, about={"game": "clocktower"})
    game.play(
        moves.Deal(tuple(cast), bluffs=("chef", "mayor", "saint") * (seats > 5), evil=(16,), force=True)
    )
    tell(game, f"use {name['fortuneteller']} herring {name['empath']}")
    tell(game, *[f"use {name.get('drunk')} soldier"] * (seats > 5), "next", "next")
    tell(game, *["execute Ann"] * (seats > 5), "next", *["use Quin Cy", "use Priyanka Di"] * (seats > 15))
    night = [f"use {name[each]} {name['empath']}" for each in ("poisoner", "monk")]
    tell(game, *night, *[f"use {name['imp']} Di"] * (seats > 5))
    return joined(game.export())


@pytest.mark.parametrize("seats", CASTS)
def test_nothing_overlaps_on_any_screen(serve, visit, screenshot, seats):
    page = visit(serve(GAMES).host.upload(second_night(seats))["referee"], size="phone")
    teller = Storyteller(page)
    for name, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert (page.locator(".seat").count(), page.evaluate(FAULTS)) == (seats, []), name
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            screenshot(page, f"grimoire-{seats}-{name}-{scheme}")
    teller.tap(page.locator(".ring .mark", has_text="poisoned"))
    expect(page.locator("dialog .causes").first).to_contain_text("acts as the Poisoner")


def test_steps_are_reordered_skipped_and_forced_and_facts_set_by_hand(serve, visit, screenshot):
    served = serve(GAMES)
    links = seated(served, "tb", EIGHT, bluffs=BLUFFS)
    teller = Storyteller(page := visit(links["referee"], size="phone"))
    teller.press("Begin Night 1", "Skip", "Skip", "Steps")
    screenshot(page, "grimoire-steps")
    teller.tap(page.get_by_role("button", name="Empath · Bob"))
    expect(teller.body).to_contain_text("Another step comes first.")
    teller.press("Force it")
    teller.step("Poisoner", "Cy")
    teller.press("Players")
    screenshot(page, "grimoire-players")
    teller.tap(page.locator(".person", has_text="Cy"))
    expect(page.locator("dialog")).to_contain_text("Gus acts as the Poisoner: Cy.")
    screenshot(page, "grimoire-seat")
    teller.press("Remove: poisoned", "Done")
    assert "poisoned" not in teller.seat("Cy").get_attribute("aria-label")
    teller.step("Chef")
    teller.inspect("Hal")
    teller.tap(page.get_by_role("button", name="Imp", exact=True))
    teller.choose("Di")
    expect(teller.body).to_contain_text("This ability is not used at this time.")
    teller.press("Force it")
    teller.dawn()

    teller.inspect("Di")
    teller.press("Kill", "Done")
    assert teller.dead() == ["Di"]
    teller.press("Undo", "Steps", "Add a traveller")
    page.locator(".body input").fill("<i>Ivy</i>")
    teller.press("OK")
    teller.step("Add a traveller", "thief", "evil", "Bob")
    assert page.locator(".who").all_inner_texts()[1:4] == ["Bob", "<i>Ivy</i>", "Cy"]
    teller.press("Exile")
    teller.tap(teller.seat("<i>Ivy</i>"))
    teller.step("Exile", "Ann", "Bob", "Cy", "Di", "Ed")
    assert teller.dead() == ["<i>Ivy</i>"]
    teller.inspect("<i>Ivy</i>")
    teller.press("Leave the game", "Done", "History")

    teller.tap(page.locator(".entry", has_text="Poisoner, Gus"))
    assert "poisoned" in teller.seat("Cy").get_attribute("aria-label")
    screenshot(page, "grimoire-history")
    teller.press("Insert after", "Change character")
    teller.step("Change character", "Ed", "mayor")
    teller.press("Make the correction")
    teller.tap(page.locator(".entry", has_text="Unmark Cy"))
    teller.press("Remove", "Make the correction", "Back to the game")
    assert "Mayor" in teller.seat("Ed").get_attribute("aria-label")
    assert "poisoned" in teller.seat("Cy").get_attribute("aria-label")
    played = [each.move for each in served.game(links["referee"]).history()]
    assert moves.Use(1, "empath.learn", force=True) in played


def test_the_spy_sees_the_circle_and_the_storyteller_is_asked_about_the_mayor(serve, visit, screenshot):
    links = seated(serve(GAMES), "tb", "mayor soldier monk spy imp")
    teller = Storyteller(page := visit(links["referee"], size="phone"))
    teller.press("Begin Night 1", "Show Di")
    expect(teller.card.locator(".seat")).to_have_count(5)
    expect(teller.card).to_contain_text("safe from the Demon")
    screenshot(page, "grimoire-spy")
    teller.press("Storyteller: put away")
    teller.dawn()
    teller.press("End the day", "Skip")
    teller.choose("Ann")
    expect(teller.body).to_contain_text("Does another player die instead?")
    teller.choose("true", "Cy")
    screenshot(page, "grimoire-mayor")
    teller.submit()
    teller.press("Done")
    assert teller.dawn() == ["Cy is dead."]

    teller.inspect("Di")
    teller.tap(page.locator("dialog li", has_text="Night 1").get_by_role("button"))
    assert "Cy Monk" in teller.card.inner_text()
    assert teller.card.locator(".seat").count() == 0
    teller.press("Storyteller: put away")
    teller.inspect("Bob")
    teller.press("Add a reminder")
    screenshot(page, "grimoire-reminder")
    teller.step("Add a reminder", "poisoned", "dusk")
    assert teller.seat("Bob").get_attribute("aria-label").startswith("Bob, Soldier, good, alive, poisoned")


def test_a_reload_and_a_restart_lose_nothing_and_uncover_nothing(serve, visit, screenshot, tmp_path):
    served = serve(GAMES, str(tmp_path / "games.db"))
    teller = Storyteller(page := visit(seated(served, "tb", EIGHT, bluffs=BLUFFS)["referee"], size="phone"))
    teller.press("Begin Night 1", "Skip", "Show Hal")
    page.reload()
    teller.settle()
    card = "These are your Minions Gus These characters are not in play Virgin Mayor Butler"
    assert " ".join(page.locator("body").inner_text().split()) == f"{card} For Hal Storyteller: put away"
    screenshot(page, "grimoire-card")
    teller.press("Storyteller: put away")
    teller.choose("Bob")
    page.reload()
    teller.settle()
    served.stop()
    page.get_by_role("button", name="Done").tap()
    expect(page.locator(".status")).to_contain_text("The connection is lost")
    served.start()
    expect(teller.head).to_contain_text("Chef")
    assert "poisoned" in teller.seat("Bob").get_attribute("aria-label")


def test_an_uploaded_script_is_dealt_at_random_and_run_in_chinese(serve, visit, screenshot):
    homebrew = {
        "id": "owl",
        "name": "<b>夜枭</b>",
        "team": "townsfolk",
        "firstNight": 40,
        "firstNightReminder": "叫醒夜枭",
    }
    ids = ["Chef", "empath", "Baron", "imp", "saint", "butler"]
    script = json.dumps([{"id": "_meta", "name": "试验"}, homebrew, *ids], ensure_ascii=False, indent=1)
    page = visit(serve(GAMES).link, size="phone", language="zh")
    page.get_by_text("新的一局").tap()
    page.get_by_label("剧本 JSON").fill("[1, 2")
    page.get_by_role("button", name="读取").tap()
    expect(page.locator(".banner.bad")).to_be_visible()
    saved = script.replace("\n", "\r\n").encode("utf-8-sig")
    page.locator("[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator(".report")).to_contain_text("需手动结算：<b>夜枭</b>")
    page.get_by_label("名字").fill("甲，乙、丙\n丁")
    page.get_by_role("button", name="添加").tap()
    page.get_by_role("button", name="上移丁").tap()
    page.reload()
    page.get_by_role("button", name="打开魔典").tap()
    expect(page.locator(".banner.bad")).to_contain_text("名字")
    page.get_by_label("名字").fill("戊 己 庚")
    screenshot(page, "grimoire-setup")
    page.get_by_role("button", name="打开魔典").tap()
    page.wait_for_url("**/index.html*")
    teller = Storyteller(page)
    teller.press("随机配置")
    assert page.locator(".who").all_inner_texts() == list("甲乙丁丙戊己庚")
    screenshot(page, "grimoire-deal-chinese")
    teller.press("分配角色", "跳过", "进入第 1 夜")
    while "夜枭" not in teller.head.inner_text():
        teller.press("跳过")
    expect(teller.body).to_contain_text("叫醒夜枭")
    expect(teller.body).to_contain_text("手动结算")
    screenshot(page, "grimoire-chinese")
    with Seat(page.url) as referee:
        referee.play(moves.Join("辛", "thief"))
    expect(page.locator(".seat")).to_have_count(8)


def test_phones_show_a_lunatic_a_demon_and_stay_still_until_dawn(serve, visit, screenshot):
    served = serve(GAMES)
    links = seated(served, "bmr", "lunatic sailor gossip fool tealady assassin", force=True)
    with Seat(links["referee"]) as referee:
        for move in (
            moves.SetCharacter(1, "zombuul"),
            moves.Use(0, "lunatic.believe", ("po",)),
            moves.Advance(),
        ):
            referee.play(move)
    teller = Storyteller(visit(links["referee"], size="tablet"))
    teller.press("Menu", "Players' phones")
    expect(teller.page.locator("[data-role]")).to_have_count(8)
    teller.page.locator('[data-role="0"]').get_by_role("button", name="Share").tap()
    expect(teller.page.locator(".qr")).to_be_visible()
    phone = visit(teller.page.get_by_label("Link", exact=True).input_value(), size="phone", dark=True)
    screen = visit(links["spectator"])
    teller.page.reload()
    phone.get_by_role("button", name="What I know").tap()
    expect(phone.locator(".identity h3")).to_have_text("Poevil")
    screenshot(phone, "grimoire-phone")

    teller.settle()
    teller.step("Lunatic")
    teller.dawn()
    teller.nominate("Ann", "Bob", "Ann Cy Di")
    teller.press("Execute Bob", "Done")
    assert "seems dead" in teller.seat("Bob").get_attribute("aria-label")
    expect(screen.locator(".token.dead")).to_have_attribute("aria-label", "Bob, dead, with a vote")
    screenshot(screen, "grimoire-square")
    teller.press("End the day")
    for page in (phone, screen):
        expect(page.locator(".hub")).to_contain_text("Night 2")
    heard = [news(page) for page in (phone, screen)]
    teller.step("Po", "Di")
    teller.step("Assassin", "Cy")
    assert [news(page) for page in (phone, screen)] == heard
    assert teller.dawn() == ["Cy is dead."]
    expect(phone.locator(".token.dead")).to_have_count(2)


def news(page):
    """All that a page has been sent, once whatever was on its way has arrived."""
    replies = sum('"result"' in text for text in page.received)
    page.evaluate("dispatchEvent(new Event('online'))")
    while sum('"result"' in text for text in page.received) == replies:
        page.wait_for_timeout(10)
    return [text for text in page.received if '"position"' in text]


def test_every_byte_to_a_phone_or_the_screen_is_the_same_whatever_the_secrets(serve, visit):
    """Ann is told the same in both games, though in one she is the Drunk, and all else differs."""
    served, received = serve(GAMES), []
    games = {
        "empath chef monk soldier slayer saint poisoner imp": ("use Gus Di", "use Hal Bob"),
        "drunk mayor imp spy virgin chef monk butler": ("use Gus Di", "use Cy Bob"),
    }
    for cast, night in games.items():
        links = seated(served, "tb", cast, force=True)
        pages = [visit(links[role], size="phone") for role in ("0", "spectator")]
        model = new_game("tb", NAMES[:8], seed=1)
        model.play(moves.Deal(tuple(cast.split()), force=True))
        tell(model, *["use Ann empath"] * cast.startswith("drunk"), "next", "use Ann -> 1", "next")
        tell(
            model,
            "use Ed slayer.shoot Di",
            "nominate Di Ann",
            "vote Di Ed",
            "next",
            *night,
            "use Ann -> 1",
            "next",
        )
        for page in pages:
            expect(page.locator(".seat")).to_have_count(8)
        with Seat(links["referee"]) as referee:
            for played in model.history(start=2):
                referee.play(played.move)
                for answer in played.notes.answers.values() if played.notes else ():
                    referee.answer(answer)
                if not isinstance(played.move, moves.Skip):
                    heard = [news(page) for page in pages]
        expect(pages[0].locator(".token.dead")).to_have_count(1)
        id = links["0"].partition("#")[2].partition(".")[0]
        # A position ends in a checksum of the sight, which has the game's id in it.
        received.append(
            [
                [re.sub(r'(-\w{12}-\w+)-\w+"', r'\1"', text).replace(id, "") for text in texts]
                for texts in heard
            ]
        )
    assert received[0] == received[1]
    assert len(received[0][0]) > len(received[0][1]) > 5


def test_a_reminder_that_follows_from_an_ability_is_taken_off_by_hand(serve, visit):
    links = seated(serve(GAMES), "tb", "mayor soldier monk spy imp")
    teller = Storyteller(visit(links["referee"], size="phone"))
    teller.press("Begin Night 1")
    assert "safe from the Demon" in teller.seat("Bob").get_attribute("aria-label")
    teller.inspect("Bob")
    teller.press("Remove: safe from the Demon", "Done")
    assert "safe from the Demon" not in teller.seat("Bob").get_attribute("aria-label")


def test_a_step_of_two_picks_takes_three_taps_and_a_slip_is_mended_unrecorded(serve, visit, screenshot):
    game = new_game("all", NAMES[:7], seed=1, about={"game": "clocktower"})
    cast = ("fortuneteller", "innkeeper", "monk", "soldier", "slayer", "baron", "imp")
    game.play(moves.Deal(cast, bluffs=("chef", "mayor", "saint"), force=True))
    tell(game, "use Ann herring Cy", "next", "next", "next")
    links = serve(GAMES).host.upload(joined(game.export()))
    teller = Storyteller(page := visit(links["referee"], size="phone"))

    teller.choose("Cy", "Di")
    screenshot(page, "grimoire-innkeeper")
    teller.press("Done: Di")
    assert teller.taps == 3
    expect(page.locator(".table .impaired")).to_have_attribute("aria-label", re.compile("^Di,"))
    teller.press("Skip", "Skip")

    teller.choose("Bob", "Gus")
    expect(teller.card).to_contain_text("yes")
    screenshot(page, "grimoire-unmade")
    teller.press("Change", "submit", "Change")
    teller.taps = 0
    teller.choose("Di", "Bob")
    page.reload()
    teller.settle()
    expect(teller.card).to_contain_text("A Demon is among the twono")
    teller.press("Storyteller: put away")
    assert teller.taps == 3
    expect(teller.head).to_contain_text("Dawn")
    with Seat(links["0"]) as ann:
        assert [card["text"] for card in ann.sight["data"]["learned"]] == ["A Demon is among the two: no."]


def test_the_buttons_of_a_step_stay_in_sight_on_a_screen_too_short_for_the_table(serve, visit):
    links = serve(GAMES).host.create("clocktower", seed=1, options={"script": "tb", "names": NAMES[:15]})
    page = Storyteller(visit(links["referee"], size=(360, 520))).page
    expect(page.get_by_role("button", name="Random bag")).to_be_in_viewport(ratio=1)


def test_a_step_with_long_questions_is_taken_and_corrected_on_a_small_phone(serve, visit):
    links = seated(serve(GAMES), "all", "amnesiac monk soldier poisoner imp")
    teller = Storyteller(visit(links["referee"], size=SCREENS["small"]))
    teller.body.locator("input").fill("Learns a number")
    teller.press("OK", "each night")
    expect(teller.body.get_by_role("button", name="none", exact=True)).to_be_in_viewport(ratio=0.9)
    teller.press("none", "Done", "Begin Night 1")
    teller.step("Poisoner", "Bob")

    teller.choose("Bob", "Cy")
    assert teller.body.locator(".chosen").first.bounding_box()["height"] < 50
    teller.body.locator("input").fill("Two")
    teller.choose("Di")
    teller.press("OK")
    assert teller.step("Amnesiac") == ["Two"]

    teller.press("History")
    expect(teller.body.locator(".here .entry")).to_contain_text("Bob, Cy, Di; Two")
    assert teller.body.locator(".here > .entry + .cast").get_by_role("button", name="Change").is_visible()
