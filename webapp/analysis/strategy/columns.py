"""Computing one upcard's column of the basic strategy chart, and its share of the house edge."""

from dataclasses import dataclass

import numpy as np

from webapp.analysis.solver.draws import Flags, Floats
from webapp.analysis.solver.playing import Playing
from webapp.analysis.strategy import cases
from webapp.analysis.strategy.cells import ROWS, Case, makes_a_bonus
from webapp.analysis.strategy.deals import DRAWS, HANDS, IS_NATURAL, PAIRS, ROWS_DEALT, Deals
from webapp.analysis.strategy.entries import Entries, Entry, policy_of, row_in
from webapp.engine.round import Move
from webapp.engine.rules import Rules

# (rows, 55): whether each deal calls for a decision in each row.
DEALT_IN: Flags = np.array([[row == dealt for dealt in ROWS_DEALT] for row in ROWS]) & ~IS_NATURAL
# (55,): the deals that would sway a total's row where bonuses are paid. They have their own cells.
_NEAR_A_BONUS: Flags = np.array([makes_a_bonus(hand) and not hand.is_pair for hand in HANDS])
# Each row that can be dealt, with its place in ROWS and its first deal.
_DEALT_ROWS = [(ROWS[at], at, int(row.argmax())) for at, row in enumerate(DEALT_IN) if row.any()]

# Each move's value (55,) for each deal. A list has them for each of `Deals.stakes`.
DealValues = dict[Move, Floats]


@dataclass(frozen=True)
class Column:
    entries: Entries
    # This upcard's part of the player's expected result, under the best play and under the chart.
    optimal: float
    by_chart: float


def compute_column(rules: Rules, upcard: int) -> Column:
    deals = Deals(rules, upcard, np.array(rules.shoe_counts))
    best = [Playing(deals.prospects, is_free) for is_free in deals.stakes]
    values = [playing.values(DRAWS) for playing in best]

    # The chart's hits and doubles come first, since a split is valued under them.
    entries = _usual_entries(deals, values)
    later = _later_entries(deals, best, entries)
    charted = _by_the_chart(deals, entries | later | cases.bonus_hands(deals, values[0], entries))
    chart_values = [playing.values(DRAWS) for playing in charted]
    _add_splits(deals, [(best, values), (charted, chart_values)])
    entries = _usual_entries(deals, values)
    entries |= later | cases.bonus_hands(deals, values[0], entries)
    return Column(entries, _best_result(deals, values[0]), _result(deals, chart_values[0], entries))


def result_under(rules: Rules, upcard: int, entries: Entries) -> float:
    """This upcard's part of the expected result, for one who follows another table's column."""
    deals = Deals(rules, upcard, np.array(rules.shoe_counts))
    charted = _by_the_chart(deals, entries)
    values = [playing.values(DRAWS) for playing in charted]
    _add_splits(deals, [(charted, values)])
    return _result(deals, values[0], entries)


def first_moves(entries: Entries, values: DealValues) -> Floats:
    """Of these values, that of each deal's move by the chart."""
    return np.array([values[entries[row].moves[0]][deal] for deal, row in enumerate(ROWS_DEALT)])


def _by_the_chart(deals: Deals, entries: Entries) -> list[Playing]:
    return [Playing(deals.prospects, each, policy_of(entries, each)) for each in deals.stakes]


def _add_splits(deals: Deals, ways: list[tuple[list[Playing], list[DealValues]]]) -> None:
    """Give each way to play its values of a split. They share most of the work."""
    policies = [
        {each.is_free: each.policy or each.best_policy() for each in playing} for playing, _ in ways
    ]
    splits = np.zeros((len(ways), len(deals.stakes), len(DRAWS)))
    for card, deal in PAIRS.items():
        if Move.SPLIT in deals.legal()[deal]:
            splits[..., deal] = deals.splits(card, policies)
    for (_, values), by_stake in zip(ways, splits, strict=True):
        for each, split in zip(values, by_stake, strict=True):
            each[Move.SPLIT] = split


def _best_result(deals: Deals, values: DealValues) -> float:
    legal = deals.legal()

    def best(deal: int, more_by_a_hit: float = 0.0) -> float:
        moves = legal[deal]
        return float(max(values[each][deal] + more_by_a_hit * (each is Move.HIT) for each in moves))

    worth = np.array([best(deal) for deal in range(len(legal))])
    for each in cases.suited_deals(deals):
        worth[each.deal] += each.share * (best(each.deal, each.gain) - best(each.deal))
    return deals.result(worth)


def _result(deals: Deals, values: DealValues, entries: Entries) -> float:
    worth = first_moves(entries, values)
    usual = worth.copy()
    for deal, _, hand, share, gain in cases.suited_deals(deals):
        move = entries[row_in(entries, hand)].moves[0]
        worth[deal] += share * (values[move][deal] + gain * (move is Move.HIT) - usual[deal])
    return deals.result(worth)


def _usual_entries(deals: Deals, by_stake: list[DealValues]) -> Entries:
    """The rows for two cards, on a real stake and on any free one."""
    dealer, entries = deals.dealer, dict.fromkeys(ROWS, Entry((Move.STAND,), {}, 0.0))
    dealt_in = DEALT_IN & ~_NEAR_A_BONUS if dealer.payoffs.suited else DEALT_IN
    for is_free, values in zip(deals.stakes, by_stake, strict=True):
        # Each is a list over the rows, of sums over their deals.
        weights, legal = dealt_in * deals.frequencies(is_free), deals.legal(is_free)
        dealt, goes_on = weights.sum(axis=1).tolist(), (weights @ deals.goes_on).tolist()
        sums = {move: (weights @ value).tolist() for move, value in values.items()}
        for row, at, deal in [each for each in _DEALT_ROWS if dealt[each[1]]]:
            averages = {
                move: dealer.as_seen(sums[move][at] / dealt[at], goes_on[at] / dealt[at])
                for move in legal[deal]
                if move in sums
            }
            frequency = goes_on[at] if dealer.peeks else dealt[at]
            entries[row._replace(case=Case(is_free))] = Entry.of(averages, frequency)
    return entries


def _later_entries(deals: Deals, best: list[Playing], usual: Entries) -> Entries:
    """The rows for hands that have drawn a card, at the tables that have any."""
    payoffs, entries = deals.dealer.payoffs, Entries()
    if payoffs.size_matters:
        for playing in best:
            entries |= cases.longer_hands(deals, playing, usual)
    if payoffs.rescues:
        entries |= cases.rescues(deals, best[0])
    return entries
