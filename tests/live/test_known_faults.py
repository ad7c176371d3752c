"""Faults that other live tables have had."""

import time

import pytest

from tests.support import on_both_databases
from tests.support.live import (
    Friend,
    bet_all,
    chips,
    deadline,
    deal,
    gather,
    hand,
    in_turn,
    join,
    listening,
    post_together,
    state,
    version,
)
from tests.support.visitor import Visitor

TWELVE = deal("10S 2H", "9C 7D", "10D 9H", "2C 2D")
PASSWORD = "correct horse"


def test_at_the_deadline_a_seat_stands_and_the_next_plays(app, wait):
    ann, bob = gather(app, cards=TWELVE)
    due = deadline(bet_all([ann, bob]))
    wait(seconds=due - time.time() - 0.1)
    assert in_turn(bob.look()) == "Ann" and not bob.look().legal
    wait(seconds=0.2)
    page = bob.look()
    assert (in_turn(page), hand(page, "Ann")) == ("Bob", "10S 2H") and "hit" in page.legal


def test_a_hand_that_timed_out_is_paid(app, wait):
    ann, bob = gather(app, cards=deal("10S KH", "9C 7D", "10D 9H"))
    bet_all([ann, bob], 100)
    wait(seconds=30)
    assert chips(bob.play("stand")) == {"Ann": 1100, "Bob": 900}


def test_an_old_deadline_does_nothing_to_the_next_decision(app, wait):
    ann, bob = gather(app, cards=TWELVE)
    bet_all([ann, bob])
    old = deadline(ann.play("stand"))
    wait(seconds=old - time.time() - 0.1)
    bob.play("hit")
    wait(seconds=1)
    page = bob.look()
    assert "hit" in page.legal and deadline(page) > old + 19


def test_a_lost_network_loses_no_seat_cards_or_stake(app, wait):
    ann, bob = gather(app, cards=TWELVE)
    with listening(ann) as stream:
        next(stream)
        bet_all([ann, bob], 50)
    wait(seconds=10)
    join(Visitor(app), ann.path, "Cy")
    page = ann.look()
    assert (page.one(".seat[data-you]")["data-seat"], hand(page, "Ann")) == ("0", "10S 2H")
    assert chips(page) == {"Ann": 950, "Bob": 950, "Cy": 1000} and "hit" in page.legal


def test_moves_out_of_turn_are_refused_and_leave_the_clock_alone(app, wait):
    ann, bob = gather(app, cards=TWELVE)
    before = bet_all([ann, bob])
    for _ in range(4):
        wait(seconds=3)
        refused = bob.send(move="hit")
        assert (refused.status, refused.alert) == (409, "It is not your turn.")
    for page in (ann.look(), bob.look()):
        assert (deadline(page), version(page)) == (deadline(before), version(before))


def test_the_clock_for_insurance_starts_when_the_ace_can_be_seen(app, wait):
    friends = gather(
        app, "A B C D E F G", "2S 3S 4S 5S 6S 7S 8S AS 2H 3H 4H 5H 6H 7H 8H 9H", clock=2
    )
    wait(seconds=0)
    bet_all(friends)
    page = friends[0].look()
    assert page.legal == ["decline", "insure"]
    # Sixteen cards, two beats apart. The question waits for the last of them too.
    assert deadline(page) - time.time() == pytest.approx(32 * 0.13 + 0.1 + 2, abs=0.01)
    assert {"reveal", "tens-3", "beat-0"} <= set(page.one("#moves .prompt")["class"])


def test_nobody_waits_for_the_bet_of_one_who_has_left(app):
    ann, bob, cy = gather(app, "Ann Bob Cy", TWELVE)
    assert state(bet_all([ann, bob])) == ("betting", 1)
    page = cy.submit("#leave")
    assert (state(page), hand(page, "Ann"), hand(page, "Cy")) == (("playing", 1), "10S 2H", "")


@on_both_databases
def test_a_restart_after_the_bets_takes_each_stake_once(app, make_app):
    ann, bob = gather(app, cards=TWELVE)
    ann.bet(100)
    form = bob.look().form("#bet", bet="50")
    bob.who.post(*form)
    restarted = make_app()
    for friend in (ann, bob):
        friend.who.app = restarted
        friend.who = friend.who.another_tab()
    assert "out of date" in bob.who.post(*form).notice
    assert chips(ann.play("stand")) == {"Ann": 900, "Bob": 950}
    assert chips(bob.play("stand")) == {"Ann": 900, "Bob": 950}


@on_both_databases
def test_of_two_who_ask_for_the_last_seat_one_is_told(app):
    [ann] = gather(app, "Ann", table="single")
    people = [Visitor(app) for _ in range(4)]
    forms = [who.get(ann.path).form("#join", name=f"P{at}") for at, who in enumerate(people)]
    pages = post_together(people, forms)
    assert sorted(page.alert for page in pages) == ["", *["This table is full."] * 3]
    assert len(ann.look().all(".seat")) == 2


def test_leaving_and_sitting_again_gives_one_seat_one_turn_and_the_same_chips(app):
    ann, bob = gather(app, cards=TWELVE)
    bet_all([ann, bob], 100)
    bob.submit("#leave")
    assert chips(bob.submit("#join")) == {"Ann": 900, "Bob": 900}
    ann.play("stand")
    assert state(bob.play("stand")) == ("betting", 2)


def test_a_table_whose_only_player_went_away_and_came_back_deals(app, wait):
    [ann] = gather(app, "Ann", "10S AD 2H 9H " + TWELVE)
    ann.bet()
    for _ in range(2):
        wait(minutes=1)
        ann.look()
    assert "You are away" in ann.look().text("#join")
    ann.submit("#join")
    bob = join(Visitor(app), ann.path, "Bob")
    assert state(bob.bet()) == ("betting", 2)
    assert state(ann.bet()) == ("playing", 2)


@on_both_databases
@pytest.mark.parametrize("rounds", [0, 10])
def test_an_account_that_is_deleted_in_its_turn_holds_nobody_up(app, sql, rounds):
    cards = "10S 9C 8H 10D 2H 7D 9S 9H"
    ann, bob, cy = gather(app, "Annabel Bob Cy", cards, clock=0, rounds=rounds)
    bet_all([ann, bob, cy])
    ann.who.get("/profile")
    ann.who.submit("#add-password", password=PASSWORD)
    assert "deleted" in ann.who.submit("#delete-account", password=PASSWORD, confirm="yes").notice
    assert "Annabel" not in str(sql("SELECT * FROM live_tables"))
    assert in_turn(bob.look()) == "Bob" and "Annabel" not in bob.look().html
    bob.play("stand")
    assert chips(cy.play("stand")) == {"Bob": 990, "Cy": 990}
    assert Friend(ann.who, ann.path).look().one(".seat[data-you]") is None
