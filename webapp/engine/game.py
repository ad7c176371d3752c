"""A game from round to round: the table, its shoe and the latest round. It holds no chips.

The engine draws no random numbers. A method that may need a new shoe is handed its secret.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.play import Strategy, deal, play_computers
from webapp.engine.round import Round, Seat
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

    @property
    def round_in_play(self) -> Round:
        if self.round is None:
            raise IllegalMove("No round is in play. Deal first.")
        return self.round

    def deal(
        self,
        seats: tuple[Seat, ...],
        secret: bytes,
        entropy: str = "",
        stacked: Cards = (),
        strategy: Strategy | None = None,
    ) -> "Change":
        """Start a round. A shoe's first one shuffles it, and only that one's entropy counts."""
        self._check_between_rounds("you bet again")
        shoe = self.shoe if self.shoe.is_shuffled else self.shoe.shuffled(entropy, stacked)
        cards = shoe.upcoming(sum([len(seat.bets) for seat in seats]) * self.table.rules.most_hands)
        round = play_computers(deal(self.table, cards, *seats), strategy)
        return Game(self.table, shoe).go_on(round, secret)

    def go_on(self, round: Round, secret: bytes) -> "Change":
        """The game with this round, after a deal or a move. If it is over, discard its cards."""
        if not round.is_over:
            return Change(Game(self.table, self.shoe, round))
        shoe = replace(self.shoe, dealt=self.shoe.dealt + len(round.drawn))
        if shoe.is_cut(self.table.rules):
            return Change(new_game(self.table, secret, round), round, shoe)
        return Change(Game(self.table, shoe, round), round)

    def retire_shoe(self, secret: bytes) -> "Change":
        self._check_between_rounds("you retire the shoe")
        return Change(new_game(self.table, secret, self.round), retired=self.shoe)

    def change_table(self, table: Table, secret: bytes) -> "Change":
        self._check_between_rounds("you change tables")
        if self.shoe.is_shuffled:
            return Change(new_game(table, secret), retired=self.shoe)
        # A secret that has shuffled nothing is still good, and its commitment may have been seen.
        return Change(new_game(table, self.shoe.secret))

    def _check_between_rounds(self, action: str) -> None:
        if self.in_round:
            raise IllegalMove(f"Finish the round that you are playing before {action}.")


class Change(NamedTuple):
    """The game after an action, and what that action finished and retired."""

    game: Game
    finished: Round | None = None
    retired: Shoe | None = None


def new_game(table: Table, secret: bytes, last_round: Round | None = None) -> Game:
    return Game(table, Shoe.of(table.rules, secret), last_round)
