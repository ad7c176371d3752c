"""A counter's bets and moves, set against their ramp and their plays."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.analysis.counter.hilo import Count
from webapp.analysis.counter.plays import Play, count_move, deciding, signed_count
from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.position import Position
from webapp.analysis.solver.exact import move_values
from webapp.analysis.strategy.charts import Chart
from webapp.engine.money import CHIP, largest_bet, show
from webapp.engine.round import Move

# A play that is not on is still worth a word within so many counts of its index.
_NEAR = 2


@dataclass(frozen=True, slots=True)
class MoveCall:
    """A counter's move, judged. Amounts are hundredths. These field names are a stored format."""

    true_count: int
    # The strategy's move.
    right: Move
    # The count play that decides it, if one does.
    play: Play | None = None
    is_miss: bool = False
    # For a miss: the exact value given up, against the strategy's move.
    cost: float = 0.0
    # For any other move: its exact value against the chart's, which may be negative.
    gain: float = 0.0

    @property
    def says(self) -> str:
        return self.play.says(self.true_count) if self.play else ""

    @property
    def side(self) -> str:
        return self.play.side(self.true_count) if self.play else ""


class Placed(NamedTuple):
    """A bet, in hundredths, on each of so many boxes."""

    bet: int
    boxes: int

    def __str__(self) -> str:
        if self.boxes > 1:
            return f"{self.boxes}x{show(self.bet)}"
        return show(self.bet) if self.boxes else "sit out"

    @property
    def total(self) -> int:
        return self.bet * self.boxes


@dataclass(frozen=True, slots=True)
class BetCall:
    """How a round began. Stored as JSON under these field names. Amounts are hundredths."""

    running: int
    true_count: int
    # On each box. It is 0 for a round that was only watched.
    bet: int
    # The ramp's bet, as far as the chips covered it.
    right: int
    is_miss: bool
    # What the chips above the least bet were worth at this count, on average. It may be negative.
    gain: float = 0.0
    # What the table's usual house edge would take from those chips.
    charged: float = 0.0
    was_asked: bool = False
    # The running count that the player gave when asked.
    guess: int | None = None
    is_in_casino: bool = False
    boxes: int = 1
    right_boxes: int = 1

    @property
    def placed(self) -> "Placed":
        return Placed(self.bet, self.boxes)

    @property
    def due(self) -> "Placed":
        return Placed(self.right, self.right_boxes)

    @property
    def is_close(self) -> bool:
        return self.placed != self.due and not self.is_miss

    @property
    def remark(self) -> str:
        count, placed, due = f"True count {signed_count(self.true_count)}", self.placed, self.due
        if placed == due:
            return f"{count}: {f'your bet of {due}' if due.boxes else 'sitting out'} was right."
        verdict = "a mistake" if self.is_miss else "a close call, not a mistake"
        ramp = f"bets {due}" if due.boxes else "sits out"
        ramp += " on one box" * (due.boxes == 1 and placed.boxes > 1)
        did = placed if placed.boxes else "sitting out"
        return f"{count}: your ramp {ramp}, so {did} was {verdict}."


def strategy_call(
    chart: Chart,
    plays: tuple[Play, ...],
    position: Position,
    true_count: int,
    move: Move | None = None,
) -> MoveCall:
    """The strategy's move, with the play that explains it, or that explains why not `move`."""
    right = count_move(chart, plays, position, true_count)

    def explains(play: Play) -> bool:
        if play.is_on(true_count) or move is play.move:
            return True
        is_near = play.move is Move.INSURE or abs(play.index - true_count) <= _NEAR
        return is_near and move in (None, right)

    found = filter(explains, deciding(chart, plays, position, true_count))
    return MoveCall(true_count, right, next(found, None))


def call_move(
    chart: Chart, plays: tuple[Play, ...], position: Position, count: Count, move: Move, bet: int
) -> MoveCall:
    """Judge a move. It is no miss if a fair estimate of the decks would make it right."""
    call, usual = strategy_call(chart, plays, position, count.true, move), chart.move_at(position)
    if move is usual is call.right:
        return call
    values = move_values(position)
    if any(count_move(chart, plays, position, close) is move for close in count.close):
        return replace(call, gain=bet * (values[move] - values[usual]))
    return replace(call, is_miss=True, cost=bet * max(values[call.right] - values[move], 0.0))


class Means(NamedTuple):
    """What may keep a counter from their ramp."""

    chips: int
    # How many boxes are free, and whether anyone is there to play a round that is sat out.
    room: int
    can_sit_out: bool


def ramp_bet(unit: int, ramp: Ramp, true_count: int, means: Means) -> Placed:
    """The ramp's bet, as far as it can be made. One who cannot sit out bets a unit."""
    entry = ramp.at(true_count)
    if not entry.boxes and means.can_sit_out:
        return Placed(0, 0)
    boxes = max(min(entry.boxes, means.room, means.chips // CHIP), 1)
    return Placed(min(entry.bet(unit) or unit, largest_bet(means.chips, boxes)), boxes)


def call_bet(unit: int, ramp: Ramp, count: Count, placed: Placed, means: Means) -> BetCall:
    """Judge a bet and its boxes. It is no miss if a fair estimate of the decks makes it right."""
    right = {close: ramp_bet(unit, ramp, close, means) for close in count.close}
    due, is_miss = right[count.true], placed not in right.values()
    call = BetCall(count.running, count.true, placed.bet, due.bet, is_miss)
    return replace(call, boxes=placed.boxes, right_boxes=due.boxes)
