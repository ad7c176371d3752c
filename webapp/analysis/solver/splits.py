"""The value of a split, resplits included, under the "CDZ-" convention.

Each hand follows one fixed policy, and a pair is split again whenever the rules allow. With the
policy fixed, the order in which cards come off the shoe does not matter. So the whole split is a
sum of the values of one hand, with 0, 1, 2 … further pair cards known to lie elsewhere.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from webapp.analysis.solver import draws
from webapp.analysis.solver.dealer import final_hands, natural_chance
from webapp.analysis.solver.draws import ACE, BUST, COUNTS, NEXT, TEN, Floats, Ints, Shoes
from webapp.analysis.solver.hands import END_OF
from webapp.analysis.solver.payoffs import Payoffs, Returns
from webapp.analysis.solver.playing import Policy
from webapp.analysis.solver.prospects import Dealer
from webapp.analysis.solver.suits import Bonuses
from webapp.engine.hands import Unit
from webapp.engine.payouts import natural_takes_all
from webapp.engine.round import Move

# More cards than a hand and the dealer's can hold between them.
_MOST_CARDS = 36


class Split(NamedTuple):
    """The policy of the first hand, which keeps the pair's stake, and that of the others."""

    first: Policy
    others: Policy


class _Course(NamedTuple):
    """The orders in which one hand comes to each draw. Each array has the shape (2, draws), where
    the first axis is for a second card that is not, or is, another pair card.
    """

    # The units that stand there, by what they return.
    stands: dict[Returns, Floats]
    # The real units that are staked there, less what comes back whatever the dealer draws.
    stakes: Floats


def split_values(
    dealer: Dealer,
    card: int,
    unseen: Shoes,
    most_hands: int,
    splits: Sequence[Split],
    bonuses: Bonuses,
) -> list[float]:
    """The value of each way to play a split, per unit bet and times [play goes on]."""
    hands = draws.added_to([card])
    policies = {id(policy): policy for split in splits for policy in split}
    courses = {
        key: _follow(policy, dealer.payoffs, card, hands, bonuses)
        for key, policy in policies.items()
    }
    # Every draw that counts for something.
    parts = [part for each in courses.values() for part in (each.stakes, *each.stands.values())]
    draw = np.flatnonzero(np.vstack(parts).any(axis=0))
    chances = draws.chance_in_order(unseen, COUNTS[draw])
    draw, chances = draw[chances > 0], chances[chances > 0]

    most = most_hands if card != ACE or dealer.rules.resplit_aces else 2
    is_first_apart = any(split.first is not split.others for split in splits)
    paid = list({returns: None for each in courses.values() for returns in each.stands})
    returned, staked = _worth(dealer, card, unseen, draw, paid, _weights(most, is_first_apart))

    def value(policy: Policy) -> Floats:
        """Of all hands and, if it is told apart, of the first, were they played by this policy."""
        stands, stakes = courses[id(policy)]
        net = sum(returned[returns] * units[:, draw] for returns, units in stands.items())
        values: Floats = ((net - staked * stakes[:, draw]) @ chances).sum(axis=1)
        return values

    values = {key: value(policy) for key, policy in policies.items()}
    return [
        float(values[id(others)][0] + values[id(first)][-1] - values[id(others)][-1])
        for first, others in splits
    ]


def _worth(
    dealer: Dealer, card: int, unseen: Shoes, draw: Ints, paid: list[Returns], weights: "_Weights"
) -> tuple[dict[Returns, Floats], Floats]:
    """What a unit returns by standing on each draw, and what it costs to stake one there.

    Each (hands counted, 2, draws) is times how often such a hand counts.
    """
    shoes = np.maximum(unseen - COUNTS[draw], 0)
    ends = END_OF[draws.added_to([card])[draw]]
    worth = np.array([returns.taken_back.take(ends, 1) for returns in paid])
    taken_back = final_hands(shoes, dealer.drawing, card, worth)

    # The further pair cards may as well be drawn last, after this hand's cards and the dealer's.
    # So `counted` (hands counted, 2, sizes, copies, draws) goes by the dealer's cards, from 0.
    sizes, copies = np.arange(taken_back.shape[1] + 1), np.arange(max(taken_back.shape[2], 2))
    own = draws.SIZES[draw] * _MOST_CARDS + COUNTS[draw, card - 1]
    places = np.add.outer(np.add.outer(sizes * _MOST_CARDS, copies), own)
    counted = _times_counted(weights, unseen[card - 1], unseen.sum()).take(places, axis=-1)

    always, hole_is_pair = counted[:, :, 0, 0], int(card + dealer.upcard == ACE + TEN)
    no_natural = always - natural_chance(shoes, dealer.upcard) * counted[:, :, 1, hole_is_pair]
    drawn = counted[:, :, 1:, : taken_back.shape[2]]
    returned = {
        returns: returns.on_a_bust[ends] * no_natural - np.einsum("dcn,hkdcn->hkn", lost, drawn)
        for returns, lost in zip(paid, taken_back, strict=True)
    }
    return returned, always if natural_takes_all(dealer.rules) else no_natural


