"""The bytes that play leaves in the database, with indexes, shoes and mistakes."""

import sqlalchemy as sa

from scripts.bench.bots import Bot, audit, connected
from scripts.bench.servers import database_kinds, procfile_server, scratch_database

MOVES, GAMES = 6000, 2000
_SQLITE_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
_POSTGRES_SIZE = """SELECT sum(pg_total_relation_size(name))
    FROM unnest(ARRAY['rounds', 'shoes', 'mistakes', 'games']) AS name"""


def size(url: str) -> int:
    with connected(url) as db:
        query = _SQLITE_SIZE if db.database.is_sqlite else _POSTGRES_SIZE
        return int(db.read(sa.text(query)).scalar_one())


def main() -> None:
    for kind in database_kinds():
        with scratch_database(kind) as url, procfile_server(url) as server:
            bot, empty = Bot(server.port, has_script=True), size(url)
            for _ in range(MOVES):
                bot.act()
            played, (_, rounds) = size(url), audit(url)
            for _ in range(GAMES):
                bot.request("/game/new", '{"playerName": "Al"}', "application/json")
            a_round, a_game = (played - empty) / rounds, (size(url) - played) / GAMES
        print(f"Storage, on {kind}: {a_round:,.0f} bytes a round, {a_game:,.0f} an API game")


if __name__ == "__main__":
    main()
