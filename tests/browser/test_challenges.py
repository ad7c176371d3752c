"""The daily ten and a friend's challenge, in a real Chromium."""

from playwright.sync_api import expect

from tests.browser.test_access import check, on_each
from tests.browser.test_play import click
from tests.support.challenges import make_challenge, play_daily, take_up
from tests.support.visitor import Visitor


def as_visitor(tab, app):
    """The tab's player, for what need not be done in the browser."""
    visitor = Visitor(app)
    [cookie] = [each for each in tab.context.cookies() if each["name"] == "upcard"]
    visitor.client.set_cookie("upcard", cookie["value"])
    return visitor


def play_on_to_the_last_hand(visitor, address):
    visitor.get(address)
    while "See your score" not in visitor.page.text("#next"):
        legal = visitor.page.legal
        move = {"move": "stand" if "stand" in legal else "decline"} if legal else {}
        visitor.submit("#moves" if legal else "#next", **move)


def test_a_ten_survives_careless_taps_and_its_grid_is_copied(app, open_tab):
    tab = open_tab("/daily", permissions=["clipboard-read", "clipboard-write"])
    tab.dblclick("#start button", delay=100)
    expect(tab.locator(".corners p")).to_have_text("Hand 1 of 10")
    tab.wait_for_load_state()
    if tab.locator("button[value=decline]").count():
        click(tab, "button[value=decline]")
    tab.context.set_offline(True)
    tab.click("button[value=stand]")
    expect(tab.locator("[role=alert]")).to_contain_text("No connection")
    tab.context.set_offline(False)
    tab.dblclick("button[value=stand]", delay=100)
    expect(tab.locator("#outcome")).to_be_visible()
    tab.reload()
    expect(tab.locator(".corners p")).to_have_text("Hand 1 of 10")
    play_on_to_the_last_hand(as_visitor(tab, app), "/daily")
    tab.reload()
    tab.click("#next button")
    expect(tab.locator("#score")).to_be_visible()
    tab.wait_for_load_state()
    tab.click("#share")
    expect(tab.locator("[role=status]")).to_contain_text("Copied")
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert (copied.count("❌") + copied.count("🟩"), copied.split("\n")[-1]) == (10, tab.url)


def test_without_javascript_share_shows_the_text_to_copy(app, open_tab):
    tab = open_tab("/daily", java_script_enabled=False)
    play_daily(as_visitor(tab, app))
    tab.reload()
    expect(tab.locator("#to-copy")).to_be_hidden()
    tab.click("#share")
    expect(tab.locator("#to-copy")).to_contain_text("of 10 right")
    expect(tab.locator("#to-copy")).to_be_visible()


def test_every_page_of_a_challenge_for_every_user(app, open_tab):
    screens = [(320, 568), (1280, 800)]
    tab, friend = open_tab("/daily", *screens[0]), Visitor(app)
    check(tab, screens)
    me, address = as_visitor(tab, app), make_challenge(friend, "macau")
    take_up(friend, address, "W" * 30, choose=lambda page: page.legal[0])
    play_daily(friend)
    play_daily(me)
    tab.goto(address)
    check(tab, screens)
    for _ in on_each(tab, screens):
        tab.click("#start button", trial=True)
    tab.click("#start button")
    for _ in on_each(tab, screens):
        expect(tab.locator("#moves")).to_be_in_viewport(ratio=0.99)
    check(tab, screens)
    play_on_to_the_last_hand(me, address)
    me.submit("#next")
    for path in (address, "/daily", "/", "/profile"):
        tab.goto(path)
        tab.evaluate("document.querySelectorAll('.page details').forEach(d => d.open = true)")
        check(tab, screens)
