"""Limits, sweeping, and the number of queries in a request."""

from dataclasses import replace

import pytest
import sqlalchemy as sa

from tests.support import on_both_databases
from tests.support.api import Client, error
from tests.support.visitor import Visitor
from webapp.analysis.strategy import charts
from webapp.casino import sweep
from webapp.casino.store import limits


@pytest.fixture
def lower(monkeypatch):
    def set_most(name, most):
        monkeypatch.setattr(limits, name, replace(getattr(limits, name), most=most))

    return set_most


def test_a_classroom_behind_one_address_meets_no_limit(make_app):
    app = make_app(RATELIMIT_ENABLED=True)
    for number in range(60):
        assert Visitor(app).sit("3D H17 SP2").status == 200
        assert Client(app).new_game(name=f"Pupil {number}").status_code == 201


@on_both_databases
def test_new_players_are_limited_and_old_ones_play_on(make_app, lower, wait, sql):
    lower("NEW_PLAYERS", 2)
    app = make_app(RATELIMIT_ENABLED=True)
    first, api = Visitor(app), Client(app)
    first.sit("strip")
    api.new_game()
    page, answer = Visitor(app).deal(), api.new_game(name="Bob")
    assert (page.status, "Too many new players" in page.alert) == (429, True)
    assert error(answer) == (429, "RATE_LIMITED")
    assert 0 < int(answer.headers["Retry-After"]) <= 600
    assert (first.deal().status, api.new_game().status_code) == (200, 201)
    assert len(sql("SELECT id FROM players")) == 2
    assert Visitor(make_app(RATELIMIT_ENABLED="0")).deal().status == 200
    wait(minutes=10)
    assert Visitor(app).deal().status == 200


def test_password_attempts_are_limited_by_address(make_app, lower):
    lower("PASSWORD_ATTEMPTS", 2)
    visitor = Visitor(make_app(RATELIMIT_ENABLED=True))
    visitor.get("/profile")
    assert [visitor.submit("#sign-in", name=name).status for name in "abc"] == [403, 403, 429]


def test_only_charts_that_must_be_computed_are_limited(make_app, lower):
    lower("CHARTS", 1)
    charts.column.cache_clear()
    visitor = Visitor(make_app(RATELIMIT_ENABLED=True))
    tables = ["1D SP2", "1D SP2", "single", "1D SP3"]
    assert [visitor.get(f"/strategy?table={table}").status for table in tables] == [200] * 3 + [429]
    assert visitor.sit("1D SP3").status == 429


@pytest.mark.parametrize(
    ("proxies", "headers", "second_is_allowed"),
    [
        (0, ["192.0.2.1", "192.0.2.2"], False),
        (1, ["192.0.2.1", "192.0.2.2"], True),
        (1, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], False),
        (2, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], True),
        (1, ["2001:db8::1", "2001:db8::2"], False),
    ],
)
def test_the_address_comes_only_from_trusted_proxies(
    make_app, lower, proxies, headers, second_is_allowed
):
    lower("NEW_PLAYERS", 1)
    api = Client(make_app(RATELIMIT_ENABLED=True, TRUSTED_PROXIES=proxies))
    for name, header in zip("AB", headers, strict=True):
        api.headers = {"X-Forwarded-For": header}
        status = api.new_game(name=name).status_code
    assert status == (201 if second_is_allowed else 429)


@on_both_databases
def test_expired_logins_and_unreachable_guests_are_swept(app, api, sql, wait, monkeypatch):
    def sweep_and_count():
        for _ in range(4):
            app.test_client().get("/healthz").close()
        return [len(sql(f"SELECT 1 FROM {t}")) for t in ("logins", "players", "rounds", "counters")]

    monkeypatch.setattr(sweep, "BATCH", 2)
    for _ in range(3):
        # Each leaves an ended login, and a visitor's.
        leaver = Visitor(app)
        leaver.sit("strip")
        leaver.get("/profile")
        leaver.submit("#sign-out")
    guest, member = Visitor(app), Visitor(app)
    for visitor in (guest, member):
        visitor.deal("AS 9H KD 8C")
        visitor.get("/profile")
    member.submit("#add-password", password="correct horse")
    guest.submit("#sign-in", name="nobody", confirm="yes")
    api.new_game()
    assert sweep_and_count() == [8, 3, 2, 2]
    wait(days=3)
    assert sweep_and_count() == [2, 3, 2, 0]
    wait(days=400)
    assert sweep_and_count() == [0, 2, 1, 0]


@on_both_databases
def test_a_guest_who_signs_out_is_removed(visitor, sql):
    visitor.deal()
    visitor.get("/profile")
    visitor.submit("#sign-out", confirm="yes")
    assert not sql("SELECT 1 FROM players")


@on_both_databases
def test_the_queries_in_each_request(app, visitor, api):
    visitor.deal("AS 9H KD 8C 5S 9D 3D 8H 10C")
    statements = []
    engine = app.extensions["database"].engine
    sa.event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    def queries(method, path, fields=None):
        statements.clear()
        visitor.request(method, path, fields)
        return " ".join(statement.split()[0] for statement in statements)

    def post(form, **fields):
        return queries("POST", *visitor.get("/table").form(form, **fields))

    assert queries("GET", "/table") == "SELECT"
    assert post("#bet") == post("#moves", move="hit") == "SELECT BEGIN SELECT UPDATE"
    assert post("#moves", move="stand") == "SELECT BEGIN SELECT INSERT UPDATE"
    counts = [len(queries("GET", page).split()) for page in ("/leaderboard", "/history", "/review")]
    assert counts == [4, 3, 4]
    assert queries("GET", "/chart") == queries("GET", "/static/site.css") == ""
