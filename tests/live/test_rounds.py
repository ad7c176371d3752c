"""Bets, turns, the clock, the coach and the shuffle, in free play."""

import hashlib
import time

import pytest

from tests.support import on_both_databases
from tests.support.live import (
    bet_all,
    chips,
    deadline,
    deal,
    gather,
    hand,
    in_turn,
    join,
    play_a_round,
    post_together,
    state,
    version,
)
from tests.support.servers import at_once
from tests.support.visitor import Visitor

QUIET = deal("10S 6H", "9C 7D", "10D 9H")
ANN_LOSES = "10S 10H 10D 7C 10C 9H "


def test_a_bet_is_shown_is_final_and_outdates_no_other(app):
    ann, bob, cy = gather(app, "Ann Bob Cy")
    anns, bobs = ann.look().form("#bet", bet="$25"), bob.look().form("#bet", bet="all")
    assert deadline(ann.look()) is None
    first = ann.who.post(*anns)
    assert not first.one("#bet") and "out of date" in ann.who.post(*anns).notice
    page = bob.who.post(*bobs)
    assert chips(page) == {"Ann": 975, "Bob": 500, "Cy": 1000} and deadline(page) == deadline(first)
    assert cy.look().text(".seat .stake") == "Bet 25 Bet 500"


@pytest.mark.parametrize("typed", ["9", "501", "0", "12.5", "ten", ""])
def test_a_bet_is_10_to_500_whole_chips(app, typed):
    ann, _ = gather(app)
    page = ann.bet(typed)
    assert page.status == 400 and page.one("#bet [aria-invalid]") and chips(page)["Ann"] == 1000


def test_a_short_seat_bets_all_that_it_has_and_a_refill_shows_in_its_result(app):
    ann, bob = gather(app, cards=ANN_LOSES * 3)
    play_a_round([ann, bob], [500, 10])
    play_a_round([ann, bob], [493, 10])
    assert ann.look().one("#bet [name=bet]")["value"] == "7"
    assert (ann.bet(6).status, ann.bet(10).status) == (400, 400)
    page = play_a_round([ann, bob], [7, 10])
    assert chips(page)["Ann"] == 1000 and "refill of 1,000" in page.text("#outcome")
    assert page.text('#results [data-seat="0"]') == "2 Ann, chips: 1 refill −1,000"


def test_chips_build_a_bet_without_scripts(app):
    ann, _ = gather(app)
    ann.submit("#bet", chip="25")
    assert ann.who.submit("#bet", chip="50").one("#bet [name=bet]")["value"] == "75"
    assert chips(ann.who.submit("#bet"))["Ann"] == 925


def test_a_seat_with_no_bet_sits_out_and_after_two_such_nobody_waits_for_it(app, wait):
    ann, bob = gather(app, cards="10S 10D 10H 9H " * 3)
    for number in (1, 2):
        ann.bet()
        wait(seconds=25)
        page = bob.look()
        assert (state(page), hand(page, "Bob")) == (("playing", number), "")
        ann.play("stand")
    assert state(ann.bet()) == ("playing", 3)
    ann.play("stand")
    assert state(bob.bet()) == ("betting", 4) and not bob.look().one(".away, #join")


def test_insurance_and_then_play_go_from_the_lowest_seat_up(app, wait):
    ann, bob = gather(app, cards=deal("10S 6H", "9C 7D", "AD 9H"))
    assert in_turn(bet_all([bob, ann], 100)) == "Ann"
    assert in_turn(ann.play("insure")) == "Bob"
    wait(seconds=30)
    page = ann.look()
    assert (in_turn(page), chips(page)) == ("Ann", {"Ann": 850, "Bob": 900})
    assert "insurance loses 50" in page.text(".hint")
    assert bob.look().text("#timed-out") == "Time ran out, so you took no insurance."
    ann.play("stand")
    assert not bob.play("stand").one("#timed-out")


def test_a_watcher_is_told_how_the_round_ended(app):
    ann, bob = gather(app, cards=deal("10S 9H", "10C 9D", "10D 6H", "KC"))
    play_a_round([ann, bob], [20, 70])
    assert Visitor(app).get(ann.path).text("#summary") == "Dealer busts with 26 Bob wins 70."


def test_a_host_who_holds_up_a_table_without_a_clock_can_be_replaced(app, wait):
    ann, bob = gather(app, cards=QUIET, clock=0)
    bet_all([ann, bob])
    assert "a little longer" in bob.submit("#take-over", take_over="1").alert
    wait(seconds=70)
    bob.submit("#take-over", take_over="1")
    assert in_turn(bob.submit("#skip", skip="1")) == "Bob"
    assert ann.submit("#take-over", take_over="1").status == 409


def test_one_who_leaves_has_their_hands_stood_and_paid(app):
    ann, bob = gather(app, cards=deal("8S 8H", "9C 7D", "10D 7H", "10C KC"))
    bet_all([ann, bob], 100)
    ann.play("split")
    assert in_turn(ann.submit("#leave")) == "Bob"
    page = bob.play("stand")
    assert hand(page, "Ann") == "8S 10C 8H KC" and chips(page) == {"Ann": 1200, "Bob": 900}


