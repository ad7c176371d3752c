"""A phone's places, and what must stay in view on the shortest screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_felt import FULL_TABLE
from tests.support import live
from tests.support.browser import place

on_short_screens = pytest.mark.parametrize(("width", "height"), [(375, 553), (740, 340)])
# Four neighbours stand, and each of the player's three boxes has eights to split.
SIX_HANDS = "10S 10H 10D 10C 8S 8H 8D 7C 9S 9H 9D 9C 8C 8S 8H 10S" + " KS QS JS" * 2


def all_in_view(tab, selector):
    tab.wait_for_load_state()
    parts = tab.locator(selector).all()
    assert parts
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_places_lie_under_the_thumb_but_not_at_the_felt(open_tab):
    tab = open_tab("/")
    assert tab.evaluate("document.documentElement.scrollHeight") < 1500
    expect(tab.locator(".places a:visible svg")).to_have_count(5)
    bar = place(tab.locator(".places"))
    assert bar["y"] + bar["height"] == 844
    tab.click(".hero .primary")
    tab.wait_for_url("**/table")
    expect(tab.locator(".places a:visible")).to_have_text("Sign in")


def test_each_table_has_its_own_felt_in_the_lobby_and_in_play(open_tab):
    cloth = "part => getComputedStyle(part).getPropertyValue('--felt')"
    tab = open_tab("/")
    cloths = [tile.evaluate(cloth) for tile in tab.locator(".casino-tables .tile").all()]
    assert len(set(cloths)) == 7
    tab.click("[value=downtown]")
    tab.wait_for_url("**/table")
    assert tab.locator(".felt").evaluate(cloth) == cloths[1]


@on_short_screens
@pytest.mark.parametrize(
    ("cards", "moves"),
    [(FULL_TABLE, "double stand"), (SIX_HANDS, "split stand stand " * 3)],
    ids=["seven boxes", "and three splits"],
)
def test_your_results_at_a_full_table(visitor, open_tab, width, height, cards, moves):
    visitor.sit("strip", neighbours=4)
    visitor.deal(cards, boxes=3)
    visitor.play(moves)
    tab = open_tab("/table", width, height, visitor=visitor)
    all_in_view(tab, "#outcome, #dealer .total, .own .total, .own .stake, #bet .major")


@on_short_screens
def test_your_result_at_a_full_live_table(app, open_tab, width, height):
    friends = live.gather(app, "Ann Bob Cy Di Ed Flo Gus", "10S 9H 8D 10C " * 4, rounds=10, clock=0)
    live.play_a_round(friends)
    tab = open_tab(friends[0].path, width, height, visitor=friends[0].who)
    all_in_view(tab, "#outcome, [data-you] :is(.total, .stake), #bet .major")


@on_short_screens
@pytest.mark.parametrize("kind", ["true-count", "tray", "hands"])
def test_a_counting_drill_s_question_and_pad(visitor, open_tab, width, height, kind):
    visitor.get(f"/count/{kind}")
    visitor.submit("#start")
    all_in_view(open_tab(f"/count/{kind}", width, height, visitor), "#exercise, #pad button")
