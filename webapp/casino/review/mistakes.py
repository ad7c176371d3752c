"""Mistakes made at the table: kept for the review, and queued for the drills."""

from dataclasses import dataclass
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.analysis.grading import Decision
from webapp.casino.drills import repetition
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import mistakes, topics
from webapp.engine.tables import Table, find_table

_ADD = mistakes.insert()
# The habit to fix first is looked for among so many of the costliest mistakes.
WEIGHED = 100


@dataclass(frozen=True)
class Mistake:
    round: int
    table: Table
    decision: Decision


@dataclass(frozen=True)
class TopicMistakes:
    """How often a player went wrong on one topic, and at what cost in all."""

    times: int
    cost: float


def add(db: Transaction, player: Player, table: Table) -> None:
    """Store the mistakes of the round that the player has just finished."""
    for turn, decision in enumerate(player.grades.decisions):
        if decision.call and decision.call.is_miss and decision.call.side:
            repetition.save(db, player, decision.call.side, repetition.missed(decision.cards))
        if decision.is_mistake:
            place = {"player_id": player.id, "round": player.tally.rounds, "turn": turn}
            what = {"topic": decision.topic, "cost": decision.cost, "decision": decision}
            db.write(_ADD, place | what | {"rules": table.code})
            missed = repetition.missed(decision.cards)
            repetition.save(db, player, decision.topic, missed, decision.cost)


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


def latest(db: Transaction, player: Player, topic: str) -> Mistake | None:
    query = mistakes.select().where(mistakes.c.player_id == player.id, mistakes.c.topic == topic)
    row = db.read(query.order_by(mistakes.c.round.desc(), mistakes.c.turn.desc()).limit(1)).first()
    return _read(row) if row else None


def costliest_habit(among: list[Mistake]) -> list[Mistake]:
    """The mistakes against the one rule that has cost most. Old ones name no rule, only a hand."""
    habits: dict[str, list[Mistake]] = {}
    for mistake in among:
        habits.setdefault(mistake.decision.rule or mistake.decision.topic, []).append(mistake)
    return max(habits.values(), key=lambda habit: sum(m.decision.cost for m in habit), default=[])


def _read(row: sa.Row[Any]) -> Mistake:
    return Mistake(row.round, find_table(row.rules), msgspec.convert(row.decision, Decision))


def by_topic(db: Transaction, player: Player, after_round: int) -> dict[str, TopicMistakes]:
    if after_round:
        sums = sa.func.count().label("mistakes"), sa.func.sum(mistakes.c.cost).label("cost")
        recent = mistakes.c.player_id == player.id, mistakes.c.round > after_round
        query = sa.select(mistakes.c.topic, *sums).where(*recent).group_by(mistakes.c.topic)
    else:
        ever = topics.c.player_id == player.id, topics.c.mistakes > 0
        query = sa.select(topics.c.topic, topics.c.mistakes, topics.c.cost).where(*ever)
    return {row.topic: TopicMistakes(row.mistakes, row.cost) for row in db.read(query)}
