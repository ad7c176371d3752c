"""Spaced repetition: how well each topic is known, and when it is due.

A topic is a cell of the chart, or insurance. It moves up one level with each right answer that was
due, and falls to level 0 with a wrong one, in a drill or at the table.
"""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from webapp.analysis.strategy.cells import CELLS, INSURANCE, HandKind
from webapp.analysis.strategy.charts import Chart
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Question
from webapp.casino.store.database import DAY, MINUTE, Transaction, now
from webapp.casino.store.schema import topics
from webapp.engine.round import Move
from webapp.engine.rules import Rules

# How long a topic rests at each level.
RESTS = (0, 10 * MINUTE, DAY, 3 * DAY, 10 * DAY, 30 * DAY)
KNOWN_FROM = 2


@dataclass(frozen=True)
class Progress:
    level: int
    due_at: int
    # The hand on which it was last missed.
    cards: str
    # Its answer when it was learnt.
    move: str | None
    # The table at which it was missed, if that was in a challenge or a rehearsal.
    rules: str | None = None

    @property
    def was_ever_missed(self) -> bool:
        return bool(self.cards)

    @property
    def state(self) -> str:
        return "known" if self.level >= KNOWN_FROM else "learning" if self.level else "missed"


def load(db: Transaction, player: Player, chart: Chart) -> dict[str, Progress]:
    """What was learnt under rules with another answer counts as new."""
    askable = topics_of(None, with_insurance=True)
    return load_among(db, player, {topic: answer(chart, topic) for topic in askable})


def load_among(db: Transaction, player: Player, answers: Mapping[str, str]) -> dict[str, Progress]:
    rows = db.read(topics.select().where(topics.c.player_id == player.id))
    return {
        row.topic: Progress(row.box, row.due_at, row.cards, row.move, row.rules)
        for row in rows
        if row.topic in answers and (not row.box or row.move == answers[row.topic])
    }


def save(db: Transaction, player: Player, topic: str, progress: Progress, cost: float = 0) -> None:
    """`cost` is that of a mistake at the table, which also adds to the topic's record."""
    record = {"mistakes": int(cost > 0), "cost": cost}
    state = dict(zip(("box", "due_at", "cards", "move", "rules"), astuple(progress), strict=True))
    db.upsert(topics, add=record, overwrite=state, player_id=player.id, topic=topic)


def answer(chart: Chart, topic: str) -> Move:
    return Move.DECLINE if topic == INSURANCE else chart[CELLS[topic]].moves[0]


def missed(cards: str, rules: str | None = None) -> Progress:
    return Progress(0, now(), cards, None, rules)


def passed(before: Progress | None, move: str) -> Progress:
    """An answer before it is due proves nothing new."""
    if before and before.due_at > now():
        return before
    level = min(before.level + 1, len(RESTS) - 1) if before else 1
    return Progress(level, now() + RESTS[level], before.cards if before else "", move)


def record(
    db: Transaction,
    player: Player,
    progress: Mapping[str, Progress],
    question: Question,
    right_move: Move,
) -> Progress:
    """Store how a question went, and return its topic's new progress."""
    before = progress.get(question.topic)
    after = (
        passed(before, right_move) if question.is_right else missed(question.cards, question.rules)
    )
    save(db, player, question.topic, after)
    return after


def due(progress: Mapping[str, Progress], rules: Rules) -> list[Progress]:
    """What a drill at this table would now ask again."""
    met = [progress[topic] for topic in topics_of(None, rules.insurance) if topic in progress]
    return [entry for entry in met if entry.due_at <= now()]


def topics_of(kind: HandKind | None, with_insurance: bool) -> list[str]:
    """A hand of 21 calls for no practice."""
    cells = [cell for cell in CELLS.values() if kind in (None, cell.row.kind)]
    insurance = [INSURANCE] if with_insurance and kind is None else []
    return [cell.id for cell in cells if cell.row.number != 21] + insurance
