"""A light client that plays through the pages, and the audit of what its play leaves stored."""

import gzip
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

import sqlalchemy as sa

from scripts.bench.servers import HOST
from webapp.casino.store.database import Database, Transaction
from webapp.casino.store.schema import players, rounds
from webapp.engine.money import REFILL, STARTING_CHIPS
from webapp.engine.record import read_round
from webapp.hosting.settings import database_url

FORM = "application/x-www-form-urlencoded"


class Refused(Exception):
    pass


class Bot:
    """Plays by the dealer's rule of thumb, so the coach has real mistakes to grade."""

    def __init__(self, *ports: int, has_script: bool = False) -> None:
        """With several ports, requests go to each in turn.

        With `has_script` it asks for the next page in the answer to a post, as the site's does.
        """
        self.connections = [HTTPConnection(HOST, port, timeout=30) for port in ports]
        self.headers = {"Accept-Encoding": "gzip"}
        if has_script:
            self.headers["Prefer"] = "return=representation"
        self.seconds: list[float] = []
        self.page = ""

    def request(self, path: str, body: str | None = None, kind: str = "") -> str:
        http = self.connections[len(self.seconds) % len(self.connections)]
        headers = self.headers | ({"Content-Type": kind} if kind else {})
        start = time.perf_counter()
        try:
            http.request("GET" if body is None else "POST", path, body, headers)
            response = http.getresponse()
            data = response.read()
        except Exception:
            http.close()
            raise
        self.seconds.append(time.perf_counter() - start)
        if response.status >= 400:
            raise Refused(f"{path} answered {response.status}")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.split(";")[0]
        return bytes(
            gzip.decompress(data) if response.getheader("Content-Encoding") else data
        ).decode()

    def act(self) -> None:
        """Bet or move, and get the table as it then stands."""
        self.page = self.page or self.request("/table")
        answer = self.request("/table", urlencode(self.hidden_fields() | self._choice()), FORM)
        self.page = answer if "Prefer" in self.headers else self.request("/table")

    def seat(self, boxes: int, neighbours: int) -> None:
        self.page = self.request("/table")
        sheet = {"coach": "always", "boxes": boxes, "neighbours": neighbours}
        self.request("/table", urlencode(self.hidden_fields() | sheet), FORM)
        self.page = ""

    def play_the_daily_ten(self) -> None:
        """Stand on every hand."""
        day = re.findall(r'name="day" value="([^"]+)"', page := self.request("/daily"))
        address, choice = "/daily", {"day": day[0]}
        while 'id="score"' not in page:
            self.page = page
            self.request(address, urlencode(self.hidden_fields() | choice), FORM)
            address, page = f"/daily/{day[0]}", self.request("/daily")
            moves = re.findall(r'name="move" value="(stand|decline)"', page)
            choice = {"move": moves[0]} if moves else {}
        self.page = ""

    def hidden_fields(self) -> dict[str, str]:
        return dict(re.findall(r'name="(csrf_token|step)" value="([^"]*)"', self.page))

    def close(self) -> None:
        for http in self.connections:
            http.close()

    def _choice(self) -> dict[str, str]:
        legal = re.findall(r'name="move" value="(\w+)"(?![^>]*disabled)', self.page)
        if "stand" not in legal:
            offered = re.findall(r'name="bet" value="(\d+)"', self.page)
            return {"move": "decline"} if legal else {"bet": offered[0]}
        upcard, *_ = map(int, re.findall(r'data-total="(\d+)"', self.page))
        [total] = map(int, re.findall(r'data-total="(\d+)" aria-current', self.page))
        if upcard <= 6 and total in (10, 11) and "double" in legal:
            return {"move": "double"}
        return {"move": "hit" if total < (12 if upcard <= 6 else 17) else "stand"}


@contextmanager
def connected(url: str) -> Iterator[Transaction]:
    database = Database(database_url({"DATABASE_URL": url}))
    with database.transaction() as db:
        yield db
    database.engine.dispose()


def copy_first_round(db: Transaction, times: int) -> None:
    """Give the one player who has finished a round a history of so many copies of it."""
    first = db.read(rounds.select().where(rounds.c.number == 1)).one()._asdict()
    db.write(rounds.delete())
    for start in range(0, times, 5000):
        numbers = range(start + 1, min(start + 5000, times) + 1)
        db.connection.execute(rounds.insert(), [first | {"number": number} for number in numbers])
    tally = {"wins": times, "losses": 0, "pushes": 0}
    db.write(players.update().where(players.c.id == first["player_id"]), tally)
    db.commit()


def audit(url: str) -> tuple[int, int]:
    """Check every player's chips and statistics against the history. Returns players and rounds."""
    history: dict[UUID, list[sa.Row[Any]]] = defaultdict(list)
    with connected(url) as db:
        for row in db.read(rounds.select().order_by(rounds.c.number)):
            history[row.player_id].append(row)
        everyone = db.read(players.select()).all()
    for player in everyone:
        purse, past = player.purse, history[player.id]
        latest = [read_round(player.round)] if player.round else []
        in_play = [round for round in latest if not round.is_over]
        at_stake = sum(round.part().staked for round in in_play)
        due = STARTING_CHIPS + purse["refills"] * REFILL + sum(row.net for row in past) - at_stake
        counted = list(range(1, player.wins + player.losses + player.pushes + 1))
        played = [*(read_round(row.record) for row in past), *in_play]
        actions = sum(1 + len(round.part().seat.moves) for round in played)
        if (purse["chips"], [row.number for row in past], player.step) != (due, counted, actions):
            raise AssertionError(f"The books of {player.name} do not balance.")
    return len(everyone), sum(map(len, history.values()))
