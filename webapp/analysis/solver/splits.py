"""The value of a split, resplits included, under the "CDZ-" convention.

Each hand follows one fixed policy, and a pair is split again whenever the rules allow. With the
policy fixed, the order in which cards come off the shoe does not matter. So the whole split is a
sum of the values of one hand, with 0, 1, 2 … further pair cards known to lie elsewhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from webapp.analysis.solver import draws
from webapp.analysis.solver.dealer import final_hands, natural_chance
from webapp.analysis.solver.draws import ACE, BUST, COUNTS, NEXT, TEN, Flags, Floats, Ints, Shoes
from webapp.analysis.solver.prospects import Dealer, Prospects, row_of_returns
from webapp.engine.payouts import natural_takes_all
from webapp.engine.rules import Rules

# Values this close are equal, and the player then does the least: rounding must not pick a policy.
_TIE = 1e-12


@dataclass(frozen=True)
class Policy:
    """How a hand is played that starts from one card of the pair."""

    # (draws,): whether it hits after each draw.
    hits: Flags
    # (10,): whether it doubles on each second card.
    doubles: Flags


def best_policy(prospects: Prospects, at: Ints) -> Policy:
    """Play each hand as it is best played unsplit. `at` finds each draw among the prospects."""
    hit, stand, two_cards = prospects.best_hit, prospects.stand, at[NEXT[0]]
    # A double returns twice what one card does, for one more stake.
    double = 2 * prospects.one_card(two_cards) - prospects.goes_on[two_cards]
    doubles = double > np.maximum(hit[two_cards], stand[two_cards]) + _TIE
    return Policy(hit[at] > stand[at] + _TIE, doubles)


def split_values(
    dealer: Dealer, card: int, unseen: Shoes, most_hands: int, policies: Sequence[Policy]
) -> list[float]:
    """The value under each policy, per unit bet and times [play goes on]."""
    rules, totals = dealer.rules, draws.totals(draws.one(card))
    stands, stakes = _follow(policies, rules, card, totals)
    # Every draw that counts for something.
    draw = np.flatnonzero(np.einsum("dpk->d", stands + stakes))
    chances = draws.chance_in_order(unseen, COUNTS[draw])
    draw, chances = draw[chances > 0], chances[chances > 0]
    shoes = np.maximum(unseen - COUNTS[draw], 0)
    rows = row_of_returns(totals[draw])
    worth = dealer.payoffs.taken_back.T[:, rows]
    taken_back = final_hands(shoes, dealer.upcard, rules.hits_soft_17, card, worth)

    # The further pair cards may as well be drawn last, after this hand's cards and the dealer's.
    # So `counted` (2, sizes, copies, draws) goes by the number of the dealer's cards, from 0.
    sizes, copies = np.ogrid[: len(taken_back) + 1, : max(taken_back.shape[1], 2)]
    lengths, alike = np.unique(
        draws.SIZES[draw] * BUST + COUNTS[draw, card - 1], return_inverse=True
    )
    pairs_left = unseen[card - 1] - copies[..., None] - lengths % BUST
    cards_left = unseen.sum() - sizes[..., None] - lengths // BUST
    most = most_hands if card != ACE or rules.resplit_aces else 2
    counted = _times_counted(most, pairs_left, cards_left).take(alike, axis=-1)

    # These all have the shape (2, draws).
    always, hole_is_pair = counted[:, 0, 0], int(card + dealer.upcard == ACE + TEN)
    naturals = natural_chance(shoes, dealer.upcard) * counted[:, 1, hole_is_pair]
    lost = np.einsum("dcn,kdcn->kn", taken_back, counted[:, 1:, : taken_back.shape[1]])
    returned = dealer.payoffs.on_a_bust[rows, 0] * (always - naturals) - lost
    staked = always if natural_takes_all(rules) else always - naturals
    values = np.einsum("dpk,kd->p", stands[draw], returned * chances)
    values -= np.einsum("dpk,kd->p", stakes[draw], staked * chances)
    return [float(value) for value in values]


def _times_counted(most_hands: int, pairs_left: Floats, cards_left: Floats) -> Floats:
    """How often one hand counts on average. A new first axis is the kind of its second card."""
    weights, chance = _weights(most_hands), np.ones(np.broadcast(pairs_left, cards_left).shape)
    all_pairs = []
    for removed in range(len(weights)):
        all_pairs.append(chance)
        chance = chance * np.maximum(pairs_left - removed, 0) / np.maximum(cards_left - removed, 1)
    return np.tensordot(weights.T, all_pairs, 1)


def _follow(
    policies: Sequence[Policy], rules: Rules, card: int, totals: Ints
) -> tuple[Floats, Floats]:
    """Count the orders in which a hand stands on each draw, and those in which it stakes a bet.

    A double counts twice. Both shapes are (draws, policies, 2), where the last axis is for a second
    card that is not, or is, another pair card.
    """
    size, second = len(totals), NEXT[0]
    may_draw = ((totals < 21) & (card != ACE or rules.hit_split_aces))[:, None, None]
    may_double = [
        rules.double_after_split and rules.doubling.allows(t) for t in totals[second].tolist()
    ]
    hits = np.stack([policy.hits for policy in policies], axis=1)[..., None] & may_draw
    doubles = np.stack([policy.doubles & may_double for policy in policies], axis=1)[..., None]
    doubles &= may_draw[second] & (card != ACE)
    kinds = np.stack([card != draws.POINTS, card == draws.POINTS], axis=1)[:, None].astype(float)

    # Long enough to be read through PREVIOUS.
    hitting, doubling = np.zeros((2, BUST + 1, len(policies), 2))
    stands, stakes = np.zeros((2, size, len(policies), 2))
    stakes[second] = kinds * (1 + doubles)
    doubling[second] = 2 * kinds * doubles
    stands[second] = kinds * ~doubles
    for level in draws.LEVELS[1 : 22 - card]:
        reached = stands[level] + hitting.take(draws.PREVIOUS[:, level], axis=0).sum(axis=0)
        hitting[level] = reached * hits[level]
        stands[level] = reached - hitting[level]
    doubled = np.flatnonzero(draws.SIZES[:size] == 2)
    stands[doubled] += doubling[draws.PREVIOUS[:, doubled]].sum(axis=0)
    return stands, stakes


@cache
def _weights(most_hands: int) -> Floats:
    """How often one hand counts, by further pair cards removed and by the kind of its second card.

    This walks every way in which the second cards can fall. "No pair card" is "any card" less "a
    pair card", and that turns each way into a signed sum over numbers of pair cards removed.
    """
    weights = np.zeros((2 * most_hands - 3, 2))

    def count(hands: int, kinds: slice, pairs: int, others: int) -> None:
        for more in range(others + 1):
            weights[pairs + more, kinds] += hands * (-1) ** more * comb(others, more)

    def walk(hands: int, settled: int) -> None:
        """Of so many hands, `settled` have drawn a second card that is no pair card."""
        if settled < hands < most_hands:
            walk(hands + 1, settled)
            walk(hands, settled + 1)
            return
        if settled:
            count(settled, slice(0, 1), hands - 2, settled - 1)
        if settled < hands:
            count(hands - settled, slice(0, 2), hands - 2, settled)

    walk(hands=2, settled=0)
    return weights
