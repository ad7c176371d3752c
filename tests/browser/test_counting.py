"""The planner and the counter's drills, by taps and keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import check
from tests.support.browser import middle, place, stop_time
from tests.support.counting import LOW_ROUND
from tests.support.counting import count as count_at_the_table
from webapp.analysis.counter.hilo import running_count
from webapp.engine.cards import read_cards


def count_of(images):
    names = images.evaluate_all("images => images.map(image => image.dataset.card)")
    return running_count(read_cards(" ".join(names)))


def test_a_deck_is_turned_by_keys_and_its_verdict_is_on_screen(open_tab):
    tab = open_tab("/count/deck", 320, 568)
    tab.keyboard.press("Enter")
    expect(tab.locator("#turn")).to_be_visible()
    check(tab)
    count = 0
    for key in ["Space"] * 24 + ["Enter"] * 24:
        tab.keyboard.press(key)
        count += count_of(tab.locator("#turned img"))
    expect(tab.locator("#pad")).to_be_hidden()
    tab.keyboard.press("Space")
    tab.keyboard.type(f"{count}\n")
    expect(tab.locator("#score")).to_contain_text("Right, in")
    expect(tab.locator("#score")).to_be_in_viewport(ratio=1)
    check(tab)


def test_a_quiz_is_answered_by_taps_on_a_pad_that_keeps_its_place(open_tab):
    tab = open_tab("/count/hands", 375, 667)
    tab.click("#start button")
    places = []
    for answered in range(1, 3):
        expect(tab.locator("#pad")).to_be_in_viewport(ratio=1)
        places.append(place(tab.locator("#pad")))
        tab.click(f"#pad button[value='{count_of(tab.locator('.matchup img'))}']")
        expect(tab.locator(".marks .right")).to_have_count(answered)
    assert places[0] == places[1]
    check(tab)
    tab.click("#pad button[value='4']")
    expect(tab.locator("#verdict")).to_be_in_viewport(ratio=1)


def test_a_typed_answer_does_not_stay_for_the_next_question(open_tab):
    tab = open_tab("/count/hands")
    tab.click("#start button")
    expect(tab.locator("#pad")).to_be_visible()
    for answered in range(1, 4):
        tab.keyboard.type(f"{count_of(tab.locator('.matchup img'))}\n")
        expect(tab.locator(".marks .right")).to_have_count(answered)
        expect(tab.locator("#typed [name=count]")).to_have_value("")


def test_the_verdict_after_forty_cards_is_on_screen(open_tab):
    tab = open_tab("/drills/running-count?cards=40&shown=40", 320, 568)
    expect(tab.locator("[name=count]")).to_be_focused()
    tab.keyboard.type("0\n")
    expect(tab.locator("#verdict")).to_be_in_viewport(ratio=1)


def test_casino_conditions_neither_show_nor_say_a_total(app, open_tab):
    app.config["STACKED_CARDS"] = LOW_ROUND[0]
    tab = open_tab("/count")
    tab.check("[name=casino]")
    tab.click("[value=hi-lo]")
    tab.wait_for_url("**/table")
    tab.click("#bet button")
    expect(tab.locator("#announcer")).to_contain_text("Two of spades")
    assert not any(map(str.isdigit, tab.locator("#announcer").text_content()))
    expect(tab.locator(".total:visible")).to_have_count(0)
    expect(tab.locator(".tray")).to_be_visible()
    assert tab.evaluate("document.documentElement.scrollHeight <= innerHeight")
    check(tab)


def test_deal_checks_a_count_that_was_typed_and_keeps_the_bet(app, open_tab):
    app.config["STACKED_CARDS"] = "AS 9H KD 8C " * 5
    tab = open_tab("/count", 1280, 800)
    tab.click("[value=hi-lo]")
    tab.wait_for_url("**/table")
    for rounds in range(1, 6):
        tab.keyboard.press("Enter")
        expect(tab.locator("#bankroll")).to_have_attribute("data-chips", f"{1000 + 7.5 * rounds}0")
    tab.fill("[name=count]", "-10")
    tab.click("[data-chip='25']")
    tab.click("#bet button")
    expect(tab.locator(".check")).to_contain_text("Right")
    expect(tab.locator("#bet [name=bet]")).to_have_value("25")
    expect(tab.locator("#bankroll")).to_have_attribute("data-chips", "1037.50")


def test_the_planner_says_that_it_is_working_and_is_itself_again_after_back(open_tab):
    tab = open_tab("/planner?plays=20")
    tab.evaluate(
        "addEventListener('submit', (e) => sessionStorage.setItem('said', e.submitter.textContent))"
    )
    tab.locator("#plan [name=ramp]").nth(2).fill("3,5")
    with tab.expect_navigation():
        tab.click("#plan .primary")
    assert "ramp=1+2+3.5+6+8+10" in tab.locator("#share").get_attribute("href")
    tab.click("[name=suggest]")
    expect(tab.locator("#suggested")).to_be_visible()
    assert tab.evaluate("sessionStorage.said") == "Working it out…"
    expect(tab).not_to_have_url(re.compile("suggest"))
    tab.go_back()
    expect(tab.locator("[name=suggest]")).to_have_text("Suggest a ramp")


@pytest.mark.parametrize("query", ["system=paroli", "ramp=0+1+2x4"])
def test_the_other_payout_keeps_what_was_typed(open_tab, query):
    tab = open_tab(f"/planner?{query}", 1280, 800)
    tab.fill("#plan [name=bankroll]", "2000")
    tab.click("#payout >> text=6 to 5")
    expect(tab.locator("#payout [aria-current]")).to_have_text("6 to 5")
    expect(tab.locator("#plan [name=bankroll]")).to_have_value("2000")
    assert query in tab.locator("#share").get_attribute("href")


def test_an_evening_is_rehearsed_without_javascript(app, open_tab):
    app.config["STACKED_CARDS"] = "AS 9H KD 8C"
    tab = open_tab("/planner?hours=4", java_script_enabled=False)
    tab.click("#details summary")
    tab.select_option("[name=neighbours]", "0")
    tab.click("#plan button")
    tab.click("#rehearse button")
    tab.click("#next .primary")
    expect(tab.locator("#bankroll")).to_contain_text("522.50")
    assert place(tab.locator("[name=leave]"))["y"] + 28 < place(tab.locator(".dock"))["y"]
    tab.click("[name=leave]")
    expect(tab.locator("#report")).to_contain_text("won 22.50 chips")


def test_tapping_on_past_the_deck_s_last_card_answers_nothing(open_tab):
    tab = open_tab("/count/deck", has_touch=True)
    tab.keyboard.press("Enter")
    x, y = middle(tab, "#turn")
    stop_time(tab)
    for _ in range(49):
        tab.touchscreen.tap(x, y)
    # The short pause that covers the whole pad comes to its end, and the finger goes on.
    tab.evaluate("document.getElementById('asking').getAnimations()[0].finish()")
    for _ in range(3):
        tab.touchscreen.tap(x, y)
    expect(tab.locator("#pad")).to_be_visible()
    tab.reload()
    expect(tab.locator("#turn")).to_be_visible()


def test_on_a_laptop_a_graded_count_check_takes_the_keys(app, visitor, open_tab):
    count_at_the_table(visitor, "strip", casino="on")
    for _ in range(4):
        visitor.deal("AS 9H KD 8C " * 4 + "10S 9H 10D 8C", bet="5")
    visitor.deal(bet="5")
    tab = open_tab("/table", 1280, 800, visitor=visitor)
    tab.click("[value=stand]")
    expect(tab.locator("#count-check [name=count]")).to_be_focused()
    tab.keyboard.type("-10\n")
    expect(tab.locator(".check")).to_contain_text("Right")


def test_a_reload_does_not_restart_the_deck_s_clock(open_tab, wait):
    tab = open_tab("/count/deck")
    tab.keyboard.press("Enter")
    expect(tab.locator("#turn")).to_be_visible()
    wait(seconds=100)
    tab.reload()
    expect(tab.locator("#clock-runs")).to_be_visible()
    tab.evaluate("for (let card = 0; card < 49; card++) document.getElementById('turn').click()")
    assert float(tab.locator("#pad [name=seconds]").input_value()) >= 100


def test_a_table_that_is_chosen_but_not_saved_comes_along_to_the_felt(open_tab):
    tab = open_tab("/count")
    tab.wait_for_load_state()
    tab.select_option("select[name=table]", "downtown")
    tab.click("[value=hi-lo]")
    expect(tab.locator(".felt h1")).to_contain_text("Downtown")
