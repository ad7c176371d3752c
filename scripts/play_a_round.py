"""Play through the Procfile's server, on each database. CI runs this on the lowest versions."""

from contextlib import closing

from scripts.bench.bots import Bot, audit
from scripts.bench.servers import database_kinds, procfile_server, scratch_database

PAGES = (
    "/ /learn /strategy /drills /review /history /history.csv /fair /profile /docs /chart /ranking"
)


def main() -> None:
    for kind in database_kinds():
        with scratch_database(kind) as url, procfile_server(url) as server:
            with closing(Bot(server.port, has_script=True)) as bot:
                for _ in range(30):
                    bot.act()
                for page in PAGES.split():
                    bot.request(page)
                bot.request("/advice", '{"hand": ["8", "8"], "upcard": "K"}', "application/json")
            print(f"{kind}: {audit(url)[1]} rounds played, and the books balance")


if __name__ == "__main__":
    main()
