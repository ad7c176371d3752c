"""Each player's finished matches, and how far those have taken them up the ladder."""

from typing import NamedTuple

import sqlalchemy as sa

from webapp.analysis.matches.rivals import LADDER, Step
from webapp.casino.live import standings
from webapp.casino.live.state import LiveTable
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import match_records

_THEIRS = match_records.select().where(match_records.c.player_id == sa.bindparam("player"))


class Score(NamedTuple):
    played: int = 0
    won: int = 0


class Record(NamedTuple):
    # Step 0 is for the matches at friends' tables.
    by_step: dict[int, Score]

    def at(self, step: int) -> Score:
        return self.by_step.get(step, Score())

    @property
    def in_all(self) -> Score:
        return Score(*map(sum, zip(Score(), *self.by_step.values(), strict=True)))

    @property
    def steps_won(self) -> int:
        return max((step for step, score in self.by_step.items() if score.won), default=0)

    @property
    def open_steps(self) -> tuple[Step, ...]:
        return LADDER[: self.steps_won + 1]


def load(db: Transaction, player: Player | None) -> Record:
    rows = db.read(_THEIRS, {"player": player.id}) if player else ()
    return Record({row.step: Score(row.played, row.won) for row in rows})


def add(db: Transaction, live: LiveTable) -> None:
    """Count the match that has just ended. A shared first place is a win."""
    if not live.played:
        return
    winners = [member.player for member in standings.with_most_chips(live)]
    # One order, since two tables with the same players may end together.
    for player in sorted(member.player for member in live.members if member.player):
        score = {"played": 1, "won": int(player in winners)}
        db.upsert(match_records, score, {}, player_id=player, step=live.ladder)
