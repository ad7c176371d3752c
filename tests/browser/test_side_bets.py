"""A side bet, a second box and a watched round, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import SCREENS, check, on_each
from tests.support.browser import either_way
from tests.support.counting import count


@either_way
def test_a_side_bet_is_chosen_placed_and_won(app, open_tab, javascript):
    app.config["STACKED_CARDS"] = "8S 10S 9S 7C"
    tab = open_tab("/table", java_script_enabled=javascript)
    tab.click(".settings summary")
    tab.check("[name=side][value='21+3']")
    tab.click("#settings .primary")
    tab.fill("[name=side_stake]", "7")
    tab.click("[data-chip='25']")
    expect(tab.locator("#bet [name=bet]")).to_have_value("25")
    tab.click("#bet .primary")
    expect(tab.locator(".hint")).to_have_text("21+3 wins 280: straight flush, 40 to 1.")
    expect(tab.locator("#bankroll")).to_have_attribute("data-chips", "1255.00")


@pytest.mark.parametrize("side", ["pairs", "ladies"])
def test_the_fullest_bet_form_fits_every_screen(visitor, open_tab, side):
    count(visitor, "strip", ramp="0 1 2x4")
    visitor.submit("#settings", side=side)
    tab = open_tab("/table", visitor=visitor)
    tab.fill("#bet [name=bet]", "250")
    cut_off = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
    for screen in on_each(tab, SCREENS):
        assert not tab.locator("#bet :is(input, button, select, span)").evaluate_all(cut_off), (
            screen
        )
    tab.click(".plaque summary")
    check(tab, SCREENS)


@either_way
def test_no_button_of_the_prices_loses_what_was_typed_elsewhere(open_tab, javascript):
    def edges_are(*edges):
        for name, edge in zip(("pairs", "21+3"), edges, strict=True):
            expect(tab.locator(f"[data-side='{name}']")).to_have_attribute("data-edge", edge)

    tab = open_tab("/side-bets?side=21+3&pays=9", java_script_enabled=javascript)
    pays = tab.locator("[name=pays_pairs]")
    tab.click("[data-side=pairs] summary")
    for at, typed in enumerate(("30", "ten", "5")):
        pays.nth(at).fill(typed)
    tab.select_option("[name=table]", "six-five")
    tab.click("[data-side=pairs] button")
    expect(tab.locator("[aria-invalid]")).to_have_value("ten")
    pays.nth(1).fill("10")
    pays.nth(1).press("Enter")
    edges_are("3.373494", "2.736028")
    expect(tab.locator(".story")).to_contain_text("on this Perfect Pairs")
    expect(tab.locator("[data-side=ladies]")).not_to_contain_text("your pay table")
    tab.select_option("[name=table]", "strip")
    tab.click("#stakes button")
    edges_are("5.787781", "3.238572")
