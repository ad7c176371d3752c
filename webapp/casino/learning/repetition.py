"""Spaced repetition: how well each topic is known, and which to ask next.

A topic is a cell of the chart, or insurance. It moves up one level with each right answer that was
due, and falls to level 0 with a wrong one, in a drill or at the table.
"""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass

from webapp.analysis.strategy.cells import CELLS, INSURANCE, HandKind
from webapp.analysis.strategy.charts import Chart
from webapp.casino.people.players import Player
from webapp.casino.store.database import DAY, MINUTE, Transaction, now
from webapp.casino.store.schema import topics
from webapp.engine.round import Move

# How long a topic rests at each level.
RESTS = (0, 10 * MINUTE, DAY, 3 * DAY, 10 * DAY, 30 * DAY)
KNOWN_FROM = 2


@dataclass(frozen=True)
class Progress:
    level: int
    due_at: int
    # The hand on which it was last missed.
    cards: str
    # The chart's move when it was learnt.
    move: str | None

    @property
    def state(self) -> str:
        return "known" if self.level >= KNOWN_FROM else "learning" if self.level else "missed"


def load(db: Transaction, player: Player, chart: Chart) -> dict[str, Progress]:
    """What was learnt under rules with another answer counts as new."""
    rows = db.read(topics.select().where(topics.c.player_id == player.id))
    askable = set(topics_of(None, with_insurance=True))
    return {
        row.topic: Progress(row.box, row.due_at, row.cards, row.move)
        for row in rows
        if row.topic in askable and (not row.box or row.move == answer(chart, row.topic))
    }


def save(db: Transaction, player: Player, topic: str, progress: Progress, cost: float = 0) -> None:
    """`cost` is that of a mistake at the table, which also adds to the topic's record."""
    record = {"mistakes": int(cost > 0), "cost": cost}
    state = dict(zip(("box", "due_at", "cards", "move"), astuple(progress), strict=True))
    db.upsert(topics, add=record, overwrite=state, player_id=player.id, topic=topic)


def answer(chart: Chart, topic: str) -> Move:
    return Move.DECLINE if topic == INSURANCE else chart[CELLS[topic]].moves[0]


def missed(cards: str) -> Progress:
    return Progress(0, now(), cards, None)


def passed(before: Progress | None, move: Move) -> Progress:
    """What is right at first sight is known. An answer before it is due proves nothing new."""
    if before and before.due_at > now():
        return before
    level = min(before.level + 1, len(RESTS) - 1) if before else KNOWN_FROM
    return Progress(level, now() + RESTS[level], before.cards if before else "", move)


def importance(chart: Chart, topic: str) -> float:
    """How often the cell is dealt, times what its next best move costs."""
    entry = chart[CELLS[topic]]
    best, runner_up, *_ = sorted(entry.values.values(), reverse=True) or (0, 0)
    return entry.frequency * (best - runner_up)


def next_topic(
    chart: Chart, progress: Mapping[str, Progress], allowed: Sequence[str], recent: Sequence[str]
) -> str:
    """What is due, least known first; then what is new, by importance; then what is due soonest."""
    fresh = [topic for topic in allowed if topic not in recent]
    seen = [topic for topic in fresh if topic in progress]
    if due := [topic for topic in seen if progress[topic].due_at <= now()]:
        return min(due, key=lambda topic: (progress[topic].level, progress[topic].due_at))
    new = [t for t in fresh if t not in progress and t in CELLS and chart[CELLS[t]].values]
    # One row after another would give the answers away.
    recent_rows = {CELLS[topic].row for topic in recent if topic in CELLS}
    if new := [topic for topic in new if CELLS[topic].row not in recent_rows] or new:
        return max(new, key=lambda topic: importance(chart, topic))
    return min(seen, key=lambda topic: progress[topic].due_at)


def topics_of(kind: HandKind | None, with_insurance: bool) -> list[str]:
    """A hand of 21 calls for no practice."""
    cells = [cell for cell in CELLS.values() if kind in (None, cell.row.kind)]
    insurance = [INSURANCE] if with_insurance and kind is None else []
    return [cell.id for cell in cells if cell.row.number != 21] + insurance
