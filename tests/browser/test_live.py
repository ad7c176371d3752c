"""A live table in several browsers at once."""

import re

from playwright.sync_api import expect

from tests.browser.test_access import SCREENS, check
from tests.support.browser import bet, middle, place
from tests.support.live import (
    Friend,
    bet_all,
    chips,
    deal,
    gather,
    hand,
    join,
    play_a_round,
    stood_rounds,
)
from tests.support.visitor import Visitor

CARDS = deal("10S 2H", "9C 3D", "10D 9H", "2C 2D 3C")
SEVEN = "Ann Bob Charlotte-Rose Dev Émile Farida Gus"


def tab_of(open_tab, friend, *size, **options):
    tab = open_tab(friend.path, *size, visitor=friend.who, **options)
    tab.wait_for_selector("main[data-streaming]")
    return tab


def test_a_friend_sits_from_the_link_and_both_see_the_round_as_it_happens(app, open_tab):
    app.config["STACKED_CARDS"] = CARDS
    ann = open_tab("/friends")
    ann.click("#host button")
    bob = open_tab(ann.locator("#invite [data-share]").get_attribute("href"))
    bob.fill("#join [name=name]", "Bob")
    bob.click("#join button")
    ann.click("#start button")
    for tab in (ann, bob):
        tab.click("#bet button")
    expect(ann).to_have_title(re.compile("^● Your turn"))
    expect(ann.locator("#announcer")).to_contain_text("Your turn")
    ann.click("[value=hit]")
    expect(bob.locator(".seat[aria-current] .hand")).to_have_attribute("data-total", "14")
    expect(bob).to_have_title(re.compile("^Table"))
    ann.click("[value=stand]")
    bob.click("[value=stand]")
    for tab in (ann, bob):
        expect(tab.locator("#outcome")).to_have_attribute("data-net", "-50.00")
        assert tab.evaluate("performance.getEntriesByType('navigation').length") == 1
    bob.click(".settings summary")
    bob.fill("[name=rename]", "Robert")
    bob.click("#rename button")
    expect(ann.locator("#standings")).to_contain_text("Robert")


def test_an_update_keeps_what_is_typed_the_focus_and_a_tap_in_flight(app, open_tab):
    ann, bob, cy = gather(app, "Ann Bob Cy")
    tab, stranger = tab_of(open_tab, ann), open_tab(ann.path)
    stranger.fill("#join [name=name]", "Di")
    bet(tab).fill("12")
    bob.bet(40)
    join(Visitor(app), ann.path, "Eve")
    for each in (tab, stranger):
        expect(each.locator(".seat")).to_have_count(4)
    tab.keyboard.type("3")
    stranger.keyboard.type("ana")
    expect(stranger.locator("#join [name=name]")).to_have_value("Diana")
    tab.mouse.move(*middle(tab, "#bet button"))
    tab.mouse.down()
    cy.bet(70)
    expect(tab.locator('.seat[data-name="Cy"]')).to_contain_text("70")
    tab.mouse.up()
    expect(tab.locator(".seat[data-you]")).to_have_attribute("data-chips", "877.00")


def test_one_who_sits_down_while_others_play_is_not_left_a_watcher(app, open_tab):
    ann, _ = gather(app)
    tab, held = open_tab(ann.path), []
    tab.wait_for_selector("main[data-streaming]")
    tab.route(f"**{ann.path}", lambda route: held.append((route, route.fetch())))
    tab.click("#join button")
    expect(tab.locator(".seat")).to_have_count(3)
    ann.bet(40)
    expect(tab.locator('.seat[data-name="Ann"]')).to_contain_text("40")
    for route, response in held:
        route.fulfill(response=response)
    expect(tab.locator("#bet")).to_be_visible()


def test_a_page_whose_table_has_closed_says_so(app, open_tab, sql):
    tab = tab_of(open_tab, gather(app)[0])
    sql("DELETE FROM live_tables")
    expect(tab.locator("#connection")).to_have_text("This table has closed.")


