"""The coach, the review and the drills in a real Chromium."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("javascript", [True, False])
def test_a_mistake_at_the_table_is_found_in_the_review_and_met_in_the_drill(
    app, open_tab, javascript
):
    app.config["STACKED_CARDS"] = "6S 6H 5D 10C 10S"
    tab = open_tab("/table", java_script_enabled=javascript)
    tab.click("#bet button")
    tab.click("[value=stand]")
    expect(tab.locator(".remark")).to_contain_text("Standing was a mistake")
    tab.click("text=Why?")
    expect(tab.locator(".advice")).to_contain_text("Double.")
    tab.click("nav >> text=Learn")
    tab.click("nav >> text=Review")
    expect(tab.locator(".mistake-card")).to_contain_text("hard 11 against 6")
    tab.click("text=Practise these")
    tab.click("text=Drill all hands")
    tab.wait_for_url("**/drills/strategy")
    expect(tab.locator(".matchup img").first).to_have_attribute("data-card", "6S")
    tab.keyboard.press("d") if javascript else tab.click("[value=double]")
    expect(tab.locator(".feedback")).to_contain_text("Right: double with hard 11 against 6")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (375, 667), (844, 390), (1280, 800)])
def test_advice_opens_on_a_key_and_moves_no_button(app, open_tab, width, height):
    app.config["STACKED_CARDS"] = "4S 10H 4D 9C"
    tab = open_tab("/table", width, height)
    tab.keyboard.press("Enter")
    before = tab.locator("[value=hit]").bounding_box()
    tab.keyboard.press("a")
    expect(tab.locator(".answer")).to_be_in_viewport(ratio=0.99)
    assert tab.locator("[value=hit]").bounding_box() == before
    for button in tab.locator("#moves button:enabled").all():
        button.click(trial=True)
    tab.click("#close")
    expect(tab.locator(".answer")).to_be_hidden()


def test_a_cell_opens_in_place_at_an_address_that_can_be_shared(open_tab):
    tab = open_tab("/strategy?table=downtown")
    tab.click("#hard-16-10")
    expect(tab.locator(".cell")).to_be_in_viewport(ratio=0.99)
    expect(tab.locator("#hard-16-10")).to_be_focused()
    tab.goto(tab.url)
    expect(tab.locator(".cell")).to_contain_text("hard 16 against 10")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_chart_prints_on_one_page(open_tab, paper):
    pdf = open_tab("/strategy?table=8D+H17+LS+RSA&cell=hard-16-10").pdf(format=paper)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1


def test_the_counting_drill_shows_its_cards_at_a_pace_and_then_asks(open_tab):
    tab = open_tab("/drills/running-count?cards=10&pace=350")
    expect(tab.locator("#flash")).to_be_visible()
    expect(tab.locator("#batch")).to_be_hidden()
    expect(tab.locator("[name=count]")).to_be_focused()
