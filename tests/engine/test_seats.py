"""What must hold in a round of several seats, each with its own bets and chips."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import secrets, stacks, tables
from webapp.engine.cards import DECK, read_cards
from webapp.engine.errors import BadInput, IllegalMove
from webapp.engine.game import new_game
from webapp.engine.hands import Hand
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play
from webapp.engine.record import read_round, write_round
from webapp.engine.round import DEALER, Move, Phase, Seat
from webapp.engine.rules import HoleCard
from webapp.engine.tables import find_table
from webapp.engine.view import WATCHER, view_round


@st.composite
def rounds(draw):
    """A round of two seats or more, as it was dealt and after each move."""
    table = draw(tables.filter(lambda table: table.most_boxes > 1))
    seats, room = [], table.most_boxes
    while len(seats) < 2 or (room and draw(st.booleans())):
        most = min(room - (not seats), 2)
        bets = [n * CHIP for n in draw(st.lists(st.integers(1, 20), min_size=1, max_size=most))]
        seats.append(Seat(tuple(bets), sum(bets) + draw(st.integers(0, 40)) * CHIP))
        room -= len(bets)
    game = new_game(table, draw(secrets))
    stages = [game.deal(tuple(seats), bytes(32), stacked=tuple(draw(stacks))).game.round]
    while not (round := stages[-1]).is_over:
        stages.append(play(round, draw(st.sampled_from(legal_moves(round)[::-1])), round.box.seat))
    return stages


def seats_of(round):
    return range(len(round.seats))


@given(rounds())
def test_each_seat_stakes_its_own_bets_and_never_more_than_its_own_chips(stages):
    for round in stages:
        for part in map(round.part, seats_of(round)):
            assert tuple(box.bet for box in part.boxes) == part.seat.bets
            assert sum(part.seat.bets) <= part.staked <= part.seat.budget


@given(rounds())
def test_the_seats_results_add_up_to_what_the_boxes_were_paid(stages):
    round = stages[-1]
    nets = [view_round(round, seat).net for seat in seats_of(round)]
    assert sum(nets) == sum(box.paid - box.staked for box in round.boxes)


@given(rounds())
def test_turns_go_from_the_lowest_seat_up_for_insurance_and_then_for_play(stages):
    turns = [(round.phase is not Phase.INSURANCE, round.box.seat) for round in stages[:-1]]
    assert turns == sorted(turns)


@given(rounds())
def test_only_the_seat_in_turn_may_move_and_the_move_is_its_alone(stages):
    for round in stages[:-1]:
        mover, move = round.box.seat, legal_moves(round)[0]
        after = play(round, move, mover)
        assert after.seats[mover].moves == (*round.seats[mover].moves, move)
        for other in set(seats_of(round)) - {mover}:
            assert after.seats[other] == round.seats[other]
            assert after.part(other).staked == round.part(other).staked
            with pytest.raises(IllegalMove, match="not your turn"):
                play(round, move, other)


@given(rounds())
def test_all_see_the_same_cards_and_each_their_own_hands_and_moves(stages):
    for round in stages:
        watched = view_round(round, WATCHER)
        assert (watched.places, watched.buttons, watched.net) == ([], (), None)
        places = []
        for seat in seats_of(round):
            view = view_round(round, seat)
            assert view.face_up == watched.face_up
            assert view.legal == (legal_moves(round) if seat == round.box.seat else ())
            assert view.hands == [hand for box in round.part(seat).boxes for hand in box.hands]
            places += view.places
        assert places == watched.other_places


@given(rounds(), st.sampled_from(DECK))
def test_no_view_depends_on_unseen_cards_or_on_another_seats_chips(stages, other_hole_card):
    for round in stages[:-1]:
        other = replace(round, upcoming=round.upcoming[::-1], drawn=())
        if round.rules.hole_card is HoleCard.PEEK:
            other = replace(other, dealer=Hand((round.upcard, other_hole_card)))
            assert view_round(round, WATCHER).cards_at(DEALER) == (round.upcard, None)
        for viewer in (WATCHER, *seats_of(round)):
            seats = [
                s if n == viewer else replace(s, budget=None) for n, s in enumerate(round.seats)
            ]
            assert view_round(replace(other, seats=tuple(seats)), viewer) == view_round(
                round, viewer
            )


@given(rounds())
def test_a_stored_round_reads_back_equal(stages):
    for round in stages:
        assert read_round(json.loads(json.dumps(write_round(round)))) == round


def test_two_seats_are_each_paid_on_their_own_bet_and_insurance():
    cards = read_cards("10S AS AH 9D KD KC")
    round = deal(find_table("strip"), cards, Seat((10 * CHIP,)), Seat((50 * CHIP,)))
    round = play(play(round, Move.DECLINE, 0), Move.INSURE, 1)
    assert [view_round(round, seat).net for seat in (0, 1)] == [-10 * CHIP, 50 * CHIP]
    assert [view_round(round, seat).insurance for seat in (0, 1)] == [0, 25 * CHIP]


def test_a_deal_is_refused_if_any_seat_lacks_the_chips_or_the_table_the_room():
    with pytest.raises(BadInput, match="30 in all: you have only 29"):
        deal(find_table("strip"), DECK, Seat((CHIP,)), Seat((10 * CHIP, 20 * CHIP), 29 * CHIP))
    with pytest.raises(IllegalMove, match="room"):
        deal(find_table("single"), DECK, *[Seat((CHIP,))] * 3)
