"""Cards as people type them. tests/strategy puts cases/typed_cards.csv through the calculator."""

import pytest

from webapp.analysis.notation import read_hand, read_ranks, read_upcard
from webapp.engine.errors import BadInput


def ranks(cards):
    return " ".join(card.rank for card in cards)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("an ace and a seven", "A 7"),
        ("a 10 and a 6", "10 6"),
        ("A and 6", "A 6"),
        ("A 5 and 3", "A 5 3"),
        ("A king, a five", "K 5"),
        ("a seven", "A 7"),
        ("K\u0130NG f\u0131ve", "K 5"),
        ("Ah7", "A 7"),
        ("aaa", "A A A"),
        ("a pair of sixes", "6 6"),
        ("8’s", "8 8"),
        ("TWO 8S", "8 8"),
        ("two three", "2 3"),
        ("2 8S", "2 8"),
        ("10 6s", "10 6"),
        ("10+6", "10 6"),
        ("10 ♠ 6 ♥", "10 6"),
        ("s18", "A 7"),
        ("11", "9 2"),
        ("hard 20", "10 10"),
        ("22", "2 2"),
    ],
)
def test_a_hand(typed, meant):
    assert ranks(read_hand(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["an ace", "a", "vs. A", "dealer shows an ace", "1", "A♠", "A of spades"]
)
def test_an_upcard(typed):
    assert read_upcard(typed).rank == "A"


def test_a_count_comes_first_unless_the_card_is_a_letter():
    assert ranks(read_ranks("2x10, 3 × 9, Qx2, one king")) == "10 10 9 9 9 Q Q K"
    assert ranks(read_ranks("1 ace, 2 fives, 6 (x2)")) == "A 5 5 6 6"


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (read_hand, "2 8s", "Write 2x8 for 2 of them, or 2 8"),
        (read_hand, "soft 9", "No hand in play is a soft 9"),
        (read_hand, "jak 5", "“jak” is not a card"),
        (read_hand, "10.6", "“10.6” is not a card"),
        (read_hand, "a king and 5", "unclear"),
        (read_upcard, "A 6", "exactly one"),
        (read_ranks, "aces", "How many"),
        (read_ranks, "4, fives", "How many"),
        (read_ranks, "10 6s", "unclear"),
        (read_ranks, "-3", "looks like a count"),
        (read_ranks, "K " * 3000, "at most 4,000"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(read, typed, cause):
    with pytest.raises(BadInput, match=cause):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("K & a 6", "K 6"), ("5 and a k", "5 K"), ("two 8s and a 3", "8 8 3"), ("♠ 10, ♦ K", "10 K")],
)
def test_an_a_after_and_is_no_ace_and_a_suit_may_come_first(typed, meant):
    assert [card.rank for card in read_ranks(typed)] == meant.split()


@pytest.mark.parametrize(
    "typed", ["KING AND A 6", "a 6 and king", "king, a 6", "king a 6", "a 5 a 6", "a six"]
)
def test_an_a_that_could_be_either_is_refused(typed):
    with pytest.raises(BadInput, match="is unclear"):
        read_ranks(typed)