def _follow(policy: Policy, payoffs: Payoffs, card: int, hands: Ints, bonuses: Bonuses) -> _Course:
    size, is_real = len(hands), not policy.is_free
    doubles = policy.doubles & payoffs.allows(Move.DOUBLE, card)[hands]
    hits = policy.hits & ~doubles & payoffs.allows(Move.HIT, card)[hands]
    # Long enough to be written through NEXT. One level's draws all lead to different ones.
    reached, stakes = np.zeros((2, BUST + 1)), np.zeros((2, size))
    reached[:, NEXT[0]] = card != draws.POINTS, card == draws.POINTS
    stakes[:, NEXT[0]] = reached[:, NEXT[0]] * is_real
    for level in draws.LEVELS[1 : draws.SUMS[:size][hits].max(initial=0) + 1]:
        for orders in reached:
            orders[NEXT[level]] += (orders[level] * hits[level])[:, None]

    undoubled = reached[:, :size] * ~(hits | doubles)
    for hand, more in bonuses.items():
        stakes -= more * undoubled * (hands == hand)
    stands: dict[Returns, Floats] = {payoffs.returns[Unit(policy.is_free)]: undoubled}
    doubling = np.flatnonzero(doubles)
    adds_free = payoffs.doubles_free[hands[doubling]]
    for is_free in set(adds_free.tolist()):
        at = doubling[adds_free == is_free]
        stakes[:, at] += reached[:, at] * (not is_free)
        onward = [np.bincount(NEXT[at].ravel(), each.repeat(10), size) for each in reached[:, at]]
        doubled = np.array(onward, float)[:, :size]
        if payoffs.rescues:
            stakes -= 2 * (1 + payoffs.surrender[0]) * doubled * policy.rescues
            doubled *= ~policy.rescues
        for unit in (Unit(policy.is_free, is_doubled=True), Unit(is_free, is_doubled=True)):
            stands[payoffs.returns[unit]] = stands.get(payoffs.returns[unit], 0) + doubled
    return _Course(stands, stakes)


# By the hands counted, the kind of a hand's second card, and the further pair cards removed.
_Weights = tuple[tuple[tuple[float, ...], ...], ...]


@lru_cache(maxsize=16)
def _times_counted(weights: _Weights, pairs: float, cards: float) -> Floats:
    """How often one hand counts on average, from a shoe of so many pair cards and cards in all.

    The last axis of (hands counted, 2, gone) is `_MOST_CARDS` times the cards gone, plus the pair
    cards among them.
    """
    gone = np.arange(_MOST_CARDS)
    chance, all_pairs = np.ones((_MOST_CARDS, _MOST_CARDS)), []
    for removed in range(len(weights[0][0])):
        all_pairs.append(chance.ravel())
        pairs_left, cards_left = pairs - gone - removed, cards - gone[:, None] - removed
        chance = chance * np.maximum(pairs_left, 0) / np.maximum(cards_left, 1)
    counted: Floats = np.array(weights) @ all_pairs
    return counted


@cache
def _weights(most_hands: int, is_first_apart: bool) -> _Weights:
    """How often a hand counts: of all of them and, if it is told apart, of the first alone.

    This walks every way in which the second cards can fall. "No pair card" is "any card" less "a
    pair card", and that turns each way into a signed sum over numbers of pair cards removed.
    """
    weights = np.zeros((2, 2, 2 * most_hands - 3))

    def count(hands: int, has_first: bool, kinds: slice, pairs: int, others: int) -> None:
        for more in range(others + 1):
            ways = (-1) ** more * comb(others, more)
            weights[:, kinds, pairs + more] += ways * np.array([[hands], [has_first]])

    def walk(hands: int, settled: int) -> None:
        """Of so many hands, `settled` have drawn a second card that is no pair card."""
        if settled < hands < most_hands:
            walk(hands + 1, settled)
            walk(hands, settled + 1)
            return
        if settled:
            count(settled, True, slice(0, 1), hands - 2, settled - 1)
        if settled < hands:
            count(hands - settled, not settled, slice(0, 2), hands - 2, settled)

    walk(hands=2, settled=0)
    return tuple(tuple(map(tuple, each)) for each in weights[: 1 + is_first_apart].tolist())
