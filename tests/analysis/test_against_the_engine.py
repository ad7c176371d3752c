"""On small shoes, playing every card order through the engine gives the solver's value."""

from collections import defaultdict
from itertools import permutations
from statistics import fmean

import pytest

from webapp.analysis.notation import read_card, read_ranks
from webapp.analysis.position import Position
from webapp.analysis.solver import exact
from webapp.engine.cards import Card
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Phase, Seat
from webapp.engine.tables import find_table
from webapp.engine.view import view_round


def every_deal(table, hand, upcard, shoe):
    first, second = read_ranks(hand)
    cards = [Card(card.rank, "C") for card in read_ranks(shoe)]
    for order in set(permutations(cards)):
        round = deal(find_table(table), (first, read_card(upcard), second, *order), Seat((100,)))
        yield play(round, Move.DECLINE) if round.phase is Phase.INSURANCE else round


def average(rounds, move, choose):
    """The mean result of a move, when `choose` picks the later moves from what can be seen."""
    results, alike = [], defaultdict(list)
    for round in (play(round, move) for round in rounds):
        if round.is_over:
            results.append(round.part().net / 100)
        else:
            alike[view_round(round)].append(round)
    for view, group in alike.items():
        results += [max(average(group, later, choose) for later in choose(view))] * len(group)
    return fmean(results)


def solve(view, shoe):
    points = [card.points for card in read_ranks(shoe)]
    unseen = tuple(points.count(value) for value in range(1, 11))
    return exact.move_values(
        Position(view.table, view.hand, view.dealer.cards[0], unseen, view.legal)
    )


def assert_every_move_is_as_solved(table, hand, upcard, shoe):
    rounds = [round for round in every_deal(table, hand, upcard, shoe) if not round.is_over]
    view = view_round(rounds[0])
    played = {move: average(rounds, move, lambda view: view.legal) for move in view.legal}
    assert played == pytest.approx(solve(view, shoe), abs=1e-12)


@pytest.mark.parametrize(
    "table", ["strip", "1D H17", "1D ENHC ES", "1D OBO ES10", "simple", "free-bet", "spanish"]
)
@pytest.mark.parametrize(
    ("hand", "upcard"), [("10 3", "A"), ("A 6", "K"), ("5 6", "6"), ("9 7", "2")]
)
def test_stand_hit_double_and_surrender(table, hand, upcard):
    assert_every_move_is_as_solved(table, hand, upcard, shoe="A 4 6 6 10 10 10")


@pytest.mark.slow
@pytest.mark.parametrize("table", ["6D 5CC", "6D 5CC ENHC", "free-bet 5CC", "spanish"])
@pytest.mark.parametrize(("hand", "upcard"), [("2 3", "K"), ("A 2", "6"), ("4 5", "A")])
def test_long_hands(table, hand, upcard):
    assert_every_move_is_as_solved(table, hand, upcard, shoe="A 2 4 6 K K K K")


@pytest.mark.parametrize(
    ("table", "hand", "upcard", "shoe"),
    [
        ("free-bet", "A A", "6", "A A 6 10 10 10 10 10 10"),
        ("free-bet SP3", "A A", "K", "A A A 9 9 10 10 10"),
        ("free-bet SP3", "9 9", "6", "9 9 9 10 10 10 10 10"),
        ("2D P22", "A A", "6", "A A 6 9 10 10 10"),
        ("spanish SP3", "K K", "8", "A A 9 9 K K K K"),
        ("1D", "A A", "6", "A A 5 9 10 10 10"),
        ("2D RSA", "A A", "K", "A A A 9 9 10 10 10"),
        ("2D RSA SP3 ENHC", "A A", "K", "A A A 9 9 10 10 10"),
        ("2D RSA SP3 OBO", "A A", "K", "A A A 9 9 10 10 10"),
        ("2D NDAS", "9 9", "8", "9 9 9 9 A 10 10 10"),
        ("2D SP3", "10 10", "9", "8 8 9 9 10 10 10 10"),
    ],
)
def test_split(table, hand, upcard, shoe):
    """In these shoes no split hand draws a third card, and the convention always resplits."""
    rounds = [round for round in every_deal(table, hand, upcard, shoe) if not round.is_over]
    played = average(
        rounds, Move.SPLIT, lambda v: [Move.SPLIT if Move.SPLIT in v.legal else Move.STAND]
    )
    assert played == pytest.approx(solve(view_round(rounds[0]), shoe)[Move.SPLIT], abs=1e-12)
