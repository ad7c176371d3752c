"""A tap, a click or a key that comes twice, in a real Chromium."""

import threading
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import NATURALS, PASSWORD, bet, either_way, middle, stop_time
from tests.support.visitor import Visitor


@pytest.fixture
def slow_posts(app):
    """Hold back the answer to each post until a second one has come, as on a slow line."""

    def start():
        answer, both = app.wsgi_app, threading.Barrier(2, timeout=10)

        def slowly(environ, start_response):
            body = answer(environ, start_response)
            if environ["REQUEST_METHOD"] == "POST":
                both.wait()
            return body

        app.wsgi_app = slowly

    return start


@either_way
@pytest.mark.parametrize(
    ("width", "height", "move"),
    [(390, 720, "surrender"), (390, 720, "stand"), (390, 720, "hit"), (1280, 800, "stand")],
)
def test_a_second_tap_does_not_land_on_what_has_just_appeared(
    app, open_tab, javascript, width, height, move
):
    app.config["STACKED_CARDS"] = "10S 10H 6D 9C KS"
    tab = open_tab("/table", width, height, has_touch=True, java_script_enabled=javascript)
    tab.click("#bet button")
    expect(tab.locator("#moves")).to_be_visible()
    expect(tab.locator(".shield")).to_have_count(0)
    x, y = middle(tab, f"[value={move}]")
    stop_time(tab)
    tab.touchscreen.tap(x, y)
    tab.wait_for_selector("#outcome", state="attached")
    tab.touchscreen.tap(x + 4, y - 3)
    time.sleep(0.3)
    expect(bet(tab)).to_have_value("10")
    expect(bet(tab)).not_to_be_focused()
    expect(tab.locator("#outcome")).to_be_visible()


def test_nor_on_the_next_page_and_a_tap_elsewhere_goes_through(open_tab):
    tab = open_tab("/", has_touch=True)
    x, y = middle(tab, ".hero a")
    stop_time(tab)
    tab.touchscreen.tap(x, y)
    tab.wait_for_selector(".game ~ .shield", state="attached")
    under = "([x, y]) => document.elementFromPoint(x, y).className"
    assert tab.evaluate(under, [x, y]) == "shield"
    assert tab.evaluate(under, [x + 100, y]) != "shield"


@either_way
@pytest.mark.parametrize(
    ("form", "says"),
    [
        ("#change-password", "password is changed"),
        ("#delete-account", "is deleted"),
        ("#sign-in", "Welcome back, Ada"),
        ("#add-password", "progress is safe"),
        ("#retire", "shoe is retired"),
    ],
)
def test_a_double_click_ends_where_one_would(app, open_tab, slow_posts, javascript, form, says):
    owner = Visitor(app)
    owner.get("/profile")
    owner.submit("#add-password", name="Ada", password=PASSWORD)
    if form in ("#sign-in", "#add-password"):
        owner = Visitor(app)
        owner.deal(NATURALS)
    tab = open_tab(
        "/fair" if form == "#retire" else "/profile", java_script_enabled=javascript, visitor=owner
    )
    if form == "#delete-account":
        tab.click("summary")
    if form == "#sign-in":
        tab.fill("#sign-in [name=name]", "Ada")
    for field in tab.locator(f"{form} [type=password]").all():
        field.fill(PASSWORD)
    for box in tab.locator(f"{form} [name=confirm]").all():
        box.check()
    x, y = middle(tab, f"{form} button")
    slow_posts()
    tab.mouse.click(x, y)
    # Late enough to get past the script's shield, so that the server sees both posts.
    time.sleep(0.7)
    tab.mouse.click(x, y)
    expect(tab.locator("[role=status]")).to_contain_text(says)
    expect(tab.locator("[role=alert]")).to_have_count(0)


def test_a_double_tap_on_settings_changes_none_of_them(open_tab):
    tab = open_tab("/table", has_touch=True)
    x, y = middle(tab, ".settings summary")
    stop_time(tab)
    for _ in range(2):
        tab.touchscreen.tap(x, y)
    expect(tab.locator("#settings")).to_be_visible()
    expect(tab.locator("#settings [data-edited]")).to_have_count(0)


def test_a_double_click_still_selects_a_word(open_tab):
    tab = open_tab("/rules", 1280, 800)
    tab.dblclick("h1", position={"x": 20, "y": 20})
    assert tab.evaluate("String(getSelection())").strip() == "The"


def test_a_second_enter_does_not_deal_over_the_result(app, open_tab):
    app.config["STACKED_CARDS"] = "10S 9H 10D 8C"
    tab = open_tab("/table", 1280, 800)
    tab.click("#bet button")
    tab.focus("[value=stand]")
    tab.evaluate("() => { const now = Date.now(); Date.now = () => now }")
    tab.keyboard.press("Enter")
    expect(tab.locator("#bet button")).to_be_focused()
    tab.keyboard.press("Enter")
    tab.reload()
    expect(tab.locator("#outcome")).to_contain_text("Your 20 beats")


def test_a_doubled_key_does_not_play_the_next_box(app, visitor, open_tab):
    visitor.deal("10S KS 9H 6S KH 8C 10D 5S", boxes=2)
    tab = open_tab("/table", 1280, 800, visitor=visitor)
    tab.evaluate("() => { const now = Date.now(); Date.now = () => now }")
    tab.keyboard.press("h")
    expect(tab.locator(".hand[aria-current]")).to_have_attribute("data-total", "20")
    tab.keyboard.press("h")
    tab.keyboard.press("s")
    expect(tab.locator("#outcome")).to_have_attribute("data-net", "0.00")
