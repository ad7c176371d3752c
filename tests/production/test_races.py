"""Duplicate posts, racing against the Procfile's server with two workers."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import requests

from tests.support import on_both_databases, on_postgres
from tests.support.servers import RemoteVisitor, at_once
from webapp.casino.people import logins, players
from webapp.casino.store.database import now


def race(visitor, form):
    tabs = [visitor.another_tab() for _ in range(4)]
    answers = at_once([partial(tab.request, "POST", *form) for tab in tabs])
    assert [status for status, _, _ in answers] == [303] * 4
    return visitor.get("/table")


@on_both_databases
def test_each_form_is_applied_once(serve, database_url, sql):
    with serve(database_url) as server:
        posts = 0
        for _ in range(6):
            visitor, chips = RemoteVisitor(server.address), 1000.0
            page = visitor.get("/table")
            for _ in range(4):
                page, posts = race(visitor, page.form("#bet", bet="10")), posts + 1
                while page.legal:
                    move = "hit" if "hit" in page.legal else "decline"
                    held = len(page.cards(".hand").split())
                    page, posts = race(visitor, page.form("#moves", move=move)), posts + 1
                    assert len(page.cards(".hand").split()) == held + (move == "hit")
                chips += float(page.one("#outcome")["data-net"])
                assert float(page.chips) == chips
    totals = sql("SELECT count(*), sum(step), sum(wins + losses + pushes) FROM players")
    assert totals == [(6, posts, 24)]
    assert sql("SELECT count(*) FROM rounds") == [(24,)]


def post(server, path, **body):
    return requests.post(server.address + path, json=body, timeout=30)


@on_both_databases
def test_racing_api_requests_make_one_player_and_count_each_game_once(serve, database_url, sql):
    with serve(database_url) as server:
        games = [
            r.json() for r in at_once([partial(post, server, "/game/new", playerName="Al")] * 20)
        ]
        assert len({game["playerId"] for game in games}) == 1
        for game in games:
            hit = partial(post, server, f"/game/{game['gameId']}/play", action="hit")
            states = [answer.json() for answer in at_once([hit] * 12) if answer.status_code != 409]
            steps = sorted((state["step"], len(state["playerCards"])) for state in states)
            assert steps == [(step, step + 2) for step in range(1, len(states) + 1)]
    assert sql("SELECT count(*), sum(wins + losses + pushes) FROM players") == [(1, 20)]


@on_postgres
def test_a_duplicate_first_post_never_holds_the_login_while_it_takes_the_player(app, visitor, sql):
    """Every other request locks the player and then the login, so the reverse can deadlock."""
    visitor.get("/table")
    key, database = (
        logins.key(visitor.client.get_cookie("upcard").value),
        app.extensions["database"],
    )
    with (
        database.transaction() as first,
        database.transaction() as second,
        ThreadPoolExecutor() as pool,
    ):
        logins.create(first, key, logins.Login({}, now() + 60))
        first.commit()
        login = logins.lock(first, key)
        player = players.add_guest(first)
        logins.update(first, key, login, login._replace(player=player))
        duplicate = pool.submit(logins.lock, second, key)
        while not (sql("SELECT 1 FROM pg_locks WHERE NOT granted") or duplicate.done()):
            time.sleep(0.01)
        first.commit()
        assert duplicate.result().player == player
        assert sql("SELECT id FROM logins FOR UPDATE SKIP LOCKED") == [(key,)]
