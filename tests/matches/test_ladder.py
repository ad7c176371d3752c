"""Matches against the computer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import on_both_databases
from tests.support.live import (
    Friend,
    bet_all,
    chips,
    gather,
    hand,
    host,
    join,
    path_of,
    play_a_round,
    post_together,
    state,
    stood_rounds,
)
from tests.support.visitor import Visitor
from webapp import gate
from webapp.analysis.matches import words
from webapp.analysis.matches.odds import Stack, odds_at
from webapp.analysis.matches.rivals import LADDER, RIVALS
from webapp.analysis.matches.ways import Sight
from webapp.engine.money import CHIP
from webapp.engine.stakes import check_bet
from webapp.engine.tables import DEFAULT_TABLE
from webapp.site.context import db


def start(visitor, results, **fields):
    visitor.app.config["STACKED_CARDS"] = stood_rounds(4, results)
    visitor.get("/match")
    return Friend(visitor, path_of(visitor.submit("#rivals", **fields)))


def play_to_the_last_bet(me, first_bet):
    for bet in (first_bet, *[10] * 8):
        page = play_a_round([me], [bet])
    return page


def win_a_match(visitor, **fields):
    me = start(visitor, "W" + "P" * 9, **fields)
    play_to_the_last_bet(me, 500)
    return me, play_a_round([me], [10])


def test_one_tap_starts_ten_rounds_against_three_computers_with_no_clock(visitor, wait):
    me = start(visitor, "W")
    page = me.look()
    assert (state(page), list(chips(page))) == (("betting", 1), ["You", "Penny", "Tick", "Tock"])
    assert len(page.all(".seat [aria-label='Computer player']")) == 3 and not page.one(
        "#react, .qr"
    )
    assert chips(me.bet(100)) == {"You": 900, "Penny": 990, "Tick": 975, "Tock": 950}
    wait(days=60)
    assert visitor.get("/").one("#left-off")["href"] == me.path
    assert visitor.get("/match").one("#go-on")["href"] == me.path
    page = me.play("stand")
    assert page.one("#bet") and list(chips(page).values()) == [1100, 1010, 1025, 1050]
    assert not Visitor(visitor.app).get(me.path).one("#join")


def test_rivals_play_the_chart_at_once(visitor):
    me = start(visitor, "")
    visitor.app.config["STACKED_CARDS"] = "10S 5H 8S 10H 6D 10C 6H 8H 2H 10D 9C 10S 9D KS"
    me.bet()
    page = me.play("stand")
    assert [hand(page, name) for name in ("Penny", "Tick", "Tock")] == [
        "5H 6H 9C",
        "8S 10S 8H 9D",
        "10H 2H",
    ]
    assert chips(page)["Penny"] == 1020


def test_rivals_play_on_when_the_player_has_a_natural(visitor):
    me = start(visitor, "")
    visitor.app.config["STACKED_CARDS"] = "AS 10H 10D 10C 9S KS 9H 9D 9C 8S"
    page = me.bet(100)
    assert state(page) == ("betting", 2) and list(chips(page).values()) == [1150, 1010, 1025, 1050]


@on_both_databases
def test_a_double_tap_starts_one_match(visitor, sql):
    form = visitor.get("/match").form("#rivals")
    post_together([visitor.another_tab() for _ in range(3)], [form] * 3)
    assert sql("SELECT count(*) FROM live_tables") == [(1,)]


@on_both_databases
def test_winning_opens_the_next_step_and_enters_the_record_once(visitor):
    visitor.get("/match")
    assert "when you win step 1" in visitor.submit("#rivals", ladder="2").alert
    assert visitor.submit("#rivals", ladder="6").status == 400
    me, page = win_a_match(visitor)
    assert page.text("#climb") == "Step 2 is open." and me.look().one("#rematch")
    assert list(chips(visitor.submit("#rivals")))[1:] == [rival.name for rival in LADDER[1].rivals]
    assert "Won 1 of 1" in visitor.get("/match").text("#ladder li:first-child")
    assert not visitor.page.one("#ladder button")
    progress = visitor.get("/profile").text("#progress")
    assert "With friends or the computer 1 of 1" in progress and "computer 1 of 5" in progress


def test_losing_everything_ends_the_match_and_opens_nothing(visitor):
    me = start(visitor, "LL")
    for _ in range(2):
        page = play_a_round([me], [500])
    assert state(page) == ("over", 2) and "You came fourth" in page.text(".podium")
    assert not page.one("#last-bet, #rivals") and state(me.submit("#rematch")) == ("betting", 1)
    assert "Won 0 of 1" in visitor.get("/match").text("#ladder")
    assert visitor.submit("#rivals", ladder="2").status == 409


def test_a_shared_first_place_opens_the_next_step(visitor):
    me = start(visitor, "W" + "P" * 9)
    play_to_the_last_bet(me, 50)
    page = play_a_round([me], [10])
    assert chips(page)["You"] == chips(page)["Tock"] and page.text("#climb") == "Step 2 is open."


@pytest.mark.parametrize("is_in_a_hand", [False, True])
def test_giving_up_is_a_loss_even_in_the_lead_and_a_rematch_follows(visitor, is_in_a_hand):
    me = start(visitor, "WP")
    play_a_round([me], [500])
    form = (me.bet() if is_in_a_hand else me.look()).form("#leave")
    for _ in range(2):
        page = visitor.post(*form)
        assert "You gave up" in page.text(".podium") and not page.one("#leave, #join")
    assert "Won 0 of 1" in visitor.get("/match").text("#ladder")
    assert state(me.submit("#rematch")) == ("betting", 1)


@on_both_databases
def test_starting_again_gives_up_the_match_that_the_page_named(visitor):
    old = start(visitor, "L")
    play_a_round([old], [500])
    form = visitor.get("/match").form("#rivals", give_up=old.path)
    [new] = {path_of(visitor.post(*form)) for _ in range(2)}
    assert state(old.look())[0] == "over" and state(visitor.get(new)) == ("betting", 1)
    stranger = Visitor(visitor.app)
    stranger.get("/match")
    stranger.submit("#rivals", give_up=new)
    assert visitor.get("/match").one("[name=give_up]")["value"] == new
    # A match that was never dealt is not counted.
    visitor.submit("#rivals", give_up=new)
    assert "Won 0 of 1" in visitor.get("/match").text("#ladder")


def test_rivals_are_prepared_before_a_player_is_locked(app, monkeypatch):
    ann = host(Visitor(app), rounds=10)
    ann.submit("#start", rival="tock")
    odds_at.cache_clear()
    was_writing, piece = [], gate.piece
    monkeypatch.setattr(gate, "piece", lambda: was_writing.append(db().is_writing) or piece())
    join(Visitor(app), ann.path, "Bob")
    assert odds_at.cache_info().currsize == 1 and set(was_writing) == {False}


def test_the_whole_ladder_can_be_climbed(visitor):
    for step in LADDER:
        me, page = win_a_match(visitor)
        assert list(chips(page))[1:] == [rival.name for rival in step.rivals]
    assert "beaten the final table" in page.text("#climb") and not page.one("#rivals")
    assert "every step" in visitor.get("/match").text("#record")
    assert list(chips(visitor.submit("#rivals", ladder="1")))[1] == "Penny"
    assert me.path not in visitor.get("/").html


def test_the_home_page_leads_one_who_only_plays_matches_to_the_next(visitor):
    win_a_match(visitor)
    home = visitor.get("/")
    assert home.one("#left-off")["href"] == "/match" and "step 2 of 5" in home.text(".hero")


def test_the_coach_can_be_asked_before_the_last_bet_and_explains_it_afterwards(visitor):
    me = start(visitor, "W" + "P" * 9)
    assert not me.look().one("#ask")
    page = play_to_the_last_bet(me, 30)
    assert chips(page) == {"You": 1030, "Penny": 1010, "Tick": 1025, "Tock": 1000}
    assert [row.get_text(" ", strip=True) for row in page.all("#position tbody tr")] == [
        "Tock 1,050 50 1,100 1,000",
        "You 1,030 ? ? ?",
        "Tick 1,025 Always bets 25",
        "Penny 1,010 Always bets 10",
    ]
    assert "bet in their usual way" in page.text("#ask") and page.one("#ask .plot polyline")
    advised = int(page.form("#advised")[1]["bet"])

    def chance(bet):
        stacks = [(1030, bet), (1050, 50), (1025, 25), (1010, 10)]
        body = {"seats": [{"chips": chips, "bet": bet} for chips, bet in stacks]}
        return words.percent(visitor.client.post("/match/odds", json=body).json["first"][0])

    assert f"A bet of {advised} gives you a {chance(advised)} chance" in page.text("#ask")
    assert play_a_round([me], [60]).text("#last-bet .verdict") == (
        f"Your last bet of 60 gave you a {chance(60)} chance. "
        f"{advised} would have given {chance(advised)}."
    )


def test_among_friends_the_last_bet_is_explained_only_afterwards(app):
    friends = ann, bob = gather(app, cards=stood_rounds(2, "W" + "P" * 9), rounds=10)
    for bets in ([15, 10], *[[10, 10]] * 8):
        page = play_a_round(friends, bets)
    assert page.one("#bet") and not page.one("#last-bet")
    assert not bet_all(friends, 100).one("#last-bet")
    play_a_round(friends)
    assert "answer with their best bet" in ann.look().text("#last-bet")
    assert "really made, 100 gave you a 71% chance" in ann.look().text("#last-bet")
    assert "100 gave you a 29% chance" in bob.look().text("#last-bet")
    assert not Visitor(app).get(ann.path).one("#last-bet")


def test_a_host_fills_a_table_with_rivals_who_make_way_for_people(app):
    app.config["STACKED_CARDS"] = stood_rounds(5, "W")
    ann = host(Visitor(app), rounds=10, table="downtown")
    form = ann.look().form("#start", rival="tock")
    assert [len(chips(ann.who.post(*form))) for _ in range(2)] == [2, 2]
    while button := ann.look().one("#start [name=rival]"):
        ann.submit("#start", rival=button["value"])
    assert list(chips(ann.submit("#free-2", free="2"))) == ["Ann", "Tock", "Dash", "Echo"]
    bob, cy = (join(Visitor(app), ann.path, name) for name in ("Bob", "Cy"))
    assert list(chips(ann.submit("#start"))) == ["Ann", "Tock", "Bob", "Dash", "Cy"]
    assert not ann.look().one("#live[data-deadline]")
    assert chips(play_a_round([ann, bob, cy]))["Tock"] == 1050


def test_a_rival_sees_no_bet_of_the_round_before_the_last(app, monkeypatch):
    sights = []
    monkeypatch.setattr(type(RIVALS["tock"]), "bet", lambda _, sight: sights.append(sight) or CHIP)
    ann = host(Visitor(app), rounds=10)
    ann.submit("#start", rival="tock")
    ann.submit("#start")
    ann.bet(321)
    assert sights == [
        Sight(DEFAULT_TABLE.rules, 1000 * CHIP, 0, 0, 10, (), (Stack(1000 * CHIP, 0),))
    ]


amounts = st.integers(CHIP, 9000 * CHIP)


@given(
    amounts,
    st.integers(0, 500),
    st.integers(-1, 1),
    st.integers(1, 20),
    st.lists(amounts, min_size=1, max_size=6),
)
def test_every_rival_always_makes_a_legal_bet(own, last_bet, sign, rounds_left, others):
    to_come = tuple(Stack(chips, last_bet * CHIP) for chips in others)
    sight = Sight(
        DEFAULT_TABLE.rules, own, last_bet * CHIP, sign * last_bet * CHIP, rounds_left, (), to_come
    )
    for rival in RIVALS.values():
        check_bet(rival.bet(sight), own)


@pytest.mark.parametrize(
    ("id", "last_net", "rounds_left", "bet"),
    [
        ("blaze", 50, 5, 100),
        ("blaze", -50, 5, 25),
        ("echo", -50, 5, 100),
        ("echo", 0, 5, 50),
        ("dash", 50, 4, 10),
        ("dash", 50, 3, 260),
        ("shadow", 50, 9, 230),
        ("sage", 50, 2, 10),
    ],
)
def test_a_rival_bets_as_its_habit_says(id, last_net, rounds_left, bet):
    leader = (Stack(1200 * CHIP, 0),)
    sight = Sight(
        DEFAULT_TABLE.rules, 1000 * CHIP, 50 * CHIP, last_net * CHIP, rounds_left, (), leader
    )
    assert RIVALS[id].bet(sight) == bet * CHIP
