"""Where rounds start in a shoe: at which true counts, how often, and with what edge."""

from dataclasses import dataclass

import numpy as np

from webapp.analysis.counter.hilo import tag
from webapp.analysis.solver.draws import Floats
from webapp.engine.cards import DECK
from webapp.engine.rules import Rules
from webapp.engine.shoe import behind_the_cut

_CARDS_IN_A_HAND = 2.75
# High cards make short rounds. So where the cards dealt so far count −1 for each deck, this many
# more rounds start. It is fitted to simulation.
_MORE_ROUNDS = 0.01


@dataclass(frozen=True, eq=False)
class Starts:
    """Each array has the shape (depths, running counts)."""

    # Not floored.
    true_counts: Floats
    # The chance of each running count at its depth.
    at_depth: Floats
    # The share of all rounds that start there.
    shares: Floats
    # How many rounds a shoe deals.
    in_a_shoe: float


def starts(rules: Rules, boxes: int) -> Starts:
    size, a_round = rules.shoe_size, _CARDS_IN_A_HAND * (boxes + 1)
    depths = np.arange(max(size - behind_the_cut(rules), 0) + 1)[:, None]
    # The first round starts at the top. Each later one is spread over a round's worth of cards.
    rounds = np.where(depths, np.clip(depths + 0.5 - a_round / 2, 0, 1) / a_round, 1)
    of_one_tag = np.var([tag(card) for card in rules.deck])
    variance = np.maximum(of_one_tag * depths * (size - depths) / (size - 1), 1e-9)
    running = np.arange(-40, 41)
    at_depth = np.exp(-(running**2) / (2 * variance))
    at_depth /= at_depth.sum(axis=1, keepdims=True)
    more_rounds = -_MORE_ROUNDS * running * DECK.size / np.maximum(depths, 1)
    shares = rounds * at_depth * np.maximum(1 + more_rounds, 0)
    true_counts = running * DECK.size / (size - depths)
    return Starts(true_counts, at_depth, shares / shares.sum(), rounds.sum())
