import re

import pytest
from playwright.sync_api import expect

from rulewright import Pick, Question, to_data
from rulewright.duel import Pool, Team, cost
from rulewright.duel.plugin import DuelPlugin, duel
from rulewright.duel.starter import pool
from tests.browser.gestures import button, centre, double_tap, hold, slow_network, tap_at
from tests.server.wire import Wire
from tests.serving import eventually

DUEL = duel.playable({})
MARKUP = "<img src=x onerror=alert(1)><b>Boo</b>"


@pytest.fixture
def served(serve):
    return serve({"duel": DUEL})


def arranged(served, first, second, pool=pool, **settings):
    """The links of a duel that starts in the middle."""
    options = to_data({"position": {"sides": pool.arrange(first, second).state.sides}})
    return served.host.create("duel", options=options, bots={}, **{"names": ["Ada", "Bo"], **settings})


def key(page, name):
    return page.locator(f"main [data-key='{name}']")


def card(page, name):
    return page.locator(".playing-card", has_text=name).first


def character(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}, "))


def act(page):
    """Gives an answer, or else uses a skill, or else ends the round."""
    page.evaluate(
        """() => {
          const find = (selector) => [...document.querySelectorAll(selector)].at(-1);
          const offers = ["[data-key=answer]", ".candidate", ".skill.ready", "[data-key=end]"];
          offers.map(find).find(Boolean).click();
          find("[data-key=confirm]")?.click();
        }"""
    )


def test_two_browsers_play_a_whole_duel_and_neither_is_sent_the_others_cards(served, visit, screenshot):
    links = served.host.create("duel", seed=3, names=["Ada", "Bo"], bots={})
    pages = ada, bo = visit(links["0"], dark=True), visit(links["1"], size="phone")
    ada.locator(".playing-card").first.click()
    bo.locator(".playing-card").last.click()
    ada.get_by_role("button", name="Exchange 1").click()
    expect(ada.locator("#status")).to_have_text("Waiting for Bo…")
    expect(bo.locator(".playing-card").last).to_have_attribute("aria-pressed", "true")
    screenshot(bo, "duel-mulligan")
    hand = bo.locator(".playing-card strong").all_text_contents()
    for page in pages:
        page.reload()
    expect(ada.locator("#status")).to_have_text("Waiting for Bo…")
    expect(bo.locator(".playing-card strong")).to_have_text(hand)
    expect(bo.locator(".playing-card").last).to_have_attribute("aria-pressed", "true")
    bo.locator(".playing-card").last.click()
    bo.get_by_role("button", name="Keep them all").click()
    for page, name in ((ada, "Xingqiu"), (bo, "Fischl")):
        expect(page.locator("#status")).to_have_text("Choose your active character.")
        character(page, name).click()
        page.get_by_role("button", name=f"Send in {name}").click()
    expect(bo.locator("#status")).to_have_text("Pick the dice to roll again.")
    game = served.game(links["0"])
    while not game.over:
        page, position = pages[game.to_act[0]], game.revision
        page.wait_for_selector("#middle.urgent")
        before = page.query_selector(".team")
        act(page)
        page.wait_for_function("() => !document.querySelector('#focus header')")
        eventually(lambda: game.revision != position)  # noqa: B023
        before.wait_for_element_state("hidden")
    [winner] = game.outcome.winners
    expect(pages[winner].locator("#status")).to_contain_text("You win")
    expect(pages[1 - winner].locator("#status")).to_contain_text(["Ada", "Bo"][winner])
    for page in pages:
        expect(button(page, "Play again")).to_be_visible()
        expect(page.locator(".fallen")).not_to_have_count(0)
    screenshot(ada, "duel-over")
    # Two public counters, which every game has, are named after the cards that read them.
    counted = {id for id in pool.cards if any(str(id) in name for name in pool.rules.extensions)}
    decks = [set(deck.cards) for deck in DUEL.options.decks]
    for seat, page in enumerate(pages):
        sent = "".join(page.received)
        heard = {id for id in pool.cards if re.search(rf"\b{id}\b", sent) or f'"{pool.name_of(id)}"' in sent}
        assert heard - counted == decks[seat] != decks[1 - seat]
        assert set(re.findall(r'"(?:Rolled|SawCards)","seat":(\d)', sent)) == {str(seat)}


