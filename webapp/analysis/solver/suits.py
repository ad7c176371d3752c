"""What suits add to a hand's pay. The rest of the solver knows only ranks, and pays mixed suits."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from webapp.analysis.solver.hands import hand_of
from webapp.analysis.solver.payoffs import Payoffs
from webapp.engine.cards import SUITS, Card, Cards
from webapp.engine.hands import Hand

# By the draw of a whole hand: how much more it is paid, on average, than in mixed suits.
Bonuses = dict[int, float]


@lru_cache(maxsize=64)
def suit_bonuses(payoffs: Payoffs, held: Cards = (), gone: Cards = ()) -> Bonuses:
    """For the hands that the held cards can become. The `gone` cards, held ones too, are out.

    A card that has gone with no known suit makes no suit likelier than another.
    """
    found = {}
    for draw in payoffs.suited:
        mixed = hand_of(draw)
        missing = Counter(card.rank for card in mixed.cards)
        missing.subtract(card.rank for card in held)
        if min(missing.values()) >= 0:
            kinds = [Card(rank, suit) for rank in missing for suit in SUITS]
            left = Counter(kinds * payoffs.rules.decks) - Counter(gone)
            ways = list(_drawn(list(missing.elements()), left))
            usual, *paid = payoffs.wins([mixed, *[Hand(held + cards, 1) for cards, _ in ways]])
            found[draw] = sum(
                share * (net - usual) for (_, share), net in zip(ways, paid, strict=True)
            )
    return found


def _drawn(ranks: list[str], left: Counter[Card]) -> Iterator[tuple[Cards, float]]:
    """Each way to draw these ranks, and its chance given that they are drawn."""
    if not ranks:
        yield (), 1.0
        return
    cards = [card for suit in SUITS if left[card := Card(ranks[0], suit)]]
    for card in cards:
        share = left[card] / sum(left[each] for each in cards)
        for rest, chance in _drawn(ranks[1:], left - Counter([card])):
            yield (card, *rest), share * chance
