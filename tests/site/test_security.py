import pytest
import sqlalchemy as sa

from tests.support.visitor import Visitor
from webapp.casino import api_games as games


def test_a_post_needs_this_browsers_token(app, visitor, sql):
    theirs = Visitor(app).get("/table").form("#bet")[1]["csrf_token"]
    for token in ("", "made up", theirs):
        visitor.get("/table")
        page = visitor.submit("#bet", csrf_token=token)
        assert (page.status, bool(page.alert)) == (400, True)
    assert not sql("SELECT id FROM players")


def test_so_does_every_other_page(app, visitor):
    """Also with a token that has just been accepted from another browser."""
    other = Visitor(app)
    theirs = other.get("/table").form("#bet")[1]
    assert other.submit("#bet").status == visitor.deal().status == 200
    posts = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    paths = [rule.rule for rule in posts if not rule.endpoint.startswith("api.")]
    assert len(paths) >= 6
    for path in paths:
        for fields in ({}, theirs):
            assert "expired" in visitor.post(path, fields).text("h1")


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_locked_down(visitor, scheme):
    cookie = visitor.client.get("/", base_url=f"{scheme}://localhost").headers["Set-Cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Expires="))
    assert ("Secure" in cookie) == (scheme == "https")


@pytest.mark.parametrize("proxies", [0, 1])
def test_forwarded_https_counts_only_behind_a_trusted_proxy(make_app, proxies):
    client = make_app(TRUSTED_PROXIES=proxies).test_client()
    cookie = client.get("/", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]
    assert ("Secure" in cookie) == bool(proxies)


def test_a_cookie_that_we_did_not_issue_is_replaced(visitor):
    visitor.client.set_cookie("upcard", "chosen-by-someone-else")
    visitor.get("/table")
    assert visitor.client.get_cookie("upcard").value != "chosen-by-someone-else"


@pytest.mark.parametrize("path", ["/", "/table", "/rules", "/nowhere"])
def test_pages_have_a_strict_policy_and_are_not_cached(visitor, path):
    _, headers, _ = visitor.request("GET", path)
    assert headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("method", "path", "data", "status"),
    [
        ("GET", "/nowhere", None, 404),
        ("GET", "/static/nothing.css", None, 404),
        ("PUT", "/table", None, 405),
        ("POST", "/table", {"bet": "1" * 100_000}, 413),
    ],
)
def test_errors_get_our_own_page(visitor, method, path, data, status):
    answered, _, text = visitor.request(method, path, data)
    assert (answered, "Back to the table" in text) == (status, True)


def test_an_error_is_logged_without_secrets(api, monkeypatch, caplog):
    game = api.new_game().json
    monkeypatch.setattr(games, "_SAVE", sa.text("SELECT :round, :missing"))
    assert api.play(game, "hit").status_code == 500
    assert "POST /game/<id:id>/play failed" in caplog.text
    assert game["gameId"] not in caplog.text
    assert "10S" not in caplog.text


def test_the_environment_cannot_stack_the_shoe(make_app, monkeypatch):
    monkeypatch.setenv("STACKED_CARDS", "AS 9H KD 8C")
    assert "STACKED_CARDS" not in make_app().config


@pytest.mark.parametrize(
    ("method", "path", "headers"),
    [
        ("POST", "/table", {}),
        ("POST", "/rules", {}),
        ("GET", "/table", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}),
    ],
)
def test_another_sites_request_is_given_no_cookie_to_replace_a_guests(app, method, path, headers):
    assert "Set-Cookie" not in app.test_client().open(path, method=method, headers=headers).headers
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert "Set-Cookie" in app.test_client().get("/table", headers=link).headers


@pytest.mark.parametrize(
    ("prefer", "status"),
    [
        ('return="representation"', 200),
        ("wait=5, Return = representation; x=1", 200),
        ("return=minimal", 303),
        ("no-return=representation", 303),
    ],
)
def test_prefer_is_read_in_any_valid_spelling(visitor, prefer, status):
    form = visitor.get("/table").form("#bet")
    assert visitor.request("POST", *form, headers={"Prefer": prefer})[0] == status
