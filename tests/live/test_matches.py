"""A match among friends, from its start to its rematch."""

from tests.support.live import (
    Friend,
    bet_all,
    chips,
    deadline,
    deal,
    gather,
    host,
    in_turn,
    join,
    listening,
    play_a_round,
    state,
    stood_rounds,
)
from tests.support.visitor import Visitor


def places(page):
    return [(line.bdi.text, int(line["data-place"])) for line in page.all("#standings [data-seat]")]


def in_the_last_round(app, first_bets, last="", names="Ann Bob Cy"):
    """Everyone wins their first bet, and pushes until the last round."""
    seats = len(first_bets)
    friends = gather(app, names, stood_rounds(seats, "W" + "P" * 8) + last, rounds=10)
    play_a_round(friends, first_bets)
    for _ in range(8):
        play_a_round(friends, [10] * seats)
    return friends


def test_a_match_needs_its_host_and_two_seats_and_then_takes_nobody(app):
    ann = host(Visitor(app), rounds=20)
    assert "two players" in ann.send(start="1").alert and ann.send(bet="10").status == 409
    late = Visitor(app)
    form = late.get(ann.path).form("#join", name="Cy")
    join(Visitor(app), ann.path, "Bob")
    start = ann.look().form("#start")
    assert state(ann.who.post(*start)) == ("betting", 1)
    assert "out of date" in ann.who.post(*start).notice
    page = late.post(*form)
    assert page.status == 409 and "has begun" in page.text("#door") and not page.one("#join")


def test_a_seat_that_is_late_or_away_bets_the_least(app, wait):
    ann, bob, cy = gather(app, "Ann Bob Cy", "2S 3S 4S 5S", rounds=10)
    cy.submit("#leave")
    ann.bet(100)
    wait(seconds=25)
    assert chips(bob.look()) == {"Ann": 900, "Bob": 990, "Cy": 990}
    assert ann.send(free="2").status == 409


def test_the_standings_follow_each_round_and_equal_chips_share_a_place(app):
    friends = gather(app, "Ann Bob Cy", stood_rounds(3, "WL"), rounds=10)
    page = play_a_round(friends, [20, 50, 50])
    assert places(page) == [("Bob", 1), ("Cy", 1), ("Ann", 3)]
    assert page.text("#race") == "You are 30 behind Bob."
    assert places(bet_all(friends, 500)) == places(page)


def test_in_the_last_round_bets_are_made_in_turn_from_the_leader_down(app, wait):
    ann, bob, cy = in_the_last_round(app, [20, 50, 50], stood_rounds(3, "W"))
    page = ann.look()
    assert (state(page), in_turn(page)) == (("betting", 10), "Bob") and not page.one("#bet")
    assert "Last round!" in page.text("#race") and "leader bets first" in cy.send(bet="10").alert
    first = deadline(page)
    wait(seconds=10)
    page = bob.bet(100)
    assert in_turn(page) == "Cy" and deadline(page) > first + 5
    wait(seconds=25)
    assert chips(ann.look()) == {"Ann": 1020, "Bob": 950, "Cy": 1040}
    page = play_a_round([ann, bob, cy], [500, 0, 0])
    assert state(page) == ("over", 10) and places(page) == [("Ann", 1), ("Bob", 2), ("Cy", 3)]
    assert page.text(".podium h2") == "You win the match!"
    assert bob.look().text(".podium h2") == "Ann wins the match"
    assert ann.who.get(f"{ann.path}/shoes").one(".shoe[data-secret]")


def test_moves_in_the_last_round_are_not_graded(app, sql):
    ann, bob = in_the_last_round(app, [50, 20], deal("5S 6H", "5C 4D", "6D 9H", "2C"), "Ann Bob")
    page = play_a_round([ann, bob], [10, 10])
    assert page.text("#best-play .winners") == "Ann, Bob" and not page.one("#mistakes")
    assert not sql("SELECT 1 FROM topics")


def test_best_play_goes_by_the_cost_for_each_unit_bet_and_not_to_one_who_slept(app, wait):
    """Ann's small mistake on a large bet costs more chips than Bob's blunder on a small one."""
    first = "10S 5C 4C 4D 2H 6H 4S 9H 10C KS "
    ann, bob, cy = gather(app, "Ann Bob Cy", first + stood_rounds(3, "P" * 9), rounds=10)
    ann.bet(500)
    bet_all([bob, cy])
    cy.submit("#leave")
    ann.play("hit")
    bob.play("stand")
    for _ in range(9):
        page = play_a_round([ann, bob], [10, 10])
    assert state(page)[0] == "over" and page.text("#best-play .winners") == "Ann"
    assert page.text("#most-chips .winners") == "Bob, Cy"


