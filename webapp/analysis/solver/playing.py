"""What hitting and doubling are worth, at each point of a hand's prospects."""

from dataclasses import dataclass

import numpy as np

from webapp.analysis.solver.draws import BUST, NEXT, Flags, Floats, Ints
from webapp.analysis.solver.prospects import Prospects
from webapp.engine.hands import Unit
from webapp.engine.round import Move

# Values this close are equal, and the player then does the least: rounding must not pick a policy.
_TIE = 1e-12


@dataclass(frozen=True)
class Policy:
    """How a hand is played. Each array has the shape (draws,)."""

    # Whether the hand's first stake is free.
    is_free: bool
    # Whether it doubles where it may; otherwise whether it hits; and whether a double is rescued.
    doubles: Flags
    hits: Flags
    rescues: Flags

    def at(self, draws: Ints) -> "Policy":
        """The same for a hand that holds more, given where each of its draws lies among these."""
        return Policy(self.is_free, self.doubles[draws], self.hits[draws], self.rescues[draws])


class Playing:
    """A hand that goes on by a policy, or else as well as it can.

    Each array (size,) is what a move returns, less any further stake that it takes.
    """

    def __init__(
        self,
        prospects: Prospects,
        is_free: bool = False,
        policy: Policy | None = None,
        split_card: int = 0,
    ) -> None:
        self.prospects, self.payoffs = prospects, prospects.dealer.payoffs
        self.is_free, self.policy = is_free, policy
        self.split_card = split_card
        self.stand = prospects.standing(Unit(is_free))
        self.hit = self._hitting()

    @property
    def may_double(self) -> Flags:
        return self.payoffs.allows(Move.DOUBLE, self.split_card)[self.prospects.hands]

    def values(self, draw: int | Ints) -> dict[Move, Floats]:
        """Each move but a split, whether legal or not, per unit bet and times [play goes on]."""
        goes_on = self.prospects.goes_on[draw]
        stake = 0 if self.is_free else goes_on
        usually, against_natural = self.payoffs.surrender
        # Giving up early also saves some of the bet that a natural would take.
        saved = 1 + against_natural
        return {
            Move.STAND: self.stand[draw] - stake,
            Move.HIT: self.hit[draw] - stake,
            Move.DOUBLE: self.double(draw) - stake,
            Move.SURRENDER: saved + (usually - saved) * goes_on,
        }

    def double(self, draw: int | Ints) -> Floats:
        prospects = self.prospects

        def with_a_stake(is_free: bool) -> Floats:
            returns = (prospects.chances[draw] * self._doubled(is_free)[NEXT[draw]]).sum(axis=-1)
            doubled: Floats = returns if is_free else returns - prospects.goes_on[draw]
            return doubled

        is_free = self.payoffs.doubles_free[prospects.hands[draw]]
        paid = with_a_stake(False)
        return np.where(is_free, with_a_stake(True), paid) if is_free.any() else paid

    def best_policy(self) -> Policy:
        size, allowed = self.prospects.size, np.flatnonzero(self.may_double)
        doubles, stand = np.zeros(size, bool), self.stand[:size]
        doubles[allowed] = self.double(allowed) > np.maximum(self.hit, stand)[allowed] + _TIE
        stands, rescue = doubled_values(self.prospects).values()
        rescues = self.payoffs.rescues & (rescue > stands + _TIE)
        return Policy(self.is_free, doubles, self.hit > stand + _TIE, rescues)

    def _doubled(self, adds_free: bool) -> Floats:
        """What both stakes return once the double's card has come. It can be read through NEXT."""
        prospects = self.prospects
        first, second = (prospects.standing(Unit(each, True)) for each in (self.is_free, adds_free))
        if not self.payoffs.rescues:
            return first + second
        stands, rescue = doubled_values(prospects).values()
        gain = np.zeros(BUST + 1)
        gain[: prospects.size] = (rescue - stands) * (
            self.policy.rescues if self.policy else rescue > stands
        )
        return first + second + gain

    def _hitting(self) -> Floats:
        prospects, policy = self.prospects, self.policy
        may_hit = self.payoffs.is_open[prospects.hands]
        chances = prospects.chances * may_hit[:, None]
        hit, onward = np.zeros(prospects.size), self.stand.copy()
        if self.payoffs.doubles_late:
            double = self.double(np.arange(prospects.size))
            doubles = self.may_double & (policy.doubles if policy else double > onward[: len(hit)])
            np.copyto(onward[: len(hit)], double, where=doubles)
            may_hit = may_hit & ~doubles
        hits = policy.hits & may_hit if policy else None
        for level in reversed(prospects.levels[:-1]):
            hit[level] = hitting = np.einsum("nc,nc->n", chances[level], onward[NEXT[level]])
            if hits is None:
                np.maximum(onward[level], hitting, out=onward[level])
            else:
                np.copyto(onward[level], hitting, where=hits[level])
        return hit


def doubled_values(prospects: Prospects) -> dict[Move, Floats]:
    """Standing and a rescue (size,) on two real stakes, per unit bet and times [play goes on]."""
    stands = prospects.standing(Unit(is_doubled=True))[: prospects.size] - prospects.goes_on
    rescue = prospects.dealer.payoffs.surrender[0] * prospects.goes_on
    return {Move.STAND: 2 * stands, Move.SURRENDER: 2 * rescue}
