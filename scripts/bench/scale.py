"""Page times with 100,000 players and a million rounds, against a hundredth of that.

The player who is timed has a twentieth of the rounds, and stands in the middle of the ranking.
The rows are copies of 500 rounds that were really played. A tenth of the players have finished the
daily ten.
"""

import random
import uuid
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import median
from typing import Any

import sqlalchemy as sa

from scripts.bench.bots import Bot, connected
from scripts.bench.servers import Server, database_kinds, procfile_server, scratch_database
from webapp.casino.store import schema
from webapp.casino.store.database import DAY, Transaction, now

PLAYERS, ROUNDS, PLAYED = 100_000, 1_000_000, 500
PAGES = (
    "/table /leaderboard /leaderboard?kind=accuracy /history /review /review?span=all "
    "/review?span=today /drills / /profile /daily"
)
Row = dict[str, Any]


def insert(db: Transaction, table: sa.Table, rows: Iterable[Row]) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, 5000)):
        db.begin()
        db.connection.execute(table.insert(), batch)
    db.commit()


def crowd(model: Row, size: int, rounds_each: int) -> Iterator[Row]:
    chance = random.Random(size)
    for number in range(size):
        results = chance.choices(("wins", "losses", "pushes"), (43, 48, 9), k=rounds_each)
        tally = {result: results.count(result) for result in ("wins", "losses", "pushes")}
        name = {"id": uuid.uuid4(), "name": f"P{number}"}
        name |= dict.fromkeys(("folded_name", "likeness"), f"p{number}")
        accuracy = chance.uniform(0.6, 1) if number % 10 == 0 else None
        yield (
            model | name | tally | {"score": tally["wins"] - tally["losses"], "accuracy": accuracy}
        )


def fill(db: Transaction, share: float) -> None:
    """Grow a database in which one player has played."""
    [me], played, mistakes, [attempt] = (
        [row._asdict() for row in db.read(table.select())]
        for table in (schema.players, schema.rounds, schema.mistakes, schema.attempts)
    )
    others, mine = int(PLAYERS * share) - 1, int(ROUNDS * share) // 20
    each = -((mine - int(ROUNDS * share)) // others)
    people = list(crowd(me, others, each))
    insert(db, schema.players, people)
    theirs = (
        played[n] | {"player_id": p["id"], "number": n + 1} for p in people for n in range(each)
    )
    insert(db, schema.rounds, theirs)
    tries = (
        attempt | {"player_id": p["id"], "missed": n % 1024, "cost": n % 20_000}
        for n, p in enumerate(people[::10])
    )
    insert(db, schema.attempts, tries)

    # Earlier days had 500 rounds each, and today has the last 500.
    db.write(schema.rounds.delete().where(schema.rounds.c.player_id == me["id"]))
    ages = {n: (mine - 1 - n) // PLAYED * DAY for n in range(mine)}
    own = (played[n % PLAYED] | {"number": n + 1, "finished_at": now() - ages[n]} for n in ages)
    insert(db, schema.rounds, own)
    later = (m | {"round": m["round"] + n} for n in range(PLAYED, mine, PLAYED) for m in mistakes)
    insert(db, schema.mistakes, later)
    tally = {"wins": mine // 2 - 1, "losses": mine // 2, "pushes": 1, "score": -1}
    db.write(schema.players.update().where(schema.players.c.id == me["id"]), tally)
    db.commit()
    if not db.database.is_sqlite:
        # PostgreSQL does this by itself, given time.
        with db.database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")


def prepare(server: Server, url: str, share: float) -> Bot:
    bot, finished = Bot(server.port), 0
    while finished < PLAYED:
        bot.act()
        finished += 'id="outcome"' in bot.page
    bot.play_the_daily_ten()
    with connected(url) as db:
        fill(db, share)
    bot.close()
    return bot


def compare(bots: list[Bot], page: str, note: str = "") -> None:
    for _ in range(60):
        for bot in bots:
            bot.request(page)
    few, many = (1000 * median(bot.seconds[-50:]) for bot in bots)
    print(f"  {page + note:<28}{few:6.1f} ms to {many:6.1f} ms, {many / few:.2f} times")


def measure(small_url: str, large_url: str) -> None:
    with procfile_server(small_url) as small, procfile_server(large_url) as large:
        bots = [prepare(small, small_url, 0.01), prepare(large, large_url, 1)]
        for page in PAGES.split():
            compare(bots, page)
        for url in (small_url, large_url):
            with connected(url) as db:
                me = schema.players.update().where(schema.players.c.wins > 100)
                db.write(me, {"wins": 200, "losses": 300, "score": -100})
                db.commit()
        compare(bots, "/leaderboard", " (in last place)")


def main() -> None:
    for kind in database_kinds():
        print(f"Scale, on {kind}")
        with scratch_database(kind) as small, scratch_database(kind) as large:
            measure(small, large)


if __name__ == "__main__":
    main()
