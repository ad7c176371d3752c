"""The engine, the solver and the planner read one statement of what is paid, and one deck."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from webapp.analysis import costs
from webapp.analysis.position import set_up
from webapp.analysis.risk.one_round import results_at
from webapp.analysis.solver.draws import SIZES
from webapp.analysis.solver.exact import move_values, odds
from webapp.analysis.solver.hands import END_OF, hand_of
from webapp.analysis.solver.payoffs import payoffs_of
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.columns import compute_column
from webapp.engine import payouts, wagers
from webapp.engine.cards import DECK, Deck, read_cards
from webapp.engine.hands import Hand, Outcome
from webapp.engine.legal import INSURANCE_MOVES
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Seat
from webapp.engine.tables import find_table

TABLE = find_table("strip")


def position(hand, upcard, table=TABLE):
    return set_up(table, read_cards(hand), *read_cards(upcard))


def net_of(cards, *moves):
    round = deal(TABLE, read_cards(cards), Seat((100,)))
    for move in moves:
        round = play(round, move)
    return round.part().net / 100


def planned(table=TABLE):
    results, _ = results_at(table.rules, (), 0)
    return dict(zip(results.nets.tolist(), results.chances.tolist(), strict=True))


@pytest.fixture
def change(monkeypatch):
    """Replace a function of `payouts`, and keep what follows from that out of every cache."""

    def change(name, function):
        chart = charts.chart_without_waiting(TABLE.rules)
        monkeypatch.setattr(charts, "chart_without_waiting", lambda rules: chart)
        monkeypatch.setattr(payouts, name, function)
        payoffs_of.cache_clear()

    yield change
    payoffs_of.cache_clear()


@pytest.mark.parametrize(
    ("outcome", "cards", "moves", "net"),
    [
        (Outcome.WIN, "KS 9H QS 9D", [Move.STAND], Fraction(5, 4)),
        (Outcome.PUSH, "KS 9H 9S QD", [Move.STAND], Fraction(1, 4)),
        (Outcome.NATURAL, "AS 9H QS 9D", [], Fraction(7, 4)),
        (Outcome.SURRENDER, "KS 9H 6S 9D", [Move.SURRENDER], Fraction(-1, 4)),
    ],
)
def test_a_better_payout_reaches_the_table_the_chart_and_the_planner(
    change, outcome, cards, moves, net
):
    usual, before = payouts.pays, compute_column(TABLE.rules, 9).optimal
    assert net not in planned()
    change("pays", lambda rules, each: net if each is outcome else usual(rules, each))

    assert net_of(cards, *moves) == net
    assert compute_column(TABLE.rules, 9).optimal > before + 1e-4
    assert planned()[net] > 0.01


def test_a_change_in_who_wins_reaches_the_table_the_solver_and_the_planner(change):
    def bust_dealer_pushes(rules, hand, dealer):
        return (
            Outcome.PUSH if dealer.is_bust and hand.faces_the_dealer else usual(rules, hand, dealer)
        )

    usual, twenty, aces = payouts.judge, position("KS QS", "6H"), position("AS AD", "6H")
    stand, split = move_values(twenty)[Move.STAND], move_values(aces)[Move.SPLIT]
    pushes = planned()[0]
    change("judge", bust_dealer_pushes)

    assert net_of("KS 6H QS KD 9D", Move.STAND) == 0
    busts = odds(twenty).dealer_busts
    assert move_values(twenty)[Move.STAND] == pytest.approx(stand - busts)
    assert move_values(aces)[Move.SPLIT] == pytest.approx(split - 2 * busts, abs=0.02)
    assert planned()[0] > pushes + 0.2


def test_the_odds_of_insurance_reach_the_table_and_the_solver(monkeypatch):
    monkeypatch.setattr(wagers, "INSURANCE_PAYS", 3)
    offer = replace(position("KS 9S", "AH"), legal=INSURANCE_MOVES)

    assert net_of("KS AH 9S KD", Move.INSURE) == -1 + 3 / 2
    assert move_values(offer)[Move.INSURE] == pytest.approx((4 * 95 / 309 - 1) / 2)
    assert not TABLE.rules.offers_even_money


@pytest.mark.parametrize("table", ["strip", "macau", "free-bet 5CC", "spanish", "6D P22 7CC"])
def test_the_solver_tells_apart_every_two_hands_that_are_paid_differently(table):
    """A rule that fails this needs a new kind in `solver.hands`, or a dealer in `payoffs`."""
    payoffs = payoffs_of(find_table(table).rules)
    draws = np.flatnonzero(SIZES > 1)[::5]
    dealers = [Hand((*read_cards("KS 6S"), card)) for card in DECK[:10]]
    ends = [min(dealer.total - 17, len(payoffs.totals)) for dealer in dealers]
    for unit, returns in payoffs.returns.items():
        by_the_engine = payoffs.nets([unit.on(hand_of(draw)) for draw in draws], dealers)
        by_the_solver = returns.by_end[END_OF[draws]][:, ends] - (not unit.is_free)
        assert (by_the_engine == by_the_solver).all()


def test_the_solver_and_the_planner_draw_from_the_deck_of_the_rules():
    rules = replace(TABLE.rules, deck=Deck(card for card in DECK if card.rank != "10"))
    table = replace(TABLE, rules=rules)

    assert position("KS 6S", "9H", table).unseen == (24, 24, 24, 24, 24, 23, 24, 24, 23, 71)
    assert costs.insurance_edge(rules) == pytest.approx(1 - 3 * 72 / 287)
    assert planned(table)[1.5] == pytest.approx(costs.paid_naturals(rules))
    assert charts.chart(rules).edge > charts.chart(TABLE.rules).edge + 0.01
