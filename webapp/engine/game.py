"""A game from round to round: the table, its shoe and the latest round. It holds no chips.

The engine draws no random numbers. A method that may need a new shoe is handed its secret.
"""

from dataclasses import dataclass, replace

from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.play import Strategy, deal, play, play_neighbours
from webapp.engine.round import Move, Round
from webapp.engine.seating import ALONE, Seating
from webapp.engine.shoe import Shoe
from webapp.engine.tables import Table


@dataclass(frozen=True, slots=True)
class Game:
    table: Table
    shoe: Shoe
    # The round in play, or else the last one at this table.
    round: Round | None = None

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.is_over

    def deal(
        self,
        bet: int,
        budget: int | None,
        secret: bytes,
        entropy: str = "",
        stacked: Cards = (),
        seating: Seating = ALONE,
        strategy: Strategy | None = None,
    ) -> "Change":
        """A shoe's first bet shuffles it, and only that bet's entropy counts."""
        self._check_between_rounds("you bet again")
        seating.check(self.table)
        shoe = self.shoe if self.shoe.is_shuffled else self.shoe.shuffled(entropy, stacked)
        cards = shoe.upcoming(len(seating.owners) * self.table.rules.most_hands)
        round = play_neighbours(deal(self.table, bet, cards, budget, seating), strategy)
        return replace(self, shoe=shoe)._go_on(round, round.staked, secret)

    def move(self, move: Move, secret: bytes, strategy: Strategy | None = None) -> "Change":
        """The neighbours play once insurance is settled, so a move too needs their strategy."""
        if self.round is None:
            raise IllegalMove("No round is in play. Deal first.")
        round = play_neighbours(play(self.round, move), strategy)
        return self._go_on(round, round.staked - self.round.staked, secret)

    def retire_shoe(self, secret: bytes) -> "Change":
        self._check_between_rounds("you retire the shoe")
        return Change(replace(self, shoe=Shoe(self.shoe.decks, secret)), retired=self.shoe)

    def change_table(self, table: Table, secret: bytes) -> "Change":
        self._check_between_rounds("you change tables")
        if self.shoe.is_shuffled:
            return Change(new_game(table, secret), retired=self.shoe)
        # A secret that has shuffled nothing is still good, and its commitment may have been seen.
        return Change(new_game(table, self.shoe.secret))

    def _check_between_rounds(self, action: str) -> None:
        if self.in_round:
            raise IllegalMove(f"Finish the round that you are playing before {action}.")

    def _go_on(self, round: Round, staked: int, secret: bytes) -> "Change":
        """Take this as the round. Once it is over, its cards are discards."""
        if not round.is_over:
            return Change(replace(self, round=round), staked)
        shoe = replace(self.shoe, dealt=self.shoe.dealt + len(round.drawn))
        if shoe.is_cut(self.table.rules):
            return Change(Game(self.table, Shoe(shoe.decks, secret), round), staked, round, shoe)
        return Change(Game(self.table, shoe, round), staked, round)


@dataclass(frozen=True, slots=True)
class Change:
    """The game after an action, and what that action staked, finished and retired."""

    game: Game
    staked: int = 0
    finished: Round | None = None
    retired: Shoe | None = None


def new_game(table: Table, secret: bytes) -> Game:
    return Game(table, Shoe(table.rules.decks, secret))
