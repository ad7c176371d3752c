"""How fast `upcard migrate` upgrades the rounds that version 2 stored."""

import time
from pathlib import Path

import sqlalchemy as sa

from scripts.bench.bots import Bot, connected
from scripts.bench.servers import (
    database_kinds,
    procfile_server,
    released_checkout,
    scratch_database,
)
from webapp.casino.store.migrate import migrate
from webapp.hosting.settings import database_url

PLAYED, COPIES = 200, 250
_COLUMNS = "player_id, commitment, record, net, chips, decisions, totals, finished_at"


def measure(url: str, released: Path) -> float:
    """Rounds a second. The rounds are copies of some that were really played."""
    with procfile_server(url, checkout=released) as server:
        bot, finished = Bot(server.port), 0
        while finished < PLAYED:
            bot.act()
            finished += 'id="outcome"' in bot.page
        bot.close()
    copy = f"INSERT INTO rounds (number, {_COLUMNS}) SELECT number + :after, {_COLUMNS} FROM rounds"
    with connected(url) as db:
        for after in range(PLAYED, PLAYED * COPIES, PLAYED):
            db.write(sa.text(f"{copy} WHERE number <= {PLAYED}"), {"after": after})
        db.commit()
    start = time.perf_counter()
    migrate(database_url({"DATABASE_URL": url}))
    return PLAYED * COPIES / (time.perf_counter() - start)


def main() -> None:
    with released_checkout() as released:
        for kind in database_kinds():
            with scratch_database(kind) as url:
                print(f"The upgrade, on {kind}: {measure(url, released):,.0f} rounds a second")


if __name__ == "__main__":
    main()
