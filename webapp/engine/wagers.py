"""Wagers that lie beside a box's bet. They are no part of a round's win, loss or push."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from webapp.engine.cards import Cards
from webapp.engine.errors import BadInput, in_field
from webapp.engine.hands import Hand
from webapp.engine.money import CHIP, read_amount, show
from webapp.engine.side_bets import SIDE_BETS, Line, SideBet, read_side_bet

INSURANCE = "insurance"
# The share of the bet that it stakes, and what it pays, to one.
INSURANCE_STAKE, INSURANCE_PAYS = Fraction(1, 2), 2
USUAL_SIDE_STAKE = 5 * CHIP


@dataclass(frozen=True, slots=True)
class Wager:
    """A side bet, or insurance, on one box. These field names are a stored format."""

    # A side bet's name, or `INSURANCE`.
    kind: str
    stake: int
    # What it has returned to the bankroll, its stake included.
    paid: int = 0
    # If it has won: the position of the line that paid.
    line: int = 0

    @property
    def bet(self) -> SideBet:
        if self.kind != INSURANCE:
            return SIDE_BETS[self.kind]
        line = Line("Dealer blackjack", INSURANCE_PAYS, tests=(), needs_dealer_natural=True)
        return SideBet(INSURANCE, "Insurance", "", (line,))

    @property
    def net(self) -> int:
        return self.paid - self.stake

    def settled(self, dealt: Cards, dealer: Hand) -> "Wager":
        """The wager, paid if it wins on a box's two dealt cards and the dealer's known ones."""
        line = self.bet.line_of(dealt, dealer)
        if line is None:
            return self
        return replace(self, paid=self.stake * (self.bet.lines[line].pays + 1), line=line)

    def beside(self, bet: int, most: int) -> "Wager":
        """As much of it as goes beside this bet, if the two together may not pass `most`."""
        return replace(self, stake=max(min(self.stake, bet, most - bet), 0))


def insurance_on(bet: int) -> Wager:
    return Wager(INSURANCE, int(bet * INSURANCE_STAKE))


def insurance_value(chance: float) -> float:
    """Insurance's expected result for each unit of the bet, at this chance of a dealer natural."""
    stake = float(INSURANCE_STAKE)
    return stake * (INSURANCE_PAYS + 1) * chance - stake


@in_field("side_stake")
def read_side(name: str, stake: str) -> Wager | None:
    """A side bet as it is typed. A stake that is blank or 0 leaves the spot empty."""
    is_blank = re.fullmatch(r"([$€£¥₹]?0+(\.00?)?)?", stake.strip())
    if name.strip().lower() not in ("", "none"):
        return Wager(read_side_bet(name).name, 0 if is_blank else read_amount(stake, "side bet"))
    if not is_blank:
        raise BadInput(f"Say which side bet that stake is for: {', '.join(SIDE_BETS)}.", "side")
    return None


def side_asked_for(name: str, stake: str = "", bet: int = USUAL_SIDE_STAKE) -> Wager | None:
    """Read a side bet whose stake may be left out, for the usual one. A stake of 0 gives None."""
    side = read_side(name, stake)
    if side and not stake.strip():
        return replace(side, stake=min(USUAL_SIDE_STAKE, bet))
    return side if side and side.stake else None


def choose_side(name: str, chosen: Wager | None) -> Wager | None:
    """The side bet to offer from now on, if any. The same one keeps its stake."""
    side = side_asked_for(name)
    return chosen if side and chosen and side.kind == chosen.kind else side


def left_for_bets(chips: int, side: Wager | None, boxes: int = 1, least: int = CHIP) -> int:
    """The chips that a bet of `all` shares out, once each box has its side bet.

    If that leaves less than the `least` bet, it is all of them. The deal is refused either way, and
    the refusal then names the side bet as the cause.
    """
    left = chips - side.stake * boxes if side else chips
    return left if left >= boxes * least else chips


@in_field("side_stake")
def check_side(side: Wager, *bets: int, chips: int | None = None) -> None:
    """Refuse a side bet beside each of these bets, if the rules or the bankroll forbid it."""
    if side.stake > min(bets):
        raise BadInput(f"A side bet cannot be larger than your bet of {show(min(bets))}.")
    if chips is not None and (needed := sum(bets) + side.stake * len(bets)) > chips:
        raise BadInput(
            f"With the side bet that is {show(needed)}, and you have only {show(chips)} in chips."
        )