def test_a_skill_is_previewed_and_paid_with_the_dice_that_the_player_picks(served, visit, screenshot):
    ganyu = Team(["Ganyu", "Kaeya"], dice=["cryo", "pyro", "geo", "geo", "omni"], hand=["Strategize"])
    links = arranged(served, ganyu, Team(["Jean", "Mona"], dice=["hydro"] * 3, active=1))
    page, watcher = visit(links["0"]), visit(links["spectator"], size="tablet")
    expect(page.locator("#status")).to_have_text("Your move")
    page.keyboard.press("1")
    expect(page.locator("#far .foreseen")).to_have_text("10 → 8")
    expect(page.get_by_label("Preview")).to_have_text("Ganyu hits Bo's Mona for 2 physical")
    page.locator(".payment .chosen[data-element=cryo]").click()
    expect(key(page, "confirm")).to_be_disabled()
    page.locator(".payment .die:not(.chosen)[data-element=geo]").click()
    expect(page.locator(".problem")).to_have_text("Those dice do not match the cost.")
    page.locator(".payment .chosen[data-element=pyro]").click()
    page.locator(".payment [data-element=omni]").click()
    screenshot(page, "duel-preview")
    key(page, "confirm").press("Enter")
    expect(character(watcher, "Mona")).to_have_accessible_name("Mona, 8 of 10 hp, energy 0/3, active")
    assert served.game(links["0"]).state.sides[0].dice == ["cryo", "pyro"]
    expect(watcher.locator(".die, .playing-card")).to_have_count(0)
    screenshot(watcher, "duel-spectator")

    card(page, "Strategize").click()
    expect(key(page, "confirm")).to_have_count(0)
    referee = visit(links["referee"])
    expect(referee.locator(".die")).to_have_count(5)
    screenshot(referee, "duel-referee")
    bo = Wire(links["1"])
    bo.play(next(each["move"] for each in bo.sight["choices"] if each["label"].startswith("Use Mirror")))
    bo.socket.close()
    expect(character(page, "Ganyu")).to_have_accessible_name(re.compile("hydro, active"))
    expect(page.locator("#far .summons .token")).to_have_accessible_name("Reflection (uses 1)")
    expect(key(page, "confirm")).to_have_text("Play Strategize")


def test_cards_take_targets_or_tune_dice_and_their_texts_follow_the_game(served, visit, screenshot):
    hand = ["Raven Bow", "Jeht", "Paimon", "Liben"]
    own = Team(["Ganyu", "Kaeya", "Fischl"], dice=["geo"] * 3 + ["pyro"], hand=hand, in_play=["Liu Su"] * 4)
    links = arranged(served, own, Team(["Jean"]))
    page = visit(links["0"], size="phone", dark=True)
    card(page, "Raven Bow").click()
    expect(page.locator("[data-target]")).to_have_count(2)
    character(page, "Fischl").click()
    screenshot(page, "duel-target")
    page.get_by_role("button", name="Play Raven Bow on Fischl").click()
    expect(page.locator("[data-character='0-2'] .token")).to_have_accessible_name("Raven Bow")
    expect(card(page, "Jeht")).to_contain_text("(now 0)")
    card(page, "Liben").click()
    page.get_by_role("button", name=re.compile("^Play Liben in place of")).click()
    expect(card(page, "Jeht")).to_contain_text("(now 1)")
    card(page, "Paimon").click()
    expect(page.locator(".problem")).to_have_text("Your dice cannot pay for it.")
    key(page, "tune").click()
    page.locator(".payment [data-element=geo]").click()
    page.get_by_role("button", name="Tune with Paimon").click()
    expect(page.locator(".playing-card")).to_have_count(1)
    assert served.game(links["0"]).state.sides[0].dice == ["cryo", "pyro"]
    key(page, "cards-0").click()
    expect(page.get_by_role("dialog").locator("strong")).to_have_text(["Raven Bow ×1", "Liben ×1"])


