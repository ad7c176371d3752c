"""What a learner is likely to get wrong in each cell, and how much that matters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, UPCARDS, Cell, HandKind, Row, example_hands
from webapp.analysis.strategy.charts import Chart
from webapp.analysis.strategy.maxim import Maxim
from webapp.analysis.strategy.maxims import maxims_of
from webapp.engine.cards import DECK, Deck
from webapp.engine.round import Move
from webapp.engine.rules import Rules
from webapp.engine.shorthand import as_ordinary, twists_of

# How tempting each habit is, against imitating the dealer. These are judgements, not measurements.
_FEAR_OF_BUSTING, _MISPLACED_EDGE, _SPLITTING_ANY_PAIR = 0.2, 0.2, 0.03


@dataclass(frozen=True)
class Pitfall:
    cell: Cell
    answer: Move
    # How often in a round this decision comes, on two cards or after hits.
    frequency: float
    # What a learner loses here: the frequency, times the likeliest mistake's cost and its appeal.
    # It is 0 where no habit leads to a mistake.
    weight: float
    # Whether a cell beside it has another answer.
    is_edge: bool
    # The maxim that guards against the likeliest mistake.
    maxim: Maxim
    # In another game: whether ordinary blackjack's chart makes a mistake here.
    is_new: bool = False

    @property
    def shows_its_rule(self) -> bool:
        """Whether its answer is the move that the rule names, and not what is done otherwise."""
        return self.answer in self.maxim.moves

    @property
    def side(self) -> tuple[str, Move]:
        """A key that all cells on one side of one rule share."""
        return self.maxim.id, self.answer


@lru_cache(maxsize=charts.MOST_CHARTS)
def pitfalls_of(rules: Rules) -> dict[str, Pitfall]:
    """By cell id, for each decision that two cards can make, and each case that departs from it."""
    chart, maxims = charts.chart_without_waiting(rules), maxims_of(rules)
    after_hits = {upcard: _reached_by_hitting(chart, rules.deck, upcard) for upcard in UPCARDS}
    ordinary = charts.chart_without_waiting(as_ordinary(rules)) if twists_of(rules) else chart
    cases = [cell for cell in chart.departures if example_hands(cell.row)]
    pitfalls = {}
    for cell in [cell for cell in (*CELLS.values(), *cases) if chart[cell].values]:
        entry = chart[cell]
        answer, values = entry.moves[0], entry.values
        learnt = ordinary.move(example_hands(cell.row)[0], DECK[cell.upcard - 1], tuple(values))
        risks = [
            (temptation * (values[answer] - values[move]), move)
            for temptation, move in (*_habits(chart, cell), (1.0, learnt))
            if move in values and move is not answer
        ]
        risk, mistake = max(risks, default=(0.0, None))
        # A third card leaves only hit and stand.
        frequency = entry.frequency + after_hits[cell.upcard][cell] * (len(entry.moves) == 1)
        is_edge = any(chart[other].moves[0] is not answer for other in _beside(cell))
        maxim = maxims.deciding(cell, tuple(values), mistake)
        weight, is_new = frequency * risk, learnt is not answer
        pitfalls[cell.id] = Pitfall(cell, answer, frequency, weight, is_edge, maxim, is_new)
    return pitfalls


def one_for_each_rule(pitfalls: Iterable[Pitfall]) -> list[Pitfall]:
    """Each rule's first pitfall that shows it at work, or else its first of all."""
    chosen: dict[Maxim, Pitfall] = {}
    for pitfall in sorted(pitfalls, key=lambda pitfall: not pitfall.shows_its_rule):
        chosen.setdefault(pitfall.maxim, pitfall)
    return list(chosen.values())


def _habits(chart: Chart, cell: Cell) -> Iterator[tuple[float, Move]]:
    hand = example_hands(cell.row)[0]
    yield 1.0, Move.HIT if hand.total < 17 else Move.STAND
    if hand.total >= (17 if hand.is_soft else 12):
        yield _FEAR_OF_BUSTING, Move.STAND
    for other in _beside(cell):
        if other.row == cell.row:
            yield _MISPLACED_EDGE, chart[other].moves[0]
    yield _SPLITTING_ANY_PAIR, Move.SPLIT


def _beside(cell: Cell) -> list[Cell]:
    if cell != cell.usual:
        return [cell.usual]
    (kind, number, _), column = cell.row, UPCARDS.index(cell.upcard)
    cells = [Cell(cell.row, UPCARDS[at]) for at in (column - 1, column + 1) if 0 <= at < 10]
    if kind is not HandKind.PAIRS:
        cells += [Cell(Row(kind, number + step), cell.upcard) for step in (-1, 1)]
    return [other for other in cells if other.id in CELLS]


def _reached_by_hitting(chart: Chart, deck: Deck, upcard: int) -> dict[Cell, float]:
    """How often the chart's hits lead to each cell, near enough: no card is taken from the shoe."""
    # By a hand's total with aces as 1, and whether it holds one.
    hitting: dict[tuple[int, bool], float] = defaultdict(float)
    reached: dict[Cell, float] = defaultdict(float)
    for row, entry in chart.columns[upcard].entries.items():
        if entry.moves[0] is Move.HIT and row == row.usual:
            hand = example_hands(row)[0]
            hitting[hand.total - 10 * hand.is_soft, hand.is_soft] += entry.frequency
    for low in range(2, 21):
        for has_ace in (False, True):
            for card in range(1, min(10, 21 - low) + 1):
                chance = hitting[low, has_ace] * deck.counts[card - 1] / deck.size
                total, holds_ace = low + card, has_ace or card == 1
                is_soft = holds_ace and total <= 11
                row = Row(HandKind.SOFT, total + 10) if is_soft else Row(HandKind.HARD, total)
                if chance:
                    reached[Cell(row, upcard)] += chance
                    if chart[Cell(row, upcard)].moves[-1] is Move.HIT:
                        hitting[total, holds_ace] += chance
    return reached
