"""Wagers that lie beside a box's bet. They are no part of a round's win, loss or push."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from webapp.engine.hands import Hand

# The share of the bet that it stakes, and what it pays, to one.
INSURANCE_STAKE, INSURANCE_PAYS = Fraction(1, 2), 2


class WagerKind(StrEnum):
    INSURANCE = "insurance"


@dataclass(frozen=True, slots=True)
class Wager:
    kind: WagerKind
    stake: int
    # What it returned to the bankroll, its stake included.
    paid: int = 0

    def settled(self, dealer: Hand) -> "Wager":
        odds = _ODDS[self.kind](dealer)
        return replace(self, paid=self.stake * (odds + 1) if odds else 0)


def insurance_on(bet: int) -> Wager:
    return Wager(WagerKind.INSURANCE, int(bet * INSURANCE_STAKE))


def insurance_value(chance: float) -> float:
    """Its expected result for each unit of the bet, at this chance of a dealer natural."""
    stake = float(INSURANCE_STAKE)
    return stake * (INSURANCE_PAYS + 1) * chance - stake


# What each kind pays, to one. It is 0 for a wager that has lost.
_ODDS: dict[WagerKind, Callable[[Hand], int]] = {
    WagerKind.INSURANCE: lambda dealer: INSURANCE_PAYS if dealer.is_natural else 0,
}
