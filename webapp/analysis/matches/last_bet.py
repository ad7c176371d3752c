"""Weighing one seat's bets in a match's last round.

Those after it see its bet. A rival answers in its own way, and a person with their best bet.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from webapp import gate
from webapp.analysis.matches import ways
from webapp.analysis.matches.odds import Stack, odds_at
from webapp.analysis.matches.rivals import RIVALS
from webapp.analysis.matches.ways import Sight
from webapp.engine.money import CHIP
from webapp.engine.rules import Rules
from webapp.engine.stakes import MOST_BET, nearest_bet


@dataclass(frozen=True, slots=True)
class Bettor:
    """A seat in a last round. These field names are a stored format."""

    seat: int
    chips: int
    # 0 until it is placed.
    bet: int = 0
    # Its bet and its result in the round before.
    last_bet: int = 0
    last_net: int = 0
    # The rival's id, or empty for a person.
    rival: str = ""

    @property
    def answers(self) -> bool:
        """Whether its bet depends on those before it."""
        return not self.rival or RIVALS[self.rival].is_sharp


@dataclass(frozen=True)
class Weighed:
    """One bet, its chance of finishing first, and everyone else's bet if it is made."""

    own: Stack
    chance: float
    others: tuple[Stack, ...]


@dataclass(frozen=True)
class Weighing:
    # Each sensible bet, in ascending order, with its chance.
    chances: dict[int, float]
    best: Weighed
    # The bet that was made, if one was.
    made: Weighed | None


@lru_cache(maxsize=256)
def weigh(rules: Rules, bettors: tuple[Bettor, ...], at: int) -> Weighing:
    """Weigh the bets of the seat at this position among the `bettors`, who bet in that order."""
    me, odds = bettors[at], odds_at(rules)
    placed = tuple([Stack(each.chips, each.bet) for each in bettors[:at]])

    def others_after(bet: int) -> tuple[Stack, ...]:
        stacks = (*placed, Stack(me.chips, bet))
        for later in range(at + 1, len(bettors)):
            stacks += (Stack(bettors[later].chips, _answer(rules, stacks, bettors[later:])),)
        return placed + stacks[at + 1 :]

    if any(each.answers for each in bettors[at + 1 :]):
        groups = [[bet] for bet in _sensible_bets(rules, placed, bettors[at:])]
    else:
        groups = [ways.every_bet(me.chips).tolist()]
    found: dict[int, Weighed] = {}
    for bets in groups:
        others = others_after(bets[0])
        with gate.piece():
            chances = odds.of_bets(me.chips, np.array(bets), others).tolist()
        for bet, chance in zip(bets, chances, strict=True):
            found[bet] = Weighed(Stack(me.chips, bet), chance, others)
    curve = {bet: each.chance for bet, each in found.items()}
    best = ways.roundest_best(np.array(list(curve)), np.array(list(curve.values())))
    return Weighing(curve, found[best], found.get(me.bet))


def sight_of(rules: Rules, placed: tuple[Stack, ...], to_bet: Sequence[Bettor]) -> Sight:
    """What the first of those who have yet to bet can see."""
    me, later = to_bet[0], tuple([Stack(each.chips, each.last_bet) for each in to_bet[1:]])
    return Sight(rules, me.chips, me.last_bet, me.last_net, 1, placed, later)


def _answer(rules: Rules, placed: tuple[Stack, ...], to_bet: Sequence[Bettor]) -> int:
    sight, rival = sight_of(rules, placed, to_bet), to_bet[0].rival
    return RIVALS[rival].bet(sight) if rival else ways.best_last_bet(sight)


def _sensible_bets(rules: Rules, placed: tuple[Stack, ...], to_bet: Sequence[Bettor]) -> list[int]:
    """The bets to try: round ones, and those on an edge. Each costs the later seats' answers."""
    me, lead = to_bet[0], to_bet[0].chips - to_bet[1].chips
    every_twenty = range(0, MOST_BET + 1, 20 * CHIP)
    edges = (
        # The most that keeps the lead over the next seat after a loss, and after a lost double.
        lead - CHIP,
        lead // 2 - CHIP,
        # The least that passes its largest win, and the most that can be lost against that win.
        MOST_BET - lead + CHIP,
        lead - MOST_BET - CHIP,
    )
    if_nobody_answered = ways.best_last_bet(sight_of(rules, placed, to_bet))
    wanted = (*every_twenty, 50 * CHIP, 150 * CHIP, 250 * CHIP, *edges, if_nobody_answered, me.bet)
    return sorted({nearest_bet(bet, me.chips) for bet in wanted})
