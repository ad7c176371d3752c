"""A database that version 1 wrote must open, whole, in every later version.

Never edit or regenerate its files in tests/released. The JSON holds the time, the cookies and a
game's id.
"""

import csv
import hashlib
import json
import sqlite3
import time
from contextlib import closing
from itertools import accumulate

import pytest
import sqlalchemy as sa
from werkzeug.security import generate_password_hash

from tests.support import TESTS, on_both_databases
from tests.support.api import Client, error
from tests.support.learning import asked
from tests.support.visitor import Visitor
from webapp.casino.people.names import fold
from webapp.casino.store.database import Database
from webapp.casino.store.migrate import migrate
from webapp.hosting.settings import database_url as read_url

V1 = json.loads((TESTS / "released/v1.json").read_bytes())


pytestmark = on_both_databases


@pytest.fixture
def change():
    """A statement to run on the old database before it is upgraded."""
    return ""


@pytest.fixture
def app(make_app, database_url, sqlite_url, monkeypatch, change):
    monkeypatch.setattr(time, "time", lambda: V1["time"] + 60)
    restore(database_url, sqlite_url, change)
    return make_app()


def restore(database_url, sqlite_url, change="", name="v1", revision="0001"):
    with closing(sqlite3.connect(sa.make_url(sqlite_url).database)) as database:
        database.executescript((TESTS / f"released/{name}.sql").read_text("utf-8") + change)
    if database_url != sqlite_url:
        copy_to_postgres(sqlite_url, database_url, revision)
    return database_url


def copy_to_postgres(sqlite_url, postgres_url, revision):
    """Build that version's tables by its own migrations, and fill them with the same rows."""
    old, new = sa.create_engine(sqlite_url), Database(read_url({"DATABASE_URL": postgres_url}))
    migrate(new.url, revision)
    tables = sa.MetaData()
    tables.reflect(new.engine)
    with old.connect() as source, new.transaction() as db:
        for table in tables.sorted_tables:
            for row in source.execute(table.select()).mappings():
                # A missing value is SQL's null, never JSON's.
                db.insert_new(table, {k: v for k, v in row.items() if v is not None})
        db.commit()
    old.dispose()
    new.engine.dispose()


def test_a_member_signs_in_and_finds_everything(visitor):
    visitor.get("/profile")
    page = visitor.submit("#sign-in", name="Ada", password="correct horse")
    assert page.text(".figures dd") == "1,087.50 +1 0 2 1 0"
    assert visitor.get("/history").text(".rounds b") == "0 +100 +7.50"
    assert visitor.get("/fair").one(".shoe")["data-entropy"] == "Zoë ♠"
    review = visitor.get("/review")
    assert review.one("#review")["data-net"] == "107.50"
    assert [each.contents[0] for each in review.all(".mistakes .capital")] == [
        "hard 11 against 6",
        "insurance",
    ]
    assert visitor.get("/drills").one("#hard-11-6.learning")
    assert visitor.get("/drills/strategy").text(".corners p") == "Hand 2 of 20"
    assert (
        visitor.submit("#answer", move=asked(visitor.page)[1]).text(".corners p") == "Hand 3 of 20"
    )


def test_rounds_in_play_go_on(app):
    member, guest = Visitor(app), Visitor(app)
    member.client.set_cookie("upcard", V1["member"])
    guest.client.set_cookie("upcard", V1["guest"])
    page = member.get("/table")
    assert (page.cards(".hand"), page.text(".remark span")) == ("8S 3S 8D", "Splitting was right.")
    assert page.one("#count")
    assert member.play("double stand").chips == "1127.50"
    guest.get("/table")
    assert guest.play("hit stand").one("#outcome")["data-result"] == "win"


def test_an_api_player_keeps_its_key_its_record_and_its_game(app, api):
    assert error(api.new_game(name="Robot")) == (403, "FORBIDDEN")
    state = api.play({"gameId": V1["game"]}, "stand").json
    assert (state["net"], api.record(state)) == (5, (2, 0, 0))
    owner = Client(app, "a-key-of-sixteen-or-more")
    assert owner.new_game(name="Robot").json["playerId"] == state["playerId"]


@pytest.fixture
def member(app):
    visitor = Visitor(app)
    visitor.client.set_cookie("upcard", V1["member"])
    return visitor


def test_old_rounds_lead_to_their_shoes(member):
    links = [link["href"] for link in member.get("/history").all(".rounds a")]
    assert [member.get(link).text(".shoe dd:first-of-type") for link in links] == [
        "",
        "Rounds 1 to 2",
        "Rounds 1 to 2",
    ]


def test_a_shoe_that_it_retired_beside_version_2_raises_no_false_alarm(
    make_app, database_url, sqlite_url
):
    url = read_url({"DATABASE_URL": restore(database_url, sqlite_url)})
    migrate(url, revision="0007")
    with closing(Database(url)) as database, database.transaction() as db:
        db.write(sa.text("UPDATE shoes SET last_round = 0"))
        db.commit()
    member = Visitor(make_app())
    member.get("/profile")
    member.submit("#sign-in", name="Ada", password="correct horse")
    assert member.get("/fair").text(".shoe dd:first-of-type") == "Rounds 1 to 2"


