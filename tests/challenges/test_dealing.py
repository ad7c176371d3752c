"""The ten hands of a challenge."""

import random
from collections import Counter
from statistics import fmean

import pytest

from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import Cell, row_of
from webapp.casino.challenges.dealing import deal_ten
from webapp.engine.cards import read_cards
from webapp.engine.legal import legal_moves
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Phase, Seat
from webapp.engine.tables import TABLES, find_table
from webapp.moves.prepared import Prepared

CASINO_TABLES = [name for name, table in TABLES.items() if table.is_coached]


def first_decisions(table, seed):
    ten = deal_ten(Prepared.of(table), random.Random(seed))
    rounds = [deal(table, read_cards(cards), Seat((100,))) for cards in ten]
    return [play(each, Move.DECLINE) if each.phase is Phase.INSURANCE else each for each in rounds]


@pytest.mark.parametrize("name", [*CASINO_TABLES, "1D D10 SP2 ENHC ES"])
def test_each_hand_is_a_real_decision_and_they_get_closer_with_mixed_answers(name):
    table = find_table(name)
    chart = charts.chart(table.rules)
    for seed in range(8):
        rounds = first_decisions(table, seed)
        assert [round.phase for round in rounds] == [Phase.PLAY] * 10
        entries = [chart[Cell(row_of(round.hand), round.upcard.points)] for round in rounds]
        ranked = [sorted(entry.values.values()) for entry in entries]
        leads = [values[-1] - values[-2] for values in ranked]
        assert leads == sorted(leads, reverse=True)
        assert 0.25 >= leads[0] > 0.15 > 0.06 > leads[-1] >= 0.01
        answers = Counter(entry.moves[0] for entry in entries)
        assert max(answers.values()) <= (5 if name == "simple" or table.twists else 4)
        assert len(answers) >= (2 if name == "simple" else 3 if table.twists else 4)


def test_no_way_of_playing_runs_out_of_cards_or_repeats_one_from_a_single_deck():
    table, chance = find_table("1D RSA HSA"), random.Random(1)
    for seed in range(20):
        for round in first_decisions(table, seed):
            cards = round.drawn + round.upcoming
            assert len(set(cards)) == len(cards)
            while not round.is_over:
                legal = legal_moves(round)
                round = play(round, Move.SPLIT if Move.SPLIT in legal else chance.choice(legal))


def test_the_cards_still_to_come_are_a_fair_shoes():
    table = find_table("european")
    next_cards = [round.upcoming[0] for seed in range(30) for round in first_decisions(table, seed)]
    # Three standard errors, for 300 cards.
    assert fmean(card.points == 10 for card in next_cards) == pytest.approx(4 / 13, abs=0.08)
    assert len({card.rank for card in next_cards}) == 13
