"""Settings, migrations, and the installed program."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from click.testing import CliRunner

from scripts.bench.servers import Server, free_port
from tests.support import ROOT, on_both_databases
from tests.support.servers import RemoteVisitor
from webapp.casino.store import database
from webapp.casino.store.migrate import migrate
from webapp.casino.store.schema import metadata
from webapp.cli import main
from webapp.hosting.settings import BadSetting, database_url, read_settings


@on_both_databases
def test_the_migrations_build_the_schema(app):
    with app.extensions["database"].engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.slow
@on_both_databases
def test_processes_can_migrate_an_empty_database_at_once(database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    processes = [subprocess.Popen([sys.executable, "-m", "webapp", "migrate"]) for _ in range(4)]
    assert [process.wait() for process in processes] == [0] * 4


@on_both_databases
def test_a_migration_waits_longer_for_a_lock_than_a_request_does(app, monkeypatch):
    """Another process's upgrade of a large database holds the lock for minutes."""
    monkeypatch.setattr(database, "LOCK_TIMEOUT", 0.05)
    others = app.extensions["database"]
    with ThreadPoolExecutor() as pool:
        with others.transaction() as db:
            db.begin()
            if not others.is_sqlite:
                db.write(sa.text("LOCK TABLE alembic_version"))
            migration = pool.submit(migrate, others.url)
            assert not wait([migration], timeout=0.5).done
        migration.result()


def test_the_secret_key_is_made_once_for_each_database(make_app, tmp_path):
    assert make_app().secret_key == make_app().secret_key
    assert make_app(DATABASE_URL=f"sqlite:///{tmp_path}/b").secret_key != make_app().secret_key
    assert make_app(SECRET_KEY="given").secret_key == "given"


def test_the_url_that_hosts_supply_is_understood():
    url = database_url(read_settings({"DATABASE_URL": "postgres://user:pass@localhost/upcard"}))
    assert (url.drivername, url.password) == ("postgresql+psycopg", "pass")


@pytest.mark.parametrize(
    ("environment", "message"),
    [
        ({"DYNO": "web.1"}, "wipes its disk"),
        ({"DATABASE_URL": "mysql://localhost/upcard"}, "must start with"),
        ({"DATABASE_URL": "nonsense"}, "must start with"),
        ({"DATABASE_URL": "sqlite://"}, "must name a file"),
        ({"DATABASE_URL": "sqlite://data/upcard.db"}, "must name a file"),
        ({"WEB_CONCURRENCY": "two"}, "WEB_CONCURRENCY must be a whole number"),
        ({"TRUSTED_PROXIES": "many"}, "TRUSTED_PROXIES must be a whole number"),
    ],
)
def test_a_bad_setting_is_named(sqlite_url, environment, message):
    result = CliRunner().invoke(main, ["migrate"], env={"DATABASE_URL": sqlite_url} | environment)
    assert (result.exit_code, message in result.output) == (1, True)


def test_create_app_raises_on_a_bad_setting(make_app):
    with pytest.raises(BadSetting, match="PORT"):
        make_app(PORT="eighty")


@pytest.mark.slow
def test_the_wheel_serves_the_game_outside_the_checkout(tmp_path):
    site, port = tmp_path / "site", free_port()
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    subprocess.run(
        [sys.executable, "-m", "zipfile", "-e", *tmp_path.glob("*.whl"), site], check=True
    )
    command = [sys.executable, "-m", "webapp", "serve", "--port", str(port)]
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with Server(command, port, cwd=site, **home) as server:
        visitor = RemoteVisitor(server.address)
        image = visitor.deal().one(".hand img")["src"]
        assert visitor.request("GET", image)[0] == 200
    assert (site / "webapp/templates/table/page.html").is_file()
    assert list(tmp_path.rglob("upcard/upcard.sqlite3"))