def test_a_player_is_told_all_that_the_other_side_did_since_their_last_action(served, visit):
    links = arranged(served, Team(["Jean"]), Team(["Mona"], hand=["Paimon", "Strategize"]))
    page = visit(links["0"], size="phone")
    page.locator(".skill").first.tap()
    key(page, "confirm").tap()
    expect(page.locator("#last")).to_contain_text("Ada's Jean uses")
    for label in ("Play Paimon", "Play Strategize", "Use Ripple"):
        bo = Wire(links["1"])
        bo.play(next(each["move"] for each in bo.sight["choices"] if each["label"].startswith(label)))
        bo.socket.close()
    told = "Bo plays Paimon. Bo plays Strategize. Bo's Mona uses Ripple of Fate."
    expect(page.locator("#last")).to_have_text(told)
    page.locator("#last").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Mona hits Ada's Jean for 1 hydro")


def test_the_lobby_starts_a_duel_against_a_bot_in_chinese(served, visit, screenshot):
    page = visit(served.link, size="phone", language="zh-CN")
    page.get_by_role("button", name="新的一局").click()
    page.locator("[data-seat='0']").get_by_label("牌组").select_option(label="林间")
    page.locator("[data-seat='1'] select").first.select_option("random")
    screenshot(page, "duel-setup")
    page.get_by_role("button", name="开始").click()
    page.get_by_role("button", name="全部保留").click()
    page.locator(".candidate", has_text="菲谢尔").click()
    key(page, "confirm").click()
    key(page, "answer").click()
    page.get_by_role("button", name="结束回合").click()
    screenshot(page, "duel-chinese")
    key(page, "confirm").click()
    expect(page.locator("#round")).to_have_text("第 2 回合")
    page.get_by_role("button", name="记录").click()
    expect(page.get_by_role("dialog")).to_contain_text("玩家 1宣布结束回合。")


