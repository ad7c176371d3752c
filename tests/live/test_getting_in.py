"""Opening a table, its code, its seats and names, and the limits on all of them."""

import re
from dataclasses import replace

import pytest
import segno

from tests.support import on_both_databases
from tests.support.live import (
    Friend,
    bet_all,
    chips,
    gather,
    host,
    join,
    play_a_round,
    post_together,
    state,
)
from tests.support.visitor import Visitor
from webapp.casino.live.store import DAYS_KEPT
from webapp.casino.store import limits


def enter(who, code):
    who.get("/friends")
    return who.submit("#enter", code=code)


def test_one_tap_opens_a_match_with_its_code_a_qr_code_and_share(visitor):
    assert not visitor.get("/friends").one("#host details").has_attr("open")
    page = visitor.submit("#host")
    code = page.text("#invite .code")
    assert re.fullmatch("[BCDFGHJKMNPQRSTVWXZ]{6}", code) and state(page) == ("waiting", 1)
    address = f"http://localhost/live/{code}"
    assert page.one("#invite [data-share]")["data-share"] == address
    expected = segno.make_qr(address, error="L").svg_inline(border=3)
    assert f'd="{page.all("#invite .qr path")[-1]["d"]}"' in expected
    assert page.one("#start button").has_attr("disabled") and "10 rounds" in page.text("h1")


@on_both_databases
def test_a_double_tap_opens_one_table_and_back_opens_another_once_that_is_played(visitor, sql):
    form = visitor.get("/friends").form("#host", rounds="0")
    pages = post_together([visitor.another_tab() for _ in range(3)], [form] * 3)
    assert len({page.text("#invite .code") for page in pages}) == 1
    assert sql("SELECT count(*) FROM live_tables") == [(1,)]
    Friend(visitor, f"/live/{pages[0].text('#invite .code')}").bet()
    assert visitor.post(*form).text("#invite .code") != pages[0].text("#invite .code")


@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        lambda code: f" {code[:3]} {code[3:]}. ",
        lambda code: "-".join(code),
        lambda code: f"Join us! https://example.org/live/{code.lower()}?watch",
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    ],
)
def test_a_code_is_read_as_people_type_it(app, spell):
    [ann] = gather(app, "Ann")
    assert chips(enter(Visitor(app), spell(ann.path[-6:]))) == {"Ann": 1000}
    assert Visitor(app).get(ann.path.lower()).status == 200


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Enter the"), ("BCDFG", "has 5"), ("BCDFG0", "“0”"), ("BCDFGH", "No table has")],
)
def test_a_wrong_code_says_why_and_offers_no_seat(visitor, typed, cause):
    page = enter(visitor, typed)
    assert page.status == 400 and cause in page.alert and page.one("#enter [aria-invalid]")
    for path in (f"/live/{typed or '-'}", f"/live/{typed or '-'}/events"):
        page = visitor.get(path)
        assert page.status == 404 and cause in page.alert and not page.one("form")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"table": "simple"}, "one seat"),
        ({"table": "classroom"}, "one seat"),
        ({"rounds": "7"}, "10 or 20"),
        ({"clock": "1"}, "2 to 120"),
        ({"clock": "121"}, "2 to 120"),
        ({"clock": "soon"}, "seconds"),
        ({"name": "x" * 31}, "at most 30"),
    ],
)
def test_a_bad_choice_opens_nothing(visitor, sql, fields, cause):
    visitor.get("/friends")
    page = visitor.submit("#host", **fields)
    assert page.status == 400 and cause in page.alert
    assert not sql("SELECT 1 FROM live_tables")


@pytest.mark.parametrize(("table", "seats"), [("single", 2), ("2D S17", 5), ("macau", 7)])
def test_a_table_has_a_seat_for_each_box_and_then_says_that_it_is_full(app, table, seats):
    friends = gather(app, " ".join("ABCDEFG"[:seats]), table=table)
    page = Visitor(app).get(friends[0].path)
    assert [seat["data-seat"] for seat in page.all(".seat")] == list(map(str, range(seats)))
    assert page.text("#door") == "This table is full." and not page.one("#join")


def test_a_player_has_one_seat_on_every_tab(app):
    [ann] = gather(app, "Ann")
    bob = Visitor(app)
    form = bob.get(ann.path).form("#join", name="Bob")
    post_together([bob.another_tab() for _ in range(3)], [form] * 3)
    assert list(chips(ann.look())) == ["Ann", "Bob"]
    assert bob.another_tab().get(ann.path).one(".seat[data-you]")["data-name"] == "Bob"


def test_names_stay_text_differ_and_can_be_changed(app):
    name = '<b onclick="x">A&B</b>'
    ann = host(Visitor(app), name)
    bob = join(Visitor(app), ann.path, "")
    page = bob.look()
    assert next(iter(chips(page))) == name and not page.one("[onclick]")
    assert list(chips(page))[1] == bob.who.get("/profile").text("h1")
    assert "already" in bob.submit("#rename", rename=name.upper()).alert
    assert list(chips(bob.submit("#rename", rename="  Big   Bob "))) == [name, "Big Bob"]
    assert bob.who.get("/friends").one("#host [name=name]")["value"] == "Big   Bob"


