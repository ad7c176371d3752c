"""Give each stored move one kind of grade, and each part of a player's `study` a column.

Every round also gets the sum of squared bets so far, which version 1 did not keep.
"""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from webapp.casino.migrations.old_hands import Json, bets_of, graded_in_play, missed_in_practice

revision = "0010"
down_revision = "0009"

PARTS = ("settings", "purse", "totals", "sitting", "notes")
BETWEEN_BOXES = 0.37
JSON = sa.JSON(none_as_null=True)


def _table(name: str, plain: str, json: str) -> sa.TableClause:
    columns = [*map(sa.column, plain.split()), *(sa.column(each, JSON) for each in json.split())]
    return sa.table(name, *columns)


players = _table("players", "id", " ".join(("study", "game", "round", *PARTS)))
rounds = _table("rounds", "player_id number", "record grades totals")
mistakes = _table("mistakes", "player_id round turn topic", "grade")
topics = _table("topics", "player_id topic cards rules", "missed")


def upgrade() -> None:
    for table, old, new in (
        ("players", "seat", "game"),
        ("players", "twin", "lookalike_number"),
        ("rounds", "decisions", "grades"),
        ("mistakes", "decision", "grade"),
        ("topics", "box", "level"),
    ):
        op.alter_column(table, old, new_column_name=new)
    for table, name in (*(("players", part) for part in PARTS), ("topics", "missed")):
        op.add_column(table, sa.Column(name, sa.JSON))
    on_the_site = sa.select(players.c.id).where(players.c.game.is_not(None))
    for player in op.get_bind().scalars(on_the_site).all():
        _upgrade_player(player)
    for table, name in (
        ("players", "study"),
        ("mistakes", "rules"),
        ("topics", "cards"),
        ("topics", "rules"),
    ):
        op.drop_column(table, name)


def _upgrade_player(player: object) -> None:
    connection, is_them = op.get_bind(), players.c.id == player
    row = connection.execute(players.select().where(is_them)).one()
    study, seat, round = row.study, row.game, row.round
    squared_bets = _upgrade_rounds(player)
    _upgrade_topics(player, seat["rules"])
    settings = _only(study, "coach seating has_sound pace counting")
    purse = _only(seat, "chips refills last_bet was_refilled")
    if round and round["version"] == 1:
        # Its record held the chips too, as they were before any refill.
        purse["was_refilled"] = round["chips"] != seat["chips"]
    grades = _grades(study["decisions"], round) if round else []
    new = {
        "settings": settings | {"shows_count": study["counts_cards"]},
        "purse": purse,
        "totals": _totals(study["totals"], squared_bets),
        "sitting": study.get("sitting"),
        "notes": _only(study, "advised_at bet guess") | {"grades": grades},
        "game": _only(seat, "rules secret entropy order dealt"),
    }
    connection.execute(players.update().where(is_them), new)


def _upgrade_rounds(player: object) -> float:
    """Returns the sum of their squared bets."""
    a_round = rounds.c.player_id == player, rounds.c.number == sa.bindparam("in_round")
    a_mistake = (
        mistakes.c.player_id == player,
        mistakes.c.round == sa.bindparam("in_round"),
        mistakes.c.turn == sa.bindparam("at_turn"),
    )
    squared_bets = 0.0
    for batch in _batches_of_rounds(player):
        new_rounds, new_mistakes = [], []
        for row in batch:
            bets, grades = bets_of(row.record), _grades(row.grades, row.record)
            squared_bets += bets[0] ** 2 * len(bets) * (1 + (len(bets) - 1) * BETWEEN_BOXES)
            totals = _totals(row.totals, squared_bets)
            new_rounds.append({"in_round": row.number, "grades": grades, "totals": totals})
            new_mistakes += [
                {"in_round": row.number, "at_turn": turn, "grade": grade}
                for turn, grade in enumerate(grades)
                if grade["cost"]
            ]
        _update(rounds.update().where(*a_round), new_rounds)
        _update(mistakes.update().where(*a_mistake), new_mistakes)
    return squared_bets


def _batches_of_rounds(player: object) -> Iterator[list[sa.Row[Any]]]:
    theirs = rounds.select().where(rounds.c.player_id == player).order_by(rounds.c.number)
    last = 0
    while batch := list(op.get_bind().execute(theirs.where(rounds.c.number > last).limit(1000))):
        yield batch
        last = batch[-1].number


def _upgrade_topics(player: object, own_rules: str) -> None:
    """A topic kept only the cards of the hand last missed. Now it keeps the whole question."""
    connection = op.get_bind()
    made = sa.select(mistakes.c.topic, mistakes.c.grade).where(mistakes.c.player_id == player)
    in_order = made.order_by(mistakes.c.round, mistakes.c.turn)
    latest = {topic: grade["question"] for topic, grade in connection.execute(in_order)}
    theirs, changes = topics.c.player_id == player, []
    # A count play's side has a slash in its name, and is never asked with the same cards again.
    were_missed = topics.c.cards != "", topics.c.topic.not_like("%/%")
    for row in connection.execute(topics.select().where(theirs, *were_missed)).all():
        hand = latest.get(row.topic)
        if hand and hand["cards"] == row.cards and row.rules in (None, hand["rules"]):
            missed = hand | {"unseen": None, "is_approximate": False, "missed": "table"}
        else:
            missed = missed_in_practice(row.topic, row.cards, row.rules or own_rules)
        changes.append({"about": row.topic, "missed": missed})
    _update(topics.update().where(theirs, topics.c.topic == sa.bindparam("about")), changes)


def _grades(decisions: list[Json], round: Json) -> list[Json]:
    bet = bets_of(round)[0] if decisions else 0
    return [graded_in_play(decision, round["rules"], bet) for decision in decisions]


def _totals(old: Json, squared_bets: float) -> Json:
    kept = _only(old, "net expected cost decisions mistakes unaided unaided_mistakes counted")
    return kept | {"squared_bets": squared_bets}


def _only(old: Json, names: str) -> Json:
    return {name: old[name] for name in names.split() if name in old}


def _update(statement: sa.Update, changes: list[Json]) -> None:
    if changes:
        op.get_bind().execute(statement, changes)
