"""Rounds in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import place

FOUR_HANDS = "8S 7H 8D 10C 8H 8C 10D 9C KS 2H 10S"


def click(tab, selector):
    """Click, and wait for the next state of the table."""
    step = tab.locator("[name=step]").first.get_attribute("value")
    tab.click(selector)
    expect(tab.locator("[name=step]").first).not_to_have_attribute("value", step)


@pytest.mark.parametrize("javascript", [True, False])
def test_a_newcomer_is_playing_in_two_taps(app, open_tab, javascript):
    app.config["STACKED_CARDS"] = "5S 9H 6D 9C 9S 10S 9D 8H 10H"
    tab = open_tab(java_script_enabled=javascript)
    tab.click(".hero a")
    click(tab, "#bet button")
    click(tab, "[value=hit]")
    click(tab, "[value=stand]")
    expect(tab.locator("#outcome")).to_contain_text("Your 20 beats the dealer’s 18")
    for chip, bet in ((25, "25"), (5, "30")):
        tab.click(f"[data-chip='{chip}']")
        expect(tab.locator("#bet [name=bet]")).to_have_value(bet)
    click(tab, "#bet button")
    expect(tab.locator("#bankroll")).to_have_attribute("data-chips", "980.00")


def test_keys_play_in_place_and_a_screen_reader_hears_it(app, open_tab, sql):
    app.config["STACKED_CARDS"] = "5S 9H 6D 9C 9S 10S 9D 8H 10H"
    tab = open_tab("/table", 1280, 800)
    tab.evaluate("window.isSamePage = true")
    for key, heard in [
        ("Enter", "Dealer shows nine of hearts"),
        ("h", "Nine of spades"),
        ("S", "You win"),
        ("Enter", "Ten of spades"),
    ]:
        tab.keyboard.press(key)
        expect(tab.locator("#announcer")).to_contain_text(heard)
    assert tab.evaluate("window.isSamePage")


def test_a_double_click_draws_one_card_and_keeps_the_focus(app, open_tab):
    app.config["STACKED_CARDS"] = "2S 9H 3D 9C 2D 2H"
    tab = open_tab("/table")
    click(tab, "#bet button")
    tab.dblclick("[value=hit]", delay=120)
    expect(tab.locator(".hand img")).to_have_count(3)
    expect(tab.locator("[value=hit]")).to_be_focused()
    tab.reload()
    expect(tab.locator(".hand img")).to_have_count(3)


def test_a_bad_bet_and_a_lost_connection_are_explained_in_place(open_tab):
    tab = open_tab("/table")
    tab.fill("#bet [name=bet]", "lots")
    tab.keyboard.press("Enter")
    expect(tab.locator("[role=alert]")).to_contain_text("“lots” is not a bet")
    expect(tab.locator("#bet [name=bet]")).to_be_focused()
    tab.context.set_offline(True)
    tab.click("#bet button")
    expect(tab.locator("[role=alert]")).to_contain_text("No connection")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (375, 640), (1280, 800)])
def test_four_hands_fit_and_the_buttons_keep_their_places(app, open_tab, width, height):
    app.config["STACKED_CARDS"] = FOUR_HANDS
    tab = open_tab("/table", width, height)
    click(tab, "#bet button")
    places = set()
    for move in ["split"] * 3 + ["stand"] * 3 + ["hit", "stand"]:
        places.add(str([place(button) for button in tab.locator("#moves button").all()]))
        click(tab, f"[value={move}]")
        size = tab.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
        assert size == [width, height]
    assert len(places) == 1
    for image in tab.locator("img[data-card]").all():
        expect(image).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(open_tab, motion, moves):
    tab = open_tab("/table", reduced_motion=motion)
    click(tab, "#bet button")
    animation = tab.locator(".slot").first.evaluate("slot => getComputedStyle(slot).animationName")
    assert (animation != "none") == moves


@pytest.mark.parametrize("javascript", [True, False])
def test_entropy_is_filled_by_the_script_or_typed(open_tab, sql, javascript):
    tab = open_tab("/table", java_script_enabled=javascript)
    if not javascript:
        tab.click(".settings summary")
        tab.fill("#settings [name=entropy]", "my own thirty-two characters....")
        tab.click("#settings button")
        expect(tab.locator("#settings")).to_be_hidden()
    entropy = tab.input_value("#bet [name=entropy]")
    click(tab, "#bet button")
    assert len(entropy) == 32
    assert entropy in str(sql("SELECT game FROM players"))
