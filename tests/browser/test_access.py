"""Every page, for every user: axe, narrow and zoomed screens, the keyboard, and page weight."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

GAMES = "/learn/spanish /strategy?table=spanish /strategy?table=free-bet"
PAGES = (
    "/ /table /rules /strategy?cell=hard-16-10 /strategy?table=x /calculator "
    "/calculator?hand=4+5+7&upcard=K /drills /drills/running-count?shown=5 "
    "/drills/running-count?shown=20 /drills/running-count?count=1 /drills/true-count /review "
    "/planner /planner?hours=4 /planner?hours=x /daily /daily/past /challenge /challenge/gone "
    "/friends /live/BCDFGH /match /rules?table=macau /rules?table=six-five "
    "/match/lesson /match/lesson?position=3&bet=50 /match/lesson?bet=x "
    "/side-bets /side-bets?side=ladies&pays=x /planner?system=martingale /planner?side=pairs "
    "/leaderboard /leaderboard?kind=accuracy /profile /history /fair /docs /nowhere"
)
COUNTING = (
    "/count /count/shoe /count/deck /count/tray /planner?plays=20 /planner?plays=x "
    "/planner?plays=0&table=macau /planner?ramp=0+1+2x4 "
    "/strategy?plays=20&cell=hard-15-10 /drills/true-count?seed=1"
)
COURSE = (
    "/learn /learn/hit-or-stand /learn/choosing-a-table /learn/at-the-casino /learn/exam "
    "/learn/card"
)
# A small phone, and a laptop at 200% zoom and at 100%.
SCREENS = [(320, 568), (640, 400), (1280, 800)]
INSURED_SPLITS = "8S AH 8D 7C 8H 8C 10D 9C KS 2H"
SCAN = 'axe.run({ resultTypes: ["violations"] }).then(({ violations }) => ({ violations }))'


def on_each(tab, screens):
    """Resize the tab to each of these screens in turn, and at the end to its own."""
    own = tab.viewport_size
    for width, height in screens:
        tab.set_viewport_size({"width": width, "height": height})
        yield width, height
    tab.set_viewport_size(own)


def check(tab, screens=None):
    """Scan with all of axe's rules, on these screens or else on the tab's own.

    Loading a page, and axe into it, takes several times as long as one more scan.
    """
    tab.wait_for_load_state()
    tab.evaluate(AXE_SCRIPT)
    own = tab.viewport_size
    for screen in on_each(tab, screens or [(own["width"], own["height"])]):
        where, report = f"{tab.url} on {screen}", AxeResults(tab.evaluate(SCAN))
        assert report.violations_count == 0, f"{where}\n{report.generate_report()}"
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), where


def test_every_page_as_a_newcomer_finds_it(open_tab):
    tab = open_tab()
    for path in PAGES.split():
        tab.goto(path)
        check(tab)


@pytest.mark.parametrize("paths", [COURSE, COUNTING, GAMES], ids=["course", "counting", "games"])
def test_learning_on_the_smallest_screen(open_tab, paths):
    tab = open_tab("/healthz", *SCREENS[0])
    for path in paths.split():
        tab.goto(path)
        check(tab)


def play_and_practise(tab, at_each_stop=lambda: None):
    tab.click(".settings summary")
    tab.check("[name=counting]")
    at_each_stop()
    tab.click("#settings button")
    expect(tab.locator("#count")).to_be_visible()
    tab.click("#bet button")
    for move in ["insure", *["split"] * 3, *["stand"] * 4]:
        step = tab.locator("#moves [name=step]").get_attribute("value")
        if step in ("1", "6"):
            tab.click("#ask button")
            expect(tab.locator(".advice")).to_be_visible()
            at_each_stop()
        tab.click(f"[value={move}]")
        expect(tab.locator("[name=step]").first).not_to_have_attribute("value", step)
    at_each_stop()
    tab.goto("/fair")
    tab.click("#retire button")
    tab.goto("/drills")
    tab.click("[value=hard]")
    tab.wait_for_url("**/drills/strategy")
    at_each_stop()
    tab.click("[value=double]")
    expect(tab.locator("#correction")).to_be_visible()
    at_each_stop()


def test_every_page_in_use(app, open_tab):
    app.config["STACKED_CARDS"] = INSURED_SPLITS
    tab = open_tab("/table", *SCREENS[0])
    play_and_practise(tab, at_each_stop=lambda: check(tab, SCREENS))
    for path in PAGES.split():
        tab.goto(path)
        tab.evaluate("document.querySelectorAll('.page details').forEach(d => d.open = true)")
        check(tab, SCREENS)


@pytest.mark.parametrize(("width", "height"), SCREENS[1:])
def test_the_same_controls_can_be_reached_on_a_laptop(app, open_tab, width, height):
    app.config["STACKED_CARDS"] = INSURED_SPLITS
    play_and_practise(open_tab("/table", width, height))


def test_a_round_and_a_new_name_by_keyboard_alone(app, open_tab):
    def reach(selector):
        for _ in range(40):
            if tab.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            tab.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    def activate(selector, then):
        reach(selector)
        tab.keyboard.press("Enter")
        expect(tab.locator(then)).to_be_visible()

    app.config["STACKED_CARDS"] = "10S 9H 10D 8C"
    tab = open_tab("/", 1280, 800)
    activate("[value=downtown]", then="#bet")
    activate("[data-chip='25']", then="#bet")
    activate("#bet button", then="#moves")
    activate("[value=stand]", then="#outcome[data-net='25.00']")
    activate("nav a[href='/profile']", then="#rename")
    reach("#rename [name=name]")
    tab.keyboard.type("Ada\n")
    expect(tab.locator("h1")).to_have_text("Ada")


def test_a_first_visit_is_under_60_kb_and_a_move_is_one_request(app, open_tab):
    def loaded():
        tab.wait_for_load_state("networkidle")
        fetched = "performance.getEntries().filter(e => e.transferSize)"
        return tab.evaluate(f"{fetched}.map(e => [e.name, e.transferSize])")

    # Court cards are the largest.
    app.config["STACKED_CARDS"] = "KS QH JD 8C 2S"
    tab = open_tab("/table")
    tab.wait_for_load_state("networkidle")
    tab.click("#bet button")
    expect(tab.locator(".hand img")).to_have_count(2)
    tab.evaluate(
        "Promise.all([...document.images].filter(i => i.offsetParent).map(i => i.decode()))"
    )
    first = loaded()
    assert 10_000 < sum(size for _, size in first) <= 60_000
    tab.click("[value=hit]")
    tab.locator("[data-card='2S']").evaluate("image => image.decode()")
    new = [name.split("?")[0].rsplit("/", 1)[1] for name, _ in loaded()[len(first) :]]
    assert new == ["table"]
