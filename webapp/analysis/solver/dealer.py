"""How the dealer's hand ends, for many shoes at once.

The chance of one order of cards is a product with a factor for each card, and is the same for
every order of those cards. So each multiset on which the dealer stands is listed once, with its
number of orders, and the products are shared along a tree, a card at a time.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from webapp.analysis.solver.draws import ACE, TEN, Floats, Ints, Shoes

# Shoes are taken in batches whose work stays in the processor's cache.
_BATCH_CELLS = 30_000
# The points of the cards drawn, in ascending order.
_Drawn = tuple[int, ...]


class Drawing(NamedTuple):
    """How a dealer's hand begins and goes on, and the final totals that are told apart."""

    upcard: int
    hits_soft_17: bool
    # From 17 up. Every higher total is just a bust.
    totals: range = range(17, 22)


@dataclass(frozen=True)
class _Layer:
    """The nodes of the tree that hold the same number of cards."""

    # (nodes,): the parent in the layer above, and the row of `factors` for the card added.
    parents: Ints
    factors: Ints
    # (totals, nodes): in how many orders the dealer draws these cards and ends on each total.
    orders: Floats
    # (nodes, 10): the cards drawn.
    counts: Ints


def final_totals(shoes: Shoes, drawing: Drawing) -> Floats:
    """For shoes (n, 10), the chances (totals, n) of each final total with no natural."""
    orders = [layer.orders for layer in _tree(drawing)[0]]
    finals = np.empty((len(drawing.totals), len(shoes)))
    for part, ways, scales in _by_size(shoes, drawing, orders):
        np.einsum("dtn,dn->tn", ways, scales, out=finals[:, part])
    return finals


def final_hands(shoes: Shoes, drawing: Drawing, card: int, worth: Floats) -> Floats:
    """The expectation of each `worth` (worths, totals, n) of the dealer's total, in parts.

    The parts (worths, sizes, copies, n) go by the cards drawn, from 1, and how many are `card`.
    """
    parts = []
    for part, ways, scales in _by_size(shoes, drawing, _by_copies(drawing, card)):
        by_copies = ways.reshape(len(ways), -1, len(drawing.totals), ways.shape[-1])
        parts.append(np.einsum("dctn,wtn->wdcn", by_copies, worth[..., part]) * scales[:, None])
    return np.concatenate(parts, axis=-1)


def _by_size(
    shoes: Shoes, drawing: Drawing, orders: list[Floats]
) -> Iterator[tuple[slice, Floats, Floats]]:
    """For each batch of shoes, and each size of hand: the ways (sizes, rows, batch) to draw what
    each row of `orders` counts, and one over the ways (sizes, batch) to draw any cards at all.
    """
    layers, cards, repeats = _tree(drawing)
    counts = np.ascontiguousarray(shoes.T, dtype=float)
    scales = 1 / np.maximum(counts.sum(axis=0) - np.arange(len(layers))[:, None], 1)
    for depth in range(1, len(layers)):
        scales[depth] *= scales[depth - 1]
    widest = max([len(layer.parents) for layer in layers])
    batch = min(_BATCH_CELLS // widest, len(shoes))
    # Fresh arrays of this size would each cost page faults, so these three are reused.
    spare, other, added = np.empty((3, widest * batch))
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
def _by_copies(drawing: Drawing, card: int) -> list[Floats]:
    """Each layer's orders, with a row of totals for each number of this card in a hand."""
    layers = _tree(drawing)[0]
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


def _standing_hands(drawing: Drawing) -> Counter[tuple[_Drawn, int]]:
    """The number of orders of each sorted draw on which the dealer stands, with its total."""
    standing: Counter[tuple[_Drawn, int]] = Counter()
    upcard, hits_soft_17, totals = drawing
    going_on = Counter[_Drawn]({(): 1})
    while going_on:
        hands, going_on = going_on, Counter()
        for drawn, orders in hands.items():
            hard = upcard + sum(drawn)
            is_soft = hard <= 11 and ACE in (upcard, *drawn)
            total = hard + 10 * is_soft
            if total < 17 or (total == 17 and is_soft and hits_soft_17):
                for card in range(ACE, min(TEN, totals[-1] - hard) + 1):
                    going_on[tuple(sorted((*drawn, card)))] += orders
            elif (total, len(drawn)) != (21, 1):
                standing[drawn, total] = orders
    return standing


@cache
def _tree(drawing: Drawing) -> tuple[list[_Layer], Ints, Floats]:
    """The layers, and for each row of factors: its card, and how many of it came before."""
    standing = _standing_hands(drawing)
    rows: dict[tuple[int, int], int] = {}
    above: dict[_Drawn, int] = {(): 0}
    layers = []
    for parents in _parents({drawn for drawn, _ in standing}):
        nodes = sorted(parents)
        cards = [sum(node) - sum(parents[node]) for node in nodes]
        added = [(card - 1, node.count(card) - 1) for node, card in zip(nodes, cards, strict=True)]
        layers.append(
            _Layer(
                parents=np.array([above[parents[node]] for node in nodes]),
                factors=np.array([rows.setdefault(factor, len(rows)) for factor in added]),
                orders=np.array([[standing[p, t] for p in nodes] for t in drawing.totals], float),
                counts=np.array([np.bincount(p, minlength=11)[1:] for p in nodes]),
            )
        )
        above = {node: index for index, node in enumerate(nodes)}
    kinds, repeats = np.array(list(rows)).T
    return layers, kinds, repeats[:, None].astype(float)


def _parents(needed: set[_Drawn]) -> list[dict[_Drawn, _Drawn]]:
    """By size: each node, and itself less a card. If it can be, that is one needed anyway."""
    layers = []
    for size in range(max(map(len, needed)), 0, -1):
        parents = {}
        for node in sorted(each for each in needed if len(each) == size):
            smaller = [node[:at] + node[at + 1 :] for at in range(size)]
            parents[node] = next(filter(needed.__contains__, smaller), smaller[-1])
            needed.add(parents[node])
        layers.append(parents)
    return layers[::-1]