def test_a_freed_seat_goes_to_a_newcomer_and_its_player_comes_back_to_the_same_chips(app):
    ann, bob = gather(app, cards="10S 10H 10D 10C 2H 9H", table="single")
    play_a_round([ann, bob], [10, 300])
    assert ann.send(free="1").status == 409
    bob.submit("#leave")
    assert bob.send(free="1").status == 403
    assert list(chips(ann.submit("#free-1", free="1"))) == ["Ann"]
    cy = join(Visitor(app), ann.path, "Cy")
    assert bob.look().text("#door") == "This table is full."
    cy.submit("#leave")
    assert chips(bob.submit("#join", name="")) == {"Ann": 1010, "Bob": 700}


def test_the_next_seat_hosts_while_the_host_is_away(app):
    ann = host(Visitor(app), rounds=10)
    bob, _ = (join(Visitor(app), ann.path, name) for name in ("Bob", "Cy"))
    assert not bob.look().one("#start") and bob.send(start="1").status == 403
    ann.submit("#leave")
    assert bob.look().one("#start")
    assert ann.submit("#join").one("#start") and not bob.look().one("#start")


def test_the_home_page_leads_back_until_the_player_leaves(app):
    ann, bob = gather(app)
    page = bob.who.get("/")
    assert page.one("#left-off")["href"] == ann.path
    assert page.text(".hero .lead") == "Free play, with Ann"
    bob.submit("#leave")
    assert ann.path not in bob.who.get("/").html + bob.who.get("/friends").html


@on_both_databases
def test_an_old_table_is_gone_and_is_swept(app, wait, sql):
    ann, bob = gather(app, table="macau")
    play_a_round([ann, bob])
    wait(days=DAYS_KEPT, seconds=-60)
    assert ann.look().status == 200
    wait(seconds=120)
    assert ann.look().status == 404
    app.test_client().get("/rules").close()
    for table in ("live_tables", "live_members", "live_shoes"):
        assert not sql(f"SELECT 1 FROM {table}")


def test_a_class_behind_one_address_meets_no_limit(make_app):
    app = make_app(RATELIMIT_ENABLED=True)
    for _ in range(35):
        who = Visitor(app)
        assert {enter(who, code).status for code in ("BCDFGH", "BCDFGJ")} == {400}
        assert host(who).send(say="nice").status == 200


def test_past_the_limit_on_wrong_codes_only_those_with_a_seat_get_in(make_app, monkeypatch, wait):
    monkeypatch.setattr(limits, "WRONG_CODES", replace(limits.WRONG_CODES, most=3))
    app = make_app(RATELIMIT_ENABLED=True)
    ann, bob = gather(app)
    guesser = Visitor(app)
    tries = [
        guesser.get("/live/BCDFGH"),
        guesser.get("/live/BCDFGJ/events"),
        enter(guesser, "BCDFGK"),
    ]
    assert [page.status for page in tries] == [404, 404, 400]
    for path in ("/live/BCDFGM", ann.path, f"{ann.path}/events", f"{ann.path}/shoes"):
        assert guesser.get(path).status == 429
    assert enter(guesser, ann.path[-6:]).status == 429
    assert bet_all([ann, bob]).status == 200
    wait(minutes=11)
    assert guesser.get(ann.path).status == 200


@pytest.mark.parametrize("limit", ["LIVE_TABLES", "LIVE_TABLES_FROM_ADDRESS"])
def test_opening_tables_is_limited(make_app, monkeypatch, sql, limit):
    monkeypatch.setattr(limits, limit, replace(getattr(limits, limit), most=2))
    who = Visitor(make_app(RATELIMIT_ENABLED=True))
    statuses = [who.post(*who.get("/friends").form("#host")).status for _ in range(3)]
    assert statuses == [200, 200, 429] and sql("SELECT count(*) FROM live_tables") == [(2,)]


def test_reactions_are_fixed_words_and_are_limited(make_app, wait):
    ann, bob = gather(make_app(RATELIMIT_ENABLED=True))
    assert ann.submit("#react", say="<i>hello").status == 400
    form = ann.look().form("#react", say="ouch")
    statuses = [ann.who.request("POST", *form)[0] for _ in range(limits.REACTIONS.most + 1)]
    assert statuses == [303] * limits.REACTIONS.most + [429]
    assert bob.look().text(".bubble") == "Ann: Ouch!"
    wait(seconds=5)
    assert not bob.look().one(".bubble")


def test_new_names_are_limited_so_that_they_are_no_chat(make_app):
    [ann] = gather(make_app(RATELIMIT_ENABLED=True), "Ann")
    form, most = ann.look().form("#rename"), limits.SEATS_AND_NAMES.most
    statuses = [
        ann.who.request("POST", form[0], form[1] | {"rename": n})[0] for n in range(most + 1)
    ]
    assert statuses == [303] * most + [429]


def test_a_post_to_a_table_that_has_gone_is_one_wrong_code(make_app, sql):
    [ann] = gather(make_app(RATELIMIT_ENABLED=True), "Ann")
    form = ann.look().form("#bet")
    sql("DELETE FROM counters")
    assert ann.who.post("/live/BCDFGH", form[1]).status == 404
    assert sql("SELECT used FROM counters") == [(1,)]