def test_a_player_brings_a_deck_of_their_own(served, visit, screenshot):
    def bring(text, encoding="utf-8-sig"):
        file = {"name": "mine.yaml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.locator("[data-seat='0'] input[type=file]").set_input_files(file)

    cards = [card for card in pool.decks["frost"].cards if card != 211011] + [211031] * 2
    deck = f"name: '{MARKUP}'\r\ncharacters: [凯亚, Xingqiu, Bennett]\r\ncards: {cards}\r\n"
    page = visit(served.link, size=(390, 720))
    page.get_by_role("button", name="New game").click()
    faults = page.locator("[data-seat='0'] [role=alert]")
    bring(deck, "gbk")
    expect(faults).to_contain_text("not UTF-8")
    bring(deck * 1000)
    expect(faults).to_contain_text("too large")
    bring(deck.replace("Bennett", "Benet"))
    expect(faults).to_contain_text(re.compile(r"mine\.yaml:2: .*did you mean 'Bennett'"))
    expect(faults).to_be_in_viewport(ratio=1)
    button(page, "Start").tap()
    expect(faults).to_contain_text("Choose a deck")
    screenshot(page, "duel-bad-deck")
    assert (
        faults.bounding_box()["y"] + faults.bounding_box()["height"]
        < button(page, "Start").bounding_box()["y"]
    )
    assert served.host.games() == []
    bring(deck)
    chosen = page.locator("[data-seat='0'] [aria-label=Deck] :checked")
    expect(chosen).to_have_text(MARKUP)
    expect(faults).to_be_empty()
    page.reload()
    expect(chosen).to_have_text(MARKUP)
    screenshot(page, "duel-own-deck")
    page.get_by_role("button", name="Start").click()
    expect(character(page, "Kaeya")).to_be_visible()


def test_a_decks_fault_is_told_in_chinese(served, visit):
    page = visit(served.link, size="phone", language="zh-CN")
    button(page, "新的一局").tap()
    file = {"name": "a.yaml", "mimeType": "text/plain", "buffer": b"characters: [Kaeyya]\ncards: []"}
    page.locator("[data-seat='0'] input[type=file]").set_input_files(file)
    expect(page.locator("[data-seat='0'] [role=alert]")).to_contain_text("没有这个角色")


def test_a_double_tap_on_a_card_does_not_play_it_and_nor_does_a_held_key(served, visit):
    links = arranged(served, Team(["Jean"], hand=["Strategize"] * 4, dice=["omni"] * 8), Team(["Mona"]))
    page = visit(links["0"], size=(390, 720))
    card(page, "Strategize").tap()
    x, y = centre(key(page, "confirm"))
    key(page, "close").tap()
    centre(card(page, "Strategize"))
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('.hand')", [x - 20, y])
    tap_at(page, (x - 20, y), (x - 20, y), gap=0.2)
    key(page, "close").tap()
    card(page, "Strategize").focus()
    hold(page, "Enter")
    expect(key(page, "confirm")).to_be_focused()
    assert served.game(links["0"]).moves == 0


def test_a_double_click_spends_one_of_two_rerolls(served, visit):
    links = arranged(served, Team(["Jean"], hand=["Toss-Up"], dice=["geo"] * 4), Team(["Mona"]))
    page = visit(links["0"])
    card(page, "Toss-Up").click()
    key(page, "confirm").click()
    expect(key(page, "answer")).to_contain_text("again")
    revision = served.game(links["0"]).revision
    double_tap(key(page, "answer"), 0.25)
    eventually(lambda: served.game(links["0"]).revision > revision)
    centre(key(page, "answer"))
    assert served.game(links["0"]).questions


def test_tapping_start_twice_on_a_slow_network_starts_one_duel(served, visit):
    page = visit(served.link, size="phone")
    button(page, "New game").tap()
    expect(button(page, "Start")).to_be_visible()
    slow_network(page, 0.3)
    double_tap(button(page, "Start"), 0.45)
    expect(button(page, "Keep them all")).to_be_visible()
    assert len(served.host.games()) == 1


def test_markup_in_a_name_or_a_card_shows_as_text(serve, visit):
    odd = Pool("odd", pool)
    odd.support(900001, MARKUP, cost(), MARKUP)
    served = serve({"duel": DuelPlugin(odd).playable({})})
    links = arranged(served, Team(["Jean"], hand=[900001]), Team(["Mona"]), odd, names=[MARKUP, "Bo"])
    page = visit(links["0"])
    card(page, MARKUP).click()
    expect(page.locator("#focus h3, #focus .reading p")).to_have_text([MARKUP] * 2)
    key(page, "confirm").click()
    for part in ("#near .nameplate", "#near .token", "#last", "#history"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("img[src=x], b:text('Boo')").count() == 0


def test_a_card_of_another_pool_can_ask_a_question_of_its_own(serve, visit):
    curious = Pool("curious", pool)

    @curious.event(900002, "Wager", cost(), "Gain a die of your choice.")
    def wager(it):
        it.gain_dice(it.ctx.ask(it.seat, Question("face", Pick(["geo", "pyro"]), "Which die?")), 1)

    served = serve({"duel": DuelPlugin(curious).playable({})})
    links = arranged(served, Team(["Jean"], hand=["Wager"], dice=[]), Team(["Mona"]), curious)
    page = visit(links["0"], size="phone")
    card(page, "Wager").click()
    key(page, "confirm").click()
    expect(page.locator("#status")).to_have_text("Which die?")
    page.reload()
    page.get_by_role("button", name="pyro", exact=True).click()
    expect(page.locator(".tray .die")).to_have_accessible_name("pyro")
