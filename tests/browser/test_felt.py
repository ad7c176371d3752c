"""How the felt looks, moves and sounds, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import COURSE, PAGES, check
from tests.support.browser import place, stop_time

# Seven boxes, of which a neighbour splits, two double, and the player's second has a natural.
FULL_TABLE = "8C 10H 5D 3S 8S AS 10D 6C 8D 6H 6D 2H 3H KS 9C 10C 3D 9D 10S 9H 2C 2D 4C 5H 7H"
FOUR_HANDS = "8S 7H 8D 10C 8H 8C 2D 2S 2H 3C 10D 3D 9C KS"
# The cards whose rank is under 9 px tall, or is not what a tap on it would find.
UNREADABLE = """() => [...document.querySelectorAll(".felt img[data-card]")].filter((card) => {
  const { left, top, width, height } = card.getBoundingClientRect();
  const rank = [[.08, .1], [.22, .2]].map(([x, y]) => [left + x * width, top + y * height]);
  const isCovered = width < height && rank.some((at) => document.elementFromPoint(...at) !== card);
  return isCovered || Math.max(width, height) * 55 / 336 < 9;
}).map((card) => card.dataset.card)"""
IS_OVER_A_CARD = """(part) => [...document.querySelectorAll(".slot")].some((slot) => {
  const [a, b] = [part, slot.querySelector("img")].map((each) => each.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
})"""
SCROLLS = """() => [document.documentElement, document.querySelector(".felt")].some(
  (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)"""


@pytest.fixture
def look(visitor, open_tab):
    """Open the visitor's table in a browser."""

    def open_(width=390, height=844, **options):
        return open_tab("/table", width, height, visitor=visitor, **options)

    return open_


def card_places(tab):
    return [place(card) for card in tab.locator(".felt img").all()]


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390), (1280, 800)])
def test_a_full_table_fits_and_can_be_read(visitor, look, width, height):
    visitor.sit("strip", neighbours=4)
    visitor.deal(FULL_TABLE, boxes=3)
    tab = look(width, height)
    assert (tab.evaluate(UNREADABLE), tab.evaluate(SCROLLS)) == ([], False)
    visitor.play("double stand")
    tab.reload()
    assert (tab.evaluate(UNREADABLE), tab.evaluate(SCROLLS)) == ([], False)
    assert not tab.locator("#outcome").evaluate(IS_OVER_A_CARD)
    check(tab)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (375, 553), (667, 375), (932, 430)])
def test_four_hands_and_five_cards_on_a_small_screen(visitor, look, width, height):
    visitor.deal(FOUR_HANDS)
    visitor.play("split split split hit hit hit")
    tab = look(width, height)
    assert (tab.evaluate(UNREADABLE), tab.evaluate(SCROLLS)) == ([], False)
    before = card_places(tab)
    tab.click("#ask button")
    expect(tab.locator(".bars")).to_be_in_viewport(ratio=0.99)
    assert card_places(tab) == before
    visitor.get("/table")
    visitor.play("stand stand double stand")
    tab.reload()
    assert (tab.evaluate(UNREADABLE), tab.evaluate(SCROLLS)) == ([], False)
    assert not tab.locator("#outcome").evaluate(IS_OVER_A_CARD)


def test_with_large_text_nothing_is_wider_than_the_screen(visitor, look):
    visitor.sit("strip", neighbours=4)
    visitor.deal(FULL_TABLE, boxes=3)
    visitor.play("hit stand stand")
    tab, too_wide = look(360, 640), []
    for path in f"{PAGES} {COURSE}".split():
        tab.goto(path)
        tab.evaluate("document.documentElement.style.fontSize = '200%'")
        if tab.evaluate("document.documentElement.scrollWidth > innerWidth"):
            too_wide.append(path)
    assert not too_wide


def test_tapped_chips_stack_in_every_circle(visitor, look):
    visitor.get("/table")
    visitor.submit("#settings", boxes=2)
    tab = look()
    for chip in (25, 5, 100):
        tab.click(f"[data-chip='{chip}']")
    stacks = tab.locator(".pile.next i").evaluate_all("chips => chips.map(c => c.className)")
    assert stacks == ["chip-100", "chip-25", "chip-5"] * 2
    tab.click("#bet button")
    expect(tab.locator(".hand")).to_have_count(2)


def test_a_tap_on_a_move_that_is_not_available_says_why(visitor, look):
    visitor.deal("10S 9H 6D 8C")
    tab = look(has_touch=True, is_mobile=True)
    tab.tap(".barred")
    expect(tab.get_by_role("tooltip")).to_have_text("You can split only two cards of equal value.")


def test_a_natural_is_heard_and_felt_until_the_sheet_mutes_it(app, open_tab):
    app.config["STACKED_CARDS"] = "AS 9H KD 8C " * 2
    tab = open_tab("/table", reduced_motion="no-preference")
    tab.evaluate("""() => {
      window.heard = [];
      navigator.vibrate = (pattern) => heard.push(pattern);
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) {
        heard.push(this.frequency.value);
        start.call(this, at);
      };
    }""")
    tab.click("#bet button")
    tab.wait_for_function("() => heard.includes(1047) && heard.some(Array.isArray)")
    tab.click(".settings summary")
    tab.check("[name=sound][value=off]")
    # Closing the sheet saves it.
    tab.keyboard.press("Escape")
    expect(tab.locator("main.still:not([data-sound])")).to_be_visible()
    tab.evaluate("heard.length = 0")
    tab.click("#bet button")
    expect(tab.locator("#sitting")).to_contain_text("+30")
    tab.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    assert tab.evaluate("heard") == []


def test_while_the_neighbours_play_a_key_skips_ahead_and_makes_no_move(app, visitor, look):
    visitor.sit("strip", neighbours=4)
    visitor.submit("#settings", boxes=3, pace="slow")
    app.config["STACKED_CARDS"] = FULL_TABLE
    tab = look(reduced_motion="no-preference")
    tab.context.new_cdp_session(tab).send("Animation.setPlaybackRate", {"playbackRate": 0})
    tab.click("#bet button")
    expect(tab.locator(".hand")).to_have_count(3)
    expect(tab.locator("[value=hit]")).to_be_hidden()
    tab.keyboard.press("h")
    expect(tab.locator("[value=hit]")).to_be_visible()
    tab.reload()
    expect(tab.locator(".still .hand[aria-current] img")).to_have_count(2)


def test_a_double_tap_to_skip_ahead_makes_no_move(app, visitor, look):
    visitor.sit("strip", neighbours=4)
    visitor.submit("#settings", boxes=3, pace="slow")
    app.config["STACKED_CARDS"] = FULL_TABLE
    tab = look(reduced_motion="no-preference", has_touch=True)
    stop_time(tab)
    tab.evaluate("document.querySelector('#bet .major').click()")
    expect(tab.locator(".hand")).to_have_count(3)
    hit = tab.locator("[value=hit]")
    x, y = hit.evaluate("hit => (box => [box.x + 20, box.y + 20])(hit.getBoundingClientRect())")
    posts = []
    tab.on("request", lambda request: request.method == "POST" and posts.append(request))
    for _ in range(2):
        tab.touchscreen.tap(x, y)
    expect(hit).to_be_visible()
    tab.reload()
    assert not posts
