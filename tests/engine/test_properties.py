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
from webapp.engine.record import read_game, write_game, write_round
from webapp.engine.round import Move
from webapp.engine.rules import HoleCard
from webapp.engine.view import view_game, view_round


@settings(max_examples=200)
@given(sittings())
def test_chips_are_conserved(sitting):
    chips, steps = sitting
    for change, purse in steps:
        game = change.game
        chips += change.finished.part().net if change.finished else 0
        at_stake = (
            game.round.part().staked - view_round(game.round).side_paid if game.in_round else 0
        )
        assert purse.chips == chips + purse.refills * REFILL - at_stake
        assert purse.chips >= (0 if game.in_round else CHIP)


@given(sittings())
def test_cards_are_conserved(sitting):
    dealt = []
    for change, _ in sitting[1]:
        round = change.game.round
        hands = [round.dealer, *(hand for box in round.boxes for hand in box.hands)]
        on_table = [card for hand in hands for card in hand.cards]
        assert Counter(on_table) == Counter(round.drawn)
        if change.finished:
            shoe = change.retired or change.game.shoe
            dealt += round.drawn
            assert tuple(dealt[: shoe.size]) == shoe.discards
            assert sorted(shoe.order) == [
                n for n in range(52 * round.rules.decks) if DECK[n % 52] in round.rules.deck
            ]
            dealt = [] if change.retired else dealt


@given(sittings())
def test_a_stored_game_and_round_read_back_equal(sitting):
    for change, _ in sitting[1]:
        stored = json.dumps([write_game(change.game), write_round(change.game.round)])
        assert read_game(*json.loads(stored)) == change.game


@given(sittings())
def test_exactly_the_listed_moves_are_accepted(sitting):
    for change, _ in sitting[1]:
        round = change.game.round
        for move in Move:
            if move in legal_moves(round):
                assert play(round, move).part().seat.moves[-1] is move
            else:
                with pytest.raises(IllegalMove):
                    play(round, move)


@given(sittings(), st.sampled_from(DECK))
def test_the_view_does_not_depend_on_unseen_cards(sitting, other_hole_card):
    for game in [change.game for change, _ in sitting[1] if change.game.in_round]:
        round, shoe = replace(game.round, upcoming=game.round.upcoming[::-1]), game.shoe
        if round.rules.hole_card is HoleCard.PEEK:
            hole = 2 * len(round.boxes) + 1
            drawn = (*round.drawn[:hole], other_hole_card, *round.drawn[hole + 1 :])
            round = replace(round, dealer=Hand((round.upcard, other_hole_card)), drawn=drawn)
        shoe = replace(shoe, order=shoe.order[: shoe.dealt] + shoe.order[shoe.dealt :][::-1])
        assert view_game(replace(game, round=round, shoe=shoe)) == view_game(game)


@given(sittings())
def test_new_cards_are_shown_in_the_order_drawn_even_after_a_neighbours_split(sitting):
    for change, _ in sitting[1]:
        round, view = change.game.round, view_round(change.game.round)
        shown = [view.cards_at(place)[position] for place, position in view.arrivals()]
        newest = round.drawn[len(round.drawn) - len(shown) :]
        assert all(card in (None, drawn) for card, drawn in zip(shown, newest, strict=True))


@given(sittings())
def test_under_obo_a_dealer_natural_takes_no_more_than_each_first_bet(sitting):
    for round in [change.finished for change, _ in sitting[1] if change.finished]:
        is_obo = round.rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY
        for box in round.boxes:
            limit = box.bet if is_obo and round.dealer.is_natural else box.staked
            assert sum(hand.net for hand in box.hands) >= -limit
