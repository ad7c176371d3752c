"""The site's places, and the ways from one page to another."""

import pytest

from tests.support.challenges import make_challenge, play_daily
from tests.support.visitor import Page, Visitor
from webapp.pages.challenges import daily, friend
from webapp.site.paging import Pager

ACCOUNT = {"name": "Ada", "password": "correct horse"}


@pytest.mark.parametrize(
    ("path", "place", "tab"),
    [
        ("/", "Play", ""),
        ("/match", "Play", ""),
        ("/daily", "Play", ""),
        ("/friends", "Friends", ""),
        ("/challenge", "Friends", ""),
        ("/side-bets", "Learn", "Planner"),
        ("/strategy", "Chart", "Chart"),
        ("/calculator", "Chart", "Calculator"),
        ("/review", "Sign in", "Review"),
        ("/history", "Sign in", "Review"),
    ],
)
def test_each_page_lies_in_one_of_five_places(visitor, path, place, tab):
    page = visitor.get(path)
    assert page.text(".places a") == "Play Friends Learn Chart Sign in"
    assert (page.text(".places [aria-current]"), page.text(".tabs [aria-current]")) == (place, tab)


def test_the_chart_and_the_calculator_keep_each_other_s_table(visitor):
    page = visitor.get(visitor.get("/strategy?table=macau").all(".tabs a")[1]["href"])
    assert page.one("[name=table]")["value"] == "macau"
    assert "Macau" in visitor.get(page.one(".tabs a")["href"]).text(".lead")


def test_the_review_and_the_history_lead_to_each_other(visitor):
    page = visitor.get(visitor.get("/review").all(".segments a")[-1]["href"])
    assert page.text(".segments [aria-current]") == "History"
    assert visitor.get(page.one(".segments a")["href"]).text(".segments [aria-current]") == "Today"


def test_the_felt_links_to_its_rules(visitor):
    page = visitor.get(visitor.sit("downtown").one(".felt a")["href"])
    assert page.text("h1") == "Downtown: how to play"


def test_every_daily_result_can_be_reached(visitor, wait, monkeypatch):
    monkeypatch.setattr(daily, "PAGER", Pager(1))
    scores = []
    for _ in range(2):
        play_daily(visitor)
        scores.insert(0, visitor.page.text("h1 strong"))
        wait(days=3)
    address = visitor.get("/daily").one("#earlier a")["href"]
    for score in scores:
        listing = visitor.get(address)
        assert listing.text("#days b") == score
        assert visitor.get(listing.one("#days a")["href"]).text("h1 strong") == score
        address = (listing.one("[rel=next]") or {}).get("href")
    assert address is None


def test_every_challenge_can_be_reached(visitor, wait, monkeypatch):
    monkeypatch.setattr(friend, "PAGER", Pager(1))
    older = make_challenge(visitor)
    wait(minutes=1)
    newer = make_challenge(visitor)
    first = visitor.get(visitor.get("/daily").one("#earlier a")["href"])
    second = visitor.get(first.one("[rel=next]")["href"])
    assert [page.one("#challenges a")["href"] for page in (first, second)] == [newer, older]


@pytest.fixture
def sign_in_from(app, visitor):
    """Open /profile from a page, mistype the password once, and sign in. Returns where it leads."""
    visitor.get("/profile")
    visitor.submit("#add-password", **ACCOUNT)

    def sign_in(referrer, **fields):
        other = Visitor(app)
        status, _, html = other.request("GET", "/profile", headers={"Referer": referrer})
        other.page = Page(status, html)
        other.submit("#sign-in", name="Ada", password="not this one")
        _, headers, _ = other.request("POST", *other.page.form("#sign-in", **ACCOUNT, **fields))
        return headers["Location"]

    return sign_in


def test_signing_in_returns_to_where_you_were(sign_in_from):
    assert sign_in_from("http://localhost/strategy?table=2D+H17") == "/strategy?table=2D+H17"


@pytest.mark.parametrize(
    "elsewhere",
    [
        "",
        "https://example.com/",
        "http://localhost.example/",
        "//example.com",
        "/\\example.com",
    ],
)
def test_signing_in_never_leads_to_another_site(sign_in_from, elsewhere):
    assert sign_in_from(elsewhere, **{"from": elsewhere}) == "/profile"


@pytest.mark.parametrize("path", ["/nowhere", "/count/table"])
def test_nor_to_an_address_that_is_no_page(sign_in_from, path):
    assert sign_in_from(f"http://localhost{path}") == "/profile"


def test_retiring_a_shoe_lands_on_its_secret_and_says_how_to_check_it(visitor):
    commitment = visitor.deal("10S 9H 10D 8C").commitment
    visitor.finish()
    _, headers, _ = visitor.request("POST", *visitor.get("/fair").form("#retire"))
    assert headers["Location"] == f"/fair#{commitment}"
    page = visitor.get("/fair")
    assert page.one(".shoe[data-secret]")["id"] == commitment
    assert "pip install" in page.text("#verify")


def test_a_page_s_style_sheets_come_joined_and_are_kept_for_good(visitor):
    address = visitor.get("/").one("link[rel=stylesheet]")["href"]
    _, headers, text = visitor.request("GET", address)
    assert ("--felt:" in text, ".masthead" in text) == (True, True)
    assert "immutable" in headers["Cache-Control"]
    assert visitor.request("GET", f"{address}0")[1]["Cache-Control"] == "no-cache"
    assert visitor.get("/static/joined/site/base,../../pyproject.css").status == 404
