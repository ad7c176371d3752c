"""Corners of the rules that tests/cases does not reach."""

import pytest

from tests.support.games import played
from webapp.engine.legal import legal_moves
from webapp.engine.old_records import VERSION
from webapp.engine.record import read_round, write_round
from webapp.engine.verdict import verdict
from webapp.engine.view import view_round


@pytest.mark.parametrize(
    ("table", "cards", "moves", "legal"),
    [
        ("strip", "10S AH 6D 9C", "insure", "hit stand double surrender"),
        ("6D D9", "AS 6H 8D 9C", "", "hit stand"),
        ("6D D9", "5S 6H 4D 9C", "", "hit stand double"),
        ("6D D10", "5S 6H 4D 9C", "", "hit stand"),
        ("6D SP3", "8S 6H 8D 9C 8H 8C", "split split", "hit stand double"),
        ("6D RSA SP2", "AS 10H AD 9C AH AC", "split", ""),
        ("strip", "AS AH KD 9C", "", "insure decline"),
        ("classroom", "10S AH 6D AC", "", "hit stand"),
        ("classroom-aces", "AS 9H AD 8C", "ace_1", "ace_1 ace_11"),
        ("classroom-aces", "AS 9H AD 8C", "ace_11", "hit stand"),
    ],
)
def test_legal_moves(table, cards, moves, legal):
    assert " ".join(legal_moves(played(table, cards, moves))) == legal


def test_a_split_ace_that_the_bankroll_cannot_split_again_stands():
    assert played("6D RSA", "AS 10H AD 9C AH AC", "split", bet=10, chips=25).is_over


@pytest.mark.parametrize(
    ("cards", "moves", "dealer_cards"),
    [("10S 6H 6D KC", "hit", 1), ("AS 9H KD", "", 1), ("10S AH 6D KC 2S", "insure hit", 2)],
)
def test_without_a_hole_card_the_dealer_draws_only_what_matters(cards, moves, dealer_cards):
    round = played("european", cards, moves)
    assert (round.is_over, len(round.dealer.cards)) == (True, dealer_cards)


@pytest.mark.parametrize(
    ("cards", "moves", "headline", "reason"),
    [
        ("AS 9H KD 8C", "", "Blackjack!", "You win with 21 on two cards."),
        ("AS KH KD AC", "", "Push", "You both have blackjack."),
        ("10S 6H 6D 10C KS", "hit", "Dealer wins", "You bust with 26."),
        ("10S 6H 6D 10C KS", "stand", "You win", "The dealer busts with 26."),
        ("10S 9H 8D 10C", "stand", "Dealer wins", "The dealer’s 19 beats your 18."),
        (
            "10S AH 9D KC",
            "insure",
            "Dealer wins",
            "The dealer has blackjack. Insurance wins 10. You break even.",
        ),
        ("AS 9H AD 9C 2S KH", "split", "Push", "The dealer has 18. One hand won, one lost."),
        (
            "9S 6H 9D 10C 2H 2D 10D 2S",
            "split double stand",
            "You lose overall",
            "The dealer has 18. One hand won, one lost (doubled).",
        ),
        (
            "8S 6H 8D 10C 8H 10S KS 10H KH 10D 6S",
            "split split hit hit stand",
            "You lose overall",
            "One hand won, two went bust. A bust loses, even though the dealer then busts too.",
        ),
        ("AS 6H AD 10C 2S 3H KH", "split", "You win", "The dealer busts with 26. Two hands won."),
        ("AS 9H AD 9C 2S 3H", "split", "Dealer wins", "The dealer has 18. Two hands lost."),
    ],
)
def test_the_verdict_says_who_won_and_why(cards, moves, headline, reason):
    words = verdict(view_round(played("strip", cards, moves)))
    assert (words.headline, words.reason) == (headline, reason)


def test_a_record_from_a_later_version_is_refused():
    with pytest.raises(ValueError, match="newer Upcard"):
        read_round(write_round(played("strip", "AS 9H KD 8C")) | {"version": VERSION + 1})


def test_a_record_is_read_as_it_was_paid():
    record = write_round(played("strip", "AS 9H KD 8C"))
    record["boxes"][0]["hands"][0]["paid"] = 2200
    assert read_round(record).part().net == 1200
