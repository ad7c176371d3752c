"""The coach, the review and the drills in a real Chromium."""

import re
from itertools import product
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import check
from tests.support.browser import place
from webapp.engine.tables import TABLES


@pytest.mark.parametrize("javascript", [True, False])
def test_a_mistake_at_the_table_is_found_in_the_review_and_met_in_the_drill(
    app, open_tab, javascript
):
    app.config["STACKED_CARDS"] = "6S 6H 5D 10C 10S"
    tab = open_tab("/table", java_script_enabled=javascript)
    tab.click("#bet button")
    tab.click("[value=stand]")
    expect(tab.locator(".remark")).to_contain_text("Standing was a big mistake")
    tab.click("text=Why?")
    expect(tab.locator(".advice")).to_contain_text("Double.")
    tab.click("nav >> text=You")
    tab.click("nav >> text=Review")
    expect(tab.locator(".mistake-card")).to_contain_text("Double 11 only against 2–10")
    tab.click("text=Practise it")
    tab.wait_for_url("**/drills/strategy")
    expect(tab.locator(".hand img").first).to_have_attribute("data-card", "6S")
    tab.keyboard.press("d") if javascript else tab.click("[value=double]")
    expect(tab.locator(".feedback")).to_contain_text("Right: double with hard 11 against 6")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (375, 667), (844, 390), (1280, 800)])
def test_advice_opens_on_a_key_and_moves_no_button(app, open_tab, width, height):
    app.config["STACKED_CARDS"] = "4S 10H 4D 9C"
    tab = open_tab("/table", width, height)
    tab.keyboard.press("Enter")
    before = place(tab.locator("[value=hit]"))
    tab.keyboard.press("a")
    expect(tab.locator(".answer")).to_be_in_viewport(ratio=0.99)
    assert place(tab.locator("[value=hit]")) == before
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


def sheets(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


@pytest.mark.parametrize("table", ["1D+H17+LS+RSA", "spanish", "free-bet+5CC"])
def test_the_chart_prints_on_one_sheet_either_way_up(open_tab, table):
    tab = open_tab(f"/strategy?table={table}&cell=hard-16-10")
    for paper, landscape in product(("A4", "Letter"), (False, True)):
        assert sheets(tab.pdf(format=paper, landscape=landscape)) == 1


# The least room between any rule and the card's border or its fold, in pixels.
ROOM_ON_THE_CARD = """(card) => {
  const { left, right, bottom } = card.getBoundingClientRect();
  const fold = (left + right) / 2;
  const lines = [...card.querySelectorAll("li")].flatMap((rule) => [...rule.getClientRects()]);
  return Math.min(...lines.flatMap((line) =>
    [bottom - line.bottom, right - line.right, Math.max(fold - line.right, line.left - fold)]));
}"""
WITH_A_CARD = [name for name, table in TABLES.items() if table.is_coached and not table.twists]


@pytest.mark.parametrize("table", [*WITH_A_CARD, "1D+H17+LS", "2D+H17+LS", "1D+H17+ENHC+ES"])
def test_the_pocket_card_fits_a_phone_and_a_wallet(open_tab, table):
    tab = open_tab(f"/learn/card?table={table}")
    card = tab.locator("#card")
    expect(card).to_be_in_viewport(ratio=0.99)
    tab.emulate_media(media="print")
    assert [round(place(card)[side] * 25.4 / 96) for side in ("width", "height")] == [171, 54]
    assert card.evaluate(ROOM_ON_THE_CARD) > 6
    assert sheets(tab.pdf()) == 1


def test_the_chart_has_a_print_button(open_tab):
    tab = open_tab("/strategy")
    tab.evaluate("window.print = () => (window.wasPrinted = true); null")
    tab.get_by_role("button", name="Print").click()
    assert tab.evaluate("window.wasPrinted")


def test_the_charts_address_names_its_rules_and_share_copies_it(open_tab):
    tab = open_tab("/strategy", permissions=["clipboard-read", "clipboard-write"])
    tab.click("#share")
    expect(tab.locator("[role=status]")).to_contain_text("copied")
    assert tab.evaluate("navigator.clipboard.readText()") == tab.url
    assert tab.url.endswith("/strategy?table=strip&bet=10")


def test_cards_can_be_tapped_into_the_calculator(open_tab):
    tab = open_tab("/calculator")
    tab.click(".keys button[value='3']")
    tab.click("#new-hand")
    for key in ("8", "8", "5", "", "K"):
        tab.click(f".keys button[value='{key}']")
    tab.click("text=Work it out")
    expect(tab.locator(".move")).to_have_text("Split.")
    assert "?hand=8+8&upcard=K&seen=&table" in tab.url


def test_the_pad_keeps_a_third_card_and_takes_cards_back_in_order(open_tab):
    tab = open_tab("/calculator")
    for keys, hand, upcard in ((("10", "2", "K", "4"), "10 2 4", "K"), (("", ""), "10 2", "")):
        for key in keys:
            tab.click(f".keys button[value='{key}']")
        expect(tab.locator("[name=hand]")).to_have_value(hand)
        expect(tab.locator("[name=upcard]")).to_have_value(upcard)


@pytest.mark.parametrize("refused", ["hand", "upcard", "seen"])
def test_after_a_refusal_the_pad_deletes_from_the_field_at_fault(open_tab, refused):
    fields = {"hand": "10 6", "upcard": "K", "seen": "5"}
    tab = open_tab(f"/calculator?{urlencode(fields | {refused: fields[refused] + ' Z'})}")
    tab.click(".keys button[value='']")
    expect(tab.locator("#alert")).to_be_hidden()
    for name, cards in fields.items():
        expect(tab.locator(f"[name={name}]")).to_have_value(cards)


def test_the_calculators_pad_has_its_place_from_the_start_and_none_without_javascript(open_tab):
    tab = open_tab("/calculator")
    in_the_end = place(tab.locator("[name=seen]"))
    tab.route("**/pad.js*", lambda script: script.abort())
    tab.reload()
    assert place(tab.locator("[name=seen]")) == in_the_end
    expect(open_tab("/calculator", java_script_enabled=False).locator("#pad")).to_be_hidden()


def test_a_newcomer_finds_the_course_and_plays_its_first_hand(open_tab):
    tab = open_tab("/", 375, 553)
    tab.click(".errands >> text=Learn")
    for words in ("Start the course", "Play the hands"):
        tab.get_by_text(words, exact=True).click()
    before = place(tab.locator(".hand"))
    tab.click("[value=hit]")
    expect(tab.locator("#correction")).to_be_in_viewport(ratio=0.99)
    assert place(tab.locator(".hand")) == before
    check(tab)
    tab.click("[value=stand]")
    expect(tab.locator("#outcome")).to_contain_text("You win")
    expect(tab.locator("#next button")).to_be_in_viewport(ratio=0.99)


def test_the_counting_drill_shows_its_cards_at_a_pace_and_then_asks(open_tab):
    tab = open_tab("/drills/running-count?cards=10&pace=350")
    expect(tab.locator("#flash")).to_be_visible()
    expect(tab.locator("#batch")).to_be_hidden()
    expect(tab.locator("[name=count]")).to_be_focused()
