"""What must hold for any rules, any shoe and any legal play."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import sittings
from webapp.engine.cards import DECK
from webapp.engine.errors import IllegalMove
from webapp.engine.hands import Hand
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP, REFILL
from webapp.engine.play import play
from webapp.engine.record import read_seat, write_round, write_seat
from webapp.engine.round import Move
from webapp.engine.rules import HoleCard
from webapp.engine.view import view_seat


@settings(max_examples=200)
@given(sittings())
def test_chips_are_conserved(sitting):
    chips, changes = sitting
    for change in changes:
        seat = change.seat
        chips += change.finished.net if change.finished else 0
        at_stake = seat.round.staked if seat.in_round else 0
        assert seat.chips == chips + seat.refills * REFILL - at_stake
        assert seat.chips >= (0 if seat.in_round else CHIP)


@given(sittings())
def test_cards_are_conserved(sitting):
    dealt = []
    for change in sitting[1]:
        round = change.seat.round
        on_table = [card for hand in (*round.hands, round.dealer) for card in hand.cards]
        assert Counter(on_table) == Counter(round.drawn)
        if change.finished:
            shoe = change.retired or change.seat.shoe
            dealt += round.drawn
            assert tuple(dealt[: shoe.size]) == shoe.discards
            assert sorted(shoe.order) == list(range(shoe.size))
            dealt = [] if change.retired else dealt


@given(sittings())
def test_a_stored_seat_and_round_read_back_equal(sitting):
    for change in sitting[1]:
        stored = json.dumps([write_seat(change.seat), write_round(change.seat.round)])
        assert read_seat(*json.loads(stored)) == change.seat


@given(sittings())
def test_exactly_the_listed_moves_are_accepted(sitting):
    for change in sitting[1]:
        round = change.seat.round
        for move in Move:
            if move in legal_moves(round):
                assert play(round, move).moves[-1] is move
            else:
                with pytest.raises(IllegalMove):
                    play(round, move)


@given(sittings(), st.sampled_from(DECK))
def test_the_view_does_not_depend_on_unseen_cards(sitting, other_hole_card):
    for seat in [change.seat for change in sitting[1] if change.seat.in_round]:
        round, shoe = replace(seat.round, upcoming=seat.round.upcoming[::-1]), seat.shoe
        if round.rules.hole_card is HoleCard.PEEK:
            drawn = (*round.drawn[:3], other_hole_card, *round.drawn[4:])
            round = replace(round, dealer=Hand((drawn[1], other_hole_card)), drawn=drawn)
        shoe = replace(shoe, order=shoe.order[: shoe.dealt] + shoe.order[shoe.dealt :][::-1])
        assert view_seat(replace(seat, round=round, shoe=shoe)) == view_seat(seat)
