"""SQLite's file: whole after a stop, copied while in use, and put back."""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from scripts.bench.bots import Bot, audit
from scripts.bench.servers import procfile_server
from webapp.casino.store import sqlite
from webapp.cli import main


@pytest.fixture
def file(sqlite_url):
    return Path(sa.make_url(sqlite_url).database)


@pytest.fixture
def upcard(sqlite_url):
    def run(*arguments, url=sqlite_url):
        result = CliRunner().invoke(main, list(map(str, arguments)), env={"DATABASE_URL": url})
        return result.exit_code, result.output

    return run


def players_in(path):
    return audit(f"sqlite:///{path}")[0]


def add_players(server, players):
    for _ in range(players):
        with closing(Bot(server.port)) as bot:
            bot.act()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_clean_stop_leaves_one_whole_file(serve, sqlite_url, file, stop):
    with serve(sqlite_url) as server:
        add_players(server, 20)
        server.process.send_signal(stop)
        server.process.wait(30)
    assert list(file.parent.iterdir()) == [file]
    assert players_in(file) == 20


@pytest.mark.slow
def test_a_backup_is_taken_while_the_site_runs_and_restored_after_a_kill(sqlite_url, file, upcard):
    copy = file.with_name("copy")
    with procfile_server(sqlite_url) as server:
        add_players(server, 2)
        assert upcard("backup", copy)[0] == 0
        add_players(server, 1)
        assert upcard("restore", copy) == (
            1,
            "Error: A server has the database open. Stop it first.\n",
        )
    assert (list(file.parent.glob("copy*")), copy.stat().st_mode & 0o777) == ([copy], 0o600)
    status, output = upcard("restore", copy)
    [kept] = file.parent.glob("*.replaced-*")
    assert (status, str(kept) in output) == (0, True)
    assert (players_in(file), players_in(kept)) == (2, 3)


def test_a_damaged_database_can_be_replaced(visitor, app, file, upcard):
    visitor.deal("AS 9H KD 8C")
    upcard("backup", file.with_name("copy"))
    app.extensions["database"].close()
    file.write_bytes(b"not a database" * 100)
    file.chmod(0o660)
    assert (upcard("restore", file.with_name("copy"))[0], file.stat().st_mode & 0o777) == (0, 0o660)
    assert visitor.get("/table").chips == "1015.00"


def test_no_backup_overwrites_a_file_and_no_bad_copy_is_restored(app, file, upcard):
    notes, newer, cut = (file.with_name(name) for name in ("notes", "newer", "cut"))
    notes.write_text("mine")
    assert "exists already" in upcard("backup", notes)[1]
    upcard("backup", newer)
    cut.write_bytes(newer.read_bytes()[:20_000])
    with closing(sqlite3.connect(newer)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    for copy, cause in (
        (notes, "not a whole copy"),
        (cut, "not a whole copy"),
        (newer, "newer"),
        (file, "itself"),
    ):
        status, output = upcard("restore", copy)
        assert (status, cause in output) == (1, True)
    assert (notes.read_text(), file.read_bytes()) == ("mine", before)


def test_with_no_sqlite_file_the_commands_say_what_to_do(upcard, file):
    assert ("no file" in upcard("backup", file.with_name("copy"))[1], file.exists()) == (
        True,
        False,
    )
    for command, tool in (("backup", "pg_dump"), ("restore", "pg_restore")):
        assert tool in upcard(command, __file__, url="postgres://localhost/upcard")[1]


def test_a_commit_waits_for_the_disk(sql):
    full = 2
    assert sql("PRAGMA synchronous") == [(full,)]


def test_the_log_stays_short_and_nobody_can_commit_during_a_checkpoint(make_app, file):
    def try_to_write(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as other:
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    other.execute("BEGIN IMMEDIATE")
                checkpoints.append(statement)

    app, checkpoints = make_app(), []
    sa.event.listen(app.extensions["database"].engine, "before_cursor_execute", try_to_write)
    for _ in range(200):
        assert app.test_client().get("/healthz").status_code == 200
        assert sqlite.log_of(file).stat().st_size < 1.1 * sqlite.LONGEST_LOG
    assert 1 < len(checkpoints) < 10