def test_a_button_that_has_just_appeared_takes_no_tap(app, open_tab):
    ann, bob = gather(app, cards=CARDS)
    bet_all([ann, bob])
    tab = tab_of(open_tab, bob)
    tab.evaluate(
        "window.later = []; setTimeout = (call, wait) => wait === 500 && later.push(call); 0"
    )
    ann.play("stand")
    box = place(tab.locator("[value=hit]"))
    spot = box["x"] + 20, box["y"] + 20
    under_the_finger = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.value"
    assert tab.evaluate(under_the_finger, spot) is None
    tab.evaluate("later.forEach((call) => call())")
    assert tab.evaluate(under_the_finger, spot) == "hit"


def test_a_lost_network_is_said_and_the_table_comes_back_as_it_is(app, open_tab):
    ann, bob = gather(app, cards=CARDS, clock=0)
    tab = tab_of(open_tab, ann)
    tab.context.set_offline(True)
    expect(tab.locator("#connection")).to_contain_text("Not connected")
    bet_all([ann, bob])
    tab.context.set_offline(False)
    expect(tab.locator("#connection")).to_be_hidden()
    tab.click("[value=hit]")
    expect(tab.locator("[data-you] .hand")).to_have_attribute("data-total", "14")


def test_many_tabs_leave_the_browser_room_for_its_pages(app, open_tab):
    ann, bob = gather(app)
    first = tab_of(open_tab, ann)
    for _ in range(6):
        last = first.context.new_page()
        last.goto(ann.path)
    expect(first.locator("#connection")).to_contain_text("Paused")
    bob.bet(40)
    first.click("#connection")
    for tab in (first, last):
        expect(tab.locator('.seat[data-name="Bob"]')).to_contain_text("40")


def test_without_scripts_the_page_comes_to_ones_turn_by_itself(app, open_tab):
    ann, bob = gather(app, cards=CARDS, clock=0)
    ann.bet()
    tab = open_tab(bob.path, visitor=bob.who, java_script_enabled=False)
    tab.click("#bet button")
    expect(tab.locator("#status")).to_contain_text("Ann to play")
    ann.play("stand")
    tab.click("[value=hit]")
    expect(tab.locator("[data-you] .hand")).to_have_attribute("data-total", "14")
    assert hand(ann.look(), "Bob") == "9C 3D 2C"


def test_seven_named_seats_fit_a_phone_and_every_stage_passes_axe(app, open_tab):
    friends = gather(app, SEVEN, stood_rounds(7, "LL"), rounds=10, clock=120)
    tab = tab_of(open_tab, friends[0])
    play_a_round(friends, [10] + [500] * 6)
    bet_all(friends[1:], 500)
    friends[0].bet()
    expect(tab.locator("#moves")).to_be_visible()
    assert tab.evaluate("document.documentElement.scrollHeight") == 844
    assert tab.locator(".felt").evaluate("(felt) => felt.scrollHeight <= felt.clientHeight + 1")
    for name in tab.locator(".seat .plate").all():
        expect(name).to_be_in_viewport(ratio=1)
    check(tab, SCREENS)
    assert set(chips(play_a_round(friends)).values()) == {980, 0}
    expect(tab.locator(".podium h2")).to_have_text("You win the match!")
    check(tab, SCREENS[::2])
    watcher = open_tab(friends[0].path, 1280, 800)
    watcher.wait_for_selector("main[data-streaming]")
    Friend(friends[1].who, friends[0].path).submit("#leave")
    tab.click("#rematch button")
    expect(watcher.locator("#join")).to_be_visible()
    check(watcher, SCREENS[::2])
    tab.click(".settings summary")
    check(tab)


def test_the_last_rounds_board_follows_each_bet_and_what_is_being_typed(app, open_tab):
    friends = ann, bob = gather(app, cards=stood_rounds(2, "W" + "P" * 9), rounds=10)
    for bets in ([50, 10], *[[10, 10]] * 7):
        play_a_round(friends, bets)
    tab = tab_of(open_tab, bob)
    play_a_round(friends, [10, 10])
    own_row = tab.locator("#position [data-you] td")
    expect(own_row).to_have_text(["1,010", "Bets later"])
    ann.bet(100)
    expect(tab.locator("#position tbody tr").first).to_contain_text("1,150")
    tab.fill("#bet [name=bet]", "200")
    ann.submit("#react", say="luck")
    expect(tab.locator(".bubble")).to_be_visible()
    expect(own_row).to_have_text(["1,010", "200", "1,210", "810"])
    tab.click("#bet button")
    expect(tab.locator(".board")).to_have_count(0)
