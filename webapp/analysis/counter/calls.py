"""A counter's bets and moves, set against their ramp and their plays."""

from dataclasses import dataclass, replace

from webapp.analysis.counter.hilo import Count, Ramp, bet_at
from webapp.analysis.counter.plays import Play, count_move, deciding, signed
from webapp.analysis.position import Position
from webapp.analysis.solver.exact import move_values
from webapp.analysis.strategy.charts import Chart
from webapp.engine.money import CHIP, show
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


@dataclass(frozen=True, slots=True)
class BetCall:
    """How a round began. Stored as JSON under these field names. Amounts are hundredths."""

    running: int
    true_count: int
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

    @property
    def is_close(self) -> bool:
        return self.bet != self.right and not self.is_miss

    @property
    def remark(self) -> str:
        count, right = f"True count {signed(self.true_count)}", show(self.right)
        if self.bet == self.right:
            return f"{count}: your bet of {right} was right."
        verdict = "a miss" if self.is_miss else "a close call, and no miss"
        return f"{count}: your ramp bets {right}, so {show(self.bet)} was {verdict}."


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


def ramp_bet(unit: int, ramp: Ramp, true_count: int) -> int:
    """The ramp's bet, in whole chips. Half a chip is rounded up."""
    return (round(unit * bet_at(ramp, true_count)) + CHIP // 2) // CHIP * CHIP


def call_bet(unit: int, ramp: Ramp, count: Count, bet: int, most: int) -> BetCall:
    """Judge a bet. `most` is the largest bet that the chips cover."""
    right = {close: min(ramp_bet(unit, ramp, close), most) for close in count.close}
    return BetCall(count.running, count.true, bet, right[count.true], bet not in right.values())