def test_a_seat_without_chips_is_out_and_the_match_ends_when_one_is_left(app):
    ann, bob, cy = gather(
        app, "Ann Bob Cy", stood_rounds(3, "LL") + stood_rounds(2, "L"), rounds=10
    )
    for _ in range(2):
        page = play_a_round([ann, bob, cy], [500, 400, 10])
    assert (state(page), chips(page)["Ann"]) == (("betting", 3), 0)
    assert not page.one("#bet") and "out of chips" in ann.send(bet="10").alert
    page = play_a_round([ann, bob, cy], [0, 200, 10])
    assert state(page) == ("over", 3) and places(page) == [("Cy", 1), ("Ann", 2), ("Bob", 2)]
    stranger = Visitor(app).get(ann.path)
    assert "has ended" in stranger.text("#door") and not stranger.one("#join")


def test_a_match_whose_players_are_all_away_waits_for_them(app, wait):
    ann, bob = in_the_last_round(app, [50, 20], names="Ann Bob")
    bob.submit("#leave")
    ann.submit("#leave")
    wait(hours=1)
    assert state(ann.look()) == ("betting", 10) and ann.submit("#join").one("#bet")


def test_a_rematch_is_one_tap_and_keeps_the_code_the_people_and_a_tally(app):
    ann, bob = gather(app, cards=stood_rounds(2, "LL"), rounds=10)
    for wins in (1, 2):
        for _ in range(2):
            page = play_a_round([ann, bob], [10, 500])
        assert not bob.look().one("#rematch") and bool(page.one("#tally")) == (wins > 1)
        form = page.form("#rematch")
        again = ann.who.post(*form)
        assert (state(again), chips(again)) == (("betting", 1), {"Ann": 1000, "Bob": 1000})
        assert "out of date" in ann.who.post(*form).notice
    assert page.text("#tally") == "Matches won: Ann 2 Bob 0"
    assert list(chips(join(Visitor(app), ann.path, "Cy").look())) == ["Ann", "Bob", "Cy"]


def test_a_rematch_waits_for_a_watcher_to_take_a_free_seat(app):
    ann, bob = gather(app, cards=stood_rounds(2, "LL"), rounds=10)
    for _ in range(2):
        play_a_round([ann, bob], [10, 500])
    cy = Friend(Visitor(app), ann.path)
    with listening(cy):
        assert state(ann.submit("#rematch")) == ("waiting", 1)
    cy.submit("#join", name="Cy")
    assert len(ann.submit("#start").all(".seat")) == 3
    assert not Visitor(app).get(ann.path).one("#join")


def lost_by_the_host(app):
    ann, bob = gather(app, cards=stood_rounds(2, "LL"), rounds=10)
    for _ in range(2):
        play_a_round([ann, bob], [500, 10])
    return ann, bob


def test_a_winner_who_goes_is_still_the_winner(app):
    ann, bob = lost_by_the_host(app)
    bob.submit("#leave")
    assert ann.send(free="1").status == 409
    assert ann.look().text(".podium h2") == "Bob wins the match"
    bob.who.get("/profile")
    bob.who.submit("#add-password", password="correct horse")
    bob.who.submit("#delete-account", password="correct horse", confirm="yes")
    assert ann.look().text(".podium h2") == "Seat 2 wins the match"
    page = ann.submit("#rematch")
    assert (state(page), list(chips(page))) == (("waiting", 1), ["Ann"])


def test_a_rematch_that_loses_its_second_player_waits_and_is_won_by_nobody(app, sql):
    ann, bob = lost_by_the_host(app)
    ann.submit("#rematch")
    bob.submit("#leave")
    assert state(ann.submit("#free-1", free="1")) == ("waiting", 1)
    assert sorted(sql("SELECT played, won FROM match_records")) == [(1, 0), (1, 1)]


def test_another_can_start_the_rematch_of_a_host_who_has_vanished(app, wait):
    _, bob = lost_by_the_host(app)
    assert bob.submit("#take-over", take_over="1").status == 409
    wait(seconds=70)
    assert (
        state(bob.who.post(*bob.submit("#take-over", take_over="1").form("#rematch")))[0]
        == "betting"
    )


def test_the_leader_cannot_end_a_match_by_leaving(app):
    friends = ann, bob, cy = gather(app, "Ann Bob Cy", stood_rounds(3, "LL"), rounds=10)
    for _ in range(2):
        play_a_round(friends, [10, 20, 500])
    bob.submit("#leave")
    ann.submit("#leave")
    assert state(cy.look()) == ("betting", 3) and cy.look().text("#status") == "Everyone is away"


def test_a_skip_that_comes_just_after_its_players_bet_spares_the_next(app, wait):
    ann, bob, cy = gather(app, "Ann Bob Cy", stood_rounds(3, "W" + "P" * 8), rounds=10, clock=0)
    for bets in ([10, 50, 20], *[[10] * 3] * 8):
        play_a_round([ann, bob, cy], bets)
    wait(minutes=1)
    skip = ann.look().form("#skip", skip="1")
    bob.bet()
    assert ann.who.post(*skip).status == 409 and cy.look().one("#bet")
