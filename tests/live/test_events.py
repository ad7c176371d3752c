"""The stream of events, and who may have one."""

import socket
import threading
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from tests.support import on_both_databases
from tests.support.live import (
    Friend,
    bet_all,
    chips,
    deal,
    gather,
    in_turn,
    listening,
    until,
    version,
)
from tests.support.visitor import Visitor
from webapp.casino.live import watchers
from webapp.hosting import streams
from webapp.pages.live import broadcast
from webapp.pages.live import events as route

CARDS = deal("10S 6H", "9C 7D", "10D QH", "JC")


@on_both_databases
def test_there_is_an_event_on_connecting_and_one_for_each_change(app):
    ann, bob = gather(app, cards=CARDS)
    with listening(Friend(Visitor(app), ann.path)) as stream:
        first, page = next(stream)
        assert first == version(ann.look()) and chips(page) == {"Ann": 1000, "Bob": 1000}
        bet_all([ann, bob])
        ann.play("stand")
        ids, pages = zip(*[next(stream) for _ in range(3)], strict=True)
    assert ids == (first + 1, first + 2, first + 3) and in_turn(pages[-1]) == "Bob"


def test_an_event_has_only_its_own_viewers_forms_and_no_unseen_card(app):
    ann, bob = gather(app, cards=CARDS)
    bet_all([ann, bob])
    for friend, has_moves in ((ann, True), (bob, False), (Friend(Visitor(app), ann.path), False)):
        with listening(friend) as stream:
            event = next(stream)[1]
        assert bool(event.one("#moves")) == has_moves
        for page in (event, friend.look()):
            assert page.cards("#dealer") == "10D hidden"
            assert not [word for word in ("QH", "JC", "Queen", "Jack") if f'"{word}' in page.html]


def test_an_open_stream_applies_a_deadline_that_nobody_asks_about(app, wait):
    ann, bob = gather(app, cards=CARDS)
    bet_all([ann, bob])
    with listening(bob) as stream:
        next(stream)
        wait(seconds=30)
        assert until(stream, lambda page: in_turn(page) == "Bob").legal


def test_a_post_that_prefers_nothing_gets_nothing_unless_there_is_more_to_say(app):
    ann, _ = gather(app)
    form, minimal = ann.look().form("#bet"), {"Prefer": "return=minimal"}
    assert ann.who.request("POST", *form, minimal)[::2] == (204, "")
    assert ann.who.request("POST", *form, minimal)[0] == 303
    assert "out of date" in ann.look().notice and chips(ann.look())["Ann"] == 990


@on_both_databases
def test_fifty_can_watch_over_all_servers_and_players_need_no_place(app, make_app, wait):
    ann, _ = gather(app)
    apps = [app, make_app()]
    with ExitStack() as open_streams:
        for number in range(watchers.MOST_WATCHERS):
            open_streams.enter_context(listening(Friend(Visitor(apps[number % 2]), ann.path)))
        refused = Visitor(app).get(f"{ann.path}/events")
        assert refused.status == 429 and "50 watchers" in refused.alert
        assert next(open_streams.enter_context(listening(ann)))
    # These streams were never read, as if their server had died.
    wait(seconds=watchers.SECONDS_VALID + 1)
    with listening(Friend(Visitor(app), ann.path)) as stream:
        assert next(stream)


def test_a_watcher_who_goes_gives_their_place_back(app, sql):
    ann, _ = gather(app)
    with listening(Friend(Visitor(app), ann.path)) as stream:
        next(stream)
        ann.bet()
        next(stream)
        thread = app.extensions["broadcast"]._thread
        assert sql("SELECT count(*) FROM live_passes") == [(1,)]
    thread.join(30)
    assert not thread.is_alive() and not sql("SELECT 1 FROM live_passes")


@pytest.mark.parametrize(
    "limit", ["MOST_STREAMS_ON_THREADS", "MOST_STREAMS_TO_AN_ADDRESS", "MOST_STREAMS_TO_A_PLAYER"]
)
def test_streams_are_limited(make_app, monkeypatch, limit):
    monkeypatch.setattr(route, limit, 1)
    ann, bob = gather(make_app(RATELIMIT_ENABLED=True))
    with listening(ann) as stream:
        next(stream)
        bob.bet()
        next(stream)
        assert ann.who.another_tab().get(f"{ann.path}/events").status == 429


def test_a_quiet_stream_shows_signs_of_life(app, monkeypatch):
    monkeypatch.setattr(broadcast, "HEARTBEAT", 0)
    [ann] = gather(app, "Ann")
    with ann.who.client.get(f"{ann.path}/events", buffered=False) as answer:
        chunks = iter(answer.response)
        assert next(chunks).startswith(b"id: ") and next(chunks) == b":\n\n"


def test_a_table_that_cannot_be_read_spoils_no_other_and_logs_no_code(app, sql, caplog):
    [ann], [bob] = gather(app, "Ann"), gather(app, "Bob")
    with listening(ann) as anns, listening(bob) as bobs:
        next(anns), next(bobs)
        sql("UPDATE live_tables SET version = 9, state = '{}' WHERE id = :id", id=ann.path[-6:])
        assert not list(anns) and ann.look().status == 500
        bob.send(say="wow")
        assert next(bobs)[1].one(".bubble")
    assert "could not be sent" in caplog.text and ann.path[-6:] not in caplog.text


def test_a_thread_that_cannot_start_costs_one_stream(app, monkeypatch):
    ann, bob = gather(app)
    with listening(ann) as stream, monkeypatch.context() as patch:
        next(stream)
        patch.setattr(threading.Thread, "start", Mock(side_effect=RuntimeError))
        with pytest.raises(RuntimeError):
            next(stream)
    assert app.extensions["broadcast"].streams_open() == [0]
    with listening(ann) as stream:
        bob.bet()
        assert until(stream, lambda page: chips(page)["Bob"] == 990)


def test_a_reader_who_falls_behind_is_dropped_and_holds_nobody_up():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        stream = streams.SocketStream(ours, is_chunked=True)
        stream.send(b"hello")
        assert stream.is_open and theirs.recv(100) == b"5\r\nhello\r\n"
        for _ in range(100):
            stream.send(b"x" * 10_000)
        assert not stream.is_open
