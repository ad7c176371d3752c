"""Forms that are used carelessly, in a real Chromium."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import NATURALS, PASSWORD, bet, either_way, place


def test_settings_that_cannot_be_saved_say_so_on_their_sheet(open_tab):
    tab = open_tab("/table")
    tab.click(".settings summary")
    tab.check("[name=sound][value=off]")
    tab.context.set_offline(True)
    tab.click("#settings .primary")
    expect(tab.locator("[role=dialog] [role=alert]")).to_be_in_viewport()
    tab.context.set_offline(False)
    tab.click("#settings .primary")
    expect(tab.locator("main[data-sound]")).to_have_count(0)


def test_a_number_typed_outside_any_field_is_not_dropped(app, open_tab):
    app.config["STACKED_CARDS"] = NATURALS
    tab = open_tab("/table", 1280, 800)
    tab.click(".settings summary")
    tab.check("[name=counting]")
    tab.click("#settings button")
    expect(tab.locator("#count")).to_be_visible()
    for chips in range(1030, 1151, 30):
        tab.keyboard.type("20\n")
        expect(tab.locator("#bankroll")).to_have_attribute("data-chips", f"{chips}.00")
    tab.keyboard.type("-10\n")
    expect(tab.locator(".check")).to_contain_text("Right")
    expect(tab.locator("#bankroll")).to_have_attribute("data-chips", "1150.00")


def test_your_own_rules_and_computer_players_are_one_form(open_tab):
    tab = open_tab("/")
    tab.click("#own summary")
    for label, option in (("Decks", "8"), ("Dealer on soft 17", "Hits"), ("Computer players", "2")):
        tab.get_by_label(label).first.select_option(label=option)
    tab.click("#own button")
    expect(tab.locator("#shoe")).to_have_attribute("data-remaining", "416")
    expect(tab.locator(".neighbours .spot")).to_have_count(2)


def test_a_refused_count_is_typed_again_in_its_own_field(app, open_tab):
    app.config["STACKED_CARDS"] = NATURALS
    tab = open_tab("/table", 1280, 800)
    tab.click(".settings summary")
    tab.check("[name=counting]")
    tab.click("#settings button")
    expect(tab.locator("#count")).to_be_visible()
    for chips in range(1015, 1076, 15):
        tab.keyboard.press("Enter")
        expect(tab.locator("#bankroll")).to_have_attribute("data-chips", f"{chips}.00")
    tab.click("[data-chip='100']")
    tab.locator("[name=count]").press_sequentially("x\n")
    expect(tab.locator("[role=alert]")).to_contain_text("not a count")
    tab.keyboard.type("-10\n")
    expect(tab.locator(".check")).to_contain_text("Right")
    expect(bet(tab)).to_have_value("100")


@either_way
def test_a_conflict_of_menus_is_shown_beside_them_and_back_still_works(open_tab, javascript):
    tab = open_tab("/", java_script_enabled=javascript)
    tab.click("#own summary")
    tab.get_by_label("Hole card").select_option("ENHC")
    tab.click("#sit button")
    alert = tab.locator("#sit [role=alert]")
    expect(alert).to_contain_text("“Surrender” and “Hole card” conflict")
    expect(alert).to_be_in_viewport()
    expect(tab.locator("select[aria-invalid]")).to_be_focused()
    expect(tab.locator("#sit [name=table]")).to_have_value("")
    tab.locator("select[aria-invalid]").select_option("NS")
    tab.click("#sit button")
    tab.wait_for_url("**/table")
    tab.go_back()
    expect(tab.locator("h1")).to_contain_text("Play and learn")


def test_a_refusal_is_in_view_when_its_page_arrives_in_parts(app, open_tab):
    tab = open_tab("/", java_script_enabled=False)
    answer = app.wsgi_app

    def pause_at_the_refused_field(environ, start_response):
        start, field, rest = b"".join(answer(environ, start_response)).partition(b" autofocus>")
        yield start + field
        if rest:
            time.sleep(0.5)
            yield rest

    app.wsgi_app = pause_at_the_refused_field
    tab.click("#own summary")
    tab.get_by_label("Hole card").select_option("ENHC")
    tab.click("#sit button")
    expect(tab.locator("select[aria-invalid]")).to_be_focused()
    expect(tab.locator("#sit [role=alert]")).to_be_in_viewport()


@either_way
def test_the_bet_outlasts_the_coach_and_its_settings(app, open_tab, javascript):
    app.config["STACKED_CARDS"] = "10S 9H 10D 8C"
    tab = open_tab("/table", java_script_enabled=javascript)
    tab.click("#bet button")
    tab.click("[value=stand]")
    tab.click("[data-chip='100']")
    expect(bet(tab)).to_have_value("100")
    for link, then in (("#why", "#close"), ("#close", "#why")):
        tab.click(link)
        expect(tab.locator(then)).to_be_visible()
        expect(bet(tab)).to_have_value("100")
    tab.click(".settings summary")
    tab.check("[name=counting]")
    tab.click("#settings button")
    expect(tab.locator("#count")).to_be_visible()
    tab.click("[data-chip='5']")
    expect(bet(tab)).to_have_value("105")


@either_way
def test_a_chip_adds_to_a_typed_bet_and_enter_deals(app, open_tab, javascript):
    app.config["STACKED_CARDS"] = NATURALS
    tab = open_tab("/table", java_script_enabled=javascript)
    for typed, total in (("$25", "30"), ("٢٥", "30"), ("15.00", "20")):
        bet(tab).fill(typed)
        tab.click("[data-chip='5']")
        expect(bet(tab)).to_have_value(total)
    bet(tab).press("Enter")
    expect(tab.locator("#outcome")).to_have_attribute("data-net", "30.00")


def test_after_a_typed_bet_gets_a_natural_enter_deals_the_same_again(app, open_tab):
    app.config["STACKED_CARDS"] = NATURALS
    tab = open_tab("/table", 1280, 800)
    bet(tab).fill("25")
    for chips in ("1037.50", "1075.00"):
        tab.keyboard.press("Enter")
        expect(tab.locator("#bankroll")).to_have_attribute("data-chips", chips)


def test_add_password_takes_the_name_beside_it_and_the_password_can_be_shown(open_tab):
    tab = open_tab("/table")
    tab.click(".masthead >> text=Sign in")
    expect(tab.locator("#sign-in button")).to_be_in_viewport()
    tab.fill("#rename [name=name]", "Ada")
    password = tab.locator("#add-password [name=password]")
    password.fill(PASSWORD)
    tab.check("#add-password [type=checkbox]")
    expect(password).to_have_attribute("type", "text")
    password.press("Enter")
    expect(tab.locator("h1")).to_have_text("Ada")


@either_way
def test_the_chart_keeps_its_table_and_its_bet(open_tab, javascript):
    tab = open_tab("/strategy?table=simple", java_script_enabled=javascript)
    tab.click("#picker summary")
    tab.locator("[name=bet]").press_sequentially("5")
    tab.fill("[name=bet]", "50")
    tab.keyboard.press("Enter")
    expect(tab.locator("#edge")).to_contain_text("Betting 50")
    expect(tab.locator(".lead strong")).to_have_text("Simple:")
    tab.click("#picker summary")
    if javascript:
        tab.fill("[name=bet]", "75")
    tab.click("text=Downtown")
    expect(tab.locator(".lead strong")).to_have_text("Downtown:")
    expect(tab.locator("#edge")).to_contain_text("Betting 75" if javascript else "Betting 50")


def test_a_slow_request_says_so_and_times_out(app, open_tab):
    app.config["STACKED_CARDS"] = NATURALS
    tab = open_tab("/table")
    tab.clock.install()
    tab.route("**/table", lambda route: None)
    tab.click("#bet button")
    tab.clock.run_for(1500)
    expect(tab.locator("[role=status]")).to_contain_text("Waiting for the server")
    tab.clock.run_for(12_000)
    expect(tab.locator("[role=alert]")).to_contain_text("did not answer in time")
    tab.unroute("**/table")
    tab.click("#bet button")
    expect(tab.locator("#outcome")).to_be_visible()
    expect(tab.locator(".message")).to_have_count(0)


@either_way
@pytest.mark.parametrize(("width", "height"), [(390, 720), (844, 390), (1280, 800)])
def test_a_message_covers_nothing_and_can_be_dismissed(open_tab, javascript, width, height):
    tab = open_tab("/table", width, height, java_script_enabled=javascript)
    before = place(tab.locator("#bet button"))
    bet(tab).fill("lots")
    bet(tab).press("Enter")
    expect(tab.locator("[role=alert]")).to_be_in_viewport(ratio=0.99)
    message, coach = (place(tab.locator(part)) for part in ("#alert", ".remark"))
    is_above = message["y"] + message["height"] <= coach["y"]
    assert is_above or message["x"] + message["width"] <= coach["x"]
    assert place(tab.locator("#bet button")) == before
    tab.get_by_role("button", name="Dismiss").click()
    expect(tab.locator("[role=alert]")).to_have_count(0)


def test_why_shows_the_hand_that_moved(app, open_tab):
    app.config["STACKED_CARDS"] = "9S 6H 9D 10C 2H 2D 10D 2S"
    tab = open_tab("/table")
    for control in ("#bet button", "[value=split]", "[value=double]:enabled"):
        step = tab.locator("[name=step]").first.get_attribute("value")
        tab.click(control)
        expect(tab.locator("[name=step]").first).not_to_have_attribute("value", step)
    tab.click("#why")
    expect(tab.locator(".answer")).to_contain_text("Hand 1: you chose to double")
    assert tab.locator(".subject [data-card='2H']").is_visible()
    assert tab.locator(".hand[aria-current] [data-card='10D']").is_visible()


def test_times_are_in_the_browsers_zone_from_the_first_page(app, visitor, open_tab, sql):
    visitor.deal(NATURALS)
    sql("UPDATE rounds SET finished_at = 0")
    tab = open_tab("/healthz", timezone_id="Asia/Kolkata", visitor=visitor)
    tab.goto("/history", wait_until="commit")
    expect(tab.locator(".rounds small")).to_contain_text("1 Jan 1970, 05:30")


def test_a_bet_outlasts_a_look_at_another_page(open_tab):
    tab = open_tab("/table")
    tab.click("[data-chip='100']")
    tab.goto("/fair")
    tab.go_back()
    tab.click("[data-chip='5']")
    expect(bet(tab)).to_have_value("105")


def test_far_down_the_chart_the_focus_and_a_message_stay_in_view(open_tab):
    tab = open_tab("/strategy")
    tab.click("#pairs-8-10")
    tab.click(".cell >> text=Close")
    expect(tab.locator(".cell.open")).to_have_count(0)
    expect(tab.locator("#pairs-8-10")).to_be_focused()
    tab.context.set_offline(True)
    tab.click("#pairs-9-2")
    expect(tab.locator("[role=alert]")).to_be_in_viewport(ratio=0.99)
