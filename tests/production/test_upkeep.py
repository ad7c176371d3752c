"""Limits, sweeping, and the number of queries in a request."""

from dataclasses import replace

import pytest
import sqlalchemy as sa

from scripts.bench.bots import copy_first_round
from tests.support import on_both_databases
from tests.support.api import Client, error
from tests.support.visitor import Visitor
from webapp.analysis.strategy import charts, columns
from webapp.casino import removal, sweep
from webapp.casino.store import limits
from webapp.casino.store.schema import metadata


@pytest.fixture
def lower(monkeypatch):
    def set_most(name, most):
        monkeypatch.setattr(limits, name, replace(getattr(limits, name), most=most))

    return set_most


def sweep_to_the_end(app):
    app.test_client().get("/rules").close()
    with app.extensions["sweeper"].at_work:
        pass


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
    charts.forget_all()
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
    api = Client(make_app(RATELIMIT_ENABLED=True, TRUSTED_PROXIES=proxies, API_REQUIRE_KEY=False))
    for name, header in zip("AB", headers, strict=True):
        api.headers = {"X-Forwarded-For": header}
        status = api.new_game(name=name).status_code
    assert status == (201 if second_is_allowed else 429)


@on_both_databases
def test_expired_logins_and_unreachable_guests_are_swept(app, api, sql, wait, monkeypatch):
    def sweep_and_count():
        sweep_to_the_end(app)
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
    guest.submit("#sign-in", name=member.page.text("h1"), confirm="yes")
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
        # On PostgreSQL, reads begin a transaction too.
        return " ".join(text.split()[0] for text in statements if not text.startswith("BEGIN"))

    def post(form, **fields):
        return queries("POST", *visitor.get("/table").form(form, **fields))

    assert queries("GET", "/table") == "SELECT"
    assert post("#bet") == post("#moves", move="hit") == "SELECT SELECT UPDATE"
    assert post("#moves", move="stand") == "SELECT SELECT INSERT UPDATE"
    counts = [len(queries("GET", page).split()) for page in ("/leaderboard", "/history", "/review")]
    assert counts == [4, 3, 4]
    assert queries("GET", "/chart") == queries("GET", "/static/styles/site/base.css") == ""


def everything(sql):
    return {name: sql(f"SELECT * FROM {name}") for name in metadata.tables}


@on_both_databases
def test_looking_around_stores_nothing(app, sql):
    before, keeps_cookie = everything(sql), app.test_client()
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and not rule.arguments:
            for client in (app.test_client(), keeps_cookie):
                assert client.get(rule.rule).status_code == client.head(rule.rule).status_code < 400
    assert everything(sql) == before


def test_a_cookie_that_was_signed_out_does_not_get_its_first_shoe_again(visitor):
    first = visitor.get("/table").commitment
    visitor.deal()
    kept = visitor.another_tab()
    visitor.get("/profile")
    visitor.submit("#sign-out", confirm="yes")
    assert kept.get("/table").commitment != first


def test_the_first_commitment_holds_across_servers_and_secret_keys(visitor, make_app):
    first, other = (
        visitor.get("/fair").text("code").split()[-1],
        Visitor(make_app(SECRET_KEY="new")),
    )
    other.client.set_cookie("upcard", visitor.client.get_cookie("upcard").value)
    assert other.deal("10S 9H 6D 8C").commitment == first
    assert Visitor(visitor.app).get("/table").commitment != first


def test_retiring_unused_shoes_is_limited_and_play_is_not(make_app, lower, sql):
    def retire():
        visitor.get("/fair")
        return visitor.submit("#retire").status

    lower("UNUSED_SHOES", 2)
    visitor = Visitor(make_app(RATELIMIT_ENABLED=True))
    assert [retire() for _ in range(3)] == [200, 200, 429]
    visitor.deal("AS 9H KD 8C")
    assert (retire(), len(sql("SELECT 1 FROM shoes"))) == (200, 3)


@on_both_databases
@pytest.mark.parametrize(("days", "status"), [(0, 200), (30, 404)])
def test_a_host_may_expire_finished_api_games(make_app, wait, days, status):
    api = Client(make_app(API_GAME_DAYS=days))
    old, lately_finished, unfinished = (api.new_game().json for _ in range(3))
    api.play(old, "stand")
    wait(days=31)
    api.play(lately_finished, "stand")
    sweep_to_the_end(api.app)
    games = (old, lately_finished, unfinished)
    found = [api.call("GET", f"/game/{game['gameId']}").status_code for game in games]
    assert (found, api.record(old)) == ([status, 200, 200], (2, 0, 0))


@on_both_databases
def test_a_long_history_is_deleted_in_short_transactions(app, api, visitor, sql):
    visitor.deal("AS 9H KD 8C")
    visitor.get("/profile")
    visitor.submit("#rename", name="Ada")
    [listed] = api.call("GET", "/ranking").json
    with app.extensions["database"].transaction() as db:
        copy_first_round(db, times=3 * removal.ROWS_AT_ONCE)
    left = []
    engine = app.extensions["database"].engine
    sa.event.listen(engine, "commit", lambda connection: left.append(count_rounds(connection)))

    assert "deleted" in visitor.submit("#delete-account", confirm="yes").notice
    assert api.call("GET", "/ranking").json == []
    assert error(api.call("GET", f"/player/{listed['playerId']}")) == (404, "PLAYER_NOT_FOUND")
    assert visitor.submit("#rename", name="Ada").status == 200
    sweep_to_the_end(app)
    assert sorted(set(left)) == [0, 500, 1000]
    assert sql("SELECT name FROM players") == [("Ada",)]


def count_rounds(connection):
    return connection.exec_driver_sql("SELECT count(*) FROM rounds").scalar()


@pytest.mark.parametrize("path", ["/drills", "/strategy", "/calculator?hand=K+2&upcard=3"])
def test_every_page_that_needs_a_chart_is_limited(make_app, lower, path):
    lower("CHARTS", 1)
    charts.forget_all()
    visitor = Visitor(make_app(RATELIMIT_ENABLED=True))
    visitor.sit("1D SP2")
    charts.forget_all()
    status, headers, _ = visitor.request("GET", path)
    assert (status, "Retry-After" in headers) == (429, True)
    visitor.deal("10S 9H 10D 8C")
    assert visitor.play("stand").chips == "1010.00"


def test_so_is_a_drill_whose_chart_has_been_forgotten(make_app, lower):
    lower("CHARTS", 1)
    charts.forget_all()
    visitor = Visitor(make_app(RATELIMIT_ENABLED=True))
    visitor.sit("1D SP2")
    visitor.get("/drills")
    visitor.submit("#drill", kind="hard")
    charts.forget_all()
    assert visitor.submit("#answer", move="stand").status == 429


@pytest.mark.parametrize("table", ["1D SP3 6:5", "single"])
@pytest.mark.parametrize(
    ("page", "form", "fields"), [("/table", "#moves", {"move": "stand"}), ("/drills", "#drill", {})]
)
def test_a_post_holds_no_connection_while_its_chart_is_computed(
    app, visitor, monkeypatch, table, page, form, fields
):
    def watched(*arguments):
        held.append(app.extensions["database"].engine.pool.checkedout())
        return deals(*arguments)

    deals, held = columns.Deals, []
    visitor.sit(table)
    visitor.deal("10S 9H 10D 8C")
    visitor.get(page)
    monkeypatch.setattr(columns, "Deals", watched)
    charts.forget_all()
    visitor.submit(form, **fields)
    assert set(held) == {0}
