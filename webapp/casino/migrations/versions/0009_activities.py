"""Move each drill, lesson, exam, quiz, rehearsal and attempt into a row of one table."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

from webapp.casino.migrations.old_hands import Json, maxim_id, run_of

revision = "0009"
down_revision = "0008"

# An activity's kind, key and state.
New = Iterator[tuple[str, str, Json]]

MOST_MISSES_IN_A_PASS = 2


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    activities = op.create_table(
        "activities",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_index("activities_by_key", "activities", ["kind", "key"])

    def store(player: object, old: Json, new: New) -> None:
        """Each keeps its step, so a page that is open goes on working."""
        for kind, key, state in new:
            # The lesson with the highest step is the one to go on with, so finished ones get 0.
            step = 0 if kind == "lesson" and "deals" not in state else old["step"]
            row = {"step": step, "saved_at": old.get("saved_at", 0), "version": 1, "state": state}
            keys = {"player_id": player, "kind": kind, "key": key}
            op.get_bind().execute(activities.insert(), keys | row)

    upgrades: dict[str, Callable[[Json], New]] = {
        "courses": _course,
        "quizzes": _counting,
        "rehearsals": _rehearsal,
    }
    for table, rewrite in upgrades.items():
        for player, state in _rows(table, "player_id", "state"):
            store(player, state, rewrite(state))
        op.drop_table(table)
    for player, study in _rows("players", "id", "study"):
        if study and study["drill"]:
            store(player, study["drill"], _drill(study["drill"]))
    for player, state, challenge in _rows("attempts", "player_id", "state", "challenge_id"):
        store(player, state, _attempt(state, challenge))
    op.drop_column("attempts", "state")


def _rows(name: str, owner: str, json: str, *others: str) -> Iterator[Sequence[Any]]:
    """A table's rows, read for a few players at a time."""
    columns = sa.column(owner, sa.Uuid), sa.column(json, sa.JSON), *map(sa.column, others)
    table, connection = sa.table(name, *columns), op.get_bind()
    players = connection.scalars(sa.select(table.c[owner]).distinct()).all()
    for start in range(0, len(players), 200):
        theirs = table.c[owner].in_(players[start : start + 200])
        yield from connection.execute(table.select().where(theirs)).all()


def _course(old: Json) -> New:
    lessons = {slug: {"is_finished": True} for slug in old["finished"]}
    if open := old["lesson"]:
        lessons[open["slug"]] = lessons.get(open["slug"], {}) | _without(open, "slug")
    yield from (("lesson", slug, state) for slug, state in lessons.items())
    passes = {each["rules"]: each for each in old.get("passes", ())}
    if exam := old["exam"]:
        yield "exam", "", _exam(exam)
        misses = sum(not question["is_right"] for question in exam["questions"])
        if exam["questions"][-1]["answer"] and misses <= MOST_MISSES_IN_A_PASS:
            # Its cost is checked whenever a pass is read.
            passes.setdefault(exam["rules"], exam)
    yield from (("pass", rules, _exam(each)) for rules, each in passes.items())


def _exam(old: Json) -> Json:
    rules, questions = old["rules"], old["questions"]
    return {"rules": rules, "run": run_of(questions, rules, len(questions), is_paused=False)}


def _counting(old: Json) -> New:
    yield "counting", "", {"bests": old["bests"], "passed": old["passed"]}
    if quiz := old["quiz"]:
        exercises, given = quiz["exercises"], quiz["given"]
        run = {
            "length": len(exercises),
            "waiting": exercises[len(given) :],
            "answers": [
                {"exercise": exercises[at], "given": each} for at, each in enumerate(given)
            ],
            "is_paused": quiz["is_paused"],
        }
        state = _without(quiz, "kind", "exercises", "given", "is_paused")
        yield "quiz", quiz["kind"], state | {"run": run}


def _rehearsal(old: Json) -> New:
    if rehearsal := old["latest"]:
        game = {
            name: rehearsal["seat"][name]
            for name in ("rules", "secret", "entropy", "order", "dealt")
        }
        habits = {maxim_id(game["rules"], text): each for text, each in rehearsal["habits"].items()}
        new = {"game_record": game, "round_record": rehearsal["round"], "habits": habits}
        yield "rehearsal", "", _without(rehearsal, "seat", "round") | new


def _drill(old: Json) -> New:
    questions, focus, plays = old["questions"], old.get("focus", []), old.get("plays") or None
    is_paused = bool(questions[-1]["answer"]) and not old["is_over"]
    run = run_of(questions, old["rules"], 10 if focus else 20, is_paused)
    choice = "plays" if plays else old["kind"] or "all"
    state = {"choice": choice, "rules": old["rules"], "run": run, "plays": plays, "focus": focus}
    yield "drill", ("plays" if plays else "chart") + ("-short" if focus else ""), state


def _attempt(old: Json, challenge: str) -> New:
    yield "challenge", challenge, _without(old, "step", "saved_at")


def _without(state: Json, *names: str) -> Json:
    return {name: value for name, value in state.items() if name not in names}