@pytest.mark.parametrize("change", ["UPDATE rounds SET chips = chips + 100000 WHERE number = 2;"])
def test_an_old_refill_is_still_shown(member):
    rows = csv.DictReader(member.get("/history.csv").html.splitlines())
    assert [row["refilled"] for row in rows] == ["no", "yes", "no"]


@pytest.mark.parametrize(
    "change",
    [
        """
        UPDATE players SET round = json_set(round, '$.chips', 999) WHERE name = 'Ada';
        UPDATE players SET seat = json_set(seat, '$.chips', 999) WHERE name = 'Ada';
        """
    ],
)
def test_an_old_round_still_knows_what_its_player_can_afford(member):
    assert member.get("/table").legal == ["hit", "stand"]


@pytest.mark.parametrize(
    "change",
    [
        """
    UPDATE logins SET player_id = NULL, data = json_set(data, '$.secret', hex(zeroblob(32)));"""
    ],
)
def test_a_commitment_shown_to_a_visitor_still_holds(member):
    assert member.deal().commitment == hashlib.sha256(bytes(32)).hexdigest()


def copy_of(model, number, name, **columns):
    """SQL for another player like this one, as version 1 would have stored them."""
    columns |= {"id": f"'{number:032}'", "name": f"'{name}'", "folded_name": f"'{fold(name)}'"}
    changes = ", ".join(f"{column} = {value}" for column, value in columns.items())
    return f"""
        CREATE TABLE copy AS SELECT * FROM players WHERE name = '{model}';
        UPDATE copy SET {changes}; INSERT INTO players SELECT * FROM copy; DROP TABLE copy;"""


OTHER_PASSWORD = repr(generate_password_hash("another one", "pbkdf2:sha256:1"))


@pytest.mark.parametrize(
    "change",
    [
        copy_of("Ada", 1, "A\u200bda", credential=OTHER_PASSWORD, created_at=0)
        + copy_of("Ada", 2, "Jo  Smith")
        + copy_of("Ada", 3, "\u3164")
    ],
    ids=["names"],
)
def test_old_names_that_now_collide_or_are_blank_are_kept_and_sign_in(app):
    def sign_in(name, password="correct horse"):
        visitor.get("/profile")
        return visitor.submit("#sign-in", name=name, password=password).one("h1").text

    for typed, password, stored in [
        ("Jo Smith", "correct horse", "Jo  Smith"),
        ("\u3164", "correct horse", "\u3164"),
        *[("A\u200bda", "another one", "A\u200bda")] * 11,
        ("Ada", "another one", "A\u200bda"),
        ("Ada", "correct horse", "Ada"),
    ]:
        visitor = Visitor(app)
        assert sign_in(typed, password) == stored
        assert visitor.submit("#rename").status == 200
    assert visitor.submit("#rename", name="ADA").text("h1") == "ADA"
    assert visitor.submit("#rename", name="Eve").text("h1") == "Eve"
    assert visitor.submit("#rename", name="Ada").status == 409


@pytest.mark.parametrize(
    "change",
    [
        "".join(
            copy_of("Robot", n, name, credential="NULL")
            for n, name in enumerate(["Al", "A\xadl", "\u2800"])
        )
    ],
    ids=["names"],
)
def test_old_api_players_are_each_found_by_their_own_name(api):
    found = [api.new_game(name=name).json["playerId"][-1] for name in ("Al", "A\xadl", "\u2800")]
    assert found == ["0", "1", "2"]
    assert error(api.new_game(name="\u3164")) == (400, "VALIDATION_ERROR")


def perfect(number, name, decisions):
    study = f"json_set(study, '$.totals.unaided', {decisions}, '$.totals.unaided_mistakes', 0)"
    return copy_of("Ada", number, name, study=study, accuracy=1.0)


@pytest.mark.parametrize("change", [perfect(1, "Abe", 103) + perfect(2, "Zed", 250)], ids=["ranks"])
def test_old_accuracies_are_ranked_by_their_lower_bound(visitor):
    page = visitor.get("/leaderboard?kind=accuracy")
    assert page.text("tbody :is(th, td)") == "1 Zed 250 100.0% 98.5% 2 Abe 103 100.0% 96.4%"


def test_an_old_finished_game_can_expire_and_an_open_one_cannot(sql):
    assert sorted(sql("SELECT finished_at FROM games"), key=str) == [(V1["time"],), (None,)]


def test_the_swing_of_luck_counts_the_old_rounds_bets_too(member, sql):
    member.get("/table")
    member.finish()
    sums = [
        json.loads(row[0]) for row in sql("SELECT CAST(totals AS TEXT) FROM rounds ORDER BY number")
    ]
    squares = [(100 * bet) ** 2 for bet in (5, 100, 10, 10)]
    assert [each["squared_bets"] for each in sums] == list(accumulate(squares))
