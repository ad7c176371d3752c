"""How the dealer's hand ends, for many shoes at once.

The chance of one order of cards is a product with a factor for each card, and is the same for
every order of those cards. So each multiset on which the dealer stands is listed once, with its
number of orders, and the products are shared along a prefix tree.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from webapp.analysis.solver.draws import ACE, TEN, Floats, Ints, Shoes

# The totals that are told apart. Every higher one is just a bust.
FINAL_TOTALS = range(17, 22)
# Shoes are taken in batches whose work stays in the processor's cache.
_BATCH_CELLS = 30_000


@dataclass(frozen=True)
class _Layer:
    """The nodes of the prefix tree that hold the same number of cards."""

    # (nodes,): the parent in the layer above, and the row of `factors` for the card added.
    parents: Ints
    factors: Ints
    # (5, nodes): in how many orders the dealer draws these cards and stands on 17 to 21.
    orders: Floats
    # (nodes, 10): the cards drawn.
    counts: Ints


def final_totals(shoes: Shoes, upcard: int, hits_soft_17: bool) -> Floats:
    """For shoes (n, 10), the chances (5, n) that the dealer stands on 17 to 21 with no natural."""
    orders = [layer.orders for layer in _tree(upcard, hits_soft_17)[0]]
    batches = _by_size(shoes, upcard, hits_soft_17, orders)
    return np.hstack([np.einsum("dtn,dn->tn", ways, scales) for _, ways, scales in batches])


def final_hands(shoes: Shoes, upcard: int, hits_soft_17: bool, card: int, worth: Floats) -> Floats:
    """The expected `worth` (5, n) of the dealer's standing on 17 to 21 with no natural, in parts.

    The parts (sizes, copies, n) go by how many cards are drawn, from 1, and how many are `card`.
    """
    parts = []
    for part, ways, scales in _by_size(
        shoes, upcard, hits_soft_17, _by_copies(upcard, hits_soft_17, card)
    ):
        by_copies = ways.reshape(len(ways), -1, len(worth), ways.shape[-1])
        parts.append(np.einsum("dctn,tn->dcn", by_copies, worth[:, part]) * scales[:, None])
    return np.concatenate(parts, axis=-1)


def _by_size(
    shoes: Shoes, upcard: int, hits_soft_17: bool, orders: list[Floats]
) -> Iterator[tuple[slice, Floats, Floats]]:
    """For each batch of shoes, and each size of hand: the ways (sizes, rows, batch) to draw what
    each row of `orders` counts, and one over the ways (sizes, batch) to draw any cards at all.
    """
    layers, cards, repeats = _tree(upcard, hits_soft_17)
    counts = np.ascontiguousarray(shoes.T, dtype=float)
    scales = 1 / np.maximum(counts.sum(axis=0) - np.arange(len(layers))[:, None], 1)
    for depth in range(1, len(layers)):
        scales[depth] *= scales[depth - 1]
    batch = _BATCH_CELLS // max(len(layer.parents) for layer in layers)
    # Fresh arrays of this size would each cost page faults, so these three are reused.
    spare, other, added = np.empty((3, _BATCH_CELLS))
    for start in range(0, len(shoes), batch):
        part = slice(start, start + batch)
        # A card that has run out brings a factor of zero before any negative one.
        factors = counts[cards, part] - repeats
        products: Floats = np.ones((1, factors.shape[1]))
        ways = np.empty((len(layers), len(orders[0]), factors.shape[1]))
        for depth, layer in enumerate(layers):
            products, spare, other = _rows(products, layer.parents, spare), other, spare
            products *= _rows(factors, layer.factors, added)
            np.dot(orders[depth], products, out=ways[depth])
        yield part, ways, scales[:, part]


@cache
def _by_copies(upcard: int, hits_soft_17: bool, card: int) -> list[Floats]:
    """Each layer's orders, with five rows for each number of this card that a hand can hold."""
    layers = _tree(upcard, hits_soft_17)[0]
    copies = np.arange(max(layer.counts[:, card - 1].max() for layer in layers) + 1)
    return [
        np.vstack([layer.orders * (layer.counts[:, card - 1] == held) for held in copies])
        for layer in layers
    ]


def _rows(source: Floats, rows: Ints, buffer: Floats) -> Floats:
    """`source[rows]`, written into the buffer. Without a mode, NumPy would copy it twice."""
    out = buffer[: len(rows) * source.shape[1]].reshape(len(rows), -1)
    return source.take(rows, axis=0, out=out, mode="clip")


def natural_chance(shoes: Shoes, upcard: int) -> Floats:
    """For shoes (n, 10), the chance (n,) that the hole card makes a natural."""
    if upcard not in (ACE, TEN):
        return np.zeros(len(shoes))
    chances: Floats = shoes[:, ACE + TEN - upcard - 1] / np.maximum(np.einsum("nc->n", shoes), 1)
    return chances


def _standing_hands(upcard: int, hits_soft_17: bool) -> Counter[tuple[tuple[int, ...], int]]:
    """The number of orders of each sorted draw on which the dealer stands, with its total."""
    standing: Counter[tuple[tuple[int, ...], int]] = Counter()
    drawing = Counter[tuple[int, ...]]({(): 1})
    while drawing:
        hands, drawing = drawing, Counter()
        for drawn, orders in hands.items():
            hard = upcard + sum(drawn)
            is_soft = hard <= 11 and ACE in (upcard, *drawn)
            total = hard + 10 * is_soft
            if total < 17 or (total == 17 and is_soft and hits_soft_17):
                for card in range(ACE, min(TEN, FINAL_TOTALS[-1] - hard) + 1):
                    drawing[tuple(sorted((*drawn, card)))] += orders
            elif (total, len(drawn)) != (21, 1):
                standing[drawn, total] = orders
    return standing


@cache
def _tree(upcard: int, hits_soft_17: bool) -> tuple[list[_Layer], Ints, Floats]:
    """The layers, and for each row of factors: its card, and how many of it came before."""
    standing = _standing_hands(upcard, hits_soft_17)
    rows: dict[tuple[int, int], int] = {}
    above: dict[tuple[int, ...], int] = {(): 0}
    layers = []
    for depth in range(1, max(len(drawn) for drawn, _ in standing) + 1):
        prefixes = sorted({drawn[:depth] for drawn, _ in standing if len(drawn) >= depth})
        added = [(prefix[-1] - 1, prefix.count(prefix[-1]) - 1) for prefix in prefixes]
        layers.append(
            _Layer(
                parents=np.array([above[prefix[:-1]] for prefix in prefixes]),
                factors=np.array([rows.setdefault(factor, len(rows)) for factor in added]),
                orders=np.array([[standing[p, t] for p in prefixes] for t in FINAL_TOTALS], float),
                counts=np.array([np.bincount(p, minlength=11)[1:] for p in prefixes]),
            )
        )
        above = {prefix: index for index, prefix in enumerate(prefixes)}
    cards, repeats = np.array(list(rows)).T
    return layers, cards, repeats[:, None].astype(float)
