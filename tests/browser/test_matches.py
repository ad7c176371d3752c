"""A match against the computer, in a browser."""

from playwright.sync_api import expect

from tests.browser.test_access import SCREENS, check
from tests.matches.test_ladder import play_to_the_last_bet
from tests.support.live import Friend, stood_rounds


def test_a_match_from_one_tap_to_the_advised_last_bet_and_the_next_step(app, visitor, open_tab):
    app.config["STACKED_CARDS"] = stood_rounds(4, "P" * 9 + "W")
    visitor.get("/match")
    tab = open_tab("/match", visitor=visitor)
    tab.click("#rivals button")
    tab.wait_for_selector("#live")
    play_to_the_last_bet(Friend(visitor, tab.evaluate("location.pathname")), 10)
    tab.click("#bet button")
    expect(tab.locator("#notices")).to_contain_text("out of date")
    tab.fill("#bet [name=bet]", "120")
    expect(tab.locator("#position [data-you] td")).to_have_text(["1,000", "120", "1,120", "880"])
    check(tab, SCREENS[::2])
    tab.click(".board summary")
    expect(tab.locator("#position")).to_be_hidden()
    tab.click("#ask summary")
    check(tab, SCREENS[::2])
    tab.click("#advised button")
    tab.click("[value=stand]")
    expect(tab.locator("#last-bet")).to_contain_text("No other bet was clearly better")
    expect(tab.locator("#climb")).to_be_visible()
    check(tab, SCREENS[::2])
    tab.click("#rivals button")
    expect(tab.locator("#standings")).to_contain_text("Blaze")
