"""Mistakes made at the table: kept for the review, and queued for the drills."""

from dataclasses import dataclass
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.analysis.strategy.cells import cell_named
from webapp.casino.drills import repetition
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import mistakes, topics
from webapp.engine.tables import Table
from webapp.moves.grades import Grade
from webapp.moves.questions import Missed

_ADD = mistakes.insert()
# The habit to fix first is looked for among so many of the costliest mistakes.
WEIGHED = 100


@dataclass(frozen=True)
class Mistake:
    # Which round of the history, and which of that round's moves.
    round: int
    turn: int
    grade: Grade


@dataclass(frozen=True)
class TopicMistakes:
    """How often a player went wrong on one topic, and at what cost in all."""

    times: int
    cost: float


def add(db: Transaction, player: Player) -> None:
    """Store the mistakes of the round that the player has just finished."""
    for turn, grade in enumerate(player.notes.grades):
        if grade.is_wrong:
            repetition.record_play(db, player, grade)
        if grade.is_mistake:
            place = {"player_id": player.id, "round": player.tally.rounds, "turn": turn}
            topic = repetition.stored_as(grade.question.table, grade.topic)
            db.write(_ADD, place | {"topic": topic, "cost": grade.cost, "grade": grade})
            missed = repetition.missed(grade.question, Missed.AT_THE_TABLE)
            repetition.save(db, player, topic, missed, grade.cost)


def costliest(
    db: Transaction, player: Player, after_round: int, limit: int, offset: int = 0
) -> list[Mistake]:
    query = mistakes.select().where(mistakes.c.player_id == player.id)
    # Over all rounds the index on cost gives the order. Over a few it must not be used, since it
    # would be read to its end: adding 0 hides it from the planner.
    order: sa.ColumnElement[float] = mistakes.c.cost
    if after_round:
        query, order = query.where(mistakes.c.round > after_round), order + 0
    page = query.order_by(order.desc(), mistakes.c.round.desc(), mistakes.c.turn.desc())
    return list(map(_read, db.read(page.limit(limit).offset(offset))))


def find(db: Transaction, player: Player, round: int, turn: int) -> Mistake | None:
    place = mistakes.c.player_id == player.id, mistakes.c.round == round, mistakes.c.turn == turn
    row = db.read(mistakes.select().where(*place)).first()
    return _read(row) if row else None


def costliest_habit(among: list[Mistake]) -> list[Mistake]:
    """The mistakes against the one rule that has cost most."""
    habits: dict[str, list[Mistake]] = {}
    for mistake in among:
        habits.setdefault(mistake.grade.rule_id, []).append(mistake)
    return max(habits.values(), key=lambda habit: sum(m.grade.cost for m in habit), default=[])


def _read(row: sa.Row[Any]) -> Mistake:
    return Mistake(row.round, row.turn, msgspec.convert(row.grade, Grade))


def by_topic(
    db: Transaction, player: Player, after_round: int, table: Table
) -> dict[str, TopicMistakes]:
    """Sum the mistakes in this table's game. A special hand counts in its total's usual cell."""
    if after_round:
        sums = sa.func.count().label("mistakes"), sa.func.sum(mistakes.c.cost).label("cost")
        recent = mistakes.c.player_id == player.id, mistakes.c.round > after_round
        query = sa.select(mistakes.c.topic, *sums).where(*recent).group_by(mistakes.c.topic)
    else:
        ever = topics.c.player_id == player.id, topics.c.mistakes > 0
        query = sa.select(topics.c.topic, topics.c.mistakes, topics.c.cost).where(*ever)
    found: dict[str, TopicMistakes] = {}
    for row in db.read(query):
        twists, _, topic = row.topic.rpartition(":")
        if twists == table.twists:
            topic = cell.usual.id if (cell := cell_named(topic)) else topic
            so_far = found.get(topic, TopicMistakes(0, 0))
            found[topic] = TopicMistakes(so_far.times + row.mistakes, so_far.cost + row.cost)
    return found
