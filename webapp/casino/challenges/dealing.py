"""Dealing a challenge: ten hands that each call for a real decision, from easier to harder."""

import math
import random
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise

from webapp.analysis.strategy.cells import Cell, HandKind, Row, row_of
from webapp.analysis.strategy.pitfalls import Pitfall, pitfalls_of
from webapp.engine.cards import write_cards
from webapp.engine.hands import Hand
from webapp.engine.shoe import Shoe, faces
from webapp.engine.tables import DEFAULT_TABLE, Table
from webapp.moves.prepared import Prepared

HANDS = 10
# How far the right move is ahead of the next best, per unit bet. Less is a toss-up, and more is
# obvious.
_LEAST_LEAD, _MOST_LEAD = 0.01, 0.25
_MOST_OF_ONE_ANSWER, _MOST_OF_ONE_UPCARD = 3, 2
# A hand that the default table plays differently is so many times as likely to be chosen.
_PULL_OF_THE_RULES = 3
_DRAFTS = 200


def deal_ten(prepared: Prepared, chance: random.Random) -> tuple[str, ...]:
    """For each hand, every card that its round could need, in order."""
    return tuple(_deal(prepared.table, each.cell, chance) for each in _choose(prepared, chance))


def _choose(prepared: Prepared, chance: random.Random) -> Sequence[Pitfall]:
    """One cell from each tenth of the real decisions, which run from clear to close."""
    chart, usual = prepared.chart, pitfalls_of(DEFAULT_TABLE.rules)

    def lead(pitfall: Pitfall) -> float:
        best, next_best, *_ = sorted(chart[pitfall.cell].values.values(), reverse=True)
        return best - next_best

    def appeal(pitfall: Pitfall) -> float:
        is_special = pitfall.answer is not usual[pitfall.cell.id].answer
        return math.sqrt(pitfall.frequency) * (_PULL_OF_THE_RULES if is_special else 1)

    tempting = filter(_is_tempting, prepared.pitfalls.values())
    real = [each for each in tempting if _LEAST_LEAD <= lead(each) <= _MOST_LEAD]
    real.sort(key=lead, reverse=True)
    ends = [len(real) * hand // HANDS for hand in range(HANDS + 1)]
    tenths = [real[start:end] for start, end in pairwise(ends)]
    picks = [chance.choices(tenth, list(map(appeal, tenth)), k=_DRAFTS) for tenth in tenths]
    return min(zip(*picks, strict=True), key=_sameness)


def _is_tempting(pitfall: Pitfall) -> bool:
    """Whether a habit leads learners astray on a hand as it is dealt. Few would split two tens."""
    row = pitfall.cell.row
    return pitfall.weight > 0 and row == row.usual != Row(HandKind.PAIRS, 10)


def _sameness(draft: Sequence[Pitfall]) -> int:
    def excess(items: Iterable[Hashable], most: int) -> int:
        return sum(max(count - most, 0) ** 2 for count in Counter(items).values())

    return (
        2 * excess((each.answer for each in draft), _MOST_OF_ONE_ANSWER)
        + excess((each.cell.upcard for each in draft), _MOST_OF_ONE_UPCARD)
        + excess((each.cell.row for each in draft), 1)
    )


def _deal(table: Table, cell: Cell, chance: random.Random) -> str:
    """A fair shoe, given that it begins with a hand of this cell and that the hand gets played."""
    numbers = table.rules.deck.numbers(table.rules.decks)
    while True:
        top = chance.sample(numbers, 4)
        first, upcard, second, fourth = faces(top)
        if upcard.points != cell.upcard or row_of(Hand((first, second))) != cell.row:
            continue
        if not (table.rules.hole_card.is_dealt and Hand((upcard, fourth)).is_natural):
            break
    rest = [number for number in numbers if number not in top]
    chance.shuffle(rest)
    return write_cards(Shoe(table.rules.decks, b"", order=(*top, *rest)).upcoming())