def test_a_deal_is_shown_whole_although_the_first_seat_is_away(app):
    ann, bob = gather(app, cards=QUIET)
    ann.bet()
    ann.submit("#leave")
    page = bob.bet()
    assert in_turn(page) == "Bob" and len(page.all(".slot.new")) == 6


def test_one_who_joins_in_a_round_gets_cards_from_the_next(app):
    ann, bob = gather(app, cards=QUIET)
    bet_all([ann, bob])
    cy = join(Visitor(app), ann.path, "Cy")
    assert not cy.look().one("#bet, #moves") and cy.send(move="hit").status == 409
    page = play_a_round([ann, bob, cy])
    assert (state(page), hand(page, "Ann"), hand(page, "Cy")) == (("betting", 2), "10S 6H", "")
    assert hand(bet_all([ann, bob, cy]), "Cy")


def test_with_no_clock_the_host_can_go_on_without_a_player(app, wait):
    ann, bob = gather(app, cards=QUIET, clock=0)
    bet_all([ann, bob])
    ann.play("stand")
    assert "a little longer" in ann.submit("#skip", skip="1").alert
    wait(hours=5)
    assert (in_turn(ann.look()), deadline(ann.look())) == ("Bob", None)
    assert state(ann.submit("#skip", skip="1")) == ("betting", 2)


@on_both_databases
def test_a_deadline_is_applied_once_however_many_find_it(app, wait, sql):
    ann, bob = gather(app, cards=QUIET)
    before = version(bet_all([ann, bob]))
    wait(hours=1)
    assert sql("SELECT version FROM live_tables") == [(before,)]
    pages = at_once([lambda: Visitor(app).get(ann.path)] * 6)
    assert {(version(page), in_turn(page)) for page in pages} == {(before + 1, "Bob")}
    assert deadline(pages[0]) == pytest.approx(time.time() + 20, abs=1)


@on_both_databases
def test_bets_that_are_sent_together_are_all_taken(app):
    friends = gather(app, "A B C D E F G", "2S 3S 4S 5S 6S 7S 8S 9S")
    forms = [friend.look().form("#bet", bet="40") for friend in friends]
    post_together([friend.who for friend in friends], forms)
    page = friends[0].look()
    assert state(page) == ("playing", 1) and set(chips(page).values()) == {960}


def test_a_move_that_comes_after_its_deadline_is_not_made(app, wait):
    ann, bob = gather(app, cards=QUIET)
    bet_all([ann, bob])
    form = ann.look().form("#moves", move="hit")
    wait(seconds=30)
    page = ann.who.post(*form)
    assert "out of date" in page.notice and (hand(page, "Ann"), in_turn(page)) == ("10S 6H", "Bob")


def test_mistakes_are_private_wait_for_the_rounds_end_and_enter_the_drills(app, wait, sql):
    ann, bob = gather(app, cards=deal("5S 6H", "5C 4D", "6D 9H", "10C"))
    bet_all([ann, bob], 100)
    assert not ann.play("stand").one("#mistakes")
    wait(seconds=30)
    assert "Standing with hard 11 against 6 was a" in ann.look().text("#mistakes")
    assert not bob.look().one("#mistakes") and not Visitor(app).get(ann.path).one("#mistakes")
    assert sql("SELECT topic, mistakes FROM topics") == [("hard-11-6", 0)]
    ann.who.get("/drills")
    assert ann.who.submit("#drill", kind="all").one("#question")["data-hand"] == "5S 6H"


def test_a_players_own_chips_history_and_open_round_are_not_touched(app, visitor, sql):
    before = visitor.deal("10S 9D 6H 8C").table
    [ann] = gather(app, "Ann")
    stored = sql("SELECT * FROM players ORDER BY id")
    play_a_round([ann, join(visitor, ann.path, "Bob")], [200, 300])
    assert visitor.get("/table").table == before
    assert sql("SELECT * FROM players ORDER BY id") == stored and not sql("SELECT 1 FROM rounds")


def test_the_shoe_is_committed_to_before_the_first_bet_and_revealed_when_it_is_retired(app):
    ann, bob = gather(app, table="macau")
    commitment = ann.look().commitment
    ann.submit("#bet", entropy="lucky seven")
    assert not ann.who.get(f"{ann.path}/shoes").one(".shoe")
    dealt = hand(play_a_round([ann, bob]), "Ann").split()[0]
    shoe = ann.who.get(f"{ann.path}/shoes").one(".shoe")
    assert hashlib.sha256(bytes.fromhex(shoe["data-secret"])).hexdigest() == commitment
    assert shoe["data-entropy"] == "lucky seven" and "dealt cards match" in shoe.text
    assert shoe.select("pre")[2].text.split()[0] == dealt


def test_without_scripts_the_page_refreshes_in_time_and_keeps_a_built_bet(app):
    def refresh(page):
        return (meta := page.one("noscript meta")) and meta["content"]

    ann, bob = gather(app, cards=QUIET)
    watcher = Visitor(app)
    assert refresh(ann.submit("#bet", chip="25")) == f"10; url={ann.path}?chips=25"
    assert refresh(watcher.get(ann.path)) is None
    assert refresh(watcher.get(f"{ann.path}?watch")) == f"3; url={ann.path}?watch"
    assert refresh(ann.bet()) == f"3; url={ann.path}"
    assert int(refresh(bob.look()).split(";")[0]) > 15
