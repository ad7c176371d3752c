"""Wagers that lie beside a box's bet. They are no part of a round's win, loss or push."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.engine.hands import Hand

INSURANCE_PAYS = 2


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
    return Wager(WagerKind.INSURANCE, bet // 2)


# What each kind pays, to one. It is 0 for a wager that has lost.
_ODDS: dict[WagerKind, Callable[[Hand], int]] = {
    WagerKind.INSURANCE: lambda dealer: INSURANCE_PAYS if dealer.is_natural else 0,
}
