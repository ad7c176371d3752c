"""A counter's report on one shoe."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.analysis.counter.calls import BetCall
from webapp.casino.counting import path, watched
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import rounds
from webapp.engine.record import read_round
from webapp.engine.shoe import MOST_ROUNDS_IN_A_SHOE, behind_the_cut
from webapp.engine.tables import Table
from webapp.moves.grades import Grade

# How many rounds back a counted shoe is looked for.
_FURTHEST_BACK = 500


@dataclass(frozen=True)
class CountedRound:
    table: Table
    # How many rounds the player's history held after it.
    last_round: int
    bet: BetCall
    grades: list[Grade]
    net: int
    cards: int
    # In its shoe.
    number: int = 0


@dataclass(frozen=True)
class ShoeReport:
    rounds: list[CountedRound]
    # How many rounds the player had watched before this shoe, if they watched any in it.
    watched_before: int | None = None

    @property
    def table(self) -> Table:
        return self.rounds[0].table

    @property
    def round_before(self) -> int:
        """The last one in the player's history that was played before this shoe."""
        return self.rounds[0].last_round - bool(self.rounds[0].bet.boxes)

    @property
    def watched(self) -> int:
        return sum(not each.bet.boxes for each in self.rounds)

    @property
    def is_flawless(self) -> bool:
        """Whether nothing was missed, and at least one round was played."""
        return not self.misses and self.watched < len(self.rounds)

    @property
    def net(self) -> int:
        return sum(each.net for each in self.rounds)

    @property
    def missed_bets(self) -> list[CountedRound]:
        return [each for each in self.rounds if each.bet.is_miss]

    @property
    def close_bets(self) -> list[CountedRound]:
        return [each for each in self.rounds if each.bet.is_close]

    @property
    def close_moves(self) -> list[Grade]:
        return [made for _, made in self.decisions if made.beats_the_rule]

    @property
    def decisions(self) -> list[tuple[CountedRound, Grade]]:
        return [(each, made) for each in self.rounds for made in each.grades if made.call]

    @property
    def missed_moves(self) -> list[tuple[CountedRound, Grade]]:
        """The wrong moves, the costliest first."""
        missed = [(each, made) for each, made in self.decisions if made.is_wrong]
        return sorted(missed, key=lambda miss: -miss[1].call.cost if miss[1].call else 0)

    @property
    def checks(self) -> list[CountedRound]:
        return [each for each in self.rounds if each.bet.was_asked]

    @property
    def missed_checks(self) -> list[CountedRound]:
        return [each for each in self.checks if each.bet.guess != each.bet.running]

    @property
    def misses(self) -> int:
        return len(self.missed_bets) + len(self.missed_moves) + len(self.missed_checks)

    @property
    def cost(self) -> float:
        """What the missed moves cost, on average."""
        return sum(made.call.cost for _, made in self.decisions if made.call)

    @property
    def gain(self) -> float:
        """What the bets and the plays were worth, on average."""
        by_plays = sum(made.call.gain for _, made in self.decisions if made.call)
        return by_plays + sum(each.bet.gain for each in self.rounds)

    @property
    def was_in_casino(self) -> bool:
        return all(each.bet.is_in_casino for each in self.rounds)

    @property
    def is_whole(self) -> bool:
        """Whether it was counted from its shuffle to its cut card."""
        rules, dealt = self.table.rules, sum(each.cards for each in self.rounds)
        return not rules.shuffles_every_round and rules.shoe_size - dealt < behind_the_cut(rules)


def pass_if_flawless(db: Transaction, player: Player) -> None:
    """Pass a locked player's last step, if the shoe that has just ended deserves it."""
    found = last_shoe(db, player, open_shoe="")
    report = report_on(db, player, found) if found else None
    if report and report.is_whole and report.was_in_casino and report.is_flawless:
        path.add_pass(db, player, path.SHOE)


def last_shoe(
    db: Transaction,
    player: Player | None,
    open_shoe: str,
    played: int | None = None,
    sat_out: int | None = None,
) -> sa.Row[Any] | None:
    """The last counted shoe, now or when so many rounds had been played and so many sat out.

    It gives its `commitment`, and the `number` of a round near it. `open_shoe` is a commitment
    to leave out.
    """
    if player is None:
        return None
    last = _within(played, player.tally.rounds)
    found = _last_counted(db, player, open_shoe, last)
    # A counter who sits out may play no round of a shoe.
    last_watched = _within(sat_out, player.totals.watched)
    later = watched.last_counted(db, player, open_shoe, last, last_watched)
    return later if later and (found is None or later.number >= found.number) else found


def report_on(db: Transaction, player: Player, found: sa.Row[Any]) -> ShoeReport:
    """Gather the rounds, played and watched, of a shoe that `last_shoe` has found."""
    near = rounds.c.number.between(
        found.number - MOST_ROUNDS_IN_A_SHOE, found.number + MOST_ROUNDS_IN_A_SHOE
    )
    counted = rounds.c.player_id == player.id, rounds.c.counted.is_not(None)
    query = rounds.select().where(*counted, near, rounds.c.commitment == found.commitment)
    in_play = [
        _counted(row, row.number, msgspec.convert(row.grades, list[Grade]))
        for row in db.read(query.order_by(rounds.c.number))
    ]
    rows = watched.in_shoe(db, player, found.commitment)
    only_seen = [_counted(row, row.last_round, []) for row in rows if row.counted]
    in_order = sorted(in_play + only_seen, key=lambda each: each.last_round)
    numbered = [replace(each, number=at) for at, each in enumerate(in_order, start=1)]
    return ShoeReport(numbered, rows[0].number - 1 if rows else None)


def _within(asked: int | None, most: int) -> int:
    return most if asked is None else min(max(asked, 0), most)


def _last_counted(db: Transaction, player: Player, open_shoe: str, last: int) -> sa.Row[Any] | None:
    counted = rounds.c.player_id == player.id, rounds.c.counted.is_not(None)
    newest = sa.select(rounds.c.number, rounds.c.commitment).order_by(rounds.c.number.desc())
    recent = rounds.c.number.between(last - _FURTHEST_BACK, last), rounds.c.commitment != open_shoe
    return db.read(newest.where(*counted, *recent).limit(1)).first()


def _counted(row: sa.Row[Any], last_round: int, grades: list[Grade]) -> CountedRound:
    round, bet = read_round(row.record), msgspec.convert(row.counted, BetCall)
    return CountedRound(round.table, last_round, bet, grades, round.part().net, len(round.drawn))
