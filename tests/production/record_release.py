"""Write a new release's files in tests/released: `python -m tests.production.record_release v4`.

It plays a little of everything on each database, and leaves it all unfinished. It needs
TEST_POSTGRES_URL, and pg_dump on the PATH. The JSON holds the cookies, and what each page showed.
"""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import sqlalchemy as sa

from scripts.bench.servers import scratch_database
from tests.support import TESTS, live
from tests.support.api import Client
from tests.support.challenges import make_challenge, play_daily, take_up
from tests.support.learning import answer_right
from tests.support.visitor import Visitor
from webapp import create_app

# Ann wins the first round, and Bob loses it. In the second she has eights to split.
MATCH = "10S 10H 9C KD 7D 9S 8S 10C 6H 8D 9D 10D 3C 9H KS 5D"


def send(visitor, path, form, **fields):
    visitor.get(path)
    assert visitor.submit(form, **fields).status == 200


def play_live(app):
    """A match in its second round, free play with a side bet, and a match against the computer."""
    ann, bob = live.gather(app, "Ann Bob", MATCH, rounds=10, clock=0)
    live.play_a_round([ann, bob], bets=[100, 50])
    ann.bet(200), bob.bet(30)
    ann.play("split")
    app.config["STACKED_CARDS"] = "8H 6C 8D 10D 9S 9D"
    free_play = live.host(bob.who, "Bob", clock=0, table="free-bet")
    free_play.submit("#bet", bet="20", side="pairs", side_stake="5")
    free_play.play("split")
    app.config["STACKED_CARDS"] = ""
    ann.who.get("/match")
    ladder = live.Friend(ann.who, live.path_of(ann.who.submit("#rivals")))
    ann.who.sit("spanish")
    ann.who.deal("7S 9H 7H 8C 7D", side="pairs", side_stake="5")
    return {
        "ann": ann.who.client.get_cookie("upcard").value,
        "bob": bob.who.client.get_cookie("upcard").value,
        "match": ann.path,
        "free_play": free_play.path,
        "ladder": ladder.path,
    }


def play_everything(app):
    member, guest = Visitor(app), Visitor(app)
    send(member, "/profile", "#add-password", name="Ada", password="correct horse")
    recovery_code = member.page.text("#recovery-code")
    member.deal("6S 6H 5D 10C 10S", entropy="Zoë ♠")
    member.play("stand")
    send(member, "/fair", "#retire")
    member.sit("macau", neighbours="1")
    member.deal("10S AS 9H 10D KD 8C", bet="20")
    member.sit("downtown", neighbours="1")
    send(member, "/count", "#strategy", strategy="hi-lo", ramp="1 2 4", plays="5")
    member.deal("10S 8S 9C 6H 10D 8D 9D 10C 3S 10H 2C 9S", bet="5", boxes="2")
    member.play("split")
    send(member, "/drills", "#drill", kind="soft")
    answer_right(member, times=2)
    send(member, "/learn/goal", "#start")
    member.play("stand")
    send(member, "/learn/exam", "#start")
    answer_right(member, times=3)
    send(member, "/count/tray", "#start")
    member.submit("#typed", count="1")
    send(member, "/planner?hours=4", "#rehearse")
    app.config["STACKED_CARDS"] = "10S 10H 10D 9S 7H 10C 9D 9C 8H 10S"
    member.submit("#next")
    play_daily(member)
    challenge = make_challenge(member, "single")
    take_up(member, challenge)
    take_up(guest, challenge, "Bo", hands=4)
    play_daily(guest, hands=2)
    guest.sit("classroom-aces")
    guest.deal("AS 9H 5D 8C", bet=None)
    game = Client(app, "a-key-of-sixteen-or-more").new_game(name="Robot", table="strip", bet=5).json
    return {
        "time": int(time.time()),
        "member": member.client.get_cookie("upcard").value,
        "guest": guest.client.get_cookie("upcard").value,
        "game": game["gameId"],
        "recovery_code": recovery_code,
        "challenge": challenge,
        "scores": [member.get(path).one("#score")["data-cost"] for path in ("/daily", challenge)],
        "hands": [guest.get(path).cards(".hand") for path in ("/daily", challenge)],
        "questions": [
            member.get(path).one("#question")["data-hand"]
            for path in ("/drills/strategy", "/learn/exam")
        ],
    }


def dump(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(sa.make_url(url).database)) as database:
            return list(database.iterdump())
    text = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", url], encoding="utf-8")
    # Comments and psql's own commands say nothing of the data.
    return [line for line in text.splitlines() if line and not line.startswith(("--", "\\"))]


def main(version):
    facts = {}
    for kind in ("SQLite", "PostgreSQL"):
        with scratch_database(kind) as url:
            app = create_app({"DATABASE_URL": url})
            facts[kind.lower()] = play_everything(app) | play_live(app)
            app.extensions["database"].engine.dispose()
            with (TESTS / f"released/{version}.{kind.lower()}.sql").open(
                "x", encoding="utf-8"
            ) as file:
                print(*dump(url), sep="\n", file=file)
    with (TESTS / f"released/{version}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(facts, indent=2), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
